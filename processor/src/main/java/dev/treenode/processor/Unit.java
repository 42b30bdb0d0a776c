package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything to generate for one annotated type.
 *
 * @param variables the type parameters of its {@code Ops}
 * @param self the type, with those parameters or wildcards
 * @param nodeType the family's {@code N}
 * @param superOps what its {@code Ops} extends
 * @param isRoot whether it is the root of its family
 * @param narrowing whether it is a sort, whose rewrites return its own type
 * @param product its own components, for a record or an enum
 * @param copies the copy methods that the user did not write
 * @param cases the alternatives that it covers, for a sealed interface that nothing above covers
 * @param visitors the visitors that it generates, or whose {@code accept} it overrides
 * @param inspected types that decide what is a child, though no signature leads to them
 */
record Unit(
    ClassName type,
    boolean isPublic,
    List<TypeVariableName> variables,
    TypeName self,
    TypeName nodeType,
    List<TypeName> superOps,
    boolean isRoot,
    Narrowing narrowing,
    @Nullable Product product,
    List<Copy> copies,
    List<Case> cases,
    @Nullable Visitors visitors,
    List<ClassName> inspected) {
  /** A chain of {@code instanceof} beats a table up to about this many cases. */
  private static final int LONGEST_CHAIN = 64;

  /** And it beats a call on the node up to about this many. */
  private static final int LONGEST_CHAIN_OF_ANNOTATED = 32;

  /**
   * The visitors of a sealed root.
   *
   * @param variables the root's type parameters, if its records pass them through
   * @param arguments those parameters as this unit sees them
   * @param sorts the annotated sorts, for each of which a rewriter has an overload
   * @param own how the visitors see this unit, if it is a record or an enum
   */
  record Visitors(
      ClassName root,
      List<TypeVariableName> variables,
      List<TypeName> arguments,
      List<TypeName> sorts,
      Case.@Nullable Visit own) {}

  /**
   * A copy method.
   *
   * @param implemented the user's interfaces that declare it, which the {@code Ops} must extend
   * @param inheritedTypes the member types of those, which would hide imports
   */
  record Copy(
      Product.Component component, List<TypeName> implemented, List<String> inheritedTypes) {}

  /** How generated code finds a node's case. */
  enum Dispatch {
    CHAIN,
    TABLE,
    SELF
  }

  Dispatch dispatch() {
    if (covered().isEmpty() && cases.size() > LONGEST_CHAIN_OF_ANNOTATED) {
      return Dispatch.SELF;
    }
    return cases.size() > LONGEST_CHAIN ? Dispatch.TABLE : Dispatch.CHAIN;
  }

  /** Whether an error left nothing to generate but the names. */
  boolean isPlaceholder() {
    return superOps.isEmpty();
  }

  List<Case> covered() {
    return cases.stream().filter(each -> each.kind() == Case.Kind.COVERED).toList();
  }

  /** The nodes whose code is in this unit's support class. */
  List<Product> products() {
    return product != null ? List.of(product) : covered().stream().map(Case::product).toList();
  }

  /** Whether this unit supplies the walker of its family. */
  boolean hasWalker() {
    return isRoot && (product != null || !cases.isEmpty());
  }

  /** Whether its support class describes its record, with no class nested for that. */
  boolean isItsOwnTypeClass() {
    return product != null && !hasWalker();
  }

  boolean mayHaveOrigins() {
    return product != null
        ? product.hasMeta()
        : cases.stream()
            .anyMatch(each -> each.kind() == Case.Kind.BRANCH || each.product().hasMeta());
  }
}
