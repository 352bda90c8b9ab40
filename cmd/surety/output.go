package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"strings"
	"text/tabwriter"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/yamldoc"
)

// page is a result for people. Whatever is put on it is made safe for a terminal.
type page struct{ text strings.Builder }

func (p *page) linef(format string, args ...any) {
	p.text.WriteString(textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
}

// gap sets what follows apart from what came before, if anything did.
func (p *page) gap() {
	if p.text.Len() > 0 {
		p.text.WriteString("\n")
	}
}

// lines adds text that has line breaks of its own.
func (p *page) lines(text string) {
	for line := range strings.Lines(text) {
		p.linef("%s", strings.TrimSuffix(line, "\n"))
	}
}

// table lines rows up in columns. The first is usually the heading.
func (p *page) table(rows [][]any) {
	columns := tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = textfile.Printable(fmt.Sprint(cell))
		}
		fmt.Fprintln(columns, strings.Join(cells, "\t"))
	}
	columns.Flush()
}

// print writes a command's result: the value with --json, and otherwise what write puts on a page.
func (s *session) print(value any, write func(*page)) error {
	if s.flags.Bool("json") {
		return s.printJSON(value)
	}
	var p page
	write(&p)
	_, err := fmt.Fprint(s.stdout, p.text.String())
	return err
}

// printf is print for a result of one line.
func (s *session) printf(value any, format string, args ...any) error {
	return s.print(value, func(p *page) { p.linef(format, args...) })
}

func (s *session) printJSON(value any) error {
	encoder := json.NewEncoder(s.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// progressf writes a line that is no part of the result.
func (s *session) progressf(format string, args ...any) {
	fmt.Fprintln(s.stderr, textfile.Printable(fmt.Sprintf(format, args...)))
}

// sentence puts an error into words, with the user's names for addresses.
func (s *session) sentence(err error) string {
	if _, ok := errors.AsType[yamldoc.Problems](err); ok {
		var p page
		p.lines(err.Error())
		return strings.TrimSuffix(p.text.String(), "\n")
	}
	text := err.Error()
	if revert, ok := errors.AsType[*chain.Revert](err); ok {
		text = strings.Replace(text, revert.Error(), revert.Sentence(s.name), 1)
	}
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		text = strings.Replace(text, file.Error(), fmt.Sprintf("%s: %v", file.Path, file.Err), 1)
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		if target, err := url.Parse(request.URL); err == nil {
			text = strings.Replace(text, request.Error(), fmt.Sprintf("%s does not answer: %v", target.Host, request.Err), 1)
		}
	}
	if request, ok := errors.AsType[*net.OpError](err); ok && request.Op == "dial" && !errors.Is(err, context.Canceled) {
		text += whenUnreachable(err)
	}
	if errors.Is(err, context.Canceled) {
		text = strings.ReplaceAll(text, context.Canceled.Error(), "interrupted")
	}
	return textfile.Printable(strings.ReplaceAll(text, "\n", "; "))
}

// whenUnreachable is the way out of an error from a server that took no connection.
func whenUnreachable(err error) string {
	if _, isNode := errors.AsType[*failover.Error](err); isNode {
		return ": check that the chain is running, or name another node with --rpc-url"
	}
	return ": check that it is running"
}

// count returns "1 entry" or "3 entries".
func count[N int | int64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// orEmpty makes a list with nothing in it [] in JSON, rather than null.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
