package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Narrowing;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the {@code Ops} interface, which ties a user's type to the runtime. */
final class OpsWriter {
  private final Unit unit;
  private final TypeClasses classes;

  OpsWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
  }

  TypeSpec write() {
    List<TypeName> supertypes =
        unit.narrowing() == Narrowing.CHECKED_BY_CALLER
            ? List.of(NarrowingWriter.supertypeOfOps(unit))
            : unit.superOps();
    TypeSpec.Builder ops =
        Writers.generated(
                TypeSpec.interfaceBuilder(Names.ops(unit.type())),
                unit.isPublic(),
                "unchecked",
                "cast",
                "ReferenceEquality")
            .addJavadoc(
                "The generated part of {@code $L}, which alone may list it as a supertype.\n",
                String.join(".", unit.type().simpleNames()))
            .addTypeVariables(unit.variables())
            .addSuperinterfaces(supertypes);
    Product product = unit.product();
    if (product != null) {
      for (Unit.Copy copy : unit.copies()) {
        ops.addMethod(copyMethod(product, copy))
            .alwaysQualify(copy.inheritedTypes().toArray(String[]::new));
      }
      ops.addSuperinterfaces(
          unit.copies().stream().flatMap(copy -> copy.implemented().stream()).distinct().toList());
    }
    ops.addSuperinterfaces(
        unit.wantingChildren().stream()
            .filter(
                each -> unit.copies().stream().noneMatch(copy -> copy.implemented().contains(each)))
            .toList());
    // Each call of a default method is slow, so a sealed root's go straight to its family.
    boolean direct = unit.isWhole() && !unit.describesItself() && unit.hasSupport();
    ClassName support = Names.support(unit.type());
    if (direct || !unit.wantingChildren().isEmpty()) {
      ops.addMethod(
          Writers.override(
                  "children",
                  Names.parameterized(ClassName.get(List.class), List.of(unit.nodeType())))
              .addAnnotation(Override.class)
              .addModifiers(Modifier.DEFAULT)
              .addStatement(
                  direct ? "return $T.FAMILY.children(this)" : "return $T.super.children()",
                  direct ? support : Names.raw(supertypes.get(0)))
              .build());
    }
    if (direct) {
      ops.addMethod(
          Writers.override("treeNodeRoot", Names.spi("Root"))
              .addAnnotation(Override.class)
              .addModifiers(Modifier.DEFAULT)
              .addStatement(
                  "return new $T($T.FAMILY.typeOf(this), this)", Names.spi("Root"), support)
              .build());
    }
    if (unit.narrowing() == Narrowing.ALWAYS_CHECKED) {
      ops.addMethods(new NarrowingWriter(unit).methods());
    }
    Unit.Visitors visitors = unit.visitors();
    if (visitors != null) {
      for (VisitorKind kind : VisitorKind.values()) {
        ops.addMethod(
            new VisitorWriter(unit, visitors, kind)
                .accept(
                    MethodSpec.methodBuilder("accept")
                        .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT),
                    "this"));
      }
    }
    return (unit.hasSupport() ? ops.addMethod(treeNodeType()) : ops).build();
  }

  private MethodSpec treeNodeType() {
    Product own = unit.product();
    MethodSpec.Builder method =
        Writers.override("treeNodeType", Names.NODE_TYPE).addAnnotation(Override.class);
    if (own != null && own.extent() == Product.Extent.EXACT) {
      method.addStatement("$T.requireExact($T.class, this)", Names.PRODUCT, own.type());
    }
    return method
        .addModifiers(Modifier.DEFAULT)
        .addStatement(
            own == null
                ? CodeBlock.of("return $T.FAMILY.listedTypeOf(this)", Names.support(unit.type()))
                : CodeBlock.of("return $T.INSTANCE", classes.of(own)))
        .build();
  }

  private MethodSpec copyMethod(Product product, Unit.Copy copy) {
    Product.Component changed = copy.component();
    String name = Names.copyMethod(changed.name());
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
            .addStatement("$1T $2N = ($1T) this", unit.self(), CopyWriter.selfName(changed));
    if ((changed.erased().equals(Names.META) && name.equals("withMeta"))
        || !copy.implemented().isEmpty()) {
      method.addAnnotation(Override.class);
    }
    return CopyWriter.finish(method, unit, unit.self(), product, changed);
  }
}
