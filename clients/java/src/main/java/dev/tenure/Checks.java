package dev.tenure;

import com.google.protobuf.TextFormat;
import dev.tenure.gen.v1.Reason;
import java.time.Duration;

/** Refuses what the wire would silently change, and what would break the stream for a session's other claims. */
final class Checks {
  /** Far above the protocol's limits, which the coordinator applies. */
  static final int MAX_CHARS = 64 * 1024;
  static final Duration MAX_DURATION = Duration.ofMillis(Integer.MAX_VALUE);

  private Checks() {}

  static String name(String name) {
    return text(Reason.REASON_INVALID_NAME, "a lock name", name);
  }

  static String text(String what, String text) {
    return text(Reason.REASON_INVALID_ARGUMENT, what, text);
  }

  private static String text(Reason reason, String what, String text) {
    if (text.length() > MAX_CHARS) {
      throw new LockException(reason, what + " is too long, at " + text.length() + " characters");
    }
    // Half a surrogate pair would be sent as "?", which makes two names one.
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      if (Character.getType(text.codePointAt(at)) == Character.SURROGATE) {
        throw new LockException(reason, what + " must be well-formed Unicode");
      }
    }
    return text;
  }

  static int count(String what, int count) {
    if (count < 1) {
      throw invalid(what + " must be at least 1, not " + count);
    }
    return count;
  }

  static int ms(String what, Duration duration, int leastMs) {
    if (duration.isNegative() || duration.compareTo(MAX_DURATION) > 0 || toMs(duration.toNanos()) < leastMs) {
      throw invalid(what + " must be from " + leastMs + " ms to 24 days, not " + duration);
    }
    return toMs(duration.toNanos());
  }

  /** Rounds up, because 0 means "never" or "don't wait" on the wire. */
  static int toMs(long nanos) {
    return Math.clamp(Math.ceilDiv(nanos, Loop.MS), 0, Integer.MAX_VALUE);
  }

  static String quote(String text) {
    return '"' + TextFormat.escapeDoubleQuotesAndBackslashes(text).replaceAll("\\p{Cc}", "\uFFFD") + '"';
  }

  static LockException invalid(String message) {
    return new LockException(Reason.REASON_INVALID_ARGUMENT, message);
  }
}
