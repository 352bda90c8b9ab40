package gather

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/chain"
)

func TestOnlyPublicChainsHaveAnExplorer(t *testing.T) {
	tx := common.Hash{0xab}
	assert.Equal(t, "https://basescan.org/tx/"+tx.Hex(), transaction(8453, tx).Href)
	assert.Equal(t, "https://sepolia.basescan.org/tx/"+tx.Hex(), transaction(84532, tx).Href)
	assert.Zero(t, transaction(chain.AnvilChainID, tx))
}
