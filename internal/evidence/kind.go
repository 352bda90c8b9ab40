package evidence

import "slices"

// Kind says what an entry records.
type Kind string

// The kinds of entry that make up runs, and that say who may write.
const (
	KindWork   Kind = "work"   // one step of a run
	KindFact   Kind = "fact"   // a snapshot of outside data
	KindClose  Kind = "close"  // the end of a run
	KindGrant  Kind = "grant"  // a role's owner authorises a logging key
	KindRevoke Kind = "revoke" // a role's owner withdraws one, for good
)

// The kinds of note. A note has a value, and never begins, extends or closes a run.
const (
	KindGate    Kind = "gate"    // the host's decision on a draft
	KindSample  Kind = "sample"  // the answers of the host's jury on a sampled run
	KindTrust   Kind = "trust"   // the trust record of a role's agent
	KindSeal    Kind = "seal"    // the end of the log
	KindDispute Kind = "dispute" // an agent halts a run
	KindRuling  Kind = "ruling"  // the arbiter ends a halt
	KindHandoff Kind = "handoff" // what a leaver passes to the arrival
	KindTrigger Kind = "trigger" // a reason to renegotiate
	KindReview  Kind = "review"  // the counterparty's word on delegated work, which its breaker counts

	KindCondition Kind = "condition" // the host found that a trigger or an expiry came true, or ceased to be
)

// Kinds lists every kind.
var Kinds = []Kind{
	KindWork, KindFact, KindClose, KindGrant, KindRevoke,
	KindGate, KindSample, KindTrust, KindSeal, KindDispute, KindRuling, KindHandoff, KindTrigger, KindReview, KindCondition,
}

// shape is what the header of a kind holds beside format, pact, kind, role and tenure.
type shape struct {
	fields   []string // a run, a name or a drafter is required where it is allowed
	payloads []string // a value is too
}

// shapes gives a key change nothing that its owner's typed signature does not cover. The host's
// notes have no number, since several processes may be signing them at once.
var shapes = map[Kind]shape{
	KindWork:    {timed("seq", "run", "consumes", "facts"), []string{Input, Output, Meta}},
	KindFact:    {timed("seq", "name"), []string{Value}},
	KindClose:   {timed("seq", "run"), nil},
	KindGrant:   {[]string{"key"}, nil},
	KindRevoke:  {[]string{"key"}, nil},
	KindGate:    {timed("run", "consumes", "facts", "drafter"), []string{Value, Input, Output, Meta}},
	KindSample:  {timed("run", "consumes"), []string{Value}},
	KindTrust:   {timed("name"), []string{Value}},
	KindSeal:    {timed(), []string{Value}},
	KindDispute: {timed("seq", "run"), []string{Value}},
	KindRuling:  {timed("seq", "run"), []string{Value}},
	KindHandoff: {timed("seq"), []string{Value}},
	KindTrigger: {timed("seq", "name"), []string{Value}},
	KindReview:  {timed("seq", "name"), []string{Value}},

	KindCondition: {timed("name"), []string{Value}},
}

func timed(fields ...string) []string { return append(fields, "ref", "started", "ended") }

func (s shape) has(field string) bool { return slices.Contains(s.fields, field) }

// ChangesKey reports whether entries of the kind come from a role's owner, not a logging key.
func (k Kind) ChangesKey() bool { return k == KindGrant || k == KindRevoke }

// ByHost reports whether entries of the kind are signed by the host's own key, under RoleHost.
func (k Kind) ByHost() bool {
	return k == KindGate || k == KindSample || k == KindTrust || k == KindSeal || k == KindCondition
}
