package devnet

import (
	"context"
	"fmt"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/jury"
)

// noModel is what a pact names as the model of a seat that has none.
const noModel = "none"

type seat struct {
	name    string // in the pact
	account string
	round   uint8
	model   *jury.Seat
	*juror.Seat
}

// planSeats gives the second panel the first one's models, under keys and databases of its own.
func (n *Net) planSeats(context.Context) error {
	names, models := []string{"a", "b", "c"}, make([]*jury.Seat, 3)
	if configured := n.config.Jury.Seats; len(configured) > 0 {
		names, models = nil, nil
		for _, config := range configured {
			model, err := jury.NewSeat(config, n.config.JuryOptions)
			if err != nil {
				return err
			}
			names, models = append(names, config.Name), append(models, model)
		}
	}
	for round, prefix := range []string{"seat", "appeal"} {
		for i, model := range models {
			s := &seat{name: names[i], account: fmt.Sprintf("%s-%c", prefix, 'a'+i), round: uint8(round + 1), model: model}
			if s.round == 2 {
				s.name = s.account
			}
			n.seats = append(n.seats, s)
		}
	}
	return nil
}

func (n *Net) startSeats(ctx context.Context) error {
	for _, s := range n.seats {
		db, err := n.openStore(ctx, s.account)
		if err != nil {
			return err
		}
		s.Seat = juror.New(juror.Config{
			Key: n.Account(s.account).Key, Chain: n.Client, Accepted: n.config.Shelf, Store: db, Model: s.model,
			Region: evidence.AnyRegion,
		})
		n.closers = append(n.closers, func() error { s.Close(); return nil })
		n.mount(s.account, s.path(), s.Handler())
	}
	return nil
}

func (s *seat) path() string { return "/seats/" + s.account }

// Equip points a pact at the net's evidence host and panels.
func (n *Net) Equip(p *pact.Pact) {
	p.Evidence.URL, p.Evidence.Mirrors = n.URL, nil
	p.Evidence.Key = pact.Party{Label: HostAccount, Address: n.Account(HostAccount).Address()}
	p.Jury = pact.Jury{Prompt: jury.PromptVersion, Panel: n.panel(1), Appeal: n.panel(2)}
}

func (n *Net) panel(round uint8) pact.Panel {
	var seats []pact.Seat
	for _, s := range n.seats {
		if s.round != round {
			continue
		}
		model := noModel
		if s.model != nil {
			model = s.model.Model()
		}
		key := pact.Party{Label: s.account, Address: s.Key.Address()}
		seats = append(seats, pact.Seat{Name: s.name, Key: key, URL: n.URL + s.path(), Model: model})
	}
	panel := pact.NewPanel(seats)
	if n.config.Jury.Threshold > 0 {
		panel.Threshold = n.config.Jury.Threshold
	}
	return panel
}

// Judges returns those of the first panel that have a model. They keep their answers, so asking
// them before a claim is filed costs no second question when it is heard.
func (n *Net) Judges() []*juror.Judge {
	var judges []*juror.Judge
	for _, s := range n.seats {
		if s.round == 1 && s.model != nil {
			judges = append(judges, s.Judge())
		}
	}
	return judges
}
