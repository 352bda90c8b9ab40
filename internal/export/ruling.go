package export

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
)

func (v *verifier) checkRuling(ctx context.Context, p Proceeding, ruling Ruling) error {
	about := fmt.Sprintf("%s, round %d", p.Kind, ruling.Round)
	panel := chain.Case{Terms: v.terms, Round: ruling.Round}.Panel()
	if err := checkSeats(panel, ruling); err != nil {
		v.add(Fails, about, "%v", err)
		return nil
	}

	signed := 0
	for _, vote := range ruling.Votes {
		place, _ := juror.Place(v.bundle, vote.Seat)
		about := about + ", seat " + place.Name
		if vote.ReportText == "" {
			v.add(Unchecked, about, "its vote and report could not be had: %s", vote.Missing)
			continue
		}
		report, err := v.readReport(p, ruling, vote)
		if err != nil {
			v.add(Fails, about, "%v", err)
			continue
		}
		if v.checkSignature(about, vote, report) {
			signed++
		}
		if err := v.replay(ctx, about, place, report); err != nil {
			return err
		}
	}
	result := Holds
	if signed < int(panel.Threshold) {
		result = Unchecked
	}
	v.add(result, about, "%s: it takes %d of %d seats, and the file proves that %d signed", v.describe(ruling.Ruling), panel.Threshold, len(panel.Seats), signed)
	return nil
}

func checkSeats(panel bindings.Panel, ruling Ruling) error {
	if ruling.Round != 1 && ruling.Round != 2 {
		return errors.New("there is no such round")
	}
	if len(ruling.Votes) < int(panel.Threshold) {
		return fmt.Errorf("the ruling takes %d votes, and has %d", panel.Threshold, len(ruling.Votes))
	}
	voted := map[common.Address]bool{}
	for _, vote := range ruling.Votes {
		if voted[vote.Seat] || !slices.Contains(panel.Seats, vote.Seat) {
			return fmt.Errorf("%s holds no seat on the panel, or is counted twice", vote.Seat)
		}
		voted[vote.Seat] = true
	}
	return nil
}

// readReport returns a vote's report, if it is the one that the vote names and is about this ruling.
func (v *verifier) readReport(p Proceeding, ruling Ruling, vote Vote) (casefile.Report, error) {
	document := casefile.Document{Text: vote.ReportText}
	if document.Hash() != vote.Report {
		return casefile.Report{}, errors.New("its report does not have the hash that is in its vote")
	}
	report, err := casefile.ParseReport(document)
	if err != nil {
		return report, err
	}
	hearing := chain.Case{Filing: v.Filing, Kind: p.Kind, Round: ruling.Round, RoundStart: heard(v.terms, report.Hearing).RoundStart}
	opens, closes := heard(v.terms, report.Hearing).VoteWindow()
	switch {
	case report.Seat != vote.Seat || !sameFiling(report.Filing, v.Filing) || report.Hearing != hearing.Hearing():
		return report, errors.New("its report is of another seat, filing or round")
	case !sameRuling(report.Ruling, ruling.Ruling):
		return report, fmt.Errorf("its report says %s, and the ruling is %s", v.describe(report.Ruling), v.describe(ruling.Ruling))
	case ruling.Time.Before(opens) || !ruling.Time.Before(closes):
		return report, errors.New("the ruling is dated outside the vote window of the hearing that it voted in")
	case ruling.Round == 1 && !p.Reopened && !hearing.RoundStart.Equal(v.began(p)):
		return report, fmt.Errorf("it voted in a first round that did not start when the %s did", p.Kind)
	}
	return report, nil
}

func (v *verifier) began(p Proceeding) time.Time {
	if p.Kind == bindings.KindClawback {
		return v.Proceedings[0].Closed.Time
	}
	return v.Filing.FiledAt
}

// checkSignature reports whether the file proves that the seat signed.
func (v *verifier) checkSignature(about string, vote Vote, report casefile.Report) bool {
	signed := casefile.Vote{Hearing: report.Hearing, Seat: vote.Seat, Ruling: report.Ruling, Report: vote.Report, Signature: vote.Signature}
	switch {
	case signedByKey(v.domain(), signed):
		v.add(Holds, about, "it signed the ruling and its report")
		return true
	case vote.Keyless:
		v.add(Unchecked, about, "its vote was approved by a transaction or a contract wallet, which only the chain can confirm")
	case len(vote.Signature) == 0 && vote.Missing != "":
		v.add(Unchecked, about, "its signature could not be had: %s", vote.Missing)
	default:
		v.add(Fails, about, "the signature on its vote is not the seat's")
	}
	return false
}

func signedByKey(domain bindings.Domain, vote casefile.Vote) bool {
	digest, err := vote.Message(domain).Digest()
	if err != nil {
		return false
	}
	signer, err := keys.Recover(digest, vote.Signature)
	return err == nil && signer == vote.Seat
}

func sameFiling(a, b chain.Filing) bool {
	a.IncidentTime, a.FiledAt, b.IncidentTime, b.FiledAt = a.IncidentTime.UTC(), a.FiledAt.UTC(), b.IncidentTime.UTC(), b.FiledAt.UTC()
	return a == b
}

func sameRuling(a, b chain.Ruling) bool {
	return a.Outcome == b.Outcome && slices.Equal(a.Faults, b.Faults)
}

func (v *verifier) describe(ruling chain.Ruling) string {
	if len(ruling.Faults) == 0 {
		return ruling.Outcome.String()
	}
	shares := make([]string, len(ruling.Faults))
	for i, fault := range ruling.Faults {
		shares[i] = fmt.Sprintf("%s %s", v.roleOf(fault.Tenure), units.Bps(fault.Bps))
	}
	return fmt.Sprintf("%s (%s)", ruling.Outcome, strings.Join(shares, ", "))
}

func (v *verifier) roleOf(tenure uint16) string {
	if int(tenure) >= len(v.Tenures) {
		return fmt.Sprintf("tenure %d", tenure)
	}
	return v.Tenures[tenure].Party(v.terms)
}
