package dev.treenode.processor.diagnostics;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Spells declarations and types for an error, as the user would write them: without packages. */
public final class Spelling {
  private Spelling() {}

  /** Returns a name such as {@code Expr.Add} or {@code Expr.Add.left}. */
  public static String of(Element element) {
    return element.getEnclosingElement() instanceof TypeElement outer
        ? of(outer) + "." + element.getSimpleName()
        : element.getSimpleName().toString();
  }

  /** Returns a type without its annotations. */
  public static String of(TypeName type) {
    if (type instanceof ClassName name) {
      return String.join(".", name.simpleNames());
    } else if (type instanceof ArrayTypeName array) {
      return of(array.componentType()) + "[]";
    } else if (type instanceof ParameterizedTypeName generic) {
      return generic.typeArguments().stream()
          .map(Spelling::of)
          .collect(Collectors.joining(", ", of(generic.rawType()) + "<", ">"));
    } else if (type instanceof WildcardTypeName wildcard) {
      TypeName upper = wildcard.upperBounds().get(0);
      return !wildcard.lowerBounds().isEmpty()
          ? "? super " + of(wildcard.lowerBounds().get(0))
          : upper.equals(ClassName.OBJECT) ? "?" : "? extends " + of(upper);
    }
    return type.withoutAnnotations().toString();
  }

  /** Returns a method's heading. */
  public static String of(MethodSpec method) {
    return method.parameters().stream()
        .map(each -> of(each.type()) + " " + each.name())
        .collect(
            Collectors.joining(
                ", ",
                (method.modifiers().contains(Modifier.PROTECTED) ? "protected " : "public ")
                    + of(method.returnType())
                    + " "
                    + method.name()
                    + "(",
                ")"));
  }
}
