package tenure

import (
	"cmp"
	"context"
	"iter"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	pb "tenure.dev/tenure/gen/tenurev1"
)

const (
	callTimeout = 8 * time.Second
	pageSize    = 1000
)

type (
	// Entry is a claim's place in the queue of one name.
	Entry = pb.Entry
	// Summary is one name in a list.
	Summary = pb.LockSummary
	// Inspection is the front of a name's queue.
	Inspection = pb.InspectResponse
)

// Revocation says which holders to revoke, and how.
type Revocation struct {
	// Fence picks the holder with this fence. 0 means every holder.
	Fence int64
	// Force frees the lock at once, while its holder may still be at work.
	Force bool
	// Why and Who are for the log and the holder. Who is user@host:pid by default.
	Why, Who string
}

// Admin makes the calls that need no session. Each goes to the first coordinator that answers.
type Admin struct {
	dialer *dialer
	// life ends with Close.
	life context.Context
	end  context.CancelFunc

	mutex     sync.Mutex
	preferred int
	// conn is to the preferred address, or nil.
	conn *grpc.ClientConn
}

// NewAdmin takes servers as [Connect] does, and the TLS and APIKey of config. It dials at the first call.
func NewAdmin(servers string, config Config) (*Admin, error) {
	d, err := newDialer(servers, config)
	if err != nil {
		return nil, err
	}
	life, end := context.WithCancel(context.Background())
	return &Admin{dialer: d, life: life, end: end}, nil
}

// List yields every name with this prefix that has a holder or a waiter. An error is the last thing that it yields.
func (a *Admin) List(ctx context.Context, prefix string) iter.Seq2[*Summary, error] {
	return func(yield func(*Summary, error) bool) {
		for token := ""; ; {
			request := &pb.ListRequest{Prefix: prefix, PageSize: pageSize, PageToken: token}
			page, err := ask(ctx, a, prefix, pb.LocksClient.List, request, true)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, summary := range page.Locks {
				if !yield(summary, nil) {
					return
				}
			}
			if token = page.NextPageToken; token == "" {
				return
			}
		}
	}
}

// Inspect returns the holders and waiters of a name.
func (a *Admin) Inspect(ctx context.Context, name string) (*Inspection, error) {
	return ask(ctx, a, name, pb.LocksClient.Inspect, &pb.InspectRequest{Name: name}, true)
}

// Check reports whether the fence belongs to a present holder. The answer can be stale on arrival, so it can't guard
// a write.
func (a *Admin) Check(ctx context.Context, name string, fence int64) (bool, error) {
	response, err := ask(ctx, a, name, pb.LocksClient.Check, &pb.CheckRequest{Name: name, Fence: fence}, true)
	return response.GetCurrent(), err
}

// Revoke takes the lock from its holders, and returns those that it applied to.
func (a *Admin) Revoke(ctx context.Context, name string, how Revocation) ([]*Entry, error) {
	request := &pb.RevokeRequest{
		Name: name, Fence: how.Fence, Force: how.Force, Why: how.Why, Who: cmp.Or(how.Who, defaultOwner()),
	}
	if err := checkText(ErrInvalidArgument, "the text of Why and Who", how.Why+" "+how.Who); err != nil {
		return nil, err
	}
	// Without a fence, a second try could hit the next holder. So a harmless call picks the coordinator.
	if how.Fence == 0 && len(a.dialer.addresses) > 1 {
		_, _ = a.Check(ctx, name, 1)
	}
	response, err := ask(ctx, a, name, pb.LocksClient.Revoke, request, how.Fence != 0)
	return response.GetRevoked(), err
}

// Close ends every call and watch. It is safe to repeat.
func (a *Admin) Close() {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.end()
	if a.conn != nil {
		a.conn.Close()
		a.conn = nil
	}
}

// interrupted is why a call may not go on, or nil.
func (a *Admin) interrupted(ctx context.Context) error {
	if a.life.Err() != nil {
		return errSessionClosed
	}
	if ctx.Err() != nil {
		return cancelled(ctx)
	}
	return nil
}

func (a *Admin) connection() (*grpc.ClientConn, string, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	address, err := a.dialer.addresses[a.preferred], a.life.Err()
	if a.conn == nil && err == nil {
		a.conn, err = a.dialer.open(address)
	}
	return a.conn, address, err
}

// discard turns to the next address. A failed connection backs off for ever longer, where a new one dials at once.
func (a *Admin) discard(conn *grpc.ClientConn) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if conn != nil && a.conn == conn {
		conn.Close()
		a.conn, a.preferred = nil, (a.preferred+1)%len(a.dialer.addresses)
	}
}

func ask[Request, Response any](
	ctx context.Context, a *Admin, name string,
	method func(pb.LocksClient, context.Context, Request, ...grpc.CallOption) (*Response, error),
	request Request, canRetry bool,
) (*Response, error) {
	if err := cmp.Or(checkName(name), a.interrupted(ctx)); err != nil {
		return nil, err
	}
	for tries := len(a.dialer.addresses); ; tries-- {
		var response *Response
		var trailer metadata.MD
		conn, address, err := a.connection()
		if err == nil {
			call, cancel := a.callContext(ctx)
			call, stop := context.WithTimeout(call, callTimeout)
			response, err = method(pb.NewLocksClient(conn), call, request, grpc.Trailer(&trailer))
			stop()
			cancel()
		}
		if err == nil {
			return response, nil
		}
		if err := a.interrupted(ctx); err != nil {
			return nil, err
		}
		refusal := callError(address, err, trailer, ErrUnreachable)
		if !refusal.Reason.isLocal() {
			return nil, refusal
		}
		if a.discard(conn); tries == 1 || !canRetry {
			return nil, refusal
		}
	}
}

// callContext ends after ctx or the Admin has. It passes no deadline on, or a coordinator could enforce it a moment
// before ctx does, and be taken for unreachable.
func (a *Admin) callContext(ctx context.Context) (context.Context, context.CancelFunc) {
	call, cancel := context.WithCancel(a.dialer.authorize(a.life))
	stop := context.AfterFunc(ctx, cancel)
	return call, func() {
		stop()
		cancel()
	}
}
