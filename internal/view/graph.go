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
	cellWidth, cellHeight = 76, 36
	margin                = 48
)

// drawGraph draws the blocks in rows, each one row below the lowest block that leads forwards to it.
// An edge that skips rows bows out to the left, and one that goes back, to the right.
func drawGraph(out *bytes.Buffer, f *ir.Func) {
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

	fmt.Fprintf(out, `<svg width="%d" height="%d">`, columns*cellWidth+2*margin, rows*cellHeight)
	for _, b := range graph.Order {
		for _, edge := range f.Succs(b) {
			x1, y1 := centre(b)
			x2, y2 := centre(edge.To)
			switch down := cells[edge.To].row - cells[b].row; {
			case down == 1:
				fmt.Fprintf(out, `<path class="edge" d="M%d %dL%d %d"/>`, x1, y1+boxHeight/2, x2, y2-boxHeight/2)
			case down > 1:
				drawBow(out, "edge", x1-boxWidth/2, y1+4, x2-boxWidth/2, y2-4, min(x1, x2)-boxWidth/2-bulge(down))
			default:
				drawBow(out, "edge back", x1+boxWidth/2, y1+4, x2+boxWidth/2, y2-4, max(x1, x2)+boxWidth/2+bulge(-down))
			}
		}
	}
	for _, b := range graph.Order {
		x, y := centre(b)
		fmt.Fprintf(out, `<g data-name="^bb%d"><rect x="%d" y="%d" width="%d" height="%d" rx="3"/><text x="%d" y="%d">^bb%[1]d</text></g>`,
			b, x-boxWidth/2, y-boxHeight/2, boxWidth, boxHeight, x, y+4)
	}
	out.WriteString("</svg>")
}

func bulge(rows int) int { return min(24+8*rows, margin+24) }

func drawBow(out *bytes.Buffer, class string, x1, y1, x2, y2, towards int) {
	fmt.Fprintf(out, `<path class="%s" d="M%d %dC%d %d %d %d %d %d"/>`, class, x1, y1, towards, y1, towards, y2, x2, y2)
}
