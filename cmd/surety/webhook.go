package main

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/webhook"
)

func webhookCommand() command {
	return command{
		name: "webhook", summary: "Have a party's claims, rulings, deadlines, swaps and expiries posted to a URL",
		subcommands: []command{
			{
				name: "add", args: "URL", summary: "Subscribe a URL, and print the secret that signs its events",
				details: "The subscription stays in the home, and `surety webhook run` delivers it. The secret is shown only now.\n" +
					"Give @FILE in place of a URL that holds a key.",
				example: "surety webhook add http://127.0.0.1:8080/hooks --for acme --events claim,clawback,case.deadline",
				flags: []cli.Flag{
					textFlag("for", "", "`ADDRESS` or contact whose events to send; by default the account"),
					textFlag("events", "", "`TYPES` to send, with commas, such as case or case.ruled; by default all"),
				},
				run: webhookAdd,
			},
			{name: "list", summary: "List the home's webhooks", example: "surety webhook list", run: webhookList},
			{name: "remove", args: "ID", summary: "End a webhook, and its retries", example: "surety webhook remove wh_k3q7d2m5xa", run: webhookRemove},
			{name: "test", args: "ID", summary: "Send one signed test event", example: "surety webhook test wh_k3q7d2m5xa", run: webhookTest},
			{
				name: "run", summary: "Watch the chain, and deliver the home's webhooks",
				details: "It needs no account, and picks up webhooks that are added later. Events that only the evidence host knows\n" +
					"need one of the party's logging keys in the home.",
				example: "surety webhook run",
				flags:   append(logFlags(), intervalFlag()),
				run:     webhookRun,
			},
		},
	}
}

func webhookAdd(ctx context.Context, s *session) error {
	url := s.arg(0)
	if path, isFile := strings.CutPrefix(url, "@"); isFile {
		text, err := readText(path)
		if err != nil {
			return err
		}
		url = strings.TrimSpace(string(text))
	}
	party, err := s.subject(ctx, s.flags.String("for"))
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	added, secret, err := webhook.BookOf(s.home).Add(view, party, url, strings.Fields(strings.ReplaceAll(s.word("events"), ",", " ")))
	if err != nil {
		return err
	}
	return s.print(map[string]any{"webhook": listed(added), "secret": secret}, func(p *page) {
		p.linef("Webhook %s sends the events of %s to %s, while `surety webhook run` or the sidecar runs.", added.ID, s.name(party), added.To)
		p.linef("Its secret, which is shown only now: %s", secret)
	})
}

type listedWebhook struct {
	webhook.Subscription
	Domain string `json:"domain"`
}

func listed(s webhook.Subscription) listedWebhook { return listedWebhook{s, s.To.String()} }

func webhookList(_ context.Context, s *session) error {
	all, err := webhook.BookOf(s.home).All()
	if err != nil {
		s.progressf("Warning: %s", s.sentence(err))
	}
	list, rows := []listedWebhook{}, [][]any{{"ID", "FOR", "TO", "CHAIN", "EVENTS"}}
	for _, hook := range all {
		list = append(list, listed(hook))
		rows = append(rows, []any{hook.ID, s.name(hook.Party), hook.To, hook.ChainID, cmp.Or(strings.Join(hook.Events, ","), "all")})
	}
	if len(all) == 0 {
		return s.printf(list, "The home has no webhooks: add one with `surety webhook add URL`.")
	}
	return s.print(list, func(p *page) { p.table(rows) })
}

func webhookRemove(_ context.Context, s *session) error {
	if err := webhook.BookOf(s.home).Remove(s.arg(0)); err != nil {
		return err
	}
	return s.printf(map[string]any{"removed": s.arg(0)}, "Removed %s.", s.arg(0))
}

func webhookTest(ctx context.Context, s *session) error {
	hook, err := webhook.BookOf(s.home).Get(s.arg(0))
	if err != nil {
		return err
	}
	event, err := hook.SendTest(ctx)
	if err != nil {
		return err
	}
	return s.printf(event, "%s took event %s.", hook.To, event.ID)
}

func webhookRun(ctx context.Context, s *session) error {
	if err := s.checkLogFlags(); err != nil {
		return err
	}
	node, err := s.connect(ctx)
	if err != nil {
		return err
	}
	stop, err := s.startWebhooks(ctx, node)
	if err != nil {
		return err
	}
	hooks, _ := webhook.BookOf(s.home).All() // the watcher reports any error
	err = s.printf(map[string]any{"chainId": node.ChainID, "webhooks": len(hooks)},
		"Watching chain %d. The home has %s.", node.ChainID, count(len(hooks), "webhook", "webhooks"))
	if err == nil {
		<-ctx.Done()
	}
	return errors.Join(err, stop())
}

// startWebhooks delivers the home's webhooks in the background.
func (s *session) startWebhooks(ctx context.Context, node *chain.Client) (stop func() error, err error) {
	interval, err := s.interval(node.Network)
	if err != nil {
		return nil, err
	}
	watcher, err := webhook.NewWatcher(ctx, s.home, node, s.logger())
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { watcher.Run(ctx, interval) })
	return func() error { cancel(); running.Wait(); return watcher.Close() }, nil
}
