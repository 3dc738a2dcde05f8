from collections.abc import Sequence

from ._views import Entry
from .gen import locks_pb2 as pb

#: Refusals that trying again won't change.
FINAL = frozenset({"INVALID_NAME", "UNAUTHENTICATED", "PERMISSION_DENIED", "INVALID_ARGUMENT", "WRONG_STORE"})


class LockError(Exception):
    """Every failure of Tenure's. Test the class or `reason`, never the message."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        #: A `Reason` of the proto without its prefix, such as "REVOKED".
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message


class LockBusyError(LockError):
    """The wait ran out."""

    #: Up to 8 of those that held the lock.
    holders: Sequence[Entry] = ()


class LockLostError(LockError):
    """The lock was held and has ended, so guarded work may have run without it."""


class ForkError(LockError):
    """A session or a lock was used in a child of the process that it belongs to."""


def reason_name(number: int) -> str:
    """A newer coordinator may know reasons that this client doesn't."""
    return pb.Reason.Name(number).removeprefix("REASON_") if number in pb.Reason.values() else "UNSPECIFIED"


def lease_expired() -> LockError:
    return LockError(
        "LEASE_EXPIRED",
        "the lease ended before a heartbeat extended it: this process, its link, the coordinator or the store stalled",
    )


def session_closed() -> LockError:
    return LockError("SESSION_CLOSED", "the session was closed")


def invalid(message: str) -> LockError:
    return LockError("INVALID_ARGUMENT", message)


def no_answer(address: str) -> LockError:
    return LockError("UNREACHABLE", f"no answer from a coordinator at {address}")
