package dev.treenode.meta;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

@TreeNodeClass
public sealed interface Term extends TermOps {
  record Num(int value, Meta meta) implements Term {
    public Num(int value) {
      this(value, Meta.current());
    }
  }

  record Sum(Term left, Term right, Meta meta) implements Term {
    public Sum(Term left, Term right) {
      this(left, right, Meta.current());
    }
  }

  record Hole() implements Term {}
}
