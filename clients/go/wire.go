package tenure

import (
	"context"
	"runtime"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// The two goroutines of a stream. They are the only part of a session that blocks, and never do so under the guard.

// run dials, and then reads until the stream ends.
func (s *stream) run(ctx context.Context, d *dialer) {
	err := s.read(ctx, d)
	s.guard.Lock()
	defer s.guard.Unlock()
	s.end(err)
}

func (s *stream) read(ctx context.Context, d *dialer) *Error {
	conn, err := d.open(s.address)
	if err != nil {
		return callError(s.address, err, nil, ErrUnreachable)
	}
	defer conn.Close()
	call, err := pb.NewLocksClient(conn).Session(d.authorize(ctx))
	if err != nil {
		return callError(s.address, err, nil, ErrUnreachable)
	}
	go s.write(ctx, call)
	for reason := ErrUnreachable; ; reason = ErrStreamDropped {
		response, err := call.Recv()
		if err != nil {
			return callError(s.address, err, call.Trailer(), reason)
		}
		s.guard.Lock()
		s.receive(response)
		s.guard.Unlock()
	}
}

// write sends what gathers in the outbox. A failed send ends the call, and the reader reports why.
func (s *stream) write(ctx context.Context, call pb.Locks_SessionClient) {
	var requests []*pb.SessionRequest
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.hasMail:
		}
		// One response wakes many goroutines. Letting them run first puts all their commands in one request.
		runtime.Gosched()
		s.guard.Lock()
		requests = s.takeMail(requests[:0])
		s.guard.Unlock()
		for _, request := range requests {
			if call.Send(request) != nil {
				return
			}
		}
		clear(requests)
	}
}
