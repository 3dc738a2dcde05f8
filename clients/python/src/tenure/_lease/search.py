import random
from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable, Sequence

from .._errors import FINAL, LockError, no_answer
from ..gen import locks_pb2 as pb
from .stream import Dial, Stream

# A frozen coordinator accepts connections and says nothing, so the next one is tried beside it.
_STAGGER_S = 0.2
# One address may lead to several coordinators, or a fresh connection succeed where another hangs.
_SAME_ADDRESS_STAGGER_S = 1.0
_ATTEMPT_TIMEOUT_S = 5.0
_FIRST_BACKOFF_S = 0.025
_MAX_DOUBLINGS = 5


def backoff(failures: int) -> float:
    return _FIRST_BACKOFF_S * (1 << min(failures, _MAX_DOUBLINGS)) * random.uniform(0.5, 1)


class Search:
    """Looks for a coordinator that will open a session, trying `addresses` in order.

    `offer` takes over a stream and stops the search, or returns why that stream won't do.
    `hopeless` hears that every address has refused for good; the search goes on until it is stopped.
    """

    def __init__(
        self,
        dial: Dial,
        addresses: Sequence[str],
        settings: pb.Open,
        offer: Callable[[Stream, pb.Opened], LockError | None],
        hopeless: Callable[[LockError], None],
    ) -> None:
        self._dial = dial
        self._addresses = addresses
        self._settings = settings
        self._offer = offer
        self._hopeless = hopeless
        self._attempts: dict[Stream, TimerHandle] = {}
        self._errors = {address: no_answer(address) for address in addresses}
        self._turn = 0
        self._timer = get_running_loop().call_soon(self._try_next)

    @property
    def failure(self) -> LockError:
        """Why nothing has been found so far."""
        for error in self._errors.values():
            if error.reason != "UNREACHABLE":
                return error
        return LockError("UNREACHABLE", "; ".join(error.message for error in self._errors.values()))

    def stop(self) -> None:
        self._timer.cancel()
        for stream, timeout in self._attempts.items():
            timeout.cancel()
            stream.close()
        self._attempts.clear()

    def on_event(self, stream: Stream, kind: str, event: pb.Event) -> None:
        if kind == "opened":
            self._forget(stream)
            if refusal := self._offer(stream, event.opened):
                stream.end(refusal)

    def on_health(self) -> None:
        pass

    def on_end(self, stream: Stream, error: LockError) -> None:
        self._forget(stream)
        self._errors[stream.address] = error
        self._schedule(0)
        if all(each.reason in FINAL for each in self._errors.values()):
            self._hopeless(error)

    def _try_next(self) -> None:
        address = self._addresses[self._turn % len(self._addresses)]
        self._turn += 1
        self._schedule(_STAGGER_S)
        loop = get_running_loop()
        for other, timeout in self._attempts.items():
            if other.address == address and timeout.when() - loop.time() > _ATTEMPT_TIMEOUT_S - _SAME_ADDRESS_STAGGER_S:
                return
        stream = Stream(self._dial, address, self._settings, self)
        self._attempts[stream] = loop.call_later(_ATTEMPT_TIMEOUT_S, stream.end, no_answer(address))

    def _schedule(self, wait: float) -> None:
        """Each round of the addresses ends with a longer pause."""
        rounds, within = divmod(self._turn, len(self._addresses))
        self._timer.cancel()
        self._timer = get_running_loop().call_later(wait + (0 if within else backoff(rounds - 1)), self._try_next)

    def _forget(self, stream: Stream) -> None:
        if timeout := self._attempts.pop(stream, None):
            timeout.cancel()
