package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.model.Storage;
import dev.treenode.samples.lineage.model.Storage.StoredColumn;
import dev.treenode.samples.lineage.model.Table;
import dev.treenode.samples.lineage.model.Type;
import dev.treenode.samples.lineage.warehouse.Datasets;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import java.time.Instant;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * An OpenLineage job event, the kind that describes a job and claims no run of it. Tables that
 * stand for one dataset are merged.
 */
public final class OpenLineageFormat {
  private static final String PRODUCER = "urn:treenode:samples:lineage";
  private static final String SPEC = "https://openlineage.io/spec/";
  // JSON readers refuse deep nesting. A field's type still spells out what lies below it.
  private static final int MAX_SCHEMA_DEPTH = 50;

  private final NamedJob job;
  private final Datasets datasets;
  private final String namespace;
  private final IdentityHashMap<ArrayNode, Map<Object, ObjectNode>> elements =
      new IdentityHashMap<>();

  private OpenLineageFormat(NamedJob job, Datasets datasets, String namespace) {
    this.job = job;
    this.datasets = datasets;
    this.namespace = namespace;
  }

  /** With {@code oneLine}, each event is a line of its own, as in OpenLineage's log files. */
  public static String render(
      List<NamedJob> jobs, String namespace, Instant time, boolean oneLine) {
    Datasets datasets = new Datasets(jobs);
    return jobs.stream()
        .map(job -> new OpenLineageFormat(job, datasets, namespace).event(time))
        .map(event -> (oneLine ? event.toString() : event.toPrettyString()) + "\n")
        .collect(joining());
  }

  private ObjectNode event(Instant time) {
    ObjectNode event =
        JsonNodeFactory.instance
            .objectNode()
            .put("eventTime", time.toString())
            .put("producer", PRODUCER)
            .put("schemaURL", SPEC + "2-0-2/OpenLineage.json#/$defs/JobEvent");
    event.putObject("job").put("namespace", namespace).put("name", job.name());
    ArrayNode inputs = event.putArray("inputs");
    for (Table table : job.lineage().inputs().keySet()) {
      datasets.read(job, table).forEach(dataset -> addFacets(inputs, dataset, table));
    }
    ArrayNode outputs = event.putArray("outputs");
    for (Output output : job.lineage().outputs()) {
      for (Dataset dataset : datasets.declared(job, output.table())) {
        addLineage(addFacets(outputs, dataset, output.table()), output);
      }
    }
    return event;
  }

  private ObjectNode addFacets(ArrayNode array, Dataset dataset, Table table) {
    ObjectNode facets = named(element(array, dataset), dataset).withObjectProperty("facets");
    ArrayNode fields = facet(facets, "schema", "SchemaDatasetFacet").withArray("fields");
    Storage storage = job.storage(table);
    for (StoredColumn column : storage.columns()) {
      ObjectNode field = element(fields, column.name()).put("name", column.name());
      column.comment().ifPresent(comment -> field.put("description", comment));
      if (storage.hasTypes()) {
        addType(field, column.type(), 1);
      }
    }
    return facets;
  }

  private void addType(ObjectNode field, Type type, int depth) {
    field.put("type", type.plain());
    for (Type.Field inner : depth < MAX_SCHEMA_DEPTH ? type.fields() : List.<Type.Field>of()) {
      ObjectNode added = element(field.withArray("fields"), inner.name());
      addType(added.put("name", inner.name()), inner.type(), depth + 1);
    }
  }

  private void addLineage(ObjectNode facets, Output output) {
    ObjectNode facet = facet(facets, "columnLineage", "ColumnLineageDatasetFacet");
    ObjectNode fields = facet.withObjectProperty("fields");
    for (Target target : output.columnsAndFields()) {
      ObjectNode field = fields.withObjectProperty(Table.dotted(target.column().path()));
      addInputFields(field.withArray("inputFields"), target.uses(), target.expression());
    }
    addInputFields(facet.withArray("dataset"), output.indirect(), "");
  }

  private void addInputFields(ArrayNode array, List<Use> uses, String expression) {
    for (Use use : uses) {
      boolean tested = use.role().tested();
      String subtype = tested ? "CONDITIONAL" : use.kind().name();
      String name = Table.dotted(use.column().path());
      for (Dataset dataset : datasets.read(job, use.column().table())) {
        ObjectNode field =
            named(element(array, List.of(dataset, name)), dataset).put("field", name);
        ObjectNode transformation =
            element(field.withArray("transformations"), List.of(subtype, expression))
                .put("type", use.kind().isDirect() && !tested ? "DIRECT" : "INDIRECT")
                .put("subtype", subtype);
        if (!expression.isEmpty()) {
          transformation.put("description", expression);
        }
      }
    }
  }

  private static ObjectNode facet(ObjectNode facets, String key, String schema) {
    return facets
        .withObjectProperty(key)
        .put("_producer", PRODUCER)
        .put("_schemaURL", SPEC + "facets/1-2-0/" + schema + ".json#/$defs/" + schema);
  }

  private ObjectNode named(ObjectNode object, Dataset dataset) {
    return JsonFormat.putDataset(object, dataset, namespace);
  }

  /** Returns the array's element for a key, which is added when it is first asked for. */
  private ObjectNode element(ArrayNode array, Object key) {
    return elements
        .computeIfAbsent(array, added -> new HashMap<>())
        .computeIfAbsent(key, added -> array.addObject());
  }
}
