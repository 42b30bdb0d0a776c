package dev.treenode.scope;

import dev.treenode.TreeNodeClass;

/** A second family, which binds the names of the terms in it. */
@TreeNodeClass
public sealed interface Query {
  record Select(String row, Term source, Term result) implements Query {}
}
