package dev.tenure;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenure.gen.v1.Reason;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FencedLockTest extends Rig {
  @Test
  void isReentrantForAThreadAndKeepsOneFence() throws Exception {
    FencedLock outer = session.getLock(name);
    FencedLock inner = session.getLock(name);
    outer.lock();
    long fence = outer.fence();
    assertTrue(inner.tryLock());
    assertEquals(fence, inner.fence());
    assertEquals(2, outer.getHoldCount());
    inner.unlock();
    assertFalse(start(outer::tryLock).result().get());
    start(() -> assertThrows(IllegalMonitorStateException.class, outer::unlock)).result().get();
    outer.unlock();
    assertTrue(outer.tryLock(Long.MAX_VALUE, DAYS));
    assertTrue(outer.fence() > fence);
  }

  @Test
  void redissonsTryLockIsATryWithAHoldLimit() throws Exception {
    FencedLock lock = session.getLock(name);
    assertTrue(lock.tryLock(0, 50, SECONDS));
    assertFalse(start(() -> lock.tryLock(0, 50, SECONDS)).result().get());
    lock.unlock();
    assertTrue(lock.tryLock(0, 50, MILLISECONDS));
    assertEquals(Reason.REASON_HOLD_LIMIT, lock.held().ended().toCompletableFuture().get().reason());
    assertFails(Reason.REASON_HOLD_LIMIT, lock::unlock);
    assertTrue(lock.tryLock());
  }

  @Test
  void aLostLockIsNotEnteredAgain() throws Exception {
    FencedLock lock = session.getLock(name);
    lock.lock();
    revoke(lock.held());
    assertFails(Reason.REASON_REVOKED, lock::lock);
    assertThrows(IllegalMonitorStateException.class, lock::unlock);
  }

  @Test
  void aThreadThatSkipsTheUnlockOfALostLockCanLockAgain() throws Exception {
    FencedLock lock = session.getLock(name);
    lock.lock();
    revoke(lock.held());
    assertFalse(lock.isHeldByCurrentThread());
    assertTrue(lock.tryLock());
  }

  @Test
  void aReaderDoesNotEnterAsAWriter() {
    Lock read = session.getLock(name, AcquireOptions.DEFAULT.shared());
    read.lock();
    assertTrue(read.tryLock());
    assertThrows(IllegalMonitorStateException.class, session.getLock(name)::lock);
  }

  @Test
  void lockWaitsThroughAnInterrupt() throws Exception {
    HeldLock holder = session.acquire(name);
    CompletableFuture<Object> queued = new CompletableFuture<>();
    FencedLock lock = session.getLock(name, telling(queued));
    Running<Boolean> waiter = start(() -> {
      lock.lock();
      return lock.isHeldByCurrentThread() && Thread.interrupted();
    });
    queued.get();
    waiter.thread().interrupt();
    holder.close();
    assertTrue(waiter.result().get());
  }

  @Test
  void threadsOnOneSessionExcludeEachOther() throws Exception {
    Lock lock = session.getLock(name);
    int[] counter = {0};
    List<Running<Object>> workers = Stream.generate(() -> start(() -> {
      for (int round = 0; round < 10; round++) {
        lock.lockInterruptibly();
        int seen = counter[0];
        Thread.sleep(1);
        counter[0] = seen + 1;
        lock.unlock();
      }
      return null;
    })).limit(16).toList();
    for (Running<Object> worker : workers) {
      worker.result().get();
    }
    assertEquals(160, counter[0]);
  }
}
