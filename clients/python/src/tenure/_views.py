"""What a coordinator says about locks, in the messages generated from the proto."""

from dataclasses import dataclass
from typing import Literal

from .gen.locks_pb2 import Entry, LockSummary
from .gen.locks_pb2 import InspectResponse as Inspection

__all__ = ["Entry", "Inspection", "Leadership", "LockState", "LockSummary"]


@dataclass(frozen=True)
class LockState:
    """Who holds a name. "unknown" means that the coordinators or their store can't be reached."""

    state: Literal["held", "free", "unknown"]
    holders: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Leadership:
    """Who leads. "none" means that nobody does; "unknown", that the coordinators or their store can't be reached."""

    state: Literal["leader", "none", "unknown"]
    leader: Entry | None = None

    @staticmethod
    def of(lock: LockState) -> Leadership:
        if lock.holders:
            return Leadership("leader", lock.holders[0])
        return Leadership("unknown" if lock.state == "unknown" else "none")
