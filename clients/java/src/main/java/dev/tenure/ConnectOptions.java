package dev.tenure;

import dev.tenure.gen.v1.Open;
import io.grpc.ChannelCredentials;
import io.grpc.InsecureChannelCredentials;
import io.grpc.TlsChannelCredentials;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;

/** How to connect. Each method changes this object and returns it; a session keeps what it saw when it connected. */
public final class ConnectOptions {
  String apiKey = "";
  String serverName;
  long connectTimeout = 5000 * Loop.MS;
  private final Open.Builder open = Open.newBuilder();
  private TlsChannelCredentials.Builder tls;

  /** The defaults, over plain text. */
  public ConnectOptions() {}

  /** How long the session may be silent before it loses its locks: 500 ms to 5 min; 10 s by default. */
  public ConnectOptions ttl(Duration ttl) {
    open.setTtlMs(Checks.ms("ttl", ttl, 1));
    return this;
  }

  /** Shown to those who inspect a lock; user@host:pid by default. */
  public ConnectOptions owner(String owner) {
    open.setOwner(Checks.text("the owner", owner));
    return this;
  }

  /** Keep locks through a broken stream or a dead coordinator. A crash then frees them only when the lease ends. */
  public ConnectOptions resumable(boolean resumable) {
    open.setResumable(resumable);
    return this;
  }

  /** How long {@link Session#connect} looks for a coordinator; 5 s by default. */
  public ConnectOptions connectTimeout(Duration timeout) {
    connectTimeout = Checks.ms("connectTimeout", timeout, 1) * Loop.MS;
    return this;
  }

  /** Sent with every call. */
  public ConnectOptions apiKey(String key) {
    apiKey = key.strip();
    return this;
  }

  /** Use TLS, and trust the JVM's authorities. The other TLS settings imply this. */
  public ConnectOptions tls() {
    return tls == null ? tls(TlsChannelCredentials.newBuilder()) : this;
  }

  /** Use TLS as set up here, for keys that are in a key store or that rotate. It replaces earlier PEM files. */
  public ConnectOptions tls(TlsChannelCredentials.Builder settings) {
    tls = settings;
    return this;
  }

  /** Trust the authorities in this PEM file, and no others. */
  public ConnectOptions ca(Path file) throws IOException {
    tls().tls.trustManager(file.toFile());
    return this;
  }

  /** For mutual TLS: PEM files of a certificate chain and of its PKCS #8 key. */
  public ConnectOptions clientCertificate(Path chain, Path key) throws IOException {
    tls().tls.keyManager(chain.toFile(), key.toFile());
    return this;
  }

  /** The name in the coordinator's certificate, if it isn't the one dialled. */
  public ConnectOptions serverName(String name) {
    serverName = name.strip();
    return tls();
  }

  Open toOpen() {
    return open.getOwner().isEmpty() ? open.clone().setOwner(defaultOwner()).build() : open.build();
  }

  ChannelCredentials toCredentials() {
    return tls == null ? InsecureChannelCredentials.create() : tls.build();
  }

  static String defaultOwner() {
    String host;
    try {
      host = InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException _) {
      // A container's name need not resolve.
      host = System.getenv().getOrDefault("HOSTNAME", "unknown");
    }
    return System.getProperty("user.name") + "@" + host + ":" + ProcessHandle.current().pid();
  }
}
