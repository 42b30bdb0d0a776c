USE CATALOG shop;
CREATE TABLE report (user_id BIGINT, first_id BIGINT, spent INT, n BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT * FROM orders MATCH_RECOGNIZE (
  PARTITION BY user_id ORDER BY ts
  MEASURES A.id AS first_id, SUM(B.price * B.qty) AS spent, COUNT(*) AS n
  PATTERN (A B+ C)
  DEFINE B AS B.currency = A.currency, C AS C.currency <> A.currency);
