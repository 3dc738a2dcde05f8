package dev.tenure;

import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.ClaimState;
import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.Queued;
import dev.tenure.gen.v1.Reason;
import dev.tenure.gen.v1.ResumedClaim;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One request for a lock. It fails, or is granted and then ends. Other threads reach it only through its futures. */
final class Claim {
  /** From UNSENT to GONE, and never back. */
  enum State { UNSENT, SENT, QUEUED, HELD, ENDING, GONE }

  /** Null for a grant. A caller that gives up completes it too, and whoever is first has decided. */
  final CompletableFuture<Failure> answer = new CompletableFuture<>();
  /** Why the lock ended. The first cause stays, whichever thread finds it. */
  final CompletableFuture<Failure> ending = new CompletableFuture<>();
  /** The claim is over, and its release was acknowledged if it could be. */
  final CompletableFuture<Void> gone = new CompletableFuture<>();
  final List<String> names;
  /** Once lost or released: until when others are still kept out. */
  volatile long stopBy = Loop.NEVER;
  /** Set before the answer. */
  long fence;

  Acquire acquire;
  State state = State.UNSENT;
  Future<?> timer;
  private final Consumer<Queued> onQueued;
  /** When it was made, and then when it was granted. */
  private long since = Loop.now();

  Claim(List<String> names, Consumer<Queued> onQueued) {
    this.names = names;
    this.onQueued = onQueued;
  }

  boolean isWaiting() {
    return state.compareTo(State.HELD) < 0;
  }

  void queue(Queued event) {
    state = State.QUEUED;
    if (onQueued != null) {
      Loop.CALLBACKS.execute(() -> onQueued.accept(event));
    }
  }

  void grant(long granted) {
    Loop.cancel(timer);
    state = State.HELD;
    fence = granted;
    since = Loop.now();
    answer.complete(null);
  }

  /** Tells a waiter or a holder that the claim is over. */
  void fail(Failure failure, long keptUntil) {
    if (isWaiting()) {
      answer.complete(failure);
    } else if (state == State.HELD) {
      stopBy = Math.min(stopBy, keptUntil);
      ending.complete(loss(failure));
    }
  }

  Failure loss(Failure cause) {
    return new Failure(cause.reason(), "lost " + quote(names) + ": " + cause.message(), true, List.of());
  }

  Failure busy(List<Entry> holders) {
    String who = holders.isEmpty() ? "" : ", held by " + quote(holders.stream().map(Entry::getOwner).toList());
    return new Failure(Reason.REASON_BUSY, quote(names) + " is busy" + who, false, holders);
  }

  Failure stalled() {
    return new Failure(Reason.REASON_STORE_UNAVAILABLE,
        "the coordinator gave no answer for " + quote(names) + "; it or its store has stalled");
  }

  ResumedClaim resumed() {
    return ResumedClaim.newBuilder()
        .setAcquire(withWaitLeft())
        .setState(ClaimState.valueOf("CLAIM_STATE_" + state))
        .setFence(fence)
        .setHeldMs(state == State.HELD ? Checks.toMs(Loop.now() - since) : 0)
        .build();
  }

  Acquire withWaitLeft() {
    if (acquire.getWaitMs() == 0) {
      return acquire;
    }
    return acquire.toBuilder().setWaitMs(Checks.toMs(acquire.getWaitMs() * Loop.MS - (Loop.now() - since))).build();
  }

  private static String quote(List<String> texts) {
    return texts.stream().map(Checks::quote).collect(Collectors.joining(", "));
  }
}
