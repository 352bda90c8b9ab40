package evidence

import (
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// UsesKey is where a step's meta lists its uses.
	UsesKey = "sub_agents_used"
	// UseFormat is the version of a Use.
	UseFormat = 1
	// MaxUses is the most that one step may list.
	MaxUses = 256
)

// Use is a step's word that it rests on a sub-agent's work, which is logged in another pact.
type Use struct {
	Format  int             `json:"format"`
	Pact    common.Hash     `json:"pact"`
	Agent   string          `json:"agent"`            // as a trust record names it
	Receipt Receipt         `json:"receipt"`          // of the work, from that pact's host
	Record  json.RawMessage `json:"record,omitempty"` // the agent's trust record when it was given the work
}

// ReadUse returns the use in an item, if that is one of this format.
func ReadUse(item json.RawMessage) (u Use, ok bool) {
	if json.Unmarshal(item, &u) != nil || u.Format != UseFormat {
		return Use{}, false
	}
	return u, true
}

// MetaField returns the value of one key of a meta, or nil. A null counts as absent.
func MetaField(meta json.RawMessage, key string) json.RawMessage {
	var fields map[string]json.RawMessage // a struct would take the key in any case
	if json.Unmarshal(meta, &fields) != nil || string(fields[key]) == "null" {
		return nil
	}
	return fields[key]
}

// ListedUses returns the items that a meta lists as uses, whatever they are.
func ListedUses(meta json.RawMessage) (items []json.RawMessage, err error) {
	if list := MetaField(meta, UsesKey); list != nil && (json.Unmarshal(list, &items) != nil || len(items) > MaxUses) {
		return nil, fmt.Errorf("meta.%s is not a list of up to %d items", UsesKey, MaxUses)
	}
	return items, nil
}

// UsesIn returns those of a meta's uses that can be read.
func UsesIn(meta json.RawMessage) (uses []Use) {
	items, _ := ListedUses(meta)
	for _, item := range items {
		if use, ok := ReadUse(item); ok {
			uses = append(uses, use)
		}
	}
	return uses
}
