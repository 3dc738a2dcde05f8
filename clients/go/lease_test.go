package tenure

import (
	"context"
	"errors"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// offline is a session on a stream with no network and no timers, as in a process that was paused.
func offline() (*claims, *stream) {
	cs := newClaims(&dialer{}, &pb.Open{})
	cs.link.stream = &stream{guard: &cs.guard, hangUp: func() {}, deadline: never}
	return cs, cs.link.stream
}

func addClaim(cs *claims, name string) *Lock {
	lock := newLock(context.Background(), cs, &pb.Acquire{Names: []string{name}})
	cs.add(&lock.claim)
	return lock
}

func TestCheckReadsTheClock(t *testing.T) {
	cs, stream := offline()
	lock := addClaim(cs, "paused")
	lock.claim.grant(1)
	if err := lock.Check(); err != nil {
		t.Fatal(err)
	}
	stream.deadline = now()
	if err := lock.Check(); !errors.Is(err, ErrLeaseExpired) {
		t.Fatalf("got %v past the deadline", err)
	}
}

func TestCommandsShareRequestsThatFitTheLimit(t *testing.T) {
	cs, stream := offline()
	for range 2500 {
		addClaim(cs, strings.Repeat("x", 500))
	}
	requests := stream.takeMail(nil)
	if len(requests) != 3 {
		t.Errorf("1.25 MB of commands took %d requests", len(requests))
	}
	for _, request := range requests {
		if size := proto.Size(request); size > 1<<20 {
			t.Errorf("a request has %d bytes", size)
		}
	}
}
