package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Completes the comments of a generated type, since doclint wants every member and tag described.
 */
final class Javadocs {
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
    for (FieldSpec field : type.fieldSpecs()) {
      copy.addField(
          isShown(field.modifiers()) && field.javadoc().isEmpty()
              ? field.toBuilder().addJavadoc("For {@code $N}.\n", field).build()
              : field);
    }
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
    if (method.javadoc().isEmpty()) {
      copy.addJavadoc(
          method.isConstructor() ? "For generated code.\n" : "Handles one kind of node.\n");
    }
    return copy.addJavadoc(
            tags(method.javadoc(), method.typeVariables(), method.parameters(), returns))
        .build();
  }

  private static CodeBlock tags(
      CodeBlock written,
      List<TypeVariableName> variables,
      List<ParameterSpec> parameters,
      boolean returns) {
    Map<String, String> tags = new LinkedHashMap<>();
    variables.forEach(each -> tags.put("@param <" + each.name() + "> ", "a type argument"));
    parameters.forEach(each -> tags.put("@param " + each.name() + " ", "the " + each.name()));
    if (returns) {
      tags.put("@return ", "the result");
    }
    String text = written.toString();
    tags.keySet().removeIf(text::contains);
    CodeBlock.Builder block = CodeBlock.builder().add(tags.isEmpty() ? "" : "\n");
    tags.forEach((tag, description) -> block.add("$L$L\n", tag, description));
    return block.build();
  }

  private static boolean isShown(Set<Modifier> modifiers) {
    return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
  }
}
