package dev.treenode;

/**
 * A rewrite or copy that cannot be carried out, such as a replacement that does not fit its slot.
 * The input tree is intact.
 */
public class TreeException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates an exception whose message names the cause. */
  public TreeException(String message) {
    super(message);
  }
}
