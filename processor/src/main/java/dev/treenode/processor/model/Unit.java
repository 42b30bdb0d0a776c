package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything to generate for one annotated type.
 *
 * @param type the annotated type, which generated classes are named for
 * @param variables the type parameters of its {@code Ops}
 * @param self the type, with those parameters or wildcards
 * @param nodeType the family's {@code N}
 * @param superOps what its {@code Ops} extends; nothing, if it has none
 * @param trees the variables of its {@code Trees} class, if it gets one
 * @param narrowing whether it is a sort, whose rewrites return its own type
 * @param product its own components, for a record or an enum
 * @param describesItself whether that has its code here, and not with a sealed type above it
 * @param copies the copy methods that the user did not write
 * @param wantingChildren the user's interfaces whose abstract {@code children()} its {@code Ops}
 *     implements
 * @param isWhole whether it is a root whose cases are all the subtypes that there can be
 * @param cases the alternatives that it covers, by name and with those that take subtypes last; a
 *     record that is a root covers itself
 * @param visitors the visitors that it generates
 * @param takenNames the visitors' names that types of the user's have
 * @param dataRecords the records of data that may have arrays in them
 */
public record Unit(
    ClassName type,
    Form form,
    boolean isPublic,
    List<TypeVariableName> variables,
    TypeName self,
    TypeName nodeType,
    List<TypeName> superOps,
    @Nullable Trees trees,
    Narrowing narrowing,
    @Nullable Product product,
    boolean describesItself,
    List<Copy> copies,
    List<TypeName> wantingChildren,
    boolean isWhole,
    List<Case> cases,
    @Nullable Visitors visitors,
    Set<ClassName> takenNames,
    List<DataRecord> dataRecords,
    Assumptions assumptions) {

  public enum Form {
    /** Its family's nodes are {@code TreeNode}s. */
    WITH_SUPERTYPE,
    /** They are not, and are used through the family's {@code Trees} class. */
    PLAIN,
    /** An error left nothing to generate but the names. */
    PLACEHOLDER
  }

  /** A root's {@code Trees} class; {@code variables} are those that its node type mentions. */
  public record Trees(List<TypeVariableName> variables) {}

  /**
   * The visitors of a sealed root.
   *
   * @param variables the root's type parameters, if its records pass them through
   * @param sorts the annotated sorts, for each of which a rewriter has an overload
   * @param sortHooks the hooks for any node and for each sort, each after those above it
   * @param hasFolder false if a type of the user's has the folder's name
   * @param hasSlots the same for the class of slot constants
   */
  public record Visitors(
      List<TypeVariableName> variables,
      List<TypeName> sorts,
      List<Case.Visit> sortHooks,
      boolean hasFolder,
      boolean hasSlots) {}

  /**
   * A copy method.
   *
   * @param implemented the user's interfaces that declare it, which the {@code Ops} must extend
   * @param inheritedTypes the member types of those, which would hide imports
   */
  public record Copy(
      Product.Component component, List<TypeName> implemented, List<String> inheritedTypes) {}

  /** A record that is opened only to compare, hash and print the arrays in it by their content. */
  public record DataRecord(Product product, boolean hasOwnText) {}

  public ClassName root() {
    return Names.raw(nodeType);
  }

  /**
   * Returns a visitor's usual name or, if the user has that, one such as {@code ExprTreeVisitor}.
   */
  public ClassName free(ClassName usual) {
    return takenNames.contains(usual)
        ? Names.beside(type, "Tree" + usual.simpleName().substring(Names.joined(type).length()))
        : usual;
  }

  public List<Case> listed() {
    return cases.stream().filter(each -> each.kind() == Case.Kind.LISTED).toList();
  }

  public List<Case> unlisted() {
    return cases.stream().filter(each -> each.kind() != Case.Kind.LISTED).toList();
  }

  /** The nodes whose code is in this unit's support class. */
  public List<Product> products() {
    return product != null && describesItself
        ? List.of(product)
        : listed().stream().map(Case::product).toList();
  }

  public boolean hasSupport() {
    return describesItself || !cases.isEmpty();
  }
}
