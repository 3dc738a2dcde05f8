package dev.tenure;

import dev.tenure.gen.v1.Command;
import dev.tenure.gen.v1.Event;
import dev.tenure.gen.v1.Open;
import dev.tenure.gen.v1.Opened;
import dev.tenure.gen.v1.Reason;
import dev.tenure.gen.v1.Resume;
import dev.tenure.gen.v1.ResumedClaim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;

/** A session's way to its coordinator, through breaks, drains and moves. See Resume in the proto. */
final class Link implements Stream.Listener {
  final Claims claims;
  /** The deadline, for other threads. A new stream's is shown only after the old stream's locks have ended. */
  volatile long shownDeadline = Loop.LONG_AGO;
  /** The coordinator in use, for other threads; null if there is none. */
  volatile String shownAddress;

  private final Loop loop;
  private final Dialer dialer;
  private final Open open;
  /** In order of preference. */
  private final List<String> addresses;
  /** Streams that were left and may still carry the claims. */
  private final List<Stream> retired = new ArrayList<>();
  /** Of the stream on which the session began, for its token and its store. */
  private Opened origin;
  private int epoch;
  private Stream stream;
  private boolean isDraining;
  private Search search;
  /** Set during a move, when {@code cap} is the earliest deadline of the streams that were left. */
  private Future<?> capTimer;
  private long cap;

  Link(Loop loop, Dialer dialer, Open open, Claims claims) {
    this.loop = loop;
    this.dialer = dialer;
    this.open = open;
    this.claims = claims;
    addresses = new ArrayList<>(dialer.addresses);
  }

  long deadline() {
    if (stream == null) {
      return capTimer == null ? Loop.LONG_AGO : cap;
    }
    return capTimer == null ? stream.deadline : Math.min(stream.deadline, cap);
  }

  boolean takesClaims() {
    return stream != null && !isDraining && Loop.now() < deadline();
  }

  /** Why there is no stream, while one is being looked for; otherwise null. */
  Failure failure() {
    return search == null ? null : search.failure();
  }

  /** Without a stream this does nothing: the next resume carries the news. */
  void send(Command.Builder command) {
    if (stream != null) {
      stream.send(command);
    }
  }

  /** Ends the claims now if their deadline has passed, without waiting for a timer. */
  void checkDeadline() {
    if ((stream != null || capTimer != null) && Loop.now() >= deadline()) {
      lose(Failure.LEASE_EXPIRED);
    }
  }

  /** Starts or stops looking for a coordinator, as the claims and the stream now require. */
  void review() {
    boolean isWanting = stream == null || isDraining || open.getResumable() && stream.isFading();
    if (!isWanting || !claims.isNeeded()) {
      stopSearch();
      if (isDraining || stream == null) {
        drop();
      }
    } else if (search == null) {
      search = new Search(loop, this, addresses);
    }
    show();
  }

  void close() {
    drop();
    stopSearch();
    show();
  }

  Stream dial(String address, Stream.Listener listener) {
    return new Stream(loop, dialer, address, open, listener);
  }

  /** Why a stream that the search has found won't do, or null. */
  Failure objection(Stream offered, Opened opened) {
    String coordinator = "the coordinator at " + offered.address;
    if (origin != null && !opened.getStoreId().equals(origin.getStoreId())) {
      return new Failure(Reason.REASON_WRONG_STORE, coordinator
          + " is on another store than the one this session first used; give every coordinator the same --store");
    }
    if (stream != null && !isDraining && offered.deadline <= stream.deadline) {
      return new Failure(Reason.REASON_STORE_UNAVAILABLE, coordinator + " offers no longer a lease");
    }
    return null;
  }

  /** Takes over a stream, and ends the search. */
  void switchTo(Stream next, Opened opened) {
    stopSearch();
    boolean isLive = Loop.now() < deadline();
    List<ResumedClaim> listed = isLive ? claims.list() : List.of();
    if (listed.isEmpty()) {
      drop();
      origin = opened;
      epoch = 0;
    } else {
      leave();
      next.resume(Resume.newBuilder().setToken(origin.getToken()).setEpoch(++epoch).addAllClaims(listed).build());
    }
    stream = next;
    next.listener = this;
    Collections.rotate(addresses, -1 - addresses.indexOf(next.address));
    if (!isLive) {
      claims.lost(Failure.LEASE_EXPIRED);
    }
    show();
    claims.ready();
  }

  @Override
  public void event(Event event) {
    // The stream has checked its own deadline, but not the cap.
    if (capTimer != null && Loop.now() >= cap) {
      lose(Failure.LEASE_EXPIRED);
    } else if (event.hasResumed()) {
      settle();
      show();
    } else if (event.hasDraining()) {
      isDraining = true;
    } else {
      claims.event(event);
    }
  }

  @Override
  public void health() {
    review();
  }

  @Override
  public void ended(Failure failure) {
    if (open.getResumable() && Loop.now() < deadline()) {
      leave();
      review();
    } else {
      lose(failure);
    }
  }

  /** Until a move is confirmed the claims may be on either side, so they have the shorter of the two leases. */
  private void leave() {
    cap = deadline();
    Loop.cancel(capTimer);
    capTimer = loop.after(cap - Loop.now(), () -> lose(Failure.LEASE_EXPIRED));
    if (stream != null) {
      retired.add(stream);
      stream.retire(failure -> {
        if (!open.getResumable()) {
          lose(failure);
        }
      });
    }
    stream = null;
    isDraining = false;
  }

  private void lose(Failure failure) {
    drop();
    claims.lost(failure);
    review();
  }

  private void settle() {
    retired.forEach(Stream::close);
    retired.clear();
    Loop.cancel(capTimer);
    capTimer = null;
  }

  private void drop() {
    settle();
    if (stream != null) {
      stream.close();
    }
    stream = null;
    isDraining = false;
  }

  private void stopSearch() {
    if (search != null) {
      search.stop();
      search = null;
    }
  }

  private void show() {
    shownDeadline = deadline();
    shownAddress = stream == null ? null : stream.address;
  }
}
