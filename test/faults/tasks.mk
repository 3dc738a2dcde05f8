.PHONY: faults failure-times

# make faults [STORE=zookeeper|one-zookeeper|redis|mysql] [MINUTES=20]
faults: build servers
	$(TS) test/faults/run.ts --store $(or $(STORE),zookeeper) --minutes $(or $(MINUTES),20)

failure-times: build servers
	$(TS) test/faults/failure-times.ts
