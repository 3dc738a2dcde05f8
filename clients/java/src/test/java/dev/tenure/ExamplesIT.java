package dev.tenure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs the jar to be installed, so a plain `mvn install` leaves it out. */
class ExamplesIT extends Rig {
  @TempDir
  Path outside;

  @Test
  void theExamplesRunFromAProjectOutsideTheCheckout() throws Exception {
    run("cp", "-r", absolute("examples/pom.xml"), absolute("examples/src"), ".");
    run("mvn", "--batch-mode", "--quiet", "compile", "dependency:build-classpath");

    assertEquals("granted with fence N\n", example("shop.BareStub"));
    assertEquals("cancelled order 1 with fence N; stock is 12\ncancelled order 3 with fence N; stock is 15\n",
        example("shop.CancelOrders"));
    assertTrue(session.tryAcquire("orders/cancel-unpaid").isPresent());
    assertEquals("another instance is at it\n", example("shop.CancelOrders"));
  }

  @Test
  void theReadmeShowsTheExamplesAsTheyAre() throws IOException {
    String readme = Files.readString(Path.of("README.md"));
    for (String example : List.of("CancelOrders", "BareStub")) {
      String source = Files.readString(Path.of("examples/src/main/java/shop", example + ".java"));
      String main = source.substring(source.indexOf("  void main"), source.lastIndexOf('}'));
      assertTrue(readme.contains(main.indent(-2)), example);
    }
  }

  /** All that it prints, so that a warning from the JVM fails the test. */
  private String example(String main) throws IOException, InterruptedException {
    String classpath = "target/classes:" + Files.readString(outside.resolve("target/classpath"));
    return run("java", "--enable-native-access=ALL-UNNAMED", "-Xmx64m", "-XX:TieredStopAtLevel=1",
        "-cp", classpath, main, SERVER).replaceAll("fence [1-9]\\d*", "fence N");
  }

  private String run(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).directory(outside.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), output);
    return output;
  }

  private static String absolute(String path) {
    return Path.of(path).toAbsolutePath().toString();
  }
}
