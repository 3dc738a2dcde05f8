BENCH := test/bench
BENCH_BUILT := $(CURDIR)/build/bench
BENCH_ETCD := $(CACHE)/bench/etcd-$(shell sed -n 's|.*etcd/server/v3 v\([0-9.]*\).*|\1|p' $(BENCH)/etcd/go.mod)
BENCH_MVN := mvn --batch-mode --quiet
BENCH_JAVA := $(wildcard $(BENCH)/drivers/java/src/main/java/bench/*.java)

# $(call bench-flags,ROWS ROUNDS) is --rows="$ROWS" --rounds="$ROUNDS", for those that are set.
bench-flags = $(foreach name,$(1),$(if $(value $(name)),--$(shell tr A-Z <<<$(name) a-z)='$(value $(name))'))

.PHONY: bench bench-tools bench-go bench-crowd bench-record scale overload soak lint-bench

lint: lint-bench

# lint-node, lint-java and lint-python reach the other drivers.
lint-bench:
	cd $(BENCH)/drivers/go && go vet ./... && ! gofmt -l . | grep .

# A tool that can't be built fails the rows that need it, and no others. No stale driver may stand in for it.
bench: build
	@rm -rf $(BENCH_BUILT)/go-driver $(BENCH_BUILT)/java/classes
	-@$(MAKE) --no-print-directory --silent --keep-going bench-tools
	@$(TS) $(BENCH)/main.ts $(call bench-flags,ROWS ROUNDS DURATION WARMUP) $(if $(filter-out 0,$(PROFILE)),--profile)

bench-record: build
	@$(TS) $(BENCH)/record.ts

scale: build zookeeper-jars bench-crowd
	@$(TS) $(BENCH)/load/scale.ts $(call bench-flags,SESSIONS CONNECTIONS LOCKS DURATION)

overload: build zookeeper-jars bench-crowd
	@$(TS) $(BENCH)/load/overload.ts $(call bench-flags,TASKS BACKLOG DURATION)

soak: build zookeeper-jars
	@$(TS) $(BENCH)/load/soak.ts $(call bench-flags,RATE DURATION)

bench-tools: zookeeper-jars redis-server mariadb-server $(BENCH_ETCD) bench-go $(BENCH_BUILT)/java/classes $(BENCH_BUILT)/venv
	ln -sf $(BENCH_ETCD) $(BENCH_BUILT)/etcd

$(BENCH_ETCD):
	@echo "Building etcd, once"
	go build -C $(BENCH)/etcd -o $@ go.etcd.io/etcd/server/v3

bench-go:
	go build -C $(BENCH)/drivers/go -o $(BENCH_BUILT)/go-driver

bench-crowd:
	go build -C $(BENCH)/drivers/go -o $(BENCH_BUILT)/crowd ./crowd

$(BENCH_BUILT)/java/jars: $(BENCH)/drivers/java/pom.xml
	rm -rf $@ $@.new
	$(BENCH_MVN) -f $< dependency:copy-dependencies -DoutputDirectory=$@.new
	mv $@.new $@

$(BENCH_BUILT)/java/classes: $(BENCH_JAVA) $(BENCH_BUILT)/java/jars $(JAVA_CLASSPATH)
	rm -rf $@ $(@D)/client && mkdir $(@D)/client
	cp $(JAVA_DIR)/target/tenure-client-*.jar $$(tr : ' ' <$(JAVA_CLASSPATH)) $(@D)/client
	javac -Xlint:all,-path,-classfile,-processing -Werror -cp '$(@D)/client/*:$(@D)/jars/*' -d $@ $(BENCH_JAVA)

$(BENCH_BUILT)/venv: $(BENCH)/drivers/python/requirements.txt clients/python/pyproject.toml
	python3 -m venv --clear $@
	$@/bin/pip install --quiet --disable-pip-version-check -r $< --editable clients/python || { rm -rf $@; exit 1; }
	touch $@
