# `make test` needs Go, Node.js with npm, Python 3 with venv, and bash. It installs everything else under this folder.

GOLANGCI_VERSION := v2.15.0
SLITHER_VERSION := 0.11.6
HALMOS_VERSION := 0.3.3
RUFF_VERSION := 0.17.8
MYPY_VERSION := 2.5.0
CVC5_VERSION := 1.4.2

FORGE := scripts/foundry forge
GOLANGCI := build/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NPM_TOOLS := node_modules/.package-lock.json
SLITHER := build/tools/slither-$(SLITHER_VERSION)/bin/slither
PYTHON_LINTERS := build/tools/ruff-$(RUFF_VERSION)-mypy-$(MYPY_VERSION)/bin/mypy
HALMOS := build/tools/halmos-$(HALMOS_VERSION)-cvc5-$(CVC5_VERSION)/bin/halmos
PYTHON_CLIENT := build/tools/python/installed
MODEL_TOOLS := build/tools/models/installed

# Slither and Halmos run `forge` by name.
WITH_FORGE = PATH="$$(echo "$$PWD"/node_modules/@foundry-rs/forge-*/bin):$$PATH"

.PHONY: build test test-go test-contracts lint tools bindings check-bindings compile-contracts bench-gas bench-relay gas-snapshot standard-input
.PHONY: bench-evidence dist slither prove mutate coverage chaos models record-demo
.PHONY: clients lint-clients example docs
.NOTPARALLEL:

build:
	go build -o surety ./cmd/surety

# A Python agent and a TypeScript one work under `surety dev`: see examples/team.
example: build $(NPM_TOOLS) $(PYTHON_CLIENT)
	@$(dir $(PYTHON_CLIENT))bin/python -B examples/team/run.py ./surety

VERSION ?= $(shell git describe --tags --always --dirty)
dist:
	go run ./scripts/dist -version '$(VERSION)'

test: lint check-bindings standard-input test-contracts test-go

# The end-to-end tests run the built binary against anvil.
test-go: $(NPM_TOOLS) $(PYTHON_CLIENT)
	go test ./...
	@scripts/find-postgres >/dev/null || echo 'SKIPPED the PostgreSQL tests: install PostgreSQL 14 or later to run them.'
	@scripts/find-browser >/dev/null || echo 'SKIPPED the browser tests: install Chromium to run them.'

test-contracts: $(NPM_TOOLS)
	$(FORGE) test

lint: tools slither lint-clients
	$(FORGE) fmt --check
	$(FORGE) lint --deny notes --out build/lint --cache-path build/lint-cache
	node_modules/.bin/eslint .
	$(dir $(PYTHON_LINTERS))ruff check --no-cache scripts
	$(PYTHON_LINTERS) --strict --ignore-missing-imports --cache-dir build/mypy scripts/solve.py scripts/models
	go vet ./...
	$(GOLANGCI) run

# The TypeScript client's build is committed, so that it installs from its folder with no compiler.
lint-clients: $(NPM_TOOLS) $(PYTHON_LINTERS) $(PYTHON_CLIENT)
	$(dir $(PYTHON_LINTERS))ruff check --no-cache clients examples
	MYPYPATH=clients/python $(PYTHON_LINTERS) --strict --cache-dir build/mypy-clients \
		--python-executable $(dir $(PYTHON_CLIENT))bin/python $$(find clients examples -name '*.py' -not -path '*/node_modules/*')
	rm -rf build/typescript
	node_modules/.bin/tsc --project clients/typescript --outDir build/typescript
	@diff -r build/typescript clients/typescript/dist || { echo 'Run `make clients`.'; exit 1; }
	node_modules/.bin/tsc

clients: $(NPM_TOOLS)
	rm -rf clients/typescript/dist
	node_modules/.bin/tsc --project clients/typescript

# Any finding fails. Two detectors are left out:
#   uninitialized-local  Solidity zeroes every variable, and counters and sums rely on that.
#   naming-convention    It wants immutables in mixedCase, and forge lint wants them in capitals.
slither: $(SLITHER) build/slither/build-info
	$(WITH_FORGE) $(SLITHER) . --foundry-ignore-compile --foundry-out-directory build/slither \
		--filter-paths node_modules --exclude uninitialized-local,naming-convention --fail-pedantic

# Slither reads every build in the folder, so each one starts afresh.
build/slither/build-info: $(NPM_TOOLS) foundry.toml $(shell find contracts)
	rm -rf $(@D)
	FOUNDRY_OPTIMIZER=false $(FORGE) build contracts --build-info --out $(@D) --cache-path $(@D)/cache

# The next three are too slow for `make test`. Run them after a change to contracts/.
prove: $(NPM_TOOLS) $(HALMOS)
	$(WITH_FORGE) FOUNDRY_SRC=test/contracts/symbolic FOUNDRY_TEST=test/contracts/symbolic \
		FOUNDRY_OUT=build/halmos FOUNDRY_CACHE_PATH=build/halmos-cache FOUNDRY_COMPILATION_RESTRICTIONS='[]' \
		$(HALMOS) --forge-build-out build/halmos --solver-command '$(dir $(HALMOS))python scripts/solve.py'

mutate: $(NPM_TOOLS)
	node scripts/mutate

# Of the unit tests alone.
coverage: $(NPM_TOOLS)
	FOUNDRY_COMPILATION_RESTRICTIONS='[]' $(FORGE) coverage --skip 'test/contracts/invariants/**' \
		--no-match-coverage '^test/' --report summary --report lcov --report-file build/lcov.info
	node scripts/check-coverage.js build/lcov.info 95

# Needs PostgreSQL. `make test` has a short run of it.
SEED ?= 1
chaos: $(NPM_TOOLS)
	@go run ./test/chaos -seed $(SEED)

# After a change to a command or a route.
docs:
	go test ./cmd/surety -run '^TestReference' -count 1 -update-docs

bindings: compile-contracts
	go run ./scripts/genbindings

check-bindings: compile-contracts
	go run ./scripts/genbindings -check

# Serves examples/jury.llamacpp.yaml until interrupted. It needs llama.cpp on PATH: see docs/choosing-seats.md.
models: $(MODEL_TOOLS)
	$(dir $(MODEL_TOOLS))bin/python -B scripts/models/serve.py $(LLAMA_ARGS)

# With `make models` running, after a change to the prompts or the example.
record-demo:
	go run ./scripts/recorddemo

bench-gas:
	@go run ./scripts/benchgas

bench-relay:
	@go run ./scripts/benchrelay

bench-evidence:
	@go run ./scripts/benchevidence

gas-snapshot:
	go run ./scripts/benchgas -snapshot scripts/benchgas/snapshot.json

# What an explorer needs to verify the source: see docs/deploy.md.
standard-input: $(NPM_TOOLS)
	go run ./scripts/solcinput

# Into a folder of its own, since other forge commands leave artifacts without bytecode.
compile-contracts: $(NPM_TOOLS)
	$(FORGE) build contracts --out build/bindings --cache-path build/bindings-cache

tools: $(NPM_TOOLS) $(GOLANGCI) $(SLITHER) $(PYTHON_LINTERS) $(PYTHON_CLIENT)

$(NPM_TOOLS): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(SLITHER):
	python3 -m venv $(@D)/..
	$(@D)/pip install --quiet slither-analyzer==$(SLITHER_VERSION)

$(PYTHON_LINTERS):
	python3 -m venv $(@D)/..
	$(@D)/pip install --quiet ruff==$(RUFF_VERSION) mypy==$(MYPY_VERSION)

$(PYTHON_CLIENT): clients/python/tests/requirements.txt clients/python/pyproject.toml $(wildcard clients/python/surety/*.py)
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --requirement $< ./clients/python
	touch $@

$(HALMOS):
	python3 -m venv $(@D)/..
	$(@D)/pip install --quiet halmos==$(HALMOS_VERSION) cvc5==$(CVC5_VERSION)

$(MODEL_TOOLS): scripts/models/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --requirement $<
	touch $@
