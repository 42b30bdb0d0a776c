package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Everything to generate for one class that is marked {@code @Lowering}.
 *
 * @param twins the twin of each case of {@code from} that has one, by the case's type
 * @param typed the cases that get methods with the target's types, by their type
 * @param visibleTargets the types of {@code to} that the generated class can name
 */
public record Lowering(
    ClassName type,
    boolean isPublic,
    Unit from,
    Unit to,
    Map<ClassName, Twin> twins,
    Map<ClassName, Typed> typed,
    Set<ClassName> visibleTargets) {
  /**
   * The record or enum of the other family that a case is copied to.
   *
   * @param sources for each of the twin's components, the index of the one that it comes from, or
   *     -1 if there is none
   * @param constants the constants of an enum
   */
  public record Twin(Case target, List<Integer> sources, List<String> constants) {
    /** Returns the indexes of the components that the user has to supply. */
    public List<Integer> further() {
      return IntStream.range(0, sources.size())
          .filter(i -> sources.get(i) < 0)
          .filter(i -> !target.product().components().get(i).erased().equals(Names.META))
          .boxed()
          .toList();
    }
  }

  /**
   * The methods of one case that take its children with the target's types: {@code lowerAdd}, and
   * {@code typeOfAdd} for a further component {@code type}.
   *
   * @param children one for each component that holds children
   * @param further the types of the twin's further components, by their indexes
   */
  public record Typed(
      TypeName result,
      @Nullable Case namesake,
      List<Child> children,
      Map<Integer, TypeName> further) {
    /** Returns the heading of the method that makes the result, given the folder's. */
    public MethodSpec lower(Case source, MethodSpec fold) {
      return heading(Lowering.lowerName(source), result, fold);
    }

    /** Returns the heading of the method that supplies a further component. */
    public MethodSpec supplier(Case source, MethodSpec fold, int component) {
      String name = Objects.requireNonNull(namesake).product().components().get(component).name();
      return heading(
          name + "Of" + source.visit().suffix(),
          Objects.requireNonNull(further.get(component)),
          fold);
    }

    private MethodSpec heading(String name, TypeName returns, MethodSpec fold) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PROTECTED)
              .returns(returns)
              .addParameter(fold.parameters().get(0));
      for (int i = 0; i < children.size(); i++) {
        method.addParameter(children.get(i).type, fold.parameters().get(i + 1).name());
      }
      return method.build();
    }
  }

  /**
   * A parameter of a typed method.
   *
   * @param counterpart the index of the namesake's component whose type it has, or -1
   * @param sort without one, what each result in it must be
   */
  public record Child(TypeName type, int counterpart, ClassName sort) {}

  public static String lowerName(Case source) {
    return "lower" + source.visit().suffix();
  }

  public List<TypeVariableName> variables() {
    return variablesOf(from).isEmpty() ? variablesOf(to) : variablesOf(from);
  }

  /** Returns the type of the results. */
  public TypeName result() {
    int count = variablesOf(to).size();
    return count == 0 ? to.nodeType() : withVariables(to.root(), count);
  }

  /** Returns a type of the target with this class's variables, or with wildcards. */
  public TypeName withVariables(ClassName type, int count) {
    return Names.parameterized(
        type, count == variables().size() ? variables() : Collections.nCopies(count, Names.ANY));
  }

  public static List<TypeVariableName> variablesOf(Unit family) {
    Unit.Trees trees = family.trees();
    return trees == null ? List.of() : trees.variables();
  }
}
