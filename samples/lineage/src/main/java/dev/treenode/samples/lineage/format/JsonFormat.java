package dev.treenode.samples.lineage.format;

import static dev.treenode.samples.lineage.model.Lists.concat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import java.util.LinkedHashSet;
import java.util.List;

/** An array with an object for each sink column, in which no name is joined to another. */
public final class JsonFormat {
  private final NamedJob job;

  private JsonFormat(NamedJob job) {
    this.job = job;
  }

  public static String render(NamedJob job, Details details) {
    return new JsonFormat(job).columns(details);
  }

  private String columns(Details details) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Output output : job.lineage().outputs()) {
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

  private ObjectNode addTarget(ArrayNode array, Target target, List<Use> ofTable, Details details) {
    ObjectNode object = addColumn(array, target.column());
    if (details.expressions()) {
      putExpression(object, target);
    }
    ArrayNode sources = object.putArray("sources");
    for (Use source : target.direct()) {
      ObjectNode added = addColumn(sources, source.column());
      if (details.expressions()) {
        added.put("kind", source.kind().label());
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

  private ObjectNode addColumn(ArrayNode array, Column column) {
    ObjectNode object = array.addObject();
    column.table().path().forEach(object.putArray("table")::add);
    for (Dataset dataset : job.storage(column.table()).address().datasets()) {
      putDataset(object.withArray("datasets").addObject(), dataset, "");
    }
    return putPath(object, column.path());
  }

  static ObjectNode putPath(ObjectNode object, List<String> path) {
    object.put("column", path.get(0));
    path.stream().skip(1).forEach(name -> object.withArray("field").add(name));
    return object;
  }

  static void putExpression(ObjectNode object, Target target) {
    object.put("kind", target.kind().label()).put("expression", target.expression());
  }

  static ObjectNode putDataset(ObjectNode object, Dataset dataset, String defaultNamespace) {
    return object
        .put("namespace", dataset.namespace().isEmpty() ? defaultNamespace : dataset.namespace())
        .put("name", dataset.name());
  }
}
