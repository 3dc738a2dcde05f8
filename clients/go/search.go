package tenure

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

const (
	// A frozen coordinator accepts connections and says nothing, so the next one is tried beside it.
	stagger = 200 * time.Millisecond
	// One address may lead to several coordinators, or a fresh connection succeed where another hangs.
	sameAddressStagger = time.Second
	attemptTimeout     = 5 * time.Second
	firstBackoff       = 25 * time.Millisecond
	// The pause doubles this many times, to 800 ms.
	maxDoublings = 5
)

func backoff(failures int) time.Duration {
	half := firstBackoff << min(failures, maxDoublings) / 2
	return half + rand.N(half)
}

// candidate is one address of a search.
type candidate struct {
	address string
	// notBefore is when it may be dialled again.
	notBefore instant
	err       *Error
}

// search looks for a coordinator that will open a session, and offers each to its link until it is stopped.
type search struct {
	link       *link
	candidates []*candidate
	// attempts has the timeout of each stream that is being opened.
	attempts map[*stream]*timer
	turn     int
	timer    *timer
}

// startSearch tries the addresses in the order given.
func startSearch(l *link, addresses []string) *search {
	s := &search{link: l, attempts: map[*stream]*timer{}}
	for _, address := range addresses {
		s.candidates = append(s.candidates, &candidate{address: address, err: noAnswer(address)})
	}
	s.tryNext()
	return s
}

// failure says why nothing has been found so far.
func (s *search) failure() *Error {
	var messages []string
	for _, c := range s.candidates {
		if c.err.Reason != ErrUnreachable {
			return c.err
		}
		messages = append(messages, c.err.Message)
	}
	return &Error{Reason: ErrUnreachable, Message: strings.Join(messages, "; ")}
}

func (s *search) stop() {
	s.timer.stop()
	for attempt, timeout := range s.attempts {
		timeout.stop()
		attempt.close()
	}
}

func (s *search) tryNext() {
	c := s.candidates[s.turn%len(s.candidates)]
	s.turn++
	s.schedule(stagger)
	if now() < c.notBefore {
		return
	}
	c.notBefore = now() + sameAddressStagger
	attempt := newStream(s.link.guard, s.link.dialer, c.address, s.link.open)
	fail := func(err *Error) {
		attempt.close()
		s.forget(attempt)
		s.fail(c, err)
	}
	attempt.listener = streamListener{ended: fail, opened: func(opened *pb.Opened) {
		s.forget(attempt)
		if refusal := s.link.consider(attempt, opened); refusal != nil {
			fail(refusal)
		}
	}}
	s.attempts[attempt] = s.link.guard.after(attemptTimeout, func() { fail(noAnswer(c.address)) })
}

// schedule ends each round of the addresses with a longer pause.
func (s *search) schedule(wait time.Duration) {
	if s.turn%len(s.candidates) == 0 {
		wait += backoff(s.turn/len(s.candidates) - 1)
	}
	s.timer.stop()
	s.timer = s.link.guard.after(wait, s.tryNext)
}

func (s *search) forget(attempt *stream) {
	s.attempts[attempt].stop()
	delete(s.attempts, attempt)
}

func (s *search) fail(c *candidate, err *Error) {
	c.notBefore, c.err = longAgo, err
	s.schedule(0)
	if !slices.ContainsFunc(s.candidates, func(c *candidate) bool { return !c.err.Reason.isFinal() }) {
		s.link.claims.refused(err)
	}
}

func noAnswer(address string) *Error {
	return failure(ErrUnreachable, "no answer from a coordinator at %s", address)
}
