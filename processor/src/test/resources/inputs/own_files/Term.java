package own_files;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
sealed interface Term {
  record Num(int value) implements Term {}

  record Both(Pair pair) implements Term {}

  /** Without the supertype, a branch with a factory is one kind of node. */
  abstract non-sealed class Wrap implements Term {
    abstract Term inner();

    abstract StringBuilder textBuilder();

    static Wrap of(Term inner) {
      return new Wrap() {
        @Override Term inner() { return inner; }
        @Override StringBuilder textBuilder() { return new StringBuilder(); }
      };
    }
  }
}
