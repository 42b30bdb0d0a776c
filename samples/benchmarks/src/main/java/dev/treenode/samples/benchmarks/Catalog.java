package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.real.PassRows;
import dev.treenode.samples.benchmarks.real.RealRows;
import dev.treenode.samples.benchmarks.real.SavingRows;
import dev.treenode.samples.benchmarks.rules.RuleRows;
import dev.treenode.samples.benchmarks.search.SearchRows;
import dev.treenode.samples.benchmarks.small.SmallRows;
import dev.treenode.samples.benchmarks.trees.TreeRows;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Every row, by name. */
final class Catalog {
  private final Map<String, Row> rows = new LinkedHashMap<>();

  Catalog(List<Row> listed) {
    listed.forEach(this::add);
  }

  /** Returns the rows of all the suites. Each fork calls this, so a suite only names its rows. */
  static Catalog standard() {
    List<Row> rows = new ArrayList<>();
    rows.addAll(RealRows.all());
    rows.addAll(TreeRows.all());
    rows.addAll(SmallRows.all());
    rows.addAll(RuleRows.all());
    rows.addAll(PassRows.all());
    rows.addAll(SavingRows.all());
    rows.addAll(SearchRows.all());
    return new Catalog(rows);
  }

  private void add(Row row) {
    row.references().forEach(this::add);
    rows.merge(row.name(), row, Catalog::theListedOne);
  }

  /** A row may be referred to any number of times, but has one line in the report. */
  private static Row theListedOne(Row first, Row second) {
    if (!first.equals(second) && !first.section().isEmpty() && !second.section().isEmpty()) {
      throw new IllegalArgumentException("Two rows are named " + first.name());
    }
    return second.section().isEmpty() ? first : second;
  }

  Row named(String name) {
    Row row = rows.get(name);
    if (row == null) {
      throw new IllegalArgumentException("No row is named " + name);
    }
    return row;
  }

  /** Returns a named set, with the rows that it is compared with. */
  List<Row> in(Tier tier) {
    return withReferences(row -> row.tier().compareTo(tier) <= 0);
  }

  /** Returns the rows that check the targets, with those that they are compared with. */
  List<Row> core() {
    return withReferences(Row::isCore);
  }

  private List<Row> withReferences(Predicate<Row> isMember) {
    List<Row> members = rows.values().stream().filter(isMember).toList();
    return new Catalog(members).rows.keySet().stream().map(this::named).toList();
  }

  /** Returns the rows with a match anywhere in their names. */
  List<Row> matching(Pattern pattern) {
    return rows.values().stream().filter(row -> pattern.matcher(row.name()).find()).toList();
  }
}
