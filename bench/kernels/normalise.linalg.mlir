// Root-mean-square normalisation of the rows of a view whose strides are known only at run time.
// The sum of squares may be reassociated.
!view = memref<?x?xf32, strided<[?, ?], offset: ?>>
#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#none = affine_map<(i, j) -> ()>
func.func private @printI64(i64)
func.func private @printNewline()

func.func @normalise(%in: !view, %squares: memref<?xf32>, %out: !view) attributes {no_inline} {
  %one = arith.constant 1.0 : f32
  linalg.fill ins(%one : f32) outs(%squares : memref<?xf32>)
  linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]}
      ins(%in : !view) outs(%squares : memref<?xf32>) {
  ^bb0(%x: f32, %sum: f32):
    %square = arith.mulf %x, %x : f32
    %next = arith.addf %sum, %square fastmath<reassoc, nsz> : f32
    linalg.yield %next : f32
  }
  linalg.generic {indexing_maps = [#id, #row, #id], iterator_types = ["parallel", "parallel"]}
      ins(%in, %squares : !view, memref<?xf32>) outs(%out : !view) {
  ^bb0(%x: f32, %sum: f32, %old: f32):
    %size = math.absf %x : f32
    %root = math.sqrt %sum : f32
    %scaled = arith.divf %size, %root : f32
    linalg.yield %scaled : f32
  }
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c15 = arith.constant 15 : index
  %rows = arith.constant 64 : index
  %rounds = arith.constant 10000 : index
  %zero = arith.constant 0 : i64
  %scale = arith.constant 65536.0 : f32
  %a = memref.alloc() : memref<64x520xf32>
  %b = memref.alloc() : memref<64x520xf32>
  %squares = memref.alloc(%rows) : memref<?xf32>
  %total = memref.alloca() : memref<i64>
  // Small whole numbers, so that the sums are exact in any order.
  linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%a : memref<64x520xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %product = arith.muli %i, %j : index
    %small = arith.andi %product, %c15 : index
    %narrow = arith.index_cast %small : index to i32
    %real = arith.sitofp %narrow : i32 to f32
    linalg.yield %real : f32
  }
  %inner_a = memref.subview %a[0, 3] [64, 509] [1, 1] : memref<64x520xf32> to memref<64x509xf32, strided<[520, 1], offset: 3>>
  %inner_b = memref.subview %b[0, 5] [64, 509] [1, 1] : memref<64x520xf32> to memref<64x509xf32, strided<[520, 1], offset: 5>>
  %in = memref.cast %inner_a : memref<64x509xf32, strided<[520, 1], offset: 3>> to !view
  %out = memref.cast %inner_b : memref<64x509xf32, strided<[520, 1], offset: 5>> to !view
  scf.for %round = %c0 to %rounds step %c1 {
    func.call @normalise(%in, %squares, %out) : (!view, memref<?xf32>, !view) -> ()
  }
  memref.store %zero, %total[] : memref<i64>
  linalg.generic {indexing_maps = [#id, #none], iterator_types = ["reduction", "reduction"]}
      ins(%out : !view) outs(%total : memref<i64>) {
  ^bb0(%x: f32, %sum: i64):
    %large = arith.mulf %x, %scale : f32
    %whole = arith.fptosi %large : f32 to i64
    %next = arith.addi %sum, %whole : i64
    linalg.yield %next : i64
  }
  %result = memref.load %total[] : memref<i64>
  func.call @printI64(%result) : (i64) -> ()
  func.call @printNewline() : () -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
