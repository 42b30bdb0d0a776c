package own_files;

import static com.google.common.truth.Truth.assertThat;

public class Check {
  public static void run() {
    Term tree = new Term.Both(new Pair(new Term.Num(1), new Term.Num(2)));
    assertThat(TermTrees.of(tree).treeSize()).isEqualTo(3);
    assertThat(Pair.calls).isEqualTo(1);
    TermTrees.of(tree).transformUp(Term.Num.class, num -> new Term.Num(-num.value()));
    assertThat(Pair.calls).isEqualTo(2);

    Term wrapped = TermTrees.of(Term.Wrap.of(new Term.Num(1))).transformUp(Term.Num.class, num -> new Term.Num(7));
    assertThat(TermTrees.of(wrapped).collect(Term.Num.class)).containsExactly(new Term.Num(7));

    // Whatever the dispatch tests first, this order goes by name.
    assertThat(TermTrees.family().nodeClasses()).containsExactly(Term.Both.class, Term.Num.class, Term.Wrap.class).inOrder();
  }
}
