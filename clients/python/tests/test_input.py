import math
import shutil
import subprocess

import pytest
from conftest import fails, serving

import tenure


@pytest.mark.parametrize("form", [" {0} ,{0}\r\n", "LOCALHOST:{1}", "{0}\t{0},"])
def test_a_host_list_works_as_typed(server, form):
    servers = form.format(server, server.split(":")[1])
    for given in (servers, [servers]):
        with tenure.connect(given) as session:
            assert session.store_id
            assert session.address in servers.lower()


@pytest.mark.parametrize("servers", ["", " , ", "7420", "http://localhost:7420", "localhost:0", "localhost:70000"])
def test_a_bad_address_is_refused(servers):
    with fails("INVALID_ARGUMENT") as caught:
        tenure.connect(servers)
    assert "host:port" in str(caught.value)


@pytest.mark.parametrize(
    "options",
    [
        {"wait": -1},
        {"wait": math.nan},
        {"wait": True},
        {"wait": "30s"},
        {"max_hold": 0},
        {"min_hold": 1e12},
        {"limit": 0},
        {"limit": 2.5},
        {"limit": 2, "shared": True},
        {"value": "v" * 20_000_000},
    ],
)
def test_a_bad_option_is_refused_and_costs_no_other_lock(session, name, options):
    with session.acquire(name), fails("INVALID_ARGUMENT"):
        session.acquire("other", **options)


@pytest.mark.parametrize("names", ["", "\ud800", [], [b"bytes"], b"bytes", 42, None, ["x" * 500] * 50_000], ids=type)
def test_a_bad_name_is_refused_and_costs_no_other_lock(session, name, names):
    with session.acquire(name), fails("INVALID_NAME"):
        session.acquire(names)


@pytest.mark.parametrize(
    "options",
    [
        {"api_key": "s3cret\nand more"},
        {"tls": tenure.Tls(ca="no-such-file")},
        {"tls": tenure.Tls(cert=__file__, key="-----BEGIN PRIVATE KEY-----\ns3cret")},
        {"tls": tenure.Tls(key="s3cret")},
        {"tls": "s3cret"},
        {"ttl": 0.1},
    ],
)
def test_bad_settings_are_refused_without_quoting_a_secret(server, options):
    with fails("INVALID_ARGUMENT") as caught:
        tenure.connect(server, **options)
    assert "s3cret" not in repr(caught.value)


def test_a_new_connection_uses_a_certificate_that_was_renewed_in_place(tmp_path, name):
    def self_signed(stem):
        cert, key = tmp_path / f"{stem}.crt", tmp_path / f"{stem}.key"
        command = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={stem}".split()
        subprocess.run([*command, "-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key], check=True)
        return cert, key

    cert, key = self_signed("trusted")
    tls = tenure.Tls(ca=cert, cert=shutil.copy(cert, tmp_path / "own.crt"), key=shutil.copy(key, tmp_path / "own.key"))
    flags = ["--tls-cert-file", cert, "--tls-key-file", key, "--client-ca-file", cert]
    with serving(tmp_path / "data", *flags) as server, tenure.connect(server, tls=tls) as session:
        for renewed, path in zip(self_signed("unknown"), (tls.cert, tls.key), strict=True):
            shutil.copy(renewed, path)
        with session.acquire(name), fails("UNREACHABLE"):
            session.inspect(name)
