"""What is particular to the blocking client. The conformance suite has what all clients share."""

import pickle
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from conftest import eventually, fails, queue_of

import tenure


def test_a_block_releases_its_lock_when_it_raises(session, name):
    with pytest.raises(KeyError), session.acquire(name) as lock:
        assert queue_of(session, name) == (1, 0)
        assert not lock.ended.is_set()
        assert 0 < lock.remaining() < 10
        raise KeyError
    assert queue_of(session, name) == (0, 0)
    assert lock.ended.is_set()
    assert lock.remaining() == 0


def test_a_block_whose_lock_was_lost_says_so(session, name):
    with fails("REVOKED", tenure.LockLostError) as caught, session.acquire(name) as lock:
        assert [entry.fence for entry in session.revoke(name, why="a drill")] == [lock.fence]
        lock.ended.wait()
        assert lock.remaining() > 0
        raise KeyError
    assert isinstance(caught.value.__cause__, KeyError)
    assert "a drill" in str(caught.value)
    assert queue_of(session, name) == (0, 0)


def test_a_loss_does_not_hide_an_exit(session, name):
    with pytest.raises(SystemExit), session.acquire(name) as lock:
        session.revoke(name, fence=lock.fence, force=True)
        lock.ended.wait()
        assert lock.remaining() == 0
        raise SystemExit


def test_a_block_never_starts_on_a_lock_that_has_ended(session, name):
    lock = session.acquire(name, max_hold=0.01)
    lock.ended.wait()
    with fails("HOLD_LIMIT") as caught, lock:
        pytest.fail("ran without the lock")
    assert not isinstance(caught.value, tenure.LockLostError)
    session.acquire(name, wait=5)


def test_busy_names_the_holder_and_can_cross_a_process_pool(session, name):
    session.acquire(name)
    with fails("BUSY", tenure.LockBusyError) as caught:
        session.acquire(name, wait=timedelta(milliseconds=20))
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.reason, [holder.owner for holder in copied.holders]) == ("BUSY", ["test"])


def test_threads_exclude_each_other(session, name):
    inside, fences = threading.Lock(), []

    def work(_):
        with session.acquire(name) as lock:
            assert inside.acquire(blocking=False)
            fences.append(lock.fence)
            session.check(name, lock.fence)
            inside.release()

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(work, range(200)))
    assert fences == sorted(set(fences))
    assert len(fences) == 200


def test_a_request_that_was_cancelled_first_makes_no_claim(session, name):
    request = session.request(name)
    request.cancel()
    with fails("CANCELLED"):
        request.acquire()
    with fails("INVALID_ARGUMENT"):
        request.acquire()
    assert session.try_acquire(name)


def test_keyboard_interrupt_during_a_wait_leaves_no_claim(session, name, program):
    session.acquire(name)
    waiter = program("""
        import signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            session.acquire(name)
        except KeyboardInterrupt:
            print("interrupted")
        input()
    """)
    eventually(lambda: queue_of(session, name) == (1, 1))
    waiter.send_signal(signal.SIGINT)
    assert waiter.stdout.readline() == "interrupted\n"
    eventually(lambda: queue_of(session, name) == (1, 0))
    assert waiter.poll() is None


def test_a_call_that_keeps_the_gil_costs_the_lock_and_check_knows_at_once(session, name, program):
    holder = program(
        """
        import ctypes
        lock = session.acquire(name)
        print("held")
        # PyDLL keeps the GIL, and the long interval keeps the background thread out until after the check.
        sys.setswitchinterval(60)
        ctypes.PyDLL(None).getchar()
        try:
            lock.check()
        except tenure.LockLostError as error:
            print(error.reason)
        """,
        ttl=2,
    )
    assert holder.stdout.readline() == "held\n"
    session.acquire(name)
    assert holder.communicate("\n") == ("LEASE_EXPIRED\n", "")


def test_busy_python_code_keeps_its_lock(program):
    holder = program(
        """
        import time
        with session.acquire(name):
            end = time.monotonic() + 2.2
            while time.monotonic() < end:
                pass
        print("kept")
        """,
        ttl=2,
    )
    assert holder.communicate() == ("kept\n", "")


def test_a_thread_can_connect_by_host_name_after_the_main_thread_has_ended(program):
    worker = program("""
        import threading
        def work():
            threading.main_thread().join()
            with tenure.connect(server.replace("127.0.0.1", "localhost")).acquire(name):
                print("held")
        threading.Thread(target=work).start()
    """)
    assert worker.communicate() == ("held\n", "")


def test_closing_a_session_ends_its_watches_and_refuses_more_calls(session, name):
    states = session.watch(name)
    assert next(states) == tenure.LockState("free")
    session.close()
    assert list(states) == []
    with fails("SESSION_CLOSED"):
        session.inspect(name)
