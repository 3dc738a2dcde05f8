.PHONY: operating-tools lint-dashboard screenshot

servers: operating-tools
lint: lint-dashboard

# Debian's nginx package starts a service where the machine lets it; the tests run a copy of their own.
operating-tools:
	@missing=$$(for tool in chromium nginx openssl; do PATH=$$PATH:/usr/sbin command -v $$tool >/dev/null || echo $$tool; done); \
	  test -z "$$missing" || $(call debian,$$missing)

lint-dashboard: node_modules/.package-lock.json
	tsc -p src/server/http/page

screenshot: build operating-tools
	$(TS) test/operating/screenshot.ts
