package dev.treenode.samples.language;

/** What an expression evaluates to. It is data, and no node. */
public sealed interface Value {
  Type type();

  double asReal();

  /** Converts to a type; a real loses its fraction, and zero is false. */
  default Value as(Type target) {
    if (target == type()) {
      return this;
    }
    return switch (target) {
      case INT -> new Int((long) asReal());
      case REAL -> new Real(asReal());
      case BOOL -> new Bool(asReal() != 0);
    };
  }

  /** 64 bits, which wrap around. */
  record Int(long value) implements Value {
    @Override
    public Type type() {
      return Type.INT;
    }

    @Override
    public double asReal() {
      return (double) value;
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  record Real(double asReal) implements Value {
    @Override
    public Type type() {
      return Type.REAL;
    }

    @Override
    public String toString() {
      return Double.toString(asReal);
    }
  }

  record Bool(boolean value) implements Value {
    @Override
    public Type type() {
      return Type.BOOL;
    }

    @Override
    public double asReal() {
      return value ? 1 : 0;
    }

    @Override
    public String toString() {
      return Boolean.toString(value);
    }
  }
}
