package dev.treenode.rules;

import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.internal.text.Text;
import dev.treenode.print.TreeDiff;
import dev.treenode.spi.Pass;
import dev.treenode.spi.Root;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A rule or a check failed, a batch ran away, or a run was stopped. What a rule threw is the cause.
 */
public final class RuleException extends TreeException {
  private static final long serialVersionUID = 1;
  private static final int MAX_LABEL_LENGTH = 200;
  private static final int MAX_DETAIL_LENGTH = 2_000;

  private final String[] ruleNames;
  private final transient @Nullable TreeView<?> node;
  private boolean stopped;

  private RuleException(String message, List<Rule<?>> rules, @Nullable TreeView<?> node) {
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

  /** Returns whether an interrupt or the time limit ended the run, and no fault of a rule's. */
  public boolean wasStopped() {
    return stopped;
  }

  static RuleException stopped(Rule<?> rule, String reason) {
    RuleException error =
        new RuleException("The run " + reason + " at rule " + rule, List.of(rule), null);
    error.stopped = true;
    return error;
  }

  static RuleException dead(Rule<?> rule, TreeException cause) {
    return new RuleException(
            "Rule " + rule + " can never fire. " + cause.getMessage(), List.of(rule), null)
        .causedBy(cause);
  }

  static RuleException thrown(Rule<?> rule, Root node, Exception cause) {
    return at(rule, "failed on", node, cause.toString()).causedBy(cause);
  }

  static RuleException returnedNull(Rule<?> rule, Root node) {
    return at(rule, "returned null for", node, "to decline, a rule returns its argument");
  }

  static RuleException afterRewrite(Rule<?> rule, Root node, RuntimeException error) {
    return at(rule, "failed after rewriting", node, error.toString()).causedBy(error);
  }

  static RuleException tooDeep(Rule<?> rule, Root node) {
    return at(
        rule,
        "is still replacing",
        node,
        "it is at the depth limit of "
            + Pass.MAX_REWRITE_DEPTH
            + " levels. A rule that wraps its match meets it again inside the wrapper.");
  }

  static RuleException invalidInput(String reason) {
    return new RuleException("The input tree is invalid: " + brief(reason), List.of(), null);
  }

  /** Returns the error for a change that a check refused with a reason, or by throwing. */
  static RuleException invalidResult(
      Batch batch, List<Rule<?>> suspects, String reason, Root before, Root after) {
    Optional<TreeDiff> diff = RuleChange.diff(TreeView.ofRoot(before), TreeView.ofRoot(after));
    return new RuleException(
        (suspects.size() == 1 ? "Rule " : "One of the rules ")
            + names(suspects)
            + " in batch "
            + batch
            + " made the tree invalid: "
            + brief(reason)
            + diff.map(found -> "\n" + found).orElse(""),
        suspects,
        diff.isPresent() ? diff.get().before() : null);
  }

  static RuleException unsettled(Batch batch, List<Rule<?>> firing, RuleChange last) {
    String unit = batch.strategy() == Batch.Strategy.FUSED ? "rewrites of one place" : "passes";
    String problem = "did not settle at its limit of " + batch.limit() + " " + unit;
    return stillFiring(batch, problem, firing, last);
  }

  static RuleException notIdempotent(Batch batch, List<Rule<?>> firing, RuleChange last) {
    return stillFiring(batch, "runs once, but a second pass changes the tree", firing, last);
  }

  static RuleException keepsGrowing(String batch, Rule<?> rule, long allowed) {
    return new RuleException(
        "Batch "
            + batch
            + " keeps growing the tree: rule "
            + rule
            + " took it past its limit of "
            + allowed
            + " new nodes. A rule that wraps or copies its match may meet it again. If the growth is meant, use Batch.withGrowthLimit.",
        List.of(rule),
        null);
  }

  static RuleException undone(Rule<?> rule, Root parent) {
    return at(
        rule,
        "never settles below",
        parent,
        "rebuilding that node makes children which the rule changes again");
  }

  static RuleException neverTheRoot(Rule<?> rule, Root root) {
    return new RuleException(
        "Rule "
            + rule
            + " takes a whole tree of class "
            + rule.type().getName()
            + ", which the root cannot have: it is always a "
            + root.type().family().rootType().getName()
            + ". To reach nodes below the root, use Rule.topDown or Rule.bottomUp.",
        List.of(rule),
        null);
  }

  private static RuleException stillFiring(
      Batch batch, String problem, List<Rule<?>> firing, RuleChange last) {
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

  private static RuleException at(Rule<?> rule, String verb, Root root, String detail) {
    TreeView<?> node = TreeView.ofRoot(root);
    Origin origin = node.meta().origin();
    String where =
        origin.equals(Origin.NONE)
            ? ""
            : " (" + Text.shorten(origin.toString(), MAX_LABEL_LENGTH) + ")";
    return new RuleException(
        "Rule " + rule + " " + verb + " " + describe(node) + where + ": " + brief(detail),
        List.of(rule),
        node);
  }

  private static String describe(TreeView<?> node) {
    try {
      return Text.shorten(node.simpleString(), MAX_LABEL_LENGTH);
    } catch (RuntimeException e) {
      // A node that broke a rule may break its own printing too, which must not hide the cause.
      return node.treeNodeRoot().type().simpleName();
    }
  }

  private static String brief(String detail) {
    return Text.shorten(detail, MAX_DETAIL_LENGTH);
  }

  private static String names(List<Rule<?>> rules) {
    return rules.stream().map(Rule::name).collect(Collectors.joining(", "));
  }

  RuleException causedBy(Throwable cause) {
    initCause(cause);
    return this;
  }
}
