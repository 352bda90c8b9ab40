package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/mirror"
	"github.com/surety/surety/internal/repeat"
)

var mirrorService = service{name: "mirror", monitorPort: 9430, database: "mirror", perAccount: true}

func evidenceMirrorCommand() command {
	return mirrorService.command(command{
		name: "mirror", args: "PACT", summary: "Keep a verified copy of the log, and catch a host that forks it",
		details: "It sets the host's checkpoint beside its earlier ones, the anchor and the home's receipts. If any two\n" +
			"contradict each other, it saves the proof in the home's forks folder, leaves its copy as it is, and fails.\n" + pactArgHelp,
		example: "surety evidence mirror briefing.bundle.json --account harbor-wealth\n" +
			"surety evidence mirror briefing.bundle.json --listen 127.0.0.1:8430 --region eu --account harbor-mirror",
		flags: append([]cli.Flag{
			switchFlag("follow", "keep the copy up to date, until it is stopped or meets a fork"),
			textFlag("listen", "", "follow, and serve the copy to the pact's readers on `HOST:PORT`"),
			switchFlag("frozen", "with --listen, serve the copy as it is, as after a fork"),
			intervalFlag(), hostFlag(),
		}, serverFlags()...),
		run: evidenceMirror,
	})
}

func evidenceMirror(ctx context.Context, s *session) error {
	serves := s.flags.String("listen") != ""
	if s.flags.Bool("frozen") && !serves {
		return usagef("--frozen goes with --listen")
	}
	config, err := s.mirrorConfig(ctx)
	if err != nil {
		return err
	}
	defer config.Store.Close()
	m := mirror.New(config)
	if serves || s.flags.Bool("follow") {
		return s.runMirror(ctx, m)
	}
	report, err := s.stepMirror(ctx, m)
	if report == nil {
		return err
	}
	return errors.Join(err, s.print(report, func(p *page) { writeMirrored(p, report) }))
}

func (s *session) mirrorConfig(ctx context.Context) (config mirror.Config, err error) {
	if config.Region, config.Limits, err = s.serverSettings(); err != nil {
		return config, err
	}
	bundle, err := s.bundle(s.arg(0))
	if err != nil {
		return config, err
	}
	config.Pact, config.Shelf, config.HostURL = bundle.ID(), s.home.Shelf, s.flags.String("host")
	if config.Chain, err = s.connect(ctx); err != nil {
		return config, err
	}
	if config.Key, err = s.key(ctx); err != nil {
		return config, err
	}
	config.Store, err = s.openDatabase(ctx, mirrorService)
	return config, err
}

// stepMirror saves the proof of a fork, and then gives no report.
func (s *session) stepMirror(ctx context.Context, m *mirror.Mirror) (*mirror.Report, error) {
	receipts, err := s.home.Receipts(m.Pact)
	if err != nil {
		return nil, err
	}
	report, err := m.Step(ctx, receipts)
	fork, forked := errors.AsType[*mirror.ForkError](err)
	if !forked {
		return report, err
	}
	path := filepath.Join(s.home.Dir, "forks", fmt.Sprintf("%x-%x.json", m.Pact[:4], fork.Proof.Fork.Instead[:8]))
	if err := writeProof(path, fork.Proof); err != nil {
		return nil, errors.Join(fork, err, s.printJSON(fork.Proof))
	}
	_ = s.printf(map[string]any{"pact": m.Pact, "fork": fork.Proof.Fork, "file": path}, // the error says it all again
		"FORK in the log of pact %s. Its host has signed for two different histories.", s.pactName(m.Pact))
	return nil, fmt.Errorf("%w. Anyone can confirm that with `surety evidence check %s`", fork, path)
}

func (s *session) runMirror(ctx context.Context, m *mirror.Mirror) error {
	d, err := s.daemon(ctx, m.Store.Ping)
	if err != nil {
		return err
	}
	defer d.close()
	var parts []func(context.Context) error
	if !s.flags.Bool("frozen") {
		parts = append(parts, func(ctx context.Context) error { return s.follow(ctx, m) })
	}
	if s.flags.String("listen") != "" {
		listener, url, err := s.listen(ctx)
		if err != nil {
			return err
		}
		defer listener.Close()
		parts = append(parts, d.serving(listener, m.Handler()))
		err = s.printf(map[string]any{"url": url, "monitor": d.url, "pact": m.Pact, "db": m.Store.String()},
			"Serving a mirror of pact %s at %s", s.pactName(m.Pact), url)
		if err != nil {
			return err
		}
	}
	return d.run(ctx, parts...)
}

// follow outlasts any trouble but a fork, or being in the wrong region.
func (s *session) follow(ctx context.Context, m *mirror.Mirror) (fatal error) {
	interval, err := s.interval(m.Chain.Network)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	events, size := newJournal(s.logger()), int64(0)
	repeat.Every(ctx, interval, func() {
		report, err := s.stepMirror(ctx, m)
		if report != nil && report.Size > size {
			size = report.Size
			events.log.Info("mirrored", "size", size, "root", report.Root, "sealed", report.Sealed)
		}
		if _, forked := errors.AsType[*mirror.ForkError](err); forked || errors.Is(err, mirror.ErrMisplaced) {
			fatal = err
			stop()
		} else if ctx.Err() == nil {
			events.Trouble(err)
		}
	})
	return fatal
}

func writeMirrored(p *page, r *mirror.Report) {
	p.linef("The mirror holds %s, of which %d are anchored. Its root is %s.", count(r.Size, "entry", "entries"), r.Anchored, r.Root)
	if r.Sealed {
		p.linef("The log is sealed.")
	}
	if r.Barred != "" {
		p.linef("It keeps no %s, which the pact allows only in other regions than this mirror's.", r.Barred)
	}
	if len(r.Withheld) > 0 {
		p.linef("Withheld: payloads of %s, from entry %d on.", count(len(r.Withheld), "entry", "entries"), r.Withheld[0])
	}
	p.linef("%s", planSentence(r.Retention))
}
