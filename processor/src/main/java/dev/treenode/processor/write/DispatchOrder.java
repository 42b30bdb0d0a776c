package dev.treenode.processor.write;

import dev.treenode.processor.model.Case;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses the order in which generated code tests a node's class. The JIT compiler keeps that
 * order, so it pays to guess which nodes are commonest. A wrong guess costs only time.
 */
final class DispatchOrder {
  /** A chain of {@code instanceof} beats a table up to about this many cases. */
  static final int LONGEST_CHAIN = 48;

  /** Each test delays the nodes that go on to the table, so few with children get one. */
  private static final int MOST_PARENTS = 5;

  /** Most of a program in any language is names, then calls and accesses, and then these others. */
  private static final List<Pattern> COMMON_WORDS =
      Stream.of(
              "Named?|Id|Ident|Identifier|Var|Variable|Symbol|Column|Attribute",
              "Call|Invoke|Invocation|Apply|Select|Access|Member|Field|Expr(ession)?St(mt|atement)",
              "Lit|Literal|Const|Constant|Ref|Reference|Binary|Assign|New|Block|If|Return")
          .map(words -> Pattern.compile("(" + words + ")(?![a-z])"))
          .toList();

  private static final Comparator<Case> LIKELIEST_FIRST =
      Comparator.comparing(DispatchOrder::rarity)
          .thenComparing(each -> !each.product().hasText())
          .thenComparing(each -> each.product().slotCount());

  private DispatchOrder() {}

  /** Returns cases in the order to test them. Those that may overlap keep the order they have. */
  static List<Case> of(List<Case> cases) {
    return Stream.concat(
            cases.stream().filter(each -> !each.takesSubtypes()).sorted(LIKELIEST_FIRST),
            cases.stream().filter(Case::takesSubtypes))
        .toList();
  }

  /** Returns the cases to test before a table is asked: all of a few, or else the likely ones. */
  static List<Case> worthTesting(List<Case> cases) {
    if (cases.size() <= LONGEST_CHAIN) {
      return cases;
    }
    List<Case> tested = new ArrayList<>();
    int parents = 0;
    for (Case each : of(cases)) {
      // A case that is left out must not be taken for its abstract superclass.
      if (!each.takesSubtypes()
          && tested.size() < LONGEST_CHAIN
          && (each.product().isLeaf()
              || (rarity(each) < COMMON_WORDS.size() && parents++ < MOST_PARENTS))) {
        tested.add(each);
      }
    }
    return tested;
  }

  private static int rarity(Case each) {
    String name = each.type().simpleName();
    return (int) COMMON_WORDS.stream().takeWhile(words -> !words.matcher(name).find()).count();
  }
}
