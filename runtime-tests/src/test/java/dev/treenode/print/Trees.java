package dev.treenode.print;

import static dev.treenode.SmallStack.onSmallStack;

import dev.treenode.print.Expr.Add;
import dev.treenode.print.Expr.Call;
import dev.treenode.print.Expr.Col;
import dev.treenode.print.Expr.Exists;
import dev.treenode.print.Expr.Lit;
import dev.treenode.print.Expr.Neg;
import dev.treenode.print.Plan.Filter;
import dev.treenode.print.Plan.ScanExec;
import dev.treenode.print.Plan.Values;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;

/** Trees for the tests of printing, and of the cases taken from Catalyst. */
public final class Trees {
  public static final int DEEP = 1_000_000;

  private Trees() {}

  public static Expr lit(Object value) {
    return new Lit(value);
  }

  public static Expr call(String name, Expr... args) {
    return new Call(name, List.of(args));
  }

  public static Expr nest(int times, Expr bottom, UnaryOperator<Expr> wrap) {
    Expr tree = bottom;
    for (int i = 0; i < times; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }

  /** A million levels. */
  public static Expr chain(Expr bottom) {
    return nest(DEEP, bottom, Neg::new);
  }

  /** A million levels, each an inner child of the one above. */
  static Expr alternatingFamilies() {
    return nest(DEEP / 2, lit(0), below -> new Exists(new Values(List.of(below))));
  }

  /** 61 objects, and 2^60 paths to the leaf. */
  static Expr doublings(Expr leaf) {
    return nest(60, leaf, below -> new Add(below, below));
  }

  static Plan query() {
    return new Filter(call("less", new Col("age"), new Lit(18)), new ScanExec("people"));
  }

  /** Returns only the end of a huge text, which would otherwise flood a failure's report. */
  static String endOnSmallStack(Callable<String> work) throws Exception {
    String text = onSmallStack(work);
    return text.substring(text.length() - 100);
  }
}
