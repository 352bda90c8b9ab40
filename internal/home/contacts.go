package home

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/wallet"
)

// ErrContactExists reports a name that already stands for another address.
var ErrContactExists = errors.New("the name is taken")

type contactsFile struct {
	Format   int               `json:"format"`
	Contacts map[string]string `json:"contacts"` // with checksums, which catch a slip in an edit
}

func (h *Home) contactsPath() string { return filepath.Join(h.Dir, "contacts.json") }

// Contacts returns the addresses that the user has named.
func (h *Home) Contacts() (map[string]common.Address, error) {
	var file contactsFile
	if err := readJSON(h.contactsPath(), &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	contacts := map[string]common.Address{}
	for name, text := range file.Contacts {
		address, err := wallet.ParseAddress(text)
		if err != nil {
			return nil, fmt.Errorf("%s: contact %q: %w", h.contactsPath(), name, err)
		}
		contacts[name] = address
	}
	return contacts, nil
}

// AddContact names an address. Only with replace does it change what a name stands for.
func (h *Home) AddContact(name string, address common.Address, replace bool) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if err := os.MkdirAll(h.Dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(h.Dir, "contacts.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()

	contacts, err := h.Contacts()
	if err != nil {
		return err
	}
	if old, ok := contacts[name]; ok && old != address && !replace {
		return fmt.Errorf("%w: %s is %s", ErrContactExists, name, old)
	}
	contacts[name] = address

	file := contactsFile{Format: format, Contacts: map[string]string{}}
	for name, address := range contacts {
		file.Contacts[name] = address.Hex()
	}
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(h.contactsPath(), append(data, '\n'))
}
