package dev.treenode.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a sealed root's folder interface. */
final class FolderWriter {
  /** The methods that a class of results has already. */
  private static final Set<String> INHERITED =
      Set.of(
          "original",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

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
                    .addJavadoc("{@return the root's result, after folding a tree bottom-up}\n")
                    .addStatement(
                        "return ($T) $T.ofTree(this, $L, root)", result, Names.FOLDER_RUN, family())
                    .build())
            .addMethod(
                start("combine", result, "node")
                    .addJavadoc(
                        "{@return what the method for one node gives}\n@param results those of its children, in order\n")
                    .addParameter(FolderMethods.listOf(result), "results")
                    .addStatement(
                        "return ($T) $T.ofNode(this, $L, node, results)",
                        result,
                        Names.FOLDER_RUN,
                        family())
                    .build());
    for (Case each : unit.cases()) {
      MethodSpec heading = methods.signature(each, result).addModifiers(Modifier.ABSTRACT).build();
      MethodSpec.Builder method =
          heading.toBuilder()
              .addJavadoc(
                  "{@return the result for a node of type {@code $L}}\n@param $N the node\n",
                  each.type().simpleName(),
                  heading.parameters().get(0));
      heading.parameters().stream()
          .skip(1)
          .forEach(slot -> method.addJavadoc("@param $N folded already\n", slot));
      folder.addMethod(method.build());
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
            .addAnnotation(Names.GENERATED)
            .addJavadoc(
                "A {@code $L} with the results of its children.\n", product.type().simpleName())
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addTypeVariable(result)
            .superclass(ParameterizedTypeName.get(Names.visit("FoldedHelper"), product.type()))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(product.type(), "original")
                    .addParameter(ArrayTypeName.of(Names.OBJECT), "parts")
                    .addCode("super(original, parts);\n")
                    .build());
    for (int i : FolderMethods.slots(product)) {
      Product.Component component = product.components().get(i);
      TypeName folded = methods.folded(component, result, List.of());
      String name = component.parameter().name();
      type.addMethod(
          Writers.override(INHERITED.contains(name) ? name + "_" : name, folded)
              .addJavadoc("{@return the results for {@code $L}}\n", component.name())
              .addCode("return ($T) part($L);\n", folded, i)
              .build());
    }
    return type.build();
  }
}
