package dev.treenode.samples.benchmarks.rules;

import dev.treenode.samples.benchmarks.rules.Term.*;

/** Builds a new Spark tree for a term. */
final class ToSpark implements TermVisitor<SparkTerm> {
  private static final ToSpark INSTANCE = new ToSpark();

  static SparkTerm of(Term term) {
    return term.accept(INSTANCE);
  }

  @Override
  public SparkTerm visitLit(Lit node) {
    return new SparkTerms.Lit(node.value());
  }

  @Override
  public SparkTerm visitBool(Bool node) {
    return new SparkTerms.Bool(node.value());
  }

  @Override
  public SparkTerm visitVar(Var node) {
    return new SparkTerms.Var(node.name());
  }

  @Override
  public SparkTerm visitNeg(Neg node) {
    return new SparkTerms.Neg(of(node.child()));
  }

  @Override
  public SparkTerm visitNot(Not node) {
    return new SparkTerms.Not(of(node.child()));
  }

  @Override
  public SparkTerm visitAbs(Abs node) {
    return new SparkTerms.Abs(of(node.child()));
  }

  @Override
  public SparkTerm visitAdd(Add node) {
    return new SparkTerms.Add(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitSub(Sub node) {
    return new SparkTerms.Sub(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitMul(Mul node) {
    return new SparkTerms.Mul(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitDiv(Div node) {
    return new SparkTerms.Div(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitAnd(And node) {
    return new SparkTerms.And(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitOr(Or node) {
    return new SparkTerms.Or(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitLess(Less node) {
    return new SparkTerms.Less(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitConcat(Concat node) {
    return new SparkTerms.Concat(of(node.left()), of(node.right()));
  }

  @Override
  public SparkTerm visitIf(If node) {
    return new SparkTerms.If(of(node.test()), of(node.then()), of(node.otherwise()));
  }

  @Override
  public SparkTerm visitCall(Call node) {
    return SparkTerms.call(
        node.name(), node.args().stream().map(ToSpark::of).toArray(SparkTerm[]::new));
  }
}
