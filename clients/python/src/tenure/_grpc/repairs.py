"""Every use of the insides of grpclib and h2."""

from asyncio import BaseTransport
from typing import Any

from grpclib.client import Channel, Handler, Stream
from grpclib.protocol import H2Protocol
from hyperframe.frame import GoAwayFrame


class _Protocol(H2Protocol):
    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        h2 = self.connection._connection
        shut_down = h2._frame_dispatch_table[GoAwayFrame]

        def on_goaway(frame: GoAwayFrame) -> Any:
            is_graceful = frame.error_code == 0 and frame.last_stream_id >= h2.highest_outbound_stream_id > 0
            return ([], []) if is_graceful else shut_down(frame)

        h2._frame_dispatch_table[GoAwayFrame] = on_goaway

    def connection_lost(self, exc: BaseException | None) -> None:
        # grpclib drops the cause, which may be a TLS alert.
        self.processor.close(str(exc or "the connection was closed"))


class OneCallChannel(Channel):
    """For one long call. It outlives a graceful GOAWAY, such as a reloading proxy sends, where h2 would hang up."""

    def _protocol_factory(self) -> H2Protocol:
        return _Protocol(Handler(), self._config, self._h2_config)


def trailer(call: Stream[Any, Any], name: str) -> str | None:
    """grpclib leaves the trailers unread when a reset follows them, as it does if the client was still sending."""
    stream = getattr(call, "_stream", None)
    return dict(stream.trailers or stream.headers or ()).get(name) if stream else None
