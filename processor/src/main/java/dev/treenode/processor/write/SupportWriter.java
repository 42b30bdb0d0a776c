package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FamilyRef;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Writes the package-private {@code TreeNode_X}, which describes nodes to the runtime. For a sealed
 * type it is the family, with a class inside for each record. For a lone record it describes just
 * that record.
 */
final class SupportWriter {
  /** Keeps each method that lists types well below the size that the JIT refuses. */
  private static final int TYPES_IN_A_METHOD = 500;

  private final Unit unit;
  private final TypeClasses classes;
  private final ClassName name;
  private final ProductWriter products;
  private final @Nullable CaseCallWriter calls;

  SupportWriter(Unit unit, TypeClasses classes) {
    this.unit = unit;
    this.classes = classes;
    name = Names.support(unit.type());
    products = new ProductWriter(unit, classes);
    Unit.Visitors visitors = unit.visitors();
    calls = visitors == null ? null : new CaseCallWriter(unit, visitors, classes);
  }

  TypeSpec write() {
    TypeSpec.Builder support = TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL);
    // Null is tolerated in any slot, whatever the record declares, so nullness is not tracked.
    Writers.generated(
            support,
            false,
            "unchecked",
            "cast",
            "NullAway",
            "MissingOverride",
            "ReferenceEquality",
            "OptionalEquality",
            "NullableOptional",
            "PatternMatchingInstanceof",
            "StatementSwitchToExpressionSwitch")
        .addJavadoc(
            "Tells the runtime the shape of {@code $L}. Not API.\n",
            String.join(".", unit.type().simpleNames()));
    AssumptionWriter assumptions = new AssumptionWriter(unit);
    assumptions.addChecks(support);
    if (unit.describesItself()) {
      support.addField(family(Names.FAMILY, ShapeWriter.family(new FamilyRef.Open(unit.root()))));
      products.node(support, unit.products().get(0));
    } else {
      addFamily(support);
    }
    for (Shape.Helper helper : classes.helpers()) {
      TypeSpec.Builder type = products.helper(helper).toBuilder();
      support.addType((calls == null ? type : calls.addTo(type, helper)).build());
    }
    support.addMethods(calls == null ? List.of() : calls.ofFamily());
    support.addMethods(products.slotMethods());
    assumptions.addInspected(support);
    support.addTypes(products.dataRecords(unit.dataRecords()));
    support.addTypes(classes.adapters());
    return support.build();
  }

  private static FieldSpec family(TypeName type, CodeBlock value) {
    return FieldSpec.builder(type, "FAMILY", Modifier.STATIC, Modifier.FINAL)
        .initializer(value)
        .build();
  }

  private void addFamily(TypeSpec.Builder support) {
    support
        .superclass(calls == null ? Names.FAMILY : Names.visit("VisitedFamily"))
        .addField(family(name, CodeBlock.of("new $T()", name)))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement(
                    "super($L)",
                    Writers.literals(Stream.concat(Stream.of(unit.root()), openTypes())))
                .build())
        .addMethod(products.entry());
    addList(support);
    support.addMethod(ChildrenWriter.write(unit));
    List<Case> tested = DispatchOrder.worthTesting(unit.listed());
    support.addMethod(
        Writers.override("find", Names.NODE_TYPE)
            .addParameter(Names.OBJECT, "node")
            .addCode(Writers.chain("node", tested, this::instance))
            .addCode(
                tested.size() < unit.listed().size()
                    ? "return super.find(node);\n"
                    : "return null;\n")
            .build());
    for (Case each : unit.listed()) {
      TypeSpec.Builder type = products.nestedNode(each.product());
      support.addType(type.addMethods(calls == null ? List.of() : calls.ofCase(each)).build());
    }
  }

  /** Returns the types that may have instances which are not listed. */
  private Stream<ClassName> openTypes() {
    boolean anywhere = !unit.isWhole() || !unit.cases().stream().allMatch(Case::nameable);
    return anywhere
        ? Stream.of(unit.root())
        : unit.cases().stream()
            .filter(
                each ->
                    each.kind() != Case.Kind.LISTED
                        || each.product().extent() == Product.Extent.EXACT)
            .map(Case::type);
  }

  private void addList(TypeSpec.Builder support) {
    List<Case> cases = unit.listed();
    for (int start = 0; start < cases.size(); start += TYPES_IN_A_METHOD) {
      int end = Math.min(cases.size(), start + TYPES_IN_A_METHOD);
      MethodSpec.Builder method =
          Writers.override(start == 0 ? "list" : "listFrom" + start, TypeName.VOID)
              .addParameter(List.class, "types");
      cases.subList(start, end).forEach(each -> method.addCode("types.add($L);\n", instance(each)));
      if (end < cases.size()) {
        method.addCode("listFrom$L(types);\n", end);
      }
      support.addMethod(method.build());
    }
  }

  private CodeBlock instance(Case each) {
    return CodeBlock.of("$T.INSTANCE", classes.of(each.product()));
  }
}
