package dev.treenode.scope;

import dev.treenode.Meta;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Set;

/** The manual's language, without the supertype, and some awkward records. */
@TreeNodeClass
public sealed interface Term {
  record Num(int value) implements Term {}

  record Var(String name) implements Term {}

  record Add(Term left, Term right) implements Term {}

  record Let(String name, Term init, Term body) implements Term {}

  record Call(String name, List<Term> args) implements Term {}

  record Apply(Term function, List<Term> args) implements Term {}

  record Located(String name, Meta meta) implements Term {}

  record AnyOf(Set<Term> options) implements Term {}

  record Exists(Query query) implements Term {}

  /** Its factory drops a name that the body does not use, and one that is the whole body. */
  record Alias(String name, Term init, Term body) implements Term {
    @Rebuild
    static Term of(String name, Term init, Term body) {
      if (!TermTrees.of(body).exists(new Var(name)::equals)) {
        return body;
      }
      return body instanceof Var ? init : new Alias(name, init, body);
    }
  }

  /** Its factory makes a new node of another class. */
  record Twice(Term operand) implements Term {
    @Rebuild
    static Term of(Term operand) {
      return operand instanceof Num num ? new Num(2 * num.value()) : new Twice(operand);
    }
  }
}
