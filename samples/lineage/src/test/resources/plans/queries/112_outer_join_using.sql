CREATE TABLE shop.db.report (id BIGINT, city STRING) WITH ('connector' = 'stub');
CREATE TABLE shop.db.looked_up (id BIGINT) WITH ('connector' = 'stub');
CREATE TABLE shop.db.visitors (user_id BIGINT) WITH ('connector' = 'stub');
EXECUTE STATEMENT SET
BEGIN
INSERT INTO shop.db.report
SELECT id, city FROM shop.db.orders LEFT JOIN shop.db.users USING (id);
INSERT INTO shop.db.looked_up
SELECT id FROM shop.db.orders o LEFT JOIN shop.db.users FOR SYSTEM_TIME AS OF o.pt USING (id);
INSERT INTO shop.db.visitors
SELECT user_id FROM shop.db.orders RIGHT JOIN shop.db.clicks USING (user_id);
END;
