/** Saves and loads trees through Jackson 3. */
@SuppressWarnings(
    "module") // The digit belongs to Jackson's name, and is no version of this module.
module dev.treenode.jackson3 {
  requires transitive tools.jackson.databind;
  requires transitive dev.treenode.format;
  requires static org.jspecify;

  exports dev.treenode.jackson3;
}
