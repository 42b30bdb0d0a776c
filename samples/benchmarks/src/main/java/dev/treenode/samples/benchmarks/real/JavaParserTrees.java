package dev.treenode.samples.benchmarks.real;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.visitor.ModifierVisitor;
import com.github.javaparser.ast.visitor.Visitable;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.trees.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * JavaParser's own trees of the Java source, with {@code findAll} and {@code ModifierVisitor}.
 *
 * <p>Its rewrites change a tree in place. So that each pass has the same work, each undoes the one
 * before. Pollution makes four passes over a tree, which leave it as it was.
 */
final class JavaParserTrees {
  private JavaParserTrees() {}

  static Workload workload(String operation) {
    return new CorpusWorkload<>(
        Corpus.JAVA, parse(), operation(operation), otherPasses(), JavaParserTrees::digest);
  }

  /** Keeps neither tokens nor comments, which the other trees lack too. */
  private static List<CompilationUnit> parse() {
    var parser =
        new JavaParser(
            new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.RAW)
                .setStoreTokens(false)
                .setAttributeComments(false));
    List<CompilationUnit> trees = new ArrayList<>();
    for (String text : Sources.JAVA.files().values()) {
      ParseResult<CompilationUnit> result = parser.parse(text);
      if (!result.isSuccessful()) {
        throw new ParseProblemException(result.getProblems());
      }
      trees.add(result.getResult().orElseThrow());
    }
    return trees;
  }

  private static Operation<CompilationUnit, ?> operation(String name) {
    return switch (name) {
      case "collect.expression" -> Operation.plain(tree -> tree.findAll(MethodCallExpr.class));
      case "collect.statement" -> Operation.plain(tree -> tree.findAll(ReturnStmt.class));
      case "transformUp.expression" -> rewriting(new RenameCalls());
      case "transformUp.statement" -> rewriting(new NegateReturns());
      default -> throw new IllegalArgumentException("JavaParser has no " + name);
    };
  }

  private static Operation<CompilationUnit, ?> rewriting(ModifierVisitor<Void> visitor) {
    return Operation.plain(tree -> tree.accept(visitor, null));
  }

  private static final class RenameCalls extends ModifierVisitor<Void> {
    @Override
    public Visitable visit(MethodCallExpr call, Void unused) {
      super.visit(call, null);
      String name = call.getNameAsString();
      if (name.equals("get") || name.equals("fetch")) {
        call.getName().setIdentifier(name.equals("get") ? "fetch" : "get");
      }
      return call;
    }
  }

  private static final class NegateReturns extends ModifierVisitor<Void> {
    @Override
    public Visitable visit(ReturnStmt statement, Void unused) {
      super.visit(statement, null);
      if (statement.getExpression().orElse(null) instanceof BooleanLiteralExpr literal) {
        literal.setValue(!literal.getValue());
      }
      return statement;
    }
  }

  private static List<Consumer<CompilationUnit>> otherPasses() {
    return List.of(
        tree -> tree.findAll(FieldAccessExpr.class),
        tree -> tree.findAll(IfStmt.class),
        tree -> tree.findAll(ClassOrInterfaceType.class),
        tree -> tree.accept(new ModifierVisitor<Void>() {}, null),
        tree -> tree.accept(new ModifierVisitor<Void>() {}, null),
        tree -> tree.accept(new ModifierVisitor<Void>() {}, null));
  }

  private static int digest(Object result) {
    List<?> nodes = result instanceof Node tree ? tree.findAll(Node.class) : (List<?>) result;
    int digest = 0;
    for (Object node : nodes) {
      if (node instanceof MethodCallExpr call) {
        digest += JavaDigest.ofCall(call.getNameAsString());
      } else if (node instanceof ReturnStmt statement) {
        digest +=
            JavaDigest.ofReturn(
                statement.getExpression().orElse(null) instanceof BooleanLiteralExpr literal
                    ? literal.getValue()
                    : null);
      }
    }
    return digest;
  }
}
