package party

import (
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
)

// IsSignedByKey reports whether the signer's own key made a signature on the agreement. The escrow
// may still refuse it as expired or revoked.
func (a Agreement) IsSignedByKey(signature pact.Signature) bool {
	digest, err := a.message(consent(signature)).Digest()
	if err != nil {
		return false
	}
	signer, err := keys.Recover(digest, signature.Data)
	return err == nil && signer == signature.Signer && signature.Bundle == a.Hash
}
