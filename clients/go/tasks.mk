GO_DIR := clients/go
# The plugins format their output as the Go that built them does.
GO_TOOLS := $(CACHE)/$(shell go env GOVERSION 2>/dev/null)
GO_PLUGIN := $(GO_TOOLS)/protoc-gen-go-v1.36.12/protoc-gen-go
GO_GRPC_PLUGIN := $(GO_TOOLS)/protoc-gen-go-grpc-v1.6.2/protoc-gen-go-grpc

.PHONY: generate-go lint-go test-go adapter-go

generate: generate-go
lint: lint-go
test: test-go
adapters: adapter-go

$(GO_PLUGIN):
	GOBIN=$(@D) go install google.golang.org/protobuf/cmd/protoc-gen-go@v1.36.12

$(GO_GRPC_PLUGIN):
	GOBIN=$(@D) go install google.golang.org/grpc/cmd/protoc-gen-go-grpc@v1.6.2

generate-go: node_modules/.package-lock.json $(GO_PLUGIN) $(GO_GRPC_PLUGIN)
	PATH=$(dir $(GO_PLUGIN)):$(dir $(GO_GRPC_PLUGIN)):$$PATH buf generate proto --template $(GO_DIR)/buf.gen.yaml

lint-go:
	cd $(GO_DIR) && go vet ./... && ! gofmt -l . | grep .

test-go: build
	cd $(GO_DIR) && go test -race -count=1 ./...

adapter-go:
	cd $(GO_DIR) && go build -o build/adapter ./internal/adapter
