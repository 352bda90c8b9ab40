package bindings_test

import (
	"fmt"
	"log"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
)

// Write the call that posts 10,000 USDC to the sender's bond named "research".
func Example() {
	calldata := bindings.NewEscrow().PackPost("research", big.NewInt(10_000_000_000))
	fmt.Printf("%x, then %d bytes of arguments\n", calldata[:4], len(calldata[4:]))
	// Output: 8e8d6208, then 128 bytes of arguments
}

// Sign a seat's vote to reject a claim.
func ExampleDomain_Vote() {
	seat, err := crypto.GenerateKey()
	if err != nil {
		log.Fatal(err)
	}
	var (
		domain                 = bindings.Domain{ChainID: 8453, Escrow: common.Address{1}}
		pact, incident, report = common.Hash{2}, common.Hash{3}, common.Hash{4}
	)
	hearing := bindings.Hearing{
		CaseID: bindings.CaseID(pact, "accurate", incident), Kind: bindings.KindClaim,
		IncidentTime: 1_800_000_000, Round: 1, RoundStart: 1_800_003_600,
	}
	ruling := bindings.Ruling{Outcome: uint8(bindings.OutcomeRejected)}
	message := domain.Vote(hearing, ruling, crypto.PubkeyToAddress(seat.PublicKey), report)
	digest, err := message.Digest()
	if err != nil {
		log.Fatal(err)
	}
	signature, err := crypto.Sign(digest[:], seat)
	if err != nil {
		log.Fatal(err)
	}
	signature[crypto.RecoveryIDOffset] += 27 // as the escrow takes it

	fmt.Println(message.PrimaryType, len(signature))
	// Output: Vote 65
}
