// Package keys holds private keys so that they can sign, and cannot be printed by accident.
package keys

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
)

// Key is a secp256k1 private key. Every fmt verb and JSON show its address, or nothing.
type Key struct {
	address common.Address
	sign    func(digest []byte) ([]byte, error) // a closure, which not even reflection looks into
}

// From wraps a private key.
func From(private *ecdsa.PrivateKey) *Key {
	return &Key{
		address: crypto.PubkeyToAddress(private.PublicKey),
		sign:    func(digest []byte) ([]byte, error) { return crypto.Sign(digest, private) },
	}
}

// Generate returns a new random key.
func Generate() (*Key, error) {
	private, err := crypto.GenerateKey()
	if err != nil {
		return nil, fmt.Errorf("generate a key: %w", err)
	}
	return From(private), nil
}

// Address returns the key's account.
func (k *Key) Address() common.Address { return k.address }

func (k *Key) String() string { return k.address.Hex() }

// Sign returns the 65-byte signature that contracts verify, whose last byte is 27 or 28.
func (k *Key) Sign(digest common.Hash) ([]byte, error) {
	signature, err := k.sign(digest[:])
	if err != nil {
		return nil, err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return signature, nil
}

// SignMessage signs the digest of an EIP-712 message.
func (k *Key) SignMessage(message bindings.Message) ([]byte, error) {
	digest, err := message.Digest()
	if err != nil {
		return nil, err
	}
	return k.Sign(digest)
}

// SignTx returns the transaction, signed for the chain that it names.
func (k *Key) SignTx(_ context.Context, tx *types.Transaction) (*types.Transaction, error) {
	scheme := types.LatestSignerForChainID(tx.ChainId())
	signature, err := k.sign(scheme.Hash(tx).Bytes())
	if err != nil {
		return nil, err
	}
	return tx.WithSignature(scheme, signature)
}

// Recover returns who made a signature, and refuses the forms that the contracts refuse.
func Recover(digest common.Hash, signature []byte) (common.Address, error) {
	if len(signature) != crypto.SignatureLength {
		return common.Address{}, fmt.Errorf("it has %d bytes, not %d", len(signature), crypto.SignatureLength)
	}
	r, s, v := signature[:32], signature[32:64], signature[crypto.RecoveryIDOffset]-27
	if !crypto.ValidateSignatureValues(v, new(big.Int).SetBytes(r), new(big.Int).SetBytes(s), true) {
		return common.Address{}, errors.New("s must be low, and v 27 or 28")
	}
	public, err := crypto.SigToPub(digest[:], append(signature[:64:64], v))
	if err != nil {
		return common.Address{}, err
	}
	return crypto.PubkeyToAddress(*public), nil
}
