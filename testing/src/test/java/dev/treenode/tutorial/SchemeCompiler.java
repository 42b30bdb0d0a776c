package dev.treenode.tutorial;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;

/** Compiles a program with the one input {@code n} to a Scheme function. */
final class SchemeCompiler {
  static String compile(Syntax program) {
    List<Syntax.Var> undefined = ScopeCheck.undefined(program, Set.of("n"));
    if (!undefined.isEmpty()) {
      throw new IllegalArgumentException(
          undefined.stream()
              .map(use -> use.meta().origin() + ": " + use.name() + " is not defined")
              .collect(joining("\n")));
    }
    Core optimized = Optimizer.RULES.execute(new Lower().fold(program));
    return "(lambda (n) " + new Emit().fold(optimized) + ")";
  }
}
