package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Completes the comments of a public generated type in as few lines as will do. Doclint wants every
 * member and tag described, and on JDK 17 that cannot be suppressed.
 */
final class Javadocs {
  private static final Map<String, String> MEANINGS =
      Map.of(
          "R",
          "the type of the results",
          "C",
          "the type of the context",
          "N",
          "the type of the root",
          "root",
          "the root of the tree",
          "context",
          "passed on as it is",
          "visitor",
          "has a method for each node type");

  private Javadocs() {}

  static TypeSpec complete(TypeSpec type) {
    if (!type.modifiers().contains(Modifier.PUBLIC)) {
      return type;
    }
    // A builder cannot replace a member, so the type is put together again.
    TypeSpec.Builder copy =
        type.kind() == TypeSpec.Kind.INTERFACE
            ? TypeSpec.interfaceBuilder(type.name())
            : TypeSpec.classBuilder(type.name()).superclass(type.superclass());
    copy.addJavadoc(type.javadoc())
        .addJavadoc(tags(type.javadoc(), type.typeVariables(), List.of(), false))
        .addAnnotations(type.annotations())
        .addModifiers(type.modifiers().toArray(Modifier[]::new))
        .addTypeVariables(type.typeVariables())
        .addSuperinterfaces(type.superinterfaces())
        .alwaysQualify(type.alwaysQualifiedNames().toArray(String[]::new));
    copy.addFields(type.fieldSpecs());
    type.methodSpecs().forEach(method -> copy.addMethod(complete(method)));
    type.typeSpecs().forEach(nested -> copy.addType(complete(nested)));
    return copy.build();
  }

  private static MethodSpec complete(MethodSpec method) {
    boolean inherits =
        method.javadoc().isEmpty()
            && method.annotations().stream()
                .anyMatch(each -> each.type().equals(ClassName.get(Override.class)));
    if (inherits || !isShown(method.modifiers())) {
      return method;
    }
    boolean returns = !method.isConstructor() && !TypeName.VOID.equals(method.returnType());
    MethodSpec.Builder copy = method.toBuilder();
    if (method.javadoc().isEmpty() && !method.parameters().isEmpty()) {
      copy.addJavadoc(
          returns
              ? "{@return the result for a node of type {@code $L}}\n"
              : "Called for each {@code $L}.\n",
          Names.raw(method.parameters().get(0).type()).simpleName());
    }
    return copy.addJavadoc(
            tags(copy.build().javadoc(), method.typeVariables(), method.parameters(), returns))
        .build();
  }

  private static CodeBlock tags(
      CodeBlock written,
      List<TypeVariableName> variables,
      List<ParameterSpec> parameters,
      boolean returns) {
    Map<String, String> tags = new LinkedHashMap<>();
    variables.forEach(
        each ->
            tags.put(
                "@param <" + each.name() + "> ",
                MEANINGS.getOrDefault(each.name(), "as in the family's declaration")));
    parameters.forEach(
        each ->
            tags.put(
                "@param " + each.name() + " ",
                MEANINGS.getOrDefault(each.name(), "the " + each.name())));
    if (returns) {
      tags.put("@return ", "the result");
    }
    String text = written.toString();
    tags.keySet().removeIf(text::contains);
    CodeBlock.Builder block = CodeBlock.builder();
    tags.forEach((tag, description) -> block.add("$L$L\n", tag, description));
    return block.build();
  }

  private static boolean isShown(Set<Modifier> modifiers) {
    return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
  }

  /** Takes the empty lines out of the comments in a file, which JavaPoet gives no way to do. */
  static String compact(String source) {
    return source
        .replaceAll("(?m)^( *)/\\*\\*\\n +\\*", "$1/**")
        .replaceAll("(?m)\\n +\\*/$", " */");
  }
}
