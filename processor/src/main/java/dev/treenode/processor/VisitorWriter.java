package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes one visitor interface, and the {@code accept} methods that dispatch to it. */
final class VisitorWriter {
  private final Unit unit;
  private final Unit.Visitors visitors;
  private final ClassName name;
  private final TypeVariableName result;
  private final List<TypeVariableName> variables;
  private final List<ParameterSpec> context;

  VisitorWriter(Unit unit, Unit.Visitors visitors, VisitorKind kind) {
    this.unit = unit;
    this.visitors = visitors;
    name = kind.nameFor(visitors.root());
    result = Writers.freshVariable(unit, "R");
    TypeVariableName contextType = Writers.freshVariable(unit, "C");
    variables = kind == VisitorKind.PLAIN ? List.of(result) : List.of(result, contextType);
    context =
        kind == VisitorKind.PLAIN
            ? List.of()
            : List.of(ParameterSpec.builder(contextType, "context").build());
  }

  TypeSpec write() {
    TypeSpec.Builder visitor =
        Writers.generated(TypeSpec.interfaceBuilder(name), unit.isPublic())
            .addJavadoc(
                "One method for each kind of {@code $L}, chosen by {@code accept}. It does not recurse.\n",
                unit.type().simpleName())
            .addTypeVariables(visitors.variables())
            .addTypeVariables(variables);
    for (Case each : unit.cases()) {
      visitor.addMethod(
          MethodSpec.methodBuilder("visit" + each.visit().suffix())
              .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
              .returns(result)
              .addParameter(each.visit().parameter(), "node")
              .addParameters(context)
              .build());
    }
    return visitor.build();
  }

  /** Returns {@code accept} for the unit's {@code Ops}. */
  MethodSpec accept(TypeClasses classes) {
    MethodSpec.Builder method =
        withVisitor(
            MethodSpec.methodBuilder("accept").addModifiers(Modifier.PUBLIC, Modifier.DEFAULT));
    Case.Visit own = visitors.own();
    if (own != null) {
      return method.addCode("return $L;\n", call(own, unit.self(), "this")).build();
    }
    method.addJavadoc("Calls the visitor's method for this node's type.\n");
    boolean inTable = unit.dispatch() == Unit.Dispatch.TABLE;
    if (inTable) {
      method
          .addStatement("$T type = $L", classes.caseBase(), classes.findInTable("this"))
          .addStatement(
              "if (type != null) return ($T) type.accept(this, visitor$L)",
              result,
              contextArgument());
    }
    // An annotated record overrides this method.
    List<Case> tested =
        unit.cases().stream()
            .filter(
                each ->
                    each.kind() == Case.Kind.BRANCH
                        || (each.kind() == Case.Kind.COVERED && !inTable))
            .toList();
    return method
        .addCode(
            Writers.chain(
                "this", tested, each -> call(each.visit(), each.visit().parameter(), "this")))
        .addStatement("throw $T.unknown(this)", Names.NODE_TYPE)
        .build();
  }

  private MethodSpec.Builder withVisitor(MethodSpec.Builder method) {
    List<TypeName> arguments = new ArrayList<>(visitors.arguments());
    arguments.addAll(variables);
    return method
        .addTypeVariables(variables)
        .returns(result)
        .addParameter(Names.parameterized(name, arguments), "visitor")
        .addParameters(context);
  }

  private CodeBlock call(Case.Visit visit, TypeName type, String node) {
    return CodeBlock.of(
        "visitor.$N(($T) $L$L)", "visit" + visit.suffix(), type, node, contextArgument());
  }

  private String contextArgument() {
    return context.isEmpty() ? "" : ", context";
  }
}
