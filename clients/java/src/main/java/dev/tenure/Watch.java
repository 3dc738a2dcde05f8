package dev.tenure;

import dev.tenure.gen.v1.LocksGrpc;
import dev.tenure.gen.v1.Reason;
import dev.tenure.gen.v1.WatchRequest;
import dev.tenure.gen.v1.WatchResponse;
import dev.tenure.gen.v1.WatchState;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Status;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * The states of a name, from one coordinator after another. It keeps only the latest, so a slow reader skips states
 * and never gets an old one. One thread reads it; any thread may close it.
 *
 * @param <T> how a state is shown
 */
public final class Watch<T> implements AutoCloseable {
  /** Three keep-alives. */
  private static final long SILENCE = 15_000 * Loop.MS;
  private static final WatchResponse UNKNOWN =
      WatchResponse.newBuilder().setState(WatchState.WATCH_STATE_UNKNOWN).build();

  private final Admin admin;
  private final WatchRequest request;
  private final Function<WatchResponse, T> view;
  private final Object monitor = new Object();
  private Attempt attempt;
  /** When to give up the attempt, or to make one if there is none. */
  private long dueAt = Loop.LONG_AGO;
  private int turn;
  private int failures;
  private WatchResponse latest;
  private boolean isUnread;
  private Failure ending;

  Watch(Admin admin, String name, Function<WatchResponse, T> view) {
    this.admin = admin;
    this.view = view;
    request = WatchRequest.newBuilder().setName(name).build();
  }

  /**
   * The present state at the first call, and then the next change.
   *
   * @throws LockException when the watch or its session was closed, or at a refusal that trying again won't change
   */
  public T next() throws InterruptedException {
    synchronized (monitor) {
      while (ending == null) {
        boolean isDue = Loop.now() >= dueAt;
        if (isDue && attempt != null) {
          retry();
        } else if (isUnread) {
          isUnread = false;
          return view.apply(latest);
        } else if (isDue) {
          dial();
        } else {
          TimeUnit.NANOSECONDS.timedWait(monitor, dueAt - Loop.now());
        }
      }
      throw new LockException(ending);
    }
  }

  /** Safe to repeat. */
  @Override
  public void close() {
    end(Failure.CANCELLED);
  }

  void end(Failure failure) {
    synchronized (monitor) {
      ending = ending == null ? failure : ending;
      hangUp();
    }
    admin.forget(this);
  }

  private void dial() {
    List<String> addresses = admin.dialer.addresses;
    attempt = new Attempt(addresses.get(turn++ % addresses.size()));
    ClientCall<WatchRequest, WatchResponse> call =
        Dialer.call(attempt.channel, LocksGrpc.getWatchMethod(), CallOptions.DEFAULT);
    call.start(attempt, new Metadata());
    call.request(Integer.MAX_VALUE);
    call.sendMessage(request);
    call.halfClose();
    dueAt = Loop.now() + SILENCE;
  }

  private void retry() {
    hangUp();
    dueAt = Loop.now() + Search.backoff(failures++);
    // At the start, a dead first address says nothing about the lock.
    if (latest != null || turn >= admin.dialer.addresses.size()) {
      show(UNKNOWN);
    }
  }

  private void show(WatchResponse state) {
    if (!state.equals(UNKNOWN) || !UNKNOWN.equals(latest)) {
      latest = state;
      isUnread = true;
      monitor.notifyAll();
    }
  }

  private void hangUp() {
    if (attempt != null) {
      attempt.channel.shutdownNow();
      attempt = null;
    }
    monitor.notifyAll();
  }

  /** The watch on one coordinator. */
  private final class Attempt extends ClientCall.Listener<WatchResponse> {
    private final String address;
    private final ManagedChannel channel;

    Attempt(String address) {
      this.address = address;
      channel = admin.dialer.channel(address).build();
    }

    @Override
    public void onMessage(WatchResponse response) {
      synchronized (monitor) {
        if (attempt != this) {
          return;
        }
        failures = 0;
        dueAt = Loop.now() + SILENCE;
        if (!response.getKeepAlive()) {
          show(response);
        }
      }
    }

    @Override
    public void onClose(Status status, Metadata trailers) {
      Failure failure = Failure.ofCall(address, status, trailers, Reason.REASON_UNREACHABLE);
      synchronized (monitor) {
        if (attempt != this) {
          return;
        }
        if (failure.isFinal()) {
          end(failure);
        } else {
          retry();
        }
      }
    }
  }
}
