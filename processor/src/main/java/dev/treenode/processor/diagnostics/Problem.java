package dev.treenode.processor.diagnostics;

import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * One error.
 *
 * @param element where it belongs, which may be in a jar
 * @param adapter the user's method that is at fault, on which it stands if the element has no line
 * @param cause equal for all the errors that one remedy would end
 */
public record Problem(
    Message kind, Element element, String message, @Nullable Element adapter, Object cause) {
  /** Whether another processor may yet generate what is missing. */
  public boolean mayResolveLater() {
    return kind == Message.UNRESOLVED;
  }

  /** Returns this error as one of possibly many with the same cause. */
  public Problem because(Object shared) {
    return new Problem(kind, element, message, adapter, List.of(kind, shared));
  }
}
