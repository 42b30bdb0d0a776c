package library;

import java.util.List;

/** A hierarchy that knows nothing of trees: not sealed, and built by factories that normalise. */
public interface Term {
  Term TRUE = new Always();

  static Term and(Term left, Term right) {
    return left == TRUE ? right : right == TRUE ? left : new And(left, right);
  }

  final class Always implements Term {
    private Always() {}
  }

  class And implements Term {
    private final Term left;
    private final Term right;

    And(Term left, Term right) {
      this.left = left;
      this.right = right;
    }

    public Term getLeft() {
      return left;
    }

    public Term getRight() {
      return right;
    }
  }

  abstract class Test implements Term {
    private final String column;

    Test(String column) {
      this.column = column;
    }

    public static Test isNull(String column) {
      return new Test(column) {};
    }

    @Override
    public String toString() {
      return column + " is null";
    }
  }

  record Any(List<Term> terms) implements Term {}
}
