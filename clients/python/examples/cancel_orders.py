"""Cancels the orders that have gone unpaid for half an hour, and puts their items back in stock.

Run it on any number of machines:  python cancel_orders.py 127.0.0.1:7420 shop.db
"""

import sqlite3
import sys
import time

import tenure

UNPAID_FOR_S = 30 * 60


def cancel(shop: sqlite3.Connection, order: int, fence: int) -> None:
    with shop:
        # The database has the last word: a holder that was paused finds a higher fence here, and changes nothing.
        if shop.execute("UPDATE fences SET fence = ?1 WHERE name = 'orders' AND fence <= ?1", [fence]).rowcount == 0:
            sys.exit(f"fence {fence} is stale")
        cancelled = "UPDATE orders SET status = 'cancelled' WHERE id = ? AND status = 'unpaid' RETURNING quantity, item"
        for quantity, item in shop.execute(cancelled, [order]).fetchall():
            shop.execute("UPDATE stock SET quantity = quantity + ? WHERE item = ?", [quantity, item])
            print(f"cancelled order {order}")


def main(servers: str, database: str) -> None:
    shop = sqlite3.connect(database)
    with tenure.connect(servers) as session, session.acquire("orders/cancel-unpaid", wait=30) as lock:
        overdue = "SELECT id FROM orders WHERE status = 'unpaid' AND placed_at < ?"
        for (order,) in shop.execute(overdue, [time.time() - UNPAID_FOR_S]).fetchall():
            lock.check()
            cancel(shop, order, lock.fence)


if __name__ == "__main__":
    main(*sys.argv[1:])
