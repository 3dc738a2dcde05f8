.PHONY: simulate

# SEED=n replays one run with its trace. SEEDS=n checks that many, from FIRST on.
simulate: node_modules/.package-lock.json
	@$(TS) --min-semi-space-size=32 --max-semi-space-size=32 test/simulation/main.ts \
	  $(if $(SEED),--seed $(SEED)) $(if $(SEEDS),--seeds $(SEEDS)) $(if $(FIRST),--first $(FIRST))
