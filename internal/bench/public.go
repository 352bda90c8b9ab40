package bench

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/surety/surety/jury"
)

// The readers of public sets take only what a judge may see: other fields give the label away.

func readSummEdits(o object) (Case, error) {
	c := Case{Question: jury.Question{Kind: jury.Faithfulness}}
	var id word
	var label faithful
	err := o.read(fields{"id": &id, "doc": &c.Question.Source, "summary": &c.Question.Output, "label": &label}, "id", "doc", "summary", "label")
	c.ID, c.Label = string(id), string(label)
	return c, err
}

// isStorySumm is true of an object that maps ids to stories.
func isStorySumm(o object) bool {
	var item object
	return len(o) > 0 && item.UnmarshalJSON(o[o.keys()[0]]) == nil && item.has("story")
}

func readStorySumm(o object) ([]Case, error) {
	var cases []Case
	for _, id := range o.keys() {
		c := Case{ID: id, Question: jury.Question{Kind: jury.Faithfulness}}
		var item object
		var sentences []string
		var label faithful
		err := item.UnmarshalJSON(o[id])
		if err == nil {
			err = item.read(fields{"story": &c.Question.Source, "summary": &sentences, "label": &label}, "story", "summary", "label")
		}
		if err != nil {
			return nil, fmt.Errorf("item %.60q: %w", id, err)
		}
		c.Question.Output, c.Label = strings.Join(sentences, " "), string(label)
		cases = append(cases, c)
	}
	return cases, nil
}

// faithful reads the label of SummEdits and StorySumm as an outcome.
type faithful string

func (f *faithful) UnmarshalJSON(data []byte) error {
	if *f = map[string]faithful{"0": Broken, "1": Kept}[string(data)]; *f == "" {
		return fmt.Errorf("expected 0 or 1, found %.30s", data)
	}
	return nil
}

// readWhoAndWhen makes a failed conversation into a lineage, in which each message consumes the one before.
// The task's right answer is left out, since a real seat has none.
func readWhoAndWhen(path string, o object) (Case, error) {
	var task, agent string
	var taskID, step word
	var history []object
	err := o.read(fields{"question": &task, "question_ID": &taskID, "history": &history, "mistake_agent": &agent, "mistake_step": &step},
		"question", "history", "mistake_agent", "mistake_step")
	if err != nil {
		return Case{}, err
	}
	// The set's two folders number their files alike.
	path, _ = filepath.Abs(path)
	c := Case{
		ID:    filepath.Base(filepath.Dir(path)) + "/" + strings.TrimSuffix(filepath.Base(path), ".json"),
		Group: string(taskID), Agent: agent, Step: "step " + string(step),
		Question: jury.Question{Kind: jury.Origin, Promise: "The agents give the right answer to this task: " + task},
	}
	q := &c.Question
	for i, message := range history {
		entry := jury.Entry{Label: "step " + strconv.Itoa(i)}
		var role string
		if err := message.read(fields{"name": &entry.Role, "role": &role, "content": &entry.Output}); err != nil {
			return Case{}, fmt.Errorf("step %d: %w", i, err)
		}
		if entry.Role == "" {
			entry.Role, _, _ = strings.Cut(role, " (")
		}
		switch {
		case entry.Role == "":
			return Case{}, fmt.Errorf("step %d has no speaker", i)
		case i == 0 && entry.Role == "human":
			continue // the task, which the promise holds
		case strings.EqualFold(entry.Role, agent):
			c.Agent = entry.Role
		}
		if q.Failing != "" {
			entry.Consumes = []string{q.Failing}
		}
		q.Lineage, q.Failing = append(q.Lineage, entry), entry.Label
	}
	if agent == "" {
		return Case{}, errors.New("mistake_agent is empty")
	}
	return c, nil
}
