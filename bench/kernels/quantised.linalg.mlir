// A product of byte matrices with 32-bit sums, scaled and clamped back to bytes.
#id = affine_map<(i, j) -> (i, j)>
#none = affine_map<(i, j) -> ()>
func.func private @printI64(i64)
func.func private @printNewline()

func.func @layer(%a: memref<?x?xi8>, %b: memref<?x?xi8>, %sums: memref<?x?xi32>, %out: memref<?x?xi8>) {
  %zero = arith.constant 0 : i32
  %shift = arith.constant 9 : i32
  %least = arith.constant -128 : i32
  %most = arith.constant 127 : i32
  linalg.fill ins(%zero : i32) outs(%sums : memref<?x?xi32>)
  linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
                  iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : memref<?x?xi8>, memref<?x?xi8>) outs(%sums : memref<?x?xi32>) {
  ^bb0(%x: i8, %y: i8, %sum: i32):
    %wide_x = arith.extsi %x : i8 to i32
    %wide_y = arith.extsi %y : i8 to i32
    %product = arith.muli %wide_x, %wide_y : i32
    %next = arith.addi %sum, %product : i32
    linalg.yield %next : i32
  }
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%sums : memref<?x?xi32>) outs(%out : memref<?x?xi8>) {
  ^bb0(%sum: i32, %old: i8):
    %scaled = arith.shrsi %sum, %shift : i32
    %raised = arith.maxsi %scaled, %least : i32
    %clamped = arith.minsi %raised, %most : i32
    %byte = arith.trunci %clamped : i32 to i8
    linalg.yield %byte : i8
  }
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 200 : index
  %rounds = arith.constant 100 : index
  %zero = arith.constant 0 : i64
  %a = memref.alloc(%n, %n) : memref<?x?xi8>
  %out = memref.alloc(%n, %n) : memref<?x?xi8>
  %sums = memref.alloc(%n, %n) : memref<?x?xi32>
  %total = memref.alloca() : memref<i64>
  memref.store %zero, %total[] : memref<i64>
  scf.for %round = %c0 to %rounds step %c1 {
    linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "parallel"]} outs(%a : memref<?x?xi8>) {
    ^bb0(%old: i8):
      %i = linalg.index 0 : index
      %j = linalg.index 1 : index
      %product = arith.muli %i, %j : index
      %mixed = arith.addi %product, %round : index
      %byte = arith.index_cast %mixed : index to i8
      linalg.yield %byte : i8
    }
    func.call @layer(%a, %a, %sums, %out) : (memref<?x?xi8>, memref<?x?xi8>, memref<?x?xi32>, memref<?x?xi8>) -> ()
    linalg.generic {indexing_maps = [#id, #none], iterator_types = ["reduction", "reduction"]}
        ins(%out : memref<?x?xi8>) outs(%total : memref<i64>) {
    ^bb0(%x: i8, %sum: i64):
      %wide = arith.extsi %x : i8 to i64
      %next = arith.addi %sum, %wide : i64
      linalg.yield %next : i64
    }
  }
  %result = memref.load %total[] : memref<i64>
  func.call @printI64(%result) : (i64) -> ()
  func.call @printNewline() : () -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
