# A linalg kernel as a shared library, called from C through its _mlir_ciface_ wrapper.
MLIRC ?= mlirc
MLIRCFLAGS ?= -O2

host: host.c libmatmul.so
	$(CC) $< -L. -lmatmul -Wl,-rpath,'$$ORIGIN' -o $@

libmatmul.so: matmul.llvm.mlir
	$(MLIRC) $(MLIRCFLAGS) -shared $< -o $@

%.llvm.mlir: %.mlir
	mlir-opt-22 --convert-linalg-to-loops --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts $< -o $@

check: host
	./host | diff expected.txt -

clean:
	rm -f host libmatmul.so *.llvm.mlir

.PHONY: check clean
