package tenure

import (
	"cmp"
	"crypto/tls"
	"fmt"
	"math"
	"os"
	"os/user"
	"strconv"
	"time"
	"unicode/utf8"

	pb "tenure.dev/tenure/gen/tenurev1"
)

const (
	maxDuration = math.MaxInt32 * time.Millisecond
	// Far above the protocol's limits, which the coordinator applies, and far below what would break the stream.
	maxTextBytes = 64 << 10
)

// Config is how to connect. Its zero value is the defaults, over plain text.
type Config struct {
	// TTL is how long the session may be silent before it loses its locks: 500 ms to 5 min; 10 s by default.
	TTL time.Duration
	// Owner is shown to those who inspect a lock; user@host:pid by default.
	Owner string
	// Resumable keeps locks through a broken stream or a dead coordinator. A crash then frees them only when the
	// lease ends.
	Resumable bool
	// ConnectTimeout is how long Connect looks for a coordinator; 5 s by default.
	ConnectTimeout time.Duration
	// TLS turns TLS on. Give it Certificates for mutual TLS.
	TLS *tls.Config
	// APIKey is sent with every call.
	APIKey string
}

func (c Config) toOpen() (*pb.Open, error) {
	if c.TTL < 0 || c.ConnectTimeout < 0 {
		return nil, failure(ErrInvalidArgument, "TTL and ConnectTimeout can't be negative")
	}
	open := &pb.Open{TtlMs: toMs(c.TTL), Owner: cmp.Or(c.Owner, defaultOwner()), Resumable: c.Resumable}
	return open, checkText(ErrInvalidArgument, "the owner", open.Owner)
}

func defaultOwner() string {
	// A container can run under a uid that has no name.
	name := strconv.Itoa(os.Getuid())
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	host, _ := os.Hostname()
	return fmt.Sprintf("%s@%s:%d", name, host, os.Getpid())
}

// Option is a setting of one claim.
type Option func(*request) error

type request struct {
	acquire  pb.Acquire
	onQueued func(ahead int, holders []*Entry)
}

// Wait gives up after this long, with [ErrBusy] and the holders. With zero or less, the claim is a try.
func Wait(limit time.Duration) Option {
	return func(r *request) error {
		r.acquire.WaitMs = new(uint32)
		return setMs(r.acquire.WaitMs, "Wait", max(0, limit), 0)
	}
}

// Shared holds together with other shared claims.
func Shared() Option {
	return func(r *request) error {
		r.acquire.Mode = pb.Mode_MODE_SHARED
		return nil
	}
}

// Limit makes the name a semaphore of this size.
func Limit(size int) Option {
	return func(r *request) error { return setCount(&r.acquire.Limit, "Limit", size) }
}

// Permits is how much of [Limit] to take; 1 by default.
func Permits(count int) Option {
	return func(r *request) error { return setCount(&r.acquire.Permits, "Permits", count) }
}

// MaxHold loses the lock this long after the grant, even while heartbeats go on.
func MaxHold(limit time.Duration) Option {
	return func(r *request) error { return setMs(&r.acquire.MaxHoldMs, "MaxHold", limit, time.Nanosecond) }
}

// MinHold keeps the name taken this long after the grant, even after a release or a crash.
func MinHold(least time.Duration) Option {
	return func(r *request) error { return setMs(&r.acquire.MinHoldMs, "MinHold", least, 0) }
}

// Value is shown to those who watch or inspect the name.
func Value(value string) Option {
	return func(r *request) error {
		r.acquire.Value = value
		return checkText(ErrInvalidArgument, "the value", value)
	}
}

// OnQueued is called once if the claim has to wait, on the goroutine that waits.
func OnQueued(tell func(ahead int, holders []*Entry)) Option {
	return func(r *request) error {
		r.onQueued = tell
		return nil
	}
}

// newRequest refuses what the wire would change, and what would break the stream for the session's other claims.
func newRequest(names []string, options []Option) (*request, error) {
	r := &request{acquire: pb.Acquire{Names: names}}
	for _, name := range names {
		if err := checkName(name); err != nil {
			return nil, err
		}
	}
	if claimBytes(&r.acquire) > maxTextBytes {
		return nil, failure(ErrInvalidName, "a claim takes at most 32 names, of 4,096 bytes together")
	}
	for _, option := range options {
		if err := option(r); err != nil {
			return nil, err
		}
	}
	r.acquire.Brief = r.onQueued == nil
	return r, nil
}

// claimBytes is at least the size of a claim's texts on the wire.
func claimBytes(acquire *pb.Acquire) int {
	size := len(acquire.GetValue())
	for _, name := range acquire.GetNames() {
		size += len(name) + 4
	}
	return size
}

func checkName(name string) error { return checkText(ErrInvalidName, "a lock name", name) }

func checkText(reason Reason, what, text string) error {
	if len(text) > maxTextBytes {
		return failure(reason, "%s is too long, at %d bytes", what, len(text))
	}
	if !utf8.ValidString(text) {
		return failure(reason, "%s must be UTF-8", what)
	}
	return nil
}

func setCount(field *uint32, option string, count int) error {
	if count < 1 || count > math.MaxInt32 {
		return failure(ErrInvalidArgument, "%s must be from 1 to 1,000,000, not %d", option, count)
	}
	*field = uint32(count)
	return nil
}

func setMs(field *uint32, option string, value, least time.Duration) error {
	if value < least || value > maxDuration {
		return failure(ErrInvalidArgument, "%s must be from %v to %v, not %v", option, least, maxDuration, value)
	}
	*field = toMs(value)
	return nil
}

// toMs rounds up, because 0 means "never" or "don't wait" on the wire.
func toMs(d time.Duration) uint32 {
	return uint32((min(max(d, 0), maxDuration) + time.Millisecond - 1) / time.Millisecond)
}
