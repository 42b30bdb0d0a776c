package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the {@code Ops} interface, which ties a user's type to the runtime. */
final class OpsWriter {
  private final Unit unit;
  private final TypeClasses classes;

  OpsWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  TypeSpec write() {
    TypeSpec.Builder ops =
        Writers.generated(
                TypeSpec.interfaceBuilder(Names.ops(unit.type())),
                unit.isPublic(),
                "unchecked",
                "ReferenceEquality",
                "PatternMatchingInstanceof")
            .addJavadoc(
                "The generated part of {@code $L}, which alone may list it as a supertype.\n",
                String.join(".", unit.type().simpleNames()))
            .addTypeVariables(unit.variables())
            .addSuperinterfaces(
                unit.narrowing() == Narrowing.CHECKED_BY_CALLER
                    ? List.of(NarrowingWriter.supertypeOfOps(unit))
                    : unit.superOps());
    Product product = unit.product();
    if (product != null) {
      for (Unit.Copy copy : unit.copies()) {
        ops.addMethod(copyMethod(product, copy))
            .alwaysQualify(copy.inheritedTypes().toArray(String[]::new));
      }
      ops.addSuperinterfaces(
          unit.copies().stream().flatMap(copy -> copy.implemented().stream()).distinct().toList());
    }
    if (unit.narrowing() == Narrowing.ALWAYS_CHECKED) {
      ops.addMethods(new NarrowingWriter(unit).methods());
    }
    Unit.Visitors visitors = unit.visitors();
    if (visitors != null) {
      for (VisitorKind kind : VisitorKind.values()) {
        ops.addMethod(new VisitorWriter(unit, visitors, kind).accept(classes));
      }
    }
    return ops.addMethods(new DispatchWriter(unit, classes).write()).build();
  }

  private MethodSpec copyMethod(Product product, Unit.Copy copy) {
    Product.Component changed = copy.component();
    String name = changed.name();
    String self = name.equals("self") ? "node" : "self";
    CodeBlock arguments =
        product.components().stream()
            .map(
                each ->
                    each.name().equals(name)
                        ? CodeBlock.of("$N", name)
                        : CodeBlock.of("$N.$N()", self, each.name()))
            .collect(CodeBlock.joining(",$W"));
    CodeBlock same = same(changed.erased(), name, CodeBlock.of("$N.$N()", self, name));
    MethodSpec.Builder method = MethodSpec.methodBuilder(Names.copyMethod(name));
    if ((changed.isMeta() && Names.copyMethod(name).equals("withMeta"))
        || !copy.implemented().isEmpty()) {
      method.addAnnotation(Override.class);
    }
    return method
        .addJavadoc(
            "Returns a copy with another {@code $N}, or this node if it is the same.\n", name)
        .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
        .returns(unit.self())
        .addParameter(changed.parameter())
        .varargs(changed.varargs())
        .addStatement("$T $N = ($T) this", unit.self(), self, unit.self())
        .addStatement("return $L ? $N : new $T($L)", same, self, unit.self(), arguments)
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
