package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.TypeRef.Declared;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Works out which form a family has, and how generated code can refer to its description. */
final class FamilyFinder {
  private final Hierarchy hierarchy;
  private final Elements elements;
  private final Map<TypeElement, Boolean> plain = new HashMap<>();

  FamilyFinder(Hierarchy hierarchy, Elements elements) {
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
    return hierarchy.isAnnotated(root)
        && (Declarations.isSealedInterface(root) || !Declarations.isInterface(root));
  }

  /** Whether a record's code is generated beside it, and not with a sealed type above it. */
  boolean describesItself(TypeElement record) {
    return !hierarchy.isCovered(record)
        || hierarchy.ancestors(record).stream()
            .map(Declared::element)
            .filter(above -> hierarchy.isAnnotated(above) && Declarations.isSealedInterface(above))
            .anyMatch(
                above -> !Declarations.inOnePackage(above, record) && !hierarchy.isCovered(above));
  }
}
