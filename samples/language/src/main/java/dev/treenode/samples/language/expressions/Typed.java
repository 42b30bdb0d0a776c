package dev.treenode.samples.language.expressions;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

/** The forms of {@link Core}, each with its type. */
@TreeNodeClass
public sealed interface Typed {
  Type type();

  record Num(long value, Type type) implements Typed {}

  record Bool(boolean value, Type type) implements Typed {}

  record Var(String name, Type type, Meta meta) implements Typed {}

  record Binary(Op op, Typed left, Typed right, Type type, Meta meta) implements Typed {}

  record If(Typed test, Typed then, Typed otherwise, Type type, Meta meta) implements Typed {}

  record Let(String name, Typed init, Typed body, Type type) implements Typed {}
}
