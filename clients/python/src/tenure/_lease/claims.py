import math
from asyncio import Event, Future, get_running_loop
from time import monotonic

from .._errors import LockError, reason_name, session_closed
from ..gen import locks_pb2 as pb
from .claim import Claim, State, Wake
from .link import Link
from .stream import Dial, Stream

# A coordinator ends a timed wait itself. These bound the wait for one that can't.
_ANSWER_GRACE_S = 2.0
_MIN_ANSWER_S = 5.0
# After any other loss, nothing may keep others out while the holder stops.
_GRACEFUL = ("REVOKED", "HOLD_LIMIT", "SHUTTING_DOWN", "SLOW_READER")
_CANCELLED = LockError("CANCELLED", "the wait for the lock was given up")


class Claims:
    """The client's side of every claim of a session."""

    def __init__(self, dial: Dial, addresses: list[str], settings: pb.Open) -> None:
        self.link = Link(dial, addresses, settings, self)
        self._claims: dict[int, Claim] = {}
        self._unsent: dict[int, Claim] = {}
        self._last_id = 0
        self._connecting: Future[LockError | None] | None = None
        self._is_closed = False
        self._emptied = Event()

    @property
    def is_needed(self) -> bool:
        return bool(self._claims or self._connecting)

    async def connect(self, timeout: float) -> None:
        """Opens a stream ahead of the first claim."""
        loop = get_running_loop()
        self._connecting = outcome = loop.create_future()
        timer = loop.call_later(timeout, lambda: self._connected(self.link.failure))
        self.link.review()
        try:
            if error := await outcome:
                raise error
        finally:
            timer.cancel()
            self._connecting = None
            self.link.review()

    def acquire(self, claim: Claim) -> None:
        if self._is_closed:
            self.cancel(claim, session_closed())
        if claim.state is State.GONE:
            return
        acquire = claim.acquire
        self._last_id = acquire.claim_id = self._last_id + 1
        self._claims[self._last_id] = claim
        if acquire.HasField("wait_ms"):
            limit = max(acquire.wait_ms / 1000 + _ANSWER_GRACE_S, _MIN_ANSWER_S)
            claim.set_timer(get_running_loop().call_later(limit, self._unanswered, claim))
        if not self._unsent and (stream := self.link.usable):
            _send(stream, claim, acquire)
        else:
            self._unsent[self._last_id] = claim
            self.link.check_deadline()
            self.link.review()

    def abandon(self, claim: Claim) -> None:
        """Ends a claim whose caller has stopped waiting, and so will never hear of a grant."""
        if claim.state is State.HELD:
            self._end(claim, was_used=False)
        else:
            self.cancel(claim)

    def release(self, claim: Claim, done: Wake | None = None) -> None:
        """Calls `done` when the release is acknowledged, or can't be any more."""
        if claim.state is State.HELD:
            self._end(claim, was_used=True)
        if done and claim.state is State.GONE:
            done()
        elif done:
            claim.on_gone.append(done)

    async def close(self) -> None:
        """Ends every claim, and returns when the releases are acknowledged or the lease is over."""
        self._is_closed = True
        for claim in list(self._claims.values()):
            self.cancel(claim, session_closed())
            _tell_lost(claim, session_closed(), -math.inf)
            self.release(claim)
        self._review_if_empty()
        await self._emptied.wait()

    def to_resume(self) -> list[pb.ResumedClaim]:
        return [claim.to_resume() for claim in self._claims.values() if claim.state is not State.UNSENT]

    def on_ready(self) -> None:
        assert self.link.stream
        for claim in self._unsent.values():
            _send(self.link.stream, claim, claim.with_wait_left())
        self._unsent.clear()
        self._connected(None)
        self._review_if_empty()

    def on_event(self, kind: str, event: pb.Event) -> None:
        body = getattr(event, kind)
        claim = self._claims.get(getattr(body, "claim_id", 0))
        if not claim:
            return
        if claim.state is State.ENDING:
            if kind == "released":
                self._forget(claim)
        elif claim.state is State.HELD:
            if kind == "lost":
                self._wind_down(claim, LockError(reason_name(body.reason), body.message))
        elif kind == "granted":
            claim.set_timer(None)
            claim.state = State.HELD
            claim.fence = body.fence
            claim.since = monotonic()
            claim.answered()
        elif kind == "queued":
            claim.state = State.QUEUED
        elif kind in ("busy", "lost", "rejected"):
            claim.fail(claim.busy(body) if kind == "busy" else LockError(reason_name(body.reason), body.message))
            self._forget(claim)

    def on_lost(self, error: LockError) -> None:
        sent = [claim for claim in self._claims.values() if claim.state is not State.UNSENT]
        for claim in sent:
            if claim.state < State.HELD:
                claim.fail(error)
            _tell_lost(claim, error, -math.inf)
        for claim in sent:
            self._forget(claim)

    def on_refused(self, error: LockError) -> None:
        for claim in list(self._unsent.values()):
            self.cancel(claim, error)
        self._connected(error)

    def _connected(self, error: LockError | None) -> None:
        if self._connecting and not self._connecting.done():
            self._connecting.set_result(error)

    def _unanswered(self, claim: Claim) -> None:
        message = f"the coordinator gave no answer for {claim.quoted}; it or its store has stalled"
        self.cancel(claim, self.link.failure or LockError("STORE_UNAVAILABLE", message))

    def cancel(self, claim: Claim, error: LockError = _CANCELLED) -> None:
        """Gives up a claim that hasn't been granted."""
        if claim.state >= State.HELD:
            return
        claim.fail(error)
        if claim.state is State.UNSENT:
            self._forget(claim)
        else:
            self._end(claim, was_used=False)

    def _wind_down(self, claim: Claim, error: LockError) -> None:
        deadline = self.link.deadline
        if not claim.timer:
            claim.set_timer(get_running_loop().call_later(deadline - monotonic(), self.release, claim))
        _tell_lost(claim, error, deadline if error.reason in _GRACEFUL else -math.inf)

    def _end(self, claim: Claim, *, was_used: bool) -> None:
        claim.set_timer(None)
        claim.state = State.ENDING
        # Without a stream, the next resume carries the news.
        if stream := self.link.stream:
            command = stream.command()
            (command.release if was_used else command.cancel).claim_id = claim.acquire.claim_id

    def _forget(self, claim: Claim) -> None:
        claim.set_timer(None)
        claim.state = State.GONE
        self._unsent.pop(claim.acquire.claim_id, None)
        self._claims.pop(claim.acquire.claim_id, None)
        for wake in claim.on_gone:
            wake()
        self._review_if_empty()

    def _review_if_empty(self) -> None:
        if self._claims:
            return
        if self._is_closed:
            self.link.close()
            self._emptied.set()
        else:
            self.link.review()


def _send(stream: Stream, claim: Claim, acquire: pb.Acquire) -> None:
    claim.state = State.SENT
    stream.command(acquire.ByteSize()).acquire.CopyFrom(acquire)


def _tell_lost(claim: Claim, error: LockError, stop_by: float) -> None:
    if claim.state is State.HELD:
        claim.stop_by = min(stop_by, claim.stop_by)
        claim.end(error)
