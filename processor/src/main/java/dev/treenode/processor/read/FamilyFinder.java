package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Works out a family's options, and whether its nodes have the generated supertype. */
final class FamilyFinder {
  private final Hierarchy hierarchy;
  private final Elements elements;
  private final Map<TypeElement, Boolean> plain = new HashMap<>();

  private final Subtypes subtypes;
  private final Map<TypeElement, Options> options = new HashMap<>();
  private final IdentityHashMap<Options, Reach> reaches = new IdentityHashMap<>();

  FamilyFinder(Hierarchy hierarchy, Elements elements, Subtypes subtypes) {
    this.subtypes = subtypes;
    this.hierarchy = hierarchy;
    this.elements = elements;
  }

  /** Whether a root's family has no supertype. It has one as soon as any of its types lists Ops. */
  boolean isPlain(TypeElement root) {
    return plain.computeIfAbsent(
        root,
        type ->
            isClosedRoot(type)
                && hierarchy.writtenNodeTypes(Declared.self(type)).isEmpty()
                && Stream.concat(Stream.of(type), hierarchy.members(type).stream())
                    .noneMatch(each -> hierarchy.isAnnotated(each) && FamilyChecks.listsOps(each)));
  }

  /** Whether a root gets a {@code Trees} class. One with the supertype can leave the name be. */
  boolean hasTrees(TypeElement root) {
    return isClosedRoot(root)
        && (isPlain(root)
            || !Declarations.isHandWritten(elements, Names.trees(ClassName.get(root)), root));
  }

  private boolean isClosedRoot(TypeElement root) {
    return hierarchy.isAnnotated(root) && (hierarchy.isClosed(root) || isCase(root));
  }

  /** Whether a type has nodes of its own, and is not just a supertype of others. */
  boolean isCase(TypeElement type) {
    return !Declarations.isAbstractType(type)
        || options(type).isCase(type, hierarchy)
        || isBuiltBranch(type);
  }

  /**
   * Without the supertype, nothing below a non-sealed branch can say what it is. So a branch with a
   * factory or a builder, and no listed subtypes, stands for all its subclasses.
   */
  private boolean isBuiltBranch(TypeElement type) {
    return Declarations.isExtensible(type)
        && hierarchy.isCovered(type)
        && !(RebuildReader.factories(type, hierarchy).isEmpty()
            && hierarchy.builders(type).isEmpty())
        && hierarchy.roots(Declared.self(type)).stream()
            .allMatch(
                root ->
                    isPlain(root)
                        && hierarchy.cases(root).stream()
                            .noneMatch(each -> hierarchy.isSubtype(each, type)));
  }

  /**
   * Returns the options for a type: its own, those above it, and those of all that is covered with
   * it.
   */
  Options options(TypeElement type) {
    TypeElement top =
        hierarchy.ancestors(type).stream()
            .map(Declared::element)
            .filter(
                each ->
                    each.equals(type) || (hierarchy.isAnnotated(each) && hierarchy.isClosed(each)))
            .filter(each -> !hierarchy.isCovered(each))
            .findFirst()
            .orElse(type);
    // Each annotated type reports the errors in its own options.
    return options.computeIfAbsent(
        top,
        key ->
            Options.read(
                Stream.concat(
                        hierarchy.ancestors(top).stream().map(Declared::element),
                        hierarchy.members(top).stream())
                    .filter(hierarchy::isAnnotated)
                    .map(hierarchy::annotatedFor)
                    .toList(),
                hierarchy,
                new ArrayList<>()));
  }

  Reach reach(TypeElement type, TypeElement root) {
    return reaches.computeIfAbsent(options(type), own -> new Reach(hierarchy, subtypes, own, root));
  }

  /** Whether a record's code is generated beside it, and not with a sealed type above it. */
  boolean describesItself(TypeElement record) {
    return !hierarchy.isCovered(record)
        || hierarchy.ancestors(record).stream()
            .map(Declared::element)
            .filter(above -> hierarchy.isAnnotated(above) && hierarchy.isClosed(above))
            .anyMatch(
                above -> !Declarations.inOnePackage(above, record) && !hierarchy.isCovered(above));
  }
}
