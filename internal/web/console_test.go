package web_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/web"
)

// visitor keeps cookies, and follows no redirect.
type visitor struct {
	*testing.T
	site   string
	client *http.Client
}

type reply struct {
	status int
	header http.Header
	body   string
}

func visit(t *testing.T, site string) visitor {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	return visitor{t, site, &http.Client{Jar: jar, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
}

// ask posts the form if there is one. Headers come as names and values in turn.
func (v visitor) ask(path string, form url.Values, headers ...string) reply {
	method := http.MethodPost
	if form == nil {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(v.Context(), method, v.site+path, strings.NewReader(form.Encode()))
	require.NoError(v, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := v.client.Do(request)
	require.NoError(v, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(v, err)
	return reply{response.StatusCode, response.Header, string(body)}
}

// answer asks for an account's challenge, and returns the form that answers it with a key.
func (v visitor) answer(account common.Address, key *devnet.Account) url.Values {
	message := hexutil.MustDecode(v.ask("/console/challenge", url.Values{"account": {account.Hex()}}).body)
	signature, err := key.Sign(common.Hash(accounts.TextHash(message)))
	require.NoError(v, err)
	return url.Values{"result": {hexutil.Encode(signature)}}
}

func (v visitor) isSignedIn() bool { return v.ask(web.Path, nil).status == http.StatusOK }

func TestConsole(t *testing.T) {
	dir := t.TempDir()
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: shelf.In(filepath.Join(dir, "pacts")), Accounts: []string{"acme", "courier"}})
	require.NoError(t, err)
	defer net.Close()
	web.MountOnDevnet(net, []string{"acme"})
	served := httptest.NewServer(web.New(net.Host, nil).Before(net.Host))
	defer served.Close()
	acme, courier := net.Account("acme"), net.Account("courier")
	pickAcme := url.Values{"account": {acme.Address().Hex()}}

	t.Run("only an account's own key signs it in", func(t *testing.T) {
		v := visit(t, served.URL)
		assert.Equal(t, "/console/sign-in?back=%2Fconsole%2F", v.ask(web.Path, nil).header.Get("Location"))
		assert.Equal(t, http.StatusForbidden, v.ask("/console/sign-in", v.answer(acme.Address(), courier)).status)
		assert.False(t, v.isSignedIn())

		answer := v.answer(acme.Address(), acme)
		assert.Equal(t, http.StatusForbidden, visit(t, served.URL).ask("/console/sign-in", answer).status, "in another browser")
		assert.Contains(t, v.ask("/console/sign-in", answer).header.Values("Set-Cookie")[1], "HttpOnly; SameSite=Lax")
		assert.True(t, v.isSignedIn())
		v.ask("/console/sign-out", url.Values{})
		assert.False(t, v.isSignedIn())
	})

	t.Run("a session is good at one origin", func(t *testing.T) {
		v := visit(t, net.URL)
		v.ask("/console/dev/account", pickAcme)
		require.True(t, v.isSignedIn())
		v.site = served.URL // cookies know no ports
		assert.False(t, v.isSignedIn())
	})

	t.Run("signing in leads only to the console", func(t *testing.T) {
		for back, want := range map[string]string{
			"/console/bonds?a=1": "/console/bonds?a=1", "https://other.example/console/": web.Path, "//other.example/console/a": web.Path,
			"/console/../v1": web.Path, `/console/\other.example`: web.Path,
		} {
			form := url.Values{"account": pickAcme["account"], "back": {back}}
			assert.Equal(t, want, visit(t, net.URL).ask("/console/dev/account", form).header.Get("Location"), back)
		}
	})

	t.Run("a host has no controls of a devnet", func(t *testing.T) {
		v, before := visit(t, served.URL), net.Chain.Clock()
		assert.Equal(t, http.StatusNotFound, v.ask("/console/dev/account", pickAcme).status)
		assert.Equal(t, http.StatusNotFound, v.ask("/console/dev/advance", url.Values{"by": {"1d"}}).status)
		assert.NotContains(t, v.ask("/console/sign-in", nil).body, "/console/dev/")
		assert.Equal(t, before, net.Chain.Clock())
		assert.Equal(t, http.StatusOK, v.ask("/openapi.json", nil).status)
	})

	t.Run("a devnet lends only the accounts that it was told to", func(t *testing.T) {
		v := visit(t, net.URL)
		for _, other := range []*devnet.Account{courier, net.Account(devnet.HostAccount)} {
			assert.Equal(t, http.StatusUnprocessableEntity, v.ask("/console/dev/account", url.Values{"account": {other.Address().Hex()}}).status)
		}
		assert.False(t, v.isSignedIn())
	})

	t.Run("other sites are refused", func(t *testing.T) {
		v := visit(t, net.URL)
		assert.Equal(t, http.StatusMisdirectedRequest, v.ask("/console/sign-in", nil, "Host", "other.example").status)
		for _, header := range [][]string{{"Origin", "https://other.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "same-site"}} {
			assert.Equal(t, http.StatusForbidden, v.ask("/console/dev/account", pickAcme, header...).status, header)
		}
		assert.False(t, v.isSignedIn())
	})

	t.Run("behind TLS", func(t *testing.T) {
		public, err := web.ParseURL("https://Evidence.example.com:443/")
		require.NoError(t, err)
		console := web.New(net.Host, public)
		assert.Equal(t, "https://evidence.example.com/console/", console.Address("http://127.0.0.1:8400"))
		proxied := httptest.NewServer(console)
		defer proxied.Close()

		got := visit(t, proxied.URL).ask("/console/challenge", pickAcme, "Host", "other.example")
		assert.Regexp(t, `^evidence\.example\.com wants you to sign in`, string(hexutil.MustDecode(got.body)))
		assert.Regexp(t, `^__Host-.*; Secure`, got.header.Get("Set-Cookie"))
		assert.Contains(t, got.header.Get("Content-Security-Policy"), "default-src 'none'")
	})
}

func TestAConsoleURLIsAnOriginWithTLS(t *testing.T) {
	for text, want := range map[string]string{
		"http://evidence.example.com": "give an https URL", "evidence.example.com": "a scheme and a host",
		"https://example.com/evidence": "nothing else", "https://u:p@example.com": "nothing else",
	} {
		_, err := web.ParseURL(text)
		assert.ErrorContains(t, err, want, text)
	}
}
