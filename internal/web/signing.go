package web

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/web/view"
)

// signatureLife is the default of `surety pact sign`.
const signatureLife = 7 * 24 * time.Hour

func (v *visit) reviewBundle(bundle *pact.Bundle) error {
	o, err := v.offerOf(bundle)
	if err != nil {
		return err
	}
	explanation := bundle.Explain()
	body := view.Signing{
		Name: bundle.Name, Version: bundle.Number(), Hash: bundle.Hash(), Topics: explanation.Topics(), Pledges: v.pledges(o),
		Stakes: slices.DeleteFunc(explanation.Stakes, func(s pact.Stake) bool { return s.Party.Address != v.Account }),
	}
	if o.before != nil {
		body.Changes = bundle.Changes(o.before)
	} else if bundle.Number() > 1 {
		body.Cautions = append(body.Cautions, "This host cannot show you the version in force, so nothing was compared with it.")
	}
	switch state := o.proposal.State; {
	case state == "" || !v.reads(*o.hosted) && !slices.Contains(o.signers, v.Account):
	case !state.IsOpen():
		body.Cautions = append(body.Cautions, fmt.Sprintf("The proposal is closed, as %s, so the host will take no signature on it.", strings.ReplaceAll(string(state), "_", " ")))
	default:
		body.Proposal = v.standingOf(o)
	}
	if slices.Contains(o.signers, v.Account) {
		body.Expiry = v.host.Now().Add(signatureLife)
		if body.Form, err = v.signingForm(bundle, body.Expiry); err != nil {
			return err
		}
	}
	return v.show(body)
}

func (v *visit) pledges(o offer) (pledges []view.NewPledge) {
	for _, cover := range o.covers.Of(v.Account) {
		pledges = append(pledges, view.NewPledge{Bond: cover.Bond, Amount: cover.Pledge, Free: cover.Free, Lacks: cover.Lacks(), Post: postPath(cover.Bond, cover.Lacks())})
	}
	return pledges
}

// standingOf says whom an open proposal waits for.
func (v *visit) standingOf(o offer) view.Prose {
	if len(o.proposal.Awaits) == 0 {
		return view.Prose(fmt.Sprintf("All have signed. Any party can put it in force with `surety pact open %s --proposal %s`.", chain.Short(o.ID()), o.Hash()))
	}
	names, stakes := make([]string, len(o.proposal.Awaits)), o.Explain().Stakes
	for i, address := range o.proposal.Awaits {
		signer := v.party(address)
		if j := slices.IndexFunc(stakes, func(s pact.Stake) bool { return s.Party.Address == address }); j >= 0 {
			signer.Name = cmp.Or(signer.Name, stakes[j].Party.Label)
		}
		names[i] = signer.String()
	}
	return view.Prose("The old terms hold until all have signed. Yet to sign: " + strings.Join(names, ", ") + ".")
}

// signingForm carries the bundle, so that the host keeps nothing of one that was only shown to it.
func (v *visit) signingForm(bundle *pact.Bundle, expiry time.Time) (form view.WalletForm, err error) {
	blank, message := party.OnTerms(bundle).Blank(v.Account, expiry)
	form = view.WalletForm{Action: reviewPath + "/done", Button: "Sign these terms", Fields: url.Values{
		"csrf": {v.CSRF}, "bundle": {base64.RawURLEncoding.EncodeToString(bundle.Bytes())},
		"nonce": {blank.Nonce.Hex()}, "expiry": {strconv.FormatUint(blank.Expiry, 10)},
	}}
	request := v.walletRequest()
	request.TypedData = &message
	form.Request, err = v.forWallet(request)
	return form, err
}

func (v *visit) finishSigning() error {
	data, _ := base64.RawURLEncoding.DecodeString(v.r.PostFormValue("bundle")) // what is left will not parse
	bundle, err := v.parseBundle("bundle", data)
	if err != nil {
		return err
	}
	o, err := v.offerOf(bundle)
	if err != nil {
		return err
	}
	signature, err := v.signatureOn(o)
	if err != nil {
		return err
	}
	file, err := signature.Marshal()
	if err != nil {
		return party.Refusef("the signature's %v", err)
	}
	body := view.Signed{
		Name: bundle.Name, FileName: fmt.Sprintf("%s.%s.sig.json", chain.Short(bundle.Hash()), v.name(v.Account)), File: file,
		Expiry: time.Unix(int64(signature.Expiry), 0), Pledges: v.pledges(o),
	}
	if o.proposal.State.IsOpen() {
		if o.proposal, err = v.desk().Endorse(v.ctx, *o.hosted, v.Account, o.Hash(), signature); err != nil {
			body.Trouble = view.Prose("The host did not take it. " + v.problemOf(err).text)
		} else {
			body.Proposal = v.standingOf(o)
		}
	}
	return v.show(body)
}

// signatureOn returns the viewer's signature: the wallet's, or one made now by a devnet's account.
func (v *visit) signatureOn(o offer) (pact.Signature, error) {
	expiry, _ := strconv.ParseUint(v.r.PostFormValue("expiry"), 10, 40)
	agreement, result := party.OnTerms(o.Bundle), v.r.PostFormValue("result")
	switch account := v.pickedAccount(); {
	case !slices.Contains(o.signers, v.Account):
		return pact.Signature{}, party.Refusal("the bundle does not need this account's signature")
	case account != nil:
		return agreement.Sign(account.Key, time.Unix(int64(expiry), 0))
	case result == "":
		return pact.Signature{}, errNoWallet
	}
	signature := pact.Signature{
		Bundle: o.Hash(), Signer: v.Account, Nonce: common.HexToHash(v.r.PostFormValue("nonce")), Expiry: expiry, Data: walletSignature(result),
	}
	if !agreement.IsSignedByKey(signature) {
		return signature, party.Refusef("that is not the signature of %s on this bundle: check which account your wallet is on", v.name(v.Account))
	}
	return signature, nil
}
