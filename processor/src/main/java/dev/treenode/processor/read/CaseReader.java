package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Generics;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/** Reads the records, enums, classes and non-sealed branches that an annotated type covers. */
final class CaseReader {
  /** Reads one record's components, with the errors in them. */
  interface Products {
    Product read(TypeElement record, String packageName, List<Problem> problems);
  }

  private final Hierarchy hierarchy;
  private final String packageName;
  private final boolean isPlain;
  private final Products products;

  private final FamilyFinder families;

  CaseReader(
      Hierarchy hierarchy,
      FamilyFinder families,
      TypeElement sealed,
      boolean isPlain,
      Products products) {
    this.hierarchy = hierarchy;
    this.families = families;
    packageName = ClassName.get(hierarchy.annotatedFor(sealed)).packageName();
    this.isPlain = isPlain;
    this.products = products;
  }

  /** Returns the cases by their qualified names, but with those that take subtypes last. */
  List<Case> read(
      TypeElement sealed,
      VisitReader visits,
      BiPredicate<TypeElement, List<Problem>> belongs,
      List<Problem> problems) {
    List<Case> cases = new ArrayList<>();
    for (TypeElement member : hierarchy.members(sealed)) {
      // A member with an Ops reports its own errors, but this must wait for what it waits for.
      boolean hasOps = !isPlain && hierarchy.isAnnotated(member) && !member.equals(sealed);
      List<Problem> found = new ArrayList<>();
      boolean isBranch = !Declarations.isSealedGroup(member) && !families.isCase(member);
      if (Declarations.isSealedGroup(member)) {
        boolean unused = belongs.test(member, found);
      } else if (!Declarations.isVisibleIn(packageName, member) && (isBranch || !hasOps)) {
        problems.add(new Nameable(packageName).inaccessible(member, member));
      } else {
        ClassName name = ClassName.get(member);
        boolean elsewhere = hasOps && !Declarations.inOnePackage(member, sealed);
        Product product =
            !belongs.test(member, found) || isBranch
                ? Product.opaque(name)
                : products.read(member, elsewhere ? name.packageName() : packageName, found);
        Case.Kind kind =
            isBranch ? Case.Kind.BRANCH : elsewhere ? Case.Kind.SELF_DESCRIBING : Case.Kind.LISTED;
        // A private record with an Ops has reported itself, and no code could name it.
        if (elsewhere || Declarations.isVisibleIn(packageName, member)) {
          cases.add(of(member, kind, product, visits.visit(member)));
        }
      }
      found.stream().filter(problem -> !hasOps || problem.mayResolveLater()).forEach(problems::add);
    }
    return specificFirst(cases);
  }

  /** A node belongs to the first case that it fits, so a supertype comes after its subtypes. */
  private static List<Case> specificFirst(List<Case> cases) {
    Set<ClassName> open =
        cases.stream().filter(Case::takesSubtypes).map(Case::type).collect(Collectors.toSet());
    return cases.stream()
        .sorted(
            Comparator.comparing((Case each) -> each.kind() == Case.Kind.BRANCH)
                .thenComparing(
                    each ->
                        each.takesSubtypes()
                            ? -each.supertypes().stream().filter(open::contains).count()
                            : Long.MIN_VALUE))
        .toList();
  }

  Case of(TypeElement member, Case.Kind kind, Product product, Case.Visit visit) {
    boolean boundsAreNameable =
        Declared.self(member).arguments().stream()
            .flatMap(variable -> variable.parts().stream())
            .flatMap(TypeRef::mentioned)
            .allMatch(new Nameable(packageName)::test);
    return new Case(
        ClassName.get(member),
        Generics.wildcarded(member),
        kind,
        Declarations.isVisibleIn(packageName, member),
        hierarchy.ancestors(member).stream()
            .map(ancestor -> ClassName.get(ancestor.element()))
            .collect(Collectors.toSet()),
        product,
        boundsAreNameable
            ? new Case.Declaration(
                Declared.self(member).typeName(),
                Parameters.typeVariables(member),
                Declarations.isPublic(member))
            : null,
        visit);
  }
}
