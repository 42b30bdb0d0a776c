package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.model.Column;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;

/** One line for each sink column: {@code sink.col <- source.col, source.col}. */
public final class TextFormat {
  private final StringBuilder text = new StringBuilder();

  private TextFormat() {}

  public static String render(Lineage lineage, Details details) {
    TextFormat format = new TextFormat();
    lineage.outputs().forEach(output -> format.table(output, details));
    return format.text.toString();
  }

  /** A quoted name may contain a line break. */
  public static String oneLine(String text) {
    return text.replace("\r", "\\r").replace("\n", "\\n");
  }

  static String expression(Target target) {
    return "  " + target.kind().label() + ": " + target.expression();
  }

  private void table(Output output, Details details) {
    for (Target target : output.columnsAndFields()) {
      String name = target.column().qualifiedName();
      line(name + " <-" + names(target.direct().stream().map(Use::column).toList()));
      if (details.expressions()) {
        line(expression(target));
      }
      if (details.indirect()) {
        indirect(name, target.indirect());
      }
    }
    if (details.indirect()) {
      indirect(output.table().qualifiedName(), output.indirect());
    }
  }

  private void indirect(String name, List<Use> uses) {
    uses.stream()
        .collect(groupingBy(Use::kind, TreeMap::new, mapping(Use::column, toList())))
        .forEach((kind, columns) -> line(name + " <~ " + kind.label() + ":" + names(columns)));
  }

  private void line(String line) {
    text.append(oneLine(line)).append('\n');
  }

  private static String names(Collection<Column> columns) {
    return columns.stream().map(column -> " " + column.qualifiedName()).collect(joining(","));
  }
}
