package main

import (
	"context"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"syscall"
	"time"

	"mlirc/compile"
	"mlirc/internal/output"
)

// tuneHeap fits Go's heap to one short compilation of about inputSize bytes, unless the user has set GOGC.
//
// Most compilations should end before the collector has run at all. It first runs at 4 MB times the
// percentage; from then on paceCollector keeps memory in check.
func tuneHeap(level compile.Level, inputSize int64) {
	if os.Getenv("GOGC") != "" {
		return
	}
	firstCollection := 128 << 20
	if level == compile.O0 {
		firstCollection = 48 << 20
	}
	debug.SetGCPercent(-1)
	if inputSize >= leastForHugePages {
		adviseHugePages(min(8<<20+heapPerInputByte*inputSize, 2<<30))
	}
	debug.SetGCPercent(firstCollection / (4 << 20) * 100)
	afterCollection(paceCollector)
}

func afterCollection(do func()) { runtime.AddCleanup(new(*int), func(struct{}) { do() }, struct{}{}) }

// paceCollector lets the heap grow in proportion to what a collection costs. One huge function is a
// few tables with no pointers, which cost nothing to collect; many small ones are the opposite.
func paceCollector() {
	samples := []metrics.Sample{{Name: "/gc/scan/heap:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	scanned, live := samples[0].Value.Uint64(), samples[1].Value.Uint64()
	const leastGrowth, growthPerScannedByte = 16 << 20, 2
	percent := 100 * (leastGrowth + growthPerScannedByte*scanned) / (live + 1)
	debug.SetGCPercent(int(min(max(percent, 10), 400)))
	afterCollection(paceCollector)
}

const (
	leastForHugePages = 256 << 10 // a smaller input touches too little memory to repay adviseHugePages
	heapPerInputByte  = 32        // a generous guess, since what goes unused costs only addresses
)

// adviseHugePages leaves the heap with free space that the kernel will back with huge pages, which
// cost about a tenth as much to fault in as small ones. Go has no setting for this, so it advises a
// block that nothing has touched, and collects it.
func adviseHugePages(size int64) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))                // waking other threads would cost more than the collection
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // a kernel that refuses is only slower
	runtime.GC()
}

// interrupts delays death by a signal for as long as it takes to leave nothing half done.
type interrupts struct {
	ctx       context.Context
	listening chan struct{}
	compiling chan struct{} // full while a compilation runs
	writing   sync.Mutex
}

// cleanupTime is how long a cancelled compilation gets to remove the files of the system's linker.
const cleanupTime = 500 * time.Millisecond

func watchInterrupts() *interrupts {
	ctx, cancel := context.WithCancel(context.Background())
	i := &interrupts{ctx: ctx, listening: make(chan struct{}), compiling: make(chan struct{}, 1)}
	go func() { // setting signals up starts two threads, which the compilation need not wait for
		caught := make(chan os.Signal, 1)
		for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
			if !signal.Ignored(s) {
				signal.Notify(caught, s)
			}
		}
		close(i.listening)
		s := <-caught
		i.writing.Lock()
		cancel()
		select {
		case i.compiling <- struct{}{}:
		case <-time.After(cleanupTime):
		}
		signal.Stop(caught)
		syscall.Kill(os.Getpid(), s.(syscall.Signal))
	}()
	return i
}

// cancelling runs work with a context that a signal cancels. After a signal it does not return.
func (i *interrupts) cancelling(work func(context.Context)) {
	i.compiling <- struct{}{}
	work(i.ctx)
	<-i.compiling
	if i.ctx.Err() != nil {
		select {}
	}
}

// write holds signals back while a temporary file exists. A pipe may block for ever, and needs none.
func (i *interrupts) write(path string, data []byte, mode fs.FileMode) error {
	if !output.IsStream(path) {
		<-i.listening
		i.writing.Lock()
		defer i.writing.Unlock()
	}
	return output.Write(path, data, mode)
}
