"""The conformance adapter of the Python client: `adapter.py threads` or `adapter.py tasks`. See ../README.md."""

import asyncio
import concurrent.futures
import json
import os
import sys
import time
from pathlib import Path

import tenure

NAMES = {
    "ttlMs": "ttl",
    "connectTimeoutMs": "connect_timeout",
    "waitMs": "wait",
    "maxHoldMs": "max_hold",
    "minHoldMs": "min_hold",
    "apiKey": "api_key",
    "serverName": "server_name",
}


def pythonic(fields):
    return {NAMES.get(key, key): value / 1000 if key.endswith("Ms") else value for key, value in fields.items()}


def say(**message):
    os.write(sys.stdout.fileno(), f"{json.dumps(message)}\n".encode())


def increment(id, file, fence):
    value = int(Path(file).read_text()) + 1
    time.sleep(0.001)
    draft = Path(f"{file}.{os.getpid()}")
    draft.write_text(str(value))
    draft.replace(file)
    say(id=id, event="counted", value=value, fence=str(fence))


class Tasks:
    """The calls of `tenure.aio`."""

    connect = staticmethod(tenure.aio.connect)

    def call(self, function, *args, **options):
        return function(*args, **options)

    def start(self, function, *args, **options):
        """The wait, and the way to give it up."""
        task = asyncio.create_task(function(*args, **options))
        return task, task.cancel

    def start_acquire(self, session, names, **options):
        return self.start(session.acquire, names, **options)

    def each(self, generator):
        return generator

    async def locked(self, session, name, work):
        async with session.acquire(name) as lock:
            work(lock.fence)


class Threads:
    """The blocking calls of `tenure`, each in a thread."""

    connect = staticmethod(tenure.connect)

    def call(self, function, *args, **options):
        return asyncio.to_thread(function, *args, **options)

    def start(self, function, *args, **options):
        return self.call(function, *args, **options), None

    def start_acquire(self, session, names, **options):
        request = session.request(names, **options)
        return self.call(request.acquire), request.cancel

    async def each(self, generator):
        while item := await self.call(next, generator, None):
            yield item

    def locked(self, session, name, work):
        def block():
            with session.acquire(name) as lock:
                work(lock.fence)

        return self.call(block)


class Adapter:
    def __init__(self, style):
        self.style = style
        self.sessions = {}
        self.cancels = {}
        self.locks = {}
        self.tasks = set()

    def spawn(self, coroutine):
        self.tasks.add(asyncio.create_task(coroutine))

    async def run(self, id, op, session=None, **fields):
        try:
            say(id=id, **(await getattr(self, f"on_{op}")(id, self.sessions.get(session), **pythonic(fields)) or {}))
        except tenure.LockError as error:
            say(id=id, error=error.reason, message=str(error))
        except asyncio.CancelledError:
            say(id=id, error="CANCELLED", message="cancelled")
        except Exception as error:
            say(id=id, error="ADAPTER_FAILED", message=repr(error))

    async def on_connect(self, id, _, servers, tls=None, **options):
        tls = None if tls is None else tenure.Tls(**pythonic(tls))
        self.sessions[id] = await self.style.call(self.style.connect, servers, tls=tls, **options)

    async def on_close(self, id, session):
        await self.style.call(session.close)

    async def on_acquire(self, id, session, names, **options):
        return await self.claim(id, *self.style.start_acquire(session, names, **options))

    async def on_try(self, id, session, names, **options):
        return await self.claim(id, *self.style.start(session.try_acquire, names, **options))

    async def on_campaign(self, id, session, name, value):
        return await self.claim(id, *self.style.start(session.campaign, name, value))

    async def claim(self, id, wait, cancel):
        self.cancels[id] = cancel
        lock = self.locks[id] = await wait
        if not lock:
            return {"error": "BUSY"}
        self.spawn(self.report_end(id, lock))
        return {"fence": str(lock.fence)}

    async def report_end(self, id, lock):
        await self.style.call(lock.ended.wait)
        try:
            lock.check()
        except tenure.LockLostError as error:
            say(id=id, event="ended", reason=error.reason)

    async def on_cancel(self, id, _, claim):
        self.cancels[claim]()

    async def on_check(self, id, _, claim):
        self.locks[claim].check()

    async def on_release(self, id, _, claim):
        await self.style.call(self.locks[claim].release)

    async def on_watch(self, id, session, name):
        async for now in self.style.each(session.watch(name)):
            say(id=id, event="state", state=now.state, owners=[holder.owner for holder in now.holders])

    async def on_observe(self, id, session, name):
        async for now in self.style.each(session.observe(name)):
            say(id=id, event="leader", state=now.state, value=now.leader and now.leader.value)

    async def on_count(self, id, session, name, file, unlocked=False):
        while unlocked:
            await asyncio.to_thread(increment, id, file, 0)
        while True:
            await self.style.locked(session, name, lambda fence: increment(id, file, fence))


async def main(style):
    asyncio.get_running_loop().set_default_executor(concurrent.futures.ThreadPoolExecutor(10_000))
    adapter = Adapter({"threads": Threads, "tasks": Tasks}[style]())
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        adapter.spawn(adapter.run(**json.loads(line)))
    # Threads may still be waiting for locks.
    os._exit(0)


asyncio.run(main(sys.argv[1]))
