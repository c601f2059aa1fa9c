package main

import (
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	"fmt"
	"math"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"syscall"
	"time"
)

// A cost is the least that a command took in any round.
type cost struct {
	wall, cpu float64 // seconds
	megabytes float64 // peak resident memory
	stdout    []byte
}

// race runs commands in turn, round after round, so that a slow spell of the machine hits them all.
func (b *bench) race(rounds int, commands ...[]string) ([]cost, error) {
	// A child's peak memory starts from its parent's, so bring ours down and have the kernel forget it.
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
		return nil, err
	}
	best := make([]cost, len(commands))
	for round := range rounds {
		for i, command := range commands {
			c, err := b.measure(command)
			if err != nil {
				return nil, err
			}
			if old := best[i]; round > 0 {
				c.wall, c.cpu, c.megabytes = min(c.wall, old.wall), min(c.cpu, old.cpu), min(c.megabytes, old.megabytes)
			}
			best[i] = c
		}
	}
	return best, nil
}

// measure runs a command, which may start with settings of the form NAME=VALUE.
func (b *bench) measure(command []string) (cost, error) {
	environment := os.Environ()
	for strings.Contains(command[0], "=") {
		environment, command = append(environment, command[0]), command[1:]
	}
	var stdout, stderr bytes.Buffer
	ctx, cancel := context.WithTimeout(b.ctx, *limit)
	defer cancel()
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Env, process.Stdout, process.Stderr = environment, &stdout, &stderr
	start := time.Now()
	if err := process.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%.2000s", strings.Join(command, " "), cmp.Or(ctx.Err(), err), stderr.Bytes())
	}
	state := process.ProcessState
	return cost{
		wall: time.Since(start).Seconds(), cpu: (state.UserTime() + state.SystemTime()).Seconds(),
		megabytes: float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024, stdout: stdout.Bytes(),
	}, nil
}

// codeKilobytes adds up the executable sections of an object.
func codeKilobytes(path string) (total float64, err error) {
	file, err := elf.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for _, section := range file.Sections {
		if section.Flags&elf.SHF_EXECINSTR != 0 {
			total += float64(section.Size) / 1024
		}
	}
	return total, nil
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}
