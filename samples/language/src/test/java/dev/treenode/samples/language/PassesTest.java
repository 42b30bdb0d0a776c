package dev.treenode.samples.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.samples.language.Stmt.Print;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassesTest {
  private static void assertRewrites(UnaryOperator<Stmt> pass, String before, String after) {
    Stmt program = Parser.parse(before);
    Stmt result = pass.apply(program);
    assertThat(Printer.print(result)).isEqualTo(Printer.print(Parser.parse(after)));
    assertThat(Programs.output(result)).isEqualTo(Programs.output(program));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          print 1 + 2 * 3 - 4 - 1;                                            | 2
          print 1 / 2; print int(7 / 2); print 1.5 < 2; print true == false;  | 0.5 3 true false
          int a; real b; bool c; print a; print b; print c;                   | 0 0.0 false
          int x = 1; { int x = x + 1; print x; } print x;                     | 2 1
          int x = 1; print let int x = x + 1 in x * x;                        | 4
          for (int i; true; i = i + 1) { if (i == 2) { break; } print i; }    | 0 1
          int i; while (i < 2) { i = i + 1; while (true) { break; } print i; } | 1 2
          """)
  void evaluates(String source, String output) {
    assertThat(String.join(" ", Programs.output(Parser.parse(source)))).isEqualTo(output);
  }

  @Test
  void theCheckerCastsEachIntThatIsUsedAsAReal() {
    assertRewrites(
        TypeChecker::check,
        "int i = 1; real r = i; r = i + 1; print r * i < 1 / 2; print let real i = i in i + 1;",
        """
        int i = 1; real r = real(i); r = real(i + 1); print r * real(i) < real(1) / real(2);
        print let real i = real(i) in i + real(1);
        """);
  }

  @Test
  void aCastHasTheOriginOfWhatNeedsIt() {
    Stmt checked = TypeChecker.check(Parser.parse("int i;\nprint 0.5\n  + i;"));
    Expr cast = checked.collectFirst(Expr.Cast.class).orElseThrow();
    assertThat(cast.meta().origin().line()).hasValue(3);
    assertThat(cast.meta().origin().startPosition()).hasValue(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int i = 0.5;                             | expected int, but found real
          print true + 1;                          | expected int, but found bool
          while (1) {}                             | expected bool, but found int
          if (1.0) {}                              | expected bool, but found real
          for (; 1;) {}                            | expected bool, but found int
          { int i; } i = 1;                        | i is not declared
          for (int i; false;) {} print i;          | i is not declared
          print let int x = x in 1;                | x is not declared
          int x = x;                               | x is not declared
          if (true) { break; }                     | break is outside any loop
          """)
  void theCheckerNamesAMistakeAndItsLine(String source, String message) {
    Stmt program = Parser.parse("print 0;\n" + source);
    assertThat(assertThrows(SourceException.class, () -> TypeChecker.check(program)))
        .hasMessageThat()
        .isEqualTo("line 2: " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x + y                                  | y + y
          let int x = x in x                     | let int x = y in x
          let int y = 1 in y                     | let int y = 1 in y
          let int y = x in x + y                 | let int y_1 = y in y + y_1
          let int y = 1 in x + y + y_1           | let int y_2 = 1 in y + y_2 + y_1
          let int y = 1 in let int y_1 = 2 in x + y | let int y_2 = 1 in let int y_1 = 2 in y + y_2
          """)
  void substitutingYForXCapturesNothing(String before, String after) {
    Node result = Names.SCOPES.substitute(expression(before), Map.of("x", expression("y")));
    assertThat(Printer.print(result)).isEqualTo(after);
  }

  private static Expr expression(String source) {
    return Parser.parse("print " + source + ";").collect(Print.class).get(0).value();
  }

  @Test
  void inliningRenamesABinderThatWouldCapture() {
    assertRewrites(
        Aliases::inline,
        "int y = 5; print let int x = y in let int y = x + 1 in x * y;",
        "int y = 5; print let int y_1 = y + 1 in y * y_1;");
  }

  @Test
  void aForBecomesAWhileWhoseBodyCannotHideTheCounter() {
    assertRewrites(
        new ForToWhile()::rewrite,
        "for (int i; i < 2; i = i + 1) { int i = 9; print i; }",
        "{ int i; while (i < 2) { { int i = 9; print i; } i = i + 1; } }");
  }

  @Test
  void deadBranchesLoopsAndTailsGo() {
    assertRewrites(
        DeadCode::remove,
        """
        if (false) { print 1; } if (false) { print 2; } else { print 3; } while (false) { print 4; }
        while (true) { if (true) { print 5; break; } print 6; } if (true) { int x; print x; }
        """,
        "print 3; while (true) { print 5; break; } { int x; print x; }");
  }

  @Test
  void anUnreadVariableGoesWithItsAssignments() {
    assertRewrites(
        UnreadVariables::remove,
        "int x; { int x; x = 2; } for (int i; x < 1; i = 5) { x = let int i = 1 in i; } print x;",
        "int x; {} for (; x < 1;) { x = let int i = 1 in i; } print x;");
  }
}
