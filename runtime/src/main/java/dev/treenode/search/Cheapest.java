package dev.treenode.search;

import dev.treenode.Origin;
import dev.treenode.TreeException;
import dev.treenode.internal.text.Labels;
import dev.treenode.internal.text.Text;
import dev.treenode.print.PrintOptions;
import dev.treenode.spi.Child;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.SlotShape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Picks the cheapest tree out of the groups, by Knuth's generalisation of Dijkstra's algorithm.
 * Trees leave a queue in order of cost, and each slot takes the first of its group that fits. Once
 * a member has all its children it is built and priced, so a cycle is never followed.
 */
final class Cheapest<N> extends SharedFold<Double> {
  /** A real tree and its cost. */
  record Priced(Term term, double cost) {}

  /** A member that is collecting its cheapest children. */
  static final class Draft {
    final Member member;
    final Term[] children;
    final @Nullable Double[] costs;
    int missing;

    Draft(Member member) {
      this.member = member;
      children = member.children.clone();
      missing = children.length;
      costs = new Double[missing];
      for (int i = 0; i < missing; i++) {
        // Outside the input, a term may have other children than its member, and so another cost.
        Member own = children[i].member;
        costs[i] = member.ofInput || children[i] == own ? own.inputCost : null;
      }
    }
  }

  record Vacancy(Draft draft, int index, SlotShape slot) {}

  private static final Comparator<Priced> ORDER =
      (a, b) ->
          a.cost != b.cost ? Double.compare(a.cost, b.cost) : a.term.member.id - b.term.member.id;

  private final Memo memo;
  private final ToDoubleBiFunction<? super N, List<Double>> function;
  private final OriginScope origins;

  // A node is looked up only where a constructor or factory has not kept the children it was given.
  private final List<Priced> priced = new ArrayList<>();
  private final IdentityTable<Double> costs = new IdentityTable<>();
  private int indexed;

  private final Queue<Priced> queue = new PriorityQueue<>(ORDER);

  Cheapest(Memo memo, ToDoubleBiFunction<? super N, List<Double>> function, OriginScope origins) {
    this.memo = memo;
    this.function = function;
    this.origins = origins;
  }

  Priced find() {
    for (int id = 0; id < memo.inputSize; id++) {
      Member member = memo.members.get(id).member;
      member.inputCost = price(member, new Draft(member).costs).cost;
    }
    Priced input = priced.get(memo.input.member.id);
    // The input's own nodes take part even if they are stale, and win ties.
    for (int id = 0; id < memo.members.size(); id++) {
      Member member = memo.members.get(id).member;
      if (!member.stale || member.ofInput) {
        start(new Draft(member));
      }
    }
    // A slot that one tree does not fit takes no other of that class.
    Set<List<Object>> offered = new HashSet<>();
    while (!queue.isEmpty() && queue.element().cost < input.cost) {
      Priced next = queue.remove();
      Group group = next.term.group();
      if (group == memo.input.group()) {
        return next;
      } else if (!group.vacancies.isEmpty()
          && offered.add(List.of(group, next.term.node.getClass()))) {
        group.vacancies.removeIf(each -> fill(each, next));
      }
    }
    return input;
  }

  private void start(Draft draft) {
    List<Child> places = draft.member.places;
    for (int i = 0; i < places.size(); i++) {
      draft.children[i].group().vacancies.add(new Vacancy(draft, i, places.get(i).slot()));
    }
    if (places.isEmpty()) {
      finish(draft);
    }
  }

  private boolean fill(Vacancy vacancy, Priced offer) {
    if (!vacancy.slot.takes(offer.term.node)) {
      return false;
    }
    // A child is not exchanged for one that is no cheaper.
    Double own = vacancy.draft.costs[vacancy.index];
    if (own == null || offer.cost < own) {
      vacancy.draft.children[vacancy.index] = offer.term;
      vacancy.draft.costs[vacancy.index] = offer.cost;
    }
    if (--vacancy.draft.missing == 0) {
      finish(vacancy.draft);
    }
    return true;
  }

  private void finish(Draft draft) {
    Member member = draft.member;
    Object node = memo.rebuild(member.type, member.node, draft.children);
    Term term =
        node == null
            ? member
            : new Term(member.type.family().typeOf(node), node, draft.children, member);
    boolean plain = node != null && memo.holds(member.type, node, draft.children);
    Priced next =
        plain ? price(term, draft.costs) : new Priced(term, of(term.type.family(), term.node));
    // Most trees have no chance, and need not be queued.
    Priced rival = member.group().cheapest;
    if (rival == null || ORDER.compare(next, rival) < 0) {
      member.group().cheapest = next;
    } else if (rival.term.node.getClass() == term.node.getClass()) {
      return;
    }
    queue.add(next);
  }

  private Priced price(Term term, @Nullable Double[] children) {
    Priced result = new Priced(term, call(term.type, term.node, List.of(children)));
    priced.add(result);
    return result;
  }

  @Override
  @Nullable Double known(Object node) {
    for (; indexed < priced.size(); indexed++) {
      costs.put(priced.get(indexed).term.node, null, priced.get(indexed).cost);
    }
    return costs.get(node);
  }

  @Override
  Double fold(NodeType type, Object node, ResultStack<Double> children) {
    Double cost = call(type, node, children.toList());
    costs.put(node, null, cost);
    return cost;
  }

  @SuppressWarnings("unchecked") // Every node is of the input's family.
  private double call(NodeType type, Object node, List<Double> children) {
    origins.moveTo(type, node);
    double cost = function.applyAsDouble((N) node, children);
    if (Double.isNaN(cost)) {
      throw refusal(type, node, "NaN");
    }
    for (double child : children) {
      if (cost < child) {
        throw refusal(type, node, cost + ", which is lower than its child's " + child);
      }
    }
    return cost;
  }

  private static TreeException refusal(NodeType type, Object node, String problem) {
    String label = Text.shorten(Labels.of(type, node, PrintOptions.Label.SIMPLE), 200);
    Origin origin = type.meta(node).origin();
    String where = origin.equals(Origin.NONE) ? "" : " (" + origin + ")";
    return new TreeException("The cost of " + label + where + " is " + problem);
  }
}
