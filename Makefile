PYTHON ?= python3
BIN := .venv/bin

.PHONY: run install test quick lint debug build bench pictures clean

run: .venv/runtime
	$(BIN)/python main.py $(ARGS)

install: .venv/development

test: .venv/development
	$(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

quick: .venv/development
	$(BIN)/python -m pytest -n auto --dist worksteal tests/search tests/core tests/explain tests/formats $(ARGS)

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

debug: .venv/runtime
	$(BIN)/python -m pdb main.py $(ARGS)

build: .venv/development
	$(BIN)/python -m build

bench: .venv/benchmarks
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/runtime
	$(BIN)/python docs/make_pictures.py

clean:
	rm -rf .venv build dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/runtime: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -r requirements.txt
	touch $@

.venv/development: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev]"
	touch $@

.venv/benchmarks: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[bench]"
	touch $@
