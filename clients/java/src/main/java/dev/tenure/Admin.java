package dev.tenure;

import dev.tenure.gen.v1.CheckRequest;
import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.InspectRequest;
import dev.tenure.gen.v1.InspectResponse;
import dev.tenure.gen.v1.ListRequest;
import dev.tenure.gen.v1.ListResponse;
import dev.tenure.gen.v1.LockSummary;
import dev.tenure.gen.v1.LocksGrpc;
import dev.tenure.gen.v1.Reason;
import dev.tenure.gen.v1.RevokeRequest;
import dev.tenure.gen.v1.WatchResponse;
import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.stub.ClientCalls;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The calls that need no session. Each goes to the first coordinator that answers. */
public sealed class Admin implements AutoCloseable permits Session {
  private static final long CALL_TIMEOUT_SECONDS = 8;
  private static final int PAGE_SIZE = 1000;

  private record Route(String address, ManagedChannel channel) {}

  final Dialer dialer;
  /** Its monitor also guards the fields below. */
  private final Set<Watch<?>> watches = new HashSet<>();
  private int preferred;
  /** To the preferred address, or null. */
  private Route route;
  private boolean isClosed;

  /** Takes servers as {@link Session#connect} does, and the TLS settings and API key. It dials at the first call. */
  public Admin(String servers, ConnectOptions options) {
    dialer = new Dialer(servers, options);
  }

  /** Every name with this prefix that has a holder or a waiter. */
  public List<LockSummary> list(String prefix) throws InterruptedException {
    List<LockSummary> locks = new ArrayList<>();
    ListRequest.Builder request = ListRequest.newBuilder().setPrefix(Checks.name(prefix)).setPageSize(PAGE_SIZE);
    do {
      ListResponse page = ask(LocksGrpc.getListMethod(), request.build(), true);
      locks.addAll(page.getLocksList());
      request.setPageToken(page.getNextPageToken());
    } while (!request.getPageToken().isEmpty());
    return locks;
  }

  /** The holders and waiters of a name. */
  public InspectResponse inspect(String name) throws InterruptedException {
    return ask(LocksGrpc.getInspectMethod(), InspectRequest.newBuilder().setName(Checks.name(name)).build(), true);
  }

  /** Whether the fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write. */
  public boolean check(String name, long fence) throws InterruptedException {
    CheckRequest request = CheckRequest.newBuilder().setName(Checks.name(name)).setFence(fence).build();
    return ask(LocksGrpc.getCheckMethod(), request, true).getCurrent();
  }

  /** Tells every holder to let go, and returns them. */
  public List<Entry> revoke(String name, String why) throws InterruptedException {
    return revoke(RevokeRequest.newBuilder().setName(Checks.name(name)).setWhy(why).build());
  }

  /** Revokes one fence, or by force. {@code who} is user@host:pid by default. */
  public List<Entry> revoke(RevokeRequest request) throws InterruptedException {
    Checks.name(request.getName());
    Checks.text("why and who", request.getWhy() + " " + request.getWho());
    // Without a fence, a second try could hit the next holder. So a harmless call picks the coordinator.
    if (request.getFence() == 0 && dialer.addresses.size() > 1) {
      try {
        check(request.getName(), 1);
      } catch (LockException _) {
        // A key may have the right to revoke and not to read.
      }
    }
    RevokeRequest signed =
        request.getWho().isEmpty() ? request.toBuilder().setWho(ConnectOptions.defaultOwner()).build() : request;
    return ask(LocksGrpc.getRevokeMethod(), signed, request.getFence() != 0).getRevokedList();
  }

  /** Who holds the name: now, and after each change. The state is unknown while the watch reconnects. */
  public Watch<WatchResponse> watch(String name) {
    return follow(name, Function.identity());
  }

  /** Who leads an election: now, and after each change. */
  public Watch<Leadership> observe(String name) {
    return follow(name, Leadership::of);
  }

  /** Ends every call and watch. It is safe to repeat. */
  @Override
  public void close() {
    List<Watch<?>> open;
    synchronized (watches) {
      isClosed = true;
      open = List.copyOf(watches);
      if (route != null) {
        route.channel.shutdownNow();
      }
    }
    open.forEach(watch -> watch.end(Failure.SESSION_CLOSED));
  }

  void forget(Watch<?> watch) {
    synchronized (watches) {
      watches.remove(watch);
    }
  }

  private <T> Watch<T> follow(String name, Function<WatchResponse, T> view) {
    Watch<T> watch = new Watch<>(this, Checks.name(name), view);
    synchronized (watches) {
      checkOpen();
      watches.add(watch);
    }
    return watch;
  }

  private <Q, A> A ask(MethodDescriptor<Q, A> method, Q request, boolean canRetry) throws InterruptedException {
    for (int tries = canRetry ? dialer.addresses.size() : 1; ; tries--) {
      Route used = route();
      CallOptions limit = CallOptions.DEFAULT.withDeadlineAfter(CALL_TIMEOUT_SECONDS, TimeUnit.SECONDS);
      Future<A> answer = ClientCalls.futureUnaryCall(Dialer.call(used.channel, method, limit), request);
      try {
        return answer.get();
      } catch (ExecutionException ended) {
        Failure failure = Failure.ofCall(
            used.address, Status.fromThrowable(ended), Status.trailersFromThrowable(ended), Reason.REASON_UNREACHABLE);
        if (failure.isLocal()) {
          discard(used);
        }
        if (!failure.isLocal() || tries == 1) {
          throw new LockException(failure);
        }
      } finally {
        answer.cancel(true);
      }
    }
  }

  private Route route() {
    synchronized (watches) {
      checkOpen();
      if (route == null) {
        String address = dialer.addresses.get(preferred);
        route = new Route(address, dialer.channel(address).build());
      }
      return route;
    }
  }

  /** Turns to the next address. A failed channel backs off for ever longer, where a new one dials at once. */
  private void discard(Route failed) {
    synchronized (watches) {
      checkOpen();
      if (route == failed) {
        route.channel.shutdown();
        route = null;
        preferred = (preferred + 1) % dialer.addresses.size();
      }
    }
  }

  private void checkOpen() {
    if (isClosed) {
      throw new LockException(Failure.SESSION_CLOSED);
    }
  }
}
