package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.treenode.processor.model.Assumptions;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes what lets a build, or else the runtime, notice that a support class is out of date. */
final class AssumptionWriter {
  private static final ClassName ASSUMPTIONS = Names.spi("Assumptions");

  private final Unit unit;

  AssumptionWriter(Unit unit) {
    this.unit = unit;
  }

  /** Gradle and Eclipse redo a file only for the types that it mentions, or that signatures do. */
  Optional<MethodSpec> inspected() {
    List<ClassName> types = unit.assumptions().inspected();
    return types.isEmpty()
        ? Optional.empty()
        : Optional.of(
            MethodSpec.methodBuilder("inspected")
                .addJavadoc(
                    "Never called: makes an incremental build redo this file if these change.\n")
                .addModifiers(Modifier.STATIC)
                .returns(Object[].class)
                .addStatement(
                    "return new $T[] {$L}", Object.class, Writers.literals(types.stream()))
                .build());
  }

  /** Returns the code that runs as the class is loaded. */
  Optional<CodeBlock> checks() {
    if (unit.assumptions().checks().isEmpty()) {
      return Optional.empty();
    }
    CodeBlock.Builder code = CodeBlock.builder().beginControlFlow("try");
    unit.assumptions()
        .checks()
        .forEach(check -> code.addStatement("$T.$L", ASSUMPTIONS, call(check)));
    return Optional.of(
        code.nextControlFlow(
                "catch ($T | $T absent)", NoClassDefFoundError.class, TypeNotPresentException.class)
            .add("// A program may run without some of the classes that it was compiled with.\n")
            .endControlFlow()
            .build());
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
