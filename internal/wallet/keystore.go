// Package wallet reads and writes the encrypted keystores that geth and Foundry's cast use.
package wallet

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/textfile"
)

const (
	keystoreVersion  = 3
	maxKeystoreBytes = 64 << 10
)

// Strength is how much work each guess at a keystore's password takes.
type Strength struct{ n, p int }

// The strengths. Light is for keys that guard nothing.
var (
	Standard = Strength{keystore.StandardScryptN, keystore.StandardScryptP}
	Light    = Strength{keystore.LightScryptN, 1}
)

// Keystore is an encrypted key in a file.
type Keystore struct {
	Name    string         `json:"name"`
	Path    string         `json:"file"`
	Address common.Address `json:"address,omitzero"` // zero if the file does not say, as with some from cast

	data []byte
}

// FoundryDir returns the folder in which cast keeps its named accounts.
func FoundryDir() (string, error) {
	userHome, err := os.UserHomeDir()
	return filepath.Join(userHome, ".foundry", "keystores"), err
}

// Encrypt returns a keystore file for the key.
func Encrypt(key *ecdsa.PrivateKey, password string, strength Strength) ([]byte, error) {
	plain := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	return keystore.EncryptKey(plain, password, strength.n, strength.p)
}

// Open reads a keystore, and leaves it locked.
func Open(path string) (Keystore, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Keystore{}, err
	}
	notKeystore := fmt.Errorf("%s is not a keystore: `surety wallet import` makes one from a private key", path)
	if info.IsDir() || info.Size() > maxKeystoreBytes {
		return Keystore{}, notKeystore
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return Keystore{}, err
	}
	// A decoder's own error could quote the file, which may be a bare private key.
	var fields struct {
		Address string
		Version int
		Crypto  *keystore.CryptoJSON
	}
	if data, err = textfile.Decode(data); err != nil || json.Unmarshal(data, &fields) != nil || fields.Crypto == nil {
		return Keystore{}, notKeystore
	}
	if fields.Version != keystoreVersion {
		return Keystore{}, fmt.Errorf("%s is a keystore of version %d, and surety reads version %d", path, fields.Version, keystoreVersion)
	}
	k := Keystore{Name: filepath.Base(path), Path: path, data: data}
	if common.IsHexAddress(fields.Address) {
		k.Address = common.HexToAddress(fields.Address)
	}
	return k, nil
}

// List returns the keystores in a folder, by name, and passes over any other file.
func List(dir string) ([]Keystore, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var found []Keystore
	for _, file := range files {
		if k, err := Open(filepath.Join(dir, file.Name())); err == nil && !strings.HasPrefix(k.Name, ".") {
			found = append(found, k)
		}
	}
	return found, nil
}

// Unlock decrypts the key.
func (k Keystore) Unlock(password string) (key *keys.Key, err error) {
	defer func() {
		// go-ethereum panics on a file that lacks one of its cipher's parameters.
		if recover() != nil {
			key, err = nil, fmt.Errorf("keystore %s is damaged: restore it from a backup", k.Path)
		}
	}()
	plain, err := keystore.DecryptKey(k.data, password)
	switch {
	case errors.Is(err, keystore.ErrDecrypt):
		return nil, fmt.Errorf("that is not the password of keystore %s", k.Path)
	case err != nil:
		return nil, fmt.Errorf("keystore %s: %w", k.Path, err)
	case k.Address != common.Address{} && k.Address != plain.Address:
		return nil, fmt.Errorf("keystore %s names the address %s, but holds the key of %s", k.Path, k.Address, plain.Address)
	}
	return keys.From(plain.PrivateKey), nil
}
