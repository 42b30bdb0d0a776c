package dev.treenode.saving;

import dev.treenode.TreeFamily;
import dev.treenode.format.TreeOptions;

/** The two Jacksons. The build runs the suite once for each, and names it in a system property. */
enum Jackson {
  TWO,
  THREE;

  static final Jackson CURRENT = Integer.getInteger("jackson", 2) == 2 ? TWO : THREE;

  static TreeOptions<?> module(TreeFamily<?>... families) {
    return CURRENT.newModule(families);
  }

  /** Returns a JSON mapper of the current Jackson. */
  static Saver mapper(TreeOptions<?> module) {
    return CURRENT.newMapper("json").with(module);
  }

  TreeOptions<?> newModule(TreeFamily<?>... families) {
    return this == TWO
        ? new dev.treenode.jackson.TreeModule(families)
        : new dev.treenode.jackson3.TreeModule(families);
  }

  Saver newMapper(String encoding) {
    return this == TWO ? Saver2.of(encoding) : Saver3.of(encoding);
  }
}
