package dev.treenode.samples.parity.spark

import java.util.function.{Consumer, Function => JFunction, Predicate}
import java.util.{List => JList, Map => JMap, Optional}
import org.apache.spark.sql.catalyst.trees.TreeNode
import scala.collection.immutable.{ListMap, Seq}
import scala.jdk.CollectionConverters._
import scala.jdk.OptionConverters._

/** The twin of the Java families. Children are put back by Catalyst's own reflective code. */
abstract class Twin(kids: Seq[Twin] = Nil, inner: Seq[Twin] = Nil) extends TreeNode[Twin] {
  override def children: Seq[Twin] = kids
  override def innerChildren: Seq[TreeNode[_]] = inner
  override def verboseString(maxFields: Int): String = simpleString(maxFields)
  override def simpleStringWithNodeId(): String = nodeName
  override protected def withNewChildrenInternal(next: IndexedSeq[Twin]): Twin =
    legacyWithNewChildren(next)
}

case class Leaf(value: Int) extends Twin
case class ScanExec(table: String, cached: Boolean) extends Twin
case class Data(list: Seq[Int], set: Set[Int], map: Map[String, Int], option: Option[String])
    extends Twin
case class Unary(child: Twin) extends Twin(Seq(child))
case class Binary(left: Twin, right: Twin) extends Twin(Seq(left, right))
case class Variadic(name: String, items: Seq[Twin]) extends Twin(items)
case class Maybe(child: Option[Twin]) extends Twin(child.toSeq)
case class Host(notes: Seq[Twin], items: Seq[Twin]) extends Twin(items, notes)
case class Note(id: Int, replies: Seq[Twin], about: Seq[Twin]) extends Twin(replies, about)

/** Catalyst's methods, with Java's types. */
object Spark {
  def seq[T](list: JList[T]): Seq[T] = list.asScala.toList
  def maybe(child: Optional[Twin]): Twin = Maybe(child.toScala)

  def data(list: JList[Integer], map: JMap[String, Integer], option: Optional[String]): Twin = {
    val ints = seq(list).map(_.intValue)
    val entries = ListMap.from(map.asScala.iterator.map { case (k, v) => k -> v.intValue })
    Data(ints, ints.toSet, entries, option.toScala)
  }

  def children(tree: Twin): JList[Twin] = tree.children.asJava
  def notes(host: Host): JList[Twin] = host.notes.asJava
  def leaves(tree: Twin): JList[Twin] = tree.collectLeaves().asJava
  def foreach(tree: Twin, action: Consumer[Twin]): Unit = tree.foreach(action.accept)
  def foreachUp(tree: Twin, action: Consumer[Twin]): Unit = tree.foreachUp(action.accept)
  def find(tree: Twin, test: Predicate[Twin]): Optional[Twin] = tree.find(test.test).toJava
  def down(tree: Twin, rule: JFunction[Twin, Twin]): Twin = tree.transformDown { case n => rule(n) }
  def up(tree: Twin, rule: JFunction[Twin, Twin]): Twin = tree.transformUp { case n => rule(n) }

  def multi(tree: Twin, rule: JFunction[Twin, JList[Twin]], limit: Int): JList[Twin] =
    tree.multiTransformDown { case n => seq(rule(n)) }.take(limit).toList.asJava
}
