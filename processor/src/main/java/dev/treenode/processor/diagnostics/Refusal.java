package dev.treenode.processor.diagnostics;

import java.util.function.Function;
import javax.lang.model.element.Element;

/** A declaration that generated code cannot handle, to be reported at the user's element. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Function<Element, Problem> problem;

  public Refusal(Function<Element, Problem> problem) {
    super(null, null, false, false);
    this.problem = problem;
  }

  public Problem at(Element element) {
    return problem.apply(element);
  }
}
