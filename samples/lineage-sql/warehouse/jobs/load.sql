-- Keeps the paid orders in the lake.
CREATE TABLE source (id BIGINT, buyer STRING, country STRING, amount DECIMAL(19, 2)) WITH (
  'connector' = 'kafka',
  'properties.bootstrap.servers' = '${brokers}',
  'topic' = 'orders',
  'format' = 'debezium-json'
);

CREATE TABLE lake.dw.sales AS SELECT buyer, country, amount FROM source WHERE amount > 0;
