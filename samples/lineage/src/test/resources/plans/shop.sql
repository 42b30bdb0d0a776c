CREATE CATALOG shop WITH ('type' = 'generic_in_memory', 'default-database' = 'db');
CREATE TABLE shop.db.orders (
  id BIGINT,
  user_id BIGINT,
  currency STRING,
  price INT,
  qty INT,
  ts TIMESTAMP(3),
  pt AS PROCTIME(),
  WATERMARK FOR ts AS ts
) WITH ('connector' = 'stub');
CREATE TABLE shop.db.clicks (
  url STRING,
  user_id BIGINT,
  dwell INT,
  ts TIMESTAMP(3),
  WATERMARK FOR ts AS ts
) WITH ('connector' = 'stub');
CREATE TABLE shop.db.users (
  id BIGINT,
  name STRING,
  city STRING,
  age INT,
  PRIMARY KEY (id) NOT ENFORCED
) WITH ('connector' = 'stub');
CREATE TABLE shop.db.rates (
  currency STRING,
  rate INT,
  bank STRING,
  since TIMESTAMP(3),
  WATERMARK FOR since AS since,
  PRIMARY KEY (currency) NOT ENFORCED
) WITH ('connector' = 'stub', 'upsert' = 'true');
CREATE TABLE shop.db.docs (
  id BIGINT,
  title STRING,
  tags ARRAY<STRING>,
  author ROW<name STRING, id BIGINT, aliases ARRAY<STRING>>,
  author_name STRING
) WITH ('connector' = 'stub', 'push-down' = 'true');
CREATE TABLE shop.db.events (
  sent TIMESTAMP(3) METADATA FROM 'timestamp',
  id BIGINT,
  doubled AS size * 2,
  topic STRING METADATA VIRTUAL,
  body STRING,
  `position` BIGINT METADATA FROM 'offset',
  size INT,
  `offset` INT
) WITH ('connector' = 'stub');
CREATE TABLE shop.db.pushed_events WITH ('push-down' = 'true') LIKE shop.db.events;
CREATE TABLE shop.db.pushed_orders WITH ('push-down' = 'true') LIKE shop.db.orders;
CREATE TABLE shop.db.trips (
  zone STRING,
  note STRING,
  car ROW<make STRING, engine ROW<fuel STRING, watts INT>>,
  spare ROW<brand STRING, motor ROW<kind STRING, watts INT>>,
  stops ARRAY<ROW<place STRING, waited INT>>
) WITH ('connector' = 'stub');
