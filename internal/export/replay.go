package export

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

// replay decides a hearing again, from what one seat says that it read and its model answered.
func (v *verifier) replay(ctx context.Context, about string, place pact.Seat, report casefile.Report) error {
	switch {
	case report.Prompt == "" && place.URL != "":
		v.add(Unchecked, about, "it voted by hand, although the pact gives it model %s: %q", place.Model, report.Reason)
		return nil
	case report.Prompt == "":
		v.add(Unchecked, about, "a person's judgement cannot be worked out again: %q", report.Reason)
		return nil
	case report.Prompt != v.bundle.Jury.Prompt:
		v.add(Fails, about, "its report has prompt version %s, and the pact names version %s", report.Prompt, v.bundle.Jury.Prompt)
		return nil
	case report.Prompt != jury.PromptVersion && len(report.Consultations) > 0:
		v.add(Unchecked, about, "its model was asked with prompt version %s, and this program has version %s", report.Prompt, jury.PromptVersion)
		return nil
	}

	basis, unread, err := v.basis(report)
	if err != nil {
		v.add(Fails, about, "%v", err)
		return nil
	}
	answers, err := v.answers(about, place, basis, report)
	if err != nil {
		v.add(Fails, about, "%v", err)
		return nil
	}
	if report.LogMissing || len(report.Withheld) > 0 || unread {
		v.add(Unchecked, about, "it says that part of the record could not be had, which only it can know")
	}
	record, whole, err := v.record(ctx, basis, report)
	if err != nil {
		return err
	}
	if !whole {
		v.add(Unchecked, about, "it cannot be decided again, since the file lacks some of what the seat read")
		return nil
	}

	again := verdict.Decide(record, answers)
	if len(again.Questions) > 0 {
		if again = verdict.DecidePassingOver(record, answers); again.Outcome != bindings.OutcomeNone {
			v.add(Unchecked, about, "it passed over an entry, and only it can know that its model could not score that")
		}
	}
	switch {
	case slices.ContainsFunc(report.Consultations, func(c casefile.Consultation) bool { return isAltered(c.Question, record, answers) }):
		v.add(Fails, about, "its question about the origin is not the one that its record gives")
	case again.Outcome == bindings.OutcomeNone:
		v.add(Fails, about, "its record and stored answers give no ruling: %s", again.Reason)
	case !sameRuling(casefile.RulingOf(again), report.Ruling):
		v.add(Fails, about, "it voted %s, but its record gives %s: %s", v.describe(report.Ruling), v.describe(casefile.RulingOf(again)), again.Reason)
	case len(answers) > 0:
		v.add(Holds, about, "its record and the stored replies of %s give that ruling: %s", place.Model, again.Reason)
	default:
		v.add(Holds, about, "its record gives that ruling by code alone: %s", again.Reason)
	}
	return nil
}

// isAltered compares a question about the origin with the record's. Its key does not cover the words at
// fault, nor which of an entry's texts are notes.
func isAltered(asked jury.Question, record verdict.Record, answers verdict.Answers) bool {
	if asked.Kind != jury.Origin {
		return false
	}
	asked.Statements = nil
	key, others := asked.Key(), maps.Clone(answers)
	delete(others, key)
	sameTexts := func(a, b jury.Entry) bool { return a.Input == b.Input && a.Notes == b.Notes }
	return slices.ContainsFunc(verdict.DecidePassingOver(record, others).Questions, func(q jury.Question) bool {
		return q.Key() == key && (q.Fault != asked.Fault || !slices.EqualFunc(q.Lineage, asked.Lineage, sameTexts))
	})
}

// basis returns what the seat had before it, and whether it left any submission unread.
func (v *verifier) basis(report casefile.Report) (basis juror.Basis, unread bool, err error) {
	basis = juror.Basis{Bundle: v.bundle, Cover: v.Cover, Filing: v.Filing, Kind: report.Hearing.Kind, Pledges: v.Tenures, Liable: report.Liable}
	basis.Closed, _ = heard(v.terms, report.Hearing).VoteWindow()
	basis.Anchors = anchorsBefore(v.Anchors, basis.Closed)
	if headOf(basis) != report.Log {
		return basis, false, errors.New("the log that it read is not the last one anchored before the answers closed")
	}
	var read []common.Hash
	for _, s := range v.Submissions {
		switch {
		case !s.NotedAt.Before(basis.Closed):
		case slices.Contains(report.Submissions, s.Hash):
			read = append(read, s.Hash)
			basis.Noted = append(basis.Noted, juror.Noted{Submission: s.Submission, Document: casefile.Document{Text: s.Text}})
		default:
			unread = true
		}
	}
	if slices.ContainsFunc(report.Submissions, func(hash common.Hash) bool { return !slices.Contains(read, hash) }) {
		return basis, false, errors.New("it read a submission that was not noted in time")
	}
	return basis, unread, nil
}

// record returns the seat's record, and whether the file holds all of it.
func (v *verifier) record(ctx context.Context, basis juror.Basis, report casefile.Report) (record verdict.Record, whole bool, err error) {
	if report.LogMissing {
		record, err = basis.Record(ctx, nil, true)
		return record, true, err
	}
	if !v.hasLog || slices.ContainsFunc(basis.Noted, func(n juror.Noted) bool { return n.Document.Hash() != n.Hash }) {
		return record, false, nil
	}
	mirror, err := v.mirror(ctx, report.Withheld)
	if err != nil {
		return record, false, err
	}
	if record, err = basis.Record(ctx, mirror, false); err != nil || record.Run == nil && record.Tally == nil {
		return record, true, err
	}
	// A payload that has been erased since matters only if the incident rests on it.
	erased := slices.ContainsFunc(v.withheld(), func(i int64) bool { return i < report.Log.Size && !slices.Contains(report.Withheld, i) })
	if record.Tally != nil {
		return record, !erased || !record.Tally.Incomplete, nil
	}
	return record, !erased || !record.Run.LacksPayloads(), nil
}

// answers checks each of a report's answers against the reply that is stored with it.
func (v *verifier) answers(about string, place pact.Seat, basis juror.Basis, report casefile.Report) (verdict.Answers, error) {
	answers := verdict.Answers{}
	for i, c := range report.Consultations {
		if err := checkConsultation(place, c); err != nil {
			return nil, fmt.Errorf("answer %d: %w", i+1, err)
		}
		if err := v.checkStatements(about, i+1, basis, c.Question.Statements); err != nil {
			return nil, fmt.Errorf("answer %d: %w", i+1, err)
		}
		// A seat may be set up to accept another name for its model, and the pact does not record that.
		readings := c.Answer.Readings()
		if j := slices.IndexFunc(readings, func(a jury.Answer) bool { return a.Model != "" && !jury.SameModel(place.Model, a.Model) }); j >= 0 {
			v.add(Unchecked, about, "it asked for model %s, and answer %d came from one that calls itself %s", place.Model, i+1, readings[j].Model)
		}
		if c.Answer.Split != nil {
			v.add(Holds, about, "answer %d was asked in parts, and none of its %d is missing", i+1, len(readings))
		}
		if unread := c.Unread(); len(unread) > 0 {
			v.add(Unchecked, about, "answer %d is without the statement of the %s, and only the seat can know that it had to be",
				i+1, strings.Join(unread, ", "))
		}
		if slices.ContainsFunc(readings, func(a jury.Answer) bool { return len(a.UnreadNotes) > 0 }) {
			v.add(Unchecked, about, "answer %d is without an entry's metadata, and only the seat can know that it had to be", i+1)
		}
		c.Question.Statements = nil
		if _, repeated := answers[c.Question.Key()]; repeated {
			return nil, fmt.Errorf("answer %d: the question had been answered already", i+1)
		}
		answers[c.Question.Key()] = c.Answer
	}
	return answers, nil
}

func checkConsultation(place pact.Seat, c casefile.Consultation) error {
	if err := jury.Verify(c.Question, c.Answer); err != nil {
		return err
	}
	for _, reading := range c.Answer.Readings() {
		for _, exchange := range reading.Exchanges {
			var request struct{ Model string }
			if err := json.Unmarshal([]byte(exchange.Request), &request); err != nil || !jury.SameModel(place.Model, request.Model) {
				return fmt.Errorf("the seat asked model %q, and the pact names %q", request.Model, place.Model)
			}
		}
	}
	return nil
}
