package dev.treenode.search;

import dev.treenode.rules.Rule;
import dev.treenode.spi.Child;
import dev.treenode.spi.ChildStack;
import dev.treenode.spi.Edges;
import dev.treenode.spi.IdentityTable;
import dev.treenode.spi.NodeType;
import dev.treenode.spi.OriginScope;
import dev.treenode.spi.Path;
import dev.treenode.spi.PerType;
import dev.treenode.spi.ResultStack;
import dev.treenode.spi.Root;
import dev.treenode.spi.Selection;
import dev.treenode.spi.SlotShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The groups of one search, with a table that finds each node's member.
 *
 * <p>Leaves, and nodes of the input, are different members if their metadata differs. So equal
 * subtrees at two positions are searched apart, and each keeps its origins. Other nodes are one
 * member whatever their metadata, or each join would come once for every origin.
 */
final class Memo extends SharedFold<Term> {
  /** Up to so many nodes, comparing or reading them is quicker than hashing their identities. */
  private static final int FEW = 8;

  private static final List<Object> NONE = Collections.emptyList();

  /** Why two groups became one: a rule or, without one, a rebuild with equivalent children. */
  record Merge(int number, Term from, Term to, @Nullable Rule<?> rule) {}

  /**
   * The slots of a bare type, which holds one or two children and no data; none for any other. Its
   * nodes need not be opened, which saves two lists for each.
   */
  private record Layout(List<Child> places) {
    static Layout of(NodeType type) {
      List<Child> places = new ArrayList<>();
      for (int i = 0; i < type.arity(); i++) {
        int component = type.component(i);
        if (i == 2 || !(type.partShape(component) instanceof SlotShape slot) || slot.isInner()) {
          return new Layout(List.of());
        }
        places.add(new Child(type, slot, Path.EMPTY.named(type.name(component)), i));
      }
      return new Layout(places);
    }
  }

  private record Repair(Member member, long due) {}

  /** Every member in the order of making, stale or not. */
  final Choices members = new Choices();

  final List<Merge> merges = new ArrayList<>();
  final Term input;
  final int inputSize;

  /** The weight of all that has been made since the input was read. */
  long added;

  /** The weight of all the nodes that have been built for rules. */
  long calls;

  private final MemberTable table = new MemberTable();
  private final IdentityTable<Term> byIdentity = new IdentityTable<>();

  /** How many members are in that table. Most searches never need them there. */
  private int indexed;

  private boolean hasVariants;

  private final PerType<Layout> layouts = new PerType<>(Layout::of);
  private final Queue<Repair> repairs = new PriorityQueue<>(Comparator.comparingLong(Repair::due));
  private final ChildStack stack = new ChildStack(Selection.everything(Edges.CHILDREN));
  private final OriginScope origins;

  /** What the tree that is being added was made from, or null for the input. */
  private @Nullable Term source;

  // Once more than a few of its nodes are opened, they are remembered, as it may share them.
  private int opened;
  private @Nullable IdentityTable<Term> shared = byIdentity;

  Memo(Root root, OriginScope origins) {
    this.origins = origins;
    input = of(root.type().family(), root.node());
    inputSize = members.size();
    indexed = inputSize;
    added = 0;
  }

  Stream<Member> current() {
    return IntStream.range(0, members.size())
        .mapToObj(i -> members.get(i).member)
        .filter(member -> !member.stale);
  }

  /** Adds a tree to the group of the term that it was made from. */
  void add(Term from, Object tree, @Nullable Rule<?> rule) {
    source = from;
    // Only its identity tells a variant from the node that it equals.
    opened = hasVariants ? FEW : 0;
    shared = null;
    merge(from, read(from, tree, hasVariants ? 0 : 2), rule);
  }

  /** Reads a rule's result. Its top levels are mostly bare, and need no fold. */
  private Term read(Term from, Object node, int levels) {
    Term near = near(from, node);
    if (near != null) {
      return near;
    }
    NodeType type = from.type.family().typeOf(node);
    int count = levels == 0 ? 0 : layouts.get(type).places.size();
    Object first = count == 0 ? null : type.get(node, type.component(0));
    Object last = count == 2 ? type.get(node, type.component(1)) : first;
    if (first == null || last == null) {
      return of(from.type.family(), node);
    }
    Term[] children = new Term[count];
    children[0] = read(from, first, levels - 1);
    children[count - 1] = last == first ? children[0] : read(from, last, levels - 1);
    return intern(type, node, children, NONE, /* ofInput= */ false);
  }

  @Override
  @Nullable Term known(Object node) {
    Term near = source == null ? null : near(source, node);
    if (near != null || (shared == null && ++opened <= FEW)) {
      return near;
    }
    for (; source != null && indexed < members.size(); indexed++) {
      byIdentity.put(members.get(indexed).node, null, members.get(indexed));
    }
    shared = shared == null ? new IdentityTable<>() : shared;
    Term term = shared.get(node);
    return term != null ? term : byIdentity.get(node);
  }

  /** Looks for a node just below the one that a rule was offered, where most of its parts are. */
  private static @Nullable Term near(Term term, Object node) {
    for (int i = 0; i < term.children.length && i < FEW; i++) {
      Term child = term.children[i];
      if (child.node == node) {
        return child;
      }
      for (int j = 0; j < child.children.length && j < FEW; j++) {
        if (child.children[j].node == node) {
          return child.children[j];
        }
      }
    }
    return term.node == node ? term : null;
  }

  @Override
  Term fold(NodeType type, Object node, ResultStack<Term> results) {
    Term[] children = new Term[results.count()];
    for (int i = 0; i < children.length; i++) {
      children[i] = results.get(i);
    }
    List<?> variant =
        source == null || source.children.length == 0 ? NONE : source.member.key.variant();
    Term term = intern(type, node, children, variant, /* ofInput= */ source == null);
    if (shared != null) {
      shared.put(node, null, term);
    }
    return term;
  }

  /** Returns the term of a node, and makes a member if there is none for it. */
  private Term intern(
      NodeType type, Object node, Term[] children, List<?> inherited, boolean ofInput) {
    List<Child> fixed = layouts.get(type).places;
    boolean isLeaf = children.length == 0;
    boolean bare = !isLeaf && children.length == fixed.size();
    List<Object> contents = bare ? NONE : Contents.of(type, node);
    long groups = groupsOf(children, contents);
    List<?> variant = isLeaf ? Contents.metadata(contents) : inherited;
    Member member = table.get(type, groups, contents, variant);
    if (ofInput && member != null && member.ofInput) {
      List<?> metadata = Contents.metadata(Contents.of(type, node));
      if (!metadata.equals(Contents.metadata(Contents.of(type, member.node)))) {
        hasVariants = true;
        variant = metadata;
        member = table.get(type, groups, contents, variant);
      }
    }
    if (member == null) {
      List<Child> places = bare ? fixed : Child.allOf(type, node, Edges.CHILDREN);
      member =
          newMember(type, node, children, places, new MemberTable.Key(groups, contents, variant));
      member.ofInput = ofInput;
      table.add(member);
      added += member.weight;
      for (Term child : children) {
        child.group().parents.add(member);
      }
      member.group.members.add(member);
      members.add(member);
    }
    return member.node == node ? member : new Term(type, node, children, member);
  }

  /** Returns the groups of the first two children, and adds any others to the contents. */
  private static long groupsOf(Term[] children, List<Object> contents) {
    long groups = 0;
    for (int i = 0; i < children.length; i++) {
      int id = children[i].group().standIn.id;
      if (i < 2) {
        groups = groups << 32 | id;
      } else {
        contents.add(id);
      }
    }
    return groups;
  }

  private Member newMember(
      NodeType type, Object node, Term[] children, List<Child> places, MemberTable.Key key) {
    Term[] standIns = children.clone();
    for (int i = 0; i < children.length; i++) {
      Member standIn = children[i].group().standIn;
      standIns[i] = places.get(i).slot().takes(standIn.node) ? standIn : children[i];
    }
    // The input's nodes stay as they are, so that the result can share them.
    Object rebuilt = source == null ? null : rebuild(type, node, standIns);
    return rebuilt != null && (rebuilt == node || holds(type, rebuilt, standIns))
        ? new Member(type, rebuilt, standIns, places, members.size(), key)
        : new Member(type, node, children, places, members.size(), key);
  }

  /** Returns whether a constructor or factory has kept the class and children that it was given. */
  boolean holds(NodeType type, Object node, Term[] children) {
    stack.truncate(0);
    boolean same =
        type.family().typeOf(node) == type && stack.pushChildren(type, node) == children.length;
    for (int i = 0; same && i < children.length; i++) {
      same = stack.value(i) == children[i].node;
    }
    return same;
  }

  /** Returns a node with other children, or null if its constructor refuses them. */
  @Nullable Object rebuild(NodeType type, Object node, Term[] children) {
    origins.moveTo(type, node);
    stack.truncate(0);
    for (Term child : children) {
      stack.push(child.type, child.node);
    }
    try {
      return stack.rebuild(type, node, 0);
    } catch (IllegalArgumentException refused) {
      return null;
    }
  }

  private void merge(Term from, Term to, @Nullable Rule<?> rule) {
    if (from.group() == to.group()) {
      return;
    }
    merges.add(new Merge(merges.size(), from, to, rule));
    Group kept = from.group().outranks(to.group()) ? from.group() : to.group();
    Group gone = kept == from.group() ? to.group() : from.group();
    gone.mergedInto = kept;
    for (Member parent : gone.parents) {
      if (!parent.stale) {
        parent.stale = true;
        // A wide node waits for about a step for each child, so it is made again only a few times.
        repairs.add(new Repair(parent, calls + merges.size() + 4 * (parent.weight - 1)));
      }
    }
    for (int i = 0; i < gone.members.size(); i++) {
      if (!gone.members.get(i).member.stale) {
        kept.members.add(gone.members.get(i));
      }
    }
  }

  void repairWhatIsDue() {
    while (!repairs.isEmpty() && repairs.element().due <= calls + merges.size()) {
      repairNext();
    }
  }

  /** Makes a stale member again, and returns false if there is none. */
  boolean repairNext() {
    if (repairs.isEmpty()) {
      return false;
    }
    Member stale = repairs.remove().member;
    Term again = intern(stale.type, stale.node, stale.children, stale.key.variant(), stale.ofInput);
    stale.successor = again.member;
    merge(stale, again, null);
    return true;
  }
}
