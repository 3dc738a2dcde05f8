// Package tenure is the Go client of Tenure: fair, fenced distributed locks over one gRPC stream.
//
// [Connect] once, and share the [Session] between goroutines. Each claim owns its lock, so two goroutines on one
// session exclude each other.
package tenure

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

const connectTimeout = 5 * time.Second

// Session is a client's presence. It outlives a broken stream: new claims open another.
type Session struct {
	*Admin
	claims *claims
}

// Connect opens a session on the first coordinator that answers. servers is host:port, or several with commas or
// spaces between them. ctx bounds only the connecting.
func Connect(ctx context.Context, servers string, config Config) (*Session, error) {
	open, err := config.toOpen()
	if err != nil {
		return nil, err
	}
	admin, err := NewAdmin(servers, config)
	if err != nil {
		return nil, err
	}
	cs, result := newClaims(admin.dialer, open), make(chan *Error, 1)
	cs.Lock()
	cs.connecting = result
	cs.link.review()
	cs.after(cmp.Or(config.ConnectTimeout, connectTimeout), func() {
		if cs.connecting != nil {
			cs.connected(cs.link.search.failure())
		}
	})
	cs.Unlock()
	session := &Session{Admin: admin, claims: cs}
	var refusal *Error
	select {
	case refusal = <-result:
	case <-ctx.Done():
		refusal = cancelled(ctx)
	}
	if refusal == nil {
		return session, nil
	}
	cs.Lock()
	cs.connected(refusal)
	cs.Unlock()
	session.Close()
	return nil, refusal
}

// Address is the coordinator in use, or "" if there is none now.
func (s *Session) Address() string {
	s.claims.Lock()
	defer s.claims.Unlock()
	if s.claims.link.stream == nil {
		return ""
	}
	return s.claims.link.stream.address
}

// Acquire waits for the lock, without limit unless given [Wait]. ctx bounds only the wait: when it ends, the error
// matches both [ErrCancelled] and ctx's error, and a lock that was granted first stays held.
func (s *Session) Acquire(ctx context.Context, name string, options ...Option) (*Lock, error) {
	return s.hold(ctx, []string{name}, options)
}

// AcquireAll is [Session.Acquire] on several names, which are taken all together or not at all.
func (s *Session) AcquireAll(ctx context.Context, names []string, options ...Option) (*Lock, error) {
	return s.hold(ctx, slices.Clone(names), options)
}

// TryAcquire is [Session.Acquire] with no wait: it returns [ErrBusy] if the lock is taken.
func (s *Session) TryAcquire(ctx context.Context, name string, options ...Option) (*Lock, error) {
	return s.Acquire(ctx, name, append([]Option{Wait(0)}, options...)...)
}

// Campaign waits to become the leader, which shows value to observers. Lead until the lock's context ends, and
// release it to resign.
func (s *Session) Campaign(ctx context.Context, name, value string, options ...Option) (*Lock, error) {
	return s.Acquire(ctx, name, append([]Option{Value(value)}, options...)...)
}

// WithLock runs work under the lock, and then releases it. work's context ends with ctx or with the lock. The error
// matches [ErrLost] if the lock was lost while work ran, whatever work returned.
func (s *Session) WithLock(
	ctx context.Context, name string, work func(context.Context, *Lock) error, options ...Option,
) (err error) {
	lock, err := s.Acquire(ctx, name, options...)
	if err != nil {
		return err
	}
	if early, ok := lock.Check().(*Error); ok {
		_ = lock.Release()
		return &Error{Reason: early.Reason, Message: early.Message}
	}
	// A child of the lock's context, so that it has ended by the time anyone else can be granted.
	working, cancel := context.WithCancelCause(lock.Context())
	defer context.AfterFunc(ctx, func() { cancel(context.Cause(ctx)) })()
	defer func() {
		if loss := lock.Release(); loss != nil && !errors.Is(err, loss) {
			err = errors.Join(loss, err)
		}
	}()
	return work(working, lock)
}

// Close ends every claim and watch, and returns when the locks are free. It is safe to repeat.
func (s *Session) Close() {
	s.claims.Lock()
	closed := s.claims.close()
	s.claims.Unlock()
	s.Admin.Close()
	<-closed
}

func (s *Session) hold(ctx context.Context, names []string, options []Option) (*Lock, error) {
	r, err := newRequest(names, options)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil {
		return nil, cancelled(ctx)
	}
	lock := newLock(ctx, s.claims, &r.acquire)
	c := &lock.claim
	if r.onQueued != nil {
		c.queued = make(chan *pb.Queued, 1)
	}
	s.claims.Lock()
	s.claims.add(c)
	s.claims.Unlock()
	for {
		select {
		case event := <-c.queued:
			s.tellQueued(c, r, event)
		case <-ctx.Done():
			err := cancelled(ctx)
			s.claims.Lock()
			s.claims.cancel(c, err)
			s.claims.Unlock()
			return lock.outcome()
		case <-c.answered:
			return lock.outcome()
		}
	}
}

// tellQueued leaves no claim behind if the callback panics, since nobody could release it.
func (s *Session) tellQueued(c *claim, r *request, event *pb.Queued) {
	hasReturned := false
	defer func() {
		if !hasReturned {
			s.claims.Lock()
			defer s.claims.Unlock()
			s.claims.cancel(c, errReleased)
			s.claims.release(c)
		}
	}()
	r.onQueued(int(event.Ahead), event.Holders)
	hasReturned = true
}
