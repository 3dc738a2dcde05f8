import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.concurrent.TimeUnit;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** A service that locks with Redisson. It reads lines of "NUMBER VERB NAME" and answers each with "NUMBER=RESULT". */
public final class RedissonPeer {
  public static void main(String[] args) throws Exception {
    Config config = new Config().setThreads(2).setNettyThreads(2);
    config
        .useSingleServer()
        .setAddress(args[0])
        .setDatabase(Integer.parseInt(args[1]))
        .setConnectionMinimumIdleSize(1);
    RedissonClient redisson = Redisson.create(config);
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ");
      System.out.println(words[0] + "=" + perform(words[1], redisson.getLock(words[2])));
    }
    redisson.shutdown();
  }

  private static boolean perform(String verb, RLock lock) {
    boolean done = true;
    switch (verb) {
      case "try" -> done = lock.tryLock();
      case "force" -> done = lock.forceUnlock();
      case "lock" -> lock.lock();
      case "lease" -> lock.lock(1, TimeUnit.SECONDS);
      case "unlock" -> lock.unlock();
      default -> throw new IllegalArgumentException(verb);
    }
    return done;
  }
}
