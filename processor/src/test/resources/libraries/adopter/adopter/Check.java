package adopter;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import dev.treenode.TreeView;
import dev.treenode.processor.Laws;
import java.util.List;
import library.Term;

@TreeNodeClass(of = Term.class, cases = {Term.Always.class, Term.And.class, Term.Test.class, Term.Any.class})
interface Ir {
  @Rebuild(Term.And.class)
  static Term and(Term left, Term right) {
    return Term.and(left, right);
  }
}

@TreeNodeClass(adapters = Ir.class)
sealed interface Plan {
  record Filter(Term condition) implements Plan {}
}

class Stranger implements Term {}

public class Check {
  public static void run() {
    Term a = Term.Test.isNull("a");
    Term b = Term.Test.isNull("b");
    TreeView<Term> tree = IrTrees.of(new Term.Any(List.of(Term.and(a, b), Term.TRUE)));

    assertThat(tree.map(node -> IrTrees.of(node).simpleString()))
        .containsExactly("Any", "And", "Test a is null", "Test b is null", "Always")
        .inOrder();
    Term rewritten = tree.transformUp(Term.Test.class, test -> test == a ? Term.TRUE : test);
    assertThat(rewritten).isEqualTo(new Term.Any(List.of(b, Term.TRUE)));
    assertThat(IrTrees.of(Term.and(a, b)).structurallyEquals(Term.and(a, b))).isTrue();
    assertThat(IrTrees.of(Term.and(a, b)).structurallyEquals(Term.and(b, a))).isFalse();
    assertThat(IrTrees.withLeft((Term.And) Term.and(a, b), Term.TRUE)).isSameInstanceAs(b);
    assertThat(Laws.refusal(() -> IrTrees.of(Term.and(a, new Stranger())).collect(Term.Test.class)))
        .startsWith("adopter.Stranger has no generated code");

    assertThat(PlanTrees.of(new Plan.Filter(Term.and(a, b))).collectAll(Term.Test.class)).containsExactly(a, b);
    List<Term> entered = new java.util.ArrayList<>();
    new IrScanner() {
      @Override
      protected void enterTest(Term.Test node) {
        entered.add(node);
      }
    }.scan(Term.and(a, b));
    assertThat(entered).containsExactly(a, b).inOrder();
  }
}
