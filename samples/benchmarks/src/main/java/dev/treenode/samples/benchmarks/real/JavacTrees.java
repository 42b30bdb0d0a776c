package dev.treenode.samples.benchmarks.real;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.trees.Operation;
import dev.treenode.samples.benchmarks.trees.Sum;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** javac's own trees of the Java source, and its {@code TreeScanner} on them. */
final class JavacTrees {
  private final Sum sum = new Sum();

  private JavacTrees() {}

  static List<CompilationUnitTree> parse() {
    List<JavaFileObject> files = new ArrayList<>();
    Sources.JAVA.files().forEach((name, text) -> files.add(inMemory(name, text)));
    DiagnosticListener<JavaFileObject> failOnError =
        problem -> {
          if (problem.getKind() == Diagnostic.Kind.ERROR) {
            throw new IllegalStateException(problem.toString());
          }
        };
    var task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, failOnError, List.of("-proc:none"), null, files);
    List<CompilationUnitTree> trees = new ArrayList<>();
    try {
      task.parse().forEach(trees::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return trees;
  }

  private static JavaFileObject inMemory(String name, String text) {
    return new SimpleJavaFileObject(URI.create("source:/" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  static String nameOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? select.getIdentifier().toString()
        : call.getMethodSelect().toString();
  }

  static Workload workload(String operation) {
    var javac = new JavacTrees();
    return new CorpusWorkload<>(
        Corpus.JAVA, parse(), javac.operation(operation), javac.otherPasses(), JavacTrees::digest);
  }

  private Operation<CompilationUnitTree, ?> operation(String name) {
    return switch (name) {
      case "collect.expression" -> Operation.plain(JavacTrees::calls);
      case "collect.statement" -> Operation.plain(JavacTrees::returns);
      case "foreach" ->
          Operation.summing(
              sum, as -> new ArgumentCounter(), (tree, scanner) -> scanner.scan(tree, null));
      default -> throw new IllegalArgumentException("javac has no " + name);
    };
  }

  private static List<Tree> calls(Tree tree) {
    List<Tree> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        found.add(call);
        return super.visitMethodInvocation(call, null);
      }
    }.scan(tree, null);
    return found;
  }

  private static List<Tree> returns(Tree tree) {
    List<Tree> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitReturn(ReturnTree statement, Void unused) {
        found.add(statement);
        return super.visitReturn(statement, null);
      }
    }.scan(tree, null);
    return found;
  }

  private final class ArgumentCounter extends TreeScanner<Void, Void> {
    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      sum.add(call.getArguments().size());
      return super.visitMethodInvocation(call, null);
    }
  }

  private List<Consumer<CompilationUnitTree>> otherPasses() {
    return Stream.<TreeScanner<Void, Void>>of(
            new TreeScanner<>() {}, new TreeScanner<>() {}, new TreeScanner<>() {})
        .<Consumer<CompilationUnitTree>>map(scanner -> tree -> scanner.scan(tree, null))
        .toList();
  }

  private static int digest(Object found) {
    int digest = 0;
    for (Object node : (List<?>) found) {
      digest +=
          node instanceof ReturnTree statement
              ? JavaDigest.ofReturn(
                  statement.getExpression() instanceof LiteralTree literal
                      ? literal.getValue()
                      : null)
              : JavaDigest.ofCall(nameOf((MethodInvocationTree) node));
    }
    return digest;
  }
}
