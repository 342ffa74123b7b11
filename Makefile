# Needs Python 3.11 or later. All else goes into .venv/ and web/node_modules/.

.PHONY: help play client test conformance lint format types record bench pins pytest chromium postgresql debian-packages
.DELETE_ON_ERROR:

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
# Modules are compiled when first imported, and the tests' many processes must not each do it again.
unexport PYTHONDONTWRITEBYTECODE
# Without a Node of its own, the machine uses the one in .venv.
export PATH := $(CURDIR)/$(BIN):$(PATH)

IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python $(IS_RECENT) 2>/dev/null && echo $$python && exit; done; echo python3)

MODULES := web/node_modules/.package-lock.json
BUNDLE := src/tablee/server/static/index.html
# Folders are listed too, so that a deleted file counts as a change.
CLIENT_SOURCES := $(shell find web/src web/tools) $(wildcard src/tablee/games/*/icons.toml) \
	web/index.html web/tsconfig.json web/vite.config.ts

help:
	@sed -n 's/^\([a-z]*\):.*## /\1|/p' Makefile | awk -F '|' '{ printf "make %-8s %s\n", $$1, $$2 }'

play: client .venv/.tablee ## Start the table and open the browser; ARGS go to `tablee serve`
	@$(BIN)/tablee serve $(ARGS)

client: $(BUNDLE) ## Build the browser client

# Chromium and PostgreSQL come in while the packages do, and the linters run beside the tests.
test: ## Lint, check types and run every test; ARGS go to pytest
	@$(MAKE) --no-print-directory --jobs=2 pytest lint

pytest: chromium postgresql
	$(BIN)/pytest --numprocesses=2 --dist=worksteal $(ARGS)

conformance: .venv/.test ## Play every scenario at every player count and option, with both bots
	TABLEE_CONFORMANCE=thorough $(BIN)/pytest --numprocesses=2 --dist=worksteal tests/conformance tests/lab/test_environment.py $(ARGS)

lint: .venv/.test web/openapi.json ## Check style, types, imports and the client's API types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	cd web && npm run --silent check
	@cd web && npm run --silent types -- --check || { echo "The API has changed: run make types." >&2; exit 1; }

format: .venv/.test ## Format all code
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd web && npm run --silent format

types: web/openapi.json ## Generate the client's API types again
	cd web && npm run --silent types

record: client .venv/.test ## Add new names and samples to the record of what releases keep
	$(BIN)/python -m tests.release.record

bench: client .venv/.test .venv/.bench ## Measure the figures of docs/performance.md
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.lab
	$(BIN)/python -m benchmarks.bots
	$(BIN)/python -m benchmarks.classic
	$(BIN)/python -m benchmarks.kingdom_rush
	$(BIN)/python -m benchmarks.clash_of_rage
	$(BIN)/python -m benchmarks.euthia
	$(BIN)/python -m benchmarks.euthia_lesson
	$(BIN)/python -m benchmarks.search
	$(BIN)/python -m benchmarks.search --bot easy --games 40 --difficulty 3-star
	$(BIN)/python -m benchmarks.search --bot easy --rival random --games 40 --difficulty 3-star
	$(BIN)/python -m benchmarks.soak
	$(BIN)/python -m benchmarks.server
	$(BIN)/python -m benchmarks.server --hard-tables 4
	$(BIN)/python -m benchmarks.load
	$(BIN)/python -m benchmarks.ageing
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.kills
	$(BIN)/python -m benchmarks.companion
	$(BIN)/python -m benchmarks.weight
	$(BIN)/python -m benchmarks.packs
	$(BIN)/python -m benchmarks.tampering
	$(BIN)/python -m benchmarks.siege
	$(BIN)/python -m benchmarks.siege --database postgresql --seed 2
	$(BIN)/python -m benchmarks.leaks

PIN := $(BIN)/uv pip compile --quiet --universal --python-version=3.11 --no-header --no-annotate $(ARGS)

pins: .venv/.test ## Pin the dependencies of pyproject.toml; ARGS=--upgrade takes newer ones
	$(PIN) pyproject.toml --group=build --output-file=requirements/play.txt
	for group in test bench node; do \
		$(PIN) --group=$$group --constraint=requirements/play.txt --output-file=requirements/$$group.txt || exit; \
	done

HAS_CHROMIUM := { [ -n "$$TABLEE_CHROMIUM" ] || command -v chromium-headless-shell || command -v chromium || \
	command -v chromium-browser || command -v google-chrome; } >/dev/null

HAS_POSTGRESQL := { [ -n "$$TABLEE_POSTGRES" ] || command -v initdb || ls /usr/lib/postgresql/*/bin/initdb; } >/dev/null 2>&1

chromium: debian-packages .venv/.test
	@$(HAS_CHROMIUM) || $(BIN)/playwright install --only-shell chromium

postgresql: debian-packages
	@$(HAS_POSTGRESQL) || { \
		echo "The tests need PostgreSQL's programs, not a running server. Install them (apt install postgresql," >&2; \
		echo "dnf install postgresql-server, brew install postgresql), or set TABLEE_POSTGRES to the folder of initdb." >&2; exit 1; }

debian-packages:
	@missing="$$($(HAS_CHROMIUM) || echo chromium-headless-shell; $(HAS_POSTGRESQL) || echo postgresql)"; \
	if [ -n "$$missing" ] && [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $$missing; fi

$(BIN)/pip:
	@$(PYTHON) $(IS_RECENT) 2>/dev/null || { \
		echo "Tablée needs Python 3.11 or later, but $(PYTHON) is $$($(PYTHON) --version 2>&1 | grep '^Python' || echo missing)." >&2; \
		echo "Install a newer one, or name it: make $(MAKECMDGOALS) PYTHON=/path/to/python" >&2; exit 1; }
	$(PYTHON) -m venv .venv

# An empty file in .venv records when each list of pins was installed.
.venv/.play .venv/.test .venv/.bench: .venv/.%: requirements/%.txt | $(BIN)/pip
	@echo "Installing $<"
	@$(INSTALL) --requirement $<
	@touch $@

# One pip at a time, however many jobs.
.venv/.test: | .venv/.tablee
.venv/.bench: | .venv/.test

.venv/.node: requirements/node.txt | .venv/.play
	@$(BIN)/python -c 'import hatch_build, sys; sys.exit(not hatch_build.has_node())' || { \
		echo "No recent Node here: installing $<"; $(INSTALL) --requirement $<; }
	@touch $@

.venv/.tablee: pyproject.toml .venv/.play | $(BUNDLE)
	@$(INSTALL) --no-build-isolation --no-deps --editable .
	@touch $@

$(MODULES): web/package-lock.json | .venv/.node
	cd web && npm ci --include=dev

$(BUNDLE): $(MODULES) $(CLIENT_SOURCES)
	cd web && npm run --silent build

web/openapi.json: .venv/.tablee $(shell find src -name '*.py')
	$(BIN)/python -m tablee.server.openapi > $@
