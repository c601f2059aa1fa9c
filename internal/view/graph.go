package view

import (
	"bytes"
	"fmt"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
)

// Sizes in pixels.
const (
	boxWidth, boxHeight   = 52, 18
	cellWidth, cellHeight = 76, 42
	lanes, laneWidth      = 7, 6
	margin                = lanes * laneWidth
)

// drawGraph draws the blocks in rows, each one row below the lowest block that leads forwards to it.
// An edge that skips rows goes round by the left margin, and one that goes back, by the right.
func (p *Page) drawGraph(out *bytes.Buffer, f *ir.Func) {
	var graph flow.Graph
	graph.Compute(f)
	type cell struct {
		row, column int
		placed      bool
	}
	cells := make([]cell, len(f.Blocks))
	rowLengths := make([]int, len(graph.Order))
	rows, columns := 0, 0
	for _, b := range graph.Order {
		c := &cells[b]
		c.column, c.placed = rowLengths[c.row], true
		rowLengths[c.row]++
		rows, columns = max(rows, c.row+1), max(columns, c.column+1)
		for _, edge := range f.Succs(b) {
			if to := &cells[edge.To]; !to.placed {
				to.row = max(to.row, c.row+1)
			}
		}
	}
	centre := func(b ir.Block) (x, y int) {
		c := cells[b]
		return margin + (2*c.column+1+columns-rowLengths[c.row])*cellWidth/2, (2*c.row + 1) * cellHeight / 2
	}

	width := columns*cellWidth + 2*margin
	fmt.Fprintf(out, `<svg width="%d" height="%d">`, width, rows*cellHeight)
	for _, b := range graph.Order {
		for _, edge := range f.Succs(b) {
			x1, y1 := centre(b)
			x2, y2 := centre(edge.To)
			y1, y2 = y1+boxHeight/2, y2-boxHeight/2
			down, class := cells[edge.To].row-cells[b].row, "edge"
			if down == 1 {
				fmt.Fprintf(out, `<path class="edge" d="M%d %dL%d %d"/>`, x1, y1, x2, y2)
				continue
			}
			lane := int(edge.To) % lanes // edges to one block share a lane
			side, x := -1, margin-laneWidth*lane
			if down <= 0 {
				side, x, class = 1, width-x, "edge back"
			}
			fmt.Fprintf(out, `<path class="%s" d="M%d %dv%dH%dV%dH%dV%d"/>`, class, x1+side*boxWidth/3, y1, 5+side, x, y2-12-side, x2+side*boxWidth/3, y2)
		}
	}
	for _, b := range graph.Order {
		x, y := centre(b)
		fmt.Fprintf(out, `<g data-name="%s"><rect x="%d" y="%d" width="%d" height="%d" rx="3"/><text x="%d" y="%d">%s</text></g>`,
			p.key(blockName(b)), x-boxWidth/2, y-boxHeight/2, boxWidth, boxHeight, x, y+4, blockName(b))
	}
	out.WriteString("</svg>")
}
