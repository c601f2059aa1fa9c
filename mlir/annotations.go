package mlir

// Aliasing annotations and loop hints. They are promises, so dropping one is always safe, and they
// are read only under Options.Aliasing.

import (
	"encoding/binary"
	"hash/fnv"
	"slices"

	"mlirc/internal/ir"
)

// defineAliasType reads a TBAA node and returns its index. Nodes that are spelled alike are one node.
func (s *scanner) defineAliasType() uint32 {
	if name := s.aliasName(); name != "" {
		return s.attributeAlias(name).aliasType
	}
	var node ir.AliasType
	if s.acceptText("#llvm.tbaa_root") && s.peek() != '<' {
		return s.internAliasType(node)
	}
	isComplete := true
	s.descend()
	s.record(func(key string) bool {
		switch key {
		case "id":
			node.Name = s.stringAttribute()
		case "members":
			s.list('{', '}', func() {
				s.expect('<')
				member := ir.AliasMember{Type: s.defineAliasType()}
				s.expect(',')
				member.Offset = s.integer()
				s.expect('>')
				node.Members, isComplete = append(node.Members, member), isComplete && member.Type != 0
			})
		default:
			return false
		}
		return true
	})
	if s.depth--; !isComplete {
		return 0
	}
	return s.internAliasType(node)
}

func aliasTypeKey(node ir.AliasType) string {
	key := append(binary.AppendUvarint(make([]byte, 0, 128), uint64(len(node.Name))), node.Name...)
	for _, member := range node.Members {
		key = binary.AppendVarint(binary.AppendUvarint(key, uint64(member.Type)), member.Offset)
	}
	return string(key)
}

func (s *scanner) internAliasType(node ir.AliasType) uint32 {
	m := s.module
	if s.aliasTypes == nil {
		s.aliasTypes = map[string]uint32{}
		if len(m.AliasTypes) == 0 {
			m.AliasTypes = append(m.AliasTypes, ir.AliasType{})
		}
		for i := 1; i < len(m.AliasTypes); i++ {
			s.aliasTypes[aliasTypeKey(m.AliasTypes[i])] = uint32(i)
		}
	}
	key := aliasTypeKey(node)
	index := s.aliasTypes[key]
	if index == 0 {
		index = uint32(len(m.AliasTypes))
		m.AliasTypes, s.aliasTypes[key] = append(m.AliasTypes, node), index
	}
	return index
}

// aliasType reads a reference to a TBAA node. A node that has no alias gives zero.
func (p *parser) aliasType() uint32 {
	if name := p.aliasName(); name != "" {
		return p.attributeAlias(name).aliasType
	}
	p.skipValue()
	return 0
}

// tbaa reads a list of tags into info. Like LLVM, it makes nothing of several tags.
func (p *parser) tbaa(info *ir.AccessInfo) {
	count := 0
	p.array(func() {
		count++
		p.record(func(key string) bool {
			switch key {
			case "base_type":
				info.Base = p.aliasType()
			case "access_type":
				info.Scalar = p.aliasType()
			case "offset":
				info.Offset = p.integer()
			default:
				return false
			}
			return true
		})
	})
	if count != 1 || info.Base == 0 || info.Scalar == 0 {
		info.Base, info.Scalar, info.Offset = 0, 0, 0
	}
}

// scopes reads a list of alias scopes.
func (p *parser) scopes() []ir.Scope {
	var list []ir.Scope
	p.array(func() { list = append(list, p.scope()) })
	return slices.Clip(list)
}

func (p *parser) scope() (scope ir.Scope) {
	p.record(func(key string) bool {
		if key == "domain" {
			p.record(func(key string) bool { return p.scopeNumber(key, &scope.Domain) })
			return true
		}
		return p.scopeNumber(key, &scope.ID)
	})
	return scope
}

// buildScopeDeclaration notes a scope that may begin afresh on each trip round a loop.
func (p *parser) buildScopeDeclaration() ir.Value {
	if p.op.details.value == 0 {
		p.refuse("needs a scope")
	}
	if p.reader.options.Aliasing && p.Block != ir.Entry {
		defer p.leave(p.jump(p.op.details.value))
		if p.briefScopes == nil {
			p.briefScopes = map[ir.Scope]bool{}
		}
		p.briefScopes[p.scope()] = true
	}
	return 0
}

// dropBriefScopes takes back the promises about those scopes. They hold within one trip, and the IR's
// hold for the whole call.
func (p *parser) dropBriefScopes() {
	if p.briefScopes == nil {
		return
	}
	for v := range p.Insts {
		if in := &p.Insts[v]; (in.Op >= ir.OpLoad && in.Op <= ir.OpMemset || in.Op == ir.OpCmpXchg) && in.Aux != 0 {
			access := *p.module.Access(ir.Access(in.Aux))
			access.NoAlias = slices.DeleteFunc(slices.Clone(access.NoAlias), func(s ir.Scope) bool { return p.briefScopes[s] })
			in.Aux = uint32(p.module.InternAccess(access))
		}
	}
}

// scopeNumber reads the id of a scope or a domain. `distinct[N]` is numbered N, and a string gets a
// number from namedScopes up, far above those, that no other string of the module has.
func (p *parser) scopeNumber(key string, number *uint32) bool {
	if key != "id" {
		return false
	}
	back := p.follow()
	if start := p.here(); p.acceptText("distinct") {
		p.expect('[')
		*number = uint32(p.enumerator(1 << 32))
		p.pos = start
		p.skipValue()
	} else {
		*number = p.reader.namedScope(p.stringAttribute())
	}
	p.leave(back)
	return true
}

const namedScopes = 1 << 30

// namedScope numbers a string by its hash, so that the order in which workers meet it plays no part.
func (r *Reader) namedScope(name string) uint32 {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	for number := hash.Sum32(); ; number++ {
		number = number%namedScopes + namedScopes
		if owner, _ := r.scopeNames.LoadOrStore(number, name); owner == name {
			return number
		}
	}
}

// loopAnnotation reads #llvm.loop_annotation.
func (p *parser) loopAnnotation() (hints ir.LoopHints) {
	p.record(func(key string) bool {
		var hint ir.LoopHints
		switch key {
		case "mustProgress":
			hint = ir.MustProgress
		case "isVectorized":
			hint = ir.NoVectorise
		case "unroll":
			hints |= p.hintIfDisabled(ir.NoUnroll)
			return true
		case "vectorize":
			hints |= p.hintIfDisabled(ir.NoVectorise)
			return true
		default:
			return false
		}
		if p.integerAttribute() != 0 {
			hints |= hint
		}
		return true
	})
	return hints
}

// hintIfDisabled reads a loop option, which `disable = true` or a factor of one turns off.
func (p *parser) hintIfDisabled(hint ir.LoopHints) (hints ir.LoopHints) {
	p.record(func(key string) bool {
		if key != "disable" && key != "width" && key != "count" {
			return false
		}
		if p.integerAttribute() == 1 {
			hints = hint
		}
		return true
	})
	return hints
}

// A latch is a block whose branch carries hints for the loop that it closes.
type latch struct {
	block ir.Block
	hints ir.LoopHints
}

// placeLoopHints moves each latch's hints to the header of the innermost loop that it closes.
func (p *parser) placeLoopHints() {
	if len(p.latches) == 0 {
		return
	}
	graph, dominators := p.verifier.Flow()
	for _, latch := range p.latches {
		if !graph.Reachable(latch.block) {
			continue
		}
		var header ir.Block
		for _, edge := range p.Succs(latch.block) {
			if dominators.Dominates(edge.To, latch.block) && (header == 0 || dominators.Dominates(header, edge.To)) {
				header = edge.To
			}
		}
		if header != 0 {
			p.Blocks[header].Hints |= latch.hints
		}
	}
}
