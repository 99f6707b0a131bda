PYTHON ?= python3
BIN := .venv/bin
BUILD := build/make
PIP := $(BIN)/pip --disable-pip-version-check install
CPP_FILES = $(shell find src tests -name '*.h' -o -name '*.cpp')

.PHONY: build demo test lint system-packages

# The build folder is kept and pip does not isolate the build, so a second build compiles only what changed.
build: .venv/ready
	@echo "Building the engine. The first time, this takes some minutes."
	$(PIP) --quiet --no-build-isolation -C build-dir=$(BUILD) -C cmake.define.FIRESTEEL_TESTS=ON --editable '.[test]'

demo: build
	$(BIN)/firesteel submit examples/daily_etl.py build/demo

test: build
	$(BIN)/python scripts/check_layers.py
	cmake --build $(BUILD) --target cpp_tests
	ctest --test-dir $(BUILD) --output-on-failure
	$(BIN)/pytest -q

lint: build
	$(PIP) --quiet --no-build-isolation -C build-dir=$(BUILD) --editable '.[lint]'
	@$(BIN)/clang-format --dry-run --Werror $(CPP_FILES)
	$(BIN)/ruff format --check --quiet
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/python scripts/run_clang_tidy.py

system-packages:
	@scripts/install_system_packages.sh

# pyproject.toml's build requirements, but with the full PySpark, which holds the client too.
.venv/ready: pyproject.toml | system-packages
	$(PYTHON) -m venv .venv
	$(PIP) --quiet 'pip>=23.1'
	$(PIP) --quiet scikit-build-core nanobind 'pyarrow==27.*' 'pandas<3' 'pyspark[connect]==4.1.2'
	touch $@
