.PHONY: redis-server

servers: redis-server

# $(call debian,PACKAGES) installs from Debian's packages, and waits if another install is running.
as-root = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive
debian-install = $(as-root) apt-get install -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends $(1) >/dev/null
debian = { $(debian-install) || { $(as-root) apt-get update -qq && $(debian-install); }; }

# Debian's server is redis-check-rdb under another name. Its own package would also start a service.
redis-server:
	@test -x $(CACHE)/bin/redis-server || { \
	  command -v redis-server >/dev/null || $(call debian,redis-tools) && mkdir -p $(CACHE)/bin && \
	  ln -sf "$$(command -v redis-server || command -v redis-check-rdb)" $(CACHE)/bin/redis-server; }
