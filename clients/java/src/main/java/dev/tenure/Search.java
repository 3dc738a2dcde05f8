package dev.tenure;

import dev.tenure.gen.v1.Opened;
import dev.tenure.gen.v1.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** Looks for a coordinator that will open a session, and offers each to its link until it is stopped. */
final class Search {
  /** A frozen coordinator accepts connections and says nothing, so the next one is tried beside it. */
  private static final long STAGGER = 200 * Loop.MS;
  /** One address may lead to several coordinators, or a fresh connection succeed where another hangs. */
  private static final long SAME_ADDRESS_STAGGER = 1000 * Loop.MS;
  private static final long ATTEMPT_TIMEOUT = 5000 * Loop.MS;
  private static final long FIRST_BACKOFF = 25 * Loop.MS;
  /** The pause doubles this many times, to 800 ms. */
  private static final int MAX_DOUBLINGS = 5;

  private final Loop loop;
  private final Link link;
  private final List<String> addresses;
  private final List<Attempt> attempts = new ArrayList<>();
  /** The latest of each address. */
  private final Map<String, Failure> failures = new LinkedHashMap<>();
  private int turn;
  private Future<?> timer;

  /** Tries the addresses in the order given. */
  Search(Loop loop, Link link, List<String> addresses) {
    this.loop = loop;
    this.link = link;
    this.addresses = List.copyOf(addresses);
    addresses.forEach(address -> failures.put(address, Failure.noAnswer(address)));
    tryNext();
  }

  static long backoff(int failures) {
    long longest = FIRST_BACKOFF << Math.min(failures, MAX_DOUBLINGS);
    return ThreadLocalRandom.current().nextLong(longest / 2, longest);
  }

  /** Why nothing has been found so far. */
  Failure failure() {
    String all = failures.values().stream().map(Failure::message).collect(Collectors.joining("; "));
    return failures.values().stream().filter(failure -> failure.reason() != Reason.REASON_UNREACHABLE).findFirst()
        .orElse(new Failure(Reason.REASON_UNREACHABLE, all));
  }

  void stop() {
    Loop.cancel(timer);
    List.copyOf(attempts).forEach(Attempt::stop);
  }

  private void tryNext() {
    String address = addresses.get(turn++ % addresses.size());
    if (attempts.stream().noneMatch(attempt -> attempt.isFreshAt(address))) {
      attempts.add(new Attempt(address));
    }
    schedule(STAGGER);
  }

  /** Each round of the addresses ends with a longer pause. */
  private void schedule(long wait) {
    long pause = turn % addresses.size() == 0 ? backoff(turn / addresses.size() - 1) : 0;
    Loop.cancel(timer);
    timer = loop.after(wait + pause, this::tryNext);
  }

  /** One stream that is being opened. */
  private final class Attempt implements Stream.Listener {
    private final long startedAt = Loop.now();
    private final Stream stream;
    private final Future<?> timeout;

    Attempt(String address) {
      stream = link.dial(address, this);
      timeout = loop.after(ATTEMPT_TIMEOUT, () -> ended(Failure.noAnswer(address)));
    }

    @Override
    public void opened(Opened opened) {
      Failure refusal = link.objection(stream, opened);
      if (refusal == null) {
        forget();
        link.switchTo(stream, opened);
      } else {
        ended(refusal);
      }
    }

    @Override
    public void ended(Failure cause) {
      stop();
      failures.put(stream.address, cause);
      schedule(0);
      if (failures.values().stream().allMatch(Failure::isFinal)) {
        link.claims.refused(cause);
      }
    }

    boolean isFreshAt(String address) {
      return stream.address.equals(address) && Loop.now() - startedAt < SAME_ADDRESS_STAGGER;
    }

    void stop() {
      forget();
      stream.close();
    }

    private void forget() {
      Loop.cancel(timeout);
      attempts.remove(this);
    }
  }
}
