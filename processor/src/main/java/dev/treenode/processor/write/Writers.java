package dev.treenode.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The pieces of generated code that several writers use. */
final class Writers {
  /**
   * A user's deprecated or raw types are no fault of the generated code, which also takes null in
   * any slot. The last is the Checker Framework's.
   */
  private static final List<String> ALWAYS_SUPPRESSED =
      List.of("deprecation", "removal", "rawtypes", "auxiliaryclass", "nullness");

  private Writers() {}

  /** Marks a top-level type as generated, and silences the warnings that it cannot avoid. */
  static TypeSpec.Builder generated(TypeSpec.Builder type, boolean isPublic, String... warnings) {
    CodeBlock names =
        Stream.concat(ALWAYS_SUPPRESSED.stream(), Stream.of(warnings))
            .distinct()
            .map(warning -> CodeBlock.of("$S", warning))
            .collect(CodeBlock.joining(", ", "{", "}"));
    type.addAnnotation(Names.GENERATED)
        .addAnnotation(
            AnnotationSpec.builder(SuppressWarnings.class).addMember("value", names).build());
    return isPublic ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  /** Starts a method of the runtime's. Annotations and wildcards would only slow the compiler. */
  static MethodSpec.Builder override(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(returns);
  }

  /**
   * Tests a subject against each case, and returns what {@code result} gives for the first match.
   */
  static CodeBlock chain(String subject, List<Case> cases, Function<Case, CodeBlock> result) {
    CodeBlock.Builder chain = CodeBlock.builder();
    for (Case each : DispatchOrder.of(cases)) {
      chain.add("if ($L) return $L;\n", each.test(subject), result.apply(each));
    }
    return chain.build();
  }

  /** Returns a name for a type variable that hides none of the unit's types and variables. */
  static TypeVariableName freshVariable(Unit unit, String suggestion) {
    Set<String> taken = new HashSet<>(List.of(unit.type().topLevelClassName().simpleName()));
    unit.variables().forEach(variable -> taken.add(variable.name()));
    unit.cases().forEach(each -> taken.add(each.type().topLevelClassName().simpleName()));
    taken.add(unit.root().canonicalName().split("\\.", 2)[0]);
    String name = suggestion;
    while (taken.contains(name)) {
      name += suggestion;
    }
    return TypeVariableName.get(name);
  }

  static CodeBlock literals(Stream<? extends TypeName> types) {
    return types.map(type -> CodeBlock.of("$T.class", type)).collect(CodeBlock.joining(",$W"));
  }

  /** Starts a nested class. Coverage tools look for the mark on each class file. */
  static TypeSpec.Builder nested(ClassName name) {
    return TypeSpec.classBuilder(name)
        .addAnnotation(Names.GENERATED)
        .addModifiers(Modifier.STATIC, Modifier.FINAL);
  }

  /** Returns the field for a class's only instance. */
  static FieldSpec instance(ClassName name) {
    return FieldSpec.builder(name, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
        .initializer("new $T()", name)
        .build();
  }
}
