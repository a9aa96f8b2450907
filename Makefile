PYTHON ?= python3
SERVE ?= --lan
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
# A worker more than there are cores, as many tests wait for a browser or a terminal.
PYTEST := $(BIN)/pytest -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --maxprocesses 8 --dist worksteal
CYTHON := $(shell find src -name '*.pyx' -o -name '*.pxd')
HEADERS := $(shell find src -name '*.h')
# Stamp files: the package is installed, its extensions are current, its extras are there.
INSTALLED := .venv/.installed
BUILT := .venv/.built
DEV := .venv/.dev
WEB := .venv/.web
NODE_TOOLS := node_modules/.installed

# Installing an extra by name would compile the package a second time.
define install_extra
	$(BIN)/python scripts/requirements.py $(1) > .venv/$(1).txt
	$(PIP) install --requirement .venv/$(1).txt
endef

.PHONY: solve play serve build dev test lint bench report sanitize clean
.PHONY: check-generated check-wheel check-installs
.PHONY: test-windows test-arm test-3.14 test-3.14t test-oldest check-macos check-msvc check-workflow

solve: $(BUILT)
	$(BIN)/boggle solve ligdr/manes/ietil/dsrac/sepes

play: $(BUILT)
	$(BIN)/boggle play

# For this machine alone: make serve SERVE=
serve: $(BUILT) $(WEB)
	$(BIN)/boggle serve $(SERVE)

build: $(BUILT)

dev: $(BUILT) $(DEV) $(WEB)

test: dev
	$(PYTEST) -m "not generated"

# The bundled English words and definitions, and the figures of the levels, are as their scripts
# would make them now.
check-generated: dev
	$(BIN)/pytest -m generated

lint: dev $(NODE_TOOLS)
	npm run --silent lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint $(CYTHON)
	$(BIN)/python -m mypy.stubtest --concise \
		$(subst /,.,$(patsubst src/%.pyx,%,$(filter %.pyx,$(CYTHON))))

bench: dev
	$(BIN)/pytest benchmarks -m "not slow"

# The tables and the chart of docs/performance.md, with two other solvers from PyPI.
report: $(BUILT)
	$(call install_extra,bench)
	$(BIN)/python benchmarks/report.py

# The kernel tests, on a second build with ASan, UBSan and bounds checks. Needs gcc on Linux.
# pyopencl throws C++ exceptions, which ASan can pass on only if libstdc++ is loaded first.
# malloc_context_size=0 saves time. Without it, a report also says where its block was allocated.
sanitize: dev
	BOGGLE_SANITIZE=1 $(BIN)/python setup.py --quiet build --build-base build/sanitize \
		--build-lib build/sanitize/lib
	PYTHONPATH="$(CURDIR)/build/sanitize/lib" PYTHONMALLOC=malloc \
		ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0 \
		LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
		$(PYTEST) -m kernel --capture=sys

# Builds a wheel from the sdist, and tries it in an empty environment.
check-wheel: dev
	rm -rf dist
	$(BIN)/python -m build --quiet
	$(BIN)/python scripts/check_wheel.py dist/*.whl
	scripts/check_install.sh dist/*.whl

# The same for the other ways to install. The git URL gets the last commit.
check-installs: check-wheel
	scripts/check_install.sh dist/*.tar.gz
	scripts/check_install.sh "git+file://$(CURDIR)"

# Other platforms, tried from Debian with micromamba. TESTS="..." replaces pytest's arguments.
test-windows test-arm: $(BUILT)
	scripts/platforms/$(@:test-%=%).sh $(TESTS)

test-3.14 test-3.14t test-oldest: dev
	scripts/platforms/python.sh $(@:test-%=%) $(TESTS)

check-macos check-msvc check-workflow: $(BUILT)
	scripts/platforms/$(@:check-%=%).sh

clean:
	rm -rf .venv node_modules build dist src/*.egg-info
	find src -name '*.so' -delete

$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip --version >/dev/null 2>&1 || $(BIN)/python -m ensurepip
	$(PIP) install "setuptools>=77.0.1" "Cython>=3.1"
	$(PIP) install --no-build-isolation --editable .
	$(BIN)/python -m compileall -q src
	touch $@ $(BUILT)

$(BUILT): setup.py $(CYTHON) $(HEADERS) | $(INSTALLED)
	test $@ -nt $(firstword $(shell ls -t $^)) || $(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

$(DEV): $(INSTALLED)
	$(call install_extra,dev)
	touch $@

$(WEB): $(INSTALLED)
	$(call install_extra,web)
	touch $@

$(NODE_TOOLS): package.json package-lock.json
	npm ci --silent --no-audit --no-fund
	touch $@
