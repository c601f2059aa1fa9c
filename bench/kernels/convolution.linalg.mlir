// A 3x3 convolution over channels-last images, as a network layer would have it.
#id4 = affine_map<(a, b, c, d) -> (a, b, c, d)>
#none = affine_map<(a, b, c, d) -> ()>
func.func private @printF32(f32)
func.func private @printNewline()

func.func @pattern(%out: memref<?x?x?x?xf32>) {
  %c5 = arith.constant 5 : index
  %two = arith.constant 2.0 : f32
  linalg.generic {indexing_maps = [#id4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%out : memref<?x?x?x?xf32>) {
  ^bb0(%old: f32):
    %b = linalg.index 1 : index
    %c = linalg.index 2 : index
    %d = linalg.index 3 : index
    %bc = arith.muli %b, %c : index
    %mixed = arith.xori %bc, %d : index
    %small = arith.remui %mixed, %c5 : index
    %narrow = arith.index_cast %small : index to i32
    %real = arith.sitofp %narrow : i32 to f32
    %centred = arith.subf %real, %two : f32
    linalg.yield %centred : f32
  }
  return
}

func.func @layer(%image: memref<1x34x34x16xf32>, %weights: memref<3x3x16x64xf32>, %out: memref<1x32x32x64xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%out : memref<1x32x32x64xf32>)
  linalg.generic {indexing_maps = [affine_map<(n, y, x, dy, dx, c, f) -> (n, y + dy, x + dx, c)>,
                                   affine_map<(n, y, x, dy, dx, c, f) -> (dy, dx, c, f)>,
                                   affine_map<(n, y, x, dy, dx, c, f) -> (n, y, x, f)>],
                  iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "parallel"]}
      ins(%image, %weights : memref<1x34x34x16xf32>, memref<3x3x16x64xf32>) outs(%out : memref<1x32x32x64xf32>) {
  ^bb0(%pixel: f32, %weight: f32, %sum: f32):
    %product = arith.mulf %pixel, %weight : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant 200 : index
  %zero = arith.constant 0.0 : f32
  %image = memref.alloc() : memref<1x34x34x16xf32>
  %weights = memref.alloc() : memref<3x3x16x64xf32>
  %out = memref.alloc() : memref<1x32x32x64xf32>
  %total = memref.alloca() : memref<f32>
  %any_image = memref.cast %image : memref<1x34x34x16xf32> to memref<?x?x?x?xf32>
  %any_weights = memref.cast %weights : memref<3x3x16x64xf32> to memref<?x?x?x?xf32>
  func.call @pattern(%any_image) : (memref<?x?x?x?xf32>) -> ()
  func.call @pattern(%any_weights) : (memref<?x?x?x?xf32>) -> ()
  scf.for %round = %c0 to %rounds step %c1 {
    func.call @layer(%image, %weights, %out) : (memref<1x34x34x16xf32>, memref<3x3x16x64xf32>, memref<1x32x32x64xf32>) -> ()
  }
  memref.store %zero, %total[] : memref<f32>
  linalg.generic {indexing_maps = [#id4, #none], iterator_types = ["reduction", "reduction", "reduction", "reduction"]}
      ins(%out : memref<1x32x32x64xf32>) outs(%total : memref<f32>) {
  ^bb0(%x: f32, %sum: f32):
    %next = arith.addf %sum, %x : f32
    linalg.yield %next : f32
  }
  %result = memref.load %total[] : memref<f32>
  func.call @printF32(%result) : (f32) -> ()
  func.call @printNewline() : () -> ()
  %ok = arith.constant 0 : i32
  return %ok : i32
}
