package dev.treenode.core;

import dev.treenode.TreeNodeClass;

/** A generic family whose records do not pass its parameter through. */
@TreeNodeClass
public sealed interface Typed<T> extends TypedOps<T> {
  record Bool(boolean value) implements Typed<Boolean> {}

  record Num<V extends Number & Comparable<V>>(V value) implements Typed<V> {}

  record If<T>(Typed<Boolean> test, Typed<T> then, Typed<T> otherwise) implements Typed<T> {}
}
