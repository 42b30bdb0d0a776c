package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about supertypes, subtypes and families. It goes only by the supertypes that
 * users wrote, since the generated {@code Ops} may not exist yet.
 */
public final class Hierarchy {
  private final Map<Declared, List<Declared>> ancestors = new HashMap<>();
  private final Map<TypeElement, List<TypeElement>> members = new HashMap<>();
  private final Map<TypeElement, Boolean> annotated = new HashMap<>();
  private final Map<TypeElement, List<ExecutableElement>> methods = new HashMap<>();

  private final Map<TypeElement, List<TypeElement>> cases = new HashMap<>();
  private final State state = new State(this);

  /** For each root that counts as annotated here, the type whose {@code of} names it. */
  private final Map<TypeElement, TypeElement> adopters;

  private final @Nullable Subtypes subtypes;

  /** Makes a hierarchy in which no root is adopted. */
  public Hierarchy() {
    adopters = Map.of();
    subtypes = null;
  }

  public Hierarchy(Map<TypeElement, TypeElement> adopters, Subtypes subtypes) {
    this.adopters = adopters;
    this.subtypes = subtypes;
  }

  public State state() {
    return state;
  }

  public boolean isAnnotated(TypeElement type) {
    return adopters.containsKey(type) || annotated.computeIfAbsent(type, Declarations::isAnnotated);
  }

  /** Returns the type that bears a type's annotation, and that generated classes are named for. */
  public TypeElement annotatedFor(TypeElement type) {
    return adopters.getOrDefault(type, type);
  }

  /** Returns what a type's annotation lists as its {@code cases}, or has searched for. */
  public List<TypeElement> cases(TypeElement type) {
    return cases.computeIfAbsent(type, key -> isAnnotated(type) ? readCases(type) : List.of());
  }

  private List<TypeElement> readCases(TypeElement root) {
    TypeElement annotated = annotatedFor(root);
    List<TypeElement> listed = Declarations.option(annotated, "cases");
    if (subtypes == null
        || annotated.equals(root)
        || (!listed.isEmpty() && Declarations.texts(annotated, "packages").isEmpty())) {
      return listed;
    }
    return Stream.concat(
            listed.stream(), new CaseSearch(this, subtypes, root, annotated).find().stream())
        .distinct()
        .toList();
  }

  /** Whether a type lists its subtypes, by being sealed or by {@code cases}. */
  public boolean isClosed(TypeElement type) {
    return Declarations.isSealed(type) || !cases(type).isEmpty();
  }

  /** Whether a value of one type can be given for another, by their erasures and without boxing. */
  public boolean isAssignable(TypeRef from, TypeRef to) {
    if (from.erased().equals(to.erased())) {
      return true;
    } else if (to.erased().equals(Names.OBJECT)) {
      return !from.erased().isPrimitive();
    } else if (from instanceof TypeRef.Array array && to instanceof TypeRef.Array wider) {
      return isAssignable(array.element(), wider.element());
    }
    return from.upperBounds().stream()
        .anyMatch(
            bound ->
                bound instanceof Declared declared
                    && ancestors(declared.element()).stream()
                        .anyMatch(each -> each.erased().equals(to.erased())));
  }

  /** Returns a type and then its supertypes, nearest first, each as the type sees it. */
  public List<Declared> ancestors(Declared type) {
    return ancestors.computeIfAbsent(
        type,
        start -> {
          List<Declared> found = new ArrayList<>(List.of(start));
          Set<Object> seen = new HashSet<>(List.of(start.element()));
          for (int i = 0; i < found.size(); i++) {
            for (Declared parent : parents(found.get(i))) {
              // Each TreeNode<N> is kept, since two of them mean two families.
              if (seen.add(
                  Declarations.is(parent.element(), Names.TREE_NODE) ? parent : parent.element())) {
                found.add(parent);
              }
            }
          }
          return found;
        });
  }

  public List<Declared> ancestors(TypeElement type) {
    return ancestors(Declared.self(type));
  }

  public List<Declared> parents(Declared type) {
    TypeElement element = type.element();
    return Stream.concat(Stream.of(element.getSuperclass()), element.getInterfaces().stream())
        .filter(
            parent ->
                parent.getKind() == TypeKind.DECLARED
                    && !(isAnnotated(element) && isOpsOf(element, parent)))
        .map(parent -> (Declared) type.member(parent))
        .toList();
  }

  /**
   * Whether a supertype is a type's own {@code Ops}: not yet generated, or from an earlier build.
   */
  public static boolean isOpsOf(TypeElement type, TypeMirror supertype) {
    return Compilers.mayBeNamed(supertype, Names.ops(ClassName.get(type)));
  }

  /** Returns the user's methods that a type has from one of its ancestors, or from itself. */
  public List<ExecutableElement> usersMethods(TypeElement owner, TypeElement heir) {
    // Cached, since a root may enclose a thousand records that each ask.
    return methods
        .computeIfAbsent(
            owner,
            type ->
                Stream.of(Names.TREE_NODE, Names.TREE_VIEW, Names.SELF_DESCRIBING)
                            .anyMatch(ours -> Declarations.is(type, ours))
                        || Declarations.isFromJdk(type)
                    ? List.of()
                    : ElementFilter.methodsIn(Compilers.enclosed(type)))
        .stream()
        .filter(
            method ->
                owner.equals(heir)
                    || !(method.getModifiers().contains(Modifier.STATIC)
                        || method.getModifiers().contains(Modifier.PRIVATE)))
        .toList();
  }

  public boolean isSubtype(TypeElement type, TypeElement supertype) {
    return view(Declared.self(type), supertype).isPresent();
  }

  /** Returns a supertype with the arguments that a type gives it. */
  public Optional<Declared> view(Declared type, TypeElement supertype) {
    return ancestors(type).stream().filter(each -> each.element().equals(supertype)).findFirst();
  }

  /** Returns a subtype with the arguments that follow from those of a type above it. */
  public Declared narrowed(Declared above, TypeElement subtype) {
    Declared self = Declared.self(subtype);
    Map<TypeRef, TypeRef> bindings = new HashMap<>();
    bind(self, above, bindings);
    return new Declared(
        subtype, self.arguments().stream().map(each -> bindings.getOrDefault(each, each)).toList());
  }

  /** Matches {@code List<T>} with {@code List<Expr>}, or with a supertype or a wildcard of that. */
  private void bind(TypeRef pattern, TypeRef actual, Map<TypeRef, TypeRef> bindings) {
    if (pattern instanceof TypeRef.Variable) {
      bindings.putIfAbsent(pattern, actual);
      return;
    }
    for (TypeRef own : pattern.upperBounds()) {
      for (TypeRef known : actual.upperBounds()) {
        List<TypeRef> parts =
            own instanceof Declared declared && known instanceof Declared wider
                ? view(declared, wider.element()).map(Declared::arguments).orElse(List.of())
                : own.parts();
        for (int i = 0; i < Math.min(parts.size(), known.parts().size()); i++) {
          bind(parts.get(i), known.parts().get(i), bindings);
        }
      }
    }
  }

  public boolean isNode(Declared type) {
    return ancestors(type).stream()
        .anyMatch(
            each ->
                isAnnotated(each.element()) || Declarations.is(each.element(), Names.TREE_NODE));
  }

  /** Returns each {@code N} for which the user made a type a {@code TreeNode<N>}. */
  public List<Declared> writtenNodeTypes(Declared type) {
    return ancestors(type).stream()
        .filter(each -> Declarations.is(each.element(), Names.TREE_NODE))
        .flatMap(each -> each.arguments().stream())
        .flatMap(
            argument ->
                argument instanceof Declared declared ? Stream.of(declared) : Stream.empty())
        .toList();
  }

  /** Returns the root of each family that a type is in. More than one is an error. */
  public List<TypeElement> roots(Declared type) {
    Stream<TypeElement> topmostAnnotated =
        ancestors(type).stream()
            .map(Declared::element)
            .filter(
                each ->
                    isAnnotated(each)
                        && annotatedAbove(each).isEmpty()
                        && writtenNodeTypes(Declared.self(each)).isEmpty());
    return Stream.concat(writtenNodeTypes(type).stream().map(Declared::element), topmostAnnotated)
        .distinct()
        .toList();
  }

  private List<Declared> annotatedAbove(TypeElement type) {
    return ancestors(type).stream().skip(1).filter(each -> isAnnotated(each.element())).toList();
  }

  /** Returns the annotated proper supertypes that are not above another one. */
  public List<Declared> nearestAnnotated(TypeElement type) {
    List<Declared> all = annotatedAbove(type);
    return all.stream()
        .filter(
            each ->
                all.stream()
                    .noneMatch(
                        other -> !other.equals(each) && isSubtype(other.element(), each.element())))
        .toList();
  }

  /**
   * Returns all that a type permits or lists, at any depth, by name; and itself, if it has
   * instances too.
   */
  public List<TypeElement> members(TypeElement type) {
    return members.computeIfAbsent(
        type,
        start -> {
          Set<TypeElement> found = new HashSet<>();
          Deque<TypeElement> open = new ArrayDeque<>(List.of(start));
          while (!open.isEmpty()) {
            TypeElement next = open.remove();
            if (Declarations.isSealed(next)) {
              Declarations.permitted(next).stream().filter(found::add).forEach(open::add);
            }
            cases(next).stream()
                .filter(each -> !each.equals(next) && isSubtype(each, next))
                .filter(found::add)
                .forEach(open::add);
          }
          if (isClosed(type) && !Declarations.isAbstractType(type)) {
            found.add(type);
          }
          return found.stream().sorted(Declarations.byName()).toList();
        });
  }

  /** Whether an annotated type above a type permits or lists it, at any depth. */
  public boolean isCovered(TypeElement type) {
    return parents(Declared.self(type)).stream()
            .map(Declared::element)
            .anyMatch(
                parent ->
                    Declarations.isSealed(parent) && (isAnnotated(parent) || isCovered(parent)))
        || ancestors(type).stream()
            .skip(1)
            .anyMatch(above -> cases(above.element()).contains(type));
  }

  /** Returns the interface by which a type's {@code Ops} can come to extend one of the type's. */
  public Optional<Declared> extendable(TypeElement type, TypeElement wanted) {
    return ancestors(type).stream()
        .skip(1)
        .filter(
            each ->
                Declarations.isInterface(each.element())
                    && !each.element().getModifiers().contains(Modifier.SEALED)
                    && Declarations.isVisibleIn(ClassName.get(type).packageName(), each.element())
                    && isSubtype(each.element(), wanted))
        .findFirst();
  }

  /** Returns the type that a {@code @Rebuild} method names, stands in or returns. */
  public Optional<TypeElement> namedBy(ExecutableElement factory) {
    TypeElement owner = Declarations.ownerOf(factory);
    List<TypeElement> named = Declarations.classes(factory, Names.REBUILD, "value");
    if (!named.isEmpty() || factory.getKind() != ElementKind.METHOD) {
      return Optional.of(named.isEmpty() ? owner : named.get(0));
    }
    if (!(TypeRef.of(factory.getReturnType()) instanceof Declared returned)) {
      return Optional.empty();
    }
    boolean isOwn =
        (isSubtype(owner, returned.element()) && !Declarations.is(returned.element(), Names.OBJECT))
            || (Declarations.isValueClass(owner) && isSubtype(returned.element(), owner));
    return Optional.of(isOwn ? owner : returned.element());
  }

  /** Returns what a static method of one parameter gives for an argument of a type. */
  public TypeRef resultOf(ExecutableElement method, TypeRef argument) {
    TypeRef parameter = TypeRef.of(method.getParameters().get(0).asType());
    Map<TypeRef, TypeRef> bindings = new HashMap<>();
    bind(
        parameter,
        argument instanceof Declared given && parameter instanceof Declared taken
            ? view(given, taken.element()).orElse(given)
            : argument,
        bindings);
    Map<Element, TypeRef> variables = new HashMap<>();
    bindings.forEach(
        (variable, type) -> variables.put(((TypeRef.Variable) variable).element(), type));
    return TypeRef.of(method.getReturnType(), variables);
  }

  /**
   * Whether a parameter takes a value, with boxing, and by their type arguments too. A container is
   * only read, so it may be of a subtype of what is declared. A variable may be inferred as
   * anything.
   */
  public boolean takes(TypeRef parameter, TypeRef value) {
    return (isAssignable(value, parameter) || value.erased().box().equals(parameter.erased().box()))
        && argumentsFit(parameter, value);
  }

  private boolean argumentsFit(TypeRef parameter, TypeRef value) {
    if (parameter instanceof TypeRef.Array array && value instanceof TypeRef.Array given) {
      return argumentsFit(array.element(), given.element());
    }
    if (!(parameter instanceof Declared taken && value instanceof Declared declared)) {
      return true;
    }
    List<TypeRef> given =
        view(declared, taken.element()).map(Declared::arguments).orElse(List.of());
    return IntStream.range(0, Math.min(given.size(), taken.arguments().size()))
        .allMatch(i -> argumentFits(taken.arguments().get(i), given.get(i)));
  }

  private boolean argumentFits(TypeRef taken, TypeRef given) {
    if (taken instanceof TypeRef.Wildcard wildcard) {
      return wildcard.bound() == null
          || !wildcard.isUpper()
          || argumentFits(wildcard.bound(), given);
    }
    return taken instanceof TypeRef.Variable
        || taken instanceof TypeRef.Captured
        || taken.erased().equals(Names.OBJECT)
        || given.upperBounds().stream().anyMatch(bound -> takes(taken, bound));
  }

  /** Returns a checked exception that a method or a constructor declares. */
  public Optional<Declared> checkedException(ExecutableElement executable) {
    return executable.getThrownTypes().stream()
        .flatMap(thrown -> TypeRef.of(thrown).upperBounds().stream())
        .flatMap(
            thrown -> thrown instanceof Declared declared ? Stream.of(declared) : Stream.empty())
        .filter(
            thrown ->
                ancestors(thrown).stream()
                    .map(TypeRef::erased)
                    .noneMatch(
                        each ->
                            each.equals(ClassName.get(RuntimeException.class))
                                || each.equals(ClassName.get(Error.class))))
        .findFirst();
  }

  /**
   * Returns what may start a builder: a type's static methods, and its {@code Builder}'s
   * constructor.
   */
  public List<ExecutableElement> builders(TypeElement type) {
    List<? extends Element> members = Compilers.enclosed(type);
    return Stream.concat(
            ElementFilter.methodsIn(members).stream()
                .filter(Declarations::isStatic)
                .filter(method -> isNamedBuilder(method)),
            ElementFilter.typesIn(members).stream()
                .filter(
                    nested ->
                        nested.getSimpleName().contentEquals("Builder")
                            && Declarations.isStatic(nested)
                            && !Declarations.isAbstractType(nested))
                .flatMap(
                    nested -> ElementFilter.constructorsIn(Compilers.enclosed(nested)).stream()))
        .filter(start -> start.getParameters().isEmpty())
        .toList();
  }

  private static boolean isNamedBuilder(ExecutableElement method) {
    return method.getSimpleName().toString().matches("builder|newBuilder")
        || (TypeRef.of(method.getReturnType()) instanceof Declared made
            && made.element().getSimpleName().toString().endsWith("Builder"));
  }
}
