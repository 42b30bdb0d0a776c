package beside;

import beside.Expr.Add;
import beside.Expr.Call;
import beside.Expr.Lit;
import org.mapstruct.factory.Mappers;

public final class Main {
  public static void main(String[] args) {
    Summaries summaries = Mappers.getMapper(Summaries.class);
    Lit three = summaries.toNode(new Summaries.Constant(3));
    Add sum = new Add(new Lit(1), new Lit(2)).withRight(three);
    Call call = Call.builder().name(new Expr.Name("max")).arg(sum).arg(new Lit(4)).build();

    Expr doubled =
        new ExprRewriter() {
          @Override
          protected Expr exitLit(Lit lit) {
            return new Lit(lit.value() * 2);
          }
        }.rewrite(call);

    System.out.println(doubled.collect(Lit.class, lit -> summaries.fromNode(lit).value()));
    System.out.println(summaries.fromNode(call).name());
  }
}
