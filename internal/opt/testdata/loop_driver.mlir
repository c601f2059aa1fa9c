llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr
llvm.func @mprotect(!llvm.ptr, i64, i32) -> i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global internal constant @format("%llx\0A\00")

// Folds the page into the hash, and fills it with numbers that follow from the hash.
llvm.func @stir(%page: !llvm.ptr, %seed: i64) -> i64 attributes {no_inline} {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %words = llvm.mlir.constant(512 : i64) : i64
  %half = llvm.mlir.constant(29 : i64) : i64
  %odd = llvm.mlir.constant(6364136223846793005 : i64) : i64
  llvm.br ^word(%zero, %seed : i64, i64)
^word(%i: i64, %hash: i64):
  %at = llvm.getelementptr %page[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %old = llvm.load volatile %at : !llvm.ptr -> i64
  %sum = llvm.add %hash, %old : i64
  %counted = llvm.add %sum, %i : i64
  %product = llvm.mul %counted, %odd : i64
  %high = llvm.lshr %product, %half : i64
  %mixed = llvm.xor %product, %high : i64
  llvm.store volatile %mixed, %at : i64, !llvm.ptr
  %next = llvm.add %i, %one : i64
  %more = llvm.icmp "ult" %next, %words : i64
  llvm.cond_br %more, ^word(%next, %mixed : i64, i64), ^done
^done:
  llvm.return %mixed : i64
}

// Makes the 213 calls of one loop. A row holds three offsets, the trips and the stride.
llvm.func @try(%loop: !llvm.ptr, %calls: !llvm.ptr, %page: !llvm.ptr) attributes {no_inline} {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %count = llvm.mlir.constant(213 : i64) : i64
  %blank = llvm.mlir.constant(0 : i8) : i8
  %size = llvm.mlir.constant(4096 : i64) : i64
  "llvm.intr.memset"(%page, %blank, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %first = llvm.call @stir(%page, %one) : (!llvm.ptr, i64) -> i64
  llvm.br ^call(%zero, %first : i64, i64)
^call(%i: i64, %hash: i64):
  %at = llvm.getelementptr %calls[%i] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<5 x i64>
  %row = llvm.load %at : !llvm.ptr -> !llvm.array<5 x i64>
  %offset0 = llvm.extractvalue %row[0] : !llvm.array<5 x i64>
  %offset1 = llvm.extractvalue %row[1] : !llvm.array<5 x i64>
  %offset2 = llvm.extractvalue %row[2] : !llvm.array<5 x i64>
  %trips = llvm.extractvalue %row[3] : !llvm.array<5 x i64>
  %stride = llvm.extractvalue %row[4] : !llvm.array<5 x i64>
  %a = llvm.getelementptr %page[%offset0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %b = llvm.getelementptr %page[%offset1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %c = llvm.getelementptr %page[%offset2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %result = llvm.call %loop(%a, %b, %c, %trips, %stride) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64) -> i64
  %seed = llvm.add %hash, %result : i64
  %stirred = llvm.call @stir(%page, %seed) : (!llvm.ptr, i64) -> i64
  %next = llvm.add %i, %one : i64
  %more = llvm.icmp "ult" %next, %count : i64
  llvm.cond_br %more, ^call(%next, %stirred : i64, i64), ^done
^done:
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %printed = llvm.call @printf(%format, %stirred) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  llvm.return
}

llvm.func @main() -> i32 {
  %anywhere = llvm.mlir.zero : !llvm.ptr
  %zero = llvm.mlir.constant(0 : i32) : i32
  %start = llvm.mlir.constant(0 : i64) : i64
  %size = llvm.mlir.constant(4096 : i64) : i64
  %three_pages = llvm.mlir.constant(12288 : i64) : i64
  %private_anonymous = llvm.mlir.constant(34 : i32) : i32
  %no_file = llvm.mlir.constant(-1 : i32) : i32
  %read_write = llvm.mlir.constant(3 : i32) : i32
  %pages = llvm.call @mmap(%anywhere, %three_pages, %zero, %private_anonymous, %no_file, %start) : (!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr
  %page = llvm.getelementptr %pages[4096] : (!llvm.ptr) -> !llvm.ptr, i8
  %status = llvm.call @mprotect(%page, %size, %read_write) : (!llvm.ptr, i64, i32) -> i32
  // calls
  llvm.return %status : i32
}
