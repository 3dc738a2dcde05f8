import os
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import PACKAGE

EXAMPLES = PACKAGE / "examples"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def shop(tmp_path):
    database = sqlite3.connect(tmp_path / "shop.db")
    database.executescript((EXAMPLES / "shop.sql").read_text())
    yield database
    database.close()


def stock(shop):
    return dict(shop.execute("SELECT item, quantity FROM stock"))


def test_several_copies_of_the_order_example_restore_stock_once(server, shop, tmp_path):
    command = [sys.executable, EXAMPLES / "cancel_orders.py", server, tmp_path / "shop.db"]
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda _: run(*command), range(3)))
    assert sorted(outputs) == ["", "", "cancelled order 1\ncancelled order 3\n"]
    assert stock(shop) == {"kettle": 12, "teapot": 13}


def test_the_order_example_changes_nothing_with_a_stale_fence(server, shop, tmp_path):
    with shop:
        shop.execute("UPDATE fences SET fence = ?", [2**63 - 1])
    with pytest.raises(AssertionError, match="is stale"):
        run(sys.executable, EXAMPLES / "cancel_orders.py", server, tmp_path / "shop.db")
    assert stock(shop) == {"kettle": 10, "teapot": 10}


def test_the_bare_stub_example_takes_and_releases(server):
    output = run(sys.executable, EXAMPLES / "bare_stub.py", *server.split(":"))
    assert re.fullmatch(r"holding with fence \d+\nreleased\n", output)


@pytest.mark.parametrize("example", ["cancel_orders.py", "bare_stub.py"])
def test_the_readme_quotes_the_examples_as_they_are(example):
    blocks = re.findall(r"```python\n(.*?)```", (PACKAGE / "README.md").read_text(), re.DOTALL)
    assert any(block in (EXAMPLES / example).read_text() for block in blocks)


def test_the_package_installs_and_takes_a_lock_outside_the_checkout(server, tmp_path):
    python = tmp_path / "venv/bin/python"
    clean = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(sys.executable, "-I", "-m", "pip", "--python", python, "install", "--no-compile", PACKAGE, env=clean)
    source = f"""
import pathlib, tenure
with tenure.connect({server!r}) as session, session.acquire("installed") as lock:
    print(lock.fence > 0, *pathlib.Path(tenure.__file__).parent.glob("py.typed"))
"""
    held, marker = run(python, "-I", "-W", "error", "-c", source, cwd=tmp_path).split()
    assert held == "True"
    assert marker.startswith(str(tmp_path))
