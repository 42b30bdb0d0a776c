package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Answers questions about one declaration, such as whether it is sealed. */
public final class Declarations {
  private Declarations() {}

  public static Optional<? extends AnnotationMirror> annotation(
      Element element, ClassName annotation) {
    return element.getAnnotationMirrors().stream()
        .filter(
            mirror ->
                mirror.getAnnotationType().asElement() instanceof TypeElement type
                    && Compilers.isAnnotation(type, annotation))
        .findFirst();
  }

  public static boolean has(Element element, ClassName annotation) {
    return annotation(element, annotation).isPresent();
  }

  public static boolean is(TypeElement type, ClassName name) {
    return type.getQualifiedName().contentEquals(name.canonicalName());
  }

  static boolean isAnnotated(TypeElement type) {
    return canBeNode(type)
        && has(type, Names.TREE_NODE_CLASS)
        && values(type, Names.TREE_NODE_CLASS, "of").isEmpty();
  }

  /** Returns the value or the elements that an annotation was given for one of its members. */
  public static List<Object> values(Element element, ClassName annotation, String member) {
    return annotation(element, annotation).stream()
        .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
        .map(entry -> entry.getValue().getValue())
        .<Object>flatMap(
            value ->
                value instanceof List<?> list
                    ? list.stream().map(each -> ((AnnotationValue) each).getValue())
                    : Stream.of(value))
        .filter(value -> !(value instanceof TypeMirror type && type.getKind() == TypeKind.VOID))
        .toList();
  }

  public static List<TypeElement> classes(Element element, ClassName annotation, String member) {
    return values(element, annotation, member).stream()
        .flatMap(
            value ->
                value instanceof DeclaredType type && type.getKind() == TypeKind.DECLARED
                    ? Stream.of((TypeElement) type.asElement())
                    : Stream.empty())
        .toList();
  }

  public static List<TypeElement> option(TypeElement type, String member) {
    return classes(type, Names.TREE_NODE_CLASS, member);
  }

  /** Returns the root that a type's annotation names with {@code of}. */
  public static Optional<TypeElement> adoptedBy(TypeElement type) {
    return option(type, "of").stream().findFirst();
  }

  public static boolean wantsVisitors(TypeElement type) {
    return has(type, Names.TREE_NODE_CLASS)
        && !values(type, Names.TREE_NODE_CLASS, "visitors").contains(false);
  }

  public static boolean canBeNode(TypeElement type) {
    return type.getKind() != ElementKind.ANNOTATION_TYPE;
  }

  public static boolean isRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD;
  }

  public static boolean isInterface(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE;
  }

  public static boolean isSealed(TypeElement type) {
    return type.getKind() != ElementKind.ENUM
        && Compilers.modifiers(type).contains(Modifier.SEALED)
        && !isValueClass(type);
  }

  /** Whether a type only stands for the subtypes that it permits. */
  public static boolean isSealedGroup(TypeElement type) {
    return isAbstractType(type) && isSealed(type);
  }

  public static boolean isAbstractType(TypeElement type) {
    return isInterface(type) || (type.getKind() == ElementKind.CLASS && isAbstract(type));
  }

  /** Whether a type may have subtypes that it does not list. */
  public static boolean isExtensible(TypeElement type) {
    return (isInterface(type) || type.getKind() == ElementKind.CLASS)
        && !type.getModifiers().contains(Modifier.FINAL)
        && !type.getModifiers().contains(Modifier.SEALED);
  }

  /** Whether AutoValue or Immutables generates a type's one implementation. */
  public static boolean isValueClass(TypeElement type) {
    return has(type, Names.AUTO_VALUE) || has(type, Names.IMMUTABLES_VALUE);
  }

  public static boolean isPrivate(Element member) {
    return member.getModifiers().contains(Modifier.PRIVATE);
  }

  /** Returns the parameters of the constructors that are not private. */
  public static Stream<VariableElement> constructorParameters(TypeElement type) {
    return ElementFilter.constructorsIn(Compilers.enclosed(type)).stream()
        .filter(constructor -> !isPrivate(constructor))
        .flatMap(constructor -> constructor.getParameters().stream());
  }

  public static boolean isStatic(Element member) {
    return member.getModifiers().contains(Modifier.STATIC);
  }

  public static boolean isAbstract(Element method) {
    return method.getModifiers().contains(Modifier.ABSTRACT);
  }

  public static boolean isFromJdk(TypeElement type) {
    return type.getQualifiedName().toString().startsWith("java.");
  }

  /** Returns the permitted subtypes by name, since compilers disagree on their order. */
  public static List<TypeElement> permitted(TypeElement type) {
    return type.getPermittedSubclasses().stream()
        .filter(subtype -> subtype.getKind() == TypeKind.DECLARED)
        .map(subtype -> (TypeElement) ((DeclaredType) subtype).asElement())
        .sorted(byName())
        .toList();
  }

  /** Returns a permitted subtype that does not exist, or not yet. */
  public static Optional<TypeRef> missingPermitted(TypeElement type) {
    return type.getPermittedSubclasses().stream()
        .filter(subtype -> subtype.getKind() != TypeKind.DECLARED)
        .map(TypeRef::of)
        .findFirst();
  }

  /** Whether a name in a type's package belongs to a type that this processor did not write. */
  public static boolean isHandWritten(Elements elements, ClassName name, TypeElement neighbour) {
    TypeElement existing = find(elements, name, neighbour);
    return existing != null
        && existing.asType().getKind() != TypeKind.ERROR
        && !has(existing, Names.GENERATED);
  }

  public static Comparator<TypeElement> byName() {
    return Comparator.comparing(type -> type.getQualifiedName().toString());
  }

  public static TypeElement topLevel(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? topLevel(outer) : type;
  }

  public static boolean inOnePackage(TypeElement a, TypeElement b) {
    return ClassName.get(a).packageName().equals(ClassName.get(b).packageName());
  }

  public static boolean isPublic(TypeElement type) {
    return allEnclosing(type, each -> each.getModifiers().contains(Modifier.PUBLIC));
  }

  public static boolean isVisibleIn(String packageName, TypeElement type) {
    return isPublic(type)
        || (ClassName.get(type).packageName().equals(packageName)
            && allEnclosing(type, each -> !each.getModifiers().contains(Modifier.PRIVATE)));
  }

  private static boolean allEnclosing(TypeElement type, Predicate<TypeElement> test) {
    return test.test(type)
        && (!(type.getEnclosingElement() instanceof TypeElement outer)
            || allEnclosing(outer, test));
  }

  public static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(Compilers.enclosed(type)).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .toList();
  }

  public static TypeElement ownerOf(Element member) {
    return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
  }

  /** Returns where a component is declared. A record's field, unlike its component, has a line. */
  public static Element placeOf(TypeElement type, String component) {
    return Stream.<Element>concat(
            instanceFields(type).stream(),
            ElementFilter.methodsIn(Compilers.enclosed(type)).stream()
                .filter(method -> method.getParameters().isEmpty()))
        .filter(member -> member.getSimpleName().contentEquals(component))
        .findFirst()
        .orElse(type);
  }

  /** Returns the constructors and methods of a type that have an annotation. */
  public static List<ExecutableElement> marked(TypeElement type, ClassName annotation) {
    return isFromJdk(type)
        ? List.of()
        : Compilers.enclosed(type).stream()
            .filter(each -> each instanceof ExecutableElement && has(each, annotation))
            .map(ExecutableElement.class::cast)
            .toList();
  }

  /** Returns the texts that a type's {@code @TreeNodeClass} has for one of its members. */
  public static List<String> texts(TypeElement type, String member) {
    return values(type, Names.TREE_NODE_CLASS, member).stream().map(Object::toString).toList();
  }

  /** Returns a type by its name, if the module of another type can see it. */
  public static @Nullable TypeElement find(
      Elements elements, ClassName name, TypeElement neighbour) {
    var module = elements.getModuleOf(neighbour);
    return module == null
        ? elements.getTypeElement(name.canonicalName())
        : elements.getTypeElement(module, name.canonicalName());
  }

  /** Whether the module system lets the code around one type name another. */
  public static boolean isReadable(Elements elements, TypeElement type, TypeElement neighbour) {
    return Objects.equals(elements.getModuleOf(type), elements.getModuleOf(neighbour))
        || find(elements, ClassName.get(type), neighbour) != null;
  }
}
