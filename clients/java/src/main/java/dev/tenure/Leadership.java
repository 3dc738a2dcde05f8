package dev.tenure;

import dev.tenure.gen.v1.Entry;
import dev.tenure.gen.v1.WatchResponse;
import dev.tenure.gen.v1.WatchState;
import java.util.Optional;

/**
 * Who leads an election.
 *
 * @param isKnown false while the coordinators or their store can't be reached, when there may or may not be a leader
 * @param leader its value is what it campaigned with
 */
public record Leadership(boolean isKnown, Optional<Entry> leader) {
  static Leadership of(WatchResponse state) {
    boolean isKnown = state.getState() == WatchState.WATCH_STATE_FREE || state.getHoldersCount() > 0;
    return new Leadership(isKnown, state.getHoldersList().stream().findFirst());
  }
}
