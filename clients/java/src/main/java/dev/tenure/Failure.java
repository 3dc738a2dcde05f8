package dev.tenure;

import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.Reason;
import io.grpc.Metadata;
import io.grpc.Status;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A failure as a value. Each caller gets an exception of its own from it, with its own stack. */
record Failure(Reason reason, String message, boolean wasHeld, List<Entry> holders) implements Serializable {
  static final Failure RELEASED = new Failure(Reason.REASON_RELEASED, "the lock was released", true, List.of());
  static final Failure CANCELLED = new Failure(Reason.REASON_CANCELLED, "the wait was given up");
  static final Failure SESSION_CLOSED = new Failure(Reason.REASON_SESSION_CLOSED, "the session was closed");
  static final Failure LEASE_EXPIRED = new Failure(Reason.REASON_LEASE_EXPIRED,
      "the lease ended before a heartbeat extended it: this process, its link, the coordinator or the store stalled");

  private static final Metadata.Key<String> REASON_TRAILER =
      Metadata.Key.of("tenure-reason", Metadata.ASCII_STRING_MARSHALLER);

  Failure(Reason reason, String message) {
    this(reason, message, false, List.of());
  }

  static Failure noAnswer(String address) {
    return new Failure(Reason.REASON_UNREACHABLE, "no answer from a coordinator at " + address);
  }

  /** Of a call that ended, with {@code otherwise} as its reason if the coordinator gave none. */
  static Failure ofCall(String address, Status status, Metadata trailers, Reason otherwise) {
    String detail = Objects.requireNonNullElse(status.getDescription(), status.getCode().name());
    String named = trailers == null ? null : trailers.get(REASON_TRAILER);
    if (named != null) {
      Reason reason = Arrays.stream(Reason.values()).filter(each -> each.name().equals(named)).findAny()
          .orElse(Reason.UNRECOGNIZED);
      return new Failure(reason, detail);
    }
    String cause = status.getCause() == null ? "" : ": " + status.getCause().getMessage();
    String what = otherwise == Reason.REASON_UNREACHABLE ? "can't reach" : "lost the stream to";
    return new Failure(otherwise, what + " the coordinator at " + address + " (" + detail + cause + ")");
  }

  /** A refusal that trying again won't change. */
  boolean isFinal() {
    return switch (reason) {
      case REASON_INVALID_NAME, REASON_INVALID_ARGUMENT, REASON_UNAUTHENTICATED, REASON_PERMISSION_DENIED,
          REASON_WRONG_STORE -> true;
      default -> false;
    };
  }

  /** A loss after which others are kept out while the holder stops. */
  boolean isGraceful() {
    return switch (reason) {
      case REASON_REVOKED, REASON_HOLD_LIMIT, REASON_SHUTTING_DOWN, REASON_SLOW_READER -> true;
      default -> false;
    };
  }

  /** A failure of one coordinator, which another may not share. */
  boolean isLocal() {
    return switch (reason) {
      case REASON_UNREACHABLE, REASON_STORE_UNAVAILABLE, REASON_OVERLOADED, REASON_SHUTTING_DOWN -> true;
      default -> false;
    };
  }
}
