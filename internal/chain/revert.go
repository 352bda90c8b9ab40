package chain

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/textfile"
)

// Names gives an address the name that the reader knows it by, or its hex form.
type Names func(common.Address) string

// Revert is a contract's refusal of a call.
type Revert struct {
	// Cause is the contract's error, as a pointer to one of the bindings' types. It is nil if
	// the error is not one of theirs.
	Cause any
	Data  []byte
}

// DecodeRevert reads the data with which a call reverted.
func DecodeRevert(data []byte) *Revert {
	const selectorLength = 4
	if len(data) >= selectorLength {
		for _, unpack := range []func([]byte) (any, error){Escrow.UnpackError, Anchors.UnpackError, Token.UnpackError} {
			if cause, err := unpack(data); err == nil {
				return &Revert{Cause: cause, Data: data}
			}
		}
	}
	return &Revert{Data: data}
}

// CauseOf returns the Cause of a revert, if the error is one and that has the given type.
func CauseOf[Cause any](err error) (cause Cause, ok bool) {
	if revert, isRevert := errors.AsType[*Revert](err); isRevert {
		cause, ok = revert.Cause.(Cause)
	}
	return cause, ok
}

// IsRevert reports whether an error is a contract's refusal, and not a node's failure.
func IsRevert(err error) bool {
	_, ok := errors.AsType[*Revert](err)
	return ok
}

// RevertsWith reports whether an error is a revert whose Cause has the given type.
func RevertsWith[Cause any](err error) bool {
	_, ok := CauseOf[Cause](err)
	return ok
}

func (r *Revert) Error() string { return r.Sentence(common.Address.Hex) }

// Sentence says why the call was refused and, where there is one, the way out.
func (r *Revert) Sentence(name Names) string {
	for _, explain := range []func(any, Names) string{bondSentence, termsSentence, pactSentence, caseSentence, otherSentence} {
		if sentence := explain(r.Cause, name); sentence != "" {
			return textfile.Printable(sentence)
		}
	}
	// Real USDC reverts with a string.
	if reason, err := abi.UnpackRevert(r.Data); err == nil {
		return "the call was refused: " + textfile.Printable(reason)
	}
	if r.Cause != nil {
		return textfile.Printable(fmt.Sprintf("the call was refused: %T %+v", r.Cause, r.Cause))
	}
	return "the call was refused without a reason that surety knows (" + hexutil.Encode(r.Data) + ")"
}

func asRevert(err error) *Revert {
	var withData rpc.DataError
	if !errors.As(err, &withData) {
		return nil
	}
	text, _ := withData.ErrorData().(string)
	data, decodeErr := hexutil.Decode(text)
	if decodeErr != nil && !strings.Contains(err.Error(), "execution reverted") {
		return nil
	}
	return DecodeRevert(data)
}
