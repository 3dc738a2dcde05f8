package dev.tenure;

import dev.tenure.gen.v1.LocksGrpc;
import dev.tenure.gen.v1.Reason;
import dev.tenure.gen.v1.SessionRequest;
import dev.tenure.gen.v1.SessionResponse;
import io.grpc.CallOptions;
import io.grpc.ClientCall;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Status;

/** The gRPC call under a stream. It calls the stream on the loop, and never from inside a call of the stream's. */
final class Wire extends ClientCall.Listener<SessionResponse> {
  private final Stream stream;
  private final ManagedChannel channel;
  private final ClientCall<SessionRequest, SessionResponse> call;
  private boolean isConnected;
  private boolean wasHeard;

  Wire(Loop loop, Dialer dialer, Stream stream) {
    this.stream = stream;
    channel = loop.host(dialer.channel(stream.address)).build();
    call = Dialer.call(channel, LocksGrpc.getSessionMethod(), CallOptions.DEFAULT);
    call.start(this, new Metadata());
    call.request(Integer.MAX_VALUE);
  }

  void send(SessionRequest request) {
    call.sendMessage(request);
  }

  void close() {
    call.cancel("closed by the client", null);
    channel.shutdownNow();
  }

  @Override
  public void onReady() {
    if (!isConnected) {
      isConnected = true;
      stream.connected();
    }
  }

  @Override
  public void onMessage(SessionResponse response) {
    wasHeard = true;
    stream.receive(response);
  }

  @Override
  public void onClose(Status status, Metadata trailers) {
    Reason otherwise = wasHeard ? Reason.REASON_STREAM_DROPPED : Reason.REASON_UNREACHABLE;
    stream.end(Failure.ofCall(stream.address, status, trailers, otherwise));
  }
}
