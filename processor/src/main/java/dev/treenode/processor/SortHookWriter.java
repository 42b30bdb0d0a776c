package dev.treenode.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the calls from a family's support class to the hooks for its sorts. They are direct, so
 * the JIT compiler can drop a hook that nobody overrides.
 */
final class SortHookWriter {
  private static final ClassName RUN = Names.spi("HookRun");

  private final Unit unit;
  private final List<Case.Visit> sorts;

  /** The method for each set of sorts that some record is in. */
  private final Map<List<Integer>, String> groups = new LinkedHashMap<>();

  SortHookWriter(Unit unit, List<Case.Visit> sorts) {
    this.unit = unit;
    this.sorts = sorts;
  }

  /** Returns the method for the class that describes one record. */
  MethodSpec ofCase(Case each) {
    List<Integer> group = new ArrayList<>();
    for (int i = 0; i < sorts.size(); i++) {
      if (each.supertypes().contains(Names.raw(sorts.get(i).parameter()))) {
        group.add(i);
      }
    }
    String name = groups.computeIfAbsent(group, key -> "callSorts" + groups.size());
    return withNode(Writers.override("callSortHooks", TypeName.BOOLEAN).addParameter(RUN, "run"))
        .addCode("return $N(this, run, ($T) node, entering);\n", name, each.type())
        .build();
  }

  /** Returns the family's methods, once every record has been asked for. */
  List<MethodSpec> ofFamily() {
    List<MethodSpec> methods = new ArrayList<>();
    groups.forEach((group, name) -> methods.add(callGroup(name, group)));
    MethodSpec.Builder any =
        withNode(
            Writers.override("callSortHook", Names.OBJECT)
                .addParameter(TypeName.INT, "sort")
                .addParameter(Names.HOOKS, "hooks"));
    List<CodeBlock> classes = new ArrayList<>();
    for (int i = 0; i < sorts.size(); i++) {
      Case.Visit visit = sorts.get(i);
      ClassName type = Names.raw(visit.parameter());
      classes.add(CodeBlock.of("$T.class", type));
      methods.add(
          CaseCallWriter.callHook(
              MethodSpec.methodBuilder("callSort" + i)
                  .addModifiers(Modifier.STATIC)
                  .returns(Names.OBJECT),
              unit,
              type,
              visit.suffix()));
      any.addCode("if (sort == $1L) return callSort$1L(hooks, node, entering);\n", i);
    }
    methods.add(any.addCode("return node;\n").build());
    methods.add(
        Writers.override("sorts", ArrayTypeName.of(Class.class))
            .addStatement("return new $T[] {$L}", Class.class, CodeBlock.join(classes, ",$W"))
            .build());
    return methods;
  }

  private static MethodSpec callGroup(String name, List<Integer> group) {
    List<CodeBlock> calls = new ArrayList<>();
    for (int sort : group) {
      calls.add(
          CodeBlock.of(
              "run.goesOn($1L, type, node, callSort$1L(run.hooks, node, entering))", sort));
    }
    MethodSpec.Builder method =
        withNode(
            MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.STATIC)
                .returns(TypeName.BOOLEAN)
                .addParameter(Names.NODE_TYPE, "type")
                .addParameter(RUN, "run"));
    if (calls.size() > 1) {
      method.addStatement("if (entering) return $L", CodeBlock.join(calls, " &&$W"));
      Collections.reverse(calls);
    }
    return method.addStatement("return $L", CodeBlock.join(calls, " &&$W")).build();
  }

  private static MethodSpec.Builder withNode(MethodSpec.Builder method) {
    return method.addParameter(Names.OBJECT, "node").addParameter(TypeName.BOOLEAN, "entering");
  }
}
