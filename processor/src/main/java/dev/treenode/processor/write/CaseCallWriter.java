package dev.treenode.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
import java.util.ArrayList;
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
    methods.add(
        callHook(
            Writers.override("callHook", Names.OBJECT), unit, each.type(), each.visit().suffix()));

    if (!chained) {
      methods.add(accept(each));
    }
    if (folder != null) {
      methods.add(folder.ofCase(each));
    }
    return methods;
  }

  /** Returns the methods for the class that describes one helper record. */
  List<MethodSpec> ofHelper(Shape.Helper helper) {
    return folder == null ? List.of() : folder.ofHelper(helper);
  }

  /** Returns the methods for the family itself, once every record and helper has been asked for. */
  List<MethodSpec> ofFamily() {
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(acceptAny(plain, "", "visitor, null, null").build());
    methods.add(
        acceptAny(withContext, ", context", "null, visitor, context")
            .addParameter(Names.OBJECT, "context")
            .build());
    methods.addAll(sortHooks());
    methods.addAll(folder == null ? List.of() : folder.ofFamily());
    return methods;
  }

  /** Returns the family's list of sorts, and the methods that call their hooks. */
  private List<MethodSpec> sortHooks() {
    List<MethodSpec> methods = new ArrayList<>();
    MethodSpec.Builder any =
        Writers.override("callSortHook", Names.OBJECT)
            .addParameter(TypeName.INT, "sort")
            .addParameter(Names.HOOKS, "hooks")
            .addParameter(Names.OBJECT, "node")
            .addParameter(TypeName.BOOLEAN, "entering");
    List<CodeBlock> classes = new ArrayList<>();
    for (Case.Visit sort : sorts) {
      ClassName type = Names.raw(sort.parameter());
      String name = "call" + sort.suffix();
      any.addCode("if (sort == $L) return $N(hooks, node, entering);\n", classes.size(), name);
      classes.add(CodeBlock.of("$T.class", type));
      methods.add(
          callHook(
              MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC).returns(Names.OBJECT),
              unit,
              type,
              sort.suffix()));
    }
    methods.add(any.addCode("return node;\n").build());
    methods.add(
        Writers.override("sorts", ArrayTypeName.of(Class.class))
            .addStatement("return new $T[] {$L}", Class.class, CodeBlock.join(classes, ",$W"))
            .build());
    return methods;
  }

  /** Each type has its own call sites, so the JIT can drop a hook that nobody overrides. */
  private static MethodSpec callHook(
      MethodSpec.Builder method, Unit unit, ClassName type, String suffix) {
    return method
        .addParameter(Names.HOOKS, "hooks")
        .addParameter(Names.OBJECT, "node")
        .addParameter(TypeName.BOOLEAN, "entering")
        .addCode("$1T self = ($1T) node;\n", type)
        .addCode(
            "if (hooks instanceof $1T scanner) {\n$>if (entering) scanner.enter$2L(self);\nelse scanner.exit$2L(self);\nreturn node;\n$<}\n",
            unit.free(Names.hooks(unit.type(), false)),
            suffix)
        .addCode(
            "return entering ? ($3T) (($1T) hooks).enter$2L(self) : (($1T) hooks).exit$2L(self);\n",
            unit.free(Names.hooks(unit.type(), true)),
            suffix,
            Names.OBJECT)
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
          .addCode("if (type != null) return type.accept(node, $L);\n", either);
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
