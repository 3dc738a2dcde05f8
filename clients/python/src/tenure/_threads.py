"""The client for threads. `aio` is the same for tasks."""

import concurrent.futures
import contextlib
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from time import monotonic
from types import TracebackType
from typing import Self, Unpack

from ._base import BaseLock, BaseSession
from ._errors import LockBusyError, invalid
from ._lease.claim import Claim
from ._options import AcquireOptions, ConnectOptions, Names, WaitOptions, to_acquire
from ._views import Entry, Inspection, Leadership, LockState, LockSummary
from .gen.locks_pb2 import Acquire


def connect(servers: str | Iterable[str], **options: Unpack[ConnectOptions]) -> Session:
    """Opens a session on the first of these coordinators that answers."""
    session = Session(servers, **options)
    try:
        _wait(session._connect())
    except BaseException:
        session._close()
        raise
    return session


class Lock(BaseLock):
    """A granted claim. A `with` block releases it, and raises `LockLostError` if it was lost meanwhile."""

    _ended: threading.Event | None = None

    @property
    def ended(self) -> threading.Event:
        """Set when the lock ends for any reason. `check` then tells which."""
        self._background.refuse_if_inherited()
        self._ending()
        if not self._ended:
            event = threading.Event()
            self._claim.watch(event.set)
            self._ended = event
        return self._ended

    def release(self) -> None:
        """Returns when the lock is free everywhere, or when the lease is over. Safe to repeat, and never fails."""
        if not self._background.is_inherited:
            gate = _shut_gate()
            self._release(gate.release)
            gate.acquire()

    def __enter__(self) -> Self:
        self._refuse_if_over()
        return self

    def __exit__(self, kind: object, raised: BaseException | None, traceback: TracebackType | None) -> None:
        self.release()
        self._raise_if_lost(raised)


class Request:
    """One wait for a lock."""

    def __init__(self, session: Session, acquire: Acquire) -> None:
        self._session = session
        self._gate = _shut_gate()
        self._claim = Claim(acquire, self._gate.release)
        self._unused = threading.Lock()

    def acquire(self) -> Lock:
        """Makes the claim and waits. An exception that interrupts the wait, such as KeyboardInterrupt, gives it up."""
        session, claim = self._session, self._claim
        session._background.refuse_if_inherited()
        if not self._unused.acquire(blocking=False):
            raise invalid("a request serves one acquire; make another")
        try:
            claim.since = monotonic()
            session._background.post(session._claims.acquire, claim)
            self._gate.acquire()
            return Lock(session, claim)
        except BaseException:
            session._abandon(claim)
            raise

    def cancel(self) -> None:
        """Makes `acquire` fail with the reason CANCELLED, unless the grant came first."""
        self._session._background.refuse_if_inherited()
        self._session._background.post(self._session._claims.cancel, self._claim)


class Session(BaseSession):
    """A client's presence, for any number of threads. It outlives a broken stream: new claims open another."""

    def acquire(self, names: Names, **options: Unpack[AcquireOptions]) -> Lock:
        """Waits for the lock, and raises `LockBusyError` after `wait`. Several names are taken all or none."""
        return Request(self, to_acquire(names, **options)).acquire()

    def request(self, names: Names, **options: Unpack[AcquireOptions]) -> Request:
        """An `acquire` that is yet to be made, and that another thread can cancel."""
        return Request(self, to_acquire(names, **options))

    def try_acquire(self, names: Names, **options: Unpack[AcquireOptions]) -> Lock | None:
        """Like `acquire`, but None when the lock is busy. It doesn't wait unless given `wait`."""
        options["wait"] = options.get("wait") or 0
        with contextlib.suppress(LockBusyError):
            return self.acquire(names, **options)
        return None

    def campaign(self, name: str, value: str, **options: Unpack[WaitOptions]) -> Lock:
        """Waits to become the leader, which shows `value` to observers. Lead until `ended`; release to resign."""
        return self.acquire(name, value=value, **options)

    def observe(self, name: str) -> Generator[Leadership]:
        """Who leads: now, and after each change."""
        with contextlib.closing(self.watch(name)) as states:
            yield from map(Leadership.of, states)

    def watch(self, name: str) -> Generator[LockState]:
        """Who holds the name: now, and after each change, until the generator or the session is closed."""
        watch = self._queries.watch(name)
        try:
            while state := _wait(self._background.submit(watch.next)):
                yield state
        finally:
            self._background.post(watch.close)

    def list(self, prefix: str = "") -> Iterator[LockSummary]:
        """Every name with this prefix that has a holder or a waiter."""
        token = ""
        while True:
            page = _wait(self._background.submit(self._queries.page, prefix, token))
            yield from page.locks
            if not (token := page.next_page_token):
                return

    def inspect(self, name: str) -> Inspection:
        """The holders and waiters of one name."""
        return _wait(self._background.submit(self._queries.inspect, name))

    def check(self, name: str, fence: int) -> bool:
        """Whether the fence belongs to a present holder. The answer can be stale, so it can't guard a write."""
        return _wait(self._background.submit(self._queries.check, name, fence))

    def revoke(self, name: str, *, fence: int | None = None, force: bool = False, why: str = "") -> Sequence[Entry]:
        """Takes the lock from its holders, and returns those that it applied to."""
        return _wait(self._background.submit(self._queries.revoke, name, fence, force, why))

    def close(self) -> None:
        """Ends every claim, and returns when their locks are free. Safe to repeat."""
        if not self._background.is_inherited:
            self._close().result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()


def _shut_gate() -> threading.Lock:
    """The cheapest way to wait for another thread, and one that an interrupt can't leave in a bad state."""
    gate = threading.Lock()
    gate.acquire()
    return gate


def _wait[T](future: concurrent.futures.Future[T]) -> T:
    try:
        return future.result()
    finally:
        future.cancel()
