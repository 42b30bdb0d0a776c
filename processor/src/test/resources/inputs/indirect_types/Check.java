package indirect_types;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Var(String name) implements Expr {}

/** Its records pass on their arguments only inside other types. */
sealed interface Arity<T> {}

record Many<T>(List<T> items) implements Arity<List<T>> {}

record Maybe<T>(T item) implements Arity<Optional<T>> {}

record Fixed<T>(T item) implements Arity<T[]> {}

record Call(Arity<List<Expr>> args, Arity<Optional<Expr>> receiver, Arity<Expr[]> rest, Arity<? extends Collection<? extends Expr>> more) implements Expr {}

final class Cell {
  private final Object value;

  Cell(Expr value) {
    this.value = value;
  }

  Expr getValue() {
    return (Expr) value;
  }
}

record Load(Cell cell) implements Expr {}

final class Symbol {
  private Expr mDefinition;

  @NotChild
  Expr getDefinition() {
    return mDefinition;
  }

  void setDefinition(Expr definition) {
    mDefinition = definition;
  }
}

record Name(String text, int offset) {
  @Metadata
  public int offset() {
    return offset;
  }
}

record Ref(Name name, Symbol symbol) implements Expr {}

public class Check {
  public static void run() {
    Var x = new Var("x");
    Var y = new Var("y");
    Many<Expr> many = new Many<>(List.of(x));
    Expr call = new Call(many, new Maybe<>(x), new Fixed<>(x), many);
    assertThat(call.transformUp(Var.class, each -> y).children()).containsExactly(y, y, y, y);
    assertThat(new Load(new Cell(x)).transformUp(Var.class, each -> y).children()).containsExactly(y);

    Symbol symbol = new Symbol();
    symbol.setDefinition(x);
    Expr ref = new Ref(new Name("x", 1), symbol);
    assertThat(ref.children()).isEmpty();
    assertThat(ref.structurallyEquals(new Ref(new Name("x", 2), symbol))).isTrue();
  }
}
