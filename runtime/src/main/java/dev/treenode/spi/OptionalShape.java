package dev.treenode.spi;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An {@link Optional}, which has one part or none. */
public final class OptionalShape extends Shape {
  /** Describes an {@code Optional}. */
  public OptionalShape(Shape element) {
    super(Optional.class, List.of(element));
  }

  @Override
  public List<?> parts(Object value) {
    Object element = ((Optional<?>) value).orElse(null);
    return element == null ? List.of() : List.of(element);
  }

  /** Spares a traversal the list of parts. */
  @Override
  public Object visit(Pass pass, Object value, int depth) {
    Object element = ((Optional<?>) value).orElse(null);
    Object result = visitPart(pass, value, 0, element, depth);
    return result == element ? value : rebuild(value, new Object[] {result});
  }

  @Override
  Object spliced(Splice splice) {
    return splice.nodes().isEmpty() ? splice : splice.onlyNode();
  }

  @Override
  public Object rebuild(@Nullable Object old, @Nullable Object[] parts) {
    return parts[0] instanceof Splice ? Optional.empty() : Optional.ofNullable(parts[0]);
  }
}
