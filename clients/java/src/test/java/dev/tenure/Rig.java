package dev.tenure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tenure.gen.v1.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a lock name and a session, on a real coordinator that all share. `make build` builds it. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Rig {
  static final String SERVER = serve();

  Session session;
  String name;

  /** A task on a thread of its own. */
  record Running<T>(Thread thread, FutureTask<T> result) {}

  @BeforeEach
  void open(TestInfo test) throws InterruptedException {
    session = Session.connect(SERVER, patient().owner("alice"));
    name = test.getDisplayName();
  }

  @AfterEach
  void close() {
    session.close();
  }

  static ConnectOptions patient() {
    return new ConnectOptions().connectTimeout(Duration.ofMinutes(1));
  }

  static <T> Running<T> start(Callable<T> task) {
    FutureTask<T> result = new FutureTask<>(task);
    return new Running<>(Thread.ofPlatform().start(result), result);
  }

  static LockException assertFails(Reason reason, Executable action) {
    LockException failure = assertThrows(LockException.class, action);
    assertEquals(reason, failure.reason(), failure.getMessage());
    return failure;
  }

  /** Revokes the test's name, and waits until its holder has heard. */
  LockException revoke(HeldLock lock) throws InterruptedException {
    session.revoke(name, "a test");
    return lock.ended().toCompletableFuture().join();
  }

  /** Options that complete the future when their claim is queued. */
  static AcquireOptions telling(CompletableFuture<Object> queued) {
    return AcquireOptions.DEFAULT.onQueued(queued::complete);
  }

  private static String serve() {
    try {
      Path data = Files.createTempDirectory(Path.of("target"), "coordinator");
      Path log = data.resolve("log");
      Process serve = new ProcessBuilder(
          "node", "../../dist/src/cli/main.js", "serve", "--listen", "127.0.0.1:0", "--data-dir", data.toString())
          .redirectError(log.toFile()).start();
      Runtime.getRuntime().addShutdownHook(new Thread(serve::destroyForcibly));
      Pattern ready = Pattern.compile("(?m)^(?=.*\"message\":\"ready\").*\"address\":\"([^\"]+)\"");
      while (serve.isAlive()) {
        Matcher line = ready.matcher(Files.readString(log));
        if (line.find()) {
          return line.group(1);
        }
        Thread.sleep(20);
      }
      throw new IllegalStateException("the coordinator ended: " + Files.readString(log));
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    } catch (InterruptedException cause) {
      throw new IllegalStateException(cause);
    }
  }
}
