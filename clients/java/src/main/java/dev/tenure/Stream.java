package dev.tenure;

import dev.tenure.gen.v1.Command;
import dev.tenure.gen.v1.Event;
import dev.tenure.gen.v1.Open;
import dev.tenure.gen.v1.Opened;
import dev.tenure.gen.v1.Resume;
import dev.tenure.gen.v1.SessionRequest;
import dev.tenure.gen.v1.SessionResponse;
import java.util.ArrayDeque;
import java.util.concurrent.Future;

/** One session stream and its lease: batching, heartbeats and the deadline. */
final class Stream {
  /** Twice the 1% by which two clocks' rates may differ. */
  private static final double CLOCK_DRIFT = 0.02;
  /** Room for the timer that reports a loss to be late. */
  private static final long TIMER_MARGIN = 25 * Loop.MS;
  private static final long MIN_HEARTBEAT = 25 * Loop.MS;
  /** Half the protocol's limit on a request. */
  private static final int BATCH_BYTES = 512 * 1024;

  /** Whoever owns the stream now. */
  interface Listener {
    /** The stream broke, or its deadline passed. Nothing is called after this. */
    void ended(Failure failure);

    default void opened(Opened opened) {}

    default void event(Event event) {}

    /** The deadline or {@link Stream#isFading} may have changed. */
    default void health() {}
  }

  final String address;
  Listener listener;
  long deadline = Loop.LONG_AGO;

  private final Loop loop;
  private final Open open;
  private final Wire wire;
  /** When each request after the {@code answered}-th was sent. */
  private final ArrayDeque<Long> sentAt = new ArrayDeque<>();
  private long answered;
  /**
   * Until when an unanswered heartbeat isn't repeated.
   * More heartbeats would only bury a coordinator that has fallen behind.
   */
  private long quietUntil = Loop.LONG_AGO;
  private long latestLease;
  private long longestLease;
  private SessionRequest.Builder batch;
  private int batchBytes;
  /** Null before Opened, and after {@link #retire}. */
  private Future<?> timer;
  private boolean isOver;

  Stream(Loop loop, Dialer dialer, String address, Open open, Listener listener) {
    this.loop = loop;
    this.address = address;
    this.open = open;
    this.listener = listener;
    wire = new Wire(loop, dialer, this);
  }

  /** The first request waits for this, so that the handshake uses up none of the lease. */
  void connected() {
    write(SessionRequest.newBuilder().setOpen(open).build());
  }

  /** Heartbeats aren't extending the lease: the coordinator, the link to it or its store is in trouble. */
  boolean isFading() {
    return deadline - Loop.now() <= longestLease / 2;
  }

  /** The command goes with all those that threads have already posted to the loop. */
  void send(Command.Builder draft) {
    if (batchBytes > BATCH_BYTES) {
      flush();
    }
    if (batch == null) {
      batch = SessionRequest.newBuilder();
      loop.post(this::flush);
    }
    Command command = draft.build();
    batch.addCommands(command);
    batchBytes += command.getSerializedSize() + 4;
  }

  void resume(Resume resume) {
    write(SessionRequest.newBuilder().setResume(resume).build());
  }

  /** Leaves the stream open, but sends nothing more on it and reports only its break. */
  void retire(Listener broken) {
    batch = null;
    Loop.cancel(timer);
    timer = null;
    listener = broken;
  }

  void close() {
    if (!isOver) {
      isOver = true;
      Loop.cancel(timer);
      // Later, so that locks have ended before the coordinator can pass them on.
      loop.post(wire::close);
    }
  }

  void receive(SessionResponse response) {
    boolean isFirst = response.getEventsCount() > 0 && response.getEvents(0).hasOpened();
    if (isFirst) {
      extend(response);
    }
    // The holder may already have been told to stop, so a late reply can't revive the lease.
    if (isFirst || timer != null) {
      checkDeadline();
    }
    for (Event event : response.getEventsList()) {
      if (isOver) {
        return;
      } else if (event.hasClosed()) {
        end(new Failure(event.getClosed().getReason(), event.getClosed().getMessage()));
      } else if (event.hasOpened()) {
        opened(event.getOpened());
      } else {
        listener.event(event);
      }
    }
    if (!isOver && timer != null) {
      // After the events: a lost claim keeps the deadline that it had before this response.
      extend(response);
      listener.health();
    }
  }

  void end(Failure failure) {
    if (!isOver) {
      close();
      listener.ended(failure);
    }
  }

  private void opened(Opened opened) {
    tick();
    if (!isOver) {
      listener.opened(opened);
    }
  }

  private void flush() {
    if (batch != null) {
      write(batch.build());
      batch = null;
      batchBytes = 0;
    }
  }

  private void write(SessionRequest request) {
    if (!isOver) {
      sentAt.add(Loop.now());
      wire.send(request);
    }
  }

  private void extend(SessionResponse response) {
    long count = response.getReceived() - answered;
    if (count < 1 || count > sentAt.size()) {
      return;
    }
    long sent = 0;
    for (; answered < response.getReceived(); answered++) {
      sent = sentAt.remove();
    }
    quietUntil = Loop.LONG_AGO;
    latestLease = (long) (response.getValidForMs() * (1 - CLOCK_DRIFT) * Loop.MS) - TIMER_MARGIN;
    longestLease = Math.max(longestLease, latestLease);
    // Counted from the send: the coordinator's countdown can't have started earlier.
    deadline = Math.max(deadline, sent + latestLease);
  }

  private void tick() {
    checkDeadline();
    if (isOver) {
      return;
    }
    long left = deadline - Loop.now();
    long untilDue = left - latestLease * 2 / 3;
    timer = loop.after(Math.min(left, Math.max(MIN_HEARTBEAT, untilDue > 0 ? untilDue : left / 4)), this::tick);
    if (untilDue <= 0) {
      if (Loop.now() >= quietUntil) {
        quietUntil = Loop.now() + latestLease / 3;
        write(SessionRequest.getDefaultInstance());
      }
      listener.health();
    }
  }

  private void checkDeadline() {
    if (Loop.now() >= deadline) {
      end(Failure.LEASE_EXPIRED);
    }
  }
}
