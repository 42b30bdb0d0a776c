package dev.treenode.samples.benchmarks.spark

/** Rules as Spark's users write them, which Java cannot: as partial function literals. */
object SparkRules {
  type Rule = PartialFunction[SparkNode, SparkNode]

  val bump: Rule = { case Lit(value) if value % 10 == 0 => Lit(value + 1) }

  val others: Array[Rule] = Array(
    { case Neg(Neg(child)) => child },
    { case Add(left: Lit, right) => Add(right, left) },
    { case Mul(Lit(a), Lit(b)) => Lit(a * b) })

  val literal: Rule = { case lit: Lit => lit }

  val negativeLiteral: Rule = { case lit: Lit if lit.value < 0 => lit }

  val alternatives: PartialFunction[SparkNode, Seq[SparkNode]] = {
    case lit @ Lit(value) if value % 10 == 0 => Seq(Lit(value + 1), lit)
  }

  /** The same function as an instance of one of three other classes, or for 0 as it is. */
  def disguise[R](f: PartialFunction[SparkNode, R], as: Int): PartialFunction[SparkNode, R] =
    as match {
      case 0 => f
      case 1 => { case node if f.isDefinedAt(node) => f(node) }
      case 2 => { case node if f.isDefinedAt(node) => f(node) }
      case _ => { case node if f.isDefinedAt(node) => f(node) }
    }
}
