// Package storage sizes the slices that workers reuse. It imports nothing of mlirc.
//
// Fresh memory is a large part of the cost of a huge function, and append, which grows a large slice
// by a quarter, touches five times what the slice ends up holding. Room comes from make, which unlike
// append lets the collector interrupt it while it clears.
package storage

// Huge is the number of values from which a function's tables are worth more to the later stages, as
// free memory, than to the next function.
const Huge = 1 << 17

// Zeroed returns a slice of n zero elements, in s's storage if it fits.
func Zeroed[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+max(min(n/2, 1<<14), min(cap(s), n/2)))
	}
	s = s[:n]
	clear(s)
	return s
}

// Reserve returns s with room for n more elements. If it must grow, it at least doubles.
func Reserve[T any](s []T, n int) []T {
	if cap(s)-len(s) < n {
		return resized(s, max(len(s)+n, 2*cap(s)))
	}
	return s
}

// Push is append that doubles.
func Push[T any](s []T, v T) []T {
	if len(s) == cap(s) {
		s = resized(s, 2*len(s)+8)
	}
	return append(s, v)
}

// Foresee makes room in a slice that is filling up for the rest of a job, of which done out of total is
// over. Since an early guess may be far too high, it gets there in steps of at most four times.
func Foresee[T any](s []T, done, total int) []T {
	if cap(s)-len(s) > len(s)/8 || done == 0 {
		return s
	}
	size := len(s) * total / done
	if size <= cap(s) {
		return s
	}
	for size += size / 16; size > 5*len(s); {
		size /= 4
	}
	return resized(s, max(size, len(s)+len(s)/4))
}

func resized[T any](s []T, capacity int) []T { return append(make([]T, 0, capacity), s...) }
