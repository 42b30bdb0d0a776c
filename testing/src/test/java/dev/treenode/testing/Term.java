package dev.treenode.testing;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A language with binders. */
@TreeNodeClass
public sealed interface Term {
  record Num(int value) implements Term {}

  record Var(String name) implements Term {}

  record Assign(String name, Term value) implements Term {}

  record Lambda(List<String> names, Term body) implements Term {}

  record Local(String name, Term init) implements Term {}

  record Function(String name, List<String> names, Term body) implements Term {}

  record Block(List<Term> items) implements Term {}
}
