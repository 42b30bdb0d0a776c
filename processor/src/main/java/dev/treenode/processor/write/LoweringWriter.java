package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes the base class of a lowering: a folder whose methods copy each record to its twin. */
final class LoweringWriter {
  private static final ClassName TWIN = Names.visit("Twin");

  private final Lowering lowering;
  private final TypeName result;
  private final NameAllocator names = new NameAllocator();

  LoweringWriter(Lowering lowering) {
    this.lowering = lowering;
    result = lowering.result();
  }

  TypeSpec write() {
    Unit from = lowering.from();
    List<TypeName> arguments = new ArrayList<>(Objects.requireNonNull(from.visitors()).variables());
    arguments.add(result);
    TypeSpec.Builder base =
        Writers.generated(
                TypeSpec.classBuilder(Names.loweringBase(lowering.type())),
                lowering.isPublic(),
                "unchecked",
                "exports",
                "NullAway")
            .addJavadoc(
                "Copies each {@code $L} that has a twin in {@code $L}.\n",
                from.root().simpleName(),
                lowering.to().root().simpleName())
            .addModifiers(Modifier.ABSTRACT)
            .addTypeVariables(lowering.variables())
            .addSuperinterface(Names.parameterized(Names.folder(from.type()), arguments))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addJavadoc("For subclasses.\n")
                    .addModifiers(Modifier.PROTECTED)
                    .build());
    FolderMethods methods = new FolderMethods(from);
    for (Case each : from.cases()) {
      Lowering.Twin twin = lowering.twins().get(each.type());
      if (twin != null) {
        MethodSpec heading = methods.signature(each, result).addAnnotation(Override.class).build();
        CodeBlock body =
            each.product().constructible()
                ? copy(base, each, twin, heading.parameters())
                : copyConstant(each, twin);
        base.addMethod(heading.toBuilder().addCode(body).build());
      }
    }
    return base.build();
  }

  private CodeBlock copy(
      TypeSpec.Builder base, Case source, Lowering.Twin twin, List<ParameterSpec> parameters) {
    String field = names.newName(source.visit().suffix() + "_TWIN");
    base.addField(
        FieldSpec.builder(TWIN, field, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer(
                "$T.of($L,$W$L)",
                TWIN,
                describe(lowering.from(), source),
                describe(lowering.to(), twin.target()))
            .build());
    List<Integer> slots = FolderMethods.slots(source.product());
    ParameterSpec node = parameters.get(0);
    List<CodeBlock> components = new ArrayList<>();
    for (int index : twin.sources()) {
      if (index < 0) {
        components.add(CodeBlock.of("$T.NONE", Names.META));
      } else if (slots.contains(index)) {
        ParameterSpec results = parameters.get(1 + slots.indexOf(index));
        CodeBlock fit =
            CodeBlock.of("$N.fit($N, $L, $L, $N)", field, node, index, components.size(), results);
        components.add(
            unlessItFits(
                twin.target().product().components().get(components.size()), results, fit));
      } else {
        components.add(CodeBlock.of("$N.keep($N, $L)", field, node, index));
      }
    }
    return CodeBlock.builder()
        .addStatement("return ($T) $N.build($L)", result, field, CodeBlock.join(components, ",$W"))
        .build();
  }

  /** The commonest results need no more than a test against a class that the JIT compiler knows. */
  private CodeBlock unlessItFits(Product.Component target, ParameterSpec results, CodeBlock fit) {
    ChildSlot slot = ChildSlot.of(target);
    if (slot == null || !lowering.visibleTargets().contains(slot.type())) {
      return fit;
    } else if (slot.form() == ChildSlot.Form.SINGLE) {
      return CodeBlock.of("$1T.class.isInstance($2N) ? $2N : $3L", slot.type(), results, fit);
    }
    return Names.raw(results.type()).equals(target.erased())
        ? CodeBlock.of("$1T.fits($2N, $3T.class) ? $2N : $4L", TWIN, results, slot.type(), fit)
        : fit;
  }

  private static CodeBlock describe(Unit family, Case each) {
    return CodeBlock.of(
        "$T.family().description(), $T.class, $S",
        Names.trees(family.type()),
        each.type(),
        outline(each.product()));
  }

  /** Spells the components of a record and of its helpers, as the runtime's {@code Twin} does. */
  private static String outline(Product product) {
    return product.components().stream()
        .map(each -> each.name() + outline(each.shape()))
        .collect(Collectors.joining(" "));
  }

  private static String outline(Shape shape) {
    if (!shape.hasChildren()) {
      return "";
    } else if (shape instanceof Shape.Container container) {
      return container.parts().stream().map(LoweringWriter::outline).collect(Collectors.joining());
    }
    return shape instanceof Shape.Helper helper ? "(" + outline(helper.product()) + ")" : "*";
  }

  private CodeBlock copyConstant(Case source, Lowering.Twin twin) {
    CodeBlock.Builder body = CodeBlock.builder();
    for (String constant : twin.constants()) {
      body.add(
          "if (node == $1T.$3N) return $2T.$3N;\n", source.type(), twin.target().type(), constant);
    }
    return body.add("throw $T.unknown(node);\n", Names.FAMILY).build();
  }
}
