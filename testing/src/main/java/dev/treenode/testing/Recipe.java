package dev.treenode.testing;

import dev.treenode.grammar.ValueShape.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the values of one {@link Form} are made, and how many nodes they can have. */
final class Recipe {
  /** A record counts for a little, so that the least of a recursive type of data is finite. */
  private static final double RECORD = 0x1p-20;

  /** Whatever can have more nodes than this is taken to have no bound. */
  private static final int BOUNDED = 64;

  final Form form;

  /** The first component that was found to hold this form, for messages. */
  final String place;

  /** A choice's options, or else one for each of the form's parts. */
  final List<Recipe> inside = new ArrayList<>();

  /** Makes a value in one go, unless it is made of parts or cannot be made. */
  Scalars.@Nullable Values values;

  double weight = 1;

  /** The fewest nodes of a value, which is infinite if there is none. */
  double least = Double.POSITIVE_INFINITY;

  double most;

  Recipe(Form form, String place) {
    this.form = form;
    this.place = place;
  }

  boolean isPossible() {
    return least < Double.POSITIVE_INFINITY;
  }

  /** A sort may be left out but for some of its classes, so a choice asks each option. */
  boolean isLeftOut() {
    return weight == 0 && !form.isChoice() && !form.isContainer();
  }

  long fewestNodes() {
    return (long) least;
  }

  /** Works out the sizes from those of the recipes inside, and returns whether they changed. */
  boolean measure() {
    double own = form.kind == Kind.NODE || form.kind == Kind.SLOT ? 1 : 0;
    double low = own + RECORD;
    double high = own;
    if (isLeftOut() || (values == null && form.isWhole())) {
      return false;
    } else if (values == null && form.isChoice()) {
      low = inside.stream().mapToDouble(each -> each.least).min().orElse(least);
      high = inside.stream().mapToDouble(each -> each.most).max().orElse(0);
    } else if (values == null && form.isContainer()) {
      double element = inside.get(0).most;
      high = form.kind == Kind.OPTIONAL || element == 0 ? element : Double.POSITIVE_INFINITY;
    } else {
      for (Recipe part : inside) {
        low += part.least;
        high += part.most;
      }
    }
    high = low == Double.POSITIVE_INFINITY ? 0 : high > BOUNDED ? Double.POSITIVE_INFINITY : high;
    boolean changed = low != least || high != most;
    least = low;
    most = high;
    return changed;
  }
}
