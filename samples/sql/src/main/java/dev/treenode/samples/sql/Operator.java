package dev.treenode.samples.sql;

import java.util.stream.Stream;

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

  static Operator of(String symbol) {
    return Stream.of(values()).filter(each -> each.symbol.equals(symbol)).findAny().orElseThrow();
  }

  boolean isMultiplicative() {
    return this == MULTIPLY || this == DIVIDE || this == MODULO;
  }
}
