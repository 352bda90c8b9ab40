package yamldoc

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(t *testing.T, text string) *Document {
	t.Helper()
	d, err := Parse("f", []byte(text))
	require.NoError(t, err)
	return d
}

func TestScalarsKeepTheirSourceText(t *testing.T) {
	for _, text := range []string{"1.10", "0x00Ab", "010", "1e3", "1_000", "True", ".inf", "2026-01-02", "12:30", "99999999999999999999999"} {
		assert.Equal(t, text, parse(t, "a: "+text+" # note").Root.Map("a")["a"].Text())
	}
}

func TestJSONReadsAsJSON(t *testing.T) {
	for _, text := range []string{
		`{"a":1,"b":[true,null,"x",-1.5e3],"c":{},"d":[]}`,
		"{\n\t\"a\": [\n\t\t1,\n\t\t\"two\"\n\t],\n\t\"b\":\t{\n\t\t\"c\": false\n\t}\n}",
		`{"a":"\ud83d\ude00 \u00e9 \/ \" \\ \n \t # ! & *","<<":"1", "null": "true"}`,
		"{\"a\"\n:\n1\n,\"b\" : \"\"}",
	} {
		assert.JSONEq(t, text, string(parse(t, text).Root.JSON()))
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "f:1:1: the file is empty",
		"# only a comment\n":                  "f:1:1: the file is empty",
		"a: 1\nb: ! has(x)\n":                 `f:2:4: YAML reads an unquoted "!" as a tag`,
		"a: !has(x)\n":                        `f:1:4: YAML reads an unquoted "!" as a tag`,
		"a: !has(x)":                          `f:1:4: YAML reads an unquoted "!" as a tag`,
		"a: 1\nb: 2\na: 3\n":                  `f:3:1: key "a" is given twice, first on line 1`,
		`{"a": 1, "a": 2}`:                    `f:1:10: key "a" is given twice`,
		"a: &co makes things\n":               `f:1:4: YAML reads "&co" as an anchor`,
		"a: &x [*x]\n":                        `f:1:8: no anchor "&x" comes before`,
		"a: {<<: 1}\n":                        "<<: expected keys and values",
		"a: &x [1]\n*x : 2\n":                 "a key must be a single value",
		"a: “one # two”\n":                    "f:1:4: a: this begins with a curly quote",
		"a: “one: two”\n":                     "make them straight",
		"? a\n: b\n":                          "f:1:1: explicit keys",
		"a: 1\n---\nb: 2\n":                   "a second document",
		"a: 1\n---\n---\nb: 2\n":              "a second document",
		"```yaml\na: 1\n```\n":                "Markdown fence",
		"// note\n{\"a\": 1}":                 "a comment begins with #",
		"a:\u00a01\nb: 2\n":                   "no-break space",
		strings.Repeat("k", maxKey+1) + ": 1": "a key is longer",
		"a:\n\tb: 1\n":                        "indent with spaces",
		"a: x ? y : z\n":                      "quote text",
		"a: 1\nb: caf\xe9\n":                  "f:2:7: byte 0xE9 is not UTF-8",
		strings.Repeat("[", 10_000):           "nested deeper",
		strings.Repeat("- ", 10_000):          "nested deeper",
		strings.Repeat("- a\n", maxTokens):    "more than the limit",
		strings.Repeat("a", MaxSize+1):        "larger than the limit",
	} {
		_, err := Parse("f", []byte(text))
		assert.ErrorContains(t, err, want, "%.40q", text)
	}
}

func TestAliasesMergesAndCurlyQuotes(t *testing.T) {
	for text, want := range map[string]string{
		"a: &x 1\nb: *x\nc: &x [2]\nd: *x\n":                     `{"a":1,"b":1,"c":[2],"d":[2]}`,
		"a: &x\n  b: 1\n  c: 2\nd:\n  c: 3\n  <<: *x\n":          `{"a":{"b":1,"c":2},"d":{"c":3,"b":1}}`,
		"- &x {a: 1}\n- &y {a: 2, b: 2}\n- {<<: [*x, *y], c: 3}": `[{"a":1},{"a":2,"b":2},{"a":1,"b":2,"c":3}]`,
		"- &x\n  a: 1\n- <<: *x\n  a:\n":                         `[{"a":1},{"a":null}]`,
		"a: R&D * 2\n":                                           `{"a":"R&D * 2"}`,
		"{“a”: “1”, b: ‘it’s’, c: say “hi”}":                     `{"a":"1","b":"it’s","c":"say “hi”"}`,
	} {
		assert.JSONEq(t, want, string(parse(t, text).Root.JSON()), text)
	}
}

func TestAliasesAddOnlySoMuch(t *testing.T) {
	bomb, tower := "a0: &a0 [x]\n", "a0: &a0 [x]\n"
	for i := range 70 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
		tower += fmt.Sprintf("a%d: &a%[1]d [*a%d]\n", i+1, i)
	}
	uses := func(value string, count int) string {
		return "a: &a " + value + "\nb: [" + strings.Repeat("*a, ", count) + "]\n"
	}
	hundred := "[" + strings.Repeat("x, ", 99) + "]"
	parse(t, uses(hundred, 100))
	for text, want := range map[string]string{
		bomb: "aliases add more", uses(hundred, 101): "aliases add more", uses(strings.Repeat("x", 100_000), 6): "aliases add more",
		tower: "nested deeper",
	} {
		_, err := Parse("f", []byte(text))
		assert.ErrorContains(t, err, want, "%.40q", text)
	}
}

func TestProblemsAreCollectedInOrder(t *testing.T) {
	d := parse(t, "---\ncount: many\nnamr: x\nflag: [1]\nzzz: 1\nempty:\n")
	m := d.Root.Map("name", "count", "flag", "empty")
	assert.True(t, m["flag"].Bool(true))
	assert.Equal(t, 7, m["count"].Int(7))
	assert.Nil(t, m["empty"])
	assert.Empty(t, m["name"].Map("x")["x"].List())
	assert.EqualError(t, d.Err(), `f:2:8: count: expected a whole number of up to 9 digits, found "many"
f:3:1: unknown key "namr": did you mean "name"?
f:4:7: flag: expected a single value, found a list
f:5:1: unknown key "zzz": expected one of name, count, flag, empty`)
}

func TestPositionAt(t *testing.T) {
	for text, want := range map[string]Position{
		"a: é + X":                  {1, 8},
		"a: é + X   \n":             {1, 8},
		"a: é + X  # note\n":        {1, 8},
		`a: "\"é\" + X"`:            {1, 13},
		"a: '''q'' + X'":            {1, 13},
		"a: >-\n  one +\n  two X\n": {3, 7},
		"a: |\n  one +\n\n   X\n":   {4, 4},
		"a: one +\n  two X\n":       {2, 7},
		`{"b": "\n\"", "a": "1 X"}`: {1, 23},
		`a: "\u00e9 X"`:             {1, 4},
	} {
		n, found := parse(t, text).Root.Find("a")
		require.True(t, found)
		before, _, _ := strings.Cut(n.Text(), "X")
		assert.Equal(t, want, n.PositionAt(len([]rune(before))), text)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a: [1, {b: c}]\nd: >-\n  e\n", `{"a": "\u00e9"}`, "- a\n- - b: ~\n", "a: !x &y *z", "a: &x {b: “c”}\nd: {<<: [*x], e: *x}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := Parse("f", data)
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		require.True(t, json.Valid(d.Root.JSON()))
		require.Positive(t, d.Root.PositionAt(3).Line)
	})
}
