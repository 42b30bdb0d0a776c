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
// [treenode:overrides] Star inherits the abstract Composite.children beside TreeNode.children, and Java lets neither implement the other. Delete that declaration and let Composite extend TreeView<Term>, which has it. Or annotate Star and add StarOps, which joins the two if Composite is not sealed.
record Star(Term body) implements Term, Composite {} // and its own
