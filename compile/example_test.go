package compile_test

import (
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"mlirc/compile"
)

func ExampleCompile() {
	result, err := compile.Compile(context.Background(), compile.Options{}, compile.File("../examples/hello.mlir"))
	if err != nil {
		log.Fatal(err)
	}
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	program := filepath.Join(folder, "hello")
	if err := os.WriteFile(program, result.Bytes, 0o777); err != nil {
		log.Fatal(err)
	}
	printed, err := exec.Command(program).Output()
	fmt.Printf("%q %v\n", printed, err)
	// Output: "Hello, world!\n" <nil>
}

func ExampleCompile_object() {
	source := compile.Source("square.mlir", []byte(`
llvm.func @square(%x: f64) -> f64 {
  %product = llvm.fmul %x, %x : f64
  llvm.return %product : f64
}`))
	options := compile.Options{Kind: compile.Object, March: "x86-64-v3", Validate: true}
	result, err := compile.Compile(context.Background(), options, source)
	if err != nil {
		log.Fatal(err)
	}
	object, err := elf.NewFile(bytes.NewReader(result.Bytes))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(object.Type, object.Machine, result.Validated)
	// Output: ET_REL EM_X86_64 1
}

func ExampleDiagnostics() {
	source := compile.Source("unlowered.mlir", []byte(`
llvm.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  llvm.return %sum : i32
}`))
	_, err := compile.Compile(context.Background(), compile.Options{Kind: compile.Object}, source)
	if diagnostics, isBadInput := errors.AsType[compile.Diagnostics](err); isBadInput {
		for _, d := range diagnostics {
			fmt.Println(d.File, "line", d.Line)
		}
	}
	// Output: unlowered.mlir line 3
}
