package main

import (
	"context"
	"fmt"
	"slices"
)

type order struct {
	id, quantity int
	status       string
}

// shop stands in for a database that the instances share.
type shop struct {
	orders       []*order
	stock        int
	highestFence int64
}

func newShop() *shop {
	return &shop{stock: 10, orders: []*order{{1, 2, "unpaid"}, {2, 1, "paid"}, {3, 3, "unpaid"}}}
}

func (s *shop) unpaidOrders() []*order {
	return slices.DeleteFunc(slices.Clone(s.orders), func(o *order) bool { return o.status != "unpaid" })
}

// cancelAndRestock would be one transaction, which begins with
//
//	UPDATE fences SET fence = ? WHERE name = 'orders/cancel-unpaid' AND fence <= ?
//
// and rolls back if no row matches.
func (s *shop) cancelAndRestock(ctx context.Context, o *order, fence int64) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if fence < s.highestFence {
		return fmt.Errorf("fence %d is stale", fence)
	}
	s.highestFence = fence
	o.status = "cancelled"
	s.stock += o.quantity
	fmt.Printf("cancelled order %d with fence %d; stock is %d\n", o.id, fence, s.stock)
	return nil
}
