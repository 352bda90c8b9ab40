package pact

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/times"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
	"github.com/surety/surety/jury"
)

// pactNode returns what stands under "pact", or records why the file cannot be read as a pact.
func pactNode(root *yamldoc.Node) *yamldoc.Node {
	if _, frozen := root.Find("salt"); frozen {
		root.Errorf("this is a bundle, not a pact file")
		return nil
	}
	// A later format may have any keys, so its number is the only thing to report.
	if format, found := root.Find("pact", "format"); found {
		if err := checkFormat(format.Int(Format)); err != nil {
			format.Errorf("%v", err)
			return nil
		}
	}
	if _, found := root.Find("pact"); found {
		if n := root.Map(append(extensionKeys(root), fileKeys...)...)["pact"]; n != nil {
			return n
		}
	}
	root.Errorf(`a pact file begins with the key "pact", and has the pact indented under it`)
	return nil
}

// extensionKeys returns the keys that begin with "x-". They are not read, and give anchors a place.
func extensionKeys(root *yamldoc.Node) (keys []string) {
	for _, e := range root.Entries() {
		if strings.HasPrefix(e.Key.Text(), "x-") {
			keys = append(keys, e.Key.Text())
		}
	}
	return keys
}

func checkFormat(format int) error {
	switch {
	case format > Format:
		return fmt.Errorf("format %d is from a later version of Surety, and this one reads format %d: upgrade it", format, Format)
	case format != Format:
		return fmt.Errorf("there is no format %d: this version of Surety reads format %d", format, Format)
	}
	return nil
}

// readPact applies the defaults. It judges only spelling: what the values mean is for the checker,
// which bundles go through too.
func readPact(n *yamldoc.Node) Pact {
	m := n.Map(pactKeys...)
	kind := Solo
	if m["roles"] != nil {
		kind = Joint
	}
	kind = choice(m["kind"], kind, kinds)
	parties := m["parties"].Map(partiesKeys...)
	p := Pact{
		Kind:      kind,
		Name:      text(m["name"], ""),
		Version:   text(m["version"], "1"),
		Subject:   text(m["subject"], ""),
		Agent:     yamldoc.Value(m["agentId"], Agent{}, parseAgent),
		JointWork: m["jointWork"].Bool(kind == Solo),
		Parties: Parties{
			Operator:     party(parties["operator"]),
			Counterparty: party(parties["counterparty"]),
			Auditors:     list(parties["auditors"], party),
		},
		Term:     readTerm(m["term"].Map(termKeys...), kind),
		Bond:     readBond(m["bond"].Map(bondKeys...), kind),
		Cases:    readCases(m["cases"].Map(casesKeys...)),
		Evidence: readEvidence(m["evidence"].Map(evidenceKeys...)),
		Jury:     readJury(m["jury"].Map(juryKeys...)),
		Criteria: named(m["criteria"], readCriterion),
		Schemas:  named(m["schemas"], func(n *yamldoc.Node) json.RawMessage { return n.JSON() }),
		Facts:    named(m["facts"], readFactSigner),

		Priority:        readPriority(m["priority"]),
		Conflicts:       readConflicts(m["conflicts"].Map(conflictsKeys...)),
		GoodStanding:    percent(m["goodStanding"], 9000),
		RenegotiateWhen: list(m["renegotiateWhen"], readTrigger),
		Delegation:      readDelegation(m["delegation"]),
		SubPacts:        readSubPacts(m["subPacts"], kind),
	}
	p.Trust = readTrust(m["trust"].Map(trustKeys...), p.Evidence.URL)
	p.Roles = readRoles(m["roles"], p.Bond)
	p.Declared = readPredicates(m, kind)
	p.declareAnswerableRoles()
	return p
}

func readTerm(m yamldoc.Mapping, kind Kind) Term {
	var overlap units.Seconds
	if kind == Joint {
		overlap = units.Day
	}
	return Term{
		Effective: yamldoc.Value(m["effective"], 0, func(text string) (int64, error) {
			t, err := times.Parse(text)
			return t.Unix(), err
		}),
		Length: yamldoc.Value(m["length"], 0, func(text string) (units.Seconds, error) {
			length, err := units.ParseSeconds(text)
			if err == nil && length == 0 {
				err = errors.New("must be longer than zero")
			}
			return length, err
		}),
		CoolingOff:  duration(m["coolingOff"], 3*units.Day),
		ClaimWindow: duration(m["claimWindow"], 14*units.Day),
		Notice:      duration(m["notice"], 7*units.Day),
		MaxRun:      duration(m["maxRun"], 3*units.Day),
		Overlap:     duration(m["overlap"], overlap),
		RenewEvery:  duration(m["renewEvery"], 0),
		WarnBefore:  duration(m["warnBefore"], 7*units.Day),
		ExpiresWhen: expression(m["expiresWhen"]),
		WarnWhen:    expression(m["warnWhen"]),
	}
}

func readBond(m yamldoc.Mapping, kind Kind) Bond {
	var b Bond
	b.Mode = choice(m["mode"], ModeOperator, modes)
	clawback := "none"
	if kind == Joint {
		b.Name, b.ExitPenalty = "default", 1000
		if b.Mode == ModeOperator {
			clawback = "automatic"
		}
	}
	b.Amount = amount(m["amount"], Unset)
	b.Name = text(m["name"], b.Name)
	b.Clawback = choice(m["clawback"], clawback, clawbacks) == "automatic"
	b.ExitPenalty = percent(m["exitPenalty"], b.ExitPenalty)
	slash := m["slash"].MapAnyCase(slashKeys...)
	b.Slash = Slash{P1: percent(slash["P1"], 5000), P2: percent(slash["P2"], 2000), P3: percent(slash["P3"], 500)}
	return b
}

func readCases(m yamldoc.Mapping) Cases {
	return Cases{
		ClaimDeposit:  amount(m["claimDeposit"], 50*units.OneUSDC),
		AppealDeposit: amount(m["appealDeposit"], 200*units.OneUSDC),
		Answer:        duration(m["answer"], 2*units.Day),
		Vote:          duration(m["vote"], 2*units.Day),
		Appeal:        duration(m["appeal"], 3*units.Day),
		SecondAnswer:  duration(m["secondAnswer"], 2*units.Day),
		SecondVote:    duration(m["secondVote"], 7*units.Day),
		Reopen:        duration(m["reopen"], 7*units.Day),
	}
}

func readEvidence(m yamldoc.Mapping) Evidence {
	return Evidence{
		URL:          text(m["url"], ""),
		Key:          party(m["key"]),
		AnchorWithin: duration(m["anchorWithin"], units.Hour),
		Mirrors:      list(m["mirrors"], readMirror),
		Retention:    yamldoc.Value(m["retention"], 0, parseRetention),
		Region:       lowered(m["region"]),
		Residency:    readResidency(m["residency"]),
	}
}

func readResidency(n *yamldoc.Node) map[string][]string {
	var residency map[string][]string
	for _, e := range n.Entries() {
		written := e.Key.Text()
		_, payload := splitCategory(written)
		category := strings.TrimSuffix(written, payload) + strings.ToLower(payload)
		if _, again := residency[category]; again {
			e.Key.Errorf("category %.64q is given twice", category)
		}
		if residency == nil {
			residency = map[string][]string{}
		}
		residency[category] = list(e.Value, lowered)
	}
	return residency
}

func readMirror(n *yamldoc.Node) Mirror {
	if n.IsSingle() {
		return Mirror{URL: text(n, "")}
	}
	m := n.Map(mirrorKeys...)
	return Mirror{URL: text(m["url"], ""), Region: lowered(m["region"]), Key: party(m["key"])}
}

// parseRetention refuses zero, which its author would mean as the opposite of what a bundle does.
func parseRetention(text string) (units.Seconds, error) {
	if bare(text) == "forever" {
		return 0, nil
	}
	retention, err := units.ParseSeconds(text)
	if err == nil && retention == 0 {
		err = errors.New("must be longer than zero, or forever")
	}
	return retention, err
}

func readJury(m yamldoc.Mapping) Jury {
	return Jury{
		Prompt: text(m["prompt"], jury.PromptVersion),
		Panel:  readPanel(m),
		Appeal: readPanel(m["appeal"].Map(appealKeys...)),
	}
}

func readPanel(m yamldoc.Mapping) Panel {
	var seats []Seat
	for i, n := range m["seats"].List() {
		seat := n.Map(seatKeys...)
		seats = append(seats, Seat{
			Name:   text(seat["name"], fmt.Sprintf("seat-%d", i+1)),
			Key:    party(seat["key"]),
			URL:    text(seat["url"], ""),
			Model:  text(seat["model"], ""),
			Region: lowered(seat["region"]),
		})
	}
	panel := NewPanel(seats)
	panel.Threshold = m["threshold"].Int(panel.Threshold)
	return panel
}

// readFactSigner lets a principal be named in any letter case, which no role's name can be.
func readFactSigner(n *yamldoc.Node) string {
	signer := text(n, evidence.RoleCounterparty)
	if containsFold(reservedRoles, signer) {
		return strings.ToLower(signer)
	}
	return signer
}

func readCriterion(n *yamldoc.Node) Criterion {
	m := n.Map(criterionKeys...)
	c := Criterion{Description: text(m["description"], ""), Scale: []string{"fail", "pass"}}
	if m["scale"] != nil {
		c.Scale = texts(m["scale"])
	}
	return c
}
