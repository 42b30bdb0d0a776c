package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;

/** Writes a copy method, for a record's {@code Ops} or for its family's {@code Trees}. */
final class CopyWriter {
  private CopyWriter() {}

  /** Returns a name for the record that is not the component's. */
  static String selfName(Product.Component changed) {
    return changed.name().equals("node") ? "self" : "node";
  }

  /** Completes a method in which the record goes by its {@link #selfName}. */
  static MethodSpec finish(
      MethodSpec.Builder method, TypeName type, Product product, Product.Component changed) {
    String name = changed.name();
    String self = selfName(changed);
    CodeBlock arguments =
        product.components().stream()
            .map(
                each ->
                    each.name().equals(name)
                        ? CodeBlock.of("$N", name)
                        : CodeBlock.of("$N.$N()", self, each.name()))
            .collect(CodeBlock.joining(", "));
    CodeBlock same = same(changed.erased(), name, CodeBlock.of("$N.$N()", self, name));
    return method
        .addJavadoc(
            "Returns a copy with another {@code $N}, or the node if it is the same.\n", name)
        .returns(type)
        .addParameter(changed.parameter())
        .varargs(changed.varargs())
        .addCode("return $L ? $N : new $T($L);\n", same, self, type, arguments)
        .build();
  }

  private static CodeBlock same(TypeName type, String parameter, CodeBlock current) {
    if (isFloating(type)) {
      // Boxing tells 0.0 from -0.0, and finds NaN the same as itself.
      return CodeBlock.of("(($T) $L).equals($N)", type.box(), current, parameter);
    }
    // The cast tells Error Prone that identity is meant, even of an Integer or an Optional.
    return type.isPrimitive() || type.equals(Names.OBJECT)
        ? CodeBlock.of("$N == $L", parameter, current)
        : CodeBlock.of("($T) $N == $L", Names.OBJECT, parameter, current);
  }

  static boolean isFloating(TypeName type) {
    return type.equals(TypeName.DOUBLE) || type.equals(TypeName.FLOAT);
  }
}
