package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;

/**
 * Decides whether the operations of a generic family are typed {@code Root<T>} or {@code Root<?>}.
 */
public final class Generics {
  private final Hierarchy hierarchy;
  private final Map<TypeElement, Boolean> passesThrough = new HashMap<>();

  public Generics(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Returns the family's {@code N}, as one of its types sees it. */
  public TypeName nodeType(TypeElement type, TypeElement root) {
    List<Declared> written = hierarchy.writtenNodeTypes(Declared.self(type));
    if (!written.isEmpty()) {
      return written.get(0).typeName();
    }
    return passesThrough(root)
        ? Names.parameterized(ClassName.get(root), rootArguments(type, root))
        : wildcarded(root);
  }

  /**
   * Returns what a type gives for the root's parameters; nothing, if they are not passed through.
   */
  List<TypeName> rootArguments(TypeElement type, TypeElement root) {
    return passesThrough(root)
        ? passed(Declared.self(type), root).stream().map(TypeRef::typeName).toList()
        : List.of();
  }

  /**
   * Returns a type of the family in terms of the root's parameters, with wildcards for the rest.
   */
  public TypeName seenFromRoot(TypeElement type, TypeElement root) {
    List<TypeRef> passed = passesThrough(root) ? passed(Declared.self(type), root) : List.of();
    List<TypeName> arguments =
        Declared.self(type).arguments().stream()
            .map(
                variable ->
                    passed.contains(variable)
                        ? Declared.self(root).arguments().get(passed.indexOf(variable)).typeName()
                        : Names.ANY)
            .toList();
    return Names.parameterized(ClassName.get(type), arguments);
  }

  public static TypeName wildcarded(TypeElement type) {
    return Names.parameterized(
        ClassName.get(type), Collections.nCopies(type.getTypeParameters().size(), Names.ANY));
  }

  public boolean passesThrough(TypeElement root) {
    return !root.getTypeParameters().isEmpty()
        && passesThrough.computeIfAbsent(
            root,
            start -> {
              List<Declared> written = hierarchy.writtenNodeTypes(Declared.self(root));
              return (written.isEmpty() || written.get(0).equals(Declared.self(root)))
                  && Stream.concat(Stream.of(root), hierarchy.members(root).stream())
                      .allMatch(member -> passesThrough(member, root));
            });
  }

  private boolean passesThrough(TypeElement member, TypeElement root) {
    List<TypeRef> passed = passed(Declared.self(member), root);
    List<? extends TypeParameterElement> parameters = root.getTypeParameters();
    return Set.copyOf(passed).size() == parameters.size()
        && IntStream.range(0, passed.size())
            .allMatch(
                i ->
                    passed.get(i) instanceof TypeRef.Variable own
                        && bounds(own.element(), Declared.self(member))
                            .equals(bounds(parameters.get(i), new Declared(root, passed))))
        && slotsAgree(Declared.self(member), root, passed, new HashSet<>());
  }

  /** Returns the bounds of a type parameter, with the arguments of its owner filled in. */
  private static List<TypeName> bounds(TypeParameterElement parameter, Declared owner) {
    return parameter.getBounds().stream()
        .map(bound -> owner.member(bound).typeName())
        .filter(bound -> !bound.equals(Names.OBJECT))
        .toList();
  }

  /** Whether every node of the family among a record's components has these arguments. */
  private boolean slotsAgree(
      Declared holder, TypeElement root, List<TypeRef> passed, Set<TypeElement> enclosing) {
    if (!enclosing.add(holder.element())) {
      return true;
    }
    boolean agree =
        componentsOf(holder.element()).stream()
            .filter(component -> !Declarations.has(component, Names.NOT_CHILD))
            .flatMap(component -> hierarchy.state().typeOf(component, holder).mentioned())
            .flatMap(
                type ->
                    type instanceof TypeRef.Variable
                        ? type.upperBounds().stream()
                        : Stream.of(type))
            .allMatch(
                type ->
                    !(type instanceof Declared declared)
                        || slotAgrees(declared, root, passed, enclosing));
    // A record may come again with other arguments. Classes can form a large graph, so each is read
    // once.
    if (Declarations.isRecord(holder.element()) || Declarations.isInterface(holder.element())) {
      enclosing.remove(holder.element());
    }
    return agree;
  }

  /** An interface has components only if it is a value, and a constant's fields are never any. */
  private List<Element> componentsOf(TypeElement type) {
    boolean hasNone =
        type.getKind() == ElementKind.ENUM
            || (Declarations.isInterface(type) && !Declarations.isValueClass(type));
    return hasNone ? List.of() : hierarchy.state().of(type);
  }

  private boolean slotAgrees(
      Declared type, TypeElement root, List<TypeRef> passed, Set<TypeElement> enclosing) {
    if (hierarchy.isNode(type)) {
      return !hierarchy.isSubtype(type.element(), root) || passed(type, root).equals(passed);
    }
    return slotsAgree(type, root, passed, enclosing)
        && hierarchy.members(type.element()).stream()
            .allMatch(
                member ->
                    slotsAgree(new Declared(member, type.arguments()), root, passed, enclosing));
  }

  private List<TypeRef> passed(Declared type, TypeElement root) {
    return hierarchy.view(type, root).map(Declared::arguments).orElse(List.of());
  }
}
