-- Flink 2 only
SET 'table.optimizer.multi-join.enabled' = 'true';
CREATE TABLE leftT (
  id BIGINT,
  name STRING,
  ts TIMESTAMP(3)
) WITH ('connector' = 'datagen');
CREATE TABLE rightT (
  id BIGINT,
  name STRING,
  ts TIMESTAMP(3)
) WITH ('connector' = 'datagen');
CREATE TABLE rightT0 (
  id BIGINT,
  name STRING,
  op_ts TIMESTAMP(3)
) WITH ('connector' = 'datagen');
CREATE TABLE sinkT (
  id BIGINT,
  name STRING,
  name0 STRING,
  ts TIMESTAMP(3)
) WITH ('connector' = 'blackhole');
INSERT INTO sinkT
SELECT a.id, c.name, b.name, c.op_ts
FROM leftT a JOIN rightT b ON a.id = b.id JOIN rightT0 c ON a.id = c.id;
