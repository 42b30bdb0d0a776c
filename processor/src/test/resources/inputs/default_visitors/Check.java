package default_visitors;

import static com.google.common.truth.Truth.assertThat;

import default_visitors.Column.WithDefault;
import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
sealed interface Code extends CodeOps {
  sealed interface Expr extends Code {}

  sealed interface Stmt extends Code {}

  sealed interface Loop extends Stmt {}

  record Num(int value) implements Expr {}

  record Print(Expr value) implements Stmt {}

  record While(Expr test, Stmt body) implements Loop {}

  record Forever(Stmt body) implements Stmt, Loop {}

  record Call(List<Expr> args) implements Stmt, Expr {}

  record Assign(Expr value) implements Expr, Stmt {}

  record Program(List<Stmt> body) implements Code {}
}

@TreeNodeClass
sealed interface Tree<T> {
  record Leaf<T>(T value) implements Tree<T> {}

  record Fork<T>(Tree<T> left, Tree<T> right) implements Tree<T> {}
}

@TreeNodeClass
sealed interface Column {
  record Plain(String name) implements Column {}

  record WithDefault(Column column, int value) implements Column {}
}

interface Filter {
  abstract class Binary implements Filter {
    private final Filter left;
    private final Filter right;

    Binary(Filter left, Filter right) {
      this.left = left;
      this.right = right;
    }

    public Filter left() {
      return left;
    }

    public Filter right() {
      return right;
    }
  }

  final class Both extends Binary {
    public Both(Filter left, Filter right) {
      super(left, right);
    }
  }

  final class Always implements Filter {}
}

@TreeNodeClass(
    of = Filter.class,
    cases = {Filter.Both.class, Filter.Always.class})
interface Filters {}

public class Check {
  private static final Code.Num ONE = new Code.Num(1);
  private static final Code.Stmt PRINT = new Code.Print(ONE);

  static class Kinds implements CodeVisitor.WithDefault<String> {
    @Override
    public String visitNum(Code.Num num) {
      return "the number " + num.value();
    }

    @Override
    public String visitAnyStmt(Code.Stmt statement) {
      return "a statement";
    }

    @Override
    public String visitAnyNode(Code node) {
      return "something else";
    }
  }

  public static void run() {
    Code.Stmt loop = new Code.While(ONE, PRINT);
    List<Code> nodes =
        List.of(ONE, PRINT, loop, new Code.Call(List.of()), new Code.Assign(ONE), new Code.Program(List.of()));
    assertThat(nodes.stream().map(node -> node.accept(new Kinds())).toList())
        .containsExactly(
            "the number 1", "a statement", "a statement", "a statement", "something else", "something else")
        .inOrder();

    Kinds loops =
        new Kinds() {
          @Override
          public String visitAnyLoop(Code.Loop any) {
            return "a loop";
          }
        };
    assertThat(loop.accept(loops)).isEqualTo("a loop");
    assertThat(new Code.Forever(PRINT).accept(loops)).isEqualTo("a loop");
    assertThat(PRINT.accept(loops)).isEqualTo("a statement");

    CodeContextVisitor.WithDefault<String, String> named = (node, prefix) -> prefix + node.nodeName();
    assertThat(loop.accept(named, "a ")).isEqualTo("a While");

    TreeVisitor<String, String> first =
        new TreeVisitor.WithDefault<>() {
          @Override
          public String visitLeaf(Tree.Leaf<String> leaf) {
            return leaf.value();
          }

          @Override
          public String visitAnyNode(Tree<String> node) {
            return TreeTrees.accept(TreeTrees.of(node).children().get(0), this);
          }
        };
    assertThat(TreeTrees.accept(new Tree.Fork<>(new Tree.Leaf<>("a"), new Tree.Leaf<>("b")), first))
        .isEqualTo("a");

    ColumnVisitor<Integer> value =
        new ColumnVisitor.WithDefault_<>() {
          @Override
          public Integer visitWithDefault(WithDefault column) {
            return column.value();
          }

          @Override
          public Integer visitAnyNode(Column column) {
            return 0;
          }
        };
    assertThat(ColumnTrees.accept(new WithDefault(new Column.Plain("a"), 7), value)).isEqualTo(7);

    FiltersVisitor.WithDefault<String> any = node -> "a filter";
    Filter both = new Filter.Both(new Filter.Always(), new Filter.Always());
    assertThat(FiltersTrees.accept(both, any)).isEqualTo("a filter");
  }
}
