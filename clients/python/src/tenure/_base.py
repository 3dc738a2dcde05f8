"""What sessions and locks are, whether threads or tasks wait for them."""

import concurrent.futures
import copy
import functools
import math
from collections.abc import Iterable
from ssl import SSLContext
from time import monotonic

from ._background import background
from ._errors import LockError, LockLostError, lease_expired
from ._grpc.channels import Channels
from ._grpc.queries import Queries
from ._grpc.wire import GrpcWire
from ._lease.claim import RELEASED, Claim, State, Wake
from ._lease.claims import Claims
from ._options import Duration, Tls, parse_addresses, to_ms, to_open

_CONNECT_TIMEOUT_S = 5.0


class BaseSession:
    def __init__(
        self,
        servers: str | Iterable[str],
        *,
        ttl: Duration | None = None,
        owner: str | None = None,
        resumable: bool = False,
        connect_timeout: Duration | None = None,
        tls: bool | Tls | SSLContext | None = None,
        api_key: str | None = None,
    ) -> None:
        addresses = parse_addresses(servers)
        channels = Channels(tls, api_key)
        self._timeout_ms = to_ms("connect_timeout", _CONNECT_TIMEOUT_S if connect_timeout is None else connect_timeout)
        self._claims = Claims(functools.partial(GrpcWire, channels), addresses, to_open(ttl, owner, resumable))
        self._queries = Queries(channels, addresses)
        self._background = background()

    @property
    def address(self) -> str | None:
        """The coordinator in use, if there is one now."""
        stream = self._claims.link.stream
        return stream.address if stream else None

    @property
    def store_id(self) -> str:
        """The same for all coordinators that share a store."""
        return self._claims.link.store_id or ""

    def _connect(self) -> concurrent.futures.Future[None]:
        return self._background.submit(self._claims.connect, self._timeout_ms / 1000)

    def _abandon(self, claim: Claim) -> None:
        if not claim.failure:
            self._background.post(self._claims.abandon, claim)

    def _close(self) -> concurrent.futures.Future[None]:
        async def close() -> None:
            self._queries.close()
            await self._claims.close()

        return self._background.submit(close)


class BaseLock:
    def __init__(self, session: BaseSession, claim: Claim) -> None:
        if failure := claim.failure:
            # Many claims can fail with one error, and each caller's traceback needs its own.
            raise copy.copy(failure)
        self._background = session._background
        self._claims = session._claims
        self._claim = claim

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._claim.quoted} fence={self.fence}>"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._claim.acquire.names)

    @property
    def fence(self) -> int:
        """Give it to the guarded resource, which should refuse any fence below the highest that it has seen."""
        return self._claim.fence

    def check(self) -> None:
        """Reads the clock, and raises `LockLostError` if the lock has ended. Once it has raised, it always will."""
        self._background.refuse_if_inherited()
        if ending := self._ending():
            raise self._claim.loss(ending)

    def remaining(self) -> float:
        """For how many seconds others are still kept out if nothing more is heard. After a revoke, the time to stop."""
        self._background.refuse_if_inherited()
        self._ending()
        left = min(self._claims.link.deadline, self._claim.stop_by) - monotonic()
        return max(0.0, left) if self._claim.state is State.HELD else 0.0

    def _ending(self) -> LockError | None:
        claim = self._claim
        if monotonic() >= self._claims.link.deadline and not claim.ending:
            # The background thread may have been starved, or be about to extend the lease. Either way this stands.
            claim.stop_by = -math.inf
            claim.end(lease_expired())
            self._background.post(self._claims.release, claim)
        return claim.ending

    def _release(self, done: Wake | None) -> None:
        try:
            self._ending()
            self._claim.end(RELEASED)
        finally:
            self._background.post(self._claims.release, self._claim, done)

    def _raise_if_lost(self, raised: BaseException | None) -> None:
        """At the end of a block. An exit, an interrupt or a cancellation must go on as it is."""
        ending = self._claim.ending
        if not ending or ending is RELEASED or self._background.is_inherited:
            return
        if raised is None or (isinstance(raised, Exception) and not isinstance(raised, LockLostError)):
            raise self._claim.loss(ending) from raised

    def _refuse_if_over(self) -> None:
        """At the start of a block. This is no `LockLostError`, because the work never ran."""
        try:
            self._background.refuse_if_inherited()
            if ending := self._ending():
                raise LockError(ending.reason, self._claim.loss(ending).message)
        except BaseException:
            # A block that doesn't start, even because of an interrupt, has no end at which to release.
            if not self._background.is_inherited:
                self._release(None)
            raise
