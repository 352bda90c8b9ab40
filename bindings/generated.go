// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// BondRef is an auto generated low-level Go binding around an user-defined struct.
type BondRef struct {
	Owner common.Address
	Name  string
}

// Case is an auto generated low-level Go binding around an user-defined struct.
type Case struct {
	Open         bool
	Place        uint8
	Version      uint8
	Rule         uint8
	Pooled       bool
	IncidentTime *big.Int
	JoinBy       *big.Int
	Kind         uint8
	Round        uint8
	RoundStart   *big.Int
	SettleAt     *big.Int
	Outcome      uint8
	Faults       uint8
	Appeal       uint8
	Lapsed       bool
	Reopened     bool
}

// Clock is an auto generated low-level Go binding around an user-defined struct.
type Clock struct {
	Phase      uint8
	Round      uint8
	RoundStart *big.Int
	Deadline   *big.Int
}

// Consent is an auto generated low-level Go binding around an user-defined struct.
type Consent struct {
	Signer    common.Address
	Nonce     [32]byte
	Expiry    *big.Int
	Signature []byte
}

// ERC2771ForwarderForwardRequestData is an auto generated low-level Go binding around an user-defined struct.
type ERC2771ForwarderForwardRequestData struct {
	From      common.Address
	To        common.Address
	Value     *big.Int
	Gas       *big.Int
	Deadline  *big.Int
	Data      []byte
	Signature []byte
}

// Fault is an auto generated low-level Go binding around an user-defined struct.
type Fault struct {
	Tenure uint16
	Bps    uint16
}

// Filing is an auto generated low-level Go binding around an user-defined struct.
type Filing struct {
	Id        [32]byte
	Incident  [32]byte
	Predicate uint8
	FiledAt   *big.Int
	Number    uint32
	Amount    *big.Int
}

// IAnchorsAnchor is an auto generated low-level Go binding around an user-defined struct.
type IAnchorsAnchor struct {
	Root [32]byte
	Size uint64
	Time *big.Int
}

// IBondsBondView is an auto generated low-level Go binding around an user-defined struct.
type IBondsBondView struct {
	Owner     common.Address
	Name      string
	Free      *big.Int
	LastEvent *big.Int
}

// ICasesCaseView is an auto generated low-level Go binding around an user-defined struct.
type ICasesCaseView struct {
	Filing    Filing
	State     Case
	Clock     Clock
	Appellant [32]byte
	Faults    []Fault
	Liable    []uint16
}

// ICasesCounted is an auto generated low-level Go binding around an user-defined struct.
type ICasesCounted struct {
	Seat   common.Address
	Report [32]byte
}

// IPactsPactView is an auto generated low-level Go binding around an user-defined struct.
type IPactsPactView struct {
	Status     uint8
	Paused     bool
	EndedEarly bool
	Version    uint8
	Tenures    uint16
	CoverStart *big.Int
	End        *big.Int
	LastEvent  *big.Int
	Holders    []uint16
	Unreleased []uint16
}

// IPactsPledgeView is an auto generated low-level Go binding around an user-defined struct.
type IPactsPledgeView struct {
	Pledge     Pledge
	Available  *big.Int
	TailEnd    *big.Int
	Releasable bool
	Rescinded  bool
}

// Panel is an auto generated low-level Go binding around an user-defined struct.
type Panel struct {
	Seats     []common.Address
	Threshold uint8
}

// Payment is an auto generated low-level Go binding around an user-defined struct.
type Payment struct {
	Tenure uint16
	Amount *big.Int
}

// Pledge is an auto generated low-level Go binding around an user-defined struct.
type Pledge struct {
	Amount       *big.Int
	Allowance    *big.Int
	Start        *big.Int
	End          *big.Int
	FirstVersion uint8
	LastVersion  uint8
	Released     bool
	Breached     bool
	Penalty      *big.Int
	Bond         [32]byte
	AgentPact    [32]byte
	Role         string
}

// Predicate is an auto generated low-level Go binding around an user-defined struct.
type Predicate struct {
	Id       string
	SlashBps uint16
	Rule     uint8
	Period   uint32
}

// Procedure is an auto generated low-level Go binding around an user-defined struct.
type Procedure struct {
	Answer        uint32
	Vote          uint32
	Appeal        uint32
	SecondAnswer  uint32
	SecondVote    uint32
	Reopen        uint32
	ClaimDeposit  *big.Int
	AppealDeposit *big.Int
}

// Role is an auto generated low-level Go binding around an user-defined struct.
type Role struct {
	Name            string
	Agent           BondRef
	AgentPact       [32]byte
	Pledge          *big.Int
	AcknowledgeSwap bool
}

// Ruling is an auto generated low-level Go binding around an user-defined struct.
type Ruling struct {
	Outcome uint8
	Faults  []Fault
}

// Submission is an auto generated low-level Go binding around an user-defined struct.
type Submission struct {
	Hash    [32]byte
	Party   common.Address
	NotedAt *big.Int
}

// Swap is an auto generated low-level Go binding around an user-defined struct.
type Swap struct {
	Pact      [32]byte
	Document  [32]byte
	Version   uint8
	Role      uint8
	Leaver    uint16
	Arrival   BondRef
	AgentPact [32]byte
	Pledge    *big.Int
	Overlap   uint32
	Handoff   [32]byte
}

// Term is an auto generated low-level Go binding around an user-defined struct.
type Term struct {
	Length      uint32
	CoolingOff  uint32
	ClaimWindow uint32
	Notice      uint32
	MaxRun      uint32
	Overlap     uint32
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Pact           [32]byte
	Document       [32]byte
	Version        uint8
	Mode           uint8
	Bond           *big.Int
	Clawback       bool
	JointWork      bool
	ExitPenaltyBps uint16
	Promisor       BondRef
	Counterparty   BondRef
	Term           Term
	Procedure      Procedure
	Roles          []Role
	Predicates     []Predicate
	Panel          Panel
	SecondPanel    Panel
}

// Vote is an auto generated low-level Go binding around an user-defined struct.
type Vote struct {
	Seat      uint8
	Report    [32]byte
	Signature []byte
}

// AnchorsMetaData contains all meta data concerning the Anchors contract.
var AnchorsMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"anchor\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"size\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"root\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"proof\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"history\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"page\",\"type\":\"tuple[]\",\"internalType\":\"structIAnchors.Anchor[]\",\"components\":[{\"name\":\"root\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"time\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"latest\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"last\",\"type\":\"tuple\",\"internalType\":\"structIAnchors.Anchor\",\"components\":[{\"name\":\"root\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"size\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"time\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Anchored\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"size\",\"type\":\"uint64\",\"indexed\":false,\"internalType\":\"uint64\"},{\"name\":\"root\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotConsistent\",\"inputs\":[{\"name\":\"anchored\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"size\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"type\":\"error\",\"name\":\"NotLarger\",\"inputs\":[{\"name\":\"size\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"anchored\",\"type\":\"uint64\",\"internalType\":\"uint64\"}]},{\"type\":\"error\",\"name\":\"NotSignedByHost\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]}]",
	ID:  "Anchors",
	Bin: "0x610160604052348015610010575f5ffd5b506040518060400160405280600e81526020016d53757265747920416e63686f727360901b815250604051806040016040528060018152602001603160f81b8152506100618261010860201b60201c565b6101205261006e81610108565b61014052815160208084019190912060e052815190820120610100524660a0526100fa60e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526101a9565b5f5f829050601f8151111561013b578260405163305a27a960e01b8152600401610132919061014e565b60405180910390fd5b805161014682610183565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101a3575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161114b6101fa5f395f6106b201525f61068701525f610aff01525f610ad701525f610a3201525f610a5c01525f610a86015261114b5ff3fe608060405234801561000f575f5ffd5b506004361061004a575f3560e01c806340b3ee5c1461004e578063448f9c9a146100635780637fd1c47f1461008c57806384b0196e146100ac575b5f5ffd5b61006161005c366004610d4e565b6100c7565b005b610076610071366004610e30565b610261565b6040516100839190610e68565b60405180910390f35b61009f61009a366004610eda565b6103aa565b6040516100839190610f04565b6100b4610465565b6040516100839796959493929190610f64565b604080517fd9f56189e31ebbe81d9e742c18d41992555d7b21737a7a759b33ac58baa3a3e9602082015290810189905267ffffffffffffffff871660608201526080810186905261013490889060a0016040516020818303038152906040528051906020012084846104c3565b61014a61014189896103aa565b8787878761055f565b5f8881526002602090815260408083206001600160a01b038b168452825291829020825160608101845288815267ffffffffffffffff8a1692810192909252918101610194610650565b64ffffffffff9081169091528254600180820185555f9485526020948590208451600290930201918255838501519101805460409485015190931668010000000000000000027fffffffffffffffffffffffffffffffffffffff0000000000000000000000000090931667ffffffffffffffff9283161792909217909155815190891681529182018790526001600160a01b038916918a917f969e3a440e8d07c3b6d58e32cc30d7f6360260b7c6a5ea49345e77217e2cb4c8910160405180910390a35050505050505050565b5f8481526002602090815260408083206001600160a01b0387168452909152902080546060919061029d908490610298908761065f565b61066e565b67ffffffffffffffff8111156102b5576102b5611016565b6040519080825280602002602001820160405280156102fe57816020015b604080516060810182525f80825260208083018290529282015282525f199092019101816102d35790505b5091505f5b82518110156103a05781610317828761103e565b8154811061032757610327611051565b5f91825260209182902060408051606081018252600293909302909101805483526001015467ffffffffffffffff8116938301939093526801000000000000000090920464ffffffffff1691810191909152835184908390811061038d5761038d611051565b6020908102919091010152600101610303565b5050949350505050565b604080516060810182525f8082526020808301829052828401829052858252600281528382206001600160a01b038616835290529190912080541561045e57805481906103f990600190611065565b8154811061040957610409611051565b5f91825260209182902060408051606081018252600293909302909101805483526001015467ffffffffffffffff8116938301939093526801000000000000000090920464ffffffffff169181019190915291505b5092915050565b5f6060805f5f5f6060610476610680565b61047e6106ab565b604080515f808252602082019092527f0f000000000000000000000000000000000000000000000000000000000000009b939a50919850469750309650945092509050565b5f5f6104d86104d1866106d6565b858561071d565b5090925090505f8160038111156104f1576104f1611078565b1415806105105750856001600160a01b0316826001600160a01b031614155b15610557576040517f6d203e9a0000000000000000000000000000000000000000000000000000000081526001600160a01b03871660048201526024015b60405180910390fd5b505050505050565b846020015167ffffffffffffffff168467ffffffffffffffff16116105ca5760208501516040517f92800ee400000000000000000000000000000000000000000000000000000000815267ffffffffffffffff8087166004830152909116602482015260440161054e565b5f856020015167ffffffffffffffff165f146105fa576105f58660200151875f015187878787610764565b6105fd565b81155b9050806105575760208601516040517f96bff5da00000000000000000000000000000000000000000000000000000000815267ffffffffffffffff9182166004820152908616602482015260440161054e565b5f61065a4261099b565b905090565b80820382811115025b92915050565b5f8282188284100282185b9392505050565b606061065a7f00000000000000000000000000000000000000000000000000000000000000006109e9565b606061065a7f00000000000000000000000000000000000000000000000000000000000000006109e9565b5f6106686106e2610a26565b836040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b5f80806041849003610751578435602086013560408701355f1a61074389828585610b4f565b95509550955050505061075b565b505f915060029050825b93509350939050565b5f81810361077357505f610991565b5f61077f60018961108c565b90505f61078d60018861108c565b90505b61079b6002836110c0565b67ffffffffffffffff166001036107cc576107b76002836110ef565b6107c26002836110ef565b9092509050610790565b5f67ffffffffffffffff8316156107fb5785855f8181106107ef576107ef611051565b905060200201356107fd565b885b9050805f67ffffffffffffffff85161561081857600161081a565b5f5b60ff1690505b86811015610967578367ffffffffffffffff165f03610846575f95505050505050610991565b6108516002866110c0565b67ffffffffffffffff166001148061087c57508367ffffffffffffffff168567ffffffffffffffff16145b1561091f576108a388888381811061089657610896611051565b9050602002013584610c17565b92506108c78888838181106108ba576108ba611051565b9050602002013583610c17565b91505b6108d56002866110c0565b67ffffffffffffffff161580156108f5575067ffffffffffffffff851615155b1561091a576109056002866110ef565b6109106002866110ef565b90955093506108ca565b610944565b6109418289898481811061093557610935611051565b90506020020135610c17565b91505b61094f6002866110ef565b61095a6002866110ef565b9095509350600101610820565b5067ffffffffffffffff831615801561097f57508982145b801561098a57508781145b9450505050505b9695505050505050565b5f64ffffffffff8211156109e5576040517f6dfcc650000000000000000000000000000000000000000000000000000000008152602860048201526024810183905260440161054e565b5090565b60605f6109f583610cae565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610a7e57507f000000000000000000000000000000000000000000000000000000000000000046145b15610aa857507f000000000000000000000000000000000000000000000000000000000000000090565b61065a604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610b8857505f91506003905082610c0d565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610bd9573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116610c0457505f925060019150829050610c0d565b92505f91508190505b9450945094915050565b6040517f0100000000000000000000000000000000000000000000000000000000000000602082015260218101839052604181018290525f9060029060610160408051601f1981840301815290829052610c709161111e565b602060405180830381855afa158015610c8b573d5f5f3e3d5ffd5b5050506040513d601f19601f820116820180604052508101906106799190611134565b5f60ff8216601f811115610668576040517fb3512b0c00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b80356001600160a01b0381168114610d04575f5ffd5b919050565b5f5f83601f840112610d19575f5ffd5b50813567ffffffffffffffff811115610d30575f5ffd5b602083019150836020828501011115610d47575f5ffd5b9250929050565b5f5f5f5f5f5f5f5f60c0898b031215610d65575f5ffd5b88359750610d7560208a01610cee565b9650604089013567ffffffffffffffff81168114610d91575f5ffd5b955060608901359450608089013567ffffffffffffffff811115610db3575f5ffd5b8901601f81018b13610dc3575f5ffd5b803567ffffffffffffffff811115610dd9575f5ffd5b8b60208260051b8401011115610ded575f5ffd5b6020919091019450925060a089013567ffffffffffffffff811115610e10575f5ffd5b610e1c8b828c01610d09565b999c989b5096995094979396929594505050565b5f5f5f5f60808587031215610e43575f5ffd5b84359350610e5360208601610cee565b93969395505050506040820135916060013590565b602080825282518282018190525f918401906040840190835b81811015610ecf57610eb98385518051825260208082015167ffffffffffffffff169083015260409081015164ffffffffff16910152565b6020939093019260609290920191600101610e81565b509095945050505050565b5f5f60408385031215610eeb575f5ffd5b82359150610efb60208401610cee565b90509250929050565b8151815260208083015167ffffffffffffffff169082015260408083015164ffffffffff169082015260608101610668565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b7fff000000000000000000000000000000000000000000000000000000000000008816815260e060208201525f610f9e60e0830189610f36565b8281036040840152610fb08189610f36565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015611005578351835260209384019390920191600101610fe7565b50909b9a5050505050505050505050565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b808201808211156106685761066861102a565b634e487b7160e01b5f52603260045260245ffd5b818103818111156106685761066861102a565b634e487b7160e01b5f52602160045260245ffd5b67ffffffffffffffff82811682821603908111156106685761066861102a565b634e487b7160e01b5f52601260045260245ffd5b5f67ffffffffffffffff8316806110d9576110d96110ac565b8067ffffffffffffffff84160691505092915050565b5f67ffffffffffffffff831680611108576111086110ac565b8067ffffffffffffffff84160491505092915050565b5f82518060208501845e5f920191825250919050565b5f60208284031215611144575f5ffd5b505191905056",
}

// Anchors is an auto generated Go binding around an Ethereum contract.
type Anchors struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Anchors) GetABI() abi.ABI {
	return c.abi
}

// NewAnchors creates a new instance of Anchors.
func NewAnchors() *Anchors {
	parsed, err := AnchorsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Anchors{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Anchors) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40b3ee5c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function anchor(bytes32 pact, address key, uint64 size, bytes32 root, bytes32[] proof, bytes signature) returns()
func (anchors *Anchors) PackAnchor(pact [32]byte, key common.Address, size uint64, root [32]byte, proof [][32]byte, signature []byte) []byte {
	enc, err := anchors.abi.Pack("anchor", pact, key, size, root, proof, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnchor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40b3ee5c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function anchor(bytes32 pact, address key, uint64 size, bytes32 root, bytes32[] proof, bytes signature) returns()
func (anchors *Anchors) TryPackAnchor(pact [32]byte, key common.Address, size uint64, root [32]byte, proof [][32]byte, signature []byte) ([]byte, error) {
	return anchors.abi.Pack("anchor", pact, key, size, root, proof, signature)
}

// PackHistory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x448f9c9a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function history(bytes32 pact, address key, uint256 offset, uint256 limit) view returns((bytes32,uint64,uint40)[] page)
func (anchors *Anchors) PackHistory(pact [32]byte, key common.Address, offset *big.Int, limit *big.Int) []byte {
	enc, err := anchors.abi.Pack("history", pact, key, offset, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackHistory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x448f9c9a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function history(bytes32 pact, address key, uint256 offset, uint256 limit) view returns((bytes32,uint64,uint40)[] page)
func (anchors *Anchors) TryPackHistory(pact [32]byte, key common.Address, offset *big.Int, limit *big.Int) ([]byte, error) {
	return anchors.abi.Pack("history", pact, key, offset, limit)
}

// UnpackHistory is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x448f9c9a.
//
// Solidity: function history(bytes32 pact, address key, uint256 offset, uint256 limit) view returns((bytes32,uint64,uint40)[] page)
func (anchors *Anchors) UnpackHistory(data []byte) ([]IAnchorsAnchor, error) {
	out, err := anchors.abi.Unpack("history", data)
	if err != nil {
		return *new([]IAnchorsAnchor), err
	}
	out0 := *abi.ConvertType(out[0], new([]IAnchorsAnchor)).(*[]IAnchorsAnchor)
	return out0, nil
}

// PackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7fd1c47f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function latest(bytes32 pact, address key) view returns((bytes32,uint64,uint40) last)
func (anchors *Anchors) PackLatest(pact [32]byte, key common.Address) []byte {
	enc, err := anchors.abi.Pack("latest", pact, key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLatest is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7fd1c47f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function latest(bytes32 pact, address key) view returns((bytes32,uint64,uint40) last)
func (anchors *Anchors) TryPackLatest(pact [32]byte, key common.Address) ([]byte, error) {
	return anchors.abi.Pack("latest", pact, key)
}

// UnpackLatest is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7fd1c47f.
//
// Solidity: function latest(bytes32 pact, address key) view returns((bytes32,uint64,uint40) last)
func (anchors *Anchors) UnpackLatest(data []byte) (IAnchorsAnchor, error) {
	out, err := anchors.abi.Unpack("latest", data)
	if err != nil {
		return *new(IAnchorsAnchor), err
	}
	out0 := *abi.ConvertType(out[0], new(IAnchorsAnchor)).(*IAnchorsAnchor)
	return out0, nil
}

// AnchorsAnchored represents a Anchored event raised by the Anchors contract.
type AnchorsAnchored struct {
	Pact [32]byte
	Key  common.Address
	Size uint64
	Root [32]byte
	Raw  *types.Log // Blockchain specific contextual infos
}

const AnchorsAnchoredEventName = "Anchored"

// ContractEventName returns the user-defined event name.
func (AnchorsAnchored) ContractEventName() string {
	return AnchorsAnchoredEventName
}

// UnpackAnchoredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Anchored(bytes32 indexed pact, address indexed key, uint64 size, bytes32 root)
func (anchors *Anchors) UnpackAnchoredEvent(log *types.Log) (*AnchorsAnchored, error) {
	event := "Anchored"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != anchors.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AnchorsAnchored)
	if len(log.Data) > 0 {
		if err := anchors.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range anchors.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// AnchorsEIP712DomainChanged represents a EIP712DomainChanged event raised by the Anchors contract.
type AnchorsEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const AnchorsEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (AnchorsEIP712DomainChanged) ContractEventName() string {
	return AnchorsEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (anchors *Anchors) UnpackEIP712DomainChangedEvent(log *types.Log) (*AnchorsEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != anchors.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AnchorsEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := anchors.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range anchors.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (anchors *Anchors) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], anchors.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return anchors.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], anchors.abi.Errors["NotConsistent"].ID.Bytes()[:4]) {
		return anchors.UnpackNotConsistentError(raw[4:])
	}
	if bytes.Equal(raw[:4], anchors.abi.Errors["NotLarger"].ID.Bytes()[:4]) {
		return anchors.UnpackNotLargerError(raw[4:])
	}
	if bytes.Equal(raw[:4], anchors.abi.Errors["NotSignedByHost"].ID.Bytes()[:4]) {
		return anchors.UnpackNotSignedByHostError(raw[4:])
	}
	if bytes.Equal(raw[:4], anchors.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return anchors.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], anchors.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return anchors.UnpackStringTooLongError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AnchorsInvalidShortString represents a InvalidShortString error raised by the Anchors contract.
type AnchorsInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func AnchorsInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (anchors *Anchors) UnpackInvalidShortStringError(raw []byte) (*AnchorsInvalidShortString, error) {
	out := new(AnchorsInvalidShortString)
	if err := anchors.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AnchorsNotConsistent represents a NotConsistent error raised by the Anchors contract.
type AnchorsNotConsistent struct {
	Anchored uint64
	Size     uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotConsistent(uint64 anchored, uint64 size)
func AnchorsNotConsistentErrorID() common.Hash {
	return common.HexToHash("0x96bff5da4f2bde247c586a140eba6d3b2b3e31ccd9be7c65b14bbb28bd49309f")
}

// UnpackNotConsistentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotConsistent(uint64 anchored, uint64 size)
func (anchors *Anchors) UnpackNotConsistentError(raw []byte) (*AnchorsNotConsistent, error) {
	out := new(AnchorsNotConsistent)
	if err := anchors.abi.UnpackIntoInterface(out, "NotConsistent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AnchorsNotLarger represents a NotLarger error raised by the Anchors contract.
type AnchorsNotLarger struct {
	Size     uint64
	Anchored uint64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotLarger(uint64 size, uint64 anchored)
func AnchorsNotLargerErrorID() common.Hash {
	return common.HexToHash("0x92800ee4b5fad75d4d2f8edd53ad27ee02c0b442f3b04814785638e5a3f23633")
}

// UnpackNotLargerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotLarger(uint64 size, uint64 anchored)
func (anchors *Anchors) UnpackNotLargerError(raw []byte) (*AnchorsNotLarger, error) {
	out := new(AnchorsNotLarger)
	if err := anchors.abi.UnpackIntoInterface(out, "NotLarger", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AnchorsNotSignedByHost represents a NotSignedByHost error raised by the Anchors contract.
type AnchorsNotSignedByHost struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSignedByHost(address key)
func AnchorsNotSignedByHostErrorID() common.Hash {
	return common.HexToHash("0x6d203e9a16a0e107306603e62bec98e738e63042c6ca28c474865534a27b28b9")
}

// UnpackNotSignedByHostError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSignedByHost(address key)
func (anchors *Anchors) UnpackNotSignedByHostError(raw []byte) (*AnchorsNotSignedByHost, error) {
	out := new(AnchorsNotSignedByHost)
	if err := anchors.abi.UnpackIntoInterface(out, "NotSignedByHost", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AnchorsSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the Anchors contract.
type AnchorsSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func AnchorsSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (anchors *Anchors) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*AnchorsSafeCastOverflowedUintDowncast, error) {
	out := new(AnchorsSafeCastOverflowedUintDowncast)
	if err := anchors.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AnchorsStringTooLong represents a StringTooLong error raised by the Anchors contract.
type AnchorsStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func AnchorsStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (anchors *Anchors) UnpackStringTooLongError(raw []byte) (*AnchorsStringTooLong, error) {
	out := new(AnchorsStringTooLong)
	if err := anchors.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowMetaData contains all meta data concerning the Escrow contract.
var EscrowMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"token_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"minWindow_\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"amend\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"answer\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appeal\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"bond\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancel\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"concede\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"endNow\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"file\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIBonds.BondView\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PactView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"paused\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"endedEarly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"tenures\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"holders\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"},{\"name\":\"unreleased\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPledge\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PledgeView\",\"components\":[{\"name\":\"pledge\",\"type\":\"tuple\",\"internalType\":\"structPledge\",\"components\":[{\"name\":\"amount\",\"type\":\"uint80\",\"internalType\":\"uint80\"},{\"name\":\"allowance\",\"type\":\"uint80\",\"internalType\":\"uint80\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"firstVersion\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"lastVersion\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"released\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"breached\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint80\",\"internalType\":\"uint80\"},{\"name\":\"bond\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"role\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"available\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"releasable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"rescinded\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"giveNotice\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isApproved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isNonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isTrustedForwarder\",\"inputs\":[{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leaveRole\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"withNotice\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"minWindow\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nominate\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"nominatedAt\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openCases\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structICases.CaseView[]\",\"components\":[{\"name\":\"filing\",\"type\":\"tuple\",\"internalType\":\"structFiling\",\"components\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"filedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"number\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structCase\",\"components\":[{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"place\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"pooled\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"joinBy\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"settleAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"appeal\",\"type\":\"uint8\",\"internalType\":\"enumAppealState\"},{\"name\":\"lapsed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"reopened\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"appellant\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"name\":\"liable\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pactsOf\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pledgedBy\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"pledged\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"pacts\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"post\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"postFor\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"postWithAuthorization\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"recordRescission\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reopen\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revokeNonce\",\"inputs\":[{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"rule\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"votes\",\"type\":\"tuple[]\",\"internalType\":\"structVote[]\",\"components\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"report\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"submissionsOf\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structSubmission[]\",\"components\":[{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"notedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"swap\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"token\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"topUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trustedForwarder\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"waive\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"AgentLeaving\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"breach\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Answered\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Appealed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"appellant\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Approved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BondChanged\",\"inputs\":[{\"name\":\"bond\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"change\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumIBonds.BondChange\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseClosed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumCaseKind\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumOutcome\"},{\"name\":\"closing\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumICases.Closing\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"indexed\":false,\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseLapsed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reopenBy\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseReopened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClaimFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClawbackOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"DepositForfeited\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"from\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"to\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NonceRevoked\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactAmended\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactCancelled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactEnding\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PenaltyPaid\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PledgeReleased\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"whole\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Ruled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"votes\",\"type\":\"tuple[]\",\"indexed\":false,\"internalType\":\"structICases.Counted[]\",\"components\":[{\"name\":\"seat\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"report\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SwapNominated\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"noticeEnd\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Swapped\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"departure\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"arrival\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ToppedUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AgentHasLeft\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"AlreadyFiled\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"AlreadyNominated\",\"inputs\":[{\"name\":\"time\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"AlreadyReleased\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"BadName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"maxBytes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPanel\",\"inputs\":[{\"name\":\"seats\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadRecipient\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadRoleCount\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadSignature\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"CannotAmend\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"CaseNotOpen\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ClaimWindowClosed\",\"inputs\":[{\"name\":\"closedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ConsentExpired\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ContributionsExceedBond\",\"inputs\":[{\"name\":\"contributions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"DocketFull\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"DuplicateSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"EndsSooner\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FaultsBreakRule\",\"inputs\":[{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"type\":\"error\",\"name\":\"FaultsDoNotFitOutcome\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsExceedWhole\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsNotCanonical\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"HeldByCase\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"IncidentNotPast\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"InsufficientFree\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"needed\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MissingConsent\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoAgentPact\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NoJury\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoOutcome\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoStanding\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotAParty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedInMode\",\"inputs\":[{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"NotCovered\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"NotLiable\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotRescinded\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheAgent\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheCounterparty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"counterparty\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotThePromisor\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"promisor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToAppeal\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"OverlapTooLong\",\"inputs\":[{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"limit\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"PactExists\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"PledgeTooLarge\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"PooledOperatorCannotConcede\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PrincipalInRole\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SameParty\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ShareTooLarge\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SwapMismatch\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TailNotOver\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TenureEndsSooner\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TermInThePast\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TooFewVotes\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TooManyConsents\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPledges\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPredicates\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManySubmissions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyVersions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TopUpTooLarge\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"room\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"UnknownBond\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"UnknownPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"UnknownPredicate\",\"inputs\":[{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownTenure\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"UnknownVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WindowTooShort\",\"inputs\":[{\"name\":\"window\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"floor\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"WrongCaseKind\",\"inputs\":[{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"}]},{\"type\":\"error\",\"name\":\"WrongPhase\",\"inputs\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"}]},{\"type\":\"error\",\"name\":\"WrongVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroDuration\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"ZeroMinWindow\",\"inputs\":[]}]",
	ID:  "Escrow",
	Bin: "0x6101c0604052348015610010575f5ffd5b50604051615c6d380380615c6d83398101604081905261002f916101ee565b806040518060400160405280600681526020016553757265747960d01b815250604051806040016040528060018152602001603160f81b8152506100788261018d60201b60201c565b610120526100858161018d565b61014052815160208084019190912060e052815190820120610100524660a05261011160e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b039081166101605283166101485760405163d92e233d60e01b815260040160405180910390fd5b8163ffffffff165f0361016e5760405163313a503160e21b815260040160405180910390fd5b506001600160a01b039091166101805263ffffffff166101a052610293565b5f5f829050601f815111156101c0578260405163305a27a960e01b81526004016101b79190610238565b60405180910390fd5b80516101cb8261026d565b179392505050565b80516001600160a01b03811681146101e9575f5ffd5b919050565b5f5f5f60608486031215610200575f5ffd5b610209846101d3565b9250602084015163ffffffff81168114610221575f5ffd5b915061022f604085016101d3565b90509250925092565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561028d575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161016051610180516101a05161592c6103415f395f81816105f001528181610c4d01528181610f13015281816114ce015261211201525f818161075401528181611084015281816111d7015261139a01525f81816104b301528181610531015261228e01525f61263701525f61260c01525f61247901525f61245101525f6123ac01525f6123d601525f612400015261592c5ff3fe608060405234801561000f575f5ffd5b50600436106102d8575f3560e01c806376532c2b11610187578063b85b2463116100dd578063daf0dfc111610093578063e6795d661161006e578063e6795d6614610712578063ec131f0a14610732578063fc0c546a14610752575f5ffd5b8063daf0dfc1146106cc578063dd7082f5146106df578063e265e415146106f2575f5ffd5b8063ba4eff07116100c3578063ba4eff0714610685578063c4d252f5146106a6578063d32a9cd9146106b9575f5ffd5b8063b85b246314610640578063b89754cc14610672575f5ffd5b80638e8d62081161013d578063ac66a3ef11610118578063ac66a3ef146105e6578063b3df8cbd1461061a578063b43bf13a1461062d575f5ffd5b80638e8d6208146105975780638f7deccc146105aa578063a53a1adf146105d3575f5ffd5b80637da0a8771161016d5780637da0a8771461052f57806383206b561461056957806384b0196e1461057c575f5ffd5b806376532c2b146105095780637903de241461051c575f5ffd5b806326d6c97b1161023c5780634efb44b1116101f2578063572b6c05116101cd578063572b6c05146104a357806366e56dbf146104e3578063746dd1e7146104f6575f5ffd5b80634efb44b11461046a5780634eff3fc41461047d5780635043b6c814610490575f5ffd5b80632e19fd61116102225780632e19fd611461042357806336ff55f51461043657806347d2fc2b14610457575f5ffd5b806326d6c97b146103f0578063290b6f5a14610410575f5ffd5b80631ee16dbd1161029157806321c08ebc1161027757806321c08ebc146103aa578063222f117a146103bd5780632505b4d9146103d0575f5ffd5b80631ee16dbd1461037757806320ae53ca1461038a575f5ffd5b806308fed639116102c157806308fed639146103195780630d90627414610351578063181c614814610364575f5ffd5b806304335a3a146102dc5780630685c03a146102f1575b5f5ffd5b6102ef6102ea366004612e29565b610778565b005b6103046102ff366004612e6d565b610806565b60405190151581526020015b60405180910390f35b610304610327366004612e6d565b6001600160a01b03919091165f908152600760209081526040808320938352929052205460ff1690565b6102ef61035f366004612e95565b610833565b6102ef610372366004612e95565b610898565b6102ef610385366004612e95565b6108be565b61039d610398366004612eb5565b6108e4565b6040516103109190612ee5565b6102ef6103b8366004612f27565b610913565b6102ef6103cb366004612f55565b61099d565b6103e36103de366004612e95565b6109e0565b6040516103109190612f87565b6104036103fe366004612f27565b610a92565b6040516103109190613018565b6102ef61041e3660046130b7565b610ba6565b6102ef610431366004613138565b610c24565b6104496104443660046131d1565b610cbe565b604051908152602001610310565b6102ef610465366004613218565b610d81565b6102ef610478366004613241565b610def565b6102ef61048b366004612f27565b610e36565b6102ef61049e3660046132a9565b610e5b565b6103046104b13660046132e8565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0390811691161490565b6102ef6104f1366004612e29565b610ece565b610304610504366004612e95565b610f5c565b6102ef61051736600461333f565b610f88565b6102ef61052a3660046134f4565b61101b565b7f00000000000000000000000000000000000000000000000000000000000000005b6040516001600160a01b039091168152602001610310565b6102ef610577366004612f27565b6110fc565b610584611150565b60405161031097969594939291906135d2565b6102ef6105a5366004613684565b6111ae565b6105bd6105b8366004612f55565b61120d565b60405164ffffffffff9091168152602001610310565b6102ef6105e1366004612f27565b611246565b60405163ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152602001610310565b6102ef6106283660046136cc565b6112c8565b61039d61063b366004612eb5565b6113d0565b61065361064e366004613218565b6113f5565b604080516001600160601b039093168352602083019190915201610310565b610449610680366004613138565b6114a4565b610698610693366004613724565b61154d565b6040516103109291906139f4565b6102ef6106b4366004612f27565b611e97565b6102ef6106c7366004612e95565b611ebc565b6102ef6106da366004613bb6565b611f1b565b6102ef6106ed366004613bd9565b611f89565b610705610700366004612f27565b611fad565b6040516103109190613e68565b610725610720366004612e29565b612044565b6040516103109190613f80565b610745610740366004612f27565b612197565b60405161031091906140c3565b7f0000000000000000000000000000000000000000000000000000000000000000610551565b6040517fe8982353000000000000000000000000000000000000000000000000000000008152600260048201526024810183905261ffff8216604482015273__$31eec1cdd5fc05fec35482af2e9fa1c37a$__9063e8982353906064015b5f6040518083038186803b1580156107ec575f5ffd5b505af41580156107fe573d5f5f3e3d5ffd5b505050505050565b6001600160a01b0382165f90815260066020908152604080832084845290915290205460ff165b92915050565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63d3902fc26002848461085961227d565b6040516001600160e01b031960e087901b1681526004810194909452602484019290925260448301526001600160a01b031660648201526084016107d6565b73__$022c09a0e975d300c1c976437fbaf35177$__63fc8679fd6002848461085961227d565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63191f52bc6002848461085961227d565b6001600160a01b0383165f9081526005602052604090206060906109099084846122e7565b90505b9392505050565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634b483fdd60028361093861227d565b6040516001600160e01b031960e086901b168152600481019390935260248301919091526001600160a01b031660448201526064015b5f6040518083038186803b158015610984575f5ffd5b505af4158015610996573d5f5f3e3d5ffd5b5050505050565b73__$e44aab97e9c9caa38e197c3208bede12f0$__630804e7f36002836109c261227d565b6040518463ffffffff1660e01b815260040161096e93929190614329565b5f8281526003602090815260408083208484526008018252808320805482518185028101850190935280835260609492939192909184015b82821015610a86575f8481526020908190206040805160608101825260028602909201805483526001908101546001600160a01b0381168486015274010000000000000000000000000000000000000000900464ffffffffff16918301919091529083529092019101610a18565b50505050905092915050565b60408051608080820183525f80835260606020808501829052848601839052908401829052858252600280825291859020855193840190955260018501546001600160a01b03168352908401805493949391830191610af09061435a565b80601f0160208091040260200160405190810160405280929190818152602001828054610b1c9061435a565b8015610b675780601f10610b3e57610100808354040283529160200191610b67565b820191905f5260205f20905b815481529060010190602001808311610b4a57829003601f168201915b505050918352505091546001600160601b03811660208401526c01000000000000000000000000900464ffffffffff1660409092019190915292915050565b73__$022c09a0e975d300c1c976437fbaf35177$__63b8bac1e060028787878787610bcf6123a0565b6040518863ffffffff1660e01b8152600401610bf19796959493929190614465565b5f6040518083038186803b158015610c07575f5ffd5b505af4158015610c19573d5f5f3e3d5ffd5b505050505050505050565b73__$9727affa24eaf022444c70b57b0cdd7d14$__6305b896116002858585610c4b6123a0565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b8152600401610c8d96959493929190614a06565b5f6040518083038186803b158015610ca3575f5ffd5b505af4158015610cb5573d5f5f3e3d5ffd5b50505050505050565b5f73__$022c09a0e975d300c1c976437fbaf35177$__630589bde4600287878787610ce761227d565b6040516001600160e01b031960e089901b1681526004810196909652602486019490945260ff9092166044850152606484015264ffffffffff1660848301526001600160a01b031660a482015260c401602060405180830381865af4158015610d52573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610d769190614bfd565b90505b949350505050565b73__$022c09a0e975d300c1c976437fbaf35177$__63dbcedb016002858585610da861227d565b6040516001600160e01b031960e088901b16815260048101959095526024850193909352604484019190915260648301526001600160a01b0316608482015260a401610c8d565b73__$e44aab97e9c9caa38e197c3208bede12f0$__63b8705f846002858585610e166123a0565b6040518663ffffffff1660e01b8152600401610c8d959493929190614c14565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__63b70f899860028361093861227d565b73__$e44aab97e9c9caa38e197c3208bede12f0$__6345a32c1c6002858585610e8261227d565b6040516001600160e01b031960e088901b1681526004810195909552602485019390935261ffff9091166044840152151560648301526001600160a01b0316608482015260a401610c8d565b6040517fdc441e27000000000000000000000000000000000000000000000000000000008152600260048201526024810183905261ffff8216604482015263ffffffff7f000000000000000000000000000000000000000000000000000000000000000016606482015273__$e44aab97e9c9caa38e197c3208bede12f0$__9063dc441e27906084016107d6565b5f82815260036020908152604080832084845260060190915281205462010000900460ff16151561090c565b73__$022c09a0e975d300c1c976437fbaf35177$__635e797e1360028686610fb8610fb161227d565b88886124ce565b6040516001600160e01b031960e087901b16815260048101949094526024840192909252604483015260648201526084015f6040518083038186803b158015610fff575f5ffd5b505af4158015611011573d5f5f3e3d5ffd5b5050505050505050565b5f61102888888888612503565b604080516020810192909252810184905260600160408051601f198184030181529082905280516020909101207f88b7ab6300000000000000000000000000000000000000000000000000000000825291506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906388b7ab63906110c5908b9030908a905f908b9089908b90600401614c52565b5f604051808303815f87803b1580156110dc575f5ffd5b505af11580156110ee573d5f5f3e3d5ffd5b505050505050505050505050565b61110f600261110961227d565b83612561565b8061111861227d565b6001600160a01b03167f1e6a57f2efd56dae357bbdc5761adfc9de4192345697d460a6478394c3919b6260405160405180910390a350565b5f6060805f5f5f6060611161612605565b611169612630565b604080515f808252602082019092527f0f000000000000000000000000000000000000000000000000000000000000009b939a50919850469750309650945092509050565b6111c16111b961227d565b848484612503565b506112086111cd61227d565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690306001600160601b03851661265b565b505050565b80355f908152600360205260408120600a0181611229846126aa565b815260208101919091526040015f205464ffffffffff1692915050565b600160075f61125361227d565b6001600160a01b0316815260208082019290925260409081015f9081208582529092529020805460ff19169115159190911790558061129061227d565b6001600160a01b03167fe61dfe69f5f8bcb164eb272fa83698f7677181c3215df991534fb076dbe6be0560405160405180910390a350565b806001600160601b03165f0361130a576040517f1f2a200500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6001600160a01b038216158061132857506001600160a01b03821630145b1561136f576040517ff66e90480000000000000000000000000000000000000000000000000000000081526001600160a01b03831660048201526024015b60405180910390fd5b61138d61138461137d61227d565b868661273e565b600290836127bb565b6113ca6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016836001600160601b0384166127e0565b50505050565b6001600160a01b0383165f9081526004602052604090206060906109099084846122e7565b6040517f7b71c93b000000000000000000000000000000000000000000000000000000008152600260048201526024810184905260448101839052606481018290525f90819073__$bc8f6d9452b9c01349b27579cfc09b57d7$__90637b71c93b906084016040805180830381865af4158015611474573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906114989190614cbb565b90969095509350505050565b5f73__$9727affa24eaf022444c70b57b0cdd7d14$__631e09751460028686866114cc6123a0565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b815260040161150e96959493929190614a06565b602060405180830381865af4158015611529573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906109099190614bfd565b61166860408051610200810182525f80825260208083018290528284018290526060808401839052608080850184905260a080860185905260c080870186905260e08088018790528851808a018a52878152808701869052610100808a01919091528951808b018b528881528088018790526101208a015289518084018b52888152808801899052808b018990528087018990528086018990528085018990526101408a015289519081018a52878152808701889052808a018890528086018890529384018790529183018690528201859052810184905261016085015261018084018190526101a08401819052845180860186528181528083018490526101c085015284518086019095528452830152906101e082015290565b5f5f61167560028661282e565b905060ff841615806116ae5750600281015460ff7901000000000000000000000000000000000000000000000000009091048116908516115b156116ea576040517fe1bd032100000000000000000000000000000000000000000000000000000000815260ff85166004820152602401611366565b60ff8085165f9081526004808401602090815260409283902080548451610200810186526003830180548252948301549381019390935260059091015480861694830194909452919364ffffffffff9092169290918491606084019161010090910416600281111561175e5761175e613747565b600281111561176f5761176f613747565b815260028201546201000081046001600160601b03166020808401919091526e010000000000000000000000000000820460ff90811615156040808601919091526f0100000000000000000000000000000084049091161515606085015270010000000000000000000000000000000090920461ffff16608084015281518083019092526003840180546001600160a01b0316835260048501805460a090950194919284019161181e9061435a565b80601f016020809104026020016040519081016040528092919081815260200182805461184a9061435a565b80156118955780601f1061186c57610100808354040283529160200191611895565b820191905f5260205f20905b81548152906001019060200180831161187857829003601f168201915b505050919092525050508152604080518082019091526005830180546001600160a01b03168252600684018054602094850194840191906118d59061435a565b80601f01602080910402602001604051908101604052809291908181526020018280546119019061435a565b801561194c5780601f106119235761010080835404028352916020019161194c565b820191905f5260205f20905b81548152906001019060200180831161192f57829003601f168201915b5050509190925250505081526040805160c08082018352600785015463ffffffff80821684526401000000008083048216602086810191909152680100000000000000008085048416878901526c0100000000000000000000000080860485166060808a019190915270010000000000000000000000000000000080880487166080808c01919091527401000000000000000000000000000000000000000098899004881660a0808d0191909152868e019b909b528b5161010081018d5260088f0154808a1682529788048916818801529487048816858d0152838704881685840152908604871690840152959093049093169583019590955260098801546001600160601b03808216958401959095520490921660e083015283850191909152600a850180548451818502810185019095528085529190940193915f9084015b82821015611c41578382905f5260205f2090600502016040518060a00160405290815f82018054611abd9061435a565b80601f0160208091040260200160405190810160405280929190818152602001828054611ae99061435a565b8015611b345780601f10611b0b57610100808354040283529160200191611b34565b820191905f5260205f20905b815481529060010190602001808311611b1757829003601f168201915b5050509183525050604080518082019091526001830180546001600160a01b0316825260028401805460209485019484019190611b709061435a565b80601f0160208091040260200160405190810160405280929190818152602001828054611b9c9061435a565b8015611be75780601f10611bbe57610100808354040283529160200191611be7565b820191905f5260205f20905b815481529060010190602001808311611bca57829003601f168201915b50505091909252505050815260038201546020808301919091526004909201546001600160601b03811660408301526c01000000000000000000000000900460ff1615156060909101529082526001929092019101611a8d565b505050508152602001600b8201805480602002602001604051908101604052809291908181526020015f905b82821015611d85578382905f5260205f2090600202016040518060800160405290815f82018054611c9d9061435a565b80601f0160208091040260200160405190810160405280929190818152602001828054611cc99061435a565b8015611d145780601f10611ceb57610100808354040283529160200191611d14565b820191905f5260205f20905b815481529060010190602001808311611cf757829003601f168201915b5050509183525050600182015461ffff8116602083015260409091019062010000900460ff166004811115611d4b57611d4b613747565b6004811115611d5c57611d5c613747565b81526001918201546301000000900463ffffffff16602091820152918352929092019101611c6d565b505050508152602001600c82016040518060400160405290815f8201805480602002602001604051908101604052809291908181526020018280548015611df357602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611dd5575b50505091835250506001919091015460ff1660209182015290825260408051600e8501805460608186028401810185529383018181529590940194919390928492918491840182828015611e6e57602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611e50575b50505091835250506001919091015460ff166020909101529052509450925050505b9250929050565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__630f60cd6760028361093861227d565b6040517f1568a7aa00000000000000000000000000000000000000000000000000000000815260026004820152602481018390526044810182905273__$43b35eb50dc3bada8e15c14d16689acb54$__90631568a7aa906064016107d6565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634783e49d60028484611f4161227d565b6040516001600160e01b031960e087901b168152600481019490945260248401929092526001600160601b031660448301526001600160a01b031660648201526084016107d6565b611f9484848461273e565b50611fa184848484612503565b506113ca6111cd61227d565b6040517f2e336bc8000000000000000000000000000000000000000000000000000000008152600260048201526024810182905260609073__$bc8f6d9452b9c01349b27579cfc09b57d7$__90632e336bc8906044015f60405180830381865af415801561201d573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261082d91908101906150ab565b60408051610220810182525f60a0820181815260c0830182905260e08301829052610100830182905261012083018290526101408301829052610160830182905261018083018290526101a083018290526101c083018290526101e08301829052606061020084018190529083526020830182905292820181905291810182905260808101919091526040517f4adea600000000000000000000000000000000000000000000000000000000008152600260048201526024810184905261ffff8316604482015263ffffffff7f000000000000000000000000000000000000000000000000000000000000000016606482015273__$bc8f6d9452b9c01349b27579cfc09b57d7$__90634adea600906084015f60405180830381865af4158015612170573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261090c919081019061526e565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e082019290925261010081018290526101208101919091526040517f79266d0e000000000000000000000000000000000000000000000000000000008152600260048201526024810183905273__$bc8f6d9452b9c01349b27579cfc09b57d7$__906379266d0e906044015f60405180830381865af4158015612256573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261082d9190810190615404565b5f3660148082108015906122b957507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633145b156122df576122cc36828403815f615528565b6122d59161554f565b60601c9250505090565b339250505090565b6060612300826122fb8680549050866128a0565b6128b6565b67ffffffffffffffff811115612318576123186133ad565b604051908082528060200260200182016040528015612341578160200160208202803683370190505b5090505f5b8151811015612398578461235a82866155a3565b8154811061236a5761236a6155b6565b905f5260205f200154828281518110612385576123856155b6565b6020908102919091010152600101612346565b509392505050565b5f306001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161480156123f857507f000000000000000000000000000000000000000000000000000000000000000046145b1561242257507f000000000000000000000000000000000000000000000000000000000000000090565b6124c9604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b905090565b5f8383836040516020016124e4939291906155ca565b6040516020818303038152906040528051906020012090509392505050565b5f816001600160601b03165f03612546576040517f1f2a200500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61255360028686866128c5565b9050610d79600282846129bf565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff16156125d2576040517f7569cc090000000000000000000000000000000000000000000000000000000081526001600160a01b038316600482015260248101829052604401611366565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b60606124c97f0000000000000000000000000000000000000000000000000000000000000000612a18565b60606124c97f0000000000000000000000000000000000000000000000000000000000000000612a18565b612669848484846001612a55565b6113ca576040517f5274afe70000000000000000000000000000000000000000000000000000000081526001600160a01b0385166004820152602401611366565b5f6126bb60608301604084016155ec565b6126cb60a0840160808501615607565b6126e06126db60a0860186615622565b612adb565b6126f261012086016101008701615640565b6040805160ff909516602086015261ffff90931692840192909252606083015263ffffffff16608082015260a0015b604051602081830303815290604052805190602001209050919050565b5f61274a8484846124ce565b5f8181526002602052604090208054919250906001600160601b031615801561277e575060018101546001600160a01b0316155b15612398578484846040517f660e830a000000000000000000000000000000000000000000000000000000008152600401611366939291906155ca565b5f8281526020849052604090206127d29082612b56565b61120883836001845f612be6565b6127ed8383836001612cae565b611208576040517f5274afe70000000000000000000000000000000000000000000000000000000081526001600160a01b0384166004820152602401611366565b5f81815260018301602052604081206002810154909179010000000000000000000000000000000000000000000000000090910460ff16900361082d576040517f056cae1700000000000000000000000000000000000000000000000000000000815260048101839052602401611366565b5f80828403848111159081025b95945050505050565b5f82821882841002821861090c565b5f6128d18484846124ce565b5f8181526020879052604090206001810154919250906001600160a01b0316156128fb5750610d79565b6001600160a01b03851661293b576040517fd92e233d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6129458484612d29565b6001810180547fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b038716179055600281016129898486836156a9565b50506001600160a01b0384165f908152600286016020908152604082208054600181018255908352912001819055949350505050565b5f82815260208490526040812080548392906129e59084906001600160601b0316615763565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061120883835f845f5f1b612be6565b60605f612a2483612d74565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b6040517f23b872dd000000000000000000000000000000000000000000000000000000005f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f51148316612aca578383151615612abe573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b5f60405180606001604052806022815260200161590a60229139805160209182012090612b0a908401846132e8565b612b176020850185615782565b604051612b259291906157c5565b6040519081900381206127219392916020019283526001600160a01b03919091166020830152604082015260600190565b81546001600160601b03908116908216811015612bb75760018301546040517f58a88b76000000000000000000000000000000000000000000000000000000008152611366916001600160a01b0316906002860190859085906004016157d4565b612bc18282615887565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615610996575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff16612c23612db4565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390612c9d9088908890889087906158a6565b60405180910390a250505050505050565b6040517fa9059cbb000000000000000000000000000000000000000000000000000000005f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316612d1d578383151615612d11573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b80801580612d375750604081115b15611208578282604080517f03c235e4000000000000000000000000000000000000000000000000000000008152600401611366939291906158e6565b5f60ff8216601f81111561082d576040517fb3512b0c00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f6124c9435f64ffffffffff821115612e03576040517f6dfcc6500000000000000000000000000000000000000000000000000000000081526028600482015260248101839052604401611366565b5090565b61ffff81168114612e16575f5ffd5b50565b8035612e2481612e07565b919050565b5f5f60408385031215612e3a575f5ffd5b823591506020830135612e4c81612e07565b809150509250929050565b80356001600160a01b0381168114612e24575f5ffd5b5f5f60408385031215612e7e575f5ffd5b612e8783612e57565b946020939093013593505050565b5f5f60408385031215612ea6575f5ffd5b50508035926020909101359150565b5f5f5f60608486031215612ec7575f5ffd5b612ed084612e57565b95602085013595506040909401359392505050565b602080825282518282018190525f918401906040840190835b81811015612f1c578351835260209384019390920191600101612efe565b509095945050505050565b5f60208284031215612f37575f5ffd5b5035919050565b5f6101408284031215612f4f575f5ffd5b50919050565b5f60208284031215612f65575f5ffd5b813567ffffffffffffffff811115612f7b575f5ffd5b610d7984828501612f3e565b602080825282518282018190525f918401906040840190835b81811015612f1c578351805184526001600160a01b03602082015116602085015264ffffffffff604082015116604085015250606083019250602084019350600181019050612fa0565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081526001600160a01b0382511660208201525f60208301516080604084015261304660a0840182612fea565b90506001600160601b03604085015116606084015264ffffffffff60608501511660808401528091505092915050565b5f5f83601f840112613086575f5ffd5b50813567ffffffffffffffff81111561309d575f5ffd5b6020830191508360208260051b8501011115611e90575f5ffd5b5f5f5f5f5f608086880312156130cb575f5ffd5b8535945060208601359350604086013567ffffffffffffffff8111156130ef575f5ffd5b860160408189031215613100575f5ffd5b9250606086013567ffffffffffffffff81111561311b575f5ffd5b61312788828901613076565b969995985093965092949392505050565b5f5f5f6040848603121561314a575f5ffd5b833567ffffffffffffffff811115613160575f5ffd5b84016103808187031215613172575f5ffd5b9250602084013567ffffffffffffffff81111561318d575f5ffd5b61319986828701613076565b9497909650939450505050565b60ff81168114612e16575f5ffd5b8035612e24816131a6565b64ffffffffff81168114612e16575f5ffd5b5f5f5f5f608085870312156131e4575f5ffd5b8435935060208501356131f6816131a6565b925060408501359150606085013561320d816131bf565b939692955090935050565b5f5f5f6060848603121561322a575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f60408486031215613253575f5ffd5b833567ffffffffffffffff811115613269575f5ffd5b61327586828701612f3e565b935050602084013567ffffffffffffffff81111561318d575f5ffd5b8015158114612e16575f5ffd5b8035612e2481613291565b5f5f5f606084860312156132bb575f5ffd5b8335925060208401356132cd81612e07565b915060408401356132dd81613291565b809150509250925092565b5f602082840312156132f8575f5ffd5b61090c82612e57565b5f5f83601f840112613311575f5ffd5b50813567ffffffffffffffff811115613328575f5ffd5b602083019150836020828501011115611e90575f5ffd5b5f5f5f5f60608587031215613352575f5ffd5b8435935060208501359250604085013567ffffffffffffffff811115613376575f5ffd5b61338287828801613301565b95989497509550505050565b6001600160601b0381168114612e16575f5ffd5b8035612e248161338e565b634e487b7160e01b5f52604160045260245ffd5b60405160c0810167ffffffffffffffff811182821017156133e4576133e46133ad565b60405290565b604051610200810167ffffffffffffffff811182821017156133e4576133e46133ad565b6040805190810167ffffffffffffffff811182821017156133e4576133e46133ad565b60405160a0810167ffffffffffffffff811182821017156133e4576133e46133ad565b604051610180810167ffffffffffffffff811182821017156133e4576133e46133ad565b604051610140810167ffffffffffffffff811182821017156133e4576133e46133ad565b604051601f8201601f1916810167ffffffffffffffff811182821017156134c5576134c56133ad565b604052919050565b5f67ffffffffffffffff8211156134e6576134e66133ad565b50601f01601f191660200190565b5f5f5f5f5f5f5f60c0888a03121561350a575f5ffd5b61351388612e57565b9650602088013567ffffffffffffffff81111561352e575f5ffd5b61353a8a828b01613301565b909750955050604088013561354e8161338e565b9350606088013592506080880135915060a088013567ffffffffffffffff811115613577575f5ffd5b8801601f81018a13613587575f5ffd5b803561359a613595826134cd565b61349c565b8181528b60208385010111156135ae575f5ffd5b816020840160208301375f6020838301015280935050505092959891949750929550565b7fff000000000000000000000000000000000000000000000000000000000000008816815260e060208201525f61360c60e0830189612fea565b828103604084015261361e8189612fea565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015613673578351835260209384019390920191600101613655565b50909b9a5050505050505050505050565b5f5f5f60408486031215613696575f5ffd5b833567ffffffffffffffff8111156136ac575f5ffd5b6136b886828701613301565b90945092505060208401356132dd8161338e565b5f5f5f5f606085870312156136df575f5ffd5b843567ffffffffffffffff8111156136f5575f5ffd5b61370187828801613301565b9095509350613714905060208601612e57565b9150604085013561320d8161338e565b5f5f60408385031215613735575f5ffd5b823591506020830135612e4c816131a6565b634e487b7160e01b5f52602160045260245ffd5b60038110612e1657612e16613747565b6137748161375b565b9052565b6001600160a01b0381511682525f602082015160406020850152610d796040850182612fea565b63ffffffff815116825263ffffffff602082015116602083015263ffffffff604082015116604083015260608101516137e0606084018263ffffffff169052565b5060808101516137f8608084018263ffffffff169052565b5060a081015161381060a084018263ffffffff169052565b5060c081015161382b60c08401826001600160601b03169052565b5060e081015161120860e08401826001600160601b03169052565b5f82825180855260208501945060208160051b830101602085015f5b838110156138e357601f198584030188528151805160a0855261388860a0860182612fea565b9050602082015185820360208701526138a18282613778565b604084810151908801526060808501516001600160601b0316908801526080938401511515939096019290925250506020978801979190910190600101613862565b50909695505050505050565b60058110612e1657612e16613747565b613774816138ef565b5f82825180855260208501945060208160051b830101602085015f5b838110156138e357601f19858403018852815180516080855261394a6080860182612fea565b905061ffff60208301511660208601526040820151613968816138ef565b604086015260609182015163ffffffff1691909401526020978801979190910190600101613924565b8051604080845281519084018190525f9160200190829060608601905b808310156139da576001600160a01b0384511682526020820191506020840193506001830192506139ae565b5060ff602086015116602087015280935050505092915050565b6040815282516040820152602083015160608201525f6040840151613a1e608084018260ff169052565b506060840151613a3160a084018261376b565b5060808401516001600160601b03811660c08401525060a084015180151560e08401525060c08401518015156101008401525060e084015161ffff811661012084015250610100840151610380610140840152613a926103c0840182613778565b9050610120850151603f1984830301610160850152613ab18282613778565b610140870151805163ffffffff908116610180880152602082015181166101a0880152604082015181166101c0880152606082015181166101e08801526080820151811661020088015260a082015116610220870152909250905050610160850151613b2161024085018261379f565b50610180850151603f1984830301610340850152613b3f8282613846565b9150506101a0850151603f1984830301610360850152613b5f8282613908565b9150506101c0850151603f1984830301610380850152613b7f8282613991565b9150506101e0850151603f19848303016103a0850152613b9f8282613991565b9250505061090c602083018464ffffffffff169052565b5f5f60408385031215613bc7575f5ffd5b823591506020830135612e4c8161338e565b5f5f5f5f60608587031215613bec575f5ffd5b613bf585612e57565b9350602085013567ffffffffffffffff811115613c10575f5ffd5b613c1c87828801613301565b909450925050604085013561320d8161338e565b6002811061377457613774613747565b6004811061377457613774613747565b8051151582526020810151613c6a602084018260ff169052565b506040810151613c7f604084018260ff169052565b506060810151613c9260608401826138ff565b506080810151613ca6608084018215159052565b5060a0810151613cbf60a084018264ffffffffff169052565b5060c0810151613cd860c084018264ffffffffff169052565b5060e0810151613ceb60e0840182613c30565b50610100810151613d0261010084018260ff169052565b50610120810151613d1d61012084018264ffffffffff169052565b50610140810151613d3861014084018264ffffffffff169052565b50610160810151613d4d61016084018261376b565b50610180810151613d6461018084018260ff169052565b506101a0810151613d796101a0840182613c40565b506101c0810151613d8f6101c084018215159052565b506101e08101516112086101e084018215159052565b8051613db0816138ef565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b82811015613e2a578151805161ffff9081168852602091820151168188015260409096019590910190600101613df9565b5093949350505050565b5f8151808452602084019350602083015f5b82811015613e2a57815161ffff16865260209586019590910190600101613e46565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015613f7457603f1987860301845281518051805187526020810151602088015260ff604082015116604088015264ffffffffff606082015116606088015263ffffffff60808201511660808801526001600160601b0360a08201511660a0880152506020810151613f0560c0880182613c50565b506040810151613f196102c0880182613da5565b50606081015161034087015260808101516103a0610360880152613f416103a0880182613de7565b905060a08201519150868103610380880152613f5d8183613e34565b965050506020938401939190910190600101613e8e565b50929695505050505050565b602081525f825160a06020840152613fa760c08401825169ffffffffffffffffffff169052565b602081015169ffffffffffffffffffff811660e085015250604081015164ffffffffff811661010085015250606081015164ffffffffff811661012085015250608081015160ff81166101408501525060a081015160ff81166101608501525060c08101518015156101808501525060e08101518015156101a08501525061010081015169ffffffffffffffffffff81166101c0850152506101208101516101e08401526101408101516102008401526101600151610180610220840152614073610240840182612fea565b9050602084015161408f60408501826001600160601b03169052565b50604084015164ffffffffff81166060850152506060840151801515608085015250608084015180151560a0850152612398565b602081526140d5602082018351613c40565b5f60208301516140e9604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff81166101008401525061010083015161014061012084015261416e610160840182613e34565b9050610120840151601f19848303016101408501526128ad8282613e34565b5f8235603e198336030181126141a1575f5ffd5b90910192915050565b5f5f8335601e198436030181126141bf575f5ffd5b830160208101925035905067ffffffffffffffff8111156141de575f5ffd5b803603821315611e90575f5ffd5b81835281816020850137505f602082840101525f6020601f19601f840116840101905092915050565b6001600160a01b0361422682612e57565b1682525f61423760208301836141aa565b604060208601526128ad6040860182846141ec565b63ffffffff81168114612e16575f5ffd5b8035612e248161424c565b80358252602080820135908301525f614283604083016131b4565b60ff166040840152614297606083016131b4565b60ff1660608401526142ab60808301612e19565b61ffff1660808401526142c160a083018361418d565b61014060a08501526142d7610140850182614215565b60c0848101359086015290506142ef60e084016133a2565b6001600160601b031660e085015261430a610100840161425d565b63ffffffff166101008501526101209283013592909301919091525090565b838152606060208201525f6143416060830185614268565b90506001600160a01b0383166040830152949350505050565b600181811c9082168061436e57607f821691505b602082108103612f4f57634e487b7160e01b5f52602260045260245ffd5b60038110612e16575f5ffd5b8035612e248161438c565b5f8383855260208501945060208460051b820101835f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa1863603015b8782101561445857601f1985850301895282358181126143fd575f5ffd5b8701803561440a816131a6565b60ff1685526020818101359086015261442660408201826141aa565b91506060604087015261443d6060870183836141ec565b955050506020830192506020890198506001820191506143df565b5091979650505050505050565b87815286602082015285604082015260c060608201525f6101008201863561448c8161438c565b6144958161375b565b60c0840152602087013536889003601e190181126144b1575f5ffd5b870160208101903567ffffffffffffffff8111156144cd575f5ffd5b8060061b36038213156144de575f5ffd5b604060e086015291829052905f9061012085015b8183101561453557833561450581612e07565b61ffff168152602084013561451981612e07565b61ffff16602082015260409384019360019390930192016144f2565b858103608087015261454881898b6143a3565b9450505050508260a083015298975050505050505050565b803561456b8161424c565b63ffffffff16825260208101356145818161424c565b63ffffffff166020830152604081013561459a8161424c565b63ffffffff16604083015260608101356145b38161424c565b63ffffffff16606083015260808101356145cc8161424c565b63ffffffff1660808301526145e360a0820161425d565b63ffffffff811660a0840152505050565b80356145ff8161424c565b63ffffffff16825260208101356146158161424c565b63ffffffff16602083015261462c6040820161425d565b63ffffffff1660408301526146436060820161425d565b63ffffffff16606083015261465a6080820161425d565b63ffffffff16608083015261467160a0820161425d565b63ffffffff1660a083015261468860c082016133a2565b6001600160601b031660c08301526146a260e082016133a2565b6001600160601b03811660e0840152505050565b5f5f8335601e198436030181126146cb575f5ffd5b830160208101925035905067ffffffffffffffff8111156146ea575f5ffd5b8060051b3603821315611e90575f5ffd5b5f8383855260208501945060208460051b820101835f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff61863603015b8782101561445857601f198585030189528235818112614755575f5ffd5b870161476181806141aa565b60a0875261477360a0880182846141ec565b915050614783602083018361418d565b86820360208801526147958282614215565b6040848101359089015291505060608201356147b08161338e565b6001600160601b0316606087015260809190910135906147cf82613291565b81151560808701528095505050602083019250602089019850600182019150614737565b60058110612e16575f5ffd5b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff818336030181126141a1575f5ffd5b5f8383855260208501945060208460051b820101835f5b868110156138e357601f1984840301885261486382876147ff565b61486d81826141aa565b6080865261487f6080870182846141ec565b915050602082013561489081612e07565b61ffff16602086015260408201356148a7816147f3565b6148b0816138ef565b604086015260609190910135906148c68261424c565b63ffffffff91909116606094909401939093526020978801979190910190600101614848565b5f604083016148fb83846146b6565b6040865291829052905f90606086015b8183101561493a576001600160a01b0361492485612e57565b168152602093840193600193909301920161490b565b6020860135935061494a846131a6565b60ff841660208801528094505050505092915050565b5f8383855260208501945060208460051b820101835f5b868110156138e357601f1984840301885261499282876147ff565b6001600160a01b036149a382612e57565b1684526020818101359085015260408101356149be816131bf565b64ffffffffff1660408501526149d760608201826141aa565b9150608060608601526149ee6080860183836141ec565b60209a8b019a90955093909301925050600101614977565b86815260a0602080830182905287359183019190915286013560c08201525f614a31604088016131b4565b60ff1660e0830152614a4560608801614398565b614a5361010084018261376b565b50614a60608088016133a2565b6001600160601b0316610120830152614a7b60a0880161329e565b1515610140830152614a8f60c0880161329e565b1515610160830152614aa360e08801612e19565b61ffff16610180830152614abb61010088018861418d565b6103806101a0840152614ad2610420840182614215565b9050614ae261012089018961418d565b609f19848303016101c0850152614af98282614215565b915050614b0e6101e084016101408a01614560565b614b206102a084016102008a016145f4565b614b2e6103008901896146b6565b609f19858403016103a0860152614b468382846146fb565b92505050614b586103208901896146b6565b609f19858403016103c0860152614b70838284614831565b92505050614b8261034089018961418d565b609f19848303016103e0850152614b9982826148ec565b915050614baa61036089018961418d565b609f1984830301610400850152614bc182826148ec565b9150508281036040840152614bd7818789614960565b915050836060830152614bf2608083018463ffffffff169052565b979650505050505050565b5f60208284031215614c0d575f5ffd5b5051919050565b858152608060208201525f614c2c6080830187614268565b8281036040840152614c3f818688614960565b9150508260608301529695505050505050565b6001600160a01b03881681526001600160a01b03871660208201526001600160601b03861660408201528460608201528360808201528260a082015260e060c08201525f614ca360e0830184612fea565b9998505050505050505050565b8051612e248161338e565b5f5f60408385031215614ccc575f5ffd5b8251614cd78161338e565b6020939093015192949293505050565b5f67ffffffffffffffff821115614d0057614d006133ad565b5060051b60200190565b8051612e24816131a6565b8051612e24816131bf565b5f60c08284031215614d30575f5ffd5b614d386133c1565b82518152602080840151908201526040830151909150614d57816131a6565b60408201526060820151614d6a816131bf565b60608201526080820151614d7d8161424c565b608082015260a0820151614d908161338e565b60a082015292915050565b8051612e2481613291565b8051612e24816147f3565b805160028110612e24575f5ffd5b8051612e248161438c565b805160048110612e24575f5ffd5b5f6102008284031215614de9575f5ffd5b614df16133ea565b9050614dfc82614d9b565b8152614e0a60208301614d0a565b6020820152614e1b60408301614d0a565b6040820152614e2c60608301614da6565b6060820152614e3d60808301614d9b565b6080820152614e4e60a08301614d15565b60a0820152614e5f60c08301614d15565b60c0820152614e7060e08301614db1565b60e0820152614e826101008301614d0a565b610100820152614e956101208301614d15565b610120820152614ea86101408301614d15565b610140820152614ebb6101608301614dbf565b610160820152614ece6101808301614d0a565b610180820152614ee16101a08301614dca565b6101a0820152614ef46101c08301614d9b565b6101c0820152614f076101e08301614d9b565b6101e082015292915050565b5f60808284031215614f23575f5ffd5b6040516080810167ffffffffffffffff81118282101715614f4657614f466133ad565b80604052508091508251614f59816147f3565b81526020830151614f69816131a6565b60208201526040830151614f7c816131bf565b60408201526060830151614f8f816131bf565b6060919091015292915050565b8051612e2481612e07565b5f82601f830112614fb6575f5ffd5b8151614fc461359582614ce7565b8082825260208201915060208360061b860101925085831115614fe5575f5ffd5b602085015b8381101561503d5760408188031215615001575f5ffd5b61500961340e565b815161501481612e07565b8152602082015161502481612e07565b6020828101919091529084529290920191604001614fea565b5095945050505050565b5f82601f830112615056575f5ffd5b815161506461359582614ce7565b8082825260208201915060208360051b860101925085831115615085575f5ffd5b602085015b8381101561503d57805161509d81612e07565b83526020928301920161508a565b5f602082840312156150bb575f5ffd5b815167ffffffffffffffff8111156150d1575f5ffd5b8201601f810184136150e1575f5ffd5b80516150ef61359582614ce7565b8082825260208201915060208360051b850101925086831115615110575f5ffd5b602084015b838110156151fd57805167ffffffffffffffff811115615133575f5ffd5b85016103a0818a03601f19011215615149575f5ffd5b6151516133c1565b61515e8a60208401614d20565b815261516d8a60e08401614dd8565b60208201526151808a6102e08401614f13565b6040820152610360820151606082015261038082015167ffffffffffffffff8111156151aa575f5ffd5b6151b98b602083860101614fa7565b6080830152506103a082015167ffffffffffffffff8111156151d9575f5ffd5b6151e88b602083860101615047565b60a08301525084525060209283019201615115565b509695505050505050565b805169ffffffffffffffffffff81168114612e24575f5ffd5b5f82601f830112615230575f5ffd5b815161523e613595826134cd565b818152846020838601011115615252575f5ffd5b8160208501602083015e5f918101602001919091529392505050565b5f6020828403121561527e575f5ffd5b815167ffffffffffffffff811115615294575f5ffd5b820160a081850312156152a5575f5ffd5b6152ad613431565b815167ffffffffffffffff8111156152c3575f5ffd5b820161018081870312156152d5575f5ffd5b6152dd613454565b6152e682615208565b81526152f460208301615208565b602082015261530560408301614d15565b604082015261531660608301614d15565b606082015261532760808301614d0a565b608082015261533860a08301614d0a565b60a082015261534960c08301614d9b565b60c082015261535a60e08301614d9b565b60e082015261536c6101008301615208565b6101008201526101208281015190820152610140808301519082015261016082015167ffffffffffffffff8111156153a2575f5ffd5b6153ae88828501615221565b610160830152508252506153c460208301614cb0565b60208201526153d560408301614d15565b60408201526153e660608301614d9b565b60608201526153f760808301614d9b565b6080820152949350505050565b5f60208284031215615414575f5ffd5b815167ffffffffffffffff81111561542a575f5ffd5b8201610140818503121561543c575f5ffd5b615444613478565b61544d82614dca565b815261545b60208301614d9b565b602082015261546c60408301614d9b565b604082015261547d60608301614d0a565b606082015261548e60808301614f9c565b608082015261549f60a08301614d15565b60a08201526154b060c08301614d15565b60c08201526154c160e08301614d15565b60e082015261010082015167ffffffffffffffff8111156154e0575f5ffd5b6154ec86828501615047565b6101008301525061012082015167ffffffffffffffff81111561550d575f5ffd5b61551986828501615047565b61012083015250949350505050565b5f5f85851115615536575f5ffd5b83861115615542575f5ffd5b5050820193919092039150565b80356bffffffffffffffffffffffff198116906014841015615588576bffffffffffffffffffffffff19808560140360031b1b82161691505b5092915050565b634e487b7160e01b5f52601160045260245ffd5b8082018082111561082d5761082d61558f565b634e487b7160e01b5f52603260045260245ffd5b6001600160a01b0384168152604060208201525f610d766040830184866141ec565b5f602082840312156155fc575f5ffd5b813561090c816131a6565b5f60208284031215615617575f5ffd5b813561090c81612e07565b5f8235603e19833603018112615636575f5ffd5b9190910192915050565b5f60208284031215615650575f5ffd5b813561090c8161424c565b601f821115611208578282111561120857805f5260205f20601f840160051c602085101561568657505f5b90810190601f840160051c035f5b818110156107fe575f83820155600101615694565b67ffffffffffffffff8311156156c1576156c16133ad565b6156d5836156cf835461435a565b8361565b565b5f601f841160018114615706575f85156156ef5750838201355b5f19600387901b1c1916600186901b178355610996565b5f83815260208120601f198716915b828110156157355786850135825560209485019460019092019101615715565b5086821015615751575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b6001600160601b03818116838216019081111561082d5761082d61558f565b5f5f8335601e19843603018112615797575f5ffd5b83018035915067ffffffffffffffff8211156157b1575f5ffd5b602001915036819003821315611e90575f5ffd5b818382375f9101908152919050565b6001600160a01b0385168152608060208201525f5f85546157f48161435a565b806080860152600182165f8114615812576001811461582e5761585f565b60ff19831660a087015260a082151560051b870101935061585f565b885f5260205f205f5b8381101561585657815488820160a00152600190910190602001615837565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b03831660608301526128ad565b6001600160601b03828116828216039081111561082d5761082d61558f565b60808101600686106158ba576158ba613747565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b604081525f6158f96040830185876141ec565b905082602083015294935050505056fe426f6e645265662861646472657373206f776e65722c737472696e67206e616d6529",
	Deps: []*bind.MetaData{
		&HearingsLibraryMetaData,
		&LifecycleLibraryMetaData,
		&RolesLibraryMetaData,
		&SettlementLibraryMetaData,
		&SigningLibraryMetaData,
		&ViewsLibraryMetaData,
	},
}

// Escrow is an auto generated Go binding around an Ethereum contract.
type Escrow struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Escrow) GetABI() abi.ABI {
	return c.abi
}

// NewEscrow creates a new instance of Escrow.
func NewEscrow() *Escrow {
	parsed, err := EscrowMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Escrow{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Escrow) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token_, uint32 minWindow_, address forwarder) returns()
func (escrow *Escrow) PackConstructor(token_ common.Address, minWindow_ uint32, forwarder common.Address) []byte {
	enc, err := escrow.abi.Pack("", token_, minWindow_, forwarder)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAmend is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e19fd61.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function amend((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns()
func (escrow *Escrow) PackAmend(terms Terms, consents []Consent) []byte {
	enc, err := escrow.abi.Pack("amend", terms, consents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAmend is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e19fd61.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function amend((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns()
func (escrow *Escrow) TryPackAmend(terms Terms, consents []Consent) ([]byte, error) {
	return escrow.abi.Pack("amend", terms, consents)
}

// PackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47d2fc2b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function answer(bytes32 pact, bytes32 caseId, bytes32 submission) returns()
func (escrow *Escrow) PackAnswer(pact [32]byte, caseId [32]byte, submission [32]byte) []byte {
	enc, err := escrow.abi.Pack("answer", pact, caseId, submission)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAnswer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47d2fc2b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function answer(bytes32 pact, bytes32 caseId, bytes32 submission) returns()
func (escrow *Escrow) TryPackAnswer(pact [32]byte, caseId [32]byte, submission [32]byte) ([]byte, error) {
	return escrow.abi.Pack("answer", pact, caseId, submission)
}

// PackAppeal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x76532c2b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function appeal(bytes32 pact, bytes32 caseId, string bond) returns()
func (escrow *Escrow) PackAppeal(pact [32]byte, caseId [32]byte, bond string) []byte {
	enc, err := escrow.abi.Pack("appeal", pact, caseId, bond)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAppeal is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x76532c2b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function appeal(bytes32 pact, bytes32 caseId, string bond) returns()
func (escrow *Escrow) TryPackAppeal(pact [32]byte, caseId [32]byte, bond string) ([]byte, error) {
	return escrow.abi.Pack("appeal", pact, caseId, bond)
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa53a1adf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(bytes32 digest) returns()
func (escrow *Escrow) PackApprove(digest [32]byte) []byte {
	enc, err := escrow.abi.Pack("approve", digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa53a1adf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(bytes32 digest) returns()
func (escrow *Escrow) TryPackApprove(digest [32]byte) ([]byte, error) {
	return escrow.abi.Pack("approve", digest)
}

// PackBondsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb43bf13a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function bondsOf(address owner, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) PackBondsOf(owner common.Address, offset *big.Int, limit *big.Int) []byte {
	enc, err := escrow.abi.Pack("bondsOf", owner, offset, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBondsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb43bf13a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function bondsOf(address owner, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) TryPackBondsOf(owner common.Address, offset *big.Int, limit *big.Int) ([]byte, error) {
	return escrow.abi.Pack("bondsOf", owner, offset, limit)
}

// UnpackBondsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb43bf13a.
//
// Solidity: function bondsOf(address owner, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) UnpackBondsOf(data []byte) ([][32]byte, error) {
	out, err := escrow.abi.Unpack("bondsOf", data)
	if err != nil {
		return *new([][32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][32]byte)).(*[][32]byte)
	return out0, nil
}

// PackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc4d252f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancel(bytes32 pact) returns()
func (escrow *Escrow) PackCancel(pact [32]byte) []byte {
	enc, err := escrow.abi.Pack("cancel", pact)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc4d252f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancel(bytes32 pact) returns()
func (escrow *Escrow) TryPackCancel(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("cancel", pact)
}

// PackConcede is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d906274.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function concede(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) PackConcede(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("concede", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackConcede is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d906274.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function concede(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) TryPackConcede(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("concede", pact, caseId)
}

// PackEndNow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21c08ebc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function endNow(bytes32 pact) returns()
func (escrow *Escrow) PackEndNow(pact [32]byte) []byte {
	enc, err := escrow.abi.Pack("endNow", pact)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEndNow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x21c08ebc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function endNow(bytes32 pact) returns()
func (escrow *Escrow) TryPackEndNow(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("endNow", pact)
}

// PackFile is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x36ff55f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function file(bytes32 pact, uint8 predicate, bytes32 incident, uint40 incidentTime) returns(bytes32)
func (escrow *Escrow) PackFile(pact [32]byte, predicate uint8, incident [32]byte, incidentTime *big.Int) []byte {
	enc, err := escrow.abi.Pack("file", pact, predicate, incident, incidentTime)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFile is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x36ff55f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function file(bytes32 pact, uint8 predicate, bytes32 incident, uint40 incidentTime) returns(bytes32)
func (escrow *Escrow) TryPackFile(pact [32]byte, predicate uint8, incident [32]byte, incidentTime *big.Int) ([]byte, error) {
	return escrow.abi.Pack("file", pact, predicate, incident, incidentTime)
}

// UnpackFile is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x36ff55f5.
//
// Solidity: function file(bytes32 pact, uint8 predicate, bytes32 incident, uint40 incidentTime) returns(bytes32)
func (escrow *Escrow) UnpackFile(data []byte) ([32]byte, error) {
	out, err := escrow.abi.Unpack("file", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackGetBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x26d6c97b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint40))
func (escrow *Escrow) PackGetBond(id [32]byte) []byte {
	enc, err := escrow.abi.Pack("getBond", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBond is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x26d6c97b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint40))
func (escrow *Escrow) TryPackGetBond(id [32]byte) ([]byte, error) {
	return escrow.abi.Pack("getBond", id)
}

// UnpackGetBond is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x26d6c97b.
//
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint40))
func (escrow *Escrow) UnpackGetBond(data []byte) (IBondsBondView, error) {
	out, err := escrow.abi.Unpack("getBond", data)
	if err != nil {
		return *new(IBondsBondView), err
	}
	out0 := *abi.ConvertType(out[0], new(IBondsBondView)).(*IBondsBondView)
	return out0, nil
}

// PackGetPact is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec131f0a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPact(bytes32 pact) view returns((uint8,bool,bool,uint8,uint16,uint40,uint40,uint40,uint16[],uint16[]))
func (escrow *Escrow) PackGetPact(pact [32]byte) []byte {
	enc, err := escrow.abi.Pack("getPact", pact)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPact is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec131f0a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPact(bytes32 pact) view returns((uint8,bool,bool,uint8,uint16,uint40,uint40,uint40,uint16[],uint16[]))
func (escrow *Escrow) TryPackGetPact(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("getPact", pact)
}

// UnpackGetPact is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xec131f0a.
//
// Solidity: function getPact(bytes32 pact) view returns((uint8,bool,bool,uint8,uint16,uint40,uint40,uint40,uint16[],uint16[]))
func (escrow *Escrow) UnpackGetPact(data []byte) (IPactsPactView, error) {
	out, err := escrow.abi.Unpack("getPact", data)
	if err != nil {
		return *new(IPactsPactView), err
	}
	out0 := *abi.ConvertType(out[0], new(IPactsPactView)).(*IPactsPactView)
	return out0, nil
}

// PackGetPledge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe6795d66.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((uint80,uint80,uint40,uint40,uint8,uint8,bool,bool,uint80,bytes32,bytes32,string),uint96,uint40,bool,bool))
func (escrow *Escrow) PackGetPledge(pact [32]byte, tenure uint16) []byte {
	enc, err := escrow.abi.Pack("getPledge", pact, tenure)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPledge is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe6795d66.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((uint80,uint80,uint40,uint40,uint8,uint8,bool,bool,uint80,bytes32,bytes32,string),uint96,uint40,bool,bool))
func (escrow *Escrow) TryPackGetPledge(pact [32]byte, tenure uint16) ([]byte, error) {
	return escrow.abi.Pack("getPledge", pact, tenure)
}

// UnpackGetPledge is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe6795d66.
//
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((uint80,uint80,uint40,uint40,uint8,uint8,bool,bool,uint80,bytes32,bytes32,string),uint96,uint40,bool,bool))
func (escrow *Escrow) UnpackGetPledge(data []byte) (IPactsPledgeView, error) {
	out, err := escrow.abi.Unpack("getPledge", data)
	if err != nil {
		return *new(IPactsPledgeView), err
	}
	out0 := *abi.ConvertType(out[0], new(IPactsPledgeView)).(*IPactsPledgeView)
	return out0, nil
}

// PackGetTerms is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba4eff07.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)), uint40)
func (escrow *Escrow) PackGetTerms(pact [32]byte, version uint8) []byte {
	enc, err := escrow.abi.Pack("getTerms", pact, version)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetTerms is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba4eff07.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)), uint40)
func (escrow *Escrow) TryPackGetTerms(pact [32]byte, version uint8) ([]byte, error) {
	return escrow.abi.Pack("getTerms", pact, version)
}

// GetTermsOutput serves as a container for the return parameters of contract
// method GetTerms.
type GetTermsOutput struct {
	Arg0 Terms
	Arg1 *big.Int
}

// UnpackGetTerms is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xba4eff07.
//
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)), uint40)
func (escrow *Escrow) UnpackGetTerms(data []byte) (GetTermsOutput, error) {
	out, err := escrow.abi.Unpack("getTerms", data)
	outstruct := new(GetTermsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Arg0 = *abi.ConvertType(out[0], new(Terms)).(*Terms)
	outstruct.Arg1 = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGiveNotice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4eff3fc4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function giveNotice(bytes32 pact) returns()
func (escrow *Escrow) PackGiveNotice(pact [32]byte) []byte {
	enc, err := escrow.abi.Pack("giveNotice", pact)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGiveNotice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4eff3fc4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function giveNotice(bytes32 pact) returns()
func (escrow *Escrow) TryPackGiveNotice(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("giveNotice", pact)
}

// PackIsApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x08fed639.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApproved(address signer, bytes32 digest) view returns(bool)
func (escrow *Escrow) PackIsApproved(signer common.Address, digest [32]byte) []byte {
	enc, err := escrow.abi.Pack("isApproved", signer, digest)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x08fed639.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isApproved(address signer, bytes32 digest) view returns(bool)
func (escrow *Escrow) TryPackIsApproved(signer common.Address, digest [32]byte) ([]byte, error) {
	return escrow.abi.Pack("isApproved", signer, digest)
}

// UnpackIsApproved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x08fed639.
//
// Solidity: function isApproved(address signer, bytes32 digest) view returns(bool)
func (escrow *Escrow) UnpackIsApproved(data []byte) (bool, error) {
	out, err := escrow.abi.Unpack("isApproved", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsFiled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x746dd1e7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isFiled(bytes32 pact, bytes32 caseId) view returns(bool)
func (escrow *Escrow) PackIsFiled(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("isFiled", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsFiled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x746dd1e7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isFiled(bytes32 pact, bytes32 caseId) view returns(bool)
func (escrow *Escrow) TryPackIsFiled(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("isFiled", pact, caseId)
}

// UnpackIsFiled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x746dd1e7.
//
// Solidity: function isFiled(bytes32 pact, bytes32 caseId) view returns(bool)
func (escrow *Escrow) UnpackIsFiled(data []byte) (bool, error) {
	out, err := escrow.abi.Unpack("isFiled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsNonceUsed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0685c03a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isNonceUsed(address signer, bytes32 nonce) view returns(bool)
func (escrow *Escrow) PackIsNonceUsed(signer common.Address, nonce [32]byte) []byte {
	enc, err := escrow.abi.Pack("isNonceUsed", signer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsNonceUsed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0685c03a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isNonceUsed(address signer, bytes32 nonce) view returns(bool)
func (escrow *Escrow) TryPackIsNonceUsed(signer common.Address, nonce [32]byte) ([]byte, error) {
	return escrow.abi.Pack("isNonceUsed", signer, nonce)
}

// UnpackIsNonceUsed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0685c03a.
//
// Solidity: function isNonceUsed(address signer, bytes32 nonce) view returns(bool)
func (escrow *Escrow) UnpackIsNonceUsed(data []byte) (bool, error) {
	out, err := escrow.abi.Unpack("isNonceUsed", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsTrustedForwarder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x572b6c05.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isTrustedForwarder(address forwarder) view returns(bool)
func (escrow *Escrow) PackIsTrustedForwarder(forwarder common.Address) []byte {
	enc, err := escrow.abi.Pack("isTrustedForwarder", forwarder)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsTrustedForwarder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x572b6c05.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isTrustedForwarder(address forwarder) view returns(bool)
func (escrow *Escrow) TryPackIsTrustedForwarder(forwarder common.Address) ([]byte, error) {
	return escrow.abi.Pack("isTrustedForwarder", forwarder)
}

// UnpackIsTrustedForwarder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x572b6c05.
//
// Solidity: function isTrustedForwarder(address forwarder) view returns(bool)
func (escrow *Escrow) UnpackIsTrustedForwarder(data []byte) (bool, error) {
	out, err := escrow.abi.Unpack("isTrustedForwarder", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackLeaveRole is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5043b6c8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function leaveRole(bytes32 pact, uint16 tenure, bool withNotice) returns()
func (escrow *Escrow) PackLeaveRole(pact [32]byte, tenure uint16, withNotice bool) []byte {
	enc, err := escrow.abi.Pack("leaveRole", pact, tenure, withNotice)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLeaveRole is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5043b6c8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function leaveRole(bytes32 pact, uint16 tenure, bool withNotice) returns()
func (escrow *Escrow) TryPackLeaveRole(pact [32]byte, tenure uint16, withNotice bool) ([]byte, error) {
	return escrow.abi.Pack("leaveRole", pact, tenure, withNotice)
}

// PackMinWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac66a3ef.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function minWindow() view returns(uint32)
func (escrow *Escrow) PackMinWindow() []byte {
	enc, err := escrow.abi.Pack("minWindow")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMinWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xac66a3ef.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function minWindow() view returns(uint32)
func (escrow *Escrow) TryPackMinWindow() ([]byte, error) {
	return escrow.abi.Pack("minWindow")
}

// UnpackMinWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xac66a3ef.
//
// Solidity: function minWindow() view returns(uint32)
func (escrow *Escrow) UnpackMinWindow(data []byte) (uint32, error) {
	out, err := escrow.abi.Unpack("minWindow", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// PackNominate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x222f117a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nominate((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change) returns()
func (escrow *Escrow) PackNominate(change Swap) []byte {
	enc, err := escrow.abi.Pack("nominate", change)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNominate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x222f117a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nominate((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change) returns()
func (escrow *Escrow) TryPackNominate(change Swap) ([]byte, error) {
	return escrow.abi.Pack("nominate", change)
}

// PackNominatedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f7deccc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nominatedAt((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change) view returns(uint40)
func (escrow *Escrow) PackNominatedAt(change Swap) []byte {
	enc, err := escrow.abi.Pack("nominatedAt", change)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNominatedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f7deccc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nominatedAt((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change) view returns(uint40)
func (escrow *Escrow) TryPackNominatedAt(change Swap) ([]byte, error) {
	return escrow.abi.Pack("nominatedAt", change)
}

// UnpackNominatedAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8f7deccc.
//
// Solidity: function nominatedAt((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change) view returns(uint40)
func (escrow *Escrow) UnpackNominatedAt(data []byte) (*big.Int, error) {
	out, err := escrow.abi.Unpack("nominatedAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb89754cc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
func (escrow *Escrow) PackOpen(terms Terms, consents []Consent) []byte {
	enc, err := escrow.abi.Pack("open", terms, consents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb89754cc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
func (escrow *Escrow) TryPackOpen(terms Terms, consents []Consent) ([]byte, error) {
	return escrow.abi.Pack("open", terms, consents)
}

// UnpackOpen is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb89754cc.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8,uint32)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
func (escrow *Escrow) UnpackOpen(data []byte) ([32]byte, error) {
	out, err := escrow.abi.Unpack("open", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackOpenCases is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe265e415.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint8,uint40,uint32,uint96),(bool,uint8,uint8,uint8,bool,uint40,uint40,uint8,uint8,uint40,uint40,uint8,uint8,uint8,bool,bool),(uint8,uint8,uint40,uint40),bytes32,(uint16,uint16)[],uint16[])[])
func (escrow *Escrow) PackOpenCases(pact [32]byte) []byte {
	enc, err := escrow.abi.Pack("openCases", pact)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpenCases is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe265e415.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint8,uint40,uint32,uint96),(bool,uint8,uint8,uint8,bool,uint40,uint40,uint8,uint8,uint40,uint40,uint8,uint8,uint8,bool,bool),(uint8,uint8,uint40,uint40),bytes32,(uint16,uint16)[],uint16[])[])
func (escrow *Escrow) TryPackOpenCases(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("openCases", pact)
}

// UnpackOpenCases is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe265e415.
//
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint8,uint40,uint32,uint96),(bool,uint8,uint8,uint8,bool,uint40,uint40,uint8,uint8,uint40,uint40,uint8,uint8,uint8,bool,bool),(uint8,uint8,uint40,uint40),bytes32,(uint16,uint16)[],uint16[])[])
func (escrow *Escrow) UnpackOpenCases(data []byte) ([]ICasesCaseView, error) {
	out, err := escrow.abi.Unpack("openCases", data)
	if err != nil {
		return *new([]ICasesCaseView), err
	}
	out0 := *abi.ConvertType(out[0], new([]ICasesCaseView)).(*[]ICasesCaseView)
	return out0, nil
}

// PackPactsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x20ae53ca.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pactsOf(address party, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) PackPactsOf(party common.Address, offset *big.Int, limit *big.Int) []byte {
	enc, err := escrow.abi.Pack("pactsOf", party, offset, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPactsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x20ae53ca.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pactsOf(address party, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) TryPackPactsOf(party common.Address, offset *big.Int, limit *big.Int) ([]byte, error) {
	return escrow.abi.Pack("pactsOf", party, offset, limit)
}

// UnpackPactsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x20ae53ca.
//
// Solidity: function pactsOf(address party, uint256 offset, uint256 limit) view returns(bytes32[])
func (escrow *Escrow) UnpackPactsOf(data []byte) ([][32]byte, error) {
	out, err := escrow.abi.Unpack("pactsOf", data)
	if err != nil {
		return *new([][32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][32]byte)).(*[][32]byte)
	return out0, nil
}

// PackPledgedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb85b2463.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pledgedBy(bytes32 id, uint256 offset, uint256 limit) view returns(uint96 pledged, uint256 pacts)
func (escrow *Escrow) PackPledgedBy(id [32]byte, offset *big.Int, limit *big.Int) []byte {
	enc, err := escrow.abi.Pack("pledgedBy", id, offset, limit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPledgedBy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb85b2463.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pledgedBy(bytes32 id, uint256 offset, uint256 limit) view returns(uint96 pledged, uint256 pacts)
func (escrow *Escrow) TryPackPledgedBy(id [32]byte, offset *big.Int, limit *big.Int) ([]byte, error) {
	return escrow.abi.Pack("pledgedBy", id, offset, limit)
}

// PledgedByOutput serves as a container for the return parameters of contract
// method PledgedBy.
type PledgedByOutput struct {
	Pledged *big.Int
	Pacts   *big.Int
}

// UnpackPledgedBy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb85b2463.
//
// Solidity: function pledgedBy(bytes32 id, uint256 offset, uint256 limit) view returns(uint96 pledged, uint256 pacts)
func (escrow *Escrow) UnpackPledgedBy(data []byte) (PledgedByOutput, error) {
	out, err := escrow.abi.Unpack("pledgedBy", data)
	outstruct := new(PledgedByOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Pledged = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Pacts = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackPost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e8d6208.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function post(string name, uint96 amount) returns()
func (escrow *Escrow) PackPost(name string, amount *big.Int) []byte {
	enc, err := escrow.abi.Pack("post", name, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPost is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e8d6208.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function post(string name, uint96 amount) returns()
func (escrow *Escrow) TryPackPost(name string, amount *big.Int) ([]byte, error) {
	return escrow.abi.Pack("post", name, amount)
}

// PackPostFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd7082f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function postFor(address owner, string name, uint96 amount) returns()
func (escrow *Escrow) PackPostFor(owner common.Address, name string, amount *big.Int) []byte {
	enc, err := escrow.abi.Pack("postFor", owner, name, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPostFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd7082f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function postFor(address owner, string name, uint96 amount) returns()
func (escrow *Escrow) TryPackPostFor(owner common.Address, name string, amount *big.Int) ([]byte, error) {
	return escrow.abi.Pack("postFor", owner, name, amount)
}

// PackPostWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7903de24.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function postWithAuthorization(address owner, string name, uint96 amount, uint256 validBefore, bytes32 salt, bytes signature) returns()
func (escrow *Escrow) PackPostWithAuthorization(owner common.Address, name string, amount *big.Int, validBefore *big.Int, salt [32]byte, signature []byte) []byte {
	enc, err := escrow.abi.Pack("postWithAuthorization", owner, name, amount, validBefore, salt, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPostWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7903de24.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function postWithAuthorization(address owner, string name, uint96 amount, uint256 validBefore, bytes32 salt, bytes signature) returns()
func (escrow *Escrow) TryPackPostWithAuthorization(owner common.Address, name string, amount *big.Int, validBefore *big.Int, salt [32]byte, signature []byte) ([]byte, error) {
	return escrow.abi.Pack("postWithAuthorization", owner, name, amount, validBefore, salt, signature)
}

// PackRecordRescission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x66e56dbf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function recordRescission(bytes32 pact, uint16 tenure) returns()
func (escrow *Escrow) PackRecordRescission(pact [32]byte, tenure uint16) []byte {
	enc, err := escrow.abi.Pack("recordRescission", pact, tenure)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRecordRescission is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x66e56dbf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function recordRescission(bytes32 pact, uint16 tenure) returns()
func (escrow *Escrow) TryPackRecordRescission(pact [32]byte, tenure uint16) ([]byte, error) {
	return escrow.abi.Pack("recordRescission", pact, tenure)
}

// PackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04335a3a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function release(bytes32 pact, uint16 tenure) returns()
func (escrow *Escrow) PackRelease(pact [32]byte, tenure uint16) []byte {
	enc, err := escrow.abi.Pack("release", pact, tenure)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRelease is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04335a3a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function release(bytes32 pact, uint16 tenure) returns()
func (escrow *Escrow) TryPackRelease(pact [32]byte, tenure uint16) ([]byte, error) {
	return escrow.abi.Pack("release", pact, tenure)
}

// PackReopen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x181c6148.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reopen(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) PackReopen(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("reopen", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReopen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x181c6148.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reopen(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) TryPackReopen(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("reopen", pact, caseId)
}

// PackRevokeNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x83206b56.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revokeNonce(bytes32 nonce) returns()
func (escrow *Escrow) PackRevokeNonce(nonce [32]byte) []byte {
	enc, err := escrow.abi.Pack("revokeNonce", nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevokeNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x83206b56.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revokeNonce(bytes32 nonce) returns()
func (escrow *Escrow) TryPackRevokeNonce(nonce [32]byte) ([]byte, error) {
	return escrow.abi.Pack("revokeNonce", nonce)
}

// PackRule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x290b6f5a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function rule(bytes32 pact, bytes32 caseId, (uint8,(uint16,uint16)[]) ruling, (uint8,bytes32,bytes)[] votes) returns()
func (escrow *Escrow) PackRule(pact [32]byte, caseId [32]byte, ruling Ruling, votes []Vote) []byte {
	enc, err := escrow.abi.Pack("rule", pact, caseId, ruling, votes)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x290b6f5a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function rule(bytes32 pact, bytes32 caseId, (uint8,(uint16,uint16)[]) ruling, (uint8,bytes32,bytes)[] votes) returns()
func (escrow *Escrow) TryPackRule(pact [32]byte, caseId [32]byte, ruling Ruling, votes []Vote) ([]byte, error) {
	return escrow.abi.Pack("rule", pact, caseId, ruling, votes)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd32a9cd9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) PackSettle(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("settle", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd32a9cd9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) TryPackSettle(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("settle", pact, caseId)
}

// PackSubmissionsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2505b4d9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submissionsOf(bytes32 pact, bytes32 caseId) view returns((bytes32,address,uint40)[])
func (escrow *Escrow) PackSubmissionsOf(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("submissionsOf", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmissionsOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2505b4d9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submissionsOf(bytes32 pact, bytes32 caseId) view returns((bytes32,address,uint40)[])
func (escrow *Escrow) TryPackSubmissionsOf(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("submissionsOf", pact, caseId)
}

// UnpackSubmissionsOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2505b4d9.
//
// Solidity: function submissionsOf(bytes32 pact, bytes32 caseId) view returns((bytes32,address,uint40)[])
func (escrow *Escrow) UnpackSubmissionsOf(data []byte) ([]Submission, error) {
	out, err := escrow.abi.Unpack("submissionsOf", data)
	if err != nil {
		return *new([]Submission), err
	}
	out0 := *abi.ConvertType(out[0], new([]Submission)).(*[]Submission)
	return out0, nil
}

// PackSwap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4efb44b1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function swap((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change, (address,bytes32,uint40,bytes)[] consents) returns()
func (escrow *Escrow) PackSwap(change Swap, consents []Consent) []byte {
	enc, err := escrow.abi.Pack("swap", change, consents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSwap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4efb44b1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function swap((bytes32,bytes32,uint8,uint8,uint16,(address,string),bytes32,uint96,uint32,bytes32) change, (address,bytes32,uint40,bytes)[] consents) returns()
func (escrow *Escrow) TryPackSwap(change Swap, consents []Consent) ([]byte, error) {
	return escrow.abi.Pack("swap", change, consents)
}

// PackToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfc0c546a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function token() view returns(address)
func (escrow *Escrow) PackToken() []byte {
	enc, err := escrow.abi.Pack("token")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackToken is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfc0c546a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function token() view returns(address)
func (escrow *Escrow) TryPackToken() ([]byte, error) {
	return escrow.abi.Pack("token")
}

// UnpackToken is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfc0c546a.
//
// Solidity: function token() view returns(address)
func (escrow *Escrow) UnpackToken(data []byte) (common.Address, error) {
	out, err := escrow.abi.Unpack("token", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTopUp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdaf0dfc1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function topUp(bytes32 pact, uint96 amount) returns()
func (escrow *Escrow) PackTopUp(pact [32]byte, amount *big.Int) []byte {
	enc, err := escrow.abi.Pack("topUp", pact, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTopUp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdaf0dfc1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function topUp(bytes32 pact, uint96 amount) returns()
func (escrow *Escrow) TryPackTopUp(pact [32]byte, amount *big.Int) ([]byte, error) {
	return escrow.abi.Pack("topUp", pact, amount)
}

// PackTrustedForwarder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7da0a877.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function trustedForwarder() view returns(address)
func (escrow *Escrow) PackTrustedForwarder() []byte {
	enc, err := escrow.abi.Pack("trustedForwarder")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTrustedForwarder is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7da0a877.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function trustedForwarder() view returns(address)
func (escrow *Escrow) TryPackTrustedForwarder() ([]byte, error) {
	return escrow.abi.Pack("trustedForwarder")
}

// UnpackTrustedForwarder is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7da0a877.
//
// Solidity: function trustedForwarder() view returns(address)
func (escrow *Escrow) UnpackTrustedForwarder(data []byte) (common.Address, error) {
	out, err := escrow.abi.Unpack("trustedForwarder", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWaive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ee16dbd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function waive(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) PackWaive(pact [32]byte, caseId [32]byte) []byte {
	enc, err := escrow.abi.Pack("waive", pact, caseId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWaive is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ee16dbd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function waive(bytes32 pact, bytes32 caseId) returns()
func (escrow *Escrow) TryPackWaive(pact [32]byte, caseId [32]byte) ([]byte, error) {
	return escrow.abi.Pack("waive", pact, caseId)
}

// PackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3df8cbd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdraw(string name, address to, uint96 amount) returns()
func (escrow *Escrow) PackWithdraw(name string, to common.Address, amount *big.Int) []byte {
	enc, err := escrow.abi.Pack("withdraw", name, to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdraw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3df8cbd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdraw(string name, address to, uint96 amount) returns()
func (escrow *Escrow) TryPackWithdraw(name string, to common.Address, amount *big.Int) ([]byte, error) {
	return escrow.abi.Pack("withdraw", name, to, amount)
}

// EscrowAgentLeaving represents a AgentLeaving event raised by the Escrow contract.
type EscrowAgentLeaving struct {
	Pact     [32]byte
	Tenure   uint16
	End      *big.Int
	Breach   bool
	Penalty  *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowAgentLeavingEventName = "AgentLeaving"

// ContractEventName returns the user-defined event name.
func (EscrowAgentLeaving) ContractEventName() string {
	return EscrowAgentLeavingEventName
}

// UnpackAgentLeavingEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AgentLeaving(bytes32 indexed pact, uint16 tenure, uint40 end, bool breach, uint96 penalty, uint40 previous)
func (escrow *Escrow) UnpackAgentLeavingEvent(log *types.Log) (*EscrowAgentLeaving, error) {
	event := "AgentLeaving"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowAgentLeaving)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowAnswered represents a Answered event raised by the Escrow contract.
type EscrowAnswered struct {
	Pact       [32]byte
	CaseId     [32]byte
	Party      common.Address
	Submission [32]byte
	Previous   *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const EscrowAnsweredEventName = "Answered"

// ContractEventName returns the user-defined event name.
func (EscrowAnswered) ContractEventName() string {
	return EscrowAnsweredEventName
}

// UnpackAnsweredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Answered(bytes32 indexed pact, bytes32 indexed caseId, address party, bytes32 submission, uint40 previous)
func (escrow *Escrow) UnpackAnsweredEvent(log *types.Log) (*EscrowAnswered, error) {
	event := "Answered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowAnswered)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowAppealed represents a Appealed event raised by the Escrow contract.
type EscrowAppealed struct {
	Pact      [32]byte
	CaseId    [32]byte
	Appellant [32]byte
	Previous  *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const EscrowAppealedEventName = "Appealed"

// ContractEventName returns the user-defined event name.
func (EscrowAppealed) ContractEventName() string {
	return EscrowAppealedEventName
}

// UnpackAppealedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Appealed(bytes32 indexed pact, bytes32 indexed caseId, bytes32 appellant, uint40 previous)
func (escrow *Escrow) UnpackAppealedEvent(log *types.Log) (*EscrowAppealed, error) {
	event := "Appealed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowAppealed)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowApproved represents a Approved event raised by the Escrow contract.
type EscrowApproved struct {
	Signer common.Address
	Digest [32]byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const EscrowApprovedEventName = "Approved"

// ContractEventName returns the user-defined event name.
func (EscrowApproved) ContractEventName() string {
	return EscrowApprovedEventName
}

// UnpackApprovedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approved(address indexed signer, bytes32 indexed digest)
func (escrow *Escrow) UnpackApprovedEvent(log *types.Log) (*EscrowApproved, error) {
	event := "Approved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowApproved)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowBondChanged represents a BondChanged event raised by the Escrow contract.
type EscrowBondChanged struct {
	Bond     [32]byte
	Change   uint8
	Amount   *big.Int
	Pact     [32]byte
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowBondChangedEventName = "BondChanged"

// ContractEventName returns the user-defined event name.
func (EscrowBondChanged) ContractEventName() string {
	return EscrowBondChangedEventName
}

// UnpackBondChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BondChanged(bytes32 indexed bond, uint8 change, uint96 amount, bytes32 pact, uint40 previous)
func (escrow *Escrow) UnpackBondChangedEvent(log *types.Log) (*EscrowBondChanged, error) {
	event := "BondChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowBondChanged)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowCaseClosed represents a CaseClosed event raised by the Escrow contract.
type EscrowCaseClosed struct {
	Pact     [32]byte
	CaseId   [32]byte
	Kind     uint8
	Outcome  uint8
	Closing  uint8
	Payments []Payment
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowCaseClosedEventName = "CaseClosed"

// ContractEventName returns the user-defined event name.
func (EscrowCaseClosed) ContractEventName() string {
	return EscrowCaseClosedEventName
}

// UnpackCaseClosedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CaseClosed(bytes32 indexed pact, bytes32 indexed caseId, uint8 kind, uint8 outcome, uint8 closing, (uint16,uint96)[] payments, uint40 previous)
func (escrow *Escrow) UnpackCaseClosedEvent(log *types.Log) (*EscrowCaseClosed, error) {
	event := "CaseClosed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowCaseClosed)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowCaseLapsed represents a CaseLapsed event raised by the Escrow contract.
type EscrowCaseLapsed struct {
	Pact     [32]byte
	CaseId   [32]byte
	ReopenBy *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowCaseLapsedEventName = "CaseLapsed"

// ContractEventName returns the user-defined event name.
func (EscrowCaseLapsed) ContractEventName() string {
	return EscrowCaseLapsedEventName
}

// UnpackCaseLapsedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CaseLapsed(bytes32 indexed pact, bytes32 indexed caseId, uint40 reopenBy, uint40 previous)
func (escrow *Escrow) UnpackCaseLapsedEvent(log *types.Log) (*EscrowCaseLapsed, error) {
	event := "CaseLapsed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowCaseLapsed)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowCaseReopened represents a CaseReopened event raised by the Escrow contract.
type EscrowCaseReopened struct {
	Pact     [32]byte
	CaseId   [32]byte
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowCaseReopenedEventName = "CaseReopened"

// ContractEventName returns the user-defined event name.
func (EscrowCaseReopened) ContractEventName() string {
	return EscrowCaseReopenedEventName
}

// UnpackCaseReopenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CaseReopened(bytes32 indexed pact, bytes32 indexed caseId, uint40 previous)
func (escrow *Escrow) UnpackCaseReopenedEvent(log *types.Log) (*EscrowCaseReopened, error) {
	event := "CaseReopened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowCaseReopened)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowClaimFiled represents a ClaimFiled event raised by the Escrow contract.
type EscrowClaimFiled struct {
	Pact         [32]byte
	CaseId       [32]byte
	Version      uint8
	Predicate    uint8
	Incident     [32]byte
	IncidentTime *big.Int
	Previous     *big.Int
	Raw          *types.Log // Blockchain specific contextual infos
}

const EscrowClaimFiledEventName = "ClaimFiled"

// ContractEventName returns the user-defined event name.
func (EscrowClaimFiled) ContractEventName() string {
	return EscrowClaimFiledEventName
}

// UnpackClaimFiledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ClaimFiled(bytes32 indexed pact, bytes32 indexed caseId, uint8 version, uint8 predicate, bytes32 incident, uint40 incidentTime, uint40 previous)
func (escrow *Escrow) UnpackClaimFiledEvent(log *types.Log) (*EscrowClaimFiled, error) {
	event := "ClaimFiled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowClaimFiled)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowClawbackOpened represents a ClawbackOpened event raised by the Escrow contract.
type EscrowClawbackOpened struct {
	Pact     [32]byte
	CaseId   [32]byte
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowClawbackOpenedEventName = "ClawbackOpened"

// ContractEventName returns the user-defined event name.
func (EscrowClawbackOpened) ContractEventName() string {
	return EscrowClawbackOpenedEventName
}

// UnpackClawbackOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ClawbackOpened(bytes32 indexed pact, bytes32 indexed caseId, uint40 previous)
func (escrow *Escrow) UnpackClawbackOpenedEvent(log *types.Log) (*EscrowClawbackOpened, error) {
	event := "ClawbackOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowClawbackOpened)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowDepositForfeited represents a DepositForfeited event raised by the Escrow contract.
type EscrowDepositForfeited struct {
	Pact     [32]byte
	CaseId   [32]byte
	From     [32]byte
	To       [32]byte
	Amount   *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowDepositForfeitedEventName = "DepositForfeited"

// ContractEventName returns the user-defined event name.
func (EscrowDepositForfeited) ContractEventName() string {
	return EscrowDepositForfeitedEventName
}

// UnpackDepositForfeitedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event DepositForfeited(bytes32 indexed pact, bytes32 indexed caseId, bytes32 from, bytes32 to, uint96 amount, uint40 previous)
func (escrow *Escrow) UnpackDepositForfeitedEvent(log *types.Log) (*EscrowDepositForfeited, error) {
	event := "DepositForfeited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowDepositForfeited)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowEIP712DomainChanged represents a EIP712DomainChanged event raised by the Escrow contract.
type EscrowEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const EscrowEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (EscrowEIP712DomainChanged) ContractEventName() string {
	return EscrowEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (escrow *Escrow) UnpackEIP712DomainChangedEvent(log *types.Log) (*EscrowEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowNonceRevoked represents a NonceRevoked event raised by the Escrow contract.
type EscrowNonceRevoked struct {
	Signer common.Address
	Nonce  [32]byte
	Raw    *types.Log // Blockchain specific contextual infos
}

const EscrowNonceRevokedEventName = "NonceRevoked"

// ContractEventName returns the user-defined event name.
func (EscrowNonceRevoked) ContractEventName() string {
	return EscrowNonceRevokedEventName
}

// UnpackNonceRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event NonceRevoked(address indexed signer, bytes32 indexed nonce)
func (escrow *Escrow) UnpackNonceRevokedEvent(log *types.Log) (*EscrowNonceRevoked, error) {
	event := "NonceRevoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowNonceRevoked)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPactAmended represents a PactAmended event raised by the Escrow contract.
type EscrowPactAmended struct {
	Pact     [32]byte
	Version  uint8
	End      *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPactAmendedEventName = "PactAmended"

// ContractEventName returns the user-defined event name.
func (EscrowPactAmended) ContractEventName() string {
	return EscrowPactAmendedEventName
}

// UnpackPactAmendedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PactAmended(bytes32 indexed pact, uint8 version, uint40 end, uint40 previous)
func (escrow *Escrow) UnpackPactAmendedEvent(log *types.Log) (*EscrowPactAmended, error) {
	event := "PactAmended"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPactAmended)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPactCancelled represents a PactCancelled event raised by the Escrow contract.
type EscrowPactCancelled struct {
	Pact     [32]byte
	By       common.Address
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPactCancelledEventName = "PactCancelled"

// ContractEventName returns the user-defined event name.
func (EscrowPactCancelled) ContractEventName() string {
	return EscrowPactCancelledEventName
}

// UnpackPactCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PactCancelled(bytes32 indexed pact, address by, uint40 previous)
func (escrow *Escrow) UnpackPactCancelledEvent(log *types.Log) (*EscrowPactCancelled, error) {
	event := "PactCancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPactCancelled)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPactEnding represents a PactEnding event raised by the Escrow contract.
type EscrowPactEnding struct {
	Pact     [32]byte
	By       common.Address
	End      *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPactEndingEventName = "PactEnding"

// ContractEventName returns the user-defined event name.
func (EscrowPactEnding) ContractEventName() string {
	return EscrowPactEndingEventName
}

// UnpackPactEndingEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PactEnding(bytes32 indexed pact, address by, uint40 end, uint40 previous)
func (escrow *Escrow) UnpackPactEndingEvent(log *types.Log) (*EscrowPactEnding, error) {
	event := "PactEnding"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPactEnding)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPactOpened represents a PactOpened event raised by the Escrow contract.
type EscrowPactOpened struct {
	Pact       [32]byte
	CoverStart *big.Int
	End        *big.Int
	Previous   *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const EscrowPactOpenedEventName = "PactOpened"

// ContractEventName returns the user-defined event name.
func (EscrowPactOpened) ContractEventName() string {
	return EscrowPactOpenedEventName
}

// UnpackPactOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PactOpened(bytes32 indexed pact, uint40 coverStart, uint40 end, uint40 previous)
func (escrow *Escrow) UnpackPactOpenedEvent(log *types.Log) (*EscrowPactOpened, error) {
	event := "PactOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPactOpened)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPenaltyPaid represents a PenaltyPaid event raised by the Escrow contract.
type EscrowPenaltyPaid struct {
	Pact     [32]byte
	Tenure   uint16
	Amount   *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPenaltyPaidEventName = "PenaltyPaid"

// ContractEventName returns the user-defined event name.
func (EscrowPenaltyPaid) ContractEventName() string {
	return EscrowPenaltyPaidEventName
}

// UnpackPenaltyPaidEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PenaltyPaid(bytes32 indexed pact, uint16 tenure, uint96 amount, uint40 previous)
func (escrow *Escrow) UnpackPenaltyPaidEvent(log *types.Log) (*EscrowPenaltyPaid, error) {
	event := "PenaltyPaid"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPenaltyPaid)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowPledgeReleased represents a PledgeReleased event raised by the Escrow contract.
type EscrowPledgeReleased struct {
	Pact     [32]byte
	Tenure   uint16
	Amount   *big.Int
	Whole    bool
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPledgeReleasedEventName = "PledgeReleased"

// ContractEventName returns the user-defined event name.
func (EscrowPledgeReleased) ContractEventName() string {
	return EscrowPledgeReleasedEventName
}

// UnpackPledgeReleasedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PledgeReleased(bytes32 indexed pact, uint16 tenure, uint96 amount, bool whole, uint40 previous)
func (escrow *Escrow) UnpackPledgeReleasedEvent(log *types.Log) (*EscrowPledgeReleased, error) {
	event := "PledgeReleased"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPledgeReleased)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowRuled represents a Ruled event raised by the Escrow contract.
type EscrowRuled struct {
	Pact     [32]byte
	CaseId   [32]byte
	Round    uint8
	Ruling   Ruling
	Votes    []ICasesCounted
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowRuledEventName = "Ruled"

// ContractEventName returns the user-defined event name.
func (EscrowRuled) ContractEventName() string {
	return EscrowRuledEventName
}

// UnpackRuledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Ruled(bytes32 indexed pact, bytes32 indexed caseId, uint8 round, (uint8,(uint16,uint16)[]) ruling, (address,bytes32)[] votes, uint40 previous)
func (escrow *Escrow) UnpackRuledEvent(log *types.Log) (*EscrowRuled, error) {
	event := "Ruled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowRuled)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowSwapNominated represents a SwapNominated event raised by the Escrow contract.
type EscrowSwapNominated struct {
	Pact      [32]byte
	Leaver    uint16
	Arrival   BondRef
	NoticeEnd *big.Int
	Previous  *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const EscrowSwapNominatedEventName = "SwapNominated"

// ContractEventName returns the user-defined event name.
func (EscrowSwapNominated) ContractEventName() string {
	return EscrowSwapNominatedEventName
}

// UnpackSwapNominatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SwapNominated(bytes32 indexed pact, uint16 leaver, (address,string) arrival, uint40 noticeEnd, uint40 previous)
func (escrow *Escrow) UnpackSwapNominatedEvent(log *types.Log) (*EscrowSwapNominated, error) {
	event := "SwapNominated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowSwapNominated)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowSwapped represents a Swapped event raised by the Escrow contract.
type EscrowSwapped struct {
	Pact      [32]byte
	Leaver    uint16
	Departure *big.Int
	Arrival   uint16
	Handoff   [32]byte
	Previous  *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const EscrowSwappedEventName = "Swapped"

// ContractEventName returns the user-defined event name.
func (EscrowSwapped) ContractEventName() string {
	return EscrowSwappedEventName
}

// UnpackSwappedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Swapped(bytes32 indexed pact, uint16 leaver, uint40 departure, uint16 arrival, bytes32 handoff, uint40 previous)
func (escrow *Escrow) UnpackSwappedEvent(log *types.Log) (*EscrowSwapped, error) {
	event := "Swapped"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowSwapped)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// EscrowToppedUp represents a ToppedUp event raised by the Escrow contract.
type EscrowToppedUp struct {
	Pact     [32]byte
	Amount   *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowToppedUpEventName = "ToppedUp"

// ContractEventName returns the user-defined event name.
func (EscrowToppedUp) ContractEventName() string {
	return EscrowToppedUpEventName
}

// UnpackToppedUpEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ToppedUp(bytes32 indexed pact, uint96 amount, uint40 previous)
func (escrow *Escrow) UnpackToppedUpEvent(log *types.Log) (*EscrowToppedUp, error) {
	event := "ToppedUp"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowToppedUp)
	if len(log.Data) > 0 {
		if err := escrow.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range escrow.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (escrow *Escrow) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], escrow.abi.Errors["AgentHasLeft"].ID.Bytes()[:4]) {
		return escrow.UnpackAgentHasLeftError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["AlreadyFiled"].ID.Bytes()[:4]) {
		return escrow.UnpackAlreadyFiledError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["AlreadyNominated"].ID.Bytes()[:4]) {
		return escrow.UnpackAlreadyNominatedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["AlreadyReleased"].ID.Bytes()[:4]) {
		return escrow.UnpackAlreadyReleasedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadName"].ID.Bytes()[:4]) {
		return escrow.UnpackBadNameError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadPanel"].ID.Bytes()[:4]) {
		return escrow.UnpackBadPanelError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadRecipient"].ID.Bytes()[:4]) {
		return escrow.UnpackBadRecipientError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadRoleCount"].ID.Bytes()[:4]) {
		return escrow.UnpackBadRoleCountError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadSeat"].ID.Bytes()[:4]) {
		return escrow.UnpackBadSeatError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["BadSignature"].ID.Bytes()[:4]) {
		return escrow.UnpackBadSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["CannotAmend"].ID.Bytes()[:4]) {
		return escrow.UnpackCannotAmendError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["CaseNotOpen"].ID.Bytes()[:4]) {
		return escrow.UnpackCaseNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ClaimWindowClosed"].ID.Bytes()[:4]) {
		return escrow.UnpackClaimWindowClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ConsentExpired"].ID.Bytes()[:4]) {
		return escrow.UnpackConsentExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ContributionsExceedBond"].ID.Bytes()[:4]) {
		return escrow.UnpackContributionsExceedBondError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["DocketFull"].ID.Bytes()[:4]) {
		return escrow.UnpackDocketFullError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["DuplicateName"].ID.Bytes()[:4]) {
		return escrow.UnpackDuplicateNameError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["DuplicateSeat"].ID.Bytes()[:4]) {
		return escrow.UnpackDuplicateSeatError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["EndsSooner"].ID.Bytes()[:4]) {
		return escrow.UnpackEndsSoonerError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["FaultsBreakRule"].ID.Bytes()[:4]) {
		return escrow.UnpackFaultsBreakRuleError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["FaultsDoNotFitOutcome"].ID.Bytes()[:4]) {
		return escrow.UnpackFaultsDoNotFitOutcomeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["FaultsExceedWhole"].ID.Bytes()[:4]) {
		return escrow.UnpackFaultsExceedWholeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["FaultsNotCanonical"].ID.Bytes()[:4]) {
		return escrow.UnpackFaultsNotCanonicalError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["HeldByCase"].ID.Bytes()[:4]) {
		return escrow.UnpackHeldByCaseError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["IncidentNotPast"].ID.Bytes()[:4]) {
		return escrow.UnpackIncidentNotPastError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["InsufficientFree"].ID.Bytes()[:4]) {
		return escrow.UnpackInsufficientFreeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return escrow.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["MissingConsent"].ID.Bytes()[:4]) {
		return escrow.UnpackMissingConsentError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NoAgentPact"].ID.Bytes()[:4]) {
		return escrow.UnpackNoAgentPactError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NoJury"].ID.Bytes()[:4]) {
		return escrow.UnpackNoJuryError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NoOutcome"].ID.Bytes()[:4]) {
		return escrow.UnpackNoOutcomeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NoStanding"].ID.Bytes()[:4]) {
		return escrow.UnpackNoStandingError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NonceUsed"].ID.Bytes()[:4]) {
		return escrow.UnpackNonceUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotAParty"].ID.Bytes()[:4]) {
		return escrow.UnpackNotAPartyError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotAllowedInMode"].ID.Bytes()[:4]) {
		return escrow.UnpackNotAllowedInModeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotCovered"].ID.Bytes()[:4]) {
		return escrow.UnpackNotCoveredError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotLiable"].ID.Bytes()[:4]) {
		return escrow.UnpackNotLiableError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotRescinded"].ID.Bytes()[:4]) {
		return escrow.UnpackNotRescindedError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotTheAgent"].ID.Bytes()[:4]) {
		return escrow.UnpackNotTheAgentError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotTheCounterparty"].ID.Bytes()[:4]) {
		return escrow.UnpackNotTheCounterpartyError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NotThePromisor"].ID.Bytes()[:4]) {
		return escrow.UnpackNotThePromisorError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NothingToAppeal"].ID.Bytes()[:4]) {
		return escrow.UnpackNothingToAppealError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["NoticeGiven"].ID.Bytes()[:4]) {
		return escrow.UnpackNoticeGivenError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["OverlapTooLong"].ID.Bytes()[:4]) {
		return escrow.UnpackOverlapTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["PactExists"].ID.Bytes()[:4]) {
		return escrow.UnpackPactExistsError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["PledgeTooLarge"].ID.Bytes()[:4]) {
		return escrow.UnpackPledgeTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["PooledOperatorCannotConcede"].ID.Bytes()[:4]) {
		return escrow.UnpackPooledOperatorCannotConcedeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["PrincipalInRole"].ID.Bytes()[:4]) {
		return escrow.UnpackPrincipalInRoleError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return escrow.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return escrow.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["SameParty"].ID.Bytes()[:4]) {
		return escrow.UnpackSamePartyError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ShareTooLarge"].ID.Bytes()[:4]) {
		return escrow.UnpackShareTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return escrow.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["SwapMismatch"].ID.Bytes()[:4]) {
		return escrow.UnpackSwapMismatchError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TailNotOver"].ID.Bytes()[:4]) {
		return escrow.UnpackTailNotOverError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TenureEndsSooner"].ID.Bytes()[:4]) {
		return escrow.UnpackTenureEndsSoonerError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TermInThePast"].ID.Bytes()[:4]) {
		return escrow.UnpackTermInThePastError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooFewVotes"].ID.Bytes()[:4]) {
		return escrow.UnpackTooFewVotesError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooManyConsents"].ID.Bytes()[:4]) {
		return escrow.UnpackTooManyConsentsError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooManyPledges"].ID.Bytes()[:4]) {
		return escrow.UnpackTooManyPledgesError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooManyPredicates"].ID.Bytes()[:4]) {
		return escrow.UnpackTooManyPredicatesError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooManySubmissions"].ID.Bytes()[:4]) {
		return escrow.UnpackTooManySubmissionsError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TooManyVersions"].ID.Bytes()[:4]) {
		return escrow.UnpackTooManyVersionsError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["TopUpTooLarge"].ID.Bytes()[:4]) {
		return escrow.UnpackTopUpTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["UnknownBond"].ID.Bytes()[:4]) {
		return escrow.UnpackUnknownBondError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["UnknownPact"].ID.Bytes()[:4]) {
		return escrow.UnpackUnknownPactError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["UnknownPredicate"].ID.Bytes()[:4]) {
		return escrow.UnpackUnknownPredicateError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["UnknownTenure"].ID.Bytes()[:4]) {
		return escrow.UnpackUnknownTenureError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["UnknownVersion"].ID.Bytes()[:4]) {
		return escrow.UnpackUnknownVersionError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WindowTooShort"].ID.Bytes()[:4]) {
		return escrow.UnpackWindowTooShortError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WrongCaseKind"].ID.Bytes()[:4]) {
		return escrow.UnpackWrongCaseKindError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WrongPhase"].ID.Bytes()[:4]) {
		return escrow.UnpackWrongPhaseError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return escrow.UnpackWrongStatusError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["WrongVersion"].ID.Bytes()[:4]) {
		return escrow.UnpackWrongVersionError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return escrow.UnpackZeroAddressError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return escrow.UnpackZeroAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ZeroDuration"].ID.Bytes()[:4]) {
		return escrow.UnpackZeroDurationError(raw[4:])
	}
	if bytes.Equal(raw[:4], escrow.abi.Errors["ZeroMinWindow"].ID.Bytes()[:4]) {
		return escrow.UnpackZeroMinWindowError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// EscrowAgentHasLeft represents a AgentHasLeft error raised by the Escrow contract.
type EscrowAgentHasLeft struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AgentHasLeft(uint16 tenure)
func EscrowAgentHasLeftErrorID() common.Hash {
	return common.HexToHash("0x1f99f30077e38fe56aabd66b37d5fcdabb0d31947eded3e7ca96af2fb02dabae")
}

// UnpackAgentHasLeftError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AgentHasLeft(uint16 tenure)
func (escrow *Escrow) UnpackAgentHasLeftError(raw []byte) (*EscrowAgentHasLeft, error) {
	out := new(EscrowAgentHasLeft)
	if err := escrow.abi.UnpackIntoInterface(out, "AgentHasLeft", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowAlreadyFiled represents a AlreadyFiled error raised by the Escrow contract.
type EscrowAlreadyFiled struct {
	CaseId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyFiled(bytes32 caseId)
func EscrowAlreadyFiledErrorID() common.Hash {
	return common.HexToHash("0xcfba750fb985165cf9aafa0e2ce7b0e2e4bfbe4b805c706cdf9100f0f12976d6")
}

// UnpackAlreadyFiledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyFiled(bytes32 caseId)
func (escrow *Escrow) UnpackAlreadyFiledError(raw []byte) (*EscrowAlreadyFiled, error) {
	out := new(EscrowAlreadyFiled)
	if err := escrow.abi.UnpackIntoInterface(out, "AlreadyFiled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowAlreadyNominated represents a AlreadyNominated error raised by the Escrow contract.
type EscrowAlreadyNominated struct {
	Time *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyNominated(uint40 time)
func EscrowAlreadyNominatedErrorID() common.Hash {
	return common.HexToHash("0xceefd195890b05b0c3ea41c3b24f939e4e6f459bf0496723c674de421e083d2a")
}

// UnpackAlreadyNominatedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyNominated(uint40 time)
func (escrow *Escrow) UnpackAlreadyNominatedError(raw []byte) (*EscrowAlreadyNominated, error) {
	out := new(EscrowAlreadyNominated)
	if err := escrow.abi.UnpackIntoInterface(out, "AlreadyNominated", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowAlreadyReleased represents a AlreadyReleased error raised by the Escrow contract.
type EscrowAlreadyReleased struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyReleased(uint16 tenure)
func EscrowAlreadyReleasedErrorID() common.Hash {
	return common.HexToHash("0x4b4ba780fd0d18eec6252d71ddd0a7f8c3894373090fecc778a3678f45604a96")
}

// UnpackAlreadyReleasedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyReleased(uint16 tenure)
func (escrow *Escrow) UnpackAlreadyReleasedError(raw []byte) (*EscrowAlreadyReleased, error) {
	out := new(EscrowAlreadyReleased)
	if err := escrow.abi.UnpackIntoInterface(out, "AlreadyReleased", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadName represents a BadName error raised by the Escrow contract.
type EscrowBadName struct {
	Name     string
	MaxBytes *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadName(string name, uint256 maxBytes)
func EscrowBadNameErrorID() common.Hash {
	return common.HexToHash("0x03c235e45d60d12bbb1f86e7b72c110d46bd9be6936346ba33a593a985ffb01e")
}

// UnpackBadNameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadName(string name, uint256 maxBytes)
func (escrow *Escrow) UnpackBadNameError(raw []byte) (*EscrowBadName, error) {
	out := new(EscrowBadName)
	if err := escrow.abi.UnpackIntoInterface(out, "BadName", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadPanel represents a BadPanel error raised by the Escrow contract.
type EscrowBadPanel struct {
	Seats     *big.Int
	Threshold uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadPanel(uint256 seats, uint8 threshold)
func EscrowBadPanelErrorID() common.Hash {
	return common.HexToHash("0x6bf9d46a0ac8c30d41903ee9ce503c5bc074baf35e100e37f07a078e68c0a0f8")
}

// UnpackBadPanelError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadPanel(uint256 seats, uint8 threshold)
func (escrow *Escrow) UnpackBadPanelError(raw []byte) (*EscrowBadPanel, error) {
	out := new(EscrowBadPanel)
	if err := escrow.abi.UnpackIntoInterface(out, "BadPanel", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadRecipient represents a BadRecipient error raised by the Escrow contract.
type EscrowBadRecipient struct {
	To common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadRecipient(address to)
func EscrowBadRecipientErrorID() common.Hash {
	return common.HexToHash("0xf66e904851b37b80accff44adee209ff00dc29eeb445bb1edb327e45cf1f9315")
}

// UnpackBadRecipientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadRecipient(address to)
func (escrow *Escrow) UnpackBadRecipientError(raw []byte) (*EscrowBadRecipient, error) {
	out := new(EscrowBadRecipient)
	if err := escrow.abi.UnpackIntoInterface(out, "BadRecipient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadRoleCount represents a BadRoleCount error raised by the Escrow contract.
type EscrowBadRoleCount struct {
	Count *big.Int
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadRoleCount(uint256 count, uint256 limit)
func EscrowBadRoleCountErrorID() common.Hash {
	return common.HexToHash("0x05b6dcaa80f85dd0cd51cccc7e2ddd5d4b6be477eb6e43d8b7ed2819e55066ab")
}

// UnpackBadRoleCountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadRoleCount(uint256 count, uint256 limit)
func (escrow *Escrow) UnpackBadRoleCountError(raw []byte) (*EscrowBadRoleCount, error) {
	out := new(EscrowBadRoleCount)
	if err := escrow.abi.UnpackIntoInterface(out, "BadRoleCount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadSeat represents a BadSeat error raised by the Escrow contract.
type EscrowBadSeat struct {
	Seat uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSeat(uint8 seat)
func EscrowBadSeatErrorID() common.Hash {
	return common.HexToHash("0x7800659cb7e3584c4c2c3dc2919bd34c4fd574afa41701e807e2b485ffa66031")
}

// UnpackBadSeatError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSeat(uint8 seat)
func (escrow *Escrow) UnpackBadSeatError(raw []byte) (*EscrowBadSeat, error) {
	out := new(EscrowBadSeat)
	if err := escrow.abi.UnpackIntoInterface(out, "BadSeat", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowBadSignature represents a BadSignature error raised by the Escrow contract.
type EscrowBadSignature struct {
	Signer common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadSignature(address signer)
func EscrowBadSignatureErrorID() common.Hash {
	return common.HexToHash("0x9a7d38d94d3da0d5188ab778bbe9a3a38c77802b1bf2426c15740dc786da791d")
}

// UnpackBadSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadSignature(address signer)
func (escrow *Escrow) UnpackBadSignatureError(raw []byte) (*EscrowBadSignature, error) {
	out := new(EscrowBadSignature)
	if err := escrow.abi.UnpackIntoInterface(out, "BadSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowCannotAmend represents a CannotAmend error raised by the Escrow contract.
type EscrowCannotAmend struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CannotAmend(string field)
func EscrowCannotAmendErrorID() common.Hash {
	return common.HexToHash("0x27e7cd61017ba2317d6965743b46aea1058b0ab60840d327a48b87e8a5efaef7")
}

// UnpackCannotAmendError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CannotAmend(string field)
func (escrow *Escrow) UnpackCannotAmendError(raw []byte) (*EscrowCannotAmend, error) {
	out := new(EscrowCannotAmend)
	if err := escrow.abi.UnpackIntoInterface(out, "CannotAmend", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowCaseNotOpen represents a CaseNotOpen error raised by the Escrow contract.
type EscrowCaseNotOpen struct {
	CaseId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CaseNotOpen(bytes32 caseId)
func EscrowCaseNotOpenErrorID() common.Hash {
	return common.HexToHash("0xfe9f61cf983cd09d8ccc0123a25a0c9f62802457441c9546dfa51b04d6aa8114")
}

// UnpackCaseNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CaseNotOpen(bytes32 caseId)
func (escrow *Escrow) UnpackCaseNotOpenError(raw []byte) (*EscrowCaseNotOpen, error) {
	out := new(EscrowCaseNotOpen)
	if err := escrow.abi.UnpackIntoInterface(out, "CaseNotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowClaimWindowClosed represents a ClaimWindowClosed error raised by the Escrow contract.
type EscrowClaimWindowClosed struct {
	ClosedAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ClaimWindowClosed(uint40 closedAt)
func EscrowClaimWindowClosedErrorID() common.Hash {
	return common.HexToHash("0x37a467840f9eebd3476d6a697ea21c89a1828a98ab046ac5ad37f4b584e4c5df")
}

// UnpackClaimWindowClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ClaimWindowClosed(uint40 closedAt)
func (escrow *Escrow) UnpackClaimWindowClosedError(raw []byte) (*EscrowClaimWindowClosed, error) {
	out := new(EscrowClaimWindowClosed)
	if err := escrow.abi.UnpackIntoInterface(out, "ClaimWindowClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowConsentExpired represents a ConsentExpired error raised by the Escrow contract.
type EscrowConsentExpired struct {
	Signer common.Address
	Expiry *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ConsentExpired(address signer, uint40 expiry)
func EscrowConsentExpiredErrorID() common.Hash {
	return common.HexToHash("0xc5ac5438bac69d0c44c2651ca9d04dabb3c03e7e5afb54b65f6b53f13c731913")
}

// UnpackConsentExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ConsentExpired(address signer, uint40 expiry)
func (escrow *Escrow) UnpackConsentExpiredError(raw []byte) (*EscrowConsentExpired, error) {
	out := new(EscrowConsentExpired)
	if err := escrow.abi.UnpackIntoInterface(out, "ConsentExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowContributionsExceedBond represents a ContributionsExceedBond error raised by the Escrow contract.
type EscrowContributionsExceedBond struct {
	Contributions *big.Int
	Bond          *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ContributionsExceedBond(uint256 contributions, uint96 bond)
func EscrowContributionsExceedBondErrorID() common.Hash {
	return common.HexToHash("0xf448074cd6cc24d6ed34af1e3ab914eea95ffa0f381270ef690d71f407059b51")
}

// UnpackContributionsExceedBondError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ContributionsExceedBond(uint256 contributions, uint96 bond)
func (escrow *Escrow) UnpackContributionsExceedBondError(raw []byte) (*EscrowContributionsExceedBond, error) {
	out := new(EscrowContributionsExceedBond)
	if err := escrow.abi.UnpackIntoInterface(out, "ContributionsExceedBond", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowDocketFull represents a DocketFull error raised by the Escrow contract.
type EscrowDocketFull struct {
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DocketFull(uint256 limit)
func EscrowDocketFullErrorID() common.Hash {
	return common.HexToHash("0x67b5c3759a373adc109afd48d8852d438ba803cb3f98aeb64a11d63f2225379e")
}

// UnpackDocketFullError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DocketFull(uint256 limit)
func (escrow *Escrow) UnpackDocketFullError(raw []byte) (*EscrowDocketFull, error) {
	out := new(EscrowDocketFull)
	if err := escrow.abi.UnpackIntoInterface(out, "DocketFull", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowDuplicateName represents a DuplicateName error raised by the Escrow contract.
type EscrowDuplicateName struct {
	Name string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DuplicateName(string name)
func EscrowDuplicateNameErrorID() common.Hash {
	return common.HexToHash("0xfd19ef84fac15fc73827b5e2a22f50f6ce5769e97ad3fc9ce33c60c0fc109e6c")
}

// UnpackDuplicateNameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DuplicateName(string name)
func (escrow *Escrow) UnpackDuplicateNameError(raw []byte) (*EscrowDuplicateName, error) {
	out := new(EscrowDuplicateName)
	if err := escrow.abi.UnpackIntoInterface(out, "DuplicateName", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowDuplicateSeat represents a DuplicateSeat error raised by the Escrow contract.
type EscrowDuplicateSeat struct {
	Seat common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DuplicateSeat(address seat)
func EscrowDuplicateSeatErrorID() common.Hash {
	return common.HexToHash("0x0e12d10f82aca6ed5b2e93af94d603c6e0839d1e3c5c539bb86ad8caf3f49033")
}

// UnpackDuplicateSeatError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DuplicateSeat(address seat)
func (escrow *Escrow) UnpackDuplicateSeatError(raw []byte) (*EscrowDuplicateSeat, error) {
	out := new(EscrowDuplicateSeat)
	if err := escrow.abi.UnpackIntoInterface(out, "DuplicateSeat", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowEndsSooner represents a EndsSooner error raised by the Escrow contract.
type EscrowEndsSooner struct {
	End *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EndsSooner(uint40 end)
func EscrowEndsSoonerErrorID() common.Hash {
	return common.HexToHash("0x766c0f21d8d57a934a2ad3ced807027ec5100052f982ef11014535c8be4f7b24")
}

// UnpackEndsSoonerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EndsSooner(uint40 end)
func (escrow *Escrow) UnpackEndsSoonerError(raw []byte) (*EscrowEndsSooner, error) {
	out := new(EscrowEndsSooner)
	if err := escrow.abi.UnpackIntoInterface(out, "EndsSooner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowFaultsBreakRule represents a FaultsBreakRule error raised by the Escrow contract.
type EscrowFaultsBreakRule struct {
	Rule uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FaultsBreakRule(uint8 rule)
func EscrowFaultsBreakRuleErrorID() common.Hash {
	return common.HexToHash("0xf20c39e29f186419b2b7de610b6c2ec3eb6f500da6e75f2e27f6f171cbef7b24")
}

// UnpackFaultsBreakRuleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FaultsBreakRule(uint8 rule)
func (escrow *Escrow) UnpackFaultsBreakRuleError(raw []byte) (*EscrowFaultsBreakRule, error) {
	out := new(EscrowFaultsBreakRule)
	if err := escrow.abi.UnpackIntoInterface(out, "FaultsBreakRule", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowFaultsDoNotFitOutcome represents a FaultsDoNotFitOutcome error raised by the Escrow contract.
type EscrowFaultsDoNotFitOutcome struct {
	Count *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FaultsDoNotFitOutcome(uint256 count)
func EscrowFaultsDoNotFitOutcomeErrorID() common.Hash {
	return common.HexToHash("0x374304941174e0b458afffc706fa90fc96640b61f7fa6a71a4894445c1e0a528")
}

// UnpackFaultsDoNotFitOutcomeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FaultsDoNotFitOutcome(uint256 count)
func (escrow *Escrow) UnpackFaultsDoNotFitOutcomeError(raw []byte) (*EscrowFaultsDoNotFitOutcome, error) {
	out := new(EscrowFaultsDoNotFitOutcome)
	if err := escrow.abi.UnpackIntoInterface(out, "FaultsDoNotFitOutcome", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowFaultsExceedWhole represents a FaultsExceedWhole error raised by the Escrow contract.
type EscrowFaultsExceedWhole struct {
	Bps *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FaultsExceedWhole(uint256 bps)
func EscrowFaultsExceedWholeErrorID() common.Hash {
	return common.HexToHash("0x8908dbc02affec0738b913ce37c2fe4ac3a2ba9da4129fbc6bf99952d7fc8fc9")
}

// UnpackFaultsExceedWholeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FaultsExceedWhole(uint256 bps)
func (escrow *Escrow) UnpackFaultsExceedWholeError(raw []byte) (*EscrowFaultsExceedWhole, error) {
	out := new(EscrowFaultsExceedWhole)
	if err := escrow.abi.UnpackIntoInterface(out, "FaultsExceedWhole", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowFaultsNotCanonical represents a FaultsNotCanonical error raised by the Escrow contract.
type EscrowFaultsNotCanonical struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FaultsNotCanonical(uint16 tenure)
func EscrowFaultsNotCanonicalErrorID() common.Hash {
	return common.HexToHash("0x2f1e834af5a512e2a9ba616a38b21331d9f1f0ae19f9f7408f35be3e75ea33db")
}

// UnpackFaultsNotCanonicalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FaultsNotCanonical(uint16 tenure)
func (escrow *Escrow) UnpackFaultsNotCanonicalError(raw []byte) (*EscrowFaultsNotCanonical, error) {
	out := new(EscrowFaultsNotCanonical)
	if err := escrow.abi.UnpackIntoInterface(out, "FaultsNotCanonical", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowHeldByCase represents a HeldByCase error raised by the Escrow contract.
type EscrowHeldByCase struct {
	Tenure uint16
	CaseId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error HeldByCase(uint16 tenure, bytes32 caseId)
func EscrowHeldByCaseErrorID() common.Hash {
	return common.HexToHash("0x9d7e58f53342905708205a8a44d8fd94dd544f2d5205c81aa5c3326a08904b66")
}

// UnpackHeldByCaseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error HeldByCase(uint16 tenure, bytes32 caseId)
func (escrow *Escrow) UnpackHeldByCaseError(raw []byte) (*EscrowHeldByCase, error) {
	out := new(EscrowHeldByCase)
	if err := escrow.abi.UnpackIntoInterface(out, "HeldByCase", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowIncidentNotPast represents a IncidentNotPast error raised by the Escrow contract.
type EscrowIncidentNotPast struct {
	IncidentTime *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IncidentNotPast(uint40 incidentTime)
func EscrowIncidentNotPastErrorID() common.Hash {
	return common.HexToHash("0xcd976e9a1505374e2c87152725ae2b9c14834c71af428b7a130ecbbf1b48bbec")
}

// UnpackIncidentNotPastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IncidentNotPast(uint40 incidentTime)
func (escrow *Escrow) UnpackIncidentNotPastError(raw []byte) (*EscrowIncidentNotPast, error) {
	out := new(EscrowIncidentNotPast)
	if err := escrow.abi.UnpackIntoInterface(out, "IncidentNotPast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowInsufficientFree represents a InsufficientFree error raised by the Escrow contract.
type EscrowInsufficientFree struct {
	Owner  common.Address
	Name   string
	Needed *big.Int
	Free   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientFree(address owner, string name, uint96 needed, uint96 free)
func EscrowInsufficientFreeErrorID() common.Hash {
	return common.HexToHash("0x58a88b76a1f802b54116d3215b4848afa2a3c7d90352b14d5512c2750e8419dc")
}

// UnpackInsufficientFreeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientFree(address owner, string name, uint96 needed, uint96 free)
func (escrow *Escrow) UnpackInsufficientFreeError(raw []byte) (*EscrowInsufficientFree, error) {
	out := new(EscrowInsufficientFree)
	if err := escrow.abi.UnpackIntoInterface(out, "InsufficientFree", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowInvalidShortString represents a InvalidShortString error raised by the Escrow contract.
type EscrowInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func EscrowInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (escrow *Escrow) UnpackInvalidShortStringError(raw []byte) (*EscrowInvalidShortString, error) {
	out := new(EscrowInvalidShortString)
	if err := escrow.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowMissingConsent represents a MissingConsent error raised by the Escrow contract.
type EscrowMissingConsent struct {
	Party common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MissingConsent(address party)
func EscrowMissingConsentErrorID() common.Hash {
	return common.HexToHash("0x028840dc3207e6b702016ab6f6735ae3fa27105081fbf7300063baa67b54a484")
}

// UnpackMissingConsentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MissingConsent(address party)
func (escrow *Escrow) UnpackMissingConsentError(raw []byte) (*EscrowMissingConsent, error) {
	out := new(EscrowMissingConsent)
	if err := escrow.abi.UnpackIntoInterface(out, "MissingConsent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNoAgentPact represents a NoAgentPact error raised by the Escrow contract.
type EscrowNoAgentPact struct {
	Owner     common.Address
	Name      string
	AgentPact [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoAgentPact(address owner, string name, bytes32 agentPact)
func EscrowNoAgentPactErrorID() common.Hash {
	return common.HexToHash("0xe3215e82c5a16322bdbcff51a28ecf8c78232cfbba43e7013fe666b95d1337a2")
}

// UnpackNoAgentPactError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoAgentPact(address owner, string name, bytes32 agentPact)
func (escrow *Escrow) UnpackNoAgentPactError(raw []byte) (*EscrowNoAgentPact, error) {
	out := new(EscrowNoAgentPact)
	if err := escrow.abi.UnpackIntoInterface(out, "NoAgentPact", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNoJury represents a NoJury error raised by the Escrow contract.
type EscrowNoJury struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoJury()
func EscrowNoJuryErrorID() common.Hash {
	return common.HexToHash("0x90c3f7dc6a31c1794883122561d14e1b7068532f584220624e485201c373c464")
}

// UnpackNoJuryError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoJury()
func (escrow *Escrow) UnpackNoJuryError(raw []byte) (*EscrowNoJury, error) {
	out := new(EscrowNoJury)
	if err := escrow.abi.UnpackIntoInterface(out, "NoJury", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNoOutcome represents a NoOutcome error raised by the Escrow contract.
type EscrowNoOutcome struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoOutcome()
func EscrowNoOutcomeErrorID() common.Hash {
	return common.HexToHash("0x2c3e284b19c5df67f934689a86208aa2feea8a79121b1c50bcaaf784cdf33d9d")
}

// UnpackNoOutcomeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoOutcome()
func (escrow *Escrow) UnpackNoOutcomeError(raw []byte) (*EscrowNoOutcome, error) {
	out := new(EscrowNoOutcome)
	if err := escrow.abi.UnpackIntoInterface(out, "NoOutcome", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNoStanding represents a NoStanding error raised by the Escrow contract.
type EscrowNoStanding struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoStanding(address caller)
func EscrowNoStandingErrorID() common.Hash {
	return common.HexToHash("0x6c18107e770afdd8b8bf6f76cc9d876e946336295a5a7245f201d5e6fbcfa644")
}

// UnpackNoStandingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoStanding(address caller)
func (escrow *Escrow) UnpackNoStandingError(raw []byte) (*EscrowNoStanding, error) {
	out := new(EscrowNoStanding)
	if err := escrow.abi.UnpackIntoInterface(out, "NoStanding", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNonceUsed represents a NonceUsed error raised by the Escrow contract.
type EscrowNonceUsed struct {
	Signer common.Address
	Nonce  [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NonceUsed(address signer, bytes32 nonce)
func EscrowNonceUsedErrorID() common.Hash {
	return common.HexToHash("0x7569cc094232fc0a61fcfc1d5fc8f6d024569dd35c68532c563cd418312d27c5")
}

// UnpackNonceUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NonceUsed(address signer, bytes32 nonce)
func (escrow *Escrow) UnpackNonceUsedError(raw []byte) (*EscrowNonceUsed, error) {
	out := new(EscrowNonceUsed)
	if err := escrow.abi.UnpackIntoInterface(out, "NonceUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotAParty represents a NotAParty error raised by the Escrow contract.
type EscrowNotAParty struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAParty(address caller)
func EscrowNotAPartyErrorID() common.Hash {
	return common.HexToHash("0x544fc10d7aff1e3529ab59ec6d6be15cbf0faaaf24bef75e9574c9055153dfe6")
}

// UnpackNotAPartyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAParty(address caller)
func (escrow *Escrow) UnpackNotAPartyError(raw []byte) (*EscrowNotAParty, error) {
	out := new(EscrowNotAParty)
	if err := escrow.abi.UnpackIntoInterface(out, "NotAParty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotAllowedInMode represents a NotAllowedInMode error raised by the Escrow contract.
type EscrowNotAllowedInMode struct {
	Mode  uint8
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAllowedInMode(uint8 mode, string field)
func EscrowNotAllowedInModeErrorID() common.Hash {
	return common.HexToHash("0xa2ab46ad77eab754bb10ff46925d0863af55164a2af6d666c2ce7467cdcb68b7")
}

// UnpackNotAllowedInModeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAllowedInMode(uint8 mode, string field)
func (escrow *Escrow) UnpackNotAllowedInModeError(raw []byte) (*EscrowNotAllowedInMode, error) {
	out := new(EscrowNotAllowedInMode)
	if err := escrow.abi.UnpackIntoInterface(out, "NotAllowedInMode", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotCovered represents a NotCovered error raised by the Escrow contract.
type EscrowNotCovered struct {
	IncidentTime *big.Int
	CoverStart   *big.Int
	End          *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotCovered(uint40 incidentTime, uint40 coverStart, uint40 end)
func EscrowNotCoveredErrorID() common.Hash {
	return common.HexToHash("0x805c702e716579904066d107c6dbde7a0275d2aac3a9332993a62a48c5c78615")
}

// UnpackNotCoveredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotCovered(uint40 incidentTime, uint40 coverStart, uint40 end)
func (escrow *Escrow) UnpackNotCoveredError(raw []byte) (*EscrowNotCovered, error) {
	out := new(EscrowNotCovered)
	if err := escrow.abi.UnpackIntoInterface(out, "NotCovered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotLiable represents a NotLiable error raised by the Escrow contract.
type EscrowNotLiable struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotLiable(uint16 tenure)
func EscrowNotLiableErrorID() common.Hash {
	return common.HexToHash("0x367e18e474f9b84c1f84b60fcd348b012fe8910ee314999dd00ced082c302ba8")
}

// UnpackNotLiableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotLiable(uint16 tenure)
func (escrow *Escrow) UnpackNotLiableError(raw []byte) (*EscrowNotLiable, error) {
	out := new(EscrowNotLiable)
	if err := escrow.abi.UnpackIntoInterface(out, "NotLiable", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotRescinded represents a NotRescinded error raised by the Escrow contract.
type EscrowNotRescinded struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotRescinded(uint16 tenure)
func EscrowNotRescindedErrorID() common.Hash {
	return common.HexToHash("0x93ed9da041e31451ff2ec14587676109b7e62372b26a3cb25a14c7c74bfc4d8c")
}

// UnpackNotRescindedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotRescinded(uint16 tenure)
func (escrow *Escrow) UnpackNotRescindedError(raw []byte) (*EscrowNotRescinded, error) {
	out := new(EscrowNotRescinded)
	if err := escrow.abi.UnpackIntoInterface(out, "NotRescinded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotTheAgent represents a NotTheAgent error raised by the Escrow contract.
type EscrowNotTheAgent struct {
	Caller common.Address
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTheAgent(address caller, uint16 tenure)
func EscrowNotTheAgentErrorID() common.Hash {
	return common.HexToHash("0xd0744a90db8bfc55381c7a4ed7294979c3fb29089ee9989269f076c7b1cd4c2b")
}

// UnpackNotTheAgentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTheAgent(address caller, uint16 tenure)
func (escrow *Escrow) UnpackNotTheAgentError(raw []byte) (*EscrowNotTheAgent, error) {
	out := new(EscrowNotTheAgent)
	if err := escrow.abi.UnpackIntoInterface(out, "NotTheAgent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotTheCounterparty represents a NotTheCounterparty error raised by the Escrow contract.
type EscrowNotTheCounterparty struct {
	Caller       common.Address
	Counterparty common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTheCounterparty(address caller, address counterparty)
func EscrowNotTheCounterpartyErrorID() common.Hash {
	return common.HexToHash("0xd44d9aefde16a34a84375bf798c3811556de320e3454b6201704e8b3204b6b69")
}

// UnpackNotTheCounterpartyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTheCounterparty(address caller, address counterparty)
func (escrow *Escrow) UnpackNotTheCounterpartyError(raw []byte) (*EscrowNotTheCounterparty, error) {
	out := new(EscrowNotTheCounterparty)
	if err := escrow.abi.UnpackIntoInterface(out, "NotTheCounterparty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNotThePromisor represents a NotThePromisor error raised by the Escrow contract.
type EscrowNotThePromisor struct {
	Caller   common.Address
	Promisor common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotThePromisor(address caller, address promisor)
func EscrowNotThePromisorErrorID() common.Hash {
	return common.HexToHash("0x4f79a6cd19e12a9632780f8602aedbaeabb9c8fbc61e9a4230c652b0a38255cc")
}

// UnpackNotThePromisorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotThePromisor(address caller, address promisor)
func (escrow *Escrow) UnpackNotThePromisorError(raw []byte) (*EscrowNotThePromisor, error) {
	out := new(EscrowNotThePromisor)
	if err := escrow.abi.UnpackIntoInterface(out, "NotThePromisor", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNothingToAppeal represents a NothingToAppeal error raised by the Escrow contract.
type EscrowNothingToAppeal struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToAppeal()
func EscrowNothingToAppealErrorID() common.Hash {
	return common.HexToHash("0x3e2e20e2bf0180c809cbe2ff4290a384d4477f6d76a874236d544928c5947712")
}

// UnpackNothingToAppealError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToAppeal()
func (escrow *Escrow) UnpackNothingToAppealError(raw []byte) (*EscrowNothingToAppeal, error) {
	out := new(EscrowNothingToAppeal)
	if err := escrow.abi.UnpackIntoInterface(out, "NothingToAppeal", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowNoticeGiven represents a NoticeGiven error raised by the Escrow contract.
type EscrowNoticeGiven struct {
	End *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoticeGiven(uint40 end)
func EscrowNoticeGivenErrorID() common.Hash {
	return common.HexToHash("0xc2a0c6e9d341bac16c2437d4cf3143d5d4c13928dec90f359eecbc82cffafdf7")
}

// UnpackNoticeGivenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoticeGiven(uint40 end)
func (escrow *Escrow) UnpackNoticeGivenError(raw []byte) (*EscrowNoticeGiven, error) {
	out := new(EscrowNoticeGiven)
	if err := escrow.abi.UnpackIntoInterface(out, "NoticeGiven", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowOverlapTooLong represents a OverlapTooLong error raised by the Escrow contract.
type EscrowOverlapTooLong struct {
	Overlap uint32
	Limit   uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OverlapTooLong(uint32 overlap, uint32 limit)
func EscrowOverlapTooLongErrorID() common.Hash {
	return common.HexToHash("0x6ed40e88524457bfd2f6f28230147876115146ab1c6ccc6c41938e19680eb554")
}

// UnpackOverlapTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OverlapTooLong(uint32 overlap, uint32 limit)
func (escrow *Escrow) UnpackOverlapTooLongError(raw []byte) (*EscrowOverlapTooLong, error) {
	out := new(EscrowOverlapTooLong)
	if err := escrow.abi.UnpackIntoInterface(out, "OverlapTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowPactExists represents a PactExists error raised by the Escrow contract.
type EscrowPactExists struct {
	Pact [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PactExists(bytes32 pact)
func EscrowPactExistsErrorID() common.Hash {
	return common.HexToHash("0x00b8e0531d5a5d0c58713bc0b0a9852903c24b37149cd7bf2c11ac0be12e24ec")
}

// UnpackPactExistsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PactExists(bytes32 pact)
func (escrow *Escrow) UnpackPactExistsError(raw []byte) (*EscrowPactExists, error) {
	out := new(EscrowPactExists)
	if err := escrow.abi.UnpackIntoInterface(out, "PactExists", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowPledgeTooLarge represents a PledgeTooLarge error raised by the Escrow contract.
type EscrowPledgeTooLarge struct {
	Amount *big.Int
	Limit  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PledgeTooLarge(uint96 amount, uint256 limit)
func EscrowPledgeTooLargeErrorID() common.Hash {
	return common.HexToHash("0x0cf91c7c528e78d6e375b329e4d61d7ad37389f4d19f7f9a755f279e0a6bd7e7")
}

// UnpackPledgeTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PledgeTooLarge(uint96 amount, uint256 limit)
func (escrow *Escrow) UnpackPledgeTooLargeError(raw []byte) (*EscrowPledgeTooLarge, error) {
	out := new(EscrowPledgeTooLarge)
	if err := escrow.abi.UnpackIntoInterface(out, "PledgeTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowPooledOperatorCannotConcede represents a PooledOperatorCannotConcede error raised by the Escrow contract.
type EscrowPooledOperatorCannotConcede struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PooledOperatorCannotConcede()
func EscrowPooledOperatorCannotConcedeErrorID() common.Hash {
	return common.HexToHash("0x30fea1d1183be85bad1f782a1ba13321aa8f66be79d6ea2e2c5e98e0b5925943")
}

// UnpackPooledOperatorCannotConcedeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PooledOperatorCannotConcede()
func (escrow *Escrow) UnpackPooledOperatorCannotConcedeError(raw []byte) (*EscrowPooledOperatorCannotConcede, error) {
	out := new(EscrowPooledOperatorCannotConcede)
	if err := escrow.abi.UnpackIntoInterface(out, "PooledOperatorCannotConcede", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowPrincipalInRole represents a PrincipalInRole error raised by the Escrow contract.
type EscrowPrincipalInRole struct {
	Owner common.Address
	Name  string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PrincipalInRole(address owner, string name)
func EscrowPrincipalInRoleErrorID() common.Hash {
	return common.HexToHash("0x643c3b02da0c68e2a8f7a0bfdda95daff33f2a285e87e6d0603026fcdd8487c6")
}

// UnpackPrincipalInRoleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PrincipalInRole(address owner, string name)
func (escrow *Escrow) UnpackPrincipalInRoleError(raw []byte) (*EscrowPrincipalInRole, error) {
	out := new(EscrowPrincipalInRole)
	if err := escrow.abi.UnpackIntoInterface(out, "PrincipalInRole", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the Escrow contract.
type EscrowSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func EscrowSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (escrow *Escrow) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*EscrowSafeCastOverflowedUintDowncast, error) {
	out := new(EscrowSafeCastOverflowedUintDowncast)
	if err := escrow.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the Escrow contract.
type EscrowSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func EscrowSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (escrow *Escrow) UnpackSafeERC20FailedOperationError(raw []byte) (*EscrowSafeERC20FailedOperation, error) {
	out := new(EscrowSafeERC20FailedOperation)
	if err := escrow.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowSameParty represents a SameParty error raised by the Escrow contract.
type EscrowSameParty struct {
	Party common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SameParty(address party)
func EscrowSamePartyErrorID() common.Hash {
	return common.HexToHash("0x284f658d42722297322d513f838d01ddc02f61c6768cad2fc690cccfeff1a389")
}

// UnpackSamePartyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SameParty(address party)
func (escrow *Escrow) UnpackSamePartyError(raw []byte) (*EscrowSameParty, error) {
	out := new(EscrowSameParty)
	if err := escrow.abi.UnpackIntoInterface(out, "SameParty", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowShareTooLarge represents a ShareTooLarge error raised by the Escrow contract.
type EscrowShareTooLarge struct {
	Bps uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ShareTooLarge(uint16 bps)
func EscrowShareTooLargeErrorID() common.Hash {
	return common.HexToHash("0xfe9e922871e240f47788946ef68ccfcd0e66d42e4df211aab590f9ba6e480e3c")
}

// UnpackShareTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ShareTooLarge(uint16 bps)
func (escrow *Escrow) UnpackShareTooLargeError(raw []byte) (*EscrowShareTooLarge, error) {
	out := new(EscrowShareTooLarge)
	if err := escrow.abi.UnpackIntoInterface(out, "ShareTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowStringTooLong represents a StringTooLong error raised by the Escrow contract.
type EscrowStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func EscrowStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (escrow *Escrow) UnpackStringTooLongError(raw []byte) (*EscrowStringTooLong, error) {
	out := new(EscrowStringTooLong)
	if err := escrow.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowSwapMismatch represents a SwapMismatch error raised by the Escrow contract.
type EscrowSwapMismatch struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SwapMismatch(string field)
func EscrowSwapMismatchErrorID() common.Hash {
	return common.HexToHash("0x1774b05e5c9803f89f332451b14eac5339b15ddc1614bb33c0ce7d7726178562")
}

// UnpackSwapMismatchError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SwapMismatch(string field)
func (escrow *Escrow) UnpackSwapMismatchError(raw []byte) (*EscrowSwapMismatch, error) {
	out := new(EscrowSwapMismatch)
	if err := escrow.abi.UnpackIntoInterface(out, "SwapMismatch", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTailNotOver represents a TailNotOver error raised by the Escrow contract.
type EscrowTailNotOver struct {
	Tenure  uint16
	TailEnd *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TailNotOver(uint16 tenure, uint40 tailEnd)
func EscrowTailNotOverErrorID() common.Hash {
	return common.HexToHash("0xf96e57c4613d4d09869ec9ac7066de4cf14d9603ba25e6bf9d8468c991ea19eb")
}

// UnpackTailNotOverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TailNotOver(uint16 tenure, uint40 tailEnd)
func (escrow *Escrow) UnpackTailNotOverError(raw []byte) (*EscrowTailNotOver, error) {
	out := new(EscrowTailNotOver)
	if err := escrow.abi.UnpackIntoInterface(out, "TailNotOver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTenureEndsSooner represents a TenureEndsSooner error raised by the Escrow contract.
type EscrowTenureEndsSooner struct {
	Tenure uint16
	End    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TenureEndsSooner(uint16 tenure, uint40 end)
func EscrowTenureEndsSoonerErrorID() common.Hash {
	return common.HexToHash("0x6357c9ff3842dec6da797b2e37333585a0a8477f2956570eeffdd6e6045bf301")
}

// UnpackTenureEndsSoonerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TenureEndsSooner(uint16 tenure, uint40 end)
func (escrow *Escrow) UnpackTenureEndsSoonerError(raw []byte) (*EscrowTenureEndsSooner, error) {
	out := new(EscrowTenureEndsSooner)
	if err := escrow.abi.UnpackIntoInterface(out, "TenureEndsSooner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTermInThePast represents a TermInThePast error raised by the Escrow contract.
type EscrowTermInThePast struct {
	End *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TermInThePast(uint40 end)
func EscrowTermInThePastErrorID() common.Hash {
	return common.HexToHash("0x08cfc9036feb3f6d1be8932cc000276bd56ba8ed69322eafddac0624fb5d51d8")
}

// UnpackTermInThePastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TermInThePast(uint40 end)
func (escrow *Escrow) UnpackTermInThePastError(raw []byte) (*EscrowTermInThePast, error) {
	out := new(EscrowTermInThePast)
	if err := escrow.abi.UnpackIntoInterface(out, "TermInThePast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooFewVotes represents a TooFewVotes error raised by the Escrow contract.
type EscrowTooFewVotes struct {
	Count     *big.Int
	Threshold uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooFewVotes(uint256 count, uint8 threshold)
func EscrowTooFewVotesErrorID() common.Hash {
	return common.HexToHash("0x3d4394a849dd5ac7cd8379228afabbbb4d90b6994d7103e738caa45c1ba5aec5")
}

// UnpackTooFewVotesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooFewVotes(uint256 count, uint8 threshold)
func (escrow *Escrow) UnpackTooFewVotesError(raw []byte) (*EscrowTooFewVotes, error) {
	out := new(EscrowTooFewVotes)
	if err := escrow.abi.UnpackIntoInterface(out, "TooFewVotes", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooManyConsents represents a TooManyConsents error raised by the Escrow contract.
type EscrowTooManyConsents struct {
	Count *big.Int
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyConsents(uint256 count, uint256 limit)
func EscrowTooManyConsentsErrorID() common.Hash {
	return common.HexToHash("0x8095905b5599189614c771dd0a6fd7fdf5968f962dd9d39d660b746bbbb51f23")
}

// UnpackTooManyConsentsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyConsents(uint256 count, uint256 limit)
func (escrow *Escrow) UnpackTooManyConsentsError(raw []byte) (*EscrowTooManyConsents, error) {
	out := new(EscrowTooManyConsents)
	if err := escrow.abi.UnpackIntoInterface(out, "TooManyConsents", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooManyPledges represents a TooManyPledges error raised by the Escrow contract.
type EscrowTooManyPledges struct {
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyPledges(uint256 limit)
func EscrowTooManyPledgesErrorID() common.Hash {
	return common.HexToHash("0x9d5e32093b24f358f64f7ba827ceb54fd79f0e4c9a25b86f28ee0f909a2ef5a0")
}

// UnpackTooManyPledgesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyPledges(uint256 limit)
func (escrow *Escrow) UnpackTooManyPledgesError(raw []byte) (*EscrowTooManyPledges, error) {
	out := new(EscrowTooManyPledges)
	if err := escrow.abi.UnpackIntoInterface(out, "TooManyPledges", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooManyPredicates represents a TooManyPredicates error raised by the Escrow contract.
type EscrowTooManyPredicates struct {
	Count *big.Int
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyPredicates(uint256 count, uint256 limit)
func EscrowTooManyPredicatesErrorID() common.Hash {
	return common.HexToHash("0xa693cdf9196ae2620f885181e3775f2658f9519278e2b48cf282abeeb33de391")
}

// UnpackTooManyPredicatesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyPredicates(uint256 count, uint256 limit)
func (escrow *Escrow) UnpackTooManyPredicatesError(raw []byte) (*EscrowTooManyPredicates, error) {
	out := new(EscrowTooManyPredicates)
	if err := escrow.abi.UnpackIntoInterface(out, "TooManyPredicates", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooManySubmissions represents a TooManySubmissions error raised by the Escrow contract.
type EscrowTooManySubmissions struct {
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManySubmissions(uint256 limit)
func EscrowTooManySubmissionsErrorID() common.Hash {
	return common.HexToHash("0x9604d03e53206a1b1235b86254de4c3e93dbddb519cd8bd1b0c5f04a3cd5071e")
}

// UnpackTooManySubmissionsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManySubmissions(uint256 limit)
func (escrow *Escrow) UnpackTooManySubmissionsError(raw []byte) (*EscrowTooManySubmissions, error) {
	out := new(EscrowTooManySubmissions)
	if err := escrow.abi.UnpackIntoInterface(out, "TooManySubmissions", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTooManyVersions represents a TooManyVersions error raised by the Escrow contract.
type EscrowTooManyVersions struct {
	Limit *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooManyVersions(uint256 limit)
func EscrowTooManyVersionsErrorID() common.Hash {
	return common.HexToHash("0x5ec7c5a69589a9a4a8f11d270ba8df77c7dd1e8e4fb6b12e7fe736f9b567bea4")
}

// UnpackTooManyVersionsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooManyVersions(uint256 limit)
func (escrow *Escrow) UnpackTooManyVersionsError(raw []byte) (*EscrowTooManyVersions, error) {
	out := new(EscrowTooManyVersions)
	if err := escrow.abi.UnpackIntoInterface(out, "TooManyVersions", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowTopUpTooLarge represents a TopUpTooLarge error raised by the Escrow contract.
type EscrowTopUpTooLarge struct {
	Amount *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TopUpTooLarge(uint96 amount, uint96 room)
func EscrowTopUpTooLargeErrorID() common.Hash {
	return common.HexToHash("0x0a588e4029d4b05ea53bc80080a0a2690faff35c061e6cfafbf9da97fa96670b")
}

// UnpackTopUpTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TopUpTooLarge(uint96 amount, uint96 room)
func (escrow *Escrow) UnpackTopUpTooLargeError(raw []byte) (*EscrowTopUpTooLarge, error) {
	out := new(EscrowTopUpTooLarge)
	if err := escrow.abi.UnpackIntoInterface(out, "TopUpTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnknownBond represents a UnknownBond error raised by the Escrow contract.
type EscrowUnknownBond struct {
	Owner common.Address
	Name  string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownBond(address owner, string name)
func EscrowUnknownBondErrorID() common.Hash {
	return common.HexToHash("0x660e830a241c7d5f0f4065e55068028a31a3cef9b50f08a3003be4acfab6c7ea")
}

// UnpackUnknownBondError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownBond(address owner, string name)
func (escrow *Escrow) UnpackUnknownBondError(raw []byte) (*EscrowUnknownBond, error) {
	out := new(EscrowUnknownBond)
	if err := escrow.abi.UnpackIntoInterface(out, "UnknownBond", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnknownPact represents a UnknownPact error raised by the Escrow contract.
type EscrowUnknownPact struct {
	Pact [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownPact(bytes32 pact)
func EscrowUnknownPactErrorID() common.Hash {
	return common.HexToHash("0x056cae17dc497cd62bc7925ade39d0783d1c75499177ef79fb7c65a01e94ac3b")
}

// UnpackUnknownPactError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownPact(bytes32 pact)
func (escrow *Escrow) UnpackUnknownPactError(raw []byte) (*EscrowUnknownPact, error) {
	out := new(EscrowUnknownPact)
	if err := escrow.abi.UnpackIntoInterface(out, "UnknownPact", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnknownPredicate represents a UnknownPredicate error raised by the Escrow contract.
type EscrowUnknownPredicate struct {
	Predicate uint8
	Count     *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownPredicate(uint8 predicate, uint256 count)
func EscrowUnknownPredicateErrorID() common.Hash {
	return common.HexToHash("0xc7e402efff35ffc5bc6aa35a68b426c9f23607ffda385db584564ae70abd2bf5")
}

// UnpackUnknownPredicateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownPredicate(uint8 predicate, uint256 count)
func (escrow *Escrow) UnpackUnknownPredicateError(raw []byte) (*EscrowUnknownPredicate, error) {
	out := new(EscrowUnknownPredicate)
	if err := escrow.abi.UnpackIntoInterface(out, "UnknownPredicate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnknownTenure represents a UnknownTenure error raised by the Escrow contract.
type EscrowUnknownTenure struct {
	Tenure uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownTenure(uint16 tenure)
func EscrowUnknownTenureErrorID() common.Hash {
	return common.HexToHash("0xbbf084874ff2f13eb0d5fdfd7503dad162a80febea298c512f490ad9858e3df4")
}

// UnpackUnknownTenureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownTenure(uint16 tenure)
func (escrow *Escrow) UnpackUnknownTenureError(raw []byte) (*EscrowUnknownTenure, error) {
	out := new(EscrowUnknownTenure)
	if err := escrow.abi.UnpackIntoInterface(out, "UnknownTenure", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowUnknownVersion represents a UnknownVersion error raised by the Escrow contract.
type EscrowUnknownVersion struct {
	Version uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownVersion(uint8 version)
func EscrowUnknownVersionErrorID() common.Hash {
	return common.HexToHash("0xe1bd032114ea745f788ceb60df38bd2bd5d8afa3ea16970d7a8c5cafc9d55fdd")
}

// UnpackUnknownVersionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownVersion(uint8 version)
func (escrow *Escrow) UnpackUnknownVersionError(raw []byte) (*EscrowUnknownVersion, error) {
	out := new(EscrowUnknownVersion)
	if err := escrow.abi.UnpackIntoInterface(out, "UnknownVersion", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWindowTooShort represents a WindowTooShort error raised by the Escrow contract.
type EscrowWindowTooShort struct {
	Window string
	Length uint32
	Floor  uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WindowTooShort(string window, uint32 length, uint32 floor)
func EscrowWindowTooShortErrorID() common.Hash {
	return common.HexToHash("0xfa9472927f40970d9a6a932ccb08d221546c7a432e808e875c628c1f11ed9d6f")
}

// UnpackWindowTooShortError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WindowTooShort(string window, uint32 length, uint32 floor)
func (escrow *Escrow) UnpackWindowTooShortError(raw []byte) (*EscrowWindowTooShort, error) {
	out := new(EscrowWindowTooShort)
	if err := escrow.abi.UnpackIntoInterface(out, "WindowTooShort", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWrongCaseKind represents a WrongCaseKind error raised by the Escrow contract.
type EscrowWrongCaseKind struct {
	Kind uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongCaseKind(uint8 kind)
func EscrowWrongCaseKindErrorID() common.Hash {
	return common.HexToHash("0xec417cfbf61bb1da3e3db738d7cfa8fd97c1fca2c4e397fd5b407d104af40790")
}

// UnpackWrongCaseKindError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongCaseKind(uint8 kind)
func (escrow *Escrow) UnpackWrongCaseKindError(raw []byte) (*EscrowWrongCaseKind, error) {
	out := new(EscrowWrongCaseKind)
	if err := escrow.abi.UnpackIntoInterface(out, "WrongCaseKind", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWrongPhase represents a WrongPhase error raised by the Escrow contract.
type EscrowWrongPhase struct {
	Phase    uint8
	Needed   uint8
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongPhase(uint8 phase, uint8 needed, uint40 deadline)
func EscrowWrongPhaseErrorID() common.Hash {
	return common.HexToHash("0x25ea5099e1a11aeeaf907ce7c23355cdf83c3b991d02fef545d44138468229b9")
}

// UnpackWrongPhaseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongPhase(uint8 phase, uint8 needed, uint40 deadline)
func (escrow *Escrow) UnpackWrongPhaseError(raw []byte) (*EscrowWrongPhase, error) {
	out := new(EscrowWrongPhase)
	if err := escrow.abi.UnpackIntoInterface(out, "WrongPhase", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWrongStatus represents a WrongStatus error raised by the Escrow contract.
type EscrowWrongStatus struct {
	Status uint8
	Needed uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus(uint8 status, uint8 needed)
func EscrowWrongStatusErrorID() common.Hash {
	return common.HexToHash("0xe064752b5343635ec3e870648dea9e4080dd4e24245fa2f35af9211c97a262c3")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus(uint8 status, uint8 needed)
func (escrow *Escrow) UnpackWrongStatusError(raw []byte) (*EscrowWrongStatus, error) {
	out := new(EscrowWrongStatus)
	if err := escrow.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowWrongVersion represents a WrongVersion error raised by the Escrow contract.
type EscrowWrongVersion struct {
	Version  uint8
	Expected *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongVersion(uint8 version, uint256 expected)
func EscrowWrongVersionErrorID() common.Hash {
	return common.HexToHash("0xc9415f2baad678ef4bd09f61227700ebabe4d5723718adc0c7afeb6412fa33ee")
}

// UnpackWrongVersionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongVersion(uint8 version, uint256 expected)
func (escrow *Escrow) UnpackWrongVersionError(raw []byte) (*EscrowWrongVersion, error) {
	out := new(EscrowWrongVersion)
	if err := escrow.abi.UnpackIntoInterface(out, "WrongVersion", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowZeroAddress represents a ZeroAddress error raised by the Escrow contract.
type EscrowZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func EscrowZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (escrow *Escrow) UnpackZeroAddressError(raw []byte) (*EscrowZeroAddress, error) {
	out := new(EscrowZeroAddress)
	if err := escrow.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowZeroAmount represents a ZeroAmount error raised by the Escrow contract.
type EscrowZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func EscrowZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (escrow *Escrow) UnpackZeroAmountError(raw []byte) (*EscrowZeroAmount, error) {
	out := new(EscrowZeroAmount)
	if err := escrow.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowZeroDuration represents a ZeroDuration error raised by the Escrow contract.
type EscrowZeroDuration struct {
	Field string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroDuration(string field)
func EscrowZeroDurationErrorID() common.Hash {
	return common.HexToHash("0xf2770d2427f20c1abd53d4bbc20acfa9659129bad74aa1105d81d9d663d04ff6")
}

// UnpackZeroDurationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroDuration(string field)
func (escrow *Escrow) UnpackZeroDurationError(raw []byte) (*EscrowZeroDuration, error) {
	out := new(EscrowZeroDuration)
	if err := escrow.abi.UnpackIntoInterface(out, "ZeroDuration", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// EscrowZeroMinWindow represents a ZeroMinWindow error raised by the Escrow contract.
type EscrowZeroMinWindow struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroMinWindow()
func EscrowZeroMinWindowErrorID() common.Hash {
	return common.HexToHash("0xc4e940c4e58178472e6578d77a7ded0f34d10bf8ae69dc9bacbcda44e5da340b")
}

// UnpackZeroMinWindowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroMinWindow()
func (escrow *Escrow) UnpackZeroMinWindowError(raw []byte) (*EscrowZeroMinWindow, error) {
	out := new(EscrowZeroMinWindow)
	if err := escrow.abi.UnpackIntoInterface(out, "ZeroMinWindow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderMetaData contains all meta data concerning the Forwarder contract.
var ForwarderMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"execute\",\"inputs\":[{\"name\":\"request\",\"type\":\"tuple\",\"internalType\":\"structERC2771Forwarder.ForwardRequestData\",\"components\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"executeBatch\",\"inputs\":[{\"name\":\"requests\",\"type\":\"tuple[]\",\"internalType\":\"structERC2771Forwarder.ForwardRequestData[]\",\"components\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"refundReceiver\",\"type\":\"address\",\"internalType\":\"addresspayable\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"nonces\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verify\",\"inputs\":[{\"name\":\"request\",\"type\":\"tuple\",\"internalType\":\"structERC2771Forwarder.ForwardRequestData\",\"components\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ExecutedForwardRequest\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"success\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"ERC2771ForwarderExpiredRequest\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint48\",\"internalType\":\"uint48\"}]},{\"type\":\"error\",\"name\":\"ERC2771ForwarderInvalidSigner\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC2771ForwarderMismatchedValue\",\"inputs\":[{\"name\":\"requestedValue\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"msgValue\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC2771ForwarderNoRefundReceiver\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC2771UntrustfulTarget\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"FailedCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InsufficientBalance\",\"inputs\":[{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidAccountNonce\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"currentNonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]}]",
	ID:  "Forwarder",
	Bin: "0x610160604052348015610010575f5ffd5b506040518060400160405280601081526020016f29bab932ba3c902337b93bb0b93232b960811b81525080604051806040016040528060018152602001603160f81b8152506100648261010c60201b60201c565b610120526100718161010c565b61014052815160208084019190912060e052815190820120610100524660a0526100fd60e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c052506101ad565b5f5f829050601f8151111561013f578260405163305a27a960e01b81526004016101369190610152565b60405180910390fd5b805161014a82610187565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101a7575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161124d6101fe5f395f61044b01525f61041b01525f610dc301525f610d9b01525f610cf601525f610d2001525f610d4a015261124d5ff3fe608060405260043610610058575f3560e01c806384b0196e1161004157806384b0196e146100d2578063ccf96b4a146100f9578063df905caf1461010e575f5ffd5b806319d8d38c1461005c5780637ecebe0014610090575b5f5ffd5b348015610067575f5ffd5b5061007b610076366004610edb565b610121565b60405190151581526020015b60405180910390f35b34801561009b575f5ffd5b506100c46100aa366004610f26565b6001600160a01b03165f9081526002602052604090205490565b604051908152602001610087565b3480156100dd575f5ffd5b506100e6610151565b6040516100879796959493929190610f6f565b61010c610107366004611021565b6101af565b005b61010c61011c366004610edb565b610305565b5f5f5f5f61012e85610392565b5092509250925082801561013f5750815b80156101485750805b95945050505050565b5f6060805f5f5f6060610162610414565b61016a610444565b604080515f808252602082019092527f0f000000000000000000000000000000000000000000000000000000000000009b939a50919850469750309650945092509050565b6001600160a01b038116155f80805b8581101561026d578686828181106101d8576101d86110a3565b90506020028101906101ea91906110b7565b6101f89060400135846110f3565b92505f610228888884818110610210576102106110a3565b905060200281019061022291906110b7565b8661046f565b90508061026457878783818110610241576102416110a3565b905060200281019061025391906110b7565b6102619060400135846110f3565b92505b506001016101be565b503482146102b5576040517f70647f79000000000000000000000000000000000000000000000000000000008152600481018390523460248201526044015b60405180910390fd5b80156102fd5782156102f3576040517f39c6e3b700000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6102fd8482610695565b505050505050565b8060400135341461034e57604080517f70647f790000000000000000000000000000000000000000000000000000000081529082013560048201523460248201526044016102ac565b61035981600161046f565b61038f576040517fd6bda27500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b50565b5f5f5f5f5f5f6103a18761073e565b90925090506103be6103b96040890160208a01610f26565b610819565b426103cf60a08a0160808b01611112565b65ffffffffffff16101583801561040357506103ee60208a018a610f26565b6001600160a01b0316836001600160a01b0316145b919750955093509150509193509193565b606061043f7f00000000000000000000000000000000000000000000000000000000000000006108c0565b905090565b606061043f7f00000000000000000000000000000000000000000000000000000000000000006108c0565b5f5f5f5f5f61047d87610392565b9350935093509350851561058e57836104e4576104a06040880160208901610f26565b6040517fd2650cd10000000000000000000000000000000000000000000000000000000081526001600160a01b0390911660048201523060248201526044016102ac565b82610536576104f960a0880160808901611112565b6040517f94eef58a00000000000000000000000000000000000000000000000000000000815265ffffffffffff90911660048201526024016102ac565b8161058e57806105496020890189610f26565b6040517fc845a0560000000000000000000000000000000000000000000000000000000081526001600160a01b039283166004820152911660248201526044016102ac565b8380156105985750815b80156105a15750825b1561068b576001600160a01b0381165f908152600260205260408120805460018101909155905060608801355f6105de60408b0160208c01610f26565b905060408a01355f6105f360a08d018d611137565b61060060208f018f610f26565b6040516020016106129392919061119f565b60405160208183030381529060405290505f5f5f83516020850186888af19a505a905061063f818e6108fd565b604080518781528c151560208201526001600160a01b038916917f842fb24a83793558587a3dab2be7674da4a51d09c5542d6dd354e5d0ea70813c910160405180910390a25050505050505b5050505092915050565b804710156106d8576040517fcf479181000000000000000000000000000000000000000000000000000000008152476004820152602481018290526044016102ac565b6106f1828260405180602001604052805f815250610915565b156106fa575050565b3d1561070c5761070861092a565b5050565b6040517fd6bda27500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f5f61074983610935565b909250905061075b6020840184610f26565b6001600160a01b0316816001600160a01b0316148061078e57506107826020840184610f26565b6001600160a01b03163b155b1561079857915091565b6107f76107a86020850185610f26565b6107b185610a78565b6107be60c0870187611137565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250610b9892505050565b1561081457600161080b6020850185610f26565b91509150915091565b915091565b6040513060248201525f90819060440160408051601f19818403018152919052602080820180517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167f572b6c050000000000000000000000000000000000000000000000000000000017815282519293505f928392839290918391895afa92503d91505f5190508280156108ab575060208210155b80156108b657505f81115b9695505050505050565b60605f6108cc83610c16565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b61090c603f60608301356111d8565b82101561070857fe5b5f5f5f83516020850186885af1949350505050565b6040513d5f823e3d81fd5b5f808080610a5361094960c0870187611137565b610a4c7f7f96328b83274ebc7c1cf4f7a3abda602b51a78b7fa1d86a2ce353d75e587cac61097a60208b018b610f26565b61098a60408c0160208d01610f26565b8b604001358c606001356109a98e5f0160208101906100aa9190610f26565b8e60800160208101906109bc9190611112565b8f8060a001906109cc9190611137565b6040516109da9291906111f7565b6040805191829003822060208301999099526001600160a01b0397881690820152959094166060860152608085019290925260a084015260c083015265ffffffffffff1660e0820152610100810191909152610120015b60405160208183030381529060405280519060200120610c5c565b9190610ca3565b5090925090505f816003811115610a6c57610a6c611206565b14959194509092505050565b5f807f7f96328b83274ebc7c1cf4f7a3abda602b51a78b7fa1d86a2ce353d75e587cac610aa86020850185610f26565b610ab86040860160208701610f26565b6040805160208101949094526001600160a01b0392831684820152911660608381019190915290850135608083015284013560a082015260c00160408051601f198184030181529190529050610b9181610b186100aa6020870187610f26565b610b2860a0870160808801611112565b610b3560a0880188611137565b604051610b439291906111f7565b604051908190038120610b7393929160200192835265ffffffffffff919091166020830152604082015260600190565b60408051601f1981840301815290829052610a319291602001611231565b9392505050565b8051604080517f1626ba7e000000000000000000000000000000000000000000000000000000008082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f60ff8216601f811115610c56576040517fb3512b0c00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b92915050565b5f610c56610c68610cea565b836040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b5f80806041849003610cd7578435602086013560408701355f1a610cc989828585610e13565b955095509550505050610ce1565b505f915060029050825b93509350939050565b5f306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610d4257507f000000000000000000000000000000000000000000000000000000000000000046145b15610d6c57507f000000000000000000000000000000000000000000000000000000000000000090565b61043f604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610e4c57505f91506003905082610ed1565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610e9d573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116610ec857505f925060019150829050610ed1565b92505f91508190505b9450945094915050565b5f60208284031215610eeb575f5ffd5b813567ffffffffffffffff811115610f01575f5ffd5b820160e08185031215610b91575f5ffd5b6001600160a01b038116811461038f575f5ffd5b5f60208284031215610f36575f5ffd5b8135610b9181610f12565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b7fff000000000000000000000000000000000000000000000000000000000000008816815260e060208201525f610fa960e0830189610f41565b8281036040840152610fbb8189610f41565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015611010578351835260209384019390920191600101610ff2565b50909b9a5050505050505050505050565b5f5f5f60408486031215611033575f5ffd5b833567ffffffffffffffff811115611049575f5ffd5b8401601f81018613611059575f5ffd5b803567ffffffffffffffff81111561106f575f5ffd5b8660208260051b8401011115611083575f5ffd5b60209182019450925084013561109881610f12565b809150509250925092565b634e487b7160e01b5f52603260045260245ffd5b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff218336030181126110e9575f5ffd5b9190910192915050565b80820180821115610c5657634e487b7160e01b5f52601160045260245ffd5b5f60208284031215611122575f5ffd5b813565ffffffffffff81168114610b91575f5ffd5b5f5f83357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe184360301811261116a575f5ffd5b83018035915067ffffffffffffffff821115611184575f5ffd5b602001915036819003821315611198575f5ffd5b9250929050565b8284823760609190911b7fffffffffffffffffffffffffffffffffffffffff000000000000000000000000169101908152601401919050565b5f826111f257634e487b7160e01b5f52601260045260245ffd5b500490565b818382375f9101908152919050565b634e487b7160e01b5f52602160045260245ffd5b5f81518060208401855e5f93019283525090919050565b5f61124561123f838661121a565b8461121a565b94935050505056",
}

// Forwarder is an auto generated Go binding around an Ethereum contract.
type Forwarder struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Forwarder) GetABI() abi.ABI {
	return c.abi
}

// NewForwarder creates a new instance of Forwarder.
func NewForwarder() *Forwarder {
	parsed, err := ForwarderMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Forwarder{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Forwarder) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf905caf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function execute((address,address,uint256,uint256,uint48,bytes,bytes) request) payable returns()
func (forwarder *Forwarder) PackExecute(request ERC2771ForwarderForwardRequestData) []byte {
	enc, err := forwarder.abi.Pack("execute", request)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf905caf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function execute((address,address,uint256,uint256,uint48,bytes,bytes) request) payable returns()
func (forwarder *Forwarder) TryPackExecute(request ERC2771ForwarderForwardRequestData) ([]byte, error) {
	return forwarder.abi.Pack("execute", request)
}

// PackExecuteBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xccf96b4a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executeBatch((address,address,uint256,uint256,uint48,bytes,bytes)[] requests, address refundReceiver) payable returns()
func (forwarder *Forwarder) PackExecuteBatch(requests []ERC2771ForwarderForwardRequestData, refundReceiver common.Address) []byte {
	enc, err := forwarder.abi.Pack("executeBatch", requests, refundReceiver)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecuteBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xccf96b4a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executeBatch((address,address,uint256,uint256,uint48,bytes,bytes)[] requests, address refundReceiver) payable returns()
func (forwarder *Forwarder) TryPackExecuteBatch(requests []ERC2771ForwarderForwardRequestData, refundReceiver common.Address) ([]byte, error) {
	return forwarder.abi.Pack("executeBatch", requests, refundReceiver)
}

// PackNonces is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ecebe00.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (forwarder *Forwarder) PackNonces(owner common.Address) []byte {
	enc, err := forwarder.abi.Pack("nonces", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNonces is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ecebe00.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (forwarder *Forwarder) TryPackNonces(owner common.Address) ([]byte, error) {
	return forwarder.abi.Pack("nonces", owner)
}

// UnpackNonces is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7ecebe00.
//
// Solidity: function nonces(address owner) view returns(uint256)
func (forwarder *Forwarder) UnpackNonces(data []byte) (*big.Int, error) {
	out, err := forwarder.abi.Unpack("nonces", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19d8d38c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verify((address,address,uint256,uint256,uint48,bytes,bytes) request) view returns(bool)
func (forwarder *Forwarder) PackVerify(request ERC2771ForwarderForwardRequestData) []byte {
	enc, err := forwarder.abi.Pack("verify", request)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19d8d38c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verify((address,address,uint256,uint256,uint48,bytes,bytes) request) view returns(bool)
func (forwarder *Forwarder) TryPackVerify(request ERC2771ForwarderForwardRequestData) ([]byte, error) {
	return forwarder.abi.Pack("verify", request)
}

// UnpackVerify is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19d8d38c.
//
// Solidity: function verify((address,address,uint256,uint256,uint48,bytes,bytes) request) view returns(bool)
func (forwarder *Forwarder) UnpackVerify(data []byte) (bool, error) {
	out, err := forwarder.abi.Unpack("verify", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// ForwarderEIP712DomainChanged represents a EIP712DomainChanged event raised by the Forwarder contract.
type ForwarderEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const ForwarderEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (ForwarderEIP712DomainChanged) ContractEventName() string {
	return ForwarderEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (forwarder *Forwarder) UnpackEIP712DomainChangedEvent(log *types.Log) (*ForwarderEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forwarder.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForwarderEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := forwarder.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forwarder.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ForwarderExecutedForwardRequest represents a ExecutedForwardRequest event raised by the Forwarder contract.
type ForwarderExecutedForwardRequest struct {
	Signer  common.Address
	Nonce   *big.Int
	Success bool
	Raw     *types.Log // Blockchain specific contextual infos
}

const ForwarderExecutedForwardRequestEventName = "ExecutedForwardRequest"

// ContractEventName returns the user-defined event name.
func (ForwarderExecutedForwardRequest) ContractEventName() string {
	return ForwarderExecutedForwardRequestEventName
}

// UnpackExecutedForwardRequestEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ExecutedForwardRequest(address indexed signer, uint256 nonce, bool success)
func (forwarder *Forwarder) UnpackExecutedForwardRequestEvent(log *types.Log) (*ForwarderExecutedForwardRequest, error) {
	event := "ExecutedForwardRequest"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != forwarder.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ForwarderExecutedForwardRequest)
	if len(log.Data) > 0 {
		if err := forwarder.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range forwarder.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (forwarder *Forwarder) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], forwarder.abi.Errors["ERC2771ForwarderExpiredRequest"].ID.Bytes()[:4]) {
		return forwarder.UnpackERC2771ForwarderExpiredRequestError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["ERC2771ForwarderInvalidSigner"].ID.Bytes()[:4]) {
		return forwarder.UnpackERC2771ForwarderInvalidSignerError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["ERC2771ForwarderMismatchedValue"].ID.Bytes()[:4]) {
		return forwarder.UnpackERC2771ForwarderMismatchedValueError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["ERC2771ForwarderNoRefundReceiver"].ID.Bytes()[:4]) {
		return forwarder.UnpackERC2771ForwarderNoRefundReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["ERC2771UntrustfulTarget"].ID.Bytes()[:4]) {
		return forwarder.UnpackERC2771UntrustfulTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return forwarder.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["InsufficientBalance"].ID.Bytes()[:4]) {
		return forwarder.UnpackInsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["InvalidAccountNonce"].ID.Bytes()[:4]) {
		return forwarder.UnpackInvalidAccountNonceError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return forwarder.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], forwarder.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return forwarder.UnpackStringTooLongError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ForwarderERC2771ForwarderExpiredRequest represents a ERC2771ForwarderExpiredRequest error raised by the Forwarder contract.
type ForwarderERC2771ForwarderExpiredRequest struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2771ForwarderExpiredRequest(uint48 deadline)
func ForwarderERC2771ForwarderExpiredRequestErrorID() common.Hash {
	return common.HexToHash("0x94eef58a33b817a1b65237e0f9d0e329b852d5ae15f050799b8441eae4390556")
}

// UnpackERC2771ForwarderExpiredRequestError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2771ForwarderExpiredRequest(uint48 deadline)
func (forwarder *Forwarder) UnpackERC2771ForwarderExpiredRequestError(raw []byte) (*ForwarderERC2771ForwarderExpiredRequest, error) {
	out := new(ForwarderERC2771ForwarderExpiredRequest)
	if err := forwarder.abi.UnpackIntoInterface(out, "ERC2771ForwarderExpiredRequest", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderERC2771ForwarderInvalidSigner represents a ERC2771ForwarderInvalidSigner error raised by the Forwarder contract.
type ForwarderERC2771ForwarderInvalidSigner struct {
	Signer common.Address
	From   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2771ForwarderInvalidSigner(address signer, address from)
func ForwarderERC2771ForwarderInvalidSignerErrorID() common.Hash {
	return common.HexToHash("0xc845a056973bc1f7f2d7cd71736668c2145d9639779c36b557dd323c0d18f784")
}

// UnpackERC2771ForwarderInvalidSignerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2771ForwarderInvalidSigner(address signer, address from)
func (forwarder *Forwarder) UnpackERC2771ForwarderInvalidSignerError(raw []byte) (*ForwarderERC2771ForwarderInvalidSigner, error) {
	out := new(ForwarderERC2771ForwarderInvalidSigner)
	if err := forwarder.abi.UnpackIntoInterface(out, "ERC2771ForwarderInvalidSigner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderERC2771ForwarderMismatchedValue represents a ERC2771ForwarderMismatchedValue error raised by the Forwarder contract.
type ForwarderERC2771ForwarderMismatchedValue struct {
	RequestedValue *big.Int
	MsgValue       *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2771ForwarderMismatchedValue(uint256 requestedValue, uint256 msgValue)
func ForwarderERC2771ForwarderMismatchedValueErrorID() common.Hash {
	return common.HexToHash("0x70647f79f9d7612ec5cfa541f407ca826be01b69a9a7b3e583781b1002fd93c7")
}

// UnpackERC2771ForwarderMismatchedValueError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2771ForwarderMismatchedValue(uint256 requestedValue, uint256 msgValue)
func (forwarder *Forwarder) UnpackERC2771ForwarderMismatchedValueError(raw []byte) (*ForwarderERC2771ForwarderMismatchedValue, error) {
	out := new(ForwarderERC2771ForwarderMismatchedValue)
	if err := forwarder.abi.UnpackIntoInterface(out, "ERC2771ForwarderMismatchedValue", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderERC2771ForwarderNoRefundReceiver represents a ERC2771ForwarderNoRefundReceiver error raised by the Forwarder contract.
type ForwarderERC2771ForwarderNoRefundReceiver struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2771ForwarderNoRefundReceiver()
func ForwarderERC2771ForwarderNoRefundReceiverErrorID() common.Hash {
	return common.HexToHash("0x39c6e3b7b0f4f5b4730e09857d580d1f1e91f3879ee5f0570f6903a7f4de2be1")
}

// UnpackERC2771ForwarderNoRefundReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2771ForwarderNoRefundReceiver()
func (forwarder *Forwarder) UnpackERC2771ForwarderNoRefundReceiverError(raw []byte) (*ForwarderERC2771ForwarderNoRefundReceiver, error) {
	out := new(ForwarderERC2771ForwarderNoRefundReceiver)
	if err := forwarder.abi.UnpackIntoInterface(out, "ERC2771ForwarderNoRefundReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderERC2771UntrustfulTarget represents a ERC2771UntrustfulTarget error raised by the Forwarder contract.
type ForwarderERC2771UntrustfulTarget struct {
	Target    common.Address
	Forwarder common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC2771UntrustfulTarget(address target, address forwarder)
func ForwarderERC2771UntrustfulTargetErrorID() common.Hash {
	return common.HexToHash("0xd2650cd17abcf9f73bc10fd31970fbe854729f4bab904be0d9865a7e3773aa63")
}

// UnpackERC2771UntrustfulTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC2771UntrustfulTarget(address target, address forwarder)
func (forwarder *Forwarder) UnpackERC2771UntrustfulTargetError(raw []byte) (*ForwarderERC2771UntrustfulTarget, error) {
	out := new(ForwarderERC2771UntrustfulTarget)
	if err := forwarder.abi.UnpackIntoInterface(out, "ERC2771UntrustfulTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderFailedCall represents a FailedCall error raised by the Forwarder contract.
type ForwarderFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func ForwarderFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (forwarder *Forwarder) UnpackFailedCallError(raw []byte) (*ForwarderFailedCall, error) {
	out := new(ForwarderFailedCall)
	if err := forwarder.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderInsufficientBalance represents a InsufficientBalance error raised by the Forwarder contract.
type ForwarderInsufficientBalance struct {
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func ForwarderInsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xcf4791818fba6e019216eb4864093b4947f674afada5d305e57d598b641dad1d")
}

// UnpackInsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientBalance(uint256 balance, uint256 needed)
func (forwarder *Forwarder) UnpackInsufficientBalanceError(raw []byte) (*ForwarderInsufficientBalance, error) {
	out := new(ForwarderInsufficientBalance)
	if err := forwarder.abi.UnpackIntoInterface(out, "InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderInvalidAccountNonce represents a InvalidAccountNonce error raised by the Forwarder contract.
type ForwarderInvalidAccountNonce struct {
	Account      common.Address
	CurrentNonce *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAccountNonce(address account, uint256 currentNonce)
func ForwarderInvalidAccountNonceErrorID() common.Hash {
	return common.HexToHash("0x752d88c0de02638abf10e8e31861e4c68dc1f3a1e7d840e580683f2c282bfc7a")
}

// UnpackInvalidAccountNonceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAccountNonce(address account, uint256 currentNonce)
func (forwarder *Forwarder) UnpackInvalidAccountNonceError(raw []byte) (*ForwarderInvalidAccountNonce, error) {
	out := new(ForwarderInvalidAccountNonce)
	if err := forwarder.abi.UnpackIntoInterface(out, "InvalidAccountNonce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderInvalidShortString represents a InvalidShortString error raised by the Forwarder contract.
type ForwarderInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func ForwarderInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (forwarder *Forwarder) UnpackInvalidShortStringError(raw []byte) (*ForwarderInvalidShortString, error) {
	out := new(ForwarderInvalidShortString)
	if err := forwarder.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ForwarderStringTooLong represents a StringTooLong error raised by the Forwarder contract.
type ForwarderStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func ForwarderStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (forwarder *Forwarder) UnpackStringTooLongError(raw []byte) (*ForwarderStringTooLong, error) {
	out := new(ForwarderStringTooLong)
	if err := forwarder.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// HearingsLibraryMetaData contains all meta data concerning the HearingsLibrary contract.
var HearingsLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "022c09a0e975d300c1c976437fbaf35177",
	Bin: "0x613f6c610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061006f575f3560e01c8063b8bac1e011610058578063b8bac1e0146100c5578063dbcedb01146100e4578063fc8679fd14610103575f5ffd5b80630589bde4146100735780635e797e13146100a4575b5f5ffd5b81801561007e575f5ffd5b5061009261008d3660046136b0565b610122565b60405190815260200160405180910390f35b8180156100af575f5ffd5b506100c36100be366004613716565b610247565b005b8180156100d0575f5ffd5b506100c36100df36600461380c565b6103a8565b8180156100ef575f5ffd5b506100c36100fe36600461398d565b6103d3565b81801561010e575f5ffd5b506100c361011d3660046139d2565b610638565b5f5f61012e888861077a565b905061013a81846107dc565b5f610145828661085c565b60ff81165f908152600484016020526040812091925060039091019061016d8a838b8b610a4f565b90506101a9816101a18485600b018d60ff168154811061018f5761018f613a0e565b905f5260205f2090600202018b610b94565b869190610d96565b600184015460098301546101cd918d916bffffffffffffffffffffffff168d6114d5565b80518a7f84d2f6f41bcc5e89388497a0573a27d4a9c8ba1c0750886e4e691a6b4517eed9858c8c8c6101fe8b611500565b6040805160ff96871681529590941660208601529284019190915264ffffffffff908116606084015216608082015260a00160405180910390a3519a9950505050505050505050565b5f610252858561077a565b90505f61025f828561154b565b805462010000900460ff165f9081526004840160205260409020909150600b0161028b82826002611598565b5061029783838661162d565b6102cd576040517f3e2e20e200000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b81547fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160e81b17808355610100900460ff165f90815260078401602052604090206003018490556103228260026117b6565b600181015461035390889086906c0100000000000000000000000090046bffffffffffffffffffffffff16896114d5565b84867f097451666493c0cc846c5a97dbffad3e252b5709971952b543d17ff563e6a21b8661038087611500565b6040805192835264ffffffffff9091166020830152015b60405180910390a350505050505050565b6103ca876040518060400160405280898152602001888152508686868661185d565b50505050505050565b5f6103de868661077a565b90505f6103eb828661154b565b805462010000900460ff165f90815260048401602052604081209192509061041890600b0183905f611598565b905061042688848487611978565b61046c576040517f6c18107e0000000000000000000000000000000000000000000000000000000081526001600160a01b03851660048201526024015b60405180910390fd5b5f610478878484611ab5565b6040805160208101929092526001600160a01b038716908201526060016040516020818303038152906040528051906020012090506004846009015f8381526020019081526020015f205f81546104ce90613a4a565b9182905550111561050d576040517f9604d03e000000000000000000000000000000000000000000000000000000008152600481810152602401610463565b836008015f8881526020019081526020015f206040518060600160405280888152602001876001600160a01b03168152602001610548611b35565b64ffffffffff9081169091528254600181810185555f9485526020948590208451600290930201918255938301519301805460409093015190911674010000000000000000000000000000000000000000027fffffffffffffff000000000000000000000000000000000000000000000000009092166001600160a01b039093169290921717905586887f7623fa75303fea68a80596ee21c3b95981babdb27d376f72fb68498c09bd369b87896105fe89611500565b604080516001600160a01b039094168452602084019290925264ffffffffff169082015260600160405180910390a3505050505050505050565b5f610643858561077a565b90505f610650828561154b565b805462010000900460ff165f908152600484016020526040812091925090600b01905061067f82826004611598565b505f8254600160781b900460ff16600181111561069e5761069e613a22565b036106b2576106ad83856107dc565b6106bc565b6106bc8385611b44565b81547dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160f81b1782556106f18260016117b6565b5f8254600160781b900460ff16600181111561070f5761070f613a22565b0361073857600180840154908201546107389189916bffffffffffffffffffffffff16896114d5565b84867f2e80bacc4ed169091c17e799ccebfe8e9109763d250c945e954718264918767761076486611500565b60405164ffffffffff9091168152602001610397565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036107d6576040517f056cae1700000000000000000000000000000000000000000000000000000000815260048101839052602401610463565b92915050565b6002820154600160c81b900460ff165f9081526004830160205260409020600801546001600160a01b039081169082168114610857576040517fd44d9aef0000000000000000000000000000000000000000000000000000000081526001600160a01b03808416600483015282166024820152604401610463565b505050565b60028201545f9064ffffffffff90811690831610806108935750600283015464ffffffffff65010000000000909104811690831610155b156108f35760028301546040517f805c702e00000000000000000000000000000000000000000000000000000000815264ffffffffff80851660048301528083166024830152650100000000009092049091166044820152606401610463565b6108fb611b35565b64ffffffffff168264ffffffffff161061094a576040517fcd976e9a00000000000000000000000000000000000000000000000000000000815264ffffffffff83166004820152602401610463565b6109548383611bbf565b60ff81165f9081526004850160205260408120600a8101549293506003019161098f9068010000000000000000900463ffffffff1685613a62565b90508064ffffffffff166109a1611b35565b64ffffffffff16106109e8576040517f37a4678400000000000000000000000000000000000000000000000000000000815264ffffffffff82166004820152602401610463565b60028201546201000090046bffffffffffffffffffffffff16158015610a105750600c820154155b15610a47576040517f90c3f7dc00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b505092915050565b6040805160c0810182525f80825260208201819052918101829052606081018290526080810182905260a0810191909152600b84015460ff841610610ad257600b8401546040517fc7e402ef00000000000000000000000000000000000000000000000000000000815260ff851660048201526024810191909152604401610463565b5f84600b018460ff1681548110610aeb57610aeb613a0e565b905f5260205f209060020201905085815f0184604051602001610b1093929190613b3b565b60408051601f198184030181529181528151602092830120845290830184905260ff851690830152610b40611b35565b64ffffffffff16606083015260028501546001820154610b78916201000090046bffffffffffffffffffffffff169061ffff16611c13565b6bffffffffffffffffffffffff1660a083015250949350505050565b60408051610200810182525f80825260208201819052606082018181526080830182905260a0830182905260c0830182905260e08301829052610100830182905261012083018290526101408301829052610160830182905261018083018290526101a083018290526101c083018290526101e0830191909152600286015460ff90811693830193909352600185015491929091620100009004166004811115610c4057610c40613a22565b90816004811115610c5357610c53613a22565b90525060028085810154610100900460ff1690811115610c7557610c75613a22565b14608082015264ffffffffff821660a08201526001610100820152610c98611b35565b64ffffffffff16610120820152600481606001516004811115610cbd57610cbd613a22565b1480610cec5750806080015180610cea575060028401546e010000000000000000000000000000900460ff165b155b610d8f575f8160800151610d115760018401546301000000900463ffffffff16610d14565b60015b905063ffffffff811615610d285780610d3b565b6007850154600160801b900463ffffffff165b610d4b9063ffffffff1684613a62565b64ffffffffff1660c0830152610d5f611b35565b64ffffffffff168260c0015164ffffffffff161115610d8d57610d80611b35565b64ffffffffff1660c08301525b505b9392505050565b81515f90815260068401602052604090205462010000900460ff1615610dee5781516040517fcfba750f0000000000000000000000000000000000000000000000000000000081526004810191909152602401610463565b60028301547fffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000001600160781b90910463ffffffff1601610e5c576040517f67b5c37500000000000000000000000000000000000000000000000000000000815260206004820152602401610463565b610e8a8382602001515f600160ff83161b6002840154600160781b90041663ffffffff161515905092915050565b15610ea857806020018051610e9e90613b63565b60ff169052610e5c565b60018152600283018054601390610edb90730100000000000000000000000000000000000000900463ffffffff16613b81565b825463ffffffff9182166101009390930a838102920219161790915560808301526020810151610f1090600160ff9091161b90565b6002840180547fffffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffff8116600160781b9182900463ffffffff9081169416939093170291909117905581515f9081526006840160209081526040918290208351815492850151938501517fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00009093169015157fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ff161761010060ff94851602177fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ffff81166201000094909316939093029182178155606084015184939192909183917fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000ffff9091167fffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ffffff90911617630100000083600481111561106d5761106d613a22565b02179055506080820151815460a084015160c085015164ffffffffff9081166a0100000000000000000000027fffffffffffffffffffffffffffffffffff0000000000ffffffffffffffffffff9190921665010000000000027fffffffffffffffffffffffffffffffffffffffffffff0000000000ffffffffff94151564010000000002949094167fffffffffffffffffffffffffffffffffffffffffffff000000000000ffffffff90931692909217929092179081168217835560e08401519183917fffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffff9091167fffffffffffffffffffffffffffffffff000000000000ffffffffffffffffffff90911617600160781b83600181111561119057611190613a22565b0217905550610100820151815461012084015161014085015164ffffffffff908116600160b01b027fffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffff9190921671010000000000000000000000000000000000027fffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffffff60ff909516600160801b02949094167fffffffffffffffffffff000000000000ffffffffffffffffffffffffffffffff9093169290921792909217908116821783556101608401519183917fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff9091167fffffffff000000000000ffffffffffffffffffffffffffffffffffffffffffff90911617600160d81b8360028111156112bd576112bd613a22565b0217905550610180820151815460ff909116600160e01b027fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff8216811783556101a08401519183917fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff167fffff0000ffffffffffffffffffffffffffffffffffffffffffffffffffffffff90911617600160e81b83600381111561136357611363613a22565b02179055506101c082015181546101e0909301511515600160f81b027effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff911515600160f01b02919091167dffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9093169290921791909117905560209081015160ff9081165f908152600790940182526040938490208351815591830151600183015592820151600290910180546060840151608085015160a0909501516bffffffffffffffffffffffff166a0100000000000000000000027fffffffffffffffffffff000000000000000000000000ffffffffffffffffffff63ffffffff909616660100000000000002959095167fffffffffffffffffffff00000000000000000000000000000000ffffffffffff64ffffffffff909216610100027fffffffffffffffffffffffffffffffffffffffffffffffffffff0000000000009093169490961693909317179190911692909217179055565b5f8381526020859052604090206114ec9083611c45565b6114fa848460048585611cf2565b50505050565b60028101546a0100000000000000000000900464ffffffffff16611522611dc0565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f8181526006830160205260409020805460ff166107d6576040517ffe9f61cf00000000000000000000000000000000000000000000000000000000815260048101839052602401610463565b604080516080810182525f8082526020820181905291810182905260608101919091526115c58484611dca565b90508160048111156115d9576115d9613a22565b815160048111156115ec576115ec613a22565b14610d8f57805160608201516040517f25ea509900000000000000000000000000000000000000000000000000000000815261046392918591600401613baf565b5f60018354600160781b900460ff16600181111561164d5761164d613a22565b036116dc575f61165d8585611f42565b5f80805260058701602052604090206002015490915083036116c6578354610100900460ff165f9081526007860160205260409020600201546a010000000000000000000090046bffffffffffffffffffffffff166116bd868684612047565b10915050610d8f565b6116d1858285612132565b5f1415915050610d8f565b60028354600160d81b900460ff1660028111156116fb576116fb613a22565b0361170d575060018301548114610d8f565b5f808052600585016020526040902060020154820361172e57506001610d8f565b8254640100000000900460ff1661174657505f610d8f565b5f61175185856121b3565b90505f5b81518110156117ab5783866005015f84848151811061177657611776613a0e565b602002602001015161ffff1681526020019081526020015f2060020154036117a357600192505050610d8f565b600101611755565b505f95945050505050565b81547fffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffffff16600160801b60ff8316021782556117ef611b35565b82547fffffffffff00000000000000000000ffffffffffffffffffffffffffffffffff167101000000000000000000000000000000000064ffffffffff92909216919091027fffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffff161790915550565b5f61186b87875f015161077a565b90505f61188587602001518361154b90919063ffffffff16565b805462010000900460ff165f9081526004840160205260408120919250906118b390600b0183906001611598565b90506118c0838389612388565b5f60405180606001604052808681526020016118e18b602001518686611ab5565b81526020016118ef8a612603565b905290505f61190b8b611903878787612785565b8a8a866127cb565b905061191985858b86612a4c565b89602001518a5f01517ff3596e7f3c4d151683f76c363cefd62dce53810cae7431c5909c655cfbac735385602001518c856119538b611500565b6040516119639493929190613c46565b60405180910390a35050505050505050505050565b6002830154600160c81b900460ff165f908152600484016020526040812060068101546003909101906001600160a01b03908116908416036119be576001915050611aad565b60058101546001600160a01b0384811691161480156119f857505f8454600160781b900460ff1660018111156119f6576119f6613a22565b145b15611a07576001915050611aad565b5f611a1286866121b3565b90505f5b8151811015611aa657846001600160a01b0316885f015f896005015f868681518110611a4457611a44613a0e565b602002602001015161ffff1681526020019081526020015f206002015481526020019081526020015f206001015f9054906101000a90046001600160a01b03166001600160a01b031603611a9e5760019350505050611aad565b600101611a16565b505f925050505b949350505050565b815460208281015160408085015190515f94611b16947f061d8b8877fd22392f54e8883e24fcfa609a955e9b829404b3d9267fc7ae8949948a94600160781b840460ff16946501000000000090940464ffffffffff16939192909101613ce6565b6040516020818303038152906040528051906020012090509392505050565b5f611b3f42612c7c565b905090565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b039081169082168114610857576040517f4f79a6cd0000000000000000000000000000000000000000000000000000000081526001600160a01b03808416600483015282166024820152604401610463565b6002820154600160c81b900460ff165b60018160ff16118015611bfe575060ff81165f90815260048401602052604090205464ffffffffff8084169116115b156107d657611c0c81613d38565b9050611bcf565b5f610d8f612710611c3661ffff85166bffffffffffffffffffffffff8716613d53565b611c409190613d6a565b612cb1565b81546bffffffffffffffffffffffff908116908216811015611cab5760018301546040517f58a88b76000000000000000000000000000000000000000000000000000000008152610463916001600160a01b031690600286019085908590600401613d89565b611cb58282613dd0565b83547fffffffffffffffffffffffffffffffffffffffff000000000000000000000000166bffffffffffffffffffffffff91909116179092555050565b6bffffffffffffffffffffffff821615611db9575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff16611d34611dc0565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611dae908890889088908790613df4565b60405180910390a250505b5050505050565b5f611b3f43612c7c565b604080516080810182525f808252602082018190529181018290526060810191909152825464ffffffffff710100000000000000000000000000000000008204811691600160b01b90041615611e4b578354611e4390600290600160801b810460ff16908490600160b01b900464ffffffffff16612ce9565b9150506107d6565b8354600160801b900460ff16600103611eae5782545f90611e8290600190849063ffffffff80821691640100000000900416612d7a565b9050600381516004811115611e9957611e99613a22565b14611ea75791506107d69050565b6060015190505b82545f90611ee090600290849063ffffffff6c010000000000000000000000008204811691600160801b900416612d7a565b8554909150600160f01b900460ff16611ef95780611f39565b83546060820151611f39916004916002918691611f349174010000000000000000000000000000000000000000900463ffffffff1690613a62565b612ce9565b95945050505050565b805460ff610100820481165f90815260078501602052604090206060929091600160e01b9091041667ffffffffffffffff811115611f8257611f82613745565b604051908082528060200260200182016040528015611fc657816020015b604080518082019091525f8082526020820152815260200190600190039081611fa05790505b5091505f5b8251811015610a47575f826004018260308110611fea57611fea613a0e565b600891828204019190066004029054906101000a900463ffffffff1690505f84838151811061201b5761201b613a0e565b60209081029190910181015161ffff8085169282019290925260109390931c1690915250600101611fcb565b8154610100900460ff165f9081526007840160205260408120600201546a010000000000000000000090046bffffffffffffffffffffffff16815b8351811015612129576121156120b5838684815181106120a4576120a4613a0e565b602002602001015160200151611c13565b6bffffffffffffffffffffffff16612104875f0160029054906101000a900460ff168785815181106120e9576120e9613a0e565b60200260200101515f01518a612e109092919063ffffffff16565b69ffffffffffffffffffff16612e51565b61211f9084613e39565b9250600101612082565b50509392505050565b5f5f5b8351811015610d8d5782856005015f86848151811061215657612156613a0e565b60200260200101515f015161ffff1681526020019081526020015f2060020154036121ab5783818151811061218d5761218d613a0e565b60200260200101516020015161ffff16826121a89190613e39565b91505b600101612135565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561222957602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116121f05790505b505050505090505f5f5b82518110156122e8575f61ffff1683828151811061225357612253613a0e565b602002602001015161ffff161415801561228c575061228c868685848151811061227f5761227f613a0e565b6020026020010151612e60565b156122e0578281815181106122a3576122a3613a0e565b60200260200101518383806122b790613a4a565b9450815181106122c9576122c9613a0e565b602002602001019061ffff16908161ffff16815250505b600101612233565b508067ffffffffffffffff81111561230257612302613745565b60405190808252806020026020018201604052801561232b578160200160208202803683370190505b5092505f5b8181101561237f5782818151811061234a5761234a613a0e565b602002602001015184828151811061236457612364613a0e565b61ffff90921660209283029190910190910152600101612330565b50505092915050565b5f8151600281111561239c5761239c613a22565b036123d3576040517f2c3e284b00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b60208101515f60018454600160781b900460ff1660018111156123f8576123f8613a22565b148015612417575060018351600281111561241557612415613a22565b145b8251909150158115150361245c5781516040517f3743049400000000000000000000000000000000000000000000000000000000815260040161046391815260200190565b80612468575050505050565b5f5f5f5b845181101561256a575f85828151811061248857612488613a0e565b602002602001015190505f815f01519050816020015161ffff165f14806124b25750838161ffff16105b156124ef576040517f2f1e834a00000000000000000000000000000000000000000000000000000000815261ffff82166004820152602401610463565b6124fa8a8a83612e60565b612536576040517f367e18e400000000000000000000000000000000000000000000000000000000815261ffff82166004820152602401610463565b61254561ffff82166001613e39565b9350816020015161ffff168561255b9190613e39565b9450505080600101905061246c565b506127108211156125aa576040517f8908dbc000000000000000000000000000000000000000000000000000000000815260048101839052602401610463565b85546125c0906301000000900460ff1685612f33565b6103ca5785546040517ff20c39e2000000000000000000000000000000000000000000000000000000008152610463916301000000900460ff1690600401613e4c565b5f5f82602001515167ffffffffffffffff81111561262357612623613745565b60405190808252806020026020018201604052801561264c578160200160208202803683370190505b5090505f5b8151811015612708575f8460200151828151811061267157612671613a0e565b602002602001015190507f5d8857d7c5ac2e435b2a7d8dee13e199bde4fb813f31718b7a46623276f1e54e815f015182602001516040516020016126cc9392919092835261ffff918216602084015216604082015260600190565b604051602081830303815290604052805190602001208383815181106126f4576126f4613a0e565b602090810291909101015250600101612651565b507f0d0d5a980b9f0f51cc1cd42d3c245f2c3ce30b8935002b75319d17e1b41a0247835f01518260405160200161273f9190613e5f565b6040516020818303038152906040528051906020012060405160200161276793929190613e94565b60405160208183030381529060405280519060200120915050919050565b815462010000900460ff9081165f90815260048501602090815260408220908401519192600390910191166001146127c05780600e01611f39565b600c01949350505050565b600184015460609060ff168310156128215760018501546040517f3d4394a80000000000000000000000000000000000000000000000000000000081526004810185905260ff9091166024820152604401610463565b8267ffffffffffffffff81111561283a5761283a613745565b60405190808252806020026020018201604052801561287e57816020015b604080518082019091525f80825260208201528152602001906001900390816128585790505b5090505f5f5b84811015612a41573686868381811061289f5761289f613a0e565b90506020028101906128b19190613eb6565b90505f6128c16020830183613ef2565b9050838160ff1610806128d85750885460ff821610155b15612914576040517f7800659c00000000000000000000000000000000000000000000000000000000815260ff82166004820152602401610463565b61292260ff82166001613e39565b93505f85848151811061293757612937613a0e565b60200260200101519050895f018260ff168154811061295857612958613a0e565b5f9182526020918290200154848201358383018190526001600160a01b03909116808452898301516040808c015181517f9380e5949e43af32c8eba67bf2409a3ce84feca38478595614cf054abce20dc1818801528083019390935260608301526080820183905260a0808301949094528051808303909401845260c08201808252845194909501939093208b517f1901000000000000000000000000000000000000000000000000000000000000865260c283015260e2909101526042909220612a33928e92909190612a2e90880188613f0b565b61306f565b505050806001019050612884565b505095945050505050565b60018354600160e81b900460ff166003811115612a6b57612a6b613a22565b03612acc57612a7b84848461319a565b612a86576003612a89565b60025b835484907fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160e81b836003811115612ac657612ac6613a22565b02179055505b60208101518354604083015164ffffffffff1671010000000000000000000000000000000000027fffffffffffffffffffff0000000000ffffffffffffffffffffffffffffffffff60ff909316600160801b8102939093167fffffffffffffffffffff000000000000ffffffffffffffffffffffffffffffff90921691909117178455600114612b5c575f612b8d565b825462010000900460ff165f9081526004850160205260409020600b015468010000000000000000900463ffffffff165b63ffffffff16612b9b611b35565b612ba59190613a62565b835464ffffffffff91909116600160b01b027fffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffff82168117855583519185917fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff167fffffffff000000000000ffffffffffffffffffffffffffffffffffffffffffff90911617600160d81b836002811115612c4157612c41613a22565b021790555060018354600160781b900460ff166001811115612c6557612c65613a22565b036114fa5760208201516114fa908590859061328e565b5f64ffffffffff821115612cad576040516306dfcc6560e41b81526028600482015260248101839052604401610463565b5090565b5f6bffffffffffffffffffffffff821115612cad576040516306dfcc6560e41b81526060600482015260248101839052604401610463565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16612d1c611b35565b64ffffffffff1610612d2d57600394505b6040518060800160405280866004811115612d4a57612d4a613a22565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f808252602082018190529181018290526060810191909152612dad63ffffffff841685613a62565b64ffffffffff16612dbc611b35565b64ffffffffff161015612de657612ddf5f8686611f3463ffffffff881682613a62565b9050611aad565b611f39600186868563ffffffff168763ffffffff1689612e069190613a62565b611f349190613a62565b61ffff81165f908152600584016020526040812054611aad9069ffffffffffffffffffff16612e4086868661337b565b69ffffffffffffffffffff1661340c565b5f828218828410028218610d8f565b5f61ffff8216612e90575f8354600160781b900460ff166001811115612e8857612e88613a22565b149050610d8f565b61ffff82165f9081526005850160205260409020835481546201000090910460ff908116600160f01b90920416118015908190612eea575081548554600160c81b90910464ffffffffff9081166501000000000090920416105b8015612f295750845482546a010000000000000000000090910464ffffffffff9081167401000000000000000000000000000000000000000090920416105b9695505050505050565b5f6001836004811115612f4857612f48613a22565b03612fe5575f825f81518110612f6057612f60613a0e565b6020026020010151602001519050611b5861ffff168161ffff1614158015612f8e575061ffff8116610bb814155b15612f9c575f9150506107d6565b825160011480611e43575061271083600181518110612fbd57612fbd613a0e565b60200260200101516020015161ffff168261ffff16612fdc9190613e39565b149150506107d6565b6002836004811115612ff957612ff9613a22565b036130665760015b825181101561306457825f8151811061301c5761301c613a0e565b60200260200101516020015161ffff1683828151811061303e5761303e613a0e565b60200260200101516020015161ffff161461305c575f9150506107d6565b600101613001565b505b50600192915050565b5f5f61307c85858561343a565b5090925090505f81600381111561309557613095613a22565b1480156130b35750856001600160a01b0316826001600160a01b0316145b156130bf575050611db9565b821580156130f157506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b156130fd575050611db9565b6001600160a01b0386163b158015906131515750613151868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061348192505050565b1561315d575050611db9565b6040517f9a7d38d90000000000000000000000000000000000000000000000000000000081526001600160a01b0387166004820152602401610463565b5f808354600160781b900460ff1660018111156131b9576131b9613a22565b036131f7578254600160d81b900460ff1660028111156131db576131db613a22565b825160028111156131ee576131ee613a22565b14159050610d8f565b5f6132028585611f42565b60208401519091505f61321587876134ff565b5f80805260058901602052604090206002015490915081146132525761323c878483612132565b613247888484612132565b109350505050610d8f565b61325b8361354d565b6132648361354d565b11806132835750613276878785612047565b613281888885612047565b115b979650505050505050565b8154610100900460ff165f9081526007840160205260408120905b8251811015613335575f8382815181106132c5576132c5613a0e565b60200260200101519050806020015161ffff166010825f015161ffff1663ffffffff16901b1783600401836030811061330057613300613a0e565b600891828204019190066004026101000a81548163ffffffff021916908363ffffffff160217905550508060010190506132a9565b506133408251613590565b835460ff91909116600160e01b027fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff90911617909255505050565b61ffff81165f9081526005840160205260408120805460ff858116600160f81b90920416146133e95760ff84165f908152600486016020908152604080832061ffff871684526002019091529020546a0100000000000000000000900469ffffffffffffffffffff16611f39565b546a0100000000000000000000900469ffffffffffffffffffff16949350505050565b5f8269ffffffffffffffffffff16826bffffffffffffffffffffffff16106134345782610d8f565b50919050565b5f8080604184900361346e578435602086013560408701355f1a613460898285856135bd565b955095509550505050613478565b505f915060029050825b93509350939050565b8051604080517f1626ba7e000000000000000000000000000000000000000000000000000000008082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f808254600160e81b900460ff16600381111561351e5761351e613a22565b14613545578154610100900460ff165f908152600784016020526040902060030154610d8f565b505f92915050565b5f5f5b82518110156134345782818151811061356b5761356b613a0e565b60200260200101516020015161ffff16826135869190613e39565b9150600101613550565b5f60ff821115612cad576040516306dfcc6560e41b81526008600482015260248101839052604401610463565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411156135f657505f9150600390508261367b565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015613647573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661367257505f92506001915082905061367b565b92505f91508190505b9450945094915050565b803560ff81168114613695575f5ffd5b919050565b80356001600160a01b0381168114613695575f5ffd5b5f5f5f5f5f5f60c087890312156136c5575f5ffd5b86359550602087013594506136dc60408801613685565b935060608701359250608087013564ffffffffff811681146136fc575f5ffd5b915061370a60a0880161369a565b90509295509295509295565b5f5f5f5f60808587031215613729575f5ffd5b5050823594602084013594506040840135936060013592509050565b634e487b7160e01b5f52604160045260245ffd5b6040805190810167ffffffffffffffff8111828210171561377c5761377c613745565b60405290565b604051601f8201601f1916810167ffffffffffffffff811182821017156137ab576137ab613745565b604052919050565b803561ffff81168114613695575f5ffd5b5f5f83601f8401126137d4575f5ffd5b50813567ffffffffffffffff8111156137eb575f5ffd5b6020830191508360208260051b8501011115613805575f5ffd5b9250929050565b5f5f5f5f5f5f5f60c0888a031215613822575f5ffd5b873596506020880135955060408801359450606088013567ffffffffffffffff81111561384d575f5ffd5b88016040818b03121561385e575f5ffd5b613866613759565b813560038110613874575f5ffd5b8152602082013567ffffffffffffffff81111561388f575f5ffd5b8083019250508a601f8301126138a3575f5ffd5b813567ffffffffffffffff8111156138bd576138bd613745565b6138cc60208260051b01613782565b8082825260208201915060208360061b86010192508d8311156138ed575f5ffd5b6020850194505b82851015613944576040858f03121561390b575f5ffd5b613913613759565b61391c866137b3565b815261392a602087016137b3565b6020820152808352506020820191506040850194506138f4565b6020840152509095505050608088013567ffffffffffffffff811115613968575f5ffd5b6139748a828b016137c4565b989b979a5095989497959660a090950135949350505050565b5f5f5f5f5f60a086880312156139a1575f5ffd5b853594506020860135935060408601359250606086013591506139c66080870161369a565b90509295509295909350565b5f5f5f5f608085870312156139e5575f5ffd5b843593506020850135925060408501359150613a036060860161369a565b905092959194509250565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52602160045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b5f60018201613a5b57613a5b613a36565b5060010190565b64ffffffffff81811683821601908111156107d6576107d6613a36565b80545f90600181811c90821680613a9757607f821691505b602082108103613ab557634e487b7160e01b5f52602260045260245ffd5b81865260208601818015613ad05760018114613b0457613b30565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff008516825283151560051b82019550613b30565b5f878152602090205f5b85811015613b2a57815484820152600190910190602001613b0e565b83019650505b505050505092915050565b838152606060208201525f613b536060830185613a7f565b9050826040830152949350505050565b5f60ff821660ff8103613b7857613b78613a36565b60010192915050565b5f63ffffffff821663ffffffff8103613b7857613b78613a36565b60058110613bac57613bac613a22565b50565b60608101613bbc85613b9c565b848252613bc884613b9c565b83602083015264ffffffffff83166040830152949350505050565b60038110613bf357613bf3613a22565b9052565b5f8151808452602084019350602083015f5b82811015613c3c57815180516001600160a01b031687526020908101518188015260409096019590910190600101613c09565b5093949350505050565b60ff85168152608060208201525f60c08201613c66608084018751613be3565b602086810151604060a086015280519283905201905f9060e08501905b80831015613cbb57835161ffff815116835261ffff602082015116602084015250604082019150602084019350600183019250613c83565b508481036040860152613cce8188613bf7565b9350505050611f39606083018464ffffffffff169052565b8681526020810186905260c0810160028610613d0457613d04613a22565b85604083015264ffffffffff8516606083015260ff8416608083015264ffffffffff831660a0830152979650505050505050565b5f60ff821680613d4a57613d4a613a36565b5f190192915050565b80820281158282048414176107d6576107d6613a36565b5f82613d8457634e487b7160e01b5f52601260045260245ffd5b500490565b6001600160a01b0385168152608060208201525f613daa6080830186613a7f565b6bffffffffffffffffffffffff9485166040840152929093166060909101529392505050565b6bffffffffffffffffffffffff82811682821603908111156107d6576107d6613a36565b6080810160068610613e0857613e08613a22565b9481526bffffffffffffffffffffffff939093166020840152604083019190915264ffffffffff1660609091015290565b808201808211156107d6576107d6613a36565b60208101613e5983613b9c565b91905290565b81515f90829060208501835b82811015613e89578151845260209384019390910190600101613e6b565b509195945050505050565b83815260608101613ea86020830185613be3565b826040830152949350505050565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa1833603018112613ee8575f5ffd5b9190910192915050565b5f60208284031215613f02575f5ffd5b610d8f82613685565b5f5f83357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1843603018112613f3e575f5ffd5b83018035915067ffffffffffffffff821115613f58575f5ffd5b602001915036819003821315613805575f5ffd",
}

// HearingsLibrary is an auto generated Go binding around an Ethereum contract.
type HearingsLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *HearingsLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewHearingsLibrary creates a new instance of HearingsLibrary.
func NewHearingsLibrary() *HearingsLibrary {
	parsed, err := HearingsLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &HearingsLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *HearingsLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// LifecycleLibraryMetaData contains all meta data concerning the LifecycleLibrary contract.
var LifecycleLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "31eec1cdd5fc05fec35482af2e9fa1c37a",
	Bin: "0x611e9d610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061006f575f3560e01c80634b483fdd116100585780634b483fdd146100b3578063b70f8998146100d2578063e8982353146100f1575f5ffd5b80630f60cd67146100735780634783e49d14610094575b5f5ffd5b81801561007e575f5ffd5b5061009261008d366004611b4c565b610110565b005b81801561009f575f5ffd5b506100926100ae366004611b7e565b61038a565b8180156100be575f5ffd5b506100926100cd366004611b4c565b6105e2565b8180156100dd575f5ffd5b506100926100ec366004611b4c565b61067d565b8180156100fc575f5ffd5b5061009261010b366004611bd3565b61090f565b5f61011b8484610b11565b9050610127815f610b73565b6001600160a01b0382165f908152600b8201602052604090205460ff1661018a576040517f544fc10d0000000000000000000000000000000000000000000000000000000081526001600160a01b03831660048201526024015b60405180910390fd5b6002810180547fffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffff167a0100000000000000000000000000000000000000000000000000001790556102de816101dd610be3565b6002820180547fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff939093166501000000000002929092167fffffffff00ffffffffffffffffffffffffffffffffff0000000000ffffffffff909216919091177b010000000000000000000000000000000000000000000000000000001780825560ff600160c81b8204165f90815260049093016020526040909220600601547c01000000000000000000000000000000000000000000000000000000006001600160a01b03808816921691909114027fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff909216919091179055565b827ff2baa659f7934fc0ec97e36d13eb64a4c055213462307389ca87ea72b59bf29e8361030a84610bf2565b604080516001600160a01b03909316835264ffffffffff90911660208301520160405180910390a25f5b600282015461ffff77010000000000000000000000000000000000000000000000909104811690821610156103765761036e858383610c3d565b600101610334565b50610384600382015f611af9565b50505050565b5f6103958585610cf0565b90506103a18183610d08565b826bffffffffffffffffffffffff165f036103e8576040517f1f2a200500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b600281810154600160c81b900460ff165f818152600484016020908152604080832083805290940190529182205469ffffffffffffffffffff16919061043090849083610d83565b61043a9083611c23565b90508069ffffffffffffffffffff16856bffffffffffffffffffffffff1611156104b2576040517f0a588e400000000000000000000000000000000000000000000000000000000081526bffffffffffffffffffffffff8616600482015269ffffffffffffffffffff82166024820152604401610181565b5f8080526005840160205260409020805461051590610510906104f09089906a0100000000000000000000900469ffffffffffffffffffff16611c45565b6bffffffffffffffffffffffff168569ffffffffffffffffffff16610dce565b610ddd565b815469ffffffffffffffffffff919091166a0100000000000000000000027fffffffffffffffffffffffff00000000000000000000ffffffffffffffffffff90911617815561057f845f6105766bffffffffffffffffffffffff8a16610ddd565b8b929190610e30565b867f04e614f4d4b90b7ac26c4807f47356abd480648391f142b46a6a675391224e81876105ab87610bf2565b604080516bffffffffffffffffffffffff909316835264ffffffffff90911660208301520160405180910390a25050505050505050565b5f6105ed8484610cf0565b90506105f98183610ebf565b610605816101dd610be3565b827f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a8838360020160059054906101000a900464ffffffffff1661064785610bf2565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a250505050565b5f6106888484610cf0565b6002810154600160c81b900460ff165f90815260048201602052604090206006810154919250600301906001600160a01b038481169116148015906106dd575060058101546001600160a01b03848116911614155b1561071f576040517f544fc10d0000000000000000000000000000000000000000000000000000000081526001600160a01b0384166004820152602401610181565b60078101545f906c01000000000000000000000000900463ffffffff16610744610be3565b61074e9190611c69565b600284015490915064ffffffffff8083166501000000000090920416116107b85760028301546040517f766c0f210000000000000000000000000000000000000000000000000000000081526501000000000090910464ffffffffff166004820152602401610181565b6002830180547fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff84166501000000000002167fffffffff00ffffffffffffffffffffffffffffffffff0000000000ffffffffff909116177b010000000000000000000000000000000000000000000000000000001780825560ff600160c81b8204165f9081526004860160205260409020600601547c01000000000000000000000000000000000000000000000000000000006001600160a01b03808916921691909114027fffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffff909116179055847f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a885836108d787610bf2565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a2505050505050565b5f61091a8484610b11565b90505f6109278284610f3a565b600181015490915060ff161561096f576040517f4b4ba78000000000000000000000000000000000000000000000000000000000815261ffff84166004820152602401610181565b5f61097a8385610fbb565b905061098681836111a4565b610a3b57806040015164ffffffffff1661099e610be3565b64ffffffffff1610156109f65760408082015190517ff96e57c400000000000000000000000000000000000000000000000000000000815261ffff8616600482015264ffffffffff9091166024820152604401610181565b60608101516040517f9d7e58f500000000000000000000000000000000000000000000000000000000815261ffff861660048201526024810191909152604401610181565b805115610ae657602081015182545f91610a609169ffffffffffffffffffff16611c23565b9050610a6e878587846111dc565b857f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd4186835f610a9c89610bf2565b6040805161ffff909516855269ffffffffffffffffffff90931660208501529015159183019190915264ffffffffff1660608201526080015b60405180910390a250505050505050565b610af1868486611264565b610afe83600301856113c2565b610b09868486610c3d565b505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff169003610b6d576040517f056cae1700000000000000000000000000000000000000000000000000000000815260048101839052602401610181565b92915050565b5f610b7d836114e1565b9050816003811115610b9157610b91611c86565b816003811115610ba357610ba3611c86565b14610bde5780826040517fe064752b000000000000000000000000000000000000000000000000000000008152600401610181929190611cae565b505050565b5f610bed42611576565b905090565b60028101546a0100000000000000000000900464ffffffffff16610c146115c0565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b61ffff81165f908152600583016020526040902080546001808301805460ff1916909117905569ffffffffffffffffffff16610c7b858585846111dc565b83547f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd4184836001610cab89610bf2565b6040805161ffff95909516855269ffffffffffffffffffff9390931660208501529015158383015264ffffffffff166060830152519081900360800190a25050505050565b5f610cfb8383610b11565b9050610b6d816001610b73565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b039081169082168114610bde576040517f4f79a6cd0000000000000000000000000000000000000000000000000000000081526001600160a01b03808416600483015282166024820152604401610181565b61ffff81165f908152600584016020526040812054610dc49069ffffffffffffffffffff16610db38686866115ca565b69ffffffffffffffffffff1661167a565b90505b9392505050565b5f828218828410028218610dc7565b5f69ffffffffffffffffffff821115610e2c576040517f6dfcc6500000000000000000000000000000000000000000000000000000000081526050600482015260248101839052604401610181565b5090565b61ffff82165f9081526005840160205260408120805490918391839190610e6490849069ffffffffffffffffffff16611cc9565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550610eb881600201548369ffffffffffffffffffff16865f0154886116a8909392919063ffffffff16565b5050505050565b6002820154600160c81b900460ff165f9081526004830160205260409020600801546001600160a01b039081169082168114610bde576040517fd44d9aef0000000000000000000000000000000000000000000000000000000081526001600160a01b03808416600483015282166024820152604401610181565b60028201545f9061ffff77010000000000000000000000000000000000000000000000909104811690831610610fa2576040517fbbf0848700000000000000000000000000000000000000000000000000000000815261ffff83166004820152602401610181565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f908152600584016020526040902080547e01000000000000000000000000000000000000000000000000000000000000900460ff165b815460ff7f01000000000000000000000000000000000000000000000000000000000000009091048116908216116110c7575f61105b86848460ff166116cd565b9050836040015164ffffffffff168164ffffffffff1611156110855764ffffffffff811660408501525b8064ffffffffff16611095610be3565b64ffffffffff1610156110b6576110b6846110b18885896115ca565b611791565b506110c081611ceb565b905061101a565b505f5b60208160ff16101561117357600285015463ffffffff6f01000000000000000000000000000000909104600160ff84161b1616156111635760ff81165f908152600786016020908152604080832054808452600689019092529091206111318782886117c8565b61113c575050611163565b6060850182905280546111609086906110b1908a9062010000900460ff168a6115ca565b50505b61116c81611ceb565b90506110ca565b5081511561119d57600181015461119d90839062010000900469ffffffffffffffffffff16611791565b5092915050565b60018101545f9060ff16158015610dc7575082511580610dc7575050546020919091015169ffffffffffffffffffff91821691161090565b61ffff82165f908152600584016020526040812080549091839183919061121090849069ffffffffffffffffffff16611c23565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550610eb881600201548369ffffffffffffffffffff16865f0154886118c2909392919063ffffffff16565b61ffff81165f90815260058301602052604081208054600182015491929169ffffffffffffffffffff91821662010000909104909116106112b257815469ffffffffffffffffffff166112ca565b600182015462010000900469ffffffffffffffffffff165b90508069ffffffffffffffffffff165f036112e6575050505050565b8154819083905f9061130590849069ffffffffffffffffffff16611c23565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550835f01547f11bfc4aef97d0b395f96a0a7048a16a3f41848720cd3a2a892c21ad4131617f4848361135f88610bf2565b6040805161ffff909416845269ffffffffffffffffffff909216602084015264ffffffffff169082015260600160405180910390a25f8080526005850160205260409020600201548454610eb891879169ffffffffffffffffffff851690611929565b5f5b82546113d1826001611d09565b10156114a2578161ffff168382815481106113ee576113ee611d1c565b5f9182526020909120601082040154600f9091166002026101000a900461ffff16106114925782611420826001611d09565b8154811061143057611430611d1c565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1683828154811061146457611464611d1c565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055505b61149b81611d30565b90506113c4565b50818054806114b3576114b3611d48565b5f8281526020902060105f1990920191820401805461ffff6002600f8516026101000a021916905590555050565b60028101545f907a010000000000000000000000000000000000000000000000000000900460ff161561151657506003919050565b600282015464ffffffffff1661152a610be3565b64ffffffffff16101561153e57505f919050565b600282015465010000000000900464ffffffffff1661155b610be3565b64ffffffffff161061156e576002610b6d565b600192915050565b5f64ffffffffff821115610e2c576040517f6dfcc6500000000000000000000000000000000000000000000000000000000081526028600482015260248101839052604401610181565b5f610bed43611576565b61ffff81165f9081526005840160205260408120805460ff8581167f010000000000000000000000000000000000000000000000000000000000000090920416146116545760ff84165f908152600486016020908152604080832061ffff871684526002019091529020546a0100000000000000000000900469ffffffffffffffffffff16611671565b80546a0100000000000000000000900469ffffffffffffffffffff165b95945050505050565b5f8269ffffffffffffffffffff16826bffffffffffffffffffffffff16106116a25782610dc7565b50919050565b5f8381526020859052604090206116bf9083611990565b610384848460028585611a3d565b60028301545f908190600160c81b900460ff16831061170057600285015465010000000000900464ffffffffff16611728565b600485015f611710856001611d09565b815260208101919091526040015f205464ffffffffff165b845490915064ffffffffff808316600160c81b90920416101561175757508254600160c81b900464ffffffffff165b5f8381526004860160205260409020600a8101546117879068010000000000000000900463ffffffff1683611c69565b9695505050505050565b60018252602082015169ffffffffffffffffffff90811690821611156117c45769ffffffffffffffffffff811660208301525b5050565b5f61ffff8216611804575f83546f01000000000000000000000000000000900460ff1660018111156117fc576117fc611c86565b149050610dc7565b61ffff82165f9081526005850160205260409020835481546201000090910460ff9081167e0100000000000000000000000000000000000000000000000000000000000090920416118015908190611879575081548554600160c81b90910464ffffffffff9081166501000000000090920416105b8015611787575050925492546a010000000000000000000090930464ffffffffff9081167401000000000000000000000000000000000000000090940416929092109392505050565b5f83815260208590526040812080548492906118ed9084906bffffffffffffffffffffffff16611c45565b92506101000a8154816bffffffffffffffffffffffff02191690836bffffffffffffffffffffffff160217905550610384848460038585611a3d565b5f83815260208590526040812080548492906119549084906bffffffffffffffffffffffff16611c45565b92506101000a8154816bffffffffffffffffffffffff02191690836bffffffffffffffffffffffff160217905550610384848460058585611a3d565b81546bffffffffffffffffffffffff9081169082168110156119f65760018301546040517f58a88b76000000000000000000000000000000000000000000000000000000008152610181916001600160a01b031690600286019085908590600401611d5c565b611a008282611e34565b83547fffffffffffffffffffffffffffffffffffffffff000000000000000000000000166bffffffffffffffffffffffff91909116179092555050565b6bffffffffffffffffffffffff821615610eb8575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff16611a7f6115c0565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390610ad5908890889088908790611e58565b5080545f8255600f0160109004905f5260205f2090611b189190611b1a565b565b5f5b80821115610bde575f81840155600101611b1c565b80356001600160a01b0381168114611b47575f5ffd5b919050565b5f5f5f60608486031215611b5e575f5ffd5b8335925060208401359150611b7560408501611b31565b90509250925092565b5f5f5f5f60808587031215611b91575f5ffd5b843593506020850135925060408501356bffffffffffffffffffffffff81168114611bba575f5ffd5b9150611bc860608601611b31565b905092959194509250565b5f5f5f60608486031215611be5575f5ffd5b8335925060208401359150604084013561ffff81168114611c04575f5ffd5b809150509250925092565b634e487b7160e01b5f52601160045260245ffd5b69ffffffffffffffffffff8281168282160390811115610b6d57610b6d611c0f565b6bffffffffffffffffffffffff8181168382160190811115610b6d57610b6d611c0f565b64ffffffffff8181168382160190811115610b6d57610b6d611c0f565b634e487b7160e01b5f52602160045260245ffd5b60048110611caa57611caa611c86565b9052565b60408101611cbc8285611c9a565b610dc76020830184611c9a565b69ffffffffffffffffffff8181168382160190811115610b6d57610b6d611c0f565b5f60ff821660ff8103611d0057611d00611c0f565b60010192915050565b80820180821115610b6d57610b6d611c0f565b634e487b7160e01b5f52603260045260245ffd5b5f60018201611d4157611d41611c0f565b5060010190565b634e487b7160e01b5f52603160045260245ffd5b6001600160a01b0385168152608060208201525f5f85545f8160011c90506001821680611d8a57607f821691505b602082108103611da857634e487b7160e01b5f52602260045260245ffd5b6080860182905260a08601818015611dc75760018114611ddd57611e09565b60ff198516825283151560051b82019550611e09565b5f8b8152602090205f5b85811015611e0357815484820152600190910190602001611de7565b83019650505b505050506bffffffffffffffffffffffff958616604085015250929093166060909101529392505050565b6bffffffffffffffffffffffff8281168282160390811115610b6d57610b6d611c0f565b6080810160068610611e6c57611e6c611c86565b9481526bffffffffffffffffffffffff939093166020840152604083019190915264ffffffffff166060909101529056",
}

// LifecycleLibrary is an auto generated Go binding around an Ethereum contract.
type LifecycleLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *LifecycleLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewLifecycleLibrary creates a new instance of LifecycleLibrary.
func NewLifecycleLibrary() *LifecycleLibrary {
	parsed, err := LifecycleLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &LifecycleLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *LifecycleLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// RolesLibraryMetaData contains all meta data concerning the RolesLibrary contract.
var RolesLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "e44aab97e9c9caa38e197c3208bede12f0",
	Bin: "0x613299610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610055575f3560e01c80630804e7f31461005957806345a32c1c1461007a578063b8705f8414610099578063dc441e27146100b8575b5f5ffd5b818015610064575f5ffd5b50610078610073366004612857565b6100d7565b005b818015610085575f5ffd5b506100786100943660046128bb565b610279565b8180156100a4575f5ffd5b506100786100b3366004612914565b61049f565b8180156100c3575f5ffd5b506100786100d23660046129ce565b61065b565b5f6100e38484356107b3565b90506100ef81836107d1565b6100f98184610851565b5f61010384610bc7565b5f818152600a8401602052604090205490915064ffffffffff1615610174575f818152600a83016020526040908190205490517fceefd19500000000000000000000000000000000000000000000000000000000815264ffffffffff90911660048201526024015b60405180910390fd5b61017c610c5b565b5f828152600a84016020908152604080832080547fffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000001664ffffffffff95909516949094179093556002850154600160c81b900460ff168252600485019052908120600301600701546c01000000000000000000000000900463ffffffff16610202610c5b565b61020c9190612a25565b83549091507f418255e574dbfc121845c80a2d7469f21960b3dcdbe0020eb6252daf208ebc2661024260a0880160808901612a42565b61024f60a0890189612a5b565b8461025988610c6a565b6040516102699493929190612ac0565b60405180910390a2505050505050565b5f61028486866107b3565b90505f6102918286610cb5565b905061ffff851615806102c5575060028101545f908152602088905260409020600101546001600160a01b03848116911614155b15610311576040517fd0744a900000000000000000000000000000000000000000000000000000000081526001600160a01b038416600482015261ffff8616602482015260440161016b565b5f61031a610c5b565b9050841561036a576002830154600160c81b900460ff165f908152600484016020526040902060030160070154610367906c01000000000000000000000000900463ffffffff1682612a25565b90505b815464ffffffffff808316600160c81b90920416116103d15781546040517f6357c9ff00000000000000000000000000000000000000000000000000000000815261ffff88166004820152600160c81b90910464ffffffffff16602482015260440161016b565b815464ffffffffff60c81b1916600160c81b64ffffffffff831602178255846103fe576103fe8387610d36565b600182015487907fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e529088908490610100810460ff169062010000900469ffffffffffffffffffff1661044f89610c6a565b6040805161ffff909616865264ffffffffff94851660208701529215159285019290925269ffffffffffffffffffff16606084015216608082015260a00160405180910390a25050505050505050565b5f6104ab8686356107b3565b90506104b78186610851565b6104d98484846104c5610e20565b6104ce8a610e99565b8b9493929190611030565b6002810154600160c81b900460ff165f90815260048201602052604090206006015461051190859085906001600160a01b0316611202565b61053861052160a0870187612a5b565b61052f906020810190612b69565b85908590611202565b6002810154600160c81b900460ff165f9081526004820160205260409020600d016105696080870160608801612b82565b60ff168154811061057c5761057c612ba2565b905f5260205f209060050201600401600c9054906101000a900460ff16156105d6576002810154600160c81b900460ff165f9081526004820160205260409020600801546105d690859085906001600160a01b0316611202565b6105e081866112a2565b1561064857610648865f60058401816105ff60a08b0160808c01612a42565b61ffff1681526020019081526020015f206002015481526020019081526020015f206001015f9054906101000a90046001600160a01b031685856112029290919263ffffffff16565b61065386828761138a565b505050505050565b5f61066685856115a1565b90505f6106738285610cb5565b9050610681868386866115fd565b6106bd576040517f93ed9da000000000000000000000000000000000000000000000000000000000815261ffff8516600482015260240161016b565b8054600160c81b900464ffffffffff166106d5610c5b565b64ffffffffff16101561070d576106ea610c5b565b815464ffffffffff91909116600160c81b0264ffffffffff60c81b199091161781555b6107178285610d36565b805460018083015487927fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e52928892600160c81b90920464ffffffffff169162010000900469ffffffffffffffffffff1661077088610c6a565b6040805161ffff909616865264ffffffffff94851660208701529215159285019290925269ffffffffffffffffffff16606084015216608082015260a001610269565b5f6107be83836115a1565b90506107cb81600161176a565b92915050565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b03908116908216811461084c576040517f4f79a6cd0000000000000000000000000000000000000000000000000000000081526001600160a01b0380841660048301528216602482015260440161016b565b505050565b6002820154600160c81b900460ff165f8181526004840160205260409081902060030191906108869060608501908501612b82565b60ff16146108d757604051630bba582f60e11b815260206004820152600760248201527f76657273696f6e00000000000000000000000000000000000000000000000000604482015260640161016b565b806001015482602001351461092f57604051630bba582f60e11b815260206004820152600860248201527f646f63756d656e74000000000000000000000000000000000000000000000000604482015260640161016b565b600a8101546109446080840160608501612b82565b60ff161061099757604051630bba582f60e11b815260040161016b9060208082526004908201527f726f6c6500000000000000000000000000000000000000000000000000000000604082015260600190565b6002830154600160c81b900460ff165f90815260048401602052604090206001016109c86080840160608501612b82565b60ff16815481106109db576109db612ba2565b5f9182526020909120601082040154600f9091166002026101000a900461ffff16610a0c60a0840160808501612a42565b61ffff1614610a5e57604051630bba582f60e11b815260206004820152600660248201527f6c65617665720000000000000000000000000000000000000000000000000000604482015260640161016b565b600a8101610a726080840160608501612b82565b60ff1681548110610a8557610a85612ba2565b5f9182526020909120600460059092020101546bffffffffffffffffffffffff16610ab7610100840160e08501612bb6565b6bffffffffffffffffffffffff1614610b1357604051630bba582f60e11b815260206004820152600660248201527f706c656467650000000000000000000000000000000000000000000000000000604482015260640161016b565b600781015474010000000000000000000000000000000000000000900463ffffffff16610b4861012084016101008501612be1565b63ffffffff16111561084c57610b6661012083016101008401612be1565b60078201546040517f6ed40e8800000000000000000000000000000000000000000000000000000000815263ffffffff928316600482015274010000000000000000000000000000000000000000909104909116602482015260440161016b565b5f610bd86060830160408401612b82565b610be860a0840160808501612a42565b610bfd610bf860a0860186612a5b565b6117d5565b610c0f61012086016101008701612be1565b6040805160ff909516602086015261ffff90931692840192909252606083015263ffffffff16608082015260a0015b604051602081830303815290604052805190602001209050919050565b5f610c6542611850565b905090565b60028101546a0100000000000000000000900464ffffffffff16610c8c611885565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b60028201545f9061ffff77010000000000000000000000000000000000000000000000909104811690831610610d1d576040517fbbf0848700000000000000000000000000000000000000000000000000000000815261ffff8316600482015260240161016b565b5061ffff165f9081526005919091016020526040902090565b61ffff8082165f818152600580860160209081526040808420805460ff600160f81b9091041685526004890183528185206001820180547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ff166101001790559585526002860190925290922054908301549193610dec92610dd99269ffffffffffffffffffff16917001000000000000000000000000000000009091041661188f565b6bffffffffffffffffffffffff166118c8565b8260010160026101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff16021790555050505050565b5f60405180608001604052806041815260200161319d604191396040518060600160405280602281526020016131de602291396040518060c001604052806099815260200161320060999139604051602001610e7e93929190612c11565b60405160208183030381529060405280519060200120905090565b5f5f6040518060c0016040528060998152602001613200609991396040518060600160405280602281526020016131de60229139604051602001610ede929190612c2e565b6040516020818303038152906040528051906020012090505f81845f01358560200135866040016020810190610f149190612b82565b610f246080890160608a01612b82565b610f3460a08a0160808b01612a42565b604080516020810197909752860194909452606085019290925260ff90811660808501521660a083015261ffff1660c082015260e00160408051601f19818403018152919052905080610f8d610bf860a0870187612a5b565b60c0860135610fa3610100880160e08901612bb6565b610fb561012089016101008a01612be1565b6040805160208101959095528401929092526bffffffffffffffffffffffff16606083015263ffffffff16608082015261012086013560a082015260c00160408051601f19818403018152908290526110119291602001612c2e565b6040516020818303038152906040528051906020012092505050919050565b61103c60106002612c3c565b611047906002612c53565b8411156110a1578361105b60106002612c3c565b611066906002612c53565b6040517f8095905b0000000000000000000000000000000000000000000000000000000081526004810192909252602482015260440161016b565b5f5b848110156111f957368686838181106110be576110be612ba2565b90506020028101906110d09190612c66565b90506110e26060820160408301612c98565b64ffffffffff166110f1610c5b565b64ffffffffff16106111645761110a6020820182612b69565b61111a6060830160408401612c98565b6040517fc5ac54380000000000000000000000000000000000000000000000000000000081526001600160a01b03909216600483015264ffffffffff16602482015260440161016b565b61117f886111756020840184612b69565b83602001356118fe565b5f6111c98661118f8488886119a2565b6040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b90506111ef896111dc6020850185612b69565b836111ea6060870187612cbc565b611a1d565b50506001016110a3565b50505050505050565b5f5b8281101561126457816001600160a01b031684848381811061122857611228612ba2565b905060200281019061123a9190612c66565b611248906020810190612b69565b6001600160a01b03160361125c5750505050565b600101611204565b506040517f028840dc0000000000000000000000000000000000000000000000000000000081526001600160a01b038216600482015260240161016b565b5f6112ab610c5b565b64ffffffffff16600584015f6112c760a0860160808701612a42565b61ffff16815260208101919091526040015f2054600160c81b900464ffffffffff16116112f557505f6107cb565b5f83600a015f61130485610bc7565b815260208101919091526040015f205464ffffffffff16905080158061138257506002840154600160c81b900460ff165f90815260048501602052604090206003016007015461136a906c01000000000000000000000000900463ffffffff1682612a25565b64ffffffffff16611379610c5b565b64ffffffffff16105b949350505050565b5f60058301816113a060a0850160808601612a42565b61ffff1681526020019081526020015f2090505f826101000160208101906113c89190612be1565b63ffffffff166113d6610c5b565b6113e09190612a25565b825490915064ffffffffff600160c81b9091048116908216101561141d57815464ffffffffff60c81b1916600160c81b64ffffffffff8316021782555b5f6114378561142f60a0870187612a5b565b889190611b4f565b61ffff81165f908152600587016020526040902090915060049081019061146090850182612d9a565b506002850154600160c81b900460ff165f908152600486016020526040902081906001016114946080870160608801612b82565b60ff16815481106114a7576114a7612ba2565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055506114f78582868060a001906114e99190612a5b565b8992919060c0890135611d42565b611516858261150d610100880160e08901612bb6565b89929190611f2e565b84547f6573b246dc9af8ebba4451c9e341602bf5df4802a1f726983d474a7a0e40ff2261154960a0870160808801612a42565b8554600160c81b900464ffffffffff16846101208901356115698b610c6a565b6040805161ffff968716815264ffffffffff95861660208201529590931692850192909252606084015216608082015260a001610269565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036107cb576040517f056cae170000000000000000000000000000000000000000000000000000000081526004810183905260240161016b565b61ffff82165f8181526005850160205260408120909115806116235750600181015460ff165b8061163757506001810154610100900460ff165b15611645575f915050611382565b600285015464ffffffffff16611659610c5b565b64ffffffffff16101561166f575f915050611382565b60038101545f908152600187016020526040902060028101547c0100000000000000000000000000000000000000000000000000000000900460ff1680156116d857506116ba610c5b565b600282015464ffffffffff9182166501000000000090910490911611155b801561171c57508154600282015464ffffffffff600160c81b9092048216916117139163ffffffff8816916501000000000090910416612a25565b64ffffffffff16105b801561175f57506002808701549082015464ffffffffff65010000000000928390048116926117569263ffffffff89169291900416612a25565b64ffffffffff16105b979650505050505050565b5f61177483612162565b905081600381111561178857611788612e6f565b81600381111561179a5761179a612e6f565b1461084c5780826040517fe064752b00000000000000000000000000000000000000000000000000000000815260040161016b929190612e97565b5f6040518060600160405280602281526020016131de6022913980516020918201209061180490840184612b69565b6118116020850185612cbc565b60405161181f929190612eb2565b604051908190038120610c3e9392916020019283526001600160a01b03919091166020830152604082015260600190565b5f64ffffffffff821115611881576040516306dfcc6560e41b8152602860048201526024810183905260440161016b565b5090565b5f610c6543611850565b5f6118c16127106118b261ffff85166bffffffffffffffffffffffff8716612c3c565b6118bc9190612ec1565b6121f7565b9392505050565b5f69ffffffffffffffffffff821115611881576040516306dfcc6560e41b8152605060048201526024810183905260440161016b565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff161561196f576040517f7569cc090000000000000000000000000000000000000000000000000000000081526001600160a01b03831660048201526024810182905260440161016b565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f82826119b26020870187612b69565b60208701356119c76060890160408a01612c98565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c0015b6040516020818303038152906040528051906020012090509392505050565b5f5f611a2a85858561222f565b5090925090505f816003811115611a4357611a43612e6f565b148015611a615750856001600160a01b0316826001600160a01b0316145b15611a6d575050611b48565b82158015611a9f57506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b15611aab575050611b48565b6001600160a01b0386163b15801590611aff5750611aff868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061227692505050565b15611b0b575050611b48565b6040517f9a7d38d90000000000000000000000000000000000000000000000000000000081526001600160a01b038716600482015260240161016b565b5050505050565b60038201545f907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffd001611bb1576040517f9d5e32090000000000000000000000000000000000000000000000000000000081526030600482015260240161016b565b60028301805477010000000000000000000000000000000000000000000000900461ffff16906017611be283612ee0565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a80860219909216948616918202949094179092559081526005860190915260409020909150611c568585856122f4565b6002820155611c63610c5b565b815464ffffffffff60c81b1964ffffffffff929092167401000000000000000000000000000000000000000002919091167fffff00000000000000000000ffffffffffffffffffffffffffffffffffffffff909116177dffffffffff00000000000000000000000000000000000000000000000000178082556002909401547e0100000000000000000000000000000000000000000000000000000000000060ff600160c81b90920491909116027fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9094169390931790925550919050565b61ffff83165f90815260058501602052604080822082805291206002015481600201541480611d78575084600101548160020154145b15611dcc57611d8a6020840184612b69565b611d976020850185612cbc565b6040517f643c3b0200000000000000000000000000000000000000000000000000000000815260040161016b93929190612f00565b5f8281526001870160205260408120600281015490919065010000000000900464ffffffffff16611dfb610c5b565b64ffffffffff16108015611e5f575060028201547c0100000000000000000000000000000000000000000000000000000000900460ff168015611e5d57506002808801549083015464ffffffffff650100000000009283900481169290910416105b155b90508260020154611e81835f8080526005909101602052604090206002015490565b141580611ec35750600282015460ff600160c81b90910481165f9081526004840160205260409020600501546f01000000000000000000000000000000900416155b80611ecc575080155b15611f2257611ede6020860186612b69565b611eeb6020870187612cbc565b866040517fe3215e8200000000000000000000000000000000000000000000000000000000815260040161016b9493929190612f22565b50506003015550505050565b69ffffffffffffffffffff6bffffffffffffffffffffffff82161115611fa0576040517f0cf91c7c0000000000000000000000000000000000000000000000000000000081526bffffffffffffffffffffffff8216600482015269ffffffffffffffffffff602482015260440161016b565b5f611fb8826bffffffffffffffffffffffff166118c8565b61ffff84165f9081526005860160205260409020805491925090600160f81b900460ff1615612058578054600160f81b810460ff165f908152600487016020908152604080832061ffff89168452600201909152902080547fffffffffffffffffffffffff00000000000000000000ffffffffffffffffffff166a01000000000000000000009283900469ffffffffffffffffffff169092029190911790555b6002858101805483547effffffffffffffffffffff00000000000000000000ffffffffffffffffffff16600160c81b9182900460ff908116600160f81b027fffffffffffffffffffffffff00000000000000000000ffffffffffffffffffff16919091176a010000000000000000000069ffffffffffffffffffff888116918202929092178755935492909204165f908152600489016020908152604080832061ffff8b16845290950190529290922080547fffffffffffffffffffffffffffffffffffffffffffff000000000000000000001682179055825490911610156106535780546106539087908790879061215d9069ffffffffffffffffffff1687612f55565b6123d5565b60028101545f907a010000000000000000000000000000000000000000000000000000900460ff161561219757506003919050565b600282015464ffffffffff166121ab610c5b565b64ffffffffff1610156121bf57505f919050565b600282015465010000000000900464ffffffffff166121dc610c5b565b64ffffffffff16106121ef5760026107cb565b600192915050565b5f6bffffffffffffffffffffffff821115611881576040516306dfcc6560e41b8152606060048201526024810183905260440161016b565b5f80806041849003612263578435602086013560408701355f1a6122558982858561245d565b95509550955050505061226d565b505f915060029050825b93509350939050565b8051604080517f1626ba7e000000000000000000000000000000000000000000000000000000008082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f61231b6123056020840184612b69565b6123126020850185612cbc565b87929190612525565b9050600b83015f61232f6020850185612b69565b6001600160a01b0316815260208101919091526040015f205460ff166118c1576001600b84015f6123636020860186612b69565b6001600160a01b031681526020808201929092526040015f908120805460ff1916931515939093179092556003860191906123a090850185612b69565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b61ffff82165f908152600584016020526040812080549091839183919061240990849069ffffffffffffffffffff16612f77565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550611b4881600201548369ffffffffffffffffffff16865f01548861261f909392919063ffffffff16565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561249657505f9150600390508261251b565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa1580156124e7573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661251257505f92506001915082905061251b565b92505f91508190505b9450945094915050565b5f61253184848461264a565b5f8181526020879052604090206001810154919250906001600160a01b03161561255b5750611382565b6001600160a01b03851661259b576040517fd92e233d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6125a58484612660565b6001810180547fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b038716179055600281016125e9848683612f99565b50506001600160a01b0384165f908152600286016020908152604082208054600181018255908352912001819055949350505050565b5f83815260208590526040902061263690836126ab565b612644848460028585612758565b50505050565b5f8383836040516020016119fe93929190612f00565b8080158061266e5750604081115b1561084c578282604080517f03c235e400000000000000000000000000000000000000000000000000000000815260040161016b93929190613053565b81546bffffffffffffffffffffffff9081169082168110156127115760018301546040517f58a88b7600000000000000000000000000000000000000000000000000000000815261016b916001600160a01b031690600286019085908590600401613076565b61271b8282613133565b83547fffffffffffffffffffffffffffffffffffffffff000000000000000000000000166bffffffffffffffffffffffff91909116179092555050565b6bffffffffffffffffffffffff821615611b48575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff1661279a611885565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390612814908890889088908790613157565b60405180910390a250505050505050565b5f6101408284031215612836575f5ffd5b50919050565b80356001600160a01b0381168114612852575f5ffd5b919050565b5f5f5f60608486031215612869575f5ffd5b83359250602084013567ffffffffffffffff811115612886575f5ffd5b61289286828701612825565b9250506128a16040850161283c565b90509250925092565b803561ffff81168114612852575f5ffd5b5f5f5f5f5f60a086880312156128cf575f5ffd5b85359450602086013593506128e6604087016128aa565b9250606086013580151581146128fa575f5ffd5b91506129086080870161283c565b90509295509295909350565b5f5f5f5f5f60808688031215612928575f5ffd5b85359450602086013567ffffffffffffffff811115612945575f5ffd5b61295188828901612825565b945050604086013567ffffffffffffffff81111561296d575f5ffd5b8601601f8101881361297d575f5ffd5b803567ffffffffffffffff811115612993575f5ffd5b8860208260051b84010111156129a7575f5ffd5b959894975060200195606001359392505050565b803563ffffffff81168114612852575f5ffd5b5f5f5f5f608085870312156129e1575f5ffd5b84359350602085013592506129f8604086016128aa565b9150612a06606086016129bb565b905092959194509250565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff81811683821601908111156107cb576107cb612a11565b5f60208284031215612a52575f5ffd5b6118c1826128aa565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc1833603018112612a8d575f5ffd5b9190910192915050565b81835281816020850137505f602082840101525f6020601f19601f840116840101905092915050565b61ffff85168152608060208201526001600160a01b03612adf8561283c565b1660808201525f6020850135601e19863603018112612afc575f5ffd5b850160208101903567ffffffffffffffff811115612b18575f5ffd5b803603821315612b26575f5ffd5b604060a0850152612b3b60c085018284612a97565b92505050612b52604083018564ffffffffff169052565b64ffffffffff831660608301525b95945050505050565b5f60208284031215612b79575f5ffd5b6118c18261283c565b5f60208284031215612b92575f5ffd5b813560ff811681146118c1575f5ffd5b634e487b7160e01b5f52603260045260245ffd5b5f60208284031215612bc6575f5ffd5b81356bffffffffffffffffffffffff811681146118c1575f5ffd5b5f60208284031215612bf1575f5ffd5b6118c1826129bb565b5f81518060208401855e5f93019283525090919050565b5f612b60612c28612c228488612bfa565b86612bfa565b84612bfa565b5f611382612c288386612bfa565b80820281158282048414176107cb576107cb612a11565b808201808211156107cb576107cb612a11565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff81833603018112612a8d575f5ffd5b5f60208284031215612ca8575f5ffd5b813564ffffffffff811681146118c1575f5ffd5b5f5f8335601e19843603018112612cd1575f5ffd5b83018035915067ffffffffffffffff821115612ceb575f5ffd5b602001915036819003821315612cff575f5ffd5b9250929050565b600181811c90821680612d1a57607f821691505b60208210810361283657634e487b7160e01b5f52602260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b601f82111561084c578282111561084c57805f5260205f20601f840160051c6020851015612d7757505f5b90810190601f840160051c035f5b81811015610653575f83820155600101612d85565b818103612da5575050565b612daf8254612d06565b67ffffffffffffffff811115612dc757612dc7612d38565b612ddb81612dd58454612d06565b84612d4c565b5f601f821160018114612e0c575f8315612df55750848201545b5f19600385901b1c1916600184901b178455611b48565b5f8581526020808220868352908220601f198616925b83811015612e425782860154825560019586019590910190602001612e22565b5085831015612e5f57818501545f19600388901b60f8161c191681555b5050505050600190811b01905550565b634e487b7160e01b5f52602160045260245ffd5b60048110612e9357612e93612e6f565b9052565b60408101612ea58285612e83565b6118c16020830184612e83565b818382375f9101908152919050565b5f82612edb57634e487b7160e01b5f52601260045260245ffd5b500490565b5f61ffff821661ffff8103612ef757612ef7612a11565b60010192915050565b6001600160a01b0384168152604060208201525f612b60604083018486612a97565b6001600160a01b0385168152606060208201525f612f44606083018587612a97565b905082604083015295945050505050565b69ffffffffffffffffffff82811682821603908111156107cb576107cb612a11565b69ffffffffffffffffffff81811683821601908111156107cb576107cb612a11565b67ffffffffffffffff831115612fb157612fb1612d38565b612fc583612fbf8354612d06565b83612d4c565b5f601f841160018114612ff6575f8515612fdf5750838201355b5f19600387901b1c1916600186901b178355611b48565b5f83815260208120601f198716915b828110156130255786850135825560209485019460019092019101613005565b5086821015613041575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b604081525f613066604083018587612a97565b9050826020830152949350505050565b6001600160a01b0385168152608060208201525f5f855461309681612d06565b806080860152600182165f81146130b457600181146130d057613101565b60ff19831660a087015260a082151560051b8701019350613101565b885f5260205f205f5b838110156130f857815488820160a001526001909101906020016130d9565b870160a0019450505b5050506bffffffffffffffffffffffff8516604084015290506bffffffffffffffffffffffff83166060830152612b60565b6bffffffffffffffffffffffff82811682821603908111156107cb576107cb612a11565b608081016006861061316b5761316b612e6f565b9481526bffffffffffffffffffffffff939093166020840152604083019190915264ffffffffff166060909101529056fe53776170436f6e73656e74285377617020737761702c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652953776170286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e743820726f6c652c75696e743136206c65617665722c426f6e64526566206172726976616c2c62797465733332206167656e74506163742c75696e74393620706c656467652c75696e743332206f7665726c61702c627974657333322068616e646f666629",
}

// RolesLibrary is an auto generated Go binding around an Ethereum contract.
type RolesLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *RolesLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewRolesLibrary creates a new instance of RolesLibrary.
func NewRolesLibrary() *RolesLibrary {
	parsed, err := RolesLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &RolesLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *RolesLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// SettlementLibraryMetaData contains all meta data concerning the SettlementLibrary contract.
var SettlementLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "43b35eb50dc3bada8e15c14d16689acb54",
	Bin: "0x61251c610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061004a575f3560e01c80631568a7aa1461004e578063191f52bc1461006f578063d3902fc21461008e575b5f5ffd5b818015610059575f5ffd5b5061006d610068366004612230565b6100ad565b005b81801561007a575f5ffd5b5061006d610089366004612259565b61016b565b818015610099575f5ffd5b5061006d6100a8366004612259565b610238565b5f6100b88484610422565b90505f6100c58284610484565b805462010000900460ff165f9081526004840160205260408120919250906100f390600b01839060036104d1565b90505f8254600160d81b900460ff166002811115610113576101136122af565b036101425761013d86848460405180604001604052808a815260200189815250856060015161056d565b610163565b61016386848460405180604001604052808a8152602001898152505f6106a3565b505050505050565b5f6101768585610422565b90505f6101838285610484565b905060018154600160781b900460ff1660018111156101a4576101a46122af565b146101f15780546040517fec417cfb0000000000000000000000000000000000000000000000000000000081526101e891600160781b900460ff16906004016122d7565b60405180910390fd5b6101fb8284610869565b61016386838360405180604001604052808a815260200189815250610231875f8080526005909101602052604090206002015490565b6002610903565b5f6102438585610422565b90505f6102508285610484565b90505f8154600160781b900460ff166001811115610270576102706122af565b146102b45780546040517fec417cfb0000000000000000000000000000000000000000000000000000000081526101e891600160781b900460ff16906004016122d7565b6002820154600160c81b900460ff165f9081526004830160205260408120600301600581015490915073ffffffffffffffffffffffffffffffffffffffff908116908516036103295761032487848460405180604001604052808b81526020018a81525087600101546002610903565b610419565b600381015473ffffffffffffffffffffffffffffffffffffffff908116908516036103cf578154640100000000900460ff1615610392576040517f30fea1d100000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61032487848460405180604001604052808b81526020018a8152506103c8885f8080526005909101602052604090206002015490565b6001610903565b6040517f544fc10d00000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff851660048201526024016101e8565b50505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff16900361047e576040517f056cae17000000000000000000000000000000000000000000000000000000008152600481018390526024016101e8565b92915050565b5f8181526006830160205260409020805460ff1661047e576040517ffe9f61cf000000000000000000000000000000000000000000000000000000008152600481018390526024016101e8565b604080516080810182525f8082526020820181905291810182905260608101919091526104fe84846109d5565b9050816004811115610512576105126122af565b81516004811115610525576105256122af565b1461056657805160608201516040517f25ea50990000000000000000000000000000000000000000000000000000000081526101e8929185916004016122f5565b9392505050565b825462010000900460ff165f9081526004850160205260408120600b01546105b39074010000000000000000000000000000000000000000900463ffffffff1683612339565b8454909150600160f01b900460ff16806105d557508354600160f81b900460ff165b806105f557508064ffffffffff166105eb610b9a565b64ffffffffff1610155b1561060e576106088686868660026106a3565b5061069c565b61061a86868686610ba9565b83547fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160f01b178455602083015183517ff1be449fda7903e3648ac4ef5ac3d69042edd22fabd2ba7366c2a71e33c4ebb18361067889610c8a565b6040805164ffffffffff9384168152929091166020830152015b60405180910390a3505b5050505050565b8254600160f01b900460ff166106bf576106bf85858585610ba9565b5f808454600160781b900460ff1660018111156106de576106de6122af565b14905060605f60018654600160d81b900460ff166002811115610703576107036122af565b03610774578261071c576107178787610cce565b610726565b6107268787610dec565b865490925061074090889062010000900460ff1684610ee3565b905061077483610762575f808052600589016020526040902060020154610768565b87600101545b86518a91908490610f5a565b6107818787878786610fb2565b82801561079657506001600160601b03811615155b80156107b057508554600160501b900464ffffffffff1615155b80156107c657508554640100000000900460ff16155b156107dc576107d78787878461101c565b61085f565b61085f878780547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0016808255600161010090910460ff161b60029290920180547fffffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffff811663ffffffff9419600160781b928390041694909416029290921790915550565b5050505050505050565b6002820154600160c81b900460ff165f90815260048301602052604090206006015473ffffffffffffffffffffffffffffffffffffffff90811690821681146108fe576040517f4f79a6cd00000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8084166004830152821660248201526044016101e8565b505050565b8354819085907fffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160d81b836002811115610942576109426122af565b02179055505f8454600160e81b900460ff166003811115610965576109656122af565b146109c7578161097586866110f3565b14610981576002610984565b60035b845485907fffff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16600160e81b8360038111156109c1576109c16122af565b02179055505b6101638686868660016106a3565b604080516080810182525f808252602082018190529181018290526060810191909152825464ffffffffff71010000000000000000000000000000000000820481169176010000000000000000000000000000000000000000000090041615610a89578354610a8190600290700100000000000000000000000000000000810460ff16908490760100000000000000000000000000000000000000000000900464ffffffffff16611141565b91505061047e565b8354700100000000000000000000000000000000900460ff16600103610af95782545f90610acd90600190849063ffffffff808216916401000000009004166111d3565b9050600381516004811115610ae457610ae46122af565b14610af257915061047e9050565b6060015190505b82545f90610b3890600290849063ffffffff6c0100000000000000000000000082048116917001000000000000000000000000000000009004166111d3565b8554909150600160f01b900460ff16610b515780610b91565b83546060820151610b91916004916002918691610b8c9174010000000000000000000000000000000000000000900463ffffffff1690612339565b611141565b95945050505050565b5f610ba442611269565b905090565b5f8254600160781b900460ff166001811115610bc757610bc76122af565b03610c555760018301545f60028454600160d81b900460ff166002811115610bf157610bf16122af565b14610bfc5781610c10565b5f8080526005860160205260409020600201545b9050610c528686858585610c40848b5462010000900460ff165f90815260049190910160205260409020600b0190565b600101546001600160601b03166112b7565b50505b5f8254600160e81b900460ff166003811115610c7357610c736122af565b14610c8457610c848484848461134f565b50505050565b6002810154600160501b900464ffffffffff16610ca561145a565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b8054610100900460ff165f90815260078301602052604081206060919060020154600160501b90046001600160601b031690505f610d0c8585611464565b9050805167ffffffffffffffff811115610d2857610d28612356565b604051908082528060200260200182016040528015610d6c57816020015b604080518082019091525f8082526020820152815260200190600190039081610d465790505b5092505f5b8151811015610de3575f5f838381518110610d8e57610d8e61236a565b6020026020010151868481518110610da857610da861236a565b602002602001015191509150815f0151610dc686846020015161158a565b6001600160601b0316602083015261ffff16905250600101610d71565b50505092915050565b8054606090640100000000900460ff1615610e1257610e0b83836115b7565b905061047e565b60408051600180825281830190925290816020015b604080518082019091525f8082526020820152815260200190600190039081610e275750508254610100900460ff165f908152600785016020526040812091925090600201600a9054906101000a90046001600160601b0316825f81518110610e9257610e9261236a565b60200260200101515f01835f81518110610eae57610eae61236a565b6020026020010151602001826001600160601b03166001600160601b03168152508261ffff1661ffff16815250505092915050565b5f5f5b8251811015610f52575f838281518110610f0257610f0261236a565b60200260200101519050610f2a85825f0151836020015189611820909392919063ffffffff16565b69ffffffffffffffffffff1660208201819052610f47908461237e565b925050600101610ee6565b509392505050565b5f8381526020859052604081208054849290610f809084906001600160601b031661237e565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610c848484600585856119d1565b6020830151835185547faa83569729db7d27a0992c55b40cf732c409197715d1549d58dfc55e99db87bb9060ff600160781b8204811691600160d81b9004168686610ffc8c610c8a565b60405161100d9594939291906123b0565b60405180910390a35050505050565b8254610100900460ff165f908152600785016020526040902060020180547fffffffffffffffffffff000000000000000000000000ffffffffffffffffffff16600160501b6001600160601b0384160217905582547cff00ffffffffffffffffffffff00ffffffffffffffffffffffffffffff16600160781b1783556110a3836001611a99565b602082015182517ff35d46e09727c098eee3518316780d4a2dc1dbf14854a0565233819e76ff891b6110d487610c8a565b60405164ffffffffff909116815260200160405180910390a350505050565b5f808254600160e81b900460ff166003811115611112576111126122af565b14611139578154610100900460ff165f908152600784016020526040902060030154610566565b5f9392505050565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16611174610b9a565b64ffffffffff161061118557600394505b60405180608001604052808660048111156111a2576111a26122af565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff1681525090505b949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261120663ffffffff841685612339565b64ffffffffff16611215610b9a565b64ffffffffff16101561123f576112385f8686610b8c63ffffffff881682612339565b90506111cb565b610b91600186868563ffffffff168763ffffffff168961125f9190612339565b610b8c9190612339565b5f64ffffffffff8211156112b3576040517f6dfcc65000000000000000000000000000000000000000000000000000000000815260286004820152602481018390526044016101e8565b5090565b83516112c890879084908490610f5a565b8282141580156112e057506001600160601b03811615155b1561016357602084015184517f406435d020bda095e3414867255961a83f6d84b6d6bbb6e7c20ec3ce0f0568ba8585856113198b610c8a565b604051610692949392919093845260208401929092526001600160601b0316604083015264ffffffffff16606082015260800190565b5f61135a84846110f3565b835462010000900460ff165f908152600486016020526040812091925090600b01600101546c0100000000000000000000000090046001600160601b031690505f60038554600160e81b900460ff1660038111156113ba576113ba6122af565b146113c657508161144c565b5f8554600160781b900460ff1660018111156113e4576113e46122af565b1480156113f5575085600101548314155b156114055750600185015461144c565b5f808052600587016020526040902060020154831461143757505f80805260058601602052604090206002015461144c565b6114448787878786611b4d565b505050610c84565b6104198787868685876112b7565b5f610ba443611269565b805460ff610100820481165f908152600785016020526040902060609290917c01000000000000000000000000000000000000000000000000000000009091041667ffffffffffffffff8111156114bd576114bd612356565b60405190808252806020026020018201604052801561150157816020015b604080518082019091525f80825260208201528152602001906001900390816114db5790505b5091505f5b8251811015611582575f8260040182603081106115255761152561236a565b600891828204019190066004029054906101000a900463ffffffff1690505f8483815181106115565761155661236a565b60209081029190910181015161ffff8085169282019290925260109390931c1690915250600101611506565b505092915050565b5f6105666127106115a861ffff85166001600160601b038716612446565b6115b2919061245d565b611d0f565b60605f6115c48484611d5b565b9050805160016115d4919061247c565b67ffffffffffffffff8111156115ec576115ec612356565b60405190808252806020026020018201604052801561163057816020015b604080518082019091525f808252602082015281526020019060019003908161160a5790505b5091505f825167ffffffffffffffff81111561164e5761164e612356565b604051908082528060200260200182016040528015611677578160200160208202803683370190505b5090505f5b83518110156117515782518110611693575f6116ae565b8281815181106116a5576116a561236a565b60200260200101515b8482815181106116c0576116c061236a565b602090810291909101015161ffff9091169052845484516117139160ff6201000090910416908690849081106116f8576116f861236a565b60200260200101515f015188611f279092919063ffffffff16565b69ffffffffffffffffffff168282815181106117315761173161236a565b6001600160601b039092166020928302919091019091015260010161167c565b508354610100900460ff165f9081526007860160205260408120611795906115b29060020154600160501b90046001600160601b031661179085611f68565b611fb2565b9050806001600160601b03165f036117af5750505061047e565b5f6117ba8284611fc1565b90505f5b8551811015611815578181815181106117d9576117d961236a565b60200260200101518682815181106117f3576117f361236a565b6020908102919091018101516001600160601b039092169101526001016117be565b505050505092915050565b61ffff82165f9081526005850160205260408120805461184c9069ffffffffffffffffffff16846120be565b815490925060ff600160f81b9091048116908616036118e15780546118889069ffffffffffffffffffff600160501b90910481169084166120be565b815490925082908290600a906118b2908490600160501b900469ffffffffffffffffffff1661248f565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff16021790555061197f565b60ff85165f908152600487016020908152604080832061ffff88168452600201909152902080546119299069ffffffffffffffffffff600160501b90910481169085166120be565b815490935083908290600a90611953908490600160501b900469ffffffffffffffffffff1661248f565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550505b8054829082905f9061199e90849069ffffffffffffffffffff1661248f565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff16021790555050949350505050565b6001600160601b0382161561069c575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff16611a0e61145a565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611a889088908890889087906124b1565b60405180910390a250505050505050565b81547fffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffffff1670010000000000000000000000000000000060ff831602178255611adf610b9a565b82547fffffffffff00000000000000000000ffffffffffffffffffffffffffffffffff167101000000000000000000000000000000000064ffffffffff92909216919091027fffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffff161790915550565b5f611b588585611d5b565b90505f815167ffffffffffffffff811115611b7557611b75612356565b604051908082528060200260200182016040528015611b9e578160200160208202803683370190505b5090505f5b8251811015611c5057855462010000900460ff165f9081526004880160205260408120845160029091019190859084908110611be157611be161236a565b602002602001015161ffff1681526020019081526020015f205f015f9054906101000a900469ffffffffffffffffffff1669ffffffffffffffffffff16828281518110611c3057611c3061236a565b6001600160601b0390921660209283029190910190910152600101611ba3565b505f808052600587016020526040902060020154611c6d82611f68565b5f03611c8957611c818888878485896112b7565b50505061069c565b5f611c948584611fc1565b90505f5b8451811015611d0357611cfb8a8a89868d6005015f8b8881518110611cbf57611cbf61236a565b602002602001015161ffff1681526020019081526020015f2060020154878781518110611cee57611cee61236a565b60200260200101516112b7565b600101611c98565b50505050505050505050565b5f6001600160601b038211156112b3576040517f6dfcc65000000000000000000000000000000000000000000000000000000000815260606004820152602481018390526044016101e8565b60605f83600301805480602002602001604051908101604052809291908181526020018280548015611dd157602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff1681526020019060020190602082600101049283019260010382029150808411611d985790505b505050505090505f5f5b8251811015611e90575f61ffff16838281518110611dfb57611dfb61236a565b602002602001015161ffff1614158015611e345750611e348686858481518110611e2757611e2761236a565b60200260200101516120e1565b15611e8857828181518110611e4b57611e4b61236a565b6020026020010151838380611e5f906124f1565b945081518110611e7157611e7161236a565b602002602001019061ffff16908161ffff16815250505b600101611ddb565b508067ffffffffffffffff811115611eaa57611eaa612356565b604051908082528060200260200182016040528015611ed3578160200160208202803683370190505b5092505f5b81811015610de357828181518110611ef257611ef261236a565b6020026020010151848281518110611f0c57611f0c61236a565b61ffff90921660209283029190910190910152600101611ed8565b61ffff81165f9081526005840160205260408120546111cb9069ffffffffffffffffffff16611f578686866121ad565b69ffffffffffffffffffff166120be565b5f5f5b8251811015611fac57828181518110611f8657611f8661236a565b60200260200101516001600160601b031682611fa2919061247c565b9150600101611f6b565b50919050565b5f828218828410028218610566565b60605f611fcd83611f68565b9050825167ffffffffffffffff811115611fe957611fe9612356565b604051908082528060200260200182016040528015612012578160200160208202803683370190505b5091505f5f5f5b85518110156120b4578581815181106120345761203461236a565b60200260200101516001600160601b031683612050919061247c565b92505f84612067856001600160601b038b16612446565b612071919061245d565b90506120806115b28483612509565b8683815181106120925761209261236a565b6001600160601b03909216602092830291909101909101529150600101612019565b5050505092915050565b5f8269ffffffffffffffffffff16826001600160601b031610611fac5782610566565b5f61ffff8216612111575f8354600160781b900460ff166001811115612109576121096122af565b149050610566565b61ffff82165f9081526005850160205260409020835481546201000090910460ff908116600160f01b9092041611801590819061216b575081548554600160c81b90910464ffffffffff9081166501000000000090920416105b80156121a3575084548254600160501b90910464ffffffffff9081167401000000000000000000000000000000000000000090920416105b9695505050505050565b61ffff81165f9081526005840160205260408120805460ff858116600160f81b90920416146122145760ff84165f908152600486016020908152604080832061ffff87168452600201909152902054600160501b900469ffffffffffffffffffff16610b91565b54600160501b900469ffffffffffffffffffff16949350505050565b5f5f5f60608486031215612242575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f5f6080858703121561226c575f5ffd5b843593506020850135925060408501359150606085013573ffffffffffffffffffffffffffffffffffffffff811681146122a4575f5ffd5b939692955090935050565b634e487b7160e01b5f52602160045260245ffd5b600281106122d3576122d36122af565b9052565b6020810161047e82846122c3565b600581106122d3576122d36122af565b6060810161230382866122e5565b61231060208301856122e5565b64ffffffffff83166040830152949350505050565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff818116838216019081111561047e5761047e612325565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b6001600160601b03818116838216019081111561047e5761047e612325565b600381106123ad576123ad6122af565b50565b5f60a082016123bf83896122c3565b6123c88761239d565b8660208401526123d78661239d565b6040830186905260a06060840152845190819052602085019060c08401905f5b8181101561242e578351805161ffff1684526020908101516001600160601b031681850152909301926040909201916001016123f7565b505064ffffffffff8516608085015291506121a39050565b808202811582820484141761047e5761047e612325565b5f8261247757634e487b7160e01b5f52601260045260245ffd5b500490565b8082018082111561047e5761047e612325565b69ffffffffffffffffffff828116828216039081111561047e5761047e612325565b60808101600686106124c5576124c56122af565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b5f6001820161250257612502612325565b5060010190565b8181038181111561047e5761047e61232556",
}

// SettlementLibrary is an auto generated Go binding around an Ethereum contract.
type SettlementLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SettlementLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewSettlementLibrary creates a new instance of SettlementLibrary.
func NewSettlementLibrary() *SettlementLibrary {
	parsed, err := SettlementLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SettlementLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SettlementLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// SigningLibraryMetaData contains all meta data concerning the SigningLibrary contract.
var SigningLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "9727affa24eaf022444c70b57b0cdd7d14",
	Bin: "0x6155d7610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061003f575f3560e01c806305b89611146100435780631e09751414610064575b5f5ffd5b81801561004e575f5ffd5b5061006261005d3660046137cb565b610095565b005b81801561006f575f5ffd5b5061008361007e3660046137cb565b610199565b60405190815260200160405180910390f35b5f6100a18787356102e1565b90506100ad81876102ff565b6100b786836106e9565b6100cd87878787876100c88c6109b2565b610c9b565b6100dd606087016040880161389b565b8160020160196101000a81548160ff021916908360ff16021790555061010c878288610107610d6f565b610d7e565b61011887828787610ece565b805460028201547f9e1aa0b669a066ecfd108d625af90b536be995780b1bd90647c1039800f2410790600160c81b810460ff169065010000000000900464ffffffffff1661016585611083565b6040805160ff909416845264ffffffffff92831660208501529116908201526060015b60405180910390a250505050505050565b5f6101aa606087016040880161389b565b60ff1660011415806101bc5750853515155b15610215576101d1606087016040880161389b565b6040517fc9415f2b00000000000000000000000000000000000000000000000000000000815260ff9091166004820152600160248201526044015b60405180910390fd5b61021f86836106e9565b5f610229876109b2565b6040517f190100000000000000000000000000000000000000000000000000000000000081526002810186905260228101829052604290209091505f81815260018a016020526040902060020154909250600160c81b900460ff16156102bd576040517eb8e0530000000000000000000000000000000000000000000000000000000081526004810183905260240161020c565b6102cb888888888886610c9b565b6102d68883896110ce565b509695505050505050565b5f6102ec8383611221565b90506102f981600161127d565b92915050565b60028201547b01000000000000000000000000000000000000000000000000000000900460ff16156103745760028201546040517fc2a0c6e90000000000000000000000000000000000000000000000000000000081526501000000000090910464ffffffffff16600482015260240161020c565b6002820154600160c81b900460ff167fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff80016103de576040517f5ec7c5a60000000000000000000000000000000000000000000000000000000081526080600482015260240161020c565b60028201546103f890600160c81b900460ff1660016138ca565b60ff1661040b606083016040840161389b565b60ff161461047c57610423606082016040830161389b565b600283015461043d90600160c81b900460ff1660016138ca565b6040517fc9415f2b00000000000000000000000000000000000000000000000000000000815260ff92831660048201529116602482015260440161020c565b6002820154600160c81b900460ff165f908152600483016020526040812060030190508060020160019054906101000a900460ff1660028111156104c2576104c26138e3565b6104d26080840160608501613903565b60028111156104e3576104e36138e3565b14610533576040516327e7cd6160e01b815260040161020c9060208082526004908201527f6d6f646500000000000000000000000000000000000000000000000000000000604082015260600190565b60028101546f01000000000000000000000000000000900460ff16151561056060e0840160c0850161392b565b151514610580576040516327e7cd6160e01b815260040161020c90613946565b5f8080526005840160205260409020600201546105a96105a4610100850185613982565b6112ed565b146105f7576040516327e7cd6160e01b815260206004820152600860248201527f70726f6d69736f72000000000000000000000000000000000000000000000000604482015260640161020c565b600183015461060d6105a4610120850185613982565b1461065b576040516327e7cd6160e01b815260206004820152600c60248201527f636f756e74657270617274790000000000000000000000000000000000000000604482015260640161020c565b5f61066e610160840161014085016139be565b600285015461068a9163ffffffff169064ffffffffff166139d9565b9050610694610d6f565b64ffffffffff168164ffffffffff16116106e3576040517f08cfc90300000000000000000000000000000000000000000000000000000000815264ffffffffff8216600482015260240161020c565b50505050565b6106f7610120830183613982565b610705906020810190613a0a565b6001600160a01b031661071c610100840184613982565b61072a906020810190613a0a565b6001600160a01b03160361079257610746610100830183613982565b610754906020810190613a0a565b6040517f284f658d0000000000000000000000000000000000000000000000000000000081526001600160a01b03909116600482015260240161020c565b6127106107a6610100840160e08501613a34565b61ffff1611156107fa576107c1610100830160e08401613a34565b6040517ffe9e922800000000000000000000000000000000000000000000000000000000815261ffff909116600482015260240161020c565b61080382611310565b61080d82826114a1565b61082361081e610300840184613a4f565b611845565b610849610834610320840184613a4f565b6108446080860160608701613903565b6118d5565b5f61086061085b610300850185613a4f565b611a40565b905060026108746080850160608601613903565b6002811115610885576108856138e3565b1480156108ae575061089d60a0840160808501613ac0565b6bffffffffffffffffffffffff1681115b1561090d57806108c460a0850160808601613ac0565b6040517ff448074c00000000000000000000000000000000000000000000000000000000815260048101929092526bffffffffffffffffffffffff16602482015260440161020c565b5f61091e60a0850160808601613ac0565b6bffffffffffffffffffffffff16158015610937575081155b905080801561095d575061094f610340850185613982565b6109599080613a4f565b1590505b80156109805750610972610360850185613982565b61097c9080613a4f565b1590505b1561098b5750505050565b6109a161099c610340860186613982565b611aa9565b6106e361099c610360860186613982565b5f5f604051806101400160405280610102815260200161531f61010291396109d8611c6e565b6040516020016109e9929190613af2565b60408051808303601f190181528282528051602091820120818401528535918301919091528401356060820152608001604051602081830303815290604052905080836040016020810190610a3e919061389b565b610a4e6080860160608701613903565b610a5e60a0870160808801613ac0565b610a6e60c0880160a0890161392b565b610a7e60e0890160c08a0161392b565b610a8f6101008a0160e08b01613a34565b604051602001610aa496959493929190613b1a565b60408051601f1981840301815290829052610ac29291602001613af2565b60408051601f19818403018152919052905080610aeb610ae6610100860186613982565b611d2f565b610afc610ae6610120870187613982565b604051602001610b0e93929190613b67565b60408051601f1981840301815260a08301909152606380835290925082919061545e60208301398051602091820120604051610b509261014088019101613b84565b60405160208183030381529060405280519060200120604051602001610b77929190613c2e565b60408051601f1981840301815260c08301909152608f80835290925082919061552260208301398051602091820120604051610bb99261020088019101613c46565b60405160208183030381529060405280519060200120604051602001610be0929190613c2e565b60408051601f19818403018152919052905080610c09610c04610300860186613a4f565b611dc7565b610c1f610c1a610320870187613a4f565b611f9f565b604051602001610c3193929190613b67565b60408051601f19818403018152919052905080610c5a610c55610340860186613982565b6120e0565b610c6b610c55610360870187613982565b604051602001610c7d93929190613b67565b60405160208183030381529060405280519060200120915050919050565b610cb4848484610ca9612168565b8a93929190866121d3565b610cdc610cc5610100870187613982565b610cd3906020810190613a0a565b8590859061239c565b610ced610cc5610120870187613982565b5f5b610cfd610300870187613a4f565b9050811015610d6657610d5e610d17610300880188613a4f565b83818110610d2757610d27613d2c565b9050602002810190610d399190613d40565b610d47906020810190613982565b610d55906020810190613a0a565b8690869061239c565b600101610cef565b50505050505050565b5f610d794261243c565b905090565b6002830154600160c81b900460ff165f9081526004840160205260409020805464ffffffffff191664ffffffffff83161781558260038201610dc08282614a87565b50610dd59050610160840161014085016139be565b6002850154610df19163ffffffff169064ffffffffff166139d9565b8460020160056101000a81548164ffffffffff021916908364ffffffffff160217905550610e2c845f610e2386612471565b889291906124e2565b5f5b610e3c610300850185613a4f565b9050811015610ec65760018201610e838787610e5c610300890189613a4f565b86818110610e6c57610e6c613d2c565b9050602002810190610e7e9190613d40565b612716565b8154600180820184555f938452602090932060108204018054600f9092166002026101000a61ffff81810219909316939092169190910291909117905501610e2e565b505050505050565b5f83600301805480602002602001604051908101604052809291908181526020018280548015610f4257602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff1681526020019060020190602082600101049283019260010382029150808411610f095790505b505050505090505f5b8151811015610ec6575f856005015f848481518110610f6c57610f6c613d2c565b602002602001015161ffff1681526020019081526020015f209050610f8f610d6f565b815464ffffffffff918216600160c81b909104909116111580610fcb575060028601548154600160f81b900460ff908116600160c81b90920416145b15610fd6575061107b565b80547fffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000001600160c81b90910464ffffffffff16016110395760028101545f9081526020889052604090206001015461103990869086906001600160a01b031661239c565b611041610d6f565b815464ffffffffff91909116600160c81b027fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff9091161790555b600101610f4b565b60028101546a0100000000000000000000900464ffffffffff166110a56127b3565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f82815260018401602052604090208281556002810180547fffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffff16600160c81b179055611122610180830161016084016139be565b63ffffffff16611130610d6f565b61113a91906139d9565b60028201805464ffffffffff191664ffffffffff929092169190911790556111728161116a610120850185613982565b8691906127bd565b600182015561119181611189610100850185613982565b86919061289e565b5060028101546111ad9085908390859064ffffffffff16610d7e565b600281015483907f7a6f4ddba59ea288772dc89280bd3ab7bae138eb80a25914d3ea04f189dadd959064ffffffffff80821691650100000000009004166111f385611083565b6040805164ffffffffff9485168152928416602084015292168183015290519081900360600190a250505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036102f9576040517f056cae170000000000000000000000000000000000000000000000000000000081526004810183905260240161020c565b5f61128783612aa8565b905081600381111561129b5761129b6138e3565b8160038111156112ad576112ad6138e3565b146112e85780826040517fe064752b00000000000000000000000000000000000000000000000000000000815260040161020c929190614cec565b505050565b5f6102f96112fe6020840184613a0a565b61130b6020850185613df3565b612b3d565b61132060c0820160a0830161392b565b801561134d575060016113396080830160608401613903565b600281111561134a5761134a6138e3565b14155b1561137c576113626080820160608301613903565b60405163a2ab46ad60e01b815260040161020c9190614d07565b5f61138d6080830160608401613903565b600281111561139e5761139e6138e3565b036113e5576113b1610300820182613a4f565b1590506113e2576113c86080820160608301613903565b60405163a2ab46ad60e01b815260040161020c9190614d4e565b50565b6113f560e0820160c0830161392b565b156114245761140a6080820160608301613903565b60405163a2ab46ad60e01b815260040161020c9190614d95565b611432610300820182613a4f565b1590508061144f5750601061144b610300830183613a4f565b9050115b156113e257611462610300820182613a4f565b6040517f05b6dcaa00000000000000000000000000000000000000000000000000000000815261020c9250601090600401918252602082015260400190565b6114b3610160830161014084016139be565b63ffffffff165f03611521576040517ff2770d2400000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f6c656e6774680000000000000000000000000000000000000000000000000000604482015260640161020c565b6115336101e083016101c084016139be565b63ffffffff165f036115a1576040517ff2770d2400000000000000000000000000000000000000000000000000000000815260206004820152600660248201527f6d617852756e0000000000000000000000000000000000000000000000000000604482015260640161020c565b60408051808201909152600a81527f636f6f6c696e674f66660000000000000000000000000000000000000000000060208201526115f1906115eb610180850161016086016139be565b83612b72565b60408051808201909152600b81527f636c61696d57696e646f77000000000000000000000000000000000000000000602082015261163b906115eb6101a0850161018086016139be565b60408051808201909152600681527f6e6f7469636500000000000000000000000000000000000000000000000000006020820152611685906115eb6101c085016101a086016139be565b60408051808201909152600681527f616e73776572000000000000000000000000000000000000000000000000000060208201526116cf906115eb610220850161020086016139be565b60408051808201909152600481527f766f7465000000000000000000000000000000000000000000000000000000006020820152611719906115eb610240850161022086016139be565b60408051808201909152600681527f61707065616c00000000000000000000000000000000000000000000000000006020820152611763906115eb610260850161024086016139be565b60408051808201909152600c81527f7365636f6e64416e73776572000000000000000000000000000000000000000060208201526117ad906115eb610280850161026086016139be565b60408051808201909152600a81527f7365636f6e64566f74650000000000000000000000000000000000000000000060208201526117f7906115eb6102a0850161028086016139be565b60408051808201909152600681527f72656f70656e00000000000000000000000000000000000000000000000000006020820152611841906115eb6102c085016102a086016139be565b5050565b5f8167ffffffffffffffff81111561185f5761185f613e36565b604051908082528060200260200182016040528015611888578160200160208202803683370190505b5090505f5b828110156106e3576118cd82828686858181106118ac576118ac613d2c565b90506020028101906118be9190613d40565b6118c89080613df3565b612bbe565b60010161188d565b604082111561191c57604080517fa693cdf900000000000000000000000000000000000000000000000000000000815261020c918491600401918252602082015260400190565b5f8267ffffffffffffffff81111561193657611936613e36565b60405190808252806020026020018201604052801561195f578160200160208202803683370190505b5090505f5b83811015611a39573685858381811061197f5761197f613d2c565b905060200281019061199191906146e1565b90506119a283836118c88480613df3565b6127106119b56040830160208401613a34565b61ffff1611156119cf576107c16040820160208301613a34565b5f8460028111156119e2576119e26138e3565b148015611a10575060046119fc6060830160408401614dde565b6004811115611a0d57611a0d6138e3565b14155b15611a30578360405163a2ab46ad60e01b815260040161020c9190614df9565b50600101611964565b5050505050565b5f5f5b82811015611aa257838382818110611a5d57611a5d613d2c565b9050602002810190611a6f9190613d40565b611a80906080810190606001613ac0565b611a98906bffffffffffffffffffffffff1683614e40565b9150600101611a43565b5092915050565b5f611ab48280613a4f565b9150506009811180611ad7575080611ad2604084016020850161389b565b60ff16115b80611afe5750611ae8600282614e53565b611af8604084016020850161389b565b60ff1611155b15611b525780611b14604084016020850161389b565b6040517f6bf9d46a000000000000000000000000000000000000000000000000000000008152600481019290925260ff16602482015260440161020c565b5f5b818110156112e8575f611b678480613a4f565b83818110611b7757611b77613d2c565b9050602002016020810190611b8c9190613a0a565b90506001600160a01b038116611bce576040517fd92e233d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f5b82811015611c64576001600160a01b038216611bec8680613a4f565b83818110611bfc57611bfc613d2c565b9050602002016020810190611c119190613a0a565b6001600160a01b031603611c5c576040517f0e12d10f0000000000000000000000000000000000000000000000000000000081526001600160a01b038316600482015260240161020c565b600101611bd0565b5050600101611b54565b6060604051806060016040528060228152602001615500602291396040518060600160405280602681526020016155b1602691396040518060600160405280603d8152602001615421603d91396040518060c00160405280608f8152602001615522608f91396040518060800160405280605481526020016152cb605491396040518060a001604052806063815260200161545e60639139604051602001611d1b96959493929190614e72565b604051602081830303815290604052905090565b5f60405180606001604052806022815260200161550060229139805160209182012090611d5e90840184613a0a565b611d6b6020850185613df3565b604051611d79929190614eb0565b604051908190038120611daa9392916020019283526001600160a01b03919091166020830152604082015260600190565b604051602081830303815290604052805190602001209050919050565b5f5f6040518060800160405280605481526020016152cb6054913960405180606001604052806022815260200161550060229139604051602001611e0c929190613af2565b60408051601f19818403018152919052805160209091012090505f8367ffffffffffffffff811115611e4057611e40613e36565b604051908082528060200260200182016040528015611e69578160200160208202803683370190505b5090505f5b8151811015611f6d5736868683818110611e8a57611e8a613d2c565b9050602002810190611e9c9190613d40565b905083611ea98280613df3565b604051611eb7929190614eb0565b604051908190039020611ed0610ae66020850185613982565b6040840135611ee56080860160608701613ac0565b611ef560a087016080880161392b565b604080516020810197909752860194909452606085019290925260808401526bffffffffffffffffffffffff1660a0830152151560c082015260e00160405160208183030381529060405280519060200120838381518110611f5957611f59613d2c565b602090810291909101015250600101611e6e565b5080604051602001611f7f9190614ebf565b604051602081830303815290604052805190602001209250505092915050565b5f5f6040518060600160405280603d8152602001615421603d9139805160209091012090505f8367ffffffffffffffff811115611fde57611fde613e36565b604051908082528060200260200182016040528015612007578160200160208202803683370190505b5090505f5b8151811015611f6d573686868381811061202857612028613d2c565b905060200281019061203a91906146e1565b9050836120478280613df3565b604051612055929190614eb0565b60405180910390208260200160208101906120709190613a34565b6120806060850160408601614dde565b61209060808601606087016139be565b6040516020016120a4959493929190614ef4565b604051602081830303815290604052805190602001208383815181106120cc576120cc613d2c565b60209081029190910101525060010161200c565b5f6040518060600160405280602681526020016155b160269139805160209091012061210c8380613a4f565b60405160200161211d929190614f38565b60405160208183030381529060405280519060200120836020016020810190612146919061389b565b60408051602081019490945283019190915260ff166060820152608001611daa565b5f6040518060600160405280603f81526020016154c1603f913961218a611c6e565b604051806101400160405280610102815260200161531f61010291396040516020016121b893929190614f79565b60405160208183030381529060405280519060200120905090565b6121df60106002614428565b6121ea906002614e40565b84111561224457836121fe60106002614428565b612209906002614e40565b6040517f8095905b0000000000000000000000000000000000000000000000000000000081526004810192909252602482015260440161020c565b5f5b84811015610d66573686868381811061226157612261613d2c565b905060200281019061227391906146e1565b90506122856060820160408301614f93565b64ffffffffff16612294610d6f565b64ffffffffff1610612307576122ad6020820182613a0a565b6122bd6060830160408401614f93565b6040517fc5ac54380000000000000000000000000000000000000000000000000000000081526001600160a01b03909216600483015264ffffffffff16602482015260440161020c565b612322886123186020840184613a0a565b8360200135612c7f565b5f61236c86612332848888612d23565b6040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b90506123928961237f6020850185613a0a565b8361238d6060870187613df3565b612d83565b5050600101612246565b5f5b828110156123fe57816001600160a01b03168484838181106123c2576123c2613d2c565b90506020028101906123d491906146e1565b6123e2906020810190613a0a565b6001600160a01b0316036123f65750505050565b60010161239e565b506040517f028840dc0000000000000000000000000000000000000000000000000000000081526001600160a01b038216600482015260240161020c565b5f64ffffffffff82111561246d576040516306dfcc6560e41b8152602860048201526024810183905260440161020c565b5090565b5f60026124846080840160608501613903565b6002811115612495576124956138e3565b146124af576124aa60a0830160808401613ac0565b6102f9565b6124c86124c361085b610300850185613a4f565b612eae565b6124d860a0840160808501613ac0565b6102f99190614fb7565b69ffffffffffffffffffff6bffffffffffffffffffffffff82161115612554576040517f0cf91c7c0000000000000000000000000000000000000000000000000000000081526bffffffffffffffffffffffff8216600482015269ffffffffffffffffffff602482015260440161020c565b5f61256c826bffffffffffffffffffffffff16612ee6565b61ffff84165f9081526005860160205260409020805491925090600160f81b900460ff161561260c578054600160f81b810460ff165f908152600487016020908152604080832061ffff89168452600201909152902080547fffffffffffffffffffffffff00000000000000000000ffffffffffffffffffff166a01000000000000000000009283900469ffffffffffffffffffff169092029190911790555b6002858101805483547effffffffffffffffffffff00000000000000000000ffffffffffffffffffff16600160c81b9182900460ff908116600160f81b027fffffffffffffffffffffffff00000000000000000000ffffffffffffffffffff16919091176a010000000000000000000069ffffffffffffffffffff888116918202929092178755935492909204165f908152600489016020908152604080832061ffff8b16845290950190529290922080547fffffffffffffffffffffffffffffffffffffffffffff00000000000000000000168217905582549091161015610ec6578054610ec6908790879087906127119069ffffffffffffffffffff1687614fdb565b612f1c565b5f6127218383612fa4565b905061ffff811661276e5761273d836111896020850185613982565b90506127498280613df3565b61ffff83165f90815260058601602052604090206004019161276c919083613ed8565b505b61278e83826127806020860186613982565b879291906040870135613170565b6127ac83826127a36080860160608701613ac0565b879291906124e2565b9392505050565b5f610d794361243c565b5f6127e46127ce6020840184613a0a565b6127db6020850185613df3565b8792919061335c565b9050600b83015f6127f86020850185613a0a565b6001600160a01b0316815260208101919091526040015f205460ff166127ac576001600b84015f61282c6020860186613a0a565b6001600160a01b031681526020808201929092526040015f908120805460ff19169315159390931790925560038601919061286990850185613a0a565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b60038201545f907fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffd001612900576040517f9d5e32090000000000000000000000000000000000000000000000000000000081526030600482015260240161020c565b60028301805477010000000000000000000000000000000000000000000000900461ffff1690601761293183614ffd565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a808602199092169486169182029490941790925590815260058601909152604090209091506129a58585856127bd565b60028201556129b2610d6f565b81547fffff0000000000ffffffffffffffffffffffffffffffffffffffffffffffffff64ffffffffff929092167401000000000000000000000000000000000000000002919091167fffff00000000000000000000ffffffffffffffffffffffffffffffffffffffff909116177dffffffffff00000000000000000000000000000000000000000000000000178082556002909401547e0100000000000000000000000000000000000000000000000000000000000060ff600160c81b90920491909116027fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9094169390931790925550919050565b60028101545f907a010000000000000000000000000000000000000000000000000000900460ff1615612add57506003919050565b600282015464ffffffffff16612af1610d6f565b64ffffffffff161015612b0557505f919050565b600282015465010000000000900464ffffffffff16612b22610d6f565b64ffffffffff1610612b355760026102f9565b600192915050565b5f838383604051602001612b5393929190615046565b6040516020818303038152906040528051906020012090509392505050565b8063ffffffff168263ffffffff1610156112e8578282826040517ffa94729200000000000000000000000000000000000000000000000000000000815260040161020c93929190615068565b612bc88282613457565b8181604051612bd8929190614eb0565b6040518091039020848481518110612bf257612bf2613d2c565b6020026020010181815250505f5b83811015611a3957848481518110612c1a57612c1a613d2c565b6020026020010151858281518110612c3457612c34613d2c565b602002602001015103612c775782826040517ffd19ef8400000000000000000000000000000000000000000000000000000000815260040161020c9291906150b7565b600101612c00565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff1615612cf0576040517f7569cc090000000000000000000000000000000000000000000000000000000081526001600160a01b03831660048201526024810182905260440161020c565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f8282612d336020870187613a0a565b6020870135612d486060890160408a01614f93565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c001612b53565b5f5f612d908585856134a2565b5090925090505f816003811115612da957612da96138e3565b148015612dc75750856001600160a01b0316826001600160a01b0316145b15612dd3575050611a39565b82158015612e0557506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b15612e11575050611a39565b6001600160a01b0386163b15801590612e655750612e65868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f920191909152506134e992505050565b15612e71575050611a39565b6040517f9a7d38d90000000000000000000000000000000000000000000000000000000081526001600160a01b038716600482015260240161020c565b5f6bffffffffffffffffffffffff82111561246d576040516306dfcc6560e41b8152606060048201526024810183905260440161020c565b5f69ffffffffffffffffffff82111561246d576040516306dfcc6560e41b8152605060048201526024810183905260440161020c565b61ffff82165f9081526005840160205260408120805490918391839190612f5090849069ffffffffffffffffffff166150ca565b92506101000a81548169ffffffffffffffffffff021916908369ffffffffffffffffffff160217905550611a3981600201548369ffffffffffffffffffff16865f015488613567909392919063ffffffff16565b5f5f836004015f60018660020160199054906101000a900460ff16612fc991906150ec565b60ff1681526020019081526020015f2060010190505f612ff28480602001906105a49190613982565b90505f5b8254811015613165575f866005015f85848154811061301757613017613d2c565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1661ffff1681526020019081526020015f20905082816002015414158061309657506130648680613df3565b604051613072929190614eb0565b60405180910390208160040160405161308b9190615105565b604051809103902014155b156130a1575061315d565b8054600160c81b900464ffffffffff9081161461311e578382815481106130ca576130ca613d2c565b5f91825260209091206010820401546040517f1f99f300000000000000000000000000000000000000000000000000000000008152600f9092166002026101000a900461ffff16600482015260240161020c565b83828154811061313057613130613d2c565b905f5260205f2090601091828204019190066002029054906101000a900461ffff169450505050506102f9565b600101612ff6565b505f95945050505050565b61ffff83165f908152600585016020526040808220828052912060020154816002015414806131a6575084600101548160020154145b156131fa576131b86020840184613a0a565b6131c56020850185613df3565b6040517f643c3b0200000000000000000000000000000000000000000000000000000000815260040161020c93929190615046565b5f8281526001870160205260408120600281015490919065010000000000900464ffffffffff16613229610d6f565b64ffffffffff1610801561328d575060028201547c0100000000000000000000000000000000000000000000000000000000900460ff16801561328b57506002808801549083015464ffffffffff650100000000009283900481169290910416105b155b905082600201546132af835f8080526005909101602052604090206002015490565b1415806132f15750600282015460ff600160c81b90910481165f9081526004840160205260409020600501546f01000000000000000000000000000000900416155b806132fa575080155b156133505761330c6020860186613a0a565b6133196020870187613df3565b866040517fe3215e8200000000000000000000000000000000000000000000000000000000815260040161020c9493929190615172565b50506003015550505050565b5f613368848484612b3d565b5f8181526020879052604090206001810154919250906001600160a01b031615613392575061344f565b6001600160a01b0385166133d2576040517fd92e233d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6133dc8484613457565b6001810180547fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b03871617905560028101613420848683613ed8565b50506001600160a01b0384165f9081526002860160209081526040822080546001810182559083529120018190555b949350505050565b808015806134655750604081115b156112e8578282604080517f03c235e400000000000000000000000000000000000000000000000000000000815260040161020c939291906151a5565b5f808060418490036134d6578435602086013560408701355f1a6134c88982858561358c565b9550955095505050506134e0565b505f915060029050825b93509350939050565b8051604080517f1626ba7e000000000000000000000000000000000000000000000000000000008082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f83815260208590526040902061357e9083613654565b6106e38484600285856136ee565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411156135c557505f9150600390508261364a565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015613616573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661364157505f92506001915082905061364a565b92505f91508190505b9450945094915050565b81546bffffffffffffffffffffffff9081169082168110156136ba5760018301546040517f58a88b7600000000000000000000000000000000000000000000000000000000815261020c916001600160a01b0316906002860190859085906004016151c8565b6136c48282614fb7565b83546bffffffffffffffffffffffff19166bffffffffffffffffffffffff91909116179092555050565b6bffffffffffffffffffffffff821615611a39575f84815260208690526040902080546c01000000000000000000000000900464ffffffffff166137306127b3565b825464ffffffffff919091166c01000000000000000000000000027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff90911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390610188908890889088908790615285565b63ffffffff811681146113e2575f5ffd5b80356137c6816137aa565b919050565b5f5f5f5f5f5f60a087890312156137e0575f5ffd5b86359550602087013567ffffffffffffffff8111156137fd575f5ffd5b8701610380818a03121561380f575f5ffd5b9450604087013567ffffffffffffffff81111561382a575f5ffd5b8701601f8101891361383a575f5ffd5b803567ffffffffffffffff811115613850575f5ffd5b8960208260051b8401011115613864575f5ffd5b6020919091019450925060608701359150613881608088016137bb565b90509295509295509295565b60ff811681146113e2575f5ffd5b5f602082840312156138ab575f5ffd5b81356127ac8161388d565b634e487b7160e01b5f52601160045260245ffd5b60ff81811683821601908111156102f9576102f96138b6565b634e487b7160e01b5f52602160045260245ffd5b600381106113e2575f5ffd5b5f60208284031215613913575f5ffd5b81356127ac816138f7565b80151581146113e2575f5ffd5b5f6020828403121561393b575f5ffd5b81356127ac8161391e565b602081525f6102f960208301600981527f6a6f696e74576f726b0000000000000000000000000000000000000000000000602082015260400190565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc18336030181126139b4575f5ffd5b9190910192915050565b5f602082840312156139ce575f5ffd5b81356127ac816137aa565b64ffffffffff81811683821601908111156102f9576102f96138b6565b6001600160a01b03811681146113e2575f5ffd5b5f60208284031215613a1a575f5ffd5b81356127ac816139f6565b61ffff811681146113e2575f5ffd5b5f60208284031215613a44575f5ffd5b81356127ac81613a25565b5f5f8335601e19843603018112613a64575f5ffd5b83018035915067ffffffffffffffff821115613a7e575f5ffd5b6020019150600581901b3603821315613a95575f5ffd5b9250929050565b6bffffffffffffffffffffffff811681146113e2575f5ffd5b80356137c681613a9c565b5f60208284031215613ad0575f5ffd5b81356127ac81613a9c565b5f81518060208401855e5f93019283525090919050565b5f61344f613b008386613adb565b84613adb565b60038110613b1657613b166138e3565b9052565b60ff8716815260c08101613b316020830188613b06565b6bffffffffffffffffffffffff9590951660408201529215156060840152901515608083015261ffff1660a09091015292915050565b5f613b728286613adb565b93845250506020820152604001919050565b82815260e081018235613b96816137aa565b63ffffffff81166020840152506020830135613bb1816137aa565b63ffffffff81166040840152506040830135613bcc816137aa565b63ffffffff81166060840152506060830135613be7816137aa565b63ffffffff8116608084015250613c00608084016137bb565b63ffffffff811660a084015250613c1960a084016137bb565b63ffffffff811660c08401525b509392505050565b5f613c398285613adb565b9283525050602001919050565b82815261012081018235613c59816137aa565b63ffffffff81166020840152506020830135613c74816137aa565b63ffffffff8116604084015250613c8d604084016137bb565b63ffffffff8116606084015250613ca6606084016137bb565b63ffffffff8116608084015250613cbf608084016137bb565b63ffffffff811660a084015250613cd860a084016137bb565b63ffffffff811660c084015250613cf160c08401613ab5565b6bffffffffffffffffffffffff811660e084015250613d1260e08401613ab5565b6bffffffffffffffffffffffff8116610100840152613c26565b634e487b7160e01b5f52603260045260245ffd5b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff618336030181126139b4575f5ffd5b5f81356102f98161388d565b5f81356102f9816138f7565b60038210613d9a57613d9a6138e3565b805461ff008360081b167fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ff8216178255505050565b5f81356102f981613a9c565b5f81356102f98161391e565b5f81356102f981613a25565b5f5f8335601e19843603018112613e08575f5ffd5b83018035915067ffffffffffffffff821115613e22575f5ffd5b602001915036819003821315613a95575f5ffd5b634e487b7160e01b5f52604160045260245ffd5b600181811c90821680613e5e57607f821691505b602082108103613e7c57634e487b7160e01b5f52602260045260245ffd5b50919050565b5f5b828110156112e8575f82820155600101613e84565b601f8211156112e857828211156112e857805f5260205f20601f840160051c6020851015613ec457505f5b611a3981601f860160051c03828401613e82565b67ffffffffffffffff831115613ef057613ef0613e36565b613f0483613efe8354613e4a565b83613e99565b5f601f841160018114613f35575f8515613f1e5750838201355b5f19600387901b1c1916600186901b178355611a39565b5f83815260208120601f198716915b82811015613f645786850135825560209485019460019092019101613f44565b5086821015613f80575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b8135613f9d816139f6565b6001600160a01b0381167fffffffffffffffffffffffff00000000000000000000000000000000000000008354161782555060018101613fe06020840184613df3565b67ffffffffffffffff811115613ff857613ff8613e36565b61400c816140068554613e4a565b85613e99565b5f601f82116001811461403d575f83156140265750838201355b5f19600385901b1c1916600184901b178555610d66565b5f85815260208120601f198516915b8281101561406c578685013582556020948501946001909201910161404c565b5084821015614088575f1960f88660031b161c19848701351681555b50505050600190811b01909155505050565b5f81356102f9816137aa565b81356140b1816137aa565b815463ffffffff191663ffffffff82161782555060208201356140d3816137aa565b815467ffffffff000000001916602082901b67ffffffff0000000016178255506040820135614101816137aa565b81546bffffffff00000000000000001916604082901b6bffffffff000000000000000016178255506060820135614137816137aa565b81547fffffffffffffffffffffffffffffffff00000000ffffffffffffffffffffffff16606082901b6fffffffff00000000000000000000000016178255506080820135614184816137aa565b81547fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff16608082901b73ffffffff00000000000000000000000000000000161782555060a08201356141d5816137aa565b81547fffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffff1660a082901b77ffffffff000000000000000000000000000000000000000016178255505050565b813561422b816137aa565b815463ffffffff191663ffffffff821617825550602082013561424d816137aa565b815467ffffffff000000001916602082901b67ffffffff000000001617825550604082013561427b816137aa565b81546bffffffff00000000000000001916604082901b6bffffffff0000000000000000161782555060608201356142b1816137aa565b81547fffffffffffffffffffffffffffffffff00000000ffffffffffffffffffffffff16606082901b6fffffffff000000000000000000000000161782555060808201356142fe816137aa565b81547fffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffff16608082901b73ffffffff00000000000000000000000000000000161782555060a082013561434f816137aa565b81547fffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffff1660a082901b77ffffffff000000000000000000000000000000000000000016178255506001810160c08301356143a881613a9c565b81546bffffffffffffffffffffffff19166bffffffffffffffffffffffff8216178255505f60e08401356143db81613a9c565b82547fffffffffffffffff000000000000000000000000ffffffffffffffffffffffff1660609190911b77ffffffffffffffffffffffff0000000000000000000000001617909155505050565b80820281158282048414176102f9576102f96138b6565b805461444a90613e4a565b801561184157601f8111600181146144635750505f9055565b5f83815260209020614481601f840160051c5f190160018301613e82565b505f8381526020812081855555505050565b61449d8283613df3565b67ffffffffffffffff8111156144b5576144b5613e36565b6144c3816140068554613e4a565b5f601f8211600181146144f4575f83156144dd5750838201355b5f19600385901b1c1916600184901b17855561454b565b5f85815260208120601f198516915b828110156145235786850135825560209485019460019092019101614503565b508482101561453f575f1960f88660031b161c19848701351681555b505060018360011b0185555b5050505061456861455f6020840184613982565b60018301613f92565b60408201356003820155600481016145ac61458560608501613dcf565b82546bffffffffffffffffffffffff19166bffffffffffffffffffffffff91909116178255565b6112e86145bb60808501613ddb565b8280547fffffffffffffffffffffffffffffffffffffff00ffffffffffffffffffffffff1691151560601b6cff00000000000000000000000016919091179055565b6801000000000000000083111561461657614616613e36565b8054838255808410156146a45780600502600581048214614639576146396138b6565b8460050260058104861461464f5761464f6138b6565b5f8481526020812092829003929091015b828210156146a0578181016146748161443f565b5f60018201556146866002820161443f565b5f6003820181905560049091015560059190910190614660565b5050505b505f8181526020812083915b85811015610ec6576146cb6146c58487613d40565b83614493565b60209290920191600591909101906001016146b0565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff818336030181126139b4575f5ffd5b600581106113e2575f5ffd5b5f81356102f981614713565b6005821061473b5761473b6138e3565b805462ff00008360101b167fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00ffff8216178255505050565b61477b8283613df3565b67ffffffffffffffff81111561479357614793613e36565b6147a1816140068554613e4a565b5f601f8211600181146147d2575f83156147bb5750838201355b5f19600385901b1c1916600184901b178555614829565b5f85815260208120601f198516915b8281101561480157868501358255602094850194600190920191016147e1565b508482101561481d575f1960f88660031b161c19848701351681555b505060018360011b0185555b505050506001810161487061484060208501613de7565b82547fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00001661ffff91909116178255565b61488561487f6040850161471f565b8261472b565b6112e86148946060850161409a565b82547fffffffffffffffffffffffffffffffffffffffffffffffffff00000000ffffff1660189190911b66ffffffff00000016178255565b680100000000000000008311156148e5576148e5613e36565b805483825580841015614993577f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff81168114614923576149236138b6565b8360011b7f7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff85168514614958576149586138b6565b825f528060205f2001818360011b0391505f5b8281101561498f5780820161497f8161443f565b5f6001919091015560020161496b565b5050505b505f8181526020812083915b85811015610ec6576149ba6149b484876146e1565b83614771565b602092909201916002919091019060010161499f565b6149da8283613a4f565b67ffffffffffffffff8111156149f2576149f2613e36565b68010000000000000000811115614a0b57614a0b613e36565b825481845580821015614a2f57835f528160205f2001614a2d83830382613e82565b505b50825f5260205f205f5b82811015614a5f578335614a4c816139f6565b8282015560209390930192600101614a39565b50505050611841614a7260208401613d72565b6001830160ff821660ff198254161781555050565b813581556020820135600182015560028101614ab9614aa860408501613d72565b825460ff191660ff91909116178255565b614ace614ac860608501613d7e565b82613d8a565b614b1c614add60808501613dcf565b82547fffffffffffffffffffffffffffffffffffff000000000000000000000000ffff1660109190911b6dffffffffffffffffffffffff000016178255565b614b6f614b2b60a08501613ddb565b8280547fffffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffff1691151560701b6eff000000000000000000000000000016919091179055565b614bc3614b7e60c08501613ddb565b8280547fffffffffffffffffffffffffffffffff00ffffffffffffffffffffffffffffff1691151560781b6fff00000000000000000000000000000016919091179055565b614c15614bd260e08501613de7565b82547fffffffffffffffffffffffffffff0000ffffffffffffffffffffffffffffffff1660809190911b71ffff0000000000000000000000000000000016178255565b50614c30614c27610100840184613982565b60038301613f92565b614c4a614c41610120840184613982565b60058301613f92565b614c5b6101408301600783016140a6565b614c6c610200830160088301614220565b614c7a610300830183613a4f565b614c888183600a86016145fd565b5050614c98610320830183613a4f565b614ca68183600b86016148cc565b5050614cc2614cb9610340840184613982565b600c83016149d0565b611841614cd3610360840184613982565b600e83016149d0565b60048110613b1657613b166138e3565b60408101614cfa8285614cdc565b6127ac6020830184614cdc565b614d118183613b06565b6040602082018190526008908201527f636c61776261636b0000000000000000000000000000000000000000000000006060820152608001919050565b614d588183613b06565b6040602082018190526005908201527f726f6c65730000000000000000000000000000000000000000000000000000006060820152608001919050565b614d9f8183613b06565b604060208201525f6127ac60408301600981527f6a6f696e74576f726b0000000000000000000000000000000000000000000000602082015260400190565b5f60208284031215614dee575f5ffd5b81356127ac81614713565b614e038183613b06565b6040602082018190526004908201527f72756c65000000000000000000000000000000000000000000000000000000006060820152608001919050565b808201808211156102f9576102f96138b6565b5f82614e6d57634e487b7160e01b5f52601260045260245ffd5b500490565b5f614ea4613b00614e9e614e98614e92614e8c878e613adb565b8c613adb565b8a613adb565b88613adb565b86613adb565b98975050505050505050565b818382375f9101908152919050565b81515f90829060208501835b82811015614ee9578151845260209384019390910190600101614ecb565b509195945050505050565b8581526020810185905261ffff8416604082015260a0810160058410614f1c57614f1c6138e3565b83606083015263ffffffff831660808301529695505050505050565b5f8184825b85811015614f6e578135614f50816139f6565b6001600160a01b031683526020928301929190910190600101614f3d565b509095945050505050565b5f614f8a613b00614e9e8488613adb565b95945050505050565b5f60208284031215614fa3575f5ffd5b813564ffffffffff811681146127ac575f5ffd5b6bffffffffffffffffffffffff82811682821603908111156102f9576102f96138b6565b69ffffffffffffffffffff82811682821603908111156102f9576102f96138b6565b5f61ffff821661ffff8103615014576150146138b6565b60010192915050565b81835281816020850137505f602082840101525f6020601f19601f840116840101905092915050565b6001600160a01b0384168152604060208201525f614f8a60408301848661501d565b606081525f84518060608401528060208701608085015e5f608082850101526080601f19601f83011684010191505063ffffffff8416602083015263ffffffff83166040830152949350505050565b602081525f61344f60208301848661501d565b69ffffffffffffffffffff81811683821601908111156102f9576102f96138b6565b60ff82811682821603908111156102f9576102f96138b6565b5f5f835461511281613e4a565b600182168015615129576001811461513e57614ee9565b60ff1983168652811515820286019350614ee9565b865f5260205f205f5b8381101561516357815488820152600190910190602001615147565b50505093909301949350505050565b6001600160a01b0385168152606060208201525f61519460608301858761501d565b905082604083015295945050505050565b604081525f6151b860408301858761501d565b9050826020830152949350505050565b6001600160a01b0385168152608060208201525f5f85546151e881613e4a565b806080860152600182165f8114615206576001811461522257615253565b60ff19831660a087015260a082151560051b8701019350615253565b885f5260205f205f5b8381101561524a57815488820160a0015260019091019060200161522b565b870160a0019450505b5050506bffffffffffffffffffffffff8516604084015290506bffffffffffffffffffffffff83166060830152614f8a565b6080810160068610615299576152996138e3565b9481526bffffffffffffffffffffffff939093166020840152604083019190915264ffffffffff166060909101529056fe526f6c6528737472696e67206e616d652c426f6e64526566206167656e742c62797465733332206167656e74506163742c75696e74393620706c656467652c626f6f6c2061636b6e6f776c6564676553776170295465726d73286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e7438206d6f64652c75696e74393620626f6e642c626f6f6c20636c61776261636b2c626f6f6c206a6f696e74576f726b2c75696e743136206578697450656e616c74794270732c426f6e645265662070726f6d69736f722c426f6e6452656620636f756e74657270617274792c5465726d207465726d2c50726f6365647572652070726f6365647572652c526f6c655b5d20726f6c65732c5072656469636174655b5d20707265646963617465732c50616e656c2070616e656c2c50616e656c207365636f6e6450616e656c2950726564696361746528737472696e672069642c75696e74313620736c6173684270732c75696e74382072756c652c75696e74333220706572696f64295465726d2875696e743332206c656e6774682c75696e74333220636f6f6c696e674f66662c75696e74333220636c61696d57696e646f772c75696e743332206e6f746963652c75696e743332206d617852756e2c75696e743332206f7665726c617029436f6e73656e74285465726d73207465726d732c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652950726f6365647572652875696e74333220616e737765722c75696e74333220766f74652c75696e7433322061707065616c2c75696e743332207365636f6e64416e737765722c75696e743332207365636f6e64566f74652c75696e7433322072656f70656e2c75696e74393620636c61696d4465706f7369742c75696e7439362061707065616c4465706f7369742950616e656c28616464726573735b5d2073656174732c75696e7438207468726573686f6c6429",
}

// SigningLibrary is an auto generated Go binding around an Ethereum contract.
type SigningLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SigningLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewSigningLibrary creates a new instance of SigningLibrary.
func NewSigningLibrary() *SigningLibrary {
	parsed, err := SigningLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SigningLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SigningLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// TestUSDCMetaData contains all meta data concerning the TestUSDC contract.
var TestUSDCMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"admin\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"DOMAIN_SEPARATOR\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"allowance\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"authorizationState\",\"inputs\":[{\"name\":\"authorizer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"balanceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"decimals\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isBlocklisted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"name\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"paused\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"receiveWithAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setBlocklisted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"blocklisted\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setPaused\",\"inputs\":[{\"name\":\"pause\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"symbol\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"totalSupply\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transfer\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferFrom\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"version\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"Approval\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Paused\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Transfer\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"to\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"value\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unpaused\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AuthorizationNotValidNow\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"AuthorizationUsed\",\"inputs\":[{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BadAuthorization\",\"inputs\":[{\"name\":\"from\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"Blocklisted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"CallerIsNotPayee\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientAllowance\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"allowance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InsufficientBalance\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"needed\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidApprover\",\"inputs\":[{\"name\":\"approver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidReceiver\",\"inputs\":[{\"name\":\"receiver\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSender\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC20InvalidSpender\",\"inputs\":[{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"EnforcedPause\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ExpectedPause\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SupplyTooLarge\",\"inputs\":[]}]",
	ID:  "TestUSDC",
	Bin: "0x610160604052348015610010575f5ffd5b50604051611ae3380380611ae383398101604081905261002f91610247565b806040518060400160405280600981526020016854657374205553444360b81b815250604051806040016040528060018152602001601960f91b8152506040518060400160405280600981526020016854657374205553444360b81b815250604051806040016040528060048152602001635553444360e01b81525081600390816100ba9190610317565b5060046100c78282610317565b5050506100d9826101b960201b60201c565b610120526100e6816101b9565b61014052815160208084019190912060e052815190820120610100524660a05261017260e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b0381166101a957604051631e4fbdf760e01b81525f60048201526024015b60405180910390fd5b6101b2816101f6565b505061042d565b5f5f829050601f815111156101e3578260405163305a27a960e01b81526004016101a091906103d5565b80516101ee8261040a565b179392505050565b600780546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b5f60208284031215610257575f5ffd5b81516001600160a01b038116811461026d575f5ffd5b9392505050565b634e487b7160e01b5f52604160045260245ffd5b600181811c9082168061029c57607f821691505b6020821081036102ba57634e487b7160e01b5f52602260045260245ffd5b50919050565b601f821115610312578282111561031257805f5260205f20601f840160051c60208510156102eb57505f5b90810190601f840160051c035f5b8181101561030e575f838201556001016102f9565b5050505b505050565b81516001600160401b0381111561033057610330610274565b6103448161033e8454610288565b846102c0565b6020601f821160018114610376575f831561035f5750848201515b5f19600385901b1c1916600184901b1784556103ce565b5f84815260208120601f198516915b828110156103a55787850151825560209485019460019092019101610385565b50848210156103c257868401515f19600387901b60f8161c191681555b505060018360011b0184555b5050505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156102ba575f1960209190910360031b1b16919050565b60805160a05160c05160e05161010051610120516101405161166561047e5f395f610bd201525f610c6601525f610b2e01525f610b0601525f610a6101525f610a8b01525f610ab501526116655ff3fe608060405234801561000f575f5ffd5b5060043610610179575f3560e01c806370a08231116100d25780638e204c4311610088578063dd62ed3e11610063578063dd62ed3e14610305578063e94a01021461033d578063f2fde38b1461036a575f5ffd5b80638e204c43146102c857806395d89b41146102ea578063a9059cbb146102f2575f5ffd5b806384b0196e116100b857806384b0196e1461027f57806388b7ab631461029a5780638da5cb5b146102ad575f5ffd5b806370a082311461024f578063715018a614610277575f5ffd5b806323b872dd1161013257806340c10f191161010d57806340c10f191461022257806354fd4d50146102355780635c975abb1461023d575f5ffd5b806323b872dd146101f8578063313ce5671461020b5780633644e5151461021a575f5ffd5b8063152d308c11610162578063152d308c146101be57806316c38b3c146101d357806318160ddd146101e6575f5ffd5b806306fdde031461017d578063095ea7b31461019b575b5f5ffd5b61018561037d565b6040516101929190611312565b60405180910390f35b6101ae6101a936600461133f565b61040d565b6040519015158152602001610192565b6101d16101cc366004611376565b610426565b005b6101d16101e13660046113a7565b610458565b6002545b604051908152602001610192565b6101ae6102063660046113c0565b610479565b60405160068152602001610192565b6101ea61049e565b6101d161023036600461133f565b6104ac565b610185610513565b600754600160a01b900460ff166101ae565b6101ea61025d3660046113fa565b6001600160a01b03165f9081526020819052604090205490565b6101d161051d565b610287610530565b6040516101929796959493929190611413565b6101d16102a83660046114d9565b61058e565b6007546040516001600160a01b039091168152602001610192565b6101ae6102d63660046113fa565b60086020525f908152604090205460ff1681565b610185610798565b6101ae61030036600461133f565b6107a7565b6101ea6103133660046115d2565b6001600160a01b039182165f90815260016020908152604080832093909416825291909152205490565b6101ae61034b36600461133f565b600960209081525f928352604080842090915290825290205460ff1681565b6101d16103783660046113fa565b6107b4565b60606003805461038c906115fa565b80601f01602080910402602001604051908101604052809291908181526020018280546103b8906115fa565b80156104035780601f106103da57610100808354040283529160200191610403565b820191905f5260205f20905b8154815290600101906020018083116103e657829003601f168201915b5050505050905090565b5f3361041a818585610807565b60019150505b92915050565b61042e610819565b6001600160a01b03919091165f908152600860205260409020805460ff1916911515919091179055565b610460610819565b80156104715761046e61085f565b50565b61046e6108da565b5f33610486858285610931565b6104918585856109c6565b60019150505b9392505050565b5f6104a7610a55565b905090565b6bffffffffffffffffffffffff816104c360025490565b6104cd9190611632565b1115610505576040517f20dfe2fd00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61050f8282610b7e565b5050565b60606104a7610bcb565b610525610819565b61052e5f610bf6565b565b5f6060805f5f5f6060610541610c5f565b610549610bcb565b604080515f808252602082019092527f0f000000000000000000000000000000000000000000000000000000000000009b939a50919850469750309650945092509050565b336001600160a01b038716146105d7576040517f158259f10000000000000000000000000000000000000000000000000000000081523360048201526024015b60405180910390fd5b4284811115806105e75750838110155b15610628576040517fcbec997900000000000000000000000000000000000000000000000000000000815260048101869052602481018590526044016105ce565b6001600160a01b0388165f90815260096020908152604080832086845290915290205460ff1615610688576040517fd2059d4f000000000000000000000000000000000000000000000000000000008152600481018490526024016105ce565b604080517fd099cc98ef71107a616c4f0f941f04c322d8e254fe26b3c6668db87aae413de86020808301919091526001600160a01b038b8116838501528a1660608301526080820189905260a0820188905260c0820187905260e08083018790528351808403909101815261010090920190925280519101206107148961070e83610c8a565b85610cd1565b610755576040517f9a02837a0000000000000000000000000000000000000000000000000000000081526001600160a01b038a1660048201526024016105ce565b6001600160a01b0389165f9081526009602090815260408083208784529091529020805460ff1916600117905561078d8989896109c6565b505050505050505050565b60606004805461038c906115fa565b5f3361041a8185856109c6565b6107bc610819565b6001600160a01b0381166107fe576040517f1e4fbdf70000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b61046e81610bf6565b6108148383836001610d41565b505050565b6007546001600160a01b0316331461052e576040517f118cdaa70000000000000000000000000000000000000000000000000000000081523360048201526024016105ce565b610867610e45565b600780547fffffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffff16600160a01b1790557f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a2586108bd3390565b6040516001600160a01b03909116815260200160405180910390a1565b6108e2610e89565b600780547fffffffffffffffffffffff00ffffffffffffffffffffffffffffffffffffffff1690557f5db9ee0a495bf2e6ff9c91a7834c1ba4fdd244a5e8aa4e537bd38aeae4b073aa336108bd565b6001600160a01b038381165f908152600160209081526040808320938616835292905220545f198110156109c057818110156109b2576040517ffb8f41b20000000000000000000000000000000000000000000000000000000081526001600160a01b038416600482015260248101829052604481018390526064016105ce565b6109c084848484035f610d41565b50505050565b6001600160a01b038316610a08576040517f96c6fd1e0000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b6001600160a01b038216610a4a576040517fec442f050000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b610814838383610ecc565b5f306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610aad57507f000000000000000000000000000000000000000000000000000000000000000046145b15610ad757507f000000000000000000000000000000000000000000000000000000000000000090565b6104a7604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b6001600160a01b038216610bc0576040517fec442f050000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b61050f5f8383610ecc565b60606104a77f0000000000000000000000000000000000000000000000000000000000000000610f99565b600780546001600160a01b038381167fffffffffffffffffffffffff0000000000000000000000000000000000000000831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b60606104a77f0000000000000000000000000000000000000000000000000000000000000000610f99565b5f610420610c96610a55565b836040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b5f836001600160a01b03163b5f03610d2f575f5f610cef8585610fd6565b5090925090505f816003811115610d0857610d08611651565b148015610d265750856001600160a01b0316826001600160a01b0316145b92505050610497565b610d3a84848461101f565b9050610497565b6001600160a01b038416610d83576040517fe602df050000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b6001600160a01b038316610dc5576040517f94280d620000000000000000000000000000000000000000000000000000000081525f60048201526024016105ce565b6001600160a01b038085165f90815260016020908152604080832093871683529290522082905580156109c057826001600160a01b0316846001600160a01b03167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92584604051610e3791815260200190565b60405180910390a350505050565b600754600160a01b900460ff161561052e576040517fd93c066500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b600754600160a01b900460ff1661052e576040517f8dfc202b00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b610ed4610e45565b6001600160a01b0383165f9081526008602052604090205460ff1615610f31576040517f917c251b0000000000000000000000000000000000000000000000000000000081526001600160a01b03841660048201526024016105ce565b6001600160a01b0382165f9081526008602052604090205460ff1615610f8e576040517f917c251b0000000000000000000000000000000000000000000000000000000081526001600160a01b03831660048201526024016105ce565b61081483838361109d565b60605f610fa5836111dc565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f5f5f835160410361100d576020840151604085015160608601515f1a610fff8882858561121c565b955095509550505050611018565b505081515f91506002905b9250925092565b8051604080517f1626ba7e000000000000000000000000000000000000000000000000000000008082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b6001600160a01b0383166110c7578060025f8282546110bc9190611632565b909155506111509050565b6001600160a01b0383165f9081526020819052604090205481811015611132576040517fe450d38c0000000000000000000000000000000000000000000000000000000081526001600160a01b038516600482015260248101829052604481018390526064016105ce565b6001600160a01b0384165f9081526020819052604090209082900390555b6001600160a01b03821661116c5760028054829003905561118a565b6001600160a01b0382165f9081526020819052604090208054820190555b816001600160a01b0316836001600160a01b03167fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef836040516111cf91815260200190565b60405180910390a3505050565b5f60ff8216601f811115610420576040517fb3512b0c00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561125557505f915060039050826112da565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa1580156112a6573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b0381166112d157505f9250600191508290506112da565b92505f91508190505b9450945094915050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081525f61049760208301846112e4565b80356001600160a01b038116811461133a575f5ffd5b919050565b5f5f60408385031215611350575f5ffd5b61135983611324565b946020939093013593505050565b8035801515811461133a575f5ffd5b5f5f60408385031215611387575f5ffd5b61139083611324565b915061139e60208401611367565b90509250929050565b5f602082840312156113b7575f5ffd5b61049782611367565b5f5f5f606084860312156113d2575f5ffd5b6113db84611324565b92506113e960208501611324565b929592945050506040919091013590565b5f6020828403121561140a575f5ffd5b61049782611324565b7fff000000000000000000000000000000000000000000000000000000000000008816815260e060208201525f61144d60e08301896112e4565b828103604084015261145f81896112e4565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b818110156114b4578351835260209384019390920191600101611496565b50909b9a5050505050505050505050565b634e487b7160e01b5f52604160045260245ffd5b5f5f5f5f5f5f5f60e0888a0312156114ef575f5ffd5b6114f888611324565b965061150660208901611324565b955060408801359450606088013593506080880135925060a0880135915060c088013567ffffffffffffffff81111561153d575f5ffd5b8801601f81018a1361154d575f5ffd5b803567ffffffffffffffff811115611567576115676114c5565b604051601f19603f601f19601f8501160116810181811067ffffffffffffffff82111715611597576115976114c5565b6040528181528282016020018c10156115ae575f5ffd5b816020840160208301375f6020838301015280935050505092959891949750929550565b5f5f604083850312156115e3575f5ffd5b6115ec83611324565b915061139e60208401611324565b600181811c9082168061160e57607f821691505b60208210810361162c57634e487b7160e01b5f52602260045260245ffd5b50919050565b8082018082111561042057634e487b7160e01b5f52601160045260245ffd5b634e487b7160e01b5f52602160045260245ffd",
}

// TestUSDC is an auto generated Go binding around an Ethereum contract.
type TestUSDC struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *TestUSDC) GetABI() abi.ABI {
	return c.abi
}

// NewTestUSDC creates a new instance of TestUSDC.
func NewTestUSDC() *TestUSDC {
	parsed, err := TestUSDCMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &TestUSDC{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *TestUSDC) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address admin) returns()
func (testUSDC *TestUSDC) PackConstructor(admin common.Address) []byte {
	enc, err := testUSDC.abi.Pack("", admin)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) PackDOMAINSEPARATOR() []byte {
	enc, err := testUSDC.abi.Pack("DOMAIN_SEPARATOR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDOMAINSEPARATOR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3644e515.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) TryPackDOMAINSEPARATOR() ([]byte, error) {
	return testUSDC.abi.Pack("DOMAIN_SEPARATOR")
}

// UnpackDOMAINSEPARATOR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3644e515.
//
// Solidity: function DOMAIN_SEPARATOR() view returns(bytes32)
func (testUSDC *TestUSDC) UnpackDOMAINSEPARATOR(data []byte) ([32]byte, error) {
	out, err := testUSDC.abi.Unpack("DOMAIN_SEPARATOR", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := testUSDC.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (testUSDC *TestUSDC) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackApprove(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) PackAuthorizationState(authorizer common.Address, nonce [32]byte) []byte {
	enc, err := testUSDC.abi.Pack("authorizationState", authorizer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) TryPackAuthorizationState(authorizer common.Address, nonce [32]byte) ([]byte, error) {
	return testUSDC.abi.Pack("authorizationState", authorizer, nonce)
}

// UnpackAuthorizationState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe94a0102.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool)
func (testUSDC *TestUSDC) UnpackAuthorizationState(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("authorizationState", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) PackBalanceOf(account common.Address) []byte {
	enc, err := testUSDC.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (testUSDC *TestUSDC) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) PackDecimals() []byte {
	enc, err := testUSDC.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) TryPackDecimals() ([]byte, error) {
	return testUSDC.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() pure returns(uint8)
func (testUSDC *TestUSDC) UnpackDecimals(data []byte) (uint8, error) {
	out, err := testUSDC.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackIsBlocklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e204c43.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isBlocklisted(address account) view returns(bool)
func (testUSDC *TestUSDC) PackIsBlocklisted(account common.Address) []byte {
	enc, err := testUSDC.abi.Pack("isBlocklisted", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsBlocklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e204c43.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isBlocklisted(address account) view returns(bool)
func (testUSDC *TestUSDC) TryPackIsBlocklisted(account common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("isBlocklisted", account)
}

// UnpackIsBlocklisted is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8e204c43.
//
// Solidity: function isBlocklisted(address account) view returns(bool)
func (testUSDC *TestUSDC) UnpackIsBlocklisted(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("isBlocklisted", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) PackMint(to common.Address, amount *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("mint", to, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 amount) returns()
func (testUSDC *TestUSDC) TryPackMint(to common.Address, amount *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("mint", to, amount)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) PackName() []byte {
	enc, err := testUSDC.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) TryPackName() ([]byte, error) {
	return testUSDC.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (testUSDC *TestUSDC) UnpackName(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (testUSDC *TestUSDC) PackOwner() []byte {
	enc, err := testUSDC.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (testUSDC *TestUSDC) TryPackOwner() ([]byte, error) {
	return testUSDC.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (testUSDC *TestUSDC) UnpackOwner(data []byte) (common.Address, error) {
	out, err := testUSDC.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (testUSDC *TestUSDC) PackPaused() []byte {
	enc, err := testUSDC.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (testUSDC *TestUSDC) TryPackPaused() ([]byte, error) {
	return testUSDC.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (testUSDC *TestUSDC) UnpackPaused(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88b7ab63.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (testUSDC *TestUSDC) PackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) []byte {
	enc, err := testUSDC.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReceiveWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88b7ab63.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function receiveWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, bytes signature) returns()
func (testUSDC *TestUSDC) TryPackReceiveWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, signature []byte) ([]byte, error) {
	return testUSDC.abi.Pack("receiveWithAuthorization", from, to, value, validAfter, validBefore, nonce, signature)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (testUSDC *TestUSDC) PackRenounceOwnership() []byte {
	enc, err := testUSDC.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (testUSDC *TestUSDC) TryPackRenounceOwnership() ([]byte, error) {
	return testUSDC.abi.Pack("renounceOwnership")
}

// PackSetBlocklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x152d308c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setBlocklisted(address account, bool blocklisted) returns()
func (testUSDC *TestUSDC) PackSetBlocklisted(account common.Address, blocklisted bool) []byte {
	enc, err := testUSDC.abi.Pack("setBlocklisted", account, blocklisted)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetBlocklisted is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x152d308c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setBlocklisted(address account, bool blocklisted) returns()
func (testUSDC *TestUSDC) TryPackSetBlocklisted(account common.Address, blocklisted bool) ([]byte, error) {
	return testUSDC.abi.Pack("setBlocklisted", account, blocklisted)
}

// PackSetPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16c38b3c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPaused(bool pause) returns()
func (testUSDC *TestUSDC) PackSetPaused(pause bool) []byte {
	enc, err := testUSDC.abi.Pack("setPaused", pause)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x16c38b3c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPaused(bool pause) returns()
func (testUSDC *TestUSDC) TryPackSetPaused(pause bool) ([]byte, error) {
	return testUSDC.abi.Pack("setPaused", pause)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) PackSymbol() []byte {
	enc, err := testUSDC.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) TryPackSymbol() ([]byte, error) {
	return testUSDC.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (testUSDC *TestUSDC) UnpackSymbol(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) PackTotalSupply() []byte {
	enc, err := testUSDC.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) TryPackTotalSupply() ([]byte, error) {
	return testUSDC.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (testUSDC *TestUSDC) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := testUSDC.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransfer(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := testUSDC.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return testUSDC.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (testUSDC *TestUSDC) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := testUSDC.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (testUSDC *TestUSDC) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := testUSDC.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (testUSDC *TestUSDC) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return testUSDC.abi.Pack("transferOwnership", newOwner)
}

// PackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function version() view returns(string)
func (testUSDC *TestUSDC) PackVersion() []byte {
	enc, err := testUSDC.abi.Pack("version")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54fd4d50.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function version() view returns(string)
func (testUSDC *TestUSDC) TryPackVersion() ([]byte, error) {
	return testUSDC.abi.Pack("version")
}

// UnpackVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54fd4d50.
//
// Solidity: function version() view returns(string)
func (testUSDC *TestUSDC) UnpackVersion(data []byte) (string, error) {
	out, err := testUSDC.abi.Unpack("version", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// TestUSDCApproval represents a Approval event raised by the TestUSDC contract.
type TestUSDCApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestUSDCApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (TestUSDCApproval) ContractEventName() string {
	return TestUSDCApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (testUSDC *TestUSDC) UnpackApprovalEvent(log *types.Log) (*TestUSDCApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCApproval)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCEIP712DomainChanged represents a EIP712DomainChanged event raised by the TestUSDC contract.
type TestUSDCEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const TestUSDCEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (TestUSDCEIP712DomainChanged) ContractEventName() string {
	return TestUSDCEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (testUSDC *TestUSDC) UnpackEIP712DomainChangedEvent(log *types.Log) (*TestUSDCEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCOwnershipTransferred represents a OwnershipTransferred event raised by the TestUSDC contract.
type TestUSDCOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const TestUSDCOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (TestUSDCOwnershipTransferred) ContractEventName() string {
	return TestUSDCOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (testUSDC *TestUSDC) UnpackOwnershipTransferredEvent(log *types.Log) (*TestUSDCOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCPaused represents a Paused event raised by the TestUSDC contract.
type TestUSDCPaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestUSDCPausedEventName = "Paused"

// ContractEventName returns the user-defined event name.
func (TestUSDCPaused) ContractEventName() string {
	return TestUSDCPausedEventName
}

// UnpackPausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paused(address account)
func (testUSDC *TestUSDC) UnpackPausedEvent(log *types.Log) (*TestUSDCPaused, error) {
	event := "Paused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCPaused)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCTransfer represents a Transfer event raised by the TestUSDC contract.
type TestUSDCTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const TestUSDCTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (TestUSDCTransfer) ContractEventName() string {
	return TestUSDCTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (testUSDC *TestUSDC) UnpackTransferEvent(log *types.Log) (*TestUSDCTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCTransfer)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// TestUSDCUnpaused represents a Unpaused event raised by the TestUSDC contract.
type TestUSDCUnpaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const TestUSDCUnpausedEventName = "Unpaused"

// ContractEventName returns the user-defined event name.
func (TestUSDCUnpaused) ContractEventName() string {
	return TestUSDCUnpausedEventName
}

// UnpackUnpausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unpaused(address account)
func (testUSDC *TestUSDC) UnpackUnpausedEvent(log *types.Log) (*TestUSDCUnpaused, error) {
	event := "Unpaused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != testUSDC.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(TestUSDCUnpaused)
	if len(log.Data) > 0 {
		if err := testUSDC.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range testUSDC.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (testUSDC *TestUSDC) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["AuthorizationNotValidNow"].ID.Bytes()[:4]) {
		return testUSDC.UnpackAuthorizationNotValidNowError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["AuthorizationUsed"].ID.Bytes()[:4]) {
		return testUSDC.UnpackAuthorizationUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["BadAuthorization"].ID.Bytes()[:4]) {
		return testUSDC.UnpackBadAuthorizationError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["Blocklisted"].ID.Bytes()[:4]) {
		return testUSDC.UnpackBlocklistedError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["CallerIsNotPayee"].ID.Bytes()[:4]) {
		return testUSDC.UnpackCallerIsNotPayeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return testUSDC.UnpackERC20InvalidSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["EnforcedPause"].ID.Bytes()[:4]) {
		return testUSDC.UnpackEnforcedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["ExpectedPause"].ID.Bytes()[:4]) {
		return testUSDC.UnpackExpectedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return testUSDC.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return testUSDC.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return testUSDC.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return testUSDC.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], testUSDC.abi.Errors["SupplyTooLarge"].ID.Bytes()[:4]) {
		return testUSDC.UnpackSupplyTooLargeError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// TestUSDCAuthorizationNotValidNow represents a AuthorizationNotValidNow error raised by the TestUSDC contract.
type TestUSDCAuthorizationNotValidNow struct {
	ValidAfter  *big.Int
	ValidBefore *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AuthorizationNotValidNow(uint256 validAfter, uint256 validBefore)
func TestUSDCAuthorizationNotValidNowErrorID() common.Hash {
	return common.HexToHash("0xcbec9979105efe6769afc871ee1db978dbe94b45c645596d073a670d189f0536")
}

// UnpackAuthorizationNotValidNowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AuthorizationNotValidNow(uint256 validAfter, uint256 validBefore)
func (testUSDC *TestUSDC) UnpackAuthorizationNotValidNowError(raw []byte) (*TestUSDCAuthorizationNotValidNow, error) {
	out := new(TestUSDCAuthorizationNotValidNow)
	if err := testUSDC.abi.UnpackIntoInterface(out, "AuthorizationNotValidNow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCAuthorizationUsed represents a AuthorizationUsed error raised by the TestUSDC contract.
type TestUSDCAuthorizationUsed struct {
	Nonce [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AuthorizationUsed(bytes32 nonce)
func TestUSDCAuthorizationUsedErrorID() common.Hash {
	return common.HexToHash("0xd2059d4f35bc78bfc0c2688ce24a013cb4a6a1345059a9db8a4c31d13ec302b5")
}

// UnpackAuthorizationUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AuthorizationUsed(bytes32 nonce)
func (testUSDC *TestUSDC) UnpackAuthorizationUsedError(raw []byte) (*TestUSDCAuthorizationUsed, error) {
	out := new(TestUSDCAuthorizationUsed)
	if err := testUSDC.abi.UnpackIntoInterface(out, "AuthorizationUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCBadAuthorization represents a BadAuthorization error raised by the TestUSDC contract.
type TestUSDCBadAuthorization struct {
	From common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BadAuthorization(address from)
func TestUSDCBadAuthorizationErrorID() common.Hash {
	return common.HexToHash("0x9a02837a507e23bc84197068d73a8c683b9caa4eea43822deb820abb555a6d63")
}

// UnpackBadAuthorizationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BadAuthorization(address from)
func (testUSDC *TestUSDC) UnpackBadAuthorizationError(raw []byte) (*TestUSDCBadAuthorization, error) {
	out := new(TestUSDCBadAuthorization)
	if err := testUSDC.abi.UnpackIntoInterface(out, "BadAuthorization", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCBlocklisted represents a Blocklisted error raised by the TestUSDC contract.
type TestUSDCBlocklisted struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Blocklisted(address account)
func TestUSDCBlocklistedErrorID() common.Hash {
	return common.HexToHash("0x917c251bb231c4b997a420bebe47edad5c20e70715da16c38e9b2e172e44ab92")
}

// UnpackBlocklistedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Blocklisted(address account)
func (testUSDC *TestUSDC) UnpackBlocklistedError(raw []byte) (*TestUSDCBlocklisted, error) {
	out := new(TestUSDCBlocklisted)
	if err := testUSDC.abi.UnpackIntoInterface(out, "Blocklisted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCCallerIsNotPayee represents a CallerIsNotPayee error raised by the TestUSDC contract.
type TestUSDCCallerIsNotPayee struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CallerIsNotPayee(address caller)
func TestUSDCCallerIsNotPayeeErrorID() common.Hash {
	return common.HexToHash("0x158259f17879838e11d2eaa48562ce939be780b986a13314f13dccd805bdf4ac")
}

// UnpackCallerIsNotPayeeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CallerIsNotPayee(address caller)
func (testUSDC *TestUSDC) UnpackCallerIsNotPayeeError(raw []byte) (*TestUSDCCallerIsNotPayee, error) {
	out := new(TestUSDCCallerIsNotPayee)
	if err := testUSDC.abi.UnpackIntoInterface(out, "CallerIsNotPayee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func TestUSDCERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientAllowanceError(raw []byte) (*TestUSDCERC20InsufficientAllowance, error) {
	out := new(TestUSDCERC20InsufficientAllowance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the TestUSDC contract.
type TestUSDCERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func TestUSDCERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (testUSDC *TestUSDC) UnpackERC20InsufficientBalanceError(raw []byte) (*TestUSDCERC20InsufficientBalance, error) {
	out := new(TestUSDCERC20InsufficientBalance)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidApprover represents a ERC20InvalidApprover error raised by the TestUSDC contract.
type TestUSDCERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func TestUSDCERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (testUSDC *TestUSDC) UnpackERC20InvalidApproverError(raw []byte) (*TestUSDCERC20InvalidApprover, error) {
	out := new(TestUSDCERC20InvalidApprover)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the TestUSDC contract.
type TestUSDCERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func TestUSDCERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (testUSDC *TestUSDC) UnpackERC20InvalidReceiverError(raw []byte) (*TestUSDCERC20InvalidReceiver, error) {
	out := new(TestUSDCERC20InvalidReceiver)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSender represents a ERC20InvalidSender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func TestUSDCERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSenderError(raw []byte) (*TestUSDCERC20InvalidSender, error) {
	out := new(TestUSDCERC20InvalidSender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCERC20InvalidSpender represents a ERC20InvalidSpender error raised by the TestUSDC contract.
type TestUSDCERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func TestUSDCERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (testUSDC *TestUSDC) UnpackERC20InvalidSpenderError(raw []byte) (*TestUSDCERC20InvalidSpender, error) {
	out := new(TestUSDCERC20InvalidSpender)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCEnforcedPause represents a EnforcedPause error raised by the TestUSDC contract.
type TestUSDCEnforcedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EnforcedPause()
func TestUSDCEnforcedPauseErrorID() common.Hash {
	return common.HexToHash("0xd93c0665d6c96d04a8f174024fc4ddd66c250604aff22bbec808de86dd3637e3")
}

// UnpackEnforcedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EnforcedPause()
func (testUSDC *TestUSDC) UnpackEnforcedPauseError(raw []byte) (*TestUSDCEnforcedPause, error) {
	out := new(TestUSDCEnforcedPause)
	if err := testUSDC.abi.UnpackIntoInterface(out, "EnforcedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCExpectedPause represents a ExpectedPause error raised by the TestUSDC contract.
type TestUSDCExpectedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpectedPause()
func TestUSDCExpectedPauseErrorID() common.Hash {
	return common.HexToHash("0x8dfc202bcfe9a735b559bee70674422512bc5c30f687046ae8778315fb81da44")
}

// UnpackExpectedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpectedPause()
func (testUSDC *TestUSDC) UnpackExpectedPauseError(raw []byte) (*TestUSDCExpectedPause, error) {
	out := new(TestUSDCExpectedPause)
	if err := testUSDC.abi.UnpackIntoInterface(out, "ExpectedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCInvalidShortString represents a InvalidShortString error raised by the TestUSDC contract.
type TestUSDCInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func TestUSDCInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (testUSDC *TestUSDC) UnpackInvalidShortStringError(raw []byte) (*TestUSDCInvalidShortString, error) {
	out := new(TestUSDCInvalidShortString)
	if err := testUSDC.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the TestUSDC contract.
type TestUSDCOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func TestUSDCOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (testUSDC *TestUSDC) UnpackOwnableInvalidOwnerError(raw []byte) (*TestUSDCOwnableInvalidOwner, error) {
	out := new(TestUSDCOwnableInvalidOwner)
	if err := testUSDC.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the TestUSDC contract.
type TestUSDCOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func TestUSDCOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (testUSDC *TestUSDC) UnpackOwnableUnauthorizedAccountError(raw []byte) (*TestUSDCOwnableUnauthorizedAccount, error) {
	out := new(TestUSDCOwnableUnauthorizedAccount)
	if err := testUSDC.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCStringTooLong represents a StringTooLong error raised by the TestUSDC contract.
type TestUSDCStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func TestUSDCStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (testUSDC *TestUSDC) UnpackStringTooLongError(raw []byte) (*TestUSDCStringTooLong, error) {
	out := new(TestUSDCStringTooLong)
	if err := testUSDC.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// TestUSDCSupplyTooLarge represents a SupplyTooLarge error raised by the TestUSDC contract.
type TestUSDCSupplyTooLarge struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SupplyTooLarge()
func TestUSDCSupplyTooLargeErrorID() common.Hash {
	return common.HexToHash("0x20dfe2fde551d2d949d45b6e8f68ebda693db907713615860dd3a15187dd44a9")
}

// UnpackSupplyTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SupplyTooLarge()
func (testUSDC *TestUSDC) UnpackSupplyTooLargeError(raw []byte) (*TestUSDCSupplyTooLarge, error) {
	out := new(TestUSDCSupplyTooLarge)
	if err := testUSDC.abi.UnpackIntoInterface(out, "SupplyTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ViewsLibraryMetaData contains all meta data concerning the ViewsLibrary contract.
var ViewsLibraryMetaData = bind.MetaData{
	ABI: "[]",
	ID:  "bc8f6d9452b9c01349b27579cfc09b57d7",
	Bin: "0x6122fe610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610055575f3560e01c80632e336bc8146100595780634adea6001461008257806379266d0e146100a25780637b71c93b146100c2575b5f5ffd5b61006c610067366004611b50565b6100f9565b6040516100799190611df1565b60405180910390f35b610095610090366004611f2c565b610547565b6040516100799190611faf565b6100b56100b0366004611b50565b6107da565b60405161007991906120fa565b6100d56100d03660046121c4565b610ab3565b604080516bffffffffffffffffffffffff9093168352602083019190915201610079565b60605f6101068484610c3e565b90505f5f5b60208160ff16101561015f57600283015463ffffffff6f01000000000000000000000000000000909104600160ff84161b16161561014f5761014c82612207565b91505b6101588161221f565b905061010b565b508067ffffffffffffffff8111156101795761017961223d565b6040519080825280602002602001820160405280156101b257816020015b61019f611a48565b8152602001906001900390816101975790505b5092505f90505f5b60208160ff16101561053e57600283015463ffffffff6f01000000000000000000000000000000909104600160ff84161b16161561052e5760ff8181165f908152600785016020908152604080832080548085526006890184529382902082516101808101845260c08101958652600183015460e082015260028301548088166101008084019190915280820464ffffffffff166101208401526601000000000000820463ffffffff166101408401526a01000000000000000000009091046bffffffffffffffffffffffff166101608301529581528351610200810185528254808916151582529687048816818701526201000087048816948101949094529195909491938401929185916060840191630100000090041660048111156102e4576102e4611b70565b60048111156102f5576102f5611b70565b8152815460ff640100000000820481161515602084015264ffffffffff650100000000008304811660408501526a010000000000000000000083041660608401526080909201916f0100000000000000000000000000000090910416600181111561036257610362611b70565b600181111561037357610373611b70565b8152815460ff70010000000000000000000000000000000082048116602084015264ffffffffff7101000000000000000000000000000000000083048116604085015276010000000000000000000000000000000000000000000083041660608401526080909201917b0100000000000000000000000000000000000000000000000000000090910416600281111561040e5761040e611b70565b600281111561041f5761041f611b70565b8152815460ff600160e01b8204811660208401526040909201917d01000000000000000000000000000000000000000000000000000000000090910416600381111561046d5761046d611b70565b600381111561047e5761047e611b70565b8152905460ff600160f01b820481161515602080850191909152600160f81b9092048116151560409384015292845285546201000090049092165f90815260048a018352209101906104d4908490600b01610c9f565b81526020016104e38784610e64565b81526020016104f28784610ecd565b81526020016105018784610fd2565b9052868561050e81612207565b96508151811061052057610520612251565b602002602001018190525050505b6105378161221f565b90506101ba565b50505092915050565b60408051610220810182525f60a0820181815260c0830182905260e08301829052610100830182905261012083018290526101408301829052610160830182905261018083018290526101a083018290526101c083018290526101e08301829052606061020084018190529083526020830182905292820181905291810182905260808101829052906105da8686610c3e565b90506105e6818561119e565b6040805161018081018252825469ffffffffffffffffffff80821683526a010000000000000000000082048116602084015264ffffffffff740100000000000000000000000000000000000000008304811694840194909452600160c81b8204909316606083015260ff600160f01b820481166080840152600160f81b909104811660a08301526001840154808216151560c0840152610100808204909216151560e08401526201000090049092169181019190915260028201546101208201526003820154610140820152600482018054919291610160840191906106cb90612265565b80601f01602080910402602001604051908101604052809291908181526020018280546106f790612265565b80156107425780601f1061071957610100808354040283529160200191610742565b820191905f5260205f20905b81548152906001019060200180831161072557829003601f168201915b5050509190925250505082525f610759828661121f565b60408082015164ffffffffff168582015261ffff87165f90815260058501602052209091506107899082906113d1565b1515606084015261079c87838787611409565b1515608084015260028201546107be908390600160c81b900460ff168761155f565b69ffffffffffffffffffff166020840152509095945050505050565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e082018390526101008201819052610120820152906108338484610c3e565b905061083e816115a0565b8290600381111561085157610851611b70565b9081600381111561086457610864611b70565b905250600281015460ff7b01000000000000000000000000000000000000000000000000000000820481161515604080860191909152600160c81b83049091166060850181905261ffff77010000000000000000000000000000000000000000000000840416608086015264ffffffffff80841660a0870152650100000000008404811660c08701526a010000000000000000000090930490921660e08501525f918252600483016020908152918190206001018054825181850281018501909352808352919290919083018282801561098257602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116109495790505b505050505082610100018190525080600301805480602002602001604051908101604052809291908181526020018280548015610a0357602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116109ca5790505b5050505050610120830152600182516003811115610a2357610a23611b70565b14610a2e5750610aad565b5f5b82610100015151811015610aaa57610a46611635565b64ffffffffff16826005015f8561010001518481518110610a6957610a69612251565b60209081029190910181015161ffff1682528101919091526040015f2054600160c81b900464ffffffffff1611610aa257600160208401525b600101610a30565b50505b92915050565b5f838152602085815260408083206001015473ffffffffffffffffffffffffffffffffffffffff168352600387019091528120805490845b8281108015610b02575084610b008783612297565b105b15610c33575f886001015f848481548110610b1f57610b1f612251565b905f5260205f20015481526020019081526020015f2090505f81600301805480602002602001604051908101604052809291908181526020018280548015610bab57602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff1681526020019060020190602082600101049283019260010382029150808411610b725790505b505050505090505f5b8151811015610c1f575f836005015f848481518110610bd557610bd5612251565b602002602001015161ffff1681526020019081526020015f2090508a816002015403610c16578054610c139069ffffffffffffffffffff16896122aa565b97505b50600101610bb4565b50505080610c2c90612207565b9050610aeb565b505094509492505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff169003610aad576040517f056cae17000000000000000000000000000000000000000000000000000000008152600481018390526024015b60405180910390fd5b604080516080810182525f808252602082018190529181018290526060810191909152825464ffffffffff71010000000000000000000000000000000000820481169176010000000000000000000000000000000000000000000090041615610d53578354610d4b90600290700100000000000000000000000000000000810460ff16908490760100000000000000000000000000000000000000000000900464ffffffffff16611644565b915050610aad565b8354700100000000000000000000000000000000900460ff16600103610dc35782545f90610d9790600190849063ffffffff808216916401000000009004166116d5565b9050600381516004811115610dae57610dae611b70565b14610dbc579150610aad9050565b6060015190505b82545f90610e0290600290849063ffffffff6c0100000000000000000000000082048116917001000000000000000000000000000000009004166116d5565b8554909150600160f01b900460ff16610e1b5780610e5b565b83546060820151610e5b916004916002918691610e569174010000000000000000000000000000000000000000900463ffffffff16906122ce565b611644565b95945050505050565b5f8082547d010000000000000000000000000000000000000000000000000000000000900460ff166003811115610e9d57610e9d611b70565b14610ec4578154610100900460ff165f908152600784016020526040902060030154610ec6565b5f5b9392505050565b805460ff610100820481165f90815260078501602052604090206060929091600160e01b9091041667ffffffffffffffff811115610f0d57610f0d61223d565b604051908082528060200260200182016040528015610f5157816020015b604080518082019091525f8082526020820152815260200190600190039081610f2b5790505b5091505f5b8251811015610aaa575f826004018260308110610f7557610f75612251565b600891828204019190066004029054906101000a900463ffffffff1690505f848381518110610fa657610fa6612251565b60209081029190910181015161ffff8085169282019290925260109390931c1690915250600101610f56565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561104857602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff168152602001906002019060208260010104928301926001038202915080841161100f5790505b505050505090505f5f5b8251811015611107575f61ffff1683828151811061107257611072612251565b602002602001015161ffff16141580156110ab57506110ab868685848151811061109e5761109e612251565b602002602001015161176b565b156110ff578281815181106110c2576110c2612251565b60200260200101518383806110d690612207565b9450815181106110e8576110e8612251565b602002602001019061ffff16908161ffff16815250505b600101611052565b508067ffffffffffffffff8111156111215761112161223d565b60405190808252806020026020018201604052801561114a578160200160208202803683370190505b5092505f5b8181101561053e5782818151811061116957611169612251565b602002602001015184828151811061118357611183612251565b61ffff9092166020928302919091019091015260010161114f565b60028201545f9061ffff77010000000000000000000000000000000000000000000000909104811690831610611206576040517fbbf0848700000000000000000000000000000000000000000000000000000000815261ffff83166004820152602401610c96565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f90815260058401602052604090208054600160f01b900460ff165b815460ff600160f81b9091048116908216116112f4575f61128886848460ff1661184a565b9050836040015164ffffffffff168164ffffffffff1611156112b25764ffffffffff811660408501525b8064ffffffffff166112c2611635565b64ffffffffff1610156112e3576112e3846112de888589611904565b611995565b506112ed8161221f565b9050611263565b505f5b60208160ff1610156113a057600285015463ffffffff6f01000000000000000000000000000000909104600160ff84161b1616156113905760ff81165f9081526007860160209081526040808320548084526006890190925290912061135e87828861176b565b611369575050611390565b60608501829052805461138d9086906112de908a9062010000900460ff168a611904565b50505b6113998161221f565b90506112f7565b508151156113ca5760018101546113ca90839062010000900469ffffffffffffffffffff16611995565b5092915050565b60018101545f9060ff16158015610ec6575082511580610ec6575050546020919091015169ffffffffffffffffffff91821691161090565b61ffff82165f81815260058501602052604081209091158061142f5750600181015460ff165b8061144357506001810154610100900460ff165b15611451575f915050611557565b600285015464ffffffffff16611465611635565b64ffffffffff16101561147b575f915050611557565b60038101545f90815260018701602052604090206002810154600160e01b900460ff1680156114cb57506114ad611635565b600282015464ffffffffff9182166501000000000090910490911611155b801561150f57508154600282015464ffffffffff600160c81b9092048216916115069163ffffffff88169165010000000000909104166122ce565b64ffffffffff16105b801561155257506002808701549082015464ffffffffff65010000000000928390048116926115499263ffffffff891692919004166122ce565b64ffffffffff16105b925050505b949350505050565b61ffff81165f9081526005840160205260408120546115579069ffffffffffffffffffff1661158f868686611904565b69ffffffffffffffffffff166119cc565b60028101545f907a010000000000000000000000000000000000000000000000000000900460ff16156115d557506003919050565b600282015464ffffffffff166115e9611635565b64ffffffffff1610156115fd57505f919050565b600282015465010000000000900464ffffffffff1661161a611635565b64ffffffffff161061162d576002610aad565b600192915050565b5f61163f426119fa565b905090565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16611677611635565b64ffffffffff161061168857600394505b60405180608001604052808660048111156116a5576116a5611b70565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261170863ffffffff8416856122ce565b64ffffffffff16611717611635565b64ffffffffff1610156117415761173a5f8686610e5663ffffffff8816826122ce565b9050611557565b610e5b600186868563ffffffff168763ffffffff168961176191906122ce565b610e5691906122ce565b5f61ffff82166117a7575f83546f01000000000000000000000000000000900460ff16600181111561179f5761179f611b70565b149050610ec6565b61ffff82165f9081526005850160205260409020835481546201000090910460ff908116600160f01b90920416118015908190611801575081548554600160c81b90910464ffffffffff9081166501000000000090920416105b80156118405750845482546a010000000000000000000090910464ffffffffff9081167401000000000000000000000000000000000000000090920416105b9695505050505050565b60028301545f908190600160c81b900460ff16831061187d57600285015465010000000000900464ffffffffff166118a5565b600485015f61188d8560016122eb565b815260208101919091526040015f205464ffffffffff165b845490915064ffffffffff808316600160c81b9092041610156118d457508254600160c81b900464ffffffffff165b5f8381526004860160205260409020600a8101546118409068010000000000000000900463ffffffff16836122ce565b61ffff81165f9081526005840160205260408120805460ff858116600160f81b90920416146119725760ff84165f908152600486016020908152604080832061ffff871684526002019091529020546a0100000000000000000000900469ffffffffffffffffffff16610e5b565b546a0100000000000000000000900469ffffffffffffffffffff16949350505050565b60018252602082015169ffffffffffffffffffff90811690821611156119c85769ffffffffffffffffffff811660208301525b5050565b5f8269ffffffffffffffffffff16826bffffffffffffffffffffffff16106119f45782610ec6565b50919050565b5f64ffffffffff821115611a44576040517f6dfcc6500000000000000000000000000000000000000000000000000000000081526028600482015260248101839052604401610c96565b5090565b6040805161018081019091525f60c0820181815260e08301829052610100830182905261012083018290526101408301829052610160830191909152815260208101611b1060408051610200810182525f80825260208201819052918101829052606081018290526080810182905260a0810182905260c0810182905260e08101829052610100810182905261012081018290526101408101829052610160810182905261018081018290526101a081018290526101c081018290526101e081019190915290565b8152604080516080810182525f8082526020828101829052928201819052606082015291019081526020015f815260200160608152602001606081525090565b5f5f60408385031215611b61575f5ffd5b50508035926020909101359150565b634e487b7160e01b5f52602160045260245ffd5b60058110611b9457611b94611b70565b50565b611ba081611b84565b9052565b60028110611ba057611ba0611b70565b60038110611ba057611ba0611b70565b60048110611ba057611ba0611b70565b8051151582526020810151611bee602084018260ff169052565b506040810151611c03604084018260ff169052565b506060810151611c166060840182611b97565b506080810151611c2a608084018215159052565b5060a0810151611c4360a084018264ffffffffff169052565b5060c0810151611c5c60c084018264ffffffffff169052565b5060e0810151611c6f60e0840182611ba4565b50610100810151611c8661010084018260ff169052565b50610120810151611ca161012084018264ffffffffff169052565b50610140810151611cbc61014084018264ffffffffff169052565b50610160810151611cd1610160840182611bb4565b50610180810151611ce861018084018260ff169052565b506101a0810151611cfd6101a0840182611bc4565b506101c0810151611d136101c084018215159052565b506101e0810151611d296101e084018215159052565b505050565b8051611d3981611b84565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b82811015611db3578151805161ffff9081168852602091820151168188015260409096019590910190600101611d82565b5093949350505050565b5f8151808452602084019350602083015f5b82811015611db357815161ffff16865260209586019590910190600101611dcf565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015611f20577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc087860301845281518051805187526020810151602088015260ff604082015116604088015264ffffffffff606082015116606088015263ffffffff60808201511660808801526bffffffffffffffffffffffff60a08201511660a0880152506020810151611eb160c0880182611bd4565b506040810151611ec56102c0880182611d2e565b50606081015161034087015260808101516103a0610360880152611eed6103a0880182611d70565b905060a08201519150868103610380880152611f098183611dbd565b965050506020938401939190910190600101611e17565b50929695505050505050565b5f5f5f5f60808587031215611f3f575f5ffd5b8435935060208501359250604085013561ffff81168114611f5e575f5ffd5b9150606085013563ffffffff81168114611f76575f5ffd5b939692955090935050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081525f825160a06020840152611fd660c08401825169ffffffffffffffffffff169052565b602081015169ffffffffffffffffffff811660e085015250604081015164ffffffffff811661010085015250606081015164ffffffffff811661012085015250608081015160ff81166101408501525060a081015160ff81166101608501525060c08101518015156101808501525060e08101518015156101a08501525061010081015169ffffffffffffffffffff81166101c0850152506101208101516101e084015261014081015161020084015261016001516101806102208401526120a2610240840182611f81565b905060208401516120c360408501826bffffffffffffffffffffffff169052565b50604084015164ffffffffff81166060850152506060840151801515608085015250608084015180151560a0850152509392505050565b6020815261210c602082018351611bc4565b5f6020830151612120604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff8116610100840152506101008301516101406101208401526121a5610160840182611dbd565b9050610120840151601f1984830301610140850152610e5b8282611dbd565b5f5f5f5f608085870312156121d7575f5ffd5b5050823594602084013594506040840135936060013592509050565b634e487b7160e01b5f52601160045260245ffd5b5f60018201612218576122186121f3565b5060010190565b5f60ff821660ff8103612234576122346121f3565b60010192915050565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b600181811c9082168061227957607f821691505b6020821081036119f457634e487b7160e01b5f52602260045260245ffd5b81810381811115610aad57610aad6121f3565b6bffffffffffffffffffffffff8181168382160190811115610aad57610aad6121f3565b64ffffffffff8181168382160190811115610aad57610aad6121f3565b80820180821115610aad57610aad6121f356",
}

// ViewsLibrary is an auto generated Go binding around an Ethereum contract.
type ViewsLibrary struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ViewsLibrary) GetABI() abi.ABI {
	return c.abi
}

// NewViewsLibrary creates a new instance of ViewsLibrary.
func NewViewsLibrary() *ViewsLibrary {
	parsed, err := ViewsLibraryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ViewsLibrary{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ViewsLibrary) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}
