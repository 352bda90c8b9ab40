package chain

// LastEvent returns the block of the pact's latest event. Its case histories change only when that does.
func (p *Pact) LastEvent() uint64 { return p.lastEvent }
