package dev.treenode.samples.benchmarks.compile;

/** The annotation processor of a compilation. */
enum Tool {
  NONE,
  TREENODE,
  RECORD_BUILDER
}
