package shop;

import dev.tenure.HeldLock;
import dev.tenure.Session;
import java.util.Optional;

/** Cancels unpaid orders and restores their stock. Its argument is a coordinator's host:port. */
public final class CancelOrders {
  void main(String[] args) throws InterruptedException {
    Shop shop = new Shop();
    try (Session session = Session.connect(args[0])) {
      Optional<HeldLock> attempt = session.tryAcquire("orders/cancel-unpaid");
      if (attempt.isEmpty()) {
        IO.println("another instance is at it");
        return;
      }
      try (HeldLock lock = attempt.get()) {
        for (Shop.Order order : shop.unpaidOrders()) {
          // The check stops the work if the lock is lost. The fence stops a write that was already on its way.
          lock.check();
          shop.cancelAndRestock(order, lock.fence());
        }
      }
    }
  }
}
