import math
from asyncio import TimerHandle, get_running_loop
from time import monotonic
from typing import Protocol

from .._errors import LockError, lease_expired
from ..gen import locks_pb2 as pb
from .search import Search
from .stream import Dial, Stream


class Cargo(Protocol):
    """The claims that a link carries."""

    @property
    def is_needed(self) -> bool:
        """Whether any claim, sent or not, needs a coordinator."""

    def to_resume(self) -> list[pb.ResumedClaim]:
        """The claims that were sent and haven't ended."""

    def on_event(self, kind: str, event: pb.Event) -> None: ...

    def on_ready(self) -> None:
        """New claims can be sent."""

    def on_lost(self, error: LockError) -> None:
        """Every claim that was sent is over."""

    def on_refused(self, error: LockError) -> None:
        """No coordinator will take the claims that weren't sent."""


class Link:
    """A session's way to its coordinator, through breaks, drains and moves. See `Resume` in the proto."""

    def __init__(self, dial: Dial, addresses: list[str], settings: pb.Open, cargo: Cargo) -> None:
        #: Holders read this from their own threads, so claims are told of a loss before it changes on their account.
        self.deadline = -math.inf
        self.stream: Stream | None = None
        self.store_id: str | None = None
        self._dial = dial
        # In order of preference.
        self._addresses = addresses
        self._settings = settings
        self._cargo = cargo
        self._is_draining = False
        self._search: Search | None = None
        self._token = b""
        self._epoch = 0
        # Streams that were left and may still carry the claims.
        self._retired: list[Stream] = []
        # During a move: the earliest deadline of the streams that were left.
        self._cap = math.inf
        self._cap_timer: TimerHandle | None = None

    @property
    def usable(self) -> Stream | None:
        """The stream for new claims."""
        return self.stream if not self._is_draining and monotonic() < self.deadline else None

    @property
    def failure(self) -> LockError | None:
        """Why there is no stream, while one is being looked for."""
        return self._search.failure if self._search else None

    def check_deadline(self) -> bool:
        """Ends the claims now if their deadline has passed, without waiting for a timer."""
        is_over = -math.inf < self.deadline <= monotonic()
        if is_over:
            self._lose(lease_expired())
        return is_over

    def review(self) -> None:
        """Starts or stops looking for a coordinator, as the claims and the stream now require."""
        stream = self.stream
        is_wanting = not stream or self._is_draining or (self._settings.resumable and stream.is_fading)
        if is_wanting and self._cargo.is_needed:
            self._search = self._search or Search(
                self._dial, self._addresses, self._settings, self._consider, self._cargo.on_refused
            )
        elif not stream or self._is_draining:
            self.close()
        else:
            self._stop_search()

    def close(self) -> None:
        self._drop()
        self._stop_search()

    def on_event(self, stream: Stream, kind: str, event: pb.Event) -> None:
        # The stream has checked its own deadline, but not the cap.
        if self._cap_timer and self.check_deadline():
            return
        if kind == "resumed":
            self._settle()
        elif kind == "draining":
            self._is_draining = True
        else:
            self._cargo.on_event(kind, event)

    def on_health(self) -> None:
        if self.stream:
            self.deadline = min(self.stream.deadline, self._cap)
        self.review()

    def on_end(self, stream: Stream, error: LockError) -> None:
        if not self._settings.resumable or monotonic() >= self.deadline:
            self._lose(error)
        elif stream is self.stream:
            self._leave()
            self.review()

    def _consider(self, stream: Stream, opened: pb.Opened) -> LockError | None:
        who = f"the coordinator at {stream.address}"
        if self.store_id not in (None, opened.store_id):
            cause = f"{who} is on another store than the one this session first used"
            return LockError("WRONG_STORE", f"{cause}; give every coordinator the same --store")
        if self.stream and not self._is_draining and stream.deadline <= self.stream.deadline:
            return LockError("STORE_UNAVAILABLE", f"{who} offers no longer a lease")
        self._stop_search()
        self._switch_to(stream, opened)
        return None

    def _switch_to(self, stream: Stream, opened: pb.Opened) -> None:
        if monotonic() >= self.deadline:
            self._cargo.on_lost(lease_expired())
        if claims := self._cargo.to_resume():
            self._leave()
            self._epoch += 1
            stream.resume(pb.Resume(token=self._token, epoch=self._epoch, claims=claims))
        else:
            self._drop()
            self._token = opened.token
            self._epoch = 0
        self.stream = stream
        self.store_id = opened.store_id
        self.deadline = min(stream.deadline, self._cap)
        after = self._addresses.index(stream.address) + 1
        self._addresses = self._addresses[after:] + self._addresses[:after]
        stream.listener = self
        self._cargo.on_ready()

    def _leave(self) -> None:
        """Until a move is confirmed the claims may be on either side, so they have the shorter of the two leases."""
        if self._cap_timer:
            self._cap_timer.cancel()
        self._cap = self.deadline
        self._cap_timer = get_running_loop().call_later(self._cap - monotonic(), self._lose, lease_expired())
        if self.stream:
            self.stream.retire()
            self._retired.append(self.stream)
        self.stream = None
        self._is_draining = False

    def _lose(self, error: LockError) -> None:
        self._cargo.on_lost(error)
        self._drop()
        self.review()

    def _settle(self) -> None:
        while self._retired:
            self._retired.pop().close()
        if self._cap_timer:
            self._cap_timer.cancel()
        self._cap_timer = None
        self._cap = math.inf
        self.deadline = self.stream.deadline if self.stream else -math.inf

    def _drop(self) -> None:
        if self.stream:
            self.stream.close()
        self.stream = None
        self._is_draining = False
        self._settle()

    def _stop_search(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None
