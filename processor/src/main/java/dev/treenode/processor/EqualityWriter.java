package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes a record's structural equality. What has no quick form goes to its shape. */
final class EqualityWriter {

  private EqualityWriter() {}

  static MethodSpec equalParts(Product product) {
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
        deep.add(
            CodeBlock.of("FAMILY.equal$L($L, comparison, depth + 1)", slot.form().suffix, both));
      } else {
        deep.add(CodeBlock.of("partShape($L).equal($L, comparison, depth + 1)", i, both));
      }
    }
    tests.addAll(deep);
    MethodSpec.Builder method =
        Writers.override("equalParts", TypeName.BOOLEAN)
            .addParameter(Names.OBJECT, "a")
            .addParameter(Names.OBJECT, "b")
            .addParameter(Names.COMPARISON, "comparison")
            .addParameter(TypeName.INT, "depth");
    if (product.extent() == Product.Extent.EXACT) {
      method.addCode(
          "requireExact($T.class, a);\nif (b.getClass() != a.getClass()) return false;\n",
          product.type());
    }
    if (tests.isEmpty()) {
      return method.addStatement("return b instanceof $T", product.type()).build();
    }
    return method
        .addCode("$1T x = ($1T) a;\n", product.type())
        .addStatement(
            "return b instanceof $T y$W&& $L", product.type(), CodeBlock.join(tests, "$W&& "))
        .build();
  }
}
