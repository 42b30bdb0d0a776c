package dev.treenode.samples.lineage.analysis;

import static java.util.stream.Collectors.joining;

import dev.treenode.TreeNodeClass;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of an expression over source columns, as a tree of pieces. A column that is used twice
 * shares its pieces, so the tree stays small even where the text doubles at each step.
 *
 * @param operator what binds the text at its top level, or nothing if it needs no parentheses
 */
@TreeNodeClass
record Formula(String text, String operator, List<Formula> parts) implements FormulaOps {
  static final int MAX_LENGTH = 10_000;

  private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");

  static Formula of(String text) {
    return new Formula(text, "", List.of());
  }

  static Formula of(Column column) {
    Stream<String> names = Stream.concat(Stream.of(column.table().name()), column.path().stream());
    return of(names.map(Formula::quoted).collect(joining(".")));
  }

  static Formula list(List<Formula> items) {
    return separated(items, ", ", "");
  }

  static Formula infix(String operator, List<Formula> operands) {
    List<Formula> parts = new ArrayList<>();
    for (Formula operand : operands) {
      // A chain such as a + b + c reads from the left, which a chain of comparisons does not.
      boolean chained =
          operand.operator.equals(operator)
              && (parts.isEmpty() || operator.equals("|"))
              && !operator.matches("[<=>]+");
      parts.add(chained ? operand : operand.asOperand());
    }
    return separated(parts, " " + operator + " ", operator);
  }

  private static Formula separated(List<Formula> items, String separator, String operator) {
    List<Formula> parts = new ArrayList<>();
    for (Formula item : items) {
      parts.add(new Formula(parts.isEmpty() ? "" : separator, "", List.of(item)));
    }
    return new Formula("", operator, parts);
  }

  private static String quoted(String name) {
    return PLAIN_NAME.matcher(name).matches() ? name : "`" + name.replace("`", "``") + "`";
  }

  Formula then(Formula next) {
    return new Formula("", "", List.of(this, next));
  }

  Formula then(String next) {
    return then(of(next));
  }

  Formula between(String before, String after) {
    return new Formula(before, "", List.of(this, of(after)));
  }

  Formula boundBy(String newOperator) {
    return new Formula(text, newOperator, parts);
  }

  Formula asOperand() {
    return operator.isEmpty() ? this : between("(", ")");
  }

  Formula field(String name) {
    return text.equals("NULL") ? this : asOperand().then("." + quoted(name));
  }

  /** Stops the walk at the limit, and ends a text that it cuts with an ellipsis. */
  String render() {
    StringBuilder out = new StringBuilder();
    Walk.of(this)
        .onEnter(
            (piece, step) -> {
              if (out.append(piece.text).length() > MAX_LENGTH) {
                step.stop();
              }
            })
        .run();
    if (out.length() > MAX_LENGTH) {
      out.setLength(MAX_LENGTH - (Character.isLowSurrogate(out.charAt(MAX_LENGTH)) ? 1 : 0));
      out.append('…');
    }
    return out.toString();
  }
}
