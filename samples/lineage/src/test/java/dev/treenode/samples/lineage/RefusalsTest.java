package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          02_projection | /nodes/1/type | "stream-exec-teleport_1" | node 2 (stream-exec-teleport_1): unknown node type
          02_projection | /nodes/1/type | "calc" | node 2 (calc): unknown node type
          02_projection | /nodes/1/type | "a\\nb" | node 2 (a\\nb): unknown node type
          02_projection | /nodes/1/id | 1 | two nodes have the id 1
          02_projection | /nodes/1/id | "2" | "id" is not a 32-bit integer
          02_projection | /edges/0/source | 9 | the edge 9 -> 2 names the missing node 9
          02_projection | /edges/0/target | 9 | the edge 1 -> 9 names the missing node 9
          02_projection | /edges/0/source | 2 | node 2 (stream-exec-calc_1): the edges form a cycle
          02_projection | /edges/0/source | 3 | the edges form a cycle
          02_projection | /edges | [] | node 2 (stream-exec-calc_1): the number of inputs is 0, expected 1
          02_projection | /nodes/2/type | "stream-exec-exchange_1" | node 3 (stream-exec-exchange_1): its output reaches no sink
          02_projection | /nodes/1/projection/0/inputIndex | 4 | node 2 (stream-exec-calc_1): column index 4 is out of range for a row of width 4
          02_projection | /nodes/1/projection/0/inputIndex | -1 | column index -1 is out of range
          02_projection | /nodes/1/projection/0/inputIndex | 0.5 | "inputIndex" is not a 32-bit integer
          02_projection | /nodes/1/projection/0/inputIndex | null | "inputIndex" is missing
          02_projection | /nodes/1/condition | {"kind":"INPUT_REF","inputIndex":7} | column index 7 is out of range
          02_projection | /nodes/1/projection/0/kind | "LAMBDA" | unknown expression kind LAMBDA
          02_projection | /nodes/1/projection | [] | its output has width 0, expected 2
          02_projection | /nodes/1/outputType | "ROW<`a` INT" | expected a row type
          02_projection | /nodes/0/scanTableSource/table/identifier | "users" | the table identifier users is malformed
          02_projection | /nodes/0/scanTableSource/abilities | [{"type":"Magic"}] | unknown table ability Magic
          02_projection | /nodes/2/dynamicTableSink/table/resolvedTable | null | no schema for default_catalog.default_database.sinkT
          02_projection | /nodes/2/dynamicTableSink/table/resolvedTable/schema/columns | [{"name":"a","dataType":"INT"}] | its input has width 2, expected 1
          06_constants | /nodes/1/projection/2/type | "INTERVAL SECOND" | is no value of the type INTERVAL SECOND
          08_inner_join | /nodes/6/joinSpec/rightKeys | [9] | column index 11 is out of range
          22_nested_row | /nodes/1/projection/1/name | "gone" | a row has no field gone
          15_group_by | /nodes/3/grouping | [99] | column index 99 is out of range
          18_over_aggregate | /nodes/3/overSpec/groups/0/aggCalls/0/argList | [5] | column index 5 is out of range
          24_unnest | /nodes/1/functionCall/operands/0/name | "gone" | the correlated row has no column gone
          38_temporal_join | /nodes/7/joinSpec/joinType | "ASOF" | unknown join type ASOF
          48_metadata | /nodes/0/scanTableSource/abilities/0/metadataKeys | ["key"] | shop.db.events has no column for the metadata key
          52_nested_pushed_down | /nodes/0/scanTableSource/table/resolvedTable | null | no schema for shop.db.docs
          52_nested_pushed_down | /nodes/0/scanTableSource/abilities/1/projectedFields/0 | [5] | column index 5 is out of range
          83_batch_hash_aggregate | /nodes/4/isMerge | false | its input is an unfinished aggregate
          83_batch_hash_aggregate | /nodes/4/aggCalls/0/argList | [99] | column index 99 is out of range
          85_batch_one_phase_aggregate | /nodes/4/isMerge | true | its input is not the first phase of an aggregate
          """)
  void aFaultInAPlanIsNamedInEveryFormat(String name, String path, String value, String cause)
      throws IOException {
    ObjectNode plan = Fixtures.plan(name);
    set(plan, JsonPointer.compile(path), Fixtures.MAPPER.readTree(value));
    for (Printer.Format format : Printer.Format.values()) {
      assertThat(Run.on(plan, format.name()).refusal()).contains(cause);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{", "{\"nodes\": [1,]}", "{} {}", "{\"a\":1,\"a\":2}", "SELECT 1"})
  void brokenJsonIsRefusedWithItsPlace(String text) {
    assertThat(Run.on(text).refusal()).startsWith("broken JSON at line 1, column ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{}", "[]", "null", "7", "{\"nodes\": [{\"id\": 1}]}"})
  void otherJsonIsNoPlan(String text) {
    assertThat(Run.on(text).refusal()).startsWith("not a Flink plan");
  }

  @Test
  void emptyInputAndAnEmptyPlanAreRefused() {
    assertThat(Run.on(" \n").refusal()).isEqualTo("the input is empty");
    assertThat(Run.on(new PlanBuilder()).refusal()).isEqualTo("the plan has no sink");
  }

  @Test
  void aMissingFileIsNamed() {
    assertThat(Run.with(InputStream.nullInputStream(), "absent.json").refusal())
        .contains("absent.json");
  }

  @Test
  void endlessInputIsRefusedAtTheSizeLimit() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return length;
          }
        };
    assertThat(Run.with(endless, "-").refusal()).contains("limit of 64 MiB");
  }

  @Test
  void jsonNestedPastTheLimitIsRefused() {
    assertThat(Run.on("[".repeat(100_001)).refusal()).contains("nesting depth");
  }

  @Test
  void aWrongArgumentExitsWithTwo() {
    assertThat(Run.on("{}", "yaml").exit()).isEqualTo(2);
  }

  @Test
  void aRandomlyDamagedPlanIsReadOrRefusedAndNeverCrashes() throws IOException {
    JsonNode values = Fixtures.MAPPER.readTree("[null, -1, 0, 99, true, \"\", [], {}, [[]], [0]]");
    Random random = new Random(1);
    for (String name : Fixtures.names()) {
      ObjectNode original = Fixtures.plan(name);
      List<JsonPointer> paths = paths(original);
      for (int i = 0; i < 5; i++) {
        ObjectNode plan = original.deepCopy();
        JsonPointer path = paths.get(random.nextInt(paths.size()));
        set(plan, path, values.get(random.nextInt(values.size())));
        Run run = Run.on(plan, "dot", "--indirect", "--expressions");
        assertThat(run.exit() == 0 ? run.output() : run.refusal()).isNotEmpty();
      }
    }
  }

  private static List<JsonPointer> paths(JsonNode plan) throws IOException {
    List<JsonPointer> paths = new ArrayList<>();
    try (JsonParser parser = plan.traverse()) {
      while (parser.nextToken() != null) {
        if (parser.currentName() != null) {
          paths.add(parser.getParsingContext().pathAsPointer());
        }
      }
    }
    return paths;
  }

  private static void set(ObjectNode plan, JsonPointer path, JsonNode value) {
    JsonNode parent = plan.at(path.head());
    if (parent instanceof ArrayNode array) {
      array.set(path.last().getMatchingIndex(), value);
    } else {
      ((ObjectNode) parent).set(path.last().getMatchingProperty(), value);
    }
  }
}
