package evidence

// Absence is a server's word on why it gave an entry without one of its payloads. Whoever acts on
// that must check it against the pact.
type Absence string

// The lawful reasons. A payload that is absent for neither is withheld.
const (
	AbsentErased    Absence = "erased"    // its retention is over
	AbsentResidency Absence = "residency" // it may not go to this reader
)

// For returns the entry as a reader may have it, with the reason for each lawful absence.
func (l Logged) For(reader Clearance, erased bool) Logged {
	l.Entry = reader.Redact(l.Entry)
	for name := range l.Header.Hashes {
		reason := AbsentResidency
		if _, present := l.Payloads[name]; erased && !present {
			reason = AbsentErased
		} else if reader.Allows(l.Header.Kind, l.Header.Role, name) {
			continue
		}
		if l.Absent == nil {
			l.Absent = map[string]Absence{}
		}
		l.Absent[name] = reason
	}
	return l
}
