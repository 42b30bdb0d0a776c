package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.model.FamilyRef;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads a node type that a component holds: which family it is in, and so whether its values are
 * children or inner children.
 */
final class SlotReader {
  private final Hierarchy hierarchy;
  private final FamilyFinder families;
  private final TypeElement root;
  private final Nameable nameable;

  SlotReader(Hierarchy hierarchy, FamilyFinder families, TypeElement root, Nameable nameable) {
    this.hierarchy = hierarchy;
    this.families = families;
    this.root = root;
    this.nameable = nameable;
  }

  boolean isOwn(Declared type) {
    return hierarchy.roots(type).contains(root);
  }

  /** Returns the slot for any node of the family that is also of a type outside it. */
  Shape alsoOf(Declared side) throws Refusal {
    return read(Declared.self(root), List.of(side));
  }

  /** Returns the slot for a node type, which may be one of several bounds. */
  Shape read(Declared type, List<TypeRef> bounds) throws Refusal {
    List<TypeRef> required = new ArrayList<>(bounds);
    boolean sameFamily = isOwn(type);
    if (sameFamily && !hierarchy.isSubtype(type.element(), root)) {
      required.add(Declared.self(root));
    }
    nameable.require(required.stream());
    List<ClassName> others =
        required.stream()
            .flatMap(
                bound ->
                    bound instanceof Declared declared
                        ? Stream.of(declared.element())
                        : Stream.empty())
            .filter(
                bound ->
                    !Declarations.is(bound, Names.OBJECT)
                        && !hierarchy.isSubtype(type.element(), bound))
            .map(ClassName::get)
            .toList();
    return new Shape.Node(
        ClassName.get(type.element()),
        sameFamily ? new FamilyRef.Own() : otherFamily(type),
        !sameFamily,
        others);
  }

  private FamilyRef otherFamily(Declared slot) throws Refusal {
    TypeElement other = hierarchy.roots(slot).stream().findFirst().orElse(null);
    if (other != null && families.isPlain(other)) {
      nameable.require(
          Stream.of(Declared.self(other), Declared.self(hierarchy.annotatedFor(other))));
    }
    return other != null && families.hasTrees(other) && nameable.test(Declared.self(other))
        ? closed(other)
        : new FamilyRef.Open(ClassName.get(slot.element()));
  }

  /** Returns the family whose nodes data is most likely to hold, if they could not say so. */
  @Nullable FamilyRef plainFamilyOf(@Nullable TypeRef reached) {
    TypeElement held =
        reached instanceof Declared node
            ? hierarchy.roots(node).stream().findFirst().orElse(root)
            : root;
    if (!families.isPlain(held)
        || !nameable.test(Declared.self(held))
        || !nameable.test(Declared.self(hierarchy.annotatedFor(held)))) {
      return null;
    }
    return held.equals(root) ? new FamilyRef.Own() : closed(held);
  }

  private FamilyRef closed(TypeElement other) {
    return new FamilyRef.Closed(Names.trees(ClassName.get(hierarchy.annotatedFor(other))));
  }
}
