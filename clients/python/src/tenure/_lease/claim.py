import json
import math
from asyncio import TimerHandle
from collections.abc import Callable
from enum import IntEnum
from time import monotonic

from .._errors import LockBusyError, LockError, LockLostError
from ..gen import locks_pb2 as pb

#: Wakes a thread or a task. It never blocks, and never calls back into the lease logic.
Wake = Callable[[], object]


class State(IntEnum):
    """In the order in which a claim passes through them."""

    UNSENT, SENT, QUEUED, HELD, ENDING, GONE = range(6)


_ON_THE_WIRE = {
    State.SENT: pb.CLAIM_STATE_SENT,
    State.QUEUED: pb.CLAIM_STATE_QUEUED,
    State.HELD: pb.CLAIM_STATE_HELD,
    State.ENDING: pb.CLAIM_STATE_ENDING,
}

RELEASED = LockError("RELEASED", "it was released")


class Claim:
    """One request for a lock. The background loop changes it; other threads read it, and call `end` and `watch`."""

    def __init__(self, acquire: pb.Acquire, answered: Wake) -> None:
        self.acquire = acquire
        #: Called once, when there is a fence or a failure.
        self.answered = answered
        self.state = State.UNSENT
        self.fence = 0
        self.failure: LockError | None = None
        #: When it was made, and then when it was granted.
        self.since = monotonic()
        #: Once lost: until when others are still kept out.
        self.stop_by = math.inf
        self.timer: TimerHandle | None = None
        self.on_gone: list[Wake] = []
        # Any thread may append, and the first one counts. A mutex would let an interrupted caller stall heartbeats.
        self._endings: list[LockError] = []
        self._watchers: list[Wake] = []

    @property
    def ending(self) -> LockError | None:
        """Why the holder must not use the lock any more."""
        return self._endings[0] if self._endings else None

    @property
    def quoted(self) -> str:
        return ", ".join(json.dumps(name, ensure_ascii=False) for name in self.acquire.names)

    def end(self, why: LockError) -> None:
        if not self._endings:
            self._endings.append(why)
        for wake in self._watchers:
            wake()

    def watch(self, wake: Wake) -> None:
        """Calls `wake`, perhaps more than once, when there is an ending."""
        self._watchers.append(wake)
        if self._endings:
            wake()

    def fail(self, error: LockError) -> None:
        self.failure = error
        self.answered()

    def set_timer(self, timer: TimerHandle | None) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = timer

    def busy(self, event: pb.Busy) -> LockBusyError:
        owners = ", ".join(json.dumps(holder.owner, ensure_ascii=False) for holder in event.holders)
        error = LockBusyError("BUSY", f"{self.quoted} is busy" + (owners and f", held by {owners}"))
        error.holders = tuple(event.holders)
        return error

    def loss(self, why: LockError) -> LockLostError:
        return LockLostError(why.reason, f"lost {self.quoted}: {why.message}")

    def with_wait_left(self) -> pb.Acquire:
        if not self.acquire.wait_ms:
            return self.acquire
        acquire = pb.Acquire()
        acquire.CopyFrom(self.acquire)
        acquire.wait_ms = max(0, acquire.wait_ms - self._elapsed_ms())
        return acquire

    def to_resume(self) -> pb.ResumedClaim:
        return pb.ResumedClaim(
            acquire=self.with_wait_left(),
            state=_ON_THE_WIRE[self.state],
            fence=self.fence,
            held_ms=min(self._elapsed_ms() + 1, 2**31 - 1) if self.state is State.HELD else 0,
        )

    def _elapsed_ms(self) -> int:
        return int((monotonic() - self.since) * 1000)
