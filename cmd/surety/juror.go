package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/jury"
)

const jurorPort = 8410

func jurorCommand() command {
	modelFlags := func() []cli.Flag {
		return []cli.Flag{
			textFlag("jury", "", "jury `FILE` that names the seat's model; without it, the seat votes only on what code can decide"),
			textFlag("seat", "", "`NAME` of this seat in the jury file, if the file has several"),
		}
	}
	return command{name: "juror", summary: "Hold a seat on pacts' juries", subcommands: []command{
		{
			name: "accept", args: "BUNDLE", summary: "Agree to judge a pact that names the account as a seat",
			details: "With --jury, it first checks that the model is the one that the pact names.",
			example: "surety juror accept briefing.bundle.json --account seat-a --jury jury.yaml",
			flags:   modelFlags(), run: jurorAccept,
		},
		jurorService.command(command{
			name: "run", summary: "Judge the cases of the accepted pacts, and serve the votes",
			details: "The seat mirrors and verifies each log itself. Its account signs votes, and needs no ETH.",
			example: "surety juror run --account seat-a --jury jury.yaml --listen 127.0.0.1:8411",
			flags:   slices.Concat(modelFlags(), []cli.Flag{listenFlag(jurorPort), intervalFlag()}, serverFlags()), run: jurorRun,
		}),
	}}
}

// accepted is apart from the home's own shelf, since holding a bundle is not agreeing to judge it.
func (s *session) accepted(seat common.Address) *shelf.Shelf {
	return shelf.In(filepath.Join(s.home.Dir, "accepted", seat.Hex()))
}

// seatModel returns nil if no jury file is named.
func (s *session) seatModel() (*jury.Seat, error) {
	config, err := s.jury()
	name := s.flags.String("seat")
	if err != nil || len(config.Seats) == 0 && name == "" {
		return nil, err
	}
	var names []string
	for _, seat := range config.Seats {
		names = append(names, seat.Name)
	}
	i := slices.Index(names, name)
	if name == "" && len(names) == 1 {
		i = 0
	}
	if i < 0 {
		return nil, usagef("--seat must name one of the seats of the --jury file: %q", names)
	}
	return jury.NewSeat(config.Seats[i], jury.Options{})
}

func jurorAccept(ctx context.Context, s *session) error {
	bundle, err := s.bundle(s.arg(0))
	if err != nil {
		return err
	}
	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	place, seated := juror.Place(bundle, address)
	if _, err := s.accepted(address).Get(bundle.ID()); !seated && err == nil {
		// It still hears cases under the version that seated it, and must know where the log is now.
		if err := s.accepted(address).Put(bundle); err != nil {
			return err
		}
		return s.printf(map[string]any{"pact": bundle.ID()}, "Kept version %d of pact %s, in which the account has no seat.",
			bundle.Number(), s.pactName(bundle.ID()))
	}
	if !seated {
		return fmt.Errorf("%s holds no seat in the pact: check --account", s.nameAndAddress(address))
	}
	model, err := s.seatModel()
	if err == nil && model != nil {
		err = juror.CheckModel(bundle, place, model)
	}
	if err != nil {
		return err
	}
	if err := s.accepted(address).Put(bundle); err != nil {
		return err
	}
	return s.print(map[string]any{"pact": bundle.ID(), "seat": place}, func(p *page) {
		p.linef("Accepted seat %s of pact %s.", place.Name, s.pactName(bundle.ID()))
		if place.URL == "" {
			p.linef("The pact gives it no URL: vote with `surety case vote`.")
		} else {
			p.linef("The parties expect `surety juror run` at %s, with model %s.", place.URL, place.Model)
		}
	})
}

func jurorRun(ctx context.Context, s *session) error {
	config, err := s.jurorConfig(ctx)
	if err != nil {
		return err
	}
	defer config.Store.Close()
	interval, err := s.interval(config.Chain.Network)
	if err != nil {
		return err
	}
	listener, url, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	d, err := s.daemon(ctx, func(ctx context.Context) error {
		_, err := config.Chain.Final(ctx)
		return cmp.Or(err, config.Store.Ping(ctx))
	})
	if err != nil {
		return err
	}
	defer d.close()

	seat, events, name := juror.New(config), newJournal(s.logger()), s.name(config.Key.Address())
	defer seat.Close()
	events.log.Info("seated", "account", config.Key.Address(), "url", url, "model", config.Model != nil)
	err = s.printf(map[string]any{"url": url, "monitor": d.url, "key": config.Key.Address(), "db": config.Store.String()},
		"Serving the votes of %s at %s", name, url)
	if err != nil {
		return err
	}
	metrics := d.WatchSeat()
	return d.run(ctx, d.serving(listener, seat.Handler()), func(ctx context.Context) error {
		watch(ctx, config.Accepted, config.Chain.Network, interval, events, func(id common.Hash) error {
			progress, err := seat.Step(ctx, id)
			metrics.Stepped(id, progress, err)
			for _, heard := range progress {
				events.Heard(name, heard)
			}
			return err
		})
		return nil
	})
}

func (s *session) jurorConfig(ctx context.Context) (config juror.Config, err error) {
	if config.Region, config.Limits, err = s.serverSettings(); err != nil {
		return config, err
	}
	if config.Model, err = s.seatModel(); err != nil {
		return config, err
	}
	if config.Chain, err = s.connect(ctx); err != nil {
		return config, err
	}
	if config.Key, err = s.key(ctx); err != nil {
		return config, err
	}
	config.Accepted = s.accepted(config.Key.Address())
	config.Store, err = s.openDatabase(ctx, jurorService)
	return config, err
}
