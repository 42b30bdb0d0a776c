package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Knows which types extend, adopt or rebuild a type. It looks in packages, and in the sources being
 * compiled. An incremental build shows only some of the sources, so what is found there may be used
 * to report an error, but must never change the generated code.
 */
public final class Subtypes {
  /** What the build tells about the types that exist. */
  public interface Build {
    /** Returns the top-level types that are being compiled. */
    List<TypeElement> sources();

    /** Returns the top-level types of a package, as the code around a type sees it. */
    List<TypeElement> inPackage(String name, TypeElement neighbour);

    /** Whether the sources are sure to have all of a top-level type's subtypes in this project. */
    boolean compilesSubtypesOf(TypeElement type);

    /** Whether a top-level type belongs to this project, and not to a jar or another project. */
    boolean owns(TypeElement type);
  }

  private final Build build;
  private final Map<String, Index> packages = new HashMap<>();
  private final Map<TypeElement, Boolean> owned = new HashMap<>();
  private @Nullable Index sources;

  public Subtypes(Build build) {
    this.build = build;
  }

  /** Returns all the direct subtypes that are known, given further packages to search. */
  public List<TypeElement> of(TypeElement type, Set<String> further) {
    Set<TypeElement> found = new LinkedHashSet<>(sources().below(type));
    if (!build.compilesSubtypesOf(Declarations.topLevel(type))) {
      found.addAll(inPackages(type, further));
    }
    return List.copyOf(found);
  }

  /** Returns the direct subtypes in a type's package and in further ones, by name. */
  public List<TypeElement> inPackages(TypeElement type, Set<String> further) {
    return Declarations.isFromJdk(type)
        ? List.of()
        : Stream.concat(Stream.of(ClassName.get(type).packageName()), further.stream())
            .map(
                name ->
                    packages.computeIfAbsent(name, key -> new Index(build.inPackage(name, type))))
            .flatMap(index -> index.below(type).stream())
            .distinct()
            .sorted(Declarations.byName())
            .toList();
  }

  /** Whether a package has any type. */
  public boolean exists(String packageName, TypeElement neighbour) {
    return !build.inPackage(packageName, neighbour).isEmpty();
  }

  /** Returns the type whose {@code of} names a type. */
  public @Nullable TypeElement adopterOf(TypeElement type) {
    return sources().adopters.get(type);
  }

  /** Returns the {@code @Rebuild} methods, less those of a type that adopts a family for itself. */
  public List<ExecutableElement> factories() {
    return sources().factories;
  }

  /** Whether a type comes from a jar or from another project. */
  public boolean isFromElsewhere(TypeElement type) {
    return !owned.computeIfAbsent(Declarations.topLevel(type), build::owns);
  }

  private Index sources() {
    if (sources == null) {
      sources = new Index(build.sources());
    }
    return sources;
  }

  /** What some top-level types and their member types declare. */
  private static final class Index {
    final Map<TypeElement, Set<TypeElement>> below = new HashMap<>();
    final Map<TypeElement, TypeElement> adopters = new HashMap<>();
    final List<ExecutableElement> factories = new ArrayList<>();

    Index(List<TypeElement> types) {
      types.forEach(this::add);
    }

    Set<TypeElement> below(TypeElement type) {
      return below.getOrDefault(type, Set.of());
    }

    private void add(TypeElement type) {
      if (Declarations.has(type, Names.GENERATED)) {
        return;
      }
      Declarations.adoptedBy(type)
          .ifPresentOrElse(
              root -> adopters.putIfAbsent(root, type),
              () -> factories.addAll(Declarations.marked(type, Names.REBUILD)));
      link(type);
      ElementFilter.typesIn(Compilers.enclosed(type)).forEach(this::add);
    }

    /** Links the supertypes too, since the way down to a type may lead through another package. */
    private void link(TypeElement type) {
      Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
          .filter(parent -> parent.getKind() == TypeKind.DECLARED)
          .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
          .filter(
              parent ->
                  !Declarations.isFromJdk(parent) && !Declarations.has(parent, Names.GENERATED))
          .forEach(
              parent -> {
                if (below.computeIfAbsent(parent, key -> new LinkedHashSet<>()).add(type)) {
                  link(parent);
                }
              });
    }
  }
}
