package main

import (
	"fmt"
	"html"
)

// drawChart draws one panel for each level. A program's bars are shares of the LLVM pipeline's time,
// so that programs of all sizes can be read on one linear scale.
func drawChart(levels []string, rows [][]*row) []byte {
	const nameWidth, barsWidth, panelWidth, barHeight, groupHeight, top = 76, 270, 430, 12, 64, 84
	series := []struct {
		label, colour string
		seconds       func(*row) float64
	}{
		{"mlir-translate + clang", "#6b7280", (*row).pipeline},
		{"llc alone", "#c3c8d0", func(r *row) float64 { return r.llc.wall }},
		{"mlirc, one core", "#7fb2f0", func(r *row) float64 { return r.oneCore.wall }},
		{"mlirc, all cores", "#1d5fc4", func(r *row) float64 { return r.allCores.wall }},
	}
	var svg []byte
	add := func(format string, args ...any) { svg = fmt.Appendf(svg, format+"\n", args...) }
	width, height := max(len(levels), 2)*panelWidth, top+len(rows[0])*groupHeight
	add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="11" fill="#222">`, width, height)
	add(`<rect width="100%%" height="100%%" fill="white"/>`)
	add(`<text x="12" y="22" font-size="15" font-weight="bold">Time from MLIR text to an object file (shorter is better)</text>`)
	for i, s := range series {
		add(`<rect x="%d" y="35" width="12" height="12" fill="%s"/><text x="%d" y="45">%s</text>`, 12+i*165, s.colour, 30+i*165, s.label)
	}
	for panel, level := range levels {
		left := panel*panelWidth + nameWidth
		add(`<text x="%d" y="%d" font-size="13" font-weight="bold">%s</text>`, left, top-10, html.EscapeString(level))
		for i, r := range rows[panel] {
			y := top + i*groupHeight
			add(`<text x="%d" y="%d" text-anchor="end" font-size="12">%s</text>`, left-8, y+2*barHeight+6, html.EscapeString(r.name))
			for _, s := range series {
				length := barsWidth * s.seconds(r) / max(r.pipeline(), r.llc.wall, r.oneCore.wall)
				add(`<rect x="%d" y="%d" width="%.1f" height="%d" fill="%s"/><text x="%.1f" y="%d">%.0f ms</text>`,
					left, y, length, barHeight, s.colour, float64(left)+length+4, y+barHeight-2, s.seconds(r)*1e3)
				y += barHeight + 1
			}
		}
	}
	add(`</svg>`)
	return svg
}
