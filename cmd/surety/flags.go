package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/units"
)

// sharedFlags are taken by every command, so that a script can pass the same ones to all.
func sharedFlags() []cli.Flag {
	return []cli.Flag{
		switchFlag("json", "print the result as JSON"),
		&cli.StringFlag{Name: "home", EnvVars: []string{"SURETY_HOME"}, DefaultText: "~/.surety", Usage: "`FOLDER` for contacts, bundles and logging keys"},
		&cli.StringFlag{Name: "network", EnvVars: []string{"SURETY_NETWORK"}, DefaultText: "the home's", Usage: "base, base-sepolia, or a network `FILE` as deploy writes it"},
		&cli.StringFlag{Name: "rpc-url", EnvVars: []string{"ETH_RPC_URL"}, DefaultText: "the network's", Usage: "the node's `URL`, or several with commas, which stand in for each other"},
		&cli.StringFlag{Name: "account", EnvVars: []string{"ETH_KEYSTORE_ACCOUNT"}, Usage: "`NAME` of a keystore in ~/.foundry/keystores"},
		&cli.StringFlag{Name: "keystore", EnvVars: []string{"ETH_KEYSTORE"}, Usage: "keystore `FILE`, in place of --account"},
		&cli.StringFlag{Name: "password-file", EnvVars: []string{"ETH_PASSWORD"}, Usage: "`FILE` that holds the keystore's password"},
		&cli.StringFlag{Name: "signer", EnvVars: []string{"SURETY_SIGNER"}, Usage: "`URL` of a Clef or Web3Signer that signs transactions, in place of a keystore"},
		&cli.StringFlag{Name: "from", EnvVars: []string{"ETH_FROM"}, Usage: "the `ADDRESS` that --signer signs for"},
		textFlag("max-gas-price", "50", "the most `GWEI` to offer for a unit of gas, with its share of the L1 fee"),
		textFlag("wallet", "", "act as the contract wallet or multisig at `ADDRESS`, and print the calls for it to execute"),
		textFlag("via", "", "`URL` of a sponsor that pays for the gas, so that the account needs no ETH"),
		&cli.BoolFlag{Name: "yes", Aliases: []string{"y"}, Usage: "go ahead without asking"},
	}
}

func switchFlag(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage}
}

// textFlag is a flag with a value, which its usage names between backquotes.
func textFlag(name, byDefault, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Value: byDefault, Usage: usage}
}

// dryRunFlag belongs on every command that calls transact.
func dryRunFlag() cli.Flag {
	return switchFlag("dry-run", "simulate and say what would happen, but send nothing")
}

// duration reads a flag such as "7d", which must be more than zero.
func (s *session) duration(flag string) (units.Seconds, error) {
	seconds, err := units.ParseSeconds(s.flags.String(flag))
	if err != nil {
		return 0, usagef("--%s: %v", flag, err)
	}
	if seconds == 0 {
		return 0, usagef("--%s must be more than zero", flag)
	}
	return seconds, nil
}

// parseAmount reads an amount of USDC, which must be more than zero.
func parseAmount(text string) (units.USDC, error) {
	amount, err := units.ParseUSDC(text)
	if err == nil && amount == 0 {
		err = fmt.Errorf("%q is zero: give a positive amount", text)
	}
	return amount, err
}
