package dev.treenode.samples.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.testing.TreeAssertions.assertTreeEquals;

import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeProperty;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RandomProgramsTest {
  private static final List<UnaryOperator<Stmt>> PASSES =
      List.of(
          TypeChecker::check,
          program -> Aliases.inline(TypeChecker.check(program)),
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

  /** This needs no types, so the trees come from the grammar, less what the parser never makes. */
  @Test
  void printedSourceParsesToTheSameTree() {
    RandomTrees<Block> programs =
        RandomTrees.of(NodeTrees.family(), Block.class)
            .with(String.class, random -> "v" + random.nextInt(3))
            .with(long.class, random -> (long) random.nextInt(100))
            .with(double.class, random -> random.nextInt(100) / 4.0)
            .map(
                program ->
                    (Block) program.transformUp(For.class, RandomProgramsTest::withSimpleInit));
    TreeProperty.forAll(programs)
        .check(program -> assertTreeEquals(program, Parser.parse(Printer.print(program))));
  }

  /** The evaluator converts as it goes, so only loops and operators need a well-typed program. */
  @Test
  void droppingUnreadVariablesKeepsWhatAnyWellScopedProgramPrints() {
    RandomTrees<Block> programs =
        RandomTrees.of(NodeTrees.family(), Block.class)
            .without(For.class, Stmt.While.class, Expr.Binary.class)
            .wellScoped(Names.SCOPES, new Literal(new Value.Int(0)), new Block(List.of()));
    TreeProperty.forAll(programs)
        .check(
            program ->
                assertThat(Programs.output(UnreadVariables.remove(program)))
                    .isEqualTo(Programs.output(program)));
  }

  private static For withSimpleInit(For loop) {
    return NodeTrees.withInit(
        loop, loop.init().filter(init -> init instanceof Declare || init instanceof Assign));
  }
}
