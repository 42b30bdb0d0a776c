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
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Runs a program, before or after any pass. An expression gives its value, a type its zero, and a
 * statement whether control goes on past it.
 */
public final class Evaluator implements NodeContextVisitor<Value, Map<String, Value>> {
  private static final Value TRUE = new Value.Bool(true);
  private static final Value FALSE = new Value.Bool(false);

  private final Consumer<Value> output;

  private Evaluator(Consumer<Value> output) {
    this.output = output;
  }

  public static void run(Stmt program, Consumer<Value> output) {
    // Once no two variables have one name, one map holds them all.
    Names.SCOPES.renameApart(program).accept(new Evaluator(output), new HashMap<>());
  }

  @Override
  public Value visitType(Type type, Map<String, Value> variables) {
    return FALSE.as(type);
  }

  @Override
  public Value visitLiteral(Literal literal, Map<String, Value> variables) {
    return literal.value();
  }

  @Override
  public Value visitVar(Var var, Map<String, Value> variables) {
    return valueOf(var.name(), variables);
  }

  @Override
  public Value visitBinary(Binary binary, Map<String, Value> variables) {
    Value left = binary.left().accept(this, variables);
    return binary.operator().apply(left, binary.right().accept(this, variables));
  }

  @Override
  public Value visitCast(Cast cast, Map<String, Value> variables) {
    return cast.operand().accept(this, variables).as(cast.type());
  }

  @Override
  public Value visitLet(Let let, Map<String, Value> variables) {
    variables.put(let.name(), let.init().accept(this, variables).as(let.type()));
    return let.body().accept(this, variables);
  }

  @Override
  public Value visitBlock(Block block, Map<String, Value> variables) {
    for (Stmt statement : block.statements()) {
      if (!holds(statement, variables)) {
        return FALSE;
      }
    }
    return TRUE;
  }

  @Override
  public Value visitDeclare(Declare declare, Map<String, Value> variables) {
    Node init = declare.init().isPresent() ? declare.init().get() : declare.type();
    variables.put(declare.name(), init.accept(this, variables).as(declare.type()));
    return TRUE;
  }

  @Override
  public Value visitAssign(Assign assign, Map<String, Value> variables) {
    Type type = valueOf(assign.name(), variables).type();
    variables.put(assign.name(), assign.value().accept(this, variables).as(type));
    return TRUE;
  }

  @Override
  public Value visitPrint(Print print, Map<String, Value> variables) {
    output.accept(print.value().accept(this, variables));
    return TRUE;
  }

  @Override
  public Value visitIf(If branch, Map<String, Value> variables) {
    return holds(branch.test(), variables)
        ? branch.then().accept(this, variables)
        : branch.otherwise().map(block -> block.accept(this, variables)).orElse(TRUE);
  }

  @Override
  public Value visitWhile(While loop, Map<String, Value> variables) {
    boolean goesOn = true;
    while (goesOn) {
      goesOn = holds(loop.test(), variables) && holds(loop.body(), variables);
    }
    return TRUE;
  }

  @Override
  public Value visitFor(For loop, Map<String, Value> variables) {
    loop.init().ifPresent(init -> init.accept(this, variables));
    while (holds(loop.test(), variables) && holds(loop.body(), variables)) {
      loop.update().ifPresent(update -> update.accept(this, variables));
    }
    return TRUE;
  }

  @Override
  public Value visitBreak(Break exit, Map<String, Value> variables) {
    return FALSE;
  }

  private boolean holds(Node node, Map<String, Value> variables) {
    return node.accept(this, variables).equals(TRUE);
  }

  private static Value valueOf(String name, Map<String, Value> variables) {
    Value value = variables.get(name);
    if (value == null) {
      throw new SourceException(name + " is not declared");
    }
    return value;
  }
}
