package dev.treenode.samples.lineage.analysis;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.TypedColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A sink column, or a field of one, and where it comes from. */
public final class Target {
  private final TypedColumn column;
  private final Value value;

  Target(TypedColumn column, Value value) {
    this.column = column;
    this.value = value;
  }

  public Column column() {
    return column.column();
  }

  /** Returns {@code IDENTITY}, {@code TRANSFORMATION} or {@code AGGREGATION}. */
  public Kind kind() {
    return value.summary().kind();
  }

  /** Returns how it is computed from source columns. A very long text is cut. */
  public String expression() {
    return value.summary().formula().render();
  }

  /** Returns its direct sources and its own indirect ones, sorted by name. */
  public List<Use> uses() {
    return value.summary().sources().sorted();
  }

  /** Returns the direct sources, each once, with the strongest of its kinds. */
  public List<Use> direct() {
    Map<Column, Kind> sources = new LinkedHashMap<>();
    uses().stream()
        .filter(use -> use.kind().isDirect())
        .forEach(use -> sources.merge(use.column(), use.kind(), Kind::after));
    return sources.entrySet().stream()
        .map(each -> new Use(each.getKey(), each.getValue()))
        .toList();
  }

  /** Returns the indirect sources of this column alone, such as its window's keys. */
  public List<Use> indirect() {
    return uses().stream().filter(use -> !use.kind().isDirect()).toList();
  }

  /** Returns this and, in order, the fields at any depth that have sources of their own. */
  public List<Target> withFields() {
    return nested(target -> target.value.summary().built()).map(Nested::target);
  }

  /** Returns the innermost fields in order, or this column if it has none. */
  public List<Target> leaves() {
    return nested(target -> true)
        .preOrder()
        .filter(node -> node.fields().isEmpty())
        .map(Nested::target)
        .toList();
  }

  private Nested nested(Predicate<Target> opened) {
    return new Nested(this, List.of())
        .transformDown(
            node ->
                opened.test(node.target())
                    ? new Nested(node.target(), node.target().fields())
                    : node);
  }

  /** Lets the library's descent find the fields, one level at each step. */
  @TreeNodeClass
  record Nested(@NotChild Target target, List<Nested> fields) implements TargetNestedOps {}

  private List<Nested> fields() {
    List<Nested> nested = new ArrayList<>();
    for (TypedColumn field : column.fields()) {
      List<String> path = field.column().path();
      Value part = value.field(nested.size(), path.get(path.size() - 1));
      nested.add(new Nested(new Target(field, part), List.of()));
    }
    return nested;
  }
}
