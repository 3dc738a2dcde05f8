package dev.tenure;

import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.Reason;
import java.util.List;

/** Every failure of Tenure's. Test {@link #reason} or {@link #wasHeld}, never the message. */
public final class LockException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Failure failure;

  LockException(Failure failure) {
    super(failure.message());
    this.failure = failure;
  }

  LockException(Reason reason, String message) {
    this(new Failure(reason, message));
  }

  /** Why something was refused or lost. The proto says what each reason means. */
  public Reason reason() {
    return failure.reason();
  }

  /** Whether the lock was held before it ended, and so whether guarded work may have run. */
  public boolean wasHeld() {
    return failure.wasHeld();
  }

  /** Who held the lock, when the reason is {@code REASON_BUSY}. */
  public List<Entry> holders() {
    return failure.holders();
  }
}
