package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.List;

/**
 * Writes the structural hash of each record, with a dispatch for each slot type as a pass has. What
 * has no quick form goes to its shape.
 */
final class HashWriter {
  private final SlotMethods methods;

  HashWriter(Unit unit, TypeClasses classes) {
    methods = new SlotMethods(unit, classes, "hashOf", this::define);
  }

  /** Returns the methods for the slots that have been asked for. */
  List<MethodSpec> slotMethods() {
    return methods.all();
  }

  MethodSpec hashParts(Product product) {
    CodeBlock.Builder body =
        CodeBlock.builder().add("long hash = $L;\n", product.type().reflectionName().hashCode());
    boolean opens = ChildSlot.mayBranch(product);
    body.add(opens ? "int start = hasher.start();\n" : "");
    for (int i = 0; i < product.components().size(); i++) {
      Product.Component component = product.components().get(i);
      if (!component.isMeta()) {
        CodeBlock value = component.read(CodeBlock.of("(($T) record)", product.type()));
        ChildSlot slot = ChildSlot.of(component);
        CodeBlock term =
            slot == null ? data(component, i, value) : children(slot, "part" + i, value, body);
        body.add("hash = hash * $T.FACTOR + $L;\n", Names.HASHER, term);
      }
    }
    return taking(Writers.override("hashParts", TypeName.LONG), Names.OBJECT, "record")
        .addCode(
            body.add(
                    "return $L;\n",
                    opens
                        ? CodeBlock.of("hasher.finished(record, start, hash)")
                        : CodeBlock.of("$T.mix(hash)", Names.HASHER))
                .build())
        .build();
  }

  private static CodeBlock data(Product.Component component, int index, CodeBlock value) {
    TypeName type = component.erased();
    if (type.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("($L ? 1 : 0)", value);
    } else if (type.isPrimitive() && !CopyWriter.isFloating(type)) {
      return value;
    } else if (component.shape() instanceof Shape.Data data && data.scalar()) {
      return CodeBlock.of(
          "hasher.$L($L)", type.equals(ClassName.get(String.class)) ? "text" : "scalar", value);
    }
    return CodeBlock.of("partShape($L).hash($L, hasher, depth + 1)", index, value);
  }

  private CodeBlock children(
      ChildSlot slot, String local, CodeBlock value, CodeBlock.Builder body) {
    if (slot.form() == ChildSlot.Form.SINGLE) {
      return CodeBlock.of("$N($L, hasher, depth + 1)", methods.nameFor(slot), value);
    }
    // Most containers are empty, and here the JIT sees the classes of just this one.
    body.add("var $N = $L;\n", local, value);
    boolean isList = slot.form() == ChildSlot.Form.LIST;
    return CodeBlock.of(
        "($1N == null || $1N.isEmpty() ? 0 : $2N($1N$3L, hasher, depth + 1))",
        local,
        isList ? methods.nameFor(slot) : methods.nameForElement(slot),
        isList ? "" : ".get()");
  }

  private MethodSpec define(MethodSpec.Builder method, ChildSlot slot) {
    method.returns(TypeName.LONG);
    if (slot.form() == ChildSlot.Form.LIST) {
      return taking(method, ClassName.get(List.class), "list")
          .addCode("int size = list.size();\nhasher.count(size);\n")
          .addCode("var elements = $T.indexed(list, size);\n", Names.LISTS)
          .addCode("long hash = 1;\n")
          .addCode(
              "for (int i = 0; i < size; i++) hash = hash * $T.FACTOR + $N(elements.get(i), hasher, depth);\n",
              Names.HASHER,
              methods.nameForElement(slot))
          .addCode("return $T.mix(hash);\n", Names.HASHER)
          .build();
    }
    return taking(method, Names.OBJECT, "node")
        .addCode(
            "if (node == null || depth > hasher.limit) return FAMILY.hash(node, hasher, depth);\n")
        .addCode(methods.dispatch(slot.type(), "node", "hashParts(node, hasher, depth)"))
        .build();
  }

  private static MethodSpec.Builder taking(MethodSpec.Builder method, TypeName type, String name) {
    return method
        .addParameter(type, name)
        .addParameter(Names.HASHER, "hasher")
        .addParameter(TypeName.INT, "depth");
  }
}
