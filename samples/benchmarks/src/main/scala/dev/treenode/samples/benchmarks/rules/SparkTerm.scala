package dev.treenode.samples.benchmarks.rules

import org.apache.spark.sql.catalyst.trees.{BinaryLike, LeafLike, TernaryLike, TreeNode, UnaryLike}
import org.apache.spark.sql.catalyst.trees.TreePattern._

/** `Term` on Catalyst's TreeNode. The patterns are a closed set, so each class borrows one. */
abstract class SparkTerm(patterns: Seq[TreePattern]) extends TreeNode[SparkTerm] {
  final override protected val nodePatterns: Seq[TreePattern] = patterns
  override def verboseString(maxFields: Int): String = simpleString(maxFields)
  override def simpleStringWithNodeId(): String = nodeName
}

object SparkTerms {
  type T = SparkTerm

  val LITS = Seq(LITERAL)
  val BOOLS = Seq(TRUE_OR_FALSE_LITERAL)
  val VARS = Seq(ATTRIBUTE_REFERENCE)
  val NEGS = Seq(CAST)
  val NOTS = Seq(NOT)
  val ABSOLUTES = Seq(UP_CAST)
  val ADDS = Seq(SUM)
  val SUBS = Seq(EXCEPT)
  val MULS = Seq(BINARY_ARITHMETIC)
  val DIVS = Seq(AVERAGE)
  val ANDS = Seq(AND)
  val ORS = Seq(OR)
  val LESSES = Seq(BINARY_COMPARISON)
  val CONCATS = Seq(CONCAT)
  val IFS = Seq(IF)
  val CALLS = Seq(INVOKE)

  case class Lit(value: Int) extends T(LITS) with LeafLike[T]

  case class Bool(value: Boolean) extends T(BOOLS) with LeafLike[T]

  case class Var(name: String) extends T(VARS) with LeafLike[T]

  case class Neg(child: T) extends T(NEGS) with UnaryLike[T] {
    override protected def withNewChildInternal(c: T): T = Neg(c)
  }

  case class Not(child: T) extends T(NOTS) with UnaryLike[T] {
    override protected def withNewChildInternal(c: T): T = Not(c)
  }

  case class Abs(child: T) extends T(ABSOLUTES) with UnaryLike[T] {
    override protected def withNewChildInternal(c: T): T = Abs(c)
  }

  case class Add(left: T, right: T) extends T(ADDS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Add(l, r)
  }

  case class Sub(left: T, right: T) extends T(SUBS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Sub(l, r)
  }

  case class Mul(left: T, right: T) extends T(MULS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Mul(l, r)
  }

  case class Div(left: T, right: T) extends T(DIVS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Div(l, r)
  }

  case class And(left: T, right: T) extends T(ANDS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = And(l, r)
  }

  case class Or(left: T, right: T) extends T(ORS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Or(l, r)
  }

  case class Less(left: T, right: T) extends T(LESSES) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Less(l, r)
  }

  case class Concat(left: T, right: T) extends T(CONCATS) with BinaryLike[T] {
    override protected def withNewChildrenInternal(l: T, r: T): T = Concat(l, r)
  }

  case class If(first: T, second: T, third: T) extends T(IFS) with TernaryLike[T] {
    override protected def withNewChildrenInternal(a: T, b: T, c: T): T = If(a, b, c)
  }

  case class Call(name: String, args: Seq[T]) extends T(CALLS) {
    override def children: Seq[T] = args
    override protected def withNewChildrenInternal(c: IndexedSeq[T]): T = Call(name, c)
  }

  def call(name: String, args: Array[T]): T = Call(name, args.toVector)

  /** The same hash as `Term.fingerprint`. */
  def fingerprint(value: Any): Int = value match {
    case term: T => term.productIterator.foldLeft(term.productPrefix.hashCode)(mix)
    case list: Seq[_] => list.foldLeft(1)(mix)
    case data => data.hashCode
  }

  private def mix(hash: Int, value: Any): Int = Integer.rotateLeft(hash, 7) * 31 + fingerprint(value)
}
