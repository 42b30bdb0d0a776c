package taken_over_calls;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass sealed interface Term extends TermOps {}

record Function(String name) implements Term {
  // [treenode:overrides] Some calls meant for Function.apply would go to TreeNode.apply(int). Rename it, or drop the Ops supertype and use TermTrees.of(node).
  Object apply(Object argument) { return argument; }
  Object apply(Term argument) { return argument; }
  // [treenode:overrides] Some calls meant for Function.children would go to TreeNode.children(). Rename it, or drop the Ops supertype and use TermTrees.of(node).
  Object children(String... names) { return names; }
}

interface Composite { List<Term> children(); }
// [treenode:overrides] Star inherits the abstract Composite.children beside TreeNode.children, and Java lets neither implement the other. Annotate Star and add StarOps, which joins them if Composite is not sealed; or drop the Ops supertypes.
record Star(Term body) implements Term, Composite {} // and its own
