package dev.treenode.processor.types;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.treenode.processor.model.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;

/** Declares a copy method's parameter as the user declared the component. */
public final class Parameters {
  private static final Set<String> NULLABLE_NAMES = Set.of("Nullable", "CheckForNull");

  private Parameters() {}

  public static ParameterSpec of(Element reader, String name, Nameable nameable) {
    // A record's field has the declaration annotations, which its component may lack.
    Element field =
        reader.getKind() == ElementKind.RECORD_COMPONENT
            ? Declarations.placeOf(Declarations.ownerOf(reader), name)
            : reader;
    TypeMirror declared =
        Compilers.betterAnnotated(State.declaredType(field), State.declaredType(reader));
    Set<Element> onType = new HashSet<>();
    for (TypeMirror type = declared;
        type != null;
        type = type instanceof ArrayType array ? array.getComponentType() : null) {
      type.getAnnotationMirrors()
          .forEach(mirror -> onType.add(mirror.getAnnotationType().asElement()));
    }
    List<AnnotationSpec> nullness =
        field.getAnnotationMirrors().stream()
            .filter(
                mirror ->
                    NULLABLE_NAMES.contains(
                        mirror.getAnnotationType().asElement().getSimpleName().toString()))
            .filter(mirror -> !onType.contains(mirror.getAnnotationType().asElement()))
            .filter(mirror -> AnnotationCopier.canCopy(mirror, nameable))
            .map(AnnotationCopier::copy)
            .toList();
    return ParameterSpec.builder(annotated(declared, nameable), name)
        .addAnnotations(nullness)
        .build();
  }

  /**
   * Whether a copy method can be varargs as the constructor is, without a heap pollution warning.
   */
  public static boolean isVarargs(RecordComponentElement component) {
    TypeElement record = Declarations.ownerOf(component);
    List<? extends RecordComponentElement> components = record.getRecordComponents();
    TypeRef type = TypeRef.of(component.asType());
    return type instanceof TypeRef.Array
        && type.typeName().equals(type.erased())
        && components.get(components.size() - 1).equals(component)
        && ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
            .anyMatch(
                constructor ->
                    constructor.isVarArgs()
                        && erasures(constructor.getParameters()).equals(erasures(components)));
  }

  public static List<TypeName> erasures(List<? extends Element> variables) {
    return variables.stream().map(variable -> TypeRef.of(variable.asType()).erased()).toList();
  }

  public static List<TypeVariableName> typeVariables(TypeElement type) {
    return type.getTypeParameters().stream()
        .map(
            parameter ->
                TypeVariableName.get(
                    parameter.getSimpleName().toString(),
                    parameter.getBounds().stream()
                        .map(
                            bound ->
                                annotated(bound, new Nameable(ClassName.get(type).packageName())))
                        .toArray(TypeName[]::new)))
        .toList();
  }

  /** As {@code TypeName.get}, which drops type annotations. */
  private static TypeName annotated(TypeMirror type, Nameable user) {
    TypeName bare = TypeName.get(type);
    if (type instanceof ArrayType array) {
      bare = ArrayTypeName.of(annotated(array.getComponentType(), user));
    } else if (type instanceof WildcardType wildcard && wildcard.getExtendsBound() != null) {
      bare = WildcardTypeName.subtypeOf(annotated(wildcard.getExtendsBound(), user));
    } else if (type instanceof WildcardType wildcard && wildcard.getSuperBound() != null) {
      bare = WildcardTypeName.supertypeOf(annotated(wildcard.getSuperBound(), user));
    } else if (bare instanceof ParameterizedTypeName generic
        && type instanceof DeclaredType declared
        && !Compilers.isInner(declared)) {
      bare =
          Names.parameterized(
              generic.rawType(),
              declared.getTypeArguments().stream().map(each -> annotated(each, user)).toList());
    }
    List<AnnotationSpec> annotations =
        type.getAnnotationMirrors().stream()
            .filter(mirror -> AnnotationCopier.canCopy(mirror, user))
            .map(AnnotationCopier::copy)
            .toList();
    return annotations.isEmpty() ? bare : bare.annotated(annotations);
  }
}
