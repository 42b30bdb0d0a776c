package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries that have no compiled plan, or whose answer only a script has. */
class QueriesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT (SELECT MAX(price + u.age) FROM orders o WHERE o.user_id = u.id) x FROM users u # r.x <- orders.price, users.age; r.x <~ filter: orders.user_id, users.id
          SELECT EXISTS (SELECT * FROM rates WHERE bank = name) x FROM users # r.x <-; r.x <~ filter: rates.bank, users.name
          SELECT id IN (SELECT user_id FROM orders) x FROM users # r.x <- users.id; r.x <~ filter: orders.user_id
          SELECT SUM((SELECT MAX(qty) FROM orders WHERE currency = u.c)) x FROM (SELECT age a, city c FROM users) u # r.x <- orders.qty; r.x <~ filter: orders.currency, users.city
          SELECT city x FROM users u GROUP BY city HAVING 1 < (SELECT MAX(age) FROM users v WHERE v.name = u.city) # r.x <- users.city; r <~ filter: users.age, users.city, users.name; r <~ group_by: users.city
          SELECT name x FROM users u JOIN orders o ON u.id + 1 = o.id AND EXISTS (SELECT 1 FROM clicks WHERE dwell = o.qty) # r.x <- users.name; r <~ join: clicks.dwell, orders.id, orders.qty, users.id
          SELECT x FROM users u, LATERAL (SELECT price + u.age x FROM orders WHERE user_id = u.id ORDER BY qty LIMIT 1) # r.x <- orders.price, users.age; r <~ filter: orders.user_id, users.id; r <~ sort: orders.qty
          SELECT id x FROM users EXCEPT SELECT id FROM orders EXCEPT SELECT id FROM docs # r.x <- users.id; r <~ filter: docs.id, orders.id, users.id; r <~ group_by: users.id
          SELECT id x FROM users INTERSECT SELECT user_id FROM orders # r.x <- orders.user_id, users.id; r <~ filter: orders.user_id, users.id
          SELECT user_id FROM orders FULL JOIN clicks USING (user_id) # r.user_id <- clicks.user_id, orders.user_id; r <~ join: clicks.user_id, orders.user_id
          SELECT user_id FROM orders LEFT JOIN clicks USING (user_id) # r.user_id <- orders.user_id; r <~ join: clicks.user_id, orders.user_id
          SELECT user_id FROM orders RIGHT JOIN clicks USING (user_id) # r.user_id <- clicks.user_id; r <~ join: clicks.user_id, orders.user_id
          SELECT * FROM (SELECT age id FROM users) NATURAL LEFT JOIN (SELECT id FROM docs) LEFT JOIN (SELECT id FROM orders) USING (id) # r.id <- users.age; r <~ join: docs.id, orders.id, users.age
          SELECT id FROM orders o LEFT JOIN users FOR SYSTEM_TIME AS OF o.pt USING (id) # r.id <- orders.id; r <~ join: orders.id, users.id
          SELECT COALESCE(o.qty, u.id) x FROM orders o LEFT JOIN users u ON o.id = u.id # r.x <- orders.qty, users.id; r <~ join: orders.id, users.id
          SELECT o.price FROM users u JOIN orders FOR SYSTEM_TIME AS OF pt o ON u.id = o.id # r.price <- orders.price; r <~ join: orders.id, users.id
          SELECT rate FROM users u JOIN rates FOR SYSTEM_TIME AS OF x.since x ON city = currency # r.rate <- rates.rate; r <~ join: rates.currency, rates.since, users.city
          SELECT url x FROM clicks QUALIFY ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY ts) = 1 # r.x <- clicks.url; r <~ filter: clicks.ts, clicks.user_id
          SELECT t.p.b x FROM (SELECT CAST((id, name) AS ROW<a BIGINT, b STRING>) p FROM users UNION ALL SELECT (user_id, url) FROM clicks) t # r.x <- clicks.url, users.name
          WITH w AS (SELECT age FROM users WHERE FALSE) SELECT age x FROM w # r.x <- users.age
          """)
  void sourcesFollowTheSql(String query, String expected) {
    assertThat(
            String.join("; ", ScriptRun.inShop("CREATE TABLE r AS " + query, "--indirect").lines()))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          name || 'it''s'                # transformation: users.name || 'it''s'
          (age + 1) * (id - (age - 2))   # transformation: (users.age + 1) * (users.id - (users.age - 2))
          TRY_CAST(name AS INT)          # transformation: TRY_CAST(users.name AS INT)
          CAST(name AS STRING)           # identity: users.name
          NOW() + INTERVAL '1.5' SECOND  # transformation: NOW() + INTERVAL '1.5' SECOND
          x'0aff'                        # transformation: X'0aff'
          SUM(age) OVER (ORDER BY id)    # aggregation: SUM(users.age) OVER (ORDER BY users.id)
          """)
  void anExpressionIsWrittenAsSql(String expression, String expected) {
    String script = "CREATE TABLE r AS SELECT " + expression + " x FROM users";
    assertThat(ScriptRun.inShop(script, "--expressions").lines().get(1)).isEqualTo("  " + expected);
  }

  @Test
  void aSubqueryIsDrawnAsABranchAndItsTableIsAnInput() {
    String script = "CREATE TABLE r AS SELECT id FROM users WHERE id IN (SELECT id FROM docs)";
    assertThat(ScriptRun.inShop(script, "--format", "tree").output())
        .containsMatch("LogicalFilter.*\n.*:- .*LogicalProject.*\n.*LogicalTableScan.*docs");
    assertThat(ScriptRun.inShop(script, "--format", "dot").output())
        .contains("<b>shop.db.docs</b>");
  }
}
