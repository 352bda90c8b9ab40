package main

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

const (
	someAddress  = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	otherAddress = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
	quickly      = " --insecure-light-kdf --password-file password"
)

func TestContacts(t *testing.T) {
	w := newWorld(t)
	assert.Empty(t, decoded[[]contact](w, "contact list"))
	w.ok("contact add harbor", strings.ToLower(someAddress))
	w.ok("contact add harbor", someAddress)
	w.fails("fails its checksum", "contact add acme", strings.Replace(someAddress, "C5", "c5", 1))
	w.fails("only --force replaces it", "contact add harbor", otherAddress)
	w.fails("a name has", "contact add a/b", otherAddress)
	assert.Equal(t, "NAME    ADDRESS\nharbor  "+someAddress+"\n", w.ok("contact list").stdout)

	w.ok("contact add harbor --force", otherAddress)
	assert.Equal(t, otherAddress, decoded[[]contact](w, "contact list")[0].Address.Hex())
}

func TestWalletNew(t *testing.T) {
	w := newWorld(t)
	w.fails("give --password-file", "wallet new ours")
	w.write("password", "open sesame\n")
	made := decoded[wallet.Keystore](w, "wallet new ours"+quickly)
	assert.Equal(t, filepath.Join(os.Getenv("HOME"), ".foundry", "keystores", "ours"), made.Path)
	assert.Equal(t, []wallet.Keystore{made}, decoded[[]wallet.Keystore](w, "wallet list"))

	before := w.read(made.Path)
	w.fails("never replaced", "wallet new ours"+quickly)
	assert.Equal(t, before, w.read(made.Path))
	w.fails("is the name of your wallet", "contact add ours", someAddress)
	w.ok("contact add theirs", someAddress)
	w.fails("is the name of your contact", "wallet new theirs"+quickly)

	elsewhere := decoded[wallet.Keystore](w, "wallet new cold --keystore cold.json"+quickly)
	assert.FileExists(t, "cold.json")
	assert.Contains(t, w.ok("contact list").stdout, elsewhere.Address.Hex())
}

func TestWalletImportNeverShowsTheKey(t *testing.T) {
	w := newWorld(t)
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	secret := hexutil.Encode(crypto.FromECDSA(key))
	w.write("password", "open sesame")
	w.write("key.txt", secret+"\r\n")

	address := crypto.PubkeyToAddress(key.PublicKey).Hex()
	for _, out := range []outcome{
		w.ok("wallet import a --key-file key.txt" + quickly), w.runWith(strings.NewReader(secret), "wallet import b"+quickly),
	} {
		assert.Contains(t, out.stdout, address)
	}
	for _, out := range []outcome{
		w.exits(exitUsage, "too many arguments", "wallet import c", secret),
		w.fails("a name has", "wallet import", secret[2:]),
		w.fails("the key file cannot be read", "wallet import c --key-file", secret),
		w.fails("not an address", "contact add c", secret),
		w.runWith(strings.NewReader(secret+"0"), "wallet import c"+quickly),
	} {
		assert.NotZero(t, out.status)
		assert.NotContains(t, out.stdout+out.stderr, secret[10:30])
	}
}

func TestAccounts(t *testing.T) {
	w := newDeployedWorld(t)
	w.write("password", "open sesame\n")
	w.write("wrong", "open barley\n")
	w.write("key.txt", hexutil.Encode(crypto.FromECDSA(w.keys["stranger"])))
	path := decoded[wallet.Keystore](w, "wallet import ours --key-file key.txt"+quickly).Path

	w.fails("no account is named", "status")
	w.fails(`there is no account "nobody"`, "status --account nobody")
	w.fails("key.txt is not a keystore", "status --keystore key.txt")
	w.exits(exitUsage, "give one", "status --account ours --keystore", path)

	// Neither reading nor a dry run needs the password.
	assert.Contains(t, w.ok("status --account ours").stdout, w.address("stranger").Hex())
	w.ok("wallet faucet 1 --dry-run --account ours")
	w.fails("give --password-file", "wallet faucet 1 -y --account ours")
	w.fails("not the password", "wallet faucet 1 -y --account ours --password-file wrong")
	assert.NotContains(t, w.fails("take the path of a file", "wallet faucet 1 -y --account ours --password-file sesame").stderr, "sesame")

	w.write("cast.json", regexp.MustCompile(`"address":"\w+",`).ReplaceAllString(w.read(path), ""))
	t.Setenv("ETH_KEYSTORE", "cast.json")
	w.fails("give --password-file", "status")
	t.Setenv("ETH_PASSWORD", "password")
	w.ok("wallet faucet 2.5 -y")
	assert.Equal(t, "2.50", w.money("ours"))
	assert.Contains(t, w.ok("status --account acme").stdout, w.address("acme").Hex(), "a flag outranks the environment")
}

func TestANameThatCouldMeanTwoAddressesIsRefused(t *testing.T) {
	w := newChainWorld(t)
	w.ok("contact add acme", someAddress) // with no network yet, the development accounts do not count
	w.ok("deploy -y --account briefco --rpc-url", w.node.URL)
	w.fails("acme is both the contact", "status acme")
	assert.NotContains(t, w.ok("status", someAddress).stdout, "acme")
}

func TestFaucetIsForTheTestTokenOnly(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 7 --to penniless -y --account acme")
	assert.Equal(t, "7.00", w.money("penniless"))
	w.fails("too little ETH for gas", "wallet faucet 1 -y --account penniless")

	word := func(hex string) string { return strings.Repeat("0", 64-len(hex)) + hex }
	usdCoin := "0x" + word("20") + word("8") + "55534420436f696e" + strings.Repeat("0", 48)
	w.fails("is not the test token", "wallet faucet 1 -y --account acme --rpc-url", w.endpoint(map[string]any{"eth_call": usdCoin}).URL)
}
