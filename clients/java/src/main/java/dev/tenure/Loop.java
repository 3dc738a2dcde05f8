package dev.tenure;

import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.netty.channel.EventLoop;
import io.grpc.netty.shaded.io.netty.channel.socket.nio.NioSocketChannel;
import io.grpc.netty.shaded.io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * A session's one thread. It does the session's I/O, and owns its claims, link, search and streams. It runs no code
 * of the user's and no other channel's, so nothing can hold up a heartbeat. Times are nanoseconds.
 */
final class Loop {
  static final long MS = 1_000_000;
  static final long LONG_AGO = Long.MIN_VALUE / 2;
  static final long NEVER = Long.MAX_VALUE / 2;
  /**
   * Where the user's callbacks run. It grows, so that one which blocks delays no other lock's. Virtual threads aren't
   * preempted, so on them the application's busy ones could hold up the news of a loss.
   */
  static final Executor CALLBACKS = Executors.newCachedThreadPool(new DefaultThreadFactory("tenure-callback", true));

  private static final long STARTED = System.nanoTime();

  // Its replacement is missing from the older gRPC versions that an application may pin.
  @SuppressWarnings("deprecation")
  private final EventLoop thread = new io.grpc.netty.shaded.io.netty.channel.nio.NioEventLoopGroup(
      1, new DefaultThreadFactory("tenure-session", true)).next();

  static long now() {
    return System.nanoTime() - STARTED;
  }

  /** Runs the task after those already posted. False if the loop has stopped, when no claim is left. */
  boolean post(Runnable task) {
    try {
      thread.execute(task);
      return true;
    } catch (RejectedExecutionException _) {
      return false;
    }
  }

  Future<?> after(long delay, Runnable task) {
    return thread.schedule(task, delay, TimeUnit.NANOSECONDS);
  }

  static void cancel(Future<?> timerOrNull) {
    if (timerOrNull != null) {
      timerOrNull.cancel(false);
    }
  }

  /** Puts a channel's I/O and its callbacks on this thread. */
  NettyChannelBuilder host(NettyChannelBuilder channel) {
    return channel.eventLoopGroup(thread).channelType(NioSocketChannel.class).executor(this::post);
  }

  /** Ends the thread, once its channels have had a quiet second in which to close. */
  void stop() {
    thread.parent().shutdownGracefully(1, 10, TimeUnit.SECONDS);
  }
}
