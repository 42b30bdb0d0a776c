package dev.treenode.processor.diagnostics;

import javax.lang.model.element.Element;

/** One error, at the user's element. */
public record Problem(Message kind, Element element, String message) {
  /** Whether another processor may yet generate what is missing. */
  public boolean mayResolveLater() {
    return kind == Message.UNRESOLVED;
  }
}
