package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes a sealed root's scanner or rewriter: typed hooks, and the walker that calls them. */
final class HooksWriter {
  private final Unit unit;
  private final Unit.Visitors visitors;
  private final TypeClasses classes;
  private final boolean rewrites;
  private final ClassName name;
  private final ClassName walker;
  private final TypeName root;
  private final boolean chained;
  private final boolean tracksOrigins;

  HooksWriter(Unit unit, Unit.Visitors visitors, TypeClasses classes, boolean rewrites) {
    this.unit = unit;
    this.visitors = visitors;
    this.classes = classes;
    this.rewrites = rewrites;
    name = Names.hooks(unit.type(), rewrites);
    walker = name.nestedClass("Hook_Walker");
    root = unit.nodeType();
    tracksOrigins = rewrites && unit.mayHaveOrigins();
    chained =
        unit.dispatch() == Unit.Dispatch.CHAIN && unit.cases().stream().allMatch(Case::nameable);
  }

  TypeSpec write() {
    TypeSpec.Builder type =
        Writers.generated(
                TypeSpec.classBuilder(name),
                unit.isPublic(),
                "unchecked",
                "cast",
                "NullAway",
                "ReferenceEquality",
                "PatternMatchingInstanceof")
            .addJavadoc(
                "$L a tree of {@code $L} at any depth. Override the hooks that you need: {@code enter} runs\n",
                rewrites ? "Rewrites" : "Reads",
                unit.type().simpleName())
            .addJavadoc(
                "before a node's children and {@code exit} after them. A hook never recurses itself.\n")
            .addModifiers(Modifier.ABSTRACT)
            .addTypeVariables(visitors.variables())
            .superclass(Names.HOOKS)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("For subclasses.\n")
                    .addModifiers(Modifier.PROTECTED)
                    .build());
    if (rewrites) {
      type.addJavadoc(
          "\n<p>A hook declines by returning its argument. If an enter hook replaces a node, the replacement's\nchildren and exit hook follow.\n");
      type.addMethod(
          start("rewrite", root)
              .returns(root)
              .addStatement("return ($T) new $T().start(root)", root, walker)
              .build());
      for (TypeName sort : visitors.sorts()) {
        TypeName erased = sort instanceof ParameterizedTypeName generic ? generic.rawType() : sort;
        type.addMethod(
            start("rewrite", sort)
                .returns(sort)
                .addStatement(
                    "return $T.narrow($T.class, new $T().start(root))", Names.SORTS, erased, walker)
                .build());
      }
    } else {
      type.addMethod(start("scan", root).addStatement("new $T().start(root)", walker).build());
    }
    for (Case each : unit.cases()) {
      type.addMethod(hook("enter", each.visit())).addMethod(hook("exit", each.visit()));
    }
    return type.addType(walker()).build();
  }

  private static MethodSpec.Builder start(String method, TypeName root) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc("Runs the hooks over a tree.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addParameter(root, "root");
  }

  private MethodSpec hook(String prefix, Case.Visit visit) {
    MethodSpec.Builder hook =
        MethodSpec.methodBuilder(prefix + visit.suffix())
            .addModifiers(Modifier.PROTECTED)
            .addParameter(visit.parameter(), "node");
    return rewrites ? hook.returns(visit.sort()).addCode("return node;\n").build() : hook.build();
  }

  private TypeSpec walker() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(walker)
            .addModifiers(Modifier.PRIVATE, Modifier.FINAL)
            .superclass(Names.HOOK_WALKER)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement("super($T.this, /* mayHaveOrigins= */ $L)", name, tracksOrigins)
                    .build());
    MethodSpec.Builder dispatch =
        Writers.override("visit", Names.OBJECT)
            .addParameter(Names.TREE_NODE, "node")
            .addParameter(TypeName.INT, "depth")
            .addStatement("if (node == null) return null");
    if (chained) {
      type.addMethod(
          dispatch
              .addCode(
                  Writers.chain(
                      "node",
                      unit.cases(),
                      each ->
                          CodeBlock.of(
                              "$N(($T) node, depth)",
                              "visit" + each.visit().suffix(),
                              each.visit().parameter())))
              .addStatement("throw $T.unknown(node)", Names.NODE_TYPE)
              .build());
    } else {
      // Casting to the root and to TreeNode by turns would be slow, so the visitor returns Object.
      List<TypeName> arguments = new ArrayList<>(visitors.arguments());
      arguments.add(Names.OBJECT);
      type.addSuperinterface(
          Names.parameterized(VisitorKind.PLAIN.nameFor(unit.type()), arguments));
      if (unit.dispatch() == Unit.Dispatch.TABLE) {
        type.addMethod(
            dispatch
                .addStatement("nextDepth = depth")
                .addStatement("$T type = $L", classes.caseBase(), classes.findInTable("node"))
                .addStatement(
                    "return type == null ? node.treeAccept(this) : type.accept(node, this)")
                .build());
      }
    }
    unit.cases().forEach(each -> type.addMethod(visit(each)));
    return type.build();
  }

  private MethodSpec visit(Case each) {
    Case.Visit visit = each.visit();
    MethodSpec.Builder method =
        chained
            ? MethodSpec.methodBuilder("visit" + visit.suffix())
                .addModifiers(Modifier.PRIVATE)
                .returns(Names.OBJECT)
                .addParameter(visit.parameter(), "node")
                .addParameter(TypeName.INT, "depth")
            : Writers.override("visit" + visit.suffix(), Names.OBJECT)
                .addParameter(visit.parameter(), "node")
                .addCode("int depth = nextDepth;\n");
    String call = visit.suffix() + (tracksOrigins ? "(at(node))" : "(node)");
    method.beginControlFlow("if (depth <= limit || depth == ENTER)");
    if (rewrites) {
      method.addCode(
          "$T entered = enter$L;\nif (entered != node || depth > limit) return resume(entered, depth);\n",
          Names.OBJECT,
          call);
    } else {
      method.addCode("enter$L;\nif (depth > limit) return resume(node, depth);\n", call);
    }
    if (!each.isLeaf()) {
      CodeBlock children = classes.mapChildren(each, "depth + 1");
      method.addCode(
          "$L;\n",
          rewrites ? CodeBlock.of("node = ($T) $L", visit.parameter(), children) : children);
    }
    return method
        .endControlFlow()
        .addCode("if (depth > limit && depth != EXIT) return pastLimit(node, depth);\n")
        .addCode(
            rewrites ? "return exited(exit$L, depth);\n" : "exit$L;\nreturn exited(node, depth);\n",
            call)
        .build();
  }
}
