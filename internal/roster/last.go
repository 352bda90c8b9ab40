package roster

import "github.com/ethereum/go-ethereum/common"

// Last returns a pact's roster by the reading that Find or Roster last made. It asks no node.
func (c *Channels) Last(id common.Hash) (Roster, error) {
	bundles, err := c.Shelf.Versions(id)
	if err != nil {
		return Roster{}, err
	}
	stored, _ := c.readings.Load(id)
	last, _ := stored.(reading)
	return Of(bundles, last.state), nil
}
