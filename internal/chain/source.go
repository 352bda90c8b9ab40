package chain

import (
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/bindings"
)

const (
	verificationFormat = 1
	compilerVersion    = "v0.8.37+commit.f401782d"
)

// Verification is what an explorer needs, besides the source, to verify a deployment.
type Verification struct {
	Format    int              `json:"format"`
	ChainID   uint64           `json:"chainId"`
	Compiler  string           `json:"compiler"`
	Settings  CompilerSettings `json:"settings"`
	Contracts []Contract       `json:"contracts"`
}

// Contract is one deployed contract.
type Contract struct {
	Name      string         `json:"name"`
	Source    string         `json:"source"`
	Address   common.Address `json:"address"`
	Arguments hexutil.Bytes  `json:"constructorArguments"`
}

// CompilerSettings are foundry.toml's, in the form of solc's standard JSON input.
type CompilerSettings struct {
	EVMVersion string                               `json:"evmVersion"`
	Optimizer  map[string]any                       `json:"optimizer"`
	Metadata   map[string]any                       `json:"metadata"`
	Remappings []string                             `json:"remappings"`
	Libraries  map[string]map[string]common.Address `json:"libraries"` // that the escrow links, by source and name
}

var libraries = []struct {
	name string
	code *bind.MetaData
}{
	{"Hearings", &bindings.HearingsLibraryMetaData},
	{"Lifecycle", &bindings.LifecycleLibraryMetaData},
	{"Roles", &bindings.RolesLibraryMetaData},
	{"Settlement", &bindings.SettlementLibraryMetaData},
	{"Signing", &bindings.SigningLibraryMetaData},
	{"Views", &bindings.ViewsLibraryMetaData},
}

// Verification describes the network's contracts, other than its token.
func (n Network) Verification() Verification {
	v := Verification{
		Format: verificationFormat, ChainID: n.ChainID, Compiler: compilerVersion,
		Settings: CompilerSettings{
			EVMVersion: "cancun",
			Optimizer:  map[string]any{"enabled": true, "runs": 2000},
			Metadata:   map[string]any{"bytecodeHash": "none", "appendCBOR": false},
			Remappings: []string{"@openzeppelin/contracts/=node_modules/@openzeppelin/contracts/"},
			Libraries:  map[string]map[string]common.Address{},
		},
		Contracts: []Contract{
			{"Escrow", "contracts/Escrow.sol", n.Escrow, Escrow.PackConstructor(n.Token, uint32(n.MinWindow), n.Forwarder)},
			{"Anchors", "contracts/Anchors.sol", n.Anchors, nil},
			{"Forwarder", "contracts/Forwarder.sol", n.Forwarder, nil},
		},
	}
	for _, library := range libraries {
		source, address := "contracts/logic/"+library.name+".sol", new(plan).add(library.code, nil)
		v.Settings.Libraries[source] = map[string]common.Address{library.name: address}
		v.Contracts = append(v.Contracts, Contract{Name: library.name, Source: source, Address: address})
	}
	return v
}
