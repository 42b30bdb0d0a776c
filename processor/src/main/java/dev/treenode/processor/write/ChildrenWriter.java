package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes a family's {@code children}, which lists those of the commonest records directly. The rest
 * take a pass over one level, which is three times as slow.
 */
final class ChildrenWriter {
  private ChildrenWriter() {}

  static MethodSpec write(Unit unit) {
    List<Case> simple =
        DispatchOrder.worthTesting(unit.listed()).stream()
            .filter(ChildrenWriter::isSimple)
            .toList();
    return Writers.override("children", ClassName.get(List.class))
        .addParameter(Names.OBJECT, "node")
        .addCode(Writers.chain("node", simple, ChildrenWriter::children))
        .addCode("return super.children(node);\n")
        .build();
  }

  private static boolean isSimple(Case each) {
    List<ChildSlot.Form> forms = new ArrayList<>();
    for (Product.Component component : holders(each)) {
      ChildSlot slot = ChildSlot.of(component);
      if (slot == null) {
        return false;
      }
      forms.add(slot.form());
    }
    return !each.takesSubtypes()
        && forms.size() <= 4
        && (forms.equals(List.of(ChildSlot.Form.LIST))
            || forms.stream().allMatch(form -> form == ChildSlot.Form.SINGLE));
  }

  private static CodeBlock children(Case each) {
    List<Product.Component> holders = holders(each);
    if (holders.isEmpty()) {
      return CodeBlock.of("$T.of()", List.class);
    }
    boolean inList =
        Objects.requireNonNull(ChildSlot.of(holders.get(0))).form() == ChildSlot.Form.LIST;
    return CodeBlock.of(
        "$T.$L($L)",
        Names.LISTS,
        inList ? "presentIn" : "present",
        holders.stream()
            .map(holder -> holder.read(CodeBlock.of("(($T) node)", each.type())))
            .collect(CodeBlock.joining(", ")));
  }

  private static List<Product.Component> holders(Case each) {
    return each.product().components().stream()
        .filter(component -> component.shape().hasChildren())
        .toList();
  }
}
