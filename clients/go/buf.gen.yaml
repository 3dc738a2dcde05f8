version: v2
plugins:
  - local: protoc-gen-go
    out: clients/go
    opt: module=tenure.dev/tenure
  - local: protoc-gen-go-grpc
    out: clients/go
    opt: module=tenure.dev/tenure
