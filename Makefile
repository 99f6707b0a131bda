PYTHON ?= python3
BIN := .venv/bin
BUILD := build/make
PIP := $(BIN)/pip --disable-pip-version-check install
CPP_FILES = $(shell find src tests -name '*.h' -o -name '*.cpp')

.PHONY: build demo test lint system-packages

# The build folder is kept and pip does not isolate the build, so a second build compiles only what changed.
build: .venv/ready
	$(PIP) --verbose --no-build-isolation -C build-dir=$(BUILD) -C cmake.define.FIRESTEEL_TESTS=ON --editable .

demo: build
	$(BIN)/firesteel submit examples/daily_etl.py build/demo

test: build
	$(BIN)/python scripts/check_layers.py
	cmake --build $(BUILD) --target cpp_tests
	ctest --test-dir $(BUILD) --output-on-failure
	$(BIN)/pytest -q

lint: build
	$(PIP) --quiet --group lint
	@$(BIN)/clang-format --dry-run --Werror $(CPP_FILES)
	$(BIN)/ruff format --check --quiet
	$(BIN)/ruff check
	$(BIN)/mypy
	$(BIN)/python scripts/run_clang_tidy.py

system-packages:
	@scripts/install_system_packages.sh

.venv/ready: pyproject.toml | system-packages
	$(PYTHON) -m venv .venv
	$(PIP) --quiet 'pip>=25.1'
	$(PIP) --quiet --group build --group test
	touch $@
