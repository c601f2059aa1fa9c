# A Fortran program, straight from the LLVM dialect that Flang makes on its way to LLVM IR.
MLIRC ?= mlirc
MLIRCFLAGS ?= -O2
FLANG_RUNTIME = $(shell clang-22 -print-resource-dir)/lib/x86_64-pc-linux-gnu/libflang_rt.runtime.a

# Flang's runtime is a static archive, so mlirc hands this link to the system's cc.
poisson: poisson-llvmir.mlir
	$(MLIRC) $(MLIRCFLAGS) $< $(FLANG_RUNTIME) -o $@

%-llvmir.mlir: %.f90
	flang-22 -fc1 -O2 -save-temps=cwd -emit-llvm $< -o /dev/null

check: poisson
	./poisson | diff expected.txt -

clean:
	rm -f poisson *.mlir

.PHONY: check clean
