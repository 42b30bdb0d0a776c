package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Assumptions;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes what lets a build, or else the runtime, notice that a support class is out of date. */
final class AssumptionWriter {
  private static final ClassName ASSUMPTIONS = Names.spi("Assumptions");

  /** Keeps each method well below the size that a class file allows. */
  private static final int CHECKS_IN_A_METHOD = 500;

  private final Unit unit;

  AssumptionWriter(Unit unit) {
    this.unit = unit;
  }

  /** Adds the checks, which run as the class is initialised. */
  void addChecks(TypeSpec.Builder support) {
    List<Assumptions.Check> checks = unit.assumptions().checks();
    if (checks.isEmpty()) {
      return;
    }
    CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("try");
    for (int start = 0; start < checks.size(); start += CHECKS_IN_A_METHOD) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder("checkFrom" + start)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC);
      checks.stream()
          .skip(start)
          .limit(CHECKS_IN_A_METHOD)
          .forEach(check -> method.addStatement("$T.$L", ASSUMPTIONS, call(check)));
      support.addMethod(method.build());
      code.addStatement("checkFrom$L()", start);
    }
    support.addStaticBlock(
        code.nextControlFlow(
                "catch ($T | $T absent)", NoClassDefFoundError.class, TypeNotPresentException.class)
            .add("// A program may run without some of the classes that it was compiled with.\n")
            .endControlFlow()
            .build());
  }

  /** Gradle and Eclipse redo a file only for the types that it mentions, or that signatures do. */
  void addInspected(TypeSpec.Builder support) {
    List<ClassName> types = unit.assumptions().inspected();
    if (!types.isEmpty()) {
      support.addMethod(
          MethodSpec.methodBuilder("inspected")
              .addJavadoc(
                  "Never called: makes an incremental build redo this file if these change.\n")
              .addModifiers(Modifier.STATIC)
              .returns(Object[].class)
              .addStatement("return new $T[] {$L}", Object.class, Writers.literals(types.stream()))
              .build());
    }
  }

  private CodeBlock call(Assumptions.Check check) {
    if (check instanceof Assumptions.Components record) {
      return CodeBlock.of(
          "components($T.class, $S)", record.record(), String.join(" ", record.names()));
    } else if (check instanceof Assumptions.ParameterNames method) {
      return CodeBlock.of(
          "parameters($T.class, $S, $S)",
          method.owner(),
          method.factory(),
          String.join(" ", method.names()));
    }
    Assumptions.Mentions mentions = (Assumptions.Mentions) check;
    return CodeBlock.of(
        "mentions($L)",
        Writers.literals(
            Stream.concat(Stream.of(unit.root(), mentions.type()), mentions.types().stream())));
  }
}
