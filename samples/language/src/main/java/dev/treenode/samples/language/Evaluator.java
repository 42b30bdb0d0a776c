package dev.treenode.samples.language;

import dev.treenode.samples.language.Expr.Binary;
import dev.treenode.samples.language.Expr.Cast;
import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Expr.Var;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.Break;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.samples.language.Stmt.If;
import dev.treenode.samples.language.Stmt.Print;
import dev.treenode.samples.language.Stmt.While;
import java.util.function.Consumer;

/**
 * Runs a program, before or after any pass. An expression gives its value, a type its zero, and a
 * statement whether control goes on past it.
 */
public final class Evaluator implements NodeContextVisitor<Value, Scope<Evaluator.Variable>> {
  private static final Value TRUE = new Value.Bool(true);
  private static final Value FALSE = new Value.Bool(false);

  private final Consumer<Value> output;

  private Evaluator(Consumer<Value> output) {
    this.output = output;
  }

  public static void run(Stmt program, Consumer<Value> output) {
    program.accept(new Evaluator(output), new Scope<>());
  }

  @Override
  public Value visitType(Type type, Scope<Variable> scope) {
    return FALSE.as(type);
  }

  @Override
  public Value visitLiteral(Literal literal, Scope<Variable> scope) {
    return literal.value();
  }

  @Override
  public Value visitVar(Var var, Scope<Variable> scope) {
    return scope.get(var.name()).value;
  }

  @Override
  public Value visitBinary(Binary binary, Scope<Variable> scope) {
    Value left = binary.left().accept(this, scope);
    return binary.operator().apply(left, binary.right().accept(this, scope));
  }

  @Override
  public Value visitCast(Cast cast, Scope<Variable> scope) {
    return cast.operand().accept(this, scope).as(cast.type());
  }

  @Override
  public Value visitLet(Let let, Scope<Variable> scope) {
    Variable variable = new Variable(let.init().accept(this, scope).as(let.type()));
    return let.body().accept(this, scope.nested().declare(let.name(), variable));
  }

  @Override
  public Value visitBlock(Block block, Scope<Variable> scope) {
    Scope<Variable> inner = scope.nested();
    for (Stmt statement : block.statements()) {
      if (!holds(statement, inner)) {
        return FALSE;
      }
    }
    return TRUE;
  }

  @Override
  public Value visitDeclare(Declare declare, Scope<Variable> scope) {
    Node init = declare.init().isPresent() ? declare.init().get() : declare.type();
    scope.declare(declare.name(), new Variable(init.accept(this, scope).as(declare.type())));
    return TRUE;
  }

  @Override
  public Value visitAssign(Assign assign, Scope<Variable> scope) {
    Variable variable = scope.get(assign.name());
    variable.value = assign.value().accept(this, scope).as(variable.value.type());
    return TRUE;
  }

  @Override
  public Value visitPrint(Print print, Scope<Variable> scope) {
    output.accept(print.value().accept(this, scope));
    return TRUE;
  }

  @Override
  public Value visitIf(If branch, Scope<Variable> scope) {
    return holds(branch.test(), scope)
        ? branch.then().accept(this, scope)
        : branch.otherwise().map(block -> block.accept(this, scope)).orElse(TRUE);
  }

  @Override
  public Value visitWhile(While loop, Scope<Variable> scope) {
    boolean goesOn = true;
    while (goesOn) {
      goesOn = holds(loop.test(), scope) && holds(loop.body(), scope);
    }
    return TRUE;
  }

  @Override
  public Value visitFor(For loop, Scope<Variable> scope) {
    Scope<Variable> inner = scope.nested();
    loop.init().ifPresent(init -> init.accept(this, inner));
    while (holds(loop.test(), inner) && holds(loop.body(), inner)) {
      loop.update().ifPresent(update -> update.accept(this, inner));
    }
    return TRUE;
  }

  @Override
  public Value visitBreak(Break exit, Scope<Variable> scope) {
    return FALSE;
  }

  private boolean holds(Node node, Scope<Variable> scope) {
    return node.accept(this, scope).equals(TRUE);
  }

  static final class Variable {
    private Value value;

    Variable(Value value) {
      this.value = value;
    }
  }
}
