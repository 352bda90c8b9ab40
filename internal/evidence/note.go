package evidence

import (
	"encoding/json"
	"fmt"
)

// Note is a verified note about a run. Its step has its id, place, writer and times and, in a
// gate's decision, the draft with its role, lineage and facts.
type Note struct {
	Kind Kind
	*Step
	Value json.RawMessage // nil if it is withheld
}

func (c Channel) admitHostNote(entry Verified, view View) error {
	h := entry.Header
	if entry.Signer != c.HostKey || h.Role != RoleHost || h.Tenure != 0 {
		return fmt.Errorf("%w: only %s, as role %q, may log a %s entry", ErrUnauthorised, c.HostKey, RoleHost, h.Kind)
	}
	if h.Drafter != nil {
		if err := c.AdmitDrafter(entry.Grantee(), view.Key); err != nil {
			return err
		}
	}
	return admitLinks(h, view)
}

func admitNote(h Header, writer Writer) error {
	var may bool
	switch h.Kind {
	case KindDispute:
		may = writer.Works
	case KindRuling:
		may = writer.Role == RoleArbiter
	case KindReview:
		may = writer.Role == RoleCounterparty
	case KindHandoff:
		may = writer.Works || writer.Role == RoleOperator
	default:
		may = writer.Role != RoleArbiter
	}
	if !may {
		return fmt.Errorf("%w: role %q may not log a %s entry", ErrUnauthorised, h.Role, h.Kind)
	}
	return nil
}
