import pytest
from conftest import queue_of

ENDINGS = {
    "exits normally": "sys.exit()",
    "leaves the block": "pass",
    "releases and closes": "lock.release(); session.close()",
    "collects its garbage": "import gc; del lock, session; gc.collect()",
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_child_never_releases_its_parents_lock(program, session, name, ending):
    parent = program(f"""
        with session, session.acquire(name) as lock:
            if os.fork():
                print("child:", os.wait()[1])
                input()
                session.acquire(name + "-still-connected")
                lock.check()
            else:
                {ENDINGS[ending]}
    """)
    assert parent.stdout.readline() == "child: 0\n"
    assert queue_of(session, name) == (1, 0)
    assert parent.communicate("\n")[0] == ""
    assert parent.returncode == 0


def test_an_async_child_never_releases_its_parents_lock(program):
    parent = program("""
        import asyncio
        async def main():
            async with tenure.aio.connect(server) as aio, aio.acquire(name) as lock:
                if os.fork():
                    print(os.wait()[1], await aio.check(name, lock.fence))
                    return
            os._exit(0)
        asyncio.run(main())
    """)
    assert parent.communicate()[0] == "0 True\n"


def test_a_child_gets_a_clear_error_and_can_connect_again(program):
    parent = program("""
        lock = session.acquire(name)
        if os.fork():
            sys.exit(os.wait()[1])
        for use in (
            lock.check,
            lock.remaining,
            lock.__enter__,
            lambda: lock.ended,
            lambda: session.acquire("other"),
            lambda: session.inspect(name),
            lambda: next(session.watch(name)),
        ):
            try:
                use()
            except tenure.ForkError as error:
                print("connect again in the child" in str(error))
        with tenure.connect(server) as own:
            print(own.try_acquire(name), own.try_acquire(name + "-other").fence > 0)
    """)
    assert parent.communicate()[0] == "True\n" * 7 + "None True\n"


def test_a_long_lived_child_does_not_keep_a_dead_parents_lock(program, session, name):
    parent = program("""
        session.acquire(name)
        if not os.fork():
            print("forked")
            print("alive:", input())
        else:
            os.wait()
    """)
    assert parent.stdout.readline() == "forked\n"
    parent.kill()
    # The parent's lease has two minutes to run.
    session.acquire(name, wait=10)
    assert parent.communicate("yes\n")[0] == "alive: yes\n"
