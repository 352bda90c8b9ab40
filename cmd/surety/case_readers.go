package main

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
)

// runNamesTimeout keeps a silent host from holding up a list that the chain alone can give.
const runNamesTimeout = 10 * time.Second

func (s *session) serversOfCase(ctx context.Context, c foundCase) (*panel.Servers, error) {
	r, err := s.roster(ctx, c.view, c.pact.ID)
	if err != nil {
		return nil, err
	}
	return s.serversOf(ctx, r)
}

// runNames returns the names of the cases' runs by incident, as far as the account can read them. The
// chain knows a run only by its first entry.
func (s *session) runNames(ctx context.Context, cases []foundCase) map[common.Hash]string {
	servers := map[common.Hash]*panel.Servers{}
	for _, c := range cases {
		if _, tried := servers[c.pact.ID]; !tried {
			servers[c.pact.ID], _ = s.serversOfCase(ctx, c) // without them, the run goes by its entry
		}
	}
	ctx, cancel := context.WithTimeout(ctx, runNamesTimeout)
	defer cancel()
	names := map[common.Hash]string{}
	for _, c := range cases {
		if incident := c.history.Incident; servers[c.pact.ID] != nil && c.period() == nil && names[incident] == "" {
			header, _ := servers[c.pact.ID].Header(ctx, incident) // a run that was never logged has no name
			names[incident] = header.Run
		}
	}
	return names
}

// addDocuments adds what it can get from the seats, and returns why it could not get the rest.
func (s *session) addDocuments(ctx context.Context, c foundCase, result *caseResult) error {
	servers, err := s.serversOfCase(ctx, c)
	if err != nil {
		return err
	}
	result.Run = s.runNames(ctx, []foundCase{c})[c.history.Incident]
	noted, err := c.view.Submissions(ctx, c.pact.ID, c.history.ID)
	failures := []error{err}
	for _, n := range noted {
		document, err := servers.Submission(ctx, n.Hash)
		failures = append(failures, err)
		if submission, err := casefile.ParseSubmission(document); err == nil && submission.Party == n.Party {
			result.Statements = append(result.Statements, submission)
		}
	}
	result.Reports = map[common.Hash]casefile.Report{}
	for _, proceeding := range c.history.Proceedings() {
		for _, ruled := range proceeding.Rulings {
			for _, vote := range ruled.Votes {
				failures = append(failures, addReport(ctx, servers, vote, result.Reports))
			}
		}
	}
	return errors.Join(failures...)
}

func addReport(ctx context.Context, servers *panel.Servers, vote chain.Voted, reports map[common.Hash]casefile.Report) error {
	document, err := servers.Report(ctx, vote.Seat, vote.Report)
	if errors.Is(err, panel.ErrNoURL) {
		return nil // a person's report is in their vote file
	}
	if err != nil {
		return err
	}
	report, err := casefile.ParseReport(document)
	if err == nil {
		reports[vote.Report] = report
	}
	return err
}
