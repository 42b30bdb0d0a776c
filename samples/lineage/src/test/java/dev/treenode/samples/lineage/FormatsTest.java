package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FormatsTest {
  private static final String ODD_NAME = "<b>\"a\" & \\N\n名";

  private final PlanBuilder plan = new PlanBuilder();

  @Test
  void textKeepsEachColumnOnOneLine() {
    plan.sink("out", "y", plan.scan("in", "a\nb"));
    assertThat(Run.on(plan).output()).isEqualTo("c.d.out.y <- c.d.in.a\\nb\n");
  }

  @Test
  void jsonGivesEveryNameBackAsItWas() throws IOException {
    plan.sink("out", "y", plan.scan("a.b``c", ODD_NAME));
    JsonNode expected =
        Fixtures.MAPPER.readTree(
            """
            [{"table": ["c", "d", "out"], "column": "y",
              "sources": [{"table": ["c", "d", "a.b`c"], "column": "<b>\\"a\\" & \\\\N\\n名"}]}]
            """);
    assertThat(Fixtures.MAPPER.readTree(Run.on(plan, "json").output())).isEqualTo(expected);
  }

  @Test
  void dotDrawsUnusedColumnsTooAndAnArrowForEachSource() throws IOException {
    String dot = Run.on(Fixtures.plan("35_lookup_join"), "dot").output();
    assertThat(dot).contains("<td port='c2' align='left'>currency</td>");
    assertThat(dot).contains("<td port='c9' align='left'>age</td>");
    assertThat(dot.lines().filter(line -> line.contains("->")).map(String::strip).toList())
        .containsExactly(
            "source0:c0:e -> sink0:c0:w;",
            "source1:c8:e -> sink0:c1:w;",
            "source0:c2:e -> sink0:c2:w;",
            "source1:c7:e -> sink0:c2:w;");
  }

  @Test
  void jsonAddsFieldsAndWhatIsAskedFor() throws IOException {
    JsonNode nested =
        Fixtures.MAPPER.readTree(Run.on(Fixtures.plan("108_nested_sink"), "json").output());
    assertThat(nested.at("/0/fields/3"))
        .isEqualTo(
            Fixtures.MAPPER.readTree(
                """
                {"table": ["shop", "db", "report"], "column": "info", "field": ["detail", "make"],
                 "sources": [{"table": ["shop", "db", "trips"], "column": "car", "field": ["make"]}]}
                """));
    String detailed =
        Run.on(Fixtures.plan("46_changelog_normalize"), "json", "--indirect", "--expressions")
            .output();
    assertThat(Fixtures.MAPPER.readTree(detailed).get(1))
        .isEqualTo(
            Fixtures.MAPPER.readTree(
                """
                {"table": ["shop", "db", "report"], "column": "total",
                 "kind": "aggregation", "expression": "SUM(rates.rate)",
                 "sources": [{"table": ["shop", "db", "rates"], "column": "rate", "kind": "aggregation"}],
                 "indirect": [{"table": ["shop", "db", "rates"], "column": "bank", "kind": "group_by"},
                              {"table": ["shop", "db", "rates"], "column": "rate", "kind": "filter"}]}
                """));
  }

  @Test
  void dotDrawsAFieldBelowItsColumnAndAnIndirectSourceDashed() throws IOException {
    String dot = Run.on(Fixtures.plan("52_nested_pushed_down"), "dot", "--indirect").output();
    assertThat(dot).contains("<td port='c4' align='left'>author.name</td>");
    assertThat(dot).contains("source0:c4:e -> sink0:c0:w;");
    assertThat(dot).contains("source0:c1:e -> sink0:title:w [style=dashed, label=\"filter\"];");
  }

  @Test
  void dotKeepsANameAsText() {
    plan.sink("<out>", "y", plan.scan("in", ODD_NAME));
    String dot = Run.on(plan, "dot").output();
    assertThat(dot).contains(">&lt;b&gt;\"a\" &amp; \\\\N\\\\n名</td>");
    assertThat(dot).contains("<b>c.d.&lt;out&gt;</b>");
  }

  @Test
  void dotDrawsATableThatIsReadAndWrittenOnBothSides() {
    plan.sink("t", "x", plan.scan("t", "x"));
    assertThat(Run.on(plan, "dot").output()).contains("source0:c0:e -> sink0:c0:w;");
  }

  @Test
  void theTreeDrawsASharedNodeOnce() {
    ObjectNode shared = plan.node("exchange", plan.scan("in", "x"));
    plan.sink("a", "y", shared);
    plan.sink("b", "y", plan.node("union", shared, plan.scan("other", "x")));
    assertThat(Run.on(plan, "tree").output())
        .isEqualTo(
            """
            Flink 2.3
            :- #3 sink
            :  +- #2 (see below)
            +- #6 sink
               +- #5 union
                  :- #2 (see below)
                  +- #4 table-source-scan

            #2 exchange
            +- #1 table-source-scan
            """);
  }
}
