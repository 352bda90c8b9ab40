package pact

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/yamldoc"
)

// keyedLists are the lists whose items a patch finds by one of their keys.
var keyedLists = map[string]string{"predicates": "id", "renegotiateWhen": "id", "roles": "name", "subPacts": "name"}

// Patched returns the pact with changes, which are a JSON merge patch (RFC 7386) of a pact file's
// keys, in JSON or YAML. Every party must have its address. The result may have gaps.
func (p *Pact) Patched(changes []byte) (*Draft, error) {
	patch, err := readPatch(changes)
	if err != nil {
		return nil, err
	}
	form, err := p.fileForm()
	if err != nil {
		return nil, err
	}
	for _, key := range sortedKeys(patch) {
		if id, keyed := keyedLists[key]; keyed && patch[key] != nil {
			if patch[key], err = mergeItems(form[key], patch[key], id); err != nil {
				return nil, fmt.Errorf("changes: %s: %w", key, err)
			}
		}
	}
	data, err := writeForm(merge(form, patch).(object))
	if err != nil {
		return nil, err
	}
	draft, err := Load("changes", data)
	if problems, ok := errors.AsType[yamldoc.Problems](err); ok {
		for i := range problems {
			problems[i].Position = yamldoc.Position{} // in a file that nobody wrote
		}
		return nil, problems
	}
	draft.source.root = nil
	draft.Relabel(p)
	return draft, nil
}

func readPatch(changes []byte) (object, error) {
	doc, err := yamldoc.Parse("changes", changes)
	if err != nil {
		return nil, err
	}
	value, err := decodeExactly(doc.Root.JSON())
	patch, ok := value.(object)
	if inner, wrapped := patch["pact"].(object); wrapped && len(patch) == 1 {
		patch = inner
	}
	if err != nil || !ok {
		return nil, errors.New(`changes: give keys of a pact file with their new values, such as {"term": {"length": "120d"}}`)
	}
	if alias, given := patch["conditions"]; given && patch["predicates"] == nil {
		patch["predicates"] = alias
		delete(patch, "conditions")
	}
	return patch, nil
}

// merge may change the target.
func merge(target, patch any) any {
	changes, ok := patch.(object)
	if !ok {
		return patch
	}
	fields, ok := target.(object)
	if !ok {
		fields = object{}
	}
	for key, value := range changes {
		if value == nil {
			delete(fields, key)
		} else {
			fields[key] = merge(fields[key], value)
		}
	}
	return fields
}

// mergeItems changes a list's items where they stand, and adds new ones at its end. It refuses a
// list for a patch, whose author may have meant to add to the items or to replace them all.
func mergeItems(list, patch any, id string) ([]any, error) {
	items, _ := list.([]any)
	changes, ok := patch.(object)
	if !ok {
		return nil, fmt.Errorf(`key each item by its %s, as in {"NAME": {...}}, and remove one with {"NAME": null}`, id)
	}
	for _, name := range sortedKeys(changes) {
		i := slices.IndexFunc(items, func(item any) bool { return item.(object)[id] == name })
		switch change, isObject := changes[name].(object); {
		case changes[name] == nil && i < 0:
			return nil, fmt.Errorf("there is no %.64q to remove", name)
		case changes[name] == nil:
			items = slices.Delete(items, i, i+1)
		case !isObject:
			return nil, fmt.Errorf("%.64q takes keys and values, or null", name)
		case i < 0:
			items = append(items, merge(object{id: name}, change))
		default:
			items[i] = merge(items[i], change)
		}
	}
	return items, nil
}

// Relabel gives the draft's accounts the names that they have in an earlier version, and its names
// the addresses that they had there. A name that stood for two accounts is left without one.
func (d *Draft) Relabel(before *Pact) {
	labels, addresses := map[common.Address]string{}, map[string]common.Address{}
	before.eachParty(func(_ path, party *Party) {
		if party.Label == "" {
			return
		}
		labels[party.Address] = party.Label
		if other, seen := addresses[party.Label]; seen && other != party.Address {
			addresses[party.Label] = common.Address{}
		} else {
			addresses[party.Label] = party.Address
		}
	})
	d.eachParty(func(_ path, party *Party) {
		if party.Label == "" {
			party.Label = labels[party.Address]
		} else if !party.resolved() {
			party.Address = addresses[party.Label]
		}
	})
}
