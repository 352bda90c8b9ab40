package web_test

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web"
	"github.com/surety/surety/internal/web/view"
)

const residentPact = `pact:
  kind: agent
  name: Resident
  agentId: vendor/writer
  parties: {counterparty: customer}
  term: {length: 90d}
  bond: {amount: 1000 USDC}
  conditions: [{id: short, severity: P1, successCriteria: size(output) < 5}]`

var signatureLink = regexp.MustCompile(`href="data:application/json;base64,([^"]*)"`)

func TestPickedAccountsSignAPactWithResidency(t *testing.T) {
	t.Parallel()
	ctx, pacts, names := t.Context(), shelf.In(t.TempDir()), []string{"vendor", "customer"}
	net, err := devnet.Start(ctx, devnet.Config{Dir: t.TempDir(), Shelf: pacts, Accounts: names})
	require.NoError(t, err)
	defer net.Close()
	web.MountOnDevnet(net, names)
	picked := func(name string) visitor {
		v := visit(t, net.URL)
		v.ask("/console/dev/account", url.Values{"account": {net.Account(name).Address().Hex()}})
		return v
	}

	draft, err := pact.Load("pact", []byte(residentPact))
	require.NoError(t, err)
	net.Equip(&draft.Pact)
	draft.Evidence.Region, draft.Evidence.Residency = "eu", map[string][]string{evidence.Input: {"eu"}}
	for i := range draft.Jury.Seats {
		draft.Jury.Seats[i].Region, draft.Jury.Appeal.Seats[i].Region = "eu", "eu"
	}
	// Its mirror puts the counterparty outside Europe.
	draft.Evidence.Mirrors = []pact.Mirror{{URL: net.URL + "/mirror", Key: pact.Party{Label: "customer"}, Region: "us"}}
	now, err := net.Client.Now(ctx)
	require.NoError(t, err)
	bundle, err := draft.Freeze(party.Proposal(ctx, now, func(name string) (common.Address, error) { return net.Account(name).Address(), nil }))
	require.NoError(t, err)
	require.NoError(t, pacts.Put(bundle))
	pactPath, vendor := view.PactPath(bundle.ID()), net.Account("vendor")

	var signatures []pact.Signature
	for name, bond := range map[string]string{"vendor": "writer", "customer": pact.DefaultBond} {
		account, v := net.Account(name), picked(name)
		require.NoError(t, net.Mint(ctx, account, 1000*units.OneUSDC))
		calls, err := party.Post(ctx, now, bindings.BondRef{Owner: account.Address(), Name: bond}, 1000*units.OneUSDC)
		require.NoError(t, err)
		require.NoError(t, account.Send(ctx, calls...))

		action, form := v.review(pactPath + "/bundles/" + bundle.Hash().Hex())
		signed := v.ask(action+"/done", form)
		link := signatureLink.FindStringSubmatch(signed.body)
		require.NotNil(t, link, signed.body)
		file, err := base64.StdEncoding.DecodeString(html.UnescapeString(link[1]))
		require.NoError(t, err)
		signature, err := pact.ParseSignature(name, file)
		require.NoError(t, err)
		assert.Equal(t, account.Address(), signature.Signer)
		signatures = append(signatures, signature)
	}
	require.NoError(t, vendor.Send(ctx, party.OnTerms(bundle).Submit(now.Network, signatures)), "the escrow takes what the console signed")
	require.NoError(t, net.Advance(ctx, net.Chain.Clock().Add(bundle.Term.CoolingOff.Duration()+time.Minute), nil))

	host, err := client.New(net.URL, bundle.Channel(bundle.ID()), nil)
	require.NoError(t, err)
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	writer := host.Writer(evidence.Writer{Role: evidence.RoleAgent, Owner: vendor.Address(), Works: true}, key)
	require.NoError(t, writer.Grant(ctx, vendor.Sign))
	began := net.Chain.Clock().Add(-time.Second).Truncate(time.Second)
	logged, err := writer.Append(ctx, client.Draft{
		Kind: evidence.KindWork, Run: "long", Started: began, Ended: began, Input: json.RawMessage(`"private"`), Output: json.RawMessage(`"too long"`),
	})
	require.NoError(t, err)
	require.NoError(t, net.Work(ctx))

	for _, path := range []string{"/breaches", "/claim?predicate=short&run=" + logged.Receipt.ID.Hex()} {
		page := picked("customer").ask(pactPath+path, nil)
		assert.Equal(t, http.StatusOK, page.status, path)
		assert.Contains(t, page.body, "reason is withheld under the pact&#39;s residency", path)
	}
}
