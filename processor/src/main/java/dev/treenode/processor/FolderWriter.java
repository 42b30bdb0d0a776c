package dev.treenode.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes a sealed root's folder, and the calls to it from the family's support class. */
final class FolderWriter {
  private static final ClassName RUN = Names.spi("FolderRun");

  private final Unit unit;
  private final Unit.Visitors visitors;
  private final ClassName name;
  private final FolderMethods methods;

  FolderWriter(Unit unit, Unit.Visitors visitors) {
    this.unit = unit;
    this.visitors = visitors;
    name = Names.folder(unit.type());
    methods = new FolderMethods(unit);
  }

  TypeSpec write() {
    TypeVariableName result = Writers.freshVariable(unit, "R");
    TypeSpec.Builder folder =
        Writers.generated(
                TypeSpec.interfaceBuilder(name),
                unit.isPublic(),
                "unchecked",
                "exports",
                "NullAway")
            .addJavadoc(
                "Computes a result for each {@code $L} from those of its children, at any depth.\n",
                unit.type().simpleName())
            .addTypeVariables(visitors.variables())
            .addTypeVariable(result)
            .addMethod(
                start("fold", result, "root")
                    .addJavadoc("Folds a tree bottom-up, and returns the root's result.\n")
                    .addStatement("return ($T) $T.ofTree(this, $L, root)", result, RUN, family())
                    .build())
            .addMethod(
                start("combine", result, "node")
                    .addJavadoc(
                        "Calls the method for one node, given its children's results in order.\n")
                    .addParameter(FolderMethods.listOf(result), "results")
                    .addStatement(
                        "return ($T) $T.ofNode(this, $L, node, results)", result, RUN, family())
                    .build());
    for (Case each : unit.cases()) {
      folder.addMethod(methods.signature(each, result).addModifiers(Modifier.ABSTRACT).build());
    }
    methods.helpers().forEach(helper -> folder.addType(results(helper, result)));
    return folder.build();
  }

  private MethodSpec.Builder start(String method, TypeName result, String node) {
    return MethodSpec.methodBuilder(method)
        .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
        .returns(result)
        .addParameter(unit.nodeType(), node);
  }

  private CodeBlock family() {
    return CodeBlock.of("$T.FAMILY", Names.support(unit.type()));
  }

  /** Returns the class in which a helper record comes with its children's results. */
  private TypeSpec results(Shape.Helper helper, TypeVariableName result) {
    Product product = helper.product();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(methods.resultsOf(helper))
            .addJavadoc(
                "A {@code $L} with the results of its children.\n", product.type().simpleName())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addTypeVariable(result)
            .superclass(ParameterizedTypeName.get(Names.spi("FoldedHelper"), product.type()))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(product.type(), "original")
                    .addParameter(ArrayTypeName.of(Names.OBJECT), "parts")
                    .addCode("super(original, parts);\n")
                    .build());
    for (int i : FolderMethods.slots(product)) {
      Product.Component component = product.components().get(i);
      TypeName folded = methods.folded(component, result, List.of());
      type.addMethod(
          Writers.override(
                  component.name().equals("original") ? "original_" : component.name(), folded)
              .addJavadoc("Returns the results for {@code $L}.\n", component.name())
              .addCode("return ($T) part($L);\n", folded, i)
              .build());
    }
    return type.build();
  }

  /** Returns the method by which the class that describes a record calls a folder. */
  MethodSpec ofCase(Case each) {
    CodeBlock.Builder call =
        CodeBlock.builder()
            .add("(($T) run.folder).fold$L(($T) node", name, each.visit().suffix(), each.type());
    if (FolderMethods.takesAllChildren(each)) {
      call.add(", run.children(this, node)");
    } else {
      for (int i : FolderMethods.slots(each.product())) {
        call.add(",$W$L", argument(each.product().components().get(i), i));
      }
    }
    return fold().addStatement("return $L)", call.build()).build();
  }

  private CodeBlock argument(Product.Component component, int index) {
    ChildSlot slot = ChildSlot.of(component);
    if (slot == null) {
      TypeName folded = methods.folded(component, Names.OBJECT, List.of());
      return CodeBlock.of("($T) run.component(this, node, $L)", Names.raw(folded), index);
    }
    String method =
        switch (slot.form()) {
          case SINGLE -> "one";
          case LIST -> "list";
          case OPTIONAL -> "optional";
        };
    return CodeBlock.of("run.$L(get(node, $L))", method, index);
  }

  /** Returns the same for a helper record, if a folder ever gets one. */
  List<MethodSpec> ofHelper(Shape.Helper helper) {
    if (methods.helpers().stream().noneMatch(each -> each.key().equals(helper.key()))) {
      return List.of();
    }
    List<CodeBlock> parts = new ArrayList<>();
    for (Product.Component component : helper.product().components()) {
      parts.add(
          component.shape().hasChildren()
              ? argument(component, parts.size())
              : CodeBlock.of("get(node, $L)", parts.size()));
    }
    return List.of(
        fold()
            .addStatement(
                "return new $T(($T) node, new $T[] {$L})",
                methods.resultsOf(helper),
                helper.product().type(),
                Names.OBJECT,
                CodeBlock.join(parts, ",$W"))
            .build());
  }

  /** Returns the family's method for the nodes that have no class in it. */
  List<MethodSpec> ofFamily() {
    if (unit.unlisted().isEmpty()) {
      return List.of();
    }
    return List.of(
        Writers.override("foldUnlisted", Names.OBJECT)
            .addParameter(RUN, "run")
            .addParameter(Names.OBJECT, "node")
            .addParameter(List.class, "children")
            .addCode(
                Writers.chain(
                    "node",
                    unit.unlisted(),
                    each ->
                        CodeBlock.of(
                            "(($T) run.folder).fold$L(($T) node, children)",
                            name,
                            each.visit().suffix(),
                            Names.raw(each.visit().parameter()))))
            .addCode("throw unknown(node);\n")
            .build());
  }

  private static MethodSpec.Builder fold() {
    return Writers.override("fold", Names.OBJECT)
        .addParameter(RUN, "run")
        .addParameter(Names.OBJECT, "node");
  }
}
