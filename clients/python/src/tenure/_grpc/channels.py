import contextlib
import os
import re
import ssl
from typing import Any
from urllib.parse import unquote

from grpclib.client import Channel, Stream
from grpclib.config import Configuration
from grpclib.encoding.proto import ProtoCodec
from grpclib.exceptions import GRPCError

from .._errors import LockError, invalid
from .._options import Tls
from .repairs import OneCallChannel, trailer


class Channels:
    """Makes connections and call metadata. Bad credentials raise here, not at each dial."""

    def __init__(self, tls: bool | Tls | ssl.SSLContext | None, api_key: str | None) -> None:
        self._tls = Tls() if tls is True else tls
        self._context = _context(self._tls)
        self._versions = _versions(self._tls)
        secret = (api_key or "").strip()
        # Checked here because the library's own message would quote the key.
        if not re.fullmatch(r"[!-~]*", secret):
            raise invalid("an API key is one word of printable ASCII")
        self.metadata = {"authorization": f"Bearer {secret}"} if secret else {}

    def open(self, address: str, kind: type[Channel] = OneCallChannel) -> Channel:
        """A connection of its own: on a shared one, a burst of cancelled calls would reset a session's stream."""
        if (versions := _versions(self._tls)) != self._versions:
            # A renewal may be half written. The old certificate serves until the new one loads.
            with contextlib.suppress(LockError):
                self._context, self._versions = _context(self._tls), versions
        host, _, port = address.rpartition(":")
        config = Configuration(ssl_target_name_override=self._tls.server_name if isinstance(self._tls, Tls) else None)
        return kind(host.strip("[]"), int(port), ssl=self._context, config=config, codec=ProtoCodec())


def call_error(address: str, call: Stream[Any, Any], cause: Exception, *, was_heard: bool = False) -> LockError:
    """Why a call ended, in the coordinator's words if it gave any."""
    detail = unquote(trailer(call, "grpc-message") or "") or str(
        cause.message if isinstance(cause, GRPCError) else cause
    )
    if reason := trailer(call, "tenure-reason"):
        return LockError(reason.removeprefix("REASON_"), detail)
    reason, what = ("STREAM_DROPPED", "lost the stream to") if was_heard else ("UNREACHABLE", "can't reach")
    return LockError(reason, f"{what} the coordinator at {address} ({detail or 'no answer'})")


def _context(tls: bool | Tls | ssl.SSLContext | None) -> ssl.SSLContext | None:
    if isinstance(tls, Tls):
        if tls.key and not tls.cert:
            raise invalid("bad TLS settings: a key needs its cert")
        try:
            context = ssl.create_default_context(cafile=tls.ca)
            if tls.cert:
                # Without a password, OpenSSL would ask for one on the terminal.
                context.load_cert_chain(tls.cert, tls.key, password="")
        except (OSError, ValueError) as cause:
            raise invalid(f"bad TLS settings: ca, cert and key must be paths of PEM files ({cause})") from None
    elif isinstance(tls, ssl.SSLContext):
        context = tls
    elif tls is None or tls is False:
        return None
    else:
        raise invalid("tls must be a bool, a tenure.Tls or an ssl.SSLContext")
    context.set_alpn_protocols(["h2"])
    return context


def _versions(tls: object) -> list[int] | None:
    try:
        paths = (tls.ca, tls.cert, tls.key) if isinstance(tls, Tls) else ()
        return [os.stat(path).st_mtime_ns for path in paths if path]
    except OSError:
        return None
