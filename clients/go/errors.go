package tenure

import (
	"context"
	"errors"
	"fmt"
	"strings"

	pb "tenure.dev/tenure/gen/tenurev1"
)

// Reason is why something was refused or lost: the proto's Reason, without its prefix. Test for one with [errors.Is].
type Reason string

func (r Reason) Error() string { return "tenure: " + string(r) }

// The proto says what each reason means.
const (
	ErrInvalidName      Reason = "INVALID_NAME"
	ErrInvalidArgument  Reason = "INVALID_ARGUMENT"
	ErrLimitMismatch    Reason = "LIMIT_MISMATCH"
	ErrQueueFull        Reason = "QUEUE_FULL"
	ErrTooManyClaims    Reason = "TOO_MANY_CLAIMS"
	ErrOverloaded       Reason = "OVERLOADED"
	ErrStoreUnavailable Reason = "STORE_UNAVAILABLE"
	ErrShuttingDown     Reason = "SHUTTING_DOWN"
	ErrUnauthenticated  Reason = "UNAUTHENTICATED"
	ErrPermissionDenied Reason = "PERMISSION_DENIED"
	ErrLeaseExpired     Reason = "LEASE_EXPIRED"
	ErrAnchorExpired    Reason = "ANCHOR_EXPIRED"
	ErrRevoked          Reason = "REVOKED"
	ErrEntryRemoved     Reason = "ENTRY_REMOVED"
	ErrHoldLimit        Reason = "HOLD_LIMIT"
	ErrSlowReader       Reason = "SLOW_READER"
	ErrStoreRefused     Reason = "STORE_REFUSED"
	ErrStreamDropped    Reason = "STREAM_DROPPED"
	ErrUnreachable      Reason = "UNREACHABLE"
	ErrWrongStore       Reason = "WRONG_STORE"
	ErrBusy             Reason = "BUSY"
	ErrCancelled        Reason = "CANCELLED"
	ErrReleased         Reason = "RELEASED"
	ErrSessionClosed    Reason = "SESSION_CLOSED"
)

// ErrLost matches, whatever its reason, the error of a lock that was held and then lost: guarded work may have run.
var ErrLost = errors.New("tenure: lock lost")

// Error is every failure of Tenure's. It wraps its Reason, and [ErrLost] or a context's error where they apply.
type Error struct {
	Reason  Reason
	Message string
	// Holders is who held the lock, when the reason is [ErrBusy].
	Holders []*Entry
	causes  []error
}

func (e *Error) Error() string { return "tenure: " + e.Message }

func (e *Error) Unwrap() []error { return append([]error{e.Reason}, e.causes...) }

var (
	errReleased      = failure(ErrReleased, "the lock was released")
	errSessionClosed = failure(ErrSessionClosed, "the session was closed")
	errLeaseExpired  = failure(ErrLeaseExpired,
		"the lease ended before a heartbeat extended it: this process, its link, the coordinator or the store stalled")
)

func failure(reason Reason, format string, args ...any) *Error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// wireFailure is a Lost, a Rejected or a Closed.
type wireFailure interface {
	GetReason() pb.Reason
	GetMessage() string
}

func fromWire(event wireFailure) *Error {
	return &Error{Reason: reasonNamed(event.GetReason().String()), Message: event.GetMessage()}
}

func reasonNamed(name string) Reason { return Reason(strings.TrimPrefix(name, "REASON_")) }

func cancelled(ctx context.Context) *Error {
	err := failure(ErrCancelled, "gave up waiting: %v", context.Cause(ctx))
	err.causes = []error{ctx.Err(), context.Cause(ctx)}
	return err
}

// isFinal reports a refusal that trying again won't change.
func (r Reason) isFinal() bool {
	switch r {
	case ErrInvalidName, ErrInvalidArgument, ErrUnauthenticated, ErrPermissionDenied, ErrWrongStore:
		return true
	}
	return false
}

// isLocal reports a failure of one coordinator, which another may not share.
func (r Reason) isLocal() bool {
	return r == ErrUnreachable || r == ErrStoreUnavailable || r == ErrOverloaded || r == ErrShuttingDown
}

// isGraceful reports a loss after which others are kept out while the holder stops.
func (r Reason) isGraceful() bool {
	return r == ErrRevoked || r == ErrHoldLimit || r == ErrShuttingDown || r == ErrSlowReader
}
