package dev.treenode;

/**
 * A component that holds nodes, such as the body of a {@code Let}. A root {@code Expr} gets a
 * constant for each in {@code ExprSlots}, so a wrong name does not compile.
 *
 * @param <P> the record that has the component
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on constructors.
public final class Slot<P> {
  private final Class<P> owner;
  private final String component;

  /**
   * For generated code.
   *
   * @hidden
   */
  public Slot(Class<P> owner, String component) {
    this.owner = owner;
    this.component = component;
  }

  /** Returns the record that has the component. */
  public Class<P> owner() {
    return owner;
  }

  /** Returns the component's name, and those of any helper records, as in {@code "arms.body"}. */
  public String component() {
    return component;
  }

  @Override
  public String toString() {
    return owner.getName().substring(owner.getName().lastIndexOf('.') + 1).replace('$', '.')
        + "."
        + component;
  }
}
