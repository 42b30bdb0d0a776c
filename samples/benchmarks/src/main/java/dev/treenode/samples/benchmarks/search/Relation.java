package dev.treenode.samples.benchmarks.search;

import dev.treenode.TreeNodeClass;

/** The least that a join order needs. */
@TreeNodeClass
sealed interface Relation extends RelationOps {
  record Table(int bit) implements Relation {}

  record Join(Relation left, Relation right) implements Relation {}
}
