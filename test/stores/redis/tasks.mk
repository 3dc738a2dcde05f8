.PHONY: redis-server faketime redisson-jars test-valkey

servers: redis-server faketime redisson-jars

# $(call debian,PACKAGES) installs from Debian's packages, and waits if another install is running.
as-root = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive
debian-install = $(as-root) apt-get install -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends $(1) >/dev/null
debian = { $(debian-install) || { $(as-root) apt-get update -qq && $(debian-install); }; }

# Debian's server is redis-check-rdb under another name. Its own package would also start a service.
redis-server:
	@test -x $(CACHE)/bin/redis-server || { \
	  command -v redis-server >/dev/null || $(call debian,redis-tools) && mkdir -p $(CACHE)/bin && \
	  ln -sf "$$(command -v redis-server || command -v redis-check-rdb)" $(CACHE)/bin/redis-server; }

faketime:
	@test -e $(CACHE)/lib/libfaketime.so || { \
	  dpkg -L libfaketime >/dev/null 2>&1 || $(call debian,libfaketime) && mkdir -p $(CACHE)/lib && \
	  ln -sf "$$(dpkg -L libfaketime | grep /libfaketimeMT.so.1)" $(CACHE)/lib/libfaketime.so; }

REDISSON_JARS := $(CACHE)/redisson-test-jars

redisson-jars:
	@cmp -s test/stores/redis/pom.xml $(REDISSON_JARS)/pom.xml || { rm -rf $(REDISSON_JARS) && \
	  mvn -B -q -f test/stores/redis/pom.xml org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies \
	    -DoutputDirectory=$(REDISSON_JARS) && cp test/stores/redis/pom.xml $(REDISSON_JARS); }

# Not part of `make test`: the same tests on Valkey, from conda-forge.
test-valkey: build faketime redisson-jars
	@test -d $(CACHE)/valkey || micromamba create -q -y -p $(CACHE)/valkey -c conda-forge valkey-server
	REDIS_SERVER=$(CACHE)/valkey/bin/valkey-server \
	  $(TS) --test --test-concurrency=2 --test-reporter=spec test/contract/redis.test.ts test/stores/redis/*.test.ts
