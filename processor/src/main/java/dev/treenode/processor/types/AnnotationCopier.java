package dev.treenode.processor.types;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Copies an annotation. JavaPoet's own copy misprints NaN, infinities and empty arrays. */
final class AnnotationCopier {
  private AnnotationCopier() {}

  static AnnotationSpec copy(AnnotationMirror annotation) {
    AnnotationSpec.Builder copy =
        AnnotationSpec.builder(
            ClassName.get((TypeElement) annotation.getAnnotationType().asElement()));
    annotation
        .getElementValues()
        .forEach(
            (member, value) ->
                copy.addMember(member.getSimpleName().toString(), write(value.getValue())));
    return copy.build();
  }

  /** Whether every type in an annotation's values can be named, as well as its own. */
  static boolean canCopy(Object value, Nameable nameable) {
    if (value instanceof AnnotationMirror annotation) {
      return canCopy(annotation.getAnnotationType(), nameable)
          && canCopy(List.copyOf(annotation.getElementValues().values()), nameable);
    } else if (value instanceof List<?> elements) {
      return elements.stream()
          .allMatch(each -> canCopy(((AnnotationValue) each).getValue(), nameable));
    } else if (value instanceof VariableElement constant) {
      return canCopy(constant.asType(), nameable);
    }
    return !(value instanceof TypeMirror type)
        || type.getKind() == TypeKind.VOID
        || nameable.testWhole(TypeRef.of(type));
  }

  private static CodeBlock write(Object value) {
    if (value instanceof AnnotationMirror annotation) {
      return CodeBlock.of("$L", copy(annotation));
    } else if (value instanceof List<?> elements) {
      return elements.stream()
          .map(each -> write(((AnnotationValue) each).getValue()))
          .collect(CodeBlock.joining(", ", "{", "}"));
    } else if (value instanceof VariableElement constant) {
      return CodeBlock.of(
          "$T.$N",
          ClassName.get(Declarations.ownerOf(constant)),
          constant.getSimpleName().toString());
    } else if (value instanceof TypeMirror type) {
      return CodeBlock.of(
          "$T.class", type.getKind() == TypeKind.VOID ? TypeName.VOID : TypeRef.of(type).erased());
    } else if (value instanceof String text) {
      return CodeBlock.of("$S", text);
    } else if (value instanceof Character character) {
      return CodeBlock.of("(char) $L", (int) character);
    } else if (value instanceof Float || value instanceof Double) {
      double number = ((Number) value).doubleValue();
      String suffix = value instanceof Float ? "f" : "d";
      return Double.isFinite(number)
          ? CodeBlock.of("$L$L", value.toString(), suffix)
          : CodeBlock.of("$L$L / 0", Double.isNaN(number) ? 0 : (int) Math.signum(number), suffix);
    }
    return CodeBlock.of("$L$L", value.toString(), value instanceof Long ? "L" : "");
  }
}
