package dev.treenode.processor.types;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.treenode.processor.model.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * A type that can be substituted and compared. The compiler's own type relations are of no use
 * here: the {@code Ops} supertypes do not exist yet, and javac lets a missing type match anything.
 */
public sealed interface TypeRef {
  record Primitive(TypeName name) implements TypeRef {}

  /** A class or interface; {@code arguments} ends with those of its enclosing types. */
  record Declared(TypeElement element, List<TypeRef> arguments) implements TypeRef {
    /** Returns a type as its own body sees it. */
    public static Declared self(TypeElement element) {
      return new Declared(
          element, element.getTypeParameters().stream().<TypeRef>map(Variable::new).toList());
    }

    /** Returns the type of a member or supertype, with this type's arguments filled in. */
    public TypeRef member(TypeMirror type) {
      return member(type, List.of());
    }

    /** As the other, for a generic method, whose own variables are known only by their bounds. */
    TypeRef member(TypeMirror type, List<? extends TypeParameterElement> own) {
      Map<Element, TypeRef> bindings = new HashMap<>();
      List<? extends TypeParameterElement> parameters = element.getTypeParameters();
      for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
        TypeRef argument = arguments.get(i);
        bindings.put(
            parameters.get(i),
            argument instanceof Wildcard wildcard
                ? new Captured(wildcard, new Variable(parameters.get(i)))
                : argument);
      }
      // A bound may mention the variables themselves, as Comparable<V> does.
      own.forEach(variable -> bindings.put(variable, new Wildcard(null, true)));
      own.forEach(variable -> bindings.put(variable, of(variable.getBounds().get(0), bindings)));
      return of(type, bindings);
    }
  }

  record Array(TypeRef element) implements TypeRef {}

  record Variable(TypeParameterElement element) implements TypeRef {}

  record Wildcard(@Nullable TypeRef bound, boolean isUpper) implements TypeRef {}

  /** A wildcard in the place of a type parameter, which has the bounds of both. */
  record Captured(Wildcard wildcard, Variable parameter) implements TypeRef {}

  record Unresolved(String name) implements TypeRef {
    @Override
    public String toString() {
      return name;
    }
  }

  static TypeRef of(TypeMirror type) {
    return of(type, Map.of());
  }

  /** Returns a type with some of its variables filled in. */
  static TypeRef of(TypeMirror type, Map<Element, TypeRef> bindings) {
    return switch (type.getKind()) {
      case DECLARED -> {
        List<TypeRef> arguments = new ArrayList<>();
        DeclaredType declared = (DeclaredType) type;
        declared.getTypeArguments().forEach(argument -> arguments.add(of(argument, bindings)));
        if (Compilers.isInner(declared)
            && of(declared.getEnclosingType(), bindings) instanceof Declared outer) {
          arguments.addAll(outer.arguments());
        }
        yield new Declared((TypeElement) declared.asElement(), arguments);
      }
      case ARRAY -> new Array(of(((ArrayType) type).getComponentType(), bindings));
      case TYPEVAR -> {
        TypeParameterElement parameter = (TypeParameterElement) ((TypeVariable) type).asElement();
        yield bindings.getOrDefault(parameter, new Variable(parameter));
      }
      case WILDCARD -> {
        WildcardType wildcard = (WildcardType) type;
        TypeMirror bound =
            wildcard.getSuperBound() != null
                ? wildcard.getSuperBound()
                : wildcard.getExtendsBound();
        yield new Wildcard(
            bound == null ? null : of(bound, bindings), wildcard.getSuperBound() == null);
      }
      default ->
          type.getKind().isPrimitive()
              ? new Primitive(TypeName.get(type))
              : Compilers.missingIn(type);
    };
  }

  /** Returns the types written directly inside this one; for a variable, its bounds. */
  default List<TypeRef> parts() {
    if (this instanceof Declared declared) {
      return declared.arguments();
    } else if (this instanceof Array array) {
      return List.of(array.element());
    } else if (this instanceof Variable variable) {
      return variable.element().getBounds().stream().map(TypeRef::of).toList();
    } else if (this instanceof Captured captured) {
      return List.of(captured.wildcard(), captured.parameter());
    }
    return this instanceof Wildcard wildcard && wildcard.bound() != null
        ? List.of(wildcard.bound())
        : List.of();
  }

  /** Returns this type and all written inside it, but not the bounds of variables. */
  default Stream<TypeRef> mentioned() {
    return this instanceof Variable
        ? Stream.of(this)
        : Stream.concat(Stream.of(this), parts().stream().flatMap(TypeRef::mentioned));
  }

  /** Returns the classes, arrays or primitives that a value of this type is known to be. */
  default List<TypeRef> upperBounds() {
    if (this instanceof Wildcard wildcard && !wildcard.isUpper()) {
      return List.of();
    }
    boolean isBound =
        this instanceof Wildcard || this instanceof Variable || this instanceof Captured;
    return isBound
        ? parts().stream().flatMap(part -> part.upperBounds().stream()).toList()
        : List.of(this);
  }

  default TypeName erased() {
    if (this instanceof Declared declared) {
      return ClassName.get(declared.element());
    } else if (this instanceof Array array) {
      return ArrayTypeName.of(array.element().erased());
    } else if (this instanceof Primitive primitive) {
      return primitive.name();
    }
    return this instanceof Unresolved || upperBounds().isEmpty()
        ? Names.OBJECT
        : upperBounds().get(0).erased();
  }

  /** Returns this type as source, without annotations. */
  default TypeName typeName() {
    if (this instanceof Declared declared) {
      List<TypeName> arguments =
          declared.arguments().stream()
              .limit(declared.element().getTypeParameters().size())
              .map(TypeRef::typeName)
              .toList();
      return Names.parameterized(ClassName.get(declared.element()), arguments);
    } else if (this instanceof Array array) {
      return ArrayTypeName.of(array.element().typeName());
    } else if (this instanceof Variable variable) {
      return TypeVariableName.get(variable.element().getSimpleName().toString());
    } else if (this instanceof Captured captured) {
      return captured.wildcard().typeName();
    } else if (this instanceof Wildcard wildcard) {
      TypeName bound = wildcard.bound() == null ? Names.OBJECT : wildcard.bound().typeName();
      return wildcard.isUpper()
          ? WildcardTypeName.subtypeOf(bound)
          : WildcardTypeName.supertypeOf(bound);
    }
    return erased();
  }
}
