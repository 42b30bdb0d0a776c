package options;

import dev.treenode.*;
import java.util.*;

interface Open {}
record Leaf() implements Open {}

// [treenode:bad-option] WithoutCases has of = Bare, which is not sealed, and has no node class in its package. Name their packages in packages, or list them in cases.
@TreeNodeClass(of = Bare.class) interface WithoutCases {}
interface Bare {}

// [treenode:bad-option] Misspelt lists no.such among its packages, which has no types. Correct the name, or add its jar to the class path.
@TreeNodeClass(of = Open.class, packages = "no.such") interface Misspelt {}

// [treenode:bad-option] WithAStranger lists String among its cases, which is not a subtype of Open. Remove it, or correct the root.
@TreeNodeClass(of = Open.class, cases = {Leaf.class, String.class}) interface WithAStranger {}

@TreeNodeClass record Dir() {}
// [treenode:bad-option] Twice has of = Dir, but is a subtype of it, or Dir is a tree node already. Put the annotation on a type that stands apart, or remove of.
@TreeNodeClass(of = Dir.class) interface Twice {}

class Half { static <T> List<T> unwrap(Deque<T> queue) { return List.copyOf(queue); } }
// [treenode:adapter] Half.unwrap is not in exactly one adapter pair. For a container C and a supported form F, write static F unwrap(C), and static C wrap(F) or static C wrap(C old, F).
@TreeNodeClass(adapters = Half.class) record Queue() {}

// [treenode:no-rebuild] Expr.not is marked @Rebuild, but returns no one type that it could be for. Name that type, as in @Rebuild(And.class).
@TreeNodeClass sealed interface Expr {
  record Not(Expr operand) implements Expr {}
  @Rebuild static Expr not(Expr operand) { return new Not(operand); }
}
