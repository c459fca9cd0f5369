# Needs Python 3.11 or newer. Choose one with: make run PYTHON=python3.13
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

.PHONY: run table test test-postgres lint

run: .venv/installed-run
	@"$(BIN)/twentyfour"

table: .venv/installed-run
	@"$(BIN)/twentyfour" table $(if $(CLASSROOM),--classroom)

# Many tests start a process, which is quicker with the source compiled.
test: .venv/installed-dev
	@"$(BIN)/python" -m compileall -q bot solver
	"$(BIN)/pytest" -n auto --dist worksteal -rfEs

# The tests that touch storage, on the server at TEST_DATABASE_URL.
test-postgres: .venv/installed-dev .venv/installed-postgres
	$(if $(TEST_DATABASE_URL),,$(error Set TEST_DATABASE_URL to postgresql://user@host/name))
	"$(BIN)/pytest" -n auto tests/chat tests/storage tests/process tests/web

lint: .venv/installed-dev
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	.ci/page

# The file .venv/installed-X records that the project is installed with the extra X.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo Installing into .venv, which takes a minute the first time. >&2
	@"$(BIN)/python" -m pip install --quiet --no-input --disable-pip-version-check \
		-c constraints.txt -e ".$(if $(filter-out run,$*),[$*])" >&2
	@echo done > $@

# pip comes last into a new environment, so a half-made one is made again.
.PRECIOUS: $(BIN)/pip
$(BIN)/pip:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Python 3.11 or newer is needed: name one, as in make run PYTHON=python3.13')"
	@$(PYTHON) -m venv .venv
