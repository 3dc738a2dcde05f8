import math
from asyncio import TimerHandle, get_running_loop
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from .._errors import LockError, lease_expired, reason_name
from ..gen import locks_pb2 as pb

# Twice the 1% by which two clocks' rates may differ.
_CLOCK_DRIFT = 0.02
# Room for the timer that reports a loss to be late.
_TIMER_MARGIN_S = 0.025
_MIN_HEARTBEAT_S = 0.025
# Half the protocol's limit on a request.
_BATCH_BYTES = 512 * 1024
_COMMAND_BYTES = 16


class Wire(Protocol):
    """One stream on the network. It calls `take`, `receive` and `end` of its `Stream`, never synchronously."""

    def wake(self) -> None:
        """There is a request to take."""

    def close(self) -> None: ...


Dial = Callable[["Stream"], Wire]


class StreamListener(Protocol):
    def on_event(self, stream: Stream, kind: str, event: pb.Event) -> None: ...

    def on_health(self) -> None:
        """The deadline or `is_fading` may have changed."""

    def on_end(self, stream: Stream, error: LockError) -> None:
        """The stream broke, or its deadline passed. Nothing is called after this."""


class Stream:
    """One session stream and its lease: batching, heartbeats and the deadline."""

    def __init__(self, dial: Dial, address: str, settings: pb.Open, listener: StreamListener) -> None:
        self.address = address
        self.listener = listener
        self.deadline = -math.inf
        self._latest_lease = 0.0
        self._longest_lease = 0.0
        # When each request after the `_answered`-th was sent.
        self._sent_at: list[float] = []
        self._answered = 0
        # Until when an unanswered heartbeat isn't repeated.
        # More heartbeats would only bury a coordinator that has fallen behind.
        self._quiet_until = -math.inf
        self._unsent = deque([pb.SessionRequest(open=settings)])
        self._batch_bytes = 0
        self._timer: TimerHandle | None = None
        self._is_retired = False
        self._is_over = False
        self._wire = dial(self)

    @property
    def is_fading(self) -> bool:
        """Heartbeats aren't extending the lease: the coordinator, the link to it or its store is in trouble."""
        return self.deadline - monotonic() <= self._longest_lease / 2

    def command(self, size: int = 0) -> pb.Command:
        """A place, to be filled in at once, in the next request."""
        request = self._batch()
        self._batch_bytes += size + _COMMAND_BYTES
        return request.commands.add()

    def resume(self, resume: pb.Resume) -> None:
        self._batch().resume.CopyFrom(resume)
        self._batch_bytes += resume.ByteSize()

    def retire(self) -> None:
        """Leaves the stream open, but sends nothing more on it and reports only its break."""
        self._is_retired = True
        self._unsent.clear()
        if self._timer:
            self._timer.cancel()

    def close(self) -> None:
        if not self._is_over:
            self._is_over = True
            self.retire()
            self._wire.close()

    def take(self) -> pb.SessionRequest | None:
        if not self._unsent:
            return None
        self._sent_at.append(monotonic())
        return self._unsent.popleft()

    def receive(self, response: pb.SessionResponse) -> None:
        if not self._is_retired:
            if not self._timer:
                self._extend(response)
            # The holder may already have been told to stop, so a late reply can't revive the lease.
            if self._timer and monotonic() >= self.deadline:
                return self.end(lease_expired())
        for event in response.events:
            kind = event.WhichOneof("kind")
            if kind == "closed":
                return self.end(LockError(reason_name(event.closed.reason), event.closed.message))
            if kind == "opened":
                self._tick()
            if kind and not self._is_retired:
                self.listener.on_event(self, kind, event)
        if self._timer and not self._is_retired:
            # After the events: a lost claim keeps the deadline that it had before this response.
            self._extend(response)
            self.listener.on_health()

    def end(self, error: LockError) -> None:
        if not self._is_over:
            self.close()
            self.listener.on_end(self, error)

    def _batch(self) -> pb.SessionRequest:
        """Whatever is asked for before the wire takes a request rides in that one request."""
        if not self._unsent or self._batch_bytes > _BATCH_BYTES:
            self._unsent.append(pb.SessionRequest())
            self._batch_bytes = 0
            self._wire.wake()
        return self._unsent[-1]

    def _extend(self, response: pb.SessionResponse) -> None:
        count = response.received - self._answered
        if not 0 < count <= len(self._sent_at):
            return
        self._latest_lease = response.valid_for_ms / 1000 * (1 - _CLOCK_DRIFT) - _TIMER_MARGIN_S
        self._longest_lease = max(self._longest_lease, self._latest_lease)
        # Counted from the send: the coordinator's countdown can't have started earlier.
        self.deadline = max(self.deadline, self._sent_at[count - 1] + self._latest_lease)
        del self._sent_at[:count]
        self._answered += count
        self._quiet_until = -math.inf

    def _tick(self) -> None:
        left = self.deadline - monotonic()
        if left <= 0:
            return self.end(lease_expired())
        until_due = left - self._latest_lease * 2 / 3
        wait = until_due if until_due > 0 else left / 4
        self._timer = get_running_loop().call_later(min(left, max(_MIN_HEARTBEAT_S, wait)), self._tick)
        if until_due <= 0:
            if monotonic() >= self._quiet_until:
                self._quiet_until = monotonic() + self._latest_lease / 3
                self._batch()
            self.listener.on_health()
