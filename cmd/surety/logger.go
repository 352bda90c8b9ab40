package main

import (
	"log/slog"
	"strings"

	"github.com/urfave/cli/v2"
)

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

func logFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "log-format", EnvVars: []string{"SURETY_LOG_FORMAT"}, DefaultText: "text, or json with --json", Usage: "`FORMAT` of the log: text or json"},
		&cli.StringFlag{Name: "log-level", EnvVars: []string{"SURETY_LOG_LEVEL"}, DefaultText: "info", Usage: "least `LEVEL` to log: debug, info, warn or error"},
	}
}

// word reads a flag whose letter case does not matter.
func (s *session) word(flag string) string { return strings.ToLower(s.flags.String(flag)) }

func (s *session) checkLogFlags() error {
	if format := s.word("log-format"); format != "" && format != "text" && format != "json" {
		return usagef("--log-format takes text or json")
	}
	if _, known := logLevels[s.word("log-level")]; !known && s.word("log-level") != "" {
		return usagef("--log-level takes debug, info, warn or error")
	}
	return nil
}

// logger writes a long-running command's events to standard error.
func (s *session) logger() *slog.Logger {
	if s.log != nil {
		return s.log
	}
	options := &slog.HandlerOptions{Level: logLevels[s.word("log-level")]}
	if format := s.word("log-format"); format == "json" || format == "" && s.flags.Bool("json") {
		s.log = slog.New(slog.NewJSONHandler(s.stderr, options))
	} else {
		s.log = slog.New(slog.NewTextHandler(s.stderr, options))
	}
	return s.log
}
