package dev.treenode.scope;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.scope.Code.Arm;
import dev.treenode.scope.Code.Block;
import dev.treenode.scope.Code.Definition;
import dev.treenode.scope.Code.Hoisted;
import dev.treenode.scope.Code.Lambda;
import dev.treenode.scope.Code.Let;
import dev.treenode.scope.Code.Letrec;
import dev.treenode.scope.Code.Local;
import dev.treenode.scope.Code.Loop;
import dev.treenode.scope.Code.Match;
import dev.treenode.scope.Code.Pair;
import dev.treenode.scope.Code.Var;
import dev.treenode.walk.Walk;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each of these would overflow the stack or take hours, if a step were recursive or quadratic. */
class LargeScopesTest {
  private static final int MANY = 100_000;
  private static final Scopes<Code> SCOPES = Code.scopes();
  private static final Code X = new Var("x");
  private static final Code Y = new Var("y");

  private static Code nested(int levels, Code innermost, UnaryOperator<Code> wrap) {
    Code tree = innermost;
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  private static <T> List<T> many(IntFunction<T> element) {
    return IntStream.range(0, MANY).mapToObj(element).toList();
  }

  /** Puts y for the free x, and checks how many bindings that renames. */
  private static void assertRenames(Code tree, int count) {
    Resolution<Code> before = SCOPES.resolve(tree);
    Resolution<Code> after = SCOPES.resolve(before.substitute(Map.of("x", Y)));
    assertThat(after.free()).containsExactly("y");
    assertThat(after.freeUses()).hasSize(before.freeUses().size());
    assertThat(after.bindings().stream().filter(each -> each.name().startsWith("y_")).count())
        .isEqualTo(count);
  }

  @Test
  @Tag("slow")
  void aMillionLevels() {
    Code tree = nested(1_000_000, new Pair(X, Y), body -> new Lambda(List.of("y"), List.of(body)));
    Code result = SCOPES.substitute(tree, Map.of("x", Y));
    assertThat(result.collectFirst(Pair.class)).hasValue(new Pair(Y, new Var("y_1000000")));
  }

  @Test
  void everyOperationOnDeepBinders() {
    Code tree = nested(MANY, Y, body -> new Let("y", new Pair(X, Y), body));
    Resolution<Code> names = SCOPES.resolve(tree);
    assertThat(names.shadowing()).hasSize(MANY - 1);
    Code apart = names.renameApart();
    assertThat(SCOPES.resolve(apart).shadowing()).isEmpty();
    assertThat(SCOPES.alphaEquals(names.rename(names.bindings().get(7), "z"), apart)).isTrue();
    long[] bound = {0};
    Walk.of(tree)
        .onExit(
            Var.class, (var, step) -> bound[0] += names.bindingOf(step.cursor()).stream().count())
        .run();
    assertThat(bound[0]).isEqualTo(MANY);
  }

  @Test
  void aUseLooksPastBindersThatAreNotVisibleInItsSlot() {
    assertRenames(nested(MANY, X, middle -> new Loop("y", "y", X, new Pair(Y, middle), Y)), MANY);
  }

  @Test
  void aHoistedNameIsFarFromItsFunction() {
    Code body = nested(MANY, X, inner -> new Pair(new Hoisted("y"), inner));
    assertRenames(new Lambda(List.of(), List.of(body)), 1);
  }

  @Test
  void oneObjectIsEverySibling() {
    Code tree = new Block(Collections.nCopies(MANY, new Local("y", new Pair(X, Y))));
    assertRenames(tree, MANY - 1);
    Resolution<Code> names = SCOPES.resolve(tree);
    assertThat(names.duplicates()).hasSize(MANY - 1);
    Walk.of(tree)
        .onEnter(
            Local.class,
            (local, step) ->
                assertThat(names.declaredAt(step.cursor()))
                    .containsExactly(names.bindings().get(step.cursor().index())))
        .run();
  }

  @Test
  void manyNamesAreVisibleInEveryOtherChild() {
    List<Definition> definitions =
        many(i -> new Definition(i == 0 ? "y" : "f" + i, X, new Pair(X, new Var("f1"))));
    assertRenames(new Letrec(definitions, X), 1);
  }

  @Test
  void manyArmsHaveOneName() {
    assertRenames(
        new Match(X, many(i -> new Arm(List.of("y"), Optional.of(X), List.of(X, Y))), X), MANY);
  }

  @Test
  void manyValuesComeUnderManyBinders() {
    Map<String, Code> values = new HashMap<>();
    many(i -> values.put("x" + i, new Var("y" + i))).forEach(old -> assertThat(old).isNull());
    Code tree = new Lambda(many(i -> "y" + i), many(i -> new Var("x" + i)));
    assertThat(SCOPES.free(SCOPES.substitute(tree, values))).hasSize(MANY);
  }
}
