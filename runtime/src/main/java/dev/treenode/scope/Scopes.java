package dev.treenode.scope;

import dev.treenode.Slot;
import dev.treenode.TreeException;
import dev.treenode.TreeFamily;
import dev.treenode.scope.Language.Naming;
import dev.treenode.scope.Language.Role;
import dev.treenode.scope.Language.SlotRole;
import dev.treenode.spi.Edges;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A language's scope rules for one namespace: which nodes use a name, which declare one, and where
 * that is visible. An instance is immutable, so keep it as a constant.
 *
 * <pre>{@code
 * Scopes<Term> scopes =
 *     Scopes.of(TermTrees.family())
 *         .use(Var.class, Var::name, TermTrees::withName)
 *         .binder(Let.class, Let::name, TermTrees::withName, TermSlots.LET_BODY);
 * Term inlined = scopes.substitute(tree, Map.of("x", value));
 * }</pre>
 *
 * <p>A node whose name is null has none.
 *
 * @param <N> the type of the nodes
 */
@SuppressWarnings("unchecked") // A function is given only instances of its class.
public final class Scopes<N> {
  private final Language language;

  private Scopes(Language language) {
    this.language = language;
  }

  /** Returns scopes with no rules yet, which stay among the nodes of a family. */
  public static <N> Scopes<N> of(TreeFamily<N> family) {
    return new Scopes<>(new Language(family, Edges.CHILDREN));
  }

  /** As {@link #of}, for trees of a family together with their inner children. */
  public static Scopes<Object> acrossFamilies(TreeFamily<?> family) {
    return new Scopes<>(new Language(family, Edges.ALL));
  }

  /** Returns a slot by its name, for an open family. A wrong name is refused at the first node. */
  public static <P> Slot<P> slot(Class<P> owner, String component) {
    return new Slot<>(owner, component);
  }

  /** Adds a class that uses a name. Substitution replaces it whole, if it cannot have children. */
  public <T extends N> Scopes<N> use(
      Class<T> type, Function<T, @Nullable String> name, BiFunction<T, String, N> withName) {
    return with(new Naming(type, listed(name), first(withName), null, null, null));
  }

  /**
   * Adds a class that uses a name, with a function that makes its replacement in a substitution.
   * That is given the use, whose children have had their turn, and the name's value.
   */
  public <T extends N> Scopes<N> use(
      Class<T> type,
      Function<T, @Nullable String> name,
      BiFunction<T, String, N> withName,
      BiFunction<T, N, N> withValue) {
    var replace = (BiFunction<Object, Object, Object>) withValue;
    return with(new Naming(type, listed(name), first(withName), null, replace, null));
  }

  /** Adds a class that declares a name, which is visible in some of its slots. */
  public <T extends N> Scopes<N> binder(
      Class<T> type,
      Function<T, @Nullable String> name,
      BiFunction<T, String, N> withName,
      Slot<?>... slots) {
    return binder(type, name, withName, Visibility.in(slots));
  }

  /** Adds a class that declares a name. */
  public <T extends N> Scopes<N> binder(
      Class<T> type,
      Function<T, @Nullable String> name,
      BiFunction<T, String, N> withName,
      Visibility visibility) {
    return with(new Naming(type, listed(name), first(withName), visibility, null, null));
  }

  /** Adds a class that declares several names, which are visible in some of its slots. */
  public <T extends N> Scopes<N> binders(
      Class<T> type,
      Function<T, List<String>> names,
      BiFunction<T, List<String>, N> withNames,
      Slot<?>... slots) {
    return binders(type, names, withNames, Visibility.in(slots));
  }

  /** Adds a class that declares several names. */
  public <T extends N> Scopes<N> binders(
      Class<T> type,
      Function<T, List<String>> names,
      BiFunction<T, List<String>, N> withNames,
      Visibility visibility) {
    return with(new Naming(type, names, withNames, visibility, null, null));
  }

  /**
   * Adds a list of helper records that each declare names, such as the arms of a match. Each is a
   * {@linkplain #block block}: if all the slots lie in the list, its names are visible in its own
   * part of them. Otherwise they are visible in the whole of each slot, as those of a {@code
   * letrec} are.
   */
  public <T extends N, H> Scopes<N> helperBinders(
      Slot<T> list,
      Function<T, List<H>> helpers,
      BiFunction<T, List<H>, N> withHelpers,
      Function<H, List<String>> names,
      BiFunction<H, List<String>, H> withNames,
      Slot<?>... slots) {
    Function<T, List<String>> all =
        node -> helpers.apply(node).stream().map(names).flatMap(List::stream).toList();
    BiFunction<T, List<String>, N> withAll =
        (node, given) -> {
          List<H> renamed = new ArrayList<>();
          int from = 0;
          for (H helper : helpers.apply(node)) {
            List<String> old = names.apply(helper);
            List<String> part = List.copyOf(given.subList(from, from + old.size()));
            renamed.add(part.equals(old) ? helper : withNames.apply(helper, part));
            from += old.size();
          }
          return withHelpers.apply(node, List.copyOf(renamed));
        };
    Function<Object, List<String>> blocks =
        node -> {
          List<String> paths = new ArrayList<>();
          int index = 0;
          for (H helper : helpers.apply((T) node)) {
            String path = list.component() + "[" + index++ + "]";
            paths.addAll(Collections.nCopies(names.apply(helper).size(), path));
          }
          return paths;
        };
    return block(list)
        .with(new Naming(list.owner(), all, withAll, Visibility.in(slots), null, blocks));
  }

  /**
   * Makes each use that stands directly in a slot a declaration, as the identifiers in a list of
   * parameters are. The visibility is taken from the node that has the slot.
   */
  public Scopes<N> binderIn(Slot<?> slot, Visibility visibility) {
    return new Scopes<>(language.plus(new SlotRole(slot, Role.DECLARES, visibility)));
  }

  /** Passes over each use that stands directly in some slots, such as a label or a field's key. */
  public Scopes<N> ignore(Slot<?>... slots) {
    return with(Role.IGNORES, slots);
  }

  /**
   * Sets the children in each of some slots apart from their parent's other children, as the two
   * branches of an {@code if} are. In a list of helper records, each record is a block of its own.
   */
  public Scopes<N> block(Slot<?>... slots) {
    return with(Role.BLOCK, slots);
  }

  /**
   * Says how a fresh name is made from an old one and a number. That counts from 1 until the name
   * is not taken. By default {@code x} becomes {@code x_1}.
   */
  public Scopes<N> withFreshNames(BiFunction<String, Integer, String> fresh) {
    return new Scopes<>(language.withFresh(fresh));
  }

  /** Finds the binder of every use in a tree. */
  public Resolution<N> resolve(N tree) {
    return new Resolution<>(language, language.rootOf(tree));
  }

  /** Short for {@code resolve(tree).free()}. */
  public Set<String> free(N tree) {
    return resolve(tree).free();
  }

  /** Short for {@code resolve(tree).substitute(values)}. */
  public N substitute(N tree, Map<String, ? extends N> values) {
    return resolve(tree).substitute(values);
  }

  /** Short for {@code resolve(tree).renameApart()}. */
  public N renameApart(N tree) {
    return resolve(tree).renameApart();
  }

  /**
   * Returns whether two trees are structurally equal but for the names that they declare.
   *
   * @throws TreeException as {@link Resolution#mapNames} does
   */
  public boolean alphaEquals(N a, N b) {
    if (language.viewOf(language.rootOf(a)).structurallyEquals(b)) {
      return true;
    }
    Resolution<N> left = resolve(a);
    Resolution<N> right = resolve(b);
    if (left.bindings().isEmpty() || !left.free().equals(right.free())) {
      return false;
    }
    // A name for each level of nesting, unlike a running number, ignores the order within a set.
    Set<String> taken = new HashSet<>(left.names());
    taken.addAll(right.names());
    UnaryOperator<String> fresh = language.freshNames(taken);
    String stem = left.bindings().get(0).name();
    List<String> byLevel = new ArrayList<>();
    Function<Binding<N>, String> canonical =
        binding -> {
          while (byLevel.size() <= binding.level) {
            byLevel.add(fresh.apply(stem));
          }
          return byLevel.get(binding.level);
        };
    return language
        .viewOf(language.rootOf(left.renamed(canonical)))
        .structurallyEquals(right.renamed(canonical));
  }

  private Scopes<N> with(Naming naming) {
    return new Scopes<>(language.plus(naming));
  }

  private Scopes<N> with(Role role, Slot<?>... slots) {
    Language more = language;
    for (Slot<?> slot : slots) {
      more = more.plus(new SlotRole(slot, role, null));
    }
    return new Scopes<>(more);
  }

  private static <T> Function<T, List<String>> listed(Function<T, @Nullable String> name) {
    return name.andThen(found -> found == null ? List.of() : List.of(found));
  }

  private static <T, N> BiFunction<T, List<String>, N> first(BiFunction<T, String, N> withName) {
    return (node, names) -> withName.apply(node, names.get(0));
  }
}
