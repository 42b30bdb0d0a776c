package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.scope.Scopes;
import dev.treenode.testing.Settings.Target;
import java.lang.invoke.MethodType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes random trees of a family, from its grammar alone.
 *
 * <pre>{@code
 * Expr tree = RandomTrees.of(ExprTrees.family()).next(new Random(seed), 100);
 * }</pre>
 *
 * <p>An instance is immutable, and may be shared by threads. One seed gives one tree in every JVM.
 *
 * @param <N> the type of a tree's root
 */
public final class RandomTrees<N> {
  private static final int MAX_FILTERED = 1000;

  /** A tree as it was made, and as {@link #map} left it. */
  record Draw<N>(N made, N tree) {}

  private final Settings settings;
  private final Function<N, Optional<N>> finish;
  private @Nullable Recipe root;

  private RandomTrees(Settings settings, Function<N, Optional<N>> finish) {
    this.settings = settings;
    this.finish = finish;
  }

  /** Returns trees whose root is any node of a family. */
  public static <N> RandomTrees<N> of(TreeFamily<N> family) {
    return new RandomTrees<>(Settings.of(family), Optional::of);
  }

  /** Returns trees whose root is of one sort or class. */
  public static <N, T extends N> RandomTrees<T> of(TreeFamily<N> family, Class<T> root) {
    return new RandomTrees<>(
        new Settings(family, JavaType.ofRoot(root), Map.of(), Map.of(), List.of()), Optional::of);
  }

  /** Returns trees of an example's family, {@linkplain #withExamples with that example}. */
  public static <N> RandomTrees<N> like(TreeView<N> example) {
    return of(TreeFamily.containing(example)).withExamples(example);
  }

  /** Returns these trees with a generator for a type of data, a helper, a node class or a sort. */
  public <T> RandomTrees<N> with(Class<T> type, Function<Random, ? extends T> generator) {
    return with(new Target(MethodType.methodType(type).wrap().returnType(), ""), generator);
  }

  /** Returns these trees with a generator for a component of a class, or of a sort's classes. */
  public RandomTrees<N> with(Class<?> owner, String component, Function<Random, ?> generator) {
    if (component.isEmpty()) {
      throw new IllegalArgumentException("The component of " + owner.getName() + " has no name");
    }
    return with(new Target(owner, component), generator);
  }

  private RandomTrees<N> with(Target target, Function<Random, ?> generator) {
    Settings old = settings;
    Map<Target, Function<Random, ?>> generators = new LinkedHashMap<>(old.generators());
    generators.put(target, Objects.requireNonNull(generator, "generator"));
    return with(new Settings(old.family(), old.root(), generators, old.weights(), old.examples()));
  }

  /**
   * Returns these trees with a class, or each class of a sort, more or less likely than the others
   * that fit a place. The usual weight is 1, and a later call overrides an earlier one.
   */
  public RandomTrees<N> withWeight(Class<?> type, double weight) {
    if (!(weight >= 0 && Double.isFinite(weight))) {
      throw new IllegalArgumentException("A weight must be finite and not negative: " + weight);
    }
    Settings old = settings;
    Map<Class<?>, Double> weights = new LinkedHashMap<>(old.weights());
    weights.remove(type);
    weights.put(Objects.requireNonNull(type, "type"), weight);
    return with(new Settings(old.family(), old.root(), old.generators(), weights, old.examples()));
  }

  /** Returns these trees without some classes or sorts. */
  public RandomTrees<N> without(Class<?>... types) {
    RandomTrees<N> trees = this;
    for (Class<?> type : types) {
      trees = trees.withWeight(type, 0);
    }
    return trees;
  }

  /**
   * Returns these trees with what the grammar does not say taken from examples: the classes of an
   * open family, opaque leaves, and data of uncommon types.
   */
  public RandomTrees<N> withExamples(TreeView<?>... trees) {
    Settings old = settings;
    List<TreeView<?>> examples = Stream.concat(old.examples().stream(), Stream.of(trees)).toList();
    return with(new Settings(old.family(), old.root(), old.generators(), old.weights(), examples));
  }

  /** Returns these trees for a generic root, such as {@code Tree<String>}. */
  public RandomTrees<N> withTypeArguments(Class<?>... arguments) {
    Settings old = settings;
    Class<?> raw = old.root().raw();
    if (arguments.length != raw.getTypeParameters().length) {
      throw new IllegalArgumentException(
          "%s takes %d type arguments, not %d"
              .formatted(raw.getName(), raw.getTypeParameters().length, arguments.length));
    }
    JavaType type = new JavaType(raw, Stream.of(arguments).map(JavaType::of).toList());
    return with(new Settings(old.family(), type, old.generators(), old.weights(), old.examples()));
  }

  private RandomTrees<N> with(Settings changed) {
    return new RandomTrees<>(changed, finish);
  }

  /**
   * Returns these trees after a step that repairs each, such as one that declares its variables. A
   * {@link TreeProperty} also takes the step while it reduces, so what it reports is repaired too.
   */
  public RandomTrees<N> map(Function<? super N, ? extends N> step) {
    return new RandomTrees<>(
        settings,
        made -> finish.apply(made).map(tree -> Objects.requireNonNull(step.apply(tree), "map")));
  }

  /**
   * Returns only those of these trees that pass a test, in a {@link TreeProperty}'s reduction too.
   */
  public RandomTrees<N> filter(Predicate<? super N> test) {
    return new RandomTrees<>(settings, made -> finish.apply(made).filter(test));
  }

  /**
   * Returns these trees with no free use, and no name twice in a scope. A free use takes a name
   * that is visible in its place. Where there is none, it gives way to the first stand-in that
   * fits, such as a literal, or else the tree is dropped.
   */
  @SuppressWarnings("unchecked") // The trees are of the family, and each root is checked.
  public RandomTrees<N> wellScoped(Scopes<? super N> scopes, Object... standIns) {
    var family = (TreeFamily<Object>) settings.family();
    var repair = new WellScoped((Scopes<Object>) scopes, List.of(standIns), family::of);
    return new RandomTrees<>(
        settings,
        made ->
            finish
                .apply(made)
                .flatMap(repair::repair)
                .filter(settings.root().raw()::isInstance)
                .map(tree -> (N) tree));
  }

  /**
   * Returns a tree of about a number of nodes, inner children included.
   *
   * @throws IllegalArgumentException if some class cannot be made, or no tree is finite
   * @throws IllegalStateException if a constructor or a filter refuses every try
   */
  public N next(Random random, int size) {
    return draw(random, size).tree;
  }

  Draw<N> draw(Random random, int size) {
    if (size < 1) {
      throw new IllegalArgumentException("A tree has at least one node, not " + size);
    }
    // The first values of a Random hardly differ between neighbouring seeds.
    Random mixed = new Random(random.nextLong());
    for (int i = 0; i < MAX_FILTERED; i++) {
      // A filter may refuse every tree of a small size.
      N made = make(mixed, size + (long) i / 10);
      Optional<N> tree = finish(made);
      if (tree.isPresent()) {
        return new Draw<>(made, tree.get());
      }
    }
    throw new IllegalStateException("A filter refused " + MAX_FILTERED + " random trees in a row");
  }

  @SuppressWarnings("unchecked") // The recipe is for an N.
  private synchronized N make(Random random, long size) {
    if (root == null) {
      root = new Recipes(new Forms(settings), new ItemReader()).ofRoot();
    }
    return (N)
        Objects.requireNonNull(Generation.random(root, random, size), "A generator gave null");
  }

  Optional<N> finish(N made) {
    return finish.apply(made);
  }

  Settings settings() {
    return settings;
  }
}
