package wider_slots;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Meta;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.function.UnaryOperator;

// Expr and Stmt never share a slot. Binary and Sum share theirs with any Expr.
// ECJ sees the narrowed types of such a sort only if its Ops comes first.
@TreeNodeClass sealed interface Node extends NodeOps {}
@TreeNodeClass sealed interface Stmt extends Node, StmtOps {}
@TreeNodeClass sealed interface Expr extends Node, ExprOps {}
@TreeNodeClass sealed interface Binary extends BinaryOps, Expr {}
@TreeNodeClass sealed interface Sum extends Binary, SumOps {}
record Print(Expr value) implements Stmt {}
record Lit(int value) implements Expr {}
record Mul(Expr left, Expr right) implements Binary {}
@TreeNodeClass record Add(Expr left, Expr right, Meta meta) implements Sum, AddOps {}

interface Plan extends TreeNode<Plan> {}
@TreeNodeClass interface Unary extends UnaryOps, Plan {}
@TreeNodeClass record Scan() implements Plan, ScanOps {}
@TreeNodeClass record Limit(Plan child) implements Unary, LimitOps {}

@TreeNodeClass sealed interface Tree<S> extends TreeOps<S> {}
@TreeNodeClass sealed interface Inner<S> extends Tree<S>, InnerOps<S> {}
record Leaf<S>(S value) implements Tree<S> {}
record Fork<S>(List<Tree<S>> parts) implements Inner<S> {}

public class Check {
  public static void run() {
    Add add = new Add(new Lit(1), new Lit(2), Meta.NONE);
    Expr expr = add;
    Binary binary = add;
    Expr folded = expr.transformUp(Add.class, match -> new Lit(3));
    assertThat(folded).isEqualTo(new Lit(3));
    assertThat(Check.<Node>rewrite(add, node -> new Lit(3))).isEqualTo(new Lit(3));
    assertThat(expr.transformAllDown(Add.class, match -> new Lit(3))).isEqualTo(new Lit(3));
    Binary product = binary.transform(Add.class, match -> new Mul(match.left(), match.right()));
    assertThat(product).isEqualTo(new Mul(new Lit(1), new Lit(2)));

    assertThrows(ClassCastException.class, () -> use(binary.transformUp(node -> new Lit(3))));
    assertThrows(
        TreeException.class, () -> expr.transformUp(Add.class, match -> new Print(new Lit(3))));

    Plan plan = new Limit(new Scan());
    assertThat(plan.transformUp(Limit.class, Limit::child)).isEqualTo(new Scan());
    Unary same = new Limit(new Scan()).transformUp(node -> node);
    assertThat(same).isEqualTo(plan);

    Inner<String> fork = new Fork<>(List.of(new Leaf<>("a")));
    Inner<String> kept = fork.mapChildren(child -> new Leaf<>("b"));
    Tree<String> tree = kept;
    assertThat(tree.transformUp(node -> new Leaf<>("c"))).isEqualTo(new Leaf<>("c"));
  }

  private static <N extends TreeNode<N>> N rewrite(N tree, UnaryOperator<N> rule) {
    return tree.transformDown(rule);
  }

  private static void assertThrows(Class<?> expected, Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      assertThat(e).isInstanceOf(expected);
      return;
    }
    throw new AssertionError("nothing was thrown");
  }

  private static void use(Binary binary) {
    assertThat(binary).isNotNull();
  }
}
