package dev.treenode.grammar;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.TreeException;
import dev.treenode.TreeFamily;
import dev.treenode.grammar.Step.Stop;
import dev.treenode.grammar.Step.Then;
import dev.treenode.grammar.Term.*;
import dev.treenode.grammar.ValueShape.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class GrammarTest {
  private static final Grammar GRAMMAR = TermTrees.family().grammar();
  private static final Term ONE = new Lit(1);
  private static final Term TWO = new Lit(2);

  private static ValueShape firstOf(Class<?> node) {
    return GRAMMAR.node(node).partShape(0);
  }

  private static List<Class<?>> types(List<ValueShape> shapes) {
    return shapes.stream().<Class<?>>map(ValueShape::type).toList();
  }

  private static String error(Executable call) {
    return assertThrows(TreeException.class, call).getMessage();
  }

  @Test
  void theManualsExample() {
    Grammar grammar = TermTrees.family().grammar();
    ValueShape call = grammar.node(Call.class);
    assertThat(call.components().stream().map(each -> each.shape() + " " + each.name()))
        .containsExactly("Atom function", "List<Term> args");

    ValueShape add = grammar.node(Add.class);
    List<?> parts = add.parts(new Add(ONE, TWO));
    assertThat(add.build(List.of(parts.get(1), parts.get(0)))).isEqualTo(new Add(TWO, ONE));
  }

  @Test
  void aSlotListsTheClassesThatFitItByName() {
    assertThat(types(firstOf(Call.class).choices()))
        .containsExactly(Lit.class, Truth.class, Var.class)
        .inOrder();
    assertThat(types(GRAMMAR.nodes())).containsExactlyElementsIn(TermTrees.family().nodeClasses());
    assertThat(firstOf(Call.class).takes(Add.class)).isFalse();
    assertThat(GRAMMAR.root().of(Truth.NO)).isEqualTo(GRAMMAR.node(Truth.class));
  }

  @Test
  void eachContainerHasItsKind() {
    assertThat(firstOf(Match.class).kind()).isEqualTo(Kind.LIST);
    assertThat(firstOf(Union.class).kind()).isEqualTo(Kind.SET);
    assertThat(firstOf(Queued.class).kind()).isEqualTo(Kind.ADAPTED);
    assertThat(firstOf(Struct.class).toString()).isEqualTo("Map<String, Term>");
    assertThat(firstOf(Struct.class).partShape(0).kind()).isEqualTo(Kind.ENTRY);
    assertThat(firstOf(Match.class).partShape(0).contents().stream().map(ValueShape::kind))
        .containsExactly(Kind.DATA, Kind.OPTIONAL, Kind.METADATA)
        .inOrder();
    assertThat(types(GRAMMAR.helpers())).containsExactly(Arm.class, Hole.class);
  }

  @Test
  void aChoiceIsAnAlternativeOrData() {
    ValueShape piece = firstOf(Template.class);
    assertThat(types(piece.choices())).containsExactly(Hole.class);
    assertThat(piece.of(new Hole(ONE)).kind()).isEqualTo(Kind.HELPER);
    assertThat(piece.of(new Text("a")).kind()).isEqualTo(Kind.DATA);
  }

  @Test
  void anOpenFamilyIsDescribedByItsNodes() {
    Step step = new Then(new Stop(1), new Stop(2));
    ValueShape root = TreeFamily.containing(step).grammar().root();
    assertThat(root.isOpen()).isTrue();
    assertThat(root.choices()).isEmpty();
    assertThat(root.of(step).parts(step)).containsExactly(new Stop(1), new Stop(2));
    assertThat(firstOf(Embed.class).isInner()).isTrue();
    assertThat(firstOf(Embed.class).of(step)).isEqualTo(root.of(step));
    assertThat(GRAMMAR.root().isOpen()).isFalse();
  }

  private static Object copy(ValueShape declared, Object value) {
    ValueShape shape = declared.of(value);
    List<Object> parts = new ArrayList<>(shape.parts(value));
    for (int i = 0; i < parts.size(); i++) {
      parts.set(i, parts.get(i) == null ? null : copy(shape.partShape(i), parts.get(i)));
    }
    return parts.isEmpty() ? value : shape.rebuild(value, parts);
  }

  @Test
  void anyTreeCanBeTakenApartAndBuiltAgain() {
    Term tree =
        new Call(
            new Var("f", Meta.NONE),
            Arrays.asList(
                null,
                Truth.NO,
                new Match(new Arm[] {new Arm(1, Optional.of(ONE), 7)}),
                new Union(Set.of(ONE, TWO)),
                new Struct(Map.of("a", ONE)),
                new Template(new Hole(ONE)),
                new Template(new Text("a")),
                new Queued(new ArrayDeque<>(List.of(ONE))),
                new Embed(new Stop(1))));
    Term copied = (Term) copy(GRAMMAR.root(), tree);
    assertThat(TermTrees.of(tree).structurallyEquals(copied)).isTrue();
    assertThat(TermTrees.of(copied).collect(Lit.class).get(0)).isNotSameInstanceAs(ONE);
    assertThat(TermTrees.of(copied).collect(Match.class).get(0).arms()[0].id()).isEqualTo(7);
  }

  @Test
  void buildingGoesThroughFactoriesAndKeepsComparators() {
    assertThat(GRAMMAR.node(Not.class).build(List.of(new Not(ONE)))).isSameInstanceAs(ONE);
    assertThat(firstOf(Match.class).partShape(0).partShape(1).build(List.of()))
        .isEqualTo(Optional.empty());
    Comparator<Term> order = TermTrees.family().comparator().reversed();
    Object rebuilt = firstOf(Union.class).rebuild(new TreeSet<>(order), List.of(ONE, TWO));
    assertThat((SortedSet<?>) rebuilt).containsExactly(TWO, ONE).inOrder();
  }

  @Test
  void theUsersOwnCallsCanBeWrittenAsSource() {
    assertThat(GRAMMAR.node(Not.class).source(List.of("a$1")))
        .hasValue("dev.treenode.grammar.Term.Not.of(a$1)");
    assertThat(firstOf(Queued.class).source(List.of("#0")))
        .hasValue("dev.treenode.grammar.Term.Queues.wrap(#0)");
    assertThat(GRAMMAR.node(Add.class).source(List.of("a", "b"))).isEmpty();
  }

  @Test
  void aPartThatDoesNotFitIsNamed() {
    ValueShape call = GRAMMAR.node(Call.class);
    assertThat(error(() -> call.build(List.of(new Add(ONE, ONE), List.of()))))
        .isEqualTo("Cannot set Call.function: expected Term.Atom, but got Term.Add");
    assertThat(error(() -> call.build(List.of(ONE, List.of(ONE, "a")))))
        .isEqualTo("Cannot set Call.args[1]: expected Term, but got String");
    assertThat(error(() -> call.build(List.of(ONE)))).isEqualTo("Cannot build Call from 1 part");
    assertThat(error(() -> firstOf(Struct.class).build(List.of(ONE)))).contains("Map.Entry");
    assertThat(error(() -> call.parts(ONE))).contains("Expected Call");
    assertThat(error(() -> GRAMMAR.root().parts(ONE))).contains("use of(value)");
    assertThat(error(() -> GRAMMAR.node(Truth.class).build(List.of()))).contains("is an enum");
    assertThrows(IllegalArgumentException.class, () -> GRAMMAR.node(Arm.class));
  }
}
