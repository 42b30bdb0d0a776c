package dev.treenode.rules;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;

/** Two families without the supertype, which hold each other. */
final class Code {
  private Code() {}

  @TreeNodeClass(visitors = false)
  sealed interface Value {}

  record Num(int value, Meta meta) implements Value {}

  record Sum(Value left, Value right, Meta meta) implements Value {}

  record Lambda(Statement body) implements Value {}

  @TreeNodeClass(visitors = false)
  sealed interface Statement {}

  record Print(Value value) implements Statement {}

  record Choose(List<Arm> arms, Map<String, Value> bindings) implements Statement {}

  record Arm(Value test, Statement body) {}

  static Value num(int value) {
    return new Num(value, Meta.NONE);
  }

  static Value sum(Value left, Value right) {
    return new Sum(left, right, Meta.NONE);
  }
}
