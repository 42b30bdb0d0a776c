package dev.treenode.samples.sql;

import dev.treenode.TreeNodeClass;
import dev.treenode.samples.sql.Plan.Aggregate;
import dev.treenode.samples.sql.Plan.Filter;
import dev.treenode.samples.sql.Plan.Join;
import dev.treenode.walk.Walk;
import java.util.List;

/** A plan as it is drawn: each operator with its expressions on one line, and subqueries below. */
@TreeNodeClass
record Outline(String label, List<Outline> below) implements OutlineOps {
  private static final ExprWriter INLINE = new ExprWriter(query -> Text.word("subquery"));

  static Outline of(Plan plan) {
    return Walk.acrossFamilies(plan)
        .<List<Outline>>fold(
            (node, results, step) -> {
              List<Outline> below = results.all().stream().flatMap(List::stream).toList();
              if (!(node instanceof Plan operator)) {
                return below;
              }
              Outline outline = new Outline(label(operator), below);
              boolean inExpression =
                  step.cursor()
                      .parent()
                      .filter(parent -> parent.node() instanceof Expr)
                      .isPresent();
              return List.of(inExpression ? new Outline("(subquery)", List.of(outline)) : outline);
            })
        .get(0);
  }

  private static String label(Plan plan) {
    List<Expr> expressions = plan.innerChildren(Expr.class);
    if (expressions.isEmpty()) {
      return plan.simpleString();
    }
    Text text =
        plan instanceof Filter || plan instanceof Join
            ? INLINE.condition(expressions.get(0))
            : INLINE.list(expressions);
    String keyword = plan instanceof Join ? " ON " : plan instanceof Aggregate ? " BY " : " ";
    return plan.simpleString() + keyword + text.render();
  }

  @Override
  public String simpleString() {
    return label;
  }
}
