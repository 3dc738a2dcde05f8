package tenure

import (
	"context"
	"iter"
	"time"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// Three keep-alives.
const watchSilence = 15 * time.Second

// Status says whether a name is held.
type Status string

const (
	// Unknown means that the coordinators or their store can't be reached, so there may or may not be a holder.
	Unknown Status = "unknown"
	// Free means that nobody holds the name, or leads.
	Free Status = "free"
	// Held means that the name has holders, or a leader.
	Held Status = "held"
)

// State is who holds a name.
type State struct {
	Status  Status
	Holders []*Entry
}

// Leadership is who leads. Leader is nil unless Status is [Held].
type Leadership struct {
	Status Status
	Leader *Entry
}

// Watch yields who holds the name: now, and after each change. It says [Unknown] while it reconnects. It ends quietly
// with ctx or Close, and with an error at a refusal that trying again won't change.
func (a *Admin) Watch(ctx context.Context, name string) iter.Seq2[State, error] {
	return func(yield func(State, error) bool) {
		if err := checkName(name); err != nil {
			yield(State{Status: Unknown}, err)
			return
		}
		ctx, cancel := a.callContext(ctx)
		defer cancel()
		var last Status
		tell := func(state State) bool {
			isRepeat := state.Status == Unknown && last == Unknown
			last = state.Status
			return isRepeat || yield(state, nil)
		}
		addresses := a.dialer.addresses
		for turn, failures := 0, 0; ; turn, failures = turn+1, failures+1 {
			err := a.follow(ctx, addresses[turn%len(addresses)], name, func(response *pb.WatchResponse) bool {
				failures = 0
				return response.KeepAlive || tell(stateOf(response))
			})
			if err == nil || ctx.Err() != nil {
				return
			}
			if err.Reason.isFinal() {
				yield(State{Status: Unknown}, err)
				return
			}
			// At the start, a dead first address says nothing about the lock.
			if (last != "" || turn+1 >= len(addresses)) && !tell(State{Status: Unknown}) {
				return
			}
			select {
			case <-ctx.Done():
				return
			case <-time.After(backoff(failures)):
			}
		}
	}
}

// Observe is [Admin.Watch] for an election: it yields who leads.
func (a *Admin) Observe(ctx context.Context, name string) iter.Seq2[Leadership, error] {
	return func(yield func(Leadership, error) bool) {
		for state, err := range a.Watch(ctx, name) {
			leadership := Leadership{Status: state.Status}
			if len(state.Holders) > 0 {
				leadership.Leader = state.Holders[0]
			}
			if !yield(leadership, err) {
				return
			}
		}
	}
}

// follow watches on one coordinator. It returns nil if hear has had enough.
func (a *Admin) follow(ctx context.Context, address, name string, hear func(*pb.WatchResponse) bool) *Error {
	conn, err := a.dialer.open(address)
	if err != nil {
		return callError(address, err, nil, ErrUnreachable)
	}
	defer conn.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(watchSilence, cancel)
	defer silence.Stop()
	call, err := pb.NewLocksClient(conn).Watch(ctx, &pb.WatchRequest{Name: name})
	if err != nil {
		return callError(address, err, nil, ErrUnreachable)
	}
	for {
		response, err := call.Recv()
		if err != nil {
			return callError(address, err, call.Trailer(), ErrUnreachable)
		}
		silence.Stop()
		if !hear(response) {
			return nil
		}
		silence.Reset(watchSilence)
	}
}

func stateOf(response *pb.WatchResponse) State {
	switch response.State {
	case pb.WatchState_WATCH_STATE_HELD:
		return State{Status: Held, Holders: response.Holders}
	case pb.WatchState_WATCH_STATE_FREE:
		return State{Status: Free}
	}
	return State{Status: Unknown}
}
