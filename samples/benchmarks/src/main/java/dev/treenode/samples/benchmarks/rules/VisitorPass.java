package dev.treenode.samples.benchmarks.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The hand-written baseline: a visitor for one rule, with one virtual call for each node. All the
 * rules share this class, which spares it the second dispatch that thirty subclasses would cost.
 */
public final class VisitorPass {
  private final Class<?> type;
  private final Function<Term, Term> rule;
  private final boolean topDown;

  @SuppressWarnings("unchecked") // It is called only with instances of the type.
  VisitorPass(Simplification<?> simplification) {
    type = simplification.type();
    rule = (Function<Term, Term>) simplification.function();
    topDown = simplification.topDown();
  }

  /** Repeats passes until none returns another object. */
  static Term toFixedPoint(List<VisitorPass> passes, Term input) {
    Term tree = input;
    Term before;
    do {
      before = tree;
      for (VisitorPass pass : passes) {
        tree = pass.visit(tree);
      }
    } while (tree != before);
    return tree;
  }

  Term visit(Term node) {
    return topDown ? apply(node).rewriteOperands(this) : apply(node.rewriteOperands(this));
  }

  @SuppressWarnings("ReferenceEquality")
  List<Term> visitAll(List<Term> nodes) {
    List<Term> visited = nodes;
    for (int i = 0; i < nodes.size(); i++) {
      Term result = visit(nodes.get(i));
      if (result != nodes.get(i)) {
        visited = visited == nodes ? new ArrayList<>(nodes) : visited;
        visited.set(i, result);
      }
    }
    return visited;
  }

  private Term apply(Term node) {
    return node.getClass() == type ? rule.apply(node) : node;
  }
}
