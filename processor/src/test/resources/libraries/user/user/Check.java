package user;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;
import java.util.Optional;
import library.Expr;
import library.Plan;

@TreeNodeClass
record Case(List<Expr.When> whens, Expr.Part part, Expr.Settings settings)
    implements Expr.Custom, CaseOps {}

@TreeNodeClass
record Filter(Expr condition, Plan child) implements Plan.Unary, FilterOps {}

public class Check {
  public static void run() {
    Expr one = new Expr.Lit(1);
    Expr custom =
        new Case(List.of(new Expr.When(one, one, Optional.of(one))), new Expr.Part.Hole(one), null);
    Laws.hold(custom, 3);
    Plan.Unary filter = new Filter(new Expr.Neg(custom), null);
    Laws.hold(filter.withChild(new Plan.Scan()), 1, 1);
  }
}
