package dev.tenure;

import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.Mode;
import dev.tenure.gen.v1.Reason;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;

/**
 * A name as a {@link Lock}, for code that comes from Redisson or Curator. It is reentrant for a thread, through any
 * FencedLock of the same session and name, and keeps one claim and one fence until the outermost unlock.
 *
 * <p>A lost lock is never silently retaken. The thread hears of the loss from its next lock, its outermost unlock or
 * {@link #isHeldByCurrentThread}.
 */
public final class FencedLock implements Lock {
  record Key(Thread thread, String name) {}

  /** Used only by its own thread. */
  static final class Hold {
    private final HeldLock lock;
    private final Acquire kind;
    private int count = 1;

    Hold(HeldLock lock, Acquire kind) {
      this.lock = lock;
      this.kind = kind;
    }
  }

  private final Session session;
  private final String name;
  private final AcquireOptions options;

  FencedLock(Session session, String name, AcquireOptions options) {
    this.session = session;
    this.name = name;
    this.options = options;
  }

  /** An interrupt neither ends the wait nor costs the thread its place in the queue. */
  @Override
  public void lock() {
    lockThroughInterrupts(options);
  }

  /** Redisson's {@code lock(leaseTime, unit)}: see {@link #tryLock(long, long, TimeUnit)}. */
  public void lock(long maxHold, TimeUnit unit) {
    lockThroughInterrupts(withMaxHold(maxHold, unit));
  }

  @Override
  public void lockInterruptibly() throws InterruptedException {
    if (!reenterUnlessInterrupted()) {
      enter(session.acquire(name, options));
    }
  }

  @Override
  public boolean tryLock() {
    try {
      lockThroughInterrupts(options.maxWait(Duration.ZERO));
      return true;
    } catch (LockException failure) {
      if (failure.reason() == Reason.REASON_BUSY) {
        return false;
      }
      throw failure;
    }
  }

  @Override
  public boolean tryLock(long wait, TimeUnit unit) throws InterruptedException {
    return tryLock(wait, -1, unit);
  }

  /**
   * Redisson's {@code tryLock(waitTime, leaseTime, unit)}. The lock is lost {@code maxHold} after its grant; zero or
   * less sets no limit. Entering again doesn't move the limit. Times are cut to 24 days.
   */
  public boolean tryLock(long wait, long maxHold, TimeUnit unit) throws InterruptedException {
    return reenterUnlessInterrupted()
        || session.tryAcquire(name, withMaxHold(maxHold, unit).maxWait(toDuration(wait, unit)))
            .map(this::enter).isPresent();
  }

  /**
   * The outermost unlock releases, and then throws a {@link LockException} if the lock had been lost.
   *
   * @throws IllegalMonitorStateException if this thread has no hold
   */
  @Override
  public void unlock() {
    Hold hold = ownHold();
    if (--hold.count == 0) {
      session.holds.remove(key());
      hold.lock.close();
    }
  }

  /** Reads the clock. A hold that was lost is given up here, since its thread will now skip the unlock. */
  public boolean isHeldByCurrentThread() {
    Hold hold = session.holds.get(key());
    return hold != null && isStillHeld(hold);
  }

  /** How many times this thread has locked and not unlocked. */
  public int getHoldCount() {
    Hold hold = session.holds.get(key());
    return hold == null ? 0 : hold.count;
  }

  /** The fence of this thread's hold. */
  public long fence() {
    return held().fence();
  }

  /** This thread's hold, for its check and its loss signal. */
  public HeldLock held() {
    return ownHold().lock;
  }

  /** There are no conditions across processes. */
  @Override
  public Condition newCondition() {
    throw new UnsupportedOperationException("a distributed lock has no conditions");
  }

  private void lockThroughInterrupts(AcquireOptions settings) {
    if (!reenter()) {
      enter(session.granted(session.claim(List.of(name), settings)));
    }
  }

  private Hold enter(HeldLock lock) {
    Hold hold = new Hold(lock, options.settings);
    session.holds.put(key(), hold);
    return hold;
  }

  private boolean reenterUnlessInterrupted() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    return reenter();
  }

  private boolean reenter() {
    Hold hold = session.holds.get(key());
    if (hold == null) {
      return false;
    }
    if (!isStillHeld(hold)) {
      hold.lock.check();
    }
    if (!covers(hold.kind, options.settings)) {
      throw new IllegalMonitorStateException(
          "this thread holds " + Checks.quote(name) + " in a weaker mode, and would wait for itself; unlock it first");
    }
    hold.count++;
    return true;
  }

  private boolean isStillHeld(Hold hold) {
    if (hold.lock.isHeld()) {
      return true;
    }
    session.holds.remove(key());
    hold.lock.release();
    return false;
  }

  private static boolean covers(Acquire held, Acquire wanted) {
    boolean isExclusive = held.getMode() != Mode.MODE_SHARED && held.getLimit() == 0;
    return isExclusive || held.getMode() == wanted.getMode() && held.getLimit() == wanted.getLimit()
        && Math.max(1, held.getPermits()) >= wanted.getPermits();
  }

  private Hold ownHold() {
    Hold hold = session.holds.get(key());
    if (hold == null) {
      throw new IllegalMonitorStateException("this thread doesn't hold " + Checks.quote(name));
    }
    return hold;
  }

  private Key key() {
    return new Key(Thread.currentThread(), name);
  }

  private AcquireOptions withMaxHold(long maxHold, TimeUnit unit) {
    return maxHold > 0 ? options.maxHold(toDuration(maxHold, unit)) : options;
  }

  private static Duration toDuration(long time, TimeUnit unit) {
    return Duration.ofNanos(Math.min(unit.toNanos(time), Checks.MAX_DURATION.toNanos()));
  }
}
