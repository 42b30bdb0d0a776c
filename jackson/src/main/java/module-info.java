/** Saves and loads trees through Jackson. */
module dev.treenode.jackson {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.treenode;
  requires static org.jspecify;

  exports dev.treenode.jackson;
}
