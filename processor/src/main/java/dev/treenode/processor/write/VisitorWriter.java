package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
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
    name = unit.free(kind.nameFor(unit.type()));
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

  /** Completes an {@code accept} method, in which the node goes by a name. */
  MethodSpec accept(MethodSpec.Builder method, String node) {
    List<TypeName> arguments = new ArrayList<>(visitors.variables());
    arguments.addAll(variables);
    return method
        .addJavadoc("{@return what the visitor's method for the node's type gives}\n")
        .addTypeVariables(variables)
        .returns(result)
        .addParameter(Names.parameterized(name, arguments), "visitor")
        .addParameters(context)
        .addStatement(
            "return ($T) $T.accept($L, visitor$L)",
            result,
            Names.support(unit.type()),
            node,
            context.isEmpty() ? "" : ", context")
        .build();
  }
}
