package dev.treenode.rules;

import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A rule or a check failed, or a batch did not settle. What a rule threw is the cause. */
public final class RuleException extends TreeException {
  private static final long serialVersionUID = 1;

  private final String[] ruleNames;
  private final transient @Nullable TreeView<?> node;

  private RuleException(String message, List<Rule> rules, @Nullable TreeView<?> node) {
    super(message);
    ruleNames = rules.stream().map(Rule::name).toArray(String[]::new);
    this.node = node;
  }

  /** Returns the names of the rules at fault; none if the input was invalid. */
  public List<String> ruleNames() {
    return List.of(ruleNames);
  }

  /** Returns the node that a rule failed on, if the fault lies with one node. */
  public Optional<TreeView<?>> node() {
    return Optional.ofNullable(node);
  }

  /** Returns the origin of the {@link #node()}, or {@link Origin#NONE}. */
  public Origin origin() {
    return node == null ? Origin.NONE : node.meta().origin();
  }

  static RuleException thrown(Rule rule, Root node, Exception cause) {
    return at(rule, "failed on", node, cause.toString()).causedBy(cause);
  }

  static RuleException returnedNull(Rule rule, Root node) {
    return at(rule, "returned null for", node, "to decline, a rule returns its argument");
  }

  /** Names the rule in an error between calls, such as a parent that refuses its new child. */
  static RuntimeException afterRewrite(
      @Nullable Rule rule, @Nullable Root node, RuntimeException error) {
    return error instanceof RuleException || rule == null || node == null
        ? error
        : at(rule, "failed after rewriting", node, error.toString()).causedBy(error);
  }

  static RuleException tooDeep(Rule rule, Root node) {
    return at(
        rule,
        "is still replacing",
        node,
        "it is at the depth limit of "
            + Pass.MAX_REWRITE_DEPTH
            + " levels. A rule that wraps its match meets it again inside the wrapper.");
  }

  static RuleException invalidInput(String reason) {
    return new RuleException("The input tree is invalid: " + reason, List.of(), null);
  }

  static RuleException invalidResult(Batch batch, List<Rule> suspects, String reason) {
    String who = suspects.size() == 1 ? "Rule " : "One of the rules ";
    return new RuleException(
        who + names(suspects) + " in batch " + batch + " made the tree invalid: " + reason,
        suspects,
        null);
  }

  static RuleException unsettled(Batch batch, List<Rule> firing, RuleChange last) {
    String unit = batch.strategy() == Batch.Strategy.FUSED ? "rewrites of one place" : "passes";
    String problem = "did not settle at its limit of " + batch.limit() + " " + unit;
    return stillFiring(batch, problem, firing, last);
  }

  static RuleException notIdempotent(Batch batch, List<Rule> firing, RuleChange last) {
    return stillFiring(batch, "runs once, but a second pass changes the tree", firing, last);
  }

  static RuleException keepsGrowing(Batch batch, Rule rule, int pass, long rewrites) {
    return new RuleException(
        "Batch "
            + batch
            + " keeps growing the tree: rule "
            + rule
            + " rewrote "
            + rewrites
            + " nodes in pass "
            + pass
            + ". A rule that wraps its match meets it again on the next pass. If the growth is meant, use Batch.withGrowthLimit.",
        List.of(rule),
        null);
  }

  private static RuleException stillFiring(
      Batch batch, String problem, List<Rule> firing, RuleChange last) {
    return new RuleException(
        "Batch "
            + batch
            + " "
            + problem
            + ". Still firing: "
            + names(firing)
            + ". The last change, by "
            + last.rule()
            + ":\n"
            + last.diff(),
        firing,
        null);
  }

  private static RuleException at(Rule rule, String verb, Root root, String detail) {
    TreeView<?> node = TreeView.ofRoot(root);
    Origin origin = node.meta().origin();
    String where = origin.equals(Origin.NONE) ? "" : " (" + origin + ")";
    return new RuleException(
        "Rule " + rule + " " + verb + " " + describe(node) + where + ": " + detail,
        List.of(rule),
        node);
  }

  private static String describe(TreeView<?> node) {
    try {
      return node.simpleString();
    } catch (RuntimeException e) {
      // A node that broke a rule may break its own printing too, which must not hide the cause.
      return node.treeNodeRoot().type().simpleName();
    }
  }

  private static String names(List<Rule> rules) {
    return rules.stream().map(Rule::name).collect(Collectors.joining(", "));
  }

  private RuleException causedBy(Exception cause) {
    initCause(cause);
    return this;
  }
}
