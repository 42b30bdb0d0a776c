package top_level_type_names;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;

/** Each hides a type that generated code uses. */
@TreeNodeClass
sealed interface Value extends ValueOps {}

@TreeNodeClass
sealed interface Function extends Value, FunctionOps {}

@TreeNodeClass
record List(java.util.List<Value> items, String name, Object object) implements Value, ListOps {}

record Object(java.util.Map<java.lang.String, Value> fields) implements Value {}

record String(java.lang.String text) implements Value {}

@TreeNodeClass
record Double(double value) implements Value, DoubleOps {}

record Override() implements Function {}

record SuppressWarnings() implements Function {}

record Class(Value child) implements Function {}

record Objects(java.lang.String text) implements Value {}

record Generated() implements Value {}

record TreeNode(Value child) implements Value {}

record NodeType(Value child) implements Value {}

record Shape(java.util.Optional<Value> child) implements Value {}

record Walker(Value child) implements Value {}

record Hooks() implements Value {}

record Sorts() implements Function {}

record Comparison(Value left, Value right) implements Value {}

record Product(Value child) {}

@TreeNodeClass
record Meta(Product product, int line) implements Value, MetaOps {}

record R(C child) implements Value {}

record C() implements Value {}

public class Check {
  public static void run() {
    String text = new String("a");
    Value chain =
        new Class(
            new TreeNode(new NodeType(new Walker(new Comparison(new Hooks(), new R(new C()))))));
    Laws.hold(
        new List(
            java.util.List.of(chain, new Double(1), new Objects("o")),
            text,
            new Object(java.util.Map.of("k", text))),
        5);
    Laws.hold(new Meta(new Product(new Shape(java.util.Optional.of(new Sorts()))), 1), 1);
  }
}
