package dev.treenode.processor;

import dev.treenode.processor.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Finds out whether a value could hold a node, through type arguments or fields. */
final class Reach {
  private final Hierarchy hierarchy;
  private final Set<Object> knownData = new HashSet<>();
  private final Map<TypeElement, List<TypeElement>> dataIn = new HashMap<>();

  Reach(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Returns a node type that a type reaches, or a type not yet generated, which may be one. */
  Optional<TypeRef> find(TypeRef start) {
    Set<Object> seen = new HashSet<>();
    Deque<TypeRef> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      TypeRef type = open.remove();
      if (type instanceof TypeRef.Unresolved
          || (type instanceof Declared declared && hierarchy.isNode(declared))) {
        return Optional.of(type);
      }
      if (!(type instanceof TypeRef.Variable) || seen.add(type)) {
        open.addAll(type.parts());
      }
      if (type instanceof Declared declared
          && !knownData.contains(declared.element())
          && seen.add(declared.element())) {
        open.addAll(contents(declared.element()));
      }
    }
    knownData.addAll(seen);
    return Optional.empty();
  }

  /** Returns the subtypes of the sealed data types that some nodes' components lead to. */
  Set<TypeElement> alternativesBehind(List<TypeElement> nodes) {
    Set<TypeElement> alternatives = new HashSet<>();
    Set<TypeElement> seen = new HashSet<>();
    Deque<TypeElement> open = new ArrayDeque<>();
    nodes.stream().filter(Declarations::isRecord).forEach(open::add);
    while (!open.isEmpty()) {
      for (TypeElement data : dataIn.computeIfAbsent(open.remove(), this::dataIn)) {
        if (seen.add(data)) {
          alternatives.addAll(Declarations.permitted(data));
          open.add(data);
        }
      }
    }
    return alternatives;
  }

  private List<TypeElement> dataIn(TypeElement type) {
    return contents(type).stream()
        .flatMap(TypeRef::mentioned)
        .flatMap(each -> each instanceof Declared declared ? Stream.of(declared) : Stream.empty())
        .filter(each -> !Declarations.isFromJdk(each.element()) && !hierarchy.isNode(each))
        .map(Declared::element)
        .toList();
  }

  private List<TypeRef> contents(TypeElement type) {
    // A constant outlives every tree, so what it holds is never a part of one.
    if (Declarations.isFromJdk(type) || type.getKind() == ElementKind.ENUM) {
      return List.of();
    }
    List<TypeRef> contents = new ArrayList<>();
    Declarations.permitted(type).forEach(subtype -> contents.add(Declared.self(subtype)));
    for (Declared ancestor : hierarchy.ancestors(type)) {
      contents.addAll(ancestor.arguments());
      if (!Declarations.isFromJdk(ancestor.element())) {
        readableFields(ancestor.element()).stream()
            .filter(field -> !Declarations.has(field, Names.NOT_CHILD))
            .forEach(field -> contents.add(TypeRef.of(field.asType())));
      }
    }
    // A library's private fields may be of types that are not on the class path, and never will be.
    if (!Declarations.isRecord(type)) {
      contents.removeIf(
          content -> content.mentioned().anyMatch(TypeRef.Unresolved.class::isInstance));
    }
    Declarations.missingPermitted(type).ifPresent(contents::add);
    return contents;
  }

  /** ECJ throws if a field of a compiled class has a type that is not on the class path. */
  private static List<VariableElement> readableFields(TypeElement type) {
    try {
      return Declarations.instanceFields(type);
    } catch (RuntimeException e) {
      if (Declarations.isRecord(type)) {
        throw e;
      }
      return List.of();
    }
  }
}
