package wallet

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/textfile"
)

// ParsePrivateKey reads a key in hex. Its error quotes nothing of the text.
func ParsePrivateKey(data []byte) (*ecdsa.PrivateKey, error) {
	if text, err := textfile.Decode(data); err == nil {
		digits := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(string(text))), "0x")
		if key, err := crypto.HexToECDSA(digits); err == nil {
			return key, nil
		}
	}
	return nil, errors.New("that is not a private key, which is 64 hex digits with or without 0x")
}

// ParsePassword reads a password file. Like cast, it drops the white space at the end.
func ParsePassword(data []byte) (string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return "", errors.New("the password file is not text")
	}
	return strings.TrimRightFunc(string(text), unicode.IsSpace), nil
}

// ParseAddress reads an address, and checks its checksum if it has both cases of letter.
func ParseAddress(text string) (common.Address, error) {
	digits, prefixed := strings.CutPrefix(text, "0x")
	if !prefixed || !common.IsHexAddress(text) {
		// The text is not quoted, since it may be a private key pasted by mistake.
		return common.Address{}, errors.New("that is not an address, which is 0x and 40 hex digits")
	}
	address := common.HexToAddress(text)
	if mixed := digits != strings.ToLower(digits) && digits != strings.ToUpper(digits); mixed && text != address.Hex() {
		return common.Address{}, fmt.Errorf("%s fails its checksum, so it may hold a typo: copy it again", text)
	}
	if address == (common.Address{}) {
		return common.Address{}, errors.New("the zero address belongs to nobody: give a real one")
	}
	return address, nil
}
