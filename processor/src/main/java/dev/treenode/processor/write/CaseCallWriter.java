package dev.treenode.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes the calls from a family's support class to users' visitors, scanners, rewriters and
 * folders.
 */
final class CaseCallWriter {
  private final Unit unit;
  private final ClassName plain;
  private final ClassName withContext;
  private final boolean chained;
  private final List<Case.Visit> sorts;
  private final @Nullable FolderCallWriter folder;

  CaseCallWriter(Unit unit, Unit.Visitors visitors, TypeClasses classes) {
    this.unit = unit;
    sorts = visitors.sortHooks();
    folder = visitors.hasFolder() ? new FolderCallWriter(unit, classes) : null;
    plain = unit.free(VisitorKind.PLAIN.nameFor(unit.type()));
    withContext = unit.free(VisitorKind.WITH_CONTEXT.nameFor(unit.type()));
    chained = unit.listed().size() <= DispatchOrder.LONGEST_CHAIN;
  }

  /** Returns the methods for the class that describes one record. */
  List<MethodSpec> ofCase(Case each) {
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(line(each, true));
    methods.add(line(each, false));
    if (!chained) {
      methods.add(accept(each));
    }
    if (folder != null) {
      methods.add(folder.ofCase(each));
    }
    return methods;
  }

  /** Completes the class that describes one helper record. */
  TypeSpec.Builder addTo(TypeSpec.Builder type, Shape.Helper helper) {
    List<MethodSpec> methods = folder == null ? List.of() : folder.ofHelper(helper);
    return methods.isEmpty()
        ? type
        : type.addSuperinterface(Names.FOLDER_RUN.nestedClass("Helper")).addMethods(methods);
  }

  /** Returns the methods for the family itself, once every record and helper has been asked for. */
  List<MethodSpec> ofFamily() {
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(acceptAny(plain, "", "visitor, null, null").build());
    methods.add(
        acceptAny(withContext, ", context", "null, visitor, context")
            .addParameter(Names.OBJECT, "context")
            .build());
    methods.add(sorts());
    methods.addAll(folder == null ? List.of() : folder.ofFamily());
    return methods;
  }

  /**
   * Returns the calls of a record's hooks in a straight line. It asks once whether they are a
   * scanner's or a rewriter's, as the JIT compiler cannot remove that test with an unused hook.
   */
  private MethodSpec line(Case each, boolean entering) {
    List<String> suffixes = new ArrayList<>();
    for (Case.Visit sort : sorts) {
      if (each.supertypes().contains(Names.raw(sort.parameter()))) {
        suffixes.add(sort.suffix());
      }
    }
    suffixes.add(each.visit().suffix());
    if (!entering) {
      Collections.reverse(suffixes);
    }
    String prefix = entering ? "enter" : "exit";
    CodeBlock.Builder rewriting = CodeBlock.builder();
    CodeBlock.Builder scanning = CodeBlock.builder();
    for (int position = 1; position <= suffixes.size(); position++) {
      String call = prefix + suffixes.get(position - 1) + "(self)";
      rewriting.add(
          "if (skipped < $1L && pass.breaks(node, rewriter.$2L)) return $1L;\n", position, call);
      scanning.add(
          "if (skipped < $1L) { scanner.$2L; if (pass.breaks) return $1L; }\n", position, call);
    }
    return Writers.override(prefix + "Hooks", TypeName.INT)
        .addParameter(Names.visit("TypedHookPass"), "pass")
        .addParameter(Names.OBJECT, "node")
        .addParameter(TypeName.INT, "skipped")
        .addCode("$1T self = ($1T) node;\n", each.type())
        .beginControlFlow(
            "if (pass.hooks instanceof $T rewriter)", unit.free(Names.hooks(unit.type(), true)))
        .addCode(rewriting.build())
        .nextControlFlow(
            "else if (pass.hooks instanceof $T scanner)",
            unit.free(Names.hooks(unit.type(), false)))
        .addCode(scanning.build())
        .endControlFlow()
        .addCode("return 0;\n")
        .build();
  }

  private MethodSpec sorts() {
    CodeBlock classes =
        sorts.stream()
            .map(sort -> CodeBlock.of("$T.class", Names.raw(sort.parameter())))
            .collect(CodeBlock.joining(",$W"));
    return Writers.override("sorts", ArrayTypeName.of(Class.class))
        .addStatement("return new $T[] {$L}", Class.class, classes)
        .build();
  }

  /** One method serves both kinds of visitor, since each record has a copy to compile. */
  private MethodSpec accept(Case each) {
    return Writers.override("accept", Names.OBJECT)
        .addParameter(Names.OBJECT, "node")
        .addParameter(Names.OBJECT, "plain")
        .addParameter(Names.OBJECT, "withContext")
        .addParameter(Names.OBJECT, "context")
        .addCode(
            "if (plain != null) return (($1T) plain).visit$3L(($4T) node);\nreturn (($2T) withContext).visit$3L(($4T) node, context);\n",
            plain,
            withContext,
            each.visit().suffix(),
            each.type())
        .build();
  }

  private MethodSpec.Builder acceptAny(ClassName visitor, String context, String either) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("accept")
            .addModifiers(Modifier.STATIC)
            .returns(Names.OBJECT)
            .addParameter(Names.OBJECT, "node")
            .addParameter(visitor, "visitor");
    if (!chained) {
      method
          .addCode("$T type = FAMILY.find(node);\n", Names.NODE_TYPE)
          .addCode(
              "if (type != null) return (($T) type).accept(node, $L);\n",
              Names.visit("VisitedType"),
              either);
    }
    return method
        .addCode(
            Writers.chain(
                "node",
                chained ? unit.cases() : unit.unlisted(),
                each ->
                    CodeBlock.of(
                        "visitor.visit$L(($T) node$L)",
                        each.visit().suffix(),
                        Names.raw(each.visit().parameter()),
                        context)))
        .addCode("throw unknown(node);\n");
  }
}
