package mixed;

import dev.treenode.TreeNodeClass;

/** A family without the generated supertype. */
@TreeNodeClass
public sealed interface Type {
  record Named(Name name) implements Type {}

  record Array(Type element) implements Type {}
}
