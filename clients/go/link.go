package tenure

import (
	"slices"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// link is a session's way to its coordinator, through breaks, drains and moves. See Resume in the proto.
type link struct {
	guard  *guard
	dialer *dialer
	open   *pb.Open
	claims *claims

	storeID    string
	stream     *stream
	isDraining bool
	search     *search
	preferred  int
	token      []byte
	epoch      uint32
	// retired are the streams that were left and may still carry the claims.
	retired []*stream
	// During a move, capTimer is set, and capAt is the earliest deadline of the streams that were left.
	capAt    instant
	capTimer *timer
}

func (l *link) deadline() instant {
	switch {
	case l.stream != nil && l.capTimer != nil:
		return min(l.stream.deadline, l.capAt)
	case l.stream != nil:
		return l.stream.deadline
	case l.capTimer != nil:
		return l.capAt
	}
	return longAgo
}

func (l *link) takesClaims() bool { return l.stream != nil && !l.isDraining && now() < l.deadline() }

// send does nothing without a stream: the next resume carries the news.
func (l *link) send(command *pb.Command) {
	if l.stream != nil {
		l.stream.send(command)
	}
}

// checkDeadline ends the claims now if their deadline has passed, without waiting for a timer.
func (l *link) checkDeadline() {
	if (l.stream != nil || l.capTimer != nil) && now() >= l.deadline() {
		l.lose(errLeaseExpired)
	}
}

// review starts or stops looking for a coordinator, as the claims and the stream now require.
func (l *link) review() {
	isWanting := l.stream == nil || l.isDraining || (l.open.Resumable && l.stream.isFading())
	if isWanting && l.claims.isNeeded() {
		if addresses := l.dialer.addresses; l.search == nil {
			l.search = startSearch(l, slices.Concat(addresses[l.preferred:], addresses[:l.preferred]))
		}
		return
	}
	l.stopSearch()
	if l.isDraining || l.stream == nil {
		l.drop()
	}
}

func (l *link) close() {
	l.drop()
	l.stopSearch()
}

func (l *link) stopSearch() {
	if l.search != nil {
		l.search.stop()
		l.search = nil
	}
}

// consider takes over the stream and ends the search, or returns why that stream won't do.
func (l *link) consider(s *stream, opened *pb.Opened) *Error {
	if l.storeID != "" && opened.StoreId != l.storeID {
		return failure(ErrWrongStore, "the coordinator at %s is on another store than the one this session first used; "+
			"give every coordinator the same --store", s.address)
	}
	if l.stream != nil && !l.isDraining && s.deadline <= l.stream.deadline {
		return failure(ErrStoreUnavailable, "the coordinator at %s offers no longer a lease", s.address)
	}
	l.stopSearch()
	l.switchTo(s, opened)
	return nil
}

func (l *link) switchTo(s *stream, opened *pb.Opened) {
	isLive := now() < l.deadline()
	var listed []*pb.ResumedClaim
	if isLive {
		listed = l.claims.list()
	}
	if len(listed) > 0 {
		l.leave()
	} else {
		l.drop()
	}
	l.stream, l.storeID = s, opened.StoreId
	l.preferred = (slices.Index(l.dialer.addresses, s.address) + 1) % len(l.dialer.addresses)
	s.listener = streamListener{event: l.handle, health: l.review, ended: l.broke}
	if len(listed) > 0 {
		l.epoch++
		s.post(&pb.SessionRequest{Resume: &pb.Resume{Token: l.token, Epoch: l.epoch, Claims: listed}})
	} else {
		l.token, l.epoch = opened.Token, 0
	}
	if !isLive {
		l.claims.lost(errLeaseExpired)
	}
	l.claims.ready()
}

// leave begins a move. Until it is confirmed the claims may be on either side, so they have the shorter lease.
func (l *link) leave() {
	l.capAt = l.deadline()
	l.capTimer.stop()
	l.capTimer = l.guard.after(l.capAt-now(), func() { l.lose(errLeaseExpired) })
	if l.stream != nil {
		l.retired = append(l.retired, l.stream)
		l.stream.retire(func(err *Error) {
			if !l.open.Resumable {
				l.lose(err)
			}
		})
	}
	l.stream, l.isDraining = nil, false
}

func (l *link) handle(event *pb.Event) {
	switch {
	// The stream has checked its own deadline, but not the cap.
	case l.capTimer != nil && now() >= l.capAt:
		l.lose(errLeaseExpired)
	case event.GetResumed() != nil:
		l.settle()
	case event.GetDraining() != nil:
		l.isDraining = true
	default:
		l.claims.event(event)
	}
}

func (l *link) broke(err *Error) {
	if !l.open.Resumable || now() >= l.deadline() {
		l.lose(err)
		return
	}
	l.leave()
	l.review()
}

func (l *link) lose(err *Error) {
	l.drop()
	l.claims.lost(err)
	l.review()
}

func (l *link) settle() {
	for _, s := range l.retired {
		s.close()
	}
	l.capTimer.stop()
	l.retired, l.capTimer = nil, nil
}

func (l *link) drop() {
	l.settle()
	if l.stream != nil {
		l.stream.close()
	}
	l.stream, l.isDraining = nil, false
}
