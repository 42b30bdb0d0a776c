USE CATALOG shop;
CREATE TABLE changes (rate INT, currency STRING, PRIMARY KEY (currency) NOT ENFORCED)
WITH ('connector' = 'stub', 'retract' = 'true');
CREATE TABLE report (currency STRING, rate INT, PRIMARY KEY (currency) NOT ENFORCED)
WITH ('connector' = 'stub', 'upsert' = 'true');
INSERT INTO report
SELECT currency, rate FROM changes;
