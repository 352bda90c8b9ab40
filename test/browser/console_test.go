package browser

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

// story is one pact's life, in which each chapter needs those before it.
type story struct {
	*world
	browser context.Context
}

func TestConsole(t *testing.T) {
	s := story{browser: startBrowser(t), world: newWorld(t)}
	for _, chapter := range []struct {
		name string
		play func(*testing.T)
	}{
		{"sign in", s.signIn}, {"claim", s.claim}, {"stranger", s.stranger}, {"answer", s.answer}, {"appeal", s.appeal},
		{"withdraw", s.withdraw}, {"amend", s.amend}, {"new pact", s.newPact}, {"devnet", s.devnet},
	} {
		if !t.Run(chapter.name, chapter.play) {
			return
		}
	}
}

func (s story) walletOf(name string) *wallet {
	return &wallet{net: s.net, walletState: walletState{account: s.net.Account(name), chainID: s.net.Client.ChainID}}
}

// as opens a page of the served console, which first asks the party to sign in.
func (s story) as(t *testing.T, name, path string) (*tab, *wallet) {
	b, w := openTab(s.browser, t, s.served), s.walletOf(name)
	b.install(w)
	b.open(path)
	b.press("Sign in with a wallet")
	return b, w
}

func (s story) signIn(t *testing.T) {
	b := openTab(s.browser, t, s.served)
	b.open(s.breachPath())
	assert.NotContains(t, b.text(), "Nordix")
	b.pressInVain("Sign in with a wallet", "This browser has no wallet")
	b.picture("sign-in")

	w := s.walletOf(researcher)
	w.declines = 1
	b.install(w)
	b.open(s.breachPath())
	b.pressInVain("Sign in with a wallet", "You declined in your wallet")
	b.press("Sign in with a wallet")
	b.says("week-16", markup)
	assert.Empty(t, b.offers(), "only the counterparty claims")

	b.press("Sign out")
	b.open(s.breachPath())
	b.says("Sign in with a wallet")
}

func (s story) claim(t *testing.T) {
	b, w := s.as(t, counterparty, s.pactPath())
	b.refused(http.StatusUnprocessableEntity, s.pactPath()+"/claim?predicate=no_conflicts&run="+s.runs["week-15"].Incident.Hex(),
		"The seats would reject this claim")
	b.picture("refusal")
	b.open(s.pactPath())
	b.press("File a claim")
	b.picture("breaches")
	assert.NotContains(t, b.text(), "no_conflicts in week-15")
	b.open(s.breachPath())
	b.press("File a claim")
	b.press("Review a claim for no_conflicts in week-16")
	deposit := chain.Amount(s.bundle.Terms().Procedure.ClaimDeposit)
	b.says("to take "+deposit.String(), "Claim up to 5,000.00 USDC for no_conflicts in run week-16, on a deposit of "+deposit.String(), markup)
	b.picture("claim")

	w.with(func(w *walletState) { w.account = s.net.Account(stranger) })
	b.pressInVain("File the claim", "your wallet is on another account")
	w.with(func(w *walletState) { w.account, w.chainID, w.lacksChain = s.net.Account(counterparty), 1, true })
	b.pressInVain("File the claim", "Your wallet is not on chain 1337")
	assert.Zero(t, w.takeSent())

	w.with(func(w *walletState) { w.lacksChain, w.declines = false, 3 })
	b.pressInVain("File the claim", "You declined in your wallet")
	assert.Equal(t, 2, w.takeSent())
	assert.Equal(t, money{funds - deposit, deposit}, s.money(t, counterparty))

	review := evaluate[string](b, "location.pathname + location.search")
	b.press("File the claim")
	b.says("Filed. The claim takes answers until")
	assert.Equal(t, 1, w.takeSent(), "it goes on from the step that was declined")
	assert.Equal(t, money{funds - deposit, 0}, s.money(t, counterparty))
	assert.Equal(t, s.runs["week-16"].Incident, s.onlyCase(t).Incident)
	allowance, err := s.view(t).Allowance(t.Context(), s.net.Account(counterparty).Address())
	require.NoError(t, err)
	assert.Zero(t, allowance)
	b.refused(http.StatusUnprocessableEntity, review, "That run has been claimed for that predicate")
}

func (s story) stranger(t *testing.T) {
	b, _ := s.as(t, stranger, "/console/")
	assert.NotContains(t, b.text(), s.bundle.Name)
	id := s.onlyCase(t).ID
	for _, path := range []string{
		s.pactPath(), s.breachPath(), view.CasePath(id), s.pactPath() + "/breaches", s.pactPath() + "/bundles/" + s.bundle.Hash().Hex(),
		s.pactPath() + "/claim?predicate=no_conflicts&run=" + s.runs["week-16"].Incident.Hex(), s.pactPath() + "/cases/" + id.Hex() + "/concede",
	} {
		b.refused(http.StatusForbidden, path, "This is not yours to read")
		assert.NotContains(t, b.text(), "Nordix")
	}
}

func (s story) answer(t *testing.T) {
	c := s.onlyCase(t)
	b, w := s.as(t, researcher, view.CasePath(c.ID))
	assert.Equal(t, []string{"Answer"}, b.offers())
	b.press("Answer")
	b.fill("Your statement", strings.Repeat("é", casefile.MaxStatementRunes+1))
	b.pressFor(http.StatusUnprocessableEntity, "Review the statement")
	b.says("has 2001 characters")

	statement := "Compliance cleared the \u202enote.\n" + markup
	b.fill("Your statement", statement)
	b.picture("answer")
	b.press("Review the statement")
	b.says(markup, `\u202e`, "No money moves") // a character that would reorder the text is spelled out
	b.picture("answer-review")

	s.setSeatsDown(true)
	b.pressFor(http.StatusConflict, "Send the statement")
	b.says("no seat has the words yet")
	s.setSeatsDown(false)
	b.press("Review the statement")
	b.press("Send the statement")
	b.says("has reached 6 of the seats")
	assert.Equal(t, 1, w.takeSent(), "the same words are noted once")

	noted, err := s.view(t).Submissions(t.Context(), c.Pact, c.ID)
	require.NoError(t, err)
	require.Len(t, noted, 1)
	seats, err := panel.Of(s.roster(t), s.net.Account(counterparty).Sign)
	require.NoError(t, err)
	document, err := seats.Submission(t.Context(), noted[0].Hash)
	require.NoError(t, err)
	submission, err := casefile.ParseSubmission(document)
	require.NoError(t, err)
	assert.Equal(t, statement, submission.Statement)
	assert.Equal(t, s.net.Account(researcher).Address(), submission.Party)
}

func (s story) setSeatsDown(down bool) {
	for _, account := range s.net.Accounts {
		if account.Name != devnet.HostAccount {
			s.net.SetDown(account.Name, down)
		}
	}
}

func (s story) appeal(t *testing.T) {
	require.NoError(t, s.net.Advance(t.Context(), s.onlyCase(t).Deadline, nil))
	c := s.onlyCase(t)
	require.Equal(t, bindings.OutcomeUpheld, c.Outcome)
	deposit := chain.Amount(c.Terms.Procedure.AppealDeposit)

	b, _ := s.as(t, operator, view.CasePath(c.ID))
	assert.Equal(t, []string{"Appeal", "Concede"}, b.offers())
	b.picture("case")
	b.press("Appeal")
	b.says("on a deposit of " + deposit.String())
	b.press("Appeal")
	assert.EqualValues(t, 2, s.onlyCase(t).Round)
	assert.Equal(t, money{funds - deposit, 0}, s.money(t, operator))

	before := s.money(t, counterparty)
	b.press("Concede")
	b.says("pays the counterparty up to 5,000.00 USDC", "that deposit of "+deposit.String()+" is lost too")
	b.picture("concede")
	b.press("Concede")
	assert.Equal(t, money{before.wallet, 5000*units.OneUSDC + chain.Amount(c.Terms.Procedure.ClaimDeposit) + deposit}, s.money(t, counterparty))

	assert.Equal(t, []string{"Answer", "Waive"}, b.offers())
	b.press("Waive")
	b.says("giving up the recovery of 5,000.00 USDC")
	b.press("Waive")
	b.says("The case is closed")
	assert.Empty(t, s.roster(t).State.Cases)
	assert.Empty(t, b.offers())
}

func (s story) withdraw(t *testing.T) {
	b, w := s.as(t, counterparty, "/console/")
	before, account := s.money(t, counterparty), s.net.Account(counterparty)
	b.press("Withdraw or post")
	b.picture("bonds")
	b.press("Review the withdrawal")
	b.says("Send " + before.free.String())
	b.picture("withdraw")

	// The review goes stale.
	elsewhere := chain.Escrow.PackWithdraw(pact.DefaultBond, account.Address(), units.OneUSDC.Big())
	require.NoError(t, account.Send(t.Context(), s.net.Client.ToEscrow(elsewhere)))
	b.pressInVain("Withdraw", "has only "+(before.free-units.OneUSDC).String()+" free")
	assert.Zero(t, w.takeSent())

	b.press("Go back")
	b.fill("USDC to withdraw", "1234.56")
	b.press("Review the withdrawal")
	evaluate[any](b, `document.querySelector("[data-request] [name=csrf]").value = "another session's"`)
	b.pressInVain("Withdraw", "made for another session")
	b.load(http.StatusOK, chromedp.Reload())
	b.press("Withdraw")
	const taken = units.OneUSDC + 1234_560_000
	assert.Equal(t, money{before.wallet + taken, before.free - taken}, s.money(t, counterparty))
	b.says("now has " + (before.free - taken).String() + " free")
}

func (s story) devnet(t *testing.T) {
	b := openTab(s.browser, t, s.net.URL)
	b.open("/")
	b.picture("dev-sign-in")
	b.press(counterparty)
	b.says(s.bundle.Name)
	b.picture("overview")

	before := s.money(t, counterparty)
	b.press("Withdraw or post")
	b.fill("USDC to post", "25")
	b.press("Review the post")
	b.press("Post to a bond")
	assert.Equal(t, money{before.wallet - 25*units.OneUSDC, before.free + 25*units.OneUSDC}, s.money(t, counterparty))

	then := s.net.Chain.Clock()
	b.fill("Local chain", "36h")
	b.press("Advance")
	b.says("The chain's time is now", "Your bonds")
	assert.GreaterOrEqual(t, s.net.Chain.Clock().Sub(then), 36*time.Hour)
}
