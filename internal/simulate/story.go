package simulate

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/textfile"
	"github.com/surety/surety/internal/units"
)

const (
	quoteRunes       = 64
	descriptionRunes = 76
)

// Story tells the result for a person: what was promised, what broke, the entries cited, each
// seat's vote, and who paid whom.
func (r *Result) Story() string {
	var story strings.Builder
	r.tellPromises(&story)
	r.tellSeats(&story)
	for _, claim := range r.Claims {
		r.tellClaim(&story, claim)
	}
	if len(r.Claims) == 0 {
		fmt.Fprintf(&story, "\nNothing was claimed.\n")
	}
	r.tellHungPolls(&story)
	r.tellSkipped(&story)
	r.tellMoney(&story)
	return story.String()
}

func (r *Result) tellPromises(w io.Writer) {
	b := r.bundle
	fmt.Fprintf(w, "%s: %s promises %s, on a bond of %s. Runs played: %d.\n", textfile.Printable(b.Name),
		textfile.Printable(b.Promisor().Owner.Label), textfile.Printable(b.Parties.Counterparty.Label), b.Bond.Amount, r.runs)
	rows := newTable(w)
	for _, p := range b.Declared {
		rows.add(p.ID, figure(b.Share(p).Of(b.Bond.Amount)), textfile.Clip(p.Description, descriptionRunes))
	}
	rows.flush()
	if b.Bond.Amount == 0 {
		fmt.Fprintln(w, "With no bond, a breach costs nothing. Any claims below only show which promises were broken.")
	}
}

func (r *Result) tellClaim(w io.Writer, claim Claim) {
	fmt.Fprintf(w, "\n%s, %s: claim %s, %s paid\n", textfile.Printable(claim.Run), textfile.Printable(claim.Predicate), claim.Outcome, claim.Paid)
	rows := newTable(w)
	cited := claim.Hearing.Cited
	if claim.ClawbackHearing != nil && len(claim.ClawbackHearing.Cited) > 0 {
		cited = claim.ClawbackHearing.Cited
	}
	for _, c := range cited {
		rows.add(c.As, fmt.Sprintf(`%s (%s): "%s"`, c.Entry, c.Role, textfile.Clip(c.Excerpt, quoteRunes)))
	}
	rows.add("claim", r.votes(claim.Hearing))
	rows.addVotes(claim.Hearing, false)
	if claim.ClawbackHearing != nil {
		rows.add("clawback", r.votes(*claim.ClawbackHearing))
		rows.addVotes(*claim.ClawbackHearing, true)
	}
	rows.flush()
}

// votes names the seats that voted alike together.
func (r *Result) votes(h Hearing) string {
	var positions []string
	seats := map[string][]string{}
	for _, vote := range h.Votes {
		position := vote.Outcome
		if len(vote.Faults) > 0 {
			position = "blamed " + r.shares(vote.Faults)
		}
		if seats[position] == nil {
			positions = append(positions, position)
		}
		seats[position] = append(seats[position], vote.Seat)
	}
	for i, position := range positions {
		positions[i] = strings.Join(seats[position], ", ") + " " + position
	}
	return fmt.Sprintf("seats %s: %s", strings.Join(positions, "; "), h.Reason)
}

func (r *Result) shares(faults map[string]units.Bps) string {
	var shares []string
	for _, role := range r.bundle.Roles {
		if bps, ok := faults[role.Name]; ok {
			shares = append(shares, fmt.Sprintf("%s %s", role.Name, bps))
		}
	}
	return strings.Join(shares, ", ")
}

func (r *Result) tellSkipped(w io.Writer) {
	var kinds []Skipped
	runs := map[Skipped][]string{}
	for _, s := range r.Skipped {
		run := s.Run
		if s.Run = ""; runs[s] == nil {
			kinds = append(kinds, s)
		}
		runs[s] = append(runs[s], run)
	}
	for i, s := range kinds {
		if i == 0 {
			fmt.Fprintln(w)
		}
		heading, where := "Not judged", ""
		if s.Unclaimed {
			heading = "Not claimed"
		}
		if names := runs[s]; len(names) > 1 {
			where = fmt.Sprintf(" in %d runs", len(names))
		} else if names[0] != "" {
			where = " in run " + names[0]
		}
		fmt.Fprintln(w, textfile.Printable(fmt.Sprintf("%s: %s%s (%s).", heading, s.Predicate, where, s.Reason)))
	}
}

// tellMoney has a row for each settlement and a column for each party, so each row adds up to zero.
func (r *Result) tellMoney(w io.Writer) {
	parties := []string{evidence.RoleCounterparty, evidence.RoleOperator}
	if r.bundle.Kind == pact.Solo {
		parties[1] = evidence.RoleAgent
	}
	for _, role := range r.bundle.Roles {
		parties = append(parties, role.Name)
	}

	fmt.Fprintln(w)
	rows := table{tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight), "", "\t"}
	rows.add(slices.Concat([]string{"Who paid whom, in USDC"}, parties)...)
	add := func(label string, gains map[string]units.USDC) {
		cells := []string{label}
		for _, party := range parties {
			cells = append(cells, signed(gains[party]))
		}
		rows.add(cells...)
	}
	for payments := r.Payments; len(payments) > 0; {
		first, gains := payments[0], map[string]units.USDC{}
		for ; len(payments) > 0 && payments[0].sameRow(first); payments = payments[1:] {
			gains[payments[0].From] -= payments[0].Amount
			gains[payments[0].To] += payments[0].Amount
		}
		add(fmt.Sprintf("%s %s", first.Run, first.Kind), gains)
	}
	add("net", r.Net)
	rows.flush()
	fmt.Fprintf(w, "The pact has ended and everyone has withdrawn. Left in escrow: %s.\n", r.LeftInEscrow)
}

func (p Payment) sameRow(other Payment) bool {
	return p.Run == other.Run && p.Predicate == other.Predicate && p.Kind == other.Kind
}
