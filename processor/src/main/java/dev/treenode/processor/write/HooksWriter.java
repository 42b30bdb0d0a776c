package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import javax.lang.model.element.Modifier;

/** Writes a sealed root's scanner or rewriter: a class with a pair of typed hooks for each case. */
final class HooksWriter {
  private final Unit unit;
  private final Unit.Visitors visitors;

  private final boolean rewrites;
  private final ClassName name;

  private final TypeName root;

  HooksWriter(Unit unit, Unit.Visitors visitors, boolean rewrites) {
    this.unit = unit;
    this.visitors = visitors;

    this.rewrites = rewrites;
    name = unit.free(Names.hooks(unit.type(), rewrites));

    root = unit.nodeType();
  }

  TypeSpec write() {
    TypeSpec.Builder type =
        Writers.generated(
                TypeSpec.classBuilder(name),
                unit.isPublic(),
                "unchecked",
                "cast",
                "exports",
                "NullAway",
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
                    .addStatement("super(/* rewrites= */ $L)", rewrites)
                    .build());
    CodeBlock run = CodeBlock.of("runHooks(this, $T.FAMILY, root)", Names.support(unit.type()));
    CodeBlock runView =
        CodeBlock.of(
            "runHooksFrom(this, $T.FAMILY, view.treeNodeRoot())", Names.support(unit.type()));
    if (rewrites) {
      type.addJavadoc(
          "\n<p>A hook declines by returning its argument. If an enter hook replaces a node, the replacement's\nenter hooks that have not run at this place follow, and then its children and exit hooks.\n");
      type.addMethod(
          start("rewrite", root).returns(root).addStatement("return ($T) $L", root, run).build());
      TypeVariableName anyRoot = Writers.freshVariable(unit, "N");
      type.addMethod(
          startAcross("rewrite", anyRoot)
              .addTypeVariable(anyRoot)
              .returns(anyRoot)
              .addStatement("return ($T) $L", anyRoot, runView)
              .build());
      for (TypeName sort : visitors.sorts()) {
        type.addMethod(
            start("rewrite", sort)
                .returns(sort)
                .addStatement("return $T.narrow($T.class, $L)", Names.SORTS, Names.raw(sort), run)
                .build());
      }
    } else {
      type.addMethod(start("scan", root).addStatement(run).build());
      type.addMethod(startAcross("scan", Names.ANY).addStatement(runView).build());
    }
    for (Case.Visit sort : visitors.sortHooks()) {
      type.addMethod(hook("enter", sort)).addMethod(hook("exit", sort));
    }
    for (Case each : unit.cases()) {
      type.addMethod(hook("enter", each.visit())).addMethod(hook("exit", each.visit()));
    }
    return (unit.unlisted().isEmpty() ? type : type.addMethod(callUnlisted())).build();
  }

  private static MethodSpec.Builder start(String method, TypeName root) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc("Runs the hooks over a tree.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addParameter(root, "root");
  }

  private static MethodSpec.Builder startAcross(String method, TypeName root) {
    return MethodSpec.methodBuilder(method)
        .addJavadoc(
            "Runs the hooks over this family's nodes, wherever they are among those of others.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addParameter(
            ParameterizedTypeName.get(ClassName.get("dev.treenode", "AllFamiliesView"), root),
            "view");
  }

  private MethodSpec hook(String prefix, Case.Visit visit) {
    MethodSpec.Builder hook =
        MethodSpec.methodBuilder(prefix + visit.suffix())
            .addModifiers(Modifier.PROTECTED)
            .addParameter(visit.parameter(), "node");
    return rewrites ? hook.returns(visit.sort()).addCode("return node;\n").build() : hook.build();
  }

  /** A listed record's own class calls its hooks; this finds them for all other nodes. */
  private MethodSpec callUnlisted() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("callUnlisted")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED, Modifier.FINAL)
            .returns(Names.OBJECT)
            .addParameter(TypeName.INT, "sort")
            .addParameter(Names.OBJECT, "node")
            .addParameter(TypeName.BOOLEAN, "entering");
    for (int i = 0; i < visitors.sortHooks().size(); i++) {
      method.addCode(callIf(CodeBlock.of("sort == $L", i), visitors.sortHooks().get(i)));
    }
    unit.unlisted().forEach(each -> method.addCode(callIf(each.test("node"), each.visit())));
    return method.addStatement("return super.callUnlisted(sort, node, entering)").build();
  }

  private CodeBlock callIf(CodeBlock condition, Case.Visit visit) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", condition)
        .add(
            rewrites
                ? "return entering ? enter$1L : exit$1L;\n"
                : "if (entering) enter$1L;\nelse exit$1L;\nreturn node;\n",
            CodeBlock.of("$L(($T) node)", visit.suffix(), visit.parameter()))
        .endControlFlow()
        .build();
  }
}
