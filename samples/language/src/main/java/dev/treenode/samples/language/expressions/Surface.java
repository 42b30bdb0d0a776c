package dev.treenode.samples.language.expressions;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** An expression as a programmer writes it. */
@TreeNodeClass
public sealed interface Surface {
  record Num(long value) implements Surface {}

  record Bool(boolean value) implements Surface {}

  record Var(String name, Meta meta) implements Surface {}

  record Binary(Op op, Surface left, Surface right, Meta meta) implements Surface {}

  record If(Surface test, Surface then, Surface otherwise, Meta meta) implements Surface {}

  /** Binds a name in {@code body} alone. */
  record Let(String name, Surface init, Surface body) implements Surface {}

  record Neg(Surface operand, Meta meta) implements Surface {}

  /** Stops at the first operand that is false. */
  record And(List<Surface> operands, Meta meta) implements Surface {}
}
