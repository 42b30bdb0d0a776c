package dev.treenode.samples.parity;

import dev.treenode.samples.parity.Node.Binary;
import dev.treenode.samples.parity.Node.Data;
import dev.treenode.samples.parity.Node.Host;
import dev.treenode.samples.parity.Node.Leaf;
import dev.treenode.samples.parity.Node.Maybe;
import dev.treenode.samples.parity.Node.ScanExec;
import dev.treenode.samples.parity.Node.Unary;
import dev.treenode.samples.parity.Node.Variadic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded trees, and seeded rules over them. */
final class RandomTrees {
  private final Random random;
  private final boolean jsonSafe;
  private int nextId;

  /** Trees that are {@code jsonSafe} have no equal siblings, nor fields that Catalyst loses. */
  RandomTrees(long seed, boolean jsonSafe) {
    this.random = new Random(seed);
    this.jsonSafe = jsonSafe;
  }

  Node tree(int depth) {
    Supplier<Node> child = () -> tree(depth - 1);
    if (depth == 0) {
      return leaf();
    }
    return switch (random.nextInt(jsonSafe ? 6 : 7)) {
      case 0 -> leaf();
      case 1 -> new Unary(child.get());
      case 2, 3 -> new Binary(child.get(), child.get());
      case 4 -> new Variadic("v" + id(), some(4, child));
      case 5 ->
          new Host(
              Stream.concat(Stream.of(note(depth - 1)), some(1, () -> note(0)).stream()).toList(),
              some(2, child));
      default -> new Maybe(some(1, child).stream().findAny());
    };
  }

  /** A tree that goes past the depth at which treenode changes to its explicit stack. */
  Node deepTree() {
    Node tree = tree(3);
    for (int level = 0; level < 80; level++) {
      tree = random.nextBoolean() ? new Binary(tree, tree(1)) : new Binary(tree(1), tree);
    }
    return tree;
  }

  /** Declines, or gives something no larger than the node, so that a top-down rewrite ends. */
  Node rewrite(Node node) {
    List<Node> children = node.children();
    return switch (random.nextInt(12)) {
      case 0 -> children.size() < 2 ? new Leaf(id()) : node;
      case 1 -> children.isEmpty() ? node : children.get(random.nextInt(children.size()));
      case 2 ->
          node instanceof Binary b
              ? new Binary(/* left= */ b.right(), /* right= */ b.left())
              : node;
      case 3 -> new Variadic("w", children);
      default -> node;
    };
  }

  List<Node> alternatives(Node node) {
    int count = random.nextInt(40) == 0 ? 0 : 1 + random.nextInt(5) / 3 + random.nextInt(9) / 8;
    return Stream.generate(() -> rewrite(node)).limit(count).toList();
  }

  private Node leaf() {
    int kind = random.nextInt(jsonSafe ? 4 : 5);
    if (kind < 4) {
      return kind == 0 ? new ScanExec("t \"" + id() + '"', random.nextBoolean()) : new Leaf(id());
    }
    List<Integer> list = some(30, () -> random.nextInt(200));
    Map<String, Integer> map = new TreeMap<>();
    some(3, this::id).forEach(key -> map.put("k" + key, key));
    return new Data(
        list, Set.copyOf(list), map, Optional.of("o").filter(o -> random.nextBoolean()));
  }

  private Note note(int depth) {
    int most = depth == 0 ? 0 : 2;
    return new Note(id(), some(most, () -> note(depth - 1)), some(most / 2, () -> tree(depth - 1)));
  }

  private int id() {
    return jsonSafe ? nextId++ : random.nextInt(4);
  }

  private <T> List<T> some(int most, Supplier<T> element) {
    return Stream.generate(element).limit(random.nextInt(most + 1)).toList();
  }
}
