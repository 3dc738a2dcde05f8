import asyncio
import contextlib

from grpclib.client import Stream as Call

from .._lease.stream import Stream
from ..gen import locks_pb2 as pb
from ..gen.locks_grpc import LocksStub
from .channels import Channels, call_error

# An event loop holds its tasks weakly.
_running: set[asyncio.Task[None]] = set()


class GrpcWire:
    """A session stream over gRPC."""

    def __init__(self, channels: Channels, stream: Stream) -> None:
        self._stream = stream
        self._has_requests = asyncio.Event()
        self._task = asyncio.create_task(self._run(channels))
        _running.add(self._task)
        self._task.add_done_callback(_running.discard)

    def wake(self) -> None:
        self._has_requests.set()

    def close(self) -> None:
        # The call ends in a later turn, so holders hear of a loss before the coordinator can pass their locks on.
        self._task.cancel()

    async def _run(self, channels: Channels) -> None:
        stream = self._stream
        was_heard = False
        with contextlib.closing(channels.open(stream.address)) as channel:
            call = LocksStub(channel).Session.open(metadata=channels.metadata)
            try:
                async with call:
                    await call.send_request()
                    writer = asyncio.create_task(self._write(call))
                    try:
                        while (response := await call.recv_message()) is not None:
                            was_heard = True
                            stream.receive(response)
                    finally:
                        writer.cancel()
                    raise EOFError("the call ended")
            except Exception as cause:
                stream.end(call_error(stream.address, call, cause, was_heard=was_heard))

    async def _write(self, call: Call[pb.SessionRequest, pb.SessionResponse]) -> None:
        # The reader meets the same break, and knows its cause.
        with contextlib.suppress(Exception):
            while True:
                while (request := self._stream.take()) is not None:
                    await call.send_message(request)
                self._has_requests.clear()
                await self._has_requests.wait()
