package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads annotated types, for one round. After an error it still gives the best unit it can. */
final class UnitReader {
  private final Hierarchy hierarchy = new Hierarchy();
  private final Generics generics = new Generics(hierarchy);
  private final FamilyChecks families = new FamilyChecks(hierarchy, generics);
  private final Reach reach = new Reach(hierarchy);
  private final FamilyFinder finder;
  private final NarrowingReader narrowings;
  private final Map<TypeElement, VisitReader> visits = new HashMap<>();
  private final MemberChecks checks;
  private final Elements elements;

  UnitReader(Elements elements) {
    this.elements = elements;
    checks = new MemberChecks(hierarchy, elements);
    finder = new FamilyFinder(hierarchy, elements);
    narrowings = new NarrowingReader(hierarchy, reach, finder);
  }

  Unit read(TypeElement type, List<Problem> problems) {
    ClassName name = ClassName.get(type);
    if (!Declarations.canBeNode(type)) {
      problems.add(Message.NOT_A_RECORD.at(type, type));
      return placeholder(type);
    }
    if (!Declarations.isVisibleIn(name.packageName(), type)) {
      problems.add(ShapeReader.inaccessible(type, type, name.packageName()));
      return placeholder(type);
    }
    TypeElement root = hierarchy.roots(Declared.self(type)).stream().findFirst().orElse(type);
    boolean isPlain = finder.isPlain(root);
    boolean isRoot = type.equals(root);
    Map<String, ShapeReader> shapes = new HashMap<>();
    Function<String, ShapeReader> shapesIn =
        packageName ->
            shapes.computeIfAbsent(
                packageName, key -> new ShapeReader(hierarchy, reach, finder, root, key));
    if (!shapesIn.apply(name.packageName()).checkBounds(type, problems)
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
        Declarations.isInterface(type) || (isPlain && !isRoot)
            ? null
            : products.read(type, name.packageName(), problems);
    boolean covers = Declarations.isSealedInterface(type) && !hierarchy.isCovered(type);
    CaseReader caseReader = new CaseReader(hierarchy, type, isPlain, products);
    List<Case> cases = List.of();
    if (covers) {
      cases =
          caseReader.read(
              type, visitReader(type), (member, found) -> belongs(member, root, found), problems);
    } else if (isRoot && product != null) {
      cases =
          List.of(caseReader.of(type, Case.Kind.LISTED, product, new Case.Visit("", name, name)));
    }
    List<TypeVariableName> variables = opsVariables(type);
    return new Unit(
        name,
        isPlain ? Unit.Form.PLAIN : Unit.Form.WITH_SUPERTYPE,
        Declarations.isPublic(type),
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
        cases,
        isRoot && !cases.isEmpty() ? visitors(root, problems) : null,
        inspected(covers ? hierarchy.members(type) : List.of(type), name.packageName()));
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

  private List<ClassName> inspected(List<TypeElement> nodes, String packageName) {
    // A build tool tracks files, so an enclosing type can stand for a hidden one.
    return reach.alternativesBehind(nodes).stream()
        .map(Declarations::topLevel)
        .filter(each -> Declarations.isVisibleIn(packageName, each))
        .distinct()
        .sorted(Declarations.byName())
        .map(ClassName::get)
        .toList();
  }

  /** Returns a unit whose types merely exist. */
  private Unit placeholder(TypeElement type) {
    ClassName name = ClassName.get(type);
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
        isRoot ? visitors(type, new ArrayList<>()) : null,
        List.of());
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
      TypeElement type, TypeElement root, ShapeReader shapes, List<Problem> problems) {
    Product product = shapes.read(type, problems);
    int before = problems.size();
    checks.checkComponents(
        type, product, root, generics.nodeType(type, root), finder.isPlain(root), problems);
    return problems.size() == before ? product : Product.opaque(product.type());
  }

  private Unit.@Nullable Visitors visitors(TypeElement root, List<Problem> problems) {
    if (!Declarations.isSealedInterface(root) || !Declarations.wantsVisitors(root)) {
      return null;
    }
    Optional<Problem> clash = visitorClash(root);
    if (clash.isPresent()) {
      problems.add(clash.get());
      return null;
    }
    return visitReader(root).visitors(name -> !Declarations.isHandWritten(elements, name, root));
  }

  private Optional<Problem> visitorClash(TypeElement root) {
    return Names.visitors(ClassName.get(root)).stream()
        .filter(name -> Declarations.isHandWritten(elements, name, root))
        .findFirst()
        .map(name -> Message.NAME_TAKEN.at(root, root, name.canonicalName()));
  }

  private VisitReader visitReader(TypeElement sealed) {
    return visits.computeIfAbsent(sealed, root -> new VisitReader(hierarchy, generics, root));
  }
}
