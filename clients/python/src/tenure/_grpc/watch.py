import asyncio
import contextlib
import itertools
from typing import Literal

from .._errors import FINAL, LockError
from .._lease.search import backoff
from .._views import LockState
from ..gen import locks_pb2 as pb
from ..gen.locks_grpc import LocksStub
from .channels import Channels, call_error

# Three keep-alives.
_SILENCE_S = 15.0
_STATES: dict[int, Literal["held", "free"]] = {pb.WATCH_STATE_HELD: "held", pb.WATCH_STATE_FREE: "free"}
_UNKNOWN = LockState("unknown")


class Watch:
    """The states of a name, from one coordinator after another. A slow reader skips to the latest."""

    def __init__(
        self, channels: Channels, addresses: list[str], request: pb.WatchRequest, session_closed: asyncio.Event
    ) -> None:
        self._channels = channels
        self._addresses = addresses
        self._request = request
        self._session_closed = session_closed
        self._tasks: list[asyncio.Task[None]] = []
        self._latest: LockState | None = None
        self._has_news = asyncio.Event()
        self._error: LockError | None = None
        self._is_closed = False

    async def next(self) -> LockState | None:
        """None once it is closed."""
        if not self._tasks and not self._is_closed:
            self._tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._close_with_session())]
        await self._has_news.wait()
        if self._error:
            raise self._error
        if self._is_closed:
            return None
        self._has_news.clear()
        return self._latest

    def close(self) -> None:
        self._is_closed = True
        self._has_news.set()
        for task in self._tasks:
            task.cancel()

    async def _close_with_session(self) -> None:
        await self._session_closed.wait()
        self.close()

    def _report(self, state: LockState) -> None:
        if not state == self._latest == _UNKNOWN:
            self._latest = state
            self._has_news.set()

    async def _follow(self) -> None:
        failures = 0
        for turn, address in enumerate(itertools.cycle(self._addresses), 1):
            with contextlib.closing(self._channels.open(address)) as channel:
                call = LocksStub(channel).Watch.open(metadata=self._channels.metadata)
                try:
                    async with asyncio.timeout(_SILENCE_S) as silence, call:
                        await call.send_message(self._request, end=True)
                        async for response in call:
                            silence.reschedule(asyncio.get_running_loop().time() + _SILENCE_S)
                            failures = 0
                            if not response.keep_alive:
                                self._report(LockState(_STATES.get(response.state, "unknown"), tuple(response.holders)))
                except Exception as cause:
                    if (error := call_error(address, call, cause)).reason in FINAL:
                        self._error = error
            # grpclib turns a cancellation into its own error when the call breaks in the same turn.
            if self._error or self._is_closed:
                return self.close()
            # At the start, a dead first address says nothing about the lock.
            if self._latest or turn >= len(self._addresses):
                self._report(_UNKNOWN)
            await asyncio.sleep(backoff(failures))
            failures += 1
