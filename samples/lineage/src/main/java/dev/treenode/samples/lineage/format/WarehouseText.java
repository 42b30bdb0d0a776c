package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.treenode.samples.lineage.warehouse.Answer;
import dev.treenode.samples.lineage.warehouse.Answer.Direction;
import dev.treenode.samples.lineage.warehouse.DatasetColumn;
import dev.treenode.samples.lineage.warehouse.Flow;
import dev.treenode.samples.lineage.warehouse.Flow.Source;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The lines of {@link TextFormat} for several jobs: in datasets' names, and each with its job. */
public final class WarehouseText {
  private final StringBuilder text = new StringBuilder();
  private final Details details;

  private WarehouseText(Details details) {
    this.details = details;
  }

  public static String flows(List<Flow> flows, Details details) {
    WarehouseText format = new WarehouseText(details);
    flows.forEach(flow -> format.flow("", flow));
    return format.text.toString();
  }

  /** Each answer is one line, with the steps that lead to it indented below. */
  public static String answers(List<Answer> answers, Details details) {
    WarehouseText format = new WarehouseText(details);
    for (Answer answer : answers) {
      String arrow = answer.direction() == Direction.UPSTREAM ? " <=" : " =>";
      format.line(answer.column().label() + arrow + labels(answer.found().stream()));
      answer.steps().forEach(flow -> format.flow("  ", flow));
    }
    return format.text.toString();
  }

  private void flow(String indent, Flow flow) {
    String target = indent + flow.target().label();
    String job = "  [" + flow.job() + "]";
    if (flow.computed().isPresent()) {
      Stream<Source> direct = flow.sources().stream().filter(source -> source.kind().isDirect());
      line(target + " <-" + labels(direct.map(Source::column).distinct()) + job);
      if (details.expressions()) {
        line(indent + TextFormat.expression(flow.computed().get()));
      }
    }
    flow.sources().stream()
        .filter(source -> !source.kind().isDirect())
        .collect(groupingBy(Source::kind, TreeMap::new, mapping(Source::column, toList())))
        .forEach(
            (kind, all) -> line(target + " <~ " + kind.label() + ":" + labels(all.stream()) + job));
  }

  private void line(String line) {
    text.append(TextFormat.oneLine(line)).append('\n');
  }

  private static String labels(Stream<DatasetColumn> columns) {
    return columns.map(column -> " " + column.label()).collect(joining(","));
  }
}
