package dev.tenure;

import dev.tenure.gen.v1.Opened;
import dev.tenure.gen.v1.Reason;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** Looks for a coordinator that will open a session, and offers each to its link until it is stopped. */
final class Search {
  /** A frozen coordinator accepts connections and says nothing, so the next one is tried beside it. */
  private static final long STAGGER = 200 * Loop.MS;
  private static final long ATTEMPT_TIMEOUT = 5000 * Loop.MS;
  private static final long FIRST_BACKOFF = 25 * Loop.MS;
  /** The pause doubles this many times, to 800 ms. */
  private static final int MAX_DOUBLINGS = 5;

  private final Loop loop;
  private final Link link;
  private final List<Candidate> candidates;
  private int turn;
  private Future<?> timer;

  /** Tries the addresses in the order given. */
  Search(Loop loop, Link link, List<String> addresses) {
    this.loop = loop;
    this.link = link;
    candidates = addresses.stream().map(Candidate::new).toList();
    tryNext();
  }

  static long backoff(int failures) {
    long longest = FIRST_BACKOFF << Math.min(failures, MAX_DOUBLINGS);
    return ThreadLocalRandom.current().nextLong(longest / 2, longest);
  }

  /** Why nothing has been found so far. */
  Failure failure() {
    List<Failure> failures = candidates.stream().map(candidate -> candidate.failure).toList();
    String all = failures.stream().map(Failure::message).collect(Collectors.joining("; "));
    return failures.stream().filter(failure -> failure.reason() != Reason.REASON_UNREACHABLE).findFirst()
        .orElse(new Failure(Reason.REASON_UNREACHABLE, all));
  }

  void stop() {
    Loop.cancel(timer);
    candidates.forEach(Candidate::stop);
  }

  private void tryNext() {
    candidates.get(turn++ % candidates.size()).start();
    schedule(STAGGER);
  }

  /** Each round of the addresses ends with a longer pause. */
  private void schedule(long wait) {
    long pause = turn % candidates.size() == 0 ? backoff(turn / candidates.size() - 1) : 0;
    Loop.cancel(timer);
    timer = loop.after(wait + pause, this::tryNext);
  }

  /** One address. */
  private final class Candidate implements Stream.Listener {
    private final String address;
    private Failure failure;
    /** Null between attempts. */
    private Stream stream;
    private Future<?> timeout;

    Candidate(String address) {
      this.address = address;
      failure = Failure.noAnswer(address);
    }

    void start() {
      if (stream == null) {
        stream = link.dial(address, this);
        timeout = loop.after(ATTEMPT_TIMEOUT, () -> ended(Failure.noAnswer(address)));
      }
    }

    void stop() {
      Loop.cancel(timeout);
      if (stream != null) {
        stream.close();
        stream = null;
      }
    }

    @Override
    public void opened(Opened opened) {
      Stream offered = stream;
      Failure refusal = link.objection(offered, opened);
      if (refusal != null) {
        ended(refusal);
        return;
      }
      stream = null;
      link.switchTo(offered, opened);
    }

    @Override
    public void ended(Failure cause) {
      stop();
      failure = cause;
      schedule(0);
      if (candidates.stream().allMatch(candidate -> candidate.failure.isFinal())) {
        link.claims.refused(cause);
      }
    }
  }
}
