package lower

import (
	"encoding/binary"

	"mlirc/internal/isa"
	"mlirc/internal/storage"
	"mlirc/x64"
)

// A draft is text whose branches and alignments have no size yet. Every branch starts short and grows
// if it cannot reach. Branches never shrink, so that settles; and to bound the rounds, late ones also
// grow branches that barely reach.
type draft struct {
	text   []byte
	gaps   []gap
	labels []labelPlace
}

// A label is a block's id, or comes from newLabel.
type label int32

const noLabel label = -1

type labelPlace struct{ offset, gapsBefore uint32 }

// A gap stands in the draft as gapSize bytes.
type gap struct {
	offset uint32
	target label // of a branch; for padding, the end of the loop that follows
	shift  int32 // final offset less draft offset, just after the gap
	cond   isa.Cond
	size   uint8
}

const (
	gapSize          = 2
	always  isa.Cond = 16
	padding isa.Cond = 17

	fetchLine    = 64
	maxShortLoop = 3 * fetchLine
	loopAlign    = 16
)

func (d *draft) reset(blocks int) {
	d.text, d.gaps, d.labels = d.text[:0], d.gaps[:0], storage.Zeroed(d.labels, blocks)
}

func (d *draft) newLabel() label {
	d.labels = storage.Push(d.labels, labelPlace{})
	return label(len(d.labels) - 1)
}

func (d *draft) bind(l label) { d.labels[l] = labelPlace{uint32(len(d.text)), uint32(len(d.gaps))} }

func (d *draft) branch(cond isa.Cond, to label) { d.addGap(gap{target: to, cond: cond, size: 2}) }
func (d *draft) alignLoop(end label)            { d.addGap(gap{target: end, cond: padding}) }

func (d *draft) addGap(g gap) {
	g.offset = uint32(len(d.text))
	d.gaps, d.text = storage.Push(d.gaps, g), append(d.text, 0, 0)
}

// offsetOf returns where a label is, given the sizes so far.
func (d *draft) offsetOf(l label) uint32 {
	place := d.labels[l]
	if place.gapsBefore == 0 {
		return place.offset
	}
	return place.offset + uint32(d.gaps[place.gapsBefore-1].shift)
}

func (d *draft) distance(g *gap) int32 {
	return int32(d.offsetOf(g.target)) - (int32(g.offset) + gapSize + g.shift)
}

// loopPadding returns the bytes to put before a loop. A short loop runs fastest from the fewest fetch
// lines, so it gets the least padding that has it start aligned and span no more than it must.
func loopPadding(start, size int32) int32 {
	pad := -start & (loopAlign - 1)
	if size <= maxShortLoop && (start+pad)%fetchLine+size > (size+fetchLine-1)&-fetchLine {
		return -start & (fetchLine - 1)
	}
	return pad
}

// relax returns the final text.
func (d *draft) relax() []byte {
	var shift int32
	for round, grew := int32(0), true; grew; round++ {
		shift, grew = 0, false
		for i := range d.gaps {
			g := &d.gaps[i]
			if g.cond == padding {
				g.size = uint8(loopPadding(int32(g.offset)+shift, d.distance(g)))
			}
			shift += int32(g.size) - gapSize
			g.shift = shift
		}
		reach := 127 - 16*max(round-8, 0)
		for i := range d.gaps {
			if g := &d.gaps[i]; g.cond != padding && g.size == 2 {
				if distance := d.distance(g); distance > reach || distance < ^reach {
					if g.size, grew = 6, true; g.cond == always {
						g.size = 5
					}
				}
			}
		}
	}
	text, copied := make([]byte, 0, len(d.text)+int(shift)), uint32(0)
	for i := range d.gaps {
		g := &d.gaps[i]
		text, copied = d.appendGap(append(text, d.text[copied:g.offset]...), g), g.offset+gapSize
	}
	return append(text, d.text[copied:]...)
}

func (d *draft) appendGap(text []byte, g *gap) []byte {
	switch {
	case g.cond == padding:
		return x64.Nops(text, int(g.size))
	case g.size == 2 && g.cond == always:
		return append(text, 0xeb, byte(d.distance(g)))
	case g.size == 2:
		return append(text, 0x70|byte(g.cond), byte(d.distance(g)))
	case g.cond == always:
		text = append(text, 0xe9)
	default:
		text = append(text, 0x0f, 0x80|byte(g.cond))
	}
	return binary.LittleEndian.AppendUint32(text, uint32(d.distance(g)))
}

// A cursor moves draft offsets, in rising order, to the final text.
type cursor struct {
	gaps  []gap
	shift int32
}

func (d *draft) cursor() cursor { return cursor{gaps: d.gaps} }

func (c *cursor) move(offset *uint32) {
	for len(c.gaps) > 0 && c.gaps[0].offset < *offset {
		c.shift, c.gaps = c.gaps[0].shift, c.gaps[1:]
	}
	*offset += uint32(c.shift)
}
