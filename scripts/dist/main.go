// Dist builds the release archives, and a list of their checksums. Run it at the top of a checkout.
// One commit and one Go version always give the same bytes.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64"

func main() {
	out := flag.String("out", "build/dist", "the `folder` for the archives")
	version := flag.String("version", "devel", "what the program says that it is")
	targets := flag.String("targets", allTargets, "the systems to build for")
	flag.Parse()
	if err := run(context.Background(), *out, *version, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, out, version string, targets []string) error {
	shipped, err := tracked(ctx, "LICENSE", "README.md", "docs", "examples", "deploy", "clients")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		program, pack, name := file{name: "surety", mode: 0o755}, tarGzip, "%s.tar.gz"
		if system == "windows" {
			program.name, pack, name = "surety.exe", zipped, "%s.zip"
		}
		if program.data, err = build(ctx, version, system, arch); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		folder := fmt.Sprintf("surety_%s_%s_%s", version, system, arch)
		name = fmt.Sprintf(name, folder)
		archive, err := pack(folder, append([]file{program}, shipped...))
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// build leaves cgo out, so that one machine can build for all, and the program needs no library.
func build(ctx context.Context, version, system, arch string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "surety-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "surety")
	compiler := exec.CommandContext(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.release="+version, "-o", program, "./cmd/surety")
	compiler.Env, compiler.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := compiler.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
