.PHONY: adapters conformance

# Each client's tasks.mk adds its adapter.
adapters: build
test-node: adapters

comma := ,
ADAPTED := $(filter go java python,$(subst -async,,$(subst $(comma), ,$(CLIENTS))))

conformance: build redis-server $(if $(CLIENTS),$(ADAPTED:%=adapter-%),adapters)
	CLIENTS='$(CLIENTS)' $(TS) --test --test-reporter=spec test/conformance/*.test.ts
