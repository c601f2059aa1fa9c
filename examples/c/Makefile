# A C program from three modules, each compiled on its own and joined by mlirc's linker.
MLIRC ?= mlirc
MLIRCFLAGS ?= -O2
OBJECTS = main.o table.o words.o

wordcount: $(OBJECTS)
	$(MLIRC) $^ -o $@

%.o: %.mlir
	$(MLIRC) $(MLIRCFLAGS) -c $< -o $@

# -disable-llvm-passes keeps the aliasing information of -O2 and leaves the optimising to mlirc.
%.mlir: %.c wordcount.h
	clang-22 -O2 -Xclang -disable-llvm-passes -S -emit-llvm $< -o $*.ll
	mlir-translate-22 --import-llvm $*.ll -o $@

check: wordcount
	./wordcount < input.txt | diff expected.txt -

clean:
	rm -f wordcount *.o *.mlir *.ll

.PHONY: check clean
.SECONDARY:
.SUFFIXES:
