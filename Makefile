# `make test` needs Go, Node.js with npm, and bash. It installs everything else under this folder.

GOLANGCI_VERSION := v2.15.0

FORGE := scripts/foundry forge
GOLANGCI := build/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NPM_TOOLS := node_modules/.package-lock.json

.PHONY: build test test-go test-contracts lint tools bindings check-bindings compile-contracts
.NOTPARALLEL:

build:
	go build -o surety ./cmd/surety

test: lint check-bindings test-contracts test-go

# The end-to-end tests run the built binary against anvil.
test-go: $(NPM_TOOLS)
	go test ./...

test-contracts: $(NPM_TOOLS)
	$(FORGE) test

lint: tools
	$(FORGE) fmt --check
	$(FORGE) lint --deny notes --out build/lint --cache-path build/lint-cache
	node_modules/.bin/eslint .
	go vet ./...
	$(GOLANGCI) run

bindings: compile-contracts
	go run ./scripts/genbindings

check-bindings: compile-contracts
	go run ./scripts/genbindings -check

# Into a folder of its own, since other forge commands leave artifacts without bytecode.
compile-contracts: $(NPM_TOOLS)
	$(FORGE) build contracts --out build/bindings --cache-path build/bindings-cache

tools: $(NPM_TOOLS) $(GOLANGCI)

$(NPM_TOOLS): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
