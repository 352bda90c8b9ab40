package home

import (
	"cmp"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/wallet"
)

// ErrNoLoggingKey reports a role for which the home has no logging key.
var ErrNoLoggingKey = errors.New("no logging key")

// loggingKeyFile is not encrypted: an agent logs unattended, and the key cannot move money.
type loggingKeyFile struct {
	Format     int    `json:"format"`
	PrivateKey string `json:"privateKey"`
}

// LoggingKeyPath returns where the key of a pact's writer is kept.
func (h *Home) LoggingKeyPath(pact common.Hash, writer evidence.Writer) string {
	return filepath.Join(h.Dir, "logging-keys", pact.Hex(), fmt.Sprintf("%d-%s.json", writer.Tenure, url.PathEscape(writer.Role)))
}

// LoggingKey returns a writer's key, or ErrNoLoggingKey.
func (h *Home) LoggingKey(pact common.Hash, writer evidence.Writer) (*ecdsa.PrivateKey, error) {
	key, err := readLoggingKey(h.LoggingKeyPath(pact, writer))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has %w for role %s", h.Dir, ErrNoLoggingKey, writer.Role)
	}
	return key, err
}

func readLoggingKey(path string) (*ecdsa.PrivateKey, error) {
	var file loggingKeyFile
	if err := readJSON(path, &file); err != nil {
		return nil, err
	}
	key, err := wallet.ParsePrivateKey([]byte(file.PrivateKey))
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", path, err)
	}
	return key, nil
}

// EnsureLoggingKey returns a writer's key, and makes one if there is none.
func (h *Home) EnsureLoggingKey(pact common.Hash, writer evidence.Writer) (*ecdsa.PrivateKey, error) {
	return ensureLoggingKey(h.LoggingKeyPath(pact, writer))
}

func ensureLoggingKey(path string) (*ecdsa.PrivateKey, error) {
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(loggingKeyFile{Format: format, PrivateKey: hexutil.Encode(crypto.FromECDSA(key))})
	if err != nil {
		return nil, err
	}
	if err := WriteNew(path, data); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	return readLoggingKey(path)
}

type receiptsFile struct {
	Format   int                  `json:"format"`
	Receipts []evidence.Receipted `json:"receipts"`
}

func (h *Home) receiptsDir(pact common.Hash) string {
	return filepath.Join(h.Dir, "receipts", pact.Hex())
}

// KeepReceipts keeps entries with the host's word that it logged them. Each batch has a file named
// by its content, so processes that share the home never write over each other.
func (h *Home) KeepReceipts(pact common.Hash, batch []evidence.Receipted) error {
	if len(batch) == 0 {
		return nil
	}
	data, err := json.Marshal(receiptsFile{Format: format, Receipts: batch})
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%d-%x.json", batch[0].Receipt.Index, crypto.Keccak256(data)[:16])
	return atomicfile.Write(filepath.Join(h.receiptsDir(pact), name), data)
}

// Receipts returns a pact's kept receipts once each, in log order.
func (h *Home) Receipts(pact common.Hash) ([]evidence.Receipted, error) {
	files, err := os.ReadDir(h.receiptsDir(pact))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	type place struct {
		id    common.Hash
		index int64
	}
	kept := map[place]evidence.Receipted{}
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		var batch receiptsFile
		if err := readJSON(filepath.Join(h.receiptsDir(pact), file.Name()), &batch); err != nil {
			return nil, err
		}
		for _, r := range batch.Receipts {
			// An entry that was sent again comes back without its payloads.
			at := place{r.Receipt.ID, r.Receipt.Index}
			if earlier, ok := kept[at]; !ok || earlier.Entry.Withheld() {
				kept[at] = r
			}
		}
	}
	return slices.SortedFunc(maps.Values(kept), func(a, b evidence.Receipted) int {
		return cmp.Or(cmp.Compare(a.Receipt.Index, b.Receipt.Index), a.Receipt.ID.Cmp(b.Receipt.ID))
	}), nil
}
