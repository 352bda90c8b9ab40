package simulate

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

// table keeps users' text from breaking its columns, or driving the terminal.
type table struct {
	writer      *tabwriter.Writer
	indent, end string
}

func newTable(w io.Writer) table { return table{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0), "  ", ""} }

func (t table) add(cells ...string) {
	for i, cell := range cells {
		cells[i] = textfile.Printable(cell)
	}
	fmt.Fprintln(t.writer, t.indent+strings.Join(cells, "\t")+t.end)
}

func (t table) flush() { _ = t.writer.Flush() } // a strings.Builder cannot fail

func figure(amount units.USDC) string { return strings.TrimSuffix(amount.String(), " USDC") }

func signed(amount units.USDC) string {
	switch {
	case amount > 0:
		return "+" + figure(amount)
	case amount < 0:
		return figure(amount)
	default:
		return "-"
	}
}
