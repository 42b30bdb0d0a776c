package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Narrowing;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the overrides by which the rewrites of a sort return that sort. */
final class NarrowingWriter {
  private final Unit unit;
  private final TypeName node;
  private final TypeVariableName sort;

  NarrowingWriter(Unit unit) {
    this.unit = unit;
    node = unit.nodeType();
    sort =
        Writers.freshVariable(unit, "S")
            .withBounds(ParameterizedTypeName.get(Names.TREE_NODE, node), unit.self());
  }

  static TypeName supertypeOfOps(Unit unit) {
    List<TypeName> arguments = new ArrayList<>(unit.variables());
    arguments.add(unit.self());
    return Names.parameterized(Names.rewrites(unit.type()), arguments);
  }

  /**
   * Its methods return a variable that erases to {@code TreeNode}. Returning the sort itself would
   * make a bridge method, which would check every caller's result.
   */
  TypeSpec rewritesInterface() {
    return Writers.generated(
            TypeSpec.interfaceBuilder(Names.rewrites(unit.type())), unit.isPublic(), "unchecked")
        .addJavadoc(
            "Narrows the rewrites of {@code $L}. Do not name this type.\n",
            String.join(".", unit.type().simpleNames()))
        .addTypeVariables(unit.variables())
        .addTypeVariable(sort)
        .addSuperinterfaces(unit.superOps())
        .addMethods(methods())
        .build();
  }

  List<MethodSpec> methods() {
    TypeVariableName matched = Writers.freshVariable(unit, "T");

    TypeVariableName result = Writers.freshVariable(unit, "M");
    List<MethodSpec> methods = new ArrayList<>();
    methods.add(
        narrowed(
            "withNewChildren",
            List.of(),
            parameter(List.class, "children", WildcardTypeName.subtypeOf(node))));
    methods.add(narrowed("withMeta", List.of(), ParameterSpec.builder(Names.META, "meta").build()));
    methods.add(narrowed("mapChildren", List.of(), rule(node, node)));
    ParameterSpec type = parameter(Class.class, "type", matched);
    for (String name : List.of("transform", "transformDown", "transformUp")) {
      methods.add(narrowed(name, List.of(), rule(node, node)));
      methods.add(narrowed(name, List.of(matched.withBounds(node)), type, rule(matched, node)));
    }
    for (String name : List.of("mapInnerChildren", "transformAllDown", "transformAllUp")) {
      methods.add(narrowed(name, List.of(result, matched), type, rule(matched, result)));
    }
    return methods;
  }

  private static ParameterSpec rule(TypeName from, TypeName to) {
    return parameter(
        Function.class, "rule", WildcardTypeName.supertypeOf(from), WildcardTypeName.subtypeOf(to));
  }

  private static ParameterSpec parameter(Class<?> type, String name, TypeName... arguments) {
    return ParameterSpec.builder(ParameterizedTypeName.get(ClassName.get(type), arguments), name)
        .build();
  }

  private MethodSpec narrowed(
      String name, List<TypeVariableName> variables, ParameterSpec... parameters) {
    TypeName parent = unit.superOps().get(0);
    CodeBlock inherited =
        CodeBlock.of(
            "$T.super.$L($L)",
            Names.raw(parent),
            name,
            Stream.of(parameters).map(ParameterSpec::name).collect(Collectors.joining(", ")));
    boolean checks = unit.narrowing() == Narrowing.ALWAYS_CHECKED;
    return Writers.override(name, checks ? unit.self() : sort)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.DEFAULT)
        .addTypeVariables(variables)
        .addParameters(List.of(parameters))
        .addStatement(
            checks
                ? CodeBlock.of(
                    "return $T.narrow($T.class, $L)", Names.SORTS, unit.type(), inherited)
                : CodeBlock.of("return ($T) $L", sort, inherited))
        .build();
  }
}
