package passes_on_classes;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Lowering;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

record Span(int line) {}

final class Seq<T> {
  final List<T> items;

  Seq(List<T> items) {
    this.items = items;
  }
}

final class Adapters {
  static <T> List<T> unwrap(Seq<T> seq) {
    return seq.items;
  }

  static <T> Seq<T> wrap(Seq<T> old, List<T> parts) {
    return new Seq<>(parts);
  }
}

@TreeNodeClass(adapters = Adapters.class, metadata = Span.class)
sealed interface Raw {
  record Num(int value, Span span) implements Raw {}

  record Neg(Raw operand) implements Raw {}

  record All(Set<Raw> set, Map<Raw, String> keys, Seq<Raw> seq) implements Raw {}
}

@TreeNodeClass(adapters = Adapters.class, metadata = Span.class)
sealed interface Neat {
  record Num(int value, Span at) implements Neat {}

  record All(Set<Neat> set, Map<Neat, String> keys, Seq<Neat> seq) implements Neat {}

  record Hole() implements Neat {}

  final class Neg implements Neat {
    private final Neat operand;

    Neg(Neat operand) {
      this.operand = operand;
    }

    Neat getOperand() {
      return operand;
    }

    @Rebuild
    static Neat of(Neat operand) {
      return operand instanceof Num num ? new Num(-num.value(), num.at()) : new Neg(operand);
    }
  }
}

@Lowering(from = Raw.class, to = Neat.class)
class Tidy extends TidyBase {}

class Text implements NeatFolder<String> {
  @Override
  public String foldNum(Neat.Num num) {
    return num.value() + "@" + num.at().line();
  }

  @Override
  public String foldHole(Neat.Hole hole) {
    return "?";
  }

  @Override
  public String foldNeg(Neat.Neg neg, String operand) {
    return "-" + operand;
  }

  @Override
  public String foldAll(Neat.All all, List<String> set, List<Map.Entry<String, String>> keys, List<String> seq) {
    return "" + set + keys + seq;
  }
}

public class Check {
  public static void run() {
    lowersEveryContainer();
    for (int depth : new int[] {0, 100}) {
      walksThroughAFactoryThatChangesTheClass(depth);
    }
  }

  private static void lowersEveryContainer() {
    Raw one = new Raw.Num(1, new Span(7));
    Raw tree = new Raw.All(Set.of(new Raw.Neg(one)), Map.of(one, "v"), new Seq<>(List.of(one, one)));
    String text = "[-1@7][1@7=v][1@7, 1@7]";
    for (int depth = 0; depth < 70; depth++) {
      assertThat(new Text().fold(new Tidy().fold(tree))).isEqualTo(text);
      tree = new Raw.All(Set.of(), Map.of(), new Seq<>(List.of(tree)));
      text = "[][][" + text + "]";
    }
  }

  private static Neat all(Neat... nodes) {
    return new Neat.All(Set.of(), Map.of(), new Seq<>(List.of(nodes)));
  }

  private static void walksThroughAFactoryThatChangesTheClass(int depth) {
    Neat tree = all(new Neat.Neg(new Neat.Hole()), new Neat.Num(5, new Span(0)));
    for (int i = 0; i < depth; i++) {
      tree = all(tree);
    }
    List<String> seen = new ArrayList<>();
    Walk<Neat, String> filling =
        Walk.of(NeatTrees.of(tree), "out")
            .onExit(Neat.Hole.class, (hole, step) -> step.replace(new Neat.Num(1, new Span(0))))
            .onExit(Neat.Num.class, (num, step) -> seen.add(num.value() + step.context() + (step.cursor().depth() - depth)));
    filling.run();
    filling.onEnter(Neat.Neg.class, (neg, step) -> step.passDown("in")).run();
    // The number that an exit hook puts in the hole gets no hook, and the one that the factory makes has a turn.
    assertThat(seen).containsExactly("-1out1", "5out1", "-1out1", "5out1").inOrder();

    Neat rewritten =
        new NeatRewriter() {
          @Override
          protected Neat enterNeg(Neat.Neg neg) {
            return new Neat.Neg(neg.getOperand());
          }

          @Override
          protected Neat exitHole(Neat.Hole hole) {
            return new Neat.Num(1, new Span(0));
          }
        }.rewrite(tree);
    assertThat(new Text().fold(rewritten)).contains("[-1@0, 5@0]");
  }
}
