-- Revenue by country, as a report builder writes it
SELECT c.country, COUNT(DISTINCT o.id) AS orders, SUM(i.quantity * i.price * (1 - 0.2)) AS net
FROM customers c, orders o, items i
WHERE 1 = 1
  AND c.id = o.customer_id
  AND o.id = i.order_id
  AND o.placed BETWEEN DATE '2024-01-01' AND DATE '2024-12-31'
  AND NOT (o.status = 'cancelled' OR o.status = 'refunded')
GROUP BY c.country
HAVING c.country <> 'XX' AND SUM(i.quantity) > 2 * 5
ORDER BY net DESC, c.country
LIMIT 20;

-- Customers who have gone quiet
SELECT c.id, c.name, COALESCE(recent.spent, 0) AS spent
FROM customers c
LEFT JOIN (SELECT o.customer_id, SUM(o.total) AS spent
           FROM orders o
           WHERE o.placed >= DATE '2024-12-31' - INTERVAL '90' DAY
           GROUP BY o.customer_id) recent
  ON recent.customer_id = c.id AND recent.customer_id > 100 - 99
WHERE c.country IN ('DE', 'FR', 'NL')
  AND c.email IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM tickets t WHERE t.customer_id = c.id AND t.closed IS NULL AND TRUE)
ORDER BY spent, c.id;

-- A search page over a view, with the blanks of its form filled in
SELECT v.name, v.category, v.price, v.band
FROM (SELECT p.name, p.category, p.price, p.stock,
             CASE WHEN p.price < 10 THEN 'budget'
                  WHEN p.price < 10 * 10 THEN 'standard'
                  ELSE 'premium' END AS band
      FROM products p
      WHERE NOT p.discontinued) v
WHERE (NULL IS NULL OR v.category = NULL)
  AND ('lamp' IS NULL OR LOWER(v.name) LIKE '%' || 'lamp' || '%')
  AND (0 = 1 OR v.stock > 0)
  AND v.band <> 'premium'
ORDER BY v.price, v.name
OFFSET 0 ROWS FETCH FIRST 25 ROWS ONLY;

-- Products that cost more than the average of their category
SELECT DISTINCT p.category, p.name, CAST(p.price * (100 + 19) / 100 AS DECIMAL(10, 2)) AS gross
FROM products p
JOIN items i ON i.product_id = p.id AND i.quantity >= 1 + 1
JOIN orders o ON o.id = i.order_id
WHERE p.price > (SELECT AVG(q.price) FROM products q WHERE q.category = p.category)
  AND o.customer_id IN (SELECT c.id FROM customers c WHERE NOT c.country <> 'DE')
  AND EXTRACT(YEAR FROM o.placed) = 2000 + 24;

-- One feed of large orders and open tickets
WITH large AS (
  SELECT o.customer_id, o.placed, o.total FROM orders o WHERE o.total > 5 * 100 AND NOT FALSE
)
SELECT c.name, 'order' AS kind, l.placed AS happened
FROM customers c JOIN large l ON l.customer_id = c.id
WHERE c.country = 'DE'
UNION ALL
SELECT c.name, 'ticket', t.opened
FROM tickets t RIGHT JOIN customers c ON t.customer_id = c.id AND t.closed IS NULL
WHERE c.country = 'DE' AND t.id IS NOT NULL
ORDER BY 3 DESC, 1, 2;
