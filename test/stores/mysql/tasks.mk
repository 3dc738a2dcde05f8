.PHONY: mariadb-server

servers: mariadb-server

# The -core packages start no service.
mariadb-server:
	@test -x $(CACHE)/bin/mariadbd || { PATH=$$PATH:/usr/sbin; \
	  command -v mariadbd >/dev/null || $(call debian,mariadb-server-core mariadb-client-core) && \
	  mkdir -p $(CACHE)/bin && ln -sf "$$(command -v mariadbd)" $(CACHE)/bin/mariadbd; }
