/** Random trees, a reducer, property checks and assertions for any family of nodes. */
module dev.treenode.testing {
  requires transitive dev.treenode;
  requires transitive org.opentest4j;
  requires static org.jspecify;

  exports dev.treenode.testing;
}
