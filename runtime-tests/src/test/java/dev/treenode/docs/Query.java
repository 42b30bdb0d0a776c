package dev.treenode.docs;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** The README's family without the generated supertype. */
@TreeNodeClass
sealed interface Query {
  record Word(String text) implements Query {}

  record AnyOf(List<Query> options) implements Query {}
}
