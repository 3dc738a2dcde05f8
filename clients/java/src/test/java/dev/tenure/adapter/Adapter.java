package dev.tenure.adapter;

import com.google.gson.Gson;
import dev.tenure.HeldLock;
import dev.tenure.Leadership;
import dev.tenure.LockException;
import dev.tenure.Session;
import dev.tenure.Watch;
import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.WatchResponse;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lets the conformance suite drive this client. test/conformance/README.md has its protocol. */
public final class Adapter {
  private static final Gson JSON = new Gson();
  private static final PrintStream OUTPUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);
  private static final Map<Integer, Session> SESSIONS = new ConcurrentHashMap<>();
  private static final Map<Integer, HeldLock> LOCKS = new ConcurrentHashMap<>();
  private static final Map<Integer, Thread> THREADS = new ConcurrentHashMap<>();

  private final Command command;
  private final Session session;

  private Adapter(Command command) {
    this.command = command;
    session = SESSIONS.get(command.session());
  }

  static void main() throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Command command = JSON.fromJson(line, Command.class);
      Thread thread = Thread.ofPlatform().daemon().unstarted(new Adapter(command)::answer);
      THREADS.put(command.id(), thread);
      thread.start();
    }
  }

  private void answer() {
    try {
      say(run());
    } catch (LockException failure) {
      say(Map.of("error", reasonOf(failure), "message", failure.getMessage()));
    } catch (InterruptedException _) {
      say(Map.of("error", "CANCELLED", "message", "interrupted"));
    } catch (IOException | RuntimeException bug) {
      say(Map.of("error", "UNSPECIFIED", "message", bug.toString()));
    }
  }

  private Map<String, Object> run() throws InterruptedException, IOException {
    switch (command.op()) {
      case "acquire" -> {
        return granted(session.acquire(command.names(), command.acquireOptions()));
      }
      case "try" -> {
        return session.tryAcquire(command.names(), command.acquireOptions()).map(this::granted)
            .orElse(Map.of("error", "BUSY", "message", "busy"));
      }
      case "campaign" -> {
        return granted(session.campaign(command.name(), command.value()));
      }
      case "connect" -> SESSIONS.put(command.id(), Session.connect(command.servers(), command.connectOptions()));
      case "close" -> session.close();
      case "cancel" -> THREADS.get(command.claim()).interrupt();
      case "check" -> LOCKS.get(command.claim()).check();
      case "release" -> LOCKS.get(command.claim()).release();
      case "watch" -> watch();
      case "observe" -> observe();
      case "count" -> count();
      default -> throw new IllegalArgumentException(command.op());
    }
    return Map.of();
  }

  private Map<String, Object> granted(HeldLock lock) {
    LOCKS.put(command.id(), lock);
    lock.ended().thenAccept(why -> say(Map.of("event", "ended", "reason", reasonOf(why))));
    return Map.of("fence", Long.toString(lock.fence()));
  }

  private void watch() throws InterruptedException {
    try (Watch<WatchResponse> watch = session.watch(command.name())) {
      while (true) {
        WatchResponse next = watch.next();
        String state = next.getState().name().replace("WATCH_STATE_", "").toLowerCase(Locale.ROOT);
        say(Map.of("event", "state", "state", state,
            "owners", next.getHoldersList().stream().map(Entry::getOwner).toList()));
      }
    }
  }

  private void observe() throws InterruptedException {
    try (Watch<Leadership> watch = session.observe(command.name())) {
      while (true) {
        Leadership next = watch.next();
        say(next.leader().map(leader -> Map.of("event", "leader", "state", "leader", "value", leader.getValue()))
            .orElse(Map.of("event", "leader", "state", next.isKnown() ? "none" : "unknown")));
      }
    }
  }

  private void count() throws InterruptedException, IOException {
    Path file = Path.of(command.file());
    Path draft = Path.of(file + "." + ProcessHandle.current().pid());
    while (true) {
      try (HeldLock lock = command.unlocked() ? null : session.acquire(command.name())) {
        long value = Long.parseLong(Files.readString(file).strip()) + 1;
        Thread.sleep(1);
        Files.move(Files.writeString(draft, Long.toString(value)), file, StandardCopyOption.ATOMIC_MOVE);
        say(Map.of("event", "counted", "value", value, "fence", Long.toString(lock == null ? 0 : lock.fence())));
      }
    }
  }

  private void say(Map<String, ?> fields) {
    Map<String, Object> message = new HashMap<>(fields);
    message.put("id", command.id());
    OUTPUT.println(JSON.toJson(message));
  }

  private static String reasonOf(LockException failure) {
    return failure.reason().name().replace("REASON_", "");
  }
}
