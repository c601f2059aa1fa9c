package abi

import "fmt"

// analyseStack reads the stack pointer at calls from frames of many sizes, and at two depths.
func analyseStack(p *prober) ([]Fact, error) {
	definitions := fmt.Sprintf(`
		static unsigned long at_call(int size) {
			volatile char frame[size];
			unsigned long pointer = 0;
			int i;
			frame[0] = 0;
			abi_capture();
			for (i = 0; i < sizeof pointer; i++) ((unsigned char *)&pointer)[i] = abi_out[%d + i];
			return pointer + sizeof(void *) + frame[0]; /* before the return address was pushed */
		}
		unsigned long (*volatile measure)(int) = at_call;`, stackPointerAt)
	return p.ask(definitions, []question{
		{key: "direction", statement: `printf(measure(1000) < measure(1) ? "grows down" : "grows up");`},
		{key: "alignment at a call", statement: `unsigned long bits = 0; int size;
			for (size = 1; size < 200; size++) bits |= measure(size);
			printf("%d", (int)(bits & -bits));`},
	})
}
