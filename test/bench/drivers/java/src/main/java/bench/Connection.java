package bench;

import java.util.List;

/** One client of a lock library. */
interface Connection {
  /** The size of a semaphore. */
  int PERMITS = 4;

  enum Mode {
    EXCLUSIVE,
    READ,
    WRITE,
    PERMIT
  }

  /** One task's own lock object. */
  interface Lock {
    /** Waits for the lock, and returns what releases it. */
    AutoCloseable acquire() throws Exception;
  }

  Lock lock(List<String> names, Mode mode);
}
