package bench;

import bench.Connection.Lock;
import bench.Connection.Mode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One run of a request, with a thread for each task. Times are in nanoseconds from its start. */
final class Workload {
  private static final int TASKS_PER_WRITER = 8;
  private static final int MULTI_NAMES = 3;
  private static final int YIELD_EVERY = 16;

  private final Driver.Request request;
  private final List<Connection> connections;
  // Each holder adds its weight to its names, and a sum over the capacity is a violation.
  private final AtomicIntegerArray occupancy;
  private final int capacity;
  private final AtomicLong started = new AtomicLong();
  private final AtomicLong cycles = new AtomicLong();
  private final AtomicLong allCycles = new AtomicLong();
  private final AtomicLong violations = new AtomicLong();
  private volatile long startNanos;

  Workload(Driver.Request request, List<Connection> connections) {
    this.request = request;
    this.connections = connections;
    occupancy = new AtomicIntegerArray(request.names());
    capacity = request.kind().equals("semaphore") ? Connection.PERMITS : request.tasks();
  }

  Driver.Answer run() throws InterruptedException {
    var gate = new CyclicBarrier(request.tasks(), () -> startNanos = System.nanoTime());
    var threads = new ArrayList<Thread>();
    long[][] waits = new long[request.tasks()][];
    for (int index = 0; index < request.tasks(); index++) {
      int task = index;
      Runnable body =
          () -> {
            try {
              gate.await();
              waits[task] = runTask(task);
            } catch (Exception error) {
              Driver.fail(error);
            }
          };
      threads.add(new Thread(body));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    long[] order = Arrays.stream(waits).flatMapToLong(Arrays::stream).sorted().toArray();
    return new Driver.Answer(
        cycles.get(), allCycles.get(), violations.get(),
        percentileMs(order, 50), percentileMs(order, 99), percentileMs(order, 100));
  }

  private long[] runTask(int task) throws Exception {
    Connection connection = connections.get(task % request.connections());
    Mode mode = modeOf(task);
    int weight = mode == Mode.READ || mode == Mode.PERMIT ? 1 : capacity;
    int[] slots = slotsOf(task);
    List<String> names = Arrays.stream(slots).mapToObj(slot -> request.prefix() + slot).toList();
    Lock kept = slots.length > 0 ? connection.lock(names, mode) : null;
    long countFrom = (long) (request.rampSeconds() * 1e9);
    long end = countFrom + (long) (request.seconds() * 1e9);
    LongStream.Builder waits = LongStream.builder();
    while (true) {
      long cycle = started.getAndIncrement();
      long due = request.rate() > 0 ? (long) (cycle * 1e9 / request.rate()) : now();
      if (due >= end) {
        return waits.build().toArray();
      }
      while (now() < due) {
        LockSupport.parkNanos(due - now());
      }
      Lock lock = kept != null ? kept : connection.lock(List.of(request.prefix() + cycle), mode);
      AutoCloseable held = lock.acquire();
      long granted = now();
      hold(slots, weight, cycle);
      held.close();
      long done = now();
      if (granted >= countFrom) {
        waits.add(granted - due);
      }
      if (done >= countFrom && done < end) {
        cycles.incrementAndGet();
      }
      allCycles.incrementAndGet();
    }
  }

  private void hold(int[] slots, int weight, long cycle) throws InterruptedException {
    for (int slot : slots) {
      if (occupancy.addAndGet(slot, weight) > capacity) {
        violations.incrementAndGet();
      }
    }
    if (request.holdMs() > 0) {
      Thread.sleep(request.holdMs());
    } else if (cycle % YIELD_EVERY == 0) {
      Thread.yield();
    }
    for (int slot : slots) {
      occupancy.addAndGet(slot, -weight);
    }
  }

  private Mode modeOf(int task) {
    return switch (request.kind()) {
      case "readwrite" -> task % TASKS_PER_WRITER == 0 ? Mode.WRITE : Mode.READ;
      case "semaphore" -> Mode.PERMIT;
      default -> Mode.EXCLUSIVE;
    };
  }

  /** In rising order, without which Curator's multi-lock would deadlock. */
  private int[] slotsOf(int task) {
    int count = request.kind().equals("multi") ? MULTI_NAMES : Math.min(1, request.names());
    return IntStream.range(0, count)
        .map(index -> (task * count + index) % request.names())
        .sorted()
        .toArray();
  }

  private long now() {
    return System.nanoTime() - startNanos;
  }

  private static double percentileMs(long[] order, long percent) {
    return order[(int) ((order.length * percent + 99) / 100) - 1] / 1e6;
  }
}
