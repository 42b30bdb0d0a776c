package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Indirect sources, kinds and expressions. The expected lines leave out catalog and database. */
class DetailsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          02_projection            # ''
          07_filter                # sinkT <~ filter: users.age, users.city
          08_inner_join            # sinkT <~ join: orders.user_id, users.id
          12_semi_join             # sinkT <~ filter: orders.qty, orders.user_id, users.id
          15_group_by              # sinkT.max_bulk_price <~ filter: orders.qty; sinkT <~ group_by: orders.user_id
          17_window_tvf            # sinkT <~ group_by: clicks.ts, clicks.url
          19_top_n                 # sinkT.rn <~ window: orders.price, orders.user_id; sinkT <~ filter: orders.price, orders.user_id
          20_dedup                 # sinkT <~ filter: clicks.ts, clicks.user_id
          27_statement_set         # sinkB <~ group_by: orders.user_id
          28_interval_join         # sinkT <~ join: clicks.ts, clicks.user_id, impressions.ts, impressions.user_id
          33_multi_join            # sinkT <~ join: leftT.id, rightT.id, rightT0.id
          35_lookup_join           # report <~ filter: users.age; report <~ join: orders.user_id, users.id
          38_temporal_join         # report <~ join: orders.currency, orders.ts, rates.currency, rates.since
          39_window_join           # report <~ join: clicks.ts, clicks.user_id, orders.ts, orders.user_id
          43_sort_limit            # report <~ sort: users.age
          63_match_recognize       # report <~ filter: orders.currency; report <~ group_by: orders.user_id; report <~ sort: orders.ts
          74_batch_sort            # report <~ sort: clicks.ts, clicks.user_id
          84_batch_sort_aggregate  # report <~ group_by: orders.user_id
          107_unnest_rows          # report <~ filter: trips.stops.waited
          110_filters_pushed_down  # report <~ filter: docs.author.name, pushed_events.$4, pushed_events.size; report <~ join: docs.id, pushed_events.id
          """)
  void indirectSourcesAreAddedOnRequest(String name, String expected) throws IOException {
    List<String> lines = lines(name, "--indirect");
    assertThat(lines.stream().filter(line -> line.contains(" <~ ")).collect(joining("; ")))
        .isEqualTo(expected);
    assertThat(lines).containsAtLeastElementsIn(lines(name)).inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          05_expression            # 0 # transformation: CAST(orders.id AS STRING)
          05_expression            # 3 # transformation: CASE WHEN orders.qty IN ([10..20]) THEN 'bulk' ELSE orders.note END
          06_constants             # 2 # transformation: 'name AS city, age'
          14_union_all_three       # 0 # identity: users.id | products.id | orders.user_id
          15_group_by              # 1 # aggregation: COUNT(*)
          15_group_by              # 2 # aggregation: SUM(orders.price * orders.qty)
          15_group_by              # 3 # aggregation: COUNT(DISTINCT orders.product_id)
          17_window_tvf            # 1 # transformation: WINDOW_END(clicks.ts)
          22_nested_row            # 2 # identity: docs.author.addr.city
          25_odd_names             # 3 # transformation: 用户表.`back``tick` + 用户表.`p.q`
          28_interval_join         # 3 # identity: impressions.ts
          41_grouping_sets         # 1 # identity: users.age
          63_match_recognize       # 2 # aggregation: SUM((orders.price OF B) * (orders.qty OF B))
          69_table_function        # 1 # transformation: split_words(users.city, users.name).word
          102_batch_several_overs  # 1 # aggregation: LAG(orders.qty, 1) OVER (PARTITION BY orders.currency ORDER BY orders.id)
          102_batch_several_overs  # 2 # aggregation: MIN(orders.user_id) OVER (PARTITION BY orders.qty ORDER BY orders.id DESC ROWS BETWEEN 2 PRECEDING AND 3 FOLLOWING)
          """)
  void eachColumnHasItsKindAndExpression(String name, int column, String expected)
      throws IOException {
    assertThat(lines(name, "--expressions").get(2 * column + 1)).isEqualTo("  " + expected);
  }

  private static List<String> lines(String name, String... options) throws IOException {
    return Run.on(Fixtures.plan(name), "text", options)
        .output()
        .replaceAll("shop\\.db\\.|default_catalog\\.default_database\\.", "")
        .lines()
        .toList();
  }
}
