package dev.treenode.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the package-private class with a unit's type classes; for a root, it is the walker too.
 */
final class SupportWriter {
  /** Keeps each method that fills the table well below the size that the JIT refuses. */
  private static final int TYPES_IN_A_GROUP = 500;

  private final Unit unit;
  private final TypeClasses classes;

  SupportWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  TypeSpec write() {
    // Null is tolerated in any slot, whatever the record declares, so nullness is not tracked.
    TypeSpec.Builder support =
        Writers.generated(
                TypeSpec.classBuilder(Names.support(unit.type())),
                false,
                "unchecked",
                "rawtypes",
                "cast",
                "NullAway",
                "ReferenceEquality",
                "PatternMatchingInstanceof",
                "StatementSwitchToExpressionSwitch")
            .addJavadoc(
                "Tells the runtime the shape of {@code $L}. Not API.\n",
                String.join(".", unit.type().simpleNames()))
            .addModifiers(Modifier.FINAL);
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
    ProductWriter products = new ProductWriter(unit, classes);
    Unit.Visitors visitors = unit.visitors();
    if (unit.dispatch() == Unit.Dispatch.TABLE) {
      List<VisitorWriter> accepts =
          visitors == null
              ? List.of()
              : Stream.of(VisitorKind.values())
                  .map(kind -> new VisitorWriter(unit, visitors, kind))
                  .toList();
      addTable(support, accepts);
      for (Case each : unit.covered()) {
        TypeSpec.Builder type = products.node(each.product(), classes.caseBase());
        accepts.forEach(accept -> type.addMethod(accept.onTypeClass(each)));
        support.addType(type.build());
      }
    } else {
      unit.products()
          .forEach(product -> support.addType(products.node(product, Names.NODE_TYPE).build()));
    }
    classes.helpers().forEach(helper -> support.addType(products.helper(helper)));
    if (!unit.inspected().isEmpty()) {
      support.addMethod(inspected());
    }
    return support.build();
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
      List<Case> tested =
          unit.cases().stream()
              .filter(each -> each.nameable() && each.kind() != Case.Kind.BRANCH)
              .toList();
      method.addCode(
          Writers.chain(
              "node",
              tested,
              each -> each.isLeaf() ? CodeBlock.of("node") : classes.mapChildren(each, "depth")));
    } else if (unit.dispatch() == Unit.Dispatch.TABLE) {
      method
          .addStatement("$T type = TYPES.find(node)", Names.NODE_TYPE)
          .addStatement("if (type != null) return type.mapChildren(node, this, depth)");
    }
    return method.addStatement("return node.treeMapChildren(this, depth)").build();
  }

  private void addTable(TypeSpec.Builder support, List<VisitorWriter> accepts) {
    TypeName group = ParameterizedTypeName.get(ClassName.get(List.class), classes.caseBase());
    List<Product> products = unit.products();
    List<CodeBlock> groups = new ArrayList<>();
    for (int start = 0; start < products.size(); start += TYPES_IN_A_GROUP) {
      CodeBlock types =
          products.subList(start, Math.min(products.size(), start + TYPES_IN_A_GROUP)).stream()
              .map(product -> CodeBlock.of("$T.INSTANCE", classes.of(product)))
              .collect(CodeBlock.joining(",$W"));
      String name = "group" + groups.size();
      support.addMethod(
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .returns(group)
              .addStatement("return $T.of(new $T[] {$L})", List.class, classes.caseBase(), types)
              .build());
      groups.add(CodeBlock.of("$L()", name));
    }
    support.addField(
        FieldSpec.builder(
                ParameterizedTypeName.get(Names.TYPE_TABLE, classes.caseBase()),
                "TYPES",
                Modifier.STATIC,
                Modifier.FINAL)
            .initializer(
                "new $T<>($T.<$T>of($L))",
                Names.TYPE_TABLE,
                List.class,
                group,
                CodeBlock.join(groups, ", "))
            .build());
    TypeSpec.Builder base =
        TypeSpec.classBuilder(classes.caseBase())
            .addModifiers(Modifier.ABSTRACT, Modifier.STATIC)
            .superclass(Names.NODE_TYPE)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(
                        ParameterizedTypeName.get(ClassName.get(Class.class), Names.ANY), "type")
                    .addParameter(String.class, "simpleName")
                    .addParameter(String.class, "names")
                    .addParameter(ArrayTypeName.of(Names.SHAPE), "shapes")
                    .varargs()
                    .addStatement("super(type, simpleName, names, shapes)")
                    .build());
    accepts.forEach(accept -> base.addMethod(accept.onTypeClass(null)));
    support.addType(base.build());
  }
}
