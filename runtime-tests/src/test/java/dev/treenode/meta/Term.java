package dev.treenode.meta;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

@TreeNodeClass
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({@JsonSubTypes.Type(Term.Num.class), @JsonSubTypes.Type(Term.Sum.class)})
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
