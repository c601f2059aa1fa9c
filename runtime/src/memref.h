// MLIR's memref descriptors.
#pragma once
#include "runtime.h"

// The shape is as many sizes as the rank, and then as many strides. Offsets count elements.
struct memref { char *allocated, *data; int64_t offset, shape[]; };
struct unranked { int64_t rank; struct memref *memref; };
