package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Table;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An OpenLineage job event, the kind that describes a job and claims no run of it. */
public final class OpenLineageFormat {
  private static final String PRODUCER = "urn:treenode:samples:lineage";
  private static final String SPEC = "https://openlineage.io/spec/";

  private final String namespace;

  private OpenLineageFormat(String namespace) {
    this.namespace = namespace;
  }

  public static String render(Lineage lineage, String namespace, String job, Instant time) {
    OpenLineageFormat format = new OpenLineageFormat(namespace);
    ObjectNode event =
        JsonNodeFactory.instance
            .objectNode()
            .put("eventTime", time.toString())
            .put("producer", PRODUCER)
            .put("schemaURL", SPEC + "2-0-2/OpenLineage.json#/$defs/JobEvent");
    event.putObject("job").put("namespace", namespace).put("name", job);
    ArrayNode inputs = event.putArray("inputs");
    lineage.inputs().keySet().forEach(table -> format.addDataset(inputs, table));
    ArrayNode outputs = event.putArray("outputs");
    lineage.outputs().forEach(output -> format.addOutput(outputs, output));
    return event.toPrettyString() + "\n";
  }

  private void addOutput(ArrayNode outputs, Output output) {
    ObjectNode facet =
        addDataset(outputs, output.table())
            .putObject("facets")
            .putObject("columnLineage")
            .put("_producer", PRODUCER)
            .put(
                "_schemaURL",
                SPEC
                    + "facets/1-2-0/ColumnLineageDatasetFacet.json#/$defs/ColumnLineageDatasetFacet");
    ObjectNode fields = facet.putObject("fields");
    for (Target target : output.columnsAndFields()) {
      ObjectNode field = fields.putObject(name(target.column().path()));
      addInputFields(field.putArray("inputFields"), target.uses(), target.expression());
    }
    addInputFields(facet.putArray("dataset"), output.indirect(), "");
  }

  private void addInputFields(ArrayNode array, List<Use> uses, String expression) {
    Map<Column, ObjectNode> added = new HashMap<>();
    for (Use use : uses) {
      ObjectNode transformation =
          added
              .computeIfAbsent(
                  use.column(),
                  column -> addDataset(array, column.table()).put("field", name(column.path())))
              .withArray("transformations")
              .addObject()
              .put("type", use.kind().isDirect() ? "DIRECT" : "INDIRECT")
              .put("subtype", use.kind().name());
      if (!expression.isEmpty()) {
        transformation.put("description", expression);
      }
    }
  }

  private ObjectNode addDataset(ArrayNode array, Table table) {
    return array.addObject().put("namespace", namespace).put("name", name(table.path()));
  }

  /** OpenLineage has one string for a path, so a part that would blur it is quoted. */
  private static String name(List<String> path) {
    return path.stream()
        .map(part -> part.contains(".") || part.contains("`") ? quoted(part) : part)
        .collect(joining("."));
  }

  private static String quoted(String part) {
    return "`" + part.replace("`", "``") + "`";
  }
}
