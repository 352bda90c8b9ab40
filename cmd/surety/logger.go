package main

import (
	"log/slog"

	"github.com/urfave/cli/v2"
)

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

func logFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "log-format", EnvVars: []string{"SURETY_LOG_FORMAT"}, DefaultText: "text, or json with --json", Usage: "`FORMAT` of the log: text or json"},
		&cli.StringFlag{Name: "log-level", EnvVars: []string{"SURETY_LOG_LEVEL"}, DefaultText: "info", Usage: "least `LEVEL` to log: debug, info, warn or error"},
	}
}

func (s *session) checkLogFlags() error {
	if format := s.flags.String("log-format"); format != "" && format != "text" && format != "json" {
		return usagef("--log-format takes text or json")
	}
	if _, known := logLevels[s.flags.String("log-level")]; !known && s.flags.String("log-level") != "" {
		return usagef("--log-level takes debug, info, warn or error")
	}
	return nil
}

// logger writes a long-running command's events to standard error.
func (s *session) logger() *slog.Logger {
	if s.log != nil {
		return s.log
	}
	options := &slog.HandlerOptions{Level: logLevels[s.flags.String("log-level")]}
	if format := s.flags.String("log-format"); format == "json" || format == "" && s.flags.Bool("json") {
		s.log = slog.New(slog.NewJSONHandler(s.stderr, options))
	} else {
		s.log = slog.New(slog.NewTextHandler(s.stderr, options))
	}
	return s.log
}
