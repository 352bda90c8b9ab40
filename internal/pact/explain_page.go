package pact

import (
	"fmt"
	"strings"

	"github.com/surety/surety/internal/textfile"
)

// Topic is one part of an explanation.
type Topic struct {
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

// Text prints the topics safely for a terminal. Each line passes through Printable whole, so a
// pact's text cannot forge one.
func (e Explanation) Text() string {
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(textfile.Printable(fmt.Sprintf(format, args...)) + "\n")
	}
	for i, topic := range e.Topics() {
		if i > 0 {
			line("")
		}
		line("%s", topic.Title)
		for _, item := range topic.Items {
			line("  %s", item.Text)
			for _, detail := range item.Details {
				line("    %-10s %s", detail.Label, detail.Text)
			}
		}
	}
	return text.String()
}

// page collects topics.
type page struct{ topics []Topic }

func (t *page) heading(title string) { t.topics = append(t.topics, Topic{Title: title}) }

func (t *page) item(format string, args ...any) {
	topic := &t.topics[len(t.topics)-1]
	topic.Items = append(topic.Items, Item{Text: fmt.Sprintf(format, args...)})
}

// detail adds to the last item, unless there is nothing to say.
func (t *page) detail(label, text string) {
	if items := t.topics[len(t.topics)-1].Items; text != "" {
		item := &items[len(items)-1]
		item.Details = append(item.Details, Detail{label, text})
	}
}
