package lower

import "mlirc/internal/ir"

func (s *selector) selectVector(v ir.Value) { s.refuse(s.f.Inst(v)) }
