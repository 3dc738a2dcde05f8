package dev.tenure.adapter;

import dev.tenure.AcquireOptions;
import dev.tenure.ConnectOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** One line of input. An absent field is null, or the zero of a primitive. */
record Command(
    int id, String op, int session, int claim,
    String servers, Long ttlMs, String owner, boolean resumable, Long connectTimeoutMs, String apiKey, Tls tls,
    List<String> names, Long waitMs, boolean shared, Integer limit, Integer permits, Long maxHoldMs, Long minHoldMs,
    String value, String name, String file, boolean unlocked) {

  record Tls(String ca, String cert, String key, String serverName) {}

  ConnectOptions connectOptions() throws IOException {
    ConnectOptions options = new ConnectOptions().resumable(resumable);
    with(options, duration(ttlMs), options::ttl);
    with(options, owner, options::owner);
    with(options, duration(connectTimeoutMs), options::connectTimeout);
    with(options, apiKey, options::apiKey);
    if (tls == null) {
      return options;
    }
    if (tls.ca != null) {
      options.ca(Path.of(tls.ca));
    }
    if (tls.cert != null) {
      options.clientCertificate(Path.of(tls.cert), Path.of(tls.key));
    }
    return with(options.tls(), tls.serverName, options::serverName);
  }

  AcquireOptions acquireOptions() {
    AcquireOptions options = shared ? AcquireOptions.DEFAULT.shared() : AcquireOptions.DEFAULT;
    options = with(options, duration(waitMs), options::maxWait);
    options = with(options, limit, options::limit);
    options = with(options, permits, options::permits);
    options = with(options, duration(maxHoldMs), options::maxHold);
    options = with(options, duration(minHoldMs), options::minHold);
    return with(options, value, options::value);
  }

  private static <O, V> O with(O options, V field, Function<V, O> set) {
    return field == null ? options : set.apply(field);
  }

  private static Duration duration(Long ms) {
    return ms == null ? null : Duration.ofMillis(ms);
  }
}
