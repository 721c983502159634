PYTHON ?= python3
BIN := .venv/bin
NPX := PATH="$(CURDIR)/$(BIN):$$PATH" npx --no-install
# The benchmarks to run, such as `make bench ONLY=caddie`.
ONLY ?= caddie hint_rush solitaire_board slow_phone full_phone bots command_line start sheets ratings standings standings_holes explore draws long_card long_event crash club_night

.PHONY: run notebook test lint bench

# Flags go in ARGS, such as `make run ARGS=--lan`.
run: .venv/app-installed
	$(BIN)/golf $(ARGS)

# It opens a copy, so that what you run and save stays out of the repository.
notebook: .venv/notebook-installed
	@test -e my-club.ipynb || cp docs/example.ipynb my-club.ipynb
	$(BIN)/jupyter-lab my-club.ipynb $(ARGS)

test: .venv/tools-installed
	$(BIN)/node --test --test-reporter=dot 'tests/scripts/*.test.js'
	$(BIN)/python -m compileall -q golfcore # or, where Python keeps no bytecode, every test server compiles it
	$(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder # so the slow browser tests start first

lint: .venv/tools-installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPX) biome ci --error-on-warnings
	$(NPX) tsc

bench: .venv/tools-installed
	@status=0; for name in $(ONLY); do $(BIN)/python -m benchmarks.$$name || status=1; done; exit $$status

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Clubhouse needs Python 3.11 or later. Try: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Clubhouse into .venv, which takes a minute or two the first time."
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Clubhouse and its test tools into .venv, which takes a minute or two the first time."
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,postgres]'
	@touch $@ .venv/app-installed

.venv/notebook-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Clubhouse and JupyterLab into .venv, which takes a minute or two the first time."
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[notebook]'
	@touch $@ .venv/app-installed

node_modules/installed: package.json | .venv/tools-installed
	PATH="$(CURDIR)/$(BIN):$$PATH" npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@
