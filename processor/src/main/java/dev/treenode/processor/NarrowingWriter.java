package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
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

  NarrowingWriter(Unit unit) {
    this.unit = unit;
    node = unit.nodeType();
  }

  List<MethodSpec> write() {
    TypeVariableName matched = Writers.freshVariable(unit, "T");
    TypeVariableName family = Writers.freshVariable(unit, "M");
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
    List<TypeVariableName> anyFamily =
        List.of(
            family.withBounds(ParameterizedTypeName.get(Names.TREE_NODE, family)),
            matched.withBounds(family));
    for (String name : List.of("mapInnerChildren", "transformAllDown", "transformAllUp")) {
      methods.add(narrowed(name, anyFamily, type, rule(matched, family)));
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
    return Writers.override(name, unit.self())
        .addModifiers(Modifier.DEFAULT)
        .addTypeVariables(variables)
        .addParameters(List.of(parameters))
        .addStatement(
            "return $T.narrow($T.class, $T.super.$L($L))",
            Names.SORTS,
            unit.type(),
            parent instanceof ParameterizedTypeName generic ? generic.rawType() : parent,
            name,
            Stream.of(parameters).map(ParameterSpec::name).collect(Collectors.joining(", ")))
        .build();
  }
}
