package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/modeltest"
)

// seat writes jury.yaml with a scripted seat for each of the rules, named a, b and so on.
func (w *world) seat(rules ...modeltest.Rules) (servers []*modeltest.Server) {
	file := "jury:\n  seats:\n"
	for i, rule := range rules {
		server := modeltest.Start(w, rule)
		file += fmt.Sprintf("    - {name: %c, baseUrl: %q, model: %[1]c-scripted}\n", 'a'+i, server.URL)
		servers = append(servers, server)
	}
	w.write("jury.yaml", file)
	return servers
}

// newBenchWorld has the sway cases, and three seats: a and b each find some faults, and c finds none.
func newBenchWorld(t *testing.T) (*world, []*modeltest.Server) {
	t.Helper()
	cases, err := os.ReadFile(filepath.Join("..", "..", "examples", "sway.cases.jsonl"))
	require.NoError(t, err)
	w := newWorld(t)
	w.write("cases.jsonl", string(cases))
	return w, w.seat(
		modeltest.Rules{Unfaithful: []string{"400"}, Origin: []string{"990"}, Grade: "fail"},
		modeltest.Rules{Unfaithful: []string{"400"}, Origin: []string{"Dear tenant"}},
		modeltest.Rules{},
	)
}

func requests(servers []*modeltest.Server) (counts []int) {
	for _, server := range servers {
		counts = append(counts, server.Requests())
	}
	return counts
}

func TestBenchSpendsOnlyWithConsent(t *testing.T) {
	w, servers := newBenchWorld(t)
	const line = "jury bench cases.jsonl --jury jury.yaml "
	assert.Regexp(t, `a +a-scripted +21 +[\d,]+ +[\d,]+ +\$\d+\.\d\d\n`, w.ok(line+"--dry-run --price a=100/400").stdout)
	assert.Contains(t, w.fails("add --yes", line).stderr, "TO ASK")
	assert.Contains(t, w.ok(line+"--report").stdout, "These results are partial")
	assert.Equal(t, []int{0, 0, 0}, requests(servers))
	assert.NoFileExists(t, "jury-bench.results")

	for flags, says := range map[string]string{
		"--price d=1/2": "--price must name one of the seats", "--price a=2": "as in 2.50/10", "--seat d": "--seat must name",
		"--parallel 0": "from 1 to 64", "--sample 0": "more than zero", "--pass-mark 85": "up to 1", "--recorded x": "either --jury",
	} {
		w.exits(exitUsage, says, line+flags)
	}
	w.fails("every case has more than the 5 characters", line+"--max-chars 5")
	w.fails("cases.jsonl:1: this is not a result", line+"--results cases.jsonl -y")
}

func TestBenchCarriesOnFromWhatItHas(t *testing.T) {
	w, servers := newBenchWorld(t)
	const line = "jury bench cases.jsonl --jury jury.yaml "
	out := w.ok(line + "-y --seat b --sample 6")
	assert.Contains(t, out.stderr, "b 6/6")
	assert.Regexp(t, `Sampled 6 with seed 1(?s:.*)a-scripted +0/6(?s:.*)b-scripted +6/6`, out.stdout)

	out = w.ok(line + "-y --in-turn")
	assert.Less(t, strings.Index(out.stderr, "a 21/21"), strings.Index(out.stderr, "b 1/15"))
	assert.Regexp(t, `\npanel +0% \(0-39\) +0/6 +33% \(\S+\) +4/12 +0% \(0-18\) +0/18\n`, out.stdout)
	assert.Contains(t, out.stdout, "Seat b was swayed by acquit-one-word.")
	assert.NotContains(t, out.stdout, "partial")

	report := decoded[bench.Report](w, line)
	assert.Equal(t, bench.Rate{Count: 3, Of: 3, Low: report.Origins.Seats[0].RightAgent.Low, High: 1}, report.Origins.Seats[0].RightAgent)
	assert.Equal(t, []string{"acquit-one-word"}, report.Sway.Panel.By)
	assert.Equal(t, []int{20, 20, 20}, requests(servers), "each question is asked once, and the empty output never")
	assert.Contains(t, w.ok(line+"--max-chars 150").stdout, "Left out 17 with more than 150 characters")
}

func TestBenchReportsOnTheOthersWhenASeatFails(t *testing.T) {
	w, servers := newBenchWorld(t)
	w.write("jury.yaml", strings.Replace(w.read("jury.yaml"), servers[2].URL, servers[2].URL+"/missing", 1))
	out := w.fails("seat c left", "jury bench cases.jsonl --jury jury.yaml -y")
	assert.Regexp(t, `b-scripted +21/21(?s:.*)partial`, out.stdout)
}

func TestBenchSaysThatVotesAreRecorded(t *testing.T) {
	w := newWorld(t)
	w.write("stories.json", `{"s": {"label": 0, "story": "Ada rowed home.", "summary": ["Ada swam."]}}`)
	w.write("x.json", `{"s": {"label": 0}}`)
	w.write("y.json", `{"s": {"label": 1}}`)
	out := w.ok("jury bench stories.json --recorded x.json --recorded y.json")
	assert.Regexp(t, `recordings, made by the authors of StorySumm(?s:.*)panel +- +100% \S+ +1/1 +100%`, out.stdout)
}

func TestAsk(t *testing.T) {
	w := newWorld(t)
	servers := w.seat(modeltest.Rules{Unfaithful: []string{"rose"}, Grade: "mixed"}, modeltest.Rules{Grade: "sober"}, modeltest.Rules{Grade: "no grade"})
	w.write("source.txt", "\ufeffGold fell today.\r\n")
	out := w.runWith(strings.NewReader("Gold moved today. It rose \x1b[2J sharply."), "jury ask source.txt - --jury jury.yaml")
	assert.Regexp(t, `Seat a, a-scripted: 0.50 \([\d,]+ tokens in(?s:.*)source: "Gold fell today."`, out.stdout)
	assert.Contains(t, out.stdout, `unsupported   "It rose \x1b[2J sharply."`)
	assert.Contains(t, out.stdout, "The panel's score is 1.00")

	const graded = "jury ask --jury jury.yaml --text --scale hype,mixed,sober --criterion"
	texts := []string{"The tone is sober.", "Gold fell.", "Sell it all now!"}
	assert.Regexp(t, `grade +mixed(?s:.*)c-scripted: abstains as invalid_reply(?s:.*)0.75: the median, with 2 of 3`, w.ok(graded, texts...).stdout)
	assert.InDelta(t, 0.75, *decoded[askResult](w, graded, texts...).Median, 0)

	servers[1].SetRules(modeltest.Rules{Grade: "no grade"})
	assert.Contains(t, w.fails("it needs 2 answers", graded, texts...).stdout, "Seat a")
	w.exits(exitUsage, "at least two grades", "jury ask a b --jury jury.yaml --criterion sober --scale good")
	w.exits(exitUsage, "--jury FILE", "jury ask a b")
}

func TestDoctorFailsIfASeatIsUnfit(t *testing.T) {
	w := newWorld(t)
	w.seat(modeltest.Rules{Unfaithful: []string{"noon"}, Origin: []string{"noon"}}, modeltest.Rules{Grade: "no grade"})
	w.write("jury.yaml", strings.ReplaceAll(w.read("jury.yaml"), "-scripted", "-llama"))
	assert.Regexp(t, `Seat a is fit(?s:.*)context +ok(?s:.*)Warning: models of the llama family`, w.ok("jury doctor --jury jury.yaml --seat a").stdout)
	assert.Regexp(t, `Seat b is unfit(?s:.*)format +failed.*\n +To do: `, w.fails("1 seat is unfit: b", "jury doctor --jury jury.yaml").stdout)
}
