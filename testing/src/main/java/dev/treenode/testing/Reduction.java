package dev.treenode.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Reducer}: its steps, and their order. A few bold steps at each place do most
 * of the work in few calls. The thorough ones, which make the result minimal, wait until it is
 * small.
 */
final class Reduction<N> {
  /** A bold step lifts only the largest children, as a list's are found quicker by halving it. */
  private static final int BOLD_LIFTS = 3;

  /** The number of values that are drawn from a user's generator, to find a smaller one. */
  private static final int DRAWS = 16;

  private final ItemReader reader = new ItemReader();
  private final Forms forms;
  private final Focus focus;
  private final Map<Form, List<Item>> smallestTrees = new HashMap<>();
  private final Recipes recipes;

  @SuppressWarnings("unchecked") // Only what fits the root's form is tested.
  Reduction(Settings settings, N tree, Predicate<? super N> fails, Reducer limits) {
    forms = new Forms(settings);
    focus =
        new Focus(
            reader,
            forms.root(),
            Objects.requireNonNull(tree),
            each -> fails.test((N) each),
            limits);
    recipes = new Recipes(forms, reader);
    recipes.addExample(focus.root());
  }

  @SuppressWarnings("unchecked") // The root stays an N.
  Reducer.Result<N> run() {
    boolean isComplete = true;
    try {
      for (boolean changed = true; changed; ) {
        changed = sweep(this::boldStep) || sweep(this::thoroughStep) || sweep(this::dataStep);
      }
    } catch (Focus.Stop limit) {
      isComplete = false;
    }
    return new Reducer.Result<>(
        (N) Objects.requireNonNull(focus.root().value), focus.calls(), isComplete);
  }

  /** Takes a step at each place for as long as it helps, and returns whether it ever did. */
  private boolean sweep(BooleanSupplier step) {
    boolean changed = false;
    do {
      while (!focus.place().isMetadata() && step.getAsBoolean()) {
        changed = true;
      }
    } while (focus.advance(!focus.place().isMetadata() && generatorHere() == null));
    return changed;
  }

  /** What a user's generator made is not taken apart, or it could become what that never makes. */
  private @Nullable Function<Random, ?> generatorHere() {
    Function<Random, ?> generator = generatorOfPlace();
    return generator != null ? generator : focus.item().form.generator;
  }

  private @Nullable Function<Random, ?> generatorOfPlace() {
    Form.Part place = focus.place();
    return place.generator() != null ? place.generator() : place.form().generator;
  }

  private boolean isFreeChoice() {
    return focus.place().form().isChoice() && generatorOfPlace() == null;
  }

  private boolean boldStep() {
    return (isFreeChoice()
            && (tryEach(smallerTrees().limit(1))
                || liftAlongLargestParts()
                || tryEach(
                    descendantsThatFit(false)
                        .sorted(Item.SMALLER_FIRST.reversed())
                        .limit(BOLD_LIFTS))))
        || removeRuns();
  }

  private boolean thoroughStep() {
    return (isFreeChoice()
            && (tryEach(smallerTrees())
                || tryEach(descendantsThatFit(true).sorted(Item.SMALLER_FIRST))))
        || removePairs();
  }

  private boolean dataStep() {
    Item item = focus.item();
    Function<Random, ?> generator = generatorHere();
    if (generator != null) {
      Random random = new Random(0);
      return tryEach(
          Stream.generate(() -> reader.read(focus.place().form(), generator.apply(random)))
              .limit(DRAWS)
              .filter(each -> each.isSmallerThan(item))
              .sorted(Item.SMALLER_FIRST));
    }
    return item.value != null
        && item.form.isWhole()
        && Scalars.simpler(item.value).anyMatch(each -> focus.tryValue(() -> each));
  }

  private boolean tryEach(Stream<Item> candidates) {
    return candidates.anyMatch(focus::tryItem);
  }

  private boolean fits(Item item) {
    return focus.place().form().takes(item.form, item.value);
  }

  /** Returns the smallest tree of each class that fits here, if it is smaller than what is here. */
  private Stream<Item> smallerTrees() {
    Item here = focus.item();
    return smallestTrees.computeIfAbsent(focus.place().form(), this::smallestOfEachClass).stream()
        .takeWhile(each -> each.isSmallerThan(here));
  }

  private List<Item> smallestOfEachClass(Form choice) {
    List<Item> trees = new ArrayList<>();
    for (Recipe option : recipes.of(choice).inside) {
      try {
        Object tree = option.isPossible() ? Generation.smallest(option) : null;
        if (tree != null && choice.takes(tree)) {
          trees.add(reader.read(choice, tree));
        }
      } catch (Generation.GaveUp refused) {
        // The other steps do without this class.
      }
    }
    trees.sort(Item.SMALLER_FIRST);
    return trees;
  }

  /** Finds by halving how far down a descendant can be lifted from, which makes depth cheap. */
  private boolean liftAlongLargestParts() {
    List<Item> chain = new ArrayList<>();
    for (List<Item> parts = liftableParts(focus.item()); !parts.isEmpty(); ) {
      Item item = Collections.max(parts, Item.SMALLER_FIRST);
      parts = liftableParts(item);
      if (fits(item)) {
        chain.add(item);
      }
    }
    int depth = focus.depth();
    int low = 0;
    for (int high = chain.size(); low < high && focus.depth() == depth; ) {
      int middle = (low + high) / 2;
      if (focus.tryItem(chain.get(middle))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low > 0;
  }

  /** Returns the descendants that fit here: all, or those with none above them that does. */
  private Stream<Item> descendantsThatFit(boolean all) {
    List<Item> found = new ArrayList<>();
    Set<Item> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Item> queue = new ArrayDeque<>(List.of(focus.item()));
    while (!queue.isEmpty()) {
      for (Item part : liftableParts(queue.remove())) {
        boolean fits = fits(part);
        if (fits) {
          found.add(part);
        }
        if ((all || !fits) && part.parts.length > 0 && seen.add(part)) {
          queue.add(part);
        }
      }
    }
    return found.stream();
  }

  /** Leaves out what lies in a value from a generator, which may be valid only there. */
  private static List<Item> liftableParts(Item item) {
    List<Item> parts = new ArrayList<>(item.parts.length);
    for (int i = 0; i < item.parts.length && item.form.generator == null; i++) {
      Form.Part place = item.form.part(i);
      if (place.generator() == null && !place.isMetadata()) {
        parts.add(item.parts[i]);
      }
    }
    return parts;
  }

  /** Removes all of a container's elements, then each half, each quarter, and so on. */
  private boolean removeRuns() {
    boolean changed = false;
    int run = focus.item().parts.length;
    for (; run > 0; run = run == 1 ? 0 : (Math.min(run, focus.item().parts.length) + 1) / 2) {
      changed |= remove(run, run);
    }
    return changed;
  }

  /** Removes any two neighbours, such as a push and its pop. */
  private boolean removePairs() {
    return remove(2, 1);
  }

  private boolean remove(int run, int stride) {
    boolean changed = false;
    int depth = focus.depth();
    for (int from = 0; focus.depth() == depth && hasElementAt(from); ) {
      Item container = focus.item();
      List<@Nullable Object> kept = container.values();
      kept.subList(from, Math.min(kept.size(), from + run)).clear();
      if (focus.tryValue(() -> container.form.build(container.value, kept))) {
        changed = true;
      } else {
        from += stride;
      }
    }
    return changed;
  }

  private boolean hasElementAt(int index) {
    return focus.item().form.isContainer()
        && index < focus.item().parts.length
        && generatorHere() == null;
  }
}
