package dev.treenode.samples.benchmarks.rules

import dev.treenode.samples.benchmarks.rules.SparkTerms._
import org.apache.spark.sql.catalyst.rules.{Rule, RuleExecutor, RuleId, UnknownRuleId}
import org.apache.spark.sql.catalyst.trees.TreePattern.TreePattern
import org.apache.spark.sql.catalyst.trees.TreePatternBits

/** One batch on Spark's executor. */
class SparkOptimizer(rules: Seq[Rule[T]], passes: Int) extends RuleExecutor[T] {
  override protected val batches: Seq[Batch] =
    Seq(Batch("Simplify", FixedPoint(passes, errorOnExceed = true), rules: _*))
}

/**
 * `Simplification.ALL` in Spark's quickest idiom. Each rule is pruned by the pattern of its node and
 * by that of the operand which it needs, and may have an id, which Spark gives only to its own rules.
 */
object SparkOptimizers {
  private type Body = PartialFunction[T, T]

  private case class Spec(topDown: Boolean, own: TreePattern, operand: TreePattern, body: Body)

  private def up(own: Seq[TreePattern], operand: Seq[TreePattern])(body: Body) =
    Spec(topDown = false, own.head, operand.head, body)

  private def down(own: Seq[TreePattern], operand: Seq[TreePattern])(body: Body) =
    Spec(topDown = true, own.head, operand.head, body)

  private class Pruned(spec: Spec, index: Int, withId: Boolean) extends Rule[T] {
    override val ruleName: String = "Rule" + index
    private val id = if (withId) RuleId(index) else UnknownRuleId
    private val Spec(topDown, own, operand, body) = spec
    private val worthEntering: TreePatternBits => Boolean =
      if (own == operand) _.containsPattern(own)
      else bits => bits.containsPattern(own) && bits.containsPattern(operand)

    override def apply(tree: T): T =
      if (topDown) tree.transformDownWithPruning(worthEntering, id)(body)
      else tree.transformUpWithPruning(worthEntering, id)(body)
  }

  private def optimizer(passes: Int, withIds: Boolean, specs: Spec*) =
    new SparkOptimizer(
      specs.zipWithIndex.map { case (s, i) => new Pruned(s, i, withIds) }.toList,
      passes)

  def simplifier(withIds: Boolean): SparkOptimizer = optimizer(
    100,
    withIds,
    up(VARS, VARS) { case Var("one") => Lit(1) },
    down(CALLS, CALLS) { case Call("abs", Seq(x)) => Abs(x) },
    down(CALLS, CALLS) { case Call("coalesce", Seq(x)) => x },
    up(NEGS, LITS) { case Neg(Lit(a)) => Lit(-a) },
    up(NEGS, NEGS) { case Neg(Neg(x)) => x },
    up(NOTS, BOOLS) { case Not(Bool(a)) => Bool(!a) },
    up(NOTS, NOTS) { case Not(Not(x)) => x },
    up(ABSOLUTES, LITS) { case Abs(Lit(a)) => Lit(Math.abs(a)) },
    up(ABSOLUTES, ABSOLUTES) { case Abs(inner: Abs) => inner },
    up(ABSOLUTES, NEGS) { case Abs(Neg(x)) => Abs(x) },
    up(ADDS, LITS) { case Add(Lit(a), Lit(b)) => Lit(a + b) },
    up(ADDS, LITS) { case Add(x, Lit(0)) => x },
    up(ADDS, LITS) { case Add(Lit(0), x) => x },
    up(SUBS, LITS) { case Sub(Lit(a), Lit(b)) => Lit(a - b) },
    up(SUBS, LITS) { case Sub(x, Lit(0)) => x },
    up(SUBS, LITS) { case Sub(Lit(0), x) => Neg(x) },
    up(MULS, LITS) { case Mul(Lit(a), Lit(b)) => Lit(a * b) },
    up(MULS, LITS) { case Mul(x, Lit(1)) => x },
    up(MULS, LITS) { case Mul(Lit(1), x) => x },
    up(MULS, LITS) { case Mul(x, Lit(-1)) => Neg(x) },
    up(DIVS, LITS) { case Div(Lit(a), Lit(b)) if b != 0 => Lit(a / b) },
    up(DIVS, LITS) { case Div(x, Lit(1)) => x },
    up(LESSES, LITS) { case Less(Lit(a), Lit(b)) => Bool(a < b) },
    up(ANDS, BOOLS) { case And(x, Bool(true)) => x },
    up(ANDS, BOOLS) { case And(Bool(true), x) => x },
    up(ORS, BOOLS) { case Or(x, Bool(false)) => x },
    up(ORS, BOOLS) { case Or(Bool(false), x) => x },
    down(IFS, BOOLS) { case If(Bool(true), x, _) => x },
    down(IFS, BOOLS) { case If(Bool(false), _, x) => x },
    down(IFS, NOTS) { case If(Not(test), a, b) => If(test, b, a) })

  def swapper: SparkOptimizer =
    optimizer(1, true, up(CONCATS, CONCATS) { case Concat(a, b) => Concat(b, a) })

  def decliner: SparkOptimizer =
    optimizer(1, true, up(CONCATS, CONCATS) { case Concat(x, Lit(0)) => x })
}
