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
	Version      uint8
	Predicate    uint8
	Kind         uint8
	Round        uint8
	Outcome      uint8
	Appeal       uint8
	Lapsed       bool
	Reopened     bool
	Place        uint8
	Paid         *big.Int
	Number       uint32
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"token_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"minWindow_\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"amend\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"answer\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appeal\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"bond\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"approve\",\"inputs\":[{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bondsOf\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancel\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"concede\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"endNow\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"file\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getBond\",\"inputs\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIBonds.BondView\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"pledged\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PactView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"paused\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"endedEarly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"tenures\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastEvent\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"holders\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"},{\"name\":\"unreleased\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPledge\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structIPacts.PledgeView\",\"components\":[{\"name\":\"pledge\",\"type\":\"tuple\",\"internalType\":\"structPledge\",\"components\":[{\"name\":\"bond\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"start\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"firstVersion\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"released\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"breached\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"role\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"available\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"releasable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"rescinded\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTerms\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"giveNotice\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isApproved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isNonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isTrustedForwarder\",\"inputs\":[{\"name\":\"forwarder\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"leaveRole\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"withNotice\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"minWindow\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nominate\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"nominatedAt\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"uint40\",\"internalType\":\"uint40\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"open\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clawback\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"jointWork\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exitPenaltyBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"promisor\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"counterparty\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"term\",\"type\":\"tuple\",\"internalType\":\"structTerm\",\"components\":[{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"coolingOff\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"notice\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"maxRun\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"procedure\",\"type\":\"tuple\",\"internalType\":\"structProcedure\",\"components\":[{\"name\":\"answer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"vote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appeal\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondAnswer\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"secondVote\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"reopen\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"claimDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"appealDeposit\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"roles\",\"type\":\"tuple[]\",\"internalType\":\"structRole[]\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"acknowledgeSwap\",\"type\":\"bool\",\"internalType\":\"bool\"}]},{\"name\":\"predicates\",\"type\":\"tuple[]\",\"internalType\":\"structPredicate[]\",\"components\":[{\"name\":\"id\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"slashBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"panel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"name\":\"secondPanel\",\"type\":\"tuple\",\"internalType\":\"structPanel\",\"components\":[{\"name\":\"seats\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openCases\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structICases.CaseView[]\",\"components\":[{\"name\":\"state\",\"type\":\"tuple\",\"internalType\":\"structCase\",\"components\":[{\"name\":\"id\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"filedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"ruledAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"appeal\",\"type\":\"uint8\",\"internalType\":\"enumAppealState\"},{\"name\":\"lapsed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"reopened\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"place\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"paid\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"number\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"appellant\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"clock\",\"type\":\"tuple\",\"internalType\":\"structClock\",\"components\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"name\":\"liable\",\"type\":\"uint16[]\",\"internalType\":\"uint16[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pactsOf\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"offset\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"post\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"postFor\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"postWithAuthorization\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"recordRescission\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"release\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"reopen\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revokeNonce\",\"inputs\":[{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"rule\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"votes\",\"type\":\"tuple[]\",\"internalType\":\"structVote[]\",\"components\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"report\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settle\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"submissionsOf\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structSubmission[]\",\"components\":[{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"notedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"swap\",\"inputs\":[{\"name\":\"change\",\"type\":\"tuple\",\"internalType\":\"structSwap\",\"components\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"document\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"role\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"pledge\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"consents\",\"type\":\"tuple[]\",\"internalType\":\"structConsent[]\",\"components\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"token\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"topUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"trustedForwarder\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"waive\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdraw\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"AgentLeaving\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"breach\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"penalty\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Answered\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"party\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"submission\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Appealed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"appellant\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Approved\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"digest\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BondChanged\",\"inputs\":[{\"name\":\"bond\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"change\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumIBonds.BondChange\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseClosed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumCaseKind\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumOutcome\"},{\"name\":\"closing\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumICases.Closing\"},{\"name\":\"paid\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseLapsed\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"reopenBy\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CaseReopened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClaimFiled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"predicate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"incident\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"incidentTime\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ClawbackOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"NonceRevoked\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactAmended\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"version\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactCancelled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactEnding\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PactOpened\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Paid\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"payment\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumICases.Payment\"},{\"name\":\"from\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"to\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PledgeReleased\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"whole\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Ruled\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumCaseKind\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"ruling\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structRuling\",\"components\":[{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumOutcome\"},{\"name\":\"faults\",\"type\":\"tuple[]\",\"internalType\":\"structFault[]\",\"components\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}]},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SwapNominated\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"arrival\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structBondRef\",\"components\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"name\":\"noticeEnd\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Swapped\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"leaver\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"departure\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"arrival\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"handoff\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ToppedUp\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Voted\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"indexed\":true,\"internalType\":\"bytes32\"},{\"name\":\"seat\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"report\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"previous\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AgentHasLeft\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"AlreadyFiled\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"AlreadyNominated\",\"inputs\":[{\"name\":\"time\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"AlreadyReleased\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"BadName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"maxBytes\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadPanel\",\"inputs\":[{\"name\":\"seats\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadRecipient\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"BadRoleCount\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BadSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BadSignature\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"CannotAmend\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"CaseNotOpen\",\"inputs\":[{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"ClaimWindowClosed\",\"inputs\":[{\"name\":\"closedAt\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ConsentExpired\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"expiry\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ContributionsExceedBond\",\"inputs\":[{\"name\":\"contributions\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bond\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"DocketFull\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DuplicateName\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"DuplicateSeat\",\"inputs\":[{\"name\":\"seat\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"EndsSooner\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FaultsBreakRule\",\"inputs\":[{\"name\":\"rule\",\"type\":\"uint8\",\"internalType\":\"enumRule\"}]},{\"type\":\"error\",\"name\":\"FaultsDoNotFitOutcome\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsExceedWhole\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FaultsNotCanonical\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"HeldByCase\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"caseId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"IncidentNotPast\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"InsufficientFree\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"needed\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"free\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MissingConsent\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NoAgentPact\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentPact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NoJury\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoOutcome\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoStanding\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NonceUsed\",\"inputs\":[{\"name\":\"signer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"NotAParty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedInMode\",\"inputs\":[{\"name\":\"mode\",\"type\":\"uint8\",\"internalType\":\"enumMode\"},{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"NotCovered\",\"inputs\":[{\"name\":\"incidentTime\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"coverStart\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"NotLiable\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotRescinded\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheAgent\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"NotTheCounterparty\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"counterparty\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotThePromisor\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"promisor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToAppeal\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoticeGiven\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"OverlapTooLong\",\"inputs\":[{\"name\":\"overlap\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"limit\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"PactExists\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"PooledOperatorCannotConcede\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PrincipalInRole\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SameParty\",\"inputs\":[{\"name\":\"party\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ShareTooLarge\",\"inputs\":[{\"name\":\"bps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"SwapMismatch\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TailNotOver\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"tailEnd\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TenureEndsSooner\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TermInThePast\",\"inputs\":[{\"name\":\"end\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"TooFewVotes\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"threshold\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TooManyConsents\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPledges\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyPredicates\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManySubmissions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooManyVersions\",\"inputs\":[{\"name\":\"limit\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TopUpTooLarge\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"room\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"UnknownBond\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"UnknownPact\",\"inputs\":[{\"name\":\"pact\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"UnknownPredicate\",\"inputs\":[{\"name\":\"predicate\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownTenure\",\"inputs\":[{\"name\":\"tenure\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"UnknownVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WindowTooShort\",\"inputs\":[{\"name\":\"window\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"length\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"floor\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"WrongCaseKind\",\"inputs\":[{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumCaseKind\"}]},{\"type\":\"error\",\"name\":\"WrongPhase\",\"inputs\":[{\"name\":\"phase\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumPhase\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"},{\"name\":\"needed\",\"type\":\"uint8\",\"internalType\":\"enumIPacts.Status\"}]},{\"type\":\"error\",\"name\":\"WrongVersion\",\"inputs\":[{\"name\":\"version\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroDuration\",\"inputs\":[{\"name\":\"field\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"ZeroMinWindow\",\"inputs\":[]}]",
	ID:  "Escrow",
	Bin: "0x6101c0604052348015610010575f5ffd5b5060405161555c38038061555c83398101604081905261002f916101ee565b806040518060400160405280600681526020016553757265747960d01b815250604051806040016040528060018152602001603160f81b8152506100788261018d60201b60201c565b610120526100858161018d565b61014052815160208084019190912060e052815190820120610100524660a05261011160e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526001600160a01b039081166101605283166101485760405163d92e233d60e01b815260040160405180910390fd5b8163ffffffff165f0361016e5760405163313a503160e21b815260040160405180910390fd5b506001600160a01b039091166101805263ffffffff166101a052610293565b5f5f829050601f815111156101c0578260405163305a27a960e01b81526004016101b79190610238565b60405180910390fd5b80516101cb8261026d565b179392505050565b80516001600160a01b03811681146101e9575f5ffd5b919050565b5f5f5f60608486031215610200575f5ffd5b610209846101d3565b9250602084015163ffffffff81168114610221575f5ffd5b915061022f604085016101d3565b90509250925092565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561028d575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161016051610180516101a05161521b6103415f395f818161058b01528181610b9801528181610e45015281816112be0152611e2301525f81816106bd01528181610f71015281816110a8015261123901525f8181610430015281816104cc0152611f8601525f6122fc01525f6122d101525f61217001525f61214801525f6120a301525f6120cd01525f6120f7015261521b5ff3fe608060405234801561000f575f5ffd5b5060043610610255575f3560e01c806376532c2b11610140578063b43bf13a116100bf578063daf0dfc111610084578063daf0dfc114610635578063dd7082f514610648578063e265e4151461065b578063e6795d661461067b578063ec131f0a1461069b578063fc0c546a146106bb575f5ffd5b8063b43bf13a146105c8578063b89754cc146105db578063ba4eff07146105ee578063c4d252f51461060f578063d32a9cd914610622575f5ffd5b80638e8d6208116101055780638e8d6208146105325780638f7deccc14610545578063a53a1adf1461056e578063ac66a3ef14610581578063b3df8cbd146105b5575f5ffd5b806376532c2b146104a45780637903de24146104b75780637da0a877146104ca57806383206b561461050457806384b0196e14610517575f5ffd5b806326d6c97b116101d75780634efb44b11161019c5780634efb44b1146103e75780634eff3fc4146103fa5780635043b6c81461040d578063572b6c051461042057806366e56dbf14610460578063746dd1e714610473575f5ffd5b806326d6c97b1461036d578063290b6f5a1461038d5780632e19fd61146103a057806336ff55f5146103b357806347d2fc2b146103d4575f5ffd5b80631ee16dbd1161021d5780631ee16dbd146102f457806320ae53ca1461030757806321c08ebc14610327578063222f117a1461033a5780632505b4d91461034d575f5ffd5b806304335a3a146102595780630685c03a1461026e57806308fed639146102965780630d906274146102ce578063181c6148146102e1575b5f5ffd5b61026c61026736600461296b565b6106e1565b005b61028161027c3660046129af565b610756565b60405190151581526020015b60405180910390f35b6102816102a43660046129af565b6001600160a01b03919091165f908152600760209081526040808320938352929052205460ff1690565b61026c6102dc3660046129d7565b610783565b61026c6102ef3660046129d7565b6107e8565b61026c6103023660046129d7565b61080e565b61031a6103153660046129f7565b610834565b60405161028d9190612a27565b61026c610335366004612a69565b610863565b61026c610348366004612a97565b6108ed565b61036061035b3660046129d7565b610930565b60405161028d9190612ac8565b61038061037b366004612a69565b6109d1565b60405161028d9190612b56565b61026c61039b366004612c06565b610af1565b61026c6103ae366004612c85565b610b6f565b6103c66103c1366004612d1c565b610c09565b60405190815260200161028d565b61026c6103e2366004612d63565b610ccc565b61026c6103f5366004612d8c565b610d3a565b61026c610408366004612a69565b610d81565b61026c61041b366004612df2565b610da6565b61028161042e366004612e31565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0390811691161490565b61026c61046e36600461296b565b610e19565b6102816104813660046129d7565b5f9182526003602090815260408084209284526008909201905290205460ff1690565b61026c6104b2366004612e87565b610e8e565b61026c6104c5366004613010565b610f21565b7f00000000000000000000000000000000000000000000000000000000000000005b6040516001600160a01b03909116815260200161028d565b61026c610512366004612a69565b610fe9565b61051f61103d565b60405161028d97969594939291906130ec565b61026c610540366004613182565b61107f565b610558610553366004612a97565b6110de565b60405164ffffffffff909116815260200161028d565b61026c61057c366004612a69565b611117565b60405163ffffffff7f000000000000000000000000000000000000000000000000000000000000000016815260200161028d565b61026c6105c33660046131c9565b611199565b61031a6105d63660046129f7565b61126f565b6103c66105e9366004612c85565b611294565b6106016105fc366004613220565b61133d565b60405161028d9291906134e5565b61026c61061d366004612a69565b611c04565b61026c6106303660046129d7565b611c29565b61026c6106433660046136a7565b611c6f565b61026c6106563660046136ca565b611cdd565b61066e610669366004612a69565b611d01565b60405161028d9190613803565b61068e61068936600461296b565b611d7f565b60405161028d9190613a26565b6106ae6106a9366004612a69565b611ea8565b60405161028d9190613b3a565b7f00000000000000000000000000000000000000000000000000000000000000006104ec565b60405163e898235360e01b8152600260048201526024810183905261ffff8216604482015273__$31eec1cdd5fc05fec35482af2e9fa1c37a$__9063e8982353906064015b5f6040518083038186803b15801561073c575f5ffd5b505af415801561074e573d5f5f3e3d5ffd5b505050505050565b6001600160a01b0382165f90815260066020908152604080832084845290915290205460ff165b92915050565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63d3902fc2600284846107a9611f75565b6040516001600160e01b031960e087901b1681526004810194909452602484019290925260448301526001600160a01b03166064820152608401610726565b73__$022c09a0e975d300c1c976437fbaf35177$__63fc8679fd600284846107a9611f75565b73__$43b35eb50dc3bada8e15c14d16689acb54$__63191f52bc600284846107a9611f75565b6001600160a01b0383165f908152600560205260409020606090610859908484611fdf565b90505b9392505050565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634b483fdd600283610888611f75565b6040516001600160e01b031960e086901b168152600481019390935260248301919091526001600160a01b031660448201526064015b5f6040518083038186803b1580156108d4575f5ffd5b505af41580156108e6573d5f5f3e3d5ffd5b5050505050565b73__$e44aab97e9c9caa38e197c3208bede12f0$__630804e7f3600283610912611f75565b6040518463ffffffff1660e01b81526004016108be93929190613d9e565b5f8281526003602090815260408083208484526009018252808320805482518185028101850190935280835260609492939192909184015b828210156109c5575f8481526020908190206040805160608101825260028602909201805483526001908101546001600160a01b03811684860152600160a01b900464ffffffffff16918301919091529083529092019101610968565b50505050905092915050565b6040805160a080820183525f8083526060602080850182905284860183905290840182905260808401829052858252600280825291859020855193840190955260018501546001600160a01b03168352908401805493949391830191610a3690613dce565b80601f0160208091040260200160405190810160405280929190818152602001828054610a6290613dce565b8015610aad5780601f10610a8457610100808354040283529160200191610aad565b820191905f5260205f20905b815481529060010190602001808311610a9057829003601f168201915b505050918352505091546001600160601b038082166020850152600160601b8204166040840152600160c01b900464ffffffffff1660609092019190915292915050565b73__$022c09a0e975d300c1c976437fbaf35177$__63b8bac1e060028787878787610b1a612097565b6040518863ffffffff1660e01b8152600401610b3c9796959493929190613ebb565b5f6040518083038186803b158015610b52575f5ffd5b505af4158015610b64573d5f5f3e3d5ffd5b505050505050505050565b73__$9727affa24eaf022444c70b57b0cdd7d14$__6305b896116002858585610b96612097565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b8152600401610bd89695949392919061441e565b5f6040518083038186803b158015610bee575f5ffd5b505af4158015610c00573d5f5f3e3d5ffd5b50505050505050565b5f73__$022c09a0e975d300c1c976437fbaf35177$__630589bde4600287878787610c32611f75565b6040516001600160e01b031960e089901b1681526004810196909652602486019490945260ff9092166044850152606484015264ffffffffff1660848301526001600160a01b031660a482015260c401602060405180830381865af4158015610c9d573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610cc19190614615565b90505b949350505050565b73__$022c09a0e975d300c1c976437fbaf35177$__63dbcedb016002858585610cf3611f75565b6040516001600160e01b031960e088901b16815260048101959095526024850193909352604484019190915260648301526001600160a01b0316608482015260a401610bd8565b73__$e44aab97e9c9caa38e197c3208bede12f0$__63b8705f846002858585610d61612097565b6040518663ffffffff1660e01b8152600401610bd895949392919061462c565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__63b70f8998600283610888611f75565b73__$e44aab97e9c9caa38e197c3208bede12f0$__6345a32c1c6002858585610dcd611f75565b6040516001600160e01b031960e088901b1681526004810195909552602485019390935261ffff9091166044840152151560648301526001600160a01b0316608482015260a401610bd8565b60405163dc441e2760e01b8152600260048201526024810183905261ffff8216604482015263ffffffff7f000000000000000000000000000000000000000000000000000000000000000016606482015273__$e44aab97e9c9caa38e197c3208bede12f0$__9063dc441e2790608401610726565b73__$022c09a0e975d300c1c976437fbaf35177$__635e797e1360028686610ebe610eb7611f75565b88886121c5565b6040516001600160e01b031960e087901b16815260048101949094526024840192909252604483015260648201526084015f6040518083038186803b158015610f05575f5ffd5b505af4158015610f17573d5f5f3e3d5ffd5b5050505050505050565b5f610f2e888888886121fa565b604080516020810192909252810184905260600160408051601f198184030181529082905280516020909101206388b7ab6360e01b825291506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906388b7ab6390610fb2908b9030908a905f908b9089908b9060040161466a565b5f604051808303815f87803b158015610fc9575f5ffd5b505af1158015610fdb573d5f5f3e3d5ffd5b505050505050505050505050565b610ffc6002610ff6611f75565b8361223f565b80611005611f75565b6001600160a01b03167f1e6a57f2efd56dae357bbdc5761adfc9de4192345697d460a6478394c3919b6260405160405180910390a350565b5f6060805f5f5f606061104e6122ca565b6110566122f5565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b61109261108a611f75565b8484846121fa565b506110d961109e611f75565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001690306001600160601b038516612320565b505050565b80355f908152600360205260408120600b01816110fa84612356565b815260208101919091526040015f205464ffffffffff1692915050565b600160075f611124611f75565b6001600160a01b0316815260208082019290925260409081015f9081208582529092529020805460ff191691151591909117905580611161611f75565b6001600160a01b03167fe61dfe69f5f8bcb164eb272fa83698f7677181c3215df991534fb076dbe6be0560405160405180910390a350565b806001600160601b03165f036111c257604051631f2a200560e01b815260040160405180910390fd5b6001600160a01b03821615806111e057506001600160a01b03821630145b1561120e57604051631ecdd20960e31b81526001600160a01b03831660048201526024015b60405180910390fd5b61122c61122361121c611f75565b86866123ea565b60029083612436565b6112696001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016836001600160601b03841661245b565b50505050565b6001600160a01b0383165f908152600460205260409020606090610859908484611fdf565b5f73__$9727affa24eaf022444c70b57b0cdd7d14$__631e09751460028686866112bc612097565b7f00000000000000000000000000000000000000000000000000000000000000006040518763ffffffff1660e01b81526004016112fe9695949392919061441e565b602060405180830381865af4158015611319573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906108599190614615565b61145860408051610200810182525f80825260208083018290528284018290526060808401839052608080850184905260a080860185905260c080870186905260e08088018790528851808a018a52878152808701869052610100808a01919091528951808b018b528881528088018790526101208a015289518084018b52888152808801899052808b018990528087018990528086018990528085018990526101408a015289519081018a52878152808701889052808a018890528086018890529384018790529183018690528201859052810184905261016085015261018084018190526101a08401819052845180860186528181528083018490526101c085015284518086019095528452830152906101e082015290565b5f5f611465600286612490565b905060ff841615806114885750600281015460ff600160c81b9091048116908516115b156114ab5760405163e1bd032160e01b815260ff85166004820152602401611205565b60ff8085165f9081526004808401602090815260409283902080548451610200810186526003830180548252948301549381019390935260059091015480861694830194909452919364ffffffffff9092169290918491606084019161010090910416600281111561151f5761151f613243565b600281111561153057611530613243565b815260028201546201000081046001600160601b0316602080840191909152600160701b820460ff9081161515604080860191909152600160781b840490911615156060850152600160801b90920461ffff16608084015281518083019092526003840180546001600160a01b0316835260048501805460a09095019491928401916115bb90613dce565b80601f01602080910402602001604051908101604052809291908181526020018280546115e790613dce565b80156116325780601f1061160957610100808354040283529160200191611632565b820191905f5260205f20905b81548152906001019060200180831161161557829003601f168201915b505050919092525050508152604080518082019091526005830180546001600160a01b031682526006840180546020948501948401919061167290613dce565b80601f016020809104026020016040519081016040528092919081815260200182805461169e90613dce565b80156116e95780601f106116c0576101008083540402835291602001916116e9565b820191905f5260205f20905b8154815290600101906020018083116116cc57829003601f168201915b5050509190925250505081526040805160c08082018352600785015463ffffffff8082168452640100000000808304821660208681019190915268010000000000000000808504841687890152600160601b80860485166060808a0191909152600160801b80880487166080808c0191909152600160a01b98899004881660a0808d0191909152868e019b909b528b5161010081018d5260088f0154808a1682529788048916818801529487048816858d0152838704881685840152908604871690840152959093049093169583019590955260098801546001600160601b03808216958401959095520490921660e083015283850191909152600a850180548451818502810185019095528085529190940193915f9084015b828210156119ae578382905f5260205f2090600502016040518060a00160405290815f8201805461183390613dce565b80601f016020809104026020016040519081016040528092919081815260200182805461185f90613dce565b80156118aa5780601f10611881576101008083540402835291602001916118aa565b820191905f5260205f20905b81548152906001019060200180831161188d57829003601f168201915b5050509183525050604080518082019091526001830180546001600160a01b03168252600284018054602094850194840191906118e690613dce565b80601f016020809104026020016040519081016040528092919081815260200182805461191290613dce565b801561195d5780601f106119345761010080835404028352916020019161195d565b820191905f5260205f20905b81548152906001019060200180831161194057829003601f168201915b50505091909252505050815260038201546020808301919091526004909201546001600160601b0381166040830152600160601b900460ff1615156060909101529082526001929092019101611803565b505050508152602001600b8201805480602002602001604051908101604052809291908181526020015f905b82821015611af2578382905f5260205f2090600202016040518060800160405290815f82018054611a0a90613dce565b80601f0160208091040260200160405190810160405280929190818152602001828054611a3690613dce565b8015611a815780601f10611a5857610100808354040283529160200191611a81565b820191905f5260205f20905b815481529060010190602001808311611a6457829003601f168201915b5050509183525050600182015461ffff8116602083015260409091019062010000900460ff166004811115611ab857611ab8613243565b6004811115611ac957611ac9613243565b81526001918201546301000000900463ffffffff166020918201529183529290920191016119da565b505050508152602001600c82016040518060400160405290815f8201805480602002602001604051908101604052809291908181526020018280548015611b6057602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611b42575b50505091835250506001919091015460ff1660209182015290825260408051600e8501805460608186028401810185529383018181529590940194919390928492918491840182828015611bdb57602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311611bbd575b50505091835250506001919091015460ff166020909101529052509450925050505b9250929050565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__630f60cd67600283610888611f75565b604051630ab453d560e11b815260026004820152602481018390526044810182905273__$43b35eb50dc3bada8e15c14d16689acb54$__90631568a7aa90606401610726565b73__$31eec1cdd5fc05fec35482af2e9fa1c37a$__634783e49d60028484611c95611f75565b6040516001600160e01b031960e087901b168152600481019490945260248401929092526001600160601b031660448301526001600160a01b03166064820152608401610726565b611ce88484846123ea565b50611cf5848484846121fa565b5061126961109e611f75565b6040516305c66d7960e31b8152600260048201526024810182905260609073__$bc8f6d9452b9c01349b27579cfc09b57d7$__90632e336bc8906044015f60405180830381865af4158015611d58573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261077d91908101906148bb565b604080516101e0810182525f60a0820181815260c0830182905260e08301829052610100830182905261012083018290526101408301829052610160830182905261018083018290526101a0830182905260606101c0840181905290835260208301829052928201819052918101829052608081019190915260405162256f5360e91b8152600260048201526024810184905261ffff8316604482015263ffffffff7f000000000000000000000000000000000000000000000000000000000000000016606482015273__$bc8f6d9452b9c01349b27579cfc09b57d7$__90634adea600906084015f60405180830381865af4158015611e81573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261085c9190810190614b83565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e08201929092526101008101829052610120810191909152604051633c93368760e11b8152600260048201526024810183905273__$bc8f6d9452b9c01349b27579cfc09b57d7$__906379266d0e906044015f60405180830381865af4158015611f4e573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261077d9190810190614cf1565b5f366014808210801590611fb157507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633145b15611fd757611fc436828403815f614e12565b611fcd91614e39565b60601c9250505090565b339250505090565b6060611ff882611ff38680549050866124d3565b6124e9565b6001600160401b0381111561200f5761200f612ef4565b604051908082528060200260200182016040528015612038578160200160208202803683370190505b5090505f5b815181101561208f57846120518286614e90565b8154811061206157612061614ea3565b905f5260205f20015482828151811061207c5761207c614ea3565b602090810291909101015260010161203d565b509392505050565b5f306001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161480156120ef57507f000000000000000000000000000000000000000000000000000000000000000046145b1561211957507f000000000000000000000000000000000000000000000000000000000000000090565b6121c0604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b905090565b5f8383836040516020016121db93929190614eb7565b6040516020818303038152906040528051906020012090509392505050565b5f816001600160601b03165f0361222457604051631f2a200560e01b815260040160405180910390fd5b61223160028686866124f8565b9050610cc4600282846125c1565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff161561229757604051637569cc0960e01b81526001600160a01b038316600482015260248101829052604401611205565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b60606121c07f000000000000000000000000000000000000000000000000000000000000000061261a565b60606121c07f000000000000000000000000000000000000000000000000000000000000000061261a565b61232e848484846001612657565b61126957604051635274afe760e01b81526001600160a01b0385166004820152602401611205565b5f6123676060830160408401614edb565b61237760a0840160808501614ef6565b61238c61238760a0860186614f11565b6126c4565b61239e61012086016101008701614f2f565b6040805160ff909516602086015261ffff90931692840192909252606083015263ffffffff16608082015260a0015b604051602081830303815290604052805190602001209050919050565b5f6123f68484846121c5565b5f818152600260205260409020600101549091506001600160a01b031661085c57838383604051633307418560e11b815260040161120593929190614eb7565b5f82815260208490526040902061244d908261273f565b6110d983836001845f6127b6565b6124688383836001612855565b6110d957604051635274afe760e01b81526001600160a01b0384166004820152602401611205565b5f818152600183016020526040812060028101549091600160c81b90910460ff16900361077d5760405163056cae1760e01b815260048101839052602401611205565b5f80828403848111159081025b95945050505050565b5f82821882841002821861085c565b5f6125048484846121c5565b5f8181526020879052604090206001810154919250906001600160a01b03161561252e5750610cc4565b6001600160a01b0385166125555760405163d92e233d60e01b815260040160405180910390fd5b61255f84846128b7565b6001810180546001600160a01b0319166001600160a01b0387161790556002810161258b848683614f98565b50506001600160a01b0384165f908152600286016020908152604082208054600181018255908352912001819055949350505050565b5f82815260208490526040812080548392906125e79084906001600160601b0316615051565b92506101000a8154816001600160601b0302191690836001600160601b031602179055506110d983835f845f5f1b6127b6565b60605f612626836128e8565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f511483166126b35783831516156126a7573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b5f6040518060600160405280602281526020016151f9602291398051602091820120906126f390840184612e31565b6127006020850185615070565b60405161270e9291906150b2565b6040519081900381206123cd9392916020019283526001600160a01b03919091166020830152604082015260600190565b81546001600160601b03908116908216811015612787576001830154604051632c5445bb60e11b8152611205916001600160a01b0316906002860190859085906004016150c1565b6127918282615176565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b038216156108e6575f8481526020869052604090208054600160c01b900464ffffffffff166127ea61290f565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390612844908890889088908790615195565b60405180910390a250505050505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f511483166128ab57838315161561289f573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b808015806128c55750604081115b156110d95782826040805162f08d7960e21b8152600401611205939291906151d5565b5f60ff8216601f81111561077d57604051632cd44ac360e21b815260040160405180910390fd5b5f6121c0435f64ffffffffff821115612945576040516306dfcc6560e41b81526028600482015260248101839052604401611205565b5090565b61ffff81168114612958575f5ffd5b50565b803561296681612949565b919050565b5f5f6040838503121561297c575f5ffd5b82359150602083013561298e81612949565b809150509250929050565b80356001600160a01b0381168114612966575f5ffd5b5f5f604083850312156129c0575f5ffd5b6129c983612999565b946020939093013593505050565b5f5f604083850312156129e8575f5ffd5b50508035926020909101359150565b5f5f5f60608486031215612a09575f5ffd5b612a1284612999565b95602085013595506040909401359392505050565b602080825282518282018190525f918401906040840190835b81811015612a5e578351835260209384019390920191600101612a40565b509095945050505050565b5f60208284031215612a79575f5ffd5b5035919050565b5f6101408284031215612a91575f5ffd5b50919050565b5f60208284031215612aa7575f5ffd5b81356001600160401b03811115612abc575f5ffd5b610cc484828501612a80565b602080825282518282018190525f918401906040840190835b81811015612a5e578351805184526020808201516001600160a01b03168186015260409182015164ffffffffff169185019190915290930192606090920191600101612ae1565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602080825282516001600160a01b03168282015282015160a060408301525f90612b8360c0840182612b28565b90506001600160601b0360408501511660608401526001600160601b03606085015116608084015264ffffffffff60808501511660a08401528091505092915050565b5f5f83601f840112612bd6575f5ffd5b5081356001600160401b03811115612bec575f5ffd5b6020830191508360208260051b8501011115611bfd575f5ffd5b5f5f5f5f5f60808688031215612c1a575f5ffd5b853594506020860135935060408601356001600160401b03811115612c3d575f5ffd5b860160408189031215612c4e575f5ffd5b925060608601356001600160401b03811115612c68575f5ffd5b612c7488828901612bc6565b969995985093965092949392505050565b5f5f5f60408486031215612c97575f5ffd5b83356001600160401b03811115612cac575f5ffd5b84016103808187031215612cbe575f5ffd5b925060208401356001600160401b03811115612cd8575f5ffd5b612ce486828701612bc6565b9497909650939450505050565b60ff81168114612958575f5ffd5b803561296681612cf1565b64ffffffffff81168114612958575f5ffd5b5f5f5f5f60808587031215612d2f575f5ffd5b843593506020850135612d4181612cf1565b9250604085013591506060850135612d5881612d0a565b939692955090935050565b5f5f5f60608486031215612d75575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f60408486031215612d9e575f5ffd5b83356001600160401b03811115612db3575f5ffd5b612dbf86828701612a80565b93505060208401356001600160401b03811115612cd8575f5ffd5b8015158114612958575f5ffd5b803561296681612dda565b5f5f5f60608486031215612e04575f5ffd5b833592506020840135612e1681612949565b91506040840135612e2681612dda565b809150509250925092565b5f60208284031215612e41575f5ffd5b61085c82612999565b5f5f83601f840112612e5a575f5ffd5b5081356001600160401b03811115612e70575f5ffd5b602083019150836020828501011115611bfd575f5ffd5b5f5f5f5f60608587031215612e9a575f5ffd5b843593506020850135925060408501356001600160401b03811115612ebd575f5ffd5b612ec987828801612e4a565b95989497509550505050565b6001600160601b0381168114612958575f5ffd5b803561296681612ed5565b634e487b7160e01b5f52604160045260245ffd5b604051608081016001600160401b0381118282101715612f2a57612f2a612ef4565b60405290565b604080519081016001600160401b0381118282101715612f2a57612f2a612ef4565b60405161024081016001600160401b0381118282101715612f2a57612f2a612ef4565b60405160a081016001600160401b0381118282101715612f2a57612f2a612ef4565b60405161014081016001600160401b0381118282101715612f2a57612f2a612ef4565b604051601f8201601f191681016001600160401b0381118282101715612fe257612fe2612ef4565b604052919050565b5f6001600160401b0382111561300257613002612ef4565b50601f01601f191660200190565b5f5f5f5f5f5f5f60c0888a031215613026575f5ffd5b61302f88612999565b965060208801356001600160401b03811115613049575f5ffd5b6130558a828b01612e4a565b909750955050604088013561306981612ed5565b9350606088013592506080880135915060a08801356001600160401b03811115613091575f5ffd5b8801601f81018a136130a1575f5ffd5b80356130b46130af82612fea565b612fba565b8181528b60208385010111156130c8575f5ffd5b816020840160208301375f6020838301015280935050505092959891949750929550565b60ff60f81b8816815260e060208201525f61310a60e0830189612b28565b828103604084015261311c8189612b28565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015613171578351835260209384019390920191600101613153565b50909b9a5050505050505050505050565b5f5f5f60408486031215613194575f5ffd5b83356001600160401b038111156131a9575f5ffd5b6131b586828701612e4a565b9094509250506020840135612e2681612ed5565b5f5f5f5f606085870312156131dc575f5ffd5b84356001600160401b038111156131f1575f5ffd5b6131fd87828801612e4a565b9095509350613210905060208601612999565b91506040850135612d5881612ed5565b5f5f60408385031215613231575f5ffd5b82359150602083013561298e81612cf1565b634e487b7160e01b5f52602160045260245ffd5b6003811061295857612958613243565b61327081613257565b9052565b60018060a01b0381511682525f602082015160406020850152610cc46040850182612b28565b63ffffffff815116825263ffffffff602082015116602083015263ffffffff604082015116604083015260608101516132db606084018263ffffffff169052565b5060808101516132f3608084018263ffffffff169052565b5060a081015161330b60a084018263ffffffff169052565b5060c081015161332660c08401826001600160601b03169052565b5060e08101516110d960e08401826001600160601b03169052565b5f82825180855260208501945060208160051b830101602085015f5b838110156133de57601f198584030188528151805160a0855261338360a0860182612b28565b90506020820151858203602087015261339c8282613274565b604084810151908801526060808501516001600160601b031690880152608093840151151593909601929092525050602097880197919091019060010161335d565b50909695505050505050565b6005811061295857612958613243565b5f82825180855260208501945060208160051b830101602085015f5b838110156133de57601f19858403018852815180516080855261343c6080860182612b28565b905061ffff6020830151166020860152604082015161345a816133ea565b604086015260609182015163ffffffff1691909401526020978801979190910190600101613416565b8051604080845281519084018190525f9160200190829060608601905b808310156134cb5783516001600160a01b0316825260209384019360019390930192909101906134a0565b5060ff602086015116602087015280935050505092915050565b6040815282516040820152602083015160608201525f604084015161350f608084018260ff169052565b50606084015161352260a0840182613267565b5060808401516001600160601b03811660c08401525060a084015180151560e08401525060c08401518015156101008401525060e084015161ffff8116610120840152506101008401516103806101408401526135836103c0840182613274565b9050610120850151603f19848303016101608501526135a28282613274565b610140870151805163ffffffff908116610180880152602082015181166101a0880152604082015181166101c0880152606082015181166101e08801526080820151811661020088015260a08201511661022087015290925090505061016085015161361261024085018261329a565b50610180850151838203603f19016103408501526136308282613341565b9150506101a0850151603f198483030161036085015261365082826133fa565b9150506101c0850151603f19848303016103808501526136708282613483565b9150506101e0850151603f19848303016103a08501526136908282613483565b9250505061085c602083018464ffffffffff169052565b5f5f604083850312156136b8575f5ffd5b82359150602083013561298e81612ed5565b5f5f5f5f606085870312156136dd575f5ffd5b6136e685612999565b935060208501356001600160401b03811115613700575f5ffd5b61370c87828801612e4a565b9094509250506040850135612d5881612ed5565b6002811061327057613270613243565b6004811061327057613270613243565b805161374b816133ea565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b828110156137c5578151805161ffff9081168852602091820151168188015260409096019590910190600101613794565b5093949350505050565b5f8151808452602084019350602083015f5b828110156137c557815161ffff168652602095860195909101906001016137e1565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015613a1a57603f198786030184528151805180518752602081015160208801526040810151613864604089018264ffffffffff169052565b50606081015161387d606089018264ffffffffff169052565b506080810151613896608089018264ffffffffff169052565b5060a08101516138af60a089018264ffffffffff169052565b5060c08101516138c460c089018260ff169052565b5060e08101516138d960e089018260ff169052565b506101008101516138ee610100890182613720565b5061012081015161390561012089018260ff169052565b5061014081015161391a610140890182613267565b5061016081015161392f610160890182613730565b5061018081015161394561018089018215159052565b506101a081015161395b6101a089018215159052565b506101c08101516139726101c089018260ff169052565b506101e081015161398f6101e08901826001600160601b03169052565b506102008101516139a961020089018263ffffffff169052565b506102208101516102208801525060208101516139ca610240880182613740565b5060408101516103006102c08801526139e7610300880182613782565b9050606082015191508681036102e0880152613a0381836137cf565b965050506020938401939190910190600101613829565b50929695505050505050565b602081525f825160a06020840152805160c08401526020810151613a5560e08501826001600160601b03169052565b50604081015164ffffffffff811661010085015250606081015164ffffffffff811661012085015250608081015160ff81166101408501525060a08101518015156101608501525060c08101518015156101808501525060e08101516001600160601b0381166101a0850152506101008101516101c084015261012001516101406101e0840152613aea610200840182612b28565b90506020840151613b0660408501826001600160601b03169052565b50604084015164ffffffffff81166060850152506060840151801515608085015250608084015180151560a085015261208f565b60208152613b4c602082018351613730565b5f6020830151613b60604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff811661010084015250610100830151610140610120840152613be56101608401826137cf565b9050610120840151601f19848303016101408501526124e082826137cf565b5f8235603e19833603018112613c18575f5ffd5b90910192915050565b5f5f8335601e19843603018112613c36575f5ffd5b83016020810192503590506001600160401b03811115613c54575f5ffd5b803603821315611bfd575f5ffd5b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b6001600160a01b03613c9b82612999565b1682525f613cac6020830183613c21565b604060208601526124e0604086018284613c62565b63ffffffff81168114612958575f5ffd5b803561296681613cc1565b80358252602080820135908301525f613cf860408301612cff565b60ff166040840152613d0c60608301612cff565b60ff166060840152613d206080830161295b565b61ffff166080840152613d3660a0830183613c04565b61014060a0850152613d4c610140850182613c8a565b60c084810135908601529050613d6460e08401612ee9565b6001600160601b031660e0850152613d7f6101008401613cd2565b63ffffffff166101008501526101209283013592909301919091525090565b838152606060208201525f613db66060830185613cdd565b905060018060a01b0383166040830152949350505050565b600181811c90821680613de257607f821691505b602082108103612a9157634e487b7160e01b5f52602260045260245ffd5b60038110612958575f5ffd5b803561296681613e00565b5f8383855260208501945060208460051b820101835f605e19863603015b87821015613eae57848403601f190189528235818112613e53575f5ffd5b87018035613e6081612cf1565b60ff16855260208181013590860152613e7c6040820182613c21565b915060606040870152613e93606087018383613c62565b95505050602083019250602089019850600182019150613e35565b5091979650505050505050565b87815286602082015285604082015260c060608201525f61010082018635613ee281613e00565b613eeb81613257565b60c0840152602087013536889003601e19018112613f07575f5ffd5b87016020810190356001600160401b03811115613f22575f5ffd5b8060061b3603821315613f33575f5ffd5b604060e086015291829052905f9061012085015b81831015613f8a578335613f5a81612949565b61ffff1681526020840135613f6e81612949565b61ffff1660208201526040938401936001939093019201613f47565b8581036080870152613f9d81898b613e17565b9450505050508260a083015298975050505050505050565b8035613fc081613cc1565b63ffffffff1682526020810135613fd681613cc1565b63ffffffff1660208301526040810135613fef81613cc1565b63ffffffff166040830152606081013561400881613cc1565b63ffffffff166060830152608081013561402181613cc1565b63ffffffff16608083015261403860a08201613cd2565b63ffffffff811660a0840152505050565b803561405481613cc1565b63ffffffff168252602081013561406a81613cc1565b63ffffffff16602083015261408160408201613cd2565b63ffffffff16604083015261409860608201613cd2565b63ffffffff1660608301526140af60808201613cd2565b63ffffffff1660808301526140c660a08201613cd2565b63ffffffff1660a08301526140dd60c08201612ee9565b6001600160601b031660c08301526140f760e08201612ee9565b6001600160601b03811660e0840152505050565b5f5f8335601e19843603018112614120575f5ffd5b83016020810192503590506001600160401b0381111561413e575f5ffd5b8060051b3603821315611bfd575f5ffd5b5f8383855260208501945060208460051b820101835f609e19863603015b87821015613eae57848403601f19018952823581811261418b575f5ffd5b87016141978180613c21565b60a087526141a960a088018284613c62565b9150506141b96020830183613c04565b86820360208801526141cb8282613c8a565b6040848101359089015291505060608201356141e681612ed5565b6001600160601b03166060870152608091909101359061420582612dda565b8115156080870152809550505060208301925060208901985060018201915061416d565b60058110612958575f5ffd5b5f8235607e19833603018112613c18575f5ffd5b5f8383855260208501945060208460051b820101835f5b868110156133de57838303601f1901885261427b8287614235565b6142858182613c21565b60808652614297608087018284613c62565b91505060208201356142a881612949565b61ffff16602086015260408201356142bf81614229565b6142c8816133ea565b604086015260609190910135906142de82613cc1565b63ffffffff91909116606094909401939093526020978801979190910190600101614260565b5f60408301614313838461410b565b6040865291829052905f90606086015b81831015614352576001600160a01b0361433c85612999565b1681526020938401936001939093019201614323565b6020860135935061436284612cf1565b60ff841660208801528094505050505092915050565b5f8383855260208501945060208460051b820101835f5b868110156133de57838303601f190188526143aa8287614235565b6001600160a01b036143bb82612999565b1684526020818101359085015260408101356143d681612d0a565b64ffffffffff1660408501526143ef6060820182613c21565b915060806060860152614406608086018383613c62565b60209a8b019a9095509390930192505060010161438f565b86815260a0602080830182905287359183019190915286013560c08201525f61444960408801612cff565b60ff1660e083015261445d60608801613e0c565b61446b610100840182613267565b5061447860808801612ee9565b6001600160601b031661012083015261449360a08801612de7565b15156101408301526144a760c08801612de7565b15156101608301526144bb60e0880161295b565b61ffff166101808301526144d3610100880188613c04565b6103806101a08401526144ea610420840182613c8a565b90506144fa610120890189613c04565b838203609f19016101c08501526145118282613c8a565b9150506145266101e084016101408a01613fb5565b6145386102a084016102008a01614049565b61454661030089018961410b565b848303609f19016103a086015261455e83828461414f565b9250505061457061032089018961410b565b848303609f19016103c0860152614588838284614249565b9250505061459a610340890189613c04565b838203609f19016103e08501526145b18282614304565b9150506145c2610360890189613c04565b838203609f19016104008501526145d98282614304565b91505082810360408401526145ef818789614378565b91505083606083015261460a608083018463ffffffff169052565b979650505050505050565b5f60208284031215614625575f5ffd5b5051919050565b858152608060208201525f6146446080830187613cdd565b8281036040840152614657818688614378565b9150508260608301529695505050505050565b6001600160a01b038881168252871660208201526001600160601b0386166040820152606081018590526080810184905260a0810183905260e060c082018190525f906146b990830184612b28565b9998505050505050505050565b5f6001600160401b038211156146de576146de612ef4565b5060051b60200190565b805161296681612d0a565b805161296681612cf1565b805160028110612966575f5ffd5b805161296681613e00565b805160048110612966575f5ffd5b805161296681612dda565b805161296681612ed5565b805161296681613cc1565b5f60808284031215614756575f5ffd5b61475e612f08565b9050815161476b81614229565b8152602082015161477b81612cf1565b6020820152604082015161478e81612d0a565b604082015260608201516147a181612d0a565b606082015292915050565b805161296681612949565b5f82601f8301126147c6575f5ffd5b81516147d46130af826146c6565b8082825260208201915060208360061b8601019250858311156147f5575f5ffd5b602085015b8381101561484d5760408188031215614811575f5ffd5b614819612f30565b815161482481612949565b8152602082015161483481612949565b60208281019190915290845292909201916040016147fa565b5095945050505050565b5f82601f830112614866575f5ffd5b81516148746130af826146c6565b8082825260208201915060208360051b860101925085831115614895575f5ffd5b602085015b8381101561484d5780516148ad81612949565b83526020928301920161489a565b5f602082840312156148cb575f5ffd5b81516001600160401b038111156148e0575f5ffd5b8201601f810184136148f0575f5ffd5b80516148fe6130af826146c6565b8082825260208201915060208360051b85010192508683111561491f575f5ffd5b602084015b83811015614b2b5780516001600160401b03811115614941575f5ffd5b8501808903601f1901610300811215614958575f5ffd5b614960612f08565b61024082121561496e575f5ffd5b614976612f52565b60208481015182526040850151908201529150614995606084016146e8565b60408301526149a6608084016146e8565b60608301526149b760a084016146e8565b60808301526149c860c084016146e8565b60a08301526149d960e084016146f3565b60c08301526149eb61010084016146f3565b60e08301526149fd61012084016146fe565b610100830152614a1061014084016146f3565b610120830152614a23610160840161470c565b610140830152614a366101808401614717565b610160830152614a496101a08401614725565b610180830152614a5c6101c08401614725565b6101a0830152614a6f6101e084016146f3565b6101c0830152614a826102008401614730565b6101e0830152614a95610220840161473b565b610200830152610240830151610220830152818152614ab88b6102608501614746565b60208201526102e083015191506001600160401b03821115614ad8575f5ffd5b614ae78b6020848601016147b7565b604082015261030083015191506001600160401b03821115614b07575f5ffd5b614b168b602084860101614857565b60608201528552505060209283019201614924565b509695505050505050565b5f82601f830112614b45575f5ffd5b8151614b536130af82612fea565b818152846020838601011115614b67575f5ffd5b8160208501602083015e5f918101602001919091529392505050565b5f60208284031215614b93575f5ffd5b81516001600160401b03811115614ba8575f5ffd5b820160a08185031215614bb9575f5ffd5b614bc1612f75565b81516001600160401b03811115614bd6575f5ffd5b82016101408187031215614be8575f5ffd5b614bf0612f97565b81518152614c0060208301614730565b6020820152614c11604083016146e8565b6040820152614c22606083016146e8565b6060820152614c33608083016146f3565b6080820152614c4460a08301614725565b60a0820152614c5560c08301614725565b60c0820152614c6660e08301614730565b60e082015261010082810151908201526101208201516001600160401b03811115614c8f575f5ffd5b614c9b88828501614b36565b61012083015250825250614cb160208301614730565b6020820152614cc2604083016146e8565b6040820152614cd360608301614725565b6060820152614ce460808301614725565b6080820152949350505050565b5f60208284031215614d01575f5ffd5b81516001600160401b03811115614d16575f5ffd5b82016101408185031215614d28575f5ffd5b614d30612f97565b614d3982614717565b8152614d4760208301614725565b6020820152614d5860408301614725565b6040820152614d69606083016146f3565b6060820152614d7a608083016147ac565b6080820152614d8b60a083016146e8565b60a0820152614d9c60c083016146e8565b60c0820152614dad60e083016146e8565b60e08201526101008201516001600160401b03811115614dcb575f5ffd5b614dd786828501614857565b610100830152506101208201516001600160401b03811115614df7575f5ffd5b614e0386828501614857565b61012083015250949350505050565b5f5f85851115614e20575f5ffd5b83861115614e2c575f5ffd5b5050820193919092039150565b80356bffffffffffffffffffffffff198116906014841015614e75576001600160601b03196001600160601b03198560140360031b1b82161691505b5092915050565b634e487b7160e01b5f52601160045260245ffd5b8082018082111561077d5761077d614e7c565b634e487b7160e01b5f52603260045260245ffd5b6001600160a01b03841681526040602082018190525f90610cc19083018486613c62565b5f60208284031215614eeb575f5ffd5b813561085c81612cf1565b5f60208284031215614f06575f5ffd5b813561085c81612949565b5f8235603e19833603018112614f25575f5ffd5b9190910192915050565b5f60208284031215614f3f575f5ffd5b813561085c81613cc1565b601f8211156110d957828211156110d957805f5260205f20601f840160051c6020851015614f7557505f5b90810190601f840160051c035f5b8181101561074e575f83820155600101614f83565b6001600160401b03831115614faf57614faf612ef4565b614fc383614fbd8354613dce565b83614f4a565b5f601f841160018114614ff4575f8515614fdd5750838201355b5f19600387901b1c1916600186901b1783556108e6565b5f83815260208120601f198716915b828110156150235786850135825560209485019460019092019101615003565b508682101561503f575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b6001600160601b03818116838216019081111561077d5761077d614e7c565b5f5f8335601e19843603018112615085575f5ffd5b8301803591506001600160401b0382111561509e575f5ffd5b602001915036819003821315611bfd575f5ffd5b818382375f9101908152919050565b6001600160a01b03851681526080602082015283545f9081906150e381613dce565b806080860152600182165f8114615101576001811461511d5761514e565b60ff19831660a087015260a082151560051b870101935061514e565b885f5260205f205f5b8381101561514557815488820160a00152600190910190602001615126565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b03831660608301526124e0565b6001600160601b03828116828216039081111561077d5761077d614e7c565b60808101600786106151a9576151a9613243565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b604081525f6151e8604083018587613c62565b905082602083015294935050505056fe426f6e645265662861646472657373206f776e65722c737472696e67206e616d6529",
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
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint96,uint40,bool,bool))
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
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint96,uint40,bool,bool))
func (escrow *Escrow) TryPackGetPledge(pact [32]byte, tenure uint16) ([]byte, error) {
	return escrow.abi.Pack("getPledge", pact, tenure)
}

// UnpackGetPledge is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe6795d66.
//
// Solidity: function getPledge(bytes32 pact, uint16 tenure) view returns(((bytes32,uint96,uint40,uint40,uint8,bool,bool,uint96,bytes32,string),uint96,uint40,bool,bool))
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
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint8,uint96,uint32,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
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
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint8,uint96,uint32,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
func (escrow *Escrow) TryPackOpenCases(pact [32]byte) ([]byte, error) {
	return escrow.abi.Pack("openCases", pact)
}

// UnpackOpenCases is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe265e415.
//
// Solidity: function openCases(bytes32 pact) view returns(((bytes32,bytes32,uint40,uint40,uint40,uint40,uint8,uint8,uint8,uint8,uint8,uint8,bool,bool,uint8,uint96,uint32,bytes32),(uint8,uint8,uint40,uint40),(uint16,uint16)[],uint16[])[])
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
	Bin: "0x610160604052348015610010575f5ffd5b506040518060400160405280601081526020016f29bab932ba3c902337b93bb0b93232b960811b81525080604051806040016040528060018152602001603160f81b8152506100648261010c60201b60201c565b610120526100718161010c565b61014052815160208084019190912060e052815190820120610100524660a0526100fd60e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c052506101ad565b5f5f829050601f8151111561013f578260405163305a27a960e01b81526004016101369190610152565b60405180910390fd5b805161014a82610187565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b805160208083015191908110156101a7575f198160200360031b1b821691505b50919050565b60805160a05160c05160e05161010051610120516101405161105b6101fe5f395f6103bc01525f61038c01525f610c3c01525f610c1401525f610b6f01525f610b9901525f610bc3015261105b5ff3fe608060405260043610610049575f3560e01c806319d8d38c1461004d5780637ecebe001461008157806384b0196e146100c3578063ccf96b4a146100ea578063df905caf146100ff575b5f5ffd5b348015610058575f5ffd5b5061006c610067366004610d54565b610112565b60405190151581526020015b60405180910390f35b34801561008c575f5ffd5b506100b561009b366004610d9f565b6001600160a01b03165f9081526002602052604090205490565b604051908152602001610078565b3480156100ce575f5ffd5b506100d7610142565b6040516100789796959493929190610de8565b6100fd6100f8366004610e7e565b610184565b005b6100fd61010d366004610d54565b6102a8565b5f5f5f5f61011f85610303565b509250925092508280156101305750815b80156101395750805b95945050505050565b5f6060805f5f5f6060610153610385565b61015b6103b5565b604080515f80825260208201909252600f60f81b9b939a50919850469750309650945092509050565b6001600160a01b038116155f80805b85811015610242578686828181106101ad576101ad610f00565b90506020028101906101bf9190610f14565b6101cd906040013584610f32565b92505f6101fd8888848181106101e5576101e5610f00565b90506020028101906101f79190610f14565b866103e0565b9050806102395787878381811061021657610216610f00565b90506020028101906102289190610f14565b610236906040013584610f32565b92505b50600101610193565b50348214610271576040516370647f7960e01b8152600481018390523460248201526044015b60405180910390fd5b80156102a0578215610296576040516339c6e3b760e01b815260040160405180910390fd5b6102a084826105bb565b505050505050565b806040013534146102d857604080516370647f7960e01b8152908201356004820152346024820152604401610268565b6102e38160016103e0565b6103005760405163d6bda27560e01b815260040160405180910390fd5b50565b5f5f5f5f5f5f61031287610632565b909250905061032f61032a6040890160208a01610d9f565b61070d565b4261034060a08a0160808b01610f51565b65ffffffffffff161015838015610374575061035f60208a018a610d9f565b6001600160a01b0316836001600160a01b0316145b919750955093509150509193509193565b60606103b07f0000000000000000000000000000000000000000000000000000000000000000610786565b905090565b60606103b07f0000000000000000000000000000000000000000000000000000000000000000610786565b5f5f5f5f5f6103ee87610303565b935093509350935085156104b4578361043c576104116040880160208901610d9f565b60405163d2650cd160e01b81526001600160a01b039091166004820152306024820152604401610268565b826104755761045160a0880160808901610f51565b604051634a777ac560e11b815265ffffffffffff9091166004820152602401610268565b816104b457806104886020890189610d9f565b604051636422d02b60e11b81526001600160a01b03928316600482015291166024820152604401610268565b8380156104be5750815b80156104c75750825b156105b1576001600160a01b0381165f908152600260205260408120805460018101909155905060608801355f61050460408b0160208c01610d9f565b905060408a01355f61051960a08d018d610f76565b61052660208f018f610d9f565b60405160200161053893929190610fc0565b60405160208183030381529060405290505f5f5f83516020850186888af19a505a9050610565818e6107c3565b604080518781528c151560208201526001600160a01b038916917f842fb24a83793558587a3dab2be7674da4a51d09c5542d6dd354e5d0ea70813c910160405180910390a25050505050505b5050505092915050565b804710156105e55760405163cf47918160e01b815247600482015260248101829052604401610268565b6105fe828260405180602001604052805f8152506107db565b15610607575050565b3d15610619576106156107f0565b5050565b60405163d6bda27560e01b815260040160405180910390fd5b5f5f61063d836107fb565b909250905061064f6020840184610d9f565b6001600160a01b0316816001600160a01b0316148061068257506106766020840184610d9f565b6001600160a01b03163b155b1561068c57915091565b6106eb61069c6020850185610d9f565b6106a58561093e565b6106b260c0870187610f76565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250610a5e92505050565b156107085760016106ff6020850185610d9f565b91509150915091565b915091565b6040513060248201525f90819060440160408051601f19818403018152919052602080820180516001600160e01b031663572b6c0560e01b17815282519293505f928392839290918391895afa92503d91505f519050828015610771575060208210155b801561077c57505f81115b9695505050505050565b60605f61079283610ac3565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b6107d2603f6060830135610fe6565b82101561061557fe5b5f5f5f83516020850186885af1949350505050565b6040513d5f823e3d81fd5b5f80808061091961080f60c0870187610f76565b6109127f7f96328b83274ebc7c1cf4f7a3abda602b51a78b7fa1d86a2ce353d75e587cac61084060208b018b610d9f565b61085060408c0160208d01610d9f565b8b604001358c6060013561086f8e5f01602081019061009b9190610d9f565b8e60800160208101906108829190610f51565b8f8060a001906108929190610f76565b6040516108a0929190611005565b6040805191829003822060208301999099526001600160a01b0397881690820152959094166060860152608085019290925260a084015260c083015265ffffffffffff1660e0820152610100810191909152610120015b60405160208183030381529060405280519060200120610af0565b9190610b1c565b5090925090505f81600381111561093257610932611014565b14959194509092505050565b5f807f7f96328b83274ebc7c1cf4f7a3abda602b51a78b7fa1d86a2ce353d75e587cac61096e6020850185610d9f565b61097e6040860160208701610d9f565b6040805160208101949094526001600160a01b0392831684820152911660608381019190915290850135608083015284013560a082015260c00160408051601f198184030181529190529050610a57816109de61009b6020870187610d9f565b6109ee60a0870160808801610f51565b6109fb60a0880188610f76565b604051610a09929190611005565b604051908190038120610a3993929160200192835265ffffffffffff919091166020830152604082015260600190565b60408051601f19818403018152908290526108f7929160200161103f565b9392505050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f60ff8216601f811115610aea57604051632cd44ac360e21b815260040160405180910390fd5b92915050565b5f610aea610afc610b63565b8360405161190160f01b8152600281019290925260228201526042902090565b5f80806041849003610b50578435602086013560408701355f1a610b4289828585610c8c565b955095509550505050610b5a565b505f915060029050825b93509350939050565b5f306001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016148015610bbb57507f000000000000000000000000000000000000000000000000000000000000000046145b15610be557507f000000000000000000000000000000000000000000000000000000000000000090565b6103b0604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115610cc557505f91506003905082610d4a565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015610d16573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116610d4157505f925060019150829050610d4a565b92505f91508190505b9450945094915050565b5f60208284031215610d64575f5ffd5b813567ffffffffffffffff811115610d7a575f5ffd5b820160e08185031215610a57575f5ffd5b6001600160a01b0381168114610300575f5ffd5b5f60208284031215610daf575f5ffd5b8135610a5781610d8b565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60ff60f81b8816815260e060208201525f610e0660e0830189610dba565b8281036040840152610e188189610dba565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b81811015610e6d578351835260209384019390920191600101610e4f565b50909b9a5050505050505050505050565b5f5f5f60408486031215610e90575f5ffd5b833567ffffffffffffffff811115610ea6575f5ffd5b8401601f81018613610eb6575f5ffd5b803567ffffffffffffffff811115610ecc575f5ffd5b8660208260051b8401011115610ee0575f5ffd5b602091820194509250840135610ef581610d8b565b809150509250925092565b634e487b7160e01b5f52603260045260245ffd5b5f823560de19833603018112610f28575f5ffd5b9190910192915050565b80820180821115610aea57634e487b7160e01b5f52601160045260245ffd5b5f60208284031215610f61575f5ffd5b813565ffffffffffff81168114610a57575f5ffd5b5f5f8335601e19843603018112610f8b575f5ffd5b83018035915067ffffffffffffffff821115610fa5575f5ffd5b602001915036819003821315610fb9575f5ffd5b9250929050565b8284823760609190911b6bffffffffffffffffffffffff19169101908152601401919050565b5f8261100057634e487b7160e01b5f52601260045260245ffd5b500490565b818382375f9101908152919050565b634e487b7160e01b5f52602160045260245ffd5b5f81518060208401855e5f93019283525090919050565b5f61105361104d8386611028565b84611028565b94935050505056",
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
	Bin: "0x613ab2610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610060575f3560e01c80630589bde4146100645780635e797e1314610095578063b8bac1e0146100b6578063dbcedb01146100d5578063fc8679fd146100f4575b5f5ffd5b81801561006f575f5ffd5b5061008361007e366004613054565b610113565b60405190815260200160405180910390f35b8180156100a0575f5ffd5b506100b46100af3660046130ba565b61061f565b005b8180156100c1575f5ffd5b506100b46100d03660046130e9565b61071e565b8180156100e0575f5ffd5b506100b46100ef3660046131ac565b6107bb565b8180156100ff575f5ffd5b506100b461010e3660046131f1565b6109ad565b5f5f61011f8888610acb565b905061012b8184610b14565b5f6101368286610b7b565b60ff8082165f9081526004850160205260409020600e810154929350600301919089161061018e57600b81015460405163c7e402ef60e01b815260ff8a16600482015260248101919091526044015b60405180910390fd5b8881600b018960ff16815481106101a7576101a761322d565b905f5260205f2090600202015f01886040516020016101c8939291906132f1565b60408051808303601f190181528282528051602091820120610240840183525f606085018190526080850181905260a0850181905260c0850181905260e08501819052610100850181905261012085018190526101408501819052610160850181905261018085018190526101a085018190526101c085018190526101e0850181905261020085018190526102208501528084529083018a905264ffffffffff891691830191909152945061027b610cdf565b64ffffffffff1660608201819052608082015260016101208201526002840180546013906102b590600160981b900463ffffffff1661332d565b825463ffffffff9182166101009390930a838102908302199091161790925561020083015260ff80851660c08401528a1660e08301526102f99085908790610cee16565b60ff9081166101c083018190525f9081526006860160209081526040918290208451815590840151600180830191909155918401516002820180546060870151608088015160a089015160c08a015160e08b01518a16600160a81b0260ff60a81b1991909a16600160a01b021661ffff60a01b1964ffffffffff928316600160781b0264ffffffffff60781b19948416600160501b029490941669ffffffffffffffffffff60501b19958416600160281b0269ffffffffffffffffffff199097169390981692909217949094179290921694909417939093179290921691909117939093178084556101008501518594929390929160ff60b01b191690600160b01b90849081111561040d5761040d613351565b02179055506101208201518160020160176101000a81548160ff021916908360ff1602179055506101408201518160020160186101000a81548160ff0219169083600281111561045f5761045f613351565b021790555061016082015160028201805460ff60c81b1916600160c81b83600381111561048e5761048e613351565b021790555061018082015181600201601a6101000a81548160ff0219169083151502179055506101a082015181600201601b6101000a81548160ff0219169083151502179055506101c082015181600201601c6101000a81548160ff021916908360ff1602179055506101e0820151816003015f6101000a8154816001600160601b0302191690836001600160601b0316021790555061020082015181600301600c6101000a81548163ffffffff021916908363ffffffff16021790555061022082015181600401559050506105918460010154836008016001015f9054906101000a90046001600160601b0316865f01548e610e07909392919063ffffffff16565b805f0151845f01547f84d2f6f41bcc5e89388497a0573a27d4a9c8ba1c0750886e4e691a6b4517eed98360c001518460e00151856020015186604001516105d78b610e32565b6040805160ff96871681529590941660208601529284019190915264ffffffffff908116606084015216608082015260a00160405180910390a3505050509695505050505050565b5f61062a8585610acb565b90505f6106378285610e76565b90505f6106448383610ef5565b600801905061065582826002610f1a565b50610661838386610f9d565b61067e57604051631f17107160e11b815260040160405180910390fd5b6002828101805460ff60c81b1916600160c81b179055600483018590556106a6908390611117565b60018101546106c99088908690600160601b90046001600160601b031689610e07565b84867f097451666493c0cc846c5a97dbffad3e252b5709971952b543d17ff563e6a21b866106f687610e32565b6040805192835264ffffffffff9091166020830152015b60405180910390a350505050505050565b5f6107298888610acb565b90505f6107368288610e76565b90505f6107526107468484610ef5565b83906008016001610f1a565b905061075f838389611178565b6107a38a8484898960405180608001604052808b81526020016107828a8a61141d565b81526020016107908f611497565b815260208981015160ff1691015261163f565b6107af838389846117e3565b50505050505050505050565b5f6107c68686610acb565b90505f6107d38286610e76565b90505f6107ee6107e38484610ef5565b83906008015f610f1a565b90506107fc88848487611999565b6108245760405163360c083f60e11b81526001600160a01b0385166004820152602401610185565b5f61082f838361141d565b6040805160208101929092526001600160a01b03871690820152606001604051602081830303815290604052805190602001209050600484600a015f8381526020019081526020015f205f815461088590613365565b918290555011156108ab57604051634b02681f60e11b8152600481810152602401610185565b836009015f8881526020019081526020015f206040518060600160405280888152602001876001600160a01b031681526020016108e6610cdf565b64ffffffffff9081169091528254600181810185555f94855260209485902084516002909302019182559383015193018054604090930151909116600160a01b026001600160c81b03199092166001600160a01b039093169290921717905586887f7623fa75303fea68a80596ee21c3b95981babdb27d376f72fb68498c09bd369b878961097389610e32565b604080516001600160a01b039094168452602084019290925264ffffffffff169082015260600160405180910390a3505050505050505050565b5f6109b88585610acb565b90505f6109c58285610e76565b90505f6109d28383610ef5565b60080190506109e382826004610f1a565b505f6002830154600160b01b900460ff166001811115610a0557610a05613351565b03610a1957610a148385610b14565b610a23565b610a238385611ac3565b60028201805461ffff60d01b1916600160d81b179055610a44826001611117565b5f6002830154600160b01b900460ff166001811115610a6557610a65613351565b03610a895760018084015490820154610a899189916001600160601b031689610e07565b84867f2e80bacc4ed169091c17e799ccebfe8e9109763d250c945e9547182649187677610ab586610e32565b60405164ffffffffff909116815260200161070d565b5f818152600183016020526040812060028101549091600160c81b90910460ff169003610b0e5760405163056cae1760e01b815260048101839052602401610185565b92915050565b6002820154600160c81b900460ff165f9081526004830160205260409020600801546001600160a01b039081169082168114610b765760405163d44d9aef60e01b81526001600160a01b03808416600483015282166024820152604401610185565b505050565b60028201545f9064ffffffffff9081169083161080610bb05750600283015464ffffffffff600160281b909104811690831610155b15610bf557600283015460405163402e381760e11b815264ffffffffff80851660048301528083166024830152600160281b9092049091166044820152606401610185565b610bfd610cdf565b64ffffffffff168264ffffffffff1610610c33576040516366cbb74d60e11b815264ffffffffff83166004820152602401610185565b610c3d8383611b25565b60ff81165f9081526004850160205260408120600a81015492935060030191610c7390600160401b900463ffffffff168561337d565b90508064ffffffffff16610c85610cdf565b64ffffffffff1610610cb357604051630de919e160e21b815264ffffffffff82166004820152602401610185565b600c8201545f03610cd757604051632430fdf760e21b815260040160405180910390fd5b505092915050565b5f610ce942611b79565b905090565b5f81815260088301602052604081205460ff1615610d225760405163cfba750f60e01b815260048101839052602401610185565b600283015463fffffffe19600160781b90910463ffffffff1601610d5c576040516367b5c37560e01b815260206004820152602401610185565b610d668382611bae565b15610d7b57610d748161339a565b9050610d5c565b610d8481611bd5565b60028401805463ffffffff60781b198116600160781b9182900463ffffffff908116941693909317029190911790556040805180820182526001815260ff83811660208084019182525f96875260089097019096529190932092518354945161ffff1990951690151561ff00191617610100949091169390930292909217905590565b5f838152602085905260409020610e1e9083611be1565b610e2c848460058585611c58565b50505050565b6002810154600160501b900464ffffffffff16610e4d611cf8565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f8181526008830160209081526040808320805460ff61010082048116865260068801909452919093209291161580610ec157508054610ebf908590610100900460ff16611bae565b155b80610ecd575081548314155b15610eee5760405163fe9f61cf60e01b815260048101849052602401610185565b5092915050565b60020154600160a01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f808252602082018190529181018290526060810191909152610f478484611d02565b9050816004811115610f5b57610f5b613351565b81516004811115610f6e57610f6e613351565b14610f9657805160608201516040516325ea509960e01b8152610185929185916004016133c2565b9392505050565b5f60016002840154600160b01b900460ff166001811115610fc057610fc0613351565b03611021575f610fd08585611ecb565b5f808052600587016020526040902054909150830361100b5760038401546001600160601b03166110028686846120c3565b10915050610f96565b611016858285612118565b5f1415915050610f96565b60028084810154600160c01b900460ff169081111561104257611042613351565b03611054575060018301548114610f96565b5f808052600585016020526040902054820361107257506001610f96565b600261107e8585610ef5565b600290810154610100900460ff169081111561109c5761109c613351565b146110a857505f610f96565b5f6110b38585612198565b90505f5b815181101561110c5783866005015f8484815181106110d8576110d861322d565b602002602001015161ffff1681526020019081526020015f205f01540361110457600192505050610f96565b6001016110b7565b505f95945050505050565b60028201805460ff60b81b1916600160b81b60ff841602179055611139610cdf565b600292909201805469ffffffffffffffffffff60501b1916600160501b64ffffffffff9094169390930264ffffffffff60781b19169290921790915550565b5f6111866020830183613404565b600281111561119757611197613351565b036111b557604051632c3e284b60e01b815260040160405180910390fd5b365f6111c4602084018461341d565b90925090505f60016002860154600160b01b900460ff1660018111156111ec576111ec613351565b148015611216575060016112036020860186613404565b600281111561121457611214613351565b145b905081158115150361123e57604051630dd0c12560e21b815260048101839052602401610185565b8061124b57505050505050565b5f5b82811015611358575f8484838181106112685761126861322d565b61127e926020604090920201908101915061347b565b90508484838181106112925761129261322d565b90506040020160200160208101906112aa919061347b565b61ffff1615806112fd57505f821180156112fd575084846112cc600185613494565b8181106112db576112db61322d565b6112f1926020604090920201908101915061347b565b61ffff168161ffff1611155b156113215760405163178f41a560e11b815261ffff82166004820152602401610185565b61132c88888361236d565b61134f57604051630d9f863960e21b815261ffff82166004820152602401610185565b5060010161124d565b505f6113b48484808060200260200160405190810160405280939291908181526020015f905b828210156113aa5761139b604083028601368190038101906134bb565b8152602001906001019061137e565b505050505061248c565b90506127108111156113dc57604051630224236f60e61b815260048101829052602401610185565b5f6113e788886124d5565b90506113f481868661252b565b61141357806040516379061cf160e11b81526004016101859190613516565b5050505050505050565b8154600283015460208084015160408086015190515f95611479957f061d8b8877fd22392f54e8883e24fcfa609a955e9b829404b3d9267fc7ae894995919460ff600160b01b8304169464ffffffffff9092169390920161353d565b60405160208183030381529060405280519060200120905092915050565b5f806114a6602084018461341d565b905067ffffffffffffffff8111156114c0576114c06134a7565b6040519080825280602002602001820160405280156114e9578160200160208202803683370190505b5090505f5b81518110156115b95736611505602086018661341d565b838181106115155761151561322d565b6040029190910191507f5d8857d7c5ac2e435b2a7d8dee13e199bde4fb813f31718b7a46623276f1e54e905061154e602083018361347b565b61155e604084016020850161347b565b60408051602081019490945261ffff92831690840152166060820152608001604051602081830303815290604052805190602001208383815181106115a5576115a561322d565b6020908102919091010152506001016114ee565b507f0d0d5a980b9f0f51cc1cd42d3c245f2c3ce30b8935002b75319d17e1b41a02476115e86020850185613404565b826040516020016115f99190613586565b60405160208183030381529060405280519060200120604051602001611621939291906135cb565b60405160208183030381529060405280519060200120915050919050565b5f816060015160ff16600114611661576116598686610ef5565b600e0161166f565b61166b8686610ef5565b600c015b600181015490915060ff168310156116ac5760018101546040516307a8729560e31b81526004810185905260ff9091166024820152604401610185565b5f5b8381101561141357368585838181106116c9576116c961322d565b90506020028101906116db91906135ed565b83549091506116ed602083018361360b565b60ff1610158061175457505f821180156117545750858561170f600185613494565b81811061171e5761171e61322d565b905060200281019061173091906135ed565b61173e90602081019061360b565b60ff1661174e602083018361360b565b60ff1611155b1561178557611766602082018261360b565b604051631e00196760e21b815260ff9091166004820152602401610185565b5f83611794602084018461360b565b60ff16815481106117a7576117a761322d565b5f918252602090912001546001600160a01b031690506117c98a828488612693565b6117d98989838560200135612742565b50506001016116ae565b60016002840154600160c81b900460ff16600381111561180557611805613351565b0361184d5761181584848461279e565b611820576003611823565b60025b60028401805460ff60c81b1916600160c81b83600381111561184757611847613351565b02179055505b6020810151600284018054604084015164ffffffffff16600160501b0264ffffffffff60501b1960ff909416600160b81b02939093166dff0000000000000000ffffffffff60501b19909116179190911790556118a8610cdf565b60028401805464ffffffffff92909216600160781b0264ffffffffff60781b199092169190911790556118de6020830183613404565b8360020160186101000a81548160ff0219169083600281111561190357611903613351565b0217905550611915602083018361341d565b159050611936576119368361192d602085018561341d565b87929190612903565b82548454600285015460208401517f8056e310c8ba4f0c32b97bcc2a3c7dd4b85c0e92ac4b609b95ec0748d25caac291600160b01b900460ff16908661197b8a610e32565b60405161198b9493929190613624565b60405180910390a350505050565b5f806119a58585610ef5565b60038101549091506001600160a01b03908116908416036119ca576001915050611abb565b60058101546001600160a01b038481169116148015611a0757505f6002850154600160b01b900460ff166001811115611a0557611a05613351565b145b15611a16576001915050611abb565b5f611a218686612198565b90505f5b8151811015611ab457846001600160a01b0316885f015f896005015f868681518110611a5357611a5361322d565b602002602001015161ffff1681526020019081526020015f205f015481526020019081526020015f206001015f9054906101000a90046001600160a01b03166001600160a01b031603611aac5760019350505050611abb565b600101611a25565b505f925050505b949350505050565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b039081169082168114610b7657604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610185565b6002820154600160c81b900460ff165b60018160ff16118015611b64575060ff81165f90815260048401602052604090205464ffffffffff8084169116115b15610b0e57611b7281613705565b9050611b35565b5f64ffffffffff821115611baa576040516306dfcc6560e41b81526028600482015260248101839052604401610185565b5090565b5f611bb882611bd5565b6002840154600160781b90041663ffffffff161515905092915050565b5f610b0e826002613832565b81546001600160601b03908116908216811015611c29576001830154604051632c5445bb60e11b8152610185916001600160a01b031690600286019085908590600401613846565b611c33828261388a565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615611cf1575f8481526020869052604090208054600160c01b900464ffffffffff16611c8c611cf8565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611ce69088908890889087906138a9565b60405180910390a250505b5050505050565b5f610ce943611b79565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160b81b900460ff16600103611dfa576002840154600160781b900464ffffffffff1615611da6578254600285810154611d9e926001918591611d9991600160401b90910463ffffffff1690600160781b900464ffffffffff1661337d565b6129bf565b915050610b0e565b82545f90611dca90600190849063ffffffff80821691640100000000900416612a50565b9050600381516004811115611de157611de1613351565b14611def579150610b0e9050565b606001519050611e53565b6002840154600160781b900464ffffffffff1615611e5357604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b900490911660608201529050610b0e565b82545f90611e7c90600290849063ffffffff600160601b8204811691600160801b900416612a50565b6002860154909150600160d01b900460ff16611e985780611ec2565b83546060820151611ec2916004916002918691611d9991600160a01b900463ffffffff169061337d565b95945050505050565b60608060016002840154600160b01b900460ff166001811115611ef057611ef0613351565b148015611f1c57506001600284810154600160c01b900460ff1690811115611f1a57611f1a613351565b145b15611fc9576002830154600160e01b900460ff165f90815260078501602052604090208054611f4a90613241565b80601f0160208091040260200160405190810160405280929190818152602001828054611f7690613241565b8015611fc15780601f10611f9857610100808354040283529160200191611fc1565b820191905f5260205f20905b815481529060010190602001808311611fa457829003601f168201915b505050505090505b60048151611fd791906138e9565b67ffffffffffffffff811115611fef57611fef6134a7565b60405190808252806020026020018201604052801561203357816020015b604080518082019091525f808252602082015281526020019060019003908161200d5790505b5091505f5b8251811015610cd75761205582612050600484613908565b612ae6565b8382815181106120675761206761322d565b602090810291909101015161ffff909116905261209482612089600484613908565b61205090600261391f565b8382815181106120a6576120a661322d565b60209081029190910181015161ffff909216910152600101612038565b5f5f5b8251811015612110576120f385858584815181106120e6576120e661322d565b6020026020010151612b3b565b612106906001600160601b03168361391f565b91506001016120c6565b509392505050565b5f5f5b83518110156121105782856005015f86848151811061213c5761213c61322d565b60200260200101515f015161ffff1681526020019081526020015f205f015403612190578381815181106121725761217261322d565b60200260200101516020015161ffff168261218d919061391f565b91505b60010161211b565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561220e57602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116121d55790505b505050505090505f5f5b82518110156122cd575f61ffff168382815181106122385761223861322d565b602002602001015161ffff1614158015612271575061227186868584815181106122645761226461322d565b602002602001015161236d565b156122c5578281815181106122885761228861322d565b602002602001015183838061229c90613365565b9450815181106122ae576122ae61322d565b602002602001019061ffff16908161ffff16815250505b600101612218565b508067ffffffffffffffff8111156122e7576122e76134a7565b604051908082528060200260200182016040528015612310578160200160208202803683370190505b5092505f5b818110156123645782818151811061232f5761232f61322d565b60200260200101518482815181106123495761234961322d565b61ffff90921660209283029190910190910152600101612315565b50505092915050565b5f61ffff82166123a0575f6002840154600160b01b900460ff16600181111561239857612398613351565b149050610f96565b61ffff82165f90815260058501602052604081206001810154600286015491929164ffffffffff600160881b9092048216911610801561240057506123e58686612ba9565b600183015464ffffffffff918216600160601b909104909116105b60028087015460ff600160a01b90910481165f90815260048a016020908152604080832061ffff8b1684529094019052919091205491925016818015612467575060028601546001840154600160281b90910464ffffffffff908116600160601b90920416105b80156124705750805b801561248157506124818787612c75565b979650505050505050565b5f5f5b82518110156124cf578281815181106124aa576124aa61322d565b60200260200101516020015161ffff16826124c5919061391f565b915060010161248f565b50919050565b5f6124e08383610ef5565b600b018260020160159054906101000a900460ff1660ff16815481106125085761250861322d565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5f600184600481111561254057612540613351565b036125f1575f83835f8181106125585761255861322d565b9050604002016020016020810190612570919061347b565b905061ffff8116611b581480159061258e575061ffff8116610bb814155b1561259c575f915050610f96565b60018314806125e95750612710848460018181106125bc576125bc61322d565b90506040020160200160208101906125d4919061347b565b61ffff168261ffff166125e7919061391f565b145b915050610f96565b600284600481111561260557612605613351565b036126895760015b828110156126875783835f8181106126275761262761322d565b905060400201602001602081019061263f919061347b565b61ffff168484838181106126555761265561322d565b905060400201602001602081019061266d919061347b565b61ffff161461267f575f915050610f96565b60010161260d565b505b5060019392505050565b60208082015160408084015181517f9380e5949e43af32c8eba67bf2409a3ce84feca38478595614cf054abce20dc1818601528083019390935260608301526001600160a01b03861660808301528483013560a0808401919091528151808403909101815260c090920190528051910120611cf18585612730855f01518560405161190160f01b8152600281019290925260228201526042902090565b61273d6040880188613932565b612ce8565b825484547f283571aac2243b4740af748d3b3ad9c52d6693b0bb09759a141545534c1efb92848461277289610e32565b604080516001600160a01b039094168452602084019290925264ffffffffff169082015260600161198b565b5f806002840154600160b01b900460ff1660018111156127c0576127c0613351565b0361280c57600283810154600160c01b900460ff16908111156127e5576127e5613351565b6127f26020840184613404565b600281111561280357612803613351565b14159050610f96565b5f6128178585611ecb565b90505f612827602085018561341d565b808060200260200160405190810160405280939291908181526020015f905b8282101561287257612863604083028601368190038101906134bb565b81526020019060010190612846565b50505f80805260058b01602052604090205493945061289092505050565b8560040154146128c85760048501546128ac9087908490612118565b60048601546128be9088908490612118565b1092505050610f96565b6128d18261248c565b6128da8261248c565b11806128f957506128ec8686846120c3565b6128f78787846120c3565b115b9695505050505050565b60605f5b8281101561298e57818484838181106129225761292261322d565b612938926020604090920201908101915061347b565b85858481811061294a5761294a61322d565b9050604002016020016020810190612962919061347b565b60405160200161297493929190613975565b60408051601f198184030181529190529150600101612907565b506002840154600160e01b900460ff165f90815260078601602052604090206129b782826139f7565b505050505050565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff166129f2610cdf565b64ffffffffff1610612a0357600394505b6040518060800160405280866004811115612a2057612a20613351565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f808252602082018190529181018290526060810191909152612a8363ffffffff84168561337d565b64ffffffffff16612a92610cdf565b64ffffffffff161015612abc57612ab55f8686611d9963ffffffff88168261337d565b9050611abb565b611ec2600186868563ffffffff168763ffffffff1689612adc919061337d565b611d99919061337d565b5f82612af383600161391f565b81518110612b0357612b0361322d565b602001015160f81c60f81b60f81c60ff166008848481518110612b2857612b2861322d565b016020015160f81c901b17905092915050565b600382015460208201515f918291612b5c916001600160601b031690612dfa565b600285015484519192505f91612b7f918891600160a01b90910460ff1690612e27565b9050806001600160601b0316826001600160601b031610612ba057806128f9565b50949350505050565b5f5f612bb58484610ef5565b905060028082810154610100900460ff1690811115612bd657612bd6613351565b03612bf2576002830154611d9e9064ffffffffff16600161337d565b6002830154600b820180545f92600160a81b900460ff16908110612c1857612c1861322d565b5f9182526020909120600290910201600101546301000000900463ffffffff1690508015612c465780612c59565b6007820154600160801b900463ffffffff165b6002850154611ec29163ffffffff169064ffffffffff1661337d565b5f5f612c818484610ef5565b6002810154909150600160701b900460ff1680612cba575060028082810154610100900460ff1690811115612cb857612cb8613351565b145b8015611abb57506004612ccd85856124d5565b6004811115612cde57612cde613351565b1415949350505050565b5f5f612cf5858585612e82565b5090925090505f816003811115612d0e57612d0e613351565b148015612d2c5750856001600160a01b0316826001600160a01b0316145b15612d38575050611cf1565b82158015612d6a57506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b15612d76575050611cf1565b6001600160a01b0386163b15801590612dca5750612dca868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250612ec992505050565b15612dd6575050611cf1565b604051639a7d38d960e01b81526001600160a01b0387166004820152602401610185565b5f610f96612710612e1861ffff85166001600160601b038716613908565b612e2291906138e9565b612f2e565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b900416808210612ba057806128f9565b5f80806041849003612eb6578435602086013560408701355f1a612ea889828585612f61565b955095509550505050612ec0565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f6001600160601b03821115611baa576040516306dfcc6560e41b81526060600482015260248101839052604401610185565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115612f9a57505f9150600390508261301f565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015612feb573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661301657505f92506001915082905061301f565b92505f91508190505b9450945094915050565b803560ff81168114613039575f5ffd5b919050565b80356001600160a01b0381168114613039575f5ffd5b5f5f5f5f5f5f60c08789031215613069575f5ffd5b863595506020870135945061308060408801613029565b935060608701359250608087013564ffffffffff811681146130a0575f5ffd5b91506130ae60a0880161303e565b90509295509295509295565b5f5f5f5f608085870312156130cd575f5ffd5b5050823594602084013594506040840135936060013592509050565b5f5f5f5f5f5f5f60c0888a0312156130ff575f5ffd5b873596506020880135955060408801359450606088013567ffffffffffffffff81111561312a575f5ffd5b88016040818b03121561313b575f5ffd5b9350608088013567ffffffffffffffff811115613156575f5ffd5b8801601f81018a13613166575f5ffd5b803567ffffffffffffffff81111561317c575f5ffd5b8a60208260051b8401011115613190575f5ffd5b979a9699509497939660209095019560a0909401359392505050565b5f5f5f5f5f60a086880312156131c0575f5ffd5b853594506020860135935060408601359250606086013591506131e56080870161303e565b90509295509295909350565b5f5f5f5f60808587031215613204575f5ffd5b8435935060208501359250604085013591506132226060860161303e565b905092959194509250565b634e487b7160e01b5f52603260045260245ffd5b600181811c9082168061325557607f821691505b6020821081036124cf57634e487b7160e01b5f52602260045260245ffd5b5f815461327f81613241565b80855260018216801561329957600181146132b557612364565b60ff1983166020870152602082151560051b8701019350612364565b845f5260205f205f5b838110156132e05781546020828a0101526001820191506020810190506132be565b870160200194505050505092915050565b838152606060208201525f6133096060830185613273565b9050826040830152949350505050565b634e487b7160e01b5f52601160045260245ffd5b5f63ffffffff821663ffffffff810361334857613348613319565b60010192915050565b634e487b7160e01b5f52602160045260245ffd5b5f6001820161337657613376613319565b5060010190565b64ffffffffff8181168382160190811115610b0e57610b0e613319565b5f60ff821660ff810361334857613348613319565b600581106133bf576133bf613351565b50565b606081016133cf856133af565b8482526133db846133af565b83602083015264ffffffffff83166040830152949350505050565b803560038110613039575f5ffd5b5f60208284031215613414575f5ffd5b610f96826133f6565b5f5f8335601e19843603018112613432575f5ffd5b83018035915067ffffffffffffffff82111561344c575f5ffd5b6020019150600681901b3603821315613463575f5ffd5b9250929050565b803561ffff81168114613039575f5ffd5b5f6020828403121561348b575f5ffd5b610f968261346a565b81810381811115610b0e57610b0e613319565b634e487b7160e01b5f52604160045260245ffd5b5f60408284031280156134cc575f5ffd5b506040805190810167ffffffffffffffff811182821017156134f0576134f06134a7565b6040526134fc8361346a565b815261350a6020840161346a565b60208201529392505050565b60208101613523836133af565b91905290565b6002811061353957613539613351565b9052565b8681526020810186905260c081016135586040830187613529565b64ffffffffff8516606083015260ff8416608083015264ffffffffff831660a0830152979650505050505050565b81515f90829060208501835b828110156135b0578151845260209384019390910190600101613592565b509195945050505050565b6003811061353957613539613351565b838152606081016135df60208301856135bb565b826040830152949350505050565b5f8235605e19833603018112613601575f5ffd5b9190910192915050565b5f6020828403121561361b575f5ffd5b610f9682613029565b61362e8186613529565b60ff84166020820152608060408201525f60c0820161365860808401613653876133f6565b6135bb565b6020850135601e1986360301811261366e575f5ffd5b850160208101903567ffffffffffffffff81111561368a575f5ffd5b8060061b360382131561369b575f5ffd5b604060a086015291829052905f9060e085015b818310156136ed5761ffff6136c28561346a565b16815261ffff6136d46020860161346a565b16602082015260409384019360019390930192016136ae565b64ffffffffff871660608701529350611ec292505050565b5f60ff82168061371757613717613319565b5f190192915050565b6001815b600184111561375b5780850481111561373f5761373f613319565b600184161561374d57908102905b60019390931c928002613724565b935093915050565b5f8261377157506001610b0e565b8161377d57505f610b0e565b8160018114613793576002811461379d576137ce565b6001915050610b0e565b60ff8411156137ae576137ae613319565b6001841b915063ffffffff8211156137c8576137c8613319565b50610b0e565b5060208310610133831016604e8410600b8410161715613805575081810a63ffffffff81111561380057613800613319565b610b0e565b61381463ffffffff8484613720565b8063ffffffff0482111561382a5761382a613319565b029392505050565b5f610f9660ff841663ffffffff8416613763565b6001600160a01b03851681526080602082018190525f9061386990830186613273565b6001600160601b039485166040840152929093166060909101529392505050565b6001600160601b038281168282160390811115610b0e57610b0e613319565b60808101600786106138bd576138bd613351565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b5f8261390357634e487b7160e01b5f52601260045260245ffd5b500490565b8082028115828204841417610b0e57610b0e613319565b80820180821115610b0e57610b0e613319565b5f5f8335601e19843603018112613947575f5ffd5b83018035915067ffffffffffffffff821115613961575f5ffd5b602001915036819003821315613463575f5ffd5b5f84518060208701845e6001600160f01b031960f095861b8116919093019081529290931b16600282015260040192915050565b601f821115610b765782821115610b7657805f5260205f20601f840160051c60208510156139d457505f5b90810190601f840160051c035f5b818110156129b7575f838201556001016139e2565b815167ffffffffffffffff811115613a1157613a116134a7565b613a2581613a1f8454613241565b846139a9565b6020601f821160018114613a57575f8315613a405750848201515b5f19600385901b1c1916600184901b178455611cf1565b5f84815260208120601f198516915b82811015613a865787850151825560209485019460019092019101613a66565b5084821015613aa357868401515f19600387901b60f8161c191681555b50505050600190811b0190555056",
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
	Bin: "0x611d7a610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610060575f3560e01c80630f60cd67146100645780634783e49d146100855780634b483fdd146100a4578063b70f8998146100c3578063e8982353146100e2575b5f5ffd5b81801561006f575f5ffd5b5061008361007e36600461190d565b610101565b005b818015610090575f5ffd5b5061008361009f36600461193f565b610221565b8180156100af575f5ffd5b506100836100be36600461190d565b610400565b8180156100ce575f5ffd5b506100836100dd36600461190d565b61049b565b8180156100ed575f5ffd5b506100836100fc36600461198f565b6105f1565b5f61010c84846107f2565b9050610118815f61083b565b6001600160a01b0382165f908152600c8201602052604090205460ff166101625760405163544fc10d60e01b81526001600160a01b03831660048201526024015b60405180910390fd5b60028101805460ff60d01b1916600160d01b17905561018981610183610892565b846108a1565b827ff2baa659f7934fc0ec97e36d13eb64a4c055213462307389ca87ea72b59bf29e836101b584610928565b604080516001600160a01b03909316835264ffffffffff90911660208301520160405180910390a25f5b600282015461ffff600160b81b9091048116908216101561020d5761020585838361096c565b6001016101df565b5061021b600382015f6118ba565b50505050565b5f61022c8585610a1e565b90506102388183610a36565b826001600160601b03165f0361026157604051631f2a200560e01b815260040160405180910390fd5b600281810154600160c81b900460ff165f81815260048401602090815260408083208380529094019052918220919061029c90849083610a85565b82546102b6919061010090046001600160601b03166119df565b9050806001600160601b0316856001600160601b031611156102fd576040516229623960e61b81526001600160601b03808716600483015282166024820152604401610159565b81545f90610322906001600160601b03600160681b82048116916101009004166119df565b9050806001600160601b0316866001600160601b0316106103435780610345565b855b83548490600d90610367908490600160681b90046001600160601b03166119fe565b92506101000a8154816001600160601b0302191690836001600160601b031602179055506103a2845f888b610aee909392919063ffffffff16565b867f04e614f4d4b90b7ac26c4807f47356abd480648391f142b46a6a675391224e81876103ce87610928565b604080516001600160601b03909316835264ffffffffff90911660208301520160405180910390a25050505050505050565b5f61040b8484610a1e565b90506104178183610b68565b61042381610183610892565b827f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a8838360020160059054906101000a900464ffffffffff1661046585610928565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a250505050565b5f6104a68484610a1e565b90505f6104b282610bb7565b60038101549091506001600160a01b038481169116148015906104e5575060058101546001600160a01b03848116911614155b1561050e5760405163544fc10d60e01b81526001600160a01b0384166004820152602401610159565b60078101545f90600160601b900463ffffffff1661052a610892565b6105349190611a1d565b600284015490915064ffffffffff808316600160281b909204161161058157600283015460405163766c0f2160e01b8152600160281b90910464ffffffffff166004820152602401610159565b61058c8382866108a1565b847f76d9b20ff70a511bb7b82bc3e33f06d61b0924d3569f20162c3359a5007b84a885836105b987610928565b604080516001600160a01b03909416845264ffffffffff928316602085015291169082015260600160405180910390a2505050505050565b5f6105fc84846107f2565b90505f6106098284610bdc565b6001810154909150600160b81b900460ff161561063e576040516296974f60e71b815261ffff84166004820152602401610159565b5f6106498385610c30565b90506106558183610e16565b6106d857806040015164ffffffffff1661066d610892565b64ffffffffff1610156106ac576040808201519051633e5b95f160e21b815261ffff8616600482015264ffffffffff9091166024820152604401610159565b6060810151604051639d7e58f560e01b815261ffff861660048201526024810191909152604401610159565b80511561078057602081015160018301545f916106fd916001600160601b03166119df565b905061070b87858784610e55565b857f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd4186835f61073989610928565b6040805161ffff90951685526001600160601b0390931660208501529015159183019190915264ffffffffff1660608201526080015b60405180910390a250505050505050565b600182015460028301545f916001600160601b039081169116106107b15760018301546001600160601b03166107c0565b60028301546001600160601b03165b90506107d18785878460035f610ec8565b6107de8460030186610ffc565b6107e987858761096c565b50505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036108355760405163056cae1760e01b815260048101839052602401610159565b92915050565b5f6108458361111b565b905081600381111561085957610859611a3a565b81600381111561086b5761086b611a3a565b1461088d57808260405163e064752b60e01b8152600401610159929190611a61565b505050565b5f61089c42611197565b905090565b60028301805460ff60d81b1964ffffffffff8516600160281b02167fffffffff00ffffffffffffffffffffffffffffffffff0000000000ffffffffff90911617600160d81b1790556108f283610bb7565b60030154600293909301805460ff60e01b19166001600160a01b039485169290941691909114600160e01b029290921790915550565b6002810154600160501b900464ffffffffff166109436111cc565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b61ffff81165f908152600583016020526040902060018101805460ff60b81b198116600160b81b179091556001600160601b03166109ac85858584610e55565b83547f10a1581255f6a0b6cb3e94163a39ca00f8f605783dd9a3e7316c47e3b61dfd41848360016109dc89610928565b6040805161ffff9590951685526001600160601b039390931660208501529015158383015264ffffffffff166060830152519081900360800190a25050505050565b5f610a2983836107f2565b905061083581600161083b565b5f610a4083610bb7565b600301546001600160a01b0390811691508216811461088d57604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610159565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b900416808210610ae05780610ae2565b815b925050505b9392505050565b61ffff82165f908152600584016020526040812060018101805491928492610b209084906001600160601b03166119fe565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61815f015483865f0154886111d6909392919063ffffffff16565b5050505050565b5f610b7283610bb7565b600501546001600160a01b0390811691508216811461088d5760405163d44d9aef60e01b81526001600160a01b03808416600483015282166024820152604401610159565b6002810154600160c81b900460ff165f90815260049091016020526040902060030190565b60028201545f9061ffff600160b81b909104811690831610610c175760405163bbf0848760e01b815261ffff83166004820152602401610159565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f90815260058401602052604090206001810154600160b01b900460ff165b6002850154600160c81b900460ff168111610d3f575f818152600486016020908152604080832061ffff881684526002019091529020805460ff16610cbc5750610d3f565b5f610cc8878585611243565b9050846040015164ffffffffff168164ffffffffff161115610cf25764ffffffffff811660408601525b8064ffffffffff16610d02610892565b64ffffffffff161015610d2c578154610d2c908690600160681b90046001600160601b0316611301565b505080610d3890611a87565b9050610c77565b505f5b60208160ff161015610dee5760ff81165f9081526006860160205260409020610d6b8683611332565b1580610d7f5750610d7d868287611359565b155b15610d8a5750610dde565b80546060850152600280820154600160a01b900460ff165f908152600488016020908152604080832061ffff8a16845290930190522054610ddc908590600160681b90046001600160601b0316611301565b505b610de781611a9f565b9050610d42565b50815115610e0f576002810154610e0f9083906001600160601b0316611301565b5092915050565b60018101545f90600160b81b900460ff16158015610ae7575082511580610ae757505060010154602091909101516001600160601b0391821691161090565b61ffff82165f908152600584016020526040812060018101805491928492610e879084906001600160601b03166119df565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61815f015483865f015488611478909392919063ffffffff16565b6001600160601b03831615610ff45761ffff84165f9081526005860160205260408120549080846003811115610f0057610f00611a3a565b14610f1a575f808052600588016020526040902054610f20565b86600101545b61ffff87165f908152600589016020526040812060010180549293508792909190610f559084906001600160601b03166119df565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610f938286895f01548b611523909392919063ffffffff16565b8654610fa490899083908890611585565b865483907fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b4742469308685858b8b610fd78f610928565b604051610fe996959493929190611abd565b60405180910390a350505b505050505050565b5f5b825461100b826001611b07565b10156110dc578161ffff1683828154811061102857611028611b1a565b5f9182526020909120601082040154600f9091166002026101000a900461ffff16106110cc578261105a826001611b07565b8154811061106a5761106a611b1a565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1683828154811061109e5761109e611b1a565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055505b6110d581611a87565b9050610ffe565b50818054806110ed576110ed611b2e565b5f8281526020902060105f1990920191820401805461ffff6002600f8516026101000a021916905590555050565b60028101545f90600160d01b900460ff161561113957506003919050565b600282015464ffffffffff1661114d610892565b64ffffffffff16101561116157505f919050565b6002820154600160281b900464ffffffffff1661117c610892565b64ffffffffff161061118f576002610835565b600192915050565b5f64ffffffffff8211156111c8576040516306dfcc6560e41b81526028600482015260248101839052604401610159565b5090565b5f61089c43611197565b5f8381526020859052604090206111ed81846115dd565b805483908290600c90611211908490600160601b90046001600160601b03166119fe565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61858560028686611654565b60028301545f908190600160c81b900460ff168310611274576002850154600160281b900464ffffffffff1661129c565b600485015f611284856001611b07565b815260208101919091526040015f205464ffffffffff165b600185015490915064ffffffffff808316600160881b9092041610156112d157506001830154600160881b900464ffffffffff165b5f8381526004860160205260409020600a810154610ae29068010000000000000000900463ffffffff1683611a1d565b6001825260208201516001600160601b03908116908216111561132e576001600160601b03811660208301525b5050565b5f61133c826116e2565b6002840154600160781b90041663ffffffff161515905092915050565b5f61ffff821661138c575f6002840154600160b01b900460ff16600181111561138457611384611a3a565b149050610ae7565b61ffff82165f90815260058501602052604081206001810154600286015491929164ffffffffff600160881b909204821691161080156113ec57506113d186866116ee565b600183015464ffffffffff918216600160601b909104909116105b60028087015460ff600160a01b90910481165f90815260048a016020908152604080832061ffff8b1684529094019052919091205491925016818015611453575060028601546001840154600160281b90910464ffffffffff908116600160601b90920416105b801561145c5750805b801561146d575061146d87876117cb565b979650505050505050565b5f838152602085905260409020805483908290600c906114a9908490600160601b90046001600160601b03166119df565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555082815f015f8282829054906101000a90046001600160601b03166114f191906119fe565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550610b61858560038686611654565b5f8381526020859052604090208054839190600c90611553908490600160601b90046001600160601b03166119df565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061021b848460048585611654565b5f83815260208590526040812080548492906115ab9084906001600160601b03166119fe565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061021b848460068585611654565b81546001600160601b03908116908216811015611625576001830154604051632c5445bb60e11b8152610159916001600160a01b031690600286019085908590600401611b42565b61162f82826119df565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615610b61575f8481526020869052604090208054600160c01b900464ffffffffff166116886111cc565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf8439061076f908890889088908790611c14565b5f610835826002611d66565b5f5f6116fa848461183f565b905060028082810154610100900460ff169081111561171b5761171b611a3a565b0361173f5760028301546117379064ffffffffff166001611a1d565b915050610835565b6002830154600b820180545f92600160a81b900460ff1690811061176557611765611b1a565b5f9182526020909120600290910201600101546301000000900463ffffffff169050801561179357806117a6565b6007820154600160801b900463ffffffff165b60028501546117c29163ffffffff169064ffffffffff16611a1d565b95945050505050565b5f5f6117d7848461183f565b6002810154909150600160701b900460ff1680611810575060028082810154610100900460ff169081111561180e5761180e611a3a565b145b8015611837575060046118238585611864565b600481111561183457611834611a3a565b14155b949350505050565b60020154600160a01b900460ff165f9081526004919091016020526040902060030190565b5f61186f838361183f565b600b018260020160159054906101000a900460ff1660ff168154811061189757611897611b1a565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5080545f8255600f0160109004905f5260205f20906118d991906118db565b565b5f5b8082111561088d575f818401556001016118dd565b80356001600160a01b0381168114611908575f5ffd5b919050565b5f5f5f6060848603121561191f575f5ffd5b8335925060208401359150611936604085016118f2565b90509250925092565b5f5f5f5f60808587031215611952575f5ffd5b843593506020850135925060408501356001600160601b0381168114611976575f5ffd5b9150611984606086016118f2565b905092959194509250565b5f5f5f606084860312156119a1575f5ffd5b8335925060208401359150604084013561ffff811681146119c0575f5ffd5b809150509250925092565b634e487b7160e01b5f52601160045260245ffd5b6001600160601b038281168282160390811115610835576108356119cb565b6001600160601b038181168382160190811115610835576108356119cb565b64ffffffffff8181168382160190811115610835576108356119cb565b634e487b7160e01b5f52602160045260245ffd5b60048110611a5e57611a5e611a3a565b50565b60408101611a6e84611a4e565b838252611a7a83611a4e565b8260208301529392505050565b5f60018201611a9857611a986119cb565b5060010190565b5f60ff821660ff8103611ab457611ab46119cb565b60010192915050565b60c08101611aca88611a4e565b9681526020810195909552604085019390935261ffff9190911660608401526001600160601b0316608083015264ffffffffff1660a09091015290565b80820180821115610835576108356119cb565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52603160045260245ffd5b6001600160a01b03851681526080602082015283545f908190600181811c90821680611b6f57607f821691505b602082108103611b8d57634e487b7160e01b5f52602260045260245ffd5b6080860182905260a08601818015611bac5760018114611bc257611bee565b60ff198516825283151560051b82019550611bee565b5f8b8152602090205f5b85811015611be857815484820152600190910190602001611bcc565b83019650505b505050506001600160601b03958616604085015250929093166060909101529392505050565b6080810160078610611c2857611c28611a3a565b9481526001600160601b03939093166020840152604083019190915264ffffffffff1660609091015290565b6001815b6001841115611c8f57808504811115611c7357611c736119cb565b6001841615611c8157908102905b60019390931c928002611c58565b935093915050565b5f82611ca557506001610835565b81611cb157505f610835565b8160018114611cc75760028114611cd157611d02565b6001915050610835565b60ff841115611ce257611ce26119cb565b6001841b915063ffffffff821115611cfc57611cfc6119cb565b50610835565b5060208310610133831016604e8410600b8410161715611d39575081810a63ffffffff811115611d3457611d346119cb565b610835565b611d4863ffffffff8484611c54565b8063ffffffff04821115611d5e57611d5e6119cb565b029392505050565b5f610ae760ff841663ffffffff8416611c9756",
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
	Bin: "0x612bd7610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe7300000000000000000000000000000000000000003014608060405260043610610055575f3560e01c80630804e7f31461005957806345a32c1c1461007a578063b8705f8414610099578063dc441e27146100b8575b5f5ffd5b818015610064575f5ffd5b506100786100733660046121ef565b6100d7565b005b818015610085575f5ffd5b50610078610094366004612253565b610226565b8180156100a4575f5ffd5b506100786100b33660046122ac565b6103fc565b8180156100c3575f5ffd5b506100786100d2366004612366565b61056a565b5f6100e38484356106a6565b90506100ef81836106c4565b6100f98184610718565b5f610103846109ce565b5f818152600b8401602052604090205490915064ffffffffff161561015b575f818152600b830160205260409081902054905163ceefd19560e01b815264ffffffffff90911660048201526024015b60405180910390fd5b610163610a62565b5f828152600b840160205260408120805464ffffffffff191664ffffffffff939093169290921790915561019683610a71565b60070154600160601b900463ffffffff166101af610a62565b6101b991906123bd565b83549091507f418255e574dbfc121845c80a2d7469f21960b3dcdbe0020eb6252daf208ebc266101ef60a08801608089016123da565b6101fc60a08901896123f3565b8461020688610a96565b6040516102169493929190612439565b60405180910390a2505050505050565b5f61023186866106a6565b90505f61023e8286610ada565b905061ffff8516158061026f575080545f908152602088905260409020600101546001600160a01b03848116911614155b156102a257604051630d0744a960e41b81526001600160a01b038416600482015261ffff86166024820152604401610152565b5f6102ab610a62565b905084156102da576102bc83610a71565b600701546102d790600160601b900463ffffffff16826123bd565b90505b600182015464ffffffffff808316600160881b909204161161032e576001820154604051636357c9ff60e01b815261ffff88166004820152600160881b90910464ffffffffff166024820152604401610152565b60018201805464ffffffffff60881b1916600160881b64ffffffffff8416021790558461035f5761035f8387610b2e565b6001820154600283015488917fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e529189918591600160c01b90910460ff16906001600160601b03166103af89610a96565b6040805161ffff909616865264ffffffffff9485166020870152921515928501929092526001600160601b0316606084015216608082015260a00160405180910390a25050505050505050565b5f6104088686356106a6565b90506104148186610718565b610436848484610422610bcc565b61042b8a610c45565b8b9493929190610dd7565b61045861044282610a71565b60030154859085906001600160a01b0316610f5c565b61047f61046860a08701876123f3565b6104769060208101906124e2565b85908590610f5c565b61048881610a71565b600a0161049b60808701606088016124fb565b60ff16815481106104ae576104ae61251b565b905f5260205f209060050201600401600c9054906101000a900460ff16156104f2576104f26104dc82610a71565b60050154859085906001600160a01b0316610f5c565b6104fc8186610fe2565b1561055757610557865f600584018161051b60a08b0160808c016123da565b61ffff16815260208082019290925260409081015f908120548452918301939093529101902060010154859085906001600160a01b0316610f5c565b6105628682876110ac565b505050505050565b5f61057585856112cd565b90505f6105828285610ada565b905061059086838686611310565b6105b35760405163049f6ced60e51b815261ffff85166004820152602401610152565b6001810154600160881b900464ffffffffff166105ce610a62565b64ffffffffff161015610608576105e3610a62565b8160010160116101000a81548164ffffffffff021916908364ffffffffff1602179055505b6106128285610b2e565b600181810154600283015487927fcbf0b74a91f6a01ecccdaaf116658ccb376f4a3194797f0b3b7169f4fef20e52928892600160881b90910464ffffffffff1691906001600160601b031661066688610a96565b6040805161ffff909616865264ffffffffff9485166020870152921515928501929092526001600160601b0316606084015216608082015260a001610216565b5f6106b183836112cd565b90506106be81600161146a565b92915050565b5f6106ce83610a71565b600301546001600160a01b0390811691508216811461071357604051634f79a6cd60e01b81526001600160a01b03808416600483015282166024820152604401610152565b505050565b5f61072283610a71565b6002840154909150600160c81b900460ff1661074460608401604085016124fb565b60ff161461077f57604051630bba582f60e11b81526020600482015260076024820152663b32b939b4b7b760c91b6044820152606401610152565b80600101548260200135146107c257604051630bba582f60e11b8152602060048201526008602482015267191bd8dd5b595b9d60c21b6044820152606401610152565b600a8101546107d760808401606085016124fb565b60ff161061081157604051630bba582f60e11b815260040161015290602080825260049082015263726f6c6560e01b604082015260600190565b6002830154600160c81b900460ff165f908152600484016020526040902060010161084260808401606085016124fb565b60ff16815481106108555761085561251b565b5f9182526020909120601082040154600f9091166002026101000a900461ffff1661088660a08401608085016123da565b61ffff16146108c157604051630bba582f60e11b81526020600482015260066024820152653632b0bb32b960d11b6044820152606401610152565b600a81016108d560808401606085016124fb565b60ff16815481106108e8576108e861251b565b5f9182526020909120600460059092020101546001600160601b0316610915610100840160e0850161252f565b6001600160601b03161461095557604051630bba582f60e11b8152602060048201526006602482015265706c6564676560d01b6044820152606401610152565b6007810154600160a01b900463ffffffff1661097961012084016101008501612555565b63ffffffff1611156107135761099761012083016101008401612555565b6007820154604051630dda81d160e31b815263ffffffff9283166004820152600160a01b9091049091166024820152604401610152565b5f6109df60608301604084016124fb565b6109ef60a08401608085016123da565b610a046109ff60a08601866123f3565b6114bc565b610a1661012086016101008701612555565b6040805160ff909516602086015261ffff90931692840192909252606083015263ffffffff16608082015260a0015b604051602081830303815290604052805190602001209050919050565b5f610a6c42611537565b905090565b6002810154600160c81b900460ff165f90815260049091016020526040902060030190565b6002810154600160501b900464ffffffffff16610ab161156c565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b60028201545f9061ffff600160b81b909104811690831610610b155760405163bbf0848760e01b815261ffff83166004820152602401610152565b5061ffff165f9081526005919091016020526040902090565b5f610b398383611576565b61ffff8381165f908152600586810160209081526040808420600181018054600160c01b60ff60c01b199091161790556002870190925290922054908401549394509092610b9f926101009092046001600160601b031691600160801b909104166115dd565b60029190910180546bffffffffffffffffffffffff19166001600160601b03909216919091179055505050565b5f604051806080016040528060418152602001612adb60419139604051806060016040528060228152602001612b1c602291396040518060c0016040528060998152602001612b3e60999139604051602001610c2a93929190612585565b60405160208183030381529060405280519060200120905090565b5f5f6040518060c0016040528060998152602001612b3e60999139604051806060016040528060228152602001612b1c60229139604051602001610c8a9291906125a2565b6040516020818303038152906040528051906020012090505f81845f01358560200135866040016020810190610cc091906124fb565b610cd06080890160608a016124fb565b610ce060a08a0160808b016123da565b604080516020810197909752860194909452606085019290925260ff90811660808501521660a083015261ffff1660c082015260e00160408051601f19818403018152919052905080610d396109ff60a08701876123f3565b60c0860135610d4f610100880160e0890161252f565b610d6161012089016101008a01612555565b6040805160208101959095528401929092526001600160601b0316606083015263ffffffff16608082015261012086013560a082015260c00160408051601f1981840301815290829052610db892916020016125a2565b6040516020818303038152906040528051906020012092505050919050565b610de3601060026125b0565b610dee9060026125c7565b841115610e2f5783610e02601060026125b0565b610e0d9060026125c7565b604051638095905b60e01b815260048101929092526024820152604401610152565b5f5b84811015610f535736868683818110610e4c57610e4c61251b565b9050602002810190610e5e91906125da565b9050610e7060608201604083016125ee565b64ffffffffff16610e7f610a62565b64ffffffffff1610610ed957610e9860208201826124e2565b610ea860608301604084016125ee565b6040516318b58a8760e31b81526001600160a01b03909216600483015264ffffffffff166024820152604401610152565b610ef488610eea60208401846124e2565b8360200135611611565b5f610f2386610f0484888861169c565b60405161190160f01b8152600281019290925260228201526042902090565b9050610f4989610f3660208501856124e2565b83610f446060870187612612565b611717565b5050600101610e31565b50505050505050565b5f5b82811015610fbe57816001600160a01b0316848483818110610f8257610f8261251b565b9050602002810190610f9491906125da565b610fa29060208101906124e2565b6001600160a01b031603610fb65750505050565b600101610f5e565b5060405162a2103760e21b81526001600160a01b0382166004820152602401610152565b5f610feb610a62565b64ffffffffff16600584015f61100760a08601608087016123da565b61ffff16815260208101919091526040015f2060010154600160881b900464ffffffffff161161103857505f6106be565b5f83600b015f611047856109ce565b815260208101919091526040015f205464ffffffffff1690508015806110a4575061107184610a71565b6007015461108c90600160601b900463ffffffff16826123bd565b64ffffffffff1661109b610a62565b64ffffffffff16105b949350505050565b5f60058301816110c260a08501608086016123da565b61ffff1681526020019081526020015f2090505f826101000160208101906110ea9190612555565b63ffffffff166110f8610a62565b61110291906123bd565b600183015490915064ffffffffff600160881b909104811690821610156111465760018201805464ffffffffff60881b1916600160881b64ffffffffff8416021790555b5f6111608561115860a08701876123f3565b889190611830565b61ffff81165f9081526005870160205260409020909150600490810190611189908501826126f0565b506002850154600160c81b900460ff165f908152600486016020526040902081906001016111bd60808701606088016124fb565b60ff16815481106111d0576111d061251b565b905f5260205f2090601091828204019190066002026101000a81548161ffff021916908361ffff1602179055506112208582868060a0019061121291906123f3565b8992919060c089013561196e565b61123f8582611236610100880160e0890161252f565b89929190611ad4565b84547f6573b246dc9af8ebba4451c9e341602bf5df4802a1f726983d474a7a0e40ff2261127260a08701608088016123da565b6001860154600160881b900464ffffffffff16846101208901356112958b610a96565b6040805161ffff968716815264ffffffffff95861660208201529590931692850192909252606084015216608082015260a001610216565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036106be5760405163056cae1760e01b815260048101839052602401610152565b61ffff82165f81815260058501602052604081209091158061133d57506001810154600160b81b900460ff165b8061135357506001810154600160c01b900460ff165b15611361575f9150506110a4565b600285015464ffffffffff16611375610a62565b64ffffffffff16101561138b575f9150506110a4565b60038101545f90815260018701602052604090206002810154600160e01b900460ff1680156113d957506113bd610a62565b600282015464ffffffffff918216600160281b90910490911611155b801561141e57506001820154600282015464ffffffffff600160881b9092048216916114159163ffffffff881691600160281b909104166123bd565b64ffffffffff16105b801561145f57506002808701549082015464ffffffffff600160281b928390048116926114569263ffffffff891692919004166123bd565b64ffffffffff16105b979650505050505050565b5f61147483611bb3565b9050816003811115611488576114886127c5565b81600381111561149a5761149a6127c5565b1461071357808260405163e064752b60e01b81526004016101529291906127ed565b5f604051806060016040528060228152602001612b1c602291398051602091820120906114eb908401846124e2565b6114f86020850185612612565b604051611506929190612808565b604051908190038120610a459392916020019283526001600160a01b03919091166020830152604082015260600190565b5f64ffffffffff821115611568576040516306dfcc6560e41b81526028600482015260248101839052604401610152565b5090565b5f610a6c43611537565b60028201545f90600160c81b900460ff165b60ff8082165f908152600486016020908152604080832061ffff88168452600201909152902054166115c4576115bd81612817565b9050611588565b60ff165f90815260049390930160205250506040902090565b5f61160a6127106115fb61ffff85166001600160601b0387166125b0565b6116059190612832565b611c2f565b9392505050565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff161561166957604051637569cc0960e01b81526001600160a01b038316600482015260248101829052604401610152565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f82826116ac60208701876124e2565b60208701356116c16060890160408a016125ee565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c0015b6040516020818303038152906040528051906020012090509392505050565b5f5f611724858585611c62565b5090925090505f81600381111561173d5761173d6127c5565b14801561175b5750856001600160a01b0316826001600160a01b0316145b15611767575050611829565b8215801561179957506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b156117a5575050611829565b6001600160a01b0386163b158015906117f957506117f9868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250611ca992505050565b15611805575050611829565b604051639a7d38d960e01b81526001600160a01b0387166004820152602401610152565b5050505050565b60038201545f90602f190161185b57604051639d5e320960e01b815260306004820152602401610152565b600283018054600160b81b900461ffff1690601761187883612851565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a808602199092169486169182029490941790925590815260058601909152604090209091506118ec858585611d0e565b81556118f6610a62565b6001909101805464ffffffffff60881b1964ffffffffff93909316600160601b029290921669ffffffffffffffffffff60601b199092169190911764ffffffffff60881b17808255600290940154600160b01b60ff600160c81b909204919091160260ff60b01b199094169390931790925550919050565b61ffff83165f9081526005850160205260408082208280529120548154148061199b575060018501548154145b156119d6576119ad60208401846124e2565b6119ba6020850185612612565b60405163321e1d8160e11b815260040161015293929190612871565b5f82815260018701602052604081206002810154909190600160281b900464ffffffffff16611a03610a62565b64ffffffffff16108015611a4c57506002820154600160e01b900460ff168015611a4a57506002808801549083015464ffffffffff600160281b9283900481169290910416105b155b83545f808052600585016020526040902054919250141580611a825750611a7282610a71565b60020154600160781b900460ff16155b80611a8b575080155b15611ac857611a9d60208601866124e2565b611aaa6020870187612612565b86604051637190af4160e11b81526004016101529493929190612895565b50506003015550505050565b6040805160608101825260018082526001600160601b0380851660208085018281528587018381526002808c015460ff600160c81b909104165f90815260048d01855289812061ffff8d168252909101845288812097518854935192518716600160681b026bffffffffffffffffffffffff60681b19938816610100026cffffffffffffffffffffffff0019921515929092166cffffffffffffffffffffffffff1990951694909417179190911691909117909555600589019052939092200154169081101561182957611829858585611bae85876128ca565b611def565b60028101545f90600160d01b900460ff1615611bd157506003919050565b600282015464ffffffffff16611be5610a62565b64ffffffffff161015611bf957505f919050565b6002820154600160281b900464ffffffffff16611c14610a62565b64ffffffffff1610611c275760026106be565b600192915050565b5f6001600160601b03821115611568576040516306dfcc6560e41b81526060600482015260248101839052604401610152565b5f80806041849003611c96578435602086013560408701355f1a611c8889828585611e62565b955095509550505050611ca0565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f611d35611d1f60208401846124e2565b611d2c6020850185612612565b87929190611f2a565b9050600c83015f611d4960208501856124e2565b6001600160a01b0316815260208101919091526040015f205460ff1661160a576001600c84015f611d7d60208601866124e2565b6001600160a01b031681526020808201929092526040015f908120805460ff191693151593909317909255600386019190611dba908501856124e2565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b61ffff82165f908152600584016020526040812060018101805491928492611e219084906001600160601b03166128e9565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550611829815f015483865f015488611ff3909392919063ffffffff16565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115611e9b57505f91506003905082611f20565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015611eec573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116611f1757505f925060019150829050611f20565b92505f91508190505b9450945094915050565b5f611f36848484612060565b5f8181526020879052604090206001810154919250906001600160a01b031615611f6057506110a4565b6001600160a01b038516611f875760405163d92e233d60e01b815260040160405180910390fd5b611f918484612076565b6001810180546001600160a01b0319166001600160a01b03871617905560028101611fbd848683612908565b50506001600160a01b0384165f908152600286016020908152604082208054600181018255908352912001819055949350505050565b5f83815260208590526040902061200a81846120a7565b805483908290600c9061202e908490600160601b90046001600160601b03166128e9565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061182985856002868661211e565b5f8383836040516020016116f893929190612871565b808015806120845750604081115b156107135782826040805162f08d7960e21b8152600401610152939291906129c2565b81546001600160601b039081169082168110156120ef576001830154604051632c5445bb60e11b8152610152916001600160a01b0316906002860190859085906004016129e5565b6120f982826128ca565b83546bffffffffffffffffffffffff19166001600160601b0391909116179092555050565b6001600160601b03821615611829575f8481526020869052604090208054600160c01b900464ffffffffff1661215261156c565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf843906121ac908890889088908790612a9a565b60405180910390a250505050505050565b5f61014082840312156121ce575f5ffd5b50919050565b80356001600160a01b03811681146121ea575f5ffd5b919050565b5f5f5f60608486031215612201575f5ffd5b83359250602084013567ffffffffffffffff81111561221e575f5ffd5b61222a868287016121bd565b925050612239604085016121d4565b90509250925092565b803561ffff811681146121ea575f5ffd5b5f5f5f5f5f60a08688031215612267575f5ffd5b853594506020860135935061227e60408701612242565b925060608601358015158114612292575f5ffd5b91506122a0608087016121d4565b90509295509295909350565b5f5f5f5f5f608086880312156122c0575f5ffd5b85359450602086013567ffffffffffffffff8111156122dd575f5ffd5b6122e9888289016121bd565b945050604086013567ffffffffffffffff811115612305575f5ffd5b8601601f81018813612315575f5ffd5b803567ffffffffffffffff81111561232b575f5ffd5b8860208260051b840101111561233f575f5ffd5b959894975060200195606001359392505050565b803563ffffffff811681146121ea575f5ffd5b5f5f5f5f60808587031215612379575f5ffd5b843593506020850135925061239060408601612242565b915061239e60608601612353565b905092959194509250565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff81811683821601908111156106be576106be6123a9565b5f602082840312156123ea575f5ffd5b61160a82612242565b5f8235603e19833603018112612407575f5ffd5b9190910192915050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b61ffff85168152608060208201526001600160a01b03612458856121d4565b1660808201525f6020850135601e19863603018112612475575f5ffd5b850160208101903567ffffffffffffffff811115612491575f5ffd5b80360382131561249f575f5ffd5b604060a08501526124b460c085018284612411565b925050506124cb604083018564ffffffffff169052565b64ffffffffff831660608301525b95945050505050565b5f602082840312156124f2575f5ffd5b61160a826121d4565b5f6020828403121561250b575f5ffd5b813560ff8116811461160a575f5ffd5b634e487b7160e01b5f52603260045260245ffd5b5f6020828403121561253f575f5ffd5b81356001600160601b038116811461160a575f5ffd5b5f60208284031215612565575f5ffd5b61160a82612353565b5f81518060208401855e5f93019283525090919050565b5f6124d961259c612596848861256e565b8661256e565b8461256e565b5f6110a461259c838661256e565b80820281158282048414176106be576106be6123a9565b808201808211156106be576106be6123a9565b5f8235607e19833603018112612407575f5ffd5b5f602082840312156125fe575f5ffd5b813564ffffffffff8116811461160a575f5ffd5b5f5f8335601e19843603018112612627575f5ffd5b83018035915067ffffffffffffffff821115612641575f5ffd5b602001915036819003821315612655575f5ffd5b9250929050565b600181811c9082168061267057607f821691505b6020821081036121ce57634e487b7160e01b5f52602260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b601f821115610713578282111561071357805f5260205f20601f840160051c60208510156126cd57505f5b90810190601f840160051c035f5b81811015610562575f838201556001016126db565b8181036126fb575050565b612705825461265c565b67ffffffffffffffff81111561271d5761271d61268e565b6127318161272b845461265c565b846126a2565b5f601f821160018114612762575f831561274b5750848201545b5f19600385901b1c1916600184901b178455611829565b5f8581526020808220868352908220601f198616925b838110156127985782860154825560019586019590910190602001612778565b50858310156127b557818501545f19600388901b60f8161c191681555b5050505050600190811b01905550565b634e487b7160e01b5f52602160045260245ffd5b600481106127e9576127e96127c5565b9052565b604081016127fb82856127d9565b61160a60208301846127d9565b818382375f9101908152919050565b5f60ff821680612829576128296123a9565b5f190192915050565b5f8261284c57634e487b7160e01b5f52601260045260245ffd5b500490565b5f61ffff821661ffff8103612868576128686123a9565b60010192915050565b6001600160a01b03841681526040602082018190525f906124d99083018486612411565b6001600160a01b03851681526060602082018190525f906128b99083018587612411565b905082604083015295945050505050565b6001600160601b0382811682821603908111156106be576106be6123a9565b6001600160601b0381811683821601908111156106be576106be6123a9565b67ffffffffffffffff8311156129205761292061268e565b6129348361292e835461265c565b836126a2565b5f601f841160018114612965575f851561294e5750838201355b5f19600387901b1c1916600186901b178355611829565b5f83815260208120601f198716915b828110156129945786850135825560209485019460019092019101612974565b50868210156129b0575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b604081525f6129d5604083018587612411565b9050826020830152949350505050565b6001600160a01b03851681526080602082015283545f908190612a078161265c565b806080860152600182165f8114612a255760018114612a4157612a72565b60ff19831660a087015260a082151560051b8701019350612a72565b885f5260205f205f5b83811015612a6957815488820160a00152600190910190602001612a4a565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b03831660608301526124d9565b6080810160078610612aae57612aae6127c5565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056fe53776170436f6e73656e74285377617020737761702c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652953776170286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e743820726f6c652c75696e743136206c65617665722c426f6e64526566206172726976616c2c62797465733332206167656e74506163742c75696e74393620706c656467652c75696e743332206f7665726c61702c627974657333322068616e646f666629",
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
	Bin: "0x6124bf610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061004a575f3560e01c80631568a7aa1461004e578063191f52bc1461006f578063d3902fc21461008e575b5f5ffd5b818015610059575f5ffd5b5061006d610068366004612075565b6100ad565b005b81801561007a575f5ffd5b5061006d61008936600461209e565b610132565b818015610099575f5ffd5b5061006d6100a836600461209e565b6101d4565b5f6100b88484610337565b90505f6100c58284610380565b90505f6100e16100d584846103ff565b83906008016003610424565b90505f600283810154600160c01b900460ff1690811115610104576101046120e7565b0361011e5761011986848484606001516104a7565b61012a565b61012a8684845f6105a5565b505050505050565b5f61013d8585610337565b90505f61014a8285610380565b905060016002820154600160b01b900460ff16600181111561016e5761016e6120e7565b146101a557600281015460405163ec417cfb60e01b815261019c91600160b01b900460ff169060040161210f565b60405180910390fd5b6101af8284610717565b61012a8683836101cd865f8080526005909101602052604090205490565b600261077e565b5f6101df8585610337565b90505f6101ec8285610380565b90505f6002820154600160b01b900460ff16600181111561020f5761020f6120e7565b1461023d57600281015460405163ec417cfb60e01b815261019c91600160b01b900460ff169060040161210f565b6002820154600160c81b900460ff165f908152600483016020526040812060030160058101549091506001600160a01b03908116908516036102905761028b8784848660010154600261077e565b61032e565b60038101546001600160a01b039081169085160361030a5760028082810154610100900460ff16908111156102c7576102c76120e7565b036102e5576040516330fea1d160e01b815260040160405180910390fd5b61028b878484610303875f8080526005909101602052604090205490565b600161077e565b60405163544fc10d60e01b81526001600160a01b038516600482015260240161019c565b50505050505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff16900361037a5760405163056cae1760e01b81526004810183905260240161019c565b92915050565b5f8181526008830160209081526040808320805460ff610100820481168652600688019094529190932092911615806103cb575080546103c9908590610100900460ff16610822565b155b806103d7575081548314155b156103f85760405163fe9f61cf60e01b81526004810184905260240161019c565b5092915050565b60020154600160a01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f8082526020820181905291810182905260608101919091526104518484610849565b9050816004811115610465576104656120e7565b81516004811115610478576104786120e7565b146104a057805160608201516040516325ea509960e01b815261019c9291859160040161212d565b9392505050565b5f6104b284846103ff565b600801546104cd90600160a01b900463ffffffff1683612171565b6002840154909150600160d01b900460ff16806104f557506002830154600160d81b900460ff165b8061051557508064ffffffffff1661050b610a17565b64ffffffffff1610155b1561052d5761052785858560026105a5565b5061059f565b610538858585610a26565b60028301805460ff60d01b1916600160d01b179055825484547ff1be449fda7903e3648ac4ef5ac3d69042edd22fabd2ba7366c2a71e33c4ebb18361057c88610bdf565b6040805164ffffffffff93841681529290911660208301520160405180910390a3505b50505050565b6002820154600160d01b900460ff166105c3576105c3848484610a26565b5f6001600284810154600160c01b900460ff16908111156105e6576105e66120e7565b0361062f575f6002840154600160b01b900460ff16600181111561060c5761060c6120e7565b146106215761061c858585610c23565b61062c565b61062c858585610caa565b90505b8254845460028501547ff7fbb1f697193f6cddabb702406aa26eeeaee458902ad2806a4b50f11088acaa9060ff600160b01b8204811691600160c01b90041686866106798b610bdf565b60405161068a9594939291906121a1565b60405180910390a35f806002850154600160b01b900460ff1660018111156106b4576106b46120e7565b1480156106d557506106c685856103ff565b60020154600160701b900460ff165b80156106e657506106e68585610ede565b90506001600160601b038216158015906106fd5750805b1561070d57610119858584610f52565b61012a8585610fed565b6002820154600160c81b900460ff165f9081526004830160205260409020600601546001600160a01b03908116908216811461077957604051634f79a6cd60e01b81526001600160a01b0380841660048301528216602482015260440161019c565b505050565b808360020160186101000a81548160ff021916908360028111156107a4576107a46120e7565b02179055505f6002840154600160c81b900460ff1660038111156107ca576107ca6120e7565b1461080e57818360040154146107e15760026107e4565b60035b60028401805460ff60c81b1916600160c81b836003811115610808576108086120e7565b02179055505b61081b85858560016105a5565b5050505050565b5f61082c82611038565b6002840154600160781b90041663ffffffff161515905092915050565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160b81b900460ff16600103610946576002840154600160781b900464ffffffffff16156108f25782546002858101546108ea9260019185916108e5916801000000000000000090910463ffffffff1690600160781b900464ffffffffff16612171565b611044565b91505061037a565b82545f9061091690600190849063ffffffff808216916401000000009004166110d5565b905060038151600481111561092d5761092d6120e7565b1461093b57915061037a9050565b60600151905061099f565b6002840154600160781b900464ffffffffff161561099f57604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b90049091166060820152905061037a565b82545f906109c890600290849063ffffffff600160601b8204811691600160801b9004166110d5565b6002860154909150600160d01b900460ff166109e45780610a0e565b83546060820151610a0e9160049160029186916108e591600160a01b900463ffffffff1690612171565b95945050505050565b5f610a214261116b565b905090565b5f610a3183836103ff565b60080190505f6002830154600160b01b900460ff166001811115610a5757610a576120e7565b03610aca575f60028084810154600160c01b900460ff1690811115610a7e57610a7e6120e7565b14610a8d578360010154610a9e565b5f8080526005850160205260409020545b9050610ac8858585876001015485876001015f9054906101000a90046001600160601b03166111a0565b505b5f6002830154600160c81b900460ff166003811115610aeb57610aeb6120e7565b03610af65750505050565b60048201546001820154600160601b90046001600160601b031660036002850154600160c81b900460ff166003811115610b3257610b326120e7565b14610b45576101198686868586866111a0565b5f6002850154600160b01b900460ff166001811115610b6657610b666120e7565b03610b9e576101198686868589600101548714610b87578960010154610b98565b5f80805260058b0160205260409020545b866111a0565b5f8080526005860160205260409020548214610bd35761011986868685610b988a5f8080526005909101602052604090205490565b61012a86868684611220565b6002810154600160501b900464ffffffffff16610bfa6113ca565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f80610c2f84846113d4565b90505f5b8151811015610ca1575f610c618686858581518110610c5457610c546121f3565b60200260200101516115d4565b9050610c8c878787868681518110610c7b57610c7b6121f3565b60200260200101515f015185611645565b610c968185612207565b935050600101610c33565b50509392505050565b5f80610cb684846103ff565b9050606060028083810154610100900460ff1690811115610cd957610cd96120e7565b03610ceb57610ce8858561170f565b90505b5f81516001610cfa9190612226565b67ffffffffffffffff811115610d1257610d12612239565b604051908082528060200260200182016040528015610d3b578160200160208202803683370190505b5090505f5b8151811015610dbe57610d8c878760020160149054906101000a900460ff1685518410610d6d575f6118e4565b858481518110610d7f57610d7f6121f3565b60200260200101516118e4565b828281518110610d9e57610d9e6121f3565b6001600160601b0390921660209283029190910190910152600101610d40565b505f610e208460020160029054906101000a90046001600160601b031685600b018860020160159054906101000a900460ff1660ff1681548110610e0457610e046121f3565b5f91825260209091206001600290920201015461ffff1661193f565b9050610e45610e40826001600160601b0316610e3b85611967565b6119b1565b6119c0565b9450846001600160601b03165f03610e63575f9450505050506104a0565b5f610e6e86846119f3565b90505f5b8151811015610ed157610ec98a8a8a88518510610e8f575f610eaa565b888581518110610ea157610ea16121f3565b60200260200101515b868681518110610ebc57610ebc6121f3565b6020026020010151611645565b600101610e72565b5050505050509392505050565b5f5f610eea84846103ff565b6002810154909150600160701b900460ff1680610f23575060028082810154610100900460ff1690811115610f2157610f216120e7565b145b8015610f4a57506004610f368585611af0565b6004811115610f4757610f476120e7565b14155b949350505050565b6002820180546003840180546001600160601b0385166bffffffffffffffffffffffff199091161790555f600485015565ffffffff00ff60b01b1916600160b01b179055610fa1826001611b46565b815483547ff35d46e09727c098eee3518316780d4a2dc1dbf14854a0565233819e76ff891b610fcf86610bdf565b60405164ffffffffff909116815260200160405180910390a3505050565b600281015461100590600160e01b900460ff16611038565b600292909201805463ffffffff60781b19811663ffffffff9419600160781b928390041694909416029290921790915550565b5f61037a82600261235f565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16611077610a17565b64ffffffffff161061108857600394505b60405180608001604052808660048111156110a5576110a56120e7565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261110863ffffffff841685612171565b64ffffffffff16611117610a17565b64ffffffffff1610156111415761113a5f86866108e563ffffffff881682612171565b9050610f4a565b610a0e600186868563ffffffff168763ffffffff16896111619190612171565b6108e59190612171565b5f64ffffffffff82111561119c576040516306dfcc6560e41b8152602860048201526024810183905260440161019c565b5090565b84546111b190879084908490611ba7565b828214806111c657506001600160601b038116155b61012a57835485547fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b474246930600286865f876111fe8d610bdf565b60405161121096959493929190612383565b60405180910390a3505050505050565b5f61122b848461170f565b90505f815167ffffffffffffffff81111561124857611248612239565b604051908082528060200260200182016040528015611271578160200160208202803683370190505b5090505f5b825181101561131657600285810154600160a01b900460ff165f908152600488016020526040812085519201918590849081106112b5576112b56121f3565b602002602001015161ffff1681526020019081526020015f205f0160019054906101000a90046001600160601b03168282815181106112f6576112f66121f3565b6001600160601b0390921660209283029190910190910152600101611276565b5061132081611967565b5f036113435761133c86868687600401548860040154886111a0565b505061059f565b5f61134e84836119f3565b90505f5b83518110156113c0576113b888888889600401548b6005015f8a888151811061137d5761137d6121f3565b602002602001015161ffff1681526020019081526020015f205f01548787815181106113ab576113ab6121f3565b60200260200101516111a0565b600101611352565b5050505050505050565b5f610a214361116b565b60608060016002840154600160b01b900460ff1660018111156113f9576113f96120e7565b14801561142557506001600284810154600160c01b900460ff1690811115611423576114236120e7565b145b156114d2576002830154600160e01b900460ff165f90815260078501602052604090208054611453906123cd565b80601f016020809104026020016040519081016040528092919081815260200182805461147f906123cd565b80156114ca5780601f106114a1576101008083540402835291602001916114ca565b820191905f5260205f20905b8154815290600101906020018083116114ad57829003601f168201915b505050505090505b600481516114e091906123ff565b67ffffffffffffffff8111156114f8576114f8612239565b60405190808252806020026020018201604052801561153c57816020015b604080518082019091525f80825260208201528152602001906001900390816115165790505b5091505f5b82518110156115cc5761155e8261155960048461241e565b611bff565b838281518110611570576115706121f3565b602090810291909101015161ffff909116905261159d8261159260048461241e565b611559906002612226565b8382815181106115af576115af6121f3565b60209081029190910181015161ffff909216910152600101611541565b505092915050565b600382015460208201515f9182916115f5916001600160601b03169061193f565b600285015484519192505f91611618918891600160a01b90910460ff16906118e4565b9050806001600160601b0316826001600160601b031610611639578061163b565b815b9695505050505050565b600283810154600160a01b900460ff165f908152600486016020908152604080832061ffff871684529093019052208054829190600d90611697908490600160681b90046001600160601b0316612435565b92506101000a8154816001600160601b0302191690836001600160601b031602179055505f5f60018111156116ce576116ce6120e7565b6002850154600160b01b900460ff1660018111156116ee576116ee6120e7565b146116fa5760016116fc565b5f5b905061012a8686858585895f0154611c54565b60605f8360030180548060200260200160405190810160405280929190818152602001828054801561178557602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff168152602001906002019060208260010104928301926001038202915080841161174c5790505b505050505090505f5f5b8251811015611844575f61ffff168382815181106117af576117af6121f3565b602002602001015161ffff16141580156117e857506117e886868584815181106117db576117db6121f3565b6020026020010151611d87565b1561183c578281815181106117ff576117ff6121f3565b602002602001015183838061181390612454565b945081518110611825576118256121f3565b602002602001019061ffff16908161ffff16815250505b60010161178f565b508067ffffffffffffffff81111561185e5761185e612239565b604051908082528060200260200182016040528015611887578160200160208202803683370190505b5092505f5b818110156118db578281815181106118a6576118a66121f3565b60200260200101518482815181106118c0576118c06121f3565b61ffff9092166020928302919091019091015260010161188c565b50505092915050565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b900416808210611639578061163b565b5f6104a061271061195d61ffff85166001600160601b03871661241e565b610e4091906123ff565b5f5f5b82518110156119ab57828181518110611985576119856121f3565b60200260200101516001600160601b0316826119a19190612226565b915060010161196a565b50919050565b5f8282188284100282186104a0565b5f6001600160601b0382111561119c576040516306dfcc6560e41b8152606060048201526024810183905260440161019c565b60605f6119ff83611967565b9050825167ffffffffffffffff811115611a1b57611a1b612239565b604051908082528060200260200182016040528015611a44578160200160208202803683370190505b5091505f5f5f5b8551811015611ae657858181518110611a6657611a666121f3565b60200260200101516001600160601b031683611a829190612226565b92505f84611a99856001600160601b038b1661241e565b611aa391906123ff565b9050611ab2610e40848361246c565b868381518110611ac457611ac46121f3565b6001600160601b03909216602092830291909101909101529150600101611a4b565b5050505092915050565b5f611afb83836103ff565b600b018260020160159054906101000a900460ff1660ff1681548110611b2357611b236121f3565b5f91825260209091206002909102016001015462010000900460ff169392505050565b60028201805460ff60b81b1916600160b81b60ff841602179055611b68610a17565b600292909201805469ffffffffffffffffffff60501b1916600160501b64ffffffffff9094169390930264ffffffffff60781b19169290921790915550565b5f8381526020859052604081208054849290611bcd9084906001600160601b0316612207565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061059f848460068585611ea8565b5f82611c0c836001612226565b81518110611c1c57611c1c6121f3565b602001015160f81c60f81b60f81c60ff166008848481518110611c4157611c416121f3565b016020015160f81c901b17905092915050565b6001600160601b0383161561012a5761ffff84165f9081526005860160205260408120549080846003811115611c8c57611c8c6120e7565b14611ca6575f808052600588016020526040902054611cac565b86600101545b61ffff87165f908152600589016020526040812060010180549293508792909190611ce19084906001600160601b0316612435565b92506101000a8154816001600160601b0302191690836001600160601b03160217905550611d1f8286895f01548b611f47909392919063ffffffff16565b8654611d3090899083908890611ba7565b865483907fbbc35aa4860a6c7884ba0946a9785bd998e84c7acc17c068e04fb3b4742469308685858b8b611d638f610bdf565b604051611d7596959493929190612383565b60405180910390a35050505050505050565b5f61ffff8216611dba575f6002840154600160b01b900460ff166001811115611db257611db26120e7565b1490506104a0565b61ffff82165f90815260058501602052604081206001810154600286015491929164ffffffffff600160881b90920482169116108015611e1a5750611dff8686611fa9565b600183015464ffffffffff918216600160601b909104909116105b60028087015460ff600160a01b90910481165f90815260048a016020908152604080832061ffff8b1684529094019052919091205491925016818015611e835750600286015460018401546501000000000090910464ffffffffff908116600160601b90920416105b8015611e8c5750805b8015611e9d5750611e9d8787610ede565b979650505050505050565b6001600160601b0382161561081b575f8481526020869052604090208054600160c01b900464ffffffffff16611edc6113ca565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390611f3690889088908890879061247f565b60405180910390a250505050505050565b5f8381526020859052604090208054839190600c90611f77908490600160601b90046001600160601b0316612435565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061059f848460048585611ea8565b5f5f611fb584846103ff565b905060028082810154610100900460ff1690811115611fd657611fd66120e7565b03611ff25760028301546108ea9064ffffffffff166001612171565b6002830154600b820180545f92600160a81b900460ff16908110612018576120186121f3565b5f9182526020909120600290910201600101546301000000900463ffffffff16905080156120465780612059565b6007820154600160801b900463ffffffff165b6002850154610a0e9163ffffffff169064ffffffffff16612171565b5f5f5f60608486031215612087575f5ffd5b505081359360208301359350604090920135919050565b5f5f5f5f608085870312156120b1575f5ffd5b84359350602085013592506040850135915060608501356001600160a01b03811681146120dc575f5ffd5b939692955090935050565b634e487b7160e01b5f52602160045260245ffd5b6002811061210b5761210b6120e7565b9052565b6020810161037a82846120fb565b6005811061210b5761210b6120e7565b6060810161213b828661211d565b612148602083018561211d565b64ffffffffff83166040830152949350505050565b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff818116838216019081111561037a5761037a61215d565b6003811061219e5761219e6120e7565b50565b60a081016121af82886120fb565b6121b88661218e565b8560208301526121c78561218e565b8460408301526001600160601b038416606083015264ffffffffff831660808301529695505050505050565b634e487b7160e01b5f52603260045260245ffd5b6001600160601b03818116838216019081111561037a5761037a61215d565b8082018082111561037a5761037a61215d565b634e487b7160e01b5f52604160045260245ffd5b6001815b60018411156122885780850481111561226c5761226c61215d565b600184161561227a57908102905b60019390931c928002612251565b935093915050565b5f8261229e5750600161037a565b816122aa57505f61037a565b81600181146122c057600281146122ca576122fb565b600191505061037a565b60ff8411156122db576122db61215d565b6001841b915063ffffffff8211156122f5576122f561215d565b5061037a565b5060208310610133831016604e8410600b8410161715612332575081810a63ffffffff81111561232d5761232d61215d565b61037a565b61234163ffffffff848461224d565b8063ffffffff048211156123575761235761215d565b029392505050565b5f6104a060ff841663ffffffff8416612290565b6004811061210b5761210b6120e7565b60c081016123918289612373565b6020820196909652604081019490945261ffff9290921660608401526001600160601b0316608083015264ffffffffff1660a090910152919050565b600181811c908216806123e157607f821691505b6020821081036119ab57634e487b7160e01b5f52602260045260245ffd5b5f8261241957634e487b7160e01b5f52601260045260245ffd5b500490565b808202811582820484141761037a5761037a61215d565b6001600160601b03828116828216039081111561037a5761037a61215d565b5f600182016124655761246561215d565b5060010190565b8181038181111561037a5761037a61215d565b6080810160078610612493576124936120e7565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056",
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
	Bin: "0x614a53610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061003f575f3560e01c806305b89611146100435780631e09751414610064575b5f5ffd5b81801561004e575f5ffd5b5061006261005d366004612ff8565b610095565b005b81801561006f575f5ffd5b5061008361007e366004612ff8565b610197565b60405190815260200160405180910390f35b5f6100a1878735610292565b90506100ad81876102b0565b6100b786836105b0565b6100cd87878787876100c88c61081f565b610b08565b6100dd60608701604088016130c5565b8160020160196101000a81548160ff021916908360ff16021790555061010c878288610107610bdc565b610beb565b61011887828787610d3b565b805460028201547f9e1aa0b669a066ecfd108d625af90b536be995780b1bd90647c1039800f2410790600160c81b810460ff1690600160281b900464ffffffffff1661016385610eff565b6040805160ff909416845264ffffffffff92831660208501529116908201526060015b60405180910390a250505050505050565b5f6101a860608701604088016130c5565b60ff1660011415806101ba5750853515155b156101fa576101cf60608701604088016130c5565b60405163c9415f2b60e01b815260ff9091166004820152600160248201526044015b60405180910390fd5b61020486836105b0565b5f61020e8761081f565b60405161190160f01b81526002810186905260228101829052604290209091505f81815260018a016020526040902060020154909250600160c81b900460ff161561026e5760405162b8e05360e01b8152600481018390526024016101f1565b61027c888888888886610b08565b610287888389610f43565b509695505050505050565b5f61029d8383611079565b90506102aa8160016110bc565b92915050565b6002820154600160d81b900460ff16156102f257600282015460405163c2a0c6e960e01b8152600160281b90910464ffffffffff1660048201526024016101f1565b6002820154600160c81b900460ff16607f190161032557604051632f63e2d360e11b8152608060048201526024016101f1565b600282015461033f90600160c81b900460ff1660016130f4565b60ff1661035260608301604084016130c5565b60ff16146103aa5761036a60608201604083016130c5565b600283015461038490600160c81b900460ff1660016130f4565b60405163c9415f2b60e01b815260ff9283166004820152911660248201526044016101f1565b6002820154600160c81b900460ff165f908152600483016020526040812060030190508060020160019054906101000a900460ff1660028111156103f0576103f061310d565b610400608084016060850161312d565b60028111156104115761041161310d565b14610448576040516327e7cd6160e01b81526004016101f1906020808252600490820152636d6f646560e01b604082015260600190565b6002810154600160781b900460ff16151561046960e0840160c08501613155565b151514610489576040516327e7cd6160e01b81526004016101f190613170565b5f8080526005840160205260409020546104af6104aa610100850185613198565b611113565b146104e8576040516327e7cd6160e01b8152602060048201526008602482015267383937b6b4b9b7b960c11b60448201526064016101f1565b60018301546104fe6104aa610120850185613198565b1461053b576040516327e7cd6160e01b815260206004820152600c60248201526b636f756e746572706172747960a01b60448201526064016101f1565b5f61054e610160840161014085016131b6565b600285015461056a9163ffffffff169064ffffffffff166131d1565b9050610574610bdc565b64ffffffffff168164ffffffffff16116105aa576040516308cfc90360e01b815264ffffffffff821660048201526024016101f1565b50505050565b6105be610120830183613198565b6105cc906020810190613202565b6001600160a01b03166105e3610100840184613198565b6105f1906020810190613202565b6001600160a01b0316036106405761060d610100830183613198565b61061b906020810190613202565b60405163284f658d60e01b81526001600160a01b0390911660048201526024016101f1565b612710610654610100840160e0850161322c565b61ffff16111561068f5761066f610100830160e0840161322c565b604051631fd3d24560e31b815261ffff90911660048201526024016101f1565b61069882611136565b6106a282826112ae565b6106b86106b3610300840184613247565b611534565b6106de6106c9610320840184613247565b6106d9608086016060870161312d565b6115c3565b5f6106f56106f0610300850185613247565b611714565b90506002610709608085016060860161312d565b600281111561071a5761071a61310d565b14801561073e575061073260a08401608085016132b2565b6001600160601b031681115b1561077f578061075460a08501608086016132b2565b604051633d1201d360e21b815260048101929092526001600160601b031660248201526044016101f1565b5f61079060a08501608086016132b2565b6001600160601b03161580156107a4575081155b90508080156107ca57506107bc610340850185613198565b6107c69080613247565b1590505b80156107ed57506107df610360850185613198565b6107e99080613247565b1590505b156107f85750505050565b61080e610809610340860186613198565b611778565b6105aa610809610360860186613198565b5f5f604051806101400160405280610102815260200161479b61010291396108456118f2565b6040516020016108569291906132e4565b60408051808303601f1901815282825280516020918201208184015285359183019190915284013560608201526080016040516020818303038152906040529050808360400160208101906108ab91906130c5565b6108bb608086016060870161312d565b6108cb60a08701608088016132b2565b6108db60c0880160a08901613155565b6108eb60e0890160c08a01613155565b6108fc6101008a0160e08b0161322c565b6040516020016109119695949392919061330c565b60408051601f198184030181529082905261092f92916020016132e4565b60408051601f19818403018152919052905080610958610953610100860186613198565b6119b3565b610969610953610120870187613198565b60405160200161097b93929190613354565b60408051601f1981840301815260a0830190915260638083529092508291906148da602083013980516020918201206040516109bd9261014088019101613371565b604051602081830303815290604052805190602001206040516020016109e492919061341b565b60408051601f1981840301815260c08301909152608f80835290925082919061499e60208301398051602091820120604051610a269261020088019101613433565b60405160208183030381529060405280519060200120604051602001610a4d92919061341b565b60408051601f19818403018152919052905080610a76610a71610300860186613247565b611a4b565b610a8c610a87610320870187613247565b611c1d565b604051602001610a9e93929190613354565b60408051601f19818403018152919052905080610ac7610ac2610340860186613198565b611d5d565b610ad8610ac2610360870187613198565b604051602001610aea93929190613354565b60405160208183030381529060405280519060200120915050919050565b610b21848484610b16611de5565b8a9392919086611e50565b610b49610b32610100870187613198565b610b40906020810190613202565b85908590611fcc565b610b5a610b32610120870187613198565b5f5b610b6a610300870187613247565b9050811015610bd357610bcb610b84610300880188613247565b83818110610b9457610b9461350f565b9050602002810190610ba69190613523565b610bb4906020810190613198565b610bc2906020810190613202565b86908690611fcc565b600101610b5c565b50505050505050565b5f610be642612052565b905090565b6002830154600160c81b900460ff165f9081526004840160205260409020805464ffffffffff191664ffffffffff83161781558260038201610c2d8282614012565b50610c429050610160840161014085016131b6565b6002850154610c5e9163ffffffff169064ffffffffff166131d1565b8460020160056101000a81548164ffffffffff021916908364ffffffffff160217905550610c99845f610c9086612087565b889291906120f8565b5f5b610ca9610300850185613247565b9050811015610d335760018201610cf08787610cc9610300890189613247565b86818110610cd957610cd961350f565b9050602002810190610ceb9190613523565b6121d7565b8154600180820184555f938452602090932060108204018054600f9092166002026101000a61ffff81810219909316939092169190910291909117905501610c9b565b505050505050565b5f83600301805480602002602001604051908101604052809291908181526020018280548015610daf57602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff1681526020019060020190602082600101049283019260010382029150808411610d765790505b505050505090505f5b8151811015610d33575f856005015f848481518110610dd957610dd961350f565b602002602001015161ffff1681526020019081526020015f209050610dfc610bdc565b600182015464ffffffffff918216600160881b909104909116111580610e755750600286810154600160c81b900460ff165f90815260048801602052604081208551920191859085908110610e5357610e5361350f565b60209081029190910181015161ffff1682528101919091526040015f205460ff165b15610e805750610ef7565b600181015464fffffffffe19600160881b90910464ffffffffff1601610ec95780545f90815260208890526040902060010154610ec990869086906001600160a01b0316611fcc565b610ed1610bdc565b8160010160116101000a81548164ffffffffff021916908364ffffffffff160217905550505b600101610db8565b6002810154600160501b900464ffffffffff16610f1a612274565b82600201600a6101000a81548164ffffffffff021916908364ffffffffff160217905550919050565b5f828152600184016020526040902082815560028101805460ff60c81b1916600160c81b179055610f7c610180830161016084016131b6565b63ffffffff16610f8a610bdc565b610f9491906131d1565b60028201805464ffffffffff191664ffffffffff92909216919091179055610fcc81610fc4610120850185613198565b86919061227e565b6001820155610feb81610fe3610100850185613198565b86919061235f565b5060028101546110079085908390859064ffffffffff16610beb565b600281015483907f7a6f4ddba59ea288772dc89280bd3ab7bae138eb80a25914d3ea04f189dadd959064ffffffffff80821691600160281b90041661104b85610eff565b6040805164ffffffffff9485168152928416602084015292168183015290519081900360600190a250505050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036102aa5760405163056cae1760e01b8152600481018390526024016101f1565b5f6110c68361249d565b90508160038111156110da576110da61310d565b8160038111156110ec576110ec61310d565b1461110e57808260405163e064752b60e01b81526004016101f19291906141f6565b505050565b5f6102aa6111246020840184613202565b611131602085018561359b565b612519565b61114660c0820160a08301613155565b80156111735750600161115f608083016060840161312d565b60028111156111705761117061310d565b14155b156111a257611188608082016060830161312d565b60405163a2ab46ad60e01b81526004016101f19190614211565b5f6111b3608083016060840161312d565b60028111156111c4576111c461310d565b0361120b576111d7610300820182613247565b159050611208576111ee608082016060830161312d565b60405163a2ab46ad60e01b81526004016101f19190614243565b50565b61121b60e0820160c08301613155565b1561124a57611230608082016060830161312d565b60405163a2ab46ad60e01b81526004016101f19190614272565b611258610300820182613247565b1590508061127557506010611271610300830183613247565b9050115b1561120857611288610300820182613247565b6040516302db6e5560e11b81526101f19250601090600401918252602082015260400190565b6112c0610160830161014084016131b6565b63ffffffff165f036112fe57604051633c9dc34960e21b81526020600482015260066024820152650d8cadccee8d60d31b60448201526064016101f1565b6113106101e083016101c084016131b6565b63ffffffff165f0361134e57604051633c9dc34960e21b815260206004820152600660248201526536b0bc293ab760d11b60448201526064016101f1565b60408051808201909152600a81526931b7b7b634b733a7b33360b11b602082015261138b90611385610180850161016086016131b6565b8361254e565b60408051808201909152600b81526a636c61696d57696e646f7760a81b60208201526113c3906113856101a0850161018086016131b6565b6040805180820190915260068152656e6f7469636560d01b60208201526113f6906113856101c085016101a086016131b6565b60408051808201909152600681526530b739bbb2b960d11b602082015261142990611385610220850161020086016131b6565b604080518082019091526004815263766f746560e01b602082015261145a90611385610240850161022086016131b6565b604080518082019091526006815265185c1c19585b60d21b602082015261148d90611385610260850161024086016131b6565b60408051808201909152600c81526b39b2b1b7b73220b739bbb2b960a11b60208201526114c690611385610280850161026086016131b6565b60408051808201909152600a8152697365636f6e64566f746560b01b60208201526114fd906113856102a0850161028086016131b6565b6040805180820190915260068152653932b7b832b760d11b6020820152611530906113856102c085016102a086016131b6565b5050565b5f816001600160401b0381111561154d5761154d6135dd565b604051908082528060200260200182016040528015611576578160200160208202803683370190505b5090505f5b828110156105aa576115bb828286868581811061159a5761159a61350f565b90506020028101906115ac9190613523565b6115b6908061359b565b612581565b60010161157b565b60408211156115f1576040805163a693cdf960e01b81526101f1918491600401918252602082015260400190565b5f826001600160401b0381111561160a5761160a6135dd565b604051908082528060200260200182016040528015611633578160200160208202803683370190505b5090505f5b8381101561170d57368585838181106116535761165361350f565b90506020028101906116659190613d1d565b905061167683836115b6848061359b565b612710611689604083016020840161322c565b61ffff1611156116a35761066f604082016020830161322c565b5f8460028111156116b6576116b661310d565b1480156116e4575060046116d060608301604084016142a7565b60048111156116e1576116e161310d565b14155b15611704578360405163a2ab46ad60e01b81526004016101f191906142c2565b50600101611638565b5050505050565b5f5f5b82811015611771578383828181106117315761173161350f565b90506020028101906117439190613523565b6117549060808101906060016132b2565b611767906001600160601b0316836142f0565b9150600101611717565b5092915050565b5f6117838280613247565b91505060098111806117a65750806117a160408401602085016130c5565b60ff16115b806117cd57506117b7600282614303565b6117c760408401602085016130c5565b60ff1611155b1561180857806117e360408401602085016130c5565b6040516335fcea3560e11b8152600481019290925260ff1660248201526044016101f1565b5f5b8181101561110e575f61181d8480613247565b8381811061182d5761182d61350f565b90506020020160208101906118429190613202565b90506001600160a01b03811661186b5760405163d92e233d60e01b815260040160405180910390fd5b5f5b828110156118e8576001600160a01b0382166118898680613247565b838181106118995761189961350f565b90506020020160208101906118ae9190613202565b6001600160a01b0316036118e057604051630e12d10f60e01b81526001600160a01b03831660048201526024016101f1565b60010161186d565b505060010161180a565b606060405180606001604052806022815260200161497c60229139604051806060016040528060268152602001614a2d602691396040518060600160405280603d815260200161489d603d91396040518060c00160405280608f815260200161499e608f9139604051806080016040528060548152602001614747605491396040518060a00160405280606381526020016148da6063913960405160200161199f96959493929190614322565b604051602081830303815290604052905090565b5f60405180606001604052806022815260200161497c602291398051602091820120906119e290840184613202565b6119ef602085018561359b565b6040516119fd929190614360565b604051908190038120611a2e9392916020019283526001600160a01b03919091166020830152604082015260600190565b604051602081830303815290604052805190602001209050919050565b5f5f6040518060800160405280605481526020016147476054913960405180606001604052806022815260200161497c60229139604051602001611a909291906132e4565b60408051601f19818403018152919052805160209091012090505f836001600160401b03811115611ac357611ac36135dd565b604051908082528060200260200182016040528015611aec578160200160208202803683370190505b5090505f5b8151811015611beb5736868683818110611b0d57611b0d61350f565b9050602002810190611b1f9190613523565b905083611b2c828061359b565b604051611b3a929190614360565b604051908190039020611b536109536020850185613198565b6040840135611b6860808601606087016132b2565b611b7860a0870160808801613155565b604080516020810197909752860194909452606085019290925260808401526001600160601b031660a0830152151560c082015260e00160405160208183030381529060405280519060200120838381518110611bd757611bd761350f565b602090810291909101015250600101611af1565b5080604051602001611bfd919061436f565b604051602081830303815290604052805190602001209250505092915050565b5f5f6040518060600160405280603d815260200161489d603d9139805160209091012090505f836001600160401b03811115611c5b57611c5b6135dd565b604051908082528060200260200182016040528015611c84578160200160208202803683370190505b5090505f5b8151811015611beb5736868683818110611ca557611ca561350f565b9050602002810190611cb79190613d1d565b905083611cc4828061359b565b604051611cd2929190614360565b6040518091039020826020016020810190611ced919061322c565b611cfd60608501604086016142a7565b611d0d60808601606087016131b6565b604051602001611d219594939291906143a4565b60405160208183030381529060405280519060200120838381518110611d4957611d4961350f565b602090810291909101015250600101611c89565b5f604051806060016040528060268152602001614a2d602691398051602090910120611d898380613247565b604051602001611d9a9291906143e8565b60405160208183030381529060405280519060200120836020016020810190611dc391906130c5565b60408051602081019490945283019190915260ff166060820152608001611a2e565b5f6040518060600160405280603f815260200161493d603f9139611e076118f2565b604051806101400160405280610102815260200161479b6101029139604051602001611e3593929190614429565b60405160208183030381529060405280519060200120905090565b611e5c60106002613a9d565b611e679060026142f0565b841115611ea85783611e7b60106002613a9d565b611e869060026142f0565b604051638095905b60e01b8152600481019290925260248201526044016101f1565b5f5b84811015610bd35736868683818110611ec557611ec561350f565b9050602002810190611ed79190613d1d565b9050611ee96060820160408301614443565b64ffffffffff16611ef8610bdc565b64ffffffffff1610611f5257611f116020820182613202565b611f216060830160408401614443565b6040516318b58a8760e31b81526001600160a01b03909216600483015264ffffffffff1660248201526044016101f1565b611f6d88611f636020840184613202565b8360200135612629565b5f611f9c86611f7d8488886126b4565b60405161190160f01b8152600281019290925260228201526042902090565b9050611fc289611faf6020850185613202565b83611fbd606087018761359b565b612714565b5050600101611eaa565b5f5b8281101561202e57816001600160a01b0316848483818110611ff257611ff261350f565b90506020028101906120049190613d1d565b612012906020810190613202565b6001600160a01b0316036120265750505050565b600101611fce565b5060405162a2103760e21b81526001600160a01b03821660048201526024016101f1565b5f64ffffffffff821115612083576040516306dfcc6560e41b815260286004820152602481018390526044016101f1565b5090565b5f600261209a608084016060850161312d565b60028111156120ab576120ab61310d565b146120c5576120c060a08301608084016132b2565b6102aa565b6120de6120d96106f0610300850185613247565b612826565b6120ee60a08401608085016132b2565b6102aa9190614467565b6040805160608101825260018082526001600160601b0380851660208085018281528587018381526002808c015460ff600160c81b909104165f90815260048d01855289812061ffff8d168252909101845288812097518854935192518716600160681b026bffffffffffffffffffffffff60681b19938816610100026cffffffffffffffffffffffff0019921515929092166cffffffffffffffffffffffffff1990951694909417179190911691909117909555600589019052939092200154169081101561170d5761170d8585856121d28587614467565b612859565b5f6121e283836128cc565b905061ffff811661222f576121fe83610fe36020850185613198565b905061220a828061359b565b61ffff83165f90815260058601602052604090206004019161222d919083613693565b505b61224f83826122416020860186613198565b879291906040870135612a80565b61226d838261226460808601606087016132b2565b879291906120f8565b9392505050565b5f610be643612052565b5f6122a561228f6020840184613202565b61229c602085018561359b565b87929190612bfb565b9050600c83015f6122b96020850185613202565b6001600160a01b0316815260208101919091526040015f205460ff1661226d576001600c84015f6122ed6020860186613202565b6001600160a01b031681526020808201929092526040015f908120805460ff19169315159390931790925560038601919061232a90850185613202565b6001600160a01b031681526020808201929092526040015f908120855481546001810183559183529290912001559392505050565b60038201545f90602f190161238a57604051639d5e320960e01b8152603060048201526024016101f1565b600283018054600160b81b900461ffff169060176123a783614486565b825461010092830a61ffff8181021990921692821602919091179092556003860180546001810182555f918252602080832060108304018054600f90931660020290940a8086021990921694861691820294909417909255908152600586019091526040902090915061241b85858561227e565b8155612425610bdc565b6001909101805464ffffffffff60881b1964ffffffffff93909316600160601b029290921669ffffffffffffffffffff60601b199092169190911764ffffffffff60881b17808255600290940154600160b01b60ff600160c81b909204919091160260ff60b01b199094169390931790925550919050565b60028101545f90600160d01b900460ff16156124bb57506003919050565b600282015464ffffffffff166124cf610bdc565b64ffffffffff1610156124e357505f919050565b6002820154600160281b900464ffffffffff166124fe610bdc565b64ffffffffff16106125115760026102aa565b600192915050565b5f83838360405160200161252f939291906144ce565b6040516020818303038152906040528051906020012090509392505050565b8063ffffffff168263ffffffff16101561110e57828282604051637d4a394960e11b81526004016101f1939291906144f2565b61258b8282612cc5565b818160405161259b929190614360565b60405180910390208484815181106125b5576125b561350f565b6020026020010181815250505f5b8381101561170d578484815181106125dd576125dd61350f565b60200260200101518582815181106125f7576125f761350f565b602002602001015103612621578282604051633f467be160e21b81526004016101f1929190614541565b6001016125c3565b6001600160a01b0382165f908152600484016020908152604080832084845290915290205460ff161561268157604051637569cc0960e01b81526001600160a01b0383166004820152602481018290526044016101f1565b6001600160a01b039091165f9081526004909201602090815260408084209284529190529020805460ff19166001179055565b5f82826126c46020870187613202565b60208701356126d96060890160408a01614443565b6040805160208101969096528501939093526001600160a01b039091166060840152608083015264ffffffffff1660a082015260c00161252f565b5f5f612721858585612cf6565b5090925090505f81600381111561273a5761273a61310d565b1480156127585750856001600160a01b0316826001600160a01b0316145b1561276457505061170d565b8215801561279657506001600160a01b0386165f908152600588016020908152604080832088845290915290205460ff165b156127a257505061170d565b6001600160a01b0386163b158015906127f657506127f6868686868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250612d3d92505050565b1561280257505061170d565b604051639a7d38d960e01b81526001600160a01b03871660048201526024016101f1565b5f6001600160601b03821115612083576040516306dfcc6560e41b815260606004820152602481018390526044016101f1565b61ffff82165f90815260058401602052604081206001810180549192849261288b9084906001600160601b0316614554565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061170d815f015483865f015488612da2909392919063ffffffff16565b5f5f836004015f60018660020160199054906101000a900460ff166128f19190614573565b60ff1681526020019081526020015f2060010190505f61291a8480602001906104aa9190613198565b90505f5b8254811015612a75575f866005015f85848154811061293f5761293f61350f565b905f5260205f2090601091828204019190066002029054906101000a900461ffff1661ffff1681526020019081526020015f20905082815f01541415806129bd575061298b868061359b565b604051612999929190614360565b6040518091039020816004016040516129b2919061458c565b604051809103902014155b156129c85750612a6d565b6001810154600160881b900464ffffffffff90811614612a2e578382815481106129f4576129f461350f565b5f9182526020909120601082040154604051621f99f360e81b8152600f9092166002026101000a900461ffff1660048201526024016101f1565b838281548110612a4057612a4061350f565b905f5260205f2090601091828204019190066002029054906101000a900461ffff169450505050506102aa565b60010161291e565b505f95945050505050565b61ffff83165f90815260058501602052604080822082805291205481541480612aad575060018501548154145b15612ae857612abf6020840184613202565b612acc602085018561359b565b60405163321e1d8160e11b81526004016101f1939291906144ce565b5f82815260018701602052604081206002810154909190600160281b900464ffffffffff16612b15610bdc565b64ffffffffff16108015612b5e57506002820154600160e01b900460ff168015612b5c57506002808801549083015464ffffffffff600160281b9283900481169290910416105b155b83545f808052600585016020526040902054919250141580612ba95750600282015460ff600160c81b90910481165f908152600484016020526040902060050154600160781b900416155b80612bb2575080155b15612bef57612bc46020860186613202565b612bd1602087018761359b565b86604051637190af4160e11b81526004016101f194939291906145f9565b50506003015550505050565b5f612c07848484612519565b5f8181526020879052604090206001810154919250906001600160a01b031615612c315750612cbd565b6001600160a01b038516612c585760405163d92e233d60e01b815260040160405180910390fd5b612c628484612cc5565b6001810180546001600160a01b0319166001600160a01b03871617905560028101612c8e848683613693565b50506001600160a01b0384165f9081526002860160209081526040822080546001810182559083529120018190555b949350505050565b80801580612cd35750604081115b1561110e5782826040805162f08d7960e21b81526004016101f19392919061462e565b5f80806041849003612d2a578435602086013560408701355f1a612d1c89828585612e0f565b955095509550505050612d34565b505f915060029050825b93509350939050565b805160408051630b135d3f60e11b8082526004820186905260248201929092525f92906020820185604483015e5f82606483010152601f820160051c60051b915060205f60648401838a5afa9050825f5114601f3d1116811693505050509392505050565b5f838152602085905260409020612db98184612ed7565b805483908290600c90612ddd908490600160601b90046001600160601b0316614554565b92506101000a8154816001600160601b0302191690836001600160601b0316021790555061170d858560028686612f49565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0841115612e4857505f91506003905082612ecd565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015612e99573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b038116612ec457505f925060019150829050612ecd565b92505f91508190505b9450945094915050565b81546001600160601b03908116908216811015612f1f576001830154604051632c5445bb60e11b81526101f1916001600160a01b031690600286019085908590600401614651565b612f298282614467565b83546001600160601b0319166001600160601b0391909116179092555050565b6001600160601b0382161561170d575f8481526020869052604090208054600160c01b900464ffffffffff16612f7d612274565b825464ffffffffff91909116600160c01b0264ffffffffff60c01b1990911617825560405186907f6ac48d407ab55dd678647842ecbc23fdb91ed1f49cdbbc0281bf0619175bf84390610186908890889088908790614706565b63ffffffff81168114611208575f5ffd5b8035612ff381612fd7565b919050565b5f5f5f5f5f5f60a0878903121561300d575f5ffd5b8635955060208701356001600160401b03811115613029575f5ffd5b8701610380818a03121561303b575f5ffd5b945060408701356001600160401b03811115613055575f5ffd5b8701601f81018913613065575f5ffd5b80356001600160401b0381111561307a575f5ffd5b8960208260051b840101111561308e575f5ffd5b60209190910194509250606087013591506130ab60808801612fe8565b90509295509295509295565b60ff81168114611208575f5ffd5b5f602082840312156130d5575f5ffd5b813561226d816130b7565b634e487b7160e01b5f52601160045260245ffd5b60ff81811683821601908111156102aa576102aa6130e0565b634e487b7160e01b5f52602160045260245ffd5b60038110611208575f5ffd5b5f6020828403121561313d575f5ffd5b813561226d81613121565b8015158114611208575f5ffd5b5f60208284031215613165575f5ffd5b813561226d81613148565b602081525f6102aa6020830160098152686a6f696e74576f726b60b81b602082015260400190565b5f8235603e198336030181126131ac575f5ffd5b9190910192915050565b5f602082840312156131c6575f5ffd5b813561226d81612fd7565b64ffffffffff81811683821601908111156102aa576102aa6130e0565b6001600160a01b0381168114611208575f5ffd5b5f60208284031215613212575f5ffd5b813561226d816131ee565b61ffff81168114611208575f5ffd5b5f6020828403121561323c575f5ffd5b813561226d8161321d565b5f5f8335601e1984360301811261325c575f5ffd5b8301803591506001600160401b03821115613275575f5ffd5b6020019150600581901b360382131561328c575f5ffd5b9250929050565b6001600160601b0381168114611208575f5ffd5b8035612ff381613293565b5f602082840312156132c2575f5ffd5b813561226d81613293565b5f81518060208401855e5f93019283525090919050565b5f612cbd6132f283866132cd565b846132cd565b600381106133085761330861310d565b9052565b60ff8716815260c0810161332360208301886132f8565b6001600160601b039590951660408201529215156060840152901515608083015261ffff1660a09091015292915050565b5f61335f82866132cd565b93845250506020820152604001919050565b82815260e08101823561338381612fd7565b63ffffffff8116602084015250602083013561339e81612fd7565b63ffffffff811660408401525060408301356133b981612fd7565b63ffffffff811660608401525060608301356133d481612fd7565b63ffffffff81166080840152506133ed60808401612fe8565b63ffffffff811660a08401525061340660a08401612fe8565b63ffffffff811660c08401525b509392505050565b5f61342682856132cd565b9283525050602001919050565b8281526101208101823561344681612fd7565b63ffffffff8116602084015250602083013561346181612fd7565b63ffffffff811660408401525061347a60408401612fe8565b63ffffffff811660608401525061349360608401612fe8565b63ffffffff81166080840152506134ac60808401612fe8565b63ffffffff811660a0840152506134c560a08401612fe8565b63ffffffff811660c0840152506134de60c084016132a7565b6001600160601b03811660e0840152506134fa60e084016132a7565b6001600160601b038116610100840152613413565b634e487b7160e01b5f52603260045260245ffd5b5f8235609e198336030181126131ac575f5ffd5b5f81356102aa816130b7565b5f81356102aa81613121565b6003821061355f5761355f61310d565b805461ff008360081b1661ff00198216178255505050565b5f81356102aa81613293565b5f81356102aa81613148565b5f81356102aa8161321d565b5f5f8335601e198436030181126135b0575f5ffd5b8301803591506001600160401b038211156135c9575f5ffd5b60200191503681900382131561328c575f5ffd5b634e487b7160e01b5f52604160045260245ffd5b600181811c9082168061360557607f821691505b60208210810361362357634e487b7160e01b5f52602260045260245ffd5b50919050565b5f5b8281101561110e575f8282015560010161362b565b601f82111561110e578282111561110e57805f5260205f20601f840160051c602085101561366b57505f5b61170d81601f860160051c03828401613629565b5f19600383901b1c191660019190911b1790565b6001600160401b038311156136aa576136aa6135dd565b6136be836136b883546135f1565b83613640565b5f601f8411600181146136ea575f85156136d85750838201355b6136e2868261367f565b84555061170d565b5f83815260208120601f198716915b8281101561371957868501358255602094850194600190920191016136f9565b5086821015613735575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b8135613752816131ee565b81546001600160a01b0319166001600160a01b03919091161781556001810161377e602084018461359b565b6001600160401b03811115613795576137956135dd565b6137a9816137a385546135f1565b85613640565b5f601f8211600181146137d5575f83156137c35750838201355b6137cd848261367f565b865550610bd3565b5f85815260208120601f198516915b8281101561380457868501358255602094850194600190920191016137e4565b5084821015613820575f1960f88660031b161c19848701351681555b50505050600190811b01909155505050565b5f81356102aa81612fd7565b805463ffffffff60601b191660609290921b63ffffffff60601b16919091179055565b805463ffffffff60801b191660809290921b63ffffffff60801b16919091179055565b805463ffffffff60a01b191660a09290921b63ffffffff60a01b16919091179055565b81356138b281612fd7565b815463ffffffff191663ffffffff82161782555060208201356138d481612fd7565b815467ffffffff000000001916602082901b67ffffffff000000001617825550604082013561390281612fd7565b815463ffffffff60401b1916604082901b63ffffffff60401b1617825550606082013561392e81612fd7565b613938818361383e565b50608082013561394781612fd7565b6139518183613861565b5060a082013561396081612fd7565b61110e8183613884565b813561397581612fd7565b815463ffffffff191663ffffffff821617825550602082013561399781612fd7565b815467ffffffff000000001916602082901b67ffffffff00000000161782555060408201356139c581612fd7565b815463ffffffff60401b1916604082901b63ffffffff60401b161782555060608201356139f181612fd7565b6139fb818361383e565b506080820135613a0a81612fd7565b613a148183613861565b5060a0820135613a2381612fd7565b613a2d8183613884565b506001810160c0830135613a4081613293565b81546001600160601b0319166001600160601b038216178255505f60e0840135613a6981613293565b82546bffffffffffffffffffffffff60601b191660609190911b6bffffffffffffffffffffffff60601b1617909155505050565b80820281158282048414176102aa576102aa6130e0565b8054613abf906135f1565b801561153057601f811160018114613ad85750505f9055565b5f83815260209020613af6601f840160051c5f190160018301613629565b505f8381526020812081855555505050565b613b12828361359b565b6001600160401b03811115613b2957613b296135dd565b613b37816137a385546135f1565b5f601f821160018114613b63575f8315613b515750838201355b613b5b848261367f565b865550613bba565b5f85815260208120601f198516915b82811015613b925786850135825560209485019460019092019101613b72565b5084821015613bae575f1960f88660031b161c19848701351681555b505060018360011b0185555b50505050613bd7613bce6020840184613198565b60018301613747565b6040820135600382015560048101613c11613bf460608501613577565b82546001600160601b0319166001600160601b0391909116178255565b61110e613c2060808501613583565b82805460ff60601b191691151560601b60ff60601b16919091179055565b600160401b831115613c5257613c526135dd565b805483825580841015613ce05780600502600581048214613c7557613c756130e0565b84600502600581048614613c8b57613c8b6130e0565b5f8481526020812092829003929091015b82821015613cdc57818101613cb081613ab4565b5f6001820155613cc260028201613ab4565b5f6003820181905560049091015560059190910190613c9c565b5050505b505f8181526020812083915b85811015610d3357613d07613d018487613523565b83613b08565b6020929092019160059190910190600101613cec565b5f8235607e198336030181126131ac575f5ffd5b60058110611208575f5ffd5b5f81356102aa81613d31565b60058210613d5957613d5961310d565b805462ff00008360101b1662ff0000198216178255505050565b613d7d828361359b565b6001600160401b03811115613d9457613d946135dd565b613da2816137a385546135f1565b5f601f821160018114613dce575f8315613dbc5750838201355b613dc6848261367f565b865550613e25565b5f85815260208120601f198516915b82811015613dfd5786850135825560209485019460019092019101613ddd565b5084821015613e19575f1960f88660031b161c19848701351681555b505060018360011b0185555b5050505060018101613e4f613e3c6020850161358f565b825461ffff191661ffff91909116178255565b613e64613e5e60408501613d3d565b82613d49565b61110e613e7360608501613832565b825466ffffffff000000191660189190911b66ffffffff00000016178255565b600160401b831115613ea757613ea76135dd565b805483825580841015613f24576001600160ff1b0381168114613ecc57613ecc6130e0565b600184901b6001600160ff1b0385168514613ee957613ee96130e0565b825f528060205f2001818360011b0391505f5b82811015613f2057808201613f1081613ab4565b5f60019190910155600201613efc565b5050505b505f8181526020812083915b85811015610d3357613f4b613f458487613d1d565b83613d73565b6020929092019160029190910190600101613f30565b613f6b8283613247565b6001600160401b03811115613f8257613f826135dd565b600160401b811115613f9657613f966135dd565b825481845580821015613fba57835f528160205f2001613fb883830382613629565b505b50825f5260205f205f5b82811015613fea578335613fd7816131ee565b8282015560209390930192600101613fc4565b50505050611530613ffd60208401613537565b6001830160ff821660ff198254161781555050565b81358155602082013560018201556002810161404461403360408501613537565b825460ff191660ff91909116178255565b61405961405360608501613543565b8261354f565b61409661406860808501613577565b82546dffffffffffffffffffffffff0000191660109190911b6dffffffffffffffffffffffff000016178255565b6140c36140a560a08501613583565b82805460ff60701b191691151560701b60ff60701b16919091179055565b6140f06140d260c08501613583565b82805460ff60781b191691151560781b60ff60781b16919091179055565b61411f6140ff60e0850161358f565b82805461ffff60801b191660809290921b61ffff60801b16919091179055565b5061413a614131610100840184613198565b60038301613747565b61415461414b610120840184613198565b60058301613747565b6141656101408301600783016138a7565b61417661020083016008830161396a565b614184610300830183613247565b6141928183600a8601613c3e565b50506141a2610320830183613247565b6141b08183600b8601613e93565b50506141cc6141c3610340840184613198565b600c8301613f61565b6115306141dd610360840184613198565b600e8301613f61565b600481106133085761330861310d565b6040810161420482856141e6565b61226d60208301846141e6565b61421b81836132f8565b60406020820181905260089082015267636c61776261636b60c01b6060820152608001919050565b61424d81836132f8565b60406020820181905260059082015264726f6c657360d81b6060820152608001919050565b61427c81836132f8565b604060208201525f61226d6040830160098152686a6f696e74576f726b60b81b602082015260400190565b5f602082840312156142b7575f5ffd5b813561226d81613d31565b6142cc81836132f8565b6040602082018190526004908201526372756c6560e01b6060820152608001919050565b808201808211156102aa576102aa6130e0565b5f8261431d57634e487b7160e01b5f52601260045260245ffd5b500490565b5f6143546132f261434e61434861434261433c878e6132cd565b8c6132cd565b8a6132cd565b886132cd565b866132cd565b98975050505050505050565b818382375f9101908152919050565b81515f90829060208501835b8281101561439957815184526020938401939091019060010161437b565b509195945050505050565b8581526020810185905261ffff8416604082015260a08101600584106143cc576143cc61310d565b83606083015263ffffffff831660808301529695505050505050565b5f8184825b8581101561441e578135614400816131ee565b6001600160a01b0316835260209283019291909101906001016143ed565b509095945050505050565b5f61443a6132f261434e84886132cd565b95945050505050565b5f60208284031215614453575f5ffd5b813564ffffffffff8116811461226d575f5ffd5b6001600160601b0382811682821603908111156102aa576102aa6130e0565b5f61ffff821661ffff810361449d5761449d6130e0565b60010192915050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b6001600160a01b03841681526040602082018190525f9061443a90830184866144a6565b606081525f84518060608401528060208701608085015e5f608082850101526080601f19601f83011684010191505063ffffffff8416602083015263ffffffff83166040830152949350505050565b602081525f612cbd6020830184866144a6565b6001600160601b0381811683821601908111156102aa576102aa6130e0565b60ff82811682821603908111156102aa576102aa6130e0565b5f5f8354614599816135f1565b6001821680156145b057600181146145c557614399565b60ff1983168652811515820286019350614399565b865f5260205f205f5b838110156145ea578154888201526001909101906020016145ce565b50505093909301949350505050565b6001600160a01b03851681526060602082018190525f9061461d90830185876144a6565b905082604083015295945050505050565b604081525f6146416040830185876144a6565b9050826020830152949350505050565b6001600160a01b03851681526080602082015283545f908190614673816135f1565b806080860152600182165f811461469157600181146146ad576146de565b60ff19831660a087015260a082151560051b87010193506146de565b885f5260205f205f5b838110156146d557815488820160a001526001909101906020016146b6565b870160a0019450505b5050506001600160601b038516604084015290506001600160601b038316606083015261443a565b608081016007861061471a5761471a61310d565b9481526001600160601b03939093166020840152604083019190915264ffffffffff166060909101529056fe526f6c6528737472696e67206e616d652c426f6e64526566206167656e742c62797465733332206167656e74506163742c75696e74393620706c656467652c626f6f6c2061636b6e6f776c6564676553776170295465726d73286279746573333220706163742c6279746573333220646f63756d656e742c75696e74382076657273696f6e2c75696e7438206d6f64652c75696e74393620626f6e642c626f6f6c20636c61776261636b2c626f6f6c206a6f696e74576f726b2c75696e743136206578697450656e616c74794270732c426f6e645265662070726f6d69736f722c426f6e6452656620636f756e74657270617274792c5465726d207465726d2c50726f6365647572652070726f6365647572652c526f6c655b5d20726f6c65732c5072656469636174655b5d20707265646963617465732c50616e656c2070616e656c2c50616e656c207365636f6e6450616e656c2950726564696361746528737472696e672069642c75696e74313620736c6173684270732c75696e74382072756c652c75696e74333220706572696f64295465726d2875696e743332206c656e6774682c75696e74333220636f6f6c696e674f66662c75696e74333220636c61696d57696e646f772c75696e743332206e6f746963652c75696e743332206d617852756e2c75696e743332206f7665726c617029436f6e73656e74285465726d73207465726d732c61646472657373207369676e65722c62797465733332206e6f6e63652c75696e7434302065787069727929426f6e645265662861646472657373206f776e65722c737472696e67206e616d652950726f6365647572652875696e74333220616e737765722c75696e74333220766f74652c75696e7433322061707065616c2c75696e743332207365636f6e64416e737765722c75696e743332207365636f6e64566f74652c75696e7433322072656f70656e2c75696e74393620636c61696d4465706f7369742c75696e7439362061707065616c4465706f7369742950616e656c28616464726573735b5d2073656174732c75696e7438207468726573686f6c6429",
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
	Bin: "0x6121a1610034600b8282823980515f1a607314602857634e487b7160e01b5f525f60045260245ffd5b305f52607381538281f3fe730000000000000000000000000000000000000000301460806040526004361061004a575f3560e01c80632e336bc81461004e5780634adea6001461007757806379266d0e14610097575b5f5ffd5b61006161005c3660046119b2565b6100b7565b60405161006e9190611ae4565b60405180910390f35b61008a610085366004611d07565b61047a565b60405161006e9190611d8a565b6100aa6100a53660046119b2565b6106bf565b60405161006e9190611ea1565b60605f6100c4848461096c565b90505f5f5b60208160ff161015610100576100df83826109b4565b156100f0576100ed82611f7f565b91505b6100f981611f97565b90506100c9565b508067ffffffffffffffff81111561011a5761011a611fb5565b60405190808252806020026020018201604052801561021757816020015b604080516102c0810182525f608080830182815260a0840183905260c0840183905260e08401839052610100840183905261012084018390526101408401839052610160840183905261018084018390526101a084018390526101c084018390526101e08401839052610200840183905261022084018390526102408401839052610260840183905261028084018390526102a084018390528352835190810184528181526020808201839052818501839052606080830193909352830152918101829052818101919091528152602001906001900390816101385790505b5092505f90505f5b60208160ff1610156104715761023583826109b4565b156104615760ff8082165f9081526006850160205260409081902081516102c0810190925280546080830190815260018083015460a0850152600283015464ffffffffff80821660c0870152600160281b8204811660e0870152600160501b82048116610100870152600160781b820416610120860152600160a01b81048616610140860152600160a81b81048616610160860152929484938692610180860192600160b01b909204909116908111156102f1576102f16119d2565b6001811115610302576103026119d2565b815260028281015460ff600160b81b820481166020850152604090930192600160c01b9091041690811115610339576103396119d2565b600281111561034a5761034a6119d2565b81526020016002820160199054906101000a900460ff166003811115610372576103726119d2565b6003811115610383576103836119d2565b8152600282015460ff600160d01b820481161515602080850191909152600160d81b8304821615156040850152600160e01b90920416606083015260038301546001600160601b038116608084015263ffffffff600160601b909104811660a084015260049093015460c09092019190915291835291019061041790849061040f90899083906109db16565b600801610a00565b81526020016104268684610bc9565b81526020016104358684610dc1565b9052858461044281611f7f565b95508151811061045457610454611fc9565b6020026020010181905250505b61046a81611f97565b905061021f565b50505092915050565b604080516101e0810182525f60a0820181815260c0830182905260e08301829052610100830182905261012083018290526101408301829052610160830182905261018083018290526101a0830182905260606101c084018190529083526020830182905292820181905291810182905260808101829052906104fd868661096c565b90506105098185610f8d565b60408051610140810182528254815260018301546001600160601b03808216602084015264ffffffffff600160601b8304811694840194909452600160881b8204909316606083015260ff600160b01b820481166080840152600160b81b82048116151560a0840152600160c01b90910416151560c0820152600283015490911660e08201526003820154610100820152600482018054919291610120840191906105b390611fdd565b80601f01602080910402602001604051908101604052809291908181526020018280546105df90611fdd565b801561062a5780601f106106015761010080835404028352916020019161062a565b820191905f5260205f20905b81548152906001019060200180831161060d57829003601f168201915b5050509190925250505082525f6106418286610fe1565b60408082015164ffffffffff168582015261ffff87165f90815260058501602052209091506106719082906111c7565b1515606084015261068487838787611209565b1515608084015260028201546106a6908390600160c81b900460ff1687611365565b6001600160601b03166020840152509095945050505050565b60408051610140810182525f8082526020820181905291810182905260608082018390526080820183905260a0820183905260c0820183905260e08201839052610100820181905261012082015290610718848461096c565b9050610723816113cc565b82906003811115610736576107366119d2565b90816003811115610749576107496119d2565b905250600281015460ff600160d81b820481161515604080860191909152600160c81b83049091166060850181905261ffff600160b81b840416608086015264ffffffffff80841660a0870152600160281b8404811660c0870152600160501b90930490921660e08501525f918252600483016020908152918190206001018054825181850281018501909352808352919290919083018282801561083257602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff16815260200190600201906020826001010492830192600103820291508084116107f95790505b5050505050826101000181905250806003018054806020026020016040519081016040528092919081815260200182805480156108b357602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff168152602001906002019060208260010104928301926001038202915080841161087a5790505b50505050506101208301526001825160038111156108d3576108d36119d2565b146108de5750610966565b5f5b82610100015151811015610963576108f6611448565b64ffffffffff16826005015f856101000151848151811061091957610919611fc9565b602002602001015161ffff1681526020019081526020015f2060010160119054906101000a900464ffffffffff1664ffffffffff161161095b57600160208401525b6001016108e0565b50505b92915050565b5f818152600183016020526040812060028101549091600160c81b90910460ff1690036109665760405163056cae1760e01b8152600481018390526024015b60405180910390fd5b5f6109be82611457565b6002840154600160781b90041663ffffffff161515905092915050565b60020154600160a01b900460ff165f9081526004919091016020526040902060030190565b604080516080810182525f8082526020820181905291810182905260608101919091526002830154600160501b810464ffffffffff1690600160b81b900460ff16600103610af8576002840154600160781b900464ffffffffff1615610aa4578254600285810154610a9c926001918591610a9791600160401b90910463ffffffff1690600160781b900464ffffffffff16612015565b611463565b915050610966565b82545f90610ac890600190849063ffffffff808216916401000000009004166114f4565b9050600381516004811115610adf57610adf6119d2565b14610aed5791506109669050565b606001519050610b51565b6002840154600160781b900464ffffffffff1615610b5157604080516080810182526003815260026020820181905264ffffffffff9384169282019290925290850154600160781b900490911660608201529050610966565b82545f90610b7a90600290849063ffffffff600160601b8204811691600160801b9004166114f4565b6002860154909150600160d01b900460ff16610b965780610bc0565b83546060820151610bc0916004916002918691610a9791600160a01b900463ffffffff1690612015565b95945050505050565b60608060016002840154600160b01b900460ff166001811115610bee57610bee6119d2565b148015610c1a57506001600284810154600160c01b900460ff1690811115610c1857610c186119d2565b145b15610cc7576002830154600160e01b900460ff165f90815260078501602052604090208054610c4890611fdd565b80601f0160208091040260200160405190810160405280929190818152602001828054610c7490611fdd565b8015610cbf5780601f10610c9657610100808354040283529160200191610cbf565b820191905f5260205f20905b815481529060010190602001808311610ca257829003601f168201915b505050505090505b60048151610cd59190612032565b67ffffffffffffffff811115610ced57610ced611fb5565b604051908082528060200260200182016040528015610d3157816020015b604080518082019091525f8082526020820152815260200190600190039081610d0b5790505b5091505f5b825181101561096357610d5382610d4e600484612051565b61158a565b838281518110610d6557610d65611fc9565b602090810291909101015161ffff9091169052610d9282610d87600484612051565b610d4e906002612068565b838281518110610da457610da4611fc9565b60209081029190910181015161ffff909216910152600101610d36565b60605f83600301805480602002602001604051908101604052809291908181526020018280548015610e3757602002820191905f5260205f20905f905b82829054906101000a900461ffff1661ffff1681526020019060020190602082600101049283019260010382029150808411610dfe5790505b505050505090505f5f5b8251811015610ef6575f61ffff16838281518110610e6157610e61611fc9565b602002602001015161ffff1614158015610e9a5750610e9a8686858481518110610e8d57610e8d611fc9565b60200260200101516115df565b15610eee57828181518110610eb157610eb1611fc9565b6020026020010151838380610ec590611f7f565b945081518110610ed757610ed7611fc9565b602002602001019061ffff16908161ffff16815250505b600101610e41565b508067ffffffffffffffff811115610f1057610f10611fb5565b604051908082528060200260200182016040528015610f39578160200160208202803683370190505b5092505f5b8181101561047157828181518110610f5857610f58611fc9565b6020026020010151848281518110610f7257610f72611fc9565b61ffff90921660209283029190910190910152600101610f3e565b60028201545f9061ffff600160b81b909104811690831610610fc85760405163bbf0848760e01b815261ffff831660048201526024016109ab565b5061ffff165f9081526005919091016020526040902090565b604080516080810182525f80825260208201819052918101829052606081019190915261ffff82165f90815260058401602052604090206001810154600160b01b900460ff165b6002850154600160c81b900460ff1681116110f0575f818152600486016020908152604080832061ffff881684526002019091529020805460ff1661106d57506110f0565b5f6110798785856116fe565b9050846040015164ffffffffff168164ffffffffff1611156110a35764ffffffffff811660408601525b8064ffffffffff166110b3611448565b64ffffffffff1610156110dd5781546110dd908690600160681b90046001600160601b03166117b7565b5050806110e990611f7f565b9050611028565b505f5b60208160ff16101561119f5760ff81165f908152600686016020526040902061111c86836109b4565b1580611130575061112e8682876115df565b155b1561113b575061118f565b80546060850152600280820154600160a01b900460ff165f908152600488016020908152604080832061ffff8a1684529093019052205461118d908590600160681b90046001600160601b03166117b7565b505b61119881611f97565b90506110f3565b508151156111c05760028101546111c09083906001600160601b03166117b7565b5092915050565b60018101545f90600160b81b900460ff161580156112025750825115806112025750600182015460208401516001600160601b039182169116105b9392505050565b61ffff82165f81815260058501602052604081209091158061123657506001810154600160b81b900460ff165b8061124c57506001810154600160c01b900460ff165b1561125a575f91505061135d565b600285015464ffffffffff1661126e611448565b64ffffffffff161015611284575f91505061135d565b60038101545f90815260018701602052604090206002810154600160e01b900460ff1680156112d257506112b6611448565b600282015464ffffffffff918216600160281b90910490911611155b801561131757506001820154600282015464ffffffffff600160881b90920482169161130e9163ffffffff881691600160281b90910416612015565b64ffffffffff16105b801561135857506002808701549082015464ffffffffff600160281b9283900481169261134f9263ffffffff89169291900416612015565b64ffffffffff16105b925050505b949350505050565b61ffff81165f81815260058501602090815260408083206001015460ff87168452600488018352818420948452600290940190915281205490916001600160601b0390811691600160681b9004168082106113c057806113c2565b815b9695505050505050565b60028101545f90600160d01b900460ff16156113ea57506003919050565b600282015464ffffffffff166113fe611448565b64ffffffffff16101561141257505f919050565b6002820154600160281b900464ffffffffff1661142d611448565b64ffffffffff1610611440576002610966565b600192915050565b5f611452426117e8565b905090565b5f61096682600261218d565b604080516080810182525f8082526020820181905291810182905260608101919091528164ffffffffff16611496611448565b64ffffffffff16106114a757600394505b60405180608001604052808660048111156114c4576114c46119d2565b81526020018560ff1681526020018464ffffffffff1681526020018364ffffffffff168152509050949350505050565b604080516080810182525f80825260208201819052918101829052606081019190915261152763ffffffff841685612015565b64ffffffffff16611536611448565b64ffffffffff161015611560576115595f8686610a9763ffffffff881682612015565b905061135d565b610bc0600186868563ffffffff168763ffffffff16896115809190612015565b610a979190612015565b5f82611597836001612068565b815181106115a7576115a7611fc9565b602001015160f81c60f81b60f81c60ff1660088484815181106115cc576115cc611fc9565b016020015160f81c901b17905092915050565b5f61ffff8216611612575f6002840154600160b01b900460ff16600181111561160a5761160a6119d2565b149050611202565b61ffff82165f90815260058501602052604081206001810154600286015491929164ffffffffff600160881b909204821691161080156116725750611657868661181d565b600183015464ffffffffff918216600160601b909104909116105b60028087015460ff600160a01b90910481165f90815260048a016020908152604080832061ffff8b16845290940190529190912054919250168180156116d9575060028601546001840154600160281b90910464ffffffffff908116600160601b90920416105b80156116e25750805b80156116f357506116f387876118e9565b979650505050505050565b60028301545f908190600160c81b900460ff16831061172f576002850154600160281b900464ffffffffff16611757565b600485015f61173f856001612068565b815260208101919091526040015f205464ffffffffff165b600185015490915064ffffffffff808316600160881b90920416101561178c57506001830154600160881b900464ffffffffff165b5f8381526004860160205260409020600a8101546113c290600160401b900463ffffffff1683612015565b6001825260208201516001600160601b0390811690821611156117e4576001600160601b03811660208301525b5050565b5f64ffffffffff821115611819576040516306dfcc6560e41b815260286004820152602481018390526044016109ab565b5090565b5f5f61182984846109db565b905060028082810154610100900460ff169081111561184a5761184a6119d2565b03611866576002830154610a9c9064ffffffffff166001612015565b6002830154600b820180545f92600160a81b900460ff1690811061188c5761188c611fc9565b5f9182526020909120600290910201600101546301000000900463ffffffff16905080156118ba57806118cd565b6007820154600160801b900463ffffffff165b6002850154610bc09163ffffffff169064ffffffffff16612015565b5f5f6118f584846109db565b6002810154909150600160701b900460ff168061192e575060028082810154610100900460ff169081111561192c5761192c6119d2565b145b801561135d57506004611941858561195c565b6004811115611952576119526119d2565b1415949350505050565b5f61196783836109db565b600b018260020160159054906101000a900460ff1660ff168154811061198f5761198f611fc9565b5f91825260209091206002909102016001015462010000900460ff169392505050565b5f5f604083850312156119c3575f5ffd5b50508035926020909101359150565b634e487b7160e01b5f52602160045260245ffd5b600281106119f6576119f66119d2565b9052565b600381106119f6576119f66119d2565b600481106119f6576119f66119d2565b805160058110611a2c57611a2c6119d2565b8083525060ff602082015116602083015264ffffffffff604082015116604083015264ffffffffff60608201511660608301525050565b5f8151808452602084019350602083015f5b82811015611aa6578151805161ffff9081168852602091820151168188015260409096019590910190600101611a75565b5093949350505050565b5f8151808452602084019350602083015f5b82811015611aa657815161ffff16865260209586019590910190600101611ac2565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015611cfb57603f198786030184528151805180518752602081015160208801526040810151611b45604089018264ffffffffff169052565b506060810151611b5e606089018264ffffffffff169052565b506080810151611b77608089018264ffffffffff169052565b5060a0810151611b9060a089018264ffffffffff169052565b5060c0810151611ba560c089018260ff169052565b5060e0810151611bba60e089018260ff169052565b50610100810151611bcf6101008901826119e6565b50610120810151611be661012089018260ff169052565b50610140810151611bfb6101408901826119fa565b50610160810151611c10610160890182611a0a565b50610180810151611c2661018089018215159052565b506101a0810151611c3c6101a089018215159052565b506101c0810151611c536101c089018260ff169052565b506101e0810151611c706101e08901826001600160601b03169052565b50610200810151611c8a61020089018263ffffffff169052565b50610220810151610220880152506020810151611cab610240880182611a1a565b5060408101516103006102c0880152611cc8610300880182611a63565b9050606082015191508681036102e0880152611ce48183611ab0565b965050506020938401939190910190600101611b0a565b50929695505050505050565b5f5f5f5f60808587031215611d1a575f5ffd5b8435935060208501359250604085013561ffff81168114611d39575f5ffd5b9150606085013563ffffffff81168114611d51575f5ffd5b939692955090935050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b602081525f825160a06020840152805160c08401526020810151611db960e08501826001600160601b03169052565b50604081015164ffffffffff811661010085015250606081015164ffffffffff811661012085015250608081015160ff81166101408501525060a08101518015156101608501525060c08101518015156101808501525060e08101516001600160601b0381166101a0850152506101008101516101c084015261012001516101406101e0840152611e4e610200840182611d5c565b90506020840151611e6a60408501826001600160601b03169052565b50604084015164ffffffffff81166060850152506060840151801515608085015250608084015180151560a0850152509392505050565b60208152611eb3602082018351611a0a565b5f6020830151611ec7604084018215159052565b506040830151801515606084015250606083015160ff8116608084015250608083015161ffff811660a08401525060a083015164ffffffffff811660c08401525060c083015164ffffffffff811660e08401525060e083015164ffffffffff811661010084015250610100830151610140610120840152611f4c610160840182611ab0565b9050610120840151601f1984830301610140850152610bc08282611ab0565b634e487b7160e01b5f52601160045260245ffd5b5f60018201611f9057611f90611f6b565b5060010190565b5f60ff821660ff8103611fac57611fac611f6b565b60010192915050565b634e487b7160e01b5f52604160045260245ffd5b634e487b7160e01b5f52603260045260245ffd5b600181811c90821680611ff157607f821691505b60208210810361200f57634e487b7160e01b5f52602260045260245ffd5b50919050565b64ffffffffff818116838216019081111561096657610966611f6b565b5f8261204c57634e487b7160e01b5f52601260045260245ffd5b500490565b808202811582820484141761096657610966611f6b565b8082018082111561096657610966611f6b565b6001815b60018411156120b65780850481111561209a5761209a611f6b565b60018416156120a857908102905b60019390931c92800261207f565b935093915050565b5f826120cc57506001610966565b816120d857505f610966565b81600181146120ee57600281146120f857612129565b6001915050610966565b60ff84111561210957612109611f6b565b6001841b915063ffffffff82111561212357612123611f6b565b50610966565b5060208310610133831016604e8410600b8410161715612160575081810a63ffffffff81111561215b5761215b611f6b565b610966565b61216f63ffffffff848461207b565b8063ffffffff0482111561218557612185611f6b565b029392505050565b5f61120260ff841663ffffffff84166120be56",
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
