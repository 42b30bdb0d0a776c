/** Saves and loads trees through Jackson 2. */
module dev.treenode.jackson {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.treenode.format;
  requires static org.jspecify;

  exports dev.treenode.jackson;
}
