package own_members;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.ArrayList;
import java.util.List;

@TreeNodeClass(visitors = false)
sealed interface Expr extends ExprOps {
  default <R> R accept(ExprVisitor<R> visitor) {
    return visitor.visit(this);
  }

  @Override
  default String verboseString() {
    return "verbose " + nodeName();
  }

  static Expr find(String name) {
    return new Lit(name.length());
  }
}

interface ExprVisitor<R> {
  R visit(Expr expr);
}

record Lit(int value) implements Expr {
  Lit(long value) {
    this(-1);
  }

  Lit(Integer value) {
    this(-1);
  }

  @Override
  public String nodeName() {
    return "Literal";
  }

  @Override
  public String simpleString() {
    return "#" + value;
  }

  boolean exists(int other) {
    return value == other;
  }
}

@TreeNodeClass
record Sum(List<Expr> terms, Expr last) implements Expr, SumOps {
  Sum {
    terms = List.copyOf(terms);
  }

  Sum(List<Expr> terms, Lit last) {
    this(List.of(), (Expr) last);
  }

  @Override
  public List<Expr> terms() {
    return new ArrayList<>(terms);
  }
}

public class Check {
  public static void run() {
    Expr one = Expr.find("a");
    Laws.hold(new Sum(List.of(one), one), 2);
    assertThat(one.verboseString()).isEqualTo("verbose Literal");
    assertThat(one.accept(Expr::simpleString)).isEqualTo("#1");
  }
}
