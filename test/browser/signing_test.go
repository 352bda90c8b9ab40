package browser

import (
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

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/units"
)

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
