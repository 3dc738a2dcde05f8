package dev.tenure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenure.gen.v1.Reason;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

class SessionTest extends Rig {
  @Test
  void tryWithResourcesReleasesEvenOnAnInterruptedThread() throws Exception {
    HeldLock lock = session.acquire(name);
    try (lock) {
      assertEquals("alice", assertFails(Reason.REASON_BUSY,
          () -> session.acquire(name, AcquireOptions.DEFAULT.maxWait(Duration.ZERO))).holders().getFirst().getOwner());
      Thread.currentThread().interrupt();
    }
    assertTrue(Thread.interrupted());
    assertFails(Reason.REASON_RELEASED, lock::check);
    assertTrue(session.tryAcquire(name).isPresent());
  }

  @Test
  void closeReportsOnceALossThatTheBlockIgnored() throws Exception {
    HeldLock lock = session.acquire(name);
    assertEquals(Reason.REASON_REVOKED, revoke(lock).reason());
    assertFalse(lock.remaining().isZero());
    assertTrue(assertFails(Reason.REASON_REVOKED, lock::close).wasHeld());
    lock.close();
    assertTrue(lock.remaining().isZero());
    assertTrue(session.tryAcquire(name).isPresent());
  }

  @Test
  void theFailureOfACheckSurvivesTheCloseAfterIt() {
    assertFails(Reason.REASON_REVOKED, () -> {
      try (HeldLock lock = session.acquire(name)) {
        revoke(lock);
        lock.check();
      }
    });
  }

  @Test
  void anInterruptEndsTheWaitAndLeavesTheQueue() throws Exception {
    HeldLock lock = session.acquire(name);
    CompletableFuture<Object> queued = new CompletableFuture<>();
    Running<HeldLock> waiter = start(() -> session.acquire(name, telling(queued)));
    queued.get();
    waiter.thread().interrupt();
    assertInstanceOf(InterruptedException.class,
        assertThrows(ExecutionException.class, waiter.result()::get).getCause());
    lock.close();
    assertTrue(session.tryAcquire(name).isPresent());
  }

  @Test
  void callbacksThatBlockStallNeitherHeartbeatsNorEachOther() throws Exception {
    CompletableFuture<Object> never = new CompletableFuture<>();
    try (Session brief = Session.connect(SERVER, patient().ttl(Duration.ofSeconds(2)))) {
      HeldLock kept = brief.acquire(name + "/kept");
      HeldLock limited = brief.acquire(name + "/limited", AcquireOptions.DEFAULT.maxHold(Duration.ofMillis(2500)));
      brief.acquire(name).ended().thenRun(never::join);
      brief.tryAcquire(name, AcquireOptions.DEFAULT.maxWait(Duration.ofMillis(50)).onQueued(_ -> never.join()));
      session.revoke(name, "a test");
      assertEquals(Reason.REASON_HOLD_LIMIT, limited.ended().toCompletableFuture().get().reason());
      kept.close();
    } finally {
      never.complete(null);
    }
  }

  @Test
  void checkReadsTheClockWhileTheSessionsThreadIsPaused() throws Exception {
    CompletableFuture<Object> resumed = new CompletableFuture<>();
    Claims claims = new Claims(new Dialer(SERVER, patient()), patient().toOpen());
    Claim claim = new Claim(List.of(name), null);
    claims.loop.post(() -> claims.add(claim, AcquireOptions.DEFAULT.toAcquire(claim.names)));
    claim.answer.get();
    HeldLock lock = new HeldLock(claims, claim);
    lock.check();
    CompletableFuture<Object> paused = new CompletableFuture<>();
    claims.loop.post(() -> {
      claims.link.shownDeadline = Loop.now();
      paused.complete(null);
      resumed.join();
    });
    paused.get();
    assertFails(Reason.REASON_LEASE_EXPIRED, lock::check);
    // The lease turns out to be alive. The lock isn't revived, and goes to the next claim.
    resumed.complete(null);
    session.acquire(name);
    assertFalse(lock.isHeld());
    claims.loop.post(claims::close);
  }

  @Test
  void aClosedSessionEndsItsThreadAndStillAnswers() throws Exception {
    HeldLock lock = session.acquire(name);
    session.close();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("tenure-session")) {
        thread.join();
      }
    }
    assertFails(Reason.REASON_SESSION_CLOSED, lock::close);
    assertFails(Reason.REASON_SESSION_CLOSED, () -> session.acquire(name));
  }

  @Test
  void whatTheWireWouldChangeIsRefusedAlone() throws Exception {
    try (HeldLock lock = session.acquire(name + "\uD83D\uDD12")) {
      for (String bad : List.of("", "\uD83D", "x".repeat(17 << 20))) {
        assertFails(Reason.REASON_INVALID_NAME, () -> session.acquire(bad));
      }
      assertFails(Reason.REASON_INVALID_ARGUMENT, () -> AcquireOptions.DEFAULT.maxHold(Duration.ZERO));
      assertFails(Reason.REASON_INVALID_ARGUMENT, () -> AcquireOptions.DEFAULT.maxWait(Duration.ofMillis(1L << 32)));
      assertFails(Reason.REASON_INVALID_ARGUMENT, () -> AcquireOptions.DEFAULT.limit(-1));
      assertTrue(lock.isHeld());
    }
  }

  @Test
  void anAddressMayBeAnIpv6LiteralOrANameInAnyCase() throws Exception {
    for (String host : List.of("[::ffff:7f00:1]", "LocalHost")) {
      try (Session other = Session.connect(SERVER.replace("127.0.0.1", host), patient())) {
        other.acquire(name);
      }
    }
  }

  @Test
  void badSettingsAreNamedAndAKeyIsNot() {
    for (String servers : List.of(" ", "http://" + SERVER, "127.0.0.1:70000")) {
      assertFails(Reason.REASON_INVALID_ARGUMENT, () -> Session.connect(servers));
    }
    assertFalse(assertFails(Reason.REASON_INVALID_ARGUMENT,
        () -> Session.connect(SERVER, patient().apiKey("top\nsecret"))).getMessage().contains("secret"));
    assertFails(Reason.REASON_INVALID_ARGUMENT,
        () -> Session.connect(SERVER, patient().ca(Path.of("pom.xml"))));
  }
}
