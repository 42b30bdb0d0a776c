package dev.treenode.rules;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.rules.Code.*;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A change to tags or origins alone is a change. */
class MetadataChangesTest {
  private static final Tag<Integer> WIDTH = new Tag<>("width", Integer.class);
  private static final Rule<?> NUMBERS = Rule.bottomUp("Numbers", Num.class, n -> tagged(n, 32));
  private static final Rule<?> SUMS =
      Rule.topDown("Sums", Sum.class, s -> width(s.left()) > 0 ? tagged(s, width(s.left())) : s);

  private final Value tree = sum(sum(num(1), num(2)), num(3));

  @Test
  void aBatchGoesOnWhileTagsSpread() {
    for (Batch batch :
        List.of(
            Batch.fixedPoint("B", SUMS, NUMBERS),
            Batch.fixedPoint("B", SUMS, NUMBERS).pure(),
            Batch.fused("B", SUMS, NUMBERS))) {
      assertThat(width(RuleExecutor.<Value>of(batch).execute(CodeValueTrees.of(tree))))
          .isEqualTo(32);
    }
  }

  @Test
  void aTraceShowsWhichMetadataChanged() {
    Rule<?> place =
        Rule.bottomUp(
            "Place", Num.class, n -> new Num(n.value(), n.meta().withOrigin(Origin.at(3, 7))));
    List<RuleChange> trace = new ArrayList<>();
    RuleExecutor.<Statement>of(Batch.fixedPoint("B", NUMBERS, place))
        .withTrace(trace::add)
        .execute(CodeStatementTrees.of(new Print(num(1))));
    assertThat(trace.stream().map(change -> change.diff().path()).toList())
        .containsExactly("value.meta.tags", "value.meta.origin")
        .inOrder();
    assertThat(trace.get(0).toString()).contains("width");
    assertThat(trace.get(1).toString()).contains("line 3");
  }

  @Test
  void tagsThatNeverSettleAreAnError() {
    Rule<?> widen = Rule.bottomUp("Widen", Num.class, n -> tagged(n, width(n) + 1));
    for (Batch batch :
        List.of(Batch.fixedPoint("B", widen), Batch.fused("B", widen), Batch.once("B", widen))) {
      var executor = RuleExecutor.<Value>of(batch).withIdempotenceCheck();
      RuleException e =
          assertThrows(RuleException.class, () -> executor.execute(CodeValueTrees.of(tree)));
      assertThat(e.ruleNames()).containsExactly("Widen");
      assertThat(e).hasMessageThat().containsMatch("meta.tags.*: \\d+ became \\d+");
    }
  }

  @Test
  void theUsersOwnMetadataSettlesOnceItIsEqual() {
    Rule<?> count =
        Rule.bottomUp(
            "Count", Formula.Name.class, n -> new Formula.Name("x", Math.min(n.uses() + 1, 3)));
    Formula names = new Formula.Any(Set.of(new Formula.Name("x", 0)));
    for (Batch batch :
        List.of(
            Batch.fixedPoint("B", count),
            Batch.fixedPoint("B", count).pure(),
            Batch.fused("B", count))) {
      assertThat(RuleExecutor.<Formula>of(batch).execute(FormulaTrees.of(names)))
          .isEqualTo(new Formula.Any(Set.of(new Formula.Name("x", 3))));
    }
  }

  private static int width(Value value) {
    return CodeValueTrees.of(value).meta().tag(WIDTH).orElse(0);
  }

  private static Value tagged(Value value, int width) {
    Meta meta = CodeValueTrees.of(value).meta();
    return CodeValueTrees.of(value).withMeta(meta.withTag(WIDTH, width));
  }

  @Test
  void setElementsThatDifferOnlyInMetadataSettle() {
    Formula tree =
        new Formula.Any(
            new LinkedHashSet<>(List.of(new Formula.Name("x", 0), new Formula.Name("x", 1))));
    Rule<?> copy =
        Rule.bottomUp(
            "Copy", Formula.Name.class, name -> new Formula.Name(name.text(), name.uses()));

    Formula settled =
        RuleExecutor.<Formula>of(Batch.fixedPoint("Copies", copy)).execute(FormulaTrees.of(tree));

    assertThat(settled).isEqualTo(tree);
  }
}
