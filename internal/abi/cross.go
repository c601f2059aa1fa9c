package abi

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A Cross is a test of toolchains against a reference, on random signatures.
type Cross struct {
	Language  Language
	Subjects  []*Toolchain
	Reference *Toolchain
	Seed      uint64
	Count     int
	Shrink    int // how many mismatches to shrink for each caller and callee, since that takes many builds
}

// A Mismatch is a signature on which a caller and a callee disagree.
type Mismatch struct {
	Caller, Callee string
	Signature      string
	Minimal        string // empty if it was not shrunk

	// Excused says that the reference fails on this signature even when it builds both sides.
	Excused bool
}

const batchSize = 100

// A pairing is who builds the caller, and who the callee.
type pairing struct{ caller, callee *Toolchain }

// Run tries every signature with each subject as the caller and as the callee.
func (c *Cross) Run(ctx context.Context) ([]Mismatch, error) {
	var pairings []pairing
	for _, subject := range c.Subjects {
		pairings = append(pairings, pairing{subject, c.Reference}, pairing{c.Reference, subject})
	}
	random := rand.New(rand.NewPCG(c.Seed, 0))
	signatures := make([]signature, c.Count)
	for i := range signatures {
		signatures[i] = randomSignature(c.Language, random)
	}

	batches := slices.Collect(slices.Chunk(signatures, batchSize))
	failures := make([][][]signature, len(batches))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, batch := range batches {
		group.Go(func() (err error) {
			failures[i], err = c.try(groupCtx, batch, pairings)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	var mismatches []Mismatch
	for p, pair := range pairings {
		var failed []signature
		for _, batch := range failures {
			failed = append(failed, batch[p]...)
		}
		excused, err := c.failedByReference(ctx, failed)
		if err != nil {
			return nil, err
		}
		for i, s := range failed {
			m := Mismatch{Caller: pair.caller.Name, Callee: pair.callee.Name, Signature: c.Language.describe(s)}
			m.Excused = excused[m.Signature]
			if i < c.Shrink {
				minimal, err := c.shrink(ctx, s, pair)
				if err != nil {
					return nil, err
				}
				m.Minimal = c.Language.describe(minimal)
			}
			mismatches = append(mismatches, m)
		}
	}
	return mismatches, nil
}

// failedByReference returns the descriptions of the signatures on which the reference disagrees with itself.
func (c *Cross) failedByReference(ctx context.Context, signatures []signature) (map[string]bool, error) {
	described := map[string]bool{}
	for batch := range slices.Chunk(signatures, batchSize) {
		failed, err := c.try(ctx, batch, []pairing{{c.Reference, c.Reference}})
		if err != nil {
			return nil, err
		}
		for _, s := range failed[0] {
			described[c.Language.describe(s)] = true
		}
	}
	return described, nil
}

// shrink takes the first simpler signature that still fails, until none does.
func (c *Cross) shrink(ctx context.Context, s signature, pair pairing) (signature, error) {
simplify:
	for {
		candidates := slices.DeleteFunc(s.simpler(c.Language.simplest()), func(s signature) bool { return !c.Language.allows(s) })
		for batch := range slices.Chunk(candidates, batchSize/4) {
			failed, err := c.try(ctx, batch, []pairing{pair})
			if err != nil {
				return s, err
			}
			if len(failed[0]) > 0 {
				s = failed[0][0]
				continue simplify
			}
		}
		return s, nil
	}
}

// try returns the signatures that fail, for each pairing.
func (c *Cross) try(ctx context.Context, signatures []signature, pairings []pairing) ([][]signature, error) {
	w, err := newWorkshop(ctx)
	if err != nil {
		return nil, err
	}
	defer w.close()
	extension, callerText, calleeText := c.Language.sources(signatures)
	driver, err := w.object(c.Reference, ".c", driverSource(len(signatures)))
	if err != nil {
		return nil, err
	}
	callers, callees := map[*Toolchain]string{}, map[*Toolchain]string{}
	build := func(objects map[*Toolchain]string, t *Toolchain, text string) {
		if err == nil && objects[t] == "" {
			objects[t], err = w.object(t, extension, text)
		}
	}
	failed := make([][]signature, len(pairings))
	for p, pair := range pairings {
		build(callers, pair.caller, callerText)
		build(callees, pair.callee, calleeText)
		if err != nil {
			return nil, err
		}
		verdicts, err := w.execute(pair.caller, driver, callers[pair.caller], callees[pair.callee])
		if err != nil {
			return nil, err
		}
		for i, s := range signatures {
			if i >= len(verdicts) || verdicts[i] != "ok" {
				failed[p] = append(failed[p], s)
			}
		}
	}
	return failed, nil
}

// driverSource runs each test in a process of its own, since a wrong call may crash or never end.
func driverSource(count int) string {
	var tests []string
	for i := range count {
		tests = append(tests, fmt.Sprint("test", i))
	}
	return fmt.Sprintf(`int fork(void), wait(int *), puts(const char *), %s(void);
unsigned alarm(unsigned);
void _exit(int);
int abi_wrong;
/* llc narrows a bf16 with this, which libgcc 12 lacks. The values here need no rounding. */
float __truncsfbf2(float x) {
  union { float f; unsigned bits; } u = {x};
  u.bits >>= 16;
  return u.f;
}
int (*tests[])(void) = {%s};
int main(void) {
  int i, status;
  for (i = 0; i < %d; i++) {
    if (fork() == 0) alarm(20), _exit(tests[i]() || abi_wrong);
    puts(wait(&status) > 0 && status == 0 ? "ok" : "wrong");
  }
  return 0;
}
`, strings.Join(tests, "(void), "), strings.Join(tests, ", "), count)
}
