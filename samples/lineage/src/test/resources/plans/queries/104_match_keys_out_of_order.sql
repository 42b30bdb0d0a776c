USE CATALOG shop;
CREATE TABLE report (qty INT, price INT, first_id BIGINT) WITH ('connector' = 'stub');
INSERT INTO report
SELECT * FROM orders MATCH_RECOGNIZE (
  PARTITION BY qty, price ORDER BY ts MEASURES A.id AS first_id
  PATTERN (A B) DEFINE B AS B.id > A.id);
