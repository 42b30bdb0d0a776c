package dev.treenode.samples.sql;

import java.util.stream.Stream;

/** An operator that compares two values. */
public enum Comparison {
  EQUAL("="),
  NOT_EQUAL("<>"),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  DISTINCT("IS DISTINCT FROM"),
  NOT_DISTINCT("IS NOT DISTINCT FROM");

  final String symbol;

  Comparison(String symbol) {
    this.symbol = symbol;
  }

  static Comparison of(String symbol) {
    String standard = symbol.replace("!=", "<>");
    return Stream.of(values()).filter(each -> each.symbol.equals(standard)).findAny().orElseThrow();
  }

  Comparison negated() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS -> GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> GREATER;
      case GREATER -> LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> LESS;
      case DISTINCT -> NOT_DISTINCT;
      case NOT_DISTINCT -> DISTINCT;
    };
  }

  /** Returns the outcome for two values whose {@code compareTo} gave this order. */
  boolean holds(int order) {
    return switch (this) {
      case EQUAL, NOT_DISTINCT -> order == 0;
      case NOT_EQUAL, DISTINCT -> order != 0;
      case LESS -> order < 0;
      case LESS_OR_EQUAL -> order <= 0;
      case GREATER -> order > 0;
      case GREATER_OR_EQUAL -> order >= 0;
    };
  }

  boolean treatsNullAsValue() {
    return this == DISTINCT || this == NOT_DISTINCT;
  }
}
