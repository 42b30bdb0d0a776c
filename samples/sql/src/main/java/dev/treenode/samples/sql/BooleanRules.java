package dev.treenode.samples.sql;

import dev.treenode.Meta;
import dev.treenode.rules.Rule;
import dev.treenode.samples.sql.Expr.And;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Junction;
import dev.treenode.samples.sql.Expr.Not;
import dev.treenode.samples.sql.Expr.Null;
import dev.treenode.samples.sql.Expr.Or;
import dev.treenode.walk.StructuralKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Simplifies AND, OR and NOT by the laws that hold with three truth values. */
final class BooleanRules {
  static final Rule<Expr> PUSH_NOT = Rule.topDown("PushNot", Not.class, BooleanRules::pushNot);
  static final Rule<Expr> SIMPLIFY =
      Rule.bottomUp("SimplifyBooleans", Junction.class, BooleanRules::simplify);

  private BooleanRules() {}

  private static Expr pushNot(Not not) {
    Expr operand = not.operand();
    Meta meta = not.meta();
    if (Shapes.isPinned(not)) {
      return not;
    }
    if (operand instanceof Not inner) {
      return typed(inner.operand());
    }
    if (operand instanceof Compare compare) {
      return new Compare(compare.comparison().negated(), compare.left(), compare.right(), meta);
    }
    if (operand instanceof Junction junction) {
      List<Expr> negated =
          junction.operands().stream().<Expr>map(each -> new Not(each, each.meta())).toList();
      return junction instanceof And ? new Or(negated, meta) : new And(negated, meta);
    }
    return Truth.ofLiteral(operand).<Expr>map(truth -> new Bool(truth.not(), meta)).orElse(not);
  }

  private static Expr simplify(Junction junction) {
    if (Shapes.isPinned(junction)) {
      return junction;
    }
    Truth neutral = Truth.of(junction instanceof And);
    List<Expr> flat = flattened(junction);
    List<Expr> operands = needed(flat, neutral);
    if (operands.size() <= 1) {
      return operands.isEmpty() ? new Bool(neutral, junction.meta()) : typed(operands.get(0));
    }
    if (operands.size() == flat.size() && flat.size() == junction.operands().size()) {
      return junction;
    }
    return junction instanceof And
        ? new And(operands, junction.meta())
        : new Or(operands, junction.meta());
  }

  private static List<Expr> flattened(Junction junction) {
    return junction.operands().stream()
        .flatMap(e -> junction.getClass().isInstance(e) ? e.children().stream() : Stream.of(e))
        .toList();
  }

  /** Leaves out neutral operands, repeated ones, and those beside one that decides the outcome. */
  private static List<Expr> needed(List<Expr> operands, Truth neutral) {
    boolean decided = operands.stream().anyMatch(operand -> neutral.not().isValueOf(operand));
    Set<StructuralKey<Expr>> seen = new HashSet<>();
    List<Expr> needed = new ArrayList<>();
    for (Expr operand : operands) {
      boolean redundant =
          neutral.isValueOf(operand)
              || (decided && !neutral.not().isValueOf(operand))
              || !seen.add(StructuralKey.of(operand));
      if (!redundant || !Effects.mayBeDropped(operand)) {
        needed.add(operand);
      }
    }
    return List.copyOf(needed);
  }

  /** A NULL that takes the place of a condition has to stay a truth value. */
  private static Expr typed(Expr operand) {
    return operand instanceof Null ? new Bool(Truth.UNKNOWN, operand.meta()) : operand;
  }
}
