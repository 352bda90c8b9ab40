package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/roster"
)

const limitOff = "off"

// serverFlags are for whatever keeps a log and serves it: a host, a mirror or a seat.
func serverFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("region", "", "the `REGION` that it runs in, for pacts that say where their evidence may be"),
		textFlag("rate-limit", strconv.Itoa(ratelimit.DefaultPerMember), "the `NUMBER` of requests a second for a reader and its logging keys, or "+limitOff),
		textFlag("address-rate-limit", strconv.Itoa(ratelimit.DefaultPerAddress), "the `NUMBER` a second for anyone else at one address, on each route, or "+limitOff),
		textFlag("trusted-proxy", "", "`ADDRESSES` or prefixes, with commas, whose X-Forwarded-For is believed"),
	}
}

func (s *session) serverSettings() (region string, limits ratelimit.Limits, err error) {
	if region = strings.ToLower(strings.TrimSpace(s.flags.String("region"))); region == evidence.AnyRegion {
		return "", limits, usagef("--region takes one region, as a pact names it")
	}
	for flag, into := range map[string]*int{"rate-limit": &limits.PerMember, "address-rate-limit": &limits.PerAddress} {
		if strings.EqualFold(s.flags.String(flag), limitOff) {
			*into = ratelimit.Off
		} else if *into, err = s.number(flag, 1); err != nil {
			return "", limits, err
		}
	}
	if limits.Proxies, err = ratelimit.ParseProxies(s.flags.String("trusted-proxy")); err != nil {
		err = usagef("--trusted-proxy: %v", err)
	}
	return region, limits, err
}

// checkRegion stops a host that must refuse a pact which it was given by name, or every pact that it
// has. Otherwise it starts, since the other pacts' evidence must not be lost.
func (s *session) checkRegion(ctx context.Context, service *host.Host, hosted []common.Hash) error {
	named := map[common.Hash]bool{}
	for _, arg := range s.args {
		if bundle, err := s.bundle(arg); err == nil {
			named[bundle.ID()] = true
		}
	}
	refused := 0
	for _, id := range hosted {
		// Only an amendment can overrule the first bundle, so most pacts cost no call to the node.
		if versions, err := s.home.Shelf.Versions(id); err != nil ||
			len(versions) == 1 && roster.Of(versions, nil).Channel.CheckHostRegion(service.Region) == nil {
			continue
		}
		if _, err := service.Roster(ctx, id); errors.Is(err, evidence.ErrResidency) {
			if refused++; named[id] || refused == len(hosted) {
				return fmt.Errorf("pact %s is %w", s.pactName(id), err)
			}
			s.logger().Error("refusing a pact", "pact", s.pactName(id), "error", err)
		}
	}
	return nil
}
