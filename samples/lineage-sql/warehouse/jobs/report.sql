-- Sums the sales for a dashboard. The table in the lake is declared by another job.
CREATE TABLE sink (
  country STRING,
  buyers BIGINT,
  revenue DECIMAL(38, 2),
  PRIMARY KEY (country) NOT ENFORCED
) WITH ('connector' = 'jdbc', 'url' = 'jdbc:postgresql://bi/dash', 'table-name' = 'totals');

INSERT INTO sink
SELECT country, COUNT(DISTINCT buyer), SUM(amount) FROM lake.dw.sales GROUP BY country;
