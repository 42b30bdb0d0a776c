module quickstart {
  requires transitive dev.treenode;

  exports dev.treenode.samples.quickstart;
}
