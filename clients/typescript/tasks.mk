.PHONY: demo lint-examples

demo: build
	@$(TS) clients/typescript/examples/orders/demo.ts '$(or $(STORE),embedded)'

lint: lint-examples

lint-examples: build
	tsc -p clients/typescript/examples
