package export

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/jury"
)

const claim, clawback = 0, 1

func TestTheExamplesCases(t *testing.T) {
	p := play(t, examples.BriefingPact, examples.BriefingRuns)
	t.Run("as exported", p.testAsExported)
	t.Run("any changed byte", p.testChangedBytes)
	t.Run("a lying exporter", p.testLyingExporter)
	t.Run("lying seats", p.testLyingSeats)
	t.Run("gaps", p.testGaps)
}

func (p played) testAsExported(t *testing.T) {
	require.Len(t, p.sealed, 4)
	for predicate := range p.sealed {
		fails, unchecked := p.verify(t, predicate, func(*File) {})
		assert.Empty(t, fails, predicate)
		if predicate == "kyc_current" {
			assert.Contains(t, unchecked, "1,500.00 USDC was paid of 2,000.00 USDC due")
		} else {
			assert.Empty(t, unchecked, predicate)
		}
	}
	assert.NotContains(t, string(p.sealed["no_conflicts"]), "Gold", "later runs are no part of its record")
}

func (p played) testChangedBytes(t *testing.T) {
	sealed, random := p.sealed["no_conflicts"], rand.New(rand.NewPCG(1, 2))
	refused := func(data []byte) error {
		_, err := Parse("case.json", data)
		return err
	}
	for i := range 500 {
		at := random.IntN(len(sealed))
		if i < 200 {
			at = len(sealed) - 1 - i // the exporter and its signature
		}
		changed := slices.Clone(sealed)
		changed[at] ^= []byte{0x01, 0x20, byte(1 + random.IntN(255))}[i%3] // 0x20 changes a letter's case
		require.Error(t, refused(changed), "byte %d: %q to %q", at, sealed[at], changed[at])
	}
	require.ErrorContains(t, refused(bytes.ReplaceAll(sealed, []byte("\n"), []byte("\r\n"))), "case.json:1:2: changed")
	require.ErrorContains(t, refused(bytes.Replace(sealed, []byte("{"), []byte("{\n  \"note\": 1,"), 1)), "case.json:2:4: changed")
	require.ErrorContains(t, refused(bytes.Replace(sealed, []byte(`"format": 1`), []byte(`"format": 2`), 1)), "export format 2")
	require.ErrorContains(t, refused(sealed[:len(sealed)/2]), "unexpected end")
	require.ErrorContains(t, refused([]byte(`{"format": 1}`)), "is not an exported case")
}

func (p played) testLyingExporter(t *testing.T) {
	votes := func(f *File) []Vote { return f.Proceedings[claim].Rulings[0].Votes }
	forfeit := Payment{Kind: chain.PaymentForfeitedDeposit, From: common.Hash{1}, Amount: 1}
	for says, change := range map[string]func(*File){
		"does not follow from":       func(f *File) { f.Filing.Predicate = "on_time" },
		"another pact or escrow":     func(f *File) { f.Bundles[0] = strings.Replace(f.Bundles[0], "36h", "37h", 1) },
		"whose bundle is not":        func(f *File) { f.Filing.Version = 2 },
		"no tenure":                  func(f *File) { f.Tenures = nil },
		"breaks the channel's rules": func(f *File) { f.Tenures[1].Owner = f.Exporter },
		"its last anchor is for":     func(f *File) { f.Log = f.Log[1:] },
		"does not match the root":    func(f *File) { f.Log[10].Header.Run = "other" },
		"payload does not match": func(f *File) {
			f.Log[len(f.Log)-1].Payloads[evidence.Output] = evidence.Payload{JSON: `"All is well."`}
		},
		"the root of anchor 1":     func(f *File) { f.Anchors[0].Root[0]++ },
		"not the last one":         func(f *File) { f.Anchors[len(f.Anchors)-1].Time = f.Block.Time },
		"takes 2 votes, and has 1": func(f *File) { f.Proceedings[claim].Rulings[0].Votes = votes(f)[:1] },
		"counted twice":            func(f *File) { votes(f)[1] = votes(f)[0] },
		"is not the seat's":        func(f *File) { votes(f)[1].Signature = votes(f)[0].Signature },
		"does not have the hash":   func(f *File) { votes(f)[0].ReportText += " " },
		"another seat, filing":     func(f *File) { f.Filing.FiledAt = f.Filing.FiledAt.Add(time.Second) },
		"outside the vote window":  func(f *File) { f.Proceedings[claim].Rulings[0].Time = f.Filing.FiledAt },
		"did not start when":       func(f *File) { f.Proceedings[claim].Closed.Time = f.Block.Time },
		"and the ruling is":        func(f *File) { f.Proceedings[clawback].Rulings[0].Faults[0].Bps = 3000 },
		"not its last ruling":      func(f *File) { f.Proceedings[clawback].Closed.Outcome = bindings.OutcomeRejected },
		"owed at most 3,500.00":    func(f *File) { f.Proceedings[clawback].Payments[0].Amount++ },
		"owed at most 0.00":        func(f *File) { f.Proceedings[claim].Payments[0].Tenure = 1 },
		"between the right bonds":  func(f *File) { f.Proceedings[claim].Payments[0].To[0]++ },
		"its payments come to":     func(f *File) { f.Proceedings[clawback].Payments = nil },
		"had none to lose":         func(f *File) { f.Proceedings[claim].Payments = append(f.Proceedings[claim].Payments, forfeit) },
		"the appellant lost": func(f *File) {
			f.Proceedings[claim].Appellant, f.Proceedings[claim].Payments = forfeit.From, append(f.Proceedings[claim].Payments, forfeit)
		},
		"the hash that was noted": func(f *File) { f.Submissions = []Submission{{Text: "{}"}} },
	} {
		fails, _ := p.verify(t, "no_conflicts", change)
		assert.Contains(t, fails, says)
	}

	stranger, err := keys.Generate()
	require.NoError(t, err)
	p.exporter = stranger
	fails, _ := p.verify(t, "no_conflicts", func(*File) {})
	assert.Contains(t, fails, "is not a party, seat or auditor")
}

func (p played) testLyingSeats(t *testing.T) {
	for says, change := range map[string]func(*casefile.Report){
		"but its record gives upheld (summarizer 100%)": func(r *casefile.Report) { r.Ruling.Faults = []chain.Fault{{Tenure: 1, Bps: 10_000}} },

		"differ in the score":   func(r *casefile.Report) { r.Consultations[0].Answer.Score = 0.5 },
		"give no ruling":        func(r *casefile.Report) { r.Consultations = r.Consultations[:1] },
		"answered already":      func(r *casefile.Report) { r.Consultations = append(r.Consultations, r.Consultations[0]) },
		"to another question":   func(r *casefile.Report) { r.Consultations[0].Question.Source = "Gold fell." },
		"was not noted in time": func(r *casefile.Report) { r.Submissions = []common.Hash{{1}} },
		"has prompt version 2":  func(r *casefile.Report) { r.Prompt = "2" },
		"not the one that its":  func(r *casefile.Report) { r.Consultations[1].Question.Fault = "The central bank" },
		`asked model "cheaper"`: func(r *casefile.Report) {
			exchange := &r.Consultations[0].Answer.Exchanges[0]
			exchange.Request = strings.Replace(exchange.Request, `"first"`, `"cheaper"`, 1)
		},
		"no party submitted": func(r *casefile.Report) {
			c := &r.Consultations[0]
			c.Question.Statements = []jury.Statement{{Party: "operator", Text: "We admit it."}}
			model, err := jury.NewSeat(p.models.Seats[0], jury.Options{})
			require.NoError(t, err)
			c.Answer, err = model.Ask(t.Context(), c.Question)
			require.NoError(t, err)
		},
	} {
		fails, _ := p.verify(t, "faithful", p.byTheSeats(t, clawback, change))
		assert.Contains(t, fails, says)
	}
}

// What is lacking is no contradiction, and is never passed over.
func (p played) testGaps(t *testing.T) {
	const failing = 15 // the last delivery of week 16
	for says, change := range map[string]func(*File){
		"it could not be had: down":   func(f *File) { f.Log, f.LogMissing = nil, "down" },
		"lacks some of what the seat": func(f *File) { f.Log[failing].Payloads = nil },
		"lacked 1 of the pact's 2":    func(f *File) { f.Versions = 2 },
		"was still open":              func(f *File) { f.Proceedings[clawback] = Proceeding{Kind: bindings.KindClawback} },
		"proves that 1 signed": func(f *File) {
			vote := &f.Proceedings[claim].Rulings[0].Votes[0]
			vote.Signature, vote.Missing = nil, "down"
		},
		"voted by hand":    p.byTheSeats(t, claim, func(r *casefile.Report) { r.Prompt = "" }),
		"only it can know": p.byTheSeats(t, claim, func(r *casefile.Report) { r.LogMissing = true }),
		"part of the record could not be had": p.byTheSeats(t, claim, func(r *casefile.Report) {
			r.Withheld = []int64{failing - 1, failing}
		}),
	} {
		fails, unchecked := p.verify(t, "no_conflicts", change)
		assert.Empty(t, fails, says)
		assert.Contains(t, unchecked, says)
	}
}

func FuzzParse(f *testing.F) {
	key, err := keys.Generate()
	require.NoError(f, err)
	sealed, err := File{Tenures: []chain.Pledge{{}}, Proceedings: []Proceeding{{Closed: &Closed{}}}, Log: []evidence.Entry{{}}}.Seal(key)
	require.NoError(f, err)
	for _, seed := range [][]byte{sealed, sealed[:40], nil, []byte("[]"), []byte(`{"kind":"surety case export","format":1,"log":[null]}`)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Parse("case.json", data)
		if err != nil {
			assert.ErrorContains(t, err, "case.json")
			return
		}
		checks, err := Verify(t.Context(), file)
		require.NoError(t, err)
		assert.Equal(t, 1, checks.Count(Fails))
	})
}
