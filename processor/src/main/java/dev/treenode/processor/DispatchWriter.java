package dev.treenode.processor;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the methods of an {@code Ops} that lead the runtime from a node to its type class. */
final class DispatchWriter {
  private static final CodeBlock UNKNOWN = CodeBlock.of("throw $T.unknown(this)", Names.NODE_TYPE);

  private final Unit unit;
  private final TypeClasses classes;

  DispatchWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  List<MethodSpec> write() {
    List<MethodSpec> methods = new ArrayList<>();
    if (unit.dispatch() == Unit.Dispatch.TABLE) {
      methods.add(
          hook("treeNodeType", Names.NODE_TYPE)
              .addStatement("$T type = $L", Names.NODE_TYPE, classes.findInTable("this"))
              .addStatement("if (type != null) return type")
              .addStatement(UNKNOWN)
              .build());
    } else if (unit.product() != null || !unit.cases().isEmpty()) {
      methods.add(hook("treeNodeType", Names.NODE_TYPE).addCode(byType(this::instance)).build());
      // The runtime's defaults go through treeNodeType, which costs a second dispatch.
      if (!unit.products().isEmpty()) {
        methods.add(mapChildren());
        methods.add(equal());
      }
    }
    Unit.Visitors visitors = unit.visitors();
    if (visitors != null) {
      methods.add(acceptWalker(visitors));
    }
    if (unit.hasWalker()) {
      methods.add(
          hook("treeWalker", Names.WALKER)
              .addStatement("return new $T()", Names.support(unit.type()))
              .build());
    }
    return methods;
  }

  private MethodSpec mapChildren() {
    return hook("treeMapChildren", Names.TREE_NODE)
        .addParameter(Names.CHILD_MAPPER, "mapper")
        .addParameter(TypeName.INT, "depth")
        .addCode(
            byType(
                product ->
                    product.isLeaf()
                        ? CodeBlock.of("this")
                        : CodeBlock.of("$L.mapChildren(this, mapper, depth)", instance(product))))
        .build();
  }

  private MethodSpec equal() {
    return hook("treeEquals", TypeName.BOOLEAN)
        .addParameter(Names.OBJECT, "other")
        .addParameter(Names.COMPARISON, "comparison")
        .addParameter(TypeName.INT, "depth")
        .addCode(
            byType(
                product ->
                    CodeBlock.of("$L.equal(this, other, comparison, depth)", instance(product))))
        .build();
  }

  private MethodSpec acceptWalker(Unit.Visitors visitors) {
    CodeBlock visitor = CodeBlock.of("($T) walker", VisitorKind.PLAIN.nameFor(visitors.root()));
    Case.Visit own = visitors.own();
    return hook("treeAccept", Names.OBJECT)
        .addParameter(Names.HOOK_WALKER, "walker")
        .addCode(
            own == null
                ? CodeBlock.of("return accept($L);\n", visitor)
                : CodeBlock.of(
                    "return ($L).visit$L(($T) this);\n", visitor, own.suffix(), unit.type()))
        .build();
  }

  private CodeBlock byType(Function<Product, CodeBlock> result) {
    Product own = unit.product();
    if (own != null) {
      return CodeBlock.builder().addStatement("return $L", result.apply(own)).build();
    }
    return Writers.chain("this", unit.covered(), each -> result.apply(each.product())).toBuilder()
        .addStatement(UNKNOWN)
        .build();
  }

  private CodeBlock instance(Product product) {
    return CodeBlock.of("$T.INSTANCE", classes.of(product));
  }

  private static MethodSpec.Builder hook(String name, TypeName returns) {
    return Writers.override(name, returns).addModifiers(Modifier.DEFAULT);
  }
}
