package dev.tenure.gen.v1;

import static io.grpc.MethodDescriptor.generateFullMethodName;

/**
 * <pre>
 * Fair, fenced locks that live as long as a stream.
 * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
 * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
 * </pre>
 */
@io.grpc.stub.annotations.GrpcGenerated
public final class LocksGrpc {

  private LocksGrpc() {}

  public static final java.lang.String SERVICE_NAME = "tenure.v1.Locks";

  // Static method descriptors that strictly reflect the proto.
  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.SessionRequest,
      dev.tenure.gen.v1.SessionResponse> getSessionMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Session",
      requestType = dev.tenure.gen.v1.SessionRequest.class,
      responseType = dev.tenure.gen.v1.SessionResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.BIDI_STREAMING)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.SessionRequest,
      dev.tenure.gen.v1.SessionResponse> getSessionMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.SessionRequest, dev.tenure.gen.v1.SessionResponse> getSessionMethod;
    if ((getSessionMethod = LocksGrpc.getSessionMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getSessionMethod = LocksGrpc.getSessionMethod) == null) {
          LocksGrpc.getSessionMethod = getSessionMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.SessionRequest, dev.tenure.gen.v1.SessionResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.BIDI_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Session"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.SessionRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.SessionResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("Session"))
              .build();
        }
      }
    }
    return getSessionMethod;
  }

  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.WatchRequest,
      dev.tenure.gen.v1.WatchResponse> getWatchMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Watch",
      requestType = dev.tenure.gen.v1.WatchRequest.class,
      responseType = dev.tenure.gen.v1.WatchResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.WatchRequest,
      dev.tenure.gen.v1.WatchResponse> getWatchMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.WatchRequest, dev.tenure.gen.v1.WatchResponse> getWatchMethod;
    if ((getWatchMethod = LocksGrpc.getWatchMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getWatchMethod = LocksGrpc.getWatchMethod) == null) {
          LocksGrpc.getWatchMethod = getWatchMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.WatchRequest, dev.tenure.gen.v1.WatchResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.SERVER_STREAMING)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Watch"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.WatchRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.WatchResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("Watch"))
              .build();
        }
      }
    }
    return getWatchMethod;
  }

  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.ListRequest,
      dev.tenure.gen.v1.ListResponse> getListMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "List",
      requestType = dev.tenure.gen.v1.ListRequest.class,
      responseType = dev.tenure.gen.v1.ListResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.ListRequest,
      dev.tenure.gen.v1.ListResponse> getListMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.ListRequest, dev.tenure.gen.v1.ListResponse> getListMethod;
    if ((getListMethod = LocksGrpc.getListMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getListMethod = LocksGrpc.getListMethod) == null) {
          LocksGrpc.getListMethod = getListMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.ListRequest, dev.tenure.gen.v1.ListResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "List"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.ListRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.ListResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("List"))
              .build();
        }
      }
    }
    return getListMethod;
  }

  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.InspectRequest,
      dev.tenure.gen.v1.InspectResponse> getInspectMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Inspect",
      requestType = dev.tenure.gen.v1.InspectRequest.class,
      responseType = dev.tenure.gen.v1.InspectResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.InspectRequest,
      dev.tenure.gen.v1.InspectResponse> getInspectMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.InspectRequest, dev.tenure.gen.v1.InspectResponse> getInspectMethod;
    if ((getInspectMethod = LocksGrpc.getInspectMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getInspectMethod = LocksGrpc.getInspectMethod) == null) {
          LocksGrpc.getInspectMethod = getInspectMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.InspectRequest, dev.tenure.gen.v1.InspectResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Inspect"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.InspectRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.InspectResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("Inspect"))
              .build();
        }
      }
    }
    return getInspectMethod;
  }

  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.CheckRequest,
      dev.tenure.gen.v1.CheckResponse> getCheckMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Check",
      requestType = dev.tenure.gen.v1.CheckRequest.class,
      responseType = dev.tenure.gen.v1.CheckResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.CheckRequest,
      dev.tenure.gen.v1.CheckResponse> getCheckMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.CheckRequest, dev.tenure.gen.v1.CheckResponse> getCheckMethod;
    if ((getCheckMethod = LocksGrpc.getCheckMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getCheckMethod = LocksGrpc.getCheckMethod) == null) {
          LocksGrpc.getCheckMethod = getCheckMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.CheckRequest, dev.tenure.gen.v1.CheckResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Check"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.CheckRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.CheckResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("Check"))
              .build();
        }
      }
    }
    return getCheckMethod;
  }

  private static volatile io.grpc.MethodDescriptor<dev.tenure.gen.v1.RevokeRequest,
      dev.tenure.gen.v1.RevokeResponse> getRevokeMethod;

  @io.grpc.stub.annotations.RpcMethod(
      fullMethodName = SERVICE_NAME + '/' + "Revoke",
      requestType = dev.tenure.gen.v1.RevokeRequest.class,
      responseType = dev.tenure.gen.v1.RevokeResponse.class,
      methodType = io.grpc.MethodDescriptor.MethodType.UNARY)
  public static io.grpc.MethodDescriptor<dev.tenure.gen.v1.RevokeRequest,
      dev.tenure.gen.v1.RevokeResponse> getRevokeMethod() {
    io.grpc.MethodDescriptor<dev.tenure.gen.v1.RevokeRequest, dev.tenure.gen.v1.RevokeResponse> getRevokeMethod;
    if ((getRevokeMethod = LocksGrpc.getRevokeMethod) == null) {
      synchronized (LocksGrpc.class) {
        if ((getRevokeMethod = LocksGrpc.getRevokeMethod) == null) {
          LocksGrpc.getRevokeMethod = getRevokeMethod =
              io.grpc.MethodDescriptor.<dev.tenure.gen.v1.RevokeRequest, dev.tenure.gen.v1.RevokeResponse>newBuilder()
              .setType(io.grpc.MethodDescriptor.MethodType.UNARY)
              .setFullMethodName(generateFullMethodName(SERVICE_NAME, "Revoke"))
              .setSampledToLocalTracing(true)
              .setRequestMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.RevokeRequest.getDefaultInstance()))
              .setResponseMarshaller(io.grpc.protobuf.ProtoUtils.marshaller(
                  dev.tenure.gen.v1.RevokeResponse.getDefaultInstance()))
              .setSchemaDescriptor(new LocksMethodDescriptorSupplier("Revoke"))
              .build();
        }
      }
    }
    return getRevokeMethod;
  }

  /**
   * Creates a new async stub that supports all call types for the service
   */
  public static LocksStub newStub(io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<LocksStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<LocksStub>() {
        @java.lang.Override
        public LocksStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new LocksStub(channel, callOptions);
        }
      };
    return LocksStub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports all types of calls on the service
   */
  public static LocksBlockingV2Stub newBlockingV2Stub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<LocksBlockingV2Stub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<LocksBlockingV2Stub>() {
        @java.lang.Override
        public LocksBlockingV2Stub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new LocksBlockingV2Stub(channel, callOptions);
        }
      };
    return LocksBlockingV2Stub.newStub(factory, channel);
  }

  /**
   * Creates a new blocking-style stub that supports unary and streaming output calls on the service
   */
  public static LocksBlockingStub newBlockingStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<LocksBlockingStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<LocksBlockingStub>() {
        @java.lang.Override
        public LocksBlockingStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new LocksBlockingStub(channel, callOptions);
        }
      };
    return LocksBlockingStub.newStub(factory, channel);
  }

  /**
   * Creates a new ListenableFuture-style stub that supports unary calls on the service
   */
  public static LocksFutureStub newFutureStub(
      io.grpc.Channel channel) {
    io.grpc.stub.AbstractStub.StubFactory<LocksFutureStub> factory =
      new io.grpc.stub.AbstractStub.StubFactory<LocksFutureStub>() {
        @java.lang.Override
        public LocksFutureStub newStub(io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
          return new LocksFutureStub(channel, callOptions);
        }
      };
    return LocksFutureStub.newStub(factory, channel);
  }

  /**
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public interface AsyncService {

    /**
     * <pre>
     * One session. Give it a connection of its own, so that no other call can reset it.
     * THE LEASE. Every request is a heartbeat. Count your requests from 1 and note, on a monotonic clock, when you sent
     * each. A response moves the stream's deadline to
     *     sent_at[received] + valid_for_ms * 0.98 - 25 ms
     * if that is later. Trust no lock past the deadline. Once it has passed, every claim is lost for good, whatever
     * arrives afterwards: close the stream and open another. Check the clock before you handle a response, and handle
     * its events before you move the deadline (the first response, which has no deadline before it, sets it first).
     * Send an empty request when a third of the latest lease has gone, and again after each quarter of what is then
     * left, at most every 25 ms. While nothing answers it, repeat it only each third of the latest lease, or a crowd of
     * clients could bury a coordinator that has paused. The answer to a request with commands may wait for their events.
     * THE END. When the stream ends in any way, half-close included, its claims are released at once, so stop trusting
     * them at once. A resumable session instead keeps its claims until its lease ends: release them before you close it.
     * RETRIES. Nothing on a stream needs sending twice. After a break, make new claims on a new stream, or see Resume.
     * </pre>
     */
    default io.grpc.stub.StreamObserver<dev.tenure.gen.v1.SessionRequest> session(
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.SessionResponse> responseObserver) {
      return io.grpc.stub.ServerCalls.asyncUnimplementedStreamingCall(getSessionMethod(), responseObserver);
    }

    /**
     * <pre>
     * Who holds a name: a snapshot, then each change. Holders that come and go quickly may be skipped.
     * A message comes at least every 5 s; after 15 s without one, treat the state as unknown. A retry starts afresh.
     * </pre>
     */
    default void watch(dev.tenure.gen.v1.WatchRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.WatchResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getWatchMethod(), responseObserver);
    }

    /**
     * <pre>
     * The names that have a holder or a waiter, a page at a time. Safe to retry.
     * </pre>
     */
    default void list(dev.tenure.gen.v1.ListRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.ListResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getListMethod(), responseObserver);
    }

    /**
     * <pre>
     * The queue of one name. Safe to retry.
     * </pre>
     */
    default void inspect(dev.tenure.gen.v1.InspectRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.InspectResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getInspectMethod(), responseObserver);
    }

    /**
     * <pre>
     * Whether a fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write:
     * have the resource compare fences instead. Safe to retry.
     * </pre>
     */
    default void check(dev.tenure.gen.v1.CheckRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.CheckResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getCheckMethod(), responseObserver);
    }

    /**
     * <pre>
     * Takes a lock from its holders. Safe to retry only with `fence`: without it, a retry hits the next holder.
     * </pre>
     */
    default void revoke(dev.tenure.gen.v1.RevokeRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.RevokeResponse> responseObserver) {
      io.grpc.stub.ServerCalls.asyncUnimplementedUnaryCall(getRevokeMethod(), responseObserver);
    }
  }

  /**
   * Base class for the server implementation of the service Locks.
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public static abstract class LocksImplBase
      implements io.grpc.BindableService, AsyncService {

    @java.lang.Override public final io.grpc.ServerServiceDefinition bindService() {
      return LocksGrpc.bindService(this);
    }
  }

  /**
   * A stub to allow clients to do asynchronous rpc calls to service Locks.
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public static final class LocksStub
      extends io.grpc.stub.AbstractAsyncStub<LocksStub> {
    private LocksStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected LocksStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new LocksStub(channel, callOptions);
    }

    /**
     * <pre>
     * One session. Give it a connection of its own, so that no other call can reset it.
     * THE LEASE. Every request is a heartbeat. Count your requests from 1 and note, on a monotonic clock, when you sent
     * each. A response moves the stream's deadline to
     *     sent_at[received] + valid_for_ms * 0.98 - 25 ms
     * if that is later. Trust no lock past the deadline. Once it has passed, every claim is lost for good, whatever
     * arrives afterwards: close the stream and open another. Check the clock before you handle a response, and handle
     * its events before you move the deadline (the first response, which has no deadline before it, sets it first).
     * Send an empty request when a third of the latest lease has gone, and again after each quarter of what is then
     * left, at most every 25 ms. While nothing answers it, repeat it only each third of the latest lease, or a crowd of
     * clients could bury a coordinator that has paused. The answer to a request with commands may wait for their events.
     * THE END. When the stream ends in any way, half-close included, its claims are released at once, so stop trusting
     * them at once. A resumable session instead keeps its claims until its lease ends: release them before you close it.
     * RETRIES. Nothing on a stream needs sending twice. After a break, make new claims on a new stream, or see Resume.
     * </pre>
     */
    public io.grpc.stub.StreamObserver<dev.tenure.gen.v1.SessionRequest> session(
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.SessionResponse> responseObserver) {
      return io.grpc.stub.ClientCalls.asyncBidiStreamingCall(
          getChannel().newCall(getSessionMethod(), getCallOptions()), responseObserver);
    }

    /**
     * <pre>
     * Who holds a name: a snapshot, then each change. Holders that come and go quickly may be skipped.
     * A message comes at least every 5 s; after 15 s without one, treat the state as unknown. A retry starts afresh.
     * </pre>
     */
    public void watch(dev.tenure.gen.v1.WatchRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.WatchResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncServerStreamingCall(
          getChannel().newCall(getWatchMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * The names that have a holder or a waiter, a page at a time. Safe to retry.
     * </pre>
     */
    public void list(dev.tenure.gen.v1.ListRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.ListResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getListMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * The queue of one name. Safe to retry.
     * </pre>
     */
    public void inspect(dev.tenure.gen.v1.InspectRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.InspectResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getInspectMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Whether a fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write:
     * have the resource compare fences instead. Safe to retry.
     * </pre>
     */
    public void check(dev.tenure.gen.v1.CheckRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.CheckResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getCheckMethod(), getCallOptions()), request, responseObserver);
    }

    /**
     * <pre>
     * Takes a lock from its holders. Safe to retry only with `fence`: without it, a retry hits the next holder.
     * </pre>
     */
    public void revoke(dev.tenure.gen.v1.RevokeRequest request,
        io.grpc.stub.StreamObserver<dev.tenure.gen.v1.RevokeResponse> responseObserver) {
      io.grpc.stub.ClientCalls.asyncUnaryCall(
          getChannel().newCall(getRevokeMethod(), getCallOptions()), request, responseObserver);
    }
  }

  /**
   * A stub to allow clients to do synchronous rpc calls to service Locks.
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public static final class LocksBlockingV2Stub
      extends io.grpc.stub.AbstractBlockingStub<LocksBlockingV2Stub> {
    private LocksBlockingV2Stub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected LocksBlockingV2Stub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new LocksBlockingV2Stub(channel, callOptions);
    }

    /**
     * <pre>
     * One session. Give it a connection of its own, so that no other call can reset it.
     * THE LEASE. Every request is a heartbeat. Count your requests from 1 and note, on a monotonic clock, when you sent
     * each. A response moves the stream's deadline to
     *     sent_at[received] + valid_for_ms * 0.98 - 25 ms
     * if that is later. Trust no lock past the deadline. Once it has passed, every claim is lost for good, whatever
     * arrives afterwards: close the stream and open another. Check the clock before you handle a response, and handle
     * its events before you move the deadline (the first response, which has no deadline before it, sets it first).
     * Send an empty request when a third of the latest lease has gone, and again after each quarter of what is then
     * left, at most every 25 ms. While nothing answers it, repeat it only each third of the latest lease, or a crowd of
     * clients could bury a coordinator that has paused. The answer to a request with commands may wait for their events.
     * THE END. When the stream ends in any way, half-close included, its claims are released at once, so stop trusting
     * them at once. A resumable session instead keeps its claims until its lease ends: release them before you close it.
     * RETRIES. Nothing on a stream needs sending twice. After a break, make new claims on a new stream, or see Resume.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<dev.tenure.gen.v1.SessionRequest, dev.tenure.gen.v1.SessionResponse>
        session() {
      return io.grpc.stub.ClientCalls.blockingBidiStreamingCall(
          getChannel(), getSessionMethod(), getCallOptions());
    }

    /**
     * <pre>
     * Who holds a name: a snapshot, then each change. Holders that come and go quickly may be skipped.
     * A message comes at least every 5 s; after 15 s without one, treat the state as unknown. A retry starts afresh.
     * </pre>
     */
    @io.grpc.ExperimentalApi("https://github.com/grpc/grpc-java/issues/10918")
    public io.grpc.stub.BlockingClientCall<?, dev.tenure.gen.v1.WatchResponse>
        watch(dev.tenure.gen.v1.WatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingV2ServerStreamingCall(
          getChannel(), getWatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The names that have a holder or a waiter, a page at a time. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.ListResponse list(dev.tenure.gen.v1.ListRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getListMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The queue of one name. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.InspectResponse inspect(dev.tenure.gen.v1.InspectRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getInspectMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Whether a fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write:
     * have the resource compare fences instead. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.CheckResponse check(dev.tenure.gen.v1.CheckRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getCheckMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Takes a lock from its holders. Safe to retry only with `fence`: without it, a retry hits the next holder.
     * </pre>
     */
    public dev.tenure.gen.v1.RevokeResponse revoke(dev.tenure.gen.v1.RevokeRequest request) throws io.grpc.StatusException {
      return io.grpc.stub.ClientCalls.blockingV2UnaryCall(
          getChannel(), getRevokeMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do limited synchronous rpc calls to service Locks.
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public static final class LocksBlockingStub
      extends io.grpc.stub.AbstractBlockingStub<LocksBlockingStub> {
    private LocksBlockingStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected LocksBlockingStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new LocksBlockingStub(channel, callOptions);
    }

    /**
     * <pre>
     * Who holds a name: a snapshot, then each change. Holders that come and go quickly may be skipped.
     * A message comes at least every 5 s; after 15 s without one, treat the state as unknown. A retry starts afresh.
     * </pre>
     */
    public java.util.Iterator<dev.tenure.gen.v1.WatchResponse> watch(
        dev.tenure.gen.v1.WatchRequest request) {
      return io.grpc.stub.ClientCalls.blockingServerStreamingCall(
          getChannel(), getWatchMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The names that have a holder or a waiter, a page at a time. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.ListResponse list(dev.tenure.gen.v1.ListRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getListMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * The queue of one name. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.InspectResponse inspect(dev.tenure.gen.v1.InspectRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getInspectMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Whether a fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write:
     * have the resource compare fences instead. Safe to retry.
     * </pre>
     */
    public dev.tenure.gen.v1.CheckResponse check(dev.tenure.gen.v1.CheckRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getCheckMethod(), getCallOptions(), request);
    }

    /**
     * <pre>
     * Takes a lock from its holders. Safe to retry only with `fence`: without it, a retry hits the next holder.
     * </pre>
     */
    public dev.tenure.gen.v1.RevokeResponse revoke(dev.tenure.gen.v1.RevokeRequest request) {
      return io.grpc.stub.ClientCalls.blockingUnaryCall(
          getChannel(), getRevokeMethod(), getCallOptions(), request);
    }
  }

  /**
   * A stub to allow clients to do ListenableFuture-style rpc calls to service Locks.
   * <pre>
   * Fair, fenced locks that live as long as a stream.
   * Where a coordinator asks for an API key, send it with every call as the metadata `authorization: Bearer &lt;key&gt;`.
   * A call that fails carries its Reason, by name, in the trailer `tenure-reason`.
   * </pre>
   */
  public static final class LocksFutureStub
      extends io.grpc.stub.AbstractFutureStub<LocksFutureStub> {
    private LocksFutureStub(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      super(channel, callOptions);
    }

    @java.lang.Override
    protected LocksFutureStub build(
        io.grpc.Channel channel, io.grpc.CallOptions callOptions) {
      return new LocksFutureStub(channel, callOptions);
    }

    /**
     * <pre>
     * The names that have a holder or a waiter, a page at a time. Safe to retry.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<dev.tenure.gen.v1.ListResponse> list(
        dev.tenure.gen.v1.ListRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getListMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * The queue of one name. Safe to retry.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<dev.tenure.gen.v1.InspectResponse> inspect(
        dev.tenure.gen.v1.InspectRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getInspectMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Whether a fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write:
     * have the resource compare fences instead. Safe to retry.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<dev.tenure.gen.v1.CheckResponse> check(
        dev.tenure.gen.v1.CheckRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getCheckMethod(), getCallOptions()), request);
    }

    /**
     * <pre>
     * Takes a lock from its holders. Safe to retry only with `fence`: without it, a retry hits the next holder.
     * </pre>
     */
    public com.google.common.util.concurrent.ListenableFuture<dev.tenure.gen.v1.RevokeResponse> revoke(
        dev.tenure.gen.v1.RevokeRequest request) {
      return io.grpc.stub.ClientCalls.futureUnaryCall(
          getChannel().newCall(getRevokeMethod(), getCallOptions()), request);
    }
  }

  private static final int METHODID_WATCH = 0;
  private static final int METHODID_LIST = 1;
  private static final int METHODID_INSPECT = 2;
  private static final int METHODID_CHECK = 3;
  private static final int METHODID_REVOKE = 4;
  private static final int METHODID_SESSION = 5;

  private static final class MethodHandlers<Req, Resp> implements
      io.grpc.stub.ServerCalls.UnaryMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ServerStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.ClientStreamingMethod<Req, Resp>,
      io.grpc.stub.ServerCalls.BidiStreamingMethod<Req, Resp> {
    private final AsyncService serviceImpl;
    private final int methodId;

    MethodHandlers(AsyncService serviceImpl, int methodId) {
      this.serviceImpl = serviceImpl;
      this.methodId = methodId;
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public void invoke(Req request, io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_WATCH:
          serviceImpl.watch((dev.tenure.gen.v1.WatchRequest) request,
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.WatchResponse>) responseObserver);
          break;
        case METHODID_LIST:
          serviceImpl.list((dev.tenure.gen.v1.ListRequest) request,
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.ListResponse>) responseObserver);
          break;
        case METHODID_INSPECT:
          serviceImpl.inspect((dev.tenure.gen.v1.InspectRequest) request,
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.InspectResponse>) responseObserver);
          break;
        case METHODID_CHECK:
          serviceImpl.check((dev.tenure.gen.v1.CheckRequest) request,
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.CheckResponse>) responseObserver);
          break;
        case METHODID_REVOKE:
          serviceImpl.revoke((dev.tenure.gen.v1.RevokeRequest) request,
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.RevokeResponse>) responseObserver);
          break;
        default:
          throw new AssertionError();
      }
    }

    @java.lang.Override
    @java.lang.SuppressWarnings("unchecked")
    public io.grpc.stub.StreamObserver<Req> invoke(
        io.grpc.stub.StreamObserver<Resp> responseObserver) {
      switch (methodId) {
        case METHODID_SESSION:
          return (io.grpc.stub.StreamObserver<Req>) serviceImpl.session(
              (io.grpc.stub.StreamObserver<dev.tenure.gen.v1.SessionResponse>) responseObserver);
        default:
          throw new AssertionError();
      }
    }
  }

  public static final io.grpc.ServerServiceDefinition bindService(AsyncService service) {
    return io.grpc.ServerServiceDefinition.builder(getServiceDescriptor())
        .addMethod(
          getSessionMethod(),
          io.grpc.stub.ServerCalls.asyncBidiStreamingCall(
            new MethodHandlers<
              dev.tenure.gen.v1.SessionRequest,
              dev.tenure.gen.v1.SessionResponse>(
                service, METHODID_SESSION)))
        .addMethod(
          getWatchMethod(),
          io.grpc.stub.ServerCalls.asyncServerStreamingCall(
            new MethodHandlers<
              dev.tenure.gen.v1.WatchRequest,
              dev.tenure.gen.v1.WatchResponse>(
                service, METHODID_WATCH)))
        .addMethod(
          getListMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              dev.tenure.gen.v1.ListRequest,
              dev.tenure.gen.v1.ListResponse>(
                service, METHODID_LIST)))
        .addMethod(
          getInspectMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              dev.tenure.gen.v1.InspectRequest,
              dev.tenure.gen.v1.InspectResponse>(
                service, METHODID_INSPECT)))
        .addMethod(
          getCheckMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              dev.tenure.gen.v1.CheckRequest,
              dev.tenure.gen.v1.CheckResponse>(
                service, METHODID_CHECK)))
        .addMethod(
          getRevokeMethod(),
          io.grpc.stub.ServerCalls.asyncUnaryCall(
            new MethodHandlers<
              dev.tenure.gen.v1.RevokeRequest,
              dev.tenure.gen.v1.RevokeResponse>(
                service, METHODID_REVOKE)))
        .build();
  }

  private static abstract class LocksBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoFileDescriptorSupplier, io.grpc.protobuf.ProtoServiceDescriptorSupplier {
    LocksBaseDescriptorSupplier() {}

    @java.lang.Override
    public com.google.protobuf.Descriptors.FileDescriptor getFileDescriptor() {
      return dev.tenure.gen.v1.LocksOuterClass.getDescriptor();
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.ServiceDescriptor getServiceDescriptor() {
      return getFileDescriptor().findServiceByName("Locks");
    }
  }

  private static final class LocksFileDescriptorSupplier
      extends LocksBaseDescriptorSupplier {
    LocksFileDescriptorSupplier() {}
  }

  private static final class LocksMethodDescriptorSupplier
      extends LocksBaseDescriptorSupplier
      implements io.grpc.protobuf.ProtoMethodDescriptorSupplier {
    private final java.lang.String methodName;

    LocksMethodDescriptorSupplier(java.lang.String methodName) {
      this.methodName = methodName;
    }

    @java.lang.Override
    public com.google.protobuf.Descriptors.MethodDescriptor getMethodDescriptor() {
      return getServiceDescriptor().findMethodByName(methodName);
    }
  }

  private static volatile io.grpc.ServiceDescriptor serviceDescriptor;

  public static io.grpc.ServiceDescriptor getServiceDescriptor() {
    io.grpc.ServiceDescriptor result = serviceDescriptor;
    if (result == null) {
      synchronized (LocksGrpc.class) {
        result = serviceDescriptor;
        if (result == null) {
          serviceDescriptor = result = io.grpc.ServiceDescriptor.newBuilder(SERVICE_NAME)
              .setSchemaDescriptor(new LocksFileDescriptorSupplier())
              .addMethod(getSessionMethod())
              .addMethod(getWatchMethod())
              .addMethod(getListMethod())
              .addMethod(getInspectMethod())
              .addMethod(getCheckMethod())
              .addMethod(getRevokeMethod())
              .build();
        }
      }
    }
    return result;
  }
}
