package rebuilds;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass sealed interface Expr {}

// [treenode:no-rebuild] Renamed cannot be rebuilt, as the parameter e of its constructor names no visible accessor or field. Put @Rebuild on a method whose parameters are named like the getters or, in an adapter, put @Accessor on a static method of that name which reads the component.
final class Renamed implements Expr { final Expr operand; Renamed(Expr e) { operand = e; } }

// [treenode:no-rebuild] Hidden cannot be rebuilt, as it has no visible constructor, factory or builder. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Hidden implements Expr { final Expr operand; private Hidden(Expr operand) { this.operand = operand; } }

// [treenode:no-rebuild] Checked cannot be rebuilt, as its constructor throws the checked Exception. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Checked implements Expr { final Expr operand; Checked(Expr operand) throws Exception { this.operand = operand; } }

// [treenode:lost-field] Counted cannot be rebuilt without losing Counted.id, which is no parameter of its constructor. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported.
final class Counted implements Expr { final int value; final long id = System.nanoTime(); Counted(int value) { this.value = value; } }

// [treenode:lost-field] Child cannot be rebuilt without losing Child.parent, which is no parameter of its constructor. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported.
final class Child implements Expr { final Expr operand; private Expr parent; Child(Expr operand) { this.operand = operand; } }

// [treenode:mutable] Open is mutable, as Open.operand can be set. Mutable trees, parent pointers and cycles are not supported: make the field final or, if it never changes, name it in @TreeNodeClass(effectivelyFinal = ...).
final class Open implements Expr { Expr operand; Open(Expr operand) { this.operand = operand; } }

// [treenode:mutable] Bean is mutable, as Bean.operand can be set. Mutable trees, parent pointers and cycles are not supported: make the field final or, if it never changes, name it in @TreeNodeClass(effectivelyFinal = ...).
final class Bean implements Expr {
  private Expr operand;
  Bean(Expr operand) { this.operand = operand; }
  Expr getOperand() { return operand; }
  void setOperand(Expr operand) { this.operand = operand; }
}

// [treenode:lost-field] Part cannot be rebuilt without losing Part.note, which is no parameter of Part.of. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported.
record Part(Expr operand, String note) implements Expr { @Rebuild static Part of(Expr operand) { return new Part(operand, ""); } }

record Arm(Expr test) { @Rebuild(Arm.class) static Object of(Expr test) { return new Arm(test); } }
// [treenode:no-rebuild] Match.arm -> Arm.test reaches the node type Expr through Arm, which cannot be rebuilt, as Arm.of returns another type, which only a node's factory may. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components. An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
record Match(Arm arm) implements Expr {}

abstract sealed class Labelled implements Expr { private final String name; Labelled(String name) { this.name = name; } }
// [treenode:lost-field] Alias cannot be rebuilt without losing Labelled.name, as the parameter name is for Alias.name. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported.
final class Alias extends Labelled { final String name; Alias(String name) { super("#" + System.nanoTime()); this.name = name; } }
final class Same extends Labelled { final String name; @Rebuild(derived = "name") Same(String name) { super(name); this.name = name; } }

// [treenode:no-rebuild] Located cannot be rebuilt, as its constructor (line, operand) is not visible to the generated code. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
final class Located implements Expr {
  final OptionalInt line;
  final Expr operand;
  Located(Expr operand) { this(OptionalInt.empty(), operand); }
  private Located(OptionalInt line, Expr operand) { this.line = line; this.operand = operand; }
}

// [treenode:no-rebuild] Cast cannot be rebuilt, as the parameter isSafe of its constructor (operand, isSafe) names no visible accessor or field. Put @Rebuild on a method whose parameters are named like the getters or, in an adapter, put @Accessor on a static method of that name which reads the component.
final class Cast implements Expr {
  final Expr operand;
  final boolean safe;
  Cast(Expr operand, boolean isSafe) { this.operand = operand; safe = isSafe; }
  Cast(Expr operand) { this(operand, false); }
}

class Factories { @Rebuild static Neg neg(Expr operand) { return new Neg(operand); } }
// [treenode:no-rebuild] Factories.neg is marked @Rebuild, but no rebuild of Neg would call it. Move it into Neg, or add Factories.class to the adapters of this family.
record Neg(Expr operand) implements Expr {}

interface When { Expr body(); static When of(Expr body) { return new Always(body); } }
record Always(Expr body) implements When {}
record Guarded(Expr body, Expr guard) implements When {}
// [treenode:lost-field] When stands for its subclass Guarded, whose field Guarded.guard is no component, and so would be missed and lost. Seal When, add an accessor and a parameter for the field or, if it follows from the others, name it in @Rebuild(derived = ...).
record Switch(List<When> arms) implements Expr {}

interface Label { String text(); @Rebuild static Label of(String text) { return () -> text; } }
record Computed(String text, int size, Expr source) implements Label {}
// [treenode:lost-field] Label stands for its subclass Computed, whose field Computed.source is no component, and so would be missed and lost. Seal Label, add an accessor and a parameter for the field or, if it follows from the others, name it in @Rebuild(derived = ...).
record Jump(Label label) implements Expr {}

// [treenode:lost-field] Call stands for its subclass Traced, whose field Traced.site is no component, and so would be missed and lost. Seal Call, add an accessor and a parameter for the field or, if it follows from the others, name it in @Rebuild(derived = ...).
abstract non-sealed class Call implements Expr { abstract Expr callee(); @Rebuild static Call of(Expr callee) { return new Traced(callee, 0); } }
final class Traced extends Call {
  final Expr callee;
  final int site;
  Traced(Expr callee, int site) { this.callee = callee; this.site = site; }
  Expr callee() { return callee; }
}
