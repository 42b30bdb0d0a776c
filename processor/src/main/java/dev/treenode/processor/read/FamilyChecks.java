package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Compilers;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Generics;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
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

/** Checks that a type's supertypes put it in exactly one family. */
final class FamilyChecks {
  private final Hierarchy hierarchy;
  private final Subtypes subtypes;
  private final Generics generics;
  private final Map<TypeElement, List<Problem>> missingMembers = new HashMap<>();

  FamilyChecks(Hierarchy hierarchy, Generics generics, Subtypes subtypes) {
    this.hierarchy = hierarchy;
    this.subtypes = subtypes;
    this.generics = generics;
  }

  boolean checkSupertypes(
      TypeElement type, TypeElement root, boolean isPlain, List<Problem> problems) {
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
    if (!isPlain && !listsOps(type)) {
      boolean isOpenRoot =
          type.equals(root) && Declarations.isAbstractType(type) && !hierarchy.isClosed(type);
      problems.add(
          (isOpenRoot ? Message.OPEN_ROOT : Message.MISSING_OPS)
              .at(type, type, expected, Declarations.isInterface(type) ? "extends" : "implements"));
    } else if (missing.isPresent() && type.equals(root) && !hierarchy.isClosed(type)) {
      // The missing supertype may turn out to be its family.
      problems.add(Message.UNRESOLVED.at(type, type, TypeRef.of(missing.get())));
    } else if (isOpsRaw(type)
        && (!Declarations.isInterface(type) || generics.passesThrough(root))) {
      problems.add(Message.RAW_OPS.at(type, type, expected));
    } else {
      return true;
    }
    return false;
  }

  boolean checkFamily(TypeElement type, TypeElement root, List<Problem> problems) {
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
        && !(Declarations.isInterface(type) && hierarchy.isAnnotated(type))
        && !hierarchy.members(root).contains(type)) {
      // Only a root that lists the type lets its sorts know that they overlap.
      problems.add(
          Message.TWO_SORTS.at(type, type, sorts.get(0).element(), sorts.get(1).element()));
    } else {
      return true;
    }
    return false;
  }

  /**
   * Checks what a type's annotation says, where {@code root} is the type or the one that it adopts.
   */
  boolean checkOptions(TypeElement annotated, TypeElement root, List<Problem> problems) {
    int before = problems.size();
    Options unused = Options.read(List.of(annotated), hierarchy, problems);
    for (TypeElement each : Declarations.option(annotated, "cases")) {
      if (!hierarchy.isSubtype(each, root)) {
        problems.add(Message.CASE_OUTSIDE.at(annotated, annotated, each, root));
      }
    }
    for (String name : Declarations.texts(annotated, "packages")) {
      if (!subtypes.exists(name, annotated)) {
        problems.add(Message.NO_PACKAGE.at(annotated, annotated, name));
      }
    }
    if (!annotated.equals(root)
        && (new Hierarchy().isNode(Declared.self(root)) || hierarchy.isSubtype(annotated, root))) {
      problems.add(Message.OF_A_NODE.at(annotated, annotated, root));
    }
    return problems.size() == before;
  }

  /** Whether a family has no {@code TreeNode} supertype, which its root reports. */
  boolean lacksOps(TypeElement root) {
    return hierarchy.isAnnotated(root) && writtenOps(root).isEmpty();
  }

  static boolean listsOps(TypeElement type) {
    return writtenOps(type).isPresent();
  }

  private static Optional<? extends TypeMirror> writtenOps(TypeElement type) {
    return type.getInterfaces().stream()
        .filter(parent -> Hierarchy.isOpsOf(type, parent))
        .findFirst();
  }

  /** Whether a generic type lists its {@code Ops} without arguments, as it may if N has none. */
  static boolean isOpsRaw(TypeElement type) {
    return !type.getTypeParameters().isEmpty()
        && writtenOps(type).filter(Compilers::lacksArguments).isPresent();
  }

  /** Returns an error for each sealed interface, from a type down, that permits a missing type. */
  List<Problem> missingMembers(TypeElement type) {
    return missingMembers.computeIfAbsent(
        type,
        top ->
            Stream.concat(Stream.of(top), hierarchy.members(top).stream())
                .filter(Declarations::isSealed)
                .flatMap(
                    parent ->
                        Declarations.missingPermitted(parent)
                            .map(missing -> Message.UNRESOLVED.at(parent, parent, missing))
                            .stream())
                .toList());
  }
}
