package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Checks that code generated into one package can spell out a type. */
public record Nameable(String packageName) {
  public boolean test(TypeRef type) {
    return type instanceof Declared declared
        ? Declarations.isVisibleIn(packageName, declared.element())
        : !(type instanceof TypeRef.Unresolved);
  }

  /** Whether a type can be named together with all that is written inside it. */
  public boolean testWhole(TypeRef type) {
    return type.mentioned().allMatch(this::test);
  }

  public void requireErasure(TypeRef type) throws Refusal {
    for (TypeRef bound : type.upperBounds().stream().limit(1).toList()) {
      if (bound instanceof TypeRef.Array array) {
        requireErasure(array.element());
      } else {
        require(Stream.of(bound));
      }
    }
  }

  public void require(Stream<TypeRef> types) throws Refusal {
    TypeRef hidden = types.filter(type -> !test(type)).findFirst().orElse(null);
    if (hidden instanceof Declared declared) {
      throw new Refusal(at -> inaccessible(at, declared.element()));
    } else if (hidden != null) {
      throw new Refusal(at -> Message.UNRESOLVED.at(at, at, hidden));
    }
  }

  /** Whether generated code can call a method or a constructor, or read a field. */
  public boolean canUse(Element member) {
    // Scala and Kotlin can give a member a name that Java cannot write.
    if (member.getKind() != ElementKind.CONSTRUCTOR
        && !SourceVersion.isName(member.getSimpleName())) {
      return false;
    }
    Set<Modifier> modifiers = member.getModifiers();
    return modifiers.contains(Modifier.PUBLIC)
        || (!modifiers.contains(Modifier.PRIVATE)
            && ClassName.get(Declarations.ownerOf(member)).packageName().equals(packageName));
  }

  /** Returns a name that Java allows, for a component such as {@code else}. */
  public static String identifier(String name) {
    return SourceVersion.isKeyword(name) ? name + "_" : name;
  }

  public Problem inaccessible(Element at, Element hidden) {
    return Message.INACCESSIBLE.at(
        at, hidden, packageName.isEmpty() ? "the unnamed package" : "package " + packageName);
  }
}
