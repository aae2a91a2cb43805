PYTHON ?= python3
BIN := .venv/bin
MARKS = not slow
# The install compiles nothing, since most of it is never imported. So what is imported must be cached.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all lint extras

demo: .venv/.local
	$(BIN)/folkways run cultureconverse --out runs/demo --limit 4 --set checks=flag --set max_exchanges=2

# Compiling BERTopic's numba code would take longer than running it uncompiled on a hundred texts.
test-all: MARKS = slow or not slow
test-all: .venv/.topics
test test-all: .venv/.dev
	OMP_NUM_THREADS=1 NUMBA_DISABLE_JIT=1 $(BIN)/pytest -m '$(MARKS)' \
		--numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# All extras must install together, with the llguidance and trl that the tests run on.
extras: .venv/.dev
	grep -E '^(llguidance|trl)==' constraints.txt > .venv/tested.txt
	$(BIN)/uv pip compile --quiet --python $(BIN)/python --all-extras -c .venv/tested.txt pyproject.toml > /dev/null

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Folkways needs Python 3.11 or newer: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/.local .venv/.dev .venv/.topics: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile -c constraints.txt -e '.[$*]'
	@touch $@
