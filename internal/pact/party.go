package pact

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Party is an account. In a draft it may be only a contact's name, which Freeze resolves. In a
// bundle the address is what counts: the label is the proposer's name for it, and proves nothing.
type Party struct {
	Label   string         `json:"label,omitzero"`
	Address common.Address `json:"address,omitzero"`
}

// String shows the address whenever there is one, so that a label never stands in for it.
func (p Party) String() string {
	switch {
	case p == Party{}:
		return notGiven
	case !p.resolved():
		return p.Label
	case p.Label == "":
		return p.Address.Hex()
	}
	return fmt.Sprintf("%s (%s)", p.Label, p.Address.Hex())
}

func (p Party) resolved() bool { return p.Address != common.Address{} }

// is reports whether two parties are known to be the same account.
func (p Party) is(other Party) bool {
	if p.resolved() || other.resolved() {
		return p.Address == other.Address
	}
	return p.Label != "" && p.Label == other.Label
}

// Agent names an agent and its bond, which are one: a bond is keyed by owner and name.
type Agent struct {
	Owner Party  `json:"owner,omitzero"`
	Name  string `json:"name,omitzero"`
}

func (a Agent) String() string {
	if a.Name == "" {
		return notGiven
	}
	return fmt.Sprintf("%s, owned by %s", a.Name, a.Owner)
}

var hexLike = regexp.MustCompile(`^(0[xX]|[[:xdigit:]]{40})`)

func looksLikeAddress(text string) bool { return hexLike.MatchString(text) }

func parseParty(text string) (Party, error) {
	if !looksLikeAddress(text) {
		return Party{Label: text}, nil
	}
	digits, prefixed := strings.CutPrefix(text, "0x")
	if !prefixed || !common.IsHexAddress(text) {
		// The text is not repeated: it may be a private key pasted by mistake.
		return Party{}, fmt.Errorf("an address is 0x and 40 hex digits, but this has %d characters", len(text))
	}
	address := common.HexToAddress(text)
	checksummed := digits != strings.ToLower(digits) && digits != strings.ToUpper(digits)
	switch {
	case checksummed && address.Hex() != text:
		return Party{}, fmt.Errorf("address %s fails its checksum, so it has a typing mistake: copy it again", text)
	case address == common.Address{}:
		return Party{}, errors.New("nobody holds the zero address")
	}
	return Party{Address: address}, nil
}

func parseAgent(text string) (Agent, error) {
	owner, name, found := strings.Cut(text, "/")
	if !found && !looksLikeAddress(text) {
		return Agent{Name: text}, nil
	}
	if owner == "" || name == "" {
		return Agent{}, errors.New("write an agent as owner/name")
	}
	party, err := parseParty(owner)
	return Agent{Owner: party, Name: name}, err
}

func parsePactID(text string) (common.Hash, error) {
	id, err := hexutil.Decode(text)
	if err != nil || len(id) != common.HashLength || common.Hash(id) == (common.Hash{}) {
		return common.Hash{}, errors.New("a pact's id is 0x and 64 hex digits, not all zero")
	}
	return common.Hash(id), nil
}

// eachParty visits every place that holds an account, with the path of keys that leads there.
func (p *Pact) eachParty(visit func(at path, party *Party)) {
	visit("agentId", &p.Agent.Owner)
	visit("parties.operator", &p.Parties.Operator)
	visit("parties.counterparty", &p.Parties.Counterparty)
	for i := range p.Parties.Auditors {
		visit(path("parties.auditors").index(i), &p.Parties.Auditors[i])
	}
	visit("evidence.key", &p.Evidence.Key)
	for i := range p.Evidence.Mirrors {
		visit(path("evidence.mirrors").index(i).key("key"), &p.Evidence.Mirrors[i].Key)
	}
	visit("conflicts.arbiter", &p.Conflicts.Arbiter)
	visit("trust.issuer", &p.Trust.Issuer)
	for i := range p.Declared {
		visit(path("predicates").index(i).key("regulator"), &p.Declared[i].Regulator)
	}
	for i := range p.SubPacts {
		visit(path("subPacts").index(i).key("agent"), &p.SubPacts[i].Agent.Owner)
	}
	for i := range p.Jury.Seats {
		visit(path("jury.seats").index(i).key("key"), &p.Jury.Seats[i].Key)
	}
	for i := range p.Jury.Appeal.Seats {
		visit(path("jury.appeal.seats").index(i).key("key"), &p.Jury.Appeal.Seats[i].Key)
	}
	for i := range p.Roles {
		visit(path("roles").index(i).key("agent"), &p.Roles[i].Agent.Owner)
	}
}

// path names a value under the top-level "pact" key, as in "roles.2.agent".
type path string

// dot stands for a full stop inside a key.
const dot = "\x00"

func (p path) key(name string) path { return p + "." + path(strings.ReplaceAll(name, ".", dot)) }
func (p path) index(i int) path     { return p.key(strconv.Itoa(i)) }
func (p path) String() string       { return strings.Join(p.steps(), ".") }

func (p path) steps() []string {
	steps := strings.Split(string(p), ".")
	for i, step := range steps {
		steps[i] = strings.ReplaceAll(step, dot, ".")
	}
	return steps
}
