.PHONY: python-tools generate-python lint-python format-python test-python adapter-python

generate: generate-python
lint: lint-python
format: format-python
test: test-python
adapters: adapter-python

PY_DIR := clients/python
# Named for its interpreter and contents, so that checkouts with another Python or other pins don't share it.
PY_VENV := $(CACHE)/python-$(firstword $(shell { python3 -VV; cat $(PY_DIR)/requirements-dev.txt; } 2>/dev/null | cksum))
# The tools, with this checkout's client on the path. Modules are compiled as they are first used.
PYTHON := $(PY_DIR)/build/python
RUFF = $(PY_VENV)/bin/ruff $(1) --quiet --config $(PY_DIR)/pyproject.toml .

python-tools:
	@test -f $(PY_VENV)/installed || { python3 -m venv $(PY_VENV) && $(PY_VENV)/bin/pip install --quiet --no-compile \
	  --disable-pip-version-check --requirement $(PY_DIR)/requirements-dev.txt && touch $(PY_VENV)/installed; }
	@mkdir -p $(PY_DIR)/build
	@printf '#!/bin/sh\nPYTHONDONTWRITEBYTECODE= PYTHONPATH="%s" exec "%s" "$$@"\n' '$(CURDIR)/$(PY_DIR)/src' '$(PY_VENV)/bin/python' >$(PYTHON).new
	@chmod +x $(PYTHON).new && mv $(PYTHON).new $(PYTHON)

adapter-python: python-tools

generate-python: python-tools
	rm -f $(PY_DIR)/src/tenure/gen/locks_*
	PATH=$(PY_VENV)/bin:$$PATH $(PYTHON) -m grpc_tools.protoc -Itenure/gen=proto/tenure/v1 \
	  $(foreach kind,python pyi grpclib_python,--$(kind)_out=$(PY_DIR)/src) tenure/gen/locks.proto

lint-python: python-tools
	$(call RUFF,check)
	$(call RUFF,format --check)
	cd $(PY_DIR) && $(PY_VENV)/bin/mypy

format-python: python-tools
	$(call RUFF,check --select I --fix)
	$(call RUFF,format)

test-python: build python-tools
	$(PYTHON) -m pytest --quiet $(PY_DIR)
