package dev.treenode.processor.write;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes a root's {@code Trees} class, by which its family is used without a supertype. */
final class TreesWriter {
  private final Unit unit;
  private final List<TypeVariableName> variables;

  TreesWriter(Unit unit, Unit.Trees trees) {
    this.unit = unit;
    variables = trees.variables();
  }

  TypeSpec write() {
    TypeSpec.Builder trees =
        Writers.generated(
                TypeSpec.classBuilder(Names.trees(unit.type())),
                unit.isPublic(),
                "unchecked",
                "exports",
                "cast",
                "NonApiType",
                "ReferenceEquality")
            .addJavadoc("Views and copies of the nodes of {@code $L}.\n", unit.root().simpleName())
            .addModifiers(Modifier.FINAL)
            .addField(
                FieldSpec.builder(
                        Names.TREE_FAMILY,
                        "FAMILY",
                        Modifier.PRIVATE,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer("new $T($T.FAMILY)", Names.TREE_FAMILY, Names.support(unit.type()))
                    .build())
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addMethod(
                method("of")
                    .addJavadoc("{@return the view of a tree, which has every operation}\n")
                    .returns(ParameterizedTypeName.get(Names.TREE_VIEW, unit.nodeType()))
                    .addParameter(unit.nodeType(), "root")
                    .addStatement("return FAMILY.of(root)")
                    .build())
            .addMethod(
                method("family")
                    .addJavadoc("{@return the description of this family}\n")
                    .returns(ParameterizedTypeName.get(Names.TREE_FAMILY, unit.nodeType()))
                    .addStatement("return FAMILY")
                    .build());
    Unit.Visitors visitors = unit.visitors();
    if (visitors != null) {
      for (VisitorKind kind : VisitorKind.values()) {
        trees.addMethod(
            new VisitorWriter(unit, visitors, kind)
                .accept(method("accept").addParameter(unit.nodeType(), "node"), "node"));
      }
    }
    for (Case each : unit.listed()) {
      Case.Declaration declaration = each.declaration();
      if (declaration != null) {
        trees.addMethods(copies(each.product(), declaration));
      }
    }
    return trees.build();
  }

  private MethodSpec.Builder method(String name) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .addTypeVariables(variables);
  }

  /** Leaves out a method that could not be declared, as nobody has asked for it. */
  private List<MethodSpec> copies(Product product, Case.Declaration record) {
    List<MethodSpec> copies = new ArrayList<>();
    Map<List<Object>, Long> signatures =
        product.components().stream()
            .collect(Collectors.groupingBy(TreesWriter::signature, Collectors.counting()));
    for (Product.Component component : product.components()) {
      if (component.nameable() && signatures.getOrDefault(signature(component), 0L) == 1) {
        MethodSpec.Builder method =
            MethodSpec.methodBuilder(Names.copyMethod(component.name()))
                .addModifiers(record.isPublic() ? List.of(Modifier.PUBLIC) : List.of())
                .addModifiers(Modifier.STATIC)
                .addTypeVariables(record.variables())
                .addParameter(record.self(), CopyWriter.selfName(component));
        copies.add(CopyWriter.finish(method, unit, record.self(), product, component));
      }
    }
    return copies;
  }

  private static List<Object> signature(Product.Component component) {
    return List.of(Names.copyMethod(component.name()), component.erased());
  }
}
