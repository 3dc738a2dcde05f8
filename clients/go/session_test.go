package tenure_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tenure.dev/tenure"
)

type traceKey struct{}

func TestTheContextOfAcquireBoundsOnlyTheWait(t *testing.T) {
	session := connect(t, tenure.Config{})
	ctx, cancel := context.WithCancel(context.WithValue(t.Context(), traceKey{}, "trace"))
	lock := must(session.Acquire(ctx, t.Name()))(t)
	cancel()

	brief, stop := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer stop()
	_, err := session.Acquire(brief, t.Name())
	wantIs(t, err, tenure.ErrCancelled, context.DeadlineExceeded)
	want(t, errors.Is(err, tenure.ErrLost), false)

	want(t, lock.Context().Err(), nil)
	want(t, lock.Context().Value(traceKey{}), "trace")
	want(t, lock.Release(), nil)
	wantIs(t, context.Cause(lock.Context()), tenure.ErrReleased)
	want(t, lock.Release(), nil)
	must(session.TryAcquire(t.Context(), t.Name()))(t)
}

func TestALossIsTheCauseOfTheLocksContext(t *testing.T) {
	session := connect(t, tenure.Config{})
	lock := must(session.Acquire(t.Context(), t.Name()))(t)
	must(session.Revoke(t.Context(), t.Name(), tenure.Revocation{Fence: lock.Fence()}))(t)
	<-lock.Context().Done()
	want(t, lock.Remaining() > 0, true)
	for _, err := range []error{context.Cause(lock.Context()), lock.Check(), lock.Release(), lock.Release()} {
		wantIs(t, err, tenure.ErrLost, tenure.ErrRevoked)
	}
	want(t, lock.Remaining(), 0)
}

func TestBusyNamesTheHolder(t *testing.T) {
	session := connect(t, tenure.Config{Owner: "alice"})
	must(session.Acquire(t.Context(), t.Name()))(t)
	_, err := session.TryAcquire(t.Context(), t.Name())
	wantIs(t, err, tenure.ErrBusy)
	busy, _ := errors.AsType[*tenure.Error](err)
	want(t, busy.Holders[0].Owner, "alice")
}

func TestWithLockReportsALossThatTheWorkIgnored(t *testing.T) {
	session := connect(t, tenure.Config{})
	err := session.WithLock(t.Context(), t.Name(), func(ctx context.Context, _ *tenure.Lock) error {
		must(session.Revoke(t.Context(), t.Name(), tenure.Revocation{}))(t)
		<-ctx.Done()
		return nil
	})
	wantIs(t, err, tenure.ErrLost, tenure.ErrRevoked)
}

func TestWithLockStopsTheWorkWithItsCallerAndKeepsTheLockUntilThen(t *testing.T) {
	session := connect(t, tenure.Config{})
	caller, cancel := context.WithCancel(t.Context())
	err := session.WithLock(caller, t.Name(), func(ctx context.Context, lock *tenure.Lock) error {
		cancel()
		<-ctx.Done()
		want(t, lock.Check(), nil)
		return ctx.Err()
	})
	want(t, err, context.Canceled)
}

func TestAPanicLeavesNoClaimBehind(t *testing.T) {
	session := connect(t, tenure.Config{})
	panics := func(run func()) {
		defer func() { want(t, recover(), "bug") }()
		run()
	}
	panics(func() {
		_ = session.WithLock(t.Context(), t.Name(), func(context.Context, *tenure.Lock) error {
			panics(func() {
				_, _ = session.Acquire(t.Context(), t.Name(), tenure.OnQueued(func(int, []*tenure.Entry) { panic("bug") }))
			})
			panic("bug")
		})
	})
	must(session.TryAcquire(t.Context(), t.Name()))(t)
}

func TestCallbacksThatBlockDoNotStallHeartbeats(t *testing.T) {
	const ttl = 2 * time.Second
	session := connect(t, tenure.Config{TTL: ttl})
	lock := must(session.Acquire(t.Context(), t.Name()))(t)
	other := must(session.Acquire(t.Context(), t.Name()+"/other", tenure.MaxHold(time.Millisecond)))(t)
	context.AfterFunc(other.Context(), func() { <-t.Context().Done() })
	must(session.Acquire(t.Context(), t.Name(), tenure.OnQueued(func(ahead int, _ []*tenure.Entry) {
		want(t, ahead, 1)
		time.Sleep(ttl * 5 / 4)
		want(t, lock.Release(), nil)
	})))(t)
}

func TestGoroutinesOnOneSessionExcludeEachOther(t *testing.T) {
	session := connect(t, tenure.Config{})
	var inside [4]atomic.Int32
	var tasks sync.WaitGroup
	for task := range 64 {
		tasks.Go(func() {
			for range 10 {
				name := task % len(inside)
				want(t, nil, session.WithLock(t.Context(), fmt.Sprint(t.Name(), name), func(context.Context, *tenure.Lock) error {
					want(t, inside[name].Add(1), 1)
					time.Sleep(100 * time.Microsecond)
					inside[name].Add(-1)
					return nil
				}))
			}
		})
	}
	tasks.Wait()
}

func TestAClosedSessionEndsItsGoroutinesAndStillAnswers(t *testing.T) {
	session := connect(t, tenure.Config{})
	lock := must(session.Acquire(t.Context(), t.Name()))(t)
	must(session.Inspect(t.Context(), t.Name()))(t)
	session.Close()
	stacks := make([]byte, 1<<20)
	for limit := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		running := string(stacks[:runtime.Stack(stacks, true)])
		if !strings.Contains(running, "google.golang.org/grpc") && !strings.Contains(running, "(*stream)") {
			break
		} else if time.Now().After(limit) {
			t.Fatal(running)
		}
	}
	wantIs(t, lock.Release(), tenure.ErrLost, tenure.ErrSessionClosed)
	_, err := session.Acquire(t.Context(), t.Name())
	wantIs(t, err, tenure.ErrSessionClosed)
}

func TestWhatWouldBreakTheStreamIsRefusedAlone(t *testing.T) {
	session := connect(t, tenure.Config{})
	lock := must(session.Acquire(t.Context(), t.Name()))(t)
	for _, name := range []string{"", "\xff", strings.Repeat("x", 17<<20)} {
		_, err := session.Acquire(t.Context(), name)
		wantIs(t, err, tenure.ErrInvalidName)
	}
	for _, options := range [][]tenure.Option{
		{tenure.Value("\xff")}, {tenure.Limit(0)}, {tenure.Limit(2), tenure.Permits(-1)}, {tenure.Limit(2), tenure.Shared()},
		{tenure.MaxHold(0)}, {tenure.Wait(1 << 32 * time.Millisecond)},
	} {
		_, err := session.Acquire(t.Context(), t.Name()+"/other", options...)
		wantIs(t, err, tenure.ErrInvalidArgument)
	}
	want(t, lock.Release(), nil)
}

func TestAnAddressMayBeAnIPv6LiteralOrANameInAnyCase(t *testing.T) {
	for _, host := range []string{"[::ffff:7f00:1]", "LocalHost"} {
		address := strings.Replace(server, "127.0.0.1", host, 1)
		must(tenure.Connect(t.Context(), address, tenure.Config{ConnectTimeout: time.Minute}))(t).Close()
	}
}

func TestBadSettingsAreNamedAndAKeyIsNot(t *testing.T) {
	for _, servers := range []string{" ", "http://" + server, "127.0.0.1:70000"} {
		_, err := tenure.Connect(t.Context(), servers, tenure.Config{})
		wantIs(t, err, tenure.ErrInvalidArgument)
	}
	_, err := tenure.Connect(t.Context(), server, tenure.Config{APIKey: "top\nsecret"})
	wantIs(t, err, tenure.ErrInvalidArgument)
	want(t, strings.Contains(err.Error(), "secret"), false)
}
