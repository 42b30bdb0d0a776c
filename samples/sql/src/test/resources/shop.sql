CREATE TABLE customers (id INT, name VARCHAR, country VARCHAR, email VARCHAR);
CREATE TABLE orders (id INT, customer_id INT, placed DATE, status VARCHAR, total DECIMAL(9, 2));
CREATE TABLE items (order_id INT, product_id INT, quantity INT, price DECIMAL(9, 2));
CREATE TABLE products (
  id INT, name VARCHAR, category VARCHAR, price DECIMAL(9, 2), stock INT, discontinued BOOLEAN);
CREATE TABLE tickets (id INT, customer_id INT, opened DATE, closed DATE);

INSERT INTO customers VALUES
  (1, 'one', 'DE', 'mail'), (2, 'two', 'FR', 'mail'), (3, 'three', 'XX', NULL), (4, 'four', 'DE', 'mail');
INSERT INTO orders VALUES
  (1, 1, DATE '2024-11-05', 'paid', 600), (2, 2, DATE '2024-12-01', 'paid', 30),
  (3, 3, DATE '2024-02-01', 'paid', 900), (4, 1, DATE '2023-05-01', NULL, NULL);
INSERT INTO items VALUES (1, 2, 12, 50), (2, 1, 6, 5), (3, 2, 18, 50), (4, 3, NULL, 200);
INSERT INTO products VALUES
  (1, 'Night lamp', 'light', 5, 3, FALSE), (2, 'Desk lamp', 'light', 50, 1, FALSE),
  (3, 'Floor lamp', NULL, 200, 2, FALSE), (4, 'Oil lamp', 'light', 9, 0, NULL);
INSERT INTO tickets VALUES (1, 4, DATE '2024-03-01', NULL), (2, 1, DATE '2024-01-01', DATE '2024-01-02');
