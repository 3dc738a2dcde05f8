GRPCURL := $(CACHE)/bin/grpcurl

servers: $(GRPCURL)

$(GRPCURL):
	GOBIN=$(@D) go install github.com/fullstorydev/grpcurl/cmd/grpcurl@v1.9.3
