package dev.treenode.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.core.Expr.Add;
import dev.treenode.core.Expr.Call;
import dev.treenode.core.Expr.Lit;
import dev.treenode.core.Expr.Neg;
import dev.treenode.core.Expr.Var;
import dev.treenode.core.Syntax.Block;
import dev.treenode.core.Syntax.Num;
import dev.treenode.core.Syntax.Print;
import dev.treenode.core.Syntax.Stmt;
import dev.treenode.core.Syntax.Value;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitorsTest {
  private static final Expr LOPSIDED =
      new Call("f", List.of(new Add(new Lit(1), new Lit(2)), new Lit(3)));

  @Test
  void acceptChoosesTheMethodOfTheRecord() {
    Tree<String> tree = new Tree.Fork<>(new Tree.Leaf<>("a"), new Tree.Leaf<>("b"));
    String joined =
        tree.accept(
            new TreeVisitor<String, String>() {
              @Override
              public String visitLeaf(Tree.Leaf<String> leaf) {
                return leaf.value();
              }

              @Override
              public String visitFork(Tree.Fork<String> fork) {
                return fork.left().accept(this) + fork.right().accept(this);
              }
            });
    assertThat(joined).isEqualTo("ab");
  }

  @Test
  void aNonSealedBranchHasOneVisitMethodAndGetsTheContext() {
    var describe =
        new SyntaxContextVisitor<String, String>() {
          @Override
          public String visitNum(Num node, String context) {
            return context + "num";
          }

          @Override
          public String visitBlock(Block node, String context) {
            return context + "block";
          }

          @Override
          public String visitPrint(Print node, String context) {
            return context + "print";
          }

          @Override
          public String visitCustom(Syntax.Custom node, String context) {
            return context + "custom";
          }
        };
    assertThat(new Syntax.Twice(num(1)).accept(describe, "a ")).isEqualTo("a custom");
    assertThat(num(1).accept(describe, "a ")).isEqualTo("a num");
  }

  @Test
  void aScannerFindsWhatIsOutsideLambdas() {
    Expr expr = new Add(new Var("x"), new Expr.Lambda(List.of(new Var("y")), new Var("y")));
    List<String> names = new ArrayList<>();
    new ExprScanner() {
      @Override
      protected void enterVar(Var variable) {
        names.add(variable.name());
      }

      @Override
      protected void enterLambda(Expr.Lambda lambda) {
        skipChildren();
      }
    }.scan(expr);
    assertThat(names).containsExactly("x");
  }

  @Test
  void aRewriterFoldsConstants() {
    Expr expr = new Neg(new Add(new Add(new Lit(1), new Lit(2)), new Lit(3)));
    Expr folded =
        new ExprRewriter() {
          @Override
          protected Expr exitAdd(Add add) {
            return add.left() instanceof Lit a && add.right() instanceof Lit b
                ? new Lit(a.value() + b.value())
                : add;
          }
        }.rewrite(expr);
    assertThat(folded).isEqualTo(new Neg(new Lit(6)));
  }

  @ParameterizedTest
  @CsvSource({
    "none, none, <f <+ <1 1> <2 2> +> <3 3> f>",
    "skip, <f, <f f>",
    "skip, <+, <f <+ +> <3 3> f>",
    "skip, <1, <f <+ <1 1> <2 2> +> <3 3> f>",
    "stop, <f, <f",
    "stop, <+, <f <+",
    "stop, <2, <f <+ <1 1> <2",
    "stop, 1>, <f <+ <1 1>",
    "stop, +>, <f <+ <1 1> <2 2> +>",
  })
  void hooksRunInOneOrderAtEveryDepth(String signal, String at, String expected) {
    for (int depth : Trees.DEPTHS_AROUND_THE_HAND_OVER) {
      Expr tree = Trees.chain(depth, LOPSIDED);
      TracingScanner scanner = new TracingScanner(signal, at);
      scanner.scan(tree);
      assertThat(String.join(" ", scanner.trace)).isEqualTo(expected);
      TracingRewriter rewriter = new TracingRewriter(signal, at);
      assertSame(tree, rewriter.rewrite(tree));
      assertThat(String.join(" ", rewriter.trace)).isEqualTo(expected);
    }
  }

  @Test
  void skippingFromAnExitHookOrOutsideAHookIsRefused() {
    for (int depth : Trees.DEPTHS_AROUND_THE_HAND_OVER) {
      var failure =
          assertThrows(
              IllegalStateException.class,
              () -> new TracingScanner("skip", "1>").scan(Trees.chain(depth, LOPSIDED)));
      assertThat(failure).hasMessageThat().contains("only in an enter hook");
    }
    var failure =
        assertThrows(IllegalStateException.class, () -> new TracingScanner("stop", "x").note("x"));
    assertThat(failure).hasMessageThat().contains("only inside a hook");
  }

  @Test
  void aReplacementOnEntryGetsItsOwnChildrenAndExitHook() {
    ExprRewriter rewriter =
        new ExprRewriter() {
          @Override
          protected Expr enterVar(Var node) {
            return new Add(new Lit(1), new Lit(2));
          }

          @Override
          protected Expr exitLit(Lit node) {
            return new Lit(10 * node.value());
          }

          @Override
          protected Expr exitAdd(Add node) {
            return new Add(/* left= */ node.right(), /* right= */ node.left());
          }
        };
    for (int depth : Trees.DEPTHS_AROUND_THE_HAND_OVER) {
      assertThat(rewriter.rewrite(Trees.chain(depth, new Var("x"))))
          .isEqualTo(Trees.chain(depth, new Add(new Lit(20), new Lit(10))));
    }
  }

  @Test
  void stoppingKeepsTheReplacementsSoFarAndSkippingLetsAHookWrap() {
    ExprRewriter wrapFirst =
        new ExprRewriter() {
          @Override
          protected Expr enterLit(Lit node) {
            if (node.value() == 2) {
              stop();
            } else {
              skipChildren();
            }
            return new Neg(node);
          }
        };
    Expr expected =
        new Call("f", List.of(new Add(new Neg(new Lit(1)), new Neg(new Lit(2))), new Lit(3)));
    for (int depth : Trees.DEPTHS_AROUND_THE_HAND_OVER) {
      assertThat(wrapFirst.rewrite(Trees.chain(depth, LOPSIDED)))
          .isEqualTo(Trees.chain(depth, expected));
    }
  }

  @Test
  void aSortGoesInAndComesOut() {
    Stmt program = new Block(List.of(new Print(new Syntax.Twice(num(1)))));
    Stmt expected = new Block(List.of(new Print(new Syntax.Twice(num(2)))));
    Stmt transformed = program.transformUp(Num.class, n -> num(n.value() + 1));
    Stmt rewritten =
        new SyntaxRewriter() {
          @Override
          protected Value exitNum(Num node) {
            return num(node.value() + 1);
          }
        }.rewrite(program);
    assertThat(transformed).isEqualTo(expected);
    assertThat(rewritten).isEqualTo(expected);
    var failure =
        assertThrows(TreeException.class, () -> program.transformUp(Block.class, block -> num(0)));
    assertThat(failure).hasMessageThat().containsMatch("expected .*Stmt, but got .*Num");
  }

  @Test
  void aRewritersHookSeesItsNodesOrigin() {
    Stmt print = new Print(new Num(1, Meta.of(Origin.at(4, 2))));
    Stmt rewritten =
        new SyntaxRewriter() {
          @Override
          protected Value exitNum(Num node) {
            return new Num(2, Meta.current());
          }
        }.rewrite(print);
    assertThat(rewritten.children().get(0).meta().origin()).isEqualTo(Origin.at(4, 2));
    assertThat(CurrentOrigin.get()).isEqualTo(Origin.NONE);
  }

  private static Num num(int value) {
    return new Num(value, Meta.NONE);
  }

  private static final class TracingScanner extends ExprScanner {
    final List<String> trace = new ArrayList<>();
    final String signal;
    final String at;

    TracingScanner(String signal, String at) {
      this.signal = signal;
      this.at = at;
    }

    void note(String event) {
      trace.add(event);
      if (event.equals(at) && signal.equals("skip")) {
        skipChildren();
      } else if (event.equals(at)) {
        stop();
      }
    }

    @Override
    protected void enterCall(Call node) {
      note("<f");
    }

    @Override
    protected void exitCall(Call node) {
      note("f>");
    }

    @Override
    protected void enterAdd(Add node) {
      note("<+");
    }

    @Override
    protected void exitAdd(Add node) {
      note("+>");
    }

    @Override
    protected void enterLit(Lit node) {
      note("<" + node.value());
    }

    @Override
    protected void exitLit(Lit node) {
      note(node.value() + ">");
    }
  }

  private static final class TracingRewriter extends ExprRewriter {
    final List<String> trace = new ArrayList<>();
    final String signal;
    final String at;

    TracingRewriter(String signal, String at) {
      this.signal = signal;
      this.at = at;
    }

    void note(String event) {
      trace.add(event);
      if (event.equals(at) && signal.equals("skip")) {
        skipChildren();
      } else if (event.equals(at)) {
        stop();
      }
    }

    @Override
    protected Expr enterCall(Call node) {
      note("<f");
      return node;
    }

    @Override
    protected Expr exitCall(Call node) {
      note("f>");
      return node;
    }

    @Override
    protected Expr enterAdd(Add node) {
      note("<+");
      return node;
    }

    @Override
    protected Expr exitAdd(Add node) {
      note("+>");
      return node;
    }

    @Override
    protected Expr enterLit(Lit node) {
      note("<" + node.value());
      return node;
    }

    @Override
    protected Expr exitLit(Lit node) {
      note(node.value() + ">");
      return node;
    }
  }
}
