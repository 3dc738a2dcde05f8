package tenure

import (
	"context"
	"slices"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// Lock is a granted claim. Once it has ended it stays ended. Its methods may be called from any goroutine.
type Lock struct {
	claim  claim
	claims *claims
	parent context.Context
	// ctx is made only for a caller who asks.
	ctx context.Context
}

func newLock(parent context.Context, cs *claims, acquire *pb.Acquire) *Lock {
	l := &Lock{claims: cs, parent: parent, claim: claim{acquire: acquire, stopBy: never, answered: make(chan struct{})}}
	l.claim.present.Add(1)
	return l
}

// Names returns the names that the lock holds.
func (l *Lock) Names() []string { return slices.Clone(l.claim.acquire.Names) }

// Fence is for the guarded resource, which should refuse any fence below the highest that it has seen.
func (l *Lock) Fence() int64 { return l.claim.fence }

// Context ends when the lock does, for any reason, and [context.Cause] then gives an [*Error]. It has the values of
// the context that was passed to Acquire, but not its deadline or its cancellation.
func (l *Lock) Context() context.Context {
	l.claims.Lock()
	defer l.claims.Unlock()
	l.claims.link.checkDeadline()
	if c := &l.claim; l.ctx == nil {
		l.ctx, c.signal = context.WithCancelCause(context.WithoutCancel(l.parent))
		if c.ended != nil {
			c.signal(c.ended)
		}
	}
	return l.ctx
}

// Check reads the clock, and returns why the lock has ended, or nil. After a pause it knows before Context does.
func (l *Lock) Check() error {
	l.claims.Lock()
	defer l.claims.Unlock()
	l.claims.link.checkDeadline()
	if l.claim.ended == nil {
		return nil
	}
	return l.claim.ended
}

// Remaining is how long others are still kept out if nothing more is heard. After a revoke it is the time left in
// which to stop.
func (l *Lock) Remaining() time.Duration {
	l.claims.Lock()
	defer l.claims.Unlock()
	if l.claim.state != held {
		return 0
	}
	return max(0, min(l.claim.stopBy, l.claims.link.deadline())-now())
}

// Release returns when the lock is free everywhere, or when the lease is over. Its only error is that the lock had
// been lost first, which matches [ErrLost]. It is safe to repeat, and gives the same result each time.
func (l *Lock) Release() error {
	c := &l.claim
	l.claims.Lock()
	l.claims.link.checkDeadline()
	c.finish(errReleased)
	l.claims.release(c)
	l.claims.Unlock()
	c.present.Wait()
	if c.ended == errReleased {
		return nil
	}
	return c.ended
}

// outcome is the result of a claim that was answered.
func (l *Lock) outcome() (*Lock, error) {
	if l.claim.denial != nil {
		return nil, l.claim.denial
	}
	return l, nil
}
