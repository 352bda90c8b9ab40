// Command genbindings writes the Go bindings from forge's build output, as abigen --v2 does.
// With -check it changes nothing, and fails if the committed file is out of date.
package main

import (
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi/abigen"
	"github.com/ethereum/go-ethereum/crypto"
)

const (
	artifacts = "build/bindings"
	target    = "bindings/generated.go"
)

var contracts = []string{"Escrow", "Anchors", "Forwarder", "TestUSDC"}

type artifact struct {
	ABI      []json.RawMessage `json:"abi"`
	Bytecode struct {
		Object string `json:"object"`
		// LinkReferences lists linked libraries by source file and name.
		LinkReferences map[string]map[string]json.RawMessage `json:"linkReferences"`
	} `json:"bytecode"`
}

func main() {
	check := flag.Bool("check", false, "compare instead of writing")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, "genbindings:", err)
		os.Exit(1)
	}
}

func run(check bool) error {
	code, err := generate()
	if err != nil {
		return err
	}
	if !check {
		return os.WriteFile(target, []byte(code), 0o644)
	}
	committed, err := os.ReadFile(target)
	if err != nil {
		return err
	}
	if string(committed) != code {
		return fmt.Errorf("%s does not match the contracts: run 'make bindings'", target)
	}
	return nil
}

func generate() (string, error) {
	var names, abis, bytecodes []string
	add := func(name, abi string, a artifact) {
		names = append(names, name)
		abis = append(abis, abi)
		bytecodes = append(bytecodes, strings.TrimPrefix(a.Bytecode.Object, "0x"))
	}
	libraries := map[string]string{}
	for _, name := range contracts {
		contract, err := load(name)
		if err != nil {
			return "", err
		}
		abi, err := json.Marshal(slices.DeleteFunc(contract.ABI, isEIP712Domain))
		if err != nil {
			return "", err
		}
		add(name, string(abi), contract)
		for file, linked := range contract.Bytecode.LinkReferences {
			for name := range linked {
				library, err := load(name)
				if err != nil {
					return "", err
				}
				// Only the escrow calls a library, so Go needs its code and no methods.
				add(name+"Library", "[]", library)
				libraries[placeholder(file, name)] = name + "Library"
			}
		}
	}
	return abigen.BindV2(names, abis, bytecodes, "bindings", libraries, nil)
}

func load(name string) (artifact, error) {
	var a artifact
	data, err := os.ReadFile(filepath.Join(artifacts, name+".sol", name+".json"))
	if err != nil {
		return a, fmt.Errorf("%w: run 'make bindings', which builds the contracts first", err)
	}
	err = json.Unmarshal(data, &a)
	return a, err
}

// isEIP712Domain finds the one getter that every contract has. abigen would declare its result's
// type once for each, which does not compile.
func isEIP712Domain(entry json.RawMessage) bool {
	var method struct{ Name string }
	return json.Unmarshal(entry, &method) == nil && method.Name == "eip712Domain"
}

// placeholder is what solc writes where a library's address belongs.
func placeholder(file, library string) string {
	return hex.EncodeToString(crypto.Keccak256([]byte(file + ":" + library)))[:34]
}
