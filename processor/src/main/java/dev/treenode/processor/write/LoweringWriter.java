package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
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
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes the base class of a lowering: a folder whose methods copy each record to its twin, or hand
 * it to a typed method.
 */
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
                "cast",
                "UnnecessaryParentheses",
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
    base.addMethod(foldToSort());
    FolderMethods methods = new FolderMethods(from);
    for (Case each : from.cases()) {
      Lowering.Twin twin = lowering.twins().get(each.type());
      Lowering.Typed typed = lowering.typed().get(each.type());
      MethodSpec fold = methods.signature(each, result).addAnnotation(Override.class).build();
      if (typed != null) {
        addTyped(base, each, twin, typed, fold);
      } else if (twin != null) {
        CodeBlock body =
            each.product().constructible()
                ? copy(twinField(base, each, twin.target()), each, twin, fold)
                : copyConstant(each, twin);
        base.addMethod(fold.toBuilder().addCode(body).build());
      }
    }
    return base.build();
  }

  private MethodSpec foldToSort() {
    String name = Writers.freshVariable(lowering.to(), "S").name();
    while (hides(name)) {
      name += "S";
    }
    TypeVariableName sort = TypeVariableName.get(name, result);
    return MethodSpec.methodBuilder("fold")
        .addJavadoc("{@return the lowered tree, whose root must be of a sort}\n")
        .addJavadoc("@param <$L> the sort\n", name)
        .addModifiers(Modifier.PUBLIC)
        .addTypeVariable(sort)
        .returns(sort)
        .addParameter(lowering.from().nodeType(), "root")
        .addParameter(Names.parameterized(ClassName.get(Class.class), List.of(sort)), "sort")
        .addStatement("return $T.narrow(sort, fold(root))", Names.SORTS)
        .build();
  }

  private boolean hides(String variable) {
    return !Writers.freshVariable(lowering.from(), variable).name().equals(variable)
        || !Writers.freshVariable(lowering.to(), variable).name().equals(variable);
  }

  private String twinField(TypeSpec.Builder base, Case source, Case target) {
    String field = names.newName(source.visit().suffix() + "_TWIN");
    base.addField(
        FieldSpec.builder(TWIN, field, Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer(
                "$T.of($L,$W$L)",
                TWIN,
                describe(lowering.from(), source),
                describe(lowering.to(), target))
            .build());
    return field;
  }

  private CodeBlock copy(String field, Case source, Lowering.Twin twin, MethodSpec fold) {
    return build(
        field,
        source,
        twin,
        fold,
        result,
        (index, slot) -> fitted(field, source, twin.target(), index, fold, slot));
  }

  /**
   * Returns the statement that builds a twin.
   *
   * @param given spells a component, from its index and from the place of its children among the
   *     method's, which is -1 for a further one
   */
  private static CodeBlock build(
      String field,
      Case source,
      Lowering.Twin twin,
      MethodSpec method,
      TypeName returns,
      BiFunction<Integer, Integer, CodeBlock> given) {
    List<Integer> slots = FolderMethods.slots(source.product());
    List<Integer> further = twin.further();
    List<CodeBlock> components = new ArrayList<>();
    for (int index : twin.sources()) {
      if (slots.contains(index) || further.contains(components.size())) {
        components.add(given.apply(components.size(), slots.indexOf(index)));
      } else if (index < 0) {
        components.add(CodeBlock.of("$T.NONE", Names.META));
      } else {
        components.add(CodeBlock.of("$N.keep($N, $L)", field, method.parameters().get(0), index));
      }
    }
    return CodeBlock.builder()
        .addStatement("return ($T) $N.build($L)", returns, field, CodeBlock.join(components, ",$W"))
        .build();
  }

  /** Adds a folder's method that converts the results, the method that it calls, and suppliers. */
  private void addTyped(
      TypeSpec.Builder base,
      Case source,
      Lowering.@Nullable Twin twin,
      Lowering.Typed typed,
      MethodSpec fold) {
    Case namesake = typed.namesake();
    boolean needsField =
        (twin != null && source.product().constructible())
            || typed.children().stream().anyMatch(child -> child.counterpart() >= 0);
    String field = needsField ? twinField(base, source, Objects.requireNonNull(namesake)) : "";
    ParameterSpec node = fold.parameters().get(0);
    List<CodeBlock> arguments = new ArrayList<>(List.of(CodeBlock.of("$N", node)));
    for (Lowering.Child child : typed.children()) {
      int slot = arguments.size() - 1;
      CodeBlock value =
          child.counterpart() >= 0
              ? fitted(
                  field, source, Objects.requireNonNull(namesake), child.counterpart(), fold, slot)
              : CodeBlock.of(
                  "$T.ofSort($T.family().description(), $N, $L, $N, $T.class)",
                  TWIN,
                  Names.trees(lowering.from().type()),
                  node,
                  FolderMethods.slots(source.product()).get(slot),
                  fold.parameters().get(slot + 1),
                  child.sort());
      arguments.add(CodeBlock.of("($T) ($L)", child.type().withoutAnnotations(), value));
    }
    MethodSpec lower = typed.lower(source, fold);
    base.addMethod(
        fold.toBuilder()
            .addStatement("return ($T) $N($L)", result, lower, CodeBlock.join(arguments, ",$W"))
            .build());
    if (twin == null) {
      base.addMethod(lower.toBuilder().addModifiers(Modifier.ABSTRACT).build());
      return;
    }
    CodeBlock passed =
        lower.parameters().stream()
            .map(each -> CodeBlock.of("$N", each))
            .collect(CodeBlock.joining(", "));
    // A lone array would be taken for all the arguments.
    CodeBlock cast =
        twin.sources().size() == 1 ? CodeBlock.of("($T) ", Names.OBJECT) : CodeBlock.of("");
    CodeBlock body =
        source.product().constructible()
            ? build(
                field,
                source,
                twin,
                lower,
                typed.result(),
                (index, slot) ->
                    slot >= 0
                        ? CodeBlock.of("$L$N", cast, lower.parameters().get(slot + 1))
                        : CodeBlock.of(
                            "$L$N($L)", cast, typed.supplier(source, fold, index), passed))
            : copyConstant(source, twin);
    base.addMethod(lower.toBuilder().addCode(body).build());
    for (int index : twin.further()) {
      base.addMethod(
          typed.supplier(source, fold, index).toBuilder()
              .addJavadoc("{@return a component that only the twin has}\n")
              .addModifiers(Modifier.ABSTRACT)
              .build());
    }
  }

  /** Returns the results for one of a record's slots, as a component of the target takes them. */
  private CodeBlock fitted(
      String field, Case source, Case target, int component, MethodSpec fold, int slot) {
    ParameterSpec results = fold.parameters().get(slot + 1);
    CodeBlock fit =
        CodeBlock.of(
            "$N.fit($N, $L, $L, $N)",
            field,
            fold.parameters().get(0),
            FolderMethods.slots(source.product()).get(slot),
            component,
            results);
    return unlessItFits(target.product().components().get(component), results, fit);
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
