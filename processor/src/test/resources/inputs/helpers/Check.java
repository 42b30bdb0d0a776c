package helpers;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.Arrays;
import java.util.List;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value) implements Expr {}

record When(Expr test, String label, Expr then) {}

record Case(List<When> whens, When last) implements Expr {}

sealed interface Part<T> {
  record Text<T>(String text) implements Part<T> {}

  enum Gap implements Part<Expr> {
    GAP
  }

  sealed interface Filled<T> extends Part<T> {}

  record Hole<T>(T value) implements Filled<T> {}

  record Guarded(When when) implements Filled<Expr> {}
}

record Template(List<Part<Expr>> parts) implements Expr {}

/** Not a node, though some of its alternatives are. */
sealed interface Argument {}

record Star() implements Argument {}

record Name(String text) implements Expr, Argument {}

record Count(List<Argument> arguments) implements Expr {}

/** Recursive, but without a node. */
record Type(String name, List<Type> arguments) {}

record Id<T>(long value) {}

record Cast(Expr operand, Type type, Id<Expr> id) implements Expr {}

sealed interface Entry {}

record File(String name) implements Entry {}

@TreeNodeClass
record Dir(List<Entry> entries) implements Entry, DirOps {}

public class Check {
  public static void run() {
    Expr one = new Lit(1);
    When when = new When(one, "w", new Lit(2));
    Laws.hold(new Case(Arrays.asList(when, null), when), 4);
    Laws.hold(
        new Template(
            List.of(
                new Part.Text<>("a"), Part.Gap.GAP, new Part.Hole<>(one), new Part.Guarded(when))),
        3);
    Laws.hold(new Count(List.of(new Star(), new Name("x"))), 1);
    Laws.hold(new Cast(one, new Type("a", List.of(new Type("b", List.of()))), new Id<>(1)), 1);
    Laws.hold(new Dir(List.of(new File("a"), new Dir(List.of()))), 1);
  }
}
