package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes each record's structural equality, with a dispatch for each slot type as a pass has. What
 * has no quick form goes to its shape.
 */
final class EqualityWriter {
  private final SlotMethods methods;

  EqualityWriter(Unit unit, TypeClasses classes) {
    methods = new SlotMethods(unit, classes, "same", this::define);
  }

  /** Returns the methods for the slots that have been asked for. */
  List<MethodSpec> slotMethods() {
    return methods.all();
  }

  MethodSpec equalParts(Product product) {
    // Data is compared first, since it is cheap and may settle the matter.
    List<CodeBlock> tests = new ArrayList<>();
    List<CodeBlock> deep = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      Product.Component component = product.components().get(i);
      CodeBlock both = CodeBlock.of("$L, $L", component.read("x"), component.read("y"));
      ChildSlot slot = ChildSlot.of(component);
      if (component.isMeta()) {
        continue;
      }
      if (component.erased().isPrimitive() && !CopyWriter.isFloating(component.erased())) {
        tests.add(CodeBlock.of("$L == $L", component.read("x"), component.read("y")));
      } else if (component.shape() instanceof Shape.Data data && data.scalar()) {
        tests.add(CodeBlock.of("$T.equals($L)", Objects.class, both));
      } else if (slot != null) {
        deep.add(CodeBlock.of("$N($L, comparison, depth + 1)", methods.nameFor(slot), both));
      } else {
        deep.add(CodeBlock.of("partShape($L).equal($L, comparison, depth + 1)", i, both));
      }
    }
    tests.addAll(deep);
    MethodSpec.Builder method =
        comparing(Writers.override("equalParts", TypeName.BOOLEAN), Names.OBJECT);
    if (product.extent() == Product.Extent.EXACT) {
      method.addCode(
          "requireExact($T.class, a);\nif (b.getClass() != a.getClass()) return false;\n",
          product.type());
    }
    if (tests.isEmpty()) {
      return method.addStatement("return b instanceof $T", product.type()).build();
    }
    if (ChildSlot.mayBranch(product)) {
      method.addCode("int start = comparison.start();\n");
      tests.add(CodeBlock.of("comparison.finished(a, start)"));
    }
    return method
        .addCode("$1T x = ($1T) a;\n", product.type())
        .addStatement(
            "return b instanceof $T y$W&& $L", product.type(), CodeBlock.join(tests, "$W&& "))
        .build();
  }

  private MethodSpec define(MethodSpec.Builder method, ChildSlot slot) {
    comparing(method, ClassName.get(slot.form().erased))
        .addCode("if (a == b || a == null || b == null) return a == b;\n");
    return (switch (slot.form()) {
          case SINGLE ->
              method
                  .addCode(
                      "if (depth > comparison.limit) return FAMILY.equal(a, b, comparison, depth);\n")
                  .addCode(
                      methods.dispatch(slot.type(), "a", "equalParts(a, b, comparison, depth)"));
          case LIST ->
              method
                  .addCode("int size = a.size();\nif (size != b.size()) return false;\n")
                  .addCode("comparison.count(size);\n")
                  .addCode("a = $1T.indexed(a, size);\nb = $1T.indexed(b, size);\n", Names.LISTS)
                  .addCode(
                      "for (int i = 0; i < size; i++) if (!$N(a.get(i), b.get(i), comparison, depth)) return false;\n",
                      methods.nameForElement(slot))
                  .addCode("return true;\n");
          case OPTIONAL ->
              method.addCode(
                  "return $N(a.orElse(null), b.orElse(null), comparison, depth);\n",
                  methods.nameForElement(slot));
        })
        .build();
  }

  private static MethodSpec.Builder comparing(MethodSpec.Builder method, TypeName type) {
    return method
        .returns(TypeName.BOOLEAN)
        .addParameter(type, "a")
        .addParameter(type, "b")
        .addParameter(Names.COMPARISON, "comparison")
        .addParameter(TypeName.INT, "depth");
  }
}
