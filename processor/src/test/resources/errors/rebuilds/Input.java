package rebuilds;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass sealed interface Expr {}

// [treenode:no-rebuild] Renamed cannot be rebuilt, as the parameter e of its constructor names no visible accessor or field. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Renamed implements Expr { final Expr operand; Renamed(Expr e) { operand = e; } }

// [treenode:no-rebuild] Hidden cannot be rebuilt, as it has no visible constructor or factory. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Hidden implements Expr { final Expr operand; private Hidden(Expr operand) { this.operand = operand; } }

// [treenode:no-rebuild] Checked cannot be rebuilt, as its constructor throws the checked Exception. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Checked implements Expr { final Expr operand; Checked(Expr operand) throws Exception { this.operand = operand; } }

// [treenode:lost-field] Counted cannot be rebuilt without losing Counted.id, which is no parameter of its constructor. Add a parameter for it or, if it follows from the others, name it in @Rebuild(derived = ...). Parent pointers and cycles are not supported.
final class Counted implements Expr { final int value; final long id = System.nanoTime(); Counted(int value) { this.value = value; } }

// [treenode:lost-field] Child cannot be rebuilt without losing Child.parent, which is no parameter of its constructor. Add a parameter for it or, if it follows from the others, name it in @Rebuild(derived = ...). Parent pointers and cycles are not supported.
final class Child implements Expr { final Expr operand; private Expr parent; Child(Expr operand) { this.operand = operand; } }

// [treenode:mutable] Open is mutable, as Open.operand can be set. Mutable trees, parent pointers and cycles are not supported: make the field final.
final class Open implements Expr { Expr operand; Open(Expr operand) { this.operand = operand; } }

// [treenode:mutable] Bean is mutable, as Bean.operand can be set. Mutable trees, parent pointers and cycles are not supported: make the field final.
final class Bean implements Expr {
  private Expr operand;
  Bean(Expr operand) { this.operand = operand; }
  Expr getOperand() { return operand; }
  void setOperand(Expr operand) { this.operand = operand; }
}

// [treenode:lost-field] Part cannot be rebuilt without losing Part.note, which is no parameter of Part.of. Add a parameter for it or, if it follows from the others, name it in @Rebuild(derived = ...). Parent pointers and cycles are not supported.
record Part(Expr operand, String note) implements Expr { @Rebuild static Part of(Expr operand) { return new Part(operand, ""); } }

record Arm(Expr test) { @Rebuild(Arm.class) static Object of(Expr test) { return new Arm(test); } }
// [treenode:no-rebuild] Match.arm -> Arm.test reaches the node type Expr through Arm, which cannot be rebuilt, as Arm.of returns another type, which only a node's factory may. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components. If its nodes are not children, mark the component @NotChild.
record Match(Arm arm) implements Expr {}
