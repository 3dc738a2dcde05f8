import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.retry.RetryNTimes;

/** Takes Curator's locks as told, a line at a time: {@code NUMBER acquire|try|release KIND PATH}. */
final class CuratorPeer {
  private CuratorPeer() {}

  public static void main(String[] args) throws Exception {
    Map<String, InterProcessLock> locks = new HashMap<>();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try (CuratorFramework client = CuratorFrameworkFactory.newClient(args[0], new RetryNTimes(5, 200))) {
      client.start();
      for (String line = input.readLine(); line != null; line = input.readLine()) {
        String[] words = line.split(" ");
        InterProcessLock lock = locks.computeIfAbsent(words[2] + words[3], _ -> make(client, words[2], words[3]));
        boolean done = true;
        switch (words[1]) {
          case "acquire" -> lock.acquire();
          case "try" -> done = lock.acquire(0, TimeUnit.SECONDS);
          default -> lock.release();
        }
        System.out.println(words[0] + " " + done);
      }
    }
  }

  private static InterProcessLock make(CuratorFramework client, String kind, String path) {
    return switch (kind) {
      case "read" -> new InterProcessReadWriteLock(client, path).readLock();
      case "write" -> new InterProcessReadWriteLock(client, path).writeLock();
      default -> new InterProcessMutex(client, path);
    };
  }
}
