package view

import "github.com/surety/surety/internal/units"

// OwnBonds lets the viewer move money between its wallet and its bonds.
type OwnBonds struct {
	Wallet      units.USDC
	Bonds       []OwnBond
	DefaultName string
}

// OwnBond is one of the viewer's.
type OwnBond struct {
	Name          string
	Free, Pledged units.USDC
}

// Template implements Body.
func (OwnBonds) Template() string { return "own-bonds" }

// Heading implements Body.
func (OwnBonds) Heading() string { return "Your bonds" }
