package plain_interfaces;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;

interface Positioned {
  Meta meta();
}

interface Movable {
  Expr withMeta(Meta meta);
}

interface Named {
  String nodeName();
}

@TreeNodeClass
sealed interface Expr extends ExprOps {}

record Lit(int value, Meta meta) implements Expr, Positioned {}

@TreeNodeClass
record Var(String name) implements Expr, Named, VarOps {
  @Override
  public String nodeName() {
    return name;
  }
}

sealed interface Located extends Expr {
  @Override
  Meta meta();
}

@TreeNodeClass
record Neg(Expr operand, Meta meta) implements Located, Movable, NegOps {}

sealed interface Variadic extends Expr {
  @Override
  List<Expr> children();
}

record Sum(List<Expr> children) implements Variadic {}

public class Check {
  public static void run() {
    Laws.hold(new Neg(new Sum(List.of(new Lit(1, Meta.NONE), new Var("x"))), Meta.NONE), 1);
  }
}
