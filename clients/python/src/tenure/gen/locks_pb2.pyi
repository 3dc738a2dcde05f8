from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MODE_UNSPECIFIED: _ClassVar[Mode]
    MODE_EXCLUSIVE: _ClassVar[Mode]
    MODE_SHARED: _ClassVar[Mode]
    MODE_SEMAPHORE: _ClassVar[Mode]

class ClaimState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CLAIM_STATE_UNSPECIFIED: _ClassVar[ClaimState]
    CLAIM_STATE_SENT: _ClassVar[ClaimState]
    CLAIM_STATE_QUEUED: _ClassVar[ClaimState]
    CLAIM_STATE_HELD: _ClassVar[ClaimState]
    CLAIM_STATE_ENDING: _ClassVar[ClaimState]

class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_UNSPECIFIED: _ClassVar[Reason]
    REASON_INVALID_NAME: _ClassVar[Reason]
    REASON_INVALID_ARGUMENT: _ClassVar[Reason]
    REASON_DUPLICATE_CLAIM: _ClassVar[Reason]
    REASON_UNKNOWN_CLAIM: _ClassVar[Reason]
    REASON_MESSAGE_TOO_LARGE: _ClassVar[Reason]
    REASON_LIMIT_MISMATCH: _ClassVar[Reason]
    REASON_QUEUE_FULL: _ClassVar[Reason]
    REASON_TOO_MANY_CLAIMS: _ClassVar[Reason]
    REASON_OVERLOADED: _ClassVar[Reason]
    REASON_STORE_UNAVAILABLE: _ClassVar[Reason]
    REASON_SHUTTING_DOWN: _ClassVar[Reason]
    REASON_UNAUTHENTICATED: _ClassVar[Reason]
    REASON_PERMISSION_DENIED: _ClassVar[Reason]
    REASON_LEASE_EXPIRED: _ClassVar[Reason]
    REASON_ANCHOR_EXPIRED: _ClassVar[Reason]
    REASON_REVOKED: _ClassVar[Reason]
    REASON_ENTRY_REMOVED: _ClassVar[Reason]
    REASON_HOLD_LIMIT: _ClassVar[Reason]
    REASON_SLOW_READER: _ClassVar[Reason]
    REASON_MOVED: _ClassVar[Reason]
    REASON_STORE_REFUSED: _ClassVar[Reason]
    REASON_STREAM_DROPPED: _ClassVar[Reason]
    REASON_UNREACHABLE: _ClassVar[Reason]
    REASON_WRONG_STORE: _ClassVar[Reason]
    REASON_BUSY: _ClassVar[Reason]
    REASON_CANCELLED: _ClassVar[Reason]
    REASON_RELEASED: _ClassVar[Reason]
    REASON_SESSION_CLOSED: _ClassVar[Reason]

class WatchState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WATCH_STATE_UNSPECIFIED: _ClassVar[WatchState]
    WATCH_STATE_UNKNOWN: _ClassVar[WatchState]
    WATCH_STATE_FREE: _ClassVar[WatchState]
    WATCH_STATE_HELD: _ClassVar[WatchState]
MODE_UNSPECIFIED: Mode
MODE_EXCLUSIVE: Mode
MODE_SHARED: Mode
MODE_SEMAPHORE: Mode
CLAIM_STATE_UNSPECIFIED: ClaimState
CLAIM_STATE_SENT: ClaimState
CLAIM_STATE_QUEUED: ClaimState
CLAIM_STATE_HELD: ClaimState
CLAIM_STATE_ENDING: ClaimState
REASON_UNSPECIFIED: Reason
REASON_INVALID_NAME: Reason
REASON_INVALID_ARGUMENT: Reason
REASON_DUPLICATE_CLAIM: Reason
REASON_UNKNOWN_CLAIM: Reason
REASON_MESSAGE_TOO_LARGE: Reason
REASON_LIMIT_MISMATCH: Reason
REASON_QUEUE_FULL: Reason
REASON_TOO_MANY_CLAIMS: Reason
REASON_OVERLOADED: Reason
REASON_STORE_UNAVAILABLE: Reason
REASON_SHUTTING_DOWN: Reason
REASON_UNAUTHENTICATED: Reason
REASON_PERMISSION_DENIED: Reason
REASON_LEASE_EXPIRED: Reason
REASON_ANCHOR_EXPIRED: Reason
REASON_REVOKED: Reason
REASON_ENTRY_REMOVED: Reason
REASON_HOLD_LIMIT: Reason
REASON_SLOW_READER: Reason
REASON_MOVED: Reason
REASON_STORE_REFUSED: Reason
REASON_STREAM_DROPPED: Reason
REASON_UNREACHABLE: Reason
REASON_WRONG_STORE: Reason
REASON_BUSY: Reason
REASON_CANCELLED: Reason
REASON_RELEASED: Reason
REASON_SESSION_CLOSED: Reason
WATCH_STATE_UNSPECIFIED: WatchState
WATCH_STATE_UNKNOWN: WatchState
WATCH_STATE_FREE: WatchState
WATCH_STATE_HELD: WatchState

class SessionRequest(_message.Message):
    __slots__ = ("open", "commands", "resume")
    OPEN_FIELD_NUMBER: _ClassVar[int]
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    RESUME_FIELD_NUMBER: _ClassVar[int]
    open: Open
    commands: _containers.RepeatedCompositeFieldContainer[Command]
    resume: Resume
    def __init__(self, open: _Optional[_Union[Open, _Mapping]] = ..., commands: _Optional[_Iterable[_Union[Command, _Mapping]]] = ..., resume: _Optional[_Union[Resume, _Mapping]] = ...) -> None: ...

class Open(_message.Message):
    __slots__ = ("ttl_ms", "owner", "resumable")
    TTL_MS_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    RESUMABLE_FIELD_NUMBER: _ClassVar[int]
    ttl_ms: int
    owner: str
    resumable: bool
    def __init__(self, ttl_ms: _Optional[int] = ..., owner: _Optional[str] = ..., resumable: _Optional[bool] = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ("acquire", "cancel", "release")
    ACQUIRE_FIELD_NUMBER: _ClassVar[int]
    CANCEL_FIELD_NUMBER: _ClassVar[int]
    RELEASE_FIELD_NUMBER: _ClassVar[int]
    acquire: Acquire
    cancel: Cancel
    release: Release
    def __init__(self, acquire: _Optional[_Union[Acquire, _Mapping]] = ..., cancel: _Optional[_Union[Cancel, _Mapping]] = ..., release: _Optional[_Union[Release, _Mapping]] = ...) -> None: ...

class Acquire(_message.Message):
    __slots__ = ("claim_id", "names", "wait_ms", "mode", "limit", "permits", "max_hold_ms", "min_hold_ms", "value", "brief")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    WAIT_MS_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PERMITS_FIELD_NUMBER: _ClassVar[int]
    MAX_HOLD_MS_FIELD_NUMBER: _ClassVar[int]
    MIN_HOLD_MS_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    BRIEF_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    names: _containers.RepeatedScalarFieldContainer[str]
    wait_ms: int
    mode: Mode
    limit: int
    permits: int
    max_hold_ms: int
    min_hold_ms: int
    value: str
    brief: bool
    def __init__(self, claim_id: _Optional[int] = ..., names: _Optional[_Iterable[str]] = ..., wait_ms: _Optional[int] = ..., mode: _Optional[_Union[Mode, str]] = ..., limit: _Optional[int] = ..., permits: _Optional[int] = ..., max_hold_ms: _Optional[int] = ..., min_hold_ms: _Optional[int] = ..., value: _Optional[str] = ..., brief: _Optional[bool] = ...) -> None: ...

class Cancel(_message.Message):
    __slots__ = ("claim_id",)
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    def __init__(self, claim_id: _Optional[int] = ...) -> None: ...

class Release(_message.Message):
    __slots__ = ("claim_id",)
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    def __init__(self, claim_id: _Optional[int] = ...) -> None: ...

class Resume(_message.Message):
    __slots__ = ("token", "epoch", "claims")
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    EPOCH_FIELD_NUMBER: _ClassVar[int]
    CLAIMS_FIELD_NUMBER: _ClassVar[int]
    token: bytes
    epoch: int
    claims: _containers.RepeatedCompositeFieldContainer[ResumedClaim]
    def __init__(self, token: _Optional[bytes] = ..., epoch: _Optional[int] = ..., claims: _Optional[_Iterable[_Union[ResumedClaim, _Mapping]]] = ...) -> None: ...

class ResumedClaim(_message.Message):
    __slots__ = ("acquire", "state", "fence", "held_ms")
    ACQUIRE_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    HELD_MS_FIELD_NUMBER: _ClassVar[int]
    acquire: Acquire
    state: ClaimState
    fence: int
    held_ms: int
    def __init__(self, acquire: _Optional[_Union[Acquire, _Mapping]] = ..., state: _Optional[_Union[ClaimState, str]] = ..., fence: _Optional[int] = ..., held_ms: _Optional[int] = ...) -> None: ...

class SessionResponse(_message.Message):
    __slots__ = ("events", "received", "valid_for_ms")
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_FIELD_NUMBER: _ClassVar[int]
    VALID_FOR_MS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[Event]
    received: int
    valid_for_ms: int
    def __init__(self, events: _Optional[_Iterable[_Union[Event, _Mapping]]] = ..., received: _Optional[int] = ..., valid_for_ms: _Optional[int] = ...) -> None: ...

class Event(_message.Message):
    __slots__ = ("opened", "queued", "granted", "busy", "released", "lost", "rejected", "draining", "resumed", "closed")
    OPENED_FIELD_NUMBER: _ClassVar[int]
    QUEUED_FIELD_NUMBER: _ClassVar[int]
    GRANTED_FIELD_NUMBER: _ClassVar[int]
    BUSY_FIELD_NUMBER: _ClassVar[int]
    RELEASED_FIELD_NUMBER: _ClassVar[int]
    LOST_FIELD_NUMBER: _ClassVar[int]
    REJECTED_FIELD_NUMBER: _ClassVar[int]
    DRAINING_FIELD_NUMBER: _ClassVar[int]
    RESUMED_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    opened: Opened
    queued: Queued
    granted: Granted
    busy: Busy
    released: Released
    lost: Lost
    rejected: Rejected
    draining: Draining
    resumed: Resumed
    closed: Closed
    def __init__(self, opened: _Optional[_Union[Opened, _Mapping]] = ..., queued: _Optional[_Union[Queued, _Mapping]] = ..., granted: _Optional[_Union[Granted, _Mapping]] = ..., busy: _Optional[_Union[Busy, _Mapping]] = ..., released: _Optional[_Union[Released, _Mapping]] = ..., lost: _Optional[_Union[Lost, _Mapping]] = ..., rejected: _Optional[_Union[Rejected, _Mapping]] = ..., draining: _Optional[_Union[Draining, _Mapping]] = ..., resumed: _Optional[_Union[Resumed, _Mapping]] = ..., closed: _Optional[_Union[Closed, _Mapping]] = ...) -> None: ...

class Opened(_message.Message):
    __slots__ = ("store_id", "coordinator", "token", "ttl_ms")
    STORE_ID_FIELD_NUMBER: _ClassVar[int]
    COORDINATOR_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    TTL_MS_FIELD_NUMBER: _ClassVar[int]
    store_id: str
    coordinator: str
    token: bytes
    ttl_ms: int
    def __init__(self, store_id: _Optional[str] = ..., coordinator: _Optional[str] = ..., token: _Optional[bytes] = ..., ttl_ms: _Optional[int] = ...) -> None: ...

class Queued(_message.Message):
    __slots__ = ("claim_id", "ahead", "holders")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    AHEAD_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    ahead: int
    holders: _containers.RepeatedCompositeFieldContainer[Entry]
    def __init__(self, claim_id: _Optional[int] = ..., ahead: _Optional[int] = ..., holders: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ...) -> None: ...

class Granted(_message.Message):
    __slots__ = ("claim_id", "fence")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    fence: int
    def __init__(self, claim_id: _Optional[int] = ..., fence: _Optional[int] = ...) -> None: ...

class Busy(_message.Message):
    __slots__ = ("claim_id", "holders")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    holders: _containers.RepeatedCompositeFieldContainer[Entry]
    def __init__(self, claim_id: _Optional[int] = ..., holders: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ...) -> None: ...

class Released(_message.Message):
    __slots__ = ("claim_id",)
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    def __init__(self, claim_id: _Optional[int] = ...) -> None: ...

class Lost(_message.Message):
    __slots__ = ("claim_id", "reason", "message")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    reason: Reason
    message: str
    def __init__(self, claim_id: _Optional[int] = ..., reason: _Optional[_Union[Reason, str]] = ..., message: _Optional[str] = ...) -> None: ...

class Rejected(_message.Message):
    __slots__ = ("claim_id", "reason", "message")
    CLAIM_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    claim_id: int
    reason: Reason
    message: str
    def __init__(self, claim_id: _Optional[int] = ..., reason: _Optional[_Union[Reason, str]] = ..., message: _Optional[str] = ...) -> None: ...

class Draining(_message.Message):
    __slots__ = ("timeout_ms",)
    TIMEOUT_MS_FIELD_NUMBER: _ClassVar[int]
    timeout_ms: int
    def __init__(self, timeout_ms: _Optional[int] = ...) -> None: ...

class Resumed(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Closed(_message.Message):
    __slots__ = ("reason", "message")
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    reason: Reason
    message: str
    def __init__(self, reason: _Optional[_Union[Reason, str]] = ..., message: _Optional[str] = ...) -> None: ...

class Entry(_message.Message):
    __slots__ = ("name", "owner", "mode", "limit", "permits", "fence", "value", "coordinator", "queued_at_ms", "held_ms", "path", "lingering", "revoked")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PERMITS_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    COORDINATOR_FIELD_NUMBER: _ClassVar[int]
    QUEUED_AT_MS_FIELD_NUMBER: _ClassVar[int]
    HELD_MS_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    LINGERING_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    name: str
    owner: str
    mode: Mode
    limit: int
    permits: int
    fence: int
    value: str
    coordinator: str
    queued_at_ms: int
    held_ms: int
    path: str
    lingering: bool
    revoked: bool
    def __init__(self, name: _Optional[str] = ..., owner: _Optional[str] = ..., mode: _Optional[_Union[Mode, str]] = ..., limit: _Optional[int] = ..., permits: _Optional[int] = ..., fence: _Optional[int] = ..., value: _Optional[str] = ..., coordinator: _Optional[str] = ..., queued_at_ms: _Optional[int] = ..., held_ms: _Optional[int] = ..., path: _Optional[str] = ..., lingering: _Optional[bool] = ..., revoked: _Optional[bool] = ...) -> None: ...

class WatchRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class WatchResponse(_message.Message):
    __slots__ = ("state", "holders", "keep_alive")
    STATE_FIELD_NUMBER: _ClassVar[int]
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    KEEP_ALIVE_FIELD_NUMBER: _ClassVar[int]
    state: WatchState
    holders: _containers.RepeatedCompositeFieldContainer[Entry]
    keep_alive: bool
    def __init__(self, state: _Optional[_Union[WatchState, str]] = ..., holders: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., keep_alive: _Optional[bool] = ...) -> None: ...

class ListRequest(_message.Message):
    __slots__ = ("prefix", "page_size", "page_token")
    PREFIX_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    prefix: str
    page_size: int
    page_token: str
    def __init__(self, prefix: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListResponse(_message.Message):
    __slots__ = ("locks", "next_page_token")
    LOCKS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    locks: _containers.RepeatedCompositeFieldContainer[LockSummary]
    next_page_token: str
    def __init__(self, locks: _Optional[_Iterable[_Union[LockSummary, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class LockSummary(_message.Message):
    __slots__ = ("name", "holder_count", "waiter_count", "holder")
    NAME_FIELD_NUMBER: _ClassVar[int]
    HOLDER_COUNT_FIELD_NUMBER: _ClassVar[int]
    WAITER_COUNT_FIELD_NUMBER: _ClassVar[int]
    HOLDER_FIELD_NUMBER: _ClassVar[int]
    name: str
    holder_count: int
    waiter_count: int
    holder: Entry
    def __init__(self, name: _Optional[str] = ..., holder_count: _Optional[int] = ..., waiter_count: _Optional[int] = ..., holder: _Optional[_Union[Entry, _Mapping]] = ...) -> None: ...

class InspectRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class InspectResponse(_message.Message):
    __slots__ = ("holders", "waiters", "holder_count", "waiter_count", "path")
    HOLDERS_FIELD_NUMBER: _ClassVar[int]
    WAITERS_FIELD_NUMBER: _ClassVar[int]
    HOLDER_COUNT_FIELD_NUMBER: _ClassVar[int]
    WAITER_COUNT_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    holders: _containers.RepeatedCompositeFieldContainer[Entry]
    waiters: _containers.RepeatedCompositeFieldContainer[Entry]
    holder_count: int
    waiter_count: int
    path: str
    def __init__(self, holders: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., waiters: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., holder_count: _Optional[int] = ..., waiter_count: _Optional[int] = ..., path: _Optional[str] = ...) -> None: ...

class CheckRequest(_message.Message):
    __slots__ = ("name", "fence")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    name: str
    fence: int
    def __init__(self, name: _Optional[str] = ..., fence: _Optional[int] = ...) -> None: ...

class CheckResponse(_message.Message):
    __slots__ = ("current",)
    CURRENT_FIELD_NUMBER: _ClassVar[int]
    current: bool
    def __init__(self, current: _Optional[bool] = ...) -> None: ...

class RevokeRequest(_message.Message):
    __slots__ = ("name", "fence", "force", "why", "who")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FENCE_FIELD_NUMBER: _ClassVar[int]
    FORCE_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    WHO_FIELD_NUMBER: _ClassVar[int]
    name: str
    fence: int
    force: bool
    why: str
    who: str
    def __init__(self, name: _Optional[str] = ..., fence: _Optional[int] = ..., force: _Optional[bool] = ..., why: _Optional[str] = ..., who: _Optional[str] = ...) -> None: ...

class RevokeResponse(_message.Message):
    __slots__ = ("revoked",)
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    revoked: _containers.RepeatedCompositeFieldContainer[Entry]
    def __init__(self, revoked: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ...) -> None: ...
