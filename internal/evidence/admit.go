package evidence

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// maxClockSkew is how far past the host's clock an entry may have ended.
const maxClockSkew = 5 * time.Minute

// Grantee is a logging key in one tenure. Grants and sequence numbers are kept for each
// grantee, so no owner can spoil or take over another's key by granting it first.
type Grantee struct {
	Role   string
	Tenure uint16
	Key    common.Address
}

// Grantee returns the logging key that signed the entry or a gate's draft, or that the entry changes.
func (v Verified) Grantee() Grantee {
	if d := v.Header.Drafter; d != nil {
		return Grantee{Role: d.Role, Tenure: d.Tenure, Key: d.Key}
	}
	grantee := Grantee{Role: v.Header.Role, Tenure: v.Header.Tenure, Key: v.Signer}
	if v.Header.Kind.ChangesKey() {
		grantee.Key = v.Header.Key
	}
	return grantee
}

// KeyState is what a log says of a grantee. The zero value is a key that it never saw.
type KeyState struct {
	Granted, Revoked bool
	LastSeq          int64
}

// CheckActive reports why the key may not write.
func (s KeyState) CheckActive(g Grantee) error {
	switch {
	case s.Revoked:
		return fmt.Errorf("%w: logging key %s of role %q was revoked", ErrUnauthorised, g.Key, g.Role)
	case !s.Granted:
		return fmt.Errorf("%w: the owner of role %q has not granted logging key %s", ErrUnauthorised, g.Role, g.Key)
	}
	return nil
}

// View is the part of a log's state on which one entry's admission depends.
type View struct {
	Key      KeyState               // of the entry's grantee
	Consumed map[common.Hash]Kind   // those of the consumed entries that are in the log
	Facts    map[string]common.Hash // the fact entries in force
	Run      *RunSummary            // the latest under the entry's run name, if any
	Sealed   bool
}

// Admit reports why the entry cannot come next in the log. Hosts and mirrors both call it. What
// an honest host took, it admits whichever versions and tenures the channel has gained since.
func (c Channel) Admit(entry Verified, view View) error {
	h := entry.Header
	if view.Sealed {
		return ErrSealed
	}
	if h.Kind.ByHost() {
		return c.admitHostNote(entry, view)
	}
	writer, ok := c.writer(h.Role, h.Tenure)
	if !ok {
		return fmt.Errorf("%w: the pact has no role %q with tenure %d", ErrUnauthorised, h.Role, h.Tenure)
	}
	if h.Kind.ChangesKey() {
		return admitKeyChange(entry, writer, view.Key)
	}
	if err := view.Key.CheckActive(entry.Grantee()); err != nil {
		return err
	}
	if next := view.Key.LastSeq + 1; h.Seq != next {
		return fmt.Errorf("%w: it is number %d, and the key's next is %d", ErrSequence, h.Seq, next)
	}
	switch h.Kind {
	case KindFact:
		return c.admitFact(h, view.Facts)
	case KindClose:
		return admitClose(h, writer, view.Run)
	case KindWork:
		return admitWork(h, writer, view)
	default:
		return admitNote(h, writer)
	}
}

// CheckFresh applies the rules that only a host can, since they rest on what it knows now: the entry
// comes with all its payloads, has ended by the host's clock, is no undeclared fact, and is no
// leaver's work on a run for which it is not liable.
func (c Channel) CheckFresh(e Entry, view View, now time.Time) error {
	if e.Withheld() {
		return fmt.Errorf("%w: a new entry must come with all its payloads", ErrPayload)
	}
	h := e.Header
	if _, declared := c.FactSigners[h.Name]; h.Kind == KindFact && !declared {
		return fmt.Errorf("%w: the pact has no fact %q", ErrUnauthorised, h.Name)
	}
	if _, ok := c.writer(RoleArbiter, 0); h.Kind == KindDispute && !ok {
		return fmt.Errorf("%w: the pact names no arbiter, so nobody could end a dispute", ErrUnauthorised)
	}
	if writer, _ := c.writer(h.Role, h.Tenure); h.Kind == KindWork && !writer.Until.IsZero() {
		began := h.Started
		if !c.BeginsRun(view.Run, h.Started) {
			began = view.Run.Began
		}
		if !began.Before(writer.Until) {
			return fmt.Errorf("%w: the tenure in role %q ended at %s, before the run began",
				ErrUnauthorised, h.Role, writer.Until.UTC().Format(time.RFC3339))
		}
	}
	if err := c.checkNotLate(h, now); err != nil {
		return err
	}
	if e.Header.Ended.After(now.Add(maxClockSkew)) {
		return fmt.Errorf("%w: it ends at %s, and the host's clock reads %s",
			ErrFuture, e.Header.Ended.UTC().Format(time.RFC3339), now.UTC().Format(time.RFC3339))
	}
	return nil
}

// checkNotLate guards against backdating. An old end would make the operator late with its anchor,
// and an old start would put the run beyond its claim window.
func (c Channel) checkNotLate(h Header, now time.Time) error {
	if !c.RefusesLate || h.Kind != KindWork {
		return nil
	}
	if grace := c.AnchorWithin / 2; now.Sub(h.Ended) > grace {
		return fmt.Errorf("%w: it ended at %s, and this host takes work for only %s after its end",
			ErrLate, h.Ended.UTC().Format(time.RFC3339), grace)
	}
	if h.Ended.Sub(h.Started) > c.MaxRun {
		return fmt.Errorf("%w: it took longer than the pact's maxRun of %s", ErrLate, c.MaxRun)
	}
	return nil
}

// MayClose reports whether the writer may end a run.
func (w Writer) MayClose() bool { return w.Works || w.Role == RoleOperator }

func (c Channel) writer(role string, tenure uint16) (Writer, bool) {
	for _, writer := range c.Writers {
		if writer.Role == role && writer.Tenure == tenure {
			return writer, true
		}
	}
	return Writer{}, false
}

// admitKeyChange lets an owner revoke a key that the log never saw, in case the host is
// holding its grant back.
func admitKeyChange(entry Verified, writer Writer, state KeyState) error {
	h := entry.Header
	switch {
	case entry.Signer != writer.Owner:
		return fmt.Errorf("%w: only %s, the owner of role %q, may change its keys", ErrUnauthorised, writer.Owner, h.Role)
	case h.Key == writer.Owner:
		return fmt.Errorf("%w: the owner's key moves money, so it cannot be a logging key", ErrKeyChange)
	case state.Revoked:
		return fmt.Errorf("%w: %s was revoked, which is final", ErrKeyChange, h.Key)
	case state.Granted && h.Kind == KindGrant:
		return fmt.Errorf("%w: %s is already granted", ErrKeyChange, h.Key)
	}
	return nil
}

// admitFact lets an undeclared fact pass, for a mirror may lack the amendment that declared it. No
// predicate that the mirror knows can read it.
func (c Channel) admitFact(h Header, inForce map[string]common.Hash) error {
	signer, declared := c.FactSigners[h.Name]
	_, replaces := inForce[h.Name]
	switch {
	case declared && signer != h.Role:
		return fmt.Errorf("%w: fact %q is signed by %q, not %q", ErrUnauthorised, h.Name, signer, h.Role)
	case !replaces && len(inForce) >= MaxFacts:
		return fmt.Errorf("%w: %d facts are in force already", ErrTooLarge, MaxFacts)
	}
	return nil
}

func admitClose(h Header, writer Writer, run *RunSummary) error {
	switch {
	case !writer.MayClose():
		return fmt.Errorf("%w: role %q may not close a run", ErrUnauthorised, h.Role)
	case run == nil:
		return fmt.Errorf("%w: no work is logged under %q", ErrNoOpenRun, h.Run)
	case run.Closed:
		return fmt.Errorf("%w: %q is already closed", ErrNoOpenRun, h.Run)
	}
	return nil
}

func admitWork(h Header, writer Writer, view View) error {
	if !writer.Works {
		return fmt.Errorf("%w: role %q may not log work", ErrUnauthorised, h.Role)
	}
	return admitLinks(h, view)
}

func admitLinks(h Header, view View) error {
	for _, id := range h.Consumes {
		if view.Consumed[id] != KindWork {
			return fmt.Errorf("%w: %s", ErrConsumes, id)
		}
	}
	if shapes[h.Kind].has("facts") && !maps.Equal(h.Facts, view.Facts) {
		return fmt.Errorf("%w: it must name the latest entry of each of %q, and no other",
			ErrOutdatedFacts, slices.Sorted(maps.Keys(view.Facts)))
	}
	return nil
}
