package tenure

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	defaultPort     = 7420
	maxMessageBytes = 16 << 20
	// A fixed window saves the ping that gRPC would otherwise send after each response, to size it.
	windowBytes = 1 << 20
)

var (
	addressPattern = regexp.MustCompile(`^(\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?$`)
	apiKeyPattern  = regexp.MustCompile(`^[!-~]*$`)
)

// dialer knows where the coordinators are, and how to be let in.
type dialer struct {
	addresses []string
	transport credentials.TransportCredentials
	headers   metadata.MD
}

func newDialer(servers string, config Config) (*dialer, error) {
	addresses, err := parseAddresses(servers)
	if err != nil {
		return nil, err
	}
	d := &dialer{addresses: addresses, transport: insecure.NewCredentials()}
	if config.TLS != nil {
		d.transport = credentials.NewTLS(config.TLS)
	}
	key := strings.TrimSpace(config.APIKey)
	if !apiKeyPattern.MatchString(key) {
		return nil, failure(ErrInvalidArgument, "an API key is one word of printable ASCII")
	}
	if key != "" {
		d.headers = metadata.Pairs("authorization", "Bearer "+key)
	}
	return d, nil
}

func parseAddresses(servers string) ([]string, error) {
	var addresses []string
	for _, text := range strings.FieldsFunc(servers, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		match := addressPattern.FindStringSubmatch(strings.ToLower(text))
		port := defaultPort
		if match != nil && match[2] != "" {
			port, _ = strconv.Atoi(match[2])
		}
		if match == nil || port < 1 || port > 65535 {
			return nil, failure(ErrInvalidArgument, "%q is not a coordinator address; give host:port", text)
		}
		if address := fmt.Sprintf("%s:%d", match[1], port); !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	}
	if len(addresses) == 0 {
		return nil, failure(ErrInvalidArgument, "no coordinator address; give host:port")
	}
	return addresses, nil
}

// open makes a connection of its own: on a shared one, a burst of cancelled calls could reset a session's stream.
func (d *dialer) open(address string) (*grpc.ClientConn, error) {
	return grpc.NewClient("passthrough:///"+address,
		grpc.WithTransportCredentials(d.transport),
		grpc.WithDisableRetry(),
		grpc.WithStaticStreamWindowSize(windowBytes),
		grpc.WithStaticConnWindowSize(windowBytes),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessageBytes)))
}

// authorize replaces the caller's metadata, which may hold secrets that were meant for other services.
func (d *dialer) authorize(ctx context.Context) context.Context {
	return metadata.NewOutgoingContext(ctx, d.headers)
}

// callError is the error of a call that ended, with otherwise as its reason if the coordinator gave none.
func callError(address string, err error, trailer metadata.MD, otherwise Reason) *Error {
	detail := status.Convert(err).Message()
	if reason := trailer.Get("tenure-reason"); len(reason) > 0 {
		return &Error{Reason: reasonNamed(reason[0]), Message: detail}
	}
	if otherwise == ErrUnreachable {
		return failure(otherwise, "can't reach the coordinator at %s (%s)", address, detail)
	}
	return failure(otherwise, "lost the stream to the coordinator at %s (%s)", address, detail)
}
