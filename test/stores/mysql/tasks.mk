.PHONY: mariadb-server test-mysql8

servers: mariadb-server

# The -core packages start no service.
mariadb-server:
	@test -x $(CACHE)/bin/mariadbd || { PATH=$$PATH:/usr/sbin; \
	  command -v mariadbd >/dev/null || $(call debian,mariadb-server-core mariadb-client-core) && \
	  mkdir -p $(CACHE)/bin && ln -sf "$$(command -v mariadbd)" $(CACHE)/bin/mariadbd; }

# Not part of `make test`: the same tests on MySQL 8, from conda-forge.
test-mysql8: build faketime
	@test -d $(CACHE)/mysql8 || micromamba create -q -y -p $(CACHE)/mysql8 -c conda-forge mysql-server=8
	MYSQLD=$(CACHE)/mysql8/bin/mysqld \
	  $(TS) --test --test-concurrency=2 --test-reporter=spec test/contract/mysql.test.ts test/stores/mysql/*.test.ts
