package dev.treenode.samples.lineage.format;

import static java.util.stream.Collectors.groupingBy;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.analysis.Target;
import dev.treenode.samples.lineage.analysis.Use;
import dev.treenode.samples.lineage.format.Picture.Cell;
import dev.treenode.samples.lineage.format.Picture.Group;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A picture of one job: source tables on the left, sinks on the right, arrows between columns. */
public final class DotFormat {
  private record Arrow(Use from, String to) {}

  private final Picture picture = new Picture();
  private final Group sources = picture.group("source");
  private final Group sinks = picture.group("sink");
  private final List<Arrow> arrows = new ArrayList<>();

  private DotFormat() {}

  public static String render(Lineage lineage, Details details) {
    DotFormat format = new DotFormat();
    lineage.outputs().forEach(output -> format.addOutput(output, details));
    format.addInputs(lineage.inputs());
    for (Arrow arrow : format.arrows) {
      Use from = arrow.from();
      format.picture.arrow(format.sources.port(from.column()), arrow.to(), from.kind());
    }
    return format.picture.render();
  }

  private void addOutput(Output output, Details details) {
    List<Target> targets = output.columnsAndFields();
    Map<Column, Cell> cells = new LinkedHashMap<>();
    for (Target target : targets) {
      String formula = details.expressions() ? " = " + target.expression() : "";
      cells.put(target.column(), new Cell(target.column().name() + formula));
    }
    sinks.box(output.table(), new Cell(output.table().qualifiedName(), Picture.WRITTEN), "", cells);
    for (Target target : targets) {
      addArrows(target.direct(), target.column());
      addArrows(details.indirect() ? target.indirect() : List.of(), target.column());
    }
    addArrows(details.indirect() ? output.indirect() : List.of(), output.table());
  }

  private void addArrows(List<Use> uses, Object columnOrTable) {
    uses.forEach(use -> arrows.add(new Arrow(use, sinks.port(columnOrTable))));
  }

  /** Each column is followed by those of its fields that an arrow starts at. */
  private void addInputs(Map<Table, Set<Column>> inputs) {
    Map<Column, List<Column>> used =
        arrows.stream().map(arrow -> arrow.from().column()).collect(groupingBy(Column::topLevel));
    inputs.forEach(
        (table, columns) -> {
          Map<Column, Cell> cells = new LinkedHashMap<>();
          for (Column column : columns) {
            cells.put(column, new Cell(column.name()));
            used.getOrDefault(column, List.of())
                .forEach(field -> cells.put(field, new Cell(field.name())));
          }
          sources.box(table, new Cell(table.qualifiedName(), Picture.READ), "", cells);
        });
  }
}
