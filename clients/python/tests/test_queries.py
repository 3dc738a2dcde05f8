import hashlib
import json
import socket

from conftest import fails, serving

import tenure


def test_every_call_carries_the_api_key_and_reports_a_refusal(tmp_path):
    rights = {right: ["team/"] for right in ("read", "lock", "revoke")}
    keys = tmp_path / "keys.json"
    keys.write_text(json.dumps({"keys": [{"name": "team", "sha256": hashlib.sha256(b"s3cret").hexdigest(), **rights}]}))
    with serving(tmp_path / "data", "--keys-file", keys) as server, tenure.connect(server, api_key="s3cret") as session:
        lock = session.acquire("team/a")
        assert [summary.name for summary in session.list("team/")] == ["team/a"]
        assert session.inspect("team/a").holders[0].fence == lock.fence
        assert session.check("team/a", lock.fence)
        assert len(session.revoke("team/a")) == 1
        for call in (session.inspect, session.revoke, lambda name: session.check(name, 1)):
            with fails("PERMISSION_DENIED") as caught:
                call("other/a")
            assert "%20" not in str(caught.value)


def test_calls_pass_over_a_dead_coordinator(server, name):
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        with tenure.connect([f"127.0.0.1:{dead.getsockname()[1]}", server]) as session:
            lock = session.acquire(name)
            assert next(session.watch(name)).state == "held"
            assert [entry.fence for entry in session.revoke(name)] == [lock.fence]
