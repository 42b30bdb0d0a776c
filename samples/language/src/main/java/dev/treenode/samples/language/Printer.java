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
import java.util.stream.Collectors;

/** Turns a tree back into source. */
public final class Printer implements NodeVisitor<String> {
  private Printer() {}

  /** Returns the source of a node. A program has no braces around it. */
  public static String print(Node node) {
    return node instanceof Block program ? new Printer().lines(program) : new Printer().text(node);
  }

  @Override
  public String visitType(Type type) {
    return type.toString();
  }

  @Override
  public String visitLiteral(Literal literal) {
    return literal.value().toString();
  }

  @Override
  public String visitVar(Var var) {
    return var.name();
  }

  @Override
  public String visitBinary(Binary binary) {
    Operator operator = binary.operator();
    String left = operand(binary.left(), operator.precedence);
    return left + " " + operator.symbol + " " + operand(binary.right(), operator.precedence + 1);
  }

  @Override
  public String visitCast(Cast cast) {
    return cast.type() + "(" + text(cast.operand()) + ")";
  }

  @Override
  public String visitLet(Let let) {
    return "let %s %s = %s in %s"
        .formatted(let.type(), let.name(), text(let.init()), text(let.body()));
  }

  @Override
  public String visitBlock(Block block) {
    return "{\n" + lines(block).indent(2) + "}";
  }

  @Override
  public String visitDeclare(Declare declare) {
    String init = declare.init().map(value -> " = " + text(value)).orElse("");
    return declare.type() + " " + declare.name() + init;
  }

  @Override
  public String visitAssign(Assign assign) {
    return assign.name() + " = " + text(assign.value());
  }

  @Override
  public String visitPrint(Print print) {
    return "print " + text(print.value());
  }

  @Override
  public String visitIf(If branch) {
    String otherwise = branch.otherwise().map(block -> " else " + text(block)).orElse("");
    return "if (" + text(branch.test()) + ") " + text(branch.then()) + otherwise;
  }

  @Override
  public String visitWhile(While loop) {
    return "while (" + text(loop.test()) + ") " + text(loop.body());
  }

  @Override
  public String visitFor(For loop) {
    return "for (%s; %s; %s) %s"
        .formatted(
            loop.init().map(this::text).orElse(""),
            text(loop.test()),
            loop.update().map(this::text).orElse(""),
            text(loop.body()));
  }

  @Override
  public String visitBreak(Break exit) {
    return "break";
  }

  private String lines(Block block) {
    return block.statements().stream()
        .map(this::text)
        .map(line -> line.endsWith("}") ? line + "\n" : line + ";\n")
        .collect(Collectors.joining());
  }

  private String operand(Expr expr, int precedence) {
    boolean looser = expr instanceof Binary inner && inner.operator().precedence < precedence;
    return looser || expr instanceof Let ? "(" + text(expr) + ")" : text(expr);
  }

  private String text(Node node) {
    return node.accept(this);
  }
}
