package dev.treenode.samples.parity;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Each record has a case class of the same name and fields in Spark.scala. */
@TreeNodeClass
public sealed interface Node extends NodeOps {
  record Leaf(int value) implements Node {}

  record ScanExec(String table, boolean cached) implements Node {}

  record Data(
      List<Integer> list, Set<Integer> set, Map<String, Integer> map, Optional<String> option)
      implements Node {}

  record Unary(Node child) implements Node {}

  record Binary(Node left, Node right) implements Node {}

  record Variadic(String name, List<Node> items) implements Node {}

  record Maybe(Optional<Node> child) implements Node {}

  record Host(List<Note> notes, List<Node> items) implements Node {}
}
