package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/chain"
)

func TestBondFromPostToWithdrawal(t *testing.T) {
	w := newDeployedWorld(t)
	t.Setenv("ETH_KEYSTORE_ACCOUNT", "acme")
	w.ok("wallet faucet 1,000.50 -y")

	start := w.height()
	w.fails("this needs 2,000.00 USDC in the wallet of acme, which has 1,000.50 USDC: run `surety wallet faucet 999.50`", "bond post 2000 -y")
	w.fails("is zero", "bond post 0 -y")
	w.fails("-5", "bond post -5 -y")
	w.exits(exitUsage, "1 to 64 bytes", "bond post 1 -y --name=")
	assert.Empty(t, w.fails("2. move 600.00 USDC from the wallet into bond acme/default", "bond post 600").stdout)
	dry := decoded[struct {
		DryRun       bool
		Transactions []transaction
	}](w, "bond post 600 --dry-run -y")
	assert.True(t, dry.DryRun)
	assert.Len(t, dry.Transactions, 2)
	assert.Equal(t, start, w.height())

	assert.Equal(t, "Bond acme/default has 600.00 USDC free and 0.00 USDC pledged.\n", w.ok("bond post 600 -y").stdout)
	w.ok("bond post 400 --name writer -y")
	assert.Equal(t, "0.50, default 600.00/0.00, writer 400.00/0.00", w.money("acme"))
	assert.Contains(t, w.ok("bond show").stdout, "acme/writer   400.00 USDC")
	assert.Empty(t, decoded[[]chain.Bond](w, "bond show harbor"))

	w.fails("has only 600.00 USDC free", "bond withdraw 601 -y")
	w.fails(`acme has no bond named "editor"`, "bond withdraw all --name editor -y")
	w.fails("no contact named harbour", "bond withdraw all --to harbour -y")
	w.fails("would be lost", "bond withdraw all -y --to", w.network.Escrow.Hex())
	w.fails("would be lost", "bond withdraw all -y --to", w.network.Token.Hex())
	w.exits(exitUsage, "--to is empty", "bond withdraw all -y --to=")
	assert.Contains(t, w.ok("bond withdraw 100 --to harbor -y").stderr, "to harbor ("+w.address("harbor").Hex()+")")
	w.ok("bond withdraw all --name writer -y")
	assert.Contains(t, w.ok("bond withdraw all --name writer").stderr, "Nothing is free")
	assert.Equal(t, "400.50, default 500.00/0.00, writer 0.00/0.00", w.money("acme"))
	assert.Equal(t, "100.00", w.money("harbor"))

	type change struct{ Bond, Change, Amount string }
	assert.Equal(t, []change{
		{"default", "posted", "600.00"}, {"writer", "posted", "400.00"}, {"default", "withdrawn", "100.00"}, {"writer", "withdrawn", "400.00"},
	}, decoded[[]change](w, "bond history"))
	assert.Len(t, decoded[[]change](w, "bond history acme --name writer"), 2)
}

func TestAStepThatFailsSaysWhatWasDone(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 5 -y --account acme")
	w.send("briefco", w.network.ToToken(chain.Token.PackSetPaused(true)))
	w.fails("stopped at step 2 of 2, with those before it done: the token is paused", "bond post 5 -y --account acme")

	w.send("briefco", w.network.ToToken(chain.Token.PackSetPaused(false)))
	assert.Contains(t, w.ok("bond post 5 -y --account acme").stderr, "This will move 5.00 USDC")
}

func TestOthersTextCannotDriveTheTerminal(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 5 -y --account acme")
	posted := w.ok("bond post 5 -y --account acme --name", "a\x1b[2J\nb")
	for _, text := range []string{posted.stdout, posted.stderr, w.ok("status acme").stdout, w.ok("bond history acme").stdout} {
		assert.Contains(t, text, `a\x1b[2J\nb`)
	}
}
