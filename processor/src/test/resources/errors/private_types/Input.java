package private_types;

import dev.treenode.TreeNodeClass;

@TreeNodeClass sealed interface Expr extends ExprOps {}
class Outer {
  // [treenode:inaccessible] Outer.Covered is not visible to the code generated in package private_types. Make it and the types around it package-private, or public if it is in another package.
  private record Covered() implements Expr {}
  // [treenode:inaccessible] Outer.Own is not visible to the code generated in package private_types. Make it and the types around it package-private, or public if it is in another package.
  @TreeNodeClass private record Own() implements Expr, OuterOwnOps {}
  private enum Operator {}
  // [treenode:inaccessible] Outer.Operator is not visible to the code generated in package private_types. Make it and the types around it package-private, or public if it is in another package.
  record Unary(Operator operator, Expr operand) implements Expr {}
  // [treenode:inaccessible] Outer.Operator is not visible to the code generated in package private_types. Make it and the types around it package-private, or public if it is in another package.
  @TreeNodeClass record Bounded<T extends Operator>() implements OuterBoundedOps<T> {}
}
