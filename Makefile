# Each target sets up .venv first. `make results/...` and `make cuni_tables` pass the target to Snakemake,
# with ARGS after it: make results/kk/test.conllu ARGS="--configfile config/compact.yaml"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: demo install neural test lint schema bench FORCE

demo: .venv/.core
	$(BIN)/snakemake results/demo/test.conllu --quiet rules host
	$(BIN)/treegraft evaluate resources/demo/test.conllu results/demo/test.conllu

install: .venv/.core
neural: .venv/.neural

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

schema: .venv/.core
	$(BIN)/python -m treegraft.recipes.config.schema > workflow/schemas/config.schema.json

bench: .venv/.dev
	$(BIN)/python benchmarks/speed.py $(ARGS)

results/%: .venv/.core FORCE
	$(BIN)/snakemake $@ $(ARGS)

tables cuni_tables fudan_tables graft_tables: .venv/.core FORCE
	$(BIN)/snakemake $@ $(ARGS)

.venv/.core: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/.neural: .venv/.core
	$(INSTALL) '.[neural]'
	touch $@

.venv/.dev: .venv/.neural
	$(INSTALL) '.[neural,cluster,dev]'
	touch $@
