package evidence

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Checkpoint is a head that the host signed, as the Anchors contract takes it.
type Checkpoint struct {
	Head
	Signature hexutil.Bytes `json:"signature"`
}

// SignCheckpoint signs the head with the host key.
func (c Channel) SignCheckpoint(head Head, host Signer) (Checkpoint, error) {
	signature, err := host.Sign(c.checkpointHash(head))
	return Checkpoint{Head: head, Signature: signature}, err
}

// VerifyCheckpoint checks that the channel's host signed the checkpoint.
func (c Channel) VerifyCheckpoint(checkpoint Checkpoint) error {
	if err := c.checkHostSigned(c.checkpointHash(checkpoint.Head), checkpoint.Signature); err != nil {
		return fmt.Errorf("checkpoint: %w", err)
	}
	return nil
}

func (c Channel) checkpointHash(head Head) common.Hash {
	return c.typedHash(anchorsDomain, "Checkpoint(bytes32 pact,uint64 size,bytes32 root)",
		c.Pact, numberWord(uint64(head.Size)), head.Root)
}
