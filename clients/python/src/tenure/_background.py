"""The one thread that carries every session of a process, and the ways into it and out of it.

Callers only post tasks to it and wait. So no KeyboardInterrupt can leave the lease logic half done, and a blocked
event loop stops no heartbeat.
"""

import asyncio
import concurrent.futures
import contextlib
import os
import selectors
import socket
import threading
import weakref
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

from ._errors import ForkError


class Mailbox:
    """Runs tasks on an event loop, in order, with one wake-up for all that are posted before it gets to them."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self._tasks: deque[tuple[Callable[..., object], tuple[object, ...]]] = deque()
        self._is_woken = False

    def post(self, task: Callable[..., object], *args: object) -> None:
        try:
            self._tasks.append((task, args))
            if not self._is_woken:
                self._is_woken = True
                self._wake()
        except BaseException:
            # An interrupt may have come between the flag and the wake-up.
            self._wake()
            raise

    def _wake(self) -> None:
        # A closed loop has nobody left to tell.
        with contextlib.suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self._drain)

    def _drain(self) -> None:
        self._is_woken = False
        try:
            for _ in range(len(self._tasks)):
                task, args = self._tasks.popleft()
                task(*args)
        except BaseException:
            self._wake()
            raise


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        # An epoll set would be shared with a forked child, whose clean-up could take our sockets out of it.
        super().__init__(getattr(selectors, "PollSelector", selectors.SelectSelector)())
        self.sockets: weakref.WeakSet[socket.socket] = weakref.WeakSet()

    async def sock_connect(self, sock: socket.socket, address: Any) -> None:
        self.sockets.add(sock)
        await super().sock_connect(sock, address)

    def run_in_executor[T](self, executor: object, func: Callable[..., T], *args: object) -> asyncio.Future[T]:
        """Name look-ups. Executors refuse work once the main thread has ended, when other threads may still lock."""
        outcome: concurrent.futures.Future[T] = concurrent.futures.Future()
        outcome.set_running_or_notify_cancel()

        def run() -> None:
            try:
                outcome.set_result(func(*args))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, name="tenure-lookup", daemon=True).start()
        return asyncio.wrap_future(outcome, loop=self)


class Background(Mailbox):
    loop: _Loop

    def __init__(self) -> None:
        super().__init__(_Loop())
        self._pid = os.getpid()
        threading.Thread(target=self.loop.run_forever, name="tenure", daemon=True).start()

    @property
    def is_inherited(self) -> bool:
        """This is a forked child, where the thread doesn't exist."""
        return os.getpid() != self._pid

    def refuse_if_inherited(self) -> None:
        if self.is_inherited:
            raise ForkError(
                "SESSION_CLOSED",
                f"this session and its locks belong to process {self._pid}, and a forked child can't use them; "
                "connect again in the child",
            )

    def submit[T](self, work: Callable[..., Coroutine[None, None, T]], *args: object) -> concurrent.futures.Future[T]:
        self.refuse_if_inherited()
        return asyncio.run_coroutine_threadsafe(work(*args), self.loop)


# The last is ours, unless we were forked. A child keeps its parent's, so that nothing in it is ever finalised.
_backgrounds: list[Background] = []
_starting = threading.Lock()


def background() -> Background:
    with _starting:
        if not _backgrounds or _backgrounds[-1].is_inherited:
            _backgrounds.append(Background())
        return _backgrounds[-1]


def _disown_connections() -> None:
    """A child with copies of the sockets would keep a dead parent's streams open, and so its locks.

    The numbers stay taken, because the socket objects will close them one day.
    """
    global _starting
    _starting = threading.Lock()
    if _backgrounds:
        with open(os.devnull, "r+b") as nothing:
            for sock in _backgrounds[-1].loop.sockets:
                if sock.fileno() >= 0:
                    os.dup2(nothing.fileno(), sock.fileno(), inheritable=False)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_connections)
