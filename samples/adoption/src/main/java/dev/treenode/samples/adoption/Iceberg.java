package dev.treenode.samples.adoption;

import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import org.apache.iceberg.expressions.And;
import org.apache.iceberg.expressions.BoundPredicate;
import org.apache.iceberg.expressions.Expression;
import org.apache.iceberg.expressions.Expressions;
import org.apache.iceberg.expressions.False;
import org.apache.iceberg.expressions.Not;
import org.apache.iceberg.expressions.Or;
import org.apache.iceberg.expressions.True;
import org.apache.iceberg.expressions.UnboundPredicate;

/** Adopts Iceberg's row filters: classes that are not sealed, built by factories that simplify. */
@TreeNodeClass(
    of = Expression.class,
    cases = {
      And.class,
      Or.class,
      Not.class,
      True.class,
      False.class,
      UnboundPredicate.class,
      BoundPredicate.class
    })
public interface Iceberg {
  @Rebuild(And.class)
  static Expression and(Expression left, Expression right) {
    return Expressions.and(left, right);
  }

  @Rebuild(Or.class)
  static Expression or(Expression left, Expression right) {
    return Expressions.or(left, right);
  }

  @Rebuild(Not.class)
  static Expression not(Expression child) {
    return Expressions.not(child);
  }
}
