package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/**
 * The workarounds for what javac and ECJ tell about types, each with its reason. Nothing else goes
 * by a type's text. Those for Eclipse's builder are in {@code EclipseBuilder}.
 */
public final class Compilers {
  private Compilers() {}

  /** ECJ throws if a member of a compiled class has a type that is not on the class path. */
  public static List<? extends Element> enclosed(TypeElement type) {
    try {
      return type.getEnclosedElements();
    } catch (RuntimeException e) {
      if (type.getKind() == ElementKind.RECORD) {
        throw e;
      }
      return List.of();
    }
  }

  /** A compiled type lacks {@code sealed} until javac has loaded it, as it does for its kind. */
  static Set<Modifier> modifiers(TypeElement type) {
    ElementKind unused = type.getKind();
    return type.getModifiers();
  }

  /** Whether a type has an enclosing instance. ECJ gives static types an enclosing type too. */
  static boolean isInner(DeclaredType type) {
    return type.getEnclosingType().getKind() == TypeKind.DECLARED
        && type.asElement().getKind() == ElementKind.CLASS
        && !type.asElement().getModifiers().contains(Modifier.STATIC);
  }

  /** ECJ gives the binary name of a nested annotation that is not on the class path. */
  static boolean isAnnotation(TypeElement type, ClassName annotation) {
    Name name = type.getQualifiedName();
    return name.contentEquals(annotation.canonicalName())
        || (annotation.enclosingClassName() != null
            && name.contentEquals(annotation.reflectionName()));
  }

  /** Whether a class literal names no class. For one, javac gives a text in place of the type. */
  public static boolean isMissingClass(Object value) {
    return !(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR;
  }

  /**
   * Whether a supertype, which may not exist yet, is one that is to be generated. The simple name
   * of a missing type is all that was written, dots included.
   */
  public static boolean mayBeNamed(TypeMirror supertype, ClassName generated) {
    String name =
        supertype instanceof DeclaredType declared
            ? declared.asElement().getSimpleName().toString()
            : "";
    return name.substring(name.lastIndexOf('.') + 1).equals(generated.simpleName())
        || isForgotten(supertype);
  }

  /** Whether a supertype, which may not exist yet, was written without type arguments. */
  public static boolean lacksArguments(TypeMirror supertype) {
    return !isForgotten(supertype)
        && supertype instanceof DeclaredType declared
        && declared.getTypeArguments().isEmpty();
  }

  /** Of a missing type with type arguments, javac 17 keeps neither the name nor the arguments. */
  private static boolean isForgotten(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR && type.toString().equals("<any>");
  }

  /**
   * Returns the type that is missing. ECJ takes all of {@code List<Missing>} for missing, and only
   * a missing type's text has its name on both compilers.
   */
  static TypeRef missingIn(TypeMirror type) {
    List<? extends TypeMirror> arguments =
        type instanceof DeclaredType declared ? declared.getTypeArguments() : List.of();
    return arguments.stream()
        .flatMap(argument -> TypeRef.of(argument).mentioned())
        .filter(TypeRef.Unresolved.class::isInstance)
        .findFirst()
        .orElseGet(
            () ->
                new TypeRef.Unresolved(type.toString().replaceAll("@[\\w.]+(\\([^)]*\\))? ", "")));
  }

  /** ECJ leaves a type annotation off a record's field if a value names a constant, as NaN does. */
  static TypeMirror betterAnnotated(TypeMirror ofField, TypeMirror ofComponent) {
    return annotationCount(ofComponent) > annotationCount(ofField) ? ofComponent : ofField;
  }

  private static int annotationCount(TypeMirror type) {
    Stream<? extends TypeMirror> parts = Stream.empty();
    if (type instanceof ArrayType array) {
      parts = Stream.of(array.getComponentType());
    } else if (type instanceof DeclaredType declared) {
      parts = declared.getTypeArguments().stream();
    } else if (type instanceof WildcardType wildcard) {
      parts =
          Stream.of(wildcard.getExtendsBound(), wildcard.getSuperBound()).filter(Objects::nonNull);
    }
    return type.getAnnotationMirrors().size() + parts.mapToInt(Compilers::annotationCount).sum();
  }

  /**
   * Whether the user wrote a record's method, such as {@code equals}. Neither compiler tells a
   * member's origin, and a class file has none. But the implicit methods are all final.
   */
  public static boolean isWrittenIn(TypeElement record, String method, List<TypeName> parameters) {
    return ElementFilter.methodsIn(record.getEnclosedElements()).stream()
        .anyMatch(
            each ->
                each.getSimpleName().contentEquals(method)
                    && Parameters.erasures(each.getParameters()).equals(parameters)
                    && !each.getModifiers().contains(Modifier.FINAL));
  }
}
