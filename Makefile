# Each client and each long-running harness adds its own targets from a tasks.mk beside it.
SHELL := bash
export PATH := $(CURDIR)/node_modules/.bin:$(PATH)
# Servers, jars and tools that the tests download, shared by all checkouts.
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tenure
TS := node --import tsx
TS_GEN := clients/typescript/src/gen
HASH_GENERATED = git ls-files --cached --others --exclude-standard '*/gen/*' | sort | xargs cksum 2>&1
TESTS ?= $(shell find test -name '*.test.ts' | sort)

.PHONY: build test lint-and-install test-node servers lint lint-node lint-generated format generate generate-typescript clean

build: node_modules/.package-lock.json
	@npm run --silent build

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

test: lint-and-install test-node

# Side by side, since on a fresh machine each spends much of its time on downloads.
lint-and-install: build
	@$(MAKE) --no-print-directory servers & $(MAKE) --no-print-directory lint; linted=$$?; wait $$! && exit $$linted

test-node: build servers
	$(TS) --test --test-concurrency=3 --test-reporter=spec $(TESTS)

lint: lint-node lint-generated

# Fails when the stubs in the tree aren't what the proto gives now, and leaves the fresh ones in their place.
lint-generated:
	@before=$$($(HASH_GENERATED)); $(MAKE) --silent generate >/dev/null; \
	  [ "$$before" = "$$($(HASH_GENERATED))" ] || { echo "the generated stubs were stale; commit the new ones" >&2; exit 1; }

lint-node: build
	buf lint proto
	eslint --config .config/eslint.config.js --max-warnings 0 .
	prettier --check --log-level warn '{src,test,clients/typescript}/**/*.{ts,js,mjs}'

format: node_modules/.package-lock.json
	prettier --write --log-level warn '{src,test,clients/typescript}/**/*.{ts,js,mjs}'

generate: generate-typescript

generate-typescript: node_modules/.package-lock.json
	rm -rf $(TS_GEN)
	mkdir -p $(TS_GEN) build
	pbjs --target json proto/tenure/v1/locks.proto | node .config/tune-proto.js >build/locks.json
	pbjs --target static-module --wrap esm --dts --out $(TS_GEN)/locks.js \
	  --no-create --no-verify --no-convert --no-delimited --no-service --no-typeurl build/locks.json
	@# Its codecs find each other through a registry, which every other copy of the stubs in the process would overwrite.
	perl -pi -e 's/^const \$$root = .*/const \$$root = {};/' $(TS_GEN)/locks.js

clean:
	rm -rf dist

include $(wildcard clients/tasks.mk clients/*/tasks.mk test/*/tasks.mk test/stores/*/tasks.mk)
