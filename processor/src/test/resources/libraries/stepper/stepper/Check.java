package stepper;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import foreign.Step;
import foreign.Step.*;
import java.util.*;

public class Check {
  @TreeNodeClass(of = Step.class)
  interface Steps {
    @Accessor
    @SuppressWarnings("unchecked")
    static List<Step> steps(Old old) { return old.getSteps(); }

    @NotChild
    @Accessor
    static Registry registry(Call call) { return call.getRegistry(); }
  }

  public static void run() {
    Step call = new Call();
    Step tree = new All(List.of(
        new If.Builder().setElse(new Say("a")).setFinal(true).build(),
        Ranked.<Integer>builder().step(new Say("b")).rank(7).build(),
        Tagged.of(new Pause(new Say("c")), "tag"),
        new Old(List.of(new Say("d"))),
        new Range(Keyed.of(new Say("e"), "k"), List.of(1), List.of(9), 2, new Metre()),
        call), "key");

    TreeView<Step> loud = CheckStepsTrees.of(CheckStepsTrees.of(tree).transformUp(Say.class, say -> new Say(say.text() + "!")));

    assertThat(loud.collect(Say.class).stream().map(Say::text)).containsExactly("a!", "b!", "c!", "d!", "e!").inOrder();
    assertThat(loud.productElement(1)).isEqualTo("key");
    assertThat(loud.collect(Ranked.class).get(0).rank).isEqualTo(7);
    assertThat(loud.collect(Tagged.class).get(0).tag).isEqualTo("tag");
    assertThat(loud.collect(Range.class).get(0).high).containsExactly(9);
    assertThat((Object) loud.collect(Keyed.class).get(0).key).isEqualTo("k");
    assertThat(loud.collectLeaves()).contains(call);
    If branch = CheckStepsTrees.withElse(loud.collect(If.class).get(0), call);
    assertThat(branch.getElse()).isSameInstanceAs(call);
    assertThat(branch.isFinal()).isTrue();
    assertThat(CheckStepsTrees.of(branch).productElementName(0)).isEqualTo("else");
  }
}
