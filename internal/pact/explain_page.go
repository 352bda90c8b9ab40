package pact

import (
	"fmt"
	"strings"

	"github.com/surety/surety/internal/textfile"
)

// Section is one topic of an explanation.
type Section struct {
	Title string
	Items []Item
}

// Item is a sentence, or a thing with details.
type Item struct {
	Text    string
	Details []Detail
}

// Detail is one fact about an item.
type Detail struct{ Label, Text string }

// Text prints the sections safely for a terminal. Each line passes through Printable whole, so a
// pact's text cannot forge one.
func (e Explanation) Text() string {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
	}
	for i, section := range e.Sections() {
		if i > 0 {
			line("")
		}
		line("%s", section.Title)
		for _, item := range section.Items {
			line("  %s", item.Text)
			for _, detail := range item.Details {
				line("    %-10s %s", detail.Label, detail.Text)
			}
		}
	}
	return text.String()
}

// page collects sections.
type page struct{ sections []Section }

func (t *page) heading(title string) { t.sections = append(t.sections, Section{Title: title}) }

func (t *page) item(format string, args ...any) {
	section := &t.sections[len(t.sections)-1]
	section.Items = append(section.Items, Item{Text: fmt.Sprintf(format, args...)})
}

// detail adds to the last item, unless there is nothing to say.
func (t *page) detail(label, text string) {
	if items := t.sections[len(t.sections)-1].Items; text != "" {
		item := &items[len(items)-1]
		item.Details = append(item.Details, Detail{label, text})
	}
}
