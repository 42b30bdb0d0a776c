package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;

/** Writes a copy method, for a record's {@code Ops} or for its family's {@code Trees}. */
final class CopyWriter {
  private CopyWriter() {}

  /** Returns a name for the record that is not the component's. */
  static String selfName(Product.Component changed) {
    return changed.name().equals("node") ? "self" : "node";
  }

  /** Completes a method in which the record goes by its {@link #selfName}. */
  static MethodSpec finish(
      MethodSpec.Builder method,
      Unit unit,
      TypeName type,
      Product product,
      Product.Component changed) {
    String name = changed.parameter().name();
    String self = selfName(changed);
    CodeBlock copy =
        product.build(
            type,
            product.components().stream()
                .map(
                    each ->
                        each.name().equals(changed.name())
                            ? CodeBlock.of("$N", name)
                            : each.read(self))
                .toList());
    // A wider type that is generic is known only with wildcards, unless it is the family's own.
    TypeName result =
        product.normalises()
                && Names.raw(product.result(type)).equals(unit.root())
                && !(type instanceof ClassName)
                && type.equals(unit.self())
            ? unit.nodeType()
            : product.result(type);
    // A factory may give a generic type other arguments than the node's, such as wildcards.
    if (product.normalises()
        || product.extent() == Product.Extent.SUBCLASSES
        || (product.hasFactory() && !(type instanceof ClassName))) {
      copy = CodeBlock.of("($T) ($T) $L", result, Names.OBJECT, copy);
    }
    if (product.extent() == Product.Extent.EXACT) {
      method.addCode("$T.requireExact($T.class, $N);\n", Names.PRODUCT, product.type(), self);
    }
    CodeBlock same = same(changed.erased(), name, changed.read(self));
    return method
        .addJavadoc(
            "{@return a copy with another {@code $1N}, or the node if that is the same}\n", name)
        .returns(result)
        .addParameter(changed.parameter())
        .varargs(changed.varargs())
        .addCode("return $L ? $N : $L;\n", same, self, copy)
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
