package bench;

import bench.Connection.Lock;
import dev.tenure.Session;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.locks.InterProcessLock;
import org.apache.curator.framework.recipes.locks.InterProcessMultiLock;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.framework.recipes.locks.InterProcessReadWriteLock;
import org.apache.curator.framework.recipes.locks.InterProcessSemaphoreV2;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** The plug-ins. */
final class Libraries {
  private Libraries() {}

  static Connection connect(String library, String target) throws Exception {
    return switch (library) {
      case "tenure" -> tenure(target);
      case "curator" -> curator(target);
      case "redisson" -> redisson(target, RedissonClient::getLock);
      case "redisson-fair" -> redisson(target, RedissonClient::getFairLock);
      default -> throw new IllegalArgumentException("this driver has no " + library);
    };
  }

  private static Connection tenure(String target) throws InterruptedException {
    Session session = Session.connect(target);
    return (names, mode) -> {
      if (mode != Connection.Mode.EXCLUSIVE) {
        throw new IllegalArgumentException("this driver has only Tenure's exclusive lock");
      }
      return () -> session.acquire(names);
    };
  }

  private static Connection curator(String target) throws InterruptedException {
    CuratorFramework client =
        CuratorFrameworkFactory.builder()
            .connectString(target)
            .retryPolicy(new ExponentialBackoffRetry(100, 3))
            // Stay on the server that was given, so that an ensemble is loaded evenly.
            .ensembleTracker(false)
            .build();
    client.start();
    client.blockUntilConnected();
    return (names, mode) -> {
      List<String> paths = names.stream().map(name -> "/curator/" + name).toList();
      String path = paths.getFirst();
      return switch (mode) {
        case READ -> recipe(new InterProcessReadWriteLock(client, path).readLock());
        case WRITE -> recipe(new InterProcessReadWriteLock(client, path).writeLock());
        case PERMIT -> new InterProcessSemaphoreV2(client, path, Connection.PERMITS)::acquire;
        case EXCLUSIVE ->
            recipe(
                paths.size() > 1
                    ? new InterProcessMultiLock(client, paths)
                    : new InterProcessMutex(client, path));
      };
    };
  }

  private static Lock recipe(InterProcessLock lock) {
    return () -> {
      lock.acquire();
      return lock::release;
    };
  }

  /** Each client keeps its default pool, since it sends one command at a time on a connection. */
  private static Connection redisson(String target, BiFunction<RedissonClient, String, RLock> get) {
    var config = new Config();
    config.useSingleServer().setAddress(target);
    RedissonClient client = Redisson.create(config);
    return (names, mode) -> {
      RLock lock = get.apply(client, names.getFirst());
      return () -> {
        lock.lock();
        return lock::unlock;
      };
    };
  }
}
