/** Traversals and rewrites for records marked with {@link dev.treenode.TreeNodeClass}. */
module dev.treenode {
  requires static org.jspecify;

  exports dev.treenode;
  exports dev.treenode.grammar;
  exports dev.treenode.print;
  exports dev.treenode.rules;
  exports dev.treenode.scope;
  exports dev.treenode.search;
  exports dev.treenode.spi;
  exports dev.treenode.visit;
  exports dev.treenode.walk;
}
