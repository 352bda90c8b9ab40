// Command solcinput writes the standard JSON input with which an explorer verifies the contracts.
// It compiles the input first, and fails unless that gives the very code that `surety deploy` sends.
// The input is the same for every deployment, since no library's address depends on the chain.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
)

const (
	compiler = "scripts/solc.js"
	target   = "build/standard-input.json"
)

var importPattern = regexp.MustCompile(`(?m)^import\b[^;"]*"([^"]+)"`)

type source struct {
	Content string `json:"content"`
}

type settings struct {
	chain.CompilerSettings
	OutputSelection map[string]map[string][]string `json:"outputSelection"`
}

type input struct {
	Language string            `json:"language"`
	Sources  map[string]source `json:"sources"`
	Settings settings          `json:"settings"`
}

type output struct {
	Errors    []struct{ Severity, FormattedMessage string }
	Contracts map[string]map[string]struct {
		EVM struct{ Bytecode struct{ Object string } }
	}
}

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "solcinput:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	network, creations := chain.Base.Plan()
	verification := network.Verification()
	in := input{Language: "Solidity", Sources: map[string]source{}, Settings: settings{
		CompilerSettings: verification.Settings,
		OutputSelection:  map[string]map[string][]string{"*": {"*": {"abi", "evm.bytecode", "evm.deployedBytecode"}}},
	}}
	for _, contract := range verification.Contracts {
		if err := in.add(contract.Source); err != nil {
			return err
		}
	}
	data, err := json.Marshal(in)
	if err != nil {
		return err
	}
	compiled, err := compile(ctx, verification.Compiler, data)
	if err != nil {
		return err
	}
	for _, creation := range creations {
		if err := check(creation, verification.Contracts, compiled); err != nil {
			return err
		}
	}
	if err := atomicfile.Write(target, data); err != nil {
		return err
	}
	fmt.Printf("%s compiles to the code of all %d contracts, with solc %s.\n", target, len(creations), verification.Compiler)
	return nil
}

// add reads a source, and all that it imports.
func (in input) add(name string) error {
	if _, added := in.Sources[name]; added {
		return nil
	}
	content, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	in.Sources[name] = source{string(content)}
	for _, match := range importPattern.FindAllStringSubmatch(string(content), -1) {
		if err := in.add(in.resolve(name, match[1])); err != nil {
			return err
		}
	}
	return nil
}

func (in input) resolve(importer, imported string) string {
	for _, remapping := range in.Settings.Remappings {
		prefix, folder, _ := strings.Cut(remapping, "=")
		if rest, ok := strings.CutPrefix(imported, prefix); ok {
			return folder + rest
		}
	}
	return path.Join(path.Dir(importer), imported)
}

func compile(ctx context.Context, version string, in []byte) (out output, err error) {
	banner, err := exec.CommandContext(ctx, compiler, "--version").Output()
	if err != nil {
		return out, fmt.Errorf("%s: %w", compiler, err)
	}
	if !bytes.Contains(banner, []byte(strings.TrimPrefix(version, "v"))) {
		return out, fmt.Errorf("%s is not solc %s, which internal/chain/source.go names", compiler, version)
	}
	solc := exec.CommandContext(ctx, compiler)
	solc.Stdin, solc.Stderr = bytes.NewReader(in), os.Stderr
	data, err := solc.Output()
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	for _, problem := range out.Errors {
		if problem.Severity == "error" {
			err = errors.Join(err, errors.New(problem.FormattedMessage))
		}
	}
	return out, err
}

func check(creation chain.Creation, contracts []chain.Contract, compiled output) error {
	i := slices.IndexFunc(contracts, func(c chain.Contract) bool { return c.Address == creation.Address })
	if i < 0 {
		return fmt.Errorf("internal/chain/source.go does not describe the contract at %s", creation.Address)
	}
	contract := contracts[i]
	code := common.FromHex(compiled.Contracts[contract.Source][contract.Name].EVM.Bytecode.Object)
	if sent := creation.Call.Data[common.HashLength:]; !bytes.Equal(sent, slices.Concat(code, contract.Arguments)) {
		return fmt.Errorf("%s does not compile to the code that is deployed: run 'make bindings', "+
			"and compare internal/chain/source.go with foundry.toml", contract.Source)
	}
	return nil
}
