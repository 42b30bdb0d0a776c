USE CATALOG shop;
CREATE TABLE report (nested_name STRING, flat_name STRING, author_id BIGINT, id BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT d.author.name, author_name, d.author.id, id FROM docs d WHERE title <> '';
