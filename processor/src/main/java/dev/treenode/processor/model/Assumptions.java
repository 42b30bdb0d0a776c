package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * What a unit's code takes for granted about the types in other files.
 *
 * @param inspected the top-level types that were read; a build must redo the unit if one changes
 * @param checks what the runtime verifies, for a build that has not
 */
public record Assumptions(List<ClassName> inspected, List<Check> checks) {
  public static final Assumptions NONE = new Assumptions(List.of(), List.of());

  /** One call of the runtime's {@code Assumptions}. */
  public sealed interface Check {}

  /** A record has these components, in this order. */
  public record Components(ClassName record, List<String> names) implements Check {}

  /** A factory, or a constructor if the name is empty, has these parameters in this order. */
  public record ParameterNames(ClassName owner, String factory, List<String> names)
      implements Check {}

  /** A record's components, or a sealed type's {@code permits}, mention only these types. */
  public record Mentions(ClassName type, List<ClassName> types) implements Check {}
}
