package main

import (
	"context"
	"errors"
)

const (
	snapshotFormat = 1
	pastCases      = 40 // more than a pact has places for open ones
)

// roleCounts are evenly spaced, so a cost that is linear in them rises by equal steps.
var roleCounts = []int{4, 8, 12, 16}

// report is every measurement. All but First are in a steady state: the pact has had a case before.
type report struct {
	Format     int               `json:"format"`
	First      lifecycle         `json:"first"`
	Steady     lifecycle         `json:"steady"`
	FromWallet lifecycle         `json:"fromWallet"`
	AfterMany  lifecycle         `json:"afterManyCases"`
	ByRoles    map[int]lifecycle `json:"byRoles"`
}

func measure(ctx context.Context) (report, error) {
	r := report{Format: snapshotFormat, ByRoles: map[int]lifecycle{}}
	if err := inWorld(ctx, 3, r.measureThreeRoles); err != nil {
		return r, err
	}
	for _, roles := range roleCounts {
		err := inWorld(ctx, roles, func(ctx context.Context, w *world) (err error) {
			r.ByRoles[roles], err = w.playUntil(ctx, 2)
			return err
		})
		if err != nil {
			return r, err
		}
	}
	return r, nil
}

func (r *report) measureThreeRoles(ctx context.Context, w *world) (err error) {
	if r.First, err = w.playUntil(ctx, 1); err != nil {
		return err
	}
	if r.Steady, err = w.playUntil(ctx, 2); err != nil {
		return err
	}
	if r.AfterMany, err = w.playUntil(ctx, pastCases+1); err != nil {
		return err
	}
	if _, err := w.withdraw(ctx, deposit); err != nil {
		return err
	}
	r.FromWallet, err = w.play(ctx, true)
	return err
}

// playUntil plays cases until the pact has had n, and returns the last.
func (w *world) playUntil(ctx context.Context, n int) (last lifecycle, err error) {
	for w.cases < n && err == nil {
		last, err = w.play(ctx, false)
	}
	return last, err
}

func inWorld(ctx context.Context, roles int, do func(context.Context, *world) error) error {
	w, err := newWorld(ctx, roles)
	if err != nil {
		return err
	}
	return errors.Join(do(ctx, w), w.chain.Close())
}
