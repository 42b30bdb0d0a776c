package two_packages.other;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Expr<T> extends ExprOps<T> {
  record Lit<T>(T value) implements Expr<T> {}
}
