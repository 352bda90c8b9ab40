//go:build unix

package tutorial

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/test/manual"
)

// exampleCase is the case's id as the guides write it.
const exampleCase = "0x3f9a61c2"

// preamble stands for a reader who agrees to each question, and who waits for the others.
const preamble = `
surety() { command surety --yes "$@"; }
await() {
  local output deadline=$((SECONDS + 120))
  until output=$("${@:2}" 2>&1) && [[ $output =~ $1 ]]; do
    if ((SECONDS > deadline)); then echo "Still no '$1' in: $output" >&2; return 1; fi
    sleep 0.1
  done
}
`

// TestGuides plays the four guides against each other. Every party has a terminal and a home of its own.
func TestGuides(t *testing.T) {
	s := newStory(t)
	operators, counterparties, vendors, jurors := s.guide("operators"), s.guide("counterparties"), s.guide("vendors"), s.guide("jurors")
	operator := s.party(operators, "briefco", "briefco-evidence", "relayer")
	counterparty := s.party(counterparties, "harbor-wealth")
	vendor := s.party(vendors, "acme")
	seat, person := s.party(jurors, "seat-a"), s.party(jurors, "appeal-a")

	vendor.follow("Post a bond")
	s.fillIn("research.pact.yaml")
	vendor.follow("Open your agent's own pact")
	operator.do("surety pact sign research.bundle.json")
	vendor.follow("Open your agent's own pact")

	operator.follow("Draft the pact")
	s.fillIn("briefing.pact.yaml")
	operator.follow("Propose it")
	counterparty.follow("Review and sign")
	vendor.follow("Join a workflow")
	operator.follow("Open it", "Run the host and a relayer")
	seat.follow("Check your model", "Run a seat")
	awaitOutput(operator.terminal, "Serving the evidence")
	awaitOutput(seat.terminal, "seated")
	s.advance("72h")

	counterparty.follow("Log your facts")
	vendor.follow("Connect your agent")
	awaitOutput(vendor.terminal, "The sidecar is at")
	vendor.follow("Log its work")
	counterparty.do("await 'Verified 5 entries' surety evidence verify briefing.bundle.json")
	operator.follow("Watch it")
	seat.follow("Keep it up")
	s.advance("1h")

	counterparty.follow("Look for breaches", "Claim")
	counterparty.do("surety case list > cases")
	s.caseID = regexp.MustCompile(`0x[[:xdigit:]]{8}`).FindString(readFile(t, filepath.Join(s.dir, "cases")))
	operator.follow("Answer a claim")
	vendor.follow("Answer a case")
	s.advanceUntil("2d", "The claim was upheld")
	s.advanceUntil("3d", "claim upheld by ruling")
	counterparty.follow("Collect")

	s.advanceUntil("2d", "The clawback was upheld")
	vendor.follow("Appeal")
	s.advance("2d")
	person.follow("Vote as a person")
	vendor.do("surety case submit " + exampleCase + " appeal-a.vote.json")
	s.advanceUntil("1h", "clawback upheld by ruling")

	operator.follow("Restore the bond")
	vendor.follow("Leave")
	operator.follow("End the pact")
	s.advance("22d")
	operator.do("await 'released.*released' surety pact show briefing.bundle.json")
	seat.follow("Stop")
	operator.follow("Withdraw")
	vendor.follow("Withdraw")

	for _, g := range []*guide{operators, counterparties, vendors, jurors} {
		assert.Empty(t, g.blocks, "no party ran these")
	}
	// The claim paid 2,000, and the appeal halved the vendor's share of it.
	const funds = 1_000_000 * units.OneUSDC
	checkBalances(t, s.dir, map[string]units.USDC{
		"briefco": funds - 1_000*units.OneUSDC, "harbor-wealth": funds + 2_000*units.OneUSDC, "acme": funds - 1_000*units.OneUSDC,
	})
}

// story is a chain, and the folder that stands for the mail between the parties.
type story struct {
	t          *testing.T
	tools, dir string
	dev        *terminal
	ports      ports
	caseID     string
}

// devAccounts has the account of `surety dev` that stands for each of the guides'.
var devAccounts = map[string]string{
	"briefco": "briefco", "briefco-evidence": "host", "relayer": "courier",
	"harbor-wealth": "harbor-wealth", "acme": "acme", "seat-a": "seat-a", "appeal-a": "appeal-a",
}

// newStory uses `surety dev` only for its chain and its accounts, since it sees no bundle of the parties'.
func newStory(t *testing.T) *story {
	s := &story{t: t, tools: t.TempDir(), ports: freePorts(t, "8400", "8411", "4318")}
	require.NoError(t, os.Symlink(binary(t), filepath.Join(s.tools, "surety")))
	s.dev = openTerminal(t, s.tools)
	s.dir = s.dev.dir
	s.dev.paste(preamble + "surety dev --listen :0 &\n")
	awaitOutput(s.dev, "These accounts")
	s.dev.paste("cp ~/.surety/dev.network.json network.json\n")
	for name, account := range devAccounts {
		s.dev.paste(fmt.Sprintf("surety wallet list | awk '$1 == %q {print $2}' > %s.address\n", account, name))
	}
	jury := fmt.Sprintf("jury: {seats: [{name: a, model: scripted, baseUrl: %q}]}\n", modeltest.Start(t, modeltest.Rules{}).URL)
	require.NoError(t, os.WriteFile(filepath.Join(s.dir, "jury.yaml"), []byte(jury), 0o600))
	return s
}

// awaitOutput waits for a service to say that it is up. Whatever answers on its port might be another's.
func awaitOutput(term *terminal, pattern string) {
	term.paste(fmt.Sprintf("await %s cat %s\n", shellQuote(pattern), shellQuote(term.transcript)))
}

func (s *story) advance(by string) { s.dev.paste("surety dev advance " + by + "\n") }

func (s *story) advanceUntil(by, shown string) {
	s.advance(by)
	s.dev.paste(fmt.Sprintf("await %s surety case show %s --account briefco\n", shellQuote(shown), s.caseID))
}

// fillIn stands for editing the template that `pact init` wrote.
func (s *story) fillIn(name string) {
	require.FileExists(s.t, filepath.Join(s.dir, name))
	text := s.ports.replace(s.t, readFile(s.t, filepath.Join("testdata", name)))
	require.NoError(s.t, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600))
}

// guide holds the blocks that have not been run.
type guide struct{ blocks []manual.Block }

func (s *story) guide(name string) *guide {
	return &guide{manual.Read(s.t, "docs/guides/"+name+".md").Blocks}
}

type party struct {
	*story
	guide    *guide
	terminal *terminal
}

// party gives a new home some accounts, of which the first is its own, and the contacts that it needs.
func (s *story) party(g *guide, accounts ...string) party {
	p := party{s, g, openTerminal(s.t, s.tools)}
	p.do(preamble + fmt.Sprintf("cd %s\nexport SURETY_NETWORK=network.json ETH_KEYSTORE_ACCOUNT=%s\nmkdir -p ~/.surety/dev-accounts", shellQuote(s.dir), accounts[0]))
	for name, account := range devAccounts {
		if slices.Contains(accounts, name) {
			p.do(fmt.Sprintf("cp .surety/dev-accounts/%s ~/.surety/dev-accounts/%s", account, name))
		} else if accounts[0] == "briefco" || name == "briefco" {
			p.do(fmt.Sprintf(`surety contact add %s "$(cat %[1]s.address)"`, name))
		}
	}
	return p
}

func (p party) do(commands string) {
	p.t.Helper()
	p.terminal.paste(strings.ReplaceAll(p.ports.replace(p.t, commands), exampleCase, p.caseID) + "\n")
}

// follow runs the next block under each heading.
func (p party) follow(headings ...string) {
	p.t.Helper()
	for _, heading := range headings {
		i := slices.IndexFunc(p.guide.blocks, func(b manual.Block) bool { return b.Section == heading })
		require.GreaterOrEqual(p.t, i, 0, "no block is left under %q", heading)
		p.do(p.guide.blocks[i].Text)
		p.guide.blocks = slices.Delete(p.guide.blocks, i, i+1)
	}
}
