package dev.treenode.spi;

/**
 * A node that has the supertype, as the engines see it. It knows its own type, which is what lets
 * other modules add records to an open family, and it may have labels of its own.
 */
public interface SelfDescribing {
  /**
   * Describes this node's class. If the compiler says that this is missing, annotate the record and
   * add its {@code Ops} interface to its supertypes.
   */
  NodeType treeNodeType();

  /** Returns this node's name. */
  String nodeName();

  /** Returns this node's shortest label. */
  String simpleString();

  /** Returns this node's usual label. */
  String verboseString();

  /** Returns this node's fullest label. */
  String verboseStringWithSuffix();
}
