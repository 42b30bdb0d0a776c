package dev.treenode.samples.language.expressions;

/** The operators, all on two integers. */
public enum Op {
  PLUS,
  MINUS,
  DIVIDE,
  LESS
}
