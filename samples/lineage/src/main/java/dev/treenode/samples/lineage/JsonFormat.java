package dev.treenode.samples.lineage;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** An array with an object for each sink column, in which no name is joined to another. */
final class JsonFormat {
  private JsonFormat() {}

  static String render(Lineage lineage) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    lineage
        .sources()
        .forEach(
            (target, sources) -> {
              ArrayNode array = addColumn(all, target).putArray("sources");
              sources.forEach(source -> addColumn(array, source));
            });
    return all.toPrettyString() + "\n";
  }

  private static ObjectNode addColumn(ArrayNode array, Column column) {
    ObjectNode object = array.addObject();
    column.table().path().forEach(object.putArray("table")::add);
    return object.put("column", column.name());
  }
}
