package dev.treenode.samples.lineage.analysis;

import static java.util.Comparator.comparing;

import dev.treenode.TreeNodeClass;
import dev.treenode.samples.lineage.analysis.Use.Role;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.walk.Walk;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The source columns of one value. Copying sets at each merge would make a long chain of unions
 * quadratic, and never copying would make many sinks on one chain so. A large set therefore points
 * to its parts, until the chain of pointers is longer than a copy would be.
 */
@TreeNodeClass(visitors = false)
sealed interface Sources extends SourcesOps {
  int ALWAYS_COPIED = 64;

  /** Returns the length of the longest chain of pointers. */
  int height();

  /** Returns the size of the largest set that it points to. */
  int largestPart();

  record Listed(Set<Use> uses) implements Sources {
    @Override
    public int height() {
      return 0;
    }

    @Override
    public int largestPart() {
      return uses.size();
    }
  }

  /** All the parts, after one more step in the given role. */
  record Merged(Role role, List<Sources> parts, int height, int largestPart) implements Sources {}

  static Sources none() {
    return new Listed(Set.of());
  }

  static Sources of(Column column) {
    return new Listed(Set.of(new Use(column, Kind.IDENTITY)));
  }

  static Sources merge(List<Sources> parts) {
    return merge(Kind.IDENTITY, parts);
  }

  static Sources merge(Kind kind, List<Sources> parts) {
    return merge(new Role(kind, false), parts);
  }

  static Sources merge(Role role, List<Sources> all) {
    List<Sources> parts = all.stream().filter(part -> part.largestPart() > 0).toList();
    if (parts.isEmpty()) {
      return none();
    }
    if (parts.size() == 1 && role.equals(Role.COPY)) {
      return parts.get(0);
    }
    int height = 1 + parts.stream().mapToInt(Sources::height).max().orElse(0);
    int largest = parts.stream().mapToInt(Sources::largestPart).max().orElse(0);
    Merged merged = new Merged(role, parts, height, largest);
    return largest <= Math.max(ALWAYS_COPIED, height) ? new Listed(merged.toSet()) : merged;
  }

  /** The context is the role of the steps above, so a shared part is read once for each role. */
  default Set<Use> toSet() {
    Set<Use> all = new LinkedHashSet<>();
    Walk.of(this, Role.COPY)
        .visitOnce()
        .onEnter(Merged.class, (merged, step) -> step.passDown(step.context().after(merged.role())))
        .onEnter(
            Listed.class,
            (listed, step) -> listed.uses().forEach(use -> all.add(use.through(step.context()))))
        .run();
    return all;
  }

  default List<Use> sorted() {
    return toSet().stream()
        .sorted(comparing((Use use) -> use.column().qualifiedName()).thenComparing(Use::kind))
        .toList();
  }
}
