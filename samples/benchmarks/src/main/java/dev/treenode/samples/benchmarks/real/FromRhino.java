package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.real.Syntax.each;
import static dev.treenode.samples.benchmarks.real.Syntax.ifPresent;
import static dev.treenode.samples.benchmarks.real.Syntax.make;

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
        .map(
            file ->
                make("Program", children(new Parser().parse(file.getValue(), file.getKey(), 1))))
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
      return make("ExprStmt", expression(n.getExpression()));
    } else if (node instanceof VariableDeclaration n) {
      return make(
          "Var",
          each(
              n.getVariables(),
              v -> make("Declarator", expression(v.getTarget()), optional(v.getInitializer()))));
    } else if (node instanceof FunctionNode n) {
      return function("FunctionDecl", n);
    } else if (node instanceof IfStatement n) {
      return make(
          "If",
          expression(n.getCondition()),
          statement(n.getThenPart()),
          ifPresent(n.getElsePart(), FromRhino::statement));
    } else if (node instanceof ForLoop n) {
      return make(
          "For",
          statement(n.getInitializer()),
          optional(n.getCondition()),
          optional(n.getIncrement()),
          statement(n.getBody()));
    } else if (node instanceof ForInLoop n) {
      return make(
          "ForIn",
          statement(n.getIterator()),
          expression(n.getIteratedObject()),
          statement(n.getBody()));
    } else if (node instanceof WhileLoop n) {
      return make("While", expression(n.getCondition()), statement(n.getBody()));
    } else if (node instanceof DoLoop n) {
      return make("DoWhile", statement(n.getBody()), expression(n.getCondition()));
    } else if (node instanceof SwitchStatement n) {
      return make(
          "Switch",
          expression(n.getExpression()),
          each(
              n.getCases(),
              c ->
                  make(
                      "SwitchCase",
                      optional(c.getExpression()),
                      each(c.getStatements(), FromRhino::statement))));
    } else if (node instanceof LabeledStatement n) {
      return make("Labeled", n.getFirstLabel().getName(), statement(n.getStatement()));
    } else if (node instanceof BreakStatement n) {
      return make("Break", optional(n.getBreakLabel()));
    } else if (node instanceof ContinueStatement n) {
      return make("Continue", optional(n.getLabel()));
    } else if (node instanceof ReturnStatement n) {
      return make("Return", optional(n.getReturnValue()));
    } else if (node instanceof ThrowStatement n) {
      return make("Throw", expression(n.getExpression()));
    } else if (node instanceof TryStatement n) {
      return make(
          "Try",
          statement(n.getTryBlock()),
          each(
              n.getCatchClauses(),
              c -> make("CatchClause", expression(c.getVarName()), statement(c.getBody()))),
          ifPresent(n.getFinallyBlock(), FromRhino::statement));
    } else if (node instanceof EmptyStatement || node instanceof EmptyExpression) {
      return make("Empty");
    } else if (node.getType() == Token.BLOCK) {
      return make("Block", children(node));
    }
    // The head of a loop has an expression where it could have a declaration.
    return make("ExprStmt", expression(node));
  }

  private static Syntax function(String record, FunctionNode n) {
    return make(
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
      return make("Identifier", n.getIdentifier());
    } else if (node instanceof PropertyGet n) {
      return make("Member", expression(n.getTarget()), n.getProperty().getIdentifier());
    } else if (node instanceof ElementGet n) {
      return make("Index", expression(n.getTarget()), expression(n.getElement()));
    } else if (node instanceof FunctionCall n) {
      return make(
          n instanceof NewExpression ? "New" : "Call",
          expression(n.getTarget()),
          expressions(n.getArguments()));
    } else if (node instanceof InfixExpression n) {
      return infix(n);
    } else if (node instanceof UnaryExpression n) {
      return make("Unary", operator(n), expression(n.getOperand()));
    } else if (node instanceof UpdateExpression n) {
      return make("Update", operator(n), n.isPrefix(), expression(n.getOperand()));
    } else if (node instanceof ConditionalExpression n) {
      return make(
          "Conditional",
          expression(n.getTestExpression()),
          expression(n.getTrueExpression()),
          expression(n.getFalseExpression()));
    } else if (node instanceof ParenthesizedExpression n) {
      return expression(n.getExpression());
    } else if (node instanceof FunctionNode n) {
      return function("FunctionExpr", n);
    } else if (node instanceof ArrayLiteral n) {
      return make("ArrayLiteral", expressions(n.getElements()));
    } else if (node instanceof ObjectLiteral n) {
      return make("ObjectLiteral", each(n.getElements(), FromRhino::property));
    } else if (node instanceof NumberLiteral n) {
      return make("NumberLiteral", n.getValue());
    } else if (node instanceof StringLiteral n) {
      return make("StringLiteral", n.getValue());
    } else if (node instanceof RegExpLiteral n) {
      return make("RegExpLiteral", n.getValue(), n.getFlags());
    }
    return switch (node.getType()) {
      case Token.THIS -> make("This");
      case Token.NULL -> make("NullLiteral");
      case Token.TRUE, Token.FALSE -> make("BooleanLiteral", node.getType() == Token.TRUE);
      default -> throw new IllegalArgumentException("No expression for " + node.shortName());
    };
  }

  private static Syntax property(ObjectProperty n) {
    String kind = n.isGetterMethod() ? "get" : n.isSetterMethod() ? "set" : "init";
    return make("Property", kind, expression(n.getLeft()), expression(n.getRight()));
  }

  private static Syntax infix(InfixExpression n) {
    Syntax left = expression(n.getLeft());
    Syntax right = expression(n.getRight());
    return switch (n.getType()) {
      case Token.COMMA -> make("Sequence", left, right);
      case Token.AND, Token.OR -> make("Logical", operator(n), left, right);
      default -> make(n instanceof Assignment ? "Assign" : "Binary", operator(n), left, right);
    };
  }

  private static String operator(AstNode node) {
    return AstNode.operatorToString(node.getType());
  }
}
