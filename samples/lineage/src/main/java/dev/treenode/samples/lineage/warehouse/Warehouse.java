package dev.treenode.samples.lineage.warehouse;

import static dev.treenode.samples.lineage.model.Lists.concat;
import static java.util.Comparator.comparing;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.warehouse.Answer.Direction;
import dev.treenode.samples.lineage.warehouse.Flow.Source;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns of all jobs as one graph. It may have cycles, so it is no tree of records. */
public final class Warehouse {
  private final Flows flows;
  private final Map<DatasetColumn, List<Flow>> writers;
  private final Map<DatasetColumn, Set<DatasetColumn>> before = new HashMap<>();
  private final Map<DatasetColumn, Set<DatasetColumn>> after = new HashMap<>();
  private final Set<DatasetColumn> fedFromOutside;
  private final Map<DatasetColumn, Boolean> origins = new HashMap<>();

  /** With {@code indirect}, what picks a dataset's rows bears on all its written columns. */
  public Warehouse(List<NamedJob> jobs, boolean indirect) {
    this.flows = new Flows(jobs, indirect);
    this.writers = flows.all().stream().collect(Collectors.groupingBy(Flow::target));
    for (Flow flow : flows.all()) {
      for (Source source : flow.sources()) {
        link(source.column(), flow.target());
      }
      if (!flow.target().isRows() && writers.containsKey(flow.target().rows())) {
        link(flow.target().rows(), flow.target());
      }
    }
    this.fedFromOutside =
        reach(after.keySet().stream().filter(each -> !before.containsKey(each)).toList(), after);
  }

  public List<Flow> flows() {
    return flows.all();
  }

  /**
   * Answers for each column that the name fits: all of {@code *}, and otherwise those whose address
   * or name in SQL has it as a run of whole parts.
   */
  public List<Answer> ask(Direction direction, String name) {
    Predicate<String> fits =
        Pattern.compile("(^|[./:])" + Pattern.quote(name) + "($|\\.)").asPredicate();
    Function<DatasetColumn, Answer> answer =
        direction == Direction.UPSTREAM ? this::upstream : this::downstream;
    // With a star, a column that no job writes needs no line to say that it has no origin.
    Predicate<DatasetColumn> ofInterest =
        direction == Direction.UPSTREAM ? writers::containsKey : after::containsKey;
    List<Answer> answers =
        flows.sqlNames().entrySet().stream()
            .filter(
                column ->
                    name.equals("*")
                        ? ofInterest.test(column.getKey())
                        : fits.test(column.getKey().label())
                            || column.getValue().stream().anyMatch(fits))
            .map(column -> answer.apply(column.getKey()))
            .toList();
    if (answers.isEmpty() && !name.equals("*")) {
      throw new PlanException("no job reads or writes a column or dataset called " + name);
    }
    return answers;
  }

  private Answer upstream(DatasetColumn column) {
    Set<DatasetColumn> reached = reach(List.of(column), before);
    Stream<DatasetColumn> ends = reached.stream().filter(this::isOrigin);
    return new Answer(Direction.UPSTREAM, column, sorted(ends), steps(column, reached).toList());
  }

  private Answer downstream(DatasetColumn column) {
    Set<DatasetColumn> reached = reach(List.of(column), after);
    List<Flow> steps =
        reached.stream()
            .flatMap(each -> writers.getOrDefault(each, List.of()).stream())
            .map(flow -> flow.from(source -> source.equals(column) || reached.contains(source)))
            .filter(flow -> !flow.sources().isEmpty())
            .toList();
    return new Answer(Direction.DOWNSTREAM, column, sorted(reached.stream()), steps);
  }

  private Stream<Flow> steps(DatasetColumn column, Set<DatasetColumn> reached) {
    return concat(List.of(column), List.copyOf(reached)).stream()
        .distinct()
        .flatMap(each -> writers.getOrDefault(each, List.of()).stream());
  }

  /** An origin has no sources, or lies on a cycle that nothing else feeds. */
  private boolean isOrigin(DatasetColumn column) {
    return !fedFromOutside.contains(column)
        && (!before.containsKey(column)
            || origins.computeIfAbsent(
                column,
                fed -> reach(List.of(fed), after).containsAll(reach(List.of(fed), before))));
  }

  /** Returns what lies one step or more from the starts, nearest first. */
  private static Set<DatasetColumn> reach(
      Collection<DatasetColumn> starts, Map<DatasetColumn, Set<DatasetColumn>> steps) {
    Set<DatasetColumn> reached = new LinkedHashSet<>();
    for (Queue<DatasetColumn> waiting = new ArrayDeque<>(starts); !waiting.isEmpty(); ) {
      for (DatasetColumn next : steps.getOrDefault(waiting.remove(), Set.of())) {
        if (reached.add(next)) {
          waiting.add(next);
        }
      }
    }
    return reached;
  }

  private void link(DatasetColumn from, DatasetColumn to) {
    before.computeIfAbsent(to, added -> new LinkedHashSet<>()).add(from);
    after.computeIfAbsent(from, added -> new LinkedHashSet<>()).add(to);
  }

  private static List<DatasetColumn> sorted(Stream<DatasetColumn> columns) {
    return columns.filter(each -> !each.isRows()).sorted(comparing(DatasetColumn::label)).toList();
  }
}
