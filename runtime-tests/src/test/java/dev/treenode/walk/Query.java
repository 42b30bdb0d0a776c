package dev.treenode.walk;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A second family, which holds terms and is held by them. */
@TreeNodeClass
public sealed interface Query extends QueryOps {
  record Table(String name) implements Query {}

  record Filter(List<Term> conditions, Query input) implements Query {}
}
