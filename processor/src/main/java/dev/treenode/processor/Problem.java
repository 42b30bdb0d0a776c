package dev.treenode.processor;

import javax.lang.model.element.Element;

/** One error, at the user's element. */
record Problem(Message kind, Element element, String message) {
  /** Whether another processor may yet generate what is missing. */
  boolean mayResolveLater() {
    return kind == Message.UNRESOLVED;
  }
}
