package dev.treenode.samples.sql;

/** An operator that makes a value of two values. */
public enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  MODULO("%"),
  CONCAT("||");

  final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }
}
