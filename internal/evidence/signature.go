package evidence

import (
	"crypto/ecdsa"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/keys"
)

const recoveryBase = 27 // as Ethereum's ecrecover counts v

// Signer signs a hash with a secp256k1 key. It returns r, s and v in 65 bytes, where v may
// count from 0 or from 27.
type Signer func(hash common.Hash) ([]byte, error)

// KeySigner signs with a key held in memory.
func KeySigner(key *ecdsa.PrivateKey) Signer {
	return func(hash common.Hash) ([]byte, error) { return crypto.Sign(hash[:], key) }
}

// Sign returns the signature in the form that Recover accepts.
func (s Signer) Sign(hash common.Hash) (hexutil.Bytes, error) {
	signature, err := s(hash)
	if err != nil {
		return nil, fmt.Errorf("signing: %w", err)
	}
	if len(signature) == crypto.SignatureLength && signature[crypto.RecoveryIDOffset] < recoveryBase {
		signature[crypto.RecoveryIDOffset] += recoveryBase
	}
	return signature, nil
}

// Recover returns the address that signed the hash. It accepts only low s and a v of 27 or 28,
// so that nobody but the signer can give a signed entry a second id.
func Recover(hash common.Hash, signature []byte) (common.Address, error) {
	signer, err := keys.Recover(hash, signature)
	if err != nil {
		return common.Address{}, fmt.Errorf("%w: %w", ErrSignature, err)
	}
	return signer, nil
}

func (c Channel) checkHostSigned(hash common.Hash, signature []byte) error {
	signer, err := Recover(hash, signature)
	if err != nil {
		return err
	}
	if signer != c.HostKey {
		return fmt.Errorf("%w: it is not from the host key %s", ErrSignature, c.HostKey)
	}
	return nil
}
