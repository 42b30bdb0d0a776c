package dev.treenode.testing;

import dev.treenode.TreeNodeClass;

/** A family whose type arguments keep numbers and truth values apart. */
@TreeNodeClass
public sealed interface Typed<T> extends TypedOps<T> {
  T evaluate();

  record Const<T>(T value) implements Typed<T> {
    @Override
    public T evaluate() {
      return value;
    }
  }

  record Plus(Typed<Integer> left, Typed<Integer> right) implements Typed<Integer> {
    @Override
    public Integer evaluate() {
      return left.evaluate() + right.evaluate();
    }
  }

  record Exact<T extends Number>(T value) implements Typed<T> {
    @Override
    public T evaluate() {
      return value;
    }
  }

  record IsZero(Typed<Integer> operand) implements Typed<Boolean> {
    @Override
    public Boolean evaluate() {
      return operand.evaluate() == 0;
    }
  }

  record Pick<T>(Typed<Boolean> test, Typed<T> then, Typed<T> otherwise) implements Typed<T> {
    @Override
    public T evaluate() {
      T first = then.evaluate();
      T second = otherwise.evaluate();
      return test.evaluate() ? first : second;
    }
  }
}
