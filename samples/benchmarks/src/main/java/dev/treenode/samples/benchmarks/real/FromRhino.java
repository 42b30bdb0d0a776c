package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.real.Syntax.each;
import static dev.treenode.samples.benchmarks.real.Syntax.ifPresent;
import static dev.treenode.samples.benchmarks.real.Syntax.of;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.*;

/** Parses JavaScript with Rhino, and converts it to the records of {@code JavaScript.grammar}. */
final class FromRhino {
  private FromRhino() {}

  static List<Syntax> convert(Map<String, String> files) {
    return files.entrySet().stream()
        .map(file -> of("Program", children(new Parser().parse(file.getValue(), file.getKey(), 1))))
        .toList();
  }

  private static List<Syntax> children(AstNode block) {
    List<Syntax> statements = new ArrayList<>();
    for (Node child : block) {
      statements.add(statement((AstNode) child));
    }
    return statements;
  }

  private static Syntax statement(AstNode node) {
    if (node instanceof ExpressionStatement n) {
      return of("ExprStmt", expression(n.getExpression()));
    } else if (node instanceof VariableDeclaration n) {
      return of(
          "Var",
          each(
              n.getVariables(),
              v -> of("Declarator", expression(v.getTarget()), optional(v.getInitializer()))));
    } else if (node instanceof FunctionNode n) {
      return function("FunctionDecl", n);
    } else if (node instanceof IfStatement n) {
      return of(
          "If",
          expression(n.getCondition()),
          statement(n.getThenPart()),
          ifPresent(n.getElsePart(), FromRhino::statement));
    } else if (node instanceof ForLoop n) {
      return of(
          "For",
          statement(n.getInitializer()),
          optional(n.getCondition()),
          optional(n.getIncrement()),
          statement(n.getBody()));
    } else if (node instanceof ForInLoop n) {
      return of(
          "ForIn",
          statement(n.getIterator()),
          expression(n.getIteratedObject()),
          statement(n.getBody()));
    } else if (node instanceof WhileLoop n) {
      return of("While", expression(n.getCondition()), statement(n.getBody()));
    } else if (node instanceof DoLoop n) {
      return of("DoWhile", statement(n.getBody()), expression(n.getCondition()));
    } else if (node instanceof SwitchStatement n) {
      return of(
          "Switch",
          expression(n.getExpression()),
          each(
              n.getCases(),
              c ->
                  of(
                      "SwitchCase",
                      optional(c.getExpression()),
                      each(c.getStatements(), FromRhino::statement))));
    } else if (node instanceof LabeledStatement n) {
      return of("Labeled", n.getFirstLabel().getName(), statement(n.getStatement()));
    } else if (node instanceof BreakStatement n) {
      return of("Break", optional(n.getBreakLabel()));
    } else if (node instanceof ContinueStatement n) {
      return of("Continue", optional(n.getLabel()));
    } else if (node instanceof ReturnStatement n) {
      return of("Return", optional(n.getReturnValue()));
    } else if (node instanceof ThrowStatement n) {
      return of("Throw", expression(n.getExpression()));
    } else if (node instanceof TryStatement n) {
      return of(
          "Try",
          statement(n.getTryBlock()),
          each(
              n.getCatchClauses(),
              c -> of("CatchClause", expression(c.getVarName()), statement(c.getBody()))),
          ifPresent(n.getFinallyBlock(), FromRhino::statement));
    } else if (node instanceof EmptyStatement || node instanceof EmptyExpression) {
      return of("Empty");
    } else if (node.getType() == Token.BLOCK) {
      return of("Block", children(node));
    }
    // The head of a loop has an expression where it could have a declaration.
    return of("ExprStmt", expression(node));
  }

  private static Syntax function(String record, FunctionNode n) {
    return of(
        record, optional(n.getFunctionName()), expressions(n.getParams()), statement(n.getBody()));
  }

  private static List<Syntax> expressions(List<AstNode> nodes) {
    return each(nodes, FromRhino::expression);
  }

  private static @Nullable Syntax optional(@Nullable AstNode node) {
    return node instanceof EmptyExpression ? null : ifPresent(node, FromRhino::expression);
  }

  private static Syntax expression(AstNode node) {
    if (node instanceof Name n) {
      return of("Identifier", n.getIdentifier());
    } else if (node instanceof PropertyGet n) {
      return of("Member", expression(n.getTarget()), n.getProperty().getIdentifier());
    } else if (node instanceof ElementGet n) {
      return of("Index", expression(n.getTarget()), expression(n.getElement()));
    } else if (node instanceof FunctionCall n) {
      return of(
          n instanceof NewExpression ? "New" : "Call",
          expression(n.getTarget()),
          expressions(n.getArguments()));
    } else if (node instanceof InfixExpression n) {
      return infix(n);
    } else if (node instanceof UnaryExpression n) {
      return of("Unary", operator(n), expression(n.getOperand()));
    } else if (node instanceof UpdateExpression n) {
      return of("Update", operator(n), n.isPrefix(), expression(n.getOperand()));
    } else if (node instanceof ConditionalExpression n) {
      return of(
          "Conditional",
          expression(n.getTestExpression()),
          expression(n.getTrueExpression()),
          expression(n.getFalseExpression()));
    } else if (node instanceof ParenthesizedExpression n) {
      return expression(n.getExpression());
    } else if (node instanceof FunctionNode n) {
      return function("FunctionExpr", n);
    } else if (node instanceof ArrayLiteral n) {
      return of("ArrayLiteral", expressions(n.getElements()));
    } else if (node instanceof ObjectLiteral n) {
      return of("ObjectLiteral", each(n.getElements(), FromRhino::property));
    } else if (node instanceof NumberLiteral n) {
      return of("NumberLiteral", n.getValue());
    } else if (node instanceof StringLiteral n) {
      return of("StringLiteral", n.getValue());
    } else if (node instanceof RegExpLiteral n) {
      return of("RegExpLiteral", n.getValue(), n.getFlags());
    }
    return switch (node.getType()) {
      case Token.THIS -> of("This");
      case Token.NULL -> of("NullLiteral");
      case Token.TRUE, Token.FALSE -> of("BooleanLiteral", node.getType() == Token.TRUE);
      default -> throw new IllegalArgumentException("No expression for " + node.shortName());
    };
  }

  private static Syntax property(ObjectProperty n) {
    String kind = n.isGetterMethod() ? "get" : n.isSetterMethod() ? "set" : "init";
    return of("Property", kind, expression(n.getLeft()), expression(n.getRight()));
  }

  private static Syntax infix(InfixExpression n) {
    Syntax left = expression(n.getLeft());
    Syntax right = expression(n.getRight());
    return switch (n.getType()) {
      case Token.COMMA -> of("Sequence", left, right);
      case Token.AND, Token.OR -> of("Logical", operator(n), left, right);
      default -> of(n instanceof Assignment ? "Assign" : "Binary", operator(n), left, right);
    };
  }

  private static String operator(AstNode node) {
    return AstNode.operatorToString(node.getType());
  }
}
