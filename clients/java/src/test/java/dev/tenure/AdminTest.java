package dev.tenure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.LockSummary;
import dev.tenure.gen.v1.Reason;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AdminTest extends Rig {
  @Test
  void passesADeadAddressAndListsEveryPage() throws Exception {
    for (int group = 0; group < 34; group++) {
      String prefix = name + group + "/";
      session.acquire(IntStream.range(0, 30).mapToObj(index -> prefix + index).toList());
    }
    HeldLock lock = session.acquire(name);
    // Bound and not listening, so it refuses.
    try (Socket dead = new Socket()) {
      dead.bind(new InetSocketAddress("127.0.0.1", 0));
      Admin admin = new Admin(" 127.0.0.1:" + dead.getLocalPort() + " , " + SERVER + "\n", new ConnectOptions());
      try (admin) {
        assertEquals(List.of(lock.fence()), admin.revoke(name, "a test").stream().map(Entry::getFence).toList());
        assertEquals(34 * 30 + 1, admin.list(name).stream().map(LockSummary::getName).distinct().count());
        Entry holder = admin.inspect(name + "0/0").getHolders(0);
        assertTrue(admin.check(name + "0/0", holder.getFence()));
        assertFalse(admin.check(name + "0/0", lock.fence()));
      }
      assertFails(Reason.REASON_SESSION_CLOSED, () -> admin.inspect(name));
    }
  }

  @Test
  void aWatchEndsWithAnInterruptItsCloseOrItsSession() throws Exception {
    HeldLock leader = session.campaign(name, "alice:80");
    Watch<Leadership> watch = session.observe(name);
    assertEquals("alice:80", watch.next().leader().orElseThrow().getValue());
    Thread.currentThread().interrupt();
    assertThrows(InterruptedException.class, watch::next);
    leader.close();
    assertEquals(new Leadership(true, Optional.empty()), watch.next());

    Running<LockException> reader = start(() -> assertFails(Reason.REASON_CANCELLED, watch::next));
    watch.close();
    reader.result().get();
    Watch<Leadership> other = session.observe(name);
    session.close();
    assertFails(Reason.REASON_SESSION_CLOSED, other::next);
  }
}
