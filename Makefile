PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# Tests run side by side, so each keeps to one thread.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q

.PHONY: book lab test test-site test-wheel fetch verify pdf bench lock

book: $(READY)
	$(BIN)/polarbook build

lab: $(BIN)/jupyter-lab
	$(BIN)/jupyter-trust notebooks/*.ipynb  # or it would not draw the stored explorers
	$(BIN)/jupyter-lab --LabApp.default_url=/lab/tree/notebooks

$(BIN)/jupyter-lab: | $(READY)
	$(BIN)/python -m pip install -q -c requirements.lock -e ".[lab]"

test: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(PYTEST) -n auto --dist worksteal
	$(PYTEST) -n auto --dist loadfile --nbval --nbval-current-env notebooks/

test-site: book
	$(PYTEST) -m site tests/site

test-wheel: $(READY)
	$(PYTEST) -m wheel tests/install

fetch verify: $(READY)
	$(BIN)/polarbook $@

pdf: $(READY)
	$(BIN)/polarbook build --pdf

bench: $(READY)
	set -e; for name in machine files features solver rivals communities book; do \
		$(BIN)/python benchmarks/$$name.py; done

lock: $(READY)
	$(BIN)/uv pip compile -q pyproject.toml --extra test --upgrade \
		--no-header --no-annotate -o requirements.lock

$(READY): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and \
		"polarbook needs Python 3.15 or later: try make PYTHON=python3.15")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -r requirements.lock
	$(BIN)/python -m pip install -q --no-deps -e .
	touch $@
