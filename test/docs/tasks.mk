GRPCURL_VERSION := v1.9.4
# A stamp, so that a binary of another version is replaced.
GRPCURL := $(CACHE)/bin/.grpcurl-$(GRPCURL_VERSION)

servers: $(GRPCURL)

$(GRPCURL):
	GOBIN=$(@D) go install github.com/fullstorydev/grpcurl/cmd/grpcurl@$(GRPCURL_VERSION)
	@touch $@
