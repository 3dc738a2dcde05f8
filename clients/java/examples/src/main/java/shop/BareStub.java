package shop;

import dev.tenure.gen.v1.Acquire;
import dev.tenure.gen.v1.Command;
import dev.tenure.gen.v1.Event;
import dev.tenure.gen.v1.LocksGrpc;
import dev.tenure.gen.v1.SessionRequest;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.StatusException;

/** Takes a lock with the generated stub alone. Its argument is a coordinator's host:port. */
public final class BareStub {
  void main(String[] args) throws InterruptedException, StatusException {
    ManagedChannel channel = Grpc.newChannelBuilder(args[0], InsecureChannelCredentials.create()).build();
    try {
      var stream = LocksGrpc.newBlockingV2Stub(channel).session();
      Acquire acquire = Acquire.newBuilder().setClaimId(1).addNames("report").build();
      stream.write(SessionRequest.newBuilder().addCommands(Command.newBuilder().setAcquire(acquire)).build());
      while (stream.hasNext()) {
        for (Event event : stream.read().getEventsList()) {
          if (event.hasGranted()) {
            IO.println("granted with fence " + event.getGranted().getFence());
            stream.halfClose(); // Ending the stream releases the lock.
          }
        }
      }
    } finally {
      channel.shutdownNow();
    }
  }
}
