package dev.treenode.samples.parity;

import dev.treenode.TreeNode;
import dev.treenode.samples.parity.spark.Binary;
import dev.treenode.samples.parity.spark.Host;
import dev.treenode.samples.parity.spark.Leaf;
import dev.treenode.samples.parity.spark.ScanExec;
import dev.treenode.samples.parity.spark.Spark;
import dev.treenode.samples.parity.spark.Twin;
import dev.treenode.samples.parity.spark.Unary;
import dev.treenode.samples.parity.spark.Variadic;
import java.util.IdentityHashMap;
import java.util.List;
import scala.collection.immutable.Seq;

/** Turns records into Spark's case classes and back, with none of treenode's traversals. */
final class Twins {
  private final IdentityHashMap<TreeNode<?>, Twin> twins = new IdentityHashMap<>();
  private final IdentityHashMap<Twin, TreeNode<?>> records = new IdentityHashMap<>();

  Twin of(TreeNode<?> node) {
    Twin twin = twins.get(node);
    if (twin == null) {
      twin = build(node);
      twins.put(node, twin);
      records.put(twin, node);
    }
    return twin;
  }

  List<Twin> of(List<? extends TreeNode<?>> nodes) {
    return nodes.stream().map(this::of).toList();
  }

  /** Returns the record for a twin that came from here, or that Catalyst rebuilt from one. */
  Node back(Twin twin) {
    if (records.containsKey(twin)) {
      return (Node) records.get(twin);
    }
    List<Node> children = Spark.children(twin).stream().map(this::back).toList();
    if (twin instanceof Unary) {
      return new Node.Unary(children.get(0));
    } else if (twin instanceof Binary) {
      return new Node.Binary(children.get(0), children.get(1));
    } else if (twin instanceof Variadic variadic) {
      return new Node.Variadic(variadic.name(), children);
    } else if (twin instanceof Host host) {
      return new Node.Host(
          Spark.notes(host).stream().map(note -> (Note) records.get(note)).toList(), children);
    }
    return new Node.Maybe(children.stream().findAny());
  }

  private Twin build(TreeNode<?> node) {
    if (node instanceof Node.Leaf leaf) {
      return new Leaf(leaf.value());
    } else if (node instanceof Node.ScanExec scan) {
      return new ScanExec(scan.table(), scan.cached());
    } else if (node instanceof Node.Data data) {
      return Spark.data(data.list(), data.map(), data.option());
    } else if (node instanceof Node.Unary unary) {
      return new Unary(of(unary.child()));
    } else if (node instanceof Node.Binary binary) {
      return new Binary(of(binary.left()), of(binary.right()));
    } else if (node instanceof Node.Variadic variadic) {
      return new Variadic(variadic.name(), seq(variadic.items()));
    } else if (node instanceof Node.Maybe maybe) {
      return Spark.maybe(maybe.child().map(this::of));
    } else if (node instanceof Node.Host host) {
      return new Host(seq(host.notes()), seq(host.items()));
    }
    Note note = (Note) node;
    return new dev.treenode.samples.parity.spark.Note(
        note.id(), seq(note.replies()), seq(note.about()));
  }

  private Seq<Twin> seq(List<? extends TreeNode<?>> nodes) {
    return Spark.seq(of(nodes));
  }
}
