package dev.treenode.scope;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.scope.Visibility.throughout;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.scope.Query.Select;
import dev.treenode.scope.Term.Add;
import dev.treenode.scope.Term.Alias;
import dev.treenode.scope.Term.AnyOf;
import dev.treenode.scope.Term.Apply;
import dev.treenode.scope.Term.Call;
import dev.treenode.scope.Term.Exists;
import dev.treenode.scope.Term.Let;
import dev.treenode.scope.Term.Located;
import dev.treenode.scope.Term.Num;
import dev.treenode.scope.Term.Twice;
import dev.treenode.scope.Term.Var;
import dev.treenode.walk.Cursor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ScopesTest {
  private static final Scopes<Term> SCOPES =
      Scopes.of(TermTrees.family())
          .use(Var.class, Var::name, TermTrees::withName)
          .binder(Let.class, Let::name, TermTrees::withName, TermSlots.LET_BODY);

  private static final Term X = new Var("x");
  private static final Term Y = new Var("y");
  private static final Term ONE = new Num(1);

  private static void assertRefused(String message, Executable call) {
    assertThat(assertThrows(TreeException.class, call)).hasMessageThat().contains(message);
  }

  @Test
  void substitutionRenamesABinderThatWouldCapture() {
    Term tree = new Let("y", ONE, new Add(X, Y)); // let y = 1 in x + y
    assertThat(SCOPES.free(tree)).containsExactly("x");

    Term result = SCOPES.substitute(tree, Map.of("x", Y));
    assertThat(result).isEqualTo(new Let("y_1", ONE, new Add(Y, new Var("y_1"))));
  }

  @Test
  void aResolutionLeadsFromAUseToItsBinderAndBack() {
    Term tree = new Let("x", ONE, new Let("x", X, Y)); // let x = 1 in let x = x in y
    Resolution<Term> names = SCOPES.resolve(tree);

    Binding<Term> outer = names.bindings().get(0);
    assertThat(outer.uses().get(0).path()).isEqualTo("body.init");
    assertThat(names.unused().get(0).binder().path()).isEqualTo("body");
    assertThat(names.rename(outer, "z"))
        .isEqualTo(new Let("z", ONE, new Let("x", new Var("z"), Y)));

    assertThat(names.unused().get(0).shadowed()).hasValue(outer);
    assertThat(names.duplicates()).isEmpty();
    assertRefused(
        "Cannot rename x of Let at the root to y: it would capture Var at body.body",
        () -> names.rename(outer, "y"));
    assertRefused("from another resolution", () -> SCOPES.resolve(tree).rename(outer, "z"));
  }

  @Test
  void freshNamesAreTheUsersAndAvoidEveryOther() {
    Term tree = new Let("x", X, new Var("x'"));
    Scopes<Term> primed = SCOPES.withFreshNames((name, number) -> name + "'".repeat(number));
    assertThat(primed.renameApart(tree)).isEqualTo(new Let("x''", X, new Var("x'")));
    assertThat(primed.resolve(tree).freshNames().apply("x")).isEqualTo("x''");
    assertRefused(
        "No fresh name for x", () -> SCOPES.withFreshNames((name, n) -> "x'").renameApart(tree));
  }

  @Test
  void twoDeclarationsInAScopeAreReportedAndRenamedTogether() {
    Code x = new Code.Var("x");
    Resolution<Code> names = Code.scopes().resolve(new Code.Lambda(List.of("x", "x"), List.of(x)));
    Binding<Code> both = names.duplicates().get(0);
    assertRefused("x is declared 2 times in one scope", both::binder);
    assertThat(names.rename(both, "z"))
        .isEqualTo(new Code.Lambda(List.of("z", "z"), List.of(new Code.Var("z"))));
  }

  @Test
  void aLaterSiblingHidesAnEarlierOneAndIsReported() {
    Code local = new Code.Local("x", new Code.Var("x"));
    Resolution<Code> names =
        Code.scopes()
            .resolve(new Code.Block(List.of(local, local, new Code.Block(List.of(local)))));
    List<Binding<Code>> all = names.bindings();
    assertThat(names.duplicates()).containsExactly(all.get(1));
    assertThat(all.stream().map(each -> each.shadowed().orElse(null)))
        .containsExactly(null, all.get(0), all.get(1))
        .inOrder();
  }

  @Test
  void aUseWithChildrenSaysHowItTakesAValue() {
    Term tree = new Call("x", List.of(X));
    assertRefused(
        "Cannot substitute for x in Call at the root: it can have children",
        () ->
            SCOPES
                .use(Call.class, Call::name, TermTrees::withName)
                .substitute(tree, Map.of("x", Y)));
    Scopes<Term> scopes =
        SCOPES.use(
            Call.class,
            Call::name,
            TermTrees::withName,
            (call, value) -> new Apply(value, call.args()));
    assertThat(scopes.substitute(tree, Map.of("x", Y))).isEqualTo(new Apply(Y, List.of(Y)));
  }

  @Test
  void aValueMayNotDeclareANameForItsNeighbours() {
    Code tree = new Code.Block(List.of(new Code.Var("x"), new Code.Var("y")));
    assertRefused(
        "y of Hoisted at the root would be visible outside the value",
        () -> Code.scopes().substitute(tree, Map.of("x", new Code.Hoisted("y"))));
  }

  @Test
  void aFactorySeesNamesThatAgree() {
    Scopes<Term> scopes =
        SCOPES.binder(
            Alias.class,
            Alias::name,
            (alias, name) -> new Alias(name, alias.init(), alias.body()),
            TermSlots.ALIAS_BODY);
    assertThat(scopes.substitute(new Alias("y", ONE, X), Map.of("x", Y))).isEqualTo(Y);
    assertThat(scopes.substitute(new Alias("y", ONE, new Add(X, Y)), Map.of("x", Y)))
        .isEqualTo(new Alias("y_1", ONE, new Add(Y, new Var("y_1"))));
  }

  @Test
  void renamingThroughAFactoryThatDropsTheBinderIsRefused() {
    Scopes<Term> scopes =
        SCOPES.binder(Alias.class, Alias::name, TermTrees::withName, TermSlots.ALIAS_BODY);
    assertRefused(
        "Cannot rename Alias at the root to [y_1]",
        () -> scopes.substitute(new Alias("y", ONE, new Add(X, Y)), Map.of("x", Y)));
  }

  @Test
  void aFactoryMayFoldWhatASubstitutionLeaves() {
    Term tree = new Add(new Twice(new Twice(X)), new Let("x", X, X));
    assertThat(SCOPES.substitute(tree, Map.of("x", ONE)))
        .isEqualTo(new Add(new Num(4), new Let("x", ONE, X)));
  }

  @Test
  void aRenamedUseKeepsItsOrigin() {
    Origin origin = Origin.at(3, 4);
    Scopes<Term> scopes = SCOPES.use(Located.class, Located::name, TermTrees::withName);
    Let apart = (Let) scopes.renameApart(new Let("x", X, new Located("x", Meta.of(origin))));
    assertThat(((Located) apart.body()).name()).isEqualTo("x_1");
    assertThat(((Located) apart.body()).meta().origin()).isEqualTo(origin);
  }

  @Test
  void theOrderOfASetDoesNotMatterToAlphaEquality() {
    Term a = new AnyOf(new LinkedHashSet<>(List.of(new Let("x", ONE, X), new Let("y", ONE, ONE))));
    Term b = new AnyOf(new LinkedHashSet<>(List.of(new Let("x", ONE, ONE), new Let("y", ONE, Y))));
    assertThat(SCOPES.alphaEquals(a, b)).isTrue();
  }

  @Test
  void oneFamilyMayBindTheNamesOfAnother() {
    Scopes<Object> scopes =
        Scopes.acrossFamilies(QueryTrees.family())
            .use(Var.class, Var::name, TermTrees::withName)
            .binder(Select.class, Select::row, QueryTrees::withRow, QuerySlots.SELECT_RESULT);
    Query query = new Select("y", Y, new Exists(new Select("z", Y, X)));
    assertThat(scopes.free(query)).containsExactly("y", "x").inOrder();
    Object result = scopes.substitute(query, Map.of("x", Y));
    assertThat(result)
        .isEqualTo(new Select("y_1", Y, new Exists(new Select("z", new Var("y_1"), Y))));
    assertThat(scopes.alphaEquals(query, scopes.renameApart(query))).isTrue();
    assertThat(scopes.alphaEquals(query, result)).isFalse();
  }

  @Test
  void aNullNameIsNoName() {
    assertThat(SCOPES.resolve(new Let(null, new Var(null), X)).bindings()).isEmpty();
    assertThat(SCOPES.free(new Let(null, new Var(null), X))).containsExactly("x");
  }

  @Test
  void aSlotMayBeNamedByAString() {
    Scopes<Term> uses =
        Scopes.of(TermTrees.family()).use(Var.class, Var::name, TermTrees::withName);
    Term tree = new Let("x", Y, X);
    assertThat(
            uses.binder(Let.class, Let::name, TermTrees::withName, Scopes.slot(Let.class, "body"))
                .free(tree))
        .containsExactly("y");
    Scopes<Term> wrong =
        uses.binder(Let.class, Let::name, TermTrees::withName, Scopes.slot(Let.class, "bdy"));
    for (int i = 0; i < 2; i++) {
      assertRefused("Let has no component \"bdy\"", () -> wrong.free(tree));
    }
  }

  @Test
  void aRuleThatCouldNeverApplyIsRefused() {
    assertRefused(
        "Term.Add.left is not a slot of",
        () -> SCOPES.binder(Let.class, Let::name, TermTrees::withName, TermSlots.ADD_LEFT));
    assertRefused(
        "Select",
        () ->
            SCOPES
                .binder(Let.class, Let::name, TermTrees::withName, throughout(Select.class))
                .free(X));
    assertThrows(
        IllegalArgumentException.class,
        () -> SCOPES.binder(Let.class, Let::name, TermTrees::withName));
  }

  @Test
  void aCursorMustBeAtAUseInTheTree() {
    Term tree = new Add(X, ONE);
    Resolution<Term> names = SCOPES.resolve(tree);
    assertThat(names.bindingOf(Cursor.of(TermTrees.of(tree)).follow("left"))).isEmpty();
    assertRefused(
        "Num at right uses 0",
        () -> names.bindingOf(Cursor.of(TermTrees.of(tree)).follow("right")));
    assertRefused(
        "not in the tree",
        () -> names.bindingOf(Cursor.of(TermTrees.of(new Add(X, ONE))).follow("left")));
  }
}
