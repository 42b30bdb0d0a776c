package dev.treenode.samples.lineage.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.treenode.samples.lineage.warehouse.Answer;
import dev.treenode.samples.lineage.warehouse.Answer.Direction;
import dev.treenode.samples.lineage.warehouse.DatasetColumn;
import dev.treenode.samples.lineage.warehouse.Flow;
import dev.treenode.samples.lineage.warehouse.Flow.Source;
import java.util.List;

/** The objects of {@link JsonFormat} for several jobs, with a dataset in place of each table. */
public final class WarehouseJson {
  private final String namespace;
  private final Details details;

  /** {@code namespace} is for the datasets that have none of their own. */
  public WarehouseJson(String namespace, Details details) {
    this.namespace = namespace;
    this.details = details;
  }

  public String flows(List<Flow> flows) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    flows.forEach(flow -> addFlow(all, flow));
    return all.toPrettyString() + "\n";
  }

  public String answers(List<Answer> answers) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Answer answer : answers) {
      ObjectNode object = addColumn(all, answer.column());
      ArrayNode found =
          object.putArray(answer.direction() == Direction.UPSTREAM ? "origins" : "feeds");
      answer.found().forEach(column -> addColumn(found, column));
      ArrayNode steps = object.putArray("steps");
      answer.steps().forEach(flow -> addFlow(steps, flow));
    }
    return all.toPrettyString() + "\n";
  }

  private void addFlow(ArrayNode array, Flow flow) {
    ObjectNode object = addColumn(array, flow.target()).put("job", flow.job());
    if (details.expressions()) {
      flow.computed().ifPresent(target -> JsonFormat.putExpression(object, target));
    }
    ArrayNode sources = object.putArray("sources");
    if (details.indirect()) {
      object.putArray("indirect");
    }
    for (Source source : flow.sources()) {
      boolean direct = source.kind().isDirect();
      ObjectNode added =
          addColumn(direct ? sources : object.withArray("indirect"), source.column());
      if (!direct || details.expressions()) {
        added.put("kind", source.kind().label());
      }
    }
  }

  private ObjectNode addColumn(ArrayNode array, DatasetColumn column) {
    ObjectNode object = array.addObject();
    JsonFormat.putDataset(object.putObject("dataset"), column.dataset(), namespace);
    return column.isRows() ? object : JsonFormat.putPath(object, column.path());
  }
}
