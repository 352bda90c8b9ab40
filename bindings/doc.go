// Package bindings is the Go face of Surety's contracts: their code and ABI as abigen writes
// them, their enumerations, and the EIP-712 messages that they verify.
//
// Run 'make bindings' after changing a contract.
package bindings
