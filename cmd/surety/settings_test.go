package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// settled returns the session of a service's command line, with its settings in place.
func (w *world) settled(section, text string) *session {
	w.Helper()
	line, err := route(commands(), strings.Fields(text))
	require.NoError(w, err)
	line.command.run = func(_ context.Context, s *session) error {
		_, err := s.configure(section)
		return err
	}
	s := &session{}
	require.NoError(w, line.run(w.Context(), s))
	return s
}

func TestFlagsOutrankVariablesWhichOutrankTheFile(t *testing.T) {
	w := newWorld(t)
	t.Setenv("SURETY_HOME", "")
	require.NoError(t, os.Mkdir("etc", 0o700))
	w.write("etc/s.yaml", `version: 1
network: base
account: shared
home: ~/state
log-level: warn
serve: {log-level: error, listen: ":1", keystore: host.json, db: "postgres://u:p@h/d", accept-late: yes}
relay: {rpc-url: [a, b]}
juror: {db: seat.db, network: net.json}
`)
	t.Setenv("SURETY_CONFIG", "etc/s.yaml")
	values := func(s *session, names ...string) (values []string) {
		for _, name := range names {
			values = append(values, s.flags.String(name))
		}
		return values
	}

	s := w.settled("serve", "serve")
	assert.Equal(t, []string{"base", "error", ":1", "postgres://u:p@h/d", "true", filepath.Join("etc", "host.json"), ""},
		values(s, "network", "log-level", "listen", "db", "accept-late", "keystore", "account"))
	assert.Equal(t, filepath.Join(os.Getenv("HOME"), "state"), s.home.Dir)
	assert.Equal(t, []string{filepath.Join("etc", "seat.db"), filepath.Join("etc", "net.json"), "shared"},
		values(w.settled("juror", "backup juror out"), "db", "network", "account"))

	t.Setenv("ETH_KEYSTORE_ACCOUNT", "common")
	t.Setenv("SURETY_SERVE_LISTEN", ":2")
	t.Setenv("SURETY_SERVE_ACCEPT_LATE", "false")
	assert.Equal(t, []string{":2", "false", "", "common"}, values(w.settled("serve", "serve"), "listen", "accept-late", "keystore", "account"))
	t.Setenv("SURETY_SERVE_KEYSTORE", "own.json")
	assert.Equal(t, []string{"own.json", ""}, values(w.settled("serve", "serve"), "keystore", "account"))
	assert.Equal(t, []string{":3", "", "typed"}, values(w.settled("serve", "serve --listen :3 --account typed"), "listen", "keystore", "account"))

	t.Setenv("SURETY_SIGNER", "https://signer")
	t.Setenv("SURETY_RELAY_ACCOUNT", "own")
	assert.Equal(t, []string{"own", "", "a,b"}, values(w.settled("relay", "relay"), "account", "signer", "rpc-url"))
}

func TestABadSettingIsNamedWhereItWasGiven(t *testing.T) {
	w := newDeployedWorld(t)
	const serve = "serve --account host --config s.yaml"
	for text, says := range map[string]string{
		"serve:\n  listen: 8400":  "s.yaml:3:11: listen takes HOST:PORT",
		"log-level: loud":         "s.yaml:2:12: log-level takes debug",
		"juror:\n  intervl: 5s":   `s.yaml:3:3: unknown key "intervl": did you mean "interval"?`,
		"db: shared-by-all.db":    `s.yaml:2:1: unknown key "db"`,
		"serve: {db: 'pg://a:b'}": "give a file's path, or a URL",
	} {
		w.write("s.yaml", "version: 1\n"+text)
		w.fails(says, serve)
	}
	w.write("s.yaml", "version: 1")
	t.Setenv("SURETY_SERVE_ACCEPT_LATE", "maybe")
	w.fails("SURETY_SERVE_ACCEPT_LATE: accept-late cannot have that value", serve)
}

func TestTheExampleConfigAndUnitsAreValid(t *testing.T) {
	dir, err := filepath.Abs("../../deploy")
	require.NoError(t, err)
	w := newWorld(t)
	for _, v := range services {
		_, start, _ := strings.Cut(w.read(filepath.Join(dir, "surety-"+v.name+".service")), "ExecStart=/usr/local/bin/surety ")
		start, _, _ = strings.Cut(start, "/etc/surety/surety.yaml\n")
		t.Chdir(dir)
		assert.Equal(t, v.name+".keystore", w.settled(v.name, start+"surety.yaml").flags.String("keystore"))
	}
}
