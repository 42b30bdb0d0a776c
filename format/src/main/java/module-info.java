/** The format of saved trees, which each Jackson module binds. */
module dev.treenode.format {
  requires transitive dev.treenode;
  requires static org.jspecify;

  exports dev.treenode.format;
}
