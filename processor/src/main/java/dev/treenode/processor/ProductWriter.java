package dev.treenode.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.Product.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the class that takes one record apart and puts it together. */
final class ProductWriter {
  /** A wider record uses the runtime's loops, which keep its methods and stack frames small. */
  private static final int MAX_UNROLLED_COMPONENTS = 16;

  private final TypeName root;
  private final TypeClasses classes;
  private final boolean isChained;

  ProductWriter(Unit unit, TypeClasses classes) {
    root =
        unit.nodeType() instanceof ParameterizedTypeName generic
            ? generic.rawType()
            : unit.nodeType();
    this.classes = classes;
    isChained = unit.product() == null && unit.dispatch() == Unit.Dispatch.CHAIN;
  }

  TypeSpec helper(Shape.Helper helper) {
    return product(helper.product(), classes.of(helper), Names.PRODUCT).build();
  }

  TypeSpec.Builder node(Product product, ClassName superclass) {
    TypeSpec.Builder type = product(product, classes.of(product), superclass);
    if (!product.components().isEmpty() && product.components().size() <= MAX_UNROLLED_COMPONENTS) {
      if (!product.isLeaf()) {
        type.addMethod(mapChildren(product));
      }
      for (int i = 0; i < product.components().size(); i++) {
        Shape.Node element = listElement(product.components().get(i));
        if (element != null && isChained) {
          type.addMethod(mapList(i, element.inner() ? element.type() : root));
        }
      }
      type.addMethod(equal(product));
    }
    return type;
  }

  /** Starts the base class that passes each record's description on to the runtime. */
  TypeSpec.Builder caseBase() {
    return TypeSpec.classBuilder(classes.caseBase())
        .addModifiers(Modifier.ABSTRACT, Modifier.STATIC)
        .superclass(Names.NODE_TYPE)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Class.class, "type")
                .addParameter(String.class, "simpleName")
                .addParameter(String.class, "names")
                .addParameter(ArrayTypeName.of(Names.SHAPE), "shapes")
                .varargs()
                .addStatement("super(type, simpleName, names, shapes)")
                .build());
  }

  private TypeSpec.Builder product(Product product, ClassName name, ClassName superclass) {
    List<Component> components = product.components();
    CodeBlock.Builder arguments =
        CodeBlock.builder()
            .add(
                "$T.class, $S, $S",
                product.type(),
                product.type().simpleName(),
                components.stream().map(Component::name).collect(Collectors.joining(" ")));
    components.forEach(
        component -> arguments.add(",$W$L", new ShapeWriter(classes).write(component.shape())));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.FINAL)
            .superclass(superclass)
            .addField(
                FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                    .initializer("new $T()", name)
                    .build())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addCode("super($L);\n", arguments.build())
                    .build());
    if (name.enclosingClassName() != null) {
      type.addModifiers(Modifier.STATIC);
    }
    if (!components.isEmpty()) {
      type.addMethod(get(product));
    }
    return product.constructible() ? type.addMethod(construct(product)) : type;
  }

  private static MethodSpec get(Product product) {
    MethodSpec.Builder method =
        Writers.override("get", Names.OBJECT)
            .addParameter(Names.OBJECT, "record")
            .addParameter(TypeName.INT, "component")
            .addStatement("$T self = ($T) record", product.type(), product.type());
    List<Component> components = product.components();
    method.beginControlFlow("switch (component)");
    for (int i = 0; i < components.size(); i++) {
      method.addStatement("case $L: return self.$N()", i, components.get(i).name());
    }
    return method
        .addStatement("default: throw new $T(component)", IndexOutOfBoundsException.class)
        .endControlFlow()
        .build();
  }

  private static MethodSpec construct(Product product) {
    List<Component> components = product.components();
    CodeBlock arguments =
        IntStream.range(0, components.size())
            .mapToObj(i -> CodeBlock.of("($T) components[$L]", components.get(i).cast(), i))
            .collect(CodeBlock.joining(",$W"));
    return Writers.override("construct", Names.OBJECT)
        .addParameter(ArrayTypeName.of(Names.OBJECT), "components")
        .addStatement("return new $T($L)", product.type(), arguments)
        .build();
  }

  private MethodSpec mapChildren(Product product) {
    NameAllocator locals = new NameAllocator();
    Stream.of("node", "mapper", "depth", "self").forEach(locals::newName);
    MethodSpec.Builder method =
        Writers.mapChildren()
            .addParameter(Names.CHILD_MAPPER, "mapper")
            .addParameter(TypeName.INT, "depth")
            .addStatement("$T self = ($T) node", product.type(), product.type());
    CodeBlock.Builder visits = CodeBlock.builder();
    List<CodeBlock> unchanged = new ArrayList<>();
    List<CodeBlock> arguments = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      Component component = product.components().get(i);
      if (component.shape() instanceof Shape.Data) {
        arguments.add(CodeBlock.of("self.$N()", component.name()));
        continue;
      }
      String before = locals.newName(component.name());
      String after = locals.newName("new" + Names.capitalized(component.name()));
      method.addStatement("var $N = self.$N()", before, component.name());
      unchanged.add(CodeBlock.of("$N == $N", after, before));
      CodeBlock visit;
      if (component.shape() instanceof Shape.Node slot
          && slot.bounds().isEmpty()
          && slot.type().equals(component.erased())) {
        visit = CodeBlock.of("mapper.visit($N, depth)", before);
        arguments.add(
            CodeBlock.of(
                "($2T) fit(node, $1L, $2T.class, $3N, $4N)", i, slot.type(), before, after));
      } else {
        visit =
            CodeBlock.of(
                listElement(component) == null
                    ? "mapContainer($L, $N, mapper, depth)"
                    : isChained ? "mapList$L($N, mapper, depth)" : "mapList($L, $N, mapper, depth)",
                i,
                before);
        arguments.add(CodeBlock.of("($T) $N", component.cast(), after));
      }
      if (!component.shape().hasChildren()) {
        visit = CodeBlock.of("mapper.crossesFamilies() ? $L : $N", visit, before);
      }
      visits.addStatement("$T $N = $L", Names.OBJECT, after, visit);
    }
    return method
        .addCode(visits.build())
        .addStatement("if ($L) return node", CodeBlock.join(unchanged, " &&$W"))
        .addStatement("return new $T($L)", product.type(), CodeBlock.join(arguments, ",$W"))
        .build();
  }

  /**
   * A loop of its own gives the JIT the classes of just this list. It casts to the family's root,
   * as rules do, since casting one class to two interfaces by turns is slow.
   */
  private static MethodSpec mapList(int component, TypeName element) {
    return MethodSpec.methodBuilder("mapList" + component)
        .addModifiers(Modifier.PRIVATE)
        .returns(Names.OBJECT)
        .addParameter(ParameterizedTypeName.get(ClassName.get(List.class), Names.ANY), "list")
        .addParameter(Names.CHILD_MAPPER, "mapper")
        .addParameter(TypeName.INT, "depth")
        .addStatement(
            "if (!(list instanceof $T)) return mapContainer($L, list, mapper, depth)",
            RandomAccess.class,
            component)
        .addStatement("$T[] copy = null", Names.OBJECT)
        .beginControlFlow(
            "for (int i = 0, size = list.size(); i < size && !mapper.isStopped(); i++)")
        .addStatement("$1T child = ($1T) list.get(i)", element)
        .addStatement("$T result = mapper.visit(child, depth)", Names.OBJECT)
        .addStatement(
            "if (result != child) copy = changeElement($L, list, copy, i, result)", component)
        .endControlFlow()
        .addStatement("return copy == null ? list : listOf($L, copy)", component)
        .build();
  }

  /** Returns the shape of the elements, if a component is a list of nodes. */
  private static Shape.@Nullable Node listElement(Component component) {
    return component.shape() instanceof Shape.Container list
            && (list.kind() == Shape.Container.Kind.LIST
                || list.kind() == Shape.Container.Kind.GUAVA_LIST)
            && list.parts().get(0) instanceof Shape.Node element
        ? element
        : null;
  }

  private MethodSpec equal(Product product) {
    List<CodeBlock> cheap = new ArrayList<>();
    List<CodeBlock> deep = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      Component component = product.components().get(i);
      CodeBlock both = CodeBlock.of("x.$1N(), y.$1N()", component.name());
      if (component.erased().isPrimitive() && !OpsWriter.isFloating(component.erased())) {
        cheap.add(CodeBlock.of("x.$1N() == y.$1N()", component.name()));
      } else if (component.shape() instanceof Shape.Data data && data.plain()) {
        cheap.add(CodeBlock.of("$T.equals($L)", Objects.class, both));
      } else if (component.shape() instanceof Shape.Node slot
          && slot.type().equals(component.erased())) {
        deep.add(
            CodeBlock.of(
                isChained && !slot.inner()
                    ? "equalNodes($L, comparison, depth)"
                    : "comparison.nodes($L, depth)",
                both));
      } else if (listElement(component) != null) {
        deep.add(CodeBlock.of("equalLists($L, $L, comparison, depth)", i, both));
      } else if (!component.isMeta()) {
        deep.add(CodeBlock.of("comparison.values(shape($L), $L, depth)", i, both));
      }
    }
    cheap.addAll(deep);
    MethodSpec.Builder method =
        Writers.override("equal", TypeName.BOOLEAN)
            .addParameter(Names.OBJECT, "a")
            .addParameter(Names.OBJECT, "b")
            .addParameter(Names.COMPARISON, "comparison")
            .addParameter(TypeName.INT, "depth");
    if (cheap.isEmpty()) {
      return method.addStatement("return true").build();
    }
    return method
        .addStatement("$1T x = ($1T) a", product.type())
        .addStatement("$1T y = ($1T) b", product.type())
        .addStatement("return $L", CodeBlock.join(cheap, "$W&& "))
        .build();
  }
}
