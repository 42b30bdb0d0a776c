package dev.treenode.processor.types;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lists the fields and abstract accessors of a type, which are all that its values consist of. */
public final class State {
  /** What a field's name may have beside that of its component. */
  private static final Pattern AFFIX = Pattern.compile("^_(?=.)|(?<=.)_$|^(m|is)(?=\\p{Lu})");

  private final Hierarchy hierarchy;
  private final Map<TypeElement, Map<String, ExecutableElement>> accessors = new HashMap<>();

  State(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Returns the instance fields, and the accessors that a generated subclass has fields for. */
  public List<Element> of(TypeElement type) {
    List<Element> state = new ArrayList<>();
    for (TypeElement owner : owners(type)) {
      state.addAll(Declarations.instanceFields(owner));
    }
    if (Declarations.isAbstractType(type) && !Declarations.isSealed(type)) {
      accessors(type).values().stream().filter(this::isAttribute).forEach(state::add);
    }
    return state;
  }

  /** Immutables keeps a value for a {@code Default} method too. */
  private boolean isAttribute(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    return (Declarations.isAbstract(method) || Declarations.has(method, Names.IMMUTABLES_DEFAULT))
        && !name.equals("toString")
        && !name.equals("hashCode")
        && !makesCopies(method);
  }

  /** Whether a method is a {@code toBuilder()}: it returns what can build the method's own type. */
  private boolean makesCopies(ExecutableElement method) {
    TypeElement owner = Declarations.ownerOf(method);
    return method.getSimpleName().toString().endsWith("Builder")
        && TypeRef.of(method.getReturnType()) instanceof Declared builder
        && !hierarchy.isNode(builder)
        && (method.getSimpleName().contentEquals("toBuilder")
            || owner.equals(builder.element().getEnclosingElement()))
        && builder.element().getSimpleName().toString().endsWith("Builder")
        && methods(builder.element())
            .anyMatch(
                each ->
                    each.getParameters().isEmpty()
                        && typeOf(each, builder).upperBounds().stream()
                            .anyMatch(
                                made ->
                                    made instanceof Declared built
                                        && hierarchy.isSubtype(built.element(), owner)));
  }

  /** Returns the instance methods that take nothing and return something, by name. */
  public Map<String, ExecutableElement> accessors(TypeElement type) {
    return accessors.computeIfAbsent(
        type,
        start -> {
          Map<String, ExecutableElement> found = new LinkedHashMap<>();
          methods(type)
              .filter(
                  method ->
                      method.getParameters().isEmpty()
                          && method.getReturnType().getKind() != TypeKind.VOID)
              .forEach(
                  method ->
                      found.merge(
                          method.getSimpleName().toString(),
                          method,
                          (first, later) -> overrides(later, first) ? later : first));
          return found;
        });
  }

  private boolean overrides(ExecutableElement method, ExecutableElement other) {
    TypeElement owner = Declarations.ownerOf(method);
    return !owner.equals(Declarations.ownerOf(other))
        && hierarchy.isSubtype(owner, Declarations.ownerOf(other));
  }

  /** Returns the user's instance methods, those of classes before those of interfaces. */
  public Stream<ExecutableElement> methods(TypeElement type) {
    return owners(type).stream()
        .flatMap(owner -> hierarchy.usersMethods(owner, type).stream())
        .filter(method -> !Declarations.isStatic(method));
  }

  private List<TypeElement> owners(TypeElement type) {
    return hierarchy.ancestors(type).stream()
        .map(Declared::element)
        .filter(
            owner -> !Declarations.isFromJdk(owner) && !Declarations.has(owner, Names.GENERATED))
        .sorted(Comparator.comparing(Declarations::isInterface))
        .toList();
  }

  /** Returns the methods of a field's class that are named for it, such as {@code getX}. */
  public Stream<ExecutableElement> gettersOf(Element field) {
    if (field.getKind() != ElementKind.FIELD) {
      return Stream.empty();
    }
    String name = field.getSimpleName().toString();
    String bare = AFFIX.matcher(name).replaceFirst("");
    String lower = Names.uncapitalized(bare);
    return Stream.of(name, lower)
        .flatMap(component -> getterNames(component).stream())
        .distinct()
        .flatMap(getter -> Stream.ofNullable(accessors(Declarations.ownerOf(field)).get(getter)));
  }

  public static List<String> getterNames(String component) {
    String capitalized = Names.capitalized(component);
    return List.of(component, "get" + capitalized, "is" + capitalized);
  }

  /** Whether a field or an accessor has an annotation, which a field's getter may bear for it. */
  public boolean isMarked(Element member, ClassName annotation) {
    return Declarations.has(member, annotation)
        || gettersOf(member).anyMatch(getter -> Declarations.has(getter, annotation));
  }

  /** Returns the type of a field, an accessor or an adapter's accessor, in a value of a type. */
  public TypeRef typeOf(Element member, Declared type) {
    if (member instanceof ExecutableElement adapter && Declarations.isStatic(adapter)) {
      return hierarchy.resultOf(adapter, type);
    }
    return hierarchy
        .view(type, Declarations.ownerOf(member))
        .orElse(type)
        .member(declaredType(member), ownVariables(member));
  }

  /** Returns the type parameters of a getter such as {@code <V> V value()}. */
  public static List<? extends TypeParameterElement> ownVariables(Element member) {
    return member instanceof ExecutableElement method ? method.getTypeParameters() : List.of();
  }

  public static TypeMirror declaredType(Element member) {
    return member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
  }

  /**
   * Whether a field or an accessor is the one for a component, as {@code getX} is for {@code x}.
   */
  public static boolean isFor(Element member, String component) {
    String name = member.getSimpleName().toString();
    String capitalized = Names.capitalized(component);
    return (member.getKind() == ElementKind.METHOD
            ? getterNames(component)
            : List.of(
                component, "_" + component, component + "_", "m" + capitalized, "is" + capitalized))
        .contains(name);
  }
}
