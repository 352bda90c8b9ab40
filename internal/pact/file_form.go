package pact

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

// object is a JSON object.
type object = map[string]any

// fileForm returns the keys of a pact file that reads back as the pact, but for its labels. It goes
// by the bundle's own keys and types, so a new key needs nothing here.
func (p *Pact) fileForm() (object, error) {
	// A zero is written only where leaving it out would bring in a default.
	defaulted, err := readForm(p.spelt(&Pact{}))
	if err != nil {
		return nil, err
	}
	form := p.spelt(&defaulted)
	reread, err := readForm(form)
	if err != nil {
		return nil, err
	}
	original, err := p.clone()
	if err != nil {
		return nil, err
	}
	original.eachParty(func(_ path, party *Party) { party.Label = "" })
	want, wantErr := canonical(original)
	got, gotErr := canonical(reread)
	if err := cmp.Or(wantErr, gotErr); err != nil || bytes.Equal(want, got) {
		return form, err
	}
	return nil, errors.New("no pact file gives the present " + strings.Join(difference(tree(want), tree(got)), ".") + ": propose a whole file")
}

// spelt is spell, with the keys that a file words in its own way.
func (p *Pact) spelt(defaulted *Pact) object {
	form := spell(reflect.ValueOf(*p), reflect.ValueOf(*defaulted)).(object)
	if bond, ok := form["bond"].(object); ok && bond["clawback"] != nil {
		bond["clawback"] = map[bool]string{true: "automatic", false: "none"}[p.Bond.Clawback]
	}
	if p.Term.Effective != 0 {
		form["term"].(object)["effective"] = time.Unix(p.Term.Effective, 0).UTC().Format(time.RFC3339)
	}
	roles, _ := form["roles"].([]any)
	for _, role := range roles {
		if role := role.(object); role["pledge"] != nil {
			role[p.Bond.Mode.pledgeKey()] = role["pledge"]
			delete(role, "pledge")
		}
	}
	return form
}

// spell returns a value as a file writes it. The other value, which may be invalid, is what a file
// with no zeros gave in its place.
func spell(v, defaulted reflect.Value) any {
	switch value := v.Interface().(type) {
	case Party:
		return value.Address.Hex()
	case Agent:
		return value.Owner.Address.Hex() + "/" + value.Name
	case units.Seconds:
		return units.Compact(value.Duration())
	case units.Bps:
		return value.String()
	case units.USDC:
		return fmt.Sprintf("%d.%06d", value/units.OneUSDC, value%units.OneUSDC) // three decimals could be read as thousands
	case common.Hash:
		return value.Hex()
	case map[string]json.RawMessage:
		fields := object{}
		for name, document := range value {
			fields[name], _ = decodeExactly(document) // the checker has compiled it
		}
		return fields
	}
	switch v.Kind() {
	case reflect.Struct:
		fields := object{}
		spellFields(fields, v, defaulted)
		return fields
	case reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			var other reflect.Value
			if defaulted.IsValid() && i < defaulted.Len() {
				other = defaulted.Index(i)
			}
			items[i] = spell(v.Index(i), other)
		}
		return items
	case reflect.Map:
		fields := object{}
		for key, value := range v.Seq2() {
			fields[key.String()] = spell(value, reflect.Value{})
		}
		return fields
	case reflect.String:
		return v.String()
	default:
		return v.Interface()
	}
}

func spellFields(into object, v, defaulted reflect.Value) {
	for i := range v.NumField() {
		var other reflect.Value
		if defaulted.IsValid() {
			other = defaulted.Field(i)
		}
		field := v.Type().Field(i)
		switch key, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && key == "":
			spellFields(into, v.Field(i), other)
		case !v.Field(i).IsZero() || other.IsValid() && !other.IsZero():
			into[key] = spell(v.Field(i), other)
		}
	}
}

func readForm(form object) (Pact, error) {
	data, err := writeForm(form)
	if err != nil {
		return Pact{}, err
	}
	doc, err := yamldoc.Parse("the terms in force", data)
	if err != nil {
		return Pact{}, err
	}
	return readPact(pactNode(doc.Root)), doc.Err()
}

func writeForm(form object) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(object{"pact": form})
	return text.Bytes(), err
}

// decodeExactly keeps numbers as they were written.
func decodeExactly(document []byte) (value any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return value, err
}
