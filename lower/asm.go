package lower

import "mlirc/internal/ir"

func (s *selector) selectAsm(v ir.Value) { s.refuse(s.f.Inst(v)) }
