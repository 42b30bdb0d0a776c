package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One alternative of a sealed type: a record, an enum, a class or a non-sealed branch.
 *
 * @param pattern the type for {@code instanceof}
 * @param nameable whether code in the sealed type's package can name it
 * @param supertypes itself and all that is above it, which are the slots that it can stand in
 * @param product its components, which a branch lacks
 * @param declaration what its static copy methods need, unless they could not name its bounds
 */
public record Case(
    ClassName type,
    TypeName pattern,
    Kind kind,
    boolean nameable,
    Set<ClassName> supertypes,
    Product product,
    @Nullable Declaration declaration,
    Visit visit) {
  public enum Kind {
    /** Its code is generated with the sealed type's. */
    LISTED,
    /** It is annotated and in another package, where its code is generated. */
    SELF_DESCRIBING,
    BRANCH
  }

  /** A record as its own body sees it. */
  public record Declaration(TypeName self, List<TypeVariableName> variables, boolean isPublic) {}

  /**
   * How visitors see a case.
   *
   * @param suffix what follows {@code visit}, {@code enter} and {@code exit}
   * @param parameter the type that these methods take
   * @param sort the type that a rewriter's hooks return
   * @param above the nearest sealed type above it that has hooks; for the root, itself
   */
  public record Visit(String suffix, TypeName parameter, TypeName sort, ClassName above) {}

  /** Whether it stands for subtypes that are not known, so that a node may fit it and another. */
  public boolean takesSubtypes() {
    return kind == Kind.BRANCH || product.extent() == Product.Extent.SUBCLASSES;
  }

  /** Returns a test of whether a node is of this case. */
  public CodeBlock test(String node) {
    if (nameable && product.extent() == Product.Extent.EXACT) {
      return CodeBlock.of("$L.getClass() == $T.class", node, type);
    }
    return nameable
        ? CodeBlock.of("$L instanceof $T", node, pattern)
        : CodeBlock.of(
            "(($T) $L).treeNodeType().type().getName().equals($S)",
            Names.TREE_NODE,
            node,
            type.reflectionName());
  }
}
