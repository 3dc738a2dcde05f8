"""The benchmark's Python driver. ../../README.md has its protocol."""

import itertools
import json
import math
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from kazoo.client import KazooClient

import tenure

YIELD_EVERY = 16


def connect_tenure(target):
    session = tenure.connect(target)
    return lambda name: lambda: session.acquire(name)


def connect_kazoo(target):
    client = KazooClient(hosts=target)
    client.start()

    def lock(name):
        kept = client.Lock(f"/kazoo/{name}")
        return lambda: kept

    return lock


# Each connects, and returns a function that gives a task its lock: a maker of context managers.
LIBRARIES = {"tenure": connect_tenure, "kazoo": connect_kazoo}


def run_workload(request, connections):
    if request.kind != "mutex" or request.rate or not request.names:
        raise ValueError("this driver has only mutexes on fixed names, at full speed")
    holders = [[] for _ in range(request.names)]
    started = itertools.count()
    start = []
    gate = threading.Barrier(request.tasks, lambda: start.append(time.perf_counter()))

    def run_task(task):
        holding = holders[task % request.names]
        lock = connections[task % request.connections](f"{request.prefix}{task % request.names}")
        tally = SimpleNamespace(waits=[], cycles=0, all_cycles=0, violations=0)
        gate.wait()
        count_from = start[0] + request.rampSeconds
        end = count_from + request.seconds
        while (due := time.perf_counter()) < end:
            with lock():
                if (granted := time.perf_counter()) >= count_from:
                    tally.waits.append(granted - due)
                holding.append(task)
                tally.violations += len(holding) > 1
                if request.holdMs or next(started) % YIELD_EVERY == 0:
                    time.sleep(request.holdMs / 1000)
                holding.pop()
            tally.cycles += count_from <= time.perf_counter() < end
            tally.all_cycles += 1
        return tally

    with ThreadPoolExecutor(request.tasks) as threads:
        tallies = list(threads.map(run_task, range(request.tasks)))
    order = sorted(wait for tally in tallies for wait in tally.waits)
    ranks = {"p50Ms": 50, "p99Ms": 99, "maxMs": 100}
    return {
        "cycles": sum(tally.cycles for tally in tallies),
        "allCycles": sum(tally.all_cycles for tally in tallies),
        "violations": sum(tally.violations for tally in tallies),
        **{key: order[math.ceil(len(order) * percent / 100) - 1] * 1000 for key, percent in ranks.items()},
    }


def main():
    connections = []
    for line in sys.stdin:
        request = SimpleNamespace(**json.loads(line))
        while len(connections) < request.connections:
            target = request.targets[len(connections) % len(request.targets)]
            connections.append(LIBRARIES[request.library](target))
        print(json.dumps(run_workload(request, connections)), flush=True)


if __name__ == "__main__":
    main()
