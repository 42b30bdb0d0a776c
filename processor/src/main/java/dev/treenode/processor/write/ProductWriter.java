package dev.treenode.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class that takes one record or class apart and puts it together. */
final class ProductWriter {
  /** A wider record uses the runtime's loops, which keep its methods and stack frames small. */
  private static final int MAX_UNROLLED_COMPONENTS = 16;

  private final TypeClasses classes;
  private final boolean visited;
  private final RecursionWriter recursion;
  private final EqualityWriter equality;
  private final HashWriter hashes;

  ProductWriter(Unit unit, TypeClasses classes) {
    this.classes = classes;
    visited = unit.visitors() != null;
    recursion = new RecursionWriter(unit, classes);
    equality = new EqualityWriter(unit, classes);
    hashes = new HashWriter(unit, classes);
  }

  /** Returns the family's {@code visit}. */
  MethodSpec entry() {
    return recursion.entry();
  }

  /** Returns the static methods that the classes written so far call. */
  List<MethodSpec> slotMethods() {
    return Stream.of(recursion.slotMethods(), equality.slotMethods(), hashes.slotMethods())
        .flatMap(List::stream)
        .toList();
  }

  TypeSpec helper(Shape.Helper helper) {
    return addTo(Writers.nested(classes.of(helper)), helper.product(), classes.of(helper), false)
        .build();
  }

  TypeSpec.Builder nestedNode(Product product) {
    return node(Writers.nested(classes.of(product)), product);
  }

  /** Makes a class the description of a node. */
  TypeSpec.Builder node(TypeSpec.Builder type, Product product) {
    return addTo(type, product, classes.of(product), true);
  }

  /** Returns a class for each record of data, and one by which a shape finds them. */
  List<TypeSpec> dataRecords(List<Unit.DataRecord> records) {
    ClassName finder = classes.dataRecords();
    if (finder == null) {
      return List.of();
    }
    List<TypeSpec> types = new ArrayList<>();
    MethodSpec.Builder find =
        Writers.override("apply", Names.PRODUCT).addParameter(Names.OBJECT, "value");
    for (Unit.DataRecord each : records) {
      ClassName name = classes.of(each);
      TypeSpec.Builder type =
          describe(Writers.nested(name), each.product(), name, false)
              .addMethod(get(each.product()));
      types.add((each.hasOwnText() ? type.addMethod(isTrue("hasOwnText")) : type).build());
      find.addCode("if (value instanceof $T) return $T.INSTANCE;\n", each.product().type(), name);
    }
    types.add(
        Writers.nested(finder)
            .addSuperinterface(
                ParameterizedTypeName.get(
                    ClassName.get(Function.class), Names.OBJECT, Names.PRODUCT))
            .addField(Writers.instance(finder))
            .addMethod(find.addCode("return null;\n").build())
            .build());
    return types;
  }

  /** Adds the instance, and the constructor that names the components and their shapes. */
  private TypeSpec.Builder describe(
      TypeSpec.Builder type, Product product, ClassName name, boolean isNode) {
    List<Product.Component> components = product.components();
    CodeBlock.Builder arguments =
        CodeBlock.builder()
            .add(isNode ? "FAMILY, " : "")
            .add(
                "$T.class, $S, $S",
                product.type(),
                product.type().packageName() + "/" + String.join(".", product.type().simpleNames()),
                components.stream().map(Product.Component::name).collect(Collectors.joining(" ")));
    components.forEach(each -> arguments.add(",$W$L", new ShapeWriter(classes).write(each)));
    return type.superclass(
            !isNode ? Names.PRODUCT : visited ? Names.visit("VisitedType") : Names.NODE_TYPE)
        .addField(Writers.instance(name))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addCode("super($L);\n", arguments.build())
                .build());
  }

  private TypeSpec.Builder addTo(
      TypeSpec.Builder type, Product product, ClassName name, boolean isNode) {
    List<Product.Component> components = product.components();
    describe(type, product, name, isNode);
    if (product.extent() == Product.Extent.SUBCLASSES) {
      type.addMethod(isTrue("coversSubclasses"));
    }
    if (product.normalises()) {
      type.addMethod(isTrue("normalises"));
    }
    if (product.hasFactory()) {
      type.addMethod(isTrue("hasFactory"));
    }
    if (product.builder() != null && !product.builder().isCanonical()) {
      List<CodeBlock> parts =
          IntStream.range(0, components.size()).mapToObj(i -> CodeBlock.of("#$L", i)).toList();
      type.addMethod(ShapeWriter.source(product.build(product.type(), parts)));
    }
    if (product.isOpaque()) {
      type.addMethod(isTrue("isOpaque"));
    }
    if (!components.isEmpty()) {
      type.addMethod(get(product));
    }
    if (product.constructible()) {
      type.addMethod(construct(product));
    }
    if (components.size() <= MAX_UNROLLED_COMPONENTS) {
      MethodSpec visit = recursion.walk(product, isNode);
      type.addField(
              FieldSpec.builder(TypeName.INT, "ID", Modifier.STATIC, Modifier.FINAL)
                  .initializer("INSTANCE.id()")
                  .build())
          .addFields(recursion.steps(product))
          .addMethod(visit);
    }
    if (!components.isEmpty() && components.size() <= MAX_UNROLLED_COMPONENTS) {
      type.addMethod(equality.equalParts(product)).addMethod(hashes.hashParts(product));
    }
    return type;
  }

  private static MethodSpec isTrue(String name) {
    return Writers.override(name, TypeName.BOOLEAN).addCode("return true;\n").build();
  }

  private static MethodSpec get(Product product) {
    MethodSpec.Builder method =
        Writers.override("get", Names.OBJECT)
            .addParameter(Names.OBJECT, "record")
            .addParameter(TypeName.INT, "component");
    List<Product.Component> components = product.components();
    CodeBlock.Builder cases = CodeBlock.builder();
    for (int i = 0; i < components.size(); i++) {
      String label = i == components.size() - 1 ? "default" : "case " + i;
      cases.add(
          "$L: return $L;\n",
          label,
          components.get(i).read(CodeBlock.of("(($T) record)", product.type())));
    }
    if (product.extent() == Product.Extent.EXACT) {
      method.addCode("requireExact($T.class, record);\n", product.type());
    }
    return method.addCode("switch (component) {\n$>$L$<}\n", cases.build()).build();
  }

  private static MethodSpec construct(Product product) {
    List<Product.Component> components = product.components();
    List<CodeBlock> arguments =
        IntStream.range(0, components.size())
            .mapToObj(i -> CodeBlock.of("($T) components[$L]", components.get(i).cast(), i))
            .toList();
    return Writers.override("construct", Names.OBJECT)
        .addParameter(ArrayTypeName.of(Names.OBJECT), "components")
        .addStatement("return $L", product.build(product.type(), arguments))
        .build();
  }
}
