import asyncio
import contextlib
from collections.abc import Callable

from grpclib.client import Channel, UnaryUnaryMethod

from .._errors import LockError, session_closed
from .._options import check_fence, check_name, check_text, default_owner
from .._views import Entry, Inspection
from ..gen import locks_pb2 as pb
from ..gen.locks_grpc import LocksStub
from .channels import Channels, call_error
from .watch import Watch

_CALL_TIMEOUT_S = 8.0
_PAGE_SIZE = 1000
# Failures of one coordinator, which another may not share.
_LOCAL = ("UNREACHABLE", "STORE_UNAVAILABLE", "OVERLOADED", "SHUTTING_DOWN")


class Queries:
    """The calls that need no session stream. Each goes to the first coordinator that answers."""

    def __init__(self, channels: Channels, addresses: list[str]) -> None:
        self._channels = channels
        self._addresses = addresses
        self._preferred = 0
        self._open: dict[str, Channel] = {}
        self._closed = asyncio.Event()

    async def page(self, prefix: str, token: str) -> pb.ListResponse:
        request = pb.ListRequest(prefix=check_name(prefix), page_size=_PAGE_SIZE, page_token=token)
        return await self._ask(lambda stub: stub.List, request)

    async def inspect(self, name: str) -> Inspection:
        return await self._ask(lambda stub: stub.Inspect, pb.InspectRequest(name=check_name(name)))

    async def check(self, name: str, fence: int) -> bool:
        request = pb.CheckRequest(name=check_name(name), fence=check_fence(fence))
        response: pb.CheckResponse = await self._ask(lambda stub: stub.Check, request)
        return response.current

    async def revoke(self, name: str, fence: int | None, force: bool, why: str) -> list[Entry]:
        request = pb.RevokeRequest(name=check_name(name), force=force, why=check_text("why", why), who=default_owner())
        if fence is not None:
            request.fence = check_fence(fence)
        elif len(self._addresses) > 1:
            # Without a fence, a second try could hit the next holder. So a harmless call picks the coordinator.
            with contextlib.suppress(LockError):
                await self.check(name, 1)
        response: pb.RevokeResponse = await self._ask(lambda stub: stub.Revoke, request, may_retry=fence is not None)
        return list(response.revoked)

    def watch(self, name: str) -> Watch:
        """Any thread may call this. The watch starts when it is first read."""
        self._refuse_if_closed()
        return Watch(self._channels, self._addresses, pb.WatchRequest(name=check_name(name)), self._closed)

    def close(self) -> None:
        self._closed.set()
        while self._open:
            self._open.popitem()[1].close()

    def _refuse_if_closed(self) -> None:
        if self._closed.is_set():
            raise session_closed()

    async def _ask[Request, Response](
        self,
        method: Callable[[LocksStub], UnaryUnaryMethod[Request, Response]],
        request: Request,
        *,
        may_retry: bool = True,
    ) -> Response:
        first = self._preferred
        for turn in range(first, first + (len(self._addresses) if may_retry else 1)):
            self._refuse_if_closed()
            address = self._addresses[turn % len(self._addresses)]
            channel = self._open[address] = self._open.get(address) or self._channels.open(address, Channel)
            call = method(LocksStub(channel)).open(timeout=_CALL_TIMEOUT_S, metadata=self._channels.metadata)
            try:
                async with call:
                    await call.send_message(request, end=True)
                    response = await call.recv_message()
                assert response is not None
                return response
            except Exception as cause:
                error = call_error(address, call, cause)
            if error.reason not in _LOCAL:
                break
            if error.reason == "UNREACHABLE" and self._open.get(address) is channel:
                # It may be a connection that has gone silent.
                self._open.pop(address).close()
            self._preferred = (turn + 1) % len(self._addresses)
        raise error
