KAZOO := $(CACHE)/kazoo-2.11.0

.PHONY: zookeeper-jars

servers: zookeeper-jars $(KAZOO)

zookeeper-jars: node_modules/.package-lock.json
	@$(TS) --eval 'import("./test/support/zookeeper-server.ts").then((server) => server.zooKeeperClasspath())'

$(KAZOO):
	python3 -m pip install --quiet --disable-pip-version-check --upgrade --target $@.partial kazoo==2.11.0
	mv $@.partial $@
