package dev.treenode.scope;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.TreeException;
import dev.treenode.scope.Code.Case;
import dev.treenode.scope.Code.Lambda;
import dev.treenode.scope.Code.Num;
import dev.treenode.scope.Reference.Use;
import dev.treenode.scope.Reference.Variable;
import dev.treenode.walk.Cursor;
import dev.treenode.walk.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Holds every operation to {@link Reference}. */
@PropertyDefaults(tries = 400, shrinking = ShrinkingMode.OFF)
class ScopePropertiesTest {
  private static final Scopes<Code> SCOPES = Code.scopes();

  /** Both sides list their bindings in the order of their first binders. */
  private static Map<Binding<Code>, Variable> pair(Resolution<Code> actual, Reference expected) {
    List<Variable> ids = List.copyOf(expected.binders.keySet());
    assertThat(actual.bindings()).hasSize(ids.size());
    Map<Binding<Code>, Variable> pairs = new HashMap<>();
    actual.bindings().forEach(each -> pairs.put(each, ids.get(pairs.size())));
    return pairs;
  }

  private static List<String> paths(List<Cursor<Code>> cursors) {
    return cursors.stream().map(Cursor::path).toList();
  }

  @Property(seed = "1")
  void everyUseHasTheBindingOfTheReference(@ForAll long seed) {
    Code tree = new RandomCode(seed).tree(6);
    Resolution<Code> actual = SCOPES.resolve(tree);
    Reference expected = new Reference(tree);
    Map<Binding<Code>, Variable> ids = pair(actual, expected);

    ids.forEach(
        (binding, id) -> {
          assertThat(binding.name()).isEqualTo(id.name());
          assertThat(paths(binding.binders())).isEqualTo(expected.binders.get(id));
          assertThat(paths(binding.uses())).isEqualTo(usesOf(expected, Optional.of(id)));
          assertThat(actual.unused().contains(binding)).isEqualTo(binding.uses().isEmpty());
          assertThat(actual.declaredAt(binding.binders().get(0))).contains(binding);
          if (binding.binders().size() > 1) {
            assertThat(actual.duplicates()).contains(binding);
            assertThrows(TreeException.class, binding::binder);
          }
        });
    assertThat(paths(actual.freeUses())).isEqualTo(usesOf(expected, Optional.empty()));
    assertThat(actual.free()).containsExactlyElementsIn(expected.free()).inOrder();

    Map<String, Cursor<Code>> cursors = new HashMap<>();
    Walk.of(tree).onExit((node, step) -> cursors.put(step.cursor().path(), step.cursor())).run();
    for (Use use : expected.uses) {
      assertThat(actual.bindingOf(cursors.get(use.path())).map(ids::get)).isEqualTo(use.id());
      Map<String, Variable> visible = new HashMap<>();
      use.inScope().forEach(id -> visible.put(id.name(), id));
      assertThat(actual.visibleAt(Cursor.of(tree).follow(use.path())).stream().map(ids::get))
          .containsExactlyElementsIn(visible.values());
    }
  }

  private static List<String> usesOf(Reference reference, Optional<Variable> id) {
    return reference.uses.stream().filter(use -> use.id().equals(id)).map(Use::path).toList();
  }

  /** Within one node a binding may hide different ones in different slots, so that is left out. */
  @Property(seed = "2")
  void aBindingShadowsWhatItsUsesWouldOtherwiseMean(@ForAll long seed) {
    Code tree = new RandomCode(seed).tree(6);
    Resolution<Code> actual = SCOPES.resolve(tree);
    Reference expected = new Reference(tree);
    Map<Binding<Code>, Variable> ids = pair(actual, expected);
    for (Use use : expected.uses) {
      List<Variable> namesakes =
          use.inScope().stream().filter(id -> id.name().equals(use.name())).distinct().toList();
      Binding<Code> binding = actual.bindingOf(Cursor.of(tree).follow(use.path())).orElse(null);
      if (binding != null && !namesakes.get(namesakes.size() - 1).scope().endsWith(">")) {
        Optional<Variable> hidden =
            namesakes.stream().limit(namesakes.size() - 1).reduce((a, b) -> b);
        assertThat(binding.shadowed().map(ids::get)).isEqualTo(hidden);
        assertThat(actual.shadowing().contains(binding)).isEqualTo(hidden.isPresent());
      }
    }
  }

  @Property(seed = "3")
  void substitutionCapturesNothingAndRenamesOnlyWhatItMust(@ForAll long seed) {
    RandomCode random = new RandomCode(seed);
    Code tree = random.tree(6);
    Map<String, Code> values = new HashMap<>();
    for (int i = random.below(3); i >= 0; i--) {
      // The wrappers keep the value's declarations inside it.
      values.put(
          random.name(), new Lambda(List.of(), List.of(new Case(new Num(0), random.tree(2)))));
    }
    Reference before = new Reference(tree);
    Set<Variable> captors = new HashSet<>();
    for (Use use : before.uses) {
      if (use.id().isEmpty() && values.containsKey(use.name())) {
        Set<String> incoming = new Reference(values.get(use.name())).free();
        use.inScope().stream().filter(id -> incoming.contains(id.name())).forEach(captors::add);
      }
    }

    Code apart = new Reference(tree, Variable::toString, values).result;
    assertThat(Reference.canonical(SCOPES.substitute(tree, values)))
        .isEqualTo(Reference.canonical(apart));

    Code marked = SCOPES.withFreshNames((name, n) -> name + "$" + n).substitute(tree, values);
    Code expected =
        new Reference(tree, id -> id.name() + (captors.contains(id) ? "$" : ""), values).result;
    assertThat(marked.toString().replaceAll("\\$\\d+", "\\$")).isEqualTo(expected.toString());
    if (before.free().stream().noneMatch(values::containsKey)) {
      assertThat(marked).isSameInstanceAs(tree);
    }
  }

  @Property(seed = "4")
  void renamingApartKeepsTheMeaningAndAllThatItCan(@ForAll long seed) {
    Code tree = new RandomCode(seed).tree(6);
    Code apart = SCOPES.renameApart(tree);
    assertThat(Reference.canonical(apart)).isEqualTo(Reference.canonical(tree));

    Reference after = new Reference(apart);
    List<String> names = new ArrayList<>(after.free());
    after.binders.keySet().forEach(id -> names.add(id.name()));
    assertThat(names).containsNoDuplicates();
    new Reference(tree).binders.keySet().forEach(id -> assertThat(names).contains(id.name()));
    assertThat(SCOPES.renameApart(apart)).isSameInstanceAs(apart);
    assertSharesWhatIsEqual(tree, apart);
  }

  private static void assertSharesWhatIsEqual(Code before, Code after) {
    if (before.equals(after)) {
      assertThat(after).isSameInstanceAs(before);
    }
    for (int i = 0; before != after && i < before.children().size(); i++) {
      assertSharesWhatIsEqual(before.children().get(i), after.children().get(i));
    }
  }

  @Property(seed = "5")
  void renamingOneBindingIsRefusedJustIfItChangesAMeaning(@ForAll long seed) {
    RandomCode random = new RandomCode(seed);
    Code tree = random.tree(4);
    Resolution<Code> actual = SCOPES.resolve(tree);
    Code meaning = Reference.canonical(tree);
    Map<Binding<Code>, Variable> ids = pair(actual, new Reference(tree));
    for (Binding<Code> binding : actual.bindings()) {
      String name = random.name();
      Code blind =
          new Reference(tree, id -> id.equals(ids.get(binding)) ? name : id.name(), Map.of())
              .result;
      boolean same = Reference.canonical(blind).equals(meaning);
      assertThat(SCOPES.alphaEquals(tree, blind)).isEqualTo(same);
      if (same
          && (name.equals(binding.name()) || !repeatsASibling(blind, ids.get(binding), name))) {
        assertThat(actual.rename(binding, name)).isEqualTo(blind);
      } else {
        assertThrows(TreeException.class, () -> actual.rename(binding, name));
      }
    }
  }

  private static boolean repeatsASibling(Code tree, Variable id, String name) {
    return id.scope().endsWith(">")
        && new Reference(tree)
                .binders.keySet().stream()
                    .filter(each -> each.scope().endsWith(">") && each.name().equals(name))
                    .filter(each -> rowOf(tree, each).equals(rowOf(tree, id)))
                    .count()
            > 1;
  }

  /** Returns the path of the parent or the block of a binder for later siblings. */
  private static String rowOf(Code tree, Variable id) {
    Cursor<Code> binder = Cursor.of(tree).follow(id.scope().replace(">", ""));
    String component = binder.component();
    boolean isBranch =
        !component.equals("test")
            && binder.parent().map(Cursor::node).orElse(null) instanceof Code.If;
    return binder.parent().map(Cursor::path).orElse("top")
        + (isBranch ? "/" + component : component.startsWith("arms") ? "/" + binder.index() : "");
  }

  @Property(seed = "6")
  void treesAreAlphaEqualJustIfTheirCanonicalFormsAreEqual(@ForAll long seed) {
    RandomCode random = new RandomCode(seed);
    Code tree = random.tree(5);
    assertThat(SCOPES.alphaEquals(tree, Reference.canonical(tree))).isTrue();
    Code other =
        SCOPES
            .resolve(tree)
            .mapNames((place, name) -> random.below(12) == 0 ? random.name() : name);
    assertThat(SCOPES.alphaEquals(other, tree))
        .isEqualTo(Reference.canonical(other).equals(Reference.canonical(tree)));
    Code unrelated = random.tree(2);
    assertThat(SCOPES.alphaEquals(tree, unrelated))
        .isEqualTo(Reference.canonical(unrelated).equals(Reference.canonical(tree)));
  }
}
