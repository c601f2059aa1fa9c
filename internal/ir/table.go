package ir

import (
	"sync"
	"sync/atomic"
)

// A table interns entries for all workers. Reading an entry takes no lock, and entries never move.
// Ids depend on which worker came first, so their order must never reach the output.
type table[T any] struct {
	lock    sync.RWMutex
	ids     map[string]uint32
	entries atomic.Pointer[[]*[chunkSize]T]
	count   atomic.Uint32
}

const chunkSize = 64

func (t *table[T]) at(id uint32) *T { return &(*t.entries.Load())[id/chunkSize][id%chunkSize] }

func (t *table[T]) find(key []byte) (uint32, bool) {
	t.lock.RLock()
	id, found := t.ids[string(key)]
	t.lock.RUnlock()
	return id, found
}

// intern returns the id of key's entry, calling build if it is new.
func (t *table[T]) intern(key []byte, build func() T) uint32 {
	if id, found := t.find(key); found {
		return id
	}
	entry := build()
	t.lock.Lock()
	defer t.lock.Unlock()
	if id, found := t.ids[string(key)]; found {
		return id
	}
	id := t.count.Load()
	if id == 0 {
		t.ids = map[string]uint32{}
		t.entries.Store(new([]*[chunkSize]T))
	}
	if id%chunkSize == 0 {
		grown := append(*t.entries.Load(), new([chunkSize]T))
		t.entries.Store(&grown)
	}
	*t.at(id) = entry
	t.ids[string(key)] = id
	t.count.Store(id + 1)
	return id
}
