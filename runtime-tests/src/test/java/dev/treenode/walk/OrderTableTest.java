package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.call;
import static dev.treenode.walk.Terms.wrap;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Neg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs every cell of the order table in docs/traversals.md. */
class OrderTableTest {
  private static final Term TREE = call("a", call("b", call("c"), call("d")), call("e"));

  /** For each column: the callback that skips, and the one that stops. */
  private static final String[][] COLUMNS = {{"", ""}, {"+b", ""}, {"", "+c"}, {"", "-b"}};

  private static final Map<String, BiConsumer<Term, Trace>> TRAVERSALS = new TreeMap<>();

  static {
    TRAVERSALS.put("foreach", (tree, trace) -> tree.foreach(trace::enter));
    TRAVERSALS.put("map", (tree, trace) -> tree.map(trace::enter));
    TRAVERSALS.put("flatMap", (tree, trace) -> tree.flatMap(n -> List.of(trace.enter(n))));
    TRAVERSALS.put("collect", (tree, trace) -> tree.collect(Term.class, trace::enter));
    TRAVERSALS.put(
        "collectAll", (tree, trace) -> tree.collectAll(Term.class).forEach(trace::enter));
    TRAVERSALS.put("find", (tree, trace) -> tree.find(trace::stopsEntering));
    TRAVERSALS.put("exists", (tree, trace) -> tree.exists(trace::stopsEntering));
    TRAVERSALS.put(
        "collectFirst",
        (tree, trace) -> tree.collectFirst(n -> Optional.of(n).filter(trace::stopsEntering)));
    TRAVERSALS.put("preOrder", (tree, trace) -> drain(tree.preOrder().map(trace::enter), trace));
    TRAVERSALS.put("postOrder", (tree, trace) -> drain(tree.postOrder().map(trace::exit), trace));
    TRAVERSALS.put("foreachUp", (tree, trace) -> tree.foreachUp(trace::exit));
    TRAVERSALS.put("fold", (tree, trace) -> tree.<Term>fold((n, results) -> trace.exit(n)));
    TRAVERSALS.put("transform", (tree, trace) -> tree.transform(trace::enter));
    TRAVERSALS.put("transformDown", (tree, trace) -> tree.transformDown(trace::enter));
    TRAVERSALS.put(
        "multiTransformDown",
        (tree, trace) ->
            assertThat(tree.multiTransformDown(n -> List.of(trace.enter(n))).count()).isEqualTo(1));
    TRAVERSALS.put("transformUp", (tree, trace) -> tree.transformUp(trace::exit));
    TRAVERSALS.put(
        "transformAllDown", (tree, trace) -> tree.transformAllDown(Term.class, trace::enter));
    TRAVERSALS.put("transformAllUp", (tree, trace) -> tree.transformAllUp(Term.class, trace::exit));
    TRAVERSALS.put(
        "Attribute.of",
        (tree, trace) -> Attribute.<Term, Term>define((n, self) -> trace.exit(n)).of(tree));
    TRAVERSALS.put("ExprScanner", OrderTableTest::scan);
    TRAVERSALS.put("ExprRewriter", OrderTableTest::rewrite);
    TRAVERSALS.put(
        "Walk.run",
        (tree, trace) ->
            entering(tree, trace).onExit((n, step) -> trace.exitOrStop(n, step::stop)).run());
    TRAVERSALS.put(
        "Walk.fold",
        (tree, trace) -> entering(tree, trace).fold((n, results, step) -> trace.exit(n)));
  }

  private static void drain(Stream<Term> nodes, Trace trace) {
    assertThat(nodes.anyMatch(node -> trace.stops())).isEqualTo(!trace.stopAt.isEmpty());
  }

  private static Walk<Term, Void> entering(Term tree, Trace trace) {
    return Walk.of(tree)
        .onEnter((n, step) -> trace.enterAndSteer(n, step::skipChildren, step::stop));
  }

  private static void scan(Term tree, Trace trace) {
    new TermScanner() {
      @Override
      protected void enterCall(Call call) {
        trace.enterAndSteer(call, () -> skipChildren(), () -> stop());
      }

      @Override
      protected void exitCall(Call call) {
        trace.exitOrStop(call, () -> stop());
      }
    }.scan(tree);
  }

  private static void rewrite(Term tree, Trace trace) {
    new TermRewriter() {
      @Override
      protected Term enterCall(Call call) {
        trace.enterAndSteer(call, () -> skipChildren(), () -> stop());
        return call;
      }

      @Override
      protected Term exitCall(Call call) {
        trace.exitOrStop(call, () -> stop());
        return call;
      }
    }.rewrite(tree);
  }

  @TestFactory
  List<DynamicTest> eachCellIsWhatTheTraversalDoes() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String[] row : rows()) {
      for (String name : quoted(row[1])) {
        for (int column = 0; column < COLUMNS.length; column++) {
          String[] signals = COLUMNS[column];
          for (String expected : quoted(row[column + 2])) {
            tests.add(dynamicTest(name + ": " + expected, () -> check(name, signals, expected)));
          }
        }
      }
    }
    return tests;
  }

  @Test
  void theTableHasEveryTraversal() throws IOException {
    Set<String> listed = new TreeSet<>();
    rows().forEach(row -> listed.addAll(quoted(row[1])));
    assertThat(listed).isEqualTo(TRAVERSALS.keySet());
  }

  private static void check(String traversal, String[] signals, String expected) {
    // The order is the same above, across and below the depth where recursion ends.
    for (int depth : IntStream.of(0, 62, 63, 64, 65, 200).toArray()) {
      Trace trace = new Trace(signals[0], signals[1]);
      TRAVERSALS.get(traversal).accept(wrap(TREE, depth, Neg::new), trace);
      assertThat(String.join(" ", trace.events)).isEqualTo(expected);
    }
  }

  private static List<String[]> rows() throws IOException {
    return Files.readAllLines(Path.of("..", "docs", "traversals.md")).stream()
        .filter(line -> line.matches("\\|.*\\| `[+-][ac] .*"))
        .map(line -> line.split("\\|"))
        .toList();
  }

  private static List<String> quoted(String cell) {
    return Pattern.compile("`([^`]+)`").matcher(cell).results().map(m -> m.group(1)).toList();
  }

  private static final class Trace {
    final List<String> events = new ArrayList<>();
    final String skipAt;
    final String stopAt;

    Trace(String skipAt, String stopAt) {
      this.skipAt = skipAt;
      this.stopAt = stopAt;
    }

    Term enter(Term node) {
      return log("+", node);
    }

    Term exit(Term node) {
      return log("-", node);
    }

    boolean stopsEntering(Term node) {
      enter(node);
      return stops();
    }

    void enterAndSteer(Term node, Runnable skip, Runnable stop) {
      if (stopsEntering(node)) {
        stop.run();
      } else if (latestIs(skipAt)) {
        skip.run();
      }
    }

    void exitOrStop(Term node, Runnable stop) {
      exit(node);
      if (stops()) {
        stop.run();
      }
    }

    boolean stops() {
      return latestIs(stopAt);
    }

    private boolean latestIs(String event) {
      return !events.isEmpty() && events.get(events.size() - 1).equals(event);
    }

    private Term log(String direction, Term node) {
      if (node instanceof Call call) {
        events.add(direction + call.name());
      }
      return node;
    }
  }
}
