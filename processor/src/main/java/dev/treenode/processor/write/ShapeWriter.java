package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.FamilyRef;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the expression that builds a component's shape at run time. */
final class ShapeWriter {
  private static final ClassName SORTED_GUAVA_MAP =
      ClassName.get("com.google.common.collect", "ImmutableSortedMap");

  private final TypeClasses classes;

  ShapeWriter(TypeClasses classes) {
    this.classes = classes;
  }

  CodeBlock write(Product.Component component) {
    return component.isMeta()
        ? shape("Metadata", CodeBlock.of("$T.class", component.erased()))
        : write(component.shape());
  }

  private CodeBlock write(Shape shape) {
    if (shape instanceof Shape.Data data) {
      return data(data);
    } else if (shape instanceof Shape.Node node) {
      CodeBlock types =
          Stream.concat(Stream.of(node.type()), node.bounds().stream())
              .map(type -> CodeBlock.of("$T.class", type))
              .collect(CodeBlock.joining(", "));
      return shape("Slot", CodeBlock.of("$L, $L, $L", family(node.family()), node.inner(), types));
    } else if (shape instanceof Shape.Helper helper) {
      return CodeBlock.of("$T.INSTANCE", classes.of(helper));
    }
    return container((Shape.Container) shape);
  }

  private CodeBlock data(Shape.Data data) {
    FamilyRef family = data.family();
    ClassName records = data.scalar() ? null : classes.dataRecords();
    return shape(
        "Data",
        family == null && records == null
            ? CodeBlock.of("$T.class", data.type())
            : CodeBlock.of(
                "$T.class, $L, $L",
                data.type(),
                family == null ? "null" : family(family),
                records == null ? "null" : CodeBlock.of("$T.INSTANCE", records)));
  }

  private CodeBlock choice(Shape.Container choice, CodeBlock alternatives) {
    List<TypeName> known = choice.dataTypes();
    return shape(
        "Choice",
        CodeBlock.of(
            "$L, $L, $L",
            data(new Shape.Data(choice.type(), false, null)),
            known == null
                ? "null"
                : CodeBlock.of("new $T<?>[] {$L}", Class.class, Writers.literals(known.stream())),
            alternatives));
  }

  private CodeBlock container(Shape.Container container) {
    TypeName type = container.type();
    CodeBlock parts = container.parts().stream().map(this::write).collect(CodeBlock.joining(",$W"));
    CodeBlock typed = CodeBlock.of("$T.class, $L", type, parts);
    return switch (container.kind()) {
      case LIST, COLLECTION -> shape("Sequence", CodeBlock.of("$L, null", typed));
      case MAP -> shape("Map", CodeBlock.of("$L, null", typed));
      case GUAVA_LIST ->
          withCopier(
              "Sequence",
              typed,
              ParameterizedTypeName.get(ClassName.get(Collection.class), Names.ANY),
              CodeBlock.of("$T.copyOf(source)", type));
      case GUAVA_SET ->
          withCopier(
              "Sequence",
              typed,
              ParameterizedTypeName.get(ClassName.get(Collection.class), Names.ANY),
              CodeBlock.of(
                  "source instanceof $T<?> sorted ? $T.copyOfSorted(sorted) : $T.copyOf(source)",
                  SortedSet.class,
                  SORTED_GUAVA_MAP.peerClass("ImmutableSortedSet"),
                  SORTED_GUAVA_MAP.peerClass("ImmutableSet")));
      case ADAPTED -> adapted(type, Objects.requireNonNull(container.adapter()), parts);
      case GUAVA_MAP ->
          withCopier(
              "Map",
              typed,
              ParameterizedTypeName.get(ClassName.get(Map.class), Names.ANY, Names.ANY),
              CodeBlock.of(
                  "source instanceof $T<?, ?> sorted ? $T.copyOfSorted(sorted) : $T.copyOf(source)",
                  SortedMap.class,
                  SORTED_GUAVA_MAP,
                  type));
      case OPTIONAL -> shape("Optional", parts);
      case ENTRY -> shape("Entry", parts);
      case ARRAY -> shape("Sequence", CodeBlock.of("new $T {}, $L", type, parts));
      case ONE_OF -> choice(container, parts);
    };
  }

  private CodeBlock adapted(TypeName type, Shape.Calls calls, CodeBlock form) {
    List<TypeName> taken = calls.wrapParameters();
    boolean takesOld = taken.size() == 2;
    ClassName adapter =
        classes.adapter(
            List.of(type, calls),
            Names.raw(type).simpleName(),
            definition ->
                definition
                    .superclass(Names.spi("AdaptedShape"))
                    .addMethod(
                        MethodSpec.constructorBuilder()
                            .addParameter(Names.spi("Shape"), "form")
                            .addCode("super($T.class, $L, form);\n", type, takesOld)
                            .build())
                    .addMethod(
                        Writers.override("unwrap", Names.OBJECT)
                            .addParameter(Names.OBJECT, "value")
                            .addCode(
                                "return $T.$N(($T) value);\n", calls.owner(), calls.unwrap(), type)
                            .build())
                    .addMethod(
                        Writers.override("wrap", Names.OBJECT)
                            .addParameter(Names.OBJECT, "old")
                            .addParameter(Names.OBJECT, "form")
                            .addCode(
                                "return $T.$N($L($T) form);\n",
                                calls.owner(),
                                calls.wrap(),
                                takesOld ? CodeBlock.of("($T) old, ", taken.get(0)) : "",
                                taken.get(taken.size() - 1))
                            .build())
                    .addMethod(
                        source(
                            CodeBlock.of(
                                "$T.$N($L#0)",
                                calls.owner(),
                                calls.wrap(),
                                takesOld ? "null, " : ""))));
    return CodeBlock.of("new $T($L)", adapter, form);
  }

  /** Returns the method that gives a call as text, from which a tree can be written as source. */
  static MethodSpec source(CodeBlock call) {
    // JavaPoet holds back what follows the last $W until a line ends.
    String text = CodeBlock.of("$L\n", call).toString().strip();
    return Writers.override("source", ClassName.get(String.class))
        .addCode("return $S;\n", text.replaceAll("\\s+", " "))
        .build();
  }

  static CodeBlock family(FamilyRef family) {
    if (family instanceof FamilyRef.Closed closed) {
      return CodeBlock.of("$T.family().description()", closed.trees());
    } else if (family instanceof FamilyRef.Open open) {
      return CodeBlock.of("new $1T($2T.class, $2T.class)", Names.FAMILY, open.type());
    }
    return CodeBlock.of("FAMILY");
  }

  private static CodeBlock shape(String kind, CodeBlock arguments) {
    return CodeBlock.of("new $T($L)", Names.spi(kind + "Shape"), arguments);
  }

  /** The copier is a class and not a lambda, which would be linked through method handles. */
  private CodeBlock withCopier(String kind, CodeBlock arguments, TypeName source, CodeBlock copy) {
    ClassName copier =
        classes.adapter(
            copy,
            "Guava" + kind,
            definition ->
                definition
                    .addSuperinterface(
                        ParameterizedTypeName.get(
                            ClassName.get(Function.class), source, Names.OBJECT))
                    .addMethod(
                        Writers.override("apply", Names.OBJECT)
                            .addParameter(source, "source")
                            .addCode("return $L;\n", copy)
                            .build()));
    return shape(kind, CodeBlock.of("$L, new $T()", arguments, copier));
  }
}
