USE CATALOG shop;
CREATE TABLE report (user_id BIGINT, ended TIMESTAMP(3)) WITH ('connector' = 'stub');
INSERT INTO report
SELECT * FROM orders MATCH_RECOGNIZE (
  PARTITION BY user_id ORDER BY ts MEASURES MATCH_ROWTIME() AS ended
  PATTERN (A B) DEFINE B AS B.price > A.price);
