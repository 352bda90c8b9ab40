package browser

import (
	"context"
	"encoding/base64"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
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
	b, w := openTab(t, s.browser, s.served), s.walletOf(name)
	b.install(w)
	b.open(path)
	b.press("Sign in with a wallet")
	return b, w
}

func (s story) signIn(t *testing.T) {
	b := openTab(t, s.browser, s.served)
	b.open(s.runPath("week-16"))
	assert.NotContains(t, b.text(), "Nordix")
	b.pressInVain("Sign in with a wallet", "This browser has no wallet")
	b.picture("sign-in")

	w := s.walletOf(researcher)
	w.declines = 1
	b.install(w)
	b.open(s.runPath("week-16"))
	b.pressInVain("Sign in with a wallet", "You declined in your wallet")
	b.press("Sign in with a wallet")
	b.says("week-16", markup)
	assert.Empty(t, b.offers(), "only the counterparty claims")

	b.press("Sign out")
	b.open(s.runPath("week-16"))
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
	b.open(s.runPath("week-16"))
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
		s.pactPath(), s.runPath("week-16"), view.CasePath(id), s.pactPath() + "/breaches", s.pactPath() + "/bundles/" + s.bundle.Hash().Hex(),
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

// freeze returns the terms in force with a change, as their next version or as a new pact.
func (s story) freeze(t *testing.T, amends pact.Amendment, change func(*pact.Draft)) *pact.Bundle {
	draft, err := s.bundle.Draft()
	require.NoError(t, err)
	change(draft)
	setting := party.Proposal(t.Context(), s.view(t), nil)
	setting.Amends = amends
	bundle, err := draft.Freeze(setting)
	require.NoError(t, err)
	return bundle
}

// putInForce has the escrow take a signature from the browser, with those of the other signers' keys.
func (s story) putInForce(t *testing.T, bundle *pact.Bundle, fromBrowser pact.Signature) {
	agreement, signatures := party.OnTerms(bundle), []pact.Signature{fromBrowser}
	covers, err := party.CoversOf(t.Context(), s.view(t), bundle, s.amended(t, bundle))
	require.NoError(t, err)
	for _, account := range s.net.Accounts {
		for _, cover := range covers.Of(account.Address()) {
			require.NoError(t, s.net.Mint(t.Context(), account, cover.Pledge))
			calls, err := party.Post(t.Context(), s.view(t), cover.Ref(), cover.Pledge)
			require.NoError(t, err)
			require.NoError(t, account.Send(t.Context(), calls...))
		}
		if account.Address() != fromBrowser.Signer && slices.Contains(bundle.Signers(), account.Address()) {
			signature, err := agreement.Sign(account.Key, s.net.Chain.Clock().Add(time.Hour))
			require.NoError(t, err)
			signatures = append(signatures, signature)
		}
	}
	require.NoError(t, s.net.Account(operator).Send(t.Context(), agreement.Submit(s.net.Client.Network, signatures)))
}

func (s story) amended(t *testing.T, bundle *pact.Bundle) *chain.Pact {
	state, err := party.Amended(t.Context(), s.view(t), bundle)
	require.NoError(t, err)
	return state
}

func (b *tab) upload(data []byte, status int) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "offer.bundle.json")
	require.NoError(b, os.WriteFile(path, data, 0o600))
	run(b, chromedp.SetUploadFiles(chromedp.CSS("#bundle"), []string{path}))
	b.pressFor(status, "Show the terms")
}

func (s story) amend(t *testing.T) {
	next := s.freeze(t, pact.Amendment{Pact: s.bundle.ID(), Version: 2}, func(d *pact.Draft) { d.Roles[0].Pledge += 500 * units.OneUSDC })
	host, err := client.New(s.net.URL, s.roster(t).Channel, s.net.Account(operator).Sign)
	require.NoError(t, err)
	_, err = host.Offer(t.Context(), next)
	require.NoError(t, err)

	outside, _ := s.as(t, stranger, "/console/review")
	outside.upload(next.Bytes(), http.StatusOK)
	outside.says("nothing was compared", "does not need the signature")
	assert.NotContains(t, outside.text(), "Yet to sign")

	b, _ := s.as(t, researcher, s.pactPath())
	b.press("Review proposal")
	b.says("The most that you can lose", "4,500.00 USDC", "Changes from the version in force", "pledge 500.00 USDC from your bond research-v3", markup)
	b.picture("amendment")
	b.press("Sign these terms")
	b.says("The host has your signature")
	b.picture("signed")

	proposals, err := host.Proposals(t.Context())
	require.NoError(t, err)
	require.Len(t, proposals, 1)
	require.Equal(t, renegotiation.AwaitsSignatures, proposals[0].State)
	require.Len(t, proposals[0].Signatures, 1)
	s.putInForce(t, next, proposals[0].Signatures[0])
	holder, _ := s.roster(t).State.Holder("researcher")
	assert.Equal(t, 4500*units.OneUSDC, holder.Amount)
}

func (s story) newPact(t *testing.T) {
	bundle := s.freeze(t, pact.Amendment{}, func(d *pact.Draft) { d.Name = "Daily client briefing" })
	b, _ := s.as(t, counterparty, "/console/")
	b.press("Review a bundle")
	b.upload([]byte(markup), http.StatusUnprocessableEntity)
	b.says("That is not a valid bundle")
	b.picture("upload")
	b.upload(s.bundle.Bytes(), http.StatusUnprocessableEntity)
	b.says("has been opened already")
	b.upload(bundle.Bytes(), http.StatusOK)
	b.says("Daily client briefing", "You pledge nothing new")
	b.press("Sign these terms")

	b.tabTo("Download the signature")
	_, encoded, _ := strings.Cut(evaluate[string](b, "document.activeElement.href"), ",")
	file, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	signature, err := pact.ParseSignature("the download", file)
	require.NoError(t, err)
	s.putInForce(t, bundle, signature)
	opened, err := s.view(t).Pact(t.Context(), bundle.ID())
	require.NoError(t, err)
	assert.Equal(t, common.Hash(opened.Terms().Document), bundle.Hash())
}

func (s story) devnet(t *testing.T) {
	b := openTab(t, s.browser, s.net.URL)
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
