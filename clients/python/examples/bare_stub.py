"""Takes and releases a lock with the generated stub alone:  python bare_stub.py 127.0.0.1 7420"""

import asyncio
import sys

from grpclib.client import Channel

from tenure.gen.locks_grpc import LocksStub
from tenure.gen.locks_pb2 import Acquire, Command, Release, SessionRequest


async def main(host: str, port: str) -> None:
    async with Channel(host, int(port)) as channel, LocksStub(channel).Session.open() as stream:
        # With no heartbeats the session lasts 10 s, which the wait and the work must fit in.
        await stream.send_message(SessionRequest(commands=[Command(acquire=Acquire(names=["orders"], wait_ms=5000))]))
        async for response in stream:
            for event in response.events:
                match event.WhichOneof("kind"):
                    case "granted":
                        print(f"holding with fence {event.granted.fence}")
                        await stream.send_message(SessionRequest(commands=[Command(release=Release())]))
                    case "released" | "busy" | "rejected" | "lost" as kind:
                        print(kind)
                        await stream.end()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
