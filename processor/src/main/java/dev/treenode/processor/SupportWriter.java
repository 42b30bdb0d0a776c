package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/**
 * Writes the package-private class with a unit's type classes; for a root, it is the walker too.
 */
final class SupportWriter {
  private final Unit unit;
  private final TypeClasses classes;

  SupportWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  TypeSpec write() {
    ProductWriter products = new ProductWriter(unit, classes);
    TypeSpec.Builder support =
        unit.isItsOwnTypeClass()
            ? products.node(unit.products().get(0), Names.NODE_TYPE)
            : holder(products);
    // Null is tolerated in any slot, whatever the record declares, so nullness is not tracked.
    Writers.generated(
            support,
            false,
            "unchecked",
            "cast",
            "NullAway",
            "ReferenceEquality",
            "PatternMatchingInstanceof",
            "StatementSwitchToExpressionSwitch")
        .addJavadoc(
            "Tells the runtime the shape of {@code $L}. Not API.\n",
            String.join(".", unit.type().simpleNames()));
    classes.helpers().forEach(helper -> support.addType(products.helper(helper)));
    if (!unit.inspected().isEmpty()) {
      support.addMethod(inspected());
    }
    return support.build();
  }

  private TypeSpec.Builder holder(ProductWriter products) {
    TypeSpec.Builder support =
        TypeSpec.classBuilder(Names.support(unit.type())).addModifiers(Modifier.FINAL);
    if (unit.hasWalker()) {
      support
          .superclass(Names.WALKER)
          .addMethod(
              MethodSpec.constructorBuilder()
                  .addStatement(
                      "super(/* mayHaveOrigins= */ $L, /* nodesDispatch= */ $L,$W/* crossesFamilies= */ false)",
                      unit.mayHaveOrigins(),
                      unit.dispatch() == Unit.Dispatch.SELF)
                  .build())
          .addMethod(mapChildren());
    } else {
      support.addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    }
    if (unit.dispatch() == Unit.Dispatch.TABLE) {
      new TableWriter(unit, classes).addTo(support, products);
    } else if (unit.product() != null) {
      support.addType(products.node(unit.product(), Names.NODE_TYPE).build());
    } else if (!unit.covered().isEmpty()) {
      new ChainWriter(unit, classes).addTo(support, products);
    }
    return support;
  }

  /** Gradle follows signatures from class to class, but not a chain of {@code permits}. */
  private MethodSpec inspected() {
    CodeBlock literals =
        unit.inspected().stream()
            .map(type -> CodeBlock.of("$T.class", type))
            .collect(CodeBlock.joining(",$W"));
    return MethodSpec.methodBuilder("inspected")
        .addJavadoc("Never called: makes an incremental build redo this file if these change.\n")
        .addModifiers(Modifier.STATIC)
        .returns(Object[].class)
        .addStatement("return new $T[] {$L}", Object.class, literals)
        .build();
  }

  private MethodSpec mapChildren() {
    MethodSpec.Builder method = Writers.mapChildren().addParameter(TypeName.INT, "depth");
    if (unit.dispatch() == Unit.Dispatch.CHAIN) {
      method.addCode(new ChainWriter(unit, classes).mapChildren());
    } else if (unit.dispatch() == Unit.Dispatch.TABLE) {
      method
          .addStatement("$T type = TYPES.find(node)", Names.NODE_TYPE)
          .addStatement("if (type != null) return type.mapChildren(node, this, depth)");
    }
    return method.addStatement("return node.treeMapChildren(this, depth)").build();
  }
}
