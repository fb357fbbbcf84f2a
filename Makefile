PYTHON ?= python3
BIN := .venv/bin
PAGE := lama_bot/page/static
TOOLS := tests/page/tools
NODE_BIN := $(TOOLS)/node_modules/.bin

.PHONY: run test test-installs check bench

# The bot; or the demo, as long as no token is set.
run: .venv/has-run
	@exec $(BIN)/lama-bot $$($(BIN)/python -c "import lama_bot.settings as s; \
	print('run' if 'TELEGRAM_BOT_TOKEN' in s.read_environment() else 'demo')" 2>/dev/null || echo run)

test: .venv/has-dev
	$(BIN)/pytest --numprocesses 4 --dist worksteal

# From a wheel, from git's HEAD and from requirements.txt, each in a new environment.
test-installs: .venv/has-dev
	$(BIN)/pytest --numprocesses 3 -m installs

check: .venv/has-dev $(TOOLS)/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/eslint --config $(TOOLS)/eslint.config.js $(PAGE) lama_bot/sandbox/static/mini_app.js
	$(NODE_BIN)/prettier --print-width 100 --check "$(PAGE)/**/*.{js,ts,css}"
	$(NODE_BIN)/tsc --project $(TOOLS)

# All the benchmarks, or some: make bench ARGS="load --seconds 30"
bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Made from outside the project, where pyenv does not insist on the hosts' .python-version.
$(BIN)/pip:
	cd / && $(PYTHON) -m venv "$(CURDIR)/.venv"

.venv/has-run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/has-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/has-run

# The card table's linters, and Telegram's own script for its tests. The bot needs no Node.
$(TOOLS)/node_modules: $(TOOLS)/package.json
	npm install --prefix $(TOOLS) --no-package-lock --no-audit --no-fund --loglevel error
	@touch $@
