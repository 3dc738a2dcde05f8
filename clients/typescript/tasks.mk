.PHONY: demo lint-examples

STORE ?= embedded

demo: build
	@$(TS) clients/typescript/examples/orders/demo.ts '$(STORE)'

lint: lint-examples

lint-examples: build
	tsc -p clients/typescript/examples
