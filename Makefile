PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
BENCHMARKS := $(filter-out __init__ crowd depth_first_weave floor live_floor measure,$(basename $(notdir $(wildcard benchmarks/*.py))))

NODE_BIN := node_modules/.bin

.PHONY: run test lint bench activity

run: $(VENV)/.demo
	$(BIN)/bunchbot

test: $(VENV)/.test
	$(BIN)/pytest -n auto --dist worksteal

lint: $(VENV)/.test $(VENV)/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint .
	$(NODE_BIN)/stylelint 'assets/web/**/*.css'
	$(NODE_BIN)/prettier --check --log-level warn assets/web
	$(NODE_BIN)/tsc

# Only a host who wants the Discord Activity needs this, and Node.js for it.
activity: node_modules/.installed
	echo 'export { DiscordSDK } from "@discord/embedded-app-sdk";' \
		| $(NODE_BIN)/esbuild --bundle --minify --format=esm --outfile=assets/web/discord-sdk.js

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund --loglevel error
	@touch $@

# All of them take about three hours. Each also runs alone, as python -m benchmarks.NAME.
bench: $(VENV)/.bench
	for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit; done

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Bunchbot needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

# One stamp file per extra in pyproject.toml.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[$*]'
	@touch $@
