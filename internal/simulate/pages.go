package simulate

import (
	"context"
	"strings"

	"github.com/surety/surety/internal/web/gather"
	"github.com/surety/surety/internal/web/view"
)

// pages returns the console's page of each case, as the counterparty sees it.
func (p *Play) pages(ctx context.Context, result *Result) (view.File, error) {
	file := view.File{Name: p.Bundle.Name, Runs: result.runs}
	var skipped strings.Builder
	result.tellSkipped(&skipped)
	file.Notes = strings.FieldsFunc(skipped.String(), func(r rune) bool { return r == '\n' })

	var err error
	file.Cases, err = gather.Source{Host: p.net.Host}.Cases(ctx, p.Bundle.Parties.Counterparty.Address, p.id)
	return file, err
}
