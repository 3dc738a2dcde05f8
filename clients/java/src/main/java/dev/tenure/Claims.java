package dev.tenure;

import dev.tenure.Claim.State;
import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.Cancel;
import dev.tenure.gen.v1.Command;
import dev.tenure.gen.v1.Event;
import dev.tenure.gen.v1.Open;
import dev.tenure.gen.v1.Release;
import dev.tenure.gen.v1.ResumedClaim;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** The client's side of every claim of a session. Call it only on the loop. */
final class Claims {
  /** A coordinator ends a timed wait itself. These bound the wait for one that can't. */
  private static final long ANSWER_GRACE = 2000 * Loop.MS;
  private static final long MIN_ANSWER = 5000 * Loop.MS;

  final Loop loop = new Loop();
  final Link link;
  /** Null when the first stream has opened, or why none has. */
  final CompletableFuture<Failure> connected = new CompletableFuture<>();
  /** After {@link #close}: the releases were acknowledged, or the lease is over. */
  final CompletableFuture<Void> closed = new CompletableFuture<>();

  /** By rising id. */
  private final Map<Long, Claim> live = new LinkedHashMap<>();
  private long lastId;
  private Future<?> connectTimer;
  private boolean isClosing;

  Claims(Dialer dialer, Open open) {
    link = new Link(loop, dialer, open, this);
  }

  /** Whether anything needs a coordinator. */
  boolean isNeeded() {
    return !live.isEmpty() || !connected.isDone();
  }

  /** Opens a stream ahead of the first claim. */
  void connect(long timeout) {
    link.review();
    connectTimer = loop.after(timeout, () -> connected.complete(link.failure()));
  }

  void add(Claim claim, Acquire.Builder acquire) {
    if (isClosing) {
      claim.state = State.GONE;
      claim.answer.complete(Failure.SESSION_CLOSED);
      return;
    }
    claim.acquire = acquire.setClaimId(++lastId).build();
    live.put(lastId, claim);
    if (acquire.hasWaitMs()) {
      claim.timer = loop.after(Math.max(acquire.getWaitMs() * Loop.MS + ANSWER_GRACE, MIN_ANSWER),
          () -> cancel(claim, Objects.requireNonNullElseGet(link.failure(), claim::stalled)));
    }
    if (link.takesClaims()) {
      send(claim, claim.acquire);
    } else {
      link.checkDeadline();
      link.review();
    }
  }

  /** Ends a claim whose caller has seen no grant, though one may have come. */
  void cancel(Claim claim, Failure failure) {
    claim.answer.complete(failure);
    if (claim.state == State.UNSENT) {
      forget(claim);
    } else if (claim.isWaiting() || claim.state == State.HELD) {
      end(claim, Command.newBuilder().setCancel(Cancel.newBuilder().setClaimId(claim.acquire.getClaimId())));
    }
  }

  void release(Claim claim) {
    if (claim.state == State.HELD) {
      end(claim, Command.newBuilder().setRelease(Release.newBuilder().setClaimId(claim.acquire.getClaimId())));
    }
  }

  /** Ends every claim, and then the loop. */
  void close() {
    if (isClosing) {
      return;
    }
    isClosing = true;
    connected.complete(Failure.SESSION_CLOSED);
    if (live.isEmpty()) {
      emptied();
    }
    for (Claim claim : List.copyOf(live.values())) {
      claim.fail(Failure.SESSION_CLOSED, Loop.LONG_AGO);
      if (claim.isWaiting()) {
        cancel(claim, Failure.SESSION_CLOSED);
      } else {
        release(claim);
      }
    }
  }

  /** The claims that were sent and haven't ended. */
  List<ResumedClaim> list() {
    return live.values().stream().filter(claim -> claim.state != State.UNSENT).map(Claim::resumed).toList();
  }

  /** New claims can be sent. */
  void ready() {
    unsent().forEach(claim -> send(claim, claim.withWaitLeft()));
    Loop.cancel(connectTimer);
    connected.complete(null);
  }

  /** No coordinator will take the claims that weren't sent. */
  void refused(Failure failure) {
    unsent().forEach(claim -> cancel(claim, failure));
    connected.complete(failure);
  }

  /** Every claim that was sent is over. */
  void lost(Failure failure) {
    for (Claim claim : List.copyOf(live.values())) {
      if (claim.state != State.UNSENT) {
        claim.fail(failure, Loop.LONG_AGO);
        forget(claim);
      }
    }
  }

  void event(Event event) {
    Claim claim = live.get(claimId(event));
    if (claim == null) {
      return;
    }
    if (claim.isWaiting()) {
      answer(claim, event);
    } else if (claim.state == State.HELD && event.hasLost()) {
      windDown(claim, failure(claim, event));
    } else if (claim.state == State.ENDING && event.hasReleased()) {
      forget(claim);
    }
  }

  private void answer(Claim claim, Event event) {
    if (event.hasGranted()) {
      claim.grant(event.getGranted().getFence());
    } else if (event.hasQueued() && claim.state == State.SENT) {
      claim.queue(event.getQueued());
    } else if (event.hasBusy() || event.hasLost() || event.hasRejected()) {
      claim.answer.complete(failure(claim, event));
      forget(claim);
    }
  }

  /** Gives a holder until its present deadline to stop, and then releases for it. */
  private void windDown(Claim claim, Failure failure) {
    if (claim.stopBy == Loop.NEVER) {
      claim.timer = loop.after(link.deadline() - Loop.now(), () -> release(claim));
    }
    claim.fail(failure, failure.isGraceful() ? link.deadline() : Loop.LONG_AGO);
  }

  private List<Claim> unsent() {
    return live.values().stream().filter(claim -> claim.state == State.UNSENT).toList();
  }

  private void send(Claim claim, Acquire acquire) {
    claim.state = State.SENT;
    link.send(Command.newBuilder().setAcquire(acquire));
  }

  private void end(Claim claim, Command.Builder command) {
    Loop.cancel(claim.timer);
    claim.state = State.ENDING;
    claim.stopBy = Loop.LONG_AGO;
    link.send(command);
  }

  private void forget(Claim claim) {
    Loop.cancel(claim.timer);
    claim.state = State.GONE;
    live.remove(claim.acquire.getClaimId());
    claim.gone.complete(null);
    if (live.isEmpty()) {
      emptied();
    }
  }

  private void emptied() {
    if (!isClosing) {
      link.review();
      return;
    }
    link.close();
    loop.stop();
    closed.complete(null);
  }

  private static Failure failure(Claim claim, Event event) {
    return switch (event.getKindCase()) {
      case BUSY -> claim.busy(event.getBusy().getHoldersList());
      case LOST -> new Failure(event.getLost().getReason(), event.getLost().getMessage());
      default -> new Failure(event.getRejected().getReason(), event.getRejected().getMessage());
    };
  }

  /** 0, which no claim has, for an event that is about none. */
  private static long claimId(Event event) {
    return switch (event.getKindCase()) {
      case GRANTED -> event.getGranted().getClaimId();
      case RELEASED -> event.getReleased().getClaimId();
      case QUEUED -> event.getQueued().getClaimId();
      case BUSY -> event.getBusy().getClaimId();
      case LOST -> event.getLost().getClaimId();
      case REJECTED -> event.getRejected().getClaimId();
      default -> 0;
    };
  }
}
