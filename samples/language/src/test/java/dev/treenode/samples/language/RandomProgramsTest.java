package dev.treenode.samples.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.treenode.samples.language.Stmt.For;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RandomProgramsTest {
  private static final List<UnaryOperator<Stmt>> PASSES =
      List.of(
          TypeChecker::check,
          program -> Substitution.inlineAliases(TypeChecker.check(program)),
          new ForToWhile()::rewrite,
          DeadCode::remove,
          UnreadVariables::remove,
          Passes::runAll);

  @Property(tries = 500, seed = "4")
  void noPassChangesWhatAProgramPrints(@ForAll long seed) {
    String source = Programs.random(seed);
    Stmt program = Parser.parse(source);
    List<String> expected = Programs.output(program);
    for (UnaryOperator<Stmt> pass : PASSES) {
      assertWithMessage(source).that(Programs.output(pass.apply(program))).isEqualTo(expected);
    }
  }

  @Property(tries = 200, seed = "4")
  void theResultIsWellTypedWithNoForAndNoCastMissing(@ForAll long seed) {
    Stmt result = Passes.runAll(Parser.parse(Programs.random(seed)));
    assertThat(TypeChecker.check(result)).isSameInstanceAs(result);
    assertThat(result.collect(For.class)).isEmpty();
  }

  @Property(tries = 200, seed = "4")
  void printedSourceParsesToTheSameTree(@ForAll long seed) {
    Stmt program = Parser.parse(Programs.random(seed));
    assertThat(Parser.parse(Printer.print(program))).isEqualTo(program);
  }
}
