import contextlib
import itertools
import json
import subprocess
import sys
import textwrap
import threading
import time
from pathlib import Path

import pytest

import tenure

PACKAGE = Path(__file__).parents[1]
CLI = PACKAGE.parents[1] / "dist/src/cli/main.js"
_names = itertools.count()


def eventually(probe):
    deadline = time.monotonic() + 30
    while not probe():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


def queue_of(session, name):
    queue = session.inspect(name)
    return queue.holder_count, queue.waiter_count


@contextlib.contextmanager
def fails(reason, kind=tenure.LockError):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.reason == reason


@contextlib.contextmanager
def serving(data_dir, *args):
    """The address of a real `tenure serve`."""
    command = ["node", CLI, "serve", "--listen", "127.0.0.1:0", "--data-dir", data_dir, *args]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            ready = next(line for line in process.stderr if '"message":"ready"' in line)
            threading.Thread(target=process.stderr.read, daemon=True).start()
            yield json.loads(ready)["address"]
        finally:
            process.kill()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as address:
        yield address


@pytest.fixture
def session(server):
    with tenure.connect(server, owner="test", connect_timeout=30) as session:
        yield session


@pytest.fixture
def name():
    return f"name-{next(_names)}"


@pytest.fixture
def program(server, name):
    """Starts a program in which `session` is open and `name` is the test's. Its input ends with the test."""
    with contextlib.ExitStack() as stack:

        def start(source, ttl=120):
            prelude = f"import os, sys, tenure\nserver, name = {server!r}, {name!r}\n"
            prelude += f"session = tenure.connect(server, owner='program', ttl={ttl}, connect_timeout=30)\n"
            pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
            command = [sys.executable, "-u", "-c", prelude + textwrap.dedent(source)]
            process = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(process.kill)
            return process

        yield start
