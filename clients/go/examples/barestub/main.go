// Barestub takes a lock with the generated stub alone.
//
//	go run ./examples/barestub 127.0.0.1:7420
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	pb "tenure.dev/tenure/gen/tenurev1"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: barestub host:port")
	}
	conn, err := grpc.NewClient(os.Args[1], grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	if err := run(context.Background(), conn); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, conn *grpc.ClientConn) error {
	stream, err := pb.NewLocksClient(conn).Session(ctx)
	if err != nil {
		return err
	}
	acquire := &pb.Command_Acquire{Acquire: &pb.Acquire{ClaimId: 1, Names: []string{"report"}}}
	if err := stream.Send(&pb.SessionRequest{Commands: []*pb.Command{{Kind: acquire}}}); err != nil {
		return err
	}
	for {
		response, err := stream.Recv()
		if err != nil {
			return err
		}
		for _, event := range response.Events {
			if granted := event.GetGranted(); granted != nil {
				fmt.Println("granted with fence", granted.Fence)
				return stream.CloseSend() // Ending the stream releases the lock.
			}
		}
	}
}
