package tenure

import (
	"context"
	"strconv"
	"strings"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	pb "tenure.dev/tenure/gen/tenurev1"
)

type claimState int

const (
	unsent claimState = iota
	sent
	queued
	held
	ending
	gone
)

var wireStates = map[claimState]pb.ClaimState{
	sent:   pb.ClaimState_CLAIM_STATE_SENT,
	queued: pb.ClaimState_CLAIM_STATE_QUEUED,
	held:   pb.ClaimState_CLAIM_STATE_HELD,
	ending: pb.ClaimState_CLAIM_STATE_ENDING,
}

// claim is one request for a lock. It fails, or is granted and then ends.
type claim struct {
	acquire *pb.Acquire
	state   claimState
	// since is when it was made, and then when it was granted.
	since instant
	// stopBy is never, until it is lost. Then it is until when others are still kept out.
	stopBy instant
	timer  *timer

	// queued is nil unless the caller wants to hear of it.
	queued chan *pb.Queued
	// answered is closed once denial or fence is set. Neither changes after that.
	answered chan struct{}
	denial   *Error
	fence    int64
	// ended is why the lock ended, and signal tells its context, if one was asked for.
	ended  *Error
	signal context.CancelCauseFunc
	// present is done when the claim is gone.
	present sync.WaitGroup
}

// isWaiting is false for nil, which is a claim that was forgotten.
func (c *claim) isWaiting() bool { return c != nil && c.state < held }

func (c *claim) queue(event *pb.Queued) {
	c.state = queued
	if c.queued != nil {
		c.queued <- event
	}
}

func (c *claim) grant(fence int64) {
	c.timer.stop()
	c.state, c.fence, c.since = held, fence, now()
	close(c.answered)
}

func (c *claim) fail(err *Error) {
	c.denial = err
	close(c.answered)
}

func (c *claim) lose(err *Error, stopBy instant) {
	if c.state != held {
		return
	}
	c.stopBy = min(c.stopBy, stopBy)
	c.finish(&Error{Reason: err.Reason, Message: "lost " + c.quoted() + ": " + err.Message, causes: []error{ErrLost}})
}

// finish ends the lock for its holder. The first cause stays.
func (c *claim) finish(cause *Error) {
	if c.ended != nil {
		return
	}
	c.ended = cause
	if c.signal != nil {
		c.signal(cause)
	}
}

func (c *claim) resumed() *pb.ResumedClaim {
	listed := &pb.ResumedClaim{Acquire: c.withWaitLeft(), State: wireStates[c.state], Fence: c.fence}
	if c.state == held {
		listed.HeldMs = toMs(now() - c.since)
	}
	return listed
}

func (c *claim) wait() time.Duration { return time.Duration(c.acquire.GetWaitMs()) * time.Millisecond }

func (c *claim) withWaitLeft() *pb.Acquire {
	if c.wait() == 0 {
		return c.acquire
	}
	left := proto.CloneOf(c.acquire)
	left.WaitMs = new(toMs(c.wait() - (now() - c.since)))
	return left
}

func (c *claim) busy(holders []*Entry) *Error {
	err := &Error{Reason: ErrBusy, Message: c.quoted() + " is busy", Holders: holders}
	if len(holders) > 0 {
		err.Message += ", held by " + quoteEach(holders, (*Entry).GetOwner)
	}
	return err
}

func (c *claim) quoted() string {
	return quoteEach(c.acquire.Names, func(name string) string { return name })
}

func quoteEach[T any](items []T, text func(T) string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = strconv.Quote(text(item))
	}
	return strings.Join(quoted, ", ")
}
