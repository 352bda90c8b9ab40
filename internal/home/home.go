// Package home keeps one party's files: its network, contacts, bundles, logging keys, receipts and
// databases. Only the user can read any of them.
package home

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/wallet"
)

// Home is a folder, which need not exist until something is written to it.
type Home struct {
	Dir   string
	Shelf *shelf.Shelf // the bundles of every network
}

// At returns the home in a folder, or in ~/.surety if dir is empty.
func At(dir string) (*Home, error) {
	if dir == "" {
		userHome, err := os.UserHomeDir()
		if err != nil {
			return nil, fmt.Errorf("%w: name a folder with --home", err)
		}
		dir = filepath.Join(userHome, ".surety")
	}
	// A later release that lays the home out otherwise will say so in this file.
	if layout := filepath.Join(dir, "home.json"); isFile(layout) {
		if err := readJSON(layout, new(struct{})); err != nil {
			return nil, err
		}
	}
	return &Home{Dir: dir, Shelf: shelf.In(filepath.Join(dir, "pacts"))}, nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// NetworkFile returns the path of the network file that commands read by default.
func (h *Home) NetworkFile() string { return filepath.Join(h.Dir, "network.json") }

// DevNetworkFile returns the path of the network file of `surety dev`, which exists while that runs.
func (h *Home) DevNetworkFile() string { return filepath.Join(h.Dir, "dev.network.json") }

// Database returns the path of a named database, and makes its folder.
func (h *Home) Database(name string) (string, error) {
	dir := filepath.Join(h.Dir, "db")
	return filepath.Join(dir, name+".db"), os.MkdirAll(dir, 0o700)
}

// DevAccountsDir returns the folder of the accounts that have no password, for local chains only.
func (h *Home) DevAccountsDir() string { return filepath.Join(h.Dir, "dev-accounts") }

// PutDevAccount keeps a key with an empty password, in place of any other of that name.
func (h *Home) PutDevAccount(name string, key *ecdsa.PrivateKey) error {
	if err := CheckName(name); err != nil {
		return err
	}
	data, err := wallet.Encrypt(key, "", wallet.Light)
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(h.DevAccountsDir(), name), data)
}

var (
	namePattern = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]{0,62}$`)
	errBadName  = errors.New("a name has up to 63 letters, digits, dots, dashes and underscores, " +
		"and begins with a letter or a digit, but not with 0x")
)

// CheckName reports why the text cannot name a contact or a wallet.
func CheckName(name string) error {
	if !namePattern.MatchString(name) || strings.HasPrefix(strings.ToLower(name), "0x") {
		// The text is not quoted, since it may be a private key pasted by mistake.
		return errBadName
	}
	return nil
}
