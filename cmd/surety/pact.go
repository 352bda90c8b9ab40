package main

import (
	"slices"

	"github.com/urfave/cli/v2"
)

func pactCommand() command {
	return command{
		name: "pact", summary: "Write, sign, open and end pacts", details: pactArgHelp,
		subcommands: slices.Concat(pactDraftingCommands(), pactLifeCommands(), []command{pactScoreCommand()}, pactAmendingCommands()),
	}
}

func pactDraftingCommands() []command {
	return []command{
		{
			name: "init", args: "[FILE]", summary: "Write a pact file to start from, by default pact.yaml",
			example: "surety pact init briefing.pact.yaml --template joint",
			flags: []cli.Flag{textFlag("template", "joint",
				"`NAME`: joint (a workflow with roles), agent (one agent's promise), delegation (a sub-agent's) or peers (no bond)")},
			run: pactInit,
		},
		{
			name: "lint", args: "FILE...", summary: "Check pact files, and list what they still lack",
			example: "surety pact lint briefing.pact.yaml --strict",
			flags:   []cli.Flag{switchFlag("strict", "fail on gaps as well as errors, even those that have a default")},
			run:     pactLint,
		},
		{
			name: "schema", summary: "Print the JSON Schema of a pact file, for an editor",
			example: "surety pact schema > pact.schema.json", run: pactSchema,
		},
		{
			name: "explain", args: "FILE|PACT", summary: "Say in plain words what a pact binds each party to", details: pactArgHelp,
			example: "surety pact explain briefing.pact.yaml --opens 2027-01-04",
			flags:   []cli.Flag{textFlag("opens", "", "give dates as if the pact were opened on this `DATE`; an open pact has its own")},
			run:     pactExplain,
		},
		{
			name: "propose", args: "FILE", summary: "Freeze a pact file into the bundle that the parties sign",
			details: "Names become addresses and defaults are filled in. Each bundle is a new pact, and needs new signatures.\n" +
				"To change a pact that is open, use `surety pact amend` or `surety pact raise`.",
			example: "surety pact propose briefing.pact.yaml --out briefing.bundle.json",
			flags:   []cli.Flag{textFlag("out", "", "`FILE` for the bundle; by default NAME.bundle.json beside the pact file")},
			run:     pactPropose,
		},
		{
			name: "sign", args: "BUNDLE", summary: "Read a bundle's terms, and write your signature on them",
			details: "Signing sends nothing and needs no ETH. Whoever holds every party's signature can open the pact until one expires.",
			example: "surety pact sign briefing.bundle.json --account acme --out acme.sig.json",
			flags:   append(signFlags(), proposalFlag()),
			run:     pactSign,
		},
		{
			name: "revoke", args: "SIGNATURE", summary: "Take back a signature of yours that has not been used",
			example: "surety pact revoke briefing.acme.sig.json --account acme",
			flags:   []cli.Flag{dryRunFlag()},
			run:     pactRevoke,
		},
		{
			name: "open", args: "BUNDLE [SIGNATURE...]", summary: "Open a pact, or its next version, with the parties' signatures, taking every pledge",
			details: "Anyone may send it. If you are a party and give no signature of your own, it is made now. It asks the\n" +
				"pact's trust issuer whether each role's agent meets its qualifications.",
			example: "surety pact open briefing.bundle.json *.sig.json --account briefco",
			flags:   []cli.Flag{proposalFlag(), unqualifiedFlag(), dryRunFlag()},
			run:     pactOpen,
		},
		{
			name: "add", args: "BUNDLE", summary: "Keep a bundle in the home, as an auditor, a host or a relayer",
			example: "surety pact add briefing.bundle.json", run: pactAdd,
		},
		{
			name: "list", summary: "List the pacts whose bundles are in the home",
			details: "It asks no node. For the pacts that a party is in, with their state, use `surety status`.",
			example: "surety pact list", run: pactList,
		},
	}
}

func pactLifeCommands() []command {
	return []command{
		{
			name: "show", args: "PACT", summary: "Show a pact's state, pledges and open cases",
			details: pactArgHelp + "\nA whole id needs no bundle.",
			example: "surety pact show briefing.bundle.json", run: pactShow,
		},
		{
			name: "cancel", args: "PACT", summary: "Undo a pact during its cooling-off, freeing every pledge", details: pactArgHelp,
			example: "surety pact cancel briefing.bundle.json --account acme",
			flags:   []cli.Flag{dryRunFlag()},
			run:     pactCancel,
		},
		{
			name: "top-up", args: "PACT [AMOUNT]", summary: "Restore your slashed pledge, by default in full",
			details: pactArgHelp + "\nWhat the bond does not have free is posted from your wallet.",
			example: "surety pact top-up briefing.bundle.json 2000 --account briefco",
			flags:   []cli.Flag{dryRunFlag()},
			run:     pactTopUp,
		},
		{
			name: "end", args: "PACT", summary: "Give notice to end a pact", details: pactArgHelp,
			example: "surety pact end briefing.bundle.json --account harbor-wealth --now",
			flags:   []cli.Flag{switchFlag("now", "end it at once, which only the counterparty may"), dryRunFlag()},
			run:     pactEnd,
		},
		{
			name: "release", args: "PACT", summary: "Free the pledges that no claim can reach any longer",
			details: pactArgHelp + "\nAnyone may send it. Each pledge returns to its own bond.",
			example: "surety pact release briefing.bundle.json --account acme",
			flags: []cli.Flag{
				&cli.UintFlag{Name: "tenure", DefaultText: "all", Usage: "only the pledge with this `NUMBER`"},
				dryRunFlag(),
			},
			run: pactRelease,
		},
	}
}
