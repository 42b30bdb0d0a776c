package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the table that finds the type class of a large family's node, and calls its visitors. */
final class TableWriter {
  /** Keeps each method that fills the table well below the size that the JIT refuses. */
  private static final int TYPES_IN_A_GROUP = 500;

  private final Unit unit;
  private final TypeClasses classes;
  private final boolean hasVisitors;
  private final ClassName plain;
  private final ClassName withContext;

  TableWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
    hasVisitors = unit.visitors() != null;
    plain = VisitorKind.PLAIN.nameFor(unit.type());
    withContext = VisitorKind.WITH_CONTEXT.nameFor(unit.type());
  }

  void addTo(TypeSpec.Builder support, ProductWriter products) {
    addTable(support);
    support.addType(base(products));
    for (Case each : unit.covered()) {
      TypeSpec.Builder type = products.node(each.product(), classes.caseBase());
      if (hasVisitors) {
        type.addMethod(
            acceptEither()
                .addCode(
                    "$1T self = ($1T) node;\nreturn plain != null ? plain.visit$2L(self) : withContext.visit$2L(self, context);\n",
                    each.type(),
                    each.visit().suffix())
                .build());
      }
      support.addType(type.build());
    }
  }

  private void addTable(TypeSpec.Builder support) {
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
  }

  private TypeSpec base(ProductWriter products) {
    TypeSpec.Builder base = products.caseBase();
    if (hasVisitors) {
      base.addMethod(acceptEither().addModifiers(Modifier.ABSTRACT).build())
          .addMethod(
              takingNode("accept")
                  .addParameter(plain, "plain")
                  .addStatement("return acceptEither(node, plain, null, null)")
                  .build())
          .addMethod(
              takingNode("accept")
                  .addParameter(withContext, "withContext")
                  .addParameter(Names.OBJECT, "context")
                  .addStatement("return acceptEither(node, null, withContext, context)")
                  .build());
    }
    return base.build();
  }

  /** One method for both kinds of visitor, since each record has a copy to compile. */
  private MethodSpec.Builder acceptEither() {
    return takingNode("acceptEither")
        .addParameter(plain, "plain")
        .addParameter(withContext, "withContext")
        .addParameter(Names.OBJECT, "context");
  }

  private static MethodSpec.Builder takingNode(String name) {
    return MethodSpec.methodBuilder(name).returns(Names.OBJECT).addParameter(Names.OBJECT, "node");
  }
}
