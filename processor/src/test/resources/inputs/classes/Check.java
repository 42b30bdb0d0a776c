package classes;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;

@TreeNodeClass
abstract sealed class Expr implements ExprOps {
  @Metadata final int line;

  Expr(int line) {
    this.line = line;
  }
}

final class Lit extends Expr {
  private final int value;

  Lit(int value, int line) {
    super(line);
    this.value = value;
  }

  int getValue() {
    return value;
  }
}

@TreeNodeClass
final class Add extends Expr implements AddOps {
  final Expr left;
  final Expr right;
  private int hash;

  @Rebuild(derived = "hash")
  Add(int line, Expr left, Expr right) {
    super(line);
    this.left = left;
    this.right = right;
  }

  Add(Expr both) {
    this(0, both, both);
  }
}

non-sealed class Neg extends Expr {
  final Expr operand;

  Neg(Expr operand, int line) {
    super(line);
    this.operand = operand;
  }
}

/** As AutoValue has it: the fields are in a subclass. */
abstract non-sealed class Match extends Expr {
  Match(int line) {
    super(line);
  }

  abstract List<When> whens();

  abstract boolean isStrict();

  @Rebuild
  static Match of(Collection<When> whens, boolean strict, int line) {
    int at = line;
    class Value extends Match implements Marked {
      Value() {
        super(at);
      }

      List<When> whens() {
        return List.copyOf(whens);
      }

      boolean isStrict() {
        return strict;
      }
    }
    return new Value();
  }

  /** The rebuild must not choose this overload, although it fits better. */
  static Match of(List<When> whens, boolean strict, int line) {
    throw new AssertionError();
  }
}

interface Marked {}

interface When {
  Expr test();

  static When of(Expr test) {
    return () -> test;
  }
}

public class Check {
  public static void run() {
    Expr tree = tree(1, 7);
    assertThat(tree.treeString().lines().map(line -> line.replaceAll("^\\W+", "")).toList())
        .containsExactly("Add", "Neg", "Lit 1", "Match true", "Lit 2")
        .inOrder();
    Expr next = tree.transformUp(Lit.class, lit -> ExprTrees.withValue(lit, lit.getValue() + 1));
    assertThat(next.structurallyEquals(tree(2, 0))).isTrue();
    assertThat(next.structuralHash()).isEqualTo(tree(2, 0).structuralHash());
    assertThat(next.structurallyEquals(tree)).isFalse();
    assertThat(next.map(node -> node.line)).containsExactly(7, 7, 7, 7, 7);
    assertThat(tree.collect(Marked.class)).hasSize(1);
    assertThat(tree.productArity()).isEqualTo(2);
    assertThat(((Add) tree).withLeft(next).left).isSameInstanceAs(next);

    Neg stranger = new Neg(tree, 0) {};
    assertThat(Laws.refusal(() -> new Add(stranger).collect(Lit.class))).startsWith("classes.Check$1 has no generated code");
    assertThat(Laws.refusal(() -> ExprTrees.withOperand(stranger, next))).contains("its own fields would be lost");
  }

  private static Expr tree(int value, int line) {
    Collection<When> whens = List.of(When.of(new Lit(value + 1, line)));
    return new Add(line, new Neg(new Lit(value, line), line), Match.of(whens, true, line));
  }
}
