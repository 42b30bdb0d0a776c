package metadata;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;
import dev.treenode.print.TreeDiff;

@TreeNodeClass(metadata = Span.class)
sealed interface Expr {}

record Span(int start, int end) {}

@Metadata
record Comment(String text, Expr about) {}

/** It holds no node, and is opened only to leave its span out. */
record Name(String text, Span span) {}

record Var(Name name, Optional<Span> span) implements Expr {}

record Neg(@Metadata long id, Expr operand, Span span, List<Comment> comments, Meta meta) implements Expr {}

public class Check {
  public static void run() {
    TreeView<Expr> a = ExprTrees.of(tree("x", 1));
    TreeView<Expr> b = ExprTrees.of(tree("x", 2));
    assertThat(a.structurallyEquals(b)).isTrue();
    assertThat(a.structuralHash()).isEqualTo(b.structuralHash());
    assertThat(TreeDiff.between(a, b)).isEmpty();
    assertThat(a.toJSON()).isEqualTo(b.toJSON());
    assertThat(a.treeString().strip()).isEqualTo("Neg\n+- Var Name(x)");
    assertThat(a.structurallyEquals(tree("y", 1))).isFalse();
    assertThat(a.productArity()).isEqualTo(1);

    Var other = new Var(new Name("y", null), Optional.empty());
    Neg before = a.rootAs(Neg.class);
    Neg kept = new Neg(1, other, before.span(), before.comments(), Meta.NONE);
    assertThat(a.transformUp(Var.class, each -> other)).isEqualTo(kept);
    assertThat(a.makeCopy(other)).isEqualTo(kept);
  }

  private static Expr tree(String name, int at) {
    Span span = new Span(at, at + 1);
    Expr operand = new Var(new Name(name, span), Optional.of(span));
    return new Neg(at, operand, span, List.of(new Comment("at " + at, operand)), Meta.NONE);
  }
}
