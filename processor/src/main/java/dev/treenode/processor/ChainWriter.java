package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the chains of {@code instanceof} that find the type class of a small family's node. */
final class ChainWriter {
  private final Unit unit;
  private final TypeClasses classes;

  ChainWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  void addTo(TypeSpec.Builder support, ProductWriter products) {
    support.addType(products.caseBase().addMethod(equalNodes()).build());
    unit.products()
        .forEach(product -> support.addType(products.node(product, classes.caseBase()).build()));
  }

  /** Returns the tests of the walker's {@code mapChildren}. */
  CodeBlock mapChildren() {
    List<Case> tested =
        unit.cases().stream()
            .filter(each -> each.nameable() && each.kind() != Case.Kind.BRANCH)
            .toList();
    return Writers.chain(
        "node",
        tested,
        each -> each.isLeaf() ? CodeBlock.of("node") : classes.mapChildren(each, "depth"));
  }

  private MethodSpec equalNodes() {
    return MethodSpec.methodBuilder("equalNodes")
        .addModifiers(Modifier.PROTECTED, Modifier.FINAL)
        .returns(TypeName.BOOLEAN)
        .addParameter(Names.OBJECT, "a")
        .addParameter(Names.OBJECT, "b")
        .addParameter(Names.COMPARISON, "comparison")
        .addParameter(TypeName.INT, "depth")
        .beginControlFlow("if (comparison.recursesInto(a, b, depth))")
        .addCode(
            Writers.chain(
                "a",
                unit.covered(),
                each ->
                    CodeBlock.of(
                        "$T.INSTANCE.equal(a, b, comparison, depth + 1)",
                        classes.of(each.product()))))
        .endControlFlow()
        .addStatement("return super.equalNodes(a, b, comparison, depth)")
        .build();
  }
}
