// Command benchgas measures what a claim and a clawback cost, from the receipts of whole
// transactions on the embedded chain. Its last line is JSON.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
)

const (
	claimTarget    = 326_000
	clawbackTarget = 200_000
)

func main() {
	snapshot := flag.String("snapshot", "", "also write every figure to this `file`")
	flag.Parse()
	if err := run(context.Background(), *snapshot); err != nil {
		fmt.Fprintln(os.Stderr, "benchgas:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, snapshot string) error {
	r, err := measure(ctx)
	if err != nil {
		return err
	}
	if snapshot != "" {
		data, err := json.MarshalIndent(r, "", "  ")
		if err != nil {
			return err
		}
		if err := os.WriteFile(snapshot, append(data, '\n'), 0o644); err != nil {
			return err
		}
	}
	return r.print(os.Stdout)
}

func (r report) print(out io.Writer) error {
	row := func(label string, cells ...any) {
		fmt.Fprintf(out, "%-32s", label)
		for _, cell := range cells {
			fmt.Fprintf(out, "%16v", cell)
		}
		fmt.Fprintln(out)
	}
	figure := func(label string, of func(lifecycle) uint64) {
		row(label, of(r.Steady), of(r.First), of(r.FromWallet), of(r.AfterMany))
	}
	row("Three roles, 3 of 5 seats", "steady", "first", "from wallet", fmt.Sprintf("after %d cases", pastCases))
	figure("  post the deposit", func(l lifecycle) uint64 { return l.Post })
	figure("  file", func(l lifecycle) uint64 { return l.File })
	figure("  rule", func(l lifecycle) uint64 { return l.Claim.Rule })
	figure("  settle, and open the clawback", func(l lifecycle) uint64 { return l.Claim.Settle })
	figure("  withdraw", func(l lifecycle) uint64 { return l.Withdraw })
	figure("Claim to paid", lifecycle.claimToPaid)
	figure("  rule", func(l lifecycle) uint64 { return l.Clawback.Rule })
	figure("  settle", func(l lifecycle) uint64 { return l.Clawback.Settle })
	figure("Clawback from three agents", func(l lifecycle) uint64 { return l.Clawback.total() })

	fmt.Fprintln(out)
	row("Steady, every agent at fault", "claim to paid", "clawback")
	for _, roles := range roleCounts {
		row(fmt.Sprintf("  %d roles", roles), r.ByRoles[roles].claimToPaid(), r.ByRoles[roles].Clawback.total())
	}
	fmt.Fprintln(out)
	row("Steady, against the targets", "gas", "target", "met")
	row("  claim to paid", r.Steady.claimToPaid(), claimTarget, r.Steady.claimToPaid() <= claimTarget)
	row("  clawback from three agents", r.Steady.Clawback.total(), clawbackTarget, r.Steady.Clawback.total() <= clawbackTarget)

	fmt.Fprintln(out)
	return json.NewEncoder(out).Encode(map[string]uint64{
		"claimToPaid":           r.Steady.claimToPaid(),
		"claimToPaidFromWallet": r.FromWallet.claimToPaid(),
		"clawbackOfThree":       r.Steady.Clawback.total(),
	})
}
