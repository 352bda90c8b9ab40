package home

import (
	"crypto/ecdsa"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

const nextSuffix = ".next"

// NextLoggingKey returns the key that is to replace a writer's, and makes one unless an interrupted
// rotation has.
func (h *Home) NextLoggingKey(pact common.Hash, writer evidence.Writer) (*ecdsa.PrivateKey, error) {
	return ensureLoggingKey(h.LoggingKeyPath(pact, writer) + nextSuffix)
}

// IsRotating reports whether a rotation of the writer's key has begun, and not finished.
func (h *Home) IsRotating(pact common.Hash, writer evidence.Writer) bool {
	_, err := os.Stat(h.LoggingKeyPath(pact, writer) + nextSuffix)
	return err == nil
}

// PromoteLoggingKey puts the next key in the place of the writer's.
func (h *Home) PromoteLoggingKey(pact common.Hash, writer evidence.Writer) error {
	path := h.LoggingKeyPath(pact, writer)
	return os.Rename(path+nextSuffix, path)
}
