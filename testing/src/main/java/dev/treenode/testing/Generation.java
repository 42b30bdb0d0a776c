package dev.treenode.testing;

import dev.treenode.grammar.ValueShape.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Makes one value of a {@link Recipe}, without recursion. Each value gets a budget of nodes, and
 * shares it out among its parts. What one part leaves or overdraws is carried to the next.
 */
final class Generation {
  /** Thrown when a constructor has refused too often. */
  static final class GaveUp extends IllegalStateException {
    private static final long serialVersionUID = 1;

    GaveUp(Recipe recipe, Throwable last) {
      super(
          "Cannot make a random %s for %s: %d tries were refused, the last with %s. Give a generator for it or for one of its components, or leave it out."
              .formatted(recipe.form, recipe.place, MAX_TRIES, last),
          last);
    }
  }

  private static final int MAX_TRIES = 1000;

  /** From this try on, even a value inside a refused one keeps its class and may grow. */
  private static final int LATE = MAX_TRIES / 2;

  /** Until this try a large child is kept, since a refusal is more often about data or a length. */
  private static final int TRIES_WITH_ALL_CHILDREN = 64;

  private static final int SMALL_CHILD = 4;

  /** Data that is nested deeper is as simple as it can be. */
  private static final int DATA_LEVELS = 3;

  /** A node that was made for a slot. */
  private record Child(Recipe slot, @Nullable Object node, long size) {}

  private final Random random;

  /** The nodes that may yet be thrown away and made again. Nested refusals would multiply them. */
  private long allowance;

  /** Those in a row. Each late try may start another of its class inside it, for ever. */
  private final Map<Recipe, Integer> lateRefusals = new HashMap<>();

  /** A value whose parts are being made. */
  private final class Frame {
    final @Nullable Frame outer;
    final Recipe declared;
    final int dataLevel;

    /** Set below a value that was refused, where insisting on each class could go on for ever. */
    final boolean mayChangeClass;

    /** The nodes in this value, down to the first slots. */
    final List<Child> children = new ArrayList<>();

    /** Those of an earlier try, of this value or of one around it, to be used again. */
    List<Child> spare;

    long budget;
    boolean isSimplest;
    Recipe recipe;
    List<Recipe> parts = List.of();
    @Nullable Object[] values = {};
    long[] shares = {};
    int next;
    int tries;
    long nodes;
    long carried;

    Frame(@Nullable Frame outer, Recipe declared, long budget, boolean isSimplest) {
      this.outer = outer;
      this.declared = declared;
      this.budget = budget;
      dataLevel = outer == null || declared.most > 0 ? 0 : outer.dataLevel + 1;
      this.isSimplest = isSimplest || dataLevel > DATA_LEVELS;
      mayChangeClass = outer != null && (outer.mayChangeClass || outer.tries > 0);
      recipe = choose(declared, budget, this.isSimplest);
      spare = outer == null || isNode() ? List.of() : outer.spare;
      plan(budget);
    }

    boolean isNode() {
      return recipe.form.kind == Kind.NODE || recipe.form.kind == Kind.SLOT;
    }

    void plan(long total) {
      nodes = isNode() ? 1 : 0;
      parts =
          recipe.values == null && recipe.form.isContainer()
              ? Collections.nCopies(length(recipe, total, isSimplest), recipe.inside.get(0))
              : recipe.inside;
      values = new Object[parts.size()];
      shares = share(parts, total - nodes);
      carried = 0;
      next = 0;
    }

    /** Takes over a spare node for the next part, if there is one. */
    boolean reuse() {
      for (int i = 0; i < spare.size(); i++) {
        if (spare.get(i).slot == parts.get(next)) {
          Child child = spare.remove(i);
          children.add(child);
          add(child.node, child.size);
          return true;
        }
      }
      return false;
    }

    void add(@Nullable Object value, long size) {
      nodes += size;
      carried += shares[next] - size;
      values[next++] = value;
    }

    /** Makes the data and the lists anew, around most of the same children. */
    void tryAgain(Throwable refusal) {
      if (++tries == MAX_TRIES
          || (tries >= LATE && lateRefusals.merge(recipe, 1, Integer::sum) > LATE)) {
        throw new GaveUp(recipe, refusal);
      }
      // Parts that fell short of their budget would only do so again, at the same cost.
      budget = Math.min(budget, nodes);
      spare = new ArrayList<>(tries == 1 ? List.of() : spare);
      spare.addAll(children);
      children.clear();
      spare.sort(Comparator.comparingLong(child -> -child.size));
      int suspect = random.nextInt(spare.size() + 1);
      if (suspect < spare.size()
          && (tries > TRIES_WITH_ALL_CHILDREN || spare.get(suspect).size <= SMALL_CHILD)) {
        long lost = spare.remove(suspect).size;
        allowance -= lost;
        budget = allowance < 0 ? Math.max(recipe.fewestNodes(), budget - lost) : budget;
      }
      isSimplest = false;
      if (mayChangeClass && tries < LATE) {
        // The refused class may be the only one of its size.
        budget = Math.max(declared.fewestNodes(), budget - random.nextInt(2));
        recipe = choose(declared, budget, false);
        plan(budget);
      } else {
        // The budget may be too small for a list that has to have some elements.
        plan(budget + random.nextInt(Math.min(tries, MAX_TRIES / 32) / 2 + 1));
      }
    }
  }

  private Generation(Random random, long size) {
    this.random = random;
    allowance = 16 * size + MAX_TRIES;
  }

  static @Nullable Object random(Recipe recipe, Random random, long size) {
    return new Generation(random, size).run(recipe, size, false);
  }

  static @Nullable Object smallest(Recipe recipe) {
    return new Generation(new Random(0), 0).run(recipe, recipe.fewestNodes(), true);
  }

  private @Nullable Object run(Recipe root, long size, boolean isSimplest) {
    Frame frame = new Frame(null, root, size, isSimplest);
    while (true) {
      if (frame.next < frame.parts.size()) {
        frame = frame.reuse() ? frame : startPart(frame);
        continue;
      }
      Scalars.Values whole = frame.recipe.values;
      // What a user's generator throws is a fault of its own, and no refusal.
      Object value = whole == null ? null : whole.next(random, frame.isSimplest);
      try {
        value = whole == null ? frame.recipe.form.build(null, Arrays.asList(frame.values)) : value;
        if (frame.declared.form.isChoice() && value != null && !frame.declared.form.takes(value)) {
          throw new ClassCastException(
              value.getClass().getName() + " is no " + frame.declared.form);
        }
      } catch (RuntimeException | AssertionError refusal) {
        frame.tryAgain(refusal);
        continue;
      }
      lateRefusals.remove(frame.recipe);
      Frame outer = frame.outer;
      if (outer == null) {
        return value;
      } else if (frame.isNode()) {
        outer.children.add(new Child(frame.declared, value, frame.nodes));
      } else {
        outer.children.addAll(frame.children);
      }
      outer.add(value, frame.nodes);
      frame = outer;
    }
  }

  private Frame startPart(Frame outer) {
    Recipe part = outer.parts.get(outer.next);
    long carried = allowance < 0 ? Math.min(0, outer.carried) : outer.carried;
    long budget = Math.max(part.fewestNodes(), outer.shares[outer.next] + carried);
    boolean isMetadata = outer.recipe.form.part(outer.next).isMetadata() && outer.tries == 0;
    return new Frame(outer, part, budget, outer.isSimplest || isMetadata);
  }

  /** Picks by weight among the options that come nearest to the budget without passing it. */
  private Recipe choose(Recipe declared, long budget, boolean isSimplest) {
    if (declared.values != null || !declared.form.isChoice()) {
      return declared;
    }
    List<Recipe> best = new ArrayList<>();
    double bestReach = -1;
    double total = 0;
    for (Recipe option : declared.inside) {
      boolean fits =
          isSimplest
              ? option.least == declared.least
              : option.fewestNodes() <= Math.max(budget, declared.fewestNodes());
      double reach = fits ? Math.min(option.most, (double) budget) : -2;
      if (reach > bestReach) {
        best.clear();
        bestReach = reach;
        total = 0;
      }
      if (reach == bestReach) {
        best.add(option);
        total += option.weight;
      }
    }
    int chosen = 0;
    double left = isSimplest ? 0 : random.nextDouble() * total;
    while (chosen < best.size() - 1 && left >= best.get(chosen).weight) {
      left -= best.get(chosen++).weight;
    }
    return best.get(chosen);
  }

  private int length(Recipe container, long budget, boolean isSimplest) {
    Recipe element = container.inside.get(0);
    long limit = container.form.kind == Kind.OPTIONAL ? 1 : Integer.MAX_VALUE;
    long each = element.fewestNodes();
    if (isSimplest || !element.isPossible() || budget < each) {
      return 0;
    } else if (element.most == 0 || budget == 0) {
      return random.nextInt((int) Math.min(limit, 3) + 1);
    }
    long fewest = Math.max(1, (long) Math.ceil(budget / element.most));
    long most = each == 0 ? budget + 2 : budget / each;
    long choices = Math.min(most - fewest + 1, random.nextInt(8) == 0 ? 12 : 4);
    return (int) Math.min(limit, choices < 1 ? most : fewest + random.nextInt((int) choices));
  }

  /**
   * Gives each part its least, those with a bound some of the rest, and the others all that is
   * left.
   */
  private long[] share(List<Recipe> parts, long total) {
    long[] shares = new long[parts.size()];
    long spare = total;
    int unbounded = 0;
    for (int i = 0; i < shares.length; i++) {
      shares[i] = parts.get(i).fewestNodes();
      spare -= shares[i];
      unbounded += parts.get(i).most == Double.POSITIVE_INFINITY ? 1 : 0;
    }
    for (int i = 0; i < shares.length && spare > 0; i++) {
      double most = parts.get(i).most;
      if (most < Double.POSITIVE_INFINITY && most > (double) shares[i]) {
        int room = (int) Math.min(spare, (long) most - shares[i]);
        int taken = unbounded == 0 ? room : random.nextInt(room + 1);
        shares[i] += taken;
        spare -= taken;
      }
    }
    for (int i = 0; i < shares.length && spare > 0; i++) {
      if (parts.get(i).most == Double.POSITIVE_INFINITY) {
        // Every way to cut the spare nodes among the remaining parts is about as likely.
        double kept = --unbounded == 0 ? 0 : StrictMath.pow(random.nextDouble(), 1.0 / unbounded);
        long taken = spare - (long) (kept * (spare + 1));
        shares[i] += taken;
        spare -= taken;
      }
    }
    return shares;
  }
}
