package dev.treenode.samples.lineage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;

/** Writes plans in Flink's format, larger or odder than real ones. Every row has one column. */
final class PlanBuilder {
  static final String FIRST_COLUMN = "{\"kind\":\"INPUT_REF\",\"inputIndex\":0,\"type\":\"INT\"}";

  static final String CALL = "{\"kind\":\"CALL\",\"internalName\":\"$F$1\",\"operands\":[";

  private final ObjectNode plan = Fixtures.MAPPER.createObjectNode().put("flinkVersion", "2.3");

  PlanBuilder() {
    plan.putArray("nodes");
    plan.putArray("edges");
  }

  ObjectNode scan(String table, String column) {
    return withTable(node("table-source-scan"), "scanTableSource", table, column);
  }

  ObjectNode sink(String table, String column, ObjectNode input) {
    return withTable(node("sink", input), "dynamicTableSink", table, column);
  }

  ObjectNode calc(String expression, ObjectNode input) {
    ObjectNode calc = node("calc", input);
    calc.putArray("projection").addRawValue(new RawValue(expression));
    return calc;
  }

  ObjectNode node(String type, ObjectNode... inputs) {
    int id = plan.get("nodes").size() + 1;
    for (ObjectNode input : inputs) {
      plan.withArray("edges")
          .addObject()
          .put("source", input.get("id").intValue())
          .put("target", id);
    }
    return plan.withArray("nodes")
        .addObject()
        .put("id", id)
        .put("type", "stream-exec-" + type + "_1")
        .put("outputType", "ROW<`x` INT>")
        .put("description", type);
  }

  private static ObjectNode withTable(ObjectNode node, String key, String name, String column) {
    ObjectNode table = node.putObject(key).putObject("table");
    table.put("identifier", "`c`.`d`.`" + name + "`");
    table
        .withArray("/resolvedTable/schema/columns")
        .addObject()
        .put("name", column)
        .put("dataType", "INT");
    return node;
  }

  @Override
  public String toString() {
    return plan.toString();
  }
}
