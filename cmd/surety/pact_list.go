package main

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
)

type listedPact struct {
	ID   common.Hash `json:"id"`
	Kind pact.Kind   `json:"kind"`
	Name string      `json:"name"`
}

func pactList(_ context.Context, s *session) error {
	bundles, err := s.bundles()
	if err != nil {
		return err
	}
	listed, rows := []listedPact{}, [][]any{{"PACT", "KIND", "NAME"}}
	for _, bundle := range bundles {
		listed = append(listed, listedPact{bundle.ID(), bundle.Kind, bundle.Name})
		rows = append(rows, []any{chain.Short(bundle.ID()), bundle.Kind, bundle.Name})
	}
	if len(listed) == 0 {
		return s.printf(listed, "The home has no bundles for this network: add one with `surety pact add BUNDLE`.")
	}
	return s.print(listed, func(p *page) { p.table(rows) })
}
