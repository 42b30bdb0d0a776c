package dev.treenode.tutorial;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeNodeClass;
import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleChange;
import dev.treenode.rules.RuleException;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.tutorial.Syntax.Add;
import dev.treenode.tutorial.Syntax.Block;
import dev.treenode.tutorial.Syntax.Div;
import dev.treenode.tutorial.Syntax.Expr;
import dev.treenode.tutorial.Syntax.Let;
import dev.treenode.tutorial.Syntax.Lit;
import dev.treenode.tutorial.Syntax.Neg;
import dev.treenode.tutorial.Syntax.Print;
import dev.treenode.tutorial.Syntax.Var;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Runs the steps of docs/tutorial.md, and checks that the page shows what they print. */
class TutorialTest {
  private static Syntax program() {
    // let x = 1 + 2 in { print -x; n / (x + 1) }
    Syntax program =
        new Let(
            "x",
            new Add(new Lit(1), new Lit(2)),
            new Block(
                List.of(new Print(new Neg(new Var("x")))),
                new Div(new Var("n"), new Add(new Var("x"), new Lit(1)))));
    return program;
  }

  private final Syntax program = program();

  @Test
  void oneRootReachesTheVariablesInStatements() throws IOException {
    String drawing = program.treeString();
    List<String> names = program.collect(Var.class, Var::name); // [x, n, x]

    assertShown(drawing);
    assertThat(names).containsExactly("x", "n", "x").inOrder();
  }

  @TreeNodeClass
  sealed interface Term {
    record Name(String text) implements Term {}

    record Sequence(Command first, Term result) implements Term {}
  }

  @TreeNodeClass
  sealed interface Command {
    record Show(Term value) implements Command {}
  }

  @Test
  void twoRootsStopAtAStatement() {
    Term term = new Term.Sequence(new Command.Show(new Term.Name("x")), new Term.Name("n"));
    var view = TutorialTestTermTrees.of(term);

    assertThat(view.collect(Term.Name.class, Term.Name::text)).containsExactly("n");
    assertThat(view.acrossFamilies().collect(Term.Name.class, Term.Name::text))
        .containsExactly("x", "n");
  }

  @Test
  void aStatementDoesNotFitWhereAnExpressionStood() throws IOException {
    TreeException error =
        assertThrows(
            TreeException.class, () -> program.transformUp(Neg.class, neg -> new Print(neg)));

    assertShown(error.getMessage());
  }

  @Test
  void aNameIsDefinedInTheBodyOfItsLetAlone() {
    Syntax circular = new Let("x", new Var("x"), new Var("x"));
    List<Var> undefined = ScopeCheck.undefined(circular, Set.of()); // the first x alone

    assertThat(undefined).hasSize(1);
    assertThat(undefined.get(0)).isSameInstanceAs(circular.children().get(0));
    assertThat(ScopeCheck.undefined(program, Set.of("n"))).isEmpty();
  }

  @Test
  void lowersAndEmits() throws IOException {
    Core core = new Lower().fold(program);
    String scheme = new Emit().fold(core);

    assertShown(scheme);
  }

  @Test
  void theRulesFeedEachOther() throws IOException {
    Core core = new Lower().fold(program);
    List<RuleChange> changes = new ArrayList<>();
    Core optimized = Optimizer.RULES.withTrace(changes::add).execute(core);

    assertShown(changes.get(0).toString());
    assertThat(changes).hasSize(3);
    assertThat(optimized.collect(Core.Let.class)).isEmpty();
    assertShown(SchemeCompiler.compile(program));
  }

  @Test
  void inliningStopsWhereTheNameIsBoundAgain() {
    Expr x = new Var("x");
    Syntax shadowing = new Let("x", new Lit(1), new Let("x", new Add(x, new Var("n")), x));

    assertThat(SchemeCompiler.compile(shadowing)).isEqualTo("(lambda (n) (let ((x (+ 1 n))) x))");
  }

  @Test
  void anUndefinedVariableIsReportedAtItsPosition() throws IOException {
    Origin origin = Origin.at(2, 9).withSourceName("demo.calc");
    Syntax typo = new Neg(CurrentOrigin.withOrigin(origin, () -> new Var("m")));

    assertShown(
        assertThrows(IllegalArgumentException.class, () -> SchemeCompiler.compile(typo))
            .getMessage());
  }

  @Test
  void aPositionOutlivesLoweringAndRewriting() throws IOException {
    // let zero = 0 in 1 / zero
    Expr division = new Div(new Lit(1), new Var("zero"), Meta.of(Origin.at(1, 19)));
    Syntax faulty = new Let("zero", new Lit(0), division);

    RuleException error = assertThrows(RuleException.class, () -> SchemeCompiler.compile(faulty));
    assertThat(error.origin()).isEqualTo(Origin.at(1, 19));
    assertShown(error.getMessage());
  }

  @Test
  void compilesADeepProgram() {
    Expr sum = new Lit(0);
    for (int i = 0; i < 100_000; i++) {
      sum = new Add(sum, new Lit(1));
    }
    String compiled = SchemeCompiler.compile(sum); // (lambda (n) 100000)

    assertThat(compiled).isEqualTo("(lambda (n) 100000)");
  }

  @Test
  void theKitFindsAndReducesAPlantedBug() throws IOException {
    Rule<Core> dropUnused =
        Rule.bottomUp(
            "DropUnused",
            Core.Let.class,
            let -> Optimizer.SCOPES.free(let.body()).contains(let.name()) ? let : let.body());
    RuleExecutor<Core> rules = RuleExecutor.of(Batch.fixedPoint("Tidy", dropUnused));

    assertShown(assertThrows(AssertionError.class, () -> OptimizerTest.check(rules)).getMessage());
  }

  @Test
  void theMendedRulePasses() {
    Rule<Core> dropUnused =
        Rule.bottomUp(
            "DropUnused",
            Core.Let.class,
            let ->
                Optimizer.SCOPES.free(let.body()).contains(let.name())
                        || let.value().exists(node -> node instanceof Core.Print)
                    ? let
                    : let.body());

    OptimizerTest.check(RuleExecutor.of(Batch.fixedPoint("Tidy", dropUnused)));
  }

  private static void assertShown(String output) throws IOException {
    String page = String.join("\n", Files.readAllLines(Path.of("../docs/tutorial.md")));
    assertThat(page).contains("```text\n" + output.stripTrailing() + "\n```");
  }
}
