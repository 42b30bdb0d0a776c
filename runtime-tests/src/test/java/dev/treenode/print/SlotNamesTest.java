package dev.treenode.print;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.print.Trees.call;
import static dev.treenode.print.Trees.lit;
import static dev.treenode.print.Trees.query;

import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Case;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Expr.Slice;
import dev.treenode.print.Expr.When;
import dev.treenode.print.Plan.Expand;
import dev.treenode.print.Plan.Join;
import dev.treenode.print.Plan.ScanExec;
import dev.treenode.print.PrintOptions.InnerChildren;
import dev.treenode.print.PrintOptions.SlotNames;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SlotNamesTest {
  private static final PrintOptions ALL = PrintOptions.DEFAULT.withSlotNames(SlotNames.ALL);
  private static final PrintOptions NEEDED = ALL.withSlotNames(SlotNames.WHERE_NEEDED);
  private static final Expr FROM = new Slice(Optional.of(lit(1)), Optional.empty());
  private static final Expr TO = new Slice(Optional.empty(), Optional.of(lit(1)));

  @Test
  void aDrawingCanNameEverySlot() {
    Plan plan = query();
    assertThat(plan.treeString(PrintOptions.DEFAULT.withSlotNames(SlotNames.ALL)))
        .isEqualTo(
            """
            Filter
            :  +- condition: Call less
            :     :- args[0]: Col age
            :     +- args[1]: Lit 18
            +- child: Scan people
            """);
  }

  @Test
  void namesFollowTheDrawingsOrderWhereInnerChildrenMove() {
    Plan join = new Join(new ScanExec("a"), lit(true), new ScanExec("b"));
    assertThat(join.treeString(ALL))
        .isEqualTo("Join\n:  +- condition: Lit true\n:- left: Scan a\n+- right: Scan b\n");
    assertThat(join.numberedTreeString(ALL.withInnerChildren(InnerChildren.HIDDEN)))
        .isEqualTo("00 Join\n01 :- left: Scan a\n02 +- right: Scan b");
  }

  @Test
  void aNameIsNeededOnlyWhereThePositionDoesNotTellTheSlot() {
    assertThat(query().treeString(NEEDED)).isEqualTo(query().treeString());
    assertThat(TO.treeString(NEEDED)).isEqualTo("Slice\n+- to: Lit 1\n");
    assertThat(new Add(null, lit(1)).treeString(NEEDED)).isEqualTo("Add\n+- right: Lit 1\n");
    assertThat(new Expand(List.of(List.of(), List.of(lit(1)))).treeString(NEEDED))
        .contains("rows[1][0]: Lit 1");
    assertThat(new Case(List.of(new When(lit(1), lit(2))), Optional.empty()).treeString(NEEDED))
        .isEqualTo("Case\n:- branches[0].test: Lit 1\n+- branches[0].then: Lit 2\n");
  }

  @Test
  void aDiffShowsThatAChildChangedItsSlot() {
    assertThat(TreeDiff.between(FROM, TO).orElseThrow().toString())
        .isEqualTo(
            """
            First difference at from: Lit 1 became empty
            - Slice
            - +- from: Lit 1
            + Slice
            + +- to: Lit 1""");
  }

  @Test
  void aDiffShowsThatAfterItsFirstDifferenceToo() {
    String diff =
        TreeDiff.between(call("f", lit(1), new Neg(FROM)), call("f", lit(2), new Neg(TO)))
            .orElseThrow()
            .toString();
    assertThat(diff).endsWith("-       +- from: Lit 1\n+       +- to: Lit 1");
  }
}
