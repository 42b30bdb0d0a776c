USE CATALOG shop;
CREATE TABLE report (id BIGINT, label STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, name FROM users;
INSERT INTO report
SELECT user_id, 'click' FROM clicks;
