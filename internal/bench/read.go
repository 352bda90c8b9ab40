package bench

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	maxFileBytes = 64 << 20
	maxCases     = 100_000
	maxLineage   = 1000
)

// Set is labelled cases from any number of files.
type Set struct {
	Cases []Case
	// Formats names the formats that were found, such as "SummEdits".
	Formats []string

	byID map[string]int
}

// Load reads files, and the .json and .jsonl files under folders. It recognises each one's format.
func Load(paths ...string) (*Set, error) {
	set := &Set{byID: map[string]int{}}
	if err := eachFile(paths, set.parse); err != nil {
		return nil, err
	}
	return set, set.linkTwins()
}

func (s *Set) parse(path string, data []byte) error {
	before := len(s.Cases)
	err := eachObject(path, data, func(o object) error {
		format, cases, err := readAny(path, o)
		if err != nil {
			return err
		}
		if !slices.Contains(s.Formats, format) {
			s.Formats = append(s.Formats, format)
		}
		for _, c := range cases {
			if err := s.add(c); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && len(s.Cases) == before {
		return fmt.Errorf("%s holds no cases", path)
	}
	return err
}

func readAny(path string, o object) (format string, cases []Case, err error) {
	var c Case
	switch {
	case o.has("doc") && o.has("summary"):
		format = "SummEdits"
		c, err = readSummEdits(o)
	case o.has("history"):
		format = "Who&When"
		c, err = readWhoAndWhen(path, o)
	case isStorySumm(o):
		cases, err = readStorySumm(o)
		return "StorySumm", cases, err
	default:
		format = "Surety's format"
		c, err = readOwn(o)
	}
	return format, []Case{c}, err
}

func (s *Set) add(c Case) error {
	_, taken := s.byID[c.ID]
	switch {
	case c.ID == "":
		return errors.New("the id is empty")
	case taken:
		return fmt.Errorf("another case has the id %.60q", c.ID)
	case len(s.Cases) == maxCases:
		return fmt.Errorf("there are more cases than the limit of %d", maxCases)
	case len(c.Question.Lineage) > maxLineage:
		return fmt.Errorf("the lineage has more entries than the limit of %d", maxLineage)
	}
	if err := c.Question.Validate(); err != nil {
		return err
	}
	s.byID[c.ID] = len(s.Cases)
	s.Cases = append(s.Cases, c)
	return nil
}

// linkTwins checks each twin, and settles the groups: by default a case is grouped with its twin and by its source.
func (s *Set) linkTwins() error {
	for i, c := range s.Cases {
		plain := c
		if c.Twin != "" {
			at, found := s.byID[c.Twin]
			if plain = s.Cases[at]; !found || plain.Twin != "" || plain.Question.Kind != c.Question.Kind || plain.truth() != c.truth() {
				return fmt.Errorf("case %.60q: its twin %.60q must be a case of the same kind and label, with no twin of its own", c.ID, c.Twin)
			}
		}
		s.Cases[i].Group = cmp.Or(c.Group, plain.Group, plain.Question.Source, plain.ID)
	}
	return nil
}

// eachFile reads the files that are named, and the JSON under the folders that are.
func eachFile(paths []string, visit func(path string, data []byte) error) error {
	for _, root := range paths {
		files, err := filesAt(root)
		if err != nil {
			return err
		}
		for _, path := range files {
			data, err := readFile(path)
			if err != nil {
				return err
			}
			if err := visit(path, data); err != nil {
				return err
			}
		}
	}
	return nil
}

func filesAt(root string) (files []string, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		// StorySumm keeps recorded votes beside its cases.
		skipped := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "predicted_labels"
		if skipped && entry.IsDir() {
			return fs.SkipDir
		}
		if extension := filepath.Ext(path); !skipped && !entry.IsDir() && (extension == ".json" || extension == ".jsonl") {
			files = append(files, filepath.Join(root, path))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no .json or .jsonl file", root)
	}
	return files, err
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, maxFileBytes>>20)
	}
	return data, err
}
