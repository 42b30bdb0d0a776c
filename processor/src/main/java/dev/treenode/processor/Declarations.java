package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Small questions about elements. */
final class Declarations {
  private Declarations() {}

  static Optional<? extends AnnotationMirror> annotation(Element element, ClassName annotation) {
    return element.getAnnotationMirrors().stream()
        .filter(
            mirror ->
                mirror.getAnnotationType().asElement() instanceof TypeElement type
                    && is(type, annotation))
        .findFirst();
  }

  static boolean has(Element element, ClassName annotation) {
    return annotation(element, annotation).isPresent();
  }

  static boolean is(TypeElement type, ClassName name) {
    return type.getQualifiedName().contentEquals(name.canonicalName());
  }

  static boolean isAnnotated(TypeElement type) {
    return canBeNode(type) && has(type, Names.TREE_NODE_CLASS);
  }

  static boolean wantsVisitors(TypeElement type) {
    return annotation(type, Names.TREE_NODE_CLASS)
        .map(
            mirror ->
                mirror.getElementValues().values().stream()
                    .noneMatch(value -> Boolean.FALSE.equals(value.getValue())))
        .orElse(false);
  }

  static boolean canBeNode(TypeElement type) {
    return isInterface(type) || isRecord(type) || type.getKind() == ElementKind.ENUM;
  }

  static boolean isRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD;
  }

  static boolean isInterface(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE;
  }

  static boolean isSealedInterface(TypeElement type) {
    // getKind() comes first, since it makes javac load a compiled type's modifiers.
    return isInterface(type) && type.getModifiers().contains(Modifier.SEALED);
  }

  /** Whether a type has an enclosing instance. ECJ gives static types an enclosing type too. */
  static boolean isInner(DeclaredType type) {
    return type.getEnclosingType().getKind() == TypeKind.DECLARED
        && type.asElement().getKind() == ElementKind.CLASS
        && !type.asElement().getModifiers().contains(Modifier.STATIC);
  }

  static boolean isAbstract(Element method) {
    return method.getModifiers().contains(Modifier.ABSTRACT);
  }

  static boolean isFromJdk(TypeElement type) {
    return type.getQualifiedName().toString().startsWith("java.");
  }

  /** Returns the permitted subtypes by name, since compilers disagree on their order. */
  static List<TypeElement> permitted(TypeElement type) {
    return type.getPermittedSubclasses().stream()
        .filter(subtype -> subtype.getKind() == TypeKind.DECLARED)
        .map(subtype -> (TypeElement) ((DeclaredType) subtype).asElement())
        .sorted(byName())
        .toList();
  }

  /** Returns a permitted subtype that does not exist, or not yet. */
  static Optional<TypeRef> missingPermitted(TypeElement type) {
    return type.getPermittedSubclasses().stream()
        .filter(subtype -> subtype.getKind() != TypeKind.DECLARED)
        .map(TypeRef::of)
        .findFirst();
  }

  /** Whether a name in a type's package belongs to a type that this processor did not write. */
  static boolean isHandWritten(Elements elements, ClassName name, TypeElement neighbour) {
    var module = elements.getModuleOf(neighbour);
    TypeElement existing =
        module == null
            ? elements.getTypeElement(name.canonicalName())
            : elements.getTypeElement(module, name.canonicalName());
    return existing != null
        && existing.asType().getKind() != TypeKind.ERROR
        && !has(existing, Names.GENERATED);
  }

  static Comparator<TypeElement> byName() {
    return Comparator.comparing(type -> type.getQualifiedName().toString());
  }

  static TypeElement topLevel(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? topLevel(outer) : type;
  }

  static boolean inOnePackage(TypeElement a, TypeElement b) {
    return ClassName.get(a).packageName().equals(ClassName.get(b).packageName());
  }

  static boolean isPublic(TypeElement type) {
    return allEnclosing(type, each -> each.getModifiers().contains(Modifier.PUBLIC));
  }

  static boolean isVisibleIn(String packageName, TypeElement type) {
    return isPublic(type)
        || (ClassName.get(type).packageName().equals(packageName)
            && allEnclosing(type, each -> !each.getModifiers().contains(Modifier.PRIVATE)));
  }

  private static boolean allEnclosing(TypeElement type, Predicate<TypeElement> test) {
    return test.test(type)
        && (!(type.getEnclosingElement() instanceof TypeElement outer)
            || allEnclosing(outer, test));
  }

  /** Returns a name such as {@code Expr.Add} or {@code Expr.Add.left}. */
  static String describe(Element element) {
    return element.getEnclosingElement() instanceof TypeElement outer
        ? describe(outer) + "." + element.getSimpleName()
        : element.getSimpleName().toString();
  }

  static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .toList();
  }

  static TypeElement recordOf(RecordComponentElement component) {
    return (TypeElement) Objects.requireNonNull(component.getEnclosingElement());
  }

  static boolean isNotChild(RecordComponentElement component) {
    return has(component, Names.NOT_CHILD) || has(fieldOf(component), Names.NOT_CHILD);
  }

  /** Returns the field behind a component: unlike the component, it always has a source line. */
  static Element fieldOf(RecordComponentElement component) {
    for (VariableElement field : instanceFields(recordOf(component))) {
      if (field.getSimpleName().contentEquals(component.getSimpleName())) {
        return field;
      }
    }
    return component;
  }
}
