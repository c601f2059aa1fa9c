package elf

import (
	"debug/elf"
	"maps"
)

// An Image is a program that was linked in memory, to be looked at and never run.
type Image struct {
	Objects []LoadedObject
	Globals map[string]uint64
	Memory  []Region
}

// A LoadedObject gives the addresses of what one input defines or refers to.
type LoadedObject struct {
	Name     string
	Sections map[string]uint64 // of each name, the first
	Locals   map[string]uint64
	GOT      map[string]uint64 // entries of the global offset table, by symbol
	Stubs    map[string]uint64
}

// A Region is a section of an Image. Its bytes are Data and then zeros.
type Region struct {
	Address, Size uint64
	Data          []byte
}

const loadBase = 0x1000_0000

// Load links the inputs as Link does a hosted program, and applies the relocations that the dynamic
// loader would. It keeps every section, adds no runtime, and puts the program at a fixed address below
// 2 GB and each shared library at a made-up one.
func Load(inputs []Input) (*Image, error) {
	l := newLinker(Options{})
	defer l.unmap()
	l.isLoaded, l.base = true, loadBase
	if err := l.resolve(inputs); err != nil {
		return nil, err
	}
	if l.obstacle == nil {
		l.scan()
	}
	if l.obstacle != nil {
		return nil, l.obstacle
	}
	file, err := l.finish()
	if err != nil {
		return nil, err
	}
	image := &Image{Globals: l.addresses(l.ordered, l.placeOf)}
	for _, o := range l.outputs {
		if region := (Region{Address: uint64(o.address), Size: uint64(o.size)}); o.rank != rankUnloaded && o.rank != rankThreadZeros {
			if o.kind != elf.SHT_NOBITS {
				region.Data = file[o.offset:][:o.size]
			}
			image.Memory = append(image.Memory, region)
		}
	}
	for _, f := range l.files {
		image.Objects = append(image.Objects, l.describeLoaded(f, image.Globals))
	}
	return image, nil
}

func (l *linker) placeOf(s *symbol) (int64, bool) {
	return l.address(s), s.section == nil || s.section.output != nil
}

func (l *linker) addresses(symbols []*symbol, find func(*symbol) (int64, bool)) map[string]uint64 {
	found := map[string]uint64{}
	for _, s := range symbols {
		if address, exists := find(s); exists && (s.isDefined() || s.isReached) && s.Type != elf.STT_FILE {
			found[s.Name] = uint64(address)
		}
	}
	return found
}

func (l *linker) describeLoaded(f *file, globals map[string]uint64) LoadedObject {
	o := LoadedObject{Name: f.Name, Sections: map[string]uint64{}, Locals: l.addresses(f.symbols, l.placeOf)}
	maps.DeleteFunc(o.Locals, func(name string, address uint64) bool {
		global, isGlobal := globals[name]
		return isGlobal && global == address
	})
	for _, list := range [...][]section{f.sections, f.frames} {
		for i := range list {
			if _, seen := o.Sections[list[i].Name]; !seen && list[i].state == reached {
				o.Sections[list[i].Name] = uint64(list[i].address)
			}
		}
	}
	o.Stubs = l.addresses(f.symbols, func(s *symbol) (int64, bool) { return l.stubAddress(s), s.stub != 0 })
	o.GOT = l.addresses(f.symbols, func(s *symbol) (int64, bool) {
		entry := max(s.got, s.threadOffset)
		if entry == 0 && s.stub != 0 {
			entry = l.stubs[s.stub-1]
		}
		return l.slotAddress(entry), entry != 0
	})
	return o
}
