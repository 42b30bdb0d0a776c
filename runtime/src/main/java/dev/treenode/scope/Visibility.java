package dev.treenode.scope;

import dev.treenode.Slot;
import java.util.List;

/**
 * Where the names that a binder declares can be used. Its siblings are the children of its parent,
 * in whichever component, unless it stands in a {@linkplain Scopes#block block}.
 */
public final class Visibility {
  enum Reach {
    OWN_SLOTS,
    ENCLOSING,
    ALL_SIBLINGS,
    SELF_AND_LATER,
    LATER
  }

  final Reach reach;
  final List<Slot<?>> slots;
  final List<Class<?>> classes;

  private Visibility(Reach reach, List<Slot<?>> slots, List<Class<?>> classes) {
    this.reach = reach;
    this.slots = slots;
    this.classes = classes;
  }

  private Visibility(Reach reach) {
    this(reach, List.of(), List.of());
  }

  /** In some slots of the binder, as a parameter is in a function's body. */
  public static Visibility in(Slot<?>... slots) {
    return new Visibility(Reach.OWN_SLOTS, atLeastOne(slots), List.of());
  }

  /** In some slots of the nearest ancestor that has any of them, as a pattern's variable is. */
  public static Visibility inEnclosing(Slot<?>... slots) {
    return new Visibility(Reach.ENCLOSING, atLeastOne(slots), List.of());
  }

  /** In all the children of the nearest ancestor of some classes, as JavaScript's var is. */
  public static Visibility throughout(Class<?>... classes) {
    return new Visibility(Reach.ENCLOSING, List.of(), atLeastOne(classes));
  }

  /** In the binder and all its siblings, as a method is in its class. */
  public static Visibility allSiblings() {
    return new Visibility(Reach.ALL_SIBLINGS);
  }

  /** In the siblings after the binder, as a local variable is. */
  public static Visibility laterSiblings() {
    return new Visibility(Reach.LATER);
  }

  /** In the binder and the siblings after it, as a recursive local function is. */
  public static Visibility selfAndLaterSiblings() {
    return new Visibility(Reach.SELF_AND_LATER);
  }

  private static <T> List<T> atLeastOne(T[] places) {
    if (places.length == 0) {
      throw new IllegalArgumentException("A name must be visible somewhere, but no place is given");
    }
    return List.of(places);
  }
}
