package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.processor.manual.Dir;
import dev.treenode.processor.manual.Expr;
import dev.treenode.processor.manual.Expr.Add;
import dev.treenode.processor.manual.Expr.Call;
import dev.treenode.processor.manual.Expr.Lit;
import dev.treenode.processor.manual.Filter;
import dev.treenode.processor.manual.Limit;
import dev.treenode.processor.manual.Plan;
import dev.treenode.processor.manual.Scan;
import dev.treenode.processor.manual.Syntax;
import dev.treenode.processor.manual.Tree;
import dev.treenode.processor.manual.Unary;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of docs/nodes.md. */
class DeclaringNodesTest {
  @Test
  void aSealedRootCoversItsRecords() {
    Laws.hold(new Add(new Lit(1), new Call("f", List.of(new Lit(2)))), 2);
  }

  @Test
  void aRecordAloneIsAFamily() {
    Laws.hold(new Dir("root", List.of(new Dir("leaf", List.of()))), 1);
  }

  @Test
  void aCopyMethodChangesOneComponent() {
    Expr condition = new Lit(1);
    Filter filter = new Filter(condition, new Scan("orders"));

    Filter moved = filter.withChild(new Scan("returns"));
    assertThat(moved).isEqualTo(new Filter(condition, new Scan("returns")));
    assertThat(moved.withCondition(condition)).isSameInstanceAs(moved);
  }

  @Test
  void aCopyMethodImplementsTheUsersDeclaration() {
    Plan scan = new Scan("orders");
    Unary unary = new Limit(1, null);

    assertThat(unary.withChild(scan)).isEqualTo(new Limit(1, scan));
  }

  @Test
  void aSortAndATypeArgumentSurviveARewrite() {
    Syntax.Stmt print = new Syntax.Print(new Syntax.Name("x"));
    Tree<String> tree = new Tree.Fork<>(new Tree.Leaf<>("a"), new Tree.Leaf<>("b"));

    Syntax.Stmt renamed = print.transformUp(Syntax.Name.class, name -> new Syntax.Name("y"));
    List<Tree<String>> leaves = tree.children();

    assertThat(renamed).isEqualTo(new Syntax.Print(new Syntax.Name("y")));
    assertThat(leaves).containsExactly(new Tree.Leaf<>("a"), new Tree.Leaf<>("b")).inOrder();
  }
}
