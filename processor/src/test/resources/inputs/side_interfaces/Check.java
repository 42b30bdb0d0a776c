package side_interfaces;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;

@TreeNodeClass
sealed interface Tree extends TreeOps {}

@TreeNodeClass
sealed interface Stmt extends Tree, StmtOps {}

@TreeNodeClass
sealed interface Expr extends Tree, ExprOps {}

interface Target {}

sealed interface Atom permits Var, Lit {}

interface Composite {
  List<? extends Tree> children();
}

enum Discard implements Target {
  INSTANCE
}

record Var(String name) implements Expr, Target, Atom {}

record Lit(int value) implements Expr, Atom {}

record Index(Expr array, Atom index) implements Expr, Target {}

record Assign(Target target, Expr value) implements Stmt {}

record Call(List<Expr> args) implements Stmt, Expr {}

@TreeNodeClass
record Block(Stmt first, Stmt second) implements Stmt, Composite, BlockOps {}

/** An argument that nothing could hold is only a label. */
record Id<T>(int number) {}

record Ref(Id<Expr> id) implements Expr {}

/** This takes the name of one generated type, and the others stay. */
class TreeRewriter {}

public class Check {
  public static void run() {
    Var x = new Var("x");
    Lit one = new Lit(1);
    Stmt assign = new Assign(x, one);
    Laws.hold(assign, 2);
    Laws.hold(new Assign(Discard.INSTANCE, new Ref(new Id<>(1))), 1);
    assertThat(assign.transformUp(Var.class, each -> new Index(x, x))).isEqualTo(new Assign(new Index(x, x), one));
    assertThat(Laws.refusal(() -> assign.transformUp(Var.class, each -> one)))
        .isEqualTo("Cannot set Assign.target: expected Target, but got Lit");
    assertThat(new Index(x, x).transformUp(Var.class, each -> one)).isEqualTo(new Index(one, one));

    Call call = new Call(List.of(x));
    Composite block = new Block(call, new Assign(x, call));
    Laws.hold(block, 2);
    assertThat(block.children()).hasSize(2);
    Tree inlined =
        new TreeTreeRewriter() {
          @Override
          protected Tree exitCall(Call node) {
            return one;
          }
        }.rewrite(new Assign(x, call));
    assertThat(inlined).isEqualTo(assign);
    new TreeScanner() {}.scan(inlined);
  }
}
