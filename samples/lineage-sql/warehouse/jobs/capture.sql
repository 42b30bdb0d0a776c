-- Copies the shop's orders to Kafka, with the phone number masked.
CREATE TABLE source (
  id BIGINT,
  phone STRING,
  country STRING,
  price DECIMAL(8, 2),
  qty INT,
  PRIMARY KEY (id) NOT ENFORCED
) WITH (
  'connector' = 'mysql-cdc',
  'hostname' = 'db',
  'username' = '${db_user}',
  'password' = '${db_password}',
  'database-name' = 'shop',
  'table-name' = 'orders'
);

CREATE TABLE sink (id BIGINT, buyer STRING, country STRING, amount DECIMAL(19, 2)) WITH (
  'connector' = 'kafka',
  'properties.bootstrap.servers' = '${brokers}',
  'topic' = 'orders',
  'format' = 'debezium-json'
);

INSERT INTO sink SELECT id, mask(phone), country, price * qty FROM source;
