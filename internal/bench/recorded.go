package bench

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// Recordings reads the votes that StorySumm's authors recorded: each file is one judge's. A file of
// scores holds no votes, and is returned among the skipped.
func Recordings(cases []Case, paths ...string) (judges []Judge, skipped []string, err error) {
	err = eachFile(paths, func(path string, data []byte) error {
		judge := Judge{Name: recordingName(path), votes: map[string]vote{}}
		if err := eachObject(path, data, judge.readRecording); err != nil {
			return err
		}
		switch {
		case len(judge.votes) == 0:
			skipped = append(skipped, judge.Name)
		case len(heard(cases, judge)) == 0:
			return fmt.Errorf("%s holds no vote on any of these cases", path)
		default:
			judges = append(judges, judge)
		}
		return nil
	})
	if err == nil && len(judges) == 0 {
		err = fmt.Errorf("there are no votes in %s: only a file with labels can be replayed", strings.Join(paths, ", "))
	}
	return judges, skipped, err
}

// recordingName is the judge's name, and then that of its prompt if it has several: "mixtral/cot".
func recordingName(path string) string {
	path, _ = filepath.Abs(path)
	name := strings.TrimSuffix(filepath.Base(path), ".json")
	if folder := filepath.Base(filepath.Dir(path)); folder != "predicted_labels" {
		return folder + "/" + name
	}
	return name
}

func (j Judge) readRecording(o object) error {
	for _, id := range o.keys() {
		var item object
		var label faithful
		err := item.UnmarshalJSON(o[id])
		if err == nil {
			err = item.read(fields{"label": &label})
		}
		if err == nil && item.has("story") {
			err = errors.New("this is a case, with its true label, and not a judge's vote")
		}
		if err != nil {
			return fmt.Errorf("item %.60q: %w", id, err)
		}
		if label != "" {
			j.votes[id] = vote{outcome: string(label)}
		}
	}
	return nil
}
