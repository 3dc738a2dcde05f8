package dev.tenure;

import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.Mode;
import dev.tenure.gen.v1.Queued;
import dev.tenure.gen.v1.Reason;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The settings of a claim. It never changes: each method returns a copy. Start from {@link #DEFAULT}. */
public final class AcquireOptions {
  /** An exclusive lock, with no limit on the wait or the hold. */
  public static final AcquireOptions DEFAULT = new AcquireOptions(Acquire.getDefaultInstance(), null);

  final Acquire settings;
  final Consumer<Queued> onQueued;

  private AcquireOptions(Acquire settings, Consumer<Queued> onQueued) {
    this.settings = settings;
    this.onQueued = onQueued;
  }

  /** Give up after this long, with {@code REASON_BUSY}. With zero or less, the claim is a try. */
  public AcquireOptions maxWait(Duration wait) {
    return with(settings.toBuilder().setWaitMs(wait.isNegative() ? 0 : Checks.ms("maxWait", wait, 0)));
  }

  /** Hold together with other shared claims. */
  public AcquireOptions shared() {
    return with(settings.toBuilder().setMode(Mode.MODE_SHARED));
  }

  /** Make the name a semaphore of this size. */
  public AcquireOptions limit(int size) {
    return with(settings.toBuilder().setLimit(Checks.count("limit", size)));
  }

  /** How much of {@link #limit} to take; 1 by default. */
  public AcquireOptions permits(int count) {
    return with(settings.toBuilder().setPermits(Checks.count("permits", count)));
  }

  /** Lose the lock this long after the grant, even while heartbeats go on. */
  public AcquireOptions maxHold(Duration limit) {
    return with(settings.toBuilder().setMaxHoldMs(Checks.ms("maxHold", limit, 1)));
  }

  /** Keep the name taken this long after the grant, even after a release or a crash. */
  public AcquireOptions minHold(Duration least) {
    return with(settings.toBuilder().setMinHoldMs(Checks.ms("minHold", least, 0)));
  }

  /** Shown to those who watch or inspect the name. */
  public AcquireOptions value(String value) {
    return with(settings.toBuilder().setValue(Checks.text("the value", value)));
  }

  /** Called once, on a thread of a pool, if the claim has to wait. */
  public AcquireOptions onQueued(Consumer<Queued> listener) {
    return new AcquireOptions(settings, listener);
  }

  private AcquireOptions with(Acquire.Builder changed) {
    return new AcquireOptions(changed.build(), onQueued);
  }

  Acquire.Builder toAcquire(List<String> names) {
    Acquire.Builder acquire = settings.toBuilder().setBrief(onQueued == null);
    int chars = 0;
    for (String name : names) {
      acquire.addNames(Checks.name(name));
      chars += name.length() + 1;
      if (chars > Checks.MAX_CHARS) {
        throw new LockException(Reason.REASON_INVALID_NAME, "a claim takes at most 32 names, of 4,096 bytes together");
      }
    }
    return acquire;
  }
}
