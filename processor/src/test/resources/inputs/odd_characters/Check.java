package odd_characters;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;

@TreeNodeClass sealed interface $Expr extends $ExprOps {}
@TreeNodeClass record A$B($Expr $left, $Expr right$, String $L, int __) implements $Expr, A$BOps {}
/** Not annotated, since the name of a file outside ASCII depends on the locale. */
record Leaf(String größe, int 長さ, int 𝑥) implements $Expr {}
@TreeNodeClass record Sized(int ıd, int élan, int 𐐨) implements $Expr, SizedOps {}
public class Check {
  public static void run() {
    $Expr leaf = new Leaf("g", 1, 2);
    Laws.hold(new A$B(leaf, leaf, "$T", 0).with$left(new Sized(1, 2, 3).withÉlan(4).withId(5)), 2);
  }
}
