"""Fair, fenced distributed locks. `connect` is for threads, and `aio.connect` for asyncio."""

from . import aio
from ._errors import ForkError, LockBusyError, LockError, LockLostError
from ._options import AcquireOptions, ConnectOptions, Tls
from ._threads import Lock, Request, Session, connect
from ._views import Entry, Inspection, Leadership, LockState, LockSummary

__all__ = [
    "AcquireOptions",
    "ConnectOptions",
    "Entry",
    "ForkError",
    "Inspection",
    "Leadership",
    "Lock",
    "LockBusyError",
    "LockError",
    "LockLostError",
    "LockState",
    "LockSummary",
    "Request",
    "Session",
    "Tls",
    "aio",
    "connect",
]
