-- Every job starts with this script.
CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = 's3://lake');
CREATE TEMPORARY FUNCTION mask AS 'com.example.Mask';
