package dev.treenode.processor;

import java.util.function.Function;
import javax.lang.model.element.Element;

/** A declaration that generated code cannot handle, to be reported at the user's element. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Function<Element, Problem> problem;

  Refusal(Function<Element, Problem> problem) {
    super(null, null, false, false);
    this.problem = problem;
  }

  Problem at(Element element) {
    return problem.apply(element);
  }
}
