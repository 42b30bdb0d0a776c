package dev.treenode.samples.adoption;

import dev.treenode.TreeNodeClass;
import io.substrait.expression.Expression;

/** Adopts Substrait's expressions, which have builders. A subquery's plan is an inner child. */
@TreeNodeClass(of = Expression.class, adapters = Rels.class)
public interface Exprs {}
