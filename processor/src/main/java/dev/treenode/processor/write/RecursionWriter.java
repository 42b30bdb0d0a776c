package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * Writes the one recursion that serves every pass: a {@code visit} for each record, and for each
 * declared slot type a method that finds a child's record among just the cases of that type.
 */
final class RecursionWriter {

  /** A list without random access is read by index only up to this size. */
  private static final int SHORT_LIST = 8;

  private final Unit unit;
  private final TypeClasses classes;
  private final SlotMethods methods;

  RecursionWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
    methods = new SlotMethods(unit, classes, "into", this::define);
  }

  /** Returns the methods for the slots that have been asked for. */
  List<MethodSpec> slotMethods() {
    return methods.all();
  }

  /** Returns the family's {@code visit}, by which the runtime enters the recursion. */
  MethodSpec entry() {
    return withNode(Writers.override("visit", Names.OBJECT), Names.OBJECT, "node")
        .addStatement(
            "return $N(pass, $Lnode, depth)",
            methods.nameFor(new ChildSlot(ChildSlot.Form.SINGLE, unit.root())),
            castForDispatch())
        .build();
  }

  /** Returns a named constant for the step into each component that holds nodes. */
  List<FieldSpec> steps(Product product) {
    return IntStream.range(0, product.components().size())
        .filter(i -> !(product.components().get(i).shape() instanceof Shape.Data))
        .mapToObj(
            i ->
                FieldSpec.builder(
                        TypeName.INT, stepName(product, i), Modifier.STATIC, Modifier.FINAL)
                    .initializer("$T.FIRST_COMPONENT$L", Names.SELECTION, i == 0 ? "" : " << " + i)
                    .build())
        .toList();
  }

  /** Names that differ only in case would give one constant, so a later one gets its number. */
  private static String stepName(Product product, int component) {
    List<String> names =
        product.components().stream().map(each -> each.name().toUpperCase(Locale.ROOT)).toList();
    String name = names.get(component);
    return (names.indexOf(name) < component ? "INTO" + component + "_" : "INTO_") + name;
  }

  MethodSpec walk(Product product, boolean isNode) {
    boolean visited = unit.visitors() != null;
    CodeBlock.Builder body =
        CodeBlock.builder()
            .add("int steps = pass.knownStepsAt(ID);\n")
            .add("if (steps == 0) steps = pass.learnStepsAt(this);\n");
    if (isNode) {
      body.beginControlFlow("if ((steps & $T.ENTER) != 0)", Names.SELECTION)
          .add(
              "$T entered = $L;\n",
              Names.OBJECT,
              visited ? "enter(pass, node)" : "pass.onEnter(this, node)")
          .add(
              "if (entered != node || !pass.goesOn()) return pass.resume(this, node, entered, depth);\n")
          .endControlFlow();
    }
    if (!product.isLeaf()) {
      body.add(children(product, isNode));
    }
    if (isNode) {
      body.add(
          "return (steps & $T.EXIT) == 0 ? node : $L, $L, node);\n",
          Names.SELECTION,
          visited ? "exit(pass" : "pass.exit(this",
          product.isLeaf() ? "node" : "self");
    } else {
      body.add("return node;\n");
    }
    return withNode(Writers.override("visit", Names.OBJECT), Names.OBJECT, "node")
        .addCode(body.build())
        .build();
  }

  /** Visits each component that holds nodes, and rebuilds the record if one has changed. */
  private CodeBlock children(Product product, boolean isNode) {
    CodeBlock.Builder body = CodeBlock.builder().add("$1T self = ($1T) node;\n", product.type());
    if (product.extent() == Product.Extent.EXACT) {
      body.add("requireExact($T.class, node);\n", product.type());
    }
    NameAllocator locals = new NameAllocator();
    List<CodeBlock> changes = new ArrayList<>();
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      Product.Component component = product.components().get(i);
      if (component.shape() instanceof Shape.Data) {
        arguments.add(component.read("self"));
        continue;
      }
      String before = locals.newName("old" + Names.capitalized(component.name()));
      String after = locals.newName("new" + Names.capitalized(component.name()));
      ChildSlot slot = ChildSlot.of(component);
      body.add("var $N = $L;\n", before, component.read("self"))
          .add(
              "$T $N = (steps & $N) == 0$L ? $N : $L;\n",
              Names.OBJECT,
              after,
              stepName(product, i),
              // Most containers are empty, and here the JIT sees the classes of just this one.
              slot == null || slot.form() == ChildSlot.Form.SINGLE
                  ? ""
                  : CodeBlock.of(" || $1N == null || $1N.isEmpty()", before),
              before,
              visit(component, i, before));
      changes.add(CodeBlock.of("$N != $N", after, before));
      arguments.add(
          slot != null && slot.form() == ChildSlot.Form.SINGLE
              ? CodeBlock.of(
                  "($2T) fit(self, $1L, $2T.class, $3N, $4N)", i, slot.type(), before, after)
              : CodeBlock.of("($T) $N", component.cast(), after));
    }
    CodeBlock changed = CodeBlock.join(changes, " ||$W");
    if (isNode && product.builder() != null && product.builder().factory() != null) {
      body.addStatement(
          "if ($L) return callFactory(pass, node, new $T[] {$L})",
          changed,
          Names.OBJECT,
          CodeBlock.join(arguments, ",$W"));
    } else {
      CodeBlock built = product.build(product.type(), arguments);
      body.addStatement("if ($L) node = $L", changed, built);
    }
    return body.build();
  }

  private CodeBlock visit(Product.Component declared, int component, String value) {
    ChildSlot slot = ChildSlot.of(declared);
    if (slot == null) {
      CodeBlock shape = classes.shapeOf(declared, component);
      return CodeBlock.of("visitComponent($L, $L, pass, $N, depth)", component, shape, value);
    }
    return slot.form() == ChildSlot.Form.SINGLE
        ? CodeBlock.of("$N(pass, $N, depth + 1)", methods.nameFor(slot), value)
        : CodeBlock.of(
            "$N(this, $L, pass, $N, depth + 1)", methods.nameFor(slot), component, value);
  }

  private MethodSpec define(MethodSpec.Builder method, ChildSlot slot) {
    method.returns(Names.OBJECT);
    return switch (slot.form()) {
      case SINGLE -> dispatch(method, slot.type());
      case LIST -> list(method, slot);
      case OPTIONAL -> optional(method, slot);
    };
  }

  private MethodSpec dispatch(MethodSpec.Builder method, ClassName slot) {
    withNode(method, asksNodes() ? unit.root() : Names.OBJECT, "node")
        .addCode("if (node == null) return null;\n")
        .addCode("if (depth > pass.limit) return pass.pastLimit(FAMILY, node);\n");
    if (asksNodes()) {
      return method.addCode("return node.treeNodeType().visit(pass, node, depth);\n").build();
    }
    return method.addCode(methods.dispatch(slot, "node", "visit(pass, node, depth)")).build();
  }

  private MethodSpec list(MethodSpec.Builder method, ChildSlot slot) {
    return withContainer(method, slot, "list")
        .addCode("int size = list.size();\n")
        .addCode(
            "if (size > $L && !(list instanceof $T)) return owner.visitComponent(component, owner.partShape(component), pass, list, depth);\n",
            SHORT_LIST,
            RandomAccess.class)
        .addCode("$T[] copy = null;\n", Names.OBJECT)
        .beginControlFlow("for (int i = 0; i < size && !pass.isStopped(); i++)")
        .addCode(visitChild(slot, "list.get(i)"))
        .addCode(
            "if (result != child) copy = owner.changeElement(component, list, copy, i, result);\n")
        .endControlFlow()
        .addCode("return copy == null ? list : owner.partShape(component).rebuild(list, copy);\n")
        .build();
  }

  private MethodSpec optional(MethodSpec.Builder method, ChildSlot slot) {
    return withContainer(method, slot, "optional")
        .addCode(visitChild(slot, "optional.get()"))
        .addCode(
            "return result == child ? optional : owner.changeOptional(component, optional, result);\n")
        .build();
  }

  private CodeBlock visitChild(ChildSlot slot, String child) {
    return CodeBlock.of(
        "$1T child = $2L;\n$1T result = $3N(pass, $4Lchild, depth);\n",
        Names.OBJECT,
        child,
        methods.nameForElement(slot),
        castForDispatch());
  }

  private boolean asksNodes() {
    return unit.cases().isEmpty();
  }

  /**
   * A node that is asked for its type is cast to the root, as a rule casts it. Before JDK 23, it is
   * slow to cast one class to two interfaces by turns.
   */
  private CodeBlock castForDispatch() {
    return asksNodes() ? CodeBlock.of("($T) ", unit.root()) : CodeBlock.of("");
  }

  private static MethodSpec.Builder withContainer(
      MethodSpec.Builder method, ChildSlot slot, String name) {
    method.addParameter(Names.PRODUCT, "owner").addParameter(TypeName.INT, "component");
    return withNode(method, ClassName.get(slot.form().erased), name);
  }

  private static MethodSpec.Builder withNode(
      MethodSpec.Builder method, TypeName type, String name) {
    return method
        .addParameter(Names.PASS, "pass")
        .addParameter(type, name)
        .addParameter(TypeName.INT, "depth");
  }
}
