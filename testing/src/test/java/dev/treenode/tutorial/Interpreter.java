package dev.treenode.tutorial;

import dev.treenode.tutorial.Core.Binary;
import dev.treenode.tutorial.Core.Block;
import dev.treenode.tutorial.Core.Let;
import dev.treenode.tutorial.Core.Lit;
import dev.treenode.tutorial.Core.Print;
import dev.treenode.tutorial.Core.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a program by plain recursion, so that it shares no fault with the optimiser. */
final class Interpreter {
  /** Returns what a program prints, and then its result. */
  static List<Integer> run(Core program) {
    List<Integer> output = new ArrayList<>();
    output.add(value(program, Map.of(), output));
    return output;
  }

  private static int value(Core expr, Map<String, Integer> names, List<Integer> output) {
    if (expr instanceof Binary binary) {
      long left = value(binary.left(), names, output);
      long right = value(binary.right(), names, output);
      return Math.toIntExact(
          switch (binary.op()) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case QUOTIENT -> left / right;
          });
    } else if (expr instanceof Let let) {
      Map<String, Integer> inner = new HashMap<>(names);
      inner.put(let.name(), value(let.value(), names, output));
      return value(let.body(), inner, output);
    } else if (expr instanceof Block block) {
      for (Core.Stmt statement : block.statements()) {
        output.add(value(((Print) statement).value(), names, output));
      }
      return value(block.result(), names, output);
    }
    return expr instanceof Var use ? names.get(use.name()) : ((Lit) expr).value();
  }
}
