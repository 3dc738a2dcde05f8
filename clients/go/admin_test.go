package tenure_test

import (
	"context"
	"fmt"
	"net"
	"sync"
	"testing"

	"tenure.dev/tenure"
)

func TestAdminPassesADeadAddressAndListsEveryPage(t *testing.T) {
	session := connect(t, tenure.Config{Owner: "alice"})
	const count = 1010
	var tasks sync.WaitGroup
	for i := range count - 1 {
		tasks.Go(func() {
			_, err := session.Acquire(t.Context(), fmt.Sprint("listed/", i))
			want(t, err, nil)
		})
	}
	tasks.Wait()
	lock := must(session.Acquire(t.Context(), "listed/last"))(t)

	dead := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer dead.Close()
	go func() {
		for conn, err := dead.Accept(); err == nil; conn, err = dead.Accept() {
			conn.Close()
		}
	}()
	admin := must(tenure.NewAdmin(fmt.Sprintf(" %s , %s\n", dead.Addr(), server), tenure.Config{}))(t)
	defer admin.Close()

	want(t, must(admin.Revoke(t.Context(), "listed/last", tenure.Revocation{}))(t)[0].Fence, lock.Fence())
	names := map[string]bool{}
	for summary, err := range admin.List(t.Context(), "listed/") {
		names[must(summary, err)(t).Name] = true
	}
	want(t, len(names), count)
	holder := must(admin.Inspect(t.Context(), "listed/0"))(t).Holders[0]
	want(t, holder.Owner, "alice")
	want(t, must(admin.Check(t.Context(), "listed/0", holder.Fence))(t), true)
	want(t, must(admin.Check(t.Context(), "listed/0", lock.Fence()))(t), false)

	admin.Close()
	_, err := admin.Inspect(t.Context(), "listed/0")
	wantIs(t, err, tenure.ErrSessionClosed)
}

func TestAWatchEndsWithItsLoopItsContextOrItsSession(t *testing.T) {
	session := connect(t, tenure.Config{})
	must(session.Campaign(t.Context(), t.Name(), "alice:80"))(t)
	for leadership, err := range session.Observe(t.Context(), t.Name()) {
		want(t, must(leadership, err)(t).Leader.Value, "alice:80")
		break
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for state, err := range session.Watch(ctx, t.Name()) {
		want(t, must(state, err)(t).Status, tenure.Held)
		cancel()
	}
	for _, err := range session.Watch(t.Context(), t.Name()) {
		want(t, err, nil)
		session.Close()
	}
}
