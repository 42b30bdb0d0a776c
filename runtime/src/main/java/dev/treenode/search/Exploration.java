package dev.treenode.search;

import dev.treenode.rules.Rule;
import dev.treenode.search.SearchResult.RuleCounts;
import dev.treenode.search.SearchResult.Stop;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Root;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Offers the members to the rules until nothing is left or a limit is reached. Each rule has its
 * own queue of tasks, and the rule that has used least of the limits goes next.
 *
 * <p>Small trees go first in a queue. A group is then complete before larger nodes ask for it, and
 * they find its members. In order of arrival, ten joined tables would make seven members for each
 * that lasts. No task waits for ever, and a task with many steps falls back.
 */
final class Exploration {
  private static final int STEPS_PER_TURN = 64;
  private static final long DELAY_PER_RANK = 30_000;

  // These rates put all time and memory in terms of the two limits.
  private static final int CALLS_PER_MEMBER = 40;
  private static final int WHEELS_PER_MEMBER = 5;
  private static final int SKIPS_PER_CALL = 16;

  /**
   * Factories that simplify see each choice as if a rule looked there, so that other rules can go
   * on from what they make. Lists are left out, since their combinations are too many.
   */
  private static final Search.Entry FACTORIES =
      new Search.Entry(
          Rule.bottomUp("Factories", Object.class, node -> node),
          List.of((parent, child) -> child.path().index() < 0));

  final Memo memo;
  private final long start = System.nanoTime();
  private final Search.Limits limits;
  private final OriginScope origins;
  private final List<RuleWork> rules;
  private long skipped;
  private long wheels;
  private @Nullable Stop stop;

  Exploration(Root root, List<Search.Entry> entries, Search.Limits limits, OriginScope origins) {
    this.limits = limits;
    this.origins = origins;
    memo = new Memo(root, origins);
    rules = Stream.concat(entries.stream(), Stream.of(FACTORIES)).map(RuleWork::new).toList();
  }

  Stop run() {
    while (stop == null) {
      RuleWork next = null;
      for (RuleWork rule : rules) {
        next = !rule.tasks.isEmpty() && (next == null || rule.used < next.used) ? rule : next;
      }
      if (next != null) {
        next.takeTurn();
      } else if (!memo.repairNext()) {
        stop = Stop.COMPLETE;
      }
    }
    while (memo.repairNext()) {
      // The merges that a stopped search has found still count.
    }
    return stop;
  }

  List<RuleCounts> counts() {
    return rules.stream()
        .limit(rules.size() - 1)
        .map(each -> new RuleCounts(each.rule, each.calls, each.rewrites, each.newMembers))
        .toList();
  }

  private long membersUsed() {
    return memo.added + wheels / WHEELS_PER_MEMBER;
  }

  private long callsUsed() {
    return memo.calls + skipped / SKIPS_PER_CALL;
  }

  private boolean mayGoOn() {
    if (membersUsed() > limits.members()) {
      stop = Stop.MEMBER_LIMIT;
    } else if (callsUsed() > limits.calls()) {
      stop = Stop.CALL_LIMIT;
    } else if (limits.nanos() < Long.MAX_VALUE && System.nanoTime() - start > limits.nanos()) {
      stop = Stop.TIME_LIMIT;
    } else if (Thread.currentThread().isInterrupted()) {
      stop = Stop.INTERRUPTED;
    }
    return stop == null;
  }

  private record Below(Group group, int level) {}

  /** The tasks and counts of one rule. */
  private final class RuleWork {
    final Rule<?> rule;
    final List<Bindings.Level> levels;
    final Queue<Task> tasks = new PriorityQueue<>((a, b) -> Long.compare(a.due, b.due));
    final Map<Below, Choices> deepChoices = new HashMap<>();
    long used;
    long calls;
    long rewrites;
    long newMembers;

    RuleWork(Search.Entry entry) {
      rule = entry.rule();
      levels = entry.levels();
      new MemberTask(memo.members, 0, this::offer).run();
    }

    void takeTurn() {
      long before = callsUsed() + CALLS_PER_MEMBER * membersUsed();
      Task task = tasks.remove();
      task.queued = false;
      int known = memo.members.size();
      for (int steps = 1; stop == null && task.step(); steps++) {
        if (steps == STEPS_PER_TURN || memo.members.size() > known) {
          task.rank += steps / STEPS_PER_TURN;
          task.run();
          break;
        }
      }
      used += callsUsed() + CALLS_PER_MEMBER * membersUsed() - before;
    }

    boolean takes(Member member) {
      return rule == FACTORIES.rule()
          ? member.type.normalises()
          : rule.type().isInstance(member.node);
    }

    void offer(Term term) {
      calls++;
      origins.moveTo(term.type, term.node);
      Object result = rule.offerLocally(term.type, term.node);
      if (result != term.node) {
        int known = memo.members.size();
        memo.add(term, result, rule);
        rewrites++;
        newMembers += memo.members.size() - known;
      }
    }

    /** Returns a group's members or, if the rule looks below them, all their combinations. */
    Choices choicesAt(Group group, int level) {
      if (level == levels.size()) {
        return group.members;
      }
      return deepChoices.computeIfAbsent(
          new Below(group, level),
          unseen -> {
            memo.added++;
            Choices choices = new Choices();
            Consumer<Term> keep =
                term -> {
                  memo.added += term.member.weight;
                  choices.add(term);
                };
            new MemberTask(group.members, level, keep).run();
            return choices;
          });
    }

    /** Work that is done in small steps. Running it puts it in the queue. */
    abstract class Task implements Runnable {
      boolean queued;
      int rank;
      long due;

      /** Returns false if there is nothing to do, until the task is run again. */
      abstract boolean step();

      @Override
      public final void run() {
        if (!queued) {
          queued = true;
          due = used + DELAY_PER_RANK * Math.min(rank, Member.MAX_TREE_SIZE);
          tasks.add(this);
        }
      }
    }

    /** Starts a {@link BindingTask} for each member in a list, now and as it grows. */
    final class MemberTask extends Task {
      final Choices members;
      final int level;
      final Consumer<Term> action;
      int next;

      MemberTask(Choices members, int level, Consumer<Term> action) {
        this.members = members;
        this.level = level;
        this.action = action;
      }

      @Override
      boolean step() {
        if (next == members.size()) {
          members.await(this);
          return false;
        }
        Member member = members.get(next++).member;
        if (!member.stale && (level > 0 || takes(member)) && mayGoOn()) {
          new BindingTask(member, level, action).run();
        }
        return true;
      }
    }

    /** Builds a member with each combination of children, and hands those nodes on. */
    final class BindingTask extends Task {
      final Member member;
      final Consumer<Term> action;
      final Bindings bindings;

      BindingTask(Member member, int level, Consumer<Term> action) {
        this.member = member;
        this.action = action;
        rank = member.treeSize;
        Bindings.Level slots = levels.isEmpty() ? (parent, child) -> false : levels.get(level);
        bindings = new Bindings(member, slots, group -> choicesAt(group, level + 1), this);
        wheels += bindings.wheelCount();
      }

      @Override
      boolean step() {
        boolean found = !member.stale && bindings.next();
        memo.calls += found ? member.weight : 0;
        skipped += bindings.takeSkipped();
        if (mayGoOn() && found) {
          build(bindings.children());
          memo.repairWhatIsDue();
        }
        return found;
      }

      void build(Term[] children) {
        Object node = memo.rebuild(member.type, member.node, children);
        if (node == member.node) {
          action.accept(member);
        } else if (node != null && node.getClass() == member.node.getClass()) {
          action.accept(new Term(member.type, node, children, member));
        } else if (node != null) {
          // A factory has simplified it, which is as good as a rule's result.
          memo.add(new Term(member.type, member.node, children, member), node, null);
        }
      }
    }
  }
}
