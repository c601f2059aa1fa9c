llvm.mlir.global @first(1 : i8) {section = "tables", alignment = 1073741824 : i64} : i8
llvm.mlir.global @second(1 : i8) {section = "tables", alignment = 1073741824 : i64} : i8
llvm.mlir.global @third(1 : i8) {section = "tables", alignment = 1073741824 : i64} : i8
