package simulate

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/relayer"
)

// watcher remembers each seat's last word in each hearing. The chain has only the votes that carried.
type watcher struct {
	heard   map[common.Hash][]heard // by case
	trouble error                   // the first
}

type heard struct {
	seat string
	juror.Progress
}

func (w *watcher) Heard(seat string, progress juror.Progress) {
	if w.heard == nil {
		w.heard = map[common.Hash][]heard{}
	}
	id := progress.Case.ID
	same := func(h heard) bool { return h.seat == seat && h.Case.Hearing() == progress.Case.Hearing() }
	if i := slices.IndexFunc(w.heard[id], same); i >= 0 {
		w.heard[id][i].Progress = progress
	} else {
		w.heard[id] = append(w.heard[id], heard{seat, progress})
	}
}

func (w *watcher) Relayed(relayer.Done) {}

func (w *watcher) Trouble(err error) {
	if w.trouble == nil {
		w.trouble = err
	}
}

func (w *watcher) of(id common.Hash, kind bindings.CaseKind) []heard {
	return slices.DeleteFunc(slices.Clone(w.heard[id]), func(h heard) bool { return h.Case.Kind != kind })
}
