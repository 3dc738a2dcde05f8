.PHONY: zookeeper-jars

servers: zookeeper-jars

zookeeper-jars: node_modules/.package-lock.json
	@$(TS) --eval 'import("./test/support/zookeeper-server.ts").then((server) => server.zooKeeperClasspath())'
