-- A shop for cancel_orders.py:  sqlite3 shop.db <shop.sql
CREATE TABLE fences (name TEXT PRIMARY KEY, fence INTEGER);
CREATE TABLE stock (item TEXT PRIMARY KEY, quantity INTEGER);
CREATE TABLE orders (id INTEGER PRIMARY KEY, item TEXT, quantity INTEGER, status TEXT, placed_at INTEGER);

INSERT INTO fences VALUES ('orders', 0);
INSERT INTO stock VALUES ('kettle', 10), ('teapot', 10);
INSERT INTO orders VALUES
  (1, 'kettle', 2, 'unpaid', unixepoch() - 3600),
  (2, 'kettle', 1, 'paid', unixepoch() - 3600),
  (3, 'teapot', 3, 'unpaid', unixepoch() - 7200),
  (4, 'teapot', 1, 'unpaid', unixepoch());
