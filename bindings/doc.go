// Package bindings is the Go face of Surety's contracts: their code and ABI as abigen writes
// them, their enumerations, and the EIP-712 messages that they verify.
//
// Names that begin with TestUSDC or have Library in them serve Surety's own deployments, and any
// release may change them. Later releases may add fields to structs, so name the fields in a literal.
//
// Run 'make bindings' after changing a contract.
package bindings
