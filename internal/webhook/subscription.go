package webhook

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/secreturl"
	"github.com/surety/surety/internal/yamldoc"
)

// ErrNoSubscription reports an id that the home does not have.
var ErrNoSubscription = errors.New("no such webhook")

var idPattern = regexp.MustCompile(`^wh_[a-z2-7]{10}$`)

// Subscription asks for one party's events on one deployment. It prints and marshals without its
// secret, and with only the domain of its URL.
type Subscription struct {
	ID      string         `json:"id"`
	ChainID uint64         `json:"chainId"`
	Escrow  common.Address `json:"escrow"`
	Party   common.Address `json:"party"`
	Events  []string       `json:"events,omitempty"` // types, or the part before their dot; all if empty
	Since   time.Time      `json:"since"`            // by the chain's clock
	To      secreturl.URL  `json:"-"`

	secret func() string
}

// stored is a subscription's file, which only the user can read.
type stored struct {
	Format int `json:"format"`
	Subscription
	URL    string `json:"url"`
	Secret string `json:"secret"`
}

// Book is a home's subscriptions, a file for each. It sees those that other processes add.
type Book struct{ dir string }

// BookOf returns a home's book.
func BookOf(h *home.Home) Book { return Book{filepath.Join(h.Dir, "webhooks")} }

// Add subscribes a URL to a party's events from a block on, and returns the secret that signs them.
func (b Book) Add(view chain.View, party common.Address, url string, events []string) (s Subscription, secret string, err error) {
	if err := checkEvents(events); err != nil {
		return s, "", err
	}
	file := stored{Format: format, URL: url, Secret: newSecret(), Subscription: Subscription{
		ID: "wh_" + strings.ToLower(rand.Text()[:10]), ChainID: view.ChainID, Escrow: view.Escrow, Party: party, Events: events, Since: view.Block.Time,
	}}
	if s, err = file.open(); err != nil {
		return s, "", err
	}
	data, err := json.Marshal(file)
	if err != nil {
		return s, "", err
	}
	return s, file.Secret, home.WriteNew(b.path(s.ID), data)
}

// Get returns a subscription, or ErrNoSubscription.
func (b Book) Get(id string) (Subscription, error) {
	if !idPattern.MatchString(id) {
		// The text is not quoted, since it may be the secret, given by mistake.
		return Subscription{}, fmt.Errorf("%w: an id is wh_ and ten letters and digits", ErrNoSubscription)
	}
	data, err := os.ReadFile(b.path(id))
	if errors.Is(err, fs.ErrNotExist) {
		return Subscription{}, fmt.Errorf("%w: %s", ErrNoSubscription, id)
	} else if err != nil {
		return Subscription{}, err
	}
	var file stored
	if json.Unmarshal(data, &file) != nil || file.Format == format && file.ID != id {
		return Subscription{}, fmt.Errorf("%s is damaged: remove the webhook, and add it again", b.path(id))
	}
	if file.Format != format {
		return Subscription{}, fmt.Errorf("%s has format %d, and this version of surety reads format %d", b.path(id), file.Format, format)
	}
	return file.open()
}

// All returns the subscriptions that can be read, along with an error about any that cannot.
func (b Book) All() (all []Subscription, err error) {
	files, err := os.ReadDir(b.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		id, _ := strings.CutSuffix(file.Name(), ".json")
		if s, failure := b.Get(id); failure == nil {
			all = append(all, s)
		} else if !errors.Is(failure, ErrNoSubscription) {
			err = errors.Join(err, failure)
		}
	}
	return all, err
}

// Remove ends a subscription, and with it any retries.
func (b Book) Remove(id string) error {
	if _, err := b.Get(id); errors.Is(err, ErrNoSubscription) {
		return err
	}
	return os.Remove(b.path(id))
}

func (b Book) path(id string) string { return filepath.Join(b.dir, id+".json") }

func (f stored) open() (Subscription, error) {
	s := f.Subscription
	var ok bool
	if s.To, ok = secreturl.Parse(f.URL); !ok {
		return s, errors.New("a webhook's URL begins with https:// or http://")
	}
	s.secret = func() string { return f.Secret }
	return s, nil
}

// SendTest sends one event of the type Test, with no retry.
func (s Subscription) SendTest(ctx context.Context) (Event, error) {
	event := Event{
		Format: format, ID: "evt_" + strings.ToLower(rand.Text()), Type: Test, Timestamp: time.Now().UTC().Truncate(time.Second),
		Data: Data{Party: s.Party, Message: "This is a test of webhook " + s.ID + "."},
	}
	return event, s.send(ctx, event)
}

// wants spares a new subscriber the past, but not what it can still act on.
func (s Subscription) wants(e Event) bool {
	chosen := len(s.Events) == 0 || slices.Contains(s.Events, string(e.Type)) || slices.Contains(s.Events, e.Type.family())
	return chosen && (e.standing || e.Timestamp.After(s.Since))
}

func (t Type) family() string {
	family, _, _ := strings.Cut(string(t), ".")
	return family
}

func checkEvents(events []string) error {
	var known []string
	for _, t := range Types {
		known = append(known, string(t), t.family())
	}
	for _, name := range events {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no event %.40q: %s", name, yamldoc.Suggest(name, slices.Compact(slices.Sorted(slices.Values(known)))))
		}
	}
	return nil
}
