package dev.treenode.samples.benchmarks.spark

import org.apache.spark.sql.catalyst.trees.{BinaryLike, LeafLike, TernaryLike, TreeNode, UnaryLike}

/**
 * The nine node types on Catalyst's TreeNode. They use its traits for each arity, which are its
 * fast path, and have none of the weight of its own expressions.
 */
abstract class SparkNode extends TreeNode[SparkNode] {
  override def verboseString(maxFields: Int): String = simpleString(maxFields)
  override def simpleStringWithNodeId(): String = nodeName
}

case class Lit(value: Int) extends SparkNode with LeafLike[SparkNode]

case class Var(name: String) extends SparkNode with LeafLike[SparkNode]

case class Neg(child: SparkNode) extends SparkNode with UnaryLike[SparkNode] {
  override protected def withNewChildInternal(c: SparkNode): SparkNode = Neg(c)
}

case class Not(child: SparkNode) extends SparkNode with UnaryLike[SparkNode] {
  override protected def withNewChildInternal(c: SparkNode): SparkNode = Not(c)
}

case class Add(left: SparkNode, right: SparkNode) extends SparkNode with BinaryLike[SparkNode] {
  override protected def withNewChildrenInternal(l: SparkNode, r: SparkNode): SparkNode = Add(l, r)
}

case class Mul(left: SparkNode, right: SparkNode) extends SparkNode with BinaryLike[SparkNode] {
  override protected def withNewChildrenInternal(l: SparkNode, r: SparkNode): SparkNode = Mul(l, r)
}

case class Less(left: SparkNode, right: SparkNode) extends SparkNode with BinaryLike[SparkNode] {
  override protected def withNewChildrenInternal(l: SparkNode, r: SparkNode): SparkNode = Less(l, r)
}

case class If(first: SparkNode, second: SparkNode, third: SparkNode)
    extends SparkNode with TernaryLike[SparkNode] {
  override protected def withNewChildrenInternal(
      a: SparkNode, b: SparkNode, c: SparkNode): SparkNode = If(a, b, c)
}

case class Call(name: String, args: Seq[SparkNode]) extends SparkNode {
  override def children: Seq[SparkNode] = args
  override protected def withNewChildrenInternal(c: IndexedSeq[SparkNode]): SparkNode = Call(name, c)
}
