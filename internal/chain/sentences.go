package chain

import (
	"fmt"
	"math/big"

	b "github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// Each function here words one family of the contracts' errors, and returns "" for any other.

func date(seconds *big.Int) string { return Date(Time(seconds)) }

func bondSentence(cause any, name Names) string {
	switch e := cause.(type) {
	case *b.EscrowInsufficientFree:
		short := Amount(e.Needed) - Amount(e.Free)
		return fmt.Sprintf("this needs %s free in %s/%s, which has %s: its owner can run `surety bond post %s --name %s`",
			Amount(e.Needed), name(e.Owner), e.Name, Amount(e.Free), short.Decimal(), e.Name)
	case *b.EscrowUnknownBond:
		return fmt.Sprintf("%s has no bond named %q: `surety bond show` lists those that it has", name(e.Owner), e.Name)
	case *b.EscrowBadName:
		return fmt.Sprintf("the name %q must have 1 to %d bytes", e.Name, e.MaxBytes)
	case *b.EscrowZeroAmount:
		return "the amount is zero: give a positive one"
	case *b.EscrowZeroAddress:
		return "the zero address cannot be a party, a seat or the token: give a real one"
	case *b.EscrowBadRecipient:
		return fmt.Sprintf("money sent to %s would be lost: name another recipient", e.To)
	case *b.EscrowBadSignature:
		return fmt.Sprintf("the signature of %s is not for this message on this escrow: have them sign it again", name(e.Signer))
	case *b.EscrowConsentExpired:
		return fmt.Sprintf("the signature of %s expired on %s: have them sign again", name(e.Signer), date(e.Expiry))
	case *b.EscrowNonceUsed:
		return fmt.Sprintf("the signature of %s has been used or revoked: have them sign again", name(e.Signer))
	case *b.EscrowMissingConsent:
		return fmt.Sprintf("%s has not signed: have them run `surety pact sign`, and pass on the file that it writes", name(e.Party))
	case *b.EscrowTooManyConsents:
		return fmt.Sprintf("%d signatures are more than the limit of %d: give one for each party", e.Count, e.Limit)
	}
	return ""
}

func termsSentence(cause any, name Names) string {
	const again = ": change the pact file and propose it again"
	switch e := cause.(type) {
	case *b.EscrowWrongVersion:
		return fmt.Sprintf("the terms are version %d where version %d is next: propose them again", e.Version, e.Expected)
	case *b.EscrowTooManyVersions:
		return fmt.Sprintf("the pact has had its %d versions: open a new pact", e.Limit)
	case *b.EscrowNotAllowedInMode:
		return fmt.Sprintf("a pact in %s mode cannot have that %s", b.Mode(e.Mode), e.Field) + again
	case *b.EscrowPledgeTooLarge:
		return fmt.Sprintf("a pledge of %d units is above the limit of %d", e.Amount, e.Limit) + again
	case *b.EscrowSameParty:
		return fmt.Sprintf("%s is on both sides of the pact", name(e.Party)) + again
	case *b.EscrowZeroDuration:
		return fmt.Sprintf("the term's %s is zero", e.Field) + again
	case *b.EscrowWindowTooShort:
		return fmt.Sprintf("the %s window is %s, and this escrow needs at least %s",
			e.Window, units.Seconds(e.Length), units.Seconds(e.Floor)) + again
	case *b.EscrowShareTooLarge:
		return fmt.Sprintf("a share of %s is more than the whole", units.Bps(e.Bps)) + again
	case *b.EscrowBadRoleCount:
		return fmt.Sprintf("a joint pact has 1 to %d roles, not %d", e.Limit, e.Count) + again
	case *b.EscrowTooManyPredicates:
		return fmt.Sprintf("a pact has at most %d predicates, not %d", e.Limit, e.Count) + again
	case *b.EscrowDuplicateName:
		return fmt.Sprintf("two roles or predicates are named %q", e.Name) + again
	case *b.EscrowContributionsExceedBond:
		return fmt.Sprintf("contributions of %s exceed the bond of %s", Amount(e.Contributions), Amount(e.Bond)) + again
	case *b.EscrowBadPanel:
		return fmt.Sprintf("a panel has 1 to 9 seats and a threshold above half, not %d of %d", e.Threshold, e.Seats) + again
	case *b.EscrowDuplicateSeat:
		return fmt.Sprintf("%s holds two seats of one panel", name(e.Seat)) + again
	case *b.EscrowPrincipalInRole:
		return fmt.Sprintf("%s/%s backs both a role and a principal: give the agent a bond of its own", name(e.Owner), e.Name)
	case *b.EscrowNoAgentPact:
		return fmt.Sprintf("%s/%s has no running agent pact %s that permits joint work: open one, and propose this again",
			name(e.Owner), e.Name, Short(e.AgentPact))
	case *b.EscrowCannotAmend:
		return fmt.Sprintf("no amendment can change the %s: open a new pact", e.Field)
	case *b.EscrowAgentHasLeft:
		return fmt.Sprintf("the agent of tenure %d has left its role: name another, or bring it back with `surety role swap`", e.Tenure)
	case *b.EscrowTermInThePast:
		return fmt.Sprintf("the new term would have ended on %s: its length counts from the start of cover", date(e.End))
	case *b.EscrowSwapMismatch:
		return fmt.Sprintf("the swap's %s is not the pact's as it now stands: propose the swap again", e.Field)
	case *b.EscrowOverlapTooLong:
		return fmt.Sprintf("an overlap of %s is more than the pact's %s: shorten it", units.Seconds(e.Overlap), units.Seconds(e.Limit))
	}
	return ""
}

func pactSentence(cause any, name Names) string {
	switch e := cause.(type) {
	case *b.EscrowPactExists:
		return fmt.Sprintf("pact %s has been opened already: see `surety pact show %[1]s`", Short(e.Pact))
	case *b.EscrowUnknownPact:
		return fmt.Sprintf("pact %s has not been opened on this escrow: run `surety pact open`", Short(e.Pact))
	case *b.EscrowUnknownVersion:
		return fmt.Sprintf("the pact has no version %d: see `surety pact show`", e.Version)
	case *b.EscrowUnknownTenure:
		return fmt.Sprintf("the pact has no tenure %d: see `surety pact show`", e.Tenure)
	case *b.EscrowWrongStatus:
		return statusSentence(b.Status(e.Status), b.Status(e.Needed))
	case *b.EscrowNotAParty:
		return fmt.Sprintf("%s is not a party that may do this: any signer may cancel a pact, and its operator or counterparty may end it or concede", name(e.Caller))
	case *b.EscrowNotThePromisor:
		return fmt.Sprintf("only %s, who backs the pact, may do this, not %s: check --account", name(e.Promisor), name(e.Caller))
	case *b.EscrowNotTheCounterparty:
		return fmt.Sprintf("only the counterparty, %s, may do this, not %s: check --account", name(e.Counterparty), name(e.Caller))
	case *b.EscrowNotTheAgent:
		return fmt.Sprintf("%s does not own the agent of tenure %d: check --account", name(e.Caller), e.Tenure)
	case *b.EscrowEndsSooner:
		return fmt.Sprintf("the pact ends on %s, before a notice would: there is nothing to do", date(e.End))
	case *b.EscrowTenureEndsSooner:
		return fmt.Sprintf("tenure %d already ends on %s: there is nothing to do", e.Tenure, date(e.End))
	case *b.EscrowNoticeGiven:
		return fmt.Sprintf("notice has been given for %s, so the pact cannot be amended: open a new one", date(e.End))
	case *b.EscrowTooManyPledges:
		return fmt.Sprintf("the pact holds its limit of %d pledges: run `surety pact release` once a tail has passed", e.Limit)
	case *b.EscrowTopUpTooLarge:
		return fmt.Sprintf("the pledge is only %s short of what was signed, not %s: top up by no more", Amount(e.Room), Amount(e.Amount))
	case *b.EscrowAlreadyReleased:
		return fmt.Sprintf("pledge %d has been released: its owner can run `surety bond withdraw`", e.Tenure)
	case *b.EscrowTailNotOver:
		return fmt.Sprintf("claims can reach pledge %d until %s: release it then", e.Tenure, date(e.TailEnd))
	case *b.EscrowHeldByCase:
		return fmt.Sprintf("case %s can still reach pledge %d: see `surety case show %[1]s`", Short(e.CaseId), e.Tenure)
	case *b.EscrowAlreadyNominated:
		return fmt.Sprintf("this swap was nominated on %s, and its notice runs from then", date(e.Time))
	case *b.EscrowNotRescinded:
		return fmt.Sprintf("the agent of tenure %d has no unrecorded rescission: there is nothing to do", e.Tenure)
	}
	return ""
}

func statusSentence(status, needed b.Status) string {
	switch {
	case status == b.StatusCoolingOff:
		return "the pact is still cooling off: wait for its cover to start, or run `surety pact cancel`"
	case status == b.StatusActive && needed == b.StatusCoolingOff:
		return "the cooling-off is over, so the pact cannot be cancelled: run `surety pact end`"
	case status == b.StatusCancelled:
		return "the pact was cancelled, and its pledges are free: run `surety bond withdraw`"
	default:
		return "the pact has ended: `surety pact show` tells when its pledges can be released"
	}
}

func caseSentence(cause any, name Names) string {
	const recount = ": gather the votes again"
	switch e := cause.(type) {
	case *b.EscrowNoJury:
		return "the pact has no bond and no jury, so it takes no claims"
	case *b.EscrowNotCovered:
		return fmt.Sprintf("the run began on %s, outside the cover from %s to %s: `surety claim find` lists what can be claimed",
			date(e.IncidentTime), date(e.CoverStart), date(e.End))
	case *b.EscrowIncidentNotPast:
		return fmt.Sprintf("the run began on %s, which the chain has not passed: file after that, or on a local chain run `surety dev advance 1s`", date(e.IncidentTime))
	case *b.EscrowClaimWindowClosed:
		return fmt.Sprintf("the claim window for that run closed on %s: `surety claim find` lists what can be claimed", date(e.ClosedAt))
	case *b.EscrowUnknownPredicate:
		return fmt.Sprintf("the pact has %d predicates, and no number %d: see `surety pact explain`", e.Count, e.Predicate)
	case *b.EscrowAlreadyFiled:
		return fmt.Sprintf("that run has been claimed for that predicate: see `surety case show %s`", Short(e.CaseId))
	case *b.EscrowDocketFull:
		return fmt.Sprintf("the pact has its limit of %d open cases: file when one has closed", e.Limit)
	case *b.EscrowCaseNotOpen:
		return fmt.Sprintf("case %s is not open: see `surety case list`", Short(e.CaseId))
	case *b.EscrowWrongPhase:
		return phaseSentence(b.Phase(e.Phase), b.Phase(e.Needed), date(e.Deadline))
	case *b.EscrowWrongCaseKind:
		if b.CaseKind(e.Kind) == b.KindClaim {
			return "the case is a claim, which cannot be waived: either side can run `surety case concede`"
		}
		return "the case is a clawback, which cannot be conceded: the operator can run `surety case waive`"
	case *b.EscrowNoStanding:
		return fmt.Sprintf("the case cannot cost %s anything, so it cannot answer: check --account", name(e.Caller))
	case *b.EscrowTooManySubmissions:
		return fmt.Sprintf("a party may make %d submissions in a round, and this one has: wait for the next round", e.Limit)
	case *b.EscrowNothingToAppeal:
		return "only a party that the ruling costs something may appeal it: an agent that a claim does not reach can appeal its clawback"
	case *b.EscrowPooledOperatorCannotConcede:
		return "the bond is pooled, so the operator cannot concede the agents' money: let the jury rule"
	case *b.EscrowNoOutcome:
		return "a ruling must uphold or reject" + recount
	case *b.EscrowTooFewVotes:
		return fmt.Sprintf("the ruling has %d votes and needs %d: wait for more seats", e.Count, e.Threshold)
	case *b.EscrowBadSeat:
		return fmt.Sprintf("seat %d is not on the panel, is counted twice or is out of order", e.Seat) + recount
	case *b.EscrowFaultsDoNotFitOutcome:
		return "an upheld clawback needs fault weights, and no other ruling may have any" + recount
	case *b.EscrowFaultsNotCanonical:
		return fmt.Sprintf("the weight of tenure %d is zero, repeated or out of order", e.Tenure) + recount
	case *b.EscrowFaultsExceedWhole:
		return fmt.Sprintf("the fault weights add up to %d basis points, more than 10000", e.Bps) + recount
	case *b.EscrowFaultsBreakRule:
		return fmt.Sprintf("the fault weights do not fit the %s rule", b.Rule(e.Rule)) + recount
	case *b.EscrowNotLiable:
		return fmt.Sprintf("tenure %d is not liable for that run", e.Tenure) + recount
	}
	return ""
}

func phaseSentence(phase, needed b.Phase, deadline string) string {
	need := map[b.Phase]string{
		b.PhaseAnswer: "answers are taken only in an answer window",
		b.PhaseVote:   "votes are taken only in a vote window",
		b.PhaseAppeal: "an appeal is taken only in the window after a first ruling",
		b.PhaseDue:    "a case settles only when its windows have run",
		b.PhaseLapsed: "only a lapsed case can be reopened",
	}[needed]
	switch phase {
	case b.PhaseDue:
		return fmt.Sprintf("%s, and this case has been due since %s: run `surety case settle`", need, deadline)
	case b.PhaseLapsed:
		return fmt.Sprintf("%s, and this case has lapsed: its claimant can run `surety case reopen` until %s", need, deadline)
	default:
		return fmt.Sprintf("%s, and this case is in its %s window until %s", need, phase, deadline)
	}
}

func otherSentence(cause any, name Names) string {
	switch e := cause.(type) {
	case *b.EscrowZeroMinWindow:
		return "the floor for windows is zero: give a positive --min-window"
	case *b.AnchorsNotSignedByHost:
		return fmt.Sprintf("the checkpoint is not signed by the pact's evidence key, %s: check which key the host runs with", name(e.Key))
	case *b.AnchorsNotLarger:
		return fmt.Sprintf("%d entries are anchored already, so a checkpoint of %d adds nothing", e.Anchored, e.Size)
	case *b.AnchorsNotConsistent:
		return fmt.Sprintf("the host's log of %d entries does not extend the %d that are anchored: restore its database", e.Size, e.Anchored)
	case *b.TestUSDCERC20InsufficientBalance:
		return fmt.Sprintf("this needs %s in the wallet of %s, which has %s: send it more", Amount(e.Needed), name(e.Sender), Amount(e.Balance))
	case *b.TestUSDCERC20InsufficientAllowance:
		return fmt.Sprintf("the escrow may take %s and needs %s: `surety bond post` approves it first", Amount(e.Allowance), Amount(e.Needed))
	case *b.TestUSDCBlocklisted:
		return fmt.Sprintf("the token has blocklisted %s: a withdrawal can go to another address with --to", name(e.Account))
	case *b.TestUSDCEnforcedPause:
		return "the token is paused: bonds and cases are safe, and this will work once it resumes"
	}
	return ""
}
