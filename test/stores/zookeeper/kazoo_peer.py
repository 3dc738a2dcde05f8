"""Takes kazoo's locks as told, a line at a time: NUMBER acquire|try|release KIND PATH."""

import sys

from kazoo.client import KazooClient
from kazoo.exceptions import KazooException

client = KazooClient(sys.argv[1], timeout=60)
client.start(timeout=60)
locks = {}
for line in sys.stdin:
    number, verb, kind, path = line.split()
    patterns = ["-lock-"] if kind == "aware" else []
    lock = locks.setdefault((kind, path), client.Lock(path, "py-worker", extra_lock_patterns=patterns))
    try:
        answer = lock.release() if verb == "release" else lock.acquire(blocking=verb == "acquire")
    except KazooException as error:
        answer = type(error).__name__
    print(number, str(answer).lower(), flush=True)
client.stop()
