package wallet_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/wallet"
)

const address = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"

func TestKeystores(t *testing.T) {
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	data, err := wallet.Encrypt(key, "sesame", wallet.Light)
	require.NoError(t, err)
	edit := func(pattern, with string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(string(data), with)
	}

	dir := t.TempDir()
	for name, c := range map[string]struct{ file, password, refusal string }{
		"whole":         {string(data), "sesame", ""},
		"bom":           {"\uFEFF" + string(data), "sesame", ""},
		"no address":    {edit(`"address":"\w+",`, ""), "sesame", ""},
		"password":      {string(data), "barley", "not the password"},
		"false address": {edit(`"address":"\w+"`, `"address":"`+address+`"`), "sesame", "but holds the key of"},
		"no salt":       {edit(`"salt"`, `"pepper"`), "sesame", "damaged"},
		"later":         {edit(`"version":3`, `"version":4`), "sesame", "version 4"},
		"bare key":      {hexutil.Encode(crypto.FromECDSA(key)), "", "not a keystore"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(dir, name)
			require.NoError(t, os.WriteFile(path, []byte(c.file), 0o600))
			keystore, err := wallet.Open(path)
			if err != nil {
				require.NotEmpty(t, c.refusal, err)
				require.ErrorContains(t, err, c.refusal)
				return
			}
			unlocked, err := keystore.Unlock(c.password)
			if c.refusal != "" {
				require.ErrorContains(t, err, c.refusal)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, crypto.PubkeyToAddress(key.PublicKey), unlocked.Address())
		})
	}
	listed, err := wallet.List(dir)
	require.NoError(t, err)
	assert.Len(t, listed, 6)
}

func TestParsePassword(t *testing.T) {
	for _, file := range []string{" a b", " a b\n", "\uFEFF a b \r\n", "\xff\xfe \x00a\x00 \x00b\x00"} {
		password, err := wallet.ParsePassword([]byte(file))
		require.NoError(t, err)
		assert.Equal(t, " a b", password)
	}
}

func TestParseAddress(t *testing.T) {
	for _, text := range []string{address, strings.ToLower(address), "0x" + strings.ToUpper(address[2:])} {
		parsed, err := wallet.ParseAddress(text)
		require.NoError(t, err)
		assert.Equal(t, address, parsed.Hex())
	}
	for _, text := range []string{address[2:], address[:41], address + "0", address[:41] + "9", "0x" + strings.Repeat("0", 40)} {
		_, err := wallet.ParseAddress(text)
		assert.Error(t, err, text)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{address, "0x" + strings.Repeat("1a", 32) + "\r\n", strings.Repeat("f", 64), "0x0x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if parsed, err := wallet.ParseAddress(text); err == nil {
			assert.True(t, strings.EqualFold(text, parsed.Hex()))
		}
		if key, err := wallet.ParsePrivateKey([]byte(text)); err == nil {
			assert.Contains(t, strings.ReplaceAll(strings.ToLower(text), "\x00", ""), hexutil.Encode(crypto.FromECDSA(key))[2:])
		}
	})
}
