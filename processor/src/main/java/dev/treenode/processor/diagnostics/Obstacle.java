package dev.treenode.processor.diagnostics;

import java.util.List;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Why a type cannot be rebuilt. Whoever wanted it rebuilt words the error. */
public final class Obstacle extends Exception {
  private static final long serialVersionUID = 1;

  private final Message message;
  private final String detail;
  private final transient @Nullable Object cause;
  private final transient @Nullable Element adapter;

  /** The message takes the type, this detail, and further advice. */
  public Obstacle(Message message, String detail) {
    this(message, detail, null, null);
  }

  /** As the other, for a cause that many types may share, such as an inherited field. */
  public Obstacle(Message message, String detail, Object cause) {
    this(message, detail, cause, null);
  }

  private Obstacle(
      Message message, String detail, @Nullable Object cause, @Nullable Element adapter) {
    super(null, null, false, false);
    this.message = message;
    this.detail = detail;
    this.cause = cause;
    this.adapter = adapter;
  }

  /** Returns this as the fault of a method that the user marked. */
  public Obstacle in(Element method) {
    return new Obstacle(message, detail, cause, method);
  }

  /** Returns the error for a type, which the text introduces as {@code subject}. */
  public Problem at(Element element, Element type, Object subject, String advice) {
    String text = message.at(element, subject, detail, advice).message();
    return new Problem(
        message, element, text, adapter, List.of(message, cause == null ? type : cause));
  }
}
