package dev.tenure;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** A granted claim. Once it has ended it stays ended. Any thread may use it, and release it. */
public final class HeldLock implements AutoCloseable {
  private final Claims claims;
  private final Claim claim;
  /** Made only for a caller who asks. */
  private CompletionStage<LockException> ended;
  private volatile boolean wasReleased;

  HeldLock(Claims claims, Claim claim) {
    this.claims = claims;
    this.claim = claim;
  }

  public List<String> names() {
    return claim.names;
  }

  /** Give it to the guarded resource, which should refuse any fence below the highest that it has seen. */
  public long fence() {
    return claim.fence;
  }

  /**
   * Completes when the lock ends, for any reason, with an exception that says which. What is chained to it never runs
   * on the thread that sends heartbeats.
   */
  public synchronized CompletionStage<LockException> ended() {
    if (ended == null) {
      CompletableFuture<LockException> signal = ending() == null
          ? claim.ending.thenApplyAsync(LockException::new, Loop.CALLBACKS)
          : claim.ending.thenApply(LockException::new);
      ended = signal.minimalCompletionStage();
    }
    return ended;
  }

  /** Reads the clock. After a pause it knows before {@link #ended} does. */
  public boolean isHeld() {
    return ending() == null;
  }

  /** Throws why the lock has ended, unless {@link #isHeld}. */
  public void check() {
    Failure ending = ending();
    if (ending != null) {
      throw new LockException(ending);
    }
  }

  /** How long others are still kept out if nothing more is heard. After a revoke, the time left in which to stop. */
  public Duration remaining() {
    long deadline = claims.link.shownDeadline;
    return Duration.ofNanos(Math.max(0, Math.min(deadline, claim.stopBy) - Loop.now()));
  }

  /**
   * Returns when the lock is free everywhere, or when the lease is over. It is safe to repeat, never throws, and works
   * on an interrupted thread.
   */
  public void release() {
    wasReleased = true;
    if (isHeld()) {
      claim.ending.complete(Failure.RELEASED);
    }
    claims.loop.post(() -> claims.release(claim));
    claim.gone.join();
  }

  /**
   * Releases, and then throws if the lock had been lost: work that it guarded may have overlapped another holder's.
   * After an earlier release or close it throws nothing.
   */
  @Override
  public void close() {
    boolean isRepeat = wasReleased;
    release();
    if (!isRepeat && claim.ending.join() != Failure.RELEASED) {
      check();
    }
  }

  private Failure ending() {
    // A passed deadline ends the lock here, since the loop may be stalled. If a response that it was handling then
    // extends the lease, the lock stays lost, so it must be given back.
    if (Loop.now() >= claims.link.shownDeadline && !claim.ending.isDone()
        && claim.ending.complete(claim.loss(Failure.LEASE_EXPIRED))) {
      claims.loop.post(() -> claims.release(claim));
    }
    return claim.ending.getNow(null);
  }
}
