package dev.treenode.samples.benchmarks.rules;

import dev.treenode.rules.Rule;
import dev.treenode.samples.benchmarks.rules.Term.*;
import java.util.List;
import java.util.function.Function;

/** A rewrite that treenode and the hand-written baseline both run. */
@SuppressWarnings("ArgumentSelectionDefectChecker") // Two of the rules do swap operands.
record Simplification<T extends Term>(
    String name, Class<T> type, boolean topDown, Function<T, Term> function) {

  /** The order of firing does not affect their result, so a fused batch must agree too. */
  static final List<Simplification<?>> ALL =
      List.of(
          up("one", Var.class, n -> n.name().equals("one") ? new Lit(1) : n),
          down("abs(x)", Call.class, n -> calls(n, "abs") ? new Abs(n.args().get(0)) : n),
          down("coalesce(x)", Call.class, n -> calls(n, "coalesce") ? n.args().get(0) : n),
          up("-a", Neg.class, n -> n.child() instanceof Lit a ? new Lit(-a.value()) : n),
          up("--x", Neg.class, n -> n.child() instanceof Neg inner ? inner.child() : n),
          up("!a", Not.class, n -> n.child() instanceof Bool a ? new Bool(!a.value()) : n),
          up("!!x", Not.class, n -> n.child() instanceof Not inner ? inner.child() : n),
          up("|a|", Abs.class, n -> n.child() instanceof Lit a ? new Lit(Math.abs(a.value())) : n),
          up("||x||", Abs.class, n -> n.child() instanceof Abs inner ? inner : n),
          up("|-x|", Abs.class, n -> n.child() instanceof Neg inner ? new Abs(inner.child()) : n),
          up(
              "a + b",
              Add.class,
              n -> literals(n.left(), n.right()) ? new Lit(value(n.left()) + value(n.right())) : n),
          up("x + 0", Add.class, n -> is(n.right(), 0) ? n.left() : n),
          up("0 + x", Add.class, n -> is(n.left(), 0) ? n.right() : n),
          up(
              "a - b",
              Sub.class,
              n -> literals(n.left(), n.right()) ? new Lit(value(n.left()) - value(n.right())) : n),
          up("x - 0", Sub.class, n -> is(n.right(), 0) ? n.left() : n),
          up("0 - x", Sub.class, n -> is(n.left(), 0) ? new Neg(n.right()) : n),
          up(
              "a * b",
              Mul.class,
              n -> literals(n.left(), n.right()) ? new Lit(value(n.left()) * value(n.right())) : n),
          up("x * 1", Mul.class, n -> is(n.right(), 1) ? n.left() : n),
          up("1 * x", Mul.class, n -> is(n.left(), 1) ? n.right() : n),
          up("x * -1", Mul.class, n -> is(n.right(), -1) ? new Neg(n.left()) : n),
          up(
              "a / b",
              Div.class,
              n ->
                  literals(n.left(), n.right()) && !is(n.right(), 0)
                      ? new Lit(value(n.left()) / value(n.right()))
                      : n),
          up("x / 1", Div.class, n -> is(n.right(), 1) ? n.left() : n),
          up(
              "a < b",
              Less.class,
              n ->
                  literals(n.left(), n.right()) ? new Bool(value(n.left()) < value(n.right())) : n),
          up("x && true", And.class, n -> is(n.right(), true) ? n.left() : n),
          up("true && x", And.class, n -> is(n.left(), true) ? n.right() : n),
          up("x || false", Or.class, n -> is(n.right(), false) ? n.left() : n),
          up("false || x", Or.class, n -> is(n.left(), false) ? n.right() : n),
          down("if true", If.class, n -> is(n.test(), true) ? n.then() : n),
          down("if false", If.class, n -> is(n.test(), false) ? n.otherwise() : n),
          down(
              "if not",
              If.class,
              n -> n.test() instanceof Not not ? new If(not.child(), n.otherwise(), n.then()) : n));

  /** Fires on every concatenation, on every run. */
  static final Simplification<?> SWAP =
      up("swap", Concat.class, n -> new Concat(n.right(), n.left()));

  /** Takes the same nodes, and in these trees never fires. */
  static final Simplification<?> DECLINE =
      up("x ++ 0", Concat.class, n -> is(n.right(), 0) ? n.left() : n);

  static List<Rule<?>> allRules() {
    return ALL.stream().<Rule<?>>map(Simplification::toRule).toList();
  }

  Rule<?> toRule() {
    return topDown ? Rule.topDown(name, type, function) : Rule.bottomUp(name, type, function);
  }

  private static <T extends Term> Simplification<?> up(
      String name, Class<T> type, Function<T, Term> function) {
    return new Simplification<>(name, type, false, function);
  }

  private static <T extends Term> Simplification<?> down(
      String name, Class<T> type, Function<T, Term> function) {
    return new Simplification<>(name, type, true, function);
  }

  private static boolean calls(Call call, String function) {
    return call.name().equals(function) && call.args().size() == 1;
  }

  private static boolean literals(Term left, Term right) {
    return left instanceof Lit && right instanceof Lit;
  }

  private static int value(Term literal) {
    return ((Lit) literal).value();
  }

  private static boolean is(Term term, int value) {
    return term instanceof Lit lit && lit.value() == value;
  }

  private static boolean is(Term term, boolean value) {
    return term instanceof Bool bool && bool.value() == value;
  }
}
