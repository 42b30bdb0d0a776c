package dev.treenode.spi;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The way to a value, such as {@code arms[1].body}. Cursors, diffs and error messages all spell
 * places with this class. Each step is a component's name or a position.
 */
public final class Path {
  /** The way from a value to itself. */
  public static final Path EMPTY = new Path(null, null, -1, null);

  private final @Nullable Path outer;
  private final @Nullable String name;
  private final int position;
  private final @Nullable Object key;

  private Path(@Nullable Path outer, @Nullable String name, int position, @Nullable Object key) {
    this.outer = outer;
    this.name = name;
    this.position = position;
    this.key = key;
  }

  /** Returns this path with a step into a component. */
  public Path named(String component) {
    return new Path(this, component, -1, null);
  }

  /** Returns this path with a step into a collection or an array. */
  public Path at(int index) {
    return new Path(this, null, index, null);
  }

  /** Returns this path with a step into a map. */
  Path at(int index, @Nullable Object mapKey) {
    // Other keys may hold nodes, whose toString recurses.
    boolean plain =
        mapKey instanceof String || mapKey instanceof Number || mapKey instanceof Enum<?>;
    return new Path(this, null, index, plain ? mapKey : null);
  }

  /** Returns this path and then another. */
  public Path then(Path rest) {
    Path path = this;
    for (Path step : rest.steps()) {
      path = new Path(path, step.name, step.position, step.key);
    }
    return path;
  }

  /** Returns the names alone, such as {@code arms.body}. */
  public String component() {
    String before = outer == null ? "" : outer.component();
    return name == null ? before : before.isEmpty() ? name : before + "." + name;
  }

  /** Returns the outermost name, or the empty string. */
  public String firstName() {
    String outermost = outer == null ? "" : outer.firstName();
    return outermost.isEmpty() && name != null ? name : outermost;
  }

  /** Returns the outermost position, or -1. */
  public int index() {
    int outermost = outer == null ? -1 : outer.index();
    return outermost < 0 ? position : outermost;
  }

  /** Returns this path for a message, in which a map's key says more than its position. */
  public String describe() {
    return spell(true);
  }

  /** Returns this path as a cursor can follow it. */
  @Override
  public String toString() {
    return spell(false);
  }

  private String spell(boolean withKeys) {
    StringBuilder text = new StringBuilder();
    for (Path step : steps()) {
      if (step.name == null) {
        text.append('[')
            .append(withKeys && step.key != null ? step.key : step.position)
            .append(']');
      } else {
        text.append(text.isEmpty() ? "" : ".").append(step.name);
      }
    }
    return text.toString();
  }

  private Deque<Path> steps() {
    Deque<Path> steps = new ArrayDeque<>();
    for (Path step = this; step.outer != null; step = step.outer) {
      steps.push(step);
    }
    return steps;
  }
}
