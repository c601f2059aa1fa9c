package lower

import "mlirc/internal/ir"

func (s *selector) selectIntrinsic(v ir.Value) { s.refuse(s.f.Inst(v)) }
