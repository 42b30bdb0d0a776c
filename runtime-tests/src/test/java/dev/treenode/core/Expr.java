package dev.treenode.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A family with every kind of slot. */
@TreeNodeClass
@SuppressWarnings({"ArrayRecordComponent", "NonApiType"})
public sealed interface Expr extends ExprOps {
  record Lit(int value) implements Expr {}

  record Var(String name) implements Expr {}

  enum Constant implements Expr {
    NULL,
    DEFAULT {}
  }

  record Neg(Expr operand) implements Expr {}

  @TreeNodeClass
  record Add(Expr left, Expr right) implements Expr, ExprAddOps {}

  record Call(String name, List<Expr> args) implements Expr {}

  record Let(Var name, Expr init, Optional<Expr> body) implements Expr {}

  record When(Expr test, String label, Expr then) {}

  record Case(List<When> whens, Expr otherwise) implements Expr {}

  record Struct(Map<String, Expr> fields) implements Expr {}

  record Matrix(Expr[][] cells, int[] sizes) implements Expr {}

  record Pairs(List<Map.Entry<Expr, Optional<Expr>>> pairs) implements Expr {}

  record Mutable(ArrayList<Expr> list, LinkedHashMap<String, Expr> map) implements Expr {}

  record Guava(ImmutableList<Expr> list, ImmutableMap<String, Expr> map) implements Expr {}

  record Template(List<Part> parts) implements Expr {}

  record Lambda(List<Var> parameters, Expr body) implements Expr {}

  record Quote(@NotChild Expr quoted, Object extra, double weight) implements Expr {}

  record Subquery(Plan plan, Expr fallback) implements Expr {}

  sealed interface Part {
    record Text(String text) implements Part {}

    record Hole(Expr value) implements Part {}
  }
}
