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
          .withLimit(MAX_PASSES);

  public static final RuleExecutor<Plan> QUERIES = RuleExecutor.of(RULES);

  /** For a bare condition, whose UNKNOWN stays UNKNOWN. */
  public static final RuleExecutor<Expr> CONDITIONS = RuleExecutor.of(RULES);

  private Optimiser() {}
}
