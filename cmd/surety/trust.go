package main

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/trust"
)

const trustArgHelp = "ID is an agent's OWNER/NAME, or a PACT. Name whose word you take with --issuer and --url, or with --pact.\n" +
	"Otherwise it is that of the pact itself, or of a running `surety dev`."

func trustCommand() command {
	return command{
		name: "trust", summary: "Look up, vet and certify agents",
		details: "A host rates agents from the pacts whose evidence it keeps. A newcomer earns a score by trial runs: it opens\n" +
			"an agent pact at that host, with a bond of zero, and logs runs with `surety evidence import`.",
		subcommands: []command{trustShowCommand(), trustVetCommand(), trustCertifyCommand()},
	}
}

func issuerFlags(more ...cli.Flag) []cli.Flag {
	return slices.Concat(more, []cli.Flag{
		textFlag("issuer", "", "`ADDRESS` or contact whose key must have signed the record"),
		textFlag("url", "", "`URL` of the issuer's host"),
		textFlag("pact", "", "ask the issuer that this `PACT` names, or else its evidence host"),
	})
}

// trustSubject reads an ID argument.
func (s *session) trustSubject(arg string) (rating.Subject, error) {
	bundle, err := s.bundle(arg)
	switch {
	case err == nil:
		return rating.OfPact(bundle.ID()), nil
	case !errors.Is(err, shelf.ErrNoBundle):
		return rating.Subject{}, err
	}
	return rating.ParseSubject(arg, s.resolve)
}

// trustSource never picks an agent's issuer from the bundles at hand, since the agent may have sent them.
func (s *session) trustSource(subject rating.Subject) (source trust.Source, err error) {
	network, err := s.network()
	if err != nil {
		return source, err
	}
	source.Domain = network.Domain()
	if arg := s.flags.String("pact"); arg != "" {
		bundle, err := s.bundle(arg)
		if err != nil {
			return source, err
		}
		source, _ = trust.SourceOf(bundle)
	} else if bundle, err := s.home.Shelf.Get(subject.Pact); err == nil {
		// Only the host that holds a pact can rate it.
		source.Address, source.URL = bundle.Evidence.Key.Address, bundle.Evidence.URL
	} else if s.networkFile() == s.home.DevNetworkFile() {
		if source.Address, err = s.resolve(devnet.HostAccount); err != nil {
			return source, err
		}
		source.URL = network.RPCURL
	}
	if url := s.flags.String("url"); url != "" {
		source.URL = url
	}
	if issuer := s.flags.String("issuer"); issuer != "" {
		source.Address, err = s.resolve(issuer)
	}
	return source, err
}

// trustRecord returns the verified record of the first argument.
func (s *session) trustRecord(ctx context.Context) (rating.Record, error) {
	subject, err := s.trustSubject(s.arg(0))
	if err != nil {
		return rating.Record{}, err
	}
	source, err := s.trustSource(subject)
	if err != nil {
		return rating.Record{}, err
	}
	if source.URL == "" || source.Issuer == (rating.Issuer{Domain: source.Domain}) {
		return rating.Record{}, usagef("say whose record to take: give --issuer and --url, or --pact")
	}
	return trust.Fetch(ctx, source, subject)
}

// subjectName returns what the user calls a record's subject.
func (s *session) subjectName(r rating.Record) string {
	switch subject, err := rating.ParseSubject(r.ID, nil); {
	case err != nil:
		return r.ID
	case subject.IsPact():
		return "Pact " + s.pactName(subject.Pact)
	default:
		return s.bondName(subject.Agent)
	}
}

func flagOf(dimension rating.Dimension) string {
	return strings.ReplaceAll(string(dimension), "_", "-")
}
