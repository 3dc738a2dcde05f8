package dev.tenure;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ChannelCredentials;
import io.grpc.ClientCall;
import io.grpc.Context;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.stub.MetadataUtils;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows where the coordinators are, and how to be let in. Bad settings throw here, not at each dial. */
final class Dialer {
  private static final int DEFAULT_PORT = 7420;
  private static final int MAX_MESSAGE_BYTES = 16 << 20;
  /** A fixed window saves the ping that gRPC would otherwise send after each response, to size it. */
  private static final int WINDOW_BYTES = 1 << 20;
  private static final Pattern SEPARATOR = Pattern.compile("(?U)[\\s,]+");
  private static final Pattern ADDRESS = Pattern.compile("(\\[[\\da-f:.]+]|[\\w.-]+)(?::(\\d{1,5}))?");

  final List<String> addresses;
  private final ChannelCredentials credentials;
  private final String serverName;
  private final Metadata headers = new Metadata();

  Dialer(String servers, ConnectOptions options) {
    addresses = SEPARATOR.splitAsStream(servers).filter(text -> !text.isEmpty()).map(Dialer::parse).distinct().toList();
    if (addresses.isEmpty()) {
      throw Checks.invalid("no coordinator address; give host:port");
    }
    credentials = options.toCredentials();
    serverName = options.serverName;
    if (!options.apiKey.matches("[!-~]*")) {
      throw Checks.invalid("an API key is one word of printable ASCII");
    }
    if (!options.apiKey.isEmpty()) {
      headers.put(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), "Bearer " + options.apiKey);
    }
    for (String address : addresses) {
      try {
        channel(address).build().shutdownNow();
      } catch (IllegalArgumentException cause) {
        throw Checks.invalid("can't use the address " + address + " with these settings: " + cause.getMessage());
      }
    }
  }

  private static String parse(String text) {
    Matcher match = ADDRESS.matcher(text.toLowerCase(Locale.ROOT));
    if (match.matches()) {
      int port = match.group(2) == null ? DEFAULT_PORT : Integer.parseInt(match.group(2));
      if (port >= 1 && port <= 65535) {
        return match.group(1) + ":" + port;
      }
    }
    throw Checks.invalid(Checks.quote(text) + " is not a coordinator address; give host:port");
  }

  /** A connection of its own: on a shared one, a burst of cancelled calls could reset a session's stream. */
  NettyChannelBuilder channel(String address) {
    // In a target, the brackets of an IPv6 address must be escaped.
    String target = "dns:///" + address.replace("[", "%5B").replace("]", "%5D");
    NettyChannelBuilder channel = NettyChannelBuilder.forTarget(target, credentials)
        .disableRetry()
        .disableServiceConfigLookUp()
        .flowControlWindow(WINDOW_BYTES)
        .maxInboundMessageSize(MAX_MESSAGE_BYTES)
        .intercept(MetadataUtils.newAttachHeadersInterceptor(headers));
    return serverName == null ? channel : channel.overrideAuthority(serverName);
  }

  /** Outside the thread's gRPC context, whose end would look like a coordinator that can't be reached. */
  static <Q, A> ClientCall<Q, A> call(Channel channel, MethodDescriptor<Q, A> method, CallOptions options) {
    Context previous = Context.ROOT.attach();
    try {
      return channel.newCall(method, options);
    } finally {
      Context.ROOT.detach(previous);
    }
  }
}
