package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * A pair of the user's static methods, {@code unwrap} and {@code wrap}, that turn a container into
 * a supported form and back.
 */
record Adapter(ExecutableElement unwrap, ExecutableElement wrap) {
  /** Returns the pairs in a class. A name may go on, as in {@code wrapSet}, to avoid a clash. */
  static List<Adapter> allIn(
      TypeElement type, Hierarchy hierarchy, Element at, List<Problem> problems) {
    List<ExecutableElement> wraps = named(type, "wrap");
    Set<ExecutableElement> unpaired = new LinkedHashSet<>(wraps);
    List<Adapter> pairs = new ArrayList<>();
    for (ExecutableElement unwrap : named(type, "unwrap")) {
      List<Adapter> fitting =
          wraps.stream()
              .map(wrap -> new Adapter(unwrap, wrap))
              .filter(pair -> pair.fits(hierarchy))
              .toList();
      fitting.forEach(pair -> unpaired.remove(pair.wrap));
      if (fitting.size() != 1) {
        unpaired.add(unwrap);
      } else if (parameter(unwrap, 0) instanceof Declared container
          && hierarchy.isNode(container)) {
        problems.add(Message.ADAPTER_OF_NODE.at(unwrap, unwrap, container.element()));
      } else if (isCallable(unwrap, hierarchy, problems)
          && isCallable(fitting.get(0).wrap, hierarchy, problems)) {
        pairs.add(fitting.get(0));
      }
    }
    for (ExecutableElement method : unpaired) {
      Optional<TypeRef> missing =
          Stream.concat(
                  Stream.of(method.getReturnType()),
                  method.getParameters().stream().map(Element::asType))
              .flatMap(each -> TypeRef.of(each).mentioned())
              .filter(TypeRef.Unresolved.class::isInstance)
              .findFirst();
      problems.add(
          missing.isPresent()
              ? Message.UNRESOLVED.at(at, method, missing.get())
              : Message.ADAPTER.at(at, method));
    }
    return pairs;
  }

  /** Reports a method of an adapter that generated code could not call without catching. */
  static boolean isCallable(ExecutableElement method, Hierarchy hierarchy, List<Problem> problems) {
    Optional<Declared> checked = hierarchy.checkedException(method);
    checked.ifPresent(
        thrown -> problems.add(Message.ADAPTER_THROWS.at(method, method, thrown.element())));
    return checked.isEmpty();
  }

  private static List<ExecutableElement> named(TypeElement type, String verb) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().toString().matches(verb + "(\\p{Lu}.*)?"))
        .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
        .filter(
            method ->
                !Declarations.has(method, Names.CONVERT)
                    && !Declarations.has(method, Names.ACCESSOR))
        .toList();
  }

  private boolean fits(Hierarchy hierarchy) {
    int count = wrap.getParameters().size();
    return Declarations.isStatic(unwrap)
        && Declarations.isStatic(wrap)
        && unwrap.getParameters().size() == 1
        && (count == 1 || count == 2)
        && parameter(unwrap, 0) instanceof Declared container
        && TypeRef.of(wrap.getReturnType()).erased().equals(container.erased())
        && (count == 1 || hierarchy.isAssignable(container, parameter(wrap, 0)))
        && hierarchy.takes(parameter(wrap, count - 1), TypeRef.of(unwrap.getReturnType()))
        && agreeOnArguments(container, TypeRef.of(wrap.getReturnType()));
  }

  /** Tells the pair for {@code Seq<Expr>} from that for {@code Seq<Stmt>}. */
  private static boolean agreeOnArguments(TypeRef a, TypeRef b) {
    return IntStream.range(0, Math.min(a.parts().size(), b.parts().size()))
        .noneMatch(
            i ->
                a.parts().get(i) instanceof Declared first
                    && b.parts().get(i) instanceof Declared second
                    && !first.element().equals(second.element()));
  }

  private static TypeRef parameter(ExecutableElement method, int index) {
    return TypeRef.of(method.getParameters().get(index).asType());
  }

  /** Returns what a container unwraps to, if this pair is for it. */
  Optional<TypeRef> formOf(Declared container) {
    Map<Element, TypeRef> bindings = new HashMap<>();
    return bind(parameter(unwrap, 0), container, bindings)
        ? Optional.of(TypeRef.of(unwrap.getReturnType(), bindings))
        : Optional.empty();
  }

  private static boolean bind(TypeRef pattern, TypeRef actual, Map<Element, TypeRef> bindings) {
    if (pattern instanceof TypeRef.Variable variable) {
      bindings.put(
          variable.element(),
          actual instanceof TypeRef.Wildcard wildcard
              ? new TypeRef.Captured(wildcard, variable)
              : actual);
      return true;
    } else if (pattern instanceof TypeRef.Wildcard wildcard) {
      return wildcard.bound() == null || bind(wildcard.bound(), actual, bindings);
    }
    List<TypeRef> patterns = pattern.parts();
    List<TypeRef> actuals = actual.parts();
    return pattern.erased().equals(actual.erased())
        && IntStream.range(0, Math.min(patterns.size(), actuals.size()))
            .allMatch(i -> bind(patterns.get(i), actuals.get(i), bindings));
  }

  /** Returns how generated code calls this pair. */
  Shape.Calls calls(Nameable nameable) throws Refusal {
    TypeElement owner = Declarations.ownerOf(unwrap);
    nameable.require(Stream.of(Declared.self(owner)));
    for (ExecutableElement method : List.of(unwrap, wrap)) {
      if (!nameable.canUse(method)) {
        throw new Refusal(at -> nameable.inaccessible(at, method));
      }
    }
    return new Shape.Calls(
        ClassName.get(owner),
        unwrap.getSimpleName().toString(),
        wrap.getSimpleName().toString(),
        Parameters.erasures(wrap.getParameters()));
  }
}
