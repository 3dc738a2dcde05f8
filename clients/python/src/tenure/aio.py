"""The client for asyncio. Each call does what its namesake in `tenure` does."""

import asyncio
import contextlib
import functools
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine, Generator, Iterable, Sequence
from types import TracebackType
from typing import Any, Self, Unpack

from ._background import Mailbox
from ._base import BaseLock, BaseSession
from ._errors import LockBusyError
from ._lease.claim import Claim, Wake
from ._options import AcquireOptions, ConnectOptions, Names, WaitOptions, to_acquire
from ._views import Entry, Inspection, Leadership, LockState, LockSummary
from .gen.locks_pb2 import Acquire

__all__ = ["Lock", "Opening", "Session", "connect"]


class Opening[Resource: (Lock, Session)](Coroutine[Any, Any, Resource]):
    """A coroutine that can also go straight into `async with`."""

    def __init__(self, coroutine: Coroutine[Any, Any, Resource]) -> None:
        self._coroutine: Coroutine[Any, Any, Resource] = coroutine

    def __await__(self) -> Generator[Any, Any, Resource]:
        return self._coroutine.__await__()

    def send(self, value: Any) -> Any:
        return self._coroutine.send(value)

    def throw(self, *error: Any) -> Any:
        return self._coroutine.throw(*error)

    def close(self) -> None:
        self._coroutine.close()

    async def __aenter__(self) -> Resource:
        self._resource: Resource = await self._coroutine
        return await self._resource.__aenter__()

    async def __aexit__(self, kind: object, raised: BaseException | None, traceback: TracebackType | None) -> None:
        await self._resource.__aexit__(kind, raised, traceback)


def connect(servers: str | Iterable[str], **options: Unpack[ConnectOptions]) -> Opening[Session]:
    """Opens a session on the first of these coordinators that answers."""

    async def open_session() -> Session:
        session = Session(servers, **options)
        try:
            await asyncio.wrap_future(session._connect())
        except BaseException:
            session._close()
            raise
        return session

    return Opening(open_session())


class Lock(BaseLock):
    """A granted claim. An `async with` block releases it, and raises `LockLostError` if it was lost meanwhile."""

    def __init__(self, session: Session, claim: Claim) -> None:
        super().__init__(session, claim)
        self._session = session
        self._ended: asyncio.Event | None = None

    @property
    def ended(self) -> asyncio.Event:
        """Set when the lock ends for any reason. `check` then tells which."""
        self._background.refuse_if_inherited()
        if not self._ended:
            self._ended = asyncio.Event()
            self._claim.watch(functools.partial(self._session._home().post, self._ended.set))
        if self._ending():
            self._ended.set()
        return self._ended

    async def release(self) -> None:
        """Returns when the lock is free everywhere, or when the lease is over. Safe to repeat, and never fails."""
        if not self._background.is_inherited:
            done, wake = self._session._gate()
            self._release(wake)
            await done

    async def __aenter__(self) -> Self:
        self._refuse_if_over()
        return self

    async def __aexit__(self, kind: object, raised: BaseException | None, traceback: TracebackType | None) -> None:
        await self.release()
        self._raise_if_lost(raised)


class Session(BaseSession):
    """A client's presence, for any number of tasks. It outlives a broken stream: new claims open another."""

    _mailbox: Mailbox | None = None

    def acquire(self, names: Names, **options: Unpack[AcquireOptions]) -> Opening[Lock]:
        """Waits for the lock, and raises `LockBusyError` after `wait`. Cancelling the task gives up the claim."""
        return Opening(self._acquire(to_acquire(names, **options)))

    async def try_acquire(self, names: Names, **options: Unpack[AcquireOptions]) -> Lock | None:
        """Like `acquire`, but None when the lock is busy. It doesn't wait unless given `wait`."""
        options["wait"] = options.get("wait") or 0
        with contextlib.suppress(LockBusyError):
            return await self.acquire(names, **options)
        return None

    def campaign(self, name: str, value: str, **options: Unpack[WaitOptions]) -> Opening[Lock]:
        """Waits to become the leader, which shows `value` to observers. Lead until `ended`; release to resign."""
        return self.acquire(name, value=value, **options)

    async def observe(self, name: str) -> AsyncGenerator[Leadership]:
        """Who leads: now, and after each change."""
        async with contextlib.aclosing(self.watch(name)) as states:
            async for state in states:
                yield Leadership.of(state)

    async def watch(self, name: str) -> AsyncGenerator[LockState]:
        """Who holds the name: now, and after each change, until the generator or the session is closed."""
        watch = self._queries.watch(name)
        try:
            while state := await self._ask(watch.next):
                yield state
        finally:
            self._background.post(watch.close)

    async def list(self, prefix: str = "") -> AsyncIterator[LockSummary]:
        """Every name with this prefix that has a holder or a waiter."""
        token = ""
        while True:
            page = await self._ask(self._queries.page, prefix, token)
            for summary in page.locks:
                yield summary
            if not (token := page.next_page_token):
                return

    async def inspect(self, name: str) -> Inspection:
        """The holders and waiters of one name."""
        return await self._ask(self._queries.inspect, name)

    async def check(self, name: str, fence: int) -> bool:
        """Whether the fence belongs to a present holder. The answer can be stale, so it can't guard a write."""
        return await self._ask(self._queries.check, name, fence)

    async def revoke(
        self, name: str, *, fence: int | None = None, force: bool = False, why: str = ""
    ) -> Sequence[Entry]:
        """Takes the lock from its holders, and returns those that it applied to."""
        return await self._ask(self._queries.revoke, name, fence, force, why)

    async def close(self) -> None:
        """Ends every claim, and returns when their locks are free. Safe to repeat."""
        if not self._background.is_inherited:
            await asyncio.shield(asyncio.wrap_future(self._close()))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *raised: object) -> None:
        await self.close()

    async def _acquire(self, acquire: Acquire) -> Lock:
        self._background.refuse_if_inherited()
        answered, wake = self._gate()
        claim = Claim(acquire, wake)
        try:
            self._background.post(self._claims.acquire, claim)
            await answered
            return Lock(self, claim)
        except BaseException:
            self._abandon(claim)
            raise

    def _ask[T](self, query: Callable[..., Coroutine[None, None, T]], *args: object) -> Awaitable[T]:
        return asyncio.wrap_future(self._background.submit(query, *args))

    def _home(self) -> Mailbox:
        """The way back to the caller's event loop."""
        loop = asyncio.get_running_loop()
        mailbox = self._mailbox
        if not mailbox or mailbox.loop is not loop:
            mailbox = self._mailbox = Mailbox(loop)
        return mailbox

    def _gate(self) -> tuple[asyncio.Future[None], Wake]:
        home = self._home()
        gate: asyncio.Future[None] = home.loop.create_future()
        return gate, functools.partial(home.post, _open, gate)


def _open(gate: asyncio.Future[None]) -> None:
    if not gate.done():
        gate.set_result(None)
