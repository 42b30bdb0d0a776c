package dev.treenode.samples.sql;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.testing.TreeAssertions.assertTreeEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.samples.sql.Database.Engine;
import dev.treenode.samples.sql.Expr.Bool;
import dev.treenode.samples.sql.Expr.Column;
import dev.treenode.samples.sql.Expr.Compare;
import dev.treenode.samples.sql.Expr.Is;
import dev.treenode.samples.sql.Expr.IsNull;
import dev.treenode.samples.sql.Expr.Junction;
import dev.treenode.samples.sql.Expr.Not;
import dev.treenode.samples.sql.Expr.Or;
import dev.treenode.testing.RandomTrees;
import dev.treenode.testing.TreeAssertions;
import dev.treenode.testing.TreeProperty;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The rules on conditions that come from the grammar, with a database as the judge. */
class RandomConditionsTest {
  /** Every operand of these classes can be a truth value, so each tree is well typed. */
  private static final RandomTrees<Expr> CONDITIONS =
      RandomTrees.of(ExprTrees.family())
          .without(Expr.class)
          .withWeight(Junction.class, 3)
          .withWeight(Not.class, 3)
          .withWeight(Compare.class, 1)
          .withWeight(Is.class, 1)
          .withWeight(IsNull.class, 1)
          .withWeight(Bool.class, 1)
          .withWeight(Column.class, 2)
          .with(Column.class, random -> column(random.nextBoolean() ? "p" : "q"))
          .map(tree -> tree.transformUp(Junction.class, RandomConditionsTest::withTwoOperands));

  private static Database database;

  @BeforeAll
  static void open() throws SQLException {
    database =
        new Database(
            Engine.H2,
            """
            CREATE TABLE truth (it BOOLEAN);
            INSERT INTO truth VALUES (TRUE), (FALSE), (NULL);
            CREATE TABLE t AS SELECT a.it AS p, b.it AS q FROM truth a, truth b;
            """);
  }

  @AfterAll
  static void close() throws SQLException {
    database.close();
  }

  private static Column column(String name) {
    return new Column(Optional.empty(), new Name(name), Meta.NONE);
  }

  private static Expr withTwoOperands(Junction junction) {
    List<Expr> operands = junction.operands();
    return operands.size() > 1 ? junction : operands.isEmpty() ? column("p") : operands.get(0);
  }

  private static List<String> truthTable(Expr condition) throws SQLException {
    return database.rows("SELECT " + Sql.write(condition) + " FROM t", true);
  }

  private static void checkKeepsTruthTable(UnaryOperator<Expr> optimise) {
    TreeProperty.forAll(CONDITIONS)
        .withMaxSize(20)
        .check(tree -> assertThat(truthTable(optimise.apply(tree))).isEqualTo(truthTable(tree)));
  }

  @Test
  void theRulesKeepAllThreeTruthValues() {
    checkKeepsTruthTable(Optimiser.CONDITIONS::execute);
  }

  @Test
  void aSecondRunChangesNothing() {
    TreeProperty.forAll(CONDITIONS.map(Optimiser.CONDITIONS::execute))
        .check(once -> assertTreeEquals(once, Optimiser.CONDITIONS.execute(once)));
  }

  @Test
  void noPlanHidesANodeFromTheRules() {
    TreeProperty.forAll(RandomTrees.of(PlanTrees.family()))
        .check(TreeAssertions::assertNoHiddenNodes);
  }

  /** The planted bug: {@code p OR NOT p} is not TRUE where p is NULL. */
  private static Expr excludeTheMiddle(Or or) {
    boolean hasBoth =
        or.operands().stream().anyMatch(each -> or.containsChild(new Not(each, Meta.NONE)));
    return hasBoth ? new Bool(Truth.TRUE, or.meta()) : or;
  }

  @Test
  void aRuleThatForgetsNullIsCaughtAndShownInFourNodes() {
    AssertionError failure =
        assertThrows(
            AssertionError.class,
            () ->
                checkKeepsTruthTable(
                    tree -> tree.transformUp(Or.class, RandomConditionsTest::excludeTheMiddle)));
    assertThat(failure).hasMessageThat().contains("nodes to 4:");
    assertThat(failure).hasMessageThat().contains("new Expr.Or(");
  }
}
