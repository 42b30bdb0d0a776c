package dev.treenode.processor;

import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.SourceName;
import dev.treenode.processor.types.Subtypes;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** What one compilation consists of: the types in its sources, and the packages that they see. */
final class Sources implements Subtypes.Build {

  private final Elements elements;
  private final Output output;
  private final @Nullable EclipseBuilder eclipse;
  private final Set<SourceName> names = new TreeSet<>();

  Sources(ProcessingEnvironment environment, Output output, @Nullable EclipseBuilder eclipse) {

    elements = environment.getElementUtils();
    this.output = output;
    this.eclipse = eclipse;
  }

  void add(TypeElement type) {
    names.add(SourceName.of(type, elements));
  }

  /** Whether an element is declared in one of the files that are being compiled. */
  boolean contains(Element element) {
    Element outer = element.getEnclosingElement();
    return element instanceof TypeElement type
        ? names.contains(SourceName.of(Declarations.topLevel(type), elements))
        : outer != null && contains(outer);
  }

  /** Whether an element is declared in a jar or in another project. */
  boolean isInJar(Element element) {
    Element outer = element.getEnclosingElement();
    return element instanceof TypeElement type
        ? !owns(Declarations.topLevel(type))
        : outer != null && isInJar(outer);
  }

  @Override
  public List<TypeElement> sources() {
    return names.stream().flatMap(name -> Stream.ofNullable(name.find(elements))).toList();
  }

  @Override
  public List<TypeElement> inPackage(String name, TypeElement neighbour) {
    if (eclipse != null) {
      return eclipse.typesIn(name).stream()
          .flatMap(
              simple ->
                  Stream.ofNullable(
                      elements.getTypeElement(name.isEmpty() ? simple : name + "." + simple)))
          .filter(type -> type.asType().getKind() == TypeKind.DECLARED)
          .toList();
    }
    PackageElement own = elements.getPackageOf(neighbour);
    PackageElement found =
        own.getQualifiedName().contentEquals(name) ? own : elements.getPackageElement(name);
    return found == null ? List.of() : ElementFilter.typesIn(found.getEnclosedElements());
  }

  /** A build that compiles a type compiles what extends it, except that Eclipse's may not. */
  @Override
  public boolean compilesSubtypesOf(TypeElement type) {
    return eclipse == null && contains(type);
  }

  @Override
  public boolean owns(TypeElement type) {
    return contains(type) || output.hasClassFile(type);
  }
}
