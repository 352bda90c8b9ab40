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
	Id           [32]byte
	Incident     [32]byte
	IncidentTime *big.Int
	FiledAt      *big.Int
	RoundStart   *big.Int
	RuledAt      *big.Int
	Number       uint32
	Version      uint8
	Predicate    uint8
	Kind         uint8
	Round        uint8
	Outcome      uint8
	Appeal       uint8
	Lapsed       bool
	Reopened     bool
	Paid         *big.Int
	Place        uint8
	Appellant    [32]byte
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
	Pledged   *big.Int
	LastEvent *big.Int
}

// ICasesCaseView is an auto generated low-level Go binding around an user-defined struct.
type ICasesCaseView struct {
	State  Case
	Clock  Clock
	Faults []Fault
	Liable []uint16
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
	TailEnd    *big.Int
	Releasable bool
	Rescinded  bool
}

// Panel is an auto generated low-level Go binding around an user-defined struct.
type Panel struct {
	Seats     []common.Address
	Threshold uint8
}

// Pledge is an auto generated low-level Go binding around an user-defined struct.
type Pledge struct {
	Bond         [32]byte
	Amount       *big.Int
	Start        *big.Int
	End          *big.Int
	FirstVersion uint8
	Released     bool
	Breached     bool
	Penalty      *big.Int
	AgentPact    [32]byte
	Role         string
}

// Predicate is an auto generated low-level Go binding around an user-defined struct.
type Predicate struct {
	Id       string
	SlashBps uint16
	Rule     uint8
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
	Bin: "0x610160604052348015610010575f5ffd5b506040518060400160405280600e81526020016d53757265747920416e63686f727360901b815250604051806040016040528060018152602001603160f81b8152506100618261010860201b60201c565b6101205261006e81610108565b61014052815160208084019190912060e052815190820120610100524660a0526100fa60e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526101a9565b5f5f829050601f8151111561013b578260405163305a27a960e01b8152600401610132919061014e565b60405180910390fd5b805161014682610183565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101a3575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161101d6101fa5f395f61061f01525f6105f401525f610a2e01525f610a0601525f61096101525f61098b01525f6109b5015261101d5ff3fe608060405234801561000f575f5ffd5b506004361061004a575f3560e01c806340b3ee5c1461004e578063448f9c9a146100635780637fd1c47f1461008c57806384b0196e146100ac575b5f5ffd5b61006161005c366004610c47565b6100c7565b005b610076610071366004610d25565b610247565b6040516100839190610d5d565b60405180910390f35b61009f61009a366004610dce565b610389565b6040516100839190610df8565b6100b461043e565b6040516100839796959493929190610e57565b604080517fd9f56189e31ebbe81d9e742c18d41992555d7b21737a7a759b33ac58baa3a3e960208201529081018990526001600160401b03871660608201526080810186905261013390889060a001604051602081830303815290604052805190602001208484610480565b6101496101408989610389565b87878787610503565b5f8881526002602090815260408083206001600160a01b038b16845282529182902082516060810184528881526001600160401b038a16928101929092529181016101926105bd565b64ffffffffff9081169091528254600180820185555f94855260209485902084516002909302019182558385015191018054604094850151909316600160401b026cffffffffffffffffffffffffff199093166001600160401b039283161792909217909155815190891681529182018790526001600160a01b038916918a917f969e3a440e8d07c3b6d58e32cc30d7f6360260b7c6a5ea49345e77217e2cb4c8910160405180910390a35050505050505050565b5f8481526002602090815260408083206001600160a01b0387168452909152902080546060919061028390849061027e90876105cc565b6105db565b6001600160401b0381111561029a5761029a610eed565b6040519080825280602002602001820160405280156102e357816020015b604080516060810182525f80825260208083018290529282015282525f199092019101816102b85790505b5091505f5b825181101561037f57816102fc8287610f15565b8154811061030c5761030c610f28565b5f9182526020918290206040805160608101825260029390930290910180548352600101546001600160401b03811693830193909352600160401b90920464ffffffffff1691810191909152835184908390811061036c5761036c610f28565b60209081029190910101526001016102e8565b5050949350505050565b604080516060810182525f8082526020808301829052828401829052858252600281528382206001600160a01b038616835290529190912080541561043757805481906103d890600190610f3c565b815481106103e8576103e8610f28565b5f9182526020918290206040805160608101825260029390930290910180548352600101546001600160401b03811693830193909352600160401b90920464ffffffffff169181019190915291505b5092915050565b5f6060805f5f5f606061044f6105ed565b610457610618565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b5f5f61049561048e86610643565b858561066f565b5090925090505f8160038111156104ae576104ae610f4f565b1415806104cd5750856001600160a01b0316826001600160a01b031614155b156104fb576040516336901f4d60e11b81526001600160a01b03871660048201526024015b60405180910390fd5b505050505050565b84602001516001600160401b0316846001600160401b0316116105525760208501516040516324a003b960e21b81526001600160401b03808716600483015290911660248201526044016104f2565b5f85602001516001600160401b03165f146105815761057c8660200151875f0151878787876106b6565b610584565b81155b9050806104fb576020860151604051634b5ffaed60e11b81526001600160401b03918216600482015290861660248201526044016104f2565b5f6105c7426108e3565b905090565b80820382811115025b92915050565b5f8282188284100282185b9392505050565b60606105c77f0000000000000000000000000000000000000000000000000000000000000000610918565b60606105c77f0000000000000000000000000000000000000000000000000000000000000000610918565b5f6105d561064f610955565b8360405161190160f01b8152600281019290925260228201526042902090565b5f808060418490036106a3578435602086013560408701355f1a61069589828585610a7e565b9550955095505050506106ad565b505f915060029050825b93509350939050565b5f8181036106c557505f6108d9565b5f6106d1600189610f63565b90505f6106df600188610f63565b90505b6106ed600283610f96565b6001600160401b031660010361071d57610708600283610fc3565b610713600283610fc3565b90925090506106e2565b5f6001600160401b0383161561074b5785855f81811061073f5761073f610f28565b9050602002013561074d565b885b9050805f6001600160401b03851615610767576001610769565b5f5b60ff1690505b868110156108b057836001600160401b03165f03610794575f955050505050506108d9565b61079f600286610f96565b6001600160401b0316600114806107c75750836001600160401b0316856001600160401b0316145b15610868576107ee8888838181106107e1576107e1610f28565b9050602002013584610b46565b925061081288888381811061080557610805610f28565b9050602002013583610b46565b91505b610820600286610f96565b6001600160401b031615801561083e57506001600160401b03851615155b156108635761084e600286610fc3565b610859600286610fc3565b9095509350610815565b61088d565b61088a8289898481811061087e5761087e610f28565b90506020020135610b46565b91505b610898600286610fc3565b6108a3600286610fc3565b909550935060010161076f565b506001600160401b0383161580156108c757508982145b80156108d257508781145b9450505050505b9695505050505050565b5f64ffffffffff821115610914576040516306dfcc6560e41b815260286004820152602481018390526044016104f2565b5090565b60605f61092483610bc1565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f306001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161480156109ad57507f000000000000000000000000000000000000000000000000000000000000000046145b156109d757507f000000000000000000000000000000000000000000000000000000000000000090565b6105c7604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610ab757505f91506003905082610b3c565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610b08573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116610b3357505f925060019150829050610b3c565b92505f91508190505b9450945094915050565b604051600160f81b602082015260218101839052604181018290525f9060029060610160408051601f1981840301815290829052610b8391610ff0565b602060405180830381855afa158015610b9e573d5f5f3e3d5ffd5b5050506040513d601f19601f820116820180604052508101906105e69190611006565b5f60ff8216601f8111156105d557604051632cd44ac360e21b815260040160405180910390fd5b80356001600160a01b0381168114610bfe575f5ffd5b919050565b5f5f83601f840112610c13575f5ffd5b5081356001600160401b03811115610c29575f5ffd5b602083019150836020828501011115610c40575f5ffd5b9250929050565b5f5f5f5f5f5f5f5f60c0898b031215610c5e575f5ffd5b88359750610c6e60208a01610be8565b965060408901356001600160401b0381168114610c89575f5ffd5b95506060890135945060808901356001600160401b03811115610caa575f5ffd5b8901601f81018b13610cba575f5ffd5b80356001600160401b03811115610ccf575f5ffd5b8b60208260051b8401011115610ce3575f5ffd5b6020919091019450925060a08901356001600160401b03811115610d05575f5ffd5b610d118b828c01610c03565b999c989b5096995094979396929594505050565b5f5f5f5f60808587031215610d38575f5ffd5b84359350610d4860208601610be8565b93969395505050506040820135916060013590565b602080825282518282018190525f918401906040840190835b81811015610dc357610dad838551805182526020808201516001600160401b03169083015260409081015164ffffffffff16910152565b6020939093019260609290920191600101610d76565b509095945050505050565b5f5f60408385031215610ddf575f5ffd5b82359150610def60208401610be8565b90509250929050565b815181526020808301516001600160401b03169082015260408083015164ffffffffff1690820152606081016105d5565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e060208201525f610e7560e0830189610e29565b8281036040840152610e878189610e29565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015610edc578351835260209384019390920191600101610ebe565b50909b9a5050505050505050505050565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b808201808211156105d5576105d5610f01565b634e487b7160e01b5f52603260045260245ffd5b818103818111156105d5576105d5610f01565b634e487b7160e01b5f52602160045260245ffd5b6001600160401b0382811682821603908111156105d5576105d5610f01565b634e487b7160e01b5f52601260045260245ffd5b5f6001600160401b03831680610fae57610fae610f82565b806001600160401b0384160691505092915050565b5f6001600160401b03831680610fdb57610fdb610f82565b806001600160401b0384160491505092915050565b5f82518060208501845e5f920191825250919050565b5f60208284031215611016575f5ffd5b505191905056",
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"token_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"minWindow_\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"amend\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"answer\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appeal\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"bond\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancel\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"concede\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"endNow\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"file\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIBonds.BondView\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"pledged\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PactView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"paused\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"endedEarly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"tenures\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"holders\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"},{\"name\":\"unreleased\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPledge\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PledgeView\",\"components\":[{\"name\":\"pledge\",\"type\":\"tuple\",\"internalType\":\"structPledge\",\"components\":[{\"name\":\"bond\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"firstVersion\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"released\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"breached\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"role\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"releasable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"rescinded\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"giveNotice\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isApproved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isNonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isTrustedForwarder\",\"inputs\":[{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leaveRole\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"withNotice\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"minWindow\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nominate\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openCases\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structICases.CaseView[]\",\"components\":[{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structCase\",\"components\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"filedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"ruledAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"number\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"appeal\",\"type\":\"uint8\",\"internalType\":\"enumAppealState\"},{\"name\":\"lapsed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"reopened\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"paid\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"place\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"appellant\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"name\":\"liable\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pactsOf\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"post\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"postWithAuthorization\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"recordRescission\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reopen\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revokeNonce\",\"inputs\":[{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"rule\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"votes\",\"type\":\"tuple[]\",\"internalType\":\"structVote[]\",\"components\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"report\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"submissionsOf\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structSubmission[]\",\"components\":[{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"notedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"swap\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"token\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"topUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trustedForwarder\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"waive\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"AgentLeaving\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"breach\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Answered\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Appealed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"appellant\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Approved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BondChanged\",\"inputs\":[{\"name\":\"bond\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"change\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumIBonds.BondChange\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseClosed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumCaseKind\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumOutcome\"},{\"name\":\"closing\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumICases.Closing\"},{\"name\":\"paid\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseLapsed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reopenBy\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseReopened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClaimFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClawbackOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NonceRevoked\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactAmended\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactCancelled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactEnding\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Paid\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"payment\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumICases.Payment\"},{\"name\":\"from\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"to\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PledgeReleased\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"whole\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Ruled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumCaseKind\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SwapNominated\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"swap\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"noticeEnd\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Swapped\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"departure\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"arrival\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ToppedUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"seat\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"report\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyFiled\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"AlreadyNominated\",\"inputs\":[{\"name\":\"nominatedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"AlreadyReleased\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"BadName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"maxBytes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPanel\",\"inputs\":[{\"name\":\"seats\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadRecipient\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadRoleCount\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadSignature\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"CannotAmend\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"CaseNotOpen\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ClaimWindowClosed\",\"inputs\":[{\"name\":\"closedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ConsentExpired\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ContributionsExceedBond\",\"inputs\":[{\"name\":\"contributions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"DocketFull\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"DuplicateSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"EndsSooner\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FaultsBreakRule\",\"inputs\":[{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"type\":\"error\",\"name\":\"FaultsDoNotFitOutcome\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsExceedWhole\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsNotCanonical\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"HeldByCase\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"IncidentNotPast\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"InsufficientFree\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"needed\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MissingConsent\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoAgentPact\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NoJury\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoOutcome\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoStanding\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotAParty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedInMode\",\"inputs\":[{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"NotCovered\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"NotLiable\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotRescinded\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheAgent\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheCounterparty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"counterparty\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotThePromisor\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"promisor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToAppeal\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"OverlapTooLong\",\"inputs\":[{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"limit\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"PactExists\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"PooledOperatorCannotConcede\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PrincipalInRole\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SameParty\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ShareTooLarge\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SwapMismatch\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TailNotOver\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TenureEndsSooner\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TermInThePast\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TooFewVotes\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TooManyConsents\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPledges\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPredicates\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManySubmissions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyVersions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TopUpTooLarge\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"room\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"UnknownBond\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"UnknownPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"UnknownPredicate\",\"inputs\":[{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownTenure\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"UnknownVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WindowTooShort\",\"inputs\":[{\"name\":\"window\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"floor\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"WrongCaseKind\",\"inputs\":[{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"}]},{\"type\":\"error\",\"name\":\"WrongPhase\",\"inputs\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"}]},{\"type\":\"error\",\"name\":\"WrongVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroDuration\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"ZeroMinWindow\",\"inputs\":[]}]",
	ID:  "Escrow",
	Bin: "0x6101c0604052348015610010575f5ffd5b5060405161516538038061516583398101604081905261002f916101ee565b806040518060400160405280600681526020016553757265747960d01b815250604051806040016040528060018152602001603160f81b8152506100788261018d60201b60201c565b610120526100858161018d565b61014052815160208084019190912060e052815190820120610100524660a05261011160e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b039081166101605283166101485760405163d92e233d60e01b815260040160405180910390fd5b8163ffffffff165f0361016e5760405163313a503160e21b815260040160405180910390fd5b506001600160a01b039091166101805263ffffffff166101a052610293565b5f5f829050601f815111156101c0578260405163305a27a960e01b81526004016101b79190610238565b60405180910390fd5b80516101cb8261026d565b179392505050565b80516001600160a01b03811681146101e9575f5ffd5b919050565b5f5f5f60608486031215610200575f5ffd5b610209846101d3565b9250602084015163ffffffff81168114610221575f5ffd5b915061022f604085016101d3565b90509250925092565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561028d575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161016051610180516101a051614e326103335f395f818161055f015281816106b90152610e7501525f818161066b01528181610f98015281816110cf015261126f01525f818161041a015281816104c90152611fce01525f61221601525f6121eb01525f611f6801525f611f4001525f611e9b01525f611ec501525f611eef0152614e325ff3fe608060405234801561000f575f5ffd5b506004361061023f575f3560e01c80637104936c11610135578063b3df8cbd116100b4578063daf0dfc111610079578063daf0dfc1146105f6578063e265e41514610609578063e6795d6614610629578063ec131f0a14610649578063fc0c546a14610669575f5ffd5b8063b3df8cbd14610589578063b43bf13a1461059c578063ba4eff07146105af578063c4d252f5146105d0578063d32a9cd9146105e3575f5ffd5b806383206b56116100fa57806383206b561461050157806384b0196e146105145780638e8d62081461052f578063a53a1adf14610542578063ac66a3ef14610555575f5ffd5b80637104936c1461045d578063746dd1e71461047057806376532c2b146104a15780637903de24146104b45780637da0a877146104c7575f5ffd5b80632505b4d9116101c15780634efb44b1116101865780634efb44b1146103d15780634eff3fc4146103e45780635043b6c8146103f7578063572b6c051461040a57806366e56dbf1461044a575f5ffd5b80632505b4d91461035857806326d6c97b14610378578063290b6f5a1461039857806336ff55f5146103ab57806347d2fc2b146103be575f5ffd5b8063181c614811610207578063181c6148146102ec5780631ee16dbd146102ff57806320ae53ca1461031257806321c08ebc14610332578063222f117a14610345575f5ffd5b80630334d2e71461024357806304335a3a146102695780630685c03a1461027e57806308fed639146102a15780630d906274146102d9575b5f5ffd5b61025661025136600461274e565b61068f565b6040519081526020015b60405180910390f35b61027c6102773660046127dc565b610742565b005b61029161028c366004612820565b6107b7565b6040519015158152602001610260565b6102916102af366004612820565b6001600160a01b03919091165f908152600760209081526040808320938352929052205460ff1690565b61027c6102e7366004612848565b6107e4565b61027c6102fa366004612848565b610849565b61027c61030d366004612848565b61086f565b610325610320366004612868565b610895565b6040516102609190612898565b61027c6103403660046128da565b6108ba565b61027c610353366004612908565b610944565b61036b610366366004612848565b610987565b6040516102609190612939565b61038b6103863660046128da565b610a28565b60405161026091906129c7565b61027c6103a6366004612a37565b610b48565b6102566103b9366004612ae1565b610bc6565b61027c6103cc366004612b28565b610c89565b61027c6103df366004612b51565b610d24565b61027c6103f23660046128da565b610d6b565b61027c610405366004612bb7565b610d90565b610291610418366004612bf6565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0390811691161490565b61027c6104583660046127dc565b610e03565b61027c61046b36600461274e565b610e4c565b61029161047e366004612848565b5f9182526003602090815260408084209284526008909201905290205460ff1690565b61027c6104af366004612c4c565b610eb5565b61027c6104c2366004612db3565b610f48565b7f00000000000000000000000000000000000000000000000000000000000000005b6040516001600160a01b039091168152602001610260565b61027c61050f3660046128da565b611010565b61051c611064565b6040516102609796959493929190612e8f565b61027c61053d366004612f25565b6110a6565b61027c6105503660046128da565b611105565b60405163ffffffff7f0000000000000000000000000000000000000000000000000000000000000000168152602001610260565b61027c610597366004612f6c565b611187565b6103256105aa366004612868565b61129f565b6105c26105bd366004612fc3565b6112c4565b60405161026092919061327b565b61027c6105de3660046128da565b611b75565b61027c6105f1366004612848565b611b9a565b61027c61060436600461343d565b611be0565b61061c6106173660046128da565b611c4e565b6040516102609190613543565b61063c6106373660046127dc565b611ccc565b6040516102609190613766565b61065c6106573660046128da565b611dc2565b6040516102609190613864565b7f00000000000000000000000000000000000000000000000000000000000000006104e9565b5f73__$9727affa24eaf022444c70b57b0cdd7d14$__631e09751460028686866106b7611e8f565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b81526004016106f996959493929190613e84565b602060405180830381865af4158015610714573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610738919061407b565b90505b9392505050565b60405163e898235360e01b8152600260048201526024810183905261ffff8216604482015273__$31eec1cdd5fc05fec35482af2e9fa1c37a$__9063e8982353906064015b5f6040518083038186803b15801561079d575f5ffd5b505af41580156107af573d5f5f3e3d5ffd5b505050505050565b6001600160a01b0382165f90815260066020908152604080832084845290915290205460ff165b92915050565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63d3902fc26002848461080a611fbd565b6040516001600160e01b031960e087901b1681526004810194909452602484019290925260448301526001600160a01b03166064820152608401610787565b73__$022c09a0e975d300c1c976437fbaf35177$__63fc8679fd6002848461080a611fbd565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63191f52bc6002848461080a611fbd565b6001600160a01b0383165f908152600560205260409020606090610738908484612027565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634b483fdd6002836108df611fbd565b6040516001600160e01b031960e086901b168152600481019390935260248301919091526001600160a01b031660448201526064015b5f6040518083038186803b15801561092b575f5ffd5b505af415801561093d573d5f5f3e3d5ffd5b5050505050565b73__$e44aab97e9c9caa38e197c3208bede12f0$__630804e7f3600283610969611fbd565b6040518463ffffffff1660e01b815260040161091593929190614153565b5f8281526003602090815260408083208484526009018252808320805482518185028101850190935280835260609492939192909184015b82821015610a1c575f8481526020908190206040805160608101825260028602909201805483526001908101546001600160a01b03811684860152600160a01b900464ffffffffff169183019190915290835290920191016109bf565b50505050905092915050565b6040805160a080820183525f8083526060602080850182905284860183905290840182905260808401829052858252600280825291859020855193840190955260018501546001600160a01b03168352908401805493949391830191610a8d90614183565b80601f0160208091040260200160405190810160405280929190818152602001828054610ab990614183565b8015610b045780601f10610adb57610100808354040283529160200191610b04565b820191905f5260205f20905b815481529060010190602001808311610ae757829003601f168201915b505050918352505091546001600160601b038082166020850152600160601b8204166040840152600160c01b900464ffffffffff1660609092019190915292915050565b73__$022c09a0e975d300c1c976437fbaf35177$__63b8bac1e060028787878787610b71611e8f565b6040518863ffffffff1660e01b8152600401610b93979695949392919061423d565b5f6040518083038186803b158015610ba9575f5ffd5b505af4158015610bbb573d5f5f3e3d5ffd5b505050505050505050565b5f73__$022c09a0e975d300c1c976437fbaf35177$__630589bde4600287878787610bef611fbd565b6040516001600160e01b031960e089901b1681526004810196909652602486019490945260ff9092166044850152606484015264ffffffffff1660848301526001600160a01b031660a482015260c401602060405180830381865af4158015610c5a573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610c7e919061407b565b90505b949350505050565b73__$022c09a0e975d300c1c976437fbaf35177$__63dbcedb016002858585610cb0611fbd565b6040516001600160e01b031960e088901b16815260048101959095526024850193909352604484019190915260648301526001600160a01b0316608482015260a4015b5f6040518083038186803b158015610d09575f5ffd5b505af4158015610d1b573d5f5f3e3d5ffd5b50505050505050565b73__$e44aab97e9c9caa38e197c3208bede12f0$__63b8705f846002858585610d4b611e8f565b6040518663ffffffff1660e01b8152600401610cf3959493929190614337565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__63b70f89986002836108df611fbd565b73__$e44aab97e9c9caa38e197c3208bede12f0$__6345a32c1c6002858585610db7611fbd565b6040516001600160e01b031960e088901b1681526004810195909552602485019390935261ffff9091166044840152151560648301526001600160a01b0316608482015260a401610cf3565b60405163106dd12760e31b8152600260048201526024810183905261ffff8216604482015273__$e44aab97e9c9caa38e197c3208bede12f0$__9063836e893890606401610787565b73__$9727affa24eaf022444c70b57b0cdd7d14$__6305b896116002858585610e73611e8f565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b8152600401610cf396959493929190613e84565b73__$022c09a0e975d300c1c976437fbaf35177$__635e797e1360028686610ee5610ede611fbd565b88886120df565b6040516001600160e01b031960e087901b16815260048101949094526024840192909252604483015260648201526084015f6040518083038186803b158015610f2c575f5ffd5b505af4158015610f3e573d5f5f3e3d5ffd5b5050505050505050565b5f610f5588888888612114565b604080516020810192909252810184905260600160408051601f198184030181529082905280516020909101206388b7ab6360e01b825291506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906388b7ab6390610fd9908b9030908a905f908b9089908b90600401614375565b5f604051808303815f87803b158015610ff0575f5ffd5b505af1158015611002573d5f5f3e3d5ffd5b505050505050505050505050565b611023600261101d611fbd565b83612159565b8061102c611fbd565b6001600160a01b03167f1e6a57f2efd56dae357bbdc5761adfc9de4192345697d460a6478394c3919b6260405160405180910390a350565b5f6060805f5f5f60606110756121e4565b61107d61220f565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b6110b96110b1611fbd565b848484612114565b506111006110c5611fbd565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690306001600160601b03851661223a565b505050565b600160075f611112611fbd565b6001600160a01b0316815260208082019290925260409081015f9081208582529092529020805460ff19169115159190911790558061114f611fbd565b6001600160a01b03167fe61dfe69f5f8bcb164eb272fa83698f7677181c3215df991534fb076dbe6be0560405160405180910390a350565b806001600160601b03165f036111b057604051631f2a200560e01b815260040160405180910390fd5b6001600160a01b03821615806111ce57506001600160a01b03821630145b156111fc57604051631ecdd20960e31b81526001600160a01b03831660048201526024015b60405180910390fd5b5f61120f611208611fbd565b86866120df565b5f818152600260205260409020600101549091506001600160a01b031661125657611238611fbd565b8585604051633307418560e11b81526004016111f3939291906143d1565b61126260028284612276565b61093d6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016846001600160601b03851661229b565b6001600160a01b0383165f908152600460205260409020606090610738908484612027565b6113df60408051610200810182525f80825260208083018290528284018290526060808401839052608080850184905260a080860185905260c080870186905260e08088018790528851808a018a52878152808701869052610100808a01919091528951808b018b528881528088018790526101208a015289518084018b52888152808801899052808b018990528087018990528086018990528085018990526101408a015289519081018a52878152808701889052808a018890528086018890529384018790529183018690528201859052810184905261016085015261018084018190526101a08401819052845180860186528181528083018490526101c085015284518086019095528452830152906101e082015290565b5f5f6113ec6002866122d0565b905060ff8416158061140f5750600281015460ff600160c81b9091048116908516115b156114325760405163e1bd032160e01b815260ff851660048201526024016111f3565b60ff8085165f9081526004808401602090815260409283902080548451610200810186526003830180548252948301549381019390935260059091015480861694830194909452919364ffffffffff909216929091849160608401916101009091041660028111156114a6576114a6612fe6565b60028111156114b7576114b7612fe6565b815260028201546201000081046001600160601b0316602080840191909152600160701b820460ff9081161515604080860191909152600160781b840490911615156060850152600160801b90920461ffff16608084015281518083019092526003840180546001600160a01b0316835260048501805460a090950194919284019161154290614183565b80601f016020809104026020016040519081016040528092919081815260200182805461156e90614183565b80156115b95780601f10611590576101008083540402835291602001916115b9565b820191905f5260205f20905b81548152906001019060200180831161159c57829003601f168201915b505050919092525050508152604080518082019091526005830180546001600160a01b03168252600684018054602094850194840191906115f990614183565b80601f016020809104026020016040519081016040528092919081815260200182805461162590614183565b80156116705780601f1061164757610100808354040283529160200191611670565b820191905f5260205f20905b81548152906001019060200180831161165357829003601f168201915b5050509190925250505081526040805160c08082018352600785015463ffffffff8082168452640100000000808304821660208681019190915268010000000000000000808504841687890152600160601b80860485166060808a0191909152600160801b80880487166080808c0191909152600160a01b98899004881660a0808d0191909152868e019b909b528b5161010081018d5260088f0154808a1682529788048916818801529487048816858d0152838704881685840152908604871690840152959093049093169583019590955260098801546001600160601b03808216958401959095520490921660e083015283850191909152600a850180548451818502810185019095528085529190940193915f9084015b82821015611935578382905f5260205f2090600502016040518060a00160405290815f820180546117ba90614183565b80601f01602080910402602001604051908101604052809291908181526020018280546117e690614183565b80156118315780601f1061180857610100808354040283529160200191611831565b820191905f5260205f20905b81548152906001019060200180831161181457829003601f168201915b5050509183525050604080518082019091526001830180546001600160a01b031682526002840180546020948501948401919061186d90614183565b80601f016020809104026020016040519081016040528092919081815260200182805461189990614183565b80156118e45780601f106118bb576101008083540402835291602001916118e4565b820191905f5260205f20905b8154815290600101906020018083116118c757829003601f168201915b50505091909252505050815260038201546020808301919091526004909201546001600160601b0381166040830152600160601b900460ff161515606090910152908252600192909201910161178a565b505050508152602001600b8201805480602002602001604051908101604052809291908181526020015f905b82821015611a63578382905f5260205f2090600202016040518060600160405290815f8201805461199190614183565b80601f01602080910402602001604051908101604052809291908181526020018280546119bd90614183565b8015611a085780601f106119df57610100808354040283529160200191611a08565b820191905f5260205f20905b8154815290600101906020018083116119eb57829003601f168201915b5050509183525050600182015461ffff8116602083015260409091019062010000900460ff166004811115611a3f57611a3f612fe6565b6004811115611a5057611a50612fe6565b8152505081526020019060010190611961565b505050508152602001600c82016040518060400160405290815f8201805480602002602001604051908101604052809291908181526020018280548015611ad157602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611ab3575b50505091835250506001919091015460ff1660209182015290825260408051600e8501805460608186028401810185529383018181529590940194919390928492918491840182828015611b4c57602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611b2e575b50505091835250506001919091015460ff166020909101529052509450925050505b9250929050565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__630f60cd676002836108df611fbd565b604051630ab453d560e11b815260026004820152602481018390526044810182905273__$43b35eb50dc3bada8e15c14d16689acb54$__90631568a7aa90606401610787565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634783e49d60028484611c06611fbd565b6040516001600160e01b031960e087901b168152600481019490945260248401929092526001600160601b031660448301526001600160a01b03166064820152608401610787565b6040516305c66d7960e31b8152600260048201526024810182905260609073__$bc8f6d9452b9c01349b27579cfc09b57d7$__90632e336bc8906044015f60405180830381865af4158015611ca5573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526107de91908101906145ea565b604080516101c0810182525f6080820181815260a0830182905260c0830182905260e083018290526101008301829052610120830182905261014083018290526101608301829052610180830182905260606101a08401819052908352602083018290529282018190529181019190915260405163024ef2cf60e21b8152600260048201526024810184905261ffff8316604482015273__$bc8f6d9452b9c01349b27579cfc09b57d7$__9063093bcb3c906064015f60405180830381865af4158015611d9b573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261073b91908101906148b2565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e08201929092526101008101829052610120810191909152604051633c93368760e11b8152600260048201526024810183905273__$bc8f6d9452b9c01349b27579cfc09b57d7$__906379266d0e906044015f60405180830381865af4158015611e68573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526107de9190810190614a0f565b5f306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015611ee757507f000000000000000000000000000000000000000000000000000000000000000046145b15611f1157507f000000000000000000000000000000000000000000000000000000000000000090565b611fb8604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b905090565b5f366014808210801590611ff957507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633145b1561201f5761200c36828403815f614b30565b61201591614b57565b60601c9250505090565b339250505090565b60606120408261203b868054905086612313565b612329565b6001600160401b0381111561205757612057612cb9565b604051908082528060200260200182016040528015612080578160200160208202803683370190505b5090505f5b81518110156120d757846120998286614bae565b815481106120a9576120a9614bc1565b905f5260205f2001548282815181106120c4576120c4614bc1565b6020908102919091010152600101612085565b509392505050565b5f8383836040516020016120f5939291906143d1565b6040516020818303038152906040528051906020012090509392505050565b5f816001600160601b03165f0361213e57604051631f2a200560e01b815260040160405180910390fd5b61214b6002868686612338565b9050610c8160028284612401565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff16156121b157604051637569cc0960e01b81526001600160a01b0383166004820152602481018290526044016111f3565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b6060611fb87f000000000000000000000000000000000000000000000000000000000000000061245a565b6060611fb87f000000000000000000000000000000000000000000000000000000000000000061245a565b612248848484846001612497565b61227057604051635274afe760e01b81526001600160a01b03851660048201526024016111f3565b50505050565b5f82815260208490526040902061228d9082612504565b61110083836001845f61257b565b6122a8838383600161261a565b61110057604051635274afe760e01b81526001600160a01b03841660048201526024016111f3565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036107de5760405163056cae1760e01b8152600481018390526024016111f3565b5f80828403848111159081025b95945050505050565b5f82821882841002821861073b565b5f6123448484846120df565b5f8181526020879052604090206001810154919250906001600160a01b03161561236e5750610c81565b6001600160a01b0385166123955760405163d92e233d60e01b815260040160405180910390fd5b61239f848461267c565b6001810180546001600160a01b0319166001600160a01b038716179055600281016123cb848683614c23565b50506001600160a01b0384165f908152600286016020908152604082208054600181018255908352912001819055949350505050565b5f82815260208490526040812080548392906124279084906001600160601b0316614cdc565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061110083835f845f5f1b61257b565b60605f612466836126ad565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f511483166124f35783831516156124e7573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b81546001600160601b0390811690821681101561254c576001830154604051632c5445bb60e11b81526111f3916001600160a01b031690600286019085908590600401614cfb565b6125568282614db0565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b0382161561093d575f8481526020869052604090208054600160c01b900464ffffffffff166125af6126d4565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390612609908890889088908790614dcf565b60405180910390a250505050505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316612670578383151615612664573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b8080158061268a5750604081115b156111005782826040805162f08d7960e21b81526004016111f393929190614e0f565b5f60ff8216601f8111156107de57604051632cd44ac360e21b815260040160405180910390fd5b5f611fb8435f64ffffffffff82111561270a576040516306dfcc6560e41b815260286004820152602481018390526044016111f3565b5090565b5f5f83601f84011261271e575f5ffd5b5081356001600160401b03811115612734575f5ffd5b6020830191508360208260051b8501011115611b6e575f5ffd5b5f5f5f60408486031215612760575f5ffd5b83356001600160401b03811115612775575f5ffd5b84016103808187031215612787575f5ffd5b925060208401356001600160401b038111156127a1575f5ffd5b6127ad8682870161270e565b9497909650939450505050565b61ffff811681146127c9575f5ffd5b50565b80356127d7816127ba565b919050565b5f5f604083850312156127ed575f5ffd5b8235915060208301356127ff816127ba565b809150509250929050565b80356001600160a01b03811681146127d7575f5ffd5b5f5f60408385031215612831575f5ffd5b61283a8361280a565b946020939093013593505050565b5f5f60408385031215612859575f5ffd5b50508035926020909101359150565b5f5f5f6060848603121561287a575f5ffd5b6128838461280a565b95602085013595506040909401359392505050565b602080825282518282018190525f918401906040840190835b818110156128cf5783518352602093840193909201916001016128b1565b509095945050505050565b5f602082840312156128ea575f5ffd5b5035919050565b5f6101408284031215612902575f5ffd5b50919050565b5f60208284031215612918575f5ffd5b81356001600160401b0381111561292d575f5ffd5b610c81848285016128f1565b602080825282518282018190525f918401906040840190835b818110156128cf578351805184526020808201516001600160a01b03168186015260409182015164ffffffffff169185019190915290930192606090920191600101612952565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602080825282516001600160a01b03168282015282015160a060408301525f906129f460c0840182612999565b90506001600160601b0360408501511660608401526001600160601b03606085015116608084015264ffffffffff60808501511660a08401528091505092915050565b5f5f5f5f5f60808688031215612a4b575f5ffd5b853594506020860135935060408601356001600160401b03811115612a6e575f5ffd5b860160408189031215612a7f575f5ffd5b925060608601356001600160401b03811115612a99575f5ffd5b612aa58882890161270e565b969995985093965092949392505050565b60ff811681146127c9575f5ffd5b80356127d781612ab6565b64ffffffffff811681146127c9575f5ffd5b5f5f5f5f60808587031215612af4575f5ffd5b843593506020850135612b0681612ab6565b9250604085013591506060850135612b1d81612acf565b939692955090935050565b5f5f5f60608486031215612b3a575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f60408486031215612b63575f5ffd5b83356001600160401b03811115612b78575f5ffd5b612b84868287016128f1565b93505060208401356001600160401b038111156127a1575f5ffd5b80151581146127c9575f5ffd5b80356127d781612b9f565b5f5f5f60608486031215612bc9575f5ffd5b833592506020840135612bdb816127ba565b91506040840135612beb81612b9f565b809150509250925092565b5f60208284031215612c06575f5ffd5b61073b8261280a565b5f5f83601f840112612c1f575f5ffd5b5081356001600160401b03811115612c35575f5ffd5b602083019150836020828501011115611b6e575f5ffd5b5f5f5f5f60608587031215612c5f575f5ffd5b843593506020850135925060408501356001600160401b03811115612c82575f5ffd5b612c8e87828801612c0f565b95989497509550505050565b6001600160601b03811681146127c9575f5ffd5b80356127d781612c9a565b634e487b7160e01b5f52604160045260245ffd5b604051608081016001600160401b0381118282101715612cef57612cef612cb9565b60405290565b604080519081016001600160401b0381118282101715612cef57612cef612cb9565b60405161024081016001600160401b0381118282101715612cef57612cef612cb9565b60405161014081016001600160401b0381118282101715612cef57612cef612cb9565b604051601f8201601f191681016001600160401b0381118282101715612d8557612d85612cb9565b604052919050565b5f6001600160401b03821115612da557612da5612cb9565b50601f01601f191660200190565b5f5f5f5f5f5f5f60c0888a031215612dc9575f5ffd5b612dd28861280a565b965060208801356001600160401b03811115612dec575f5ffd5b612df88a828b01612c0f565b9097509550506040880135612e0c81612c9a565b9350606088013592506080880135915060a08801356001600160401b03811115612e34575f5ffd5b8801601f81018a13612e44575f5ffd5b8035612e57612e5282612d8d565b612d5d565b8181528b6020838501011115612e6b575f5ffd5b816020840160208301375f6020838301015280935050505092959891949750929550565b60ff60f81b8816815260e060208201525f612ead60e0830189612999565b8281036040840152612ebf8189612999565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015612f14578351835260209384019390920191600101612ef6565b50909b9a5050505050505050505050565b5f5f5f60408486031215612f37575f5ffd5b83356001600160401b03811115612f4c575f5ffd5b612f5886828701612c0f565b9094509250506020840135612beb81612c9a565b5f5f5f5f60608587031215612f7f575f5ffd5b84356001600160401b03811115612f94575f5ffd5b612fa087828801612c0f565b9095509350612fb390506020860161280a565b91506040850135612b1d81612c9a565b5f5f60408385031215612fd4575f5ffd5b8235915060208301356127ff81612ab6565b634e487b7160e01b5f52602160045260245ffd5b600381106127c9576127c9612fe6565b61301381612ffa565b9052565b60018060a01b0381511682525f602082015160406020850152610c816040850182612999565b63ffffffff815116825263ffffffff602082015116602083015263ffffffff6040820151166040830152606081015161307e606084018263ffffffff169052565b506080810151613096608084018263ffffffff169052565b5060a08101516130ae60a084018263ffffffff169052565b5060c08101516130c960c08401826001600160601b03169052565b5060e081015161110060e08401826001600160601b03169052565b5f82825180855260208501945060208160051b830101602085015f5b8381101561318157601f198584030188528151805160a0855261312660a0860182612999565b90506020820151858203602087015261313f8282613017565b604084810151908801526060808501516001600160601b0316908801526080938401511515939096019290925250506020978801979190910190600101613100565b50909695505050505050565b600581106127c9576127c9612fe6565b5f82825180855260208501945060208160051b830101602085015f5b8381101561318157601f1985840301885281518051606085526131df6060860182612999565b905061ffff6020830151166020860152604082015191506131ff8261318d565b6040949094015260209788019791909101906001016131b9565b8051604080845281519084018190525f9160200190829060608601905b808310156132615783516001600160a01b031682526020938401936001939093019290910190613236565b5060ff602086015116602087015280935050505092915050565b6040815282516040820152602083015160608201525f60408401516132a5608084018260ff169052565b5060608401516132b860a084018261300a565b5060808401516001600160601b03811660c08401525060a084015180151560e08401525060c08401518015156101008401525060e084015161ffff8116610120840152506101008401516103806101408401526133196103c0840182613017565b9050610120850151603f19848303016101608501526133388282613017565b610140870151805163ffffffff908116610180880152602082015181166101a0880152604082015181166101c0880152606082015181166101e08801526080820151811661020088015260a0820151166102208701529092509050506101608501516133a861024085018261303d565b50610180850151838203603f19016103408501526133c682826130e4565b9150506101a0850151603f19848303016103608501526133e6828261319d565b9150506101c0850151603f19848303016103808501526134068282613219565b9150506101e0850151603f19848303016103a08501526134268282613219565b9250505061073b602083018464ffffffffff169052565b5f5f6040838503121561344e575f5ffd5b8235915060208301356127ff81612c9a565b6002811061301357613013612fe6565b6004811061301357613013612fe6565b805161348b8161318d565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b82811015613505578151805161ffff90811688526020918201511681880152604090960195909101906001016134d4565b5093949350505050565b5f8151808452602084019350602083015f5b8281101561350557815161ffff16865260209586019590910190600101613521565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b8281101561375a57603f1987860301845281518051805187526020810151602088015260408101516135a4604089018264ffffffffff169052565b5060608101516135bd606089018264ffffffffff169052565b5060808101516135d6608089018264ffffffffff169052565b5060a08101516135ef60a089018264ffffffffff169052565b5060c081015161360760c089018263ffffffff169052565b5060e081015161361c60e089018260ff169052565b5061010081015161363361010089018260ff169052565b50610120810151613648610120890182613460565b5061014081015161365f61014089018260ff169052565b5061016081015161367461016089018261300a565b50610180810151613689610180890182613470565b506101a081015161369f6101a089018215159052565b506101c08101516136b56101c089018215159052565b506101e08101516136d26101e08901826001600160601b03169052565b506102008101516136e961020089018260ff169052565b5061022081015161022088015250602081015161370a610240880182613480565b5060408101516103006102c08801526137276103008801826134c2565b9050606082015191508681036102e0880152613743818361350f565b965050506020938401939190910190600101613569565b50929695505050505050565b602081525f825160806020840152805160a0840152602081015161379560c08501826001600160601b03169052565b50604081015164ffffffffff811660e085015250606081015164ffffffffff811661010085015250608081015160ff81166101208501525060a08101518015156101408501525060c08101518015156101608501525060e08101516001600160601b038116610180850152506101008101516101a084015261012001516101406101c08401526138296101e0840182612999565b90506020840151613843604085018264ffffffffff169052565b506040840151801515606085015250606084015180151560808501526120d7565b60208152613876602082018351613470565b5f602083015161388a604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff81166101008401525061010083015161014061012084015261390f61016084018261350f565b9050610120840151601f1984830301610140850152612320828261350f565b600381106127c9575f5ffd5b80356127d78161392e565b5f8235603e19833603018112613959575f5ffd5b90910192915050565b5f5f8335601e19843603018112613977575f5ffd5b83016020810192503590506001600160401b03811115613995575f5ffd5b803603821315611b6e575f5ffd5b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b6001600160a01b036139dc8261280a565b1682525f6139ed6020830183613962565b604060208601526123206040860182846139a3565b63ffffffff811681146127c9575f5ffd5b80356127d781613a02565b8035613a2981613a02565b63ffffffff1682526020810135613a3f81613a02565b63ffffffff1660208301526040810135613a5881613a02565b63ffffffff1660408301526060810135613a7181613a02565b63ffffffff1660608301526080810135613a8a81613a02565b63ffffffff166080830152613aa160a08201613a13565b63ffffffff811660a0840152505050565b8035613abd81613a02565b63ffffffff1682526020810135613ad381613a02565b63ffffffff166020830152613aea60408201613a13565b63ffffffff166040830152613b0160608201613a13565b63ffffffff166060830152613b1860808201613a13565b63ffffffff166080830152613b2f60a08201613a13565b63ffffffff1660a0830152613b4660c08201612cae565b6001600160601b031660c0830152613b6060e08201612cae565b6001600160601b03811660e0840152505050565b5f5f8335601e19843603018112613b89575f5ffd5b83016020810192503590506001600160401b03811115613ba7575f5ffd5b8060051b3603821315611b6e575f5ffd5b5f8383855260208501945060208460051b820101835f609e19863603015b87821015613c9257848403601f190189528235818112613bf4575f5ffd5b8701613c008180613962565b60a08752613c1260a0880182846139a3565b915050613c226020830183613945565b8682036020880152613c3482826139cb565b604084810135908901529150506060820135613c4f81612c9a565b6001600160601b031660608701526080919091013590613c6e82612b9f565b81151560808701528095505050602083019250602089019850600182019150613bd6565b5091979650505050505050565b600581106127c9575f5ffd5b5f8235605e19833603018112613959575f5ffd5b5f8383855260208501945060208460051b820101835f5b8681101561318157838303601f19018852613cf18287613cab565b613cfb8182613962565b60608652613d0d6060870182846139a3565b9150506020820135613d1e816127ba565b61ffff1660208601526040919091013590613d3882613c9f565b613d418261318d565b604094909401526020978801979190910190600101613cd6565b5f60408301613d6a8384613b74565b6040865291829052905f90606086015b81831015613da9576001600160a01b03613d938561280a565b1681526020938401936001939093019201613d7a565b60208601359350613db984612ab6565b60ff841660208801528094505050505092915050565b5f8383855260208501945060208460051b820101835f607e19863603015b87821015613c9257848403601f190189528235818112613e0b575f5ffd5b87016001600160a01b03613e1e8261280a565b168552602081810135908601526040810135613e3981612acf565b64ffffffffff166040860152613e526060820182613962565b915060806060870152613e696080870183836139a3565b95505050602083019250602089019850600182019150613ded565b86815260a0602080830182905287359183019190915286013560c08201525f613eaf60408801612ac4565b60ff1660e0830152613ec36060880161393a565b613ed161010084018261300a565b50613ede60808801612cae565b6001600160601b0316610120830152613ef960a08801612bac565b1515610140830152613f0d60c08801612bac565b1515610160830152613f2160e088016127cc565b61ffff16610180830152613f39610100880188613945565b6103806101a0840152613f506104208401826139cb565b9050613f60610120890189613945565b838203609f19016101c0850152613f7782826139cb565b915050613f8c6101e084016101408a01613a1e565b613f9e6102a084016102008a01613ab2565b613fac610300890189613b74565b848303609f19016103a0860152613fc4838284613bb8565b92505050613fd6610320890189613b74565b848303609f19016103c0860152613fee838284613cbf565b92505050614000610340890189613945565b838203609f19016103e08501526140178282613d5b565b915050614028610360890189613945565b838203609f190161040085015261403f8282613d5b565b9150508281036040840152614055818789613dcf565b915050836060830152614070608083018463ffffffff169052565b979650505050505050565b5f6020828403121561408b575f5ffd5b5051919050565b80358252602080820135908301525f6140ad60408301612ac4565b60ff1660408401526140c160608301612ac4565b60ff1660608401526140d5608083016127cc565b61ffff1660808401526140eb60a0830183613945565b61014060a08501526141016101408501826139cb565b60c08481013590860152905061411960e08401612cae565b6001600160601b031660e08501526141346101008401613a13565b63ffffffff166101008501526101209283013592909301919091525090565b838152606060208201525f61416b6060830185614092565b905060018060a01b0383166040830152949350505050565b600181811c9082168061419757607f821691505b60208210810361290257634e487b7160e01b5f52602260045260245ffd5b5f8383855260208501945060208460051b820101835f5b8681101561318157838303601f190188526141e78287613cab565b80356141f281612ab6565b60ff1684526020818101359085015261420e6040820182613962565b9150606060408601526142256060860183836139a3565b60209a8b019a909550939093019250506001016141cc565b87815286602082015285604082015260c060608201525f610100820186356142648161392e565b61426d81612ffa565b60c0840152602087013536889003601e19018112614289575f5ffd5b87016020810190356001600160401b038111156142a4575f5ffd5b8060061b36038213156142b5575f5ffd5b604060e086015291829052905f9061012085015b8183101561430c5783356142dc816127ba565b61ffff16815260208401356142f0816127ba565b61ffff16602082015260409384019360019390930192016142c9565b858103608087015261431f81898b6141b5565b9450505050508260a083015298975050505050505050565b858152608060208201525f61434f6080830187614092565b8281036040840152614362818688613dcf565b9150508260608301529695505050505050565b6001600160a01b038881168252871660208201526001600160601b0386166040820152606081018590526080810184905260a0810183905260e060c082018190525f906143c490830184612999565b9998505050505050505050565b6001600160a01b03841681526040602082018190525f90610c7e90830184866139a3565b5f6001600160401b0382111561440d5761440d612cb9565b5060051b60200190565b80516127d781612acf565b80516127d781613a02565b80516127d781612ab6565b8051600281106127d7575f5ffd5b80516127d78161392e565b8051600481106127d7575f5ffd5b80516127d781612b9f565b80516127d781612c9a565b5f60808284031215614485575f5ffd5b61448d612ccd565b9050815161449a81613c9f565b815260208201516144aa81612ab6565b602082015260408201516144bd81612acf565b604082015260608201516144d081612acf565b606082015292915050565b80516127d7816127ba565b5f82601f8301126144f5575f5ffd5b8151614503612e52826143f5565b8082825260208201915060208360061b860101925085831115614524575f5ffd5b602085015b8381101561457c5760408188031215614540575f5ffd5b614548612cf5565b8151614553816127ba565b81526020820151614563816127ba565b6020828101919091529084529290920191604001614529565b5095945050505050565b5f82601f830112614595575f5ffd5b81516145a3612e52826143f5565b8082825260208201915060208360051b8601019250858311156145c4575f5ffd5b602085015b8381101561457c5780516145dc816127ba565b8352602092830192016145c9565b5f602082840312156145fa575f5ffd5b81516001600160401b0381111561460f575f5ffd5b8201601f8101841361461f575f5ffd5b805161462d612e52826143f5565b8082825260208201915060208360051b85010192508683111561464e575f5ffd5b602084015b8381101561485a5780516001600160401b03811115614670575f5ffd5b8501808903601f1901610300811215614687575f5ffd5b61468f612ccd565b61024082121561469d575f5ffd5b6146a5612d17565b602084810151825260408501519082015291506146c460608401614417565b60408301526146d560808401614417565b60608301526146e660a08401614417565b60808301526146f760c08401614417565b60a083015261470860e08401614422565b60c083015261471a610100840161442d565b60e083015261472c610120840161442d565b61010083015261473f6101408401614438565b610120830152614752610160840161442d565b6101408301526147656101808401614446565b6101608301526147786101a08401614451565b61018083015261478b6101c0840161445f565b6101a083015261479e6101e0840161445f565b6101c08301526147b1610200840161446a565b6101e08301526147c4610220840161442d565b6102008301526102408301516102208301528181526147e78b6102608501614475565b60208201526102e083015191506001600160401b03821115614807575f5ffd5b6148168b6020848601016144e6565b604082015261030083015191506001600160401b03821115614836575f5ffd5b6148458b602084860101614586565b60608201528552505060209283019201614653565b509695505050505050565b5f82601f830112614874575f5ffd5b8151614882612e5282612d8d565b818152846020838601011115614896575f5ffd5b8160208501602083015e5f918101602001919091529392505050565b5f602082840312156148c2575f5ffd5b81516001600160401b038111156148d7575f5ffd5b8201608081850312156148e8575f5ffd5b6148f0612ccd565b81516001600160401b03811115614905575f5ffd5b82016101408187031215614917575f5ffd5b61491f612d3a565b8151815261492f6020830161446a565b602082015261494060408301614417565b604082015261495160608301614417565b60608201526149626080830161442d565b608082015261497360a0830161445f565b60a082015261498460c0830161445f565b60c082015261499560e0830161446a565b60e082015261010082810151908201526101208201516001600160401b038111156149be575f5ffd5b6149ca88828501614865565b610120830152508252506149e060208301614417565b60208201526149f16040830161445f565b6040820152614a026060830161445f565b6060820152949350505050565b5f60208284031215614a1f575f5ffd5b81516001600160401b03811115614a34575f5ffd5b82016101408185031215614a46575f5ffd5b614a4e612d3a565b614a5782614451565b8152614a656020830161445f565b6020820152614a766040830161445f565b6040820152614a876060830161442d565b6060820152614a98608083016144db565b6080820152614aa960a08301614417565b60a0820152614aba60c08301614417565b60c0820152614acb60e08301614417565b60e08201526101008201516001600160401b03811115614ae9575f5ffd5b614af586828501614586565b610100830152506101208201516001600160401b03811115614b15575f5ffd5b614b2186828501614586565b61012083015250949350505050565b5f5f85851115614b3e575f5ffd5b83861115614b4a575f5ffd5b5050820193919092039150565b80356bffffffffffffffffffffffff198116906014841015614b93576001600160601b03196001600160601b03198560140360031b1b82161691505b5092915050565b634e487b7160e01b5f52601160045260245ffd5b808201808211156107de576107de614b9a565b634e487b7160e01b5f52603260045260245ffd5b601f821115611100578282111561110057805f5260205f20601f840160051c6020851015614c0057505f5b90810190601f840160051c035f5b818110156107af575f83820155600101614c0e565b6001600160401b03831115614c3a57614c3a612cb9565b614c4e83614c488354614183565b83614bd5565b5f601f841160018114614c7f575f8515614c685750838201355b5f19600387901b1c1916600186901b17835561093d565b5f83815260208120601f198716915b82811015614cae5786850135825560209485019460019092019101614c8e565b5086821015614cca575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b6001600160601b0381811683821601908111156107de576107de614b9a565b6001600160a01b03851681526080602082015283545f908190614d1d81614183565b806080860152600182165f8114614d3b5760018114614d5757614d88565b60ff19831660a087015260a082151560051b8701019350614d88565b885f5260205f205f5b83811015614d7f57815488820160a00152600190910190602001614d60565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b0383166060830152612320565b6001600160601b0382811682821603908111156107de576107de614b9a565b6080810160078610614de357614de3612fe6565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b604081525f614e226040830185876139a3565b905082602083015294935050505056",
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
// the contract method with ID 0x7104936c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function amend((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns()
func (escrow *Escrow) PackAmend(terms Terms, consents []Consent) []byte {
	enc, err := escrow.abi.Pack("amend", terms, consents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAmend is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7104936c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function amend((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns()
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
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint96,uint40))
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
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint96,uint40))
func (escrow *Escrow) TryPackGetBond(id [32]byte) ([]byte, error) {
	return escrow.abi.Pack("getBond", id)
}

// UnpackGetBond is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x26d6c97b.
//
// Solidity: function getBond(bytes32 id) view returns((address,string,uint96,uint96,uint40))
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
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint40,bool,bool))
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
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint40,bool,bool))
func (escrow *Escrow) TryPackGetPledge(pact [32]byte, tenure uint16) ([]byte, error) {
	return escrow.abi.Pack("getPledge", pact, tenure)
}

// UnpackGetPledge is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe6795d66.
//
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint40,bool,bool))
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
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)), uint40)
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
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)), uint40)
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
// Solidity: function getTerms(bytes32 pact, uint8 version) view returns((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)), uint40)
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

// PackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0334d2e7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
func (escrow *Escrow) PackOpen(terms Terms, consents []Consent) []byte {
	enc, err := escrow.abi.Pack("open", terms, consents)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpen is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0334d2e7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
func (escrow *Escrow) TryPackOpen(terms Terms, consents []Consent) ([]byte, error) {
	return escrow.abi.Pack("open", terms, consents)
}

// UnpackOpen is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0334d2e7.
//
// Solidity: function open((bytes32,bytes32,uint8,uint8,uint96,bool,bool,uint16,(address,string),(address,string),(uint32,uint32,uint32,uint32,uint32,uint32),(uint32,uint32,uint32,uint32,uint32,uint32,uint96,uint96),(string,(address,string),bytes32,uint96,bool)[],(string,uint16,uint8)[],(address[],uint8),(address[],uint8)) terms, (address,bytes32,uint40,bytes)[] consents) returns(bytes32)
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
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint32,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint96,uint8,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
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
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint32,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint96,uint8,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
func (escrow *Escrow) TryPackOpenCases(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("openCases", pact)
}

// UnpackOpenCases is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe265e415.
//
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint32,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint96,uint8,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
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
	Paid     *big.Int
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
// Solidity: event CaseClosed(bytes32 indexed pact, bytes32 indexed caseId, uint8 kind, uint8 outcome, uint8 closing, uint96 paid, uint40 previous)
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

// EscrowPaid represents a Paid event raised by the Escrow contract.
type EscrowPaid struct {
	Pact     [32]byte
	CaseId   [32]byte
	Payment  uint8
	From     [32]byte
	To       [32]byte
	Tenure   uint16
	Amount   *big.Int
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowPaidEventName = "Paid"

// ContractEventName returns the user-defined event name.
func (EscrowPaid) ContractEventName() string {
	return EscrowPaidEventName
}

// UnpackPaidEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paid(bytes32 indexed pact, bytes32 indexed caseId, uint8 payment, bytes32 from, bytes32 to, uint16 tenure, uint96 amount, uint40 previous)
func (escrow *Escrow) UnpackPaidEvent(log *types.Log) (*EscrowPaid, error) {
	event := "Paid"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowPaid)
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
	Kind     uint8
	Round    uint8
	Ruling   Ruling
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
// Solidity: event Ruled(bytes32 indexed pact, bytes32 indexed caseId, uint8 kind, uint8 round, (uint8,(uint16,uint16)[]) ruling, uint40 previous)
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
	Swap      [32]byte
	Leaver    uint16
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
// Solidity: event SwapNominated(bytes32 indexed pact, bytes32 swap, uint16 leaver, uint40 noticeEnd, uint40 previous)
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

// EscrowVoted represents a Voted event raised by the Escrow contract.
type EscrowVoted struct {
	Pact     [32]byte
	CaseId   [32]byte
	Seat     common.Address
	Report   [32]byte
	Previous *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const EscrowVotedEventName = "Voted"

// ContractEventName returns the user-defined event name.
func (EscrowVoted) ContractEventName() string {
	return EscrowVotedEventName
}

// UnpackVotedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Voted(bytes32 indexed pact, bytes32 indexed caseId, address seat, bytes32 report, uint40 previous)
func (escrow *Escrow) UnpackVotedEvent(log *types.Log) (*EscrowVoted, error) {
	event := "Voted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != escrow.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(EscrowVoted)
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
	NominatedAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyNominated(uint40 nominatedAt)
func EscrowAlreadyNominatedErrorID() common.Hash {
	return common.HexToHash("0xceefd195890b05b0c3ea41c3b24f939e4e6f459bf0496723c674de421e083d2a")
}

// UnpackAlreadyNominatedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyNominated(uint40 nominatedAt)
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
	Bin: "0x610160604052348015610010575f5ffd5b506040518060400160405280601081526020016f29bab932ba3c902337b93bb0b93232b960811b81525080604051806040016040528060018152602001603160f81b8152506100648261010c60201b60201c565b610120526100718161010c565b61014052815160208084019190912060e052815190820120610100524660a0526100fd60e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c052506101ad565b5f5f829050601f8151111561013f578260405163305a27a960e01b81526004016101369190610152565b60405180910390fd5b805161014a82610187565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101a7575f198160200360031b1b821691505b50919050565b60805160a05160c05160e051610100516101205161014051610dce6101fe5f395f6103bc01525f61038c01525f6109db01525f6109b301525f61090e01525f61093801525f6109620152610dce5ff3fe608060405260043610610049575f3560e01c806319d8d38c1461004d5780637ecebe001461008157806384b0196e146100c3578063ccf96b4a146100ea578063df905caf146100ff575b5f5ffd5b348015610058575f5ffd5b5061006c610067366004610af3565b610112565b60405190151581526020015b60405180910390f35b34801561008c575f5ffd5b506100b561009b366004610b45565b6001600160a01b03165f9081526002602052604090205490565b604051908152602001610078565b3480156100ce575f5ffd5b506100d7610142565b6040516100789796959493929190610b8e565b6100fd6100f8366004610c24565b610184565b005b6100fd61010d366004610af3565b6102a8565b5f5f5f5f61011f85610303565b509250925092508280156101305750815b80156101395750805b95945050505050565b5f6060805f5f5f6060610153610385565b61015b6103b5565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b6001600160a01b038116155f80805b85811015610242578686828181106101ad576101ad610ca6565b90506020028101906101bf9190610cba565b6101cd906040013584610cd8565b92505f6101fd8888848181106101e5576101e5610ca6565b90506020028101906101f79190610cba565b866103e0565b9050806102395787878381811061021657610216610ca6565b90506020028101906102289190610cba565b610236906040013584610cd8565b92505b50600101610193565b50348214610271576040516370647f7960e01b8152600481018390523460248201526044015b60405180910390fd5b80156102a0578215610296576040516339c6e3b760e01b815260040160405180910390fd5b6102a084826105bb565b505050505050565b806040013534146102d857604080516370647f7960e01b8152908201356004820152346024820152604401610268565b6102e38160016103e0565b6103005760405163d6bda27560e01b815260040160405180910390fd5b50565b5f5f5f5f5f5f61031287610632565b909250905061032f61032a6040890160208a01610b45565b610774565b4261034060a08a0160808b01610cf7565b65ffffffffffff161015838015610374575061035f60208a018a610b45565b6001600160a01b0316836001600160a01b0316145b919750955093509150509193509193565b60606103b07f00000000000000000000000000000000000000000000000000000000000000006107ed565b905090565b60606103b07f00000000000000000000000000000000000000000000000000000000000000006107ed565b5f5f5f5f5f6103ee87610303565b935093509350935085156104b4578361043c576104116040880160208901610b45565b60405163d2650cd160e01b81526001600160a01b039091166004820152306024820152604401610268565b826104755761045160a0880160808901610cf7565b604051634a777ac560e11b815265ffffffffffff9091166004820152602401610268565b816104b457806104886020890189610b45565b604051636422d02b60e11b81526001600160a01b03928316600482015291166024820152604401610268565b8380156104be5750815b80156104c75750825b156105b1576001600160a01b0381165f908152600260205260408120805460018101909155905060608801355f61050460408b0160208c01610b45565b905060408a01355f61051960a08d018d610d1c565b61052660208f018f610b45565b60405160200161053893929190610d66565b60405160208183030381529060405290505f5f5f83516020850186888af19a505a9050610565818e61082a565b604080518781528c151560208201526001600160a01b038916917f842fb24a83793558587a3dab2be7674da4a51d09c5542d6dd354e5d0ea70813c910160405180910390a25050505050505b5050505092915050565b804710156105e55760405163cf47918160e01b815247600482015260248101829052604401610268565b6105fe828260405180602001604052805f815250610842565b15610607575050565b3d1561061957610615610857565b5050565b60405163d6bda27560e01b815260040160405180910390fd5b5f80808061074f61064660c0870187610d1c565b6107487f7f96328b83274ebc7c1cf4f7a3abda602b51a78b7fa1d86a2ce353d75e587cac61067760208b018b610b45565b61068760408c0160208d01610b45565b8b604001358c606001356106a68e5f01602081019061009b9190610b45565b8e60800160208101906106b99190610cf7565b8f8060a001906106c99190610d1c565b6040516106d7929190610d8c565b6040805191829003822060208301999099526001600160a01b0397881690820152959094166060860152608085019290925260a084015260c083015265ffffffffffff1660e08201526101008101919091526101200160405160208183030381529060405280519060200120610862565b9190610894565b5090925090505f81600381111561076857610768610d9b565b14959194509092505050565b6040513060248201525f90819060440160408051601f19818403018152919052602080820180516001600160e01b031663572b6c0560e01b17815282519293505f928392839290918391895afa92503d91505f5190508280156107d8575060208210155b80156107e357505f81115b9695505050505050565b60605f6107f9836108db565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b610839603f6060830135610daf565b82101561061557fe5b5f5f5f83516020850186885af1949350505050565b6040513d5f823e3d81fd5b5f61088e61086e610902565b8360405161190160f01b8152600281019290925260228201526042902090565b92915050565b5f808060418490036108c8578435602086013560408701355f1a6108ba89828585610a2b565b9550955095505050506108d2565b505f915060029050825b93509350939050565b5f60ff8216601f81111561088e57604051632cd44ac360e21b815260040160405180910390fd5b5f306001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001614801561095a57507f000000000000000000000000000000000000000000000000000000000000000046145b1561098457507f000000000000000000000000000000000000000000000000000000000000000090565b6103b0604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610a6457505f91506003905082610ae9565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610ab5573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116610ae057505f925060019150829050610ae9565b92505f91508190505b9450945094915050565b5f60208284031215610b03575f5ffd5b813567ffffffffffffffff811115610b19575f5ffd5b820160e08185031215610b2a575f5ffd5b9392505050565b6001600160a01b0381168114610300575f5ffd5b5f60208284031215610b55575f5ffd5b8135610b2a81610b31565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e060208201525f610bac60e0830189610b60565b8281036040840152610bbe8189610b60565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015610c13578351835260209384019390920191600101610bf5565b50909b9a5050505050505050505050565b5f5f5f60408486031215610c36575f5ffd5b833567ffffffffffffffff811115610c4c575f5ffd5b8401601f81018613610c5c575f5ffd5b803567ffffffffffffffff811115610c72575f5ffd5b8660208260051b8401011115610c86575f5ffd5b602091820194509250840135610c9b81610b31565b809150509250925092565b634e487b7160e01b5f52603260045260245ffd5b5f823560de19833603018112610cce575f5ffd5b9190910192915050565b8082018082111561088e57634e487b7160e01b5f52601160045260245ffd5b5f60208284031215610d07575f5ffd5b813565ffffffffffff81168114610b2a575f5ffd5b5f5f8335601e19843603018112610d31575f5ffd5b83018035915067ffffffffffffffff821115610d4b575f5ffd5b602001915036819003821315610d5f575f5ffd5b9250929050565b8284823760609190911b6bffffffffffffffffffffffff19169101908152601401919050565b818382375f9101908152919050565b634e487b7160e01b5f52602160045260245ffd5b5f82610dc957634e487b7160e01b5f52601260045260245ffd5b50049056",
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
	Bin: "0x613784610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610060575f3560e01c80630589bde4146100645780635e797e1314610095578063b8bac1e0146100b6578063dbcedb01146100d5578063fc8679fd146100f4575b5f5ffd5b81801561006f575f5ffd5b5061008361007e366004612e24565b610113565b60405190815260200160405180910390f35b8180156100a0575f5ffd5b506100b46100af366004612e8a565b6105f8565b005b8180156100c1575f5ffd5b506100b46100d0366004612eb9565b6106f7565b8180156100e0575f5ffd5b506100b46100ef366004612f7c565b610794565b8180156100ff575f5ffd5b506100b461010e366004612fc1565b610986565b5f5f61011f8888610aa5565b905061012b8184610aee565b5f6101368286610b55565b60ff8082165f9081526004850160205260409020600e810154929350600301919089161061018e57600b81015460405163c7e402ef60e01b815260ff8a16600482015260248101919091526044015b60405180910390fd5b8881600b018960ff16815481106101a7576101a7612ffd565b905f5260205f2090600202015f01886040516020016101c8939291906130af565b60408051808303601f190181528282528051602091820120610240840183525f606085018190526080850181905260a0850181905260c0850181905260e08501819052610100850181905261012085018190526101408501819052610160850181905261018085018190526101a085018190526101c085018190526101e0850181905261020085018190526102208501528084529083018a905264ffffffffff891691830191909152945061027b610cb9565b64ffffffffff1660608201819052608082015260016101408201526002840180546013906102b590600160981b900463ffffffff166130eb565b825461010092830a63ffffffff818102199092169282169081029290921790935560c084015260ff85811660e08501528b16908301526102f99085908790610cc816565b60ff90811661020083018190525f9081526006860160209081526040918290208451815590840151600180830191909155918401516002820180546060870151608088015160a089015160c08a015160e08b01516101008c01518b16600160c81b0260ff60c81b1991909b16600160c01b0260ff60c01b1963ffffffff909316600160a01b029290921664ffffffffff60a01b1964ffffffffff948516600160781b0264ffffffffff60781b19968616600160501b029690961669ffffffffffffffffffff60501b19978616600160281b0269ffffffffffffffffffff1990991695909a16949094179690961794909416969096179190911716919091179290921791821685178155610120860151869593949093919260ff60d01b1990921661ffff60c81b199092169190911790600160d01b90849081111561043f5761043f61310f565b021790555061014082015181600201601b6101000a81548160ff021916908360ff16021790555061016082015181600201601c6101000a81548160ff021916908360028111156104915761049161310f565b021790555061018082015160028201805460ff60e81b1916600160e81b8360038111156104c0576104c061310f565b02179055506101a08201516002820180546101c08501511515600160f81b026001600160f81b03931515600160f01b02939093166001600160f01b03909116179190911790556101e082015160038201805461020085015160ff16600160601b026cffffffffffffffffffffffffff199091166001600160601b039384161717905561022090920151600490910155600185015460098401548654610569938f93921690610de1565b805f0151845f01547f84d2f6f41bcc5e89388497a0573a27d4a9c8ba1c0750886e4e691a6b4517eed98360e00151846101000151856020015186604001516105b08b610e0c565b6040805160ff96871681529590941660208601529284019190915264ffffffffff908116606084015216608082015260a00160405180910390a3505050509695505050505050565b5f6106038585610aa5565b90505f6106108285610e50565b90505f61061d8383610ecf565b600801905061062e82826002610ef4565b5061063a838386610f77565b61065757604051631f17107160e11b815260040160405180910390fd5b6002828101805460ff60e81b1916600160e81b1790556004830185905561067f9083906110f1565b60018101546106a29088908690600160601b90046001600160601b031689610de1565b84867f097451666493c0cc846c5a97dbffad3e252b5709971952b543d17ff563e6a21b866106cf87610e0c565b6040805192835264ffffffffff9091166020830152015b60405180910390a350505050505050565b5f6107028888610aa5565b90505f61070f8288610e50565b90505f61072b61071f8484610ecf565b83906008016001610ef4565b9050610738838389611152565b61077c8a8484898960405180608001604052808b815260200161075b8a8a6113f7565b81526020016107698f611471565b815260208981015160ff16910152611619565b610788838389846117bd565b50505050505050505050565b5f61079f8686610aa5565b90505f6107ac8286610e50565b90505f6107c76107bc8484610ecf565b83906008015f610ef4565b90506107d588848487611a10565b6107fd5760405163360c083f60e11b81526001600160a01b0385166004820152602401610185565b5f61080883836113f7565b6040805160208101929092526001600160a01b03871690820152606001604051602081830303815290604052805190602001209050600484600a015f8381526020019081526020015f205f815461085e90613123565b9182905550111561088457604051634b02681f60e11b8152600481810152602401610185565b836009015f8881526020019081526020015f206040518060600160405280888152602001876001600160a01b031681526020016108bf610cb9565b64ffffffffff9081169091528254600181810185555f94855260209485902084516002909302019182559383015193018054604090930151909116600160a01b026001600160c81b03199092166001600160a01b039093169290921717905586887f7623fa75303fea68a80596ee21c3b95981babdb27d376f72fb68498c09bd369b878961094c89610e0c565b604080516001600160a01b039094168452602084019290925264ffffffffff169082015260600160405180910390a3505050505050505050565b5f6109918585610aa5565b90505f61099e8285610e50565b90505f6109ab8383610ecf565b60080190506109bc82826004610ef4565b505f6002830154600160d01b900460ff1660018111156109de576109de61310f565b036109f2576109ed8385610aee565b6109fc565b6109fc8385611b3a565b6002820180546001600160f01b0316600160f81b179055610a1e8260016110f1565b5f6002830154600160d01b900460ff166001811115610a3f57610a3f61310f565b03610a635760018084015490820154610a639189916001600160601b031689610de1565b84867f2e80bacc4ed169091c17e799ccebfe8e9109763d250c945e9547182649187677610a8f86610e0c565b60405164ffffffffff90911681526020016106e6565b5f818152600183016020526040812060028101549091600160c81b90910460ff169003610ae85760405163056cae1760e01b815260048101839052602401610185565b92915050565b6002820154600160c81b900460ff165f9081526004830160205260409020600801546001600160a01b039081169082168114610b505760405163d44d9aef60e01b81526001600160a01b03808416600483015282166024820152604401610185565b505050565b60028201545f9064ffffffffff9081169083161080610b8a5750600283015464ffffffffff600160281b909104811690831610155b15610bcf57600283015460405163402e381760e11b815264ffffffffff80851660048301528083166024830152600160281b9092049091166044820152606401610185565b610bd7610cb9565b64ffffffffff168264ffffffffff1610610c0d576040516366cbb74d60e11b815264ffffffffff83166004820152602401610185565b610c178383611b9c565b60ff81165f9081526004850160205260408120600a81015492935060030191610c4d90600160401b900463ffffffff168561313b565b90508064ffffffffff16610c5f610cb9565b64ffffffffff1610610c8d57604051630de919e160e21b815264ffffffffff82166004820152602401610185565b600c8201545f03610cb157604051632430fdf760e21b815260040160405180910390fd5b505092915050565b5f610cc342611bf0565b905090565b5f81815260088301602052604081205460ff1615610cfc5760405163cfba750f60e01b815260048101839052602401610185565b600283015463fffffffe19600160781b90910463ffffffff1601610d36576040516367b5c37560e01b815260206004820152602401610185565b610d408382611c25565b15610d5557610d4e81613158565b9050610d36565b610d5e81611c4c565b60028401805463ffffffff60781b198116600160781b9182900463ffffffff908116941693909317029190911790556040805180820182526001815260ff83811660208084019182525f96875260089097019096529190932092518354945161ffff1990951690151561ff00191617610100949091169390930292909217905590565b5f838152602085905260409020610df89083611c58565b610e06848460058585611ccf565b50505050565b6002810154600160501b900464ffffffffff16610e27611d6f565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f8181526008830160209081526040808320805460ff61010082048116865260068801909452919093209291161580610e9b57508054610e99908590610100900460ff16611c25565b155b80610ea7575081548314155b15610ec85760405163fe9f61cf60e01b815260048101849052602401610185565b5092915050565b60020154600160c01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f808252602082018190529181018290526060810191909152610f218484611d79565b9050816004811115610f3557610f3561310f565b81516004811115610f4857610f4861310f565b14610f7057805160608201516040516325ea509960e01b815261018592918591600401613180565b9392505050565b5f60016002840154600160d01b900460ff166001811115610f9a57610f9a61310f565b03610ffb575f610faa8585611f42565b5f8080526005870160205260409020549091508303610fe55760038401546001600160601b0316610fdc86868461201e565b10915050610f70565b610ff0858285612073565b5f1415915050610f70565b60028084810154600160e01b900460ff169081111561101c5761101c61310f565b0361102e575060018301548114610f70565b5f808052600585016020526040902054820361104c57506001610f70565b60026110588585610ecf565b600290810154610100900460ff16908111156110765761107661310f565b1461108257505f610f70565b5f61108d85856120f3565b90505f5b81518110156110e65783866005015f8484815181106110b2576110b2612ffd565b602002602001015161ffff1681526020019081526020015f205f0154036110de57600192505050610f70565b600101611091565b505f95945050505050565b60028201805460ff60d81b1916600160d81b60ff841602179055611113610cb9565b600292909201805469ffffffffffffffffffff60501b1916600160501b64ffffffffff9094169390930264ffffffffff60781b19169290921790915550565b5f61116060208301836131c2565b60028111156111715761117161310f565b0361118f57604051632c3e284b60e01b815260040160405180910390fd5b365f61119e60208401846131db565b90925090505f60016002860154600160d01b900460ff1660018111156111c6576111c661310f565b1480156111f0575060016111dd60208601866131c2565b60028111156111ee576111ee61310f565b145b905081158115150361121857604051630dd0c12560e21b815260048101839052602401610185565b8061122557505050505050565b5f5b82811015611332575f84848381811061124257611242612ffd565b6112589260206040909202019081019150613237565b905084848381811061126c5761126c612ffd565b90506040020160200160208101906112849190613237565b61ffff1615806112d757505f821180156112d7575084846112a6600185613252565b8181106112b5576112b5612ffd565b6112cb9260206040909202019081019150613237565b61ffff168161ffff1611155b156112fb5760405163178f41a560e11b815261ffff82166004820152602401610185565b6113068888836122c8565b61132957604051630d9f863960e21b815261ffff82166004820152602401610185565b50600101611227565b505f61138e8484808060200260200160405190810160405280939291908181526020015f905b828210156113845761137560408302860136819003810190613279565b81526020019060010190611358565b50505050506123ff565b90506127108111156113b657604051630224236f60e61b815260048101829052602401610185565b5f6113c18888612448565b90506113ce81868661249e565b6113ed57806040516379061cf160e11b815260040161018591906132e4565b5050505050505050565b8154600283015460208084015160408086015190515f95611453957f061d8b8877fd22392f54e8883e24fcfa609a955e9b829404b3d9267fc7ae894995919460ff600160d01b8304169464ffffffffff9092169390920161330b565b60405160208183030381529060405280519060200120905092915050565b5f8061148060208401846131db565b905067ffffffffffffffff81111561149a5761149a613265565b6040519080825280602002602001820160405280156114c3578160200160208202803683370190505b5090505f5b815181101561159357366114df60208601866131db565b838181106114ef576114ef612ffd565b6040029190910191507f5d8857d7c5ac2e435b2a7d8dee13e199bde4fb813f31718b7a46623276f1e54e90506115286020830183613237565b6115386040840160208501613237565b60408051602081019490945261ffff928316908401521660608201526080016040516020818303038152906040528051906020012083838151811061157f5761157f612ffd565b6020908102919091010152506001016114c8565b507f0d0d5a980b9f0f51cc1cd42d3c245f2c3ce30b8935002b75319d17e1b41a02476115c260208501856131c2565b826040516020016115d39190613354565b604051602081830303815290604052805190602001206040516020016115fb93929190613399565b60405160208183030381529060405280519060200120915050919050565b5f816060015160ff1660011461163b576116338686610ecf565b600e01611649565b6116458686610ecf565b600c015b600181015490915060ff168310156116865760018101546040516307a8729560e31b81526004810185905260ff9091166024820152604401610185565b5f5b838110156113ed57368585838181106116a3576116a3612ffd565b90506020028101906116b591906133bb565b83549091506116c760208301836133d9565b60ff1610158061172e57505f8211801561172e575085856116e9600185613252565b8181106116f8576116f8612ffd565b905060200281019061170a91906133bb565b6117189060208101906133d9565b60ff1661172860208301836133d9565b60ff1611155b1561175f5761174060208201826133d9565b604051631e00196760e21b815260ff9091166004820152602401610185565b5f8361176e60208401846133d9565b60ff168154811061178157611781612ffd565b5f918252602090912001546001600160a01b031690506117a38a828488612606565b6117b389898385602001356126b5565b5050600101611688565b60016002840154600160e81b900460ff1660038111156117df576117df61310f565b03611827576117ef848484612711565b6117fa5760036117fd565b60025b60028401805460ff60e81b1916600160e81b8360038111156118215761182161310f565b02179055505b6020810151600284018054604084015164ffffffffff16600160501b0264ffffffffff60501b1960ff909416600160d81b029390931671ff000000000000000000000000ffffffffff60501b1990911617919091179055611886610cb9565b60028401805464ffffffffff92909216600160781b0264ffffffffff60781b199092169190911790556118bc60208301836131c2565b83600201601c6101000a81548160ff021916908360028111156118e1576118e161310f565b02179055506118f360208301836131db565b159050611921576003830154600160601b900460ff165f908152600785016020526040812061192191612dbf565b5f5b61193060208401846131db565b90508110156119ac576003840154600160601b900460ff165f908152600786016020908152604090912090611967908501856131db565b8381811061197757611977612ffd565b83546001810185555f9485526020909420604090910292909201929190910190506119a282826133f2565b5050600101611923565b5082548454600285015460208401517f8056e310c8ba4f0c32b97bcc2a3c7dd4b85c0e92ac4b609b95ec0748d25caac291600160d01b900460ff1690866119f28a610e0c565b604051611a02949392919061342f565b60405180910390a350505050565b5f80611a1c8585610ecf565b60038101549091506001600160a01b0390811690841603611a41576001915050611b32565b60058101546001600160a01b038481169116148015611a7e57505f6002850154600160d01b900460ff166001811115611a7c57611a7c61310f565b145b15611a8d576001915050611b32565b5f611a9886866120f3565b90505f5b8151811015611b2b57846001600160a01b0316885f015f896005015f868681518110611aca57611aca612ffd565b602002602001015161ffff1681526020019081526020015f205f015481526020019081526020015f206001015f9054906101000a90046001600160a01b03166001600160a01b031603611b235760019350505050611b32565b600101611a9c565b505f925050505b949350505050565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b039081169082168114610b5057604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610185565b6002820154600160c81b900460ff165b60018160ff16118015611bdb575060ff81165f90815260048401602052604090205464ffffffffff8084169116115b15610ae857611be981613514565b9050611bac565b5f64ffffffffff821115611c21576040516306dfcc6560e41b81526028600482015260248101839052604401610185565b5090565b5f611c2f82611c4c565b6002840154600160781b90041663ffffffff161515905092915050565b5f610ae8826002613641565b81546001600160601b03908116908216811015611ca0576001830154604051632c5445bb60e11b8152610185916001600160a01b031690600286019085908590600401613655565b611caa8282613699565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615611d68575f8481526020869052604090208054600160c01b900464ffffffffff16611d03611d6f565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611d5d9088908890889087906136b8565b60405180910390a250505b5050505050565b5f610cc343611bf0565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160d81b900460ff16600103611e71576002840154600160781b900464ffffffffff1615611e1d578254600285810154611e15926001918591611e1091600160401b90910463ffffffff1690600160781b900464ffffffffff1661313b565b612876565b915050610ae8565b82545f90611e4190600190849063ffffffff80821691640100000000900416612907565b9050600381516004811115611e5857611e5861310f565b14611e66579150610ae89050565b606001519050611eca565b6002840154600160781b900464ffffffffff1615611eca57604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b900490911660608201529050610ae8565b82545f90611ef390600290849063ffffffff600160601b8204811691600160801b900416612907565b6002860154909150600160f01b900460ff16611f0f5780611f39565b83546060820151611f39916004916002918691611e1091600160a01b900463ffffffff169061313b565b95945050505050565b606060016002830154600160d01b900460ff166001811115611f6657611f6661310f565b148015611f9257506001600283810154600160e01b900460ff1690811115611f9057611f9061310f565b145b15610ae8576003820154600160601b900460ff165f908152600784016020908152604080832080548251818502810185019093528083529193909284015b82821015612012575f848152602090819020604080518082019091529084015461ffff8082168352620100009091041681830152825260019092019101611fd0565b50505050905092915050565b5f5f5b825181101561206b5761204e858585848151811061204157612041612ffd565b602002602001015161299d565b612061906001600160601b0316836136f8565b9150600101612021565b509392505050565b5f5f5b835181101561206b5782856005015f86848151811061209757612097612ffd565b60200260200101515f015161ffff1681526020019081526020015f205f0154036120eb578381815181106120cd576120cd612ffd565b60200260200101516020015161ffff16826120e891906136f8565b91505b600101612076565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561216957602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116121305790505b505050505090505f5f5b8251811015612228575f61ffff1683828151811061219357612193612ffd565b602002602001015161ffff16141580156121cc57506121cc86868584815181106121bf576121bf612ffd565b60200260200101516122c8565b15612220578281815181106121e3576121e3612ffd565b60200260200101518383806121f790613123565b94508151811061220957612209612ffd565b602002602001019061ffff16908161ffff16815250505b600101612173565b508067ffffffffffffffff81111561224257612242613265565b60405190808252806020026020018201604052801561226b578160200160208202803683370190505b5092505f5b818110156122bf5782818151811061228a5761228a612ffd565b60200260200101518482815181106122a4576122a4612ffd565b61ffff90921660209283029190910190910152600101612270565b50505092915050565b5f61ffff82166122fb575f6002840154600160d01b900460ff1660018111156122f3576122f361310f565b149050610f70565b600283015460ff600160c01b8204165f908152600486016020908152604080832061ffff871684526005890190925282206001810154919390929164ffffffffff600160881b909104811691161080156123935750600a830154600287015461237891600160801b900463ffffffff169064ffffffffff1661313b565b600183015464ffffffffff918216600160601b909104909116105b90508080156123c3575060028601546001830154600160281b90910464ffffffffff908116600160601b90920416105b80156123e3575061ffff85165f90815260028401602052604090205460ff165b80156123f457506123f48787612a0b565b979650505050505050565b5f5f5b82518110156124425782818151811061241d5761241d612ffd565b60200260200101516020015161ffff168261243891906136f8565b9150600101612402565b50919050565b5f6124538383610ecf565b600b018260020160199054906101000a900460ff1660ff168154811061247b5761247b612ffd565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5f60018460048111156124b3576124b361310f565b03612564575f83835f8181106124cb576124cb612ffd565b90506040020160200160208101906124e39190613237565b905061ffff8116611b5814801590612501575061ffff8116610bb814155b1561250f575f915050610f70565b600183148061255c57506127108484600181811061252f5761252f612ffd565b90506040020160200160208101906125479190613237565b61ffff168261ffff1661255a91906136f8565b145b915050610f70565b60028460048111156125785761257861310f565b036125fc5760015b828110156125fa5783835f81811061259a5761259a612ffd565b90506040020160200160208101906125b29190613237565b61ffff168484838181106125c8576125c8612ffd565b90506040020160200160208101906125e09190613237565b61ffff16146125f2575f915050610f70565b600101612580565b505b5060019392505050565b60208082015160408084015181517f9380e5949e43af32c8eba67bf2409a3ce84feca38478595614cf054abce20dc1818601528083019390935260608301526001600160a01b03861660808301528483013560a0808401919091528151808403909101815260c090920190528051910120611d6885856126a3855f01518560405161190160f01b8152600281019290925260228201526042902090565b6126b0604088018861370b565b612a7e565b825484547f283571aac2243b4740af748d3b3ad9c52d6693b0bb09759a141545534c1efb9284846126e589610e0c565b604080516001600160a01b039094168452602084019290925264ffffffffff1690820152606001611a02565b5f806002840154600160d01b900460ff1660018111156127335761273361310f565b0361277f57600283810154600160e01b900460ff16908111156127585761275861310f565b61276560208401846131c2565b60028111156127765761277661310f565b14159050610f70565b5f61278a8585611f42565b90505f61279a60208501856131db565b808060200260200160405190810160405280939291908181526020015f905b828210156127e5576127d660408302860136819003810190613279565b815260200190600101906127b9565b50505f80805260058b01602052604090205493945061280392505050565b85600401541461283b57600485015461281f9087908490612073565b60048601546128319088908490612073565b1092505050610f70565b612844826123ff565b61284d826123ff565b118061286c575061285f86868461201e565b61286a87878461201e565b115b9695505050505050565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff166128a9610cb9565b64ffffffffff16106128ba57600394505b60405180608001604052808660048111156128d7576128d761310f565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261293a63ffffffff84168561313b565b64ffffffffff16612949610cb9565b64ffffffffff1610156129735761296c5f8686611e1063ffffffff88168261313b565b9050611b32565b611f39600186868563ffffffff168763ffffffff1689612993919061313b565b611e10919061313b565b600382015460208201515f9182916129be916001600160601b031690612b90565b600285015484519192505f916129e1918891600160c01b90910460ff1690612bbd565b9050806001600160601b0316826001600160601b031610612a02578061286c565b50949350505050565b5f5f612a178484610ecf565b6002810154909150600160701b900460ff1680612a50575060028082810154610100900460ff1690811115612a4e57612a4e61310f565b145b8015611b3257506004612a638585612448565b6004811115612a7457612a7461310f565b1415949350505050565b5f5f612a8b858585612c18565b5090925090505f816003811115612aa457612aa461310f565b148015612ac25750856001600160a01b0316826001600160a01b0316145b15612ace575050611d68565b82158015612b0057506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b15612b0c575050611d68565b6001600160a01b0386163b15801590612b605750612b60868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250612c5f92505050565b15612b6c575050611d68565b604051639a7d38d960e01b81526001600160a01b0387166004820152602401610185565b5f610f70612710612bae61ffff85166001600160601b03871661374e565b612bb89190613765565b612cc4565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b900416808210612a02578061286c565b5f80806041849003612c4c578435602086013560408701355f1a612c3e89828585612cf7565b955095509550505050612c56565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f6001600160601b03821115611c21576040516306dfcc6560e41b81526060600482015260248101839052604401610185565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115612d3057505f91506003905082612db5565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015612d81573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116612dac57505f925060019150829050612db5565b92505f91508190505b9450945094915050565b5080545f8255905f5260205f2090612dd79190612dd9565b565b5f5b80821115610b5057808301805463ffffffff19169055600101612ddb565b803560ff81168114612e09575f5ffd5b919050565b80356001600160a01b0381168114612e09575f5ffd5b5f5f5f5f5f5f60c08789031215612e39575f5ffd5b8635955060208701359450612e5060408801612df9565b935060608701359250608087013564ffffffffff81168114612e70575f5ffd5b9150612e7e60a08801612e0e565b90509295509295509295565b5f5f5f5f60808587031215612e9d575f5ffd5b5050823594602084013594506040840135936060013592509050565b5f5f5f5f5f5f5f60c0888a031215612ecf575f5ffd5b873596506020880135955060408801359450606088013567ffffffffffffffff811115612efa575f5ffd5b88016040818b031215612f0b575f5ffd5b9350608088013567ffffffffffffffff811115612f26575f5ffd5b8801601f81018a13612f36575f5ffd5b803567ffffffffffffffff811115612f4c575f5ffd5b8a60208260051b8401011115612f60575f5ffd5b979a9699509497939660209095019560a0909401359392505050565b5f5f5f5f5f60a08688031215612f90575f5ffd5b85359450602086013593506040860135925060608601359150612fb560808701612e0e565b90509295509295909350565b5f5f5f5f60808587031215612fd4575f5ffd5b843593506020850135925060408501359150612ff260608601612e0e565b905092959194509250565b634e487b7160e01b5f52603260045260245ffd5b80545f90600181811c9082168061302957607f821691505b60208210810361304757634e487b7160e01b5f52602260045260245ffd5b818652602086018180156130625760018114613078576130a4565b60ff198516825283151560051b820195506130a4565b5f878152602090205f5b8581101561309e57815484820152600190910190602001613082565b83019650505b505050505092915050565b838152606060208201525f6130c76060830185613011565b9050826040830152949350505050565b634e487b7160e01b5f52601160045260245ffd5b5f63ffffffff821663ffffffff8103613106576131066130d7565b60010192915050565b634e487b7160e01b5f52602160045260245ffd5b5f60018201613134576131346130d7565b5060010190565b64ffffffffff8181168382160190811115610ae857610ae86130d7565b5f60ff821660ff8103613106576131066130d7565b6005811061317d5761317d61310f565b50565b6060810161318d8561316d565b8482526131998461316d565b83602083015264ffffffffff83166040830152949350505050565b803560038110612e09575f5ffd5b5f602082840312156131d2575f5ffd5b610f70826131b4565b5f5f8335601e198436030181126131f0575f5ffd5b83018035915067ffffffffffffffff82111561320a575f5ffd5b6020019150600681901b3603821315613221575f5ffd5b9250929050565b61ffff8116811461317d575f5ffd5b5f60208284031215613247575f5ffd5b8135610f7081613228565b81810381811115610ae857610ae86130d7565b634e487b7160e01b5f52604160045260245ffd5b5f604082840312801561328a575f5ffd5b506040805190810167ffffffffffffffff811182821017156132ba57634e487b7160e01b5f52604160045260245ffd5b60405282356132c881613228565b815260208301356132d881613228565b60208201529392505050565b602081016132f18361316d565b91905290565b600281106133075761330761310f565b9052565b8681526020810186905260c0810161332660408301876132f7565b64ffffffffff8516606083015260ff8416608083015264ffffffffff831660a0830152979650505050505050565b81515f90829060208501835b8281101561337e578151845260209384019390910190600101613360565b509195945050505050565b600381106133075761330761310f565b838152606081016133ad6020830185613389565b826040830152949350505050565b5f8235605e198336030181126133cf575f5ffd5b9190910192915050565b5f602082840312156133e9575f5ffd5b610f7082612df9565b81356133fd81613228565b8154602084013561340d81613228565b63ffff00008160101b1661ffff841663ffffffff198416171784555050505050565b61343981866132f7565b60ff84166020820152608060408201525f60c082016134636080840161345e876131b4565b613389565b6020850135601e19863603018112613479575f5ffd5b850160208101903567ffffffffffffffff811115613495575f5ffd5b8060061b36038213156134a6575f5ffd5b604060a086015291829052905f9060e085015b818310156134fc5783356134cc81613228565b61ffff16815260208401356134e081613228565b61ffff16602082015260409384019360019390930192016134b9565b64ffffffffff871660608701529350611f3992505050565b5f60ff821680613526576135266130d7565b5f190192915050565b6001815b600184111561356a5780850481111561354e5761354e6130d7565b600184161561355c57908102905b60019390931c928002613533565b935093915050565b5f8261358057506001610ae8565b8161358c57505f610ae8565b81600181146135a257600281146135ac576135dd565b6001915050610ae8565b60ff8411156135bd576135bd6130d7565b6001841b915063ffffffff8211156135d7576135d76130d7565b50610ae8565b5060208310610133831016604e8410600b8410161715613614575081810a63ffffffff81111561360f5761360f6130d7565b610ae8565b61362363ffffffff848461352f565b8063ffffffff04821115613639576136396130d7565b029392505050565b5f610f7060ff841663ffffffff8416613572565b6001600160a01b03851681526080602082018190525f9061367890830186613011565b6001600160601b039485166040840152929093166060909101529392505050565b6001600160601b038281168282160390811115610ae857610ae86130d7565b60808101600786106136cc576136cc61310f565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b80820180821115610ae857610ae86130d7565b5f5f8335601e19843603018112613720575f5ffd5b83018035915067ffffffffffffffff82111561373a575f5ffd5b602001915036819003821315613221575f5ffd5b8082028115828204841417610ae857610ae86130d7565b5f8261377f57634e487b7160e01b5f52601260045260245ffd5b50049056",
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
	Bin: "0x611cb4610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610060575f3560e01c80630f60cd67146100645780634783e49d146100855780634b483fdd146100a4578063b70f8998146100c3578063e8982353146100e2575b5f5ffd5b81801561006f575f5ffd5b5061008361007e366004611847565b610101565b005b818015610090575f5ffd5b5061008361009f366004611879565b610221565b8180156100af575f5ffd5b506100836100be366004611847565b610400565b8180156100ce575f5ffd5b506100836100dd366004611847565b61049b565b8180156100ed575f5ffd5b506100836100fc3660046118c9565b6105f1565b5f61010c84846107f2565b9050610118815f61083b565b6001600160a01b0382165f908152600c8201602052604090205460ff166101625760405163544fc10d60e01b81526001600160a01b03831660048201526024015b60405180910390fd5b60028101805460ff60d01b1916600160d01b17905561018981610183610892565b846108a1565b827ff2baa659f7934fc0ec97e36d13eb64a4c055213462307389ca87ea72b59bf29e836101b584610928565b604080516001600160a01b03909316835264ffffffffff90911660208301520160405180910390a25f5b600282015461ffff600160b81b9091048116908216101561020d5761020585838361096c565b6001016101df565b5061021b600382015f6117f4565b50505050565b5f61022c8585610a1e565b90506102388183610a36565b826001600160601b03165f0361026157604051631f2a200560e01b815260040160405180910390fd5b600281810154600160c81b900460ff165f81815260048401602090815260408083208380529094019052918220919061029c90849083610a85565b82546102b6919061010090046001600160601b0316611919565b9050806001600160601b0316856001600160601b031611156102fd576040516229623960e61b81526001600160601b03808716600483015282166024820152604401610159565b81545f90610322906001600160601b03600160681b8204811691610100900416611919565b9050806001600160601b0316866001600160601b0316106103435780610345565b855b83548490600d90610367908490600160681b90046001600160601b0316611938565b92506101000a8154816001600160601b0302191690836001600160601b031602179055506103a2845f888b610aee909392919063ffffffff16565b867f04e614f4d4b90b7ac26c4807f47356abd480648391f142b46a6a675391224e81876103ce87610928565b604080516001600160601b03909316835264ffffffffff90911660208301520160405180910390a25050505050505050565b5f61040b8484610a1e565b90506104178183610b68565b61042381610183610892565b827f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a8838360020160059054906101000a900464ffffffffff1661046585610928565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a250505050565b5f6104a68484610a1e565b90505f6104b282610bb7565b60038101549091506001600160a01b038481169116148015906104e5575060058101546001600160a01b03848116911614155b1561050e5760405163544fc10d60e01b81526001600160a01b0384166004820152602401610159565b60078101545f90600160601b900463ffffffff1661052a610892565b6105349190611957565b600284015490915064ffffffffff808316600160281b909204161161058157600283015460405163766c0f2160e01b8152600160281b90910464ffffffffff166004820152602401610159565b61058c8382866108a1565b847f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a885836105b987610928565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a2505050505050565b5f6105fc84846107f2565b90505f6106098284610bdc565b6001810154909150600160b81b900460ff161561063e576040516296974f60e71b815261ffff84166004820152602401610159565b5f6106498385610c30565b90506106558183610e16565b6106d857806040015164ffffffffff1661066d610892565b64ffffffffff1610156106ac576040808201519051633e5b95f160e21b815261ffff8616600482015264ffffffffff9091166024820152604401610159565b6060810151604051639d7e58f560e01b815261ffff861660048201526024810191909152604401610159565b80511561078057602081015160018301545f916106fd916001600160601b0316611919565b905061070b87858784610e55565b857f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd4186835f61073989610928565b6040805161ffff90951685526001600160601b0390931660208501529015159183019190915264ffffffffff1660608201526080015b60405180910390a250505050505050565b600182015460028301545f916001600160601b039081169116106107b15760018301546001600160601b03166107c0565b60028301546001600160601b03165b90506107d18785878460035f610ec8565b6107de8460030186610ffc565b6107e987858761096c565b50505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036108355760405163056cae1760e01b815260048101839052602401610159565b92915050565b5f6108458361111b565b905081600381111561085957610859611974565b81600381111561086b5761086b611974565b1461088d57808260405163e064752b60e01b815260040161015992919061199b565b505050565b5f61089c42611197565b905090565b60028301805460ff60d81b1964ffffffffff8516600160281b02167fffffffff00ffffffffffffffffffffffffffffffffff0000000000ffffffffff90911617600160d81b1790556108f283610bb7565b60030154600293909301805460ff60e01b19166001600160a01b039485169290941691909114600160e01b029290921790915550565b6002810154600160501b900464ffffffffff166109436111cc565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b61ffff81165f908152600583016020526040902060018101805460ff60b81b198116600160b81b179091556001600160601b03166109ac85858584610e55565b83547f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd41848360016109dc89610928565b6040805161ffff9590951685526001600160601b039390931660208501529015158383015264ffffffffff166060830152519081900360800190a25050505050565b5f610a2983836107f2565b905061083581600161083b565b5f610a4083610bb7565b600301546001600160a01b0390811691508216811461088d57604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610159565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b900416808210610ae05780610ae2565b815b925050505b9392505050565b61ffff82165f908152600584016020526040812060018101805491928492610b209084906001600160601b0316611938565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61815f015483865f0154886111d6909392919063ffffffff16565b5050505050565b5f610b7283610bb7565b600501546001600160a01b0390811691508216811461088d5760405163d44d9aef60e01b81526001600160a01b03808416600483015282166024820152604401610159565b6002810154600160c81b900460ff165f90815260049091016020526040902060030190565b60028201545f9061ffff600160b81b909104811690831610610c175760405163bbf0848760e01b815261ffff83166004820152602401610159565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f90815260058401602052604090206001810154600160b01b900460ff165b6002850154600160c81b900460ff168111610d3f575f818152600486016020908152604080832061ffff881684526002019091529020805460ff16610cbc5750610d3f565b5f610cc8878585611243565b9050846040015164ffffffffff168164ffffffffff161115610cf25764ffffffffff811660408601525b8064ffffffffff16610d02610892565b64ffffffffff161015610d2c578154610d2c908690600160681b90046001600160601b0316611301565b505080610d38906119c1565b9050610c77565b505f5b60208160ff161015610dee5760ff81165f9081526006860160205260409020610d6b8683611332565b1580610d7f5750610d7d868287611359565b155b15610d8a5750610dde565b80546060850152600280820154600160c01b900460ff165f908152600488016020908152604080832061ffff8a16845290930190522054610ddc908590600160681b90046001600160601b0316611301565b505b610de7816119d9565b9050610d42565b50815115610e0f576002810154610e0f9083906001600160601b0316611301565b5092915050565b60018101545f90600160b81b900460ff16158015610ae7575082511580610ae757505060010154602091909101516001600160601b0391821691161090565b61ffff82165f908152600584016020526040812060018101805491928492610e879084906001600160601b0316611919565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61815f015483865f015488611490909392919063ffffffff16565b6001600160601b03831615610ff45761ffff84165f9081526005860160205260408120549080846003811115610f0057610f00611974565b14610f1a575f808052600588016020526040902054610f20565b86600101545b61ffff87165f908152600589016020526040812060010180549293508792909190610f559084906001600160601b0316611919565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610f938286895f01548b61153b909392919063ffffffff16565b8654610fa49089908390889061159d565b865483907fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b4742469308685858b8b610fd78f610928565b604051610fe9969594939291906119f7565b60405180910390a350505b505050505050565b5f5b825461100b826001611a41565b10156110dc578161ffff1683828154811061102857611028611a54565b5f9182526020909120601082040154600f9091166002026101000a900461ffff16106110cc578261105a826001611a41565b8154811061106a5761106a611a54565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1683828154811061109e5761109e611a54565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055505b6110d5816119c1565b9050610ffe565b50818054806110ed576110ed611a68565b5f8281526020902060105f1990920191820401805461ffff6002600f8516026101000a021916905590555050565b60028101545f90600160d01b900460ff161561113957506003919050565b600282015464ffffffffff1661114d610892565b64ffffffffff16101561116157505f919050565b6002820154600160281b900464ffffffffff1661117c610892565b64ffffffffff161061118f576002610835565b600192915050565b5f64ffffffffff8211156111c8576040516306dfcc6560e41b81526028600482015260248101839052604401610159565b5090565b5f61089c43611197565b5f8381526020859052604090206111ed81846115f5565b805483908290600c90611211908490600160601b90046001600160601b0316611938565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b6185856002868661166c565b60028301545f908190600160c81b900460ff168310611274576002850154600160281b900464ffffffffff1661129c565b600485015f611284856001611a41565b815260208101919091526040015f205464ffffffffff165b600185015490915064ffffffffff808316600160881b9092041610156112d157506001830154600160881b900464ffffffffff165b5f8381526004860160205260409020600a810154610ae29068010000000000000000900463ffffffff1683611957565b6001825260208201516001600160601b03908116908216111561132e576001600160601b03811660208301525b5050565b5f61133c826116fa565b6002840154600160781b90041663ffffffff161515905092915050565b5f61ffff821661138c575f6002840154600160d01b900460ff16600181111561138457611384611974565b149050610ae7565b600283015460ff600160c01b8204165f908152600486016020908152604080832061ffff871684526005890190925282206001810154919390929164ffffffffff600160881b909104811691161080156114245750600a830154600287015461140991600160801b900463ffffffff169064ffffffffff16611957565b600183015464ffffffffff918216600160601b909104909116105b9050808015611454575060028601546001830154600160281b90910464ffffffffff908116600160601b90920416105b8015611474575061ffff85165f90815260028401602052604090205460ff165b801561148557506114858787611706565b979650505050505050565b5f838152602085905260409020805483908290600c906114c1908490600160601b90046001600160601b0316611919565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555082815f015f8282829054906101000a90046001600160601b03166115099190611938565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b6185856003868661166c565b5f8381526020859052604090208054839190600c9061156b908490600160601b90046001600160601b0316611919565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061021b84846004858561166c565b5f83815260208590526040812080548492906115c39084906001600160601b0316611938565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061021b84846006858561166c565b81546001600160601b0390811690821681101561163d576001830154604051632c5445bb60e11b8152610159916001600160a01b031690600286019085908590600401611a7c565b6116478282611919565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615610b61575f8481526020869052604090208054600160c01b900464ffffffffff166116a06111cc565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf8439061076f908890889088908790611b4e565b5f610835826002611ca0565b6002810154600160c01b900460ff165f908152600483016020526040812081906003016002810154909150600160701b900460ff1680611762575060028082810154610100900460ff169081111561176057611760611974565b145b8015611789575060046117758585611791565b600481111561178657611786611974565b14155b949350505050565b600281015460ff600160c01b820481165f9081526004850160205260408120600e01805491939092600160c81b909104169081106117d1576117d1611a54565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5080545f8255600f0160109004905f5260205f20906118139190611815565b565b5f5b8082111561088d575f81840155600101611817565b80356001600160a01b0381168114611842575f5ffd5b919050565b5f5f5f60608486031215611859575f5ffd5b83359250602084013591506118706040850161182c565b90509250925092565b5f5f5f5f6080858703121561188c575f5ffd5b843593506020850135925060408501356001600160601b03811681146118b0575f5ffd5b91506118be6060860161182c565b905092959194509250565b5f5f5f606084860312156118db575f5ffd5b8335925060208401359150604084013561ffff811681146118fa575f5ffd5b809150509250925092565b634e487b7160e01b5f52601160045260245ffd5b6001600160601b03828116828216039081111561083557610835611905565b6001600160601b03818116838216019081111561083557610835611905565b64ffffffffff818116838216019081111561083557610835611905565b634e487b7160e01b5f52602160045260245ffd5b6004811061199857611998611974565b50565b604081016119a884611988565b8382526119b483611988565b8260208301529392505050565b5f600182016119d2576119d2611905565b5060010190565b5f60ff821660ff81036119ee576119ee611905565b60010192915050565b60c08101611a0488611988565b9681526020810195909552604085019390935261ffff9190911660608401526001600160601b0316608083015264ffffffffff1660a09091015290565b8082018082111561083557610835611905565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52603160045260245ffd5b6001600160a01b03851681526080602082015283545f908190600181811c90821680611aa957607f821691505b602082108103611ac757634e487b7160e01b5f52602260045260245ffd5b6080860182905260a08601818015611ae65760018114611afc57611b28565b60ff198516825283151560051b82019550611b28565b5f8b8152602090205f5b85811015611b2257815484820152600190910190602001611b06565b83019650505b505050506001600160601b03958616604085015250929093166060909101529392505050565b6080810160078610611b6257611b62611974565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b6001815b6001841115611bc957808504811115611bad57611bad611905565b6001841615611bbb57908102905b60019390931c928002611b92565b935093915050565b5f82611bdf57506001610835565b81611beb57505f610835565b8160018114611c015760028114611c0b57611c3c565b6001915050610835565b60ff841115611c1c57611c1c611905565b6001841b915063ffffffff821115611c3657611c36611905565b50610835565b5060208310610133831016604e8410600b8410161715611c73575081810a63ffffffff811115611c6e57611c6e611905565b610835565b611c8263ffffffff8484611b8e565b8063ffffffff04821115611c9857611c98611905565b029392505050565b5f610ae760ff841663ffffffff8416611bd156",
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
	Bin: "0x612a23610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610055575f3560e01c80630804e7f31461005957806345a32c1c1461007a578063836e893814610099578063b8705f84146100b8575b5f5ffd5b818015610064575f5ffd5b506100786100733660046120ff565b6100d7565b005b818015610085575f5ffd5b50610078610094366004612163565b610236565b8180156100a4575f5ffd5b506100786100b33660046121bc565b61040d565b8180156100c3575f5ffd5b506100786100d23660046121e5565b610552565b5f6100e38484356106d4565b90506100ef81836106f2565b6100f98184610746565b5f610103846109fc565b5f818152600b8401602052604090205490915064ffffffffff161561015b575f818152600b830160205260409081902054905163ceefd19560e01b815264ffffffffff90911660048201526024015b60405180910390fd5b610163610b93565b5f828152600b840160205260408120805464ffffffffff191664ffffffffff939093169290921790915561019683610ba2565b60070154600160601b900463ffffffff166101af610b93565b6101b991906122a0565b83549091507fc1a60bcda3e39c7483761b4eb1c0d9ccc0ef21554efb0beb263609149d6945da836101f060a0890160808a016122bd565b846101fa88610bc7565b6040805194855261ffff909316602085015264ffffffffff918216928401929092521660608201526080015b60405180910390a2505050505050565b5f61024186866106d4565b90505f61024e8286610c0b565b905061ffff8516158061027f575080545f908152602088905260409020600101546001600160a01b03848116911614155b156102b257604051630d0744a960e41b81526001600160a01b038416600482015261ffff86166024820152604401610152565b5f6102bb610b93565b905084156102eb576102cd8387610c5f565b600a01546102e890600160601b900463ffffffff16826122a0565b90505b600182015464ffffffffff808316600160881b909204161161033f576001820154604051636357c9ff60e01b815261ffff88166004820152600160881b90910464ffffffffff166024820152604401610152565b60018201805464ffffffffff60881b1916600160881b64ffffffffff84160217905584610370576103708387610cc6565b6001820154600283015488917fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e529189918591600160c01b90910460ff16906001600160601b03166103c089610bc7565b6040805161ffff909616865264ffffffffff9485166020870152921515928501929092526001600160601b0316606084015216608082015260a00160405180910390a25050505050505050565b5f6104188484610d64565b90505f6104258284610c0b565b9050610432858385610da7565b6104555760405163049f6ced60e51b815261ffff84166004820152602401610152565b6001810154600160881b900464ffffffffff16610470610b93565b64ffffffffff1610156104aa57610485610b93565b8160010160116101000a81548164ffffffffff021916908364ffffffffff1602179055505b6104b48284610cc6565b600181810154600283015486927fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e52928792600160881b90910464ffffffffff1691906001600160601b031661050888610bc7565b6040805161ffff909616865264ffffffffff9485166020870152921515928501929092526001600160601b0316606084015216608082015260a00160405180910390a25050505050565b5f61055e8686356106d4565b905061056a8186610746565b5f610574866109fc565b905061058f858585610584610ed2565b8b9392919086610f4b565b6105b161059b83610ba2565b60030154869086906001600160a01b03166110c7565b6105d86105c160a08801886122d6565b6105cf9060208101906122f4565b869086906110c7565b6105e182610ba2565b600a016105f4608088016060890161230d565b60ff16815481106106075761060761232d565b905f5260205f209060050201600401600c9054906101000a900460ff161561064b5761064b61063583610ba2565b60050154869086906001600160a01b03166110c7565b6106658261065f60a0890160808a016122bd565b8361114d565b156106c0576106c0875f600585018161068460a08c0160808d016122bd565b61ffff16815260208082019290925260409081015f908120548452918301939093529101902060010154869086906001600160a01b03166110c7565b6106cb8783886111f2565b50505050505050565b5f6106df8383610d64565b90506106ec816001611413565b92915050565b5f6106fc83610ba2565b600301546001600160a01b0390811691508216811461074157604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610152565b505050565b5f61075083610ba2565b6002840154909150600160c81b900460ff16610772606084016040850161230d565b60ff16146107ad57604051630bba582f60e11b81526020600482015260076024820152663b32b939b4b7b760c91b6044820152606401610152565b80600101548260200135146107f057604051630bba582f60e11b8152602060048201526008602482015267191bd8dd5b595b9d60c21b6044820152606401610152565b600a810154610805608084016060850161230d565b60ff161061083f57604051630bba582f60e11b815260040161015290602080825260049082015263726f6c6560e01b604082015260600190565b6002830154600160c81b900460ff165f9081526004840160205260409020600101610870608084016060850161230d565b60ff16815481106108835761088361232d565b5f9182526020909120601082040154600f9091166002026101000a900461ffff166108b460a08401608085016122bd565b61ffff16146108ef57604051630bba582f60e11b81526020600482015260066024820152653632b0bb32b960d11b6044820152606401610152565b600a8101610903608084016060850161230d565b60ff16815481106109165761091661232d565b5f9182526020909120600460059092020101546001600160601b0316610943610100840160e08501612341565b6001600160601b03161461098357604051630bba582f60e11b8152602060048201526006602482015265706c6564676560d01b6044820152606401610152565b6007810154600160a01b900463ffffffff166109a761012084016101008501612367565b63ffffffff161115610741576109c561012083016101008401612367565b6007820154604051630dda81d160e31b815263ffffffff9283166004820152600160a01b9091049091166024820152604401610152565b5f5f6040518060c001604052806099815260200161298a6099913960405180606001604052806022815260200161296860229139604051602001610a419291906123a1565b6040516020818303038152906040528051906020012090505f81845f01358560200135866040016020810190610a77919061230d565b610a876080890160608a0161230d565b610a9760a08a0160808b016122bd565b604080516020810197909752860194909452606085019290925260ff90811660808501521660a083015261ffff1660c082015260e00160408051601f19818403018152919052905080610af5610af060a08701876122d6565b611465565b60c0860135610b0b610100880160e08901612341565b610b1d61012089016101008a01612367565b6040805160208101959095528401929092526001600160601b0316606083015263ffffffff16608082015261012086013560a082015260c00160408051601f1981840301815290829052610b7492916020016123a1565b6040516020818303038152906040528051906020012092505050919050565b5f610b9d426114fd565b905090565b6002810154600160c81b900460ff165f90815260049091016020526040902060030190565b6002810154600160501b900464ffffffffff16610be2611532565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b60028201545f9061ffff600160b81b909104811690831610610c465760405163bbf0848760e01b815261ffff83166004820152602401610152565b5061ffff165f9081526005919091016020526040902090565b60028201545f90600160c81b900460ff165b60ff8082165f908152600486016020908152604080832061ffff8816845260020190915290205416610cad57610ca6816123b5565b9050610c71565b60ff165f90815260049390930160205250506040902090565b5f610cd18383610c5f565b61ffff8381165f908152600586810160209081526040808420600181018054600160c01b60ff60c01b199091161790556002870190925290922054908401549394509092610d37926101009092046001600160601b031691600160801b9091041661153c565b60029190910180546bffffffffffffffffffffffff19166001600160601b03909216919091179055505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036106ec5760405163056cae1760e01b815260048101839052602401610152565b61ffff81165f818152600584016020526040812090911580610dd457506001810154600160b81b900460ff165b80610dea57506001810154600160c01b900460ff165b15610df8575f915050610ecb565b600284015464ffffffffff16610e0c610b93565b64ffffffffff161015610e22575f915050610ecb565b60038101545f90815260018601602052604090206002810154600160e01b900460ff168015610e705750610e54610b93565b600282015464ffffffffff918216600160281b90910490911611155b8015610e9d575060018201546002820154600160881b90910464ffffffffff908116600160281b90920416105b8015610ec657506002808601549082015464ffffffffff600160281b9283900481169290910416105b925050505b9392505050565b5f60405180608001604052806041815260200161292760419139604051806060016040528060228152602001612968602291396040518060c001604052806099815260200161298a60999139604051602001610f30939291906123d0565b60405160208183030381529060405280519060200120905090565b610f57601060026123e7565b610f629060026123fe565b841115610fa35783610f76601060026123e7565b610f819060026123fe565b604051638095905b60e01b815260048101929092526024820152604401610152565b5f5b848110156106cb5736868683818110610fc057610fc061232d565b9050602002810190610fd29190612411565b9050610fe46060820160408301612425565b64ffffffffff16610ff3610b93565b64ffffffffff161061104d5761100c60208201826122f4565b61101c6060830160408401612425565b6040516318b58a8760e31b81526001600160a01b03909216600483015264ffffffffff166024820152604401610152565b6110688861105e60208401846122f4565b8360200135611569565b5f611097866110788488886115f4565b60405161190160f01b8152600281019290925260228201526042902090565b90506110bd896110aa60208501856122f4565b836110b86060870187612449565b61166f565b5050600101610fa5565b5f5b8281101561112957816001600160a01b03168484838181106110ed576110ed61232d565b90506020028101906110ff9190612411565b61110d9060208101906122f4565b6001600160a01b0316036111215750505050565b6001016110c9565b5060405162a2103760e21b81526001600160a01b0382166004820152602401610152565b5f611156610b93565b61ffff84165f90815260058601602052604090206001015464ffffffffff918216600160881b9091049091161161118e57505f610ecb565b5f828152600b8501602052604090205464ffffffffff168015806111e957506111b685610ba2565b600701546111d190600160601b900463ffffffff16826122a0565b64ffffffffff166111e0610b93565b64ffffffffff16105b95945050505050565b5f600583018161120860a08501608086016122bd565b61ffff1681526020019081526020015f2090505f826101000160208101906112309190612367565b63ffffffff1661123e610b93565b61124891906122a0565b600183015490915064ffffffffff600160881b9091048116908216101561128c5760018201805464ffffffffff60881b1916600160881b64ffffffffff8416021790555b5f6112a68561129e60a08701876122d6565b889190611788565b61ffff81165f90815260058701602052604090209091506004908101906112cf9085018261252f565b506002850154600160c81b900460ff165f90815260048601602052604090208190600101611303608087016060880161230d565b60ff16815481106113165761131661232d565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055506113668582868060a0019061135891906122d6565b8992919060c08901356118c6565b611385858261137c610100880160e08901612341565b899291906119e3565b84547f6573b246dc9af8ebba4451c9e341602bf5df4802a1f726983d474a7a0e40ff226113b860a08701608088016122bd565b6001860154600160881b900464ffffffffff16846101208901356113db8b610bc7565b6040805161ffff968716815264ffffffffff95861660208201529590931692850192909252606084015216608082015260a001610226565b5f61141d83611ac2565b905081600381111561143157611431612604565b81600381111561144357611443612604565b1461074157808260405163e064752b60e01b815260040161015292919061262c565b5f60405180606001604052806022815260200161296860229139805160209182012090611494908401846122f4565b6114a16020850185612449565b6040516114af929190612647565b6040519081900381206114e09392916020019283526001600160a01b03919091166020830152604082015260600190565b604051602081830303815290604052805190602001209050919050565b5f64ffffffffff82111561152e576040516306dfcc6560e41b81526028600482015260248101839052604401610152565b5090565b5f610b9d436114fd565b5f610ecb61271061155a61ffff85166001600160601b0387166123e7565b6115649190612656565b611b3e565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff16156115c157604051637569cc0960e01b81526001600160a01b038316600482015260248101829052604401610152565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f828261160460208701876122f4565b60208701356116196060890160408a01612425565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c0015b6040516020818303038152906040528051906020012090509392505050565b5f5f61167c858585611b71565b5090925090505f81600381111561169557611695612604565b1480156116b35750856001600160a01b0316826001600160a01b0316145b156116bf575050611781565b821580156116f157506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b156116fd575050611781565b6001600160a01b0386163b158015906117515750611751868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250611bb892505050565b1561175d575050611781565b604051639a7d38d960e01b81526001600160a01b0387166004820152602401610152565b5050505050565b60038201545f90602f19016117b357604051639d5e320960e01b815260306004820152602401610152565b600283018054600160b81b900461ffff169060176117d083612675565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a80860219909216948616918202949094179092559081526005860190915260409020909150611844858585611c1d565b815561184e610b93565b6001909101805464ffffffffff60881b1964ffffffffff93909316600160601b029290921669ffffffffffffffffffff60601b199092169190911764ffffffffff60881b17808255600290940154600160b01b60ff600160c81b909204919091160260ff60b01b199094169390931790925550919050565b61ffff83165f908152600585016020526040808220828052912054815414806118f3575060018501548154145b1561192e5761190560208401846122f4565b6119126020850185612449565b60405163321e1d8160e11b8152600401610152939291906126bd565b5f8281526001870160209081526040808320845484805260058201909352922054141580611970575061196081610ba2565b60020154600160781b900460ff16155b8061199b57506002810154600160281b900464ffffffffff16611991610b93565b64ffffffffff1610155b156119d8576119ad60208501856122f4565b6119ba6020860186612449565b85604051637190af4160e11b815260040161015294939291906126e1565b506003015550505050565b6040805160608101825260018082526001600160601b0380851660208085018281528587018381526002808c015460ff600160c81b909104165f90815260048d01855289812061ffff8d168252909101845288812097518854935192518716600160681b026bffffffffffffffffffffffff60681b19938816610100026cffffffffffffffffffffffff0019921515929092166cffffffffffffffffffffffffff1990951694909417179190911691909117909555600589019052939092200154169081101561178157611781858585611abd8587612716565b611cfe565b60028101545f90600160d01b900460ff1615611ae057506003919050565b600282015464ffffffffff16611af4610b93565b64ffffffffff161015611b0857505f919050565b6002820154600160281b900464ffffffffff16611b23610b93565b64ffffffffff1610611b365760026106ec565b600192915050565b5f6001600160601b0382111561152e576040516306dfcc6560e41b81526060600482015260248101839052604401610152565b5f80806041849003611ba5578435602086013560408701355f1a611b9789828585611d71565b955095509550505050611baf565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f611c44611c2e60208401846122f4565b611c3b6020850185612449565b87929190611e39565b9050600c83015f611c5860208501856122f4565b6001600160a01b0316815260208101919091526040015f205460ff16610ecb576001600c84015f611c8c60208601866122f4565b6001600160a01b031681526020808201929092526040015f908120805460ff191693151593909317909255600386019190611cc9908501856122f4565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b61ffff82165f908152600584016020526040812060018101805491928492611d309084906001600160601b0316612735565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550611781815f015483865f015488611f03909392919063ffffffff16565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115611daa57505f91506003905082611e2f565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015611dfb573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116611e2657505f925060019150829050611e2f565b92505f91508190505b9450945094915050565b5f611e45848484611f70565b5f8181526020879052604090206001810154919250906001600160a01b031615611e6f5750611efb565b6001600160a01b038516611e965760405163d92e233d60e01b815260040160405180910390fd5b611ea08484611f86565b6001810180546001600160a01b0319166001600160a01b03871617905560028101611ecc848683612754565b50506001600160a01b0384165f9081526002860160209081526040822080546001810182559083529120018190555b949350505050565b5f838152602085905260409020611f1a8184611fb7565b805483908290600c90611f3e908490600160601b90046001600160601b0316612735565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061178185856002868661202e565b5f838383604051602001611650939291906126bd565b80801580611f945750604081115b156107415782826040805162f08d7960e21b81526004016101529392919061280e565b81546001600160601b03908116908216811015611fff576001830154604051632c5445bb60e11b8152610152916001600160a01b031690600286019085908590600401612831565b6120098282612716565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615611781575f8481526020869052604090208054600160c01b900464ffffffffff16612062611532565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf843906120bc9088908890889087906128e6565b60405180910390a250505050505050565b5f61014082840312156120de575f5ffd5b50919050565b80356001600160a01b03811681146120fa575f5ffd5b919050565b5f5f5f60608486031215612111575f5ffd5b83359250602084013567ffffffffffffffff81111561212e575f5ffd5b61213a868287016120cd565b925050612149604085016120e4565b90509250925092565b803561ffff811681146120fa575f5ffd5b5f5f5f5f5f60a08688031215612177575f5ffd5b853594506020860135935061218e60408701612152565b9250606086013580151581146121a2575f5ffd5b91506121b0608087016120e4565b90509295509295909350565b5f5f5f606084860312156121ce575f5ffd5b833592506020840135915061214960408501612152565b5f5f5f5f5f608086880312156121f9575f5ffd5b85359450602086013567ffffffffffffffff811115612216575f5ffd5b612222888289016120cd565b945050604086013567ffffffffffffffff81111561223e575f5ffd5b8601601f8101881361224e575f5ffd5b803567ffffffffffffffff811115612264575f5ffd5b8860208260051b8401011115612278575f5ffd5b959894975060200195606001359392505050565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff81811683821601908111156106ec576106ec61228c565b5f602082840312156122cd575f5ffd5b610ecb82612152565b5f8235603e198336030181126122ea575f5ffd5b9190910192915050565b5f60208284031215612304575f5ffd5b610ecb826120e4565b5f6020828403121561231d575f5ffd5b813560ff81168114610ecb575f5ffd5b634e487b7160e01b5f52603260045260245ffd5b5f60208284031215612351575f5ffd5b81356001600160601b0381168114610ecb575f5ffd5b5f60208284031215612377575f5ffd5b813563ffffffff81168114610ecb575f5ffd5b5f81518060208401855e5f93019283525090919050565b5f611efb6123af838661238a565b8461238a565b5f60ff8216806123c7576123c761228c565b5f190192915050565b5f6111e96123af6123e1848861238a565b8661238a565b80820281158282048414176106ec576106ec61228c565b808201808211156106ec576106ec61228c565b5f8235607e198336030181126122ea575f5ffd5b5f60208284031215612435575f5ffd5b813564ffffffffff81168114610ecb575f5ffd5b5f5f8335601e1984360301811261245e575f5ffd5b83018035915067ffffffffffffffff821115612478575f5ffd5b60200191503681900382131561248c575f5ffd5b9250929050565b600181811c908216806124a757607f821691505b6020821081036120de57634e487b7160e01b5f52602260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b601f821115610741578282111561074157805f5260205f20601f840160051c602085101561250457505f5b90810190601f840160051c035f5b81811015612527575f83820155600101612512565b505050505050565b81810361253a575050565b6125448254612493565b67ffffffffffffffff81111561255c5761255c6124c5565b6125708161256a8454612493565b846124d9565b5f601f8211600181146125a1575f831561258a5750848201545b5f19600385901b1c1916600184901b178455611781565b5f8581526020808220868352908220601f198616925b838110156125d757828601548255600195860195909101906020016125b7565b50858310156125f457818501545f19600388901b60f8161c191681555b5050505050600190811b01905550565b634e487b7160e01b5f52602160045260245ffd5b6004811061262857612628612604565b9052565b6040810161263a8285612618565b610ecb6020830184612618565b818382375f9101908152919050565b5f8261267057634e487b7160e01b5f52601260045260245ffd5b500490565b5f61ffff821661ffff810361268c5761268c61228c565b60010192915050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b6001600160a01b03841681526040602082018190525f906111e99083018486612695565b6001600160a01b03851681526060602082018190525f906127059083018587612695565b905082604083015295945050505050565b6001600160601b0382811682821603908111156106ec576106ec61228c565b6001600160601b0381811683821601908111156106ec576106ec61228c565b67ffffffffffffffff83111561276c5761276c6124c5565b6127808361277a8354612493565b836124d9565b5f601f8411600181146127b1575f851561279a5750838201355b5f19600387901b1c1916600186901b178355611781565b5f83815260208120601f198716915b828110156127e057868501358255602094850194600190920191016127c0565b50868210156127fc575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b604081525f612821604083018587612695565b9050826020830152949350505050565b6001600160a01b03851681526080602082015283545f90819061285381612493565b806080860152600182165f8114612871576001811461288d576128be565b60ff19831660a087015260a082151560051b87010193506128be565b885f5260205f205f5b838110156128b557815488820160a00152600190910190602001612896565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b03831660608301526111e9565b60808101600786106128fa576128fa612604565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056fe53776170436f6e73656e74285377617020737761702c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652953776170286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e743820726f6c652c75696e743136206c65617665722c426f6e64526566206172726976616c2c62797465733332206167656e74506163742c75696e74393620706c656467652c75696e743332206f7665726c61702c627974657333322068616e646f666629",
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
	Bin: "0x61225e610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061004a575f3560e01c80631568a7aa1461004e578063191f52bc1461006f578063d3902fc21461008e575b5f5ffd5b818015610059575f5ffd5b5061006d610068366004611e46565b6100ad565b005b81801561007a575f5ffd5b5061006d610089366004611e6f565b610132565b818015610099575f5ffd5b5061006d6100a8366004611e6f565b6101d4565b5f6100b88484610337565b90505f6100c58284610380565b90505f6100e16100d584846103ff565b83906008016003610424565b90505f600283810154600160e01b900460ff169081111561010457610104611eb8565b0361011e5761011986848484606001516104a7565b61012a565b61012a8684845f6105a5565b505050505050565b5f61013d8585610337565b90505f61014a8285610380565b905060016002820154600160d01b900460ff16600181111561016e5761016e611eb8565b146101a557600281015460405163ec417cfb60e01b815261019c91600160d01b900460ff1690600401611ee0565b60405180910390fd5b6101af8284610717565b61012a8683836101cd865f8080526005909101602052604090205490565b600261077e565b5f6101df8585610337565b90505f6101ec8285610380565b90505f6002820154600160d01b900460ff16600181111561020f5761020f611eb8565b1461023d57600281015460405163ec417cfb60e01b815261019c91600160d01b900460ff1690600401611ee0565b6002820154600160c81b900460ff165f908152600483016020526040812060030160058101549091506001600160a01b03908116908516036102905761028b8784848660010154600261077e565b61032e565b60038101546001600160a01b039081169085160361030a5760028082810154610100900460ff16908111156102c7576102c7611eb8565b036102e5576040516330fea1d160e01b815260040160405180910390fd5b61028b878484610303875f8080526005909101602052604090205490565b600161077e565b60405163544fc10d60e01b81526001600160a01b038516600482015260240161019c565b50505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff16900361037a5760405163056cae1760e01b81526004810183905260240161019c565b92915050565b5f8181526008830160209081526040808320805460ff610100820481168652600688019094529190932092911615806103cb575080546103c9908590610100900460ff16610822565b155b806103d7575081548314155b156103f85760405163fe9f61cf60e01b81526004810184905260240161019c565b5092915050565b60020154600160c01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f8082526020820181905291810182905260608101919091526104518484610849565b905081600481111561046557610465611eb8565b8151600481111561047857610478611eb8565b146104a057805160608201516040516325ea509960e01b815261019c92918591600401611efe565b9392505050565b5f6104b284846103ff565b600801546104cd90600160a01b900463ffffffff1683611f42565b6002840154909150600160f01b900460ff16806104f557506002830154600160f81b900460ff165b8061051557508064ffffffffff1661050b610a17565b64ffffffffff1610155b1561052d5761052785858560026105a5565b5061059f565b610538858585610a26565b60028301805460ff60f01b1916600160f01b179055825484547ff1be449fda7903e3648ac4ef5ac3d69042edd22fabd2ba7366c2a71e33c4ebb18361057c88610bdf565b6040805164ffffffffff93841681529290911660208301520160405180910390a3505b50505050565b6002820154600160f01b900460ff166105c3576105c3848484610a26565b5f6001600284810154600160e01b900460ff16908111156105e6576105e6611eb8565b0361062f575f6002840154600160d01b900460ff16600181111561060c5761060c611eb8565b146106215761061c858585610c23565b61062c565b61062c858585610caa565b90505b8254845460028501547ff7fbb1f697193f6cddabb702406aa26eeeaee458902ad2806a4b50f11088acaa9060ff600160d01b8204811691600160e01b90041686866106798b610bdf565b60405161068a959493929190611f72565b60405180910390a35f806002850154600160d01b900460ff1660018111156106b4576106b4611eb8565b1480156106d557506106c685856103ff565b60020154600160701b900460ff165b80156106e657506106e68585610ede565b90506001600160601b038216158015906106fd5750805b1561070d57610119858584610f52565b61012a8585610feb565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b03908116908216811461077957604051634f79a6cd60e01b81526001600160a01b0380841660048301528216602482015260440161019c565b505050565b8083600201601c6101000a81548160ff021916908360028111156107a4576107a4611eb8565b02179055505f6002840154600160e81b900460ff1660038111156107ca576107ca611eb8565b1461080e57818360040154146107e15760026107e4565b60035b60028401805460ff60e81b1916600160e81b83600381111561080857610808611eb8565b02179055505b61081b85858560016105a5565b5050505050565b5f61082c82611036565b6002840154600160781b90041663ffffffff161515905092915050565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160d81b900460ff16600103610946576002840154600160781b900464ffffffffff16156108f25782546002858101546108ea9260019185916108e5916801000000000000000090910463ffffffff1690600160781b900464ffffffffff16611f42565b611042565b91505061037a565b82545f9061091690600190849063ffffffff808216916401000000009004166110d3565b905060038151600481111561092d5761092d611eb8565b1461093b57915061037a9050565b60600151905061099f565b6002840154600160781b900464ffffffffff161561099f57604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b90049091166060820152905061037a565b82545f906109c890600290849063ffffffff600160601b8204811691600160801b9004166110d3565b6002860154909150600160f01b900460ff166109e45780610a0e565b83546060820151610a0e9160049160029186916108e591600160a01b900463ffffffff1690611f42565b95945050505050565b5f610a2142611169565b905090565b5f610a3183836103ff565b60080190505f6002830154600160d01b900460ff166001811115610a5757610a57611eb8565b03610aca575f60028084810154600160e01b900460ff1690811115610a7e57610a7e611eb8565b14610a8d578360010154610a9e565b5f8080526005850160205260409020545b9050610ac8858585876001015485876001015f9054906101000a90046001600160601b031661119e565b505b5f6002830154600160e81b900460ff166003811115610aeb57610aeb611eb8565b03610af65750505050565b60048201546001820154600160601b90046001600160601b031660036002850154600160e81b900460ff166003811115610b3257610b32611eb8565b14610b455761011986868685868661119e565b5f6002850154600160d01b900460ff166001811115610b6657610b66611eb8565b03610b9e576101198686868589600101548714610b87578960010154610b98565b5f80805260058b0160205260409020545b8661119e565b5f8080526005860160205260409020548214610bd35761011986868685610b988a5f8080526005909101602052604090205490565b61012a8686868461121e565b6002810154600160501b900464ffffffffff16610bfa6113c8565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f80610c2f84846113d2565b90505f5b8151811015610ca1575f610c618686858581518110610c5457610c54611fc4565b60200260200101516114ae565b9050610c8c878787868681518110610c7b57610c7b611fc4565b60200260200101515f01518561151f565b610c968185611fd8565b935050600101610c33565b50509392505050565b5f80610cb684846103ff565b9050606060028083810154610100900460ff1690811115610cd957610cd9611eb8565b03610ceb57610ce885856115e9565b90505b5f81516001610cfa9190611ff7565b67ffffffffffffffff811115610d1257610d1261200a565b604051908082528060200260200182016040528015610d3b578160200160208202803683370190505b5090505f5b8151811015610dbe57610d8c878760020160189054906101000a900460ff1685518410610d6d575f6117be565b858481518110610d7f57610d7f611fc4565b60200260200101516117be565b828281518110610d9e57610d9e611fc4565b6001600160601b0390921660209283029190910190910152600101610d40565b505f610e208460020160029054906101000a90046001600160601b031685600b018860020160199054906101000a900460ff1660ff1681548110610e0457610e04611fc4565b5f91825260209091206001600290920201015461ffff16611819565b9050610e45610e40826001600160601b0316610e3b85611841565b61188b565b61189a565b9450846001600160601b03165f03610e63575f9450505050506104a0565b5f610e6e86846118cd565b90505f5b8151811015610ed157610ec98a8a8a88518510610e8f575f610eaa565b888581518110610ea157610ea1611fc4565b60200260200101515b868681518110610ebc57610ebc611fc4565b602002602001015161151f565b600101610e72565b5050505050509392505050565b5f5f610eea84846103ff565b6002810154909150600160701b900460ff1680610f23575060028082810154610100900460ff1690811115610f2157610f21611eb8565b145b8015610f4a57506004610f3685856119ca565b6004811115610f4757610f47611eb8565b14155b949350505050565b6002820180546003840180546001600160601b0385166bffffffffffffffffffffffff199091161790555f6004850155600161ff0160d01b0316600160d01b179055610f9f826001611a20565b815483547ff35d46e09727c098eee3518316780d4a2dc1dbf14854a0565233819e76ff891b610fcd86610bdf565b60405164ffffffffff909116815260200160405180910390a3505050565b600381015461100390600160601b900460ff16611036565b600292909201805463ffffffff60781b19811663ffffffff9419600160781b928390041694909416029290921790915550565b5f61037a826002612130565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16611075610a17565b64ffffffffff161061108657600394505b60405180608001604052808660048111156110a3576110a3611eb8565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261110663ffffffff841685611f42565b64ffffffffff16611115610a17565b64ffffffffff16101561113f576111385f86866108e563ffffffff881682611f42565b9050610f4a565b610a0e600186868563ffffffff168763ffffffff168961115f9190611f42565b6108e59190611f42565b5f64ffffffffff82111561119a576040516306dfcc6560e41b8152602860048201526024810183905260440161019c565b5090565b84546111af90879084908490611a81565b828214806111c457506001600160601b038116155b61012a57835485547fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b474246930600286865f876111fc8d610bdf565b60405161120e96959493929190612154565b60405180910390a3505050505050565b5f61122984846115e9565b90505f815167ffffffffffffffff8111156112465761124661200a565b60405190808252806020026020018201604052801561126f578160200160208202803683370190505b5090505f5b825181101561131457600285810154600160c01b900460ff165f908152600488016020526040812085519201918590849081106112b3576112b3611fc4565b602002602001015161ffff1681526020019081526020015f205f0160019054906101000a90046001600160601b03168282815181106112f4576112f4611fc4565b6001600160601b0390921660209283029190910190910152600101611274565b5061131e81611841565b5f036113415761133a868686876004015488600401548861119e565b505061059f565b5f61134c84836118cd565b90505f5b83518110156113be576113b688888889600401548b6005015f8a888151811061137b5761137b611fc4565b602002602001015161ffff1681526020019081526020015f205f01548787815181106113a9576113a9611fc4565b602002602001015161119e565b600101611350565b5050505050505050565b5f610a2143611169565b606060016002830154600160d01b900460ff1660018111156113f6576113f6611eb8565b14801561142257506001600283810154600160e01b900460ff169081111561142057611420611eb8565b145b1561037a576003820154600160601b900460ff165f908152600784016020908152604080832080548251818502810185019093528083529193909284015b828210156114a2575f848152602090819020604080518082019091529084015461ffff8082168352620100009091041681830152825260019092019101611460565b50505050905092915050565b600382015460208201515f9182916114cf916001600160601b031690611819565b600285015484519192505f916114f2918891600160c01b90910460ff16906117be565b9050806001600160601b0316826001600160601b0316106115135780611515565b815b9695505050505050565b600283810154600160c01b900460ff165f908152600486016020908152604080832061ffff871684529093019052208054829190600d90611571908490600160681b90046001600160601b031661219e565b92506101000a8154816001600160601b0302191690836001600160601b031602179055505f5f60018111156115a8576115a8611eb8565b6002850154600160d01b900460ff1660018111156115c8576115c8611eb8565b146115d45760016115d6565b5f5b905061012a8686858585895f0154611ad9565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561165f57602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116116265790505b505050505090505f5f5b825181101561171e575f61ffff1683828151811061168957611689611fc4565b602002602001015161ffff16141580156116c257506116c286868584815181106116b5576116b5611fc4565b6020026020010151611c0c565b15611716578281815181106116d9576116d9611fc4565b60200260200101518383806116ed906121bd565b9450815181106116ff576116ff611fc4565b602002602001019061ffff16908161ffff16815250505b600101611669565b508067ffffffffffffffff8111156117385761173861200a565b604051908082528060200260200182016040528015611761578160200160208202803683370190505b5092505f5b818110156117b55782818151811061178057611780611fc4565b602002602001015184828151811061179a5761179a611fc4565b61ffff90921660209283029190910190910152600101611766565b50505092915050565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b9004168082106115135780611515565b5f6104a061271061183761ffff85166001600160601b0387166121d5565b610e4091906121ec565b5f5f5b82518110156118855782818151811061185f5761185f611fc4565b60200260200101516001600160601b03168261187b9190611ff7565b9150600101611844565b50919050565b5f8282188284100282186104a0565b5f6001600160601b0382111561119a576040516306dfcc6560e41b8152606060048201526024810183905260440161019c565b60605f6118d983611841565b9050825167ffffffffffffffff8111156118f5576118f561200a565b60405190808252806020026020018201604052801561191e578160200160208202803683370190505b5091505f5f5f5b85518110156119c05785818151811061194057611940611fc4565b60200260200101516001600160601b03168361195c9190611ff7565b92505f84611973856001600160601b038b166121d5565b61197d91906121ec565b905061198c610e40848361220b565b86838151811061199e5761199e611fc4565b6001600160601b03909216602092830291909101909101529150600101611925565b5050505092915050565b5f6119d583836103ff565b600b018260020160199054906101000a900460ff1660ff16815481106119fd576119fd611fc4565b5f91825260209091206002909102016001015462010000900460ff169392505050565b60028201805460ff60d81b1916600160d81b60ff841602179055611a42610a17565b600292909201805469ffffffffffffffffffff60501b1916600160501b64ffffffffff9094169390930264ffffffffff60781b19169290921790915550565b5f8381526020859052604081208054849290611aa79084906001600160601b0316611fd8565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061059f848460068585611d45565b6001600160601b0383161561012a5761ffff84165f9081526005860160205260408120549080846003811115611b1157611b11611eb8565b14611b2b575f808052600588016020526040902054611b31565b86600101545b61ffff87165f908152600589016020526040812060010180549293508792909190611b669084906001600160601b031661219e565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550611ba48286895f01548b611de4909392919063ffffffff16565b8654611bb590899083908890611a81565b865483907fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b4742469308685858b8b611be88f610bdf565b604051611bfa96959493929190612154565b60405180910390a35050505050505050565b5f61ffff8216611c3f575f6002840154600160d01b900460ff166001811115611c3757611c37611eb8565b1490506104a0565b600283015460ff600160c01b8204165f908152600486016020908152604080832061ffff871684526005890190925282206001810154919390929164ffffffffff600160881b90910481169116108015611cd75750600a8301546002870154611cbc91600160801b900463ffffffff169064ffffffffff16611f42565b600183015464ffffffffff918216600160601b909104909116105b9050808015611d095750600286015460018301546501000000000090910464ffffffffff908116600160601b90920416105b8015611d29575061ffff85165f90815260028401602052604090205460ff165b8015611d3a5750611d3a8787610ede565b979650505050505050565b6001600160601b0382161561081b575f8481526020869052604090208054600160c01b900464ffffffffff16611d796113c8565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611dd390889088908890879061221e565b60405180910390a250505050505050565b5f8381526020859052604090208054839190600c90611e14908490600160601b90046001600160601b031661219e565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061059f848460048585611d45565b5f5f5f60608486031215611e58575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f5f60808587031215611e82575f5ffd5b84359350602085013592506040850135915060608501356001600160a01b0381168114611ead575f5ffd5b939692955090935050565b634e487b7160e01b5f52602160045260245ffd5b60028110611edc57611edc611eb8565b9052565b6020810161037a8284611ecc565b60058110611edc57611edc611eb8565b60608101611f0c8286611eee565b611f196020830185611eee565b64ffffffffff83166040830152949350505050565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff818116838216019081111561037a5761037a611f2e565b60038110611f6f57611f6f611eb8565b50565b60a08101611f808288611ecc565b611f8986611f5f565b856020830152611f9885611f5f565b8460408301526001600160601b038416606083015264ffffffffff831660808301529695505050505050565b634e487b7160e01b5f52603260045260245ffd5b6001600160601b03818116838216019081111561037a5761037a611f2e565b8082018082111561037a5761037a611f2e565b634e487b7160e01b5f52604160045260245ffd5b6001815b60018411156120595780850481111561203d5761203d611f2e565b600184161561204b57908102905b60019390931c928002612022565b935093915050565b5f8261206f5750600161037a565b8161207b57505f61037a565b8160018114612091576002811461209b576120cc565b600191505061037a565b60ff8411156120ac576120ac611f2e565b6001841b915063ffffffff8211156120c6576120c6611f2e565b5061037a565b5060208310610133831016604e8410600b8410161715612103575081810a63ffffffff8111156120fe576120fe611f2e565b61037a565b61211263ffffffff848461201e565b8063ffffffff0482111561212857612128611f2e565b029392505050565b5f6104a060ff841663ffffffff8416612061565b60048110611edc57611edc611eb8565b60c081016121628289612144565b6020820196909652604081019490945261ffff9290921660608401526001600160601b0316608083015264ffffffffff1660a090910152919050565b6001600160601b03828116828216039081111561037a5761037a611f2e565b5f600182016121ce576121ce611f2e565b5060010190565b808202811582820484141761037a5761037a611f2e565b5f8261220657634e487b7160e01b5f52601260045260245ffd5b500490565b8181038181111561037a5761037a611f2e565b608081016007861061223257612232611eb8565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056",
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
	Bin: "0x614955610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061003f575f3560e01c806305b89611146100435780631e09751414610064575b5f5ffd5b81801561004e575f5ffd5b5061006261005d366004612f3c565b610095565b005b81801561006f575f5ffd5b5061008361007e366004612f3c565b610197565b60405190815260200160405180910390f35b5f6100a1878735610292565b90506100ad81876102b0565b6100b786836105b0565b6100cd87878787876100c88c61081f565b610b08565b6100dd6060870160408801613009565b8160020160196101000a81548160ff021916908360ff16021790555061010c878288610107610bdc565b610beb565b61011887828787610d3b565b805460028201547f9e1aa0b669a066ecfd108d625af90b536be995780b1bd90647c1039800f2410790600160c81b810460ff1690600160281b900464ffffffffff1661016385610eba565b6040805160ff909416845264ffffffffff92831660208501529116908201526060015b60405180910390a250505050505050565b5f6101a86060870160408801613009565b60ff1660011415806101ba5750853515155b156101fa576101cf6060870160408801613009565b60405163c9415f2b60e01b815260ff9091166004820152600160248201526044015b60405180910390fd5b61020486836105b0565b5f61020e8761081f565b60405161190160f01b81526002810186905260228101829052604290209091505f81815260018a016020526040902060020154909250600160c81b900460ff161561026e5760405162b8e05360e01b8152600481018390526024016101f1565b61027c888888888886610b08565b610287888389610efe565b509695505050505050565b5f61029d8383611034565b90506102aa816001611077565b92915050565b6002820154600160d81b900460ff16156102f257600282015460405163c2a0c6e960e01b8152600160281b90910464ffffffffff1660048201526024016101f1565b6002820154600160c81b900460ff16607f190161032557604051632f63e2d360e11b8152608060048201526024016101f1565b600282015461033f90600160c81b900460ff166001613038565b60ff166103526060830160408401613009565b60ff16146103aa5761036a6060820160408301613009565b600283015461038490600160c81b900460ff166001613038565b60405163c9415f2b60e01b815260ff9283166004820152911660248201526044016101f1565b6002820154600160c81b900460ff165f908152600483016020526040812060030190508060020160019054906101000a900460ff1660028111156103f0576103f0613051565b6104006080840160608501613071565b600281111561041157610411613051565b14610448576040516327e7cd6160e01b81526004016101f1906020808252600490820152636d6f646560e01b604082015260600190565b6002810154600160781b900460ff16151561046960e0840160c08501613099565b151514610489576040516327e7cd6160e01b81526004016101f1906130b4565b5f8080526005840160205260409020546104af6104aa6101008501856130dc565b6110ce565b146104e8576040516327e7cd6160e01b8152602060048201526008602482015267383937b6b4b9b7b960c11b60448201526064016101f1565b60018301546104fe6104aa6101208501856130dc565b1461053b576040516327e7cd6160e01b815260206004820152600c60248201526b636f756e746572706172747960a01b60448201526064016101f1565b5f61054e610160840161014085016130fa565b600285015461056a9163ffffffff169064ffffffffff16613115565b9050610574610bdc565b64ffffffffff168164ffffffffff16116105aa576040516308cfc90360e01b815264ffffffffff821660048201526024016101f1565b50505050565b6105be6101208301836130dc565b6105cc906020810190613146565b6001600160a01b03166105e36101008401846130dc565b6105f1906020810190613146565b6001600160a01b0316036106405761060d6101008301836130dc565b61061b906020810190613146565b60405163284f658d60e01b81526001600160a01b0390911660048201526024016101f1565b612710610654610100840160e08501613170565b61ffff16111561068f5761066f610100830160e08401613170565b604051631fd3d24560e31b815261ffff90911660048201526024016101f1565b610698826110f1565b6106a28282611269565b6106b86106b361030084018461318b565b6114ef565b6106de6106c961032084018461318b565b6106d96080860160608701613071565b61157e565b5f6106f56106f061030085018561318b565b6116cf565b905060026107096080850160608601613071565b600281111561071a5761071a613051565b14801561073e575061073260a08401608085016131f6565b6001600160601b031681115b1561077f578061075460a08501608086016131f6565b604051633d1201d360e21b815260048101929092526001600160601b031660248201526044016101f1565b5f61079060a08501608086016131f6565b6001600160601b03161580156107a4575081155b90508080156107ca57506107bc6103408501856130dc565b6107c6908061318b565b1590505b80156107ed57506107df6103608501856130dc565b6107e9908061318b565b1590505b156107f85750505050565b61080e6108096103408601866130dc565b611733565b6105aa6108096103608601866130dc565b5f5f60405180610140016040528061010281526020016146ab61010291396108456118ad565b604051602001610856929190613228565b60408051808303601f1901815282825280516020918201208184015285359183019190915284013560608201526080016040516020818303038152906040529050808360400160208101906108ab9190613009565b6108bb6080860160608701613071565b6108cb60a08701608088016131f6565b6108db60c0880160a08901613099565b6108eb60e0890160c08a01613099565b6108fc6101008a0160e08b01613170565b60405160200161091196959493929190613250565b60408051601f198184030181529082905261092f9291602001613228565b60408051601f198184030181529190529050806109586109536101008601866130dc565b61196e565b6109696109536101208701876130dc565b60405160200161097b93929190613298565b60408051601f1981840301815260a0830190915260638083529092508291906147ad602083013980516020918201206040516109bd92610140880191016132b5565b604051602081830303815290604052805190602001206040516020016109e492919061335f565b60408051601f1981840301815260c08301909152608f80835290925082919061487160208301398051602091820120604051610a269261020088019101613377565b60405160208183030381529060405280519060200120604051602001610a4d92919061335f565b60408051601f19818403018152919052905080610a76610a7161030086018661318b565b611a06565b610a8c610a8761032087018761318b565b611bd8565b604051602001610a9e93929190613298565b60408051601f19818403018152919052905080610ac7610ac26103408601866130dc565b611d34565b610ad8610ac26103608701876130dc565b604051602001610aea93929190613298565b60405160208183030381529060405280519060200120915050919050565b610b21848484610b16611dbc565b8a9392919086611e27565b610b49610b326101008701876130dc565b610b40906020810190613146565b85908590611fa3565b610b5a610b326101208701876130dc565b5f5b610b6a61030087018761318b565b9050811015610bd357610bcb610b8461030088018861318b565b83818110610b9457610b94613453565b9050602002810190610ba69190613467565b610bb49060208101906130dc565b610bc2906020810190613146565b86908690611fa3565b600101610b5c565b50505050505050565b5f610be642612029565b905090565b6002830154600160c81b900460ff165f9081526004840160205260409020805464ffffffffff191664ffffffffff83161781558260038201610c2d8282613f1b565b50610c429050610160840161014085016130fa565b6002850154610c5e9163ffffffff169064ffffffffff16613115565b8460020160056101000a81548164ffffffffff021916908364ffffffffff160217905550610c99845f610c908661205e565b889291906120cf565b5f5b610ca961030085018561318b565b9050811015610d335760018201610cf08787610cc961030089018961318b565b86818110610cd957610cd9613453565b9050602002810190610ceb9190613467565b6121ae565b8154600180820184555f938452602090932060108204018054600f9092166002026101000a61ffff81810219909316939092169190910291909117905501610c9b565b505050505050565b5f836004015f60018660020160199054906101000a900460ff16610d5f91906140ef565b60ff1681526020019081526020015f2060010190505f5b8154811015610d33575f856005015f848481548110610d9757610d97613453565b5f9182526020808320601083040154600f9092166002026101000a90910461ffff1683528201929092526040019020600181015490915064ffffffffff600160881b9091048116141580610e505750600286810154600160c81b900460ff165f90815260048801602052604081208554920191859085908110610e1c57610e1c613453565b5f9182526020808320601083040154600f9092166002026101000a90910461ffff16835282019290925260400190205460ff165b15610e5b5750610eb2565b80545f90815260208890526040902060010154610e8490869086906001600160a01b0316611fa3565b610e8c610bdc565b8160010160116101000a81548164ffffffffff021916908364ffffffffff160217905550505b600101610d76565b6002810154600160501b900464ffffffffff16610ed561224b565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f828152600184016020526040902082815560028101805460ff60c81b1916600160c81b179055610f37610180830161016084016130fa565b63ffffffff16610f45610bdc565b610f4f9190613115565b60028201805464ffffffffff191664ffffffffff92909216919091179055610f8781610f7f6101208501856130dc565b869190612255565b6001820155610fa681610f9e6101008501856130dc565b869190612336565b506002810154610fc29085908390859064ffffffffff16610beb565b600281015483907f7a6f4ddba59ea288772dc89280bd3ab7bae138eb80a25914d3ea04f189dadd959064ffffffffff80821691600160281b90041661100685610eba565b6040805164ffffffffff9485168152928416602084015292168183015290519081900360600190a250505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036102aa5760405163056cae1760e01b8152600481018390526024016101f1565b5f61108183612474565b905081600381111561109557611095613051565b8160038111156110a7576110a7613051565b146110c957808260405163e064752b60e01b81526004016101f1929190614118565b505050565b5f6102aa6110df6020840184613146565b6110ec60208501856134df565b6124f0565b61110160c0820160a08301613099565b801561112e5750600161111a6080830160608401613071565b600281111561112b5761112b613051565b14155b1561115d576111436080820160608301613071565b60405163a2ab46ad60e01b81526004016101f19190614133565b5f61116e6080830160608401613071565b600281111561117f5761117f613051565b036111c65761119261030082018261318b565b1590506111c3576111a96080820160608301613071565b60405163a2ab46ad60e01b81526004016101f19190614165565b50565b6111d660e0820160c08301613099565b15611205576111eb6080820160608301613071565b60405163a2ab46ad60e01b81526004016101f19190614194565b61121361030082018261318b565b159050806112305750601061122c61030083018361318b565b9050115b156111c35761124361030082018261318b565b6040516302db6e5560e11b81526101f19250601090600401918252602082015260400190565b61127b610160830161014084016130fa565b63ffffffff165f036112b957604051633c9dc34960e21b81526020600482015260066024820152650d8cadccee8d60d31b60448201526064016101f1565b6112cb6101e083016101c084016130fa565b63ffffffff165f0361130957604051633c9dc34960e21b815260206004820152600660248201526536b0bc293ab760d11b60448201526064016101f1565b60408051808201909152600a81526931b7b7b634b733a7b33360b11b602082015261134690611340610180850161016086016130fa565b83612525565b60408051808201909152600b81526a636c61696d57696e646f7760a81b602082015261137e906113406101a0850161018086016130fa565b6040805180820190915260068152656e6f7469636560d01b60208201526113b1906113406101c085016101a086016130fa565b60408051808201909152600681526530b739bbb2b960d11b60208201526113e490611340610220850161020086016130fa565b604080518082019091526004815263766f746560e01b602082015261141590611340610240850161022086016130fa565b604080518082019091526006815265185c1c19585b60d21b602082015261144890611340610260850161024086016130fa565b60408051808201909152600c81526b39b2b1b7b73220b739bbb2b960a11b602082015261148190611340610280850161026086016130fa565b60408051808201909152600a8152697365636f6e64566f746560b01b60208201526114b8906113406102a0850161028086016130fa565b6040805180820190915260068152653932b7b832b760d11b60208201526114eb906113406102c085016102a086016130fa565b5050565b5f816001600160401b0381111561150857611508613521565b604051908082528060200260200182016040528015611531578160200160208202803683370190505b5090505f5b828110156105aa57611576828286868581811061155557611555613453565b90506020028101906115679190613467565b61157190806134df565b612558565b600101611536565b60408211156115ac576040805163a693cdf960e01b81526101f1918491600401918252602082015260400190565b5f826001600160401b038111156115c5576115c5613521565b6040519080825280602002602001820160405280156115ee578160200160208202803683370190505b5090505f5b838110156116c8573685858381811061160e5761160e613453565b90506020028101906116209190613c55565b9050611631838361157184806134df565b6127106116446040830160208401613170565b61ffff16111561165e5761066f6040820160208301613170565b5f84600281111561167157611671613051565b14801561169f5750600461168b60608301604084016141c9565b600481111561169c5761169c613051565b14155b156116bf578360405163a2ab46ad60e01b81526004016101f191906141e4565b506001016115f3565b5050505050565b5f5f5b8281101561172c578383828181106116ec576116ec613453565b90506020028101906116fe9190613467565b61170f9060808101906060016131f6565b611722906001600160601b031683614212565b91506001016116d2565b5092915050565b5f61173e828061318b565b915050600981118061176157508061175c6040840160208501613009565b60ff16115b806117885750611772600282614225565b6117826040840160208501613009565b60ff1611155b156117c3578061179e6040840160208501613009565b6040516335fcea3560e11b8152600481019290925260ff1660248201526044016101f1565b5f5b818110156110c9575f6117d8848061318b565b838181106117e8576117e8613453565b90506020020160208101906117fd9190613146565b90506001600160a01b0381166118265760405163d92e233d60e01b815260040160405180910390fd5b5f5b828110156118a3576001600160a01b038216611844868061318b565b8381811061185457611854613453565b90506020020160208101906118699190613146565b6001600160a01b03160361189b57604051630e12d10f60e01b81526001600160a01b03831660048201526024016101f1565b600101611828565b50506001016117c5565b606060405180606001604052806022815260200161484f6022913960405180606001604052806026815260200161492f602691396040518060600160405280602f8152602001614900602f91396040518060c00160405280608f8152602001614871608f9139604051806080016040528060548152602001614657605491396040518060a00160405280606381526020016147ad6063913960405160200161195a96959493929190614244565b604051602081830303815290604052905090565b5f60405180606001604052806022815260200161484f6022913980516020918201209061199d90840184613146565b6119aa60208501856134df565b6040516119b8929190614282565b6040519081900381206119e99392916020019283526001600160a01b03919091166020830152604082015260600190565b604051602081830303815290604052805190602001209050919050565b5f5f6040518060800160405280605481526020016146576054913960405180606001604052806022815260200161484f60229139604051602001611a4b929190613228565b60408051601f19818403018152919052805160209091012090505f836001600160401b03811115611a7e57611a7e613521565b604051908082528060200260200182016040528015611aa7578160200160208202803683370190505b5090505f5b8151811015611ba65736868683818110611ac857611ac8613453565b9050602002810190611ada9190613467565b905083611ae782806134df565b604051611af5929190614282565b604051908190039020611b0e61095360208501856130dc565b6040840135611b2360808601606087016131f6565b611b3360a0870160808801613099565b604080516020810197909752860194909452606085019290925260808401526001600160601b031660a0830152151560c082015260e00160405160208183030381529060405280519060200120838381518110611b9257611b92613453565b602090810291909101015250600101611aac565b5080604051602001611bb89190614291565b604051602081830303815290604052805190602001209250505092915050565b5f80826001600160401b03811115611bf257611bf2613521565b604051908082528060200260200182016040528015611c1b578160200160208202803683370190505b5090505f5b8151811015611d035736858583818110611c3c57611c3c613453565b9050602002810190611c4e9190613c55565b90506040518060600160405280602f8152602001614900602f91398051602090910120611c7b82806134df565b604051611c89929190614282565b6040518091039020826020016020810190611ca49190613170565b611cb460608501604086016141c9565b604051602001611cc794939291906142c6565b60405160208183030381529060405280519060200120838381518110611cef57611cef613453565b602090810291909101015250600101611c20565b5080604051602001611d159190614291565b6040516020818303038152906040528051906020012091505092915050565b5f60405180606001604052806026815260200161492f602691398051602090910120611d60838061318b565b604051602001611d719291906142fd565b60405160208183030381529060405280519060200120836020016020810190611d9a9190613009565b60408051602081019490945283019190915260ff1660608201526080016119e9565b5f6040518060600160405280603f8152602001614810603f9139611dde6118ad565b60405180610140016040528061010281526020016146ab6101029139604051602001611e0c9392919061433e565b60405160208183030381529060405280519060200120905090565b611e33601060026139d5565b611e3e906002614212565b841115611e7f5783611e52601060026139d5565b611e5d906002614212565b604051638095905b60e01b8152600481019290925260248201526044016101f1565b5f5b84811015610bd35736868683818110611e9c57611e9c613453565b9050602002810190611eae9190614358565b9050611ec0606082016040830161436c565b64ffffffffff16611ecf610bdc565b64ffffffffff1610611f2957611ee86020820182613146565b611ef8606083016040840161436c565b6040516318b58a8760e31b81526001600160a01b03909216600483015264ffffffffff1660248201526044016101f1565b611f4488611f3a6020840184613146565b8360200135612600565b5f611f7386611f5484888861268b565b60405161190160f01b8152600281019290925260228201526042902090565b9050611f9989611f866020850185613146565b83611f9460608701876134df565b6126eb565b5050600101611e81565b5f5b8281101561200557816001600160a01b0316848483818110611fc957611fc9613453565b9050602002810190611fdb9190614358565b611fe9906020810190613146565b6001600160a01b031603611ffd5750505050565b600101611fa5565b5060405162a2103760e21b81526001600160a01b03821660048201526024016101f1565b5f64ffffffffff82111561205a576040516306dfcc6560e41b815260286004820152602481018390526044016101f1565b5090565b5f60026120716080840160608501613071565b600281111561208257612082613051565b1461209c5761209760a08301608084016131f6565b6102aa565b6120b56120b06106f061030085018561318b565b6127fd565b6120c560a08401608085016131f6565b6102aa9190614390565b6040805160608101825260018082526001600160601b0380851660208085018281528587018381526002808c015460ff600160c81b909104165f90815260048d01855289812061ffff8d168252909101845288812097518854935192518716600160681b026bffffffffffffffffffffffff60681b19938816610100026cffffffffffffffffffffffff0019921515929092166cffffffffffffffffffffffffff199095169490941717919091169190911790955560058901905293909220015416908110156116c8576116c88585856121a98587614390565b612830565b5f6121b983836128a3565b905061ffff8116612206576121d583610f9e60208501856130dc565b90506121e182806134df565b61ffff83165f9081526005860160205260409020600401916122049190836135d7565b505b612226838261221860208601866130dc565b879291906040870135612a0d565b612244838261223b60808601606087016131f6565b879291906120cf565b9392505050565b5f610be643612029565b5f61227c6122666020840184613146565b61227360208501856134df565b87929190612b3f565b9050600c83015f6122906020850185613146565b6001600160a01b0316815260208101919091526040015f205460ff16612244576001600c84015f6122c46020860186613146565b6001600160a01b031681526020808201929092526040015f908120805460ff19169315159390931790925560038601919061230190850185613146565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b60038201545f90602f190161236157604051639d5e320960e01b8152603060048201526024016101f1565b600283018054600160b81b900461ffff1690601761237e836143af565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a808602199092169486169182029490941790925590815260058601909152604090209091506123f2858585612255565b81556123fc610bdc565b6001909101805464ffffffffff60881b1964ffffffffff93909316600160601b029290921669ffffffffffffffffffff60601b199092169190911764ffffffffff60881b17808255600290940154600160b01b60ff600160c81b909204919091160260ff60b01b199094169390931790925550919050565b60028101545f90600160d01b900460ff161561249257506003919050565b600282015464ffffffffff166124a6610bdc565b64ffffffffff1610156124ba57505f919050565b6002820154600160281b900464ffffffffff166124d5610bdc565b64ffffffffff16106124e85760026102aa565b600192915050565b5f838383604051602001612506939291906143f7565b6040516020818303038152906040528051906020012090509392505050565b8063ffffffff168263ffffffff1610156110c957828282604051637d4a394960e11b81526004016101f19392919061441b565b6125628282612c09565b8181604051612572929190614282565b604051809103902084848151811061258c5761258c613453565b6020026020010181815250505f5b838110156116c8578484815181106125b4576125b4613453565b60200260200101518582815181106125ce576125ce613453565b6020026020010151036125f8578282604051633f467be160e21b81526004016101f192919061446a565b60010161259a565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff161561265857604051637569cc0960e01b81526001600160a01b0383166004820152602481018290526044016101f1565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f828261269b6020870187613146565b60208701356126b06060890160408a0161436c565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c001612506565b5f5f6126f8858585612c3a565b5090925090505f81600381111561271157612711613051565b14801561272f5750856001600160a01b0316826001600160a01b0316145b1561273b5750506116c8565b8215801561276d57506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b156127795750506116c8565b6001600160a01b0386163b158015906127cd57506127cd868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250612c8192505050565b156127d95750506116c8565b604051639a7d38d960e01b81526001600160a01b03871660048201526024016101f1565b5f6001600160601b0382111561205a576040516306dfcc6560e41b815260606004820152602481018390526044016101f1565b61ffff82165f9081526005840160205260408120600181018054919284926128629084906001600160601b031661447d565b92506101000a8154816001600160601b0302191690836001600160601b031602179055506116c8815f015483865f015488612ce6909392919063ffffffff16565b5f5f836004015f60018660020160199054906101000a900460ff166128c891906140ef565b60ff1681526020019081526020015f2060010190505f6128f18480602001906104aa91906130dc565b90505f5b8254811015612a02575f866005015f85848154811061291657612916613453565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1661ffff1681526020019081526020015f20905082815f015414158061297057506001810154600160881b900464ffffffffff90811614155b1561297b57506129fa565b61298586806134df565b604051612993929190614282565b6040518091039020816004016040516129ac919061449c565b6040518091039020036129f8578382815481106129cb576129cb613453565b905f5260205f2090601091828204019190066002029054906101000a900461ffff169450505050506102aa565b505b6001016128f5565b505f95945050505050565b61ffff83165f90815260058501602052604080822082805291205481541480612a3a575060018501548154145b15612a7557612a4c6020840184613146565b612a5960208501856134df565b60405163321e1d8160e11b81526004016101f1939291906143f7565b5f8281526001870160209081526040808320845484805260058201909352922054141580612acc5750600281015460ff600160c81b90910481165f908152600483016020526040902060050154600160781b900416155b80612af757506002810154600160281b900464ffffffffff16612aed610bdc565b64ffffffffff1610155b15612b3457612b096020850185613146565b612b1660208601866134df565b85604051637190af4160e11b81526004016101f19493929190614509565b506003015550505050565b5f612b4b8484846124f0565b5f8181526020879052604090206001810154919250906001600160a01b031615612b755750612c01565b6001600160a01b038516612b9c5760405163d92e233d60e01b815260040160405180910390fd5b612ba68484612c09565b6001810180546001600160a01b0319166001600160a01b03871617905560028101612bd28486836135d7565b50506001600160a01b0384165f9081526002860160209081526040822080546001810182559083529120018190555b949350505050565b80801580612c175750604081115b156110c95782826040805162f08d7960e21b81526004016101f19392919061453e565b5f80806041849003612c6e578435602086013560408701355f1a612c6089828585612d53565b955095509550505050612c78565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f838152602085905260409020612cfd8184612e1b565b805483908290600c90612d21908490600160601b90046001600160601b031661447d565b92506101000a8154816001600160601b0302191690836001600160601b031602179055506116c8858560028686612e8d565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115612d8c57505f91506003905082612e11565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015612ddd573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116612e0857505f925060019150829050612e11565b92505f91508190505b9450945094915050565b81546001600160601b03908116908216811015612e63576001830154604051632c5445bb60e11b81526101f1916001600160a01b031690600286019085908590600401614561565b612e6d8282614390565b83546001600160601b0319166001600160601b0391909116179092555050565b6001600160601b038216156116c8575f8481526020869052604090208054600160c01b900464ffffffffff16612ec161224b565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390610186908890889088908790614616565b63ffffffff811681146111c3575f5ffd5b8035612f3781612f1b565b919050565b5f5f5f5f5f5f60a08789031215612f51575f5ffd5b8635955060208701356001600160401b03811115612f6d575f5ffd5b8701610380818a031215612f7f575f5ffd5b945060408701356001600160401b03811115612f99575f5ffd5b8701601f81018913612fa9575f5ffd5b80356001600160401b03811115612fbe575f5ffd5b8960208260051b8401011115612fd2575f5ffd5b6020919091019450925060608701359150612fef60808801612f2c565b90509295509295509295565b60ff811681146111c3575f5ffd5b5f60208284031215613019575f5ffd5b813561224481612ffb565b634e487b7160e01b5f52601160045260245ffd5b60ff81811683821601908111156102aa576102aa613024565b634e487b7160e01b5f52602160045260245ffd5b600381106111c3575f5ffd5b5f60208284031215613081575f5ffd5b813561224481613065565b80151581146111c3575f5ffd5b5f602082840312156130a9575f5ffd5b81356122448161308c565b602081525f6102aa6020830160098152686a6f696e74576f726b60b81b602082015260400190565b5f8235603e198336030181126130f0575f5ffd5b9190910192915050565b5f6020828403121561310a575f5ffd5b813561224481612f1b565b64ffffffffff81811683821601908111156102aa576102aa613024565b6001600160a01b03811681146111c3575f5ffd5b5f60208284031215613156575f5ffd5b813561224481613132565b61ffff811681146111c3575f5ffd5b5f60208284031215613180575f5ffd5b813561224481613161565b5f5f8335601e198436030181126131a0575f5ffd5b8301803591506001600160401b038211156131b9575f5ffd5b6020019150600581901b36038213156131d0575f5ffd5b9250929050565b6001600160601b03811681146111c3575f5ffd5b8035612f37816131d7565b5f60208284031215613206575f5ffd5b8135612244816131d7565b5f81518060208401855e5f93019283525090919050565b5f612c016132368386613211565b84613211565b6003811061324c5761324c613051565b9052565b60ff8716815260c08101613267602083018861323c565b6001600160601b039590951660408201529215156060840152901515608083015261ffff1660a09091015292915050565b5f6132a38286613211565b93845250506020820152604001919050565b82815260e0810182356132c781612f1b565b63ffffffff811660208401525060208301356132e281612f1b565b63ffffffff811660408401525060408301356132fd81612f1b565b63ffffffff8116606084015250606083013561331881612f1b565b63ffffffff811660808401525061333160808401612f2c565b63ffffffff811660a08401525061334a60a08401612f2c565b63ffffffff811660c08401525b509392505050565b5f61336a8285613211565b9283525050602001919050565b8281526101208101823561338a81612f1b565b63ffffffff811660208401525060208301356133a581612f1b565b63ffffffff81166040840152506133be60408401612f2c565b63ffffffff81166060840152506133d760608401612f2c565b63ffffffff81166080840152506133f060808401612f2c565b63ffffffff811660a08401525061340960a08401612f2c565b63ffffffff811660c08401525061342260c084016131eb565b6001600160601b03811660e08401525061343e60e084016131eb565b6001600160601b038116610100840152613357565b634e487b7160e01b5f52603260045260245ffd5b5f8235609e198336030181126130f0575f5ffd5b5f81356102aa81612ffb565b5f81356102aa81613065565b600382106134a3576134a3613051565b805461ff008360081b1661ff00198216178255505050565b5f81356102aa816131d7565b5f81356102aa8161308c565b5f81356102aa81613161565b5f5f8335601e198436030181126134f4575f5ffd5b8301803591506001600160401b0382111561350d575f5ffd5b6020019150368190038213156131d0575f5ffd5b634e487b7160e01b5f52604160045260245ffd5b600181811c9082168061354957607f821691505b60208210810361356757634e487b7160e01b5f52602260045260245ffd5b50919050565b5f5b828110156110c9575f8282015560010161356f565b601f8211156110c957828211156110c957805f5260205f20601f840160051c60208510156135af57505f5b6116c881601f860160051c0382840161356d565b5f19600383901b1c191660019190911b1790565b6001600160401b038311156135ee576135ee613521565b613602836135fc8354613535565b83613584565b5f601f84116001811461362e575f851561361c5750838201355b61362686826135c3565b8455506116c8565b5f83815260208120601f198716915b8281101561365d578685013582556020948501946001909201910161363d565b5086821015613679575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b813561369681613132565b81546001600160a01b0319166001600160a01b0391909116178155600181016136c260208401846134df565b6001600160401b038111156136d9576136d9613521565b6136ed816136e78554613535565b85613584565b5f601f821160018114613719575f83156137075750838201355b61371184826135c3565b865550610bd3565b5f85815260208120601f198516915b828110156137485786850135825560209485019460019092019101613728565b5084821015613764575f1960f88660031b161c19848701351681555b50505050600190811b01909155505050565b805463ffffffff60601b191660609290921b63ffffffff60601b16919091179055565b805463ffffffff60801b191660809290921b63ffffffff60801b16919091179055565b805463ffffffff60a01b191660a09290921b63ffffffff60a01b16919091179055565b81356137ea81612f1b565b815463ffffffff191663ffffffff821617825550602082013561380c81612f1b565b815467ffffffff000000001916602082901b67ffffffff000000001617825550604082013561383a81612f1b565b815463ffffffff60401b1916604082901b63ffffffff60401b1617825550606082013561386681612f1b565b6138708183613776565b50608082013561387f81612f1b565b6138898183613799565b5060a082013561389881612f1b565b6110c981836137bc565b81356138ad81612f1b565b815463ffffffff191663ffffffff82161782555060208201356138cf81612f1b565b815467ffffffff000000001916602082901b67ffffffff00000000161782555060408201356138fd81612f1b565b815463ffffffff60401b1916604082901b63ffffffff60401b1617825550606082013561392981612f1b565b6139338183613776565b50608082013561394281612f1b565b61394c8183613799565b5060a082013561395b81612f1b565b61396581836137bc565b506001810160c0830135613978816131d7565b81546001600160601b0319166001600160601b038216178255505f60e08401356139a1816131d7565b82546bffffffffffffffffffffffff60601b191660609190911b6bffffffffffffffffffffffff60601b1617909155505050565b80820281158282048414176102aa576102aa613024565b80546139f790613535565b80156114eb57601f811160018114613a105750505f9055565b5f83815260209020613a2e601f840160051c5f19016001830161356d565b505f8381526020812081855555505050565b613a4a82836134df565b6001600160401b03811115613a6157613a61613521565b613a6f816136e78554613535565b5f601f821160018114613a9b575f8315613a895750838201355b613a9384826135c3565b865550613af2565b5f85815260208120601f198516915b82811015613aca5786850135825560209485019460019092019101613aaa565b5084821015613ae6575f1960f88660031b161c19848701351681555b505060018360011b0185555b50505050613b0f613b0660208401846130dc565b6001830161368b565b6040820135600382015560048101613b49613b2c606085016134bb565b82546001600160601b0319166001600160601b0391909116178255565b6110c9613b58608085016134c7565b82805460ff60601b191691151560601b60ff60601b16919091179055565b600160401b831115613b8a57613b8a613521565b805483825580841015613c185780600502600581048214613bad57613bad613024565b84600502600581048614613bc357613bc3613024565b5f8481526020812092829003929091015b82821015613c1457818101613be8816139ec565b5f6001820155613bfa600282016139ec565b5f6003820181905560049091015560059190910190613bd4565b5050505b505f8181526020812083915b85811015610d3357613c3f613c398487613467565b83613a40565b6020929092019160059190910190600101613c24565b5f8235605e198336030181126130f0575f5ffd5b600581106111c3575f5ffd5b5f81356102aa81613c69565b60058210613c9157613c91613051565b805462ff00008360101b1662ff0000198216178255505050565b613cb582836134df565b6001600160401b03811115613ccc57613ccc613521565b613cda816136e78554613535565b5f601f821160018114613d06575f8315613cf45750838201355b613cfe84826135c3565b865550613d5d565b5f85815260208120601f198516915b82811015613d355786850135825560209485019460019092019101613d15565b5084821015613d51575f1960f88660031b161c19848701351681555b505060018360011b0185555b5050505060018101613d87613d74602085016134d3565b825461ffff191661ffff91909116178255565b6110c9613d9660408501613c75565b82613c81565b600160401b831115613db057613db0613521565b805483825580841015613e2d576001600160ff1b0381168114613dd557613dd5613024565b600184901b6001600160ff1b0385168514613df257613df2613024565b825f528060205f2001818360011b0391505f5b82811015613e2957808201613e19816139ec565b5f60019190910155600201613e05565b5050505b505f8181526020812083915b85811015610d3357613e54613e4e8487613c55565b83613cab565b6020929092019160029190910190600101613e39565b613e74828361318b565b6001600160401b03811115613e8b57613e8b613521565b600160401b811115613e9f57613e9f613521565b825481845580821015613ec357835f528160205f2001613ec18383038261356d565b505b50825f5260205f205f5b82811015613ef3578335613ee081613132565b8282015560209390930192600101613ecd565b505050506114eb613f066020840161347b565b6001830160ff821660ff198254161781555050565b813581556020820135600182015560028101613f4d613f3c6040850161347b565b825460ff191660ff91909116178255565b613f62613f5c60608501613487565b82613493565b613f9f613f71608085016134bb565b82546dffffffffffffffffffffffff0000191660109190911b6dffffffffffffffffffffffff000016178255565b613fcc613fae60a085016134c7565b82805460ff60701b191691151560701b60ff60701b16919091179055565b613ff9613fdb60c085016134c7565b82805460ff60781b191691151560781b60ff60781b16919091179055565b61402861400860e085016134d3565b82805461ffff60801b191660809290921b61ffff60801b16919091179055565b5061404361403a6101008401846130dc565b6003830161368b565b61405d6140546101208401846130dc565b6005830161368b565b61406e6101408301600783016137df565b61407f6102008301600883016138a2565b61408d61030083018361318b565b61409b8183600a8601613b76565b50506140ab61032083018361318b565b6140b98183600b8601613d9c565b50506140d56140cc6103408401846130dc565b600c8301613e6a565b6114eb6140e66103608401846130dc565b600e8301613e6a565b60ff82811682821603908111156102aa576102aa613024565b6004811061324c5761324c613051565b604081016141268285614108565b6122446020830184614108565b61413d818361323c565b60406020820181905260089082015267636c61776261636b60c01b6060820152608001919050565b61416f818361323c565b60406020820181905260059082015264726f6c657360d81b6060820152608001919050565b61419e818361323c565b604060208201525f6122446040830160098152686a6f696e74576f726b60b81b602082015260400190565b5f602082840312156141d9575f5ffd5b813561224481613c69565b6141ee818361323c565b6040602082018190526004908201526372756c6560e01b6060820152608001919050565b808201808211156102aa576102aa613024565b5f8261423f57634e487b7160e01b5f52601260045260245ffd5b500490565b5f61427661323661427061426a61426461425e878e613211565b8c613211565b8a613211565b88613211565b86613211565b98975050505050505050565b818382375f9101908152919050565b81515f90829060208501835b828110156142bb57815184526020938401939091019060010161429d565b509195945050505050565b8481526020810184905261ffff8316604082015260808101600583106142ee576142ee613051565b82606083015295945050505050565b5f8184825b8581101561433357813561431581613132565b6001600160a01b031683526020928301929190910190600101614302565b509095945050505050565b5f61434f6132366142708488613211565b95945050505050565b5f8235607e198336030181126130f0575f5ffd5b5f6020828403121561437c575f5ffd5b813564ffffffffff81168114612244575f5ffd5b6001600160601b0382811682821603908111156102aa576102aa613024565b5f61ffff821661ffff81036143c6576143c6613024565b60010192915050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b6001600160a01b03841681526040602082018190525f9061434f90830184866143cf565b606081525f84518060608401528060208701608085015e5f608082850101526080601f19601f83011684010191505063ffffffff8416602083015263ffffffff83166040830152949350505050565b602081525f612c016020830184866143cf565b6001600160601b0381811683821601908111156102aa576102aa613024565b5f5f83546144a981613535565b6001821680156144c057600181146144d5576142bb565b60ff19831686528115158202860193506142bb565b865f5260205f205f5b838110156144fa578154888201526001909101906020016144de565b50505093909301949350505050565b6001600160a01b03851681526060602082018190525f9061452d90830185876143cf565b905082604083015295945050505050565b604081525f6145516040830185876143cf565b9050826020830152949350505050565b6001600160a01b03851681526080602082015283545f90819061458381613535565b806080860152600182165f81146145a157600181146145bd576145ee565b60ff19831660a087015260a082151560051b87010193506145ee565b885f5260205f205f5b838110156145e557815488820160a001526001909101906020016145c6565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b038316606083015261434f565b608081016007861061462a5761462a613051565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056fe526f6c6528737472696e67206e616d652c426f6e64526566206167656e742c62797465733332206167656e74506163742c75696e74393620706c656467652c626f6f6c2061636b6e6f776c6564676553776170295465726d73286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e7438206d6f64652c75696e74393620626f6e642c626f6f6c20636c61776261636b2c626f6f6c206a6f696e74576f726b2c75696e743136206578697450656e616c74794270732c426f6e645265662070726f6d69736f722c426f6e6452656620636f756e74657270617274792c5465726d207465726d2c50726f6365647572652070726f6365647572652c526f6c655b5d20726f6c65732c5072656469636174655b5d20707265646963617465732c50616e656c2070616e656c2c50616e656c207365636f6e6450616e656c295465726d2875696e743332206c656e6774682c75696e74333220636f6f6c696e674f66662c75696e74333220636c61696d57696e646f772c75696e743332206e6f746963652c75696e743332206d617852756e2c75696e743332206f7665726c617029436f6e73656e74285465726d73207465726d732c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652950726f6365647572652875696e74333220616e737765722c75696e74333220766f74652c75696e7433322061707065616c2c75696e743332207365636f6e64416e737765722c75696e743332207365636f6e64566f74652c75696e7433322072656f70656e2c75696e74393620636c61696d4465706f7369742c75696e7439362061707065616c4465706f7369742950726564696361746528737472696e672069642c75696e74313620736c6173684270732c75696e74382072756c652950616e656c28616464726573735b5d2073656174732c75696e7438207468726573686f6c6429",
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
	Bin: "0x610160604052348015610010575f5ffd5b5060405161181138038061181183398101604081905261002f91610247565b806040518060400160405280600981526020016854657374205553444360b81b815250604051806040016040528060018152602001601960f91b8152506040518060400160405280600981526020016854657374205553444360b81b815250604051806040016040528060048152602001635553444360e01b81525081600390816100ba9190610317565b5060046100c78282610317565b5050506100d9826101b960201b60201c565b610120526100e6816101b9565b61014052815160208084019190912060e052815190820120610100524660a05261017260e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b0381166101a957604051631e4fbdf760e01b81525f60048201526024015b60405180910390fd5b6101b2816101f6565b505061042d565b5f5f829050601f815111156101e3578260405163305a27a960e01b81526004016101a091906103d5565b80516101ee8261040a565b179392505050565b600780546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b5f60208284031215610257575f5ffd5b81516001600160a01b038116811461026d575f5ffd5b9392505050565b634e487b7160e01b5f52604160045260245ffd5b600181811c9082168061029c57607f821691505b6020821081036102ba57634e487b7160e01b5f52602260045260245ffd5b50919050565b601f821115610312578282111561031257805f5260205f20601f840160051c60208510156102eb57505f5b90810190601f840160051c035f5b8181101561030e575f838201556001016102f9565b5050505b505050565b81516001600160401b0381111561033057610330610274565b6103448161033e8454610288565b846102c0565b6020601f821160018114610376575f831561035f5750848201515b5f19600385901b1c1916600184901b1784556103ce565b5f84815260208120601f198516915b828110156103a55787850151825560209485019460019092019101610385565b50848210156103c257868401515f19600387901b60f8161c191681555b505060018360011b0184555b5050505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156102ba575f1960209190910360031b1b16919050565b60805160a05160c05160e05161010051610120516101405161139361047e5f395f610a3101525f610aad01525f6109a601525f61097e01525f6108d901525f61090301525f61092d01526113935ff3fe608060405234801561000f575f5ffd5b506004361061013d575f3560e01c806370a08231116100b45780638e204c43116100795780638e204c431461028c57806395d89b41146102ae578063a9059cbb146102b6578063dd62ed3e146102c9578063e94a010214610301578063f2fde38b1461032e575f5ffd5b806370a0823114610213578063715018a61461023b57806384b0196e1461024357806388b7ab631461025e5780638da5cb5b14610271575f5ffd5b806323b872dd1161010557806323b872dd146101bc578063313ce567146101cf5780633644e515146101de57806340c10f19146101e657806354fd4d50146101f95780635c975abb14610201575f5ffd5b806306fdde0314610141578063095ea7b31461015f578063152d308c1461018257806316c38b3c1461019757806318160ddd146101aa575b5f5ffd5b610149610341565b604051610156919061105d565b60405180910390f35b61017261016d36600461108a565b6103d1565b6040519015158152602001610156565b6101956101903660046110c1565b6103ea565b005b6101956101a53660046110f2565b61041c565b6002545b604051908152602001610156565b6101726101ca36600461110b565b61043d565b60405160068152602001610156565b6101ae610462565b6101956101f436600461108a565b610470565b6101496104be565b600754600160a01b900460ff16610172565b6101ae610221366004611145565b6001600160a01b03165f9081526020819052604090205490565b6101956104c8565b61024b6104db565b604051610156979695949392919061115e565b61019561026c366004611208565b61051d565b6007546040516001600160a01b039091168152602001610156565b61017261029a366004611145565b60086020525f908152604090205460ff1681565b6101496106c3565b6101726102c436600461108a565b6106d2565b6101ae6102d7366004611300565b6001600160a01b039182165f90815260016020908152604080832093909416825291909152205490565b61017261030f36600461108a565b600960209081525f928352604080842090915290825290205460ff1681565b61019561033c366004611145565b6106df565b60606003805461035090611328565b80601f016020809104026020016040519081016040528092919081815260200182805461037c90611328565b80156103c75780601f1061039e576101008083540402835291602001916103c7565b820191905f5260205f20905b8154815290600101906020018083116103aa57829003601f168201915b5050505050905090565b5f336103de818585610719565b60019150505b92915050565b6103f261072b565b6001600160a01b03919091165f908152600860205260409020805460ff1916911515919091179055565b61042461072b565b801561043557610432610758565b50565b6104326107b8565b5f3361044a8582856107f4565b610455858585610870565b60019150505b9392505050565b5f61046b6108cd565b905090565b6bffffffffffffffffffffffff8161048760025490565b6104919190611360565b11156104b0576040516320dfe2fd60e01b815260040160405180910390fd5b6104ba82826109f6565b5050565b606061046b610a2a565b6104d061072b565b6104d95f610a55565b565b5f6060805f5f5f60606104ec610aa6565b6104f4610a2a565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b336001600160a01b0387161461054d5760405163158259f160e01b81523360048201526024015b60405180910390fd5b42848111158061055d5750838110155b156105855760405163cbec997960e01b81526004810186905260248101859052604401610544565b6001600160a01b0388165f90815260096020908152604080832086845290915290205460ff16156105cc5760405163d2059d4f60e01b815260048101849052602401610544565b604080517fd099cc98ef71107a616c4f0f941f04c322d8e254fe26b3c6668db87aae413de86020808301919091526001600160a01b038b8116838501528a1660608301526080820189905260a0820188905260c0820187905260e08083018790528351808403909101815261010090920190925280519101206106588961065283610ad1565b85610afd565b61068057604051634d0141bd60e11b81526001600160a01b038a166004820152602401610544565b6001600160a01b0389165f9081526009602090815260408083208784529091529020805460ff191660011790556106b8898989610870565b505050505050505050565b60606004805461035090611328565b5f336103de818585610870565b6106e761072b565b6001600160a01b03811661071057604051631e4fbdf760e01b81525f6004820152602401610544565b61043281610a55565b6107268383836001610b6d565b505050565b6007546001600160a01b031633146104d95760405163118cdaa760e01b8152336004820152602401610544565b610760610c3f565b6007805460ff60a01b1916600160a01b1790557f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a25861079b3390565b6040516001600160a01b03909116815260200160405180910390a1565b6107c0610c6a565b6007805460ff60a01b191690557f5db9ee0a495bf2e6ff9c91a7834c1ba4fdd244a5e8aa4e537bd38aeae4b073aa3361079b565b6001600160a01b038381165f908152600160209081526040808320938616835292905220545f1981101561086a578181101561085c57604051637dc7a0d960e11b81526001600160a01b03841660048201526024810182905260448101839052606401610544565b61086a84848484035f610b6d565b50505050565b6001600160a01b03831661089957604051634b637e8f60e11b81525f6004820152602401610544565b6001600160a01b0382166108c25760405163ec442f0560e01b81525f6004820152602401610544565b610726838383610c94565b5f306001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001614801561092557507f000000000000000000000000000000000000000000000000000000000000000046145b1561094f57507f000000000000000000000000000000000000000000000000000000000000000090565b61046b604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b6001600160a01b038216610a1f5760405163ec442f0560e01b81525f6004820152602401610544565b6104ba5f8383610c94565b606061046b7f0000000000000000000000000000000000000000000000000000000000000000610d2f565b600780546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b606061046b7f0000000000000000000000000000000000000000000000000000000000000000610d2f565b5f6103e4610add6108cd565b8360405161190160f01b8152600281019290925260228201526042902090565b5f836001600160a01b03163b5f03610b5b575f5f610b1b8585610d6c565b5090925090505f816003811115610b3457610b3461137f565b148015610b525750856001600160a01b0316826001600160a01b0316145b9250505061045b565b610b66848484610db5565b905061045b565b6001600160a01b038416610b965760405163e602df0560e01b81525f6004820152602401610544565b6001600160a01b038316610bbf57604051634a1406b160e11b81525f6004820152602401610544565b6001600160a01b038085165f908152600160209081526040808320938716835292905220829055801561086a57826001600160a01b0316846001600160a01b03167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92584604051610c3191815260200190565b60405180910390a350505050565b600754600160a01b900460ff16156104d95760405163d93c066560e01b815260040160405180910390fd5b600754600160a01b900460ff166104d957604051638dfc202b60e01b815260040160405180910390fd5b610c9c610c3f565b6001600160a01b0383165f9081526008602052604090205460ff1615610ce05760405163917c251b60e01b81526001600160a01b0384166004820152602401610544565b6001600160a01b0382165f9081526008602052604090205460ff1615610d245760405163917c251b60e01b81526001600160a01b0383166004820152602401610544565b610726838383610e1a565b60605f610d3b83610f40565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f5f5f8351604103610da3576020840151604085015160608601515f1a610d9588828585610f67565b955095509550505050610dae565b505081515f91506002905b9250925092565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b6001600160a01b038316610e44578060025f828254610e399190611360565b90915550610eb49050565b6001600160a01b0383165f9081526020819052604090205481811015610e965760405163391434e360e21b81526001600160a01b03851660048201526024810182905260448101839052606401610544565b6001600160a01b0384165f9081526020819052604090209082900390555b6001600160a01b038216610ed057600280548290039055610eee565b6001600160a01b0382165f9081526020819052604090208054820190555b816001600160a01b0316836001600160a01b03167fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef83604051610f3391815260200190565b60405180910390a3505050565b5f60ff8216601f8111156103e457604051632cd44ac360e21b815260040160405180910390fd5b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610fa057505f91506003905082611025565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610ff1573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661101c57505f925060019150829050611025565b92505f91508190505b9450945094915050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081525f61045b602083018461102f565b80356001600160a01b0381168114611085575f5ffd5b919050565b5f5f6040838503121561109b575f5ffd5b6110a48361106f565b946020939093013593505050565b80358015158114611085575f5ffd5b5f5f604083850312156110d2575f5ffd5b6110db8361106f565b91506110e9602084016110b2565b90509250929050565b5f60208284031215611102575f5ffd5b61045b826110b2565b5f5f5f6060848603121561111d575f5ffd5b6111268461106f565b92506111346020850161106f565b929592945050506040919091013590565b5f60208284031215611155575f5ffd5b61045b8261106f565b60ff60f81b8816815260e060208201525f61117c60e083018961102f565b828103604084015261118e818961102f565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b818110156111e35783518352602093840193909201916001016111c5565b50909b9a5050505050505050505050565b634e487b7160e01b5f52604160045260245ffd5b5f5f5f5f5f5f5f60e0888a03121561121e575f5ffd5b6112278861106f565b96506112356020890161106f565b955060408801359450606088013593506080880135925060a0880135915060c088013567ffffffffffffffff81111561126c575f5ffd5b8801601f81018a1361127c575f5ffd5b803567ffffffffffffffff811115611296576112966111f4565b604051601f8201601f19908116603f0116810167ffffffffffffffff811182821017156112c5576112c56111f4565b6040528181528282016020018c10156112dc575f5ffd5b816020840160208301375f6020838301015280935050505092959891949750929550565b5f5f60408385031215611311575f5ffd5b61131a8361106f565b91506110e96020840161106f565b600181811c9082168061133c57607f821691505b60208210810361135a57634e487b7160e01b5f52602260045260245ffd5b50919050565b808201808211156103e457634e487b7160e01b5f52601160045260245ffd5b634e487b7160e01b5f52602160045260245ffd",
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
	Bin: "0x611e44610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061004a575f3560e01c8063093bcb3c1461004e5780632e336bc81461007757806379266d0e14610097575b5f5ffd5b61006161005c3660046116ba565b6100b7565b60405161006e9190611724565b60405180910390f35b61008a610085366004611825565b6102ce565b60405161006e9190611957565b6100aa6100a5366004611825565b610685565b60405161006e9190611b7a565b604080516101c0810182525f6080820181815260a0830182905260c0830182905260e083018290526101008301829052610120830182905261014083018290526101608301829052610180830182905260606101a0840181905290835260208301829052928201819052918101829052906101328585610932565b905061013e818461097a565b60408051610140810182528254815260018301546001600160601b03808216602084015264ffffffffff600160601b8304811694840194909452600160881b8204909316606083015260ff600160b01b820481166080840152600160b81b82048116151560a0840152600160c01b90910416151560c0820152600283015490911660e08201526003820154610100820152600482018054919291610120840191906101e890611c44565b80601f016020809104026020016040519081016040528092919081815260200182805461021490611c44565b801561025f5780601f106102365761010080835404028352916020019161025f565b820191905f5260205f20905b81548152906001019060200180831161024257829003601f168201915b5050509190925250505082525f61027682856109ce565b60408082015164ffffffffff1660208087019190915261ffff87165f90815260058601909152209091506102ab908290610bb4565b151560408401526102bd868386610bf6565b151560608401525090949350505050565b60605f6102db8484610932565b90505f5f5b60208160ff161015610317576102f68382610d1f565b156103075761030482611c90565b91505b61031081611ca8565b90506102e0565b508067ffffffffffffffff81111561033157610331611cc6565b60405190808252806020026020018201604052801561042e57816020015b604080516102c0810182525f608080830182815260a0840183905260c0840183905260e08401839052610100840183905261012084018390526101408401839052610160840183905261018084018390526101a084018390526101c084018390526101e08401839052610200840183905261022084018390526102408401839052610260840183905261028084018390526102a0840183905283528351908101845281815260208082018390528185018390526060808301939093528301529181018290528181019190915281526020019060019003908161034f5790505b5092505f90505f5b60208160ff16101561067c5761044c8382610d1f565b1561066c5760ff8082165f9081526006850160205260409081902081516102c0810190925280546080830190815260018083015460a0850152600283015464ffffffffff80821660c0870152600160281b8204811660e0870152600160501b82048116610100870152600160781b82041661012086015263ffffffff600160a01b820416610140860152600160c01b81048616610160860152600160c81b810486166101808601529294849386926101a0860192600160d01b9092049091169081111561051b5761051b611845565b600181111561052c5761052c611845565b815260028281015460ff600160d81b820481166020850152604090930192600160e01b909104169081111561056357610563611845565b600281111561057457610574611845565b815260200160028201601d9054906101000a900460ff16600381111561059c5761059c611845565b60038111156105ad576105ad611845565b8152600282015460ff600160f01b820481161515602080850191909152600160f81b90920481161515604084015260038401546001600160601b0381166060850152600160601b900416608083015260049092015460a090910152908252016106228361061a8882610d46565b600801610d6b565b81526020016106318684610f34565b81526020016106408684611010565b9052858461064d81611c90565b95508151811061065f5761065f611cda565b6020026020010181905250505b61067581611ca8565b9050610436565b50505092915050565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e082018390526101008201819052610120820152906106de8484610932565b90506106e9816111dc565b829060038111156106fc576106fc611845565b9081600381111561070f5761070f611845565b905250600281015460ff600160d81b820481161515604080860191909152600160c81b83049091166060850181905261ffff600160b81b840416608086015264ffffffffff80841660a0870152600160281b8404811660c0870152600160501b90930490921660e08501525f91825260048301602090815291819020600101805482518185028101850190935280835291929091908301828280156107f857602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116107bf5790505b50505050508261010001819052508060030180548060200260200160405190810160405280929190818152602001828054801561087957602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116108405790505b505050505061012083015260018251600381111561089957610899611845565b146108a4575061092c565b5f5b82610100015151811015610929576108bc611258565b64ffffffffff16826005015f85610100015184815181106108df576108df611cda565b602002602001015161ffff1681526020019081526020015f2060010160119054906101000a900464ffffffffff1664ffffffffff161161092157600160208401525b6001016108a6565b50505b92915050565b5f818152600183016020526040812060028101549091600160c81b90910460ff16900361092c5760405163056cae1760e01b8152600481018390526024015b60405180910390fd5b60028201545f9061ffff600160b81b9091048116908316106109b55760405163bbf0848760e01b815261ffff83166004820152602401610971565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f90815260058401602052604090206001810154600160b01b900460ff165b6002850154600160c81b900460ff168111610add575f818152600486016020908152604080832061ffff881684526002019091529020805460ff16610a5a5750610add565b5f610a66878585611267565b9050846040015164ffffffffff168164ffffffffff161115610a905764ffffffffff811660408601525b8064ffffffffff16610aa0611258565b64ffffffffff161015610aca578154610aca908690600160681b90046001600160601b0316611320565b505080610ad690611c90565b9050610a15565b505f5b60208160ff161015610b8c5760ff81165f9081526006860160205260409020610b098683610d1f565b1580610b1d5750610b1b868287611351565b155b15610b285750610b7c565b80546060850152600280820154600160c01b900460ff165f908152600488016020908152604080832061ffff8a16845290930190522054610b7a908590600160681b90046001600160601b0316611320565b505b610b8581611ca8565b9050610ae0565b50815115610bad576002810154610bad9083906001600160601b0316611320565b5092915050565b60018101545f90600160b81b900460ff16158015610bef575082511580610bef5750600182015460208401516001600160601b039182169116105b9392505050565b61ffff81165f818152600584016020526040812090911580610c2357506001810154600160b81b900460ff165b80610c3957506001810154600160c01b900460ff165b15610c47575f915050610bef565b600284015464ffffffffff16610c5b611258565b64ffffffffff161015610c71575f915050610bef565b60038101545f90815260018601602052604090206002810154600160e01b900460ff168015610cbf5750610ca3611258565b600282015464ffffffffff918216600160281b90910490911611155b8015610cec575060018201546002820154600160881b90910464ffffffffff908116600160281b90920416105b8015610d1557506002808601549082015464ffffffffff600160281b9283900481169290910416105b9695505050505050565b5f610d2982611488565b6002840154600160781b90041663ffffffff161515905092915050565b60020154600160c01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160d81b900460ff16600103610e63576002840154600160781b900464ffffffffff1615610e0f578254600285810154610e07926001918591610e0291600160401b90910463ffffffff1690600160781b900464ffffffffff16611cee565b611494565b91505061092c565b82545f90610e3390600190849063ffffffff80821691640100000000900416611526565b9050600381516004811115610e4a57610e4a611845565b14610e5857915061092c9050565b606001519050610ebc565b6002840154600160781b900464ffffffffff1615610ebc57604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b90049091166060820152905061092c565b82545f90610ee590600290849063ffffffff600160601b8204811691600160801b900416611526565b6002860154909150600160f01b900460ff16610f015780610f2b565b83546060820151610f2b916004916002918691610e0291600160a01b900463ffffffff1690611cee565b95945050505050565b606060016002830154600160d01b900460ff166001811115610f5857610f58611845565b148015610f8457506001600283810154600160e01b900460ff1690811115610f8257610f82611845565b145b1561092c576003820154600160601b900460ff165f908152600784016020908152604080832080548251818502810185019093528083529193909284015b82821015611004575f848152602090819020604080518082019091529084015461ffff8082168352620100009091041681830152825260019092019101610fc2565b50505050905092915050565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561108657602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff168152602001906002019060208260010104928301926001038202915080841161104d5790505b505050505090505f5f5b8251811015611145575f61ffff168382815181106110b0576110b0611cda565b602002602001015161ffff16141580156110e957506110e986868584815181106110dc576110dc611cda565b6020026020010151611351565b1561113d5782818151811061110057611100611cda565b602002602001015183838061111490611c90565b94508151811061112657611126611cda565b602002602001019061ffff16908161ffff16815250505b600101611090565b508067ffffffffffffffff81111561115f5761115f611cc6565b604051908082528060200260200182016040528015611188578160200160208202803683370190505b5092505f5b8181101561067c578281815181106111a7576111a7611cda565b60200260200101518482815181106111c1576111c1611cda565b61ffff9092166020928302919091019091015260010161118d565b60028101545f90600160d01b900460ff16156111fa57506003919050565b600282015464ffffffffff1661120e611258565b64ffffffffff16101561122257505f919050565b6002820154600160281b900464ffffffffff1661123d611258565b64ffffffffff161061125057600261092c565b600192915050565b5f611262426115bc565b905090565b60028301545f908190600160c81b900460ff168310611298576002850154600160281b900464ffffffffff166112c0565b600485015f6112a8856001611d0b565b815260208101919091526040015f205464ffffffffff165b600185015490915064ffffffffff808316600160881b9092041610156112f557506001830154600160881b900464ffffffffff165b5f8381526004860160205260409020600a810154610d1590600160401b900463ffffffff1683611cee565b6001825260208201516001600160601b03908116908216111561134d576001600160601b03811660208301525b5050565b5f61ffff8216611384575f6002840154600160d01b900460ff16600181111561137c5761137c611845565b149050610bef565b600283015460ff600160c01b8204165f908152600486016020908152604080832061ffff871684526005890190925282206001810154919390929164ffffffffff600160881b9091048116911610801561141c5750600a830154600287015461140191600160801b900463ffffffff169064ffffffffff16611cee565b600183015464ffffffffff918216600160601b909104909116105b905080801561144c575060028601546001830154600160281b90910464ffffffffff908116600160601b90920416105b801561146c575061ffff85165f90815260028401602052604090205460ff165b801561147d575061147d87876115f1565b979650505050505050565b5f61092c826002611e30565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff166114c7611258565b64ffffffffff16106114d857600394505b60405180608001604052808660048111156114f5576114f5611845565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff1681525090505b949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261155963ffffffff841685611cee565b64ffffffffff16611568611258565b64ffffffffff1610156115925761158b5f8686610e0263ffffffff881682611cee565b905061151e565b610f2b600186868563ffffffff168763ffffffff16896115b29190611cee565b610e029190611cee565b5f64ffffffffff8211156115ed576040516306dfcc6560e41b81526028600482015260248101839052604401610971565b5090565b5f5f6115fd8484610d46565b6002810154909150600160701b900460ff1680611636575060028082810154610100900460ff169081111561163457611634611845565b145b801561151e575060046116498585611664565b600481111561165a5761165a611845565b1415949350505050565b5f61166f8383610d46565b600b018260020160199054906101000a900460ff1660ff168154811061169757611697611cda565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5f5f5f606084860312156116cc575f5ffd5b8335925060208401359150604084013561ffff811681146116eb575f5ffd5b809150509250925092565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081525f825160806020840152805160a0840152602081015161175360c08501826001600160601b03169052565b50604081015164ffffffffff811660e085015250606081015164ffffffffff811661010085015250608081015160ff81166101208501525060a08101518015156101408501525060c08101518015156101608501525060e08101516001600160601b038116610180850152506101008101516101a084015261012001516101406101c08401526117e76101e08401826116f6565b90506020840151611801604085018264ffffffffff169052565b50604084015180151560608501525060608401518015156080850152509392505050565b5f5f60408385031215611836575f5ffd5b50508035926020909101359150565b634e487b7160e01b5f52602160045260245ffd5b6002811061186957611869611845565b9052565b6003811061186957611869611845565b6004811061186957611869611845565b80516005811061189f5761189f611845565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b82811015611919578151805161ffff90811688526020918201511681880152604090960195909101906001016118e8565b5093949350505050565b5f8151808452602084019350602083015f5b8281101561191957815161ffff16865260209586019590910190600101611935565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015611b6e57603f1987860301845281518051805187526020810151602088015260408101516119b8604089018264ffffffffff169052565b5060608101516119d1606089018264ffffffffff169052565b5060808101516119ea608089018264ffffffffff169052565b5060a0810151611a0360a089018264ffffffffff169052565b5060c0810151611a1b60c089018263ffffffff169052565b5060e0810151611a3060e089018260ff169052565b50610100810151611a4761010089018260ff169052565b50610120810151611a5c610120890182611859565b50610140810151611a7361014089018260ff169052565b50610160810151611a8861016089018261186d565b50610180810151611a9d61018089018261187d565b506101a0810151611ab36101a089018215159052565b506101c0810151611ac96101c089018215159052565b506101e0810151611ae66101e08901826001600160601b03169052565b50610200810151611afd61020089018260ff169052565b50610220810151610220880152506020810151611b1e61024088018261188d565b5060408101516103006102c0880152611b3b6103008801826118d6565b9050606082015191508681036102e0880152611b578183611923565b96505050602093840193919091019060010161197d565b50929695505050505050565b60208152611b8c60208201835161187d565b5f6020830151611ba0604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff811661010084015250610100830151610140610120840152611c25610160840182611923565b9050610120840151601f1984830301610140850152610f2b8282611923565b600181811c90821680611c5857607f821691505b602082108103611c7657634e487b7160e01b5f52602260045260245ffd5b50919050565b634e487b7160e01b5f52601160045260245ffd5b5f60018201611ca157611ca1611c7c565b5060010190565b5f60ff821660ff8103611cbd57611cbd611c7c565b60010192915050565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b64ffffffffff818116838216019081111561092c5761092c611c7c565b8082018082111561092c5761092c611c7c565b6001815b6001841115611d5957808504811115611d3d57611d3d611c7c565b6001841615611d4b57908102905b60019390931c928002611d22565b935093915050565b5f82611d6f5750600161092c565b81611d7b57505f61092c565b8160018114611d915760028114611d9b57611dcc565b600191505061092c565b60ff841115611dac57611dac611c7c565b6001841b915063ffffffff821115611dc657611dc6611c7c565b5061092c565b5060208310610133831016604e8410600b8410161715611e03575081810a63ffffffff811115611dfe57611dfe611c7c565b61092c565b611e1263ffffffff8484611d1e565b8063ffffffff04821115611e2857611e28611c7c565b029392505050565b5f610bef60ff841663ffffffff8416611d6156",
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
