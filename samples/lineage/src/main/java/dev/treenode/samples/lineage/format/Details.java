package dev.treenode.samples.lineage.format;

/** What a user has asked to see besides the direct sources. */
public record Details(boolean indirect, boolean expressions) {}
