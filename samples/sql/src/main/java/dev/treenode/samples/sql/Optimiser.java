package dev.treenode.samples.sql;

import dev.treenode.rules.Batch;
import dev.treenode.rules.RuleExecutor;

/** The rules, run until none has anything left to do. */
public final class Optimiser {
  /** A filter takes a pass or two for each subquery that it enters. */
  private static final int MAX_PASSES = 5 * Tokens.MAX_PARENTHESES;

  private static final Batch RULES =
      Batch.fixedPoint(
              "Optimise",
              ConstantFolding.RULE,
              BooleanRules.PUSH_NOT,
              BooleanRules.SIMPLIFY,
              FilterRules.UNKNOWN_TO_FALSE,
              FilterRules.REMOVE_TRUE,
              FilterRules.COMBINE,
              SelectPushDown.HAVING,
              JoinPushDown.FILTER,
              JoinPushDown.CONDITION,
              SelectPushDown.INTO_SUBQUERY)
          .withLimit(MAX_PASSES)
          .pure();

  public static final RuleExecutor<Plan> QUERIES =
      RuleExecutor.of(RULES, Batch.once("Prune", ColumnPruning.RULE));

  /** For a bare condition, whose UNKNOWN stays UNKNOWN. */
  public static final RuleExecutor<Expr> CONDITIONS = RuleExecutor.of(RULES);

  /** Its value is a new {@link Scopes}. */
  static final RuleExecutor<Plan> RESOLVER =
      RuleExecutor.of(Batch.once("Resolve", ColumnResolution.RULE));

  /** Its value is the {@link RowCounts}. */
  static final RuleExecutor<Plan> JOIN_ORDERER =
      RuleExecutor.of(Batch.once("Order", JoinOrdering.RULE));

  private Optimiser() {}

  /** Returns an optimised query with its inner joins in the cheapest order. */
  public static Plan orderJoins(Plan query, RowCounts counts) {
    return JOIN_ORDERER.execute(query, counts);
  }

  /** Returns a query with its table before each column name that a schema settles. */
  public static Plan resolve(Plan query, Schema schema) {
    return RESOLVER.execute(query, new Scopes(schema));
  }
}
