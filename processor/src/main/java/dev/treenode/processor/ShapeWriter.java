package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes the expression that builds a component's shape at run time. */
final class ShapeWriter {
  private static final ClassName SORTED_GUAVA_MAP =
      ClassName.get("com.google.common.collect", "ImmutableSortedMap");

  private final TypeClasses classes;

  ShapeWriter(TypeClasses classes) {
    this.classes = classes;
  }

  CodeBlock write(Shape shape) {
    if (shape instanceof Shape.Data data) {
      return CodeBlock.of("$T.data($T.class)", Names.SHAPE, data.type());
    } else if (shape instanceof Shape.Node node) {
      CodeBlock types =
          Stream.concat(Stream.of(node.type()), node.bounds().stream())
              .map(type -> CodeBlock.of("$T.class", type))
              .collect(CodeBlock.joining(", "));
      return CodeBlock.of("$T.$L($L)", Names.SHAPE, node.inner() ? "inner" : "child", types);
    } else if (shape instanceof Shape.Helper helper) {
      return CodeBlock.of(
          "new $T($T.INSTANCE)", Names.SHAPE.nestedClass("Helper"), classes.of(helper));
    }
    Shape.Container container = (Shape.Container) shape;
    TypeName type = container.type();
    CodeBlock parts = container.parts().stream().map(this::write).collect(CodeBlock.joining(",$W"));
    return switch (container.kind()) {
      case LIST -> collection("ListOf", type, parts, "null");
      case MAP -> collection("MapOf", type, parts, "null");
      case GUAVA_LIST ->
          collection(
              "ListOf",
              type,
              parts,
              copier(
                  ParameterizedTypeName.get(ClassName.get(List.class), Names.ANY),
                  CodeBlock.of("$T.copyOf(source)", type)));
      case GUAVA_MAP ->
          collection(
              "MapOf",
              type,
              parts,
              copier(
                  ParameterizedTypeName.get(ClassName.get(Map.class), Names.ANY, Names.ANY),
                  CodeBlock.of(
                      "source instanceof $T<?, ?> sorted ? $T.copyOfSorted(sorted) : $T.copyOf(source)",
                      SortedMap.class,
                      SORTED_GUAVA_MAP,
                      type)));
      case OPTIONAL -> CodeBlock.of("new $T($L)", Names.SHAPE.nestedClass("OptionalOf"), parts);
      case ENTRY -> CodeBlock.of("new $T($L)", Names.SHAPE.nestedClass("EntryOf"), parts);
      case ARRAY ->
          CodeBlock.of("new $T(new $T {}, $L)", Names.SHAPE.nestedClass("ArrayOf"), type, parts);
      case ONE_OF -> CodeBlock.of("$T.oneOf($T.class, $L)", Names.SHAPE, type, parts);
    };
  }

  private static CodeBlock collection(
      String shape, TypeName type, CodeBlock element, Object copier) {
    return CodeBlock.of(
        "new $T($T.class, $L, $L)", Names.SHAPE.nestedClass(shape), type, element, copier);
  }

  /** A class and not a lambda, which would be linked through method handles. */
  private static TypeSpec copier(TypeName collection, CodeBlock copy) {
    return TypeSpec.anonymousClassBuilder("")
        .addSuperinterface(
            ParameterizedTypeName.get(ClassName.get(UnaryOperator.class), collection))
        .addMethod(
            Writers.override("apply", collection)
                .addParameter(collection, "source")
                .addCode("return $L;\n", copy)
                .build())
        .build();
  }
}
