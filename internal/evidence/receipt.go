package evidence

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Receipt is the host's word that an entry is durable at an index.
type Receipt struct {
	ID        common.Hash   `json:"id"`
	Index     int64         `json:"index"`
	Signature hexutil.Bytes `json:"signature"`
}

// Receipted is an entry with the proof that the host took it, as a party submits it in a case.
type Receipted struct {
	Entry   Entry   `json:"entry"`
	Receipt Receipt `json:"receipt"`
}

// SignReceipt signs for an entry with the host key.
func (c Channel) SignReceipt(id common.Hash, index int64, host Signer) (Receipt, error) {
	signature, err := host.Sign(c.receiptHash(id, index))
	return Receipt{ID: id, Index: index, Signature: signature}, err
}

// VerifyReceipt checks that the channel's host signed the receipt, and for the given entry.
func (c Channel) VerifyReceipt(receipt Receipt, id common.Hash) error {
	if receipt.ID != id {
		return fmt.Errorf("receipt: %w: it is for entry %s, not %s", ErrSignature, receipt.ID, id)
	}
	if err := c.checkHostSigned(c.receiptHash(id, receipt.Index), receipt.Signature); err != nil {
		return fmt.Errorf("receipt: %w", err)
	}
	return nil
}

// VerifyReceipted checks the entry and its receipt. That binds the host alone, which can sign
// for anything: before the entry counts against a tenure, its Grantee must be found granted.
func (c Channel) VerifyReceipted(r Receipted) (Verified, error) {
	entry, err := c.Verify(r.Entry)
	if err != nil {
		return Verified{}, err
	}
	if err := c.VerifyReceipt(r.Receipt, entry.ID); err != nil {
		return Verified{}, err
	}
	return entry, nil
}

func (c Channel) receiptHash(id common.Hash, index int64) common.Hash {
	return c.typedHash(evidenceDomain, "Receipt(bytes32 pact,bytes32 entry,uint64 index)",
		c.Pact, id, numberWord(uint64(index)))
}
