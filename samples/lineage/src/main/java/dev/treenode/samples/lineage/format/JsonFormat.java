package dev.treenode.samples.lineage.format;

import static dev.treenode.samples.lineage.model.Lists.concat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** An array with an object for each sink column, in which no name is joined to another. */
public final class JsonFormat {
  private JsonFormat() {}

  public static String render(Lineage lineage, Details details) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Output output : lineage.outputs()) {
      List<Use> ofTable = details.indirect() ? output.indirect() : List.of();
      for (Target column : output.columns()) {
        ObjectNode object = addTarget(all, column, ofTable, details);
        column.withFields().stream()
            .skip(1)
            .forEach(field -> addTarget(object.withArray("fields"), field, ofTable, details));
      }
    }
    return all.toPrettyString() + "\n";
  }

  private static ObjectNode addTarget(
      ArrayNode array, Target target, List<Use> ofTable, Details details) {
    ObjectNode object = addColumn(array, target.column());
    if (details.expressions()) {
      object.put("kind", target.kind().label()).put("expression", target.expression());
    }
    ArrayNode sources = object.putArray("sources");
    for (Map.Entry<Column, Kind> source : target.sources().entrySet()) {
      ObjectNode added = addColumn(sources, source.getKey());
      if (details.expressions()) {
        added.put("kind", source.getValue().label());
      }
    }
    if (details.indirect()) {
      ArrayNode indirect = object.putArray("indirect");
      for (Use use : new LinkedHashSet<Use>(concat(target.indirect(), ofTable))) {
        addColumn(indirect, use.column()).put("kind", use.kind().label());
      }
    }
    return object;
  }

  private static ObjectNode addColumn(ArrayNode array, Column column) {
    ObjectNode object = array.addObject();
    column.table().path().forEach(object.putArray("table")::add);
    object.put("column", column.path().get(0));
    column.path().stream().skip(1).forEach(name -> object.withArray("field").add(name));
    return object;
  }
}
