package dev.tenure;

import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.Reason;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;

/**
 * A client's presence. Connect once, and share it between threads: each claim owns its lock, so two threads on one
 * session exclude each other. It outlives a broken stream, since new claims open another.
 */
public final class Session extends Admin {
  final Map<FencedLock.Key, FencedLock.Hold> holds = new ConcurrentHashMap<>();
  private final Claims claims;

  private Session(String servers, ConnectOptions options) {
    super(servers, options);
    claims = new Claims(dialer, options.toOpen());
  }

  public static Session connect(String servers) throws InterruptedException {
    return connect(servers, new ConnectOptions());
  }

  /**
   * Opens a session on the first coordinator that answers.
   *
   * @param servers host:port, or several with commas or spaces between them
   */
  public static Session connect(String servers, ConnectOptions options) throws InterruptedException {
    Session session = new Session(servers, options);
    long timeout = options.connectTimeout;
    session.claims.loop.post(() -> session.claims.connect(timeout));
    try {
      throwIf(await(session.claims.connected));
      return session;
    } catch (LockException | InterruptedException failure) {
      session.close();
      throw failure;
    }
  }

  /** The coordinator in use, if there is one now. */
  public Optional<String> address() {
    return Optional.ofNullable(claims.link.shownAddress);
  }

  /** Waits, without limit, for an exclusive lock. */
  public HeldLock acquire(String name) throws InterruptedException {
    return acquire(List.of(name), AcquireOptions.DEFAULT);
  }

  public HeldLock acquire(String name, AcquireOptions options) throws InterruptedException {
    return acquire(List.of(name), options);
  }

  public HeldLock acquire(List<String> names) throws InterruptedException {
    return acquire(names, AcquireOptions.DEFAULT);
  }

  /**
   * Waits for all the names together. An interrupt takes the claim out of its queues. If the grant came first, the
   * lock is returned and the thread stays interrupted.
   */
  public HeldLock acquire(List<String> names, AcquireOptions options) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    Claim claim = claim(names, options);
    try {
      await(claim.answer);
    } catch (InterruptedException interrupt) {
      if (claim.answer.complete(Failure.CANCELLED)) {
        claims.loop.post(() -> claims.cancel(claim, Failure.CANCELLED));
        throw interrupt;
      }
      Thread.currentThread().interrupt();
    }
    return granted(claim);
  }

  /** Takes an exclusive lock if it is free now. */
  public Optional<HeldLock> tryAcquire(String name) throws InterruptedException {
    return tryAcquire(List.of(name), AcquireOptions.DEFAULT);
  }

  public Optional<HeldLock> tryAcquire(String name, AcquireOptions options) throws InterruptedException {
    return tryAcquire(List.of(name), options);
  }

  /** Like {@code acquire}, but empty when the lock is busy. It doesn't wait unless given {@code maxWait}. */
  public Optional<HeldLock> tryAcquire(List<String> names, AcquireOptions options) throws InterruptedException {
    try {
      return Optional.of(acquire(names, options.settings.hasWaitMs() ? options : options.maxWait(Duration.ZERO)));
    } catch (LockException failure) {
      if (failure.reason() == Reason.REASON_BUSY) {
        return Optional.empty();
      }
      throw failure;
    }
  }

  /** Waits to become the leader, which shows {@code value} to observers. Lead until the lock ends; close to resign. */
  public HeldLock campaign(String name, String value) throws InterruptedException {
    return acquire(name, AcquireOptions.DEFAULT.value(value));
  }

  /** The name as a {@link java.util.concurrent.locks.Lock}, reentrant for a thread. */
  public FencedLock getLock(String name) {
    return getLock(name, AcquireOptions.DEFAULT);
  }

  public FencedLock getLock(String name, AcquireOptions options) {
    return new FencedLock(this, Checks.name(name), options);
  }

  /** Ends every claim and watch, and returns when the locks are free. It is safe to repeat. */
  @Override
  public void close() {
    claims.loop.post(claims::close);
    super.close();
    claims.closed.join();
  }

  Claim claim(List<String> names, AcquireOptions options) {
    Claim claim = new Claim(List.copyOf(names), options.onQueued);
    Acquire.Builder acquire = options.toAcquire(claim.names);
    if (!claims.loop.post(() -> claims.add(claim, acquire))) {
      throw new LockException(Failure.SESSION_CLOSED);
    }
    return claim;
  }

  /** Waits for the answer through any interrupt. */
  HeldLock granted(Claim claim) {
    throwIf(claim.answer.join());
    return new HeldLock(claims, claim);
  }

  private static Failure await(CompletableFuture<Failure> answer) throws InterruptedException {
    try {
      return answer.get();
    } catch (ExecutionException impossible) {
      throw new AssertionError(impossible);
    }
  }

  private static void throwIf(Failure failure) {
    if (failure != null) {
      throw new LockException(failure);
    }
  }
}
