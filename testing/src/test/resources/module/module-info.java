module shop {
  requires dev.treenode.testing;

  exports shop.open;
}
