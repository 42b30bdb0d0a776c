package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads annotated types, for one round. After an error it still gives the best unit it can. */
final class UnitReader {
  private final Hierarchy hierarchy = new Hierarchy();
  private final Generics generics = new Generics(hierarchy);
  private final FamilyChecks families = new FamilyChecks(hierarchy, generics);
  private final Reach reach = new Reach(hierarchy);
  private final NarrowingReader narrowings = new NarrowingReader(hierarchy, reach);
  private final Map<TypeElement, VisitReader> visits = new HashMap<>();
  private final Map<TypeElement, Optional<Problem>> visitorClashes = new HashMap<>();
  private final MemberChecks checks;
  private final Elements elements;

  UnitReader(Elements elements) {
    this.elements = elements;
    checks = new MemberChecks(hierarchy, elements.getTypeElement(Names.TREE_NODE.canonicalName()));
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
    ShapeReader shapes = new ShapeReader(hierarchy, reach, root, name.packageName());
    if (!shapes.checkBounds(type, problems)
        || !families.checkSupertypes(type, root, problems)
        || !families.checkFamily(type, root, problems)) {
      return placeholder(type);
    }
    problems.addAll(families.missingMembers(root));
    problems.addAll(families.missingMembers(type));
    if (type.equals(root)) {
      checks.checkRootIsDeclared(type, problems);
    }
    boolean isInterface = Declarations.isInterface(type);
    checks.checkMethods(type, root, problems);
    boolean covers = Declarations.isSealedInterface(type) && !hierarchy.isCovered(type);
    List<TypeVariableName> variables = opsVariables(type);
    if (families.lacksOps(root)) {
      return placeholder(type);
    }
    Product product = isInterface ? null : product(type, root, shapes, problems);
    return new Unit(
        name,
        Declarations.isPublic(type),
        variables,
        variables.isEmpty() ? Generics.wildcarded(type) : Declared.self(type).typeName(),
        generics.nodeType(type, root),
        superOps(type, root),
        type.equals(root),
        narrowings.read(type, root),
        product,
        product == null ? List.of() : new CopyReader(hierarchy).read(type, product, problems),
        covers ? cases(type, root, shapes, problems) : List.of(),
        visitors(type, root, problems),
        inspected(covers ? hierarchy.members(type) : List.of(type), name.packageName()));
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
        Declarations.isPublic(type),
        opsVariables(type),
        name,
        name,
        List.of(),
        false,
        Narrowing.NONE,
        null,
        List.of(),
        List.of(),
        isRoot ? visitors(type, type, new ArrayList<>()) : null,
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
    checks.checkComponents(type, product, root, generics.nodeType(type, root), problems);
    return problems.size() == before ? product : Product.opaque(product.type());
  }

  private List<Case> cases(
      TypeElement sealed, TypeElement root, ShapeReader shapes, List<Problem> problems) {
    List<Case> cases = new ArrayList<>();
    String packageName = ClassName.get(sealed).packageName();
    for (TypeElement member : hierarchy.members(sealed)) {
      boolean annotated = hierarchy.isAnnotated(member);
      // An annotated member reports its own errors, but this must wait for what it waits for.
      List<Problem> found = new ArrayList<>();
      boolean nameable = Declarations.isVisibleIn(packageName, member);
      boolean isBranch = Declarations.isInterface(member);
      if (!Declarations.canBeNode(member)) {
        found.add(Message.NOT_A_RECORD.at(member, member));
      } else if (!nameable && !Declarations.isSealedInterface(member) && (isBranch || !annotated)) {
        problems.add(ShapeReader.inaccessible(member, member, packageName));
      } else {
        boolean belongs = families.checkFamily(member, root, found);
        checks.checkMethods(member, root, found);
        if (!Declarations.isSealedInterface(member)) {
          ClassName name = ClassName.get(member);
          Case.Kind kind =
              isBranch ? Case.Kind.BRANCH : annotated ? Case.Kind.ANNOTATED : Case.Kind.COVERED;
          Product product =
              isBranch || !belongs
                  ? Product.opaque(name)
                  : product(
                      member,
                      root,
                      annotated
                          ? new ShapeReader(hierarchy, reach, root, name.packageName())
                          : shapes,
                      found);
          cases.add(
              new Case(
                  name,
                  Generics.wildcarded(member),
                  kind,
                  nameable,
                  product,
                  visitReader(sealed).visit(member)));
        }
      }
      found.stream()
          .filter(problem -> !annotated || problem.mayResolveLater())
          .forEach(problems::add);
    }
    // Half of a tree is leaves. A branch goes last, since a record may be in one as well.
    cases.sort(
        Comparator.comparing((Case each) -> each.kind() == Case.Kind.BRANCH)
            .thenComparing(each -> !each.isLeaf()));
    return cases;
  }

  private Unit.@Nullable Visitors visitors(
      TypeElement type, TypeElement root, List<Problem> problems) {
    if (!Declarations.isSealedInterface(root) || !Declarations.wantsVisitors(root)) {
      return null;
    }
    Optional<Problem> clash = visitorClashes.computeIfAbsent(root, this::visitorClash);
    if (clash.isPresent()) {
      problems.add(clash.get());
      return null;
    }
    VisitReader reader = visitReader(root);
    return type.equals(root) || (!Declarations.isInterface(type) && reader.isCase(type))
        ? reader.visitors(type)
        : null;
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
