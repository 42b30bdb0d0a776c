module shop {
  requires dev.treenode.jackson;

  opens shop to com.fasterxml.jackson.databind, dev.treenode.jackson;
}
