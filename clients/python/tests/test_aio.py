"""What is particular to the asyncio client. The conformance suite has what all clients share."""

import asyncio
import functools
import inspect
import time

import pytest
from conftest import eventually, fails, queue_of

import tenure


def in_a_loop(test):
    """Runs an async test, whose first parameter is an asyncio session."""

    async def main(server, fixtures):
        async with tenure.aio.connect(server, connect_timeout=30) as aio:
            await test(aio, **fixtures)

    @functools.wraps(test)
    def run(server, **fixtures):
        asyncio.run(main(server, fixtures))

    first, *rest = inspect.signature(test).parameters.values()
    run.__signature__ = inspect.Signature([first.replace(name="server"), *rest])
    return run


@in_a_loop
async def test_a_block_whose_lock_was_lost_says_so(aio, name):
    with fails("REVOKED", tenure.LockLostError):
        async with aio.acquire(name) as lock:
            assert await aio.check(name, lock.fence)
            await aio.revoke(name)
            await lock.ended.wait()
    assert not await aio.check(name, lock.fence)


@in_a_loop
async def test_a_timeout_around_a_wait_leaves_no_claim(aio, session, name):
    session.acquire(name)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(aio.acquire(name), 0.1)
    eventually(lambda: queue_of(session, name) == (1, 0))


@in_a_loop
async def test_a_task_cancelled_after_its_grant_but_before_it_ran_leaves_no_claim(aio, session, name):
    task = asyncio.create_task(aio.acquire(name, min_hold=600))
    await asyncio.sleep(0)
    # This blocks the event loop, so the task can't hear of the grant.
    eventually(lambda: queue_of(session, name) == (1, 0))
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    eventually(lambda: queue_of(session, name) == (0, 0))


@in_a_loop
async def test_a_task_cancelled_inside_its_block_releases(aio, session, name):
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as limit, aio.acquire(name):
            limit.reschedule(0)
            await asyncio.Event().wait()
    assert queue_of(session, name) == (0, 0)


def test_a_blocked_event_loop_keeps_its_lock(server, name):
    async def main():
        async with tenure.aio.connect(server, ttl=2) as aio, aio.acquire(name) as lock:
            time.sleep(2.2)
            assert await aio.check(name, lock.fence)

    asyncio.run(main())


@in_a_loop
async def test_a_burst_above_the_request_limit_is_split_and_listed_over_pages(aio, name):
    names = {f"{name}/{n}" for n in range(1500)}
    # Holds the background thread up, so that every claim is there for its next request.
    aio._background.post(time.sleep, 0.3)
    await asyncio.gather(*(aio.acquire(each, value="v" * 1000) for each in names))
    assert {summary.name async for summary in aio.list(f"{name}/")} == names
