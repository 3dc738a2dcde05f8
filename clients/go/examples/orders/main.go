// Orders cancels unpaid orders and restores their stock. Run it on any number of machines: each order is cancelled once.
//
//	go run ./examples/orders 127.0.0.1:7420
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"tenure.dev/tenure"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: orders host:port")
	}
	if err := run(context.Background(), os.Args[1], newShop()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, servers string, shop *shop) error {
	session, err := tenure.Connect(ctx, servers, tenure.Config{})
	if err != nil {
		return err
	}
	defer session.Close()

	lock, err := session.TryAcquire(ctx, "orders/cancel-unpaid")
	if errors.Is(err, tenure.ErrBusy) {
		fmt.Println("another instance is at it")
		return nil
	} else if err != nil {
		return err
	}
	defer lock.Release()

	for _, order := range shop.unpaidOrders() {
		// The context stops the work if the lock is lost. The fence stops a write that was already on its way.
		if err := shop.cancelAndRestock(lock.Context(), order, lock.Fence()); err != nil {
			return err
		}
	}
	return lock.Release()
}
