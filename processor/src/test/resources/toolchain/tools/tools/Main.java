package tools;

import java.util.concurrent.atomic.AtomicReference;

public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Term sum = new Term.Sum(new Sides(num(1), num(2)), new AtomicReference<>(num(3)));
    Term negated = TermTrees.of(sum).transformUp(Term.Num.class, each -> num(-each.value()));
    System.out.print(TermTrees.of(negated).treeString());
  }

  private static Term num(int value) {
    return new Term.Num(value, new Term.Bytes(new byte[] {1}));
  }
}
