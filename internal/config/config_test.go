package config

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(text string) (File, error) {
	return Parse("s.yaml", []byte(text), Keys{"rpc-url": List}, map[string]Keys{"serve": {"db": Text, "accept-late": Switch}, "relay": {"db": Text}})
}

func TestParse(t *testing.T) {
	file, err := parse("\uFEFFversion: 1\r\nrpc-url: [a, b]\r\n\r\nserve:\r\n  db: 010\r\n  accept-late: Yes\r\nrelay:\r\n")
	require.NoError(t, err)
	assert.Equal(t, File{
		Shared: Settings{"rpc-url": {"a,b", "s.yaml:2:10"}},
		Sections: map[string]Settings{
			"serve": {"db": {"010", "s.yaml:5:7"}, "accept-late": {"true", "s.yaml:6:16"}},
			"relay": {},
		},
	}, file)
}

func TestProblemsHaveAPlaceAndNoPassword(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "s.yaml",
		"serve: {db: a}":                       "must have `version: 1`",
		"version: 2\nnew: key":                 "s.yaml:1:10: the file has version 2",
		"version: 1\nserv: {}":                 `s.yaml:2:1: unknown key "serv": did you mean "serve"?`,
		"version: 1\nrelay: {accept-late: no}": `s.yaml:2:9: unknown key "accept-late"`,
		"version: 1\nserve: {accept-late: 2}":  "s.yaml:2:22: accept-late: expected true or false",
		"version: 1\nserve: {db: [a]}":         "s.yaml:2:13: db: expected a single value",
		"version: 1\nserve: {db: ''}":          "s.yaml:2:13: db: it is empty",
		"version: 1\nserve: {db: a, db: b}":    "s.yaml:2:16",

		"version: 1\nserve:\n  db: postgres://u:hunter2@${HOST}/db":    "s.yaml:3:7: db: variables are not expanded",
		"version: 1\nserve:\n  db=postgres://u:hunter2@h/db: x":        "s.yaml:3:3",
		"version: 1\nserve:\n  db:postgres://u:hunter2@h/db":           "s.yaml:3:3",
		"version: 1\nserve:\n  accept-late: postgres://u:hunter2@h/db": "s.yaml:3:16",
	} {
		_, err := parse(text)
		require.ErrorContains(t, err, want, text)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
