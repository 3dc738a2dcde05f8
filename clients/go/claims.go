package tenure

import (
	"maps"
	"slices"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// A coordinator ends a timed wait itself. These bound the wait for one that can't.
const (
	answerGrace = 2 * time.Second
	minAnswer   = 5 * time.Second
)

// claims is the client's side of every claim of a session.
type claims struct {
	guard
	link   link
	live   map[uint64]*claim
	lastID uint64
	// connecting is set while Connect waits for the first stream.
	connecting chan *Error
	// closed is set by Close, and closed when the last claim is gone.
	closed chan struct{}
}

func newClaims(d *dialer, open *pb.Open) *claims {
	cs := &claims{live: map[uint64]*claim{}}
	cs.link = link{guard: &cs.guard, dialer: d, open: open, claims: cs}
	return cs
}

// isNeeded reports whether anything needs a coordinator.
func (cs *claims) isNeeded() bool { return len(cs.live) > 0 || cs.connecting != nil }

// byID is a copy, so that claims may end while it is walked.
func (cs *claims) byID() []*claim {
	var sorted []*claim
	for _, id := range slices.Sorted(maps.Keys(cs.live)) {
		sorted = append(sorted, cs.live[id])
	}
	return sorted
}

func (cs *claims) add(c *claim) {
	if cs.closed != nil {
		c.state = gone
		c.fail(errSessionClosed)
		return
	}
	cs.lastID++
	c.acquire.ClaimId, c.since = cs.lastID, now()
	cs.live[cs.lastID] = c
	if c.acquire.WaitMs != nil {
		c.timer = cs.after(max(c.wait()+answerGrace, minAnswer), func() { cs.cancel(c, cs.unanswered(c)) })
	}
	if cs.link.takesClaims() {
		cs.send(c, c.acquire)
		return
	}
	cs.link.checkDeadline()
	cs.link.review()
}

// cancel gives up a claim that hasn't been granted.
func (cs *claims) cancel(c *claim, err *Error) {
	if !c.isWaiting() {
		return
	}
	c.fail(err)
	if c.state == unsent {
		cs.forget(c)
	} else {
		cs.end(c, &pb.Command{Kind: &pb.Command_Cancel{Cancel: &pb.Cancel{ClaimId: c.acquire.ClaimId}}})
	}
}

func (cs *claims) release(c *claim) {
	if c.state == held {
		cs.end(c, &pb.Command{Kind: &pb.Command_Release{Release: &pb.Release{ClaimId: c.acquire.ClaimId}}})
	}
}

// close ends every claim. Its result is closed when the releases are acknowledged, or the lease is over.
func (cs *claims) close() <-chan struct{} {
	if cs.closed != nil {
		return cs.closed
	}
	cs.closed = make(chan struct{})
	if len(cs.live) == 0 {
		cs.emptied()
	}
	for _, c := range cs.byID() {
		cs.cancel(c, errSessionClosed)
		c.lose(errSessionClosed, now())
		cs.release(c)
	}
	return cs.closed
}

// list gives the claims that were sent and haven't ended.
func (cs *claims) list() []*pb.ResumedClaim {
	var listed []*pb.ResumedClaim
	for _, c := range cs.byID() {
		if c.state != unsent {
			listed = append(listed, c.resumed())
		}
	}
	return listed
}

// ready says that new claims can be sent.
func (cs *claims) ready() {
	for _, c := range cs.byID() {
		if c.state == unsent {
			cs.send(c, c.withWaitLeft())
		}
	}
	cs.connected(nil)
}

// refused says that no coordinator will take the claims that weren't sent.
func (cs *claims) refused(err *Error) {
	for _, c := range cs.byID() {
		if c.state == unsent {
			cs.cancel(c, err)
		}
	}
	cs.connected(err)
}

// lost says that every claim that was sent is over.
func (cs *claims) lost(err *Error) {
	for _, c := range cs.byID() {
		if c.state == unsent {
			continue
		}
		if c.isWaiting() {
			c.fail(err)
		}
		c.lose(err, now())
		cs.forget(c)
	}
}

func (cs *claims) connected(err *Error) {
	if cs.connecting != nil {
		cs.connecting <- err
		cs.connecting = nil
		cs.link.review()
	}
}

func (cs *claims) event(event *pb.Event) {
	switch kind := event.Kind.(type) {
	case *pb.Event_Granted:
		if c := cs.live[kind.Granted.ClaimId]; c.isWaiting() {
			c.grant(kind.Granted.Fence)
		}
	case *pb.Event_Released:
		if c := cs.live[kind.Released.ClaimId]; c != nil && c.state == ending {
			cs.forget(c)
		}
	case *pb.Event_Queued:
		if c := cs.live[kind.Queued.ClaimId]; c != nil && c.state == sent {
			c.queue(kind.Queued)
		}
	case *pb.Event_Busy:
		if c := cs.live[kind.Busy.ClaimId]; c.isWaiting() {
			cs.deny(c, c.busy(kind.Busy.Holders))
		}
	case *pb.Event_Rejected:
		if c := cs.live[kind.Rejected.ClaimId]; c.isWaiting() {
			cs.deny(c, fromWire(kind.Rejected))
		}
	case *pb.Event_Lost:
		if c := cs.live[kind.Lost.ClaimId]; c.isWaiting() {
			cs.deny(c, fromWire(kind.Lost))
		} else if c != nil && c.state == held {
			cs.windDown(c, fromWire(kind.Lost))
		}
	}
}

func (cs *claims) deny(c *claim, err *Error) {
	c.fail(err)
	cs.forget(c)
}

// windDown gives a holder until its present deadline to stop, and then releases for it.
func (cs *claims) windDown(c *claim, err *Error) {
	stopBy := cs.link.deadline()
	if c.stopBy == never {
		c.timer = cs.after(stopBy-now(), func() { cs.release(c) })
	}
	if !err.Reason.isGraceful() {
		stopBy = now()
	}
	c.lose(err, stopBy)
}

func (cs *claims) send(c *claim, acquire *pb.Acquire) {
	c.state = sent
	cs.link.send(&pb.Command{Kind: &pb.Command_Acquire{Acquire: acquire}})
}

func (cs *claims) end(c *claim, command *pb.Command) {
	c.timer.stop()
	c.state = ending
	cs.link.send(command)
}

func (cs *claims) forget(c *claim) {
	c.timer.stop()
	c.state = gone
	c.present.Done()
	delete(cs.live, c.acquire.ClaimId)
	if len(cs.live) == 0 {
		cs.emptied()
	}
}

func (cs *claims) emptied() {
	if cs.closed == nil {
		cs.link.review()
		return
	}
	cs.link.close()
	close(cs.closed)
}

func (cs *claims) unanswered(c *claim) *Error {
	if cs.link.search != nil {
		return cs.link.search.failure()
	}
	return failure(ErrStoreUnavailable, "the coordinator gave no answer for %s; it or its store has stalled", c.quoted())
}
