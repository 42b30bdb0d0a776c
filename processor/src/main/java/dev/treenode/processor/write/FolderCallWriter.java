package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Writes the recursion that calls a folder's methods, with a dispatch for each slot type as a pass
 * has.
 */
final class FolderCallWriter {
  /** The results of this many slots take about as much of the thread's stack as one more level. */
  private static final int SLOTS_IN_A_LEVEL = 16;

  private final Unit unit;
  private final TypeClasses classes;
  private final ClassName folder;
  private final FolderMethods methods;
  private final SlotMethods slots;

  FolderCallWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
    folder = Names.folder(unit.type());
    methods = new FolderMethods(unit);
    slots = new SlotMethods(unit, classes, "fold", this::define);
  }

  /** Returns the method by which the class that describes a record calls a folder. */
  MethodSpec ofCase(Case each) {
    MethodSpec.Builder method = taking(Writers.override("fold", Names.OBJECT), "node");
    List<CodeBlock> results = new ArrayList<>();
    if (FolderMethods.takesAllChildren(each)) {
      results.add(CodeBlock.of("run.children(this, node, depth)"));
    } else {
      FolderMethods.slots(each.product()).forEach(i -> results.add(result(each.product(), i)));
    }
    StringBuilder arguments = new StringBuilder();
    for (int i = 0; i < results.size(); i++) {
      method.addCode("var result$L = $L;\n", i, results.get(i));
      arguments.append(", result").append(i);
    }
    return method
        .addCode(
            "return (($T) run.folderAt(this, node)).fold$L(($T) node$L);\n",
            folder,
            each.visit().suffix(),
            each.type(),
            arguments)
        .build();
  }

  /** Returns the same for a helper record, if a folder ever gets one. */
  List<MethodSpec> ofHelper(Shape.Helper helper) {
    if (methods.helpers().stream().noneMatch(each -> each.key().equals(helper.key()))) {
      return List.of();
    }
    Product product = helper.product();
    List<CodeBlock> parts = new ArrayList<>();
    for (Product.Component component : product.components()) {
      parts.add(
          component.shape().hasChildren() ? result(product, parts.size()) : CodeBlock.of("null"));
    }
    return List.of(
        taking(Writers.override("fold", Names.OBJECT), "node")
            .addStatement(
                "return new $T(($T) node, new $T[] {$L})",
                methods.resultsOf(helper),
                product.type(),
                Names.OBJECT,
                CodeBlock.join(parts, ",$W"))
            .build());
  }

  /** Returns the methods for the slots so far, and for the nodes that the family does not list. */
  List<MethodSpec> ofFamily() {
    List<MethodSpec> all = new ArrayList<>(slots.all());
    if (!unit.unlisted().isEmpty()) {
      all.add(
          Writers.override("foldUnlisted", Names.OBJECT)
              .addParameter(Names.OBJECT, "folder")
              .addParameter(Names.OBJECT, "node")
              .addParameter(List.class, "children")
              .addCode(
                  Writers.chain(
                      "node",
                      unit.unlisted(),
                      each ->
                          CodeBlock.of(
                              "(($T) folder).fold$L(($T) node, children)",
                              folder,
                              each.visit().suffix(),
                              Names.raw(each.visit().parameter()))))
              .addCode("throw unknown(node);\n")
              .build());
    }
    return all;
  }

  /** Returns a component with results in the places of its children. */
  private CodeBlock result(Product product, int index) {
    Product.Component component = product.components().get(index);
    CodeBlock arguments =
        CodeBlock.of(
            "get(node, $L), depth + $L", index, 1 + product.slotCount() / SLOTS_IN_A_LEVEL);
    ChildSlot slot = ChildSlot.of(component);
    return slot != null
        ? CodeBlock.of("$N(run, $L)", slots.nameFor(slot), arguments)
        : CodeBlock.of(
            "($T) run.component($L, $L)",
            Names.raw(methods.folded(component, Names.OBJECT, List.of())),
            classes.shapeOf(component, index),
            arguments);
  }

  private MethodSpec define(MethodSpec.Builder method, ChildSlot slot) {
    taking(method, "value").addCode("if (value == null) return null;\n");
    if (slot.form() == ChildSlot.Form.SINGLE) {
      return method
          .returns(Names.OBJECT)
          .addCode("if (depth > run.limit) return run.pastLimit(value);\n")
          .addCode(
              slots.dispatch(
                  slot.type(), "value", "fold(run, value, depth)", "run.fold($L, value, depth)"))
          .build();
    }
    String single = slots.nameForElement(slot);
    if (slot.form() == ChildSlot.Form.OPTIONAL) {
      return method
          .returns(Optional.class)
          .addCode(
              "return $1T.ofNullable($2N(run, (($1T) value).orElse(null), depth));\n",
              Optional.class,
              single)
          .build();
    }
    return method
        .returns(List.class)
        .addCode("$1T list = ($1T) value;\nint size = list.size();\n", List.class)
        .addCode("if (size == 0) return $T.of();\n", List.class)
        .addCode("if (size == 1) return $T.of($N(run, list.get(0), depth));\n", Names.LISTS, single)
        .addCode("list = $T.indexed(list, size);\n", Names.LISTS)
        .addCode("$1T[] results = new $1T[size];\n", Names.OBJECT)
        .addCode(
            "for (int i = 0; i < size; i++) results[i] = $N(run, list.get(i), depth);\n", single)
        .addCode("return $T.unmodifiable(results);\n", Names.LISTS)
        .build();
  }

  private static MethodSpec.Builder taking(MethodSpec.Builder method, String name) {
    return method
        .addParameter(Names.FOLDER_RUN, "run")
        .addParameter(Names.OBJECT, name)
        .addParameter(TypeName.INT, "depth");
  }
}
