package dev.treenode.samples.lineage.analysis;

import dev.treenode.samples.lineage.model.Expr;
import dev.treenode.samples.lineage.model.Expr.Aggregate;
import dev.treenode.samples.lineage.model.Expr.Call;
import dev.treenode.samples.lineage.model.Expr.Over;
import dev.treenode.samples.lineage.model.Expr.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes a call as SQL does, given the text of its operands. */
final class CallText {
  private CallText() {}

  static Formula of(Call call, List<Formula> operands) {
    String name = call.name();
    int count = operands.size();
    if (call.syntax() == Syntax.INFIX && count > 1) {
      return Formula.infix(name, operands);
    }
    if (call.syntax() == Syntax.PREFIX && count == 1) {
      return operands.get(0).asOperand().between(name + " ", "").boundBy("prefix");
    }
    if (call.syntax() == Syntax.POSTFIX && count == 1) {
      return operands.get(0).asOperand().then(" " + name).boundBy("postfix");
    }
    if (name.equals("ITEM") && count == 2) {
      return operands.get(0).asOperand().then(operands.get(1).between("[", "]"));
    }
    return switch (name) {
      case "CASE" -> cases(operands);
      case "ARRAY", "MAP" -> Formula.list(operands).between(name + "[", "]");
      default -> Formula.list(operands).between(name + "(", ")");
    };
  }

  static Formula of(Aggregate call, List<Formula> operands, Optional<Formula> filter) {
    boolean countsRows = operands.isEmpty() && call.name().equals("COUNT");
    Formula text =
        (countsRows ? Formula.of("*") : Formula.list(operands))
            .between(call.name() + (call.distinct() ? "(DISTINCT " : "("), ")");
    return filter.map(test -> text.then(test.between(" FILTER (WHERE ", ")"))).orElse(text);
  }

  static Formula of(Over over, Function<Expr, Formula> text) {
    List<Formula> clauses = new ArrayList<>();
    if (!over.partition().isEmpty()) {
      List<Formula> keys = over.partition().stream().map(text).toList();
      clauses.add(Formula.list(keys).between("PARTITION BY ", ""));
    }
    if (!over.order().isEmpty()) {
      List<Formula> keys =
          over.order().stream()
              .map(key -> text.apply(key.expr()).then(key.descending() ? " DESC" : ""))
              .toList();
      clauses.add(Formula.list(keys).between("ORDER BY ", ""));
    }
    if (!over.frame().isEmpty()) {
      clauses.add(Formula.of(over.frame()));
    }
    Formula window = clauses.stream().reduce((a, b) -> a.then(" ").then(b)).orElse(Formula.of(""));
    return text.apply(over.call()).then(window.between(" OVER (", ")"));
  }

  private static Formula cases(List<Formula> operands) {
    List<Formula> parts = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      String keyword = i % 2 == 1 ? " THEN " : i == operands.size() - 1 ? " ELSE " : " WHEN ";
      parts.add(operands.get(i).between(keyword, ""));
    }
    return new Formula("CASE", "", parts).then(" END");
  }
}
