package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;

/**
 * One alternative of a sealed type: a record, an enum or a non-sealed branch.
 *
 * @param pattern the type for {@code instanceof}
 * @param nameable whether code in the sealed type's package can name it
 * @param product its components, which a branch lacks
 */
record Case(
    ClassName type, TypeName pattern, Kind kind, boolean nameable, Product product, Visit visit) {
  enum Kind {
    /** Its code is generated with the sealed type's. */
    COVERED,
    /** It is annotated itself, and so dispatches for itself. */
    ANNOTATED,
    BRANCH
  }

  /**
   * How visitors see a case.
   *
   * @param suffix what follows {@code visit}, {@code enter} and {@code exit}
   * @param parameter the type that these methods take
   * @param sort the type that a rewriter's hooks return
   */
  record Visit(String suffix, TypeName parameter, TypeName sort) {}

  boolean isLeaf() {
    return kind != Kind.BRANCH && product.isLeaf();
  }
}
