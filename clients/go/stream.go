package tenure

import (
	"context"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

const (
	// Twice the 1% by which two clocks' rates may differ.
	clockDrift = 0.02
	// Room for the timer that reports a loss to be late.
	timerMargin  = 25 * time.Millisecond
	minHeartbeat = 25 * time.Millisecond
	// Half the protocol's limit on a request.
	batchBytes = 512 << 10
)

// streamListener is whoever owns a stream now. All but ended may be nil.
type streamListener struct {
	opened func(*pb.Opened)
	event  func(*pb.Event)
	// health says that isFading may have changed.
	health func()
	// ended says that the stream broke, or that its deadline passed. Nothing is called after it.
	ended func(*Error)
}

// stream is one session stream and its lease: batching, heartbeats and the deadline.
type stream struct {
	guard    *guard
	address  string
	listener streamListener
	hangUp   context.CancelFunc
	isOver   bool

	outbox  []*pb.SessionRequest
	hasMail chan struct{}
	// room is how many more bytes of commands fit the last request of the outbox.
	room int

	deadline     instant
	latestLease  time.Duration
	longestLease time.Duration
	// sentAt is when each request after the answered-th was sent.
	sentAt   []instant
	answered uint64
	// quietUntil is until when an unanswered heartbeat isn't repeated.
	// More heartbeats would only bury a coordinator that has fallen behind.
	quietUntil instant
	// timer is nil before Opened, and after retire.
	timer *timer
}

func newStream(g *guard, d *dialer, address string, open *pb.Open) *stream {
	ctx, hangUp := context.WithCancel(context.Background())
	s := &stream{guard: g, address: address, hangUp: hangUp, hasMail: make(chan struct{}, 1), deadline: longAgo}
	s.post(&pb.SessionRequest{Open: open})
	go s.run(ctx, d)
	return s
}

// isFading reports that heartbeats aren't extending the lease: the coordinator, the link or the store is in trouble.
func (s *stream) isFading() bool { return s.deadline-now() <= s.longestLease/2 }

func (s *stream) send(command *pb.Command) {
	if s.room <= 0 {
		s.post(&pb.SessionRequest{})
		s.room = batchBytes
	}
	batch := s.outbox[len(s.outbox)-1]
	batch.Commands = append(batch.Commands, command)
	s.room -= 64 + claimBytes(command.GetAcquire())
}

// post queues a request that takes no more commands.
func (s *stream) post(request *pb.SessionRequest) {
	s.outbox = append(s.outbox, request)
	s.room = 0
	select {
	case s.hasMail <- struct{}{}:
	default:
	}
}

// takeMail empties the outbox, and counts its requests as sent now.
func (s *stream) takeMail(spare []*pb.SessionRequest) []*pb.SessionRequest {
	requests := s.outbox
	s.outbox, s.room = spare, 0
	for range requests {
		s.sentAt = append(s.sentAt, now())
	}
	return requests
}

// retire leaves the stream open, but sends nothing more on it and reports only its break.
func (s *stream) retire(broken func(*Error)) {
	s.outbox, s.room = nil, 0
	s.timer.stop()
	s.timer = nil
	s.listener = streamListener{ended: broken}
}

func (s *stream) close() {
	if s.isOver {
		return
	}
	s.isOver = true
	s.timer.stop()
	// Later, so that holders hear of a loss before the coordinator can pass their locks on.
	s.guard.after(0, s.hangUp)
}

func (s *stream) receive(response *pb.SessionResponse) {
	isFirst := len(response.Events) > 0 && response.Events[0].GetOpened() != nil
	if isFirst {
		s.extend(response)
	}
	// The holder may already have been told to stop, so a late reply can't revive the lease.
	if isFirst || s.timer != nil {
		s.checkDeadline()
	}
	for _, event := range response.Events {
		if s.isOver {
			return
		}
		if closed := event.GetClosed(); closed != nil {
			s.end(fromWire(closed))
		} else if opened := event.GetOpened(); opened != nil && s.listener.opened != nil {
			if s.tick(); !s.isOver {
				s.listener.opened(opened)
			}
		} else if s.listener.event != nil {
			s.listener.event(event)
		}
	}
	if s.isOver || s.timer == nil {
		return
	}
	// After the events: a lost claim keeps the deadline that it had before this response.
	s.extend(response)
	s.reportHealth()
}

func (s *stream) extend(response *pb.SessionResponse) {
	count := response.Received - s.answered
	if count == 0 || count > uint64(len(s.sentAt)) {
		return
	}
	sentAt := s.sentAt[count-1]
	s.sentAt = append(s.sentAt[:0], s.sentAt[count:]...)
	s.answered, s.quietUntil = response.Received, longAgo
	s.latestLease = time.Duration(float64(response.ValidForMs)*(1-clockDrift)*float64(time.Millisecond)) - timerMargin
	s.longestLease = max(s.longestLease, s.latestLease)
	// Counted from the send: the coordinator's countdown can't have started earlier.
	s.deadline = max(s.deadline, sentAt+s.latestLease)
}

func (s *stream) tick() {
	if s.checkDeadline(); s.isOver {
		return
	}
	left := s.deadline - now()
	wait := left - s.latestLease*2/3
	isDue := wait <= 0
	if isDue {
		wait = left / 4
	}
	s.timer = s.guard.after(min(left, max(minHeartbeat, wait)), s.tick)
	if !isDue {
		return
	}
	if len(s.outbox) == 0 && now() >= s.quietUntil {
		s.quietUntil = now() + s.latestLease/3
		s.post(&pb.SessionRequest{})
	}
	s.reportHealth()
}

func (s *stream) reportHealth() {
	if s.listener.health != nil {
		s.listener.health()
	}
}

func (s *stream) checkDeadline() {
	if now() >= s.deadline {
		s.end(errLeaseExpired)
	}
}

func (s *stream) end(err *Error) {
	if !s.isOver {
		s.close()
		s.listener.ended(err)
	}
}
