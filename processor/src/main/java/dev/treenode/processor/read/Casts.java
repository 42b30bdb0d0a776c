package dev.treenode.processor.read;

import com.palantir.javapoet.TypeName;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.TypeRef;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** Works out the cast that makes a parameter take a component, and no other overload. */
final class Casts {
  private Casts() {}

  /** Returns the types of an intersection, or none if the value goes as it is given. */
  static List<TypeName> of(Part part, TypeRef given, Nameable nameable) {
    TypeRef taken = part.taken();
    List<TypeRef> bounds = taken.upperBounds();
    boolean isNeeded =
        taken instanceof TypeRef.Variable ? defeatsInference(taken, given) : differs(part, given);
    boolean isVisible =
        bounds.stream()
            .allMatch(
                each ->
                    each instanceof TypeRef.Array ? nameable.testWhole(each) : nameable.test(each));
    if (!isNeeded || !isVisible) {
      return List.of();
    }
    return taken instanceof TypeRef.Variable
        ? bounds.stream().map(TypeRef::erased).toList()
        : List.of(taken.erased());
  }

  /** A raw type also lets a {@code List<Lit>} go where a {@code List<Expr>} is declared. */
  private static boolean differs(Part part, TypeRef given) {
    TypeRef taken = part.taken();
    return part.converter() != null
        || !taken.erased().equals(given.erased())
        || (!taken.equals(given) && taken.mentioned().noneMatch(Casts::isOfClass));
  }

  /**
   * Whether a method's own variable needs its bounds spelled out, as several or generic ones do.
   */
  private static boolean defeatsInference(TypeRef variable, TypeRef given) {
    if (isOfClass(variable)
        || variable.parts().stream().anyMatch(TypeRef.Variable.class::isInstance)) {
      return false;
    }
    List<TypeRef> bounds = variable.upperBounds();
    return bounds.size() > 1
        || (given instanceof TypeRef.Variable
            ? given.upperBounds().size() > 1
            : bounds.stream().anyMatch(bound -> !bound.parts().isEmpty()));
  }

  /** Whether a type is a variable of a class, and not of a method. */
  private static boolean isOfClass(TypeRef type) {
    return type instanceof TypeRef.Variable variable
        && variable.element().getGenericElement() instanceof TypeElement;
  }
}
