package browser

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var screenshots = flag.String("screenshots", "", "write pictures of the pages to this `folder`")

const (
	// requireVariable makes the test fail, and not skip, where there is no browser.
	requireVariable = "SURETY_REQUIRE_BROWSER"

	phoneWidth, deskWidth, height = 360, 1200, 800

	// patience only keeps a broken page from hanging the suite.
	patience = 3 * time.Minute
)

// startBrowser starts one that can reach nothing but loopback.
func startBrowser(t *testing.T) context.Context {
	found, err := exec.CommandContext(t.Context(), "bash", "../../scripts/find-browser").Output()
	if err != nil && os.Getenv(requireVariable) == "" {
		t.Skip("there is no browser: install Chromium to test the console")
	}
	require.NoError(t, err, "%s is set, and there is no Chromium", requireVariable)

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(strings.TrimSpace(string(found))), chromedp.DisableGPU,
		chromedp.NoSandbox, // containers have none, and it loads only our pages
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	require.NoError(t, chromedp.Do(browser))
	return browser
}

// tab is one visitor, on a phone's screen with only a keyboard. It audits each page that it loads.
type tab struct {
	*testing.T
	ctx  context.Context
	site string

	mu       sync.Mutex
	troubles []string
}

func openTab(browser context.Context, t *testing.T, site string) *tab {
	ctx, stop := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(stop)
	b := &tab{T: t, ctx: ctx, site: site}
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(phoneWidth, height)))
	require.NoError(t, chromedp.Listen(ctx, b.watch))
	t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		assert.Empty(t, b.troubles)
	})
	return b
}

// watch notes errors, breaches of the content policy, and requests to anywhere else.
func (b *tab) watch(event any) {
	var trouble string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		trouble = "an exception: " + e.ExceptionDetails.Text
	case *runtime.EventConsoleAPICalled:
		trouble = fmt.Sprint("a call of console.", e.Type)
	case *log.EventEntryAdded:
		// A refusal's status is logged too. The tests assert those.
		if isRefusal := e.Entry.Source == "network" && strings.Contains(e.Entry.Text, "status of 4") && strings.Contains(e.Entry.URL, "/console/") &&
			!strings.Contains(e.Entry.URL, "/static/"); !isRefusal && e.Entry.Level != "verbose" {
			trouble = e.Entry.Text + " " + e.Entry.URL
		}
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, b.site+"/") {
			trouble = "a request for " + e.Request.URL
		}
	}
	if trouble != "" {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.troubles = append(b.troubles, trouble)
	}
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(b, err)
	return result
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.Helper()
	return run(b, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
}

func (b *tab) install(w *wallet) {
	run(b, chromedp.ExposeFunc("askWallet", w.ask))
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: provider})
	require.NoError(b, err)
}

func (b *tab) text() string { return evaluate[string](b, "document.body.innerText") }

func (b *tab) says(wanted ...string) {
	b.Helper()
	text := b.text()
	for _, words := range wanted {
		require.Contains(b, text, words)
	}
}

// offers returns the labels of the page's actions.
func (b *tab) offers() []string {
	return evaluate[[]string](b, `[...document.querySelectorAll(".heading .actions a")].map((a) => a.innerText)`)
}

// audit lists what is wrong with any page.
const audit = `[
  document.querySelector("#planted") && "a party's text became markup",
  document.documentElement.scrollWidth > document.documentElement.clientWidth && "it scrolls sideways",
  document.querySelectorAll("h1").length !== 1 && "it has not one h1",
  ...[...document.querySelectorAll("input:not([type=hidden]), select, textarea")].map((e) => e.labels.length === 0 && e.name + " has no label"),
].filter(Boolean)`

// load waits for the page that a step leads to.
func (b *tab) load(status int, step chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	response, err := chromedp.RunResponse(ctx, step)
	if err != nil || int(response.Status) != status {
		require.FailNow(b, "the page is not the one expected", "%v %v\n%s", err, response, b.text())
	}
	assert.Empty(b, evaluate[[]string](b, "%s", audit), response.URL)
}

func (b *tab) open(path string) { b.Helper(); b.load(http.StatusOK, chromedp.Navigate(b.site+path)) }

func (b *tab) refused(status int, path string, why ...string) {
	b.Helper()
	b.load(status, chromedp.Navigate(b.site+path))
	b.says(why...)
}

// tabTo presses Tab until the focus is on a control whose name begins so, and shows that it is.
func (b *tab) tabTo(name string) {
	b.Helper()
	const focused = `((e) => e === document.body ? "" : e.ariaLabel ?? (e.labels?.[0] ?? e).innerText)(document.activeElement)`
	for range 2 + evaluate[int](b, `document.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]").length`) {
		if strings.HasPrefix(evaluate[string](b, focused), name) {
			assert.NotEqual(b, "none", evaluate[string](b, "getComputedStyle(document.activeElement).outlineStyle"), name)
			return
		}
		run(b, chromedp.KeyEvent(kb.Tab))
	}
	require.FailNow(b, "the keyboard cannot reach "+name, b.text())
}

func (b *tab) press(name string) { b.Helper(); b.pressFor(http.StatusOK, name) }

func (b *tab) pressFor(status int, name string) {
	b.Helper()
	b.tabTo(name)
	b.load(status, chromedp.KeyEvent(kb.Enter))
}

// pressInVain presses a button that should stay on its page, and say why.
func (b *tab) pressInVain(name, why string) {
	b.Helper()
	b.tabTo(name)
	evaluate[any](b, `document.querySelector("[data-status]").replaceChildren()`)
	run(b, chromedp.KeyEvent(kb.Enter))
	require.Contains(b, run(b, chromedp.Text(chromedp.CSS("[data-status] .bad"))), why)
}

// fill replaces a field's text.
func (b *tab) fill(name, text string) {
	b.Helper()
	b.tabTo(name)
	evaluate[any](b, "document.activeElement.select()")
	evaluate[any](b, `document.execCommand("insertText", false, %q)`, text)
}

// picture keeps the page as on a desk by day, and on a phone by night.
func (b *tab) picture(name string) {
	if *screenshots == "" {
		return
	}
	for _, look := range []struct {
		width  int64
		scheme string
	}{{deskWidth, "light"}, {phoneWidth, "dark"}} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: look.scheme}},
		})
		require.NoError(b, err)
		run(b, chromedp.EmulateViewport(look.width, height))
		require.NoError(b, os.WriteFile(filepath.Join(*screenshots, name+"."+look.scheme+".png"), run(b, chromedp.FullScreenshot(100)), 0o600))
	}
}
