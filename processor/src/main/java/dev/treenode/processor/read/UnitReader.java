package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Assumptions;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Narrowing;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Generics;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Reads an annotated type into a {@link Unit}. One reader serves one round. After an error it still
 * gives the best unit that it can, so that the user's code finds the generated names.
 */
public final class UnitReader {
  private final Hierarchy hierarchy;
  private final Generics generics;
  private final FamilyChecks families;
  private final FamilyFinder finder;
  private final NarrowingReader narrowings;
  private final Map<TypeElement, VisitReader> visits = new HashMap<>();
  private final MemberChecks checks;
  private final Elements elements;
  private final Subtypes subtypes;

  /**
   * An adopted root is a node only for those who name its adopter, so each set of them has a
   * reader.
   */
  private final Map<Map<TypeElement, TypeElement>, UnitReader> byAdopters = new HashMap<>();

  public UnitReader(Elements elements, Subtypes subtypes) {
    this(elements, subtypes, Map.of());
  }

  private UnitReader(Elements elements, Subtypes subtypes, Map<TypeElement, TypeElement> adopters) {
    this.elements = elements;
    this.subtypes = subtypes;
    hierarchy = new Hierarchy(adopters, subtypes);
    generics = new Generics(hierarchy);
    families = new FamilyChecks(hierarchy, generics, subtypes);
    checks = new MemberChecks(hierarchy, elements);
    finder = new FamilyFinder(hierarchy, elements, subtypes);
    narrowings = new NarrowingReader(hierarchy, finder);
  }

  public Unit read(TypeElement annotated, List<Problem> problems) {
    Map<TypeElement, TypeElement> adopters = new HashMap<>();
    hierarchy.ancestors(annotated).stream()
        .flatMap(each -> Declarations.option(each.element(), "adapters").stream())
        .forEach(
            adapter ->
                Declarations.adoptedBy(adapter).ifPresent(root -> adopters.put(root, adapter)));
    Declarations.adoptedBy(annotated).ifPresent(root -> adopters.put(root, annotated));
    UnitReader reader =
        adopters.isEmpty()
            ? this
            : byAdopters.computeIfAbsent(adopters, key -> new UnitReader(elements, subtypes, key));
    return reader.read(annotated, Declarations.adoptedBy(annotated).orElse(annotated), problems);
  }

  private Unit read(TypeElement annotated, TypeElement type, List<Problem> problems) {
    ClassName name = ClassName.get(annotated);
    if (!Declarations.canBeNode(type)) {
      problems.add(Message.NOT_A_RECORD.at(annotated, type));
      return placeholder(type);
    } else if (!Declarations.isVisibleIn(name.packageName(), type)) {
      problems.add(new Nameable(name.packageName()).inaccessible(annotated, type));
      return placeholder(type);
    } else if (!families.checkOptions(annotated, type, problems)) {
      return placeholder(type);
    } else if (!annotated.equals(type) && !finder.isPlain(type)) {
      problems.add(Message.NO_CASES.at(annotated, annotated, type));
      return placeholder(type);
    }
    TypeElement root = hierarchy.roots(Declared.self(type)).stream().findFirst().orElse(type);
    boolean isPlain = finder.isPlain(root);
    boolean isRoot = type.equals(root);
    Map<String, ProductReader> shapes = new HashMap<>();
    Function<String, ProductReader> shapesIn =
        packageName ->
            shapes.computeIfAbsent(
                packageName, key -> new ProductReader(hierarchy, finder, root, type, key));
    ProductReader own = shapesIn.apply(name.packageName());
    if (!own.checkBounds(type, problems)
        || !families.checkSupertypes(type, root, isPlain, problems)
        || !families.checkFamily(type, root, problems)) {
      return placeholder(type);
    } else if (isPlain && !isRoot && !hierarchy.isCovered(type)) {
      // Below a non-sealed branch, only the supertype lets a node say what it is.
      boolean unused = families.checkSupertypes(root, root, false, problems);
      return placeholder(type);
    }
    problems.addAll(families.missingMembers(root));
    problems.addAll(families.missingMembers(type));
    if (isRoot) {
      checks.checkRootIsDeclared(type, problems);
    }
    if (!isPlain) {
      checks.checkMethods(type, root, problems);
      if (families.lacksOps(root)) {
        return placeholder(type);
      }
    }
    CaseReader.Products products =
        (record, packageName, found) -> product(record, root, shapesIn.apply(packageName), found);
    Product product =
        hierarchy.isClosed(type) || !finder.isCase(type) || (isPlain && !isRoot)
            ? null
            : products.read(type, name.packageName(), problems);
    boolean covers = hierarchy.isClosed(type) && !hierarchy.isCovered(type);
    CaseReader caseReader = new CaseReader(hierarchy, finder, type, isPlain, products);
    List<Case> cases = List.of();
    if (covers) {
      cases =
          caseReader.read(
              type, visitReader(type), (member, found) -> belongs(member, root, found), problems);
    } else if (isRoot && product != null) {
      cases =
          List.of(
              caseReader.of(
                  type,
                  Case.Kind.LISTED,
                  product,
                  new Case.Visit("", product.type(), product.type(), product.type())));
    }
    List<TypeVariableName> variables = opsVariables(type);
    return new Unit(
        name,
        isPlain ? Unit.Form.PLAIN : Unit.Form.WITH_SUPERTYPE,
        Declarations.isPublic(type) && Declarations.isPublic(annotated),
        variables,
        variables.isEmpty() ? Generics.wildcarded(type) : Declared.self(type).typeName(),
        generics.nodeType(type, root),
        isPlain ? List.of() : superOps(type, root),
        isRoot && !cases.isEmpty() ? trees(root) : null,
        isPlain ? Narrowing.NONE : narrowings.read(type, root),
        product,
        product != null && !isRoot && finder.describesItself(type),
        product == null || isPlain
            ? List.of()
            : new CopyReader(hierarchy).read(type, product, problems),
        isPlain ? List.of() : checks.wantingChildren(type),
        isRoot && hierarchy.cases(root).isEmpty(),
        cases,
        isRoot && !cases.isEmpty() ? visitors(root) : null,
        isRoot ? takenNames(annotated) : Set.of(),
        own.dataRecords(),
        new AssumptionReader(hierarchy, elements, finder.reach(type, root), annotated)
            .read(covers ? hierarchy.members(type) : List.of(type), own.opened()));
  }

  private boolean belongs(TypeElement member, TypeElement root, List<Problem> problems) {
    boolean belongs = families.checkFamily(member, root, problems);
    if (!finder.isPlain(root)) {
      checks.checkMethods(member, root, problems);
    }
    return belongs;
  }

  private Unit.@Nullable Trees trees(TypeElement root) {
    if (!finder.hasTrees(root)) {
      return null;
    }
    boolean hasWildcards = generics.nodeType(root, root).equals(Generics.wildcarded(root));
    return new Unit.Trees(hasWildcards ? List.of() : Parameters.typeVariables(root));
  }

  /** Returns a unit whose types merely exist. */
  private Unit placeholder(TypeElement type) {
    ClassName name = ClassName.get(hierarchy.annotatedFor(type));
    boolean isRoot = hierarchy.roots(Declared.self(type)).equals(List.of(type));
    return new Unit(
        name,
        Unit.Form.PLACEHOLDER,
        Declarations.isPublic(type),
        opsVariables(type),
        name,
        name,
        List.of(),
        isRoot ? trees(type) : null,
        Narrowing.NONE,
        null,
        false,
        List.of(),
        List.of(),
        false,
        List.of(),
        isRoot ? visitors(type) : null,
        takenNames(hierarchy.annotatedFor(type)),
        List.of(),
        Assumptions.NONE);
  }

  private static List<TypeVariableName> opsVariables(TypeElement type) {
    return FamilyChecks.isOpsRaw(type) ? List.of() : Parameters.typeVariables(type);
  }

  private List<TypeName> superOps(TypeElement type, TypeElement root) {
    List<TypeName> nearest =
        hierarchy.nearestAnnotated(type).stream()
            .map(
                ancestor ->
                    Names.parameterized(
                        Names.ops(ClassName.get(ancestor.element())),
                        FamilyChecks.isOpsRaw(ancestor.element())
                            ? List.of()
                            : ancestor.arguments().stream().map(TypeRef::typeName).toList()))
            .toList();
    return nearest.isEmpty()
        ? List.of(ParameterizedTypeName.get(Names.TREE_NODE, generics.nodeType(type, root)))
        : nearest;
  }

  private Product product(
      TypeElement type, TypeElement root, ProductReader shapes, List<Problem> problems) {
    Product product = shapes.read(type, problems);
    int before = problems.size();
    checks.checkComponents(
        type, product, root, generics.nodeType(type, root), finder.isPlain(root), problems);
    return problems.size() == before ? product : Product.opaque(product.type());
  }

  private Unit.@Nullable Visitors visitors(TypeElement root) {
    TypeElement annotated = hierarchy.annotatedFor(root);
    if (!hierarchy.isClosed(root) || !Declarations.wantsVisitors(annotated)) {
      return null;
    }
    return visitReader(root)
        .visitors(name -> !Declarations.isHandWritten(elements, name, annotated));
  }

  private Set<ClassName> takenNames(TypeElement annotated) {
    return Names.visitors(ClassName.get(annotated)).stream()
        .filter(name -> Declarations.isHandWritten(elements, name, annotated))
        .collect(Collectors.toSet());
  }

  private VisitReader visitReader(TypeElement sealed) {
    return visits.computeIfAbsent(sealed, root -> new VisitReader(hierarchy, generics, root));
  }
}
