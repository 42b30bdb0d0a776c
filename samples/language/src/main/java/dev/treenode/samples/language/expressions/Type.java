package dev.treenode.samples.language.expressions;

/** The types of the language. */
public enum Type {
  INT,
  BOOL
}
