package gather

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/web/view"
)

// transaction links to a chain's explorer. A local chain has none, and nothing to look up.
func transaction(chainID uint64, tx common.Hash) view.Link {
	for _, public := range []chain.Public{chain.Base, chain.BaseSepolia} {
		if public.ChainID == chainID {
			return view.Link{Text: "Transaction " + chain.Short(tx), Href: public.Explorer + "/tx/" + tx.Hex()}
		}
	}
	return view.Link{}
}
