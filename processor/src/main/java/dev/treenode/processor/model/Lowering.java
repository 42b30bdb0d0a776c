package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Everything to generate for one class that is marked {@code @Lowering}.
 *
 * @param twins the twin of each case of {@code from} that has one, by the case's type
 * @param visibleTargets the types of {@code to} that the generated class can name
 */
public record Lowering(
    ClassName type,
    boolean isPublic,
    Unit from,
    Unit to,
    Map<ClassName, Twin> twins,
    Set<ClassName> visibleTargets) {
  /**
   * The record or enum of the other family that a case is copied to.
   *
   * @param sources for each of the twin's components, the index of the one that it comes from, or
   *     -1 for a {@code Meta} that has none
   * @param constants the constants of an enum
   */
  public record Twin(Case target, List<Integer> sources, List<String> constants) {}

  public List<TypeVariableName> variables() {
    return variablesOf(from).isEmpty() ? variablesOf(to) : variablesOf(from);
  }

  /** Returns the type of the results. */
  public TypeName result() {
    int count = variablesOf(to).size();
    return count == 0
        ? to.nodeType()
        : Names.parameterized(
            to.root(),
            count == variables().size() ? variables() : Collections.nCopies(count, Names.ANY));
  }

  static List<TypeVariableName> variablesOf(Unit family) {
    Unit.Trees trees = family.trees();
    return trees == null ? List.of() : trees.variables();
  }
}
