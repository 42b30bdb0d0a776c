package dev.treenode.samples.lineage.format;

import dev.treenode.samples.lineage.format.Picture.Cell;
import dev.treenode.samples.lineage.format.Picture.Group;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.warehouse.Answer;
import dev.treenode.samples.lineage.warehouse.DatasetColumn;
import dev.treenode.samples.lineage.warehouse.Flow;
import dev.treenode.samples.lineage.warehouse.Flow.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A picture of several jobs, in which each dataset appears once. */
public final class WarehouseDot {
  private static final String ASKED = "#ffe9a8";

  private record Arrow(Source from, DatasetColumn to) {}

  private final Map<Dataset, Set<DatasetColumn>> columns = new LinkedHashMap<>();
  private final Map<Dataset, Set<String>> writers = new HashMap<>();
  private final Map<DatasetColumn, Set<String>> formulas = new HashMap<>();
  private final Set<DatasetColumn> asked = new HashSet<>();
  private final Set<Arrow> arrows = new LinkedHashSet<>();

  private WarehouseDot() {}

  public static String flows(List<Flow> flows, Details details) {
    return new WarehouseDot().draw(flows, details);
  }

  /** Draws only what lies on the way, and marks the columns that were asked about. */
  public static String answers(List<Answer> answers, Details details) {
    WarehouseDot format = new WarehouseDot();
    answers.forEach(answer -> format.asked.add(answer.column()));
    answers.forEach(answer -> format.add(answer.column()));
    return format.draw(answers.stream().flatMap(each -> each.steps().stream()).toList(), details);
  }

  private String draw(List<Flow> flows, Details details) {
    for (Flow flow : flows) {
      DatasetColumn target = flow.target();
      add(target);
      writers.computeIfAbsent(target.dataset(), added -> new LinkedHashSet<>()).add(flow.job());
      if (details.expressions() && flow.computed().isPresent()) {
        formulas
            .computeIfAbsent(target, added -> new LinkedHashSet<>())
            .add(flow.computed().get().expression());
      }
      flow.sources().forEach(source -> arrows.add(new Arrow(source, target)));
    }
    arrows.forEach(arrow -> add(arrow.from().column()));
    Picture picture = new Picture();
    Group boxes = picture.group("dataset");
    columns.forEach((dataset, drawn) -> box(boxes, dataset, drawn));
    for (Arrow arrow : arrows) {
      picture.arrow(boxes.port(arrow.from().column()), boxes.port(arrow.to()), arrow.from().kind());
    }
    return picture.render();
  }

  private void add(DatasetColumn column) {
    Set<DatasetColumn> drawn =
        columns.computeIfAbsent(column.dataset(), added -> new LinkedHashSet<>());
    if (!column.isRows()) {
      drawn.add(column);
    }
  }

  private void box(Group boxes, Dataset dataset, Set<DatasetColumn> drawn) {
    Map<DatasetColumn, Cell> cells = new LinkedHashMap<>();
    for (DatasetColumn column : drawn) {
      String formula = String.join(" | ", formulas.getOrDefault(column, Set.of()));
      String text = column.name() + (formula.isEmpty() ? "" : " = " + formula);
      cells.put(column, new Cell(text, asked.contains(column) ? ASKED : ""));
    }
    Set<String> jobs = writers.getOrDefault(dataset, Set.of());
    boxes.box(
        new DatasetColumn(dataset, List.of()),
        new Cell(dataset.label(), jobs.isEmpty() ? Picture.READ : Picture.WRITTEN),
        jobs.isEmpty() ? "" : "written by " + String.join(", ", jobs),
        cells);
  }
}
