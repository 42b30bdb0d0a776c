package untyped_children;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass sealed interface Expr {}

record Block<T>(List<T> items) implements Expr {}
// [treenode:unsupported-child] Function.body -> Block.items reaches the node type Expr through a type argument, but Block.items is data whatever its argument is. Bound the node's type parameter by a node type, or mark Block.items @NotChild.
record Function(Block<Expr> body) implements Expr {}

@TreeNodeClass sealed interface Tree<T> {}
record Leaf<V>(V value) implements Tree<V> {}
record Fork<T>(Tree<T> left, Tree<T> right) implements Tree<T> {}
// [treenode:unsupported-child] Choice.fork -> Leaf.value reaches the node type Expr through a type argument, but Leaf.value is data whatever its argument is. Bound the node's type parameter by a node type, or mark Leaf.value @NotChild.
record Choice(Fork<Expr> fork) implements Expr {}

record Quoted<T>(@NotChild T value) implements Expr {}
record Bounded<T extends Expr>(T value) implements Expr {}
record Fine(Quoted<Expr> quoted, Bounded<Fine> bounded, Block<String> words) implements Expr {}

final class Paren implements Expr {
  // [treenode:unsupported-child] Paren.value holds nodes, but is read by Paren.getValue(), whose type hides them. Give both one type, or mark the component @NotChild.
  private final Expr value;
  Paren(Object value) { this.value = (Expr) value; }
  Object getValue() { return value; }
}

final class Row {
  private final Object[] cells;
  Row(Expr... values) { cells = values; }
  Expr get(int index) { return (Expr) cells[index]; }
}
// [treenode:no-rebuild] Values.row -> Row.get reaches the node type Expr through Row, which cannot be rebuilt, as the parameter values of its constructor names no visible accessor or field. Put @Rebuild on a method whose parameters are named like the getters or, in an adapter, put @Accessor on a static method of that name which reads the component. An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
record Values(Row row) implements Expr {}

record Box<T>(T value) {}
// [treenode:unsupported-child] Sink.box -> Box.value reaches the node type Expr through ? super untyped_children.Expr, which may stand for any type that fits it. Declare the type itself, or mark the component @NotChild.
record Sink(Box<? super Expr> box) implements Expr {}

record Pair<A, B>(A first, B second) {}
record Table<K>(Map<String, Pair<K, Expr>> rows) implements Expr {}
// [treenode:unsupported-child] Lookup.table -> Pair.first reaches the node type Expr through a type argument, but Pair.first is data whatever its argument is. Bound the node's type parameter by a node type, or mark Pair.first @NotChild.
record Lookup(Table<Expr> table, Table<String> fine) implements Expr {}

class Result<T> {}
final class Ok<T> extends Result<T> { final T value; Ok(T value) { this.value = value; } }
// [treenode:unsupported-child] Try.result reaches the node type Expr through Ok, a subtype of Result that nothing would open. Seal Result, make it a node type, or mark the component @NotChild.
record Try(Result<Expr> result) implements Expr {}

sealed class Type {}
final class Sized extends Type { final Expr size; Sized(Expr size) { this.size = size; } }
// [treenode:unsupported-child] New.type -> Sized.size reaches the node type Expr through Sized, a subclass of Type that nothing would open. Make Type abstract, make it a node type, or mark the component @NotChild.
record New(Type type) implements Expr {}
