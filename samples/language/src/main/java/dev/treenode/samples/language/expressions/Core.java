package dev.treenode.samples.language.expressions;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

/** The forms that the later passes have to know. */
@TreeNodeClass
public sealed interface Core {
  record Num(long value) implements Core {}

  record Bool(boolean value) implements Core {}

  record Var(String name, Meta meta) implements Core {}

  record Binary(Op op, Core left, Core right, Meta meta) implements Core {}

  record If(Core test, Core then, Core otherwise, Meta meta) implements Core {}

  record Let(String name, Core init, Core body) implements Core {}
}
