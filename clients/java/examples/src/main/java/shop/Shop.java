package shop;

import java.util.ArrayList;
import java.util.List;

/** Stands in for a database that the instances share. */
final class Shop {
  record Order(int id, int quantity, boolean isPaid) {}

  private final List<Order> open =
      new ArrayList<>(List.of(new Order(1, 2, false), new Order(2, 1, true), new Order(3, 3, false)));
  private int stock = 10;
  private long highestFence;

  List<Order> unpaidOrders() {
    return open.stream().filter(order -> !order.isPaid).toList();
  }

  /**
   * This would be one transaction, which rolls back if its first statement matches no row:
   * {@code UPDATE fences SET fence = ? WHERE name = 'orders/cancel-unpaid' AND fence <= ?}.
   */
  void cancelAndRestock(Order order, long fence) {
    if (fence < highestFence) {
      throw new IllegalStateException("fence " + fence + " is stale");
    }
    highestFence = fence;
    open.remove(order);
    stock += order.quantity;
    IO.println("cancelled order " + order.id + " with fence " + fence + "; stock is " + stock);
  }
}
