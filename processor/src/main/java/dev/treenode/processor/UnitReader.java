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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads annotated types, for one round. After an error it still gives the best unit it can. */
final class UnitReader {
  private final Hierarchy hierarchy = new Hierarchy();
  private final Generics generics = new Generics(hierarchy);
  private final Reach reach = new Reach(hierarchy);
  private final Map<TypeElement, VisitReader> visits = new HashMap<>();
  private final Map<TypeElement, List<Problem>> missingMembers = new HashMap<>();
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
        || !checkSupertypes(type, root, problems)
        || !checkFamily(type, root, problems)) {
      return placeholder(type);
    }
    problems.addAll(missingMembers(root));
    problems.addAll(missingMembers(type));
    if (type.equals(root)) {
      checks.checkRootIsDeclared(type, problems);
    }
    boolean isInterface = Declarations.isInterface(type);
    checks.checkMethods(type, root, problems);
    boolean covers = Declarations.isSealedInterface(type) && !hierarchy.isCovered(type);
    List<TypeVariableName> variables = opsVariables(type);
    // Without the root's Ops the family has no TreeNode, and the root reports that.
    if (hierarchy.isAnnotated(root) && writtenOps(root).isEmpty()) {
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
        isInterface && !type.equals(root),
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

  private List<Problem> missingMembers(TypeElement type) {
    return missingMembers.computeIfAbsent(
        type,
        top ->
            Stream.concat(Stream.of(top), hierarchy.members(top).stream())
                .filter(Declarations::isSealedInterface)
                .flatMap(
                    parent ->
                        Declarations.missingPermitted(parent)
                            .map(missing -> Message.UNRESOLVED.at(parent, parent, missing))
                            .stream())
                .toList());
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
        false,
        null,
        List.of(),
        List.of(),
        isRoot ? visitors(type, type, new ArrayList<>()) : null,
        List.of());
  }

  private boolean checkSupertypes(TypeElement type, TypeElement root, List<Problem> problems) {
    ClassName ops = Names.ops(ClassName.get(type));
    String arguments =
        type.getTypeParameters().stream()
            .map(Element::getSimpleName)
            .collect(Collectors.joining(", "));
    String expected = ops.simpleName() + (arguments.isEmpty() ? "" : "<" + arguments + ">");
    Optional<? extends TypeMirror> missing =
        type.getInterfaces().stream()
            .filter(
                parent -> parent.getKind() == TypeKind.ERROR && !Hierarchy.isOpsOf(type, parent))
            .findFirst();
    if (writtenOps(type).isEmpty()) {
      problems.add(
          Message.MISSING_OPS.at(
              type, type, expected, Declarations.isInterface(type) ? "extends" : "implements"));
    } else if (missing.isPresent() && type.equals(root) && !Declarations.isSealedInterface(type)) {
      // The missing supertype may turn out to be its family.
      problems.add(Message.UNRESOLVED.at(type, type, missing.get().toString()));
    } else if (isOpsRaw(type)
        && (!Declarations.isInterface(type) || generics.passesThrough(root))) {
      problems.add(Message.RAW_OPS.at(type, type, expected));
    } else {
      return true;
    }
    return false;
  }

  private boolean checkFamily(TypeElement type, TypeElement root, List<Problem> problems) {
    List<TypeElement> roots = hierarchy.roots(Declared.self(type));
    List<Declared> sorts = hierarchy.nearestAnnotated(type);
    Optional<TypeRef> variable =
        hierarchy.ancestors(type).stream()
            .filter(ancestor -> Declarations.is(ancestor.element(), Names.TREE_NODE))
            .flatMap(ancestor -> ancestor.arguments().stream())
            .filter(TypeRef.Variable.class::isInstance)
            .findFirst();
    if (variable.isPresent()) {
      problems.add(Message.SHARED_BASE.at(type, type, variable.get().typeName()));
    } else if (roots.size() > 1) {
      // Only the topmost type of the two families is reported, not all that is below it.
      if (hierarchy.parents(Declared.self(type)).stream()
          .noneMatch(
              parent ->
                  hierarchy.roots(parent).size() > 1 && hierarchy.isCovered(parent.element()))) {
        problems.add(Message.TWO_FAMILIES.at(type, type, roots.get(0), roots.get(1)));
      }
    } else if (!hierarchy.isSubtype(type, root)) {
      problems.add(Message.OUTSIDE_FAMILY.at(type, type, root));
    } else if (sorts.size() > 1
        && !(Declarations.isInterface(type) && hierarchy.isAnnotated(type))) {
      problems.add(
          Message.TWO_SORTS.at(type, type, sorts.get(0).element(), sorts.get(1).element()));
    } else {
      return true;
    }
    return false;
  }

  private static Optional<? extends TypeMirror> writtenOps(TypeElement type) {
    return type.getInterfaces().stream()
        .filter(parent -> Hierarchy.isOpsOf(type, parent))
        .findFirst();
  }

  /** Whether a generic type lists its {@code Ops} without arguments, as it may if N has none. */
  private static boolean isOpsRaw(TypeElement type) {
    return !type.getTypeParameters().isEmpty()
        && writtenOps(type).filter(ops -> !ops.toString().contains("<")).isPresent();
  }

  private static List<TypeVariableName> opsVariables(TypeElement type) {
    return isOpsRaw(type) ? List.of() : Parameters.typeVariables(type);
  }

  private List<TypeName> superOps(TypeElement type, TypeElement root) {
    List<TypeName> nearest =
        hierarchy.nearestAnnotated(type).stream()
            .map(
                ancestor ->
                    Names.parameterized(
                        Names.ops(ClassName.get(ancestor.element())),
                        isOpsRaw(ancestor.element())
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
        boolean belongs = checkFamily(member, root, found);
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
