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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes one visitor interface, and the {@code accept} methods that dispatch to it. */
final class VisitorWriter {
  static final String WITH_DEFAULT = "WithDefault";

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
      visitor.addMethod(method(each.visit()).addModifiers(Modifier.ABSTRACT).build());
    }
    return visitor.addType(withDefault()).build();
  }

  /** Returns the nested interface in which each method calls that of the sort above. */
  private TypeSpec withDefault() {
    List<Case.Visit> sorts = visitors.sortHooks();
    Map<ClassName, String> suffixes = new HashMap<>();
    sorts.forEach(sort -> suffixes.put(Names.raw(sort.parameter()), sort.suffix()));
    Function<Case.Visit, MethodSpec.Builder> passingOn =
        visit ->
            method(visit)
                .addModifiers(Modifier.DEFAULT)
                .addCode(
                    "return visit$L(node$L);\n",
                    Objects.requireNonNull(suffixes.get(visit.above())),
                    context.isEmpty() ? "" : ", context");
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(defaultName())
            .addJavadoc(
                "A visitor that sends what it does not handle to the method for its sort.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addTypeVariables(visitors.variables())
            .addTypeVariables(variables)
            .addSuperinterface(self())
            .addMethod(method(sorts.get(0)).addModifiers(Modifier.ABSTRACT).build());
    sorts.stream().skip(1).forEach(sort -> type.addMethod(passingOn.apply(sort).build()));
    for (Case each : unit.cases()) {
      type.addMethod(passingOn.apply(each.visit()).addAnnotation(Override.class).build());
    }
    return type.build();
  }

  /** Every visitor inherits the nested name, which must not hide a record that it imports. */
  private String defaultName() {
    Set<String> taken = new HashSet<>();
    unit.cases()
        .forEach(each -> each.supertypes().forEach(type -> taken.addAll(type.simpleNames())));
    String nested = WITH_DEFAULT;
    while (taken.contains(nested)) {
      nested += "_";
    }
    return nested;
  }

  /** Puts each record's default on one line, which JavaPoet gives no way to do. */
  static String compact(String source) {
    return source.replaceAll(
        "@Override\\n +(default .*\\{)\\n +(return visitAny.*)\\n +}\\n\\n?",
        "@Override $1 $2 }\n");
  }

  private MethodSpec.Builder method(Case.Visit visit) {
    return MethodSpec.methodBuilder("visit" + visit.suffix())
        .addModifiers(Modifier.PUBLIC)
        .returns(result)
        .addParameter(visit.parameter(), "node")
        .addParameters(context);
  }

  private TypeName self() {
    List<TypeName> arguments = new ArrayList<>(visitors.variables());
    arguments.addAll(variables);
    return Names.parameterized(name, arguments);
  }

  /** Completes an {@code accept} method, in which the node goes by a name. */
  MethodSpec accept(MethodSpec.Builder method, String node) {
    return method
        .addJavadoc("{@return what the visitor's method for the node's type gives}\n")
        .addTypeVariables(variables)
        .returns(result)
        .addParameter(self(), "visitor")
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
