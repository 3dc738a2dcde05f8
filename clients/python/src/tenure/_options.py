"""Arguments, checked in the caller's thread and turned into messages."""

import getpass
import math
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from ssl import SSLContext
from typing import TypedDict, cast

from ._errors import LockError, invalid
from .gen import locks_pb2 as pb

#: Seconds, or a timedelta.
Duration = float | timedelta
Names = str | Iterable[str]

_MAX_WHOLE = 2**31 - 1
# Far above the protocol's limits, which the coordinator applies, and far below what would break the stream.
_MAX_CLAIM_BYTES = 64 * 1024
_ADDRESS = re.compile(r"(\[[\da-f:.]+\]|[\w.-]+)(?::(\d{1,5}))?", re.ASCII)
_DEFAULT_PORT = 7420


@dataclass(frozen=True, kw_only=True)
class Tls:
    """Paths of PEM files. New connections use the files as they are then, so they can be renewed in place."""

    #: By default the system's authorities.
    ca: str | os.PathLike[str] | None = None
    #: For mutual TLS. `key` can be left out if this file holds it too.
    cert: str | os.PathLike[str] | None = None
    key: str | os.PathLike[str] | None = None
    #: The name in the coordinator's certificate, if it isn't the one dialled.
    server_name: str | None = None


class ConnectOptions(TypedDict, total=False):
    #: How long the session may be silent before it loses its locks: 0.5 to 300 s; 10 s by default.
    ttl: Duration | None
    #: Shown to those who inspect a lock; user@host:pid by default.
    owner: str | None
    #: Keep locks through a broken stream or a dead coordinator. A crash then frees them only when the lease ends.
    resumable: bool
    #: How long to look for a coordinator; 5 s by default.
    connect_timeout: Duration | None
    tls: bool | Tls | SSLContext | None
    api_key: str | None


class WaitOptions(TypedDict, total=False):
    #: Give up after this long. No limit by default.
    wait: Duration | None
    #: Lose the lock this long after the grant, even while heartbeats go on.
    max_hold: Duration | None


class AcquireOptions(WaitOptions, total=False):
    #: Hold together with other shared claims.
    shared: bool
    #: Make the name a semaphore of this size.
    limit: int | None
    #: How much of `limit` to take; 1 by default.
    permits: int | None
    #: Keep the name taken this long after the grant, even after a release or a crash.
    min_hold: Duration | None
    #: Shown to those who watch or inspect the name.
    value: str


def to_acquire(
    names: Names,
    *,
    wait: Duration | None = None,
    max_hold: Duration | None = None,
    shared: bool = False,
    limit: int | None = None,
    permits: int | None = None,
    min_hold: Duration | None = None,
    value: str = "",
) -> pb.Acquire:
    is_one = isinstance(names, str) or not isinstance(names, Iterable)
    listed = [check_name(cast(str, names))] if is_one else [check_name(name) for name in names]
    acquire = pb.Acquire(names=listed, brief=True)
    if wait is not None and wait != math.inf:
        acquire.wait_ms = to_ms("wait", wait, least=0)
    if max_hold is not None and max_hold != math.inf:
        acquire.max_hold_ms = to_ms("max_hold", max_hold)
    if min_hold is not None:
        acquire.min_hold_ms = to_ms("min_hold", min_hold, least=0)
    if shared:
        if limit is not None:
            raise invalid("give shared or limit, not both")
        acquire.mode = pb.MODE_SHARED
    if limit is not None:
        acquire.limit = _whole("limit", limit)
    if permits is not None:
        acquire.permits = _whole("permits", permits)
    if value:
        acquire.value = check_text("value", value)
    if len(listed) > 1 and acquire.ByteSize() > 2 * _MAX_CLAIM_BYTES:
        raise LockError("INVALID_NAME", "a claim takes at most 32 names, of 4,096 bytes together")
    return acquire


def to_open(ttl: Duration | None, owner: str | None, resumable: bool) -> pb.Open:
    return pb.Open(
        ttl_ms=0 if ttl is None else to_ms("ttl", ttl),
        owner=default_owner() if owner is None else check_text("owner", owner),
        resumable=resumable,
    )


def default_owner() -> str:
    try:
        user = getpass.getuser()
    except OSError:
        # A container can run under a uid that has no name.
        user = "unknown"
    return f"{user}@{socket.gethostname()}:{os.getpid()}"


def parse_addresses(servers: str | Iterable[str]) -> list[str]:
    """Takes host:port, several with commas or spaces between them, or a list."""
    text = servers if isinstance(servers, str) else " ".join(servers)
    addresses = []
    for word in text.replace(",", " ").split():
        match = _ADDRESS.fullmatch(word.lower())
        # A port alone would be dialled as a numeric host.
        if not match or match[1].isdigit() or not 0 < (port := int(match[2] or _DEFAULT_PORT)) < 65536:
            raise invalid(f"{word!r} is not a coordinator address; give host:port")
        addresses.append(f"{match[1]}:{port}")
    if not addresses:
        raise invalid("no coordinator address; give host:port")
    return list(dict.fromkeys(addresses))


def check_name(name: str) -> str:
    return check_text("a lock name", name, "INVALID_NAME")


def check_text(field: str, text: str, reason: str = "INVALID_ARGUMENT") -> str:
    try:
        size = len(text.encode())
    except AttributeError, UnicodeError:
        raise LockError(reason, f"{field} must be a str of well-formed Unicode") from None
    if size > _MAX_CLAIM_BYTES:
        raise LockError(reason, f"{field} is too long, at {size:,} bytes")
    return text


def check_fence(fence: int) -> int:
    return _whole("a fence", fence, most=2**63 - 1)


def to_ms(field: str, duration: Duration, least: int = 1) -> int:
    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    # `wait=True` reads as "block", and must not mean one second.
    if isinstance(seconds, int | float) and not isinstance(seconds, bool) and 0 <= seconds <= _MAX_WHOLE / 1000:
        ms = math.ceil(round(seconds * 1000, 6))
        if ms >= least:
            return ms
    raise invalid(f"{field} must be seconds or a timedelta, from {least} ms to 24 days, not {duration!r}")


def _whole(field: str, number: int, most: int = _MAX_WHOLE) -> int:
    if isinstance(number, int) and not isinstance(number, bool) and 1 <= number <= most:
        return number
    raise invalid(f"{field} must be a whole number from 1 to {most}, not {number!r}")
