package bench

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/gofrs/flock"

	"github.com/surety/surety/jury"
)

// resultFormat is the version of a line of the results file.
const resultFormat = 1

// lineStart begins every line, so that the stump of one can be told from a file that is not ours.
const lineStart = `{"benchResult":`

// Result is a seat's final word on a question: an answer, or an abstention that asking again would not mend.
type Result struct {
	Format   int    `json:"benchResult"`
	Setup    string `json:"setup"`    // Seat.Setup
	Question string `json:"question"` // jury.Question.Key
	Model    string `json:"model"`
	Case     string `json:"case"`

	Score  float64    `json:"score"`
	Origin string     `json:"origin,omitempty"`
	Cause  jury.Cause `json:"cause,omitempty"` // of an abstention
	Detail string     `json:"detail,omitempty"`

	Tokens jury.Tokens `json:"tokens"`
	Millis int64       `json:"millis"`
}

// Reply is what an endpoint said on one try. It is kept for people to read, and never read back.
type Reply struct {
	Body    string `json:"body"`
	Problem string `json:"problem,omitempty"`
}

type resultKey struct{ setup, question string }

// Results is a file of JSON Lines that only grows. It is safe for concurrent use.
type Results struct {
	mu    sync.Mutex
	known map[resultKey]Result
	file  *os.File // nil if it was only read
	lock  *flock.Flock
	// lineOpen is true while the file's last result lacks its line break.
	lineOpen bool
}

// ReadResults reads a results file, even while a bench adds to it. A missing file holds none.
func ReadResults(path string) (*Results, error) {
	r := &Results{known: map[resultKey]Result{}}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return r, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	_, err = r.read(path, file)
	return r, err
}

// OpenResults reads a results file, or creates it, and holds it for adding until Close.
func OpenResults(path string) (_ *Results, err error) {
	r := &Results{known: map[resultKey]Result{}, lock: flock.New(path)}
	if r.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, r.Close())
		}
	}()
	locked, err := r.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("another bench is adding to %s: wait for it, or name another file", path)
	}
	whole, err := r.read(path, r.file)
	if err != nil {
		return nil, err
	}
	return r, r.file.Truncate(whole)
}

// read returns the length of the whole lines. What follows them is a line that a kill cut short.
func (r *Results) read(path string, file io.Reader) (whole int64, err error) {
	lines := bufio.NewReader(file)
	for number := 1; ; number++ {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		// An editor may have added a byte order mark or an empty line.
		text := bytes.Trim(line, "\ufeff \t\r\n")
		start := min(len(text), len(lineStart))
		if string(text[:start]) != lineStart[:start] {
			return 0, fmt.Errorf("%s:%d: this is not a result of a bench: name another file", path, number)
		}
		if err != nil && !json.Valid(text) {
			return whole, nil
		}
		r.lineOpen = err != nil
		if whole += int64(len(line)); len(text) == 0 {
			continue
		}
		var result Result
		if err := json.Unmarshal(text, &result); result.Format > resultFormat {
			return 0, fmt.Errorf("%s:%d: it has format %d, and this program reads results of format %d", path, number, result.Format, resultFormat)
		} else if err != nil {
			return 0, fmt.Errorf("%s:%d: the line is damaged; delete it, and its question is asked again: %w", path, number, err)
		}
		r.remember(result)
	}
}

// remember keeps a seat's first answer, as a real seat does.
func (r *Results) remember(result Result) {
	key := resultKey{result.Setup, result.Question}
	if _, known := r.known[key]; !known {
		r.known[key] = result
	}
}

func (r *Results) find(setup, question string) (Result, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	result, found := r.known[resultKey{setup, question}]
	return result, found
}

func (r *Results) add(result Result, replies []Reply) error {
	result.Format = resultFormat
	line, err := json.Marshal(struct {
		Result
		Replies []Reply `json:"replies,omitempty"`
	}{result, replies})
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.lineOpen {
		line, r.lineOpen = append([]byte("\n"), line...), false
	}
	if _, err := r.file.Write(append(line, '\n')); err != nil {
		return err
	}
	r.remember(result)
	return r.file.Sync()
}

// Close lets another bench add to a file from OpenResults.
func (r *Results) Close() error {
	return errors.Join(r.file.Close(), r.lock.Close())
}
