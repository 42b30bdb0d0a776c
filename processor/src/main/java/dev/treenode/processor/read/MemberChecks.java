package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Refuses what would silently override a structural method, or clash with a generated one. */
final class MemberChecks {
  private static final Set<String> PRINTING_HOOKS =
      Set.of("simpleString", "verboseString", "verboseStringWithSuffix");

  /** The parameter types that take some argument which an {@code int} takes more directly. */
  private static final Set<TypeName> LOSING_TO_INT =
      Stream.of(
              int.class,
              long.class,
              float.class,
              double.class,
              Integer.class,
              Short.class,
              Byte.class,
              Character.class,
              Number.class,
              Comparable.class,
              Object.class,
              Serializable.class)
          .map(TypeName::get)
          .collect(Collectors.toUnmodifiableSet());

  private final Hierarchy hierarchy;

  /** Read from the runtime, so that the two cannot drift apart. */
  private final Map<String, List<ExecutableElement>> reserved;

  MemberChecks(Hierarchy hierarchy, Elements elements) {
    this.hierarchy = hierarchy;
    reserved =
        Stream.of(Names.TREE_VIEW, Names.SELF_DESCRIBING)
            .map(name -> elements.getTypeElement(name.canonicalName()))
            .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
            .filter(
                method ->
                    method.getModifiers().contains(Modifier.PUBLIC)
                        && !method.getModifiers().contains(Modifier.STATIC)
                        && !PRINTING_HOOKS.contains(method.getSimpleName().toString()))
            .collect(Collectors.groupingBy(method -> method.getSimpleName().toString()));
  }

  /** Checks the methods of a type and of its supertypes. */
  void checkMethods(TypeElement type, TypeElement root, List<Problem> problems) {
    for (Declared ancestor : hierarchy.ancestors(type)) {
      TypeElement owner = ancestor.element();
      for (ExecutableElement method : hierarchy.usersMethods(owner, type)) {
        String name = method.getSimpleName().toString();
        if (!reserved.containsKey(name) || name.equals("nodeName")) {
          continue;
        }
        if (!isReserved(name, Parameters.erasures(method.getParameters()), root)) {
          reserved.get(name).stream()
              .filter(ours -> takesOver(ours, method, root))
              .findFirst()
              .ifPresent(
                  ours ->
                      problems.add(
                          Message.TAKES_OVER.at(
                              method, method, name, parameters(ours), trees(root))));
        } else if (!isAccessor(method, owner)
            && (!isLeftToAComponent(method, type)
                || (isOnSideInterface(method) && Declarations.isInterface(type)))) {
          refuseOverride(method, type, root, problems);
        }
      }
    }
  }

  private void refuseOverride(
      ExecutableElement method, TypeElement type, TypeElement root, List<Problem> problems) {
    TypeElement owner = Declarations.ownerOf(method);
    String name = method.getSimpleName().toString();
    if (isOnSideInterface(method)) {
      if (joining(type, owner).findAny().isEmpty()) {
        String ops = Names.ops(ClassName.get(type)).simpleName();
        problems.add(Message.SIDE_CHILDREN.at(type, type, method, ops, owner, root));
      }
    } else {
      problems.add(
          (name.equals("children") ? Message.OWN_CHILDREN : Message.OVERRIDES)
              .at(method, method, name, trees(root)));
    }
  }

  private static String parameters(ExecutableElement method) {
    return Parameters.erasures(method.getParameters()).stream()
        .map(Spelling::of)
        .collect(Collectors.joining(", "));
  }

  private static String trees(TypeElement root) {
    return Names.trees(ClassName.get(root)).simpleName();
  }

  /**
   * Returns the interfaces outside the family whose {@code children()} a node's Ops must implement.
   */
  List<TypeName> wantingChildren(TypeElement node) {
    return hierarchy.ancestors(node).stream()
        .flatMap(owner -> hierarchy.usersMethods(owner.element(), node).stream())
        .filter(method -> isOnSideInterface(method) && !isAccessor(method, node))
        .map(Declarations::ownerOf)
        .filter(side -> joining(node, side).allMatch(node::equals))
        .flatMap(side -> hierarchy.extendable(node, side).stream())
        .map(TypeRef::typeName)
        .distinct()
        .toList();
  }

  /**
   * Returns the annotated types, from a type up, whose Ops can extend a side interface. The Ops of
   * a type that does not implement it must not, or all its other nodes would become instances of
   * it.
   */
  private Stream<TypeElement> joining(TypeElement type, TypeElement side) {
    return hierarchy.ancestors(type).stream()
        .map(Declared::element)
        .filter(
            each -> hierarchy.isAnnotated(each) && hierarchy.extendable(each, side).isPresent());
  }

  private boolean isOnSideInterface(ExecutableElement method) {
    TypeElement owner = Declarations.ownerOf(method);
    return method.getSimpleName().contentEquals("children")
        && method.getParameters().isEmpty()
        && Declarations.isAbstract(method)
        && Declarations.isInterface(owner)
        && !hierarchy.isNode(Declared.self(owner));
  }

  /** Whether a call that fits the user's method would go to the runtime's, which fits it better. */
  private boolean takesOver(ExecutableElement ours, ExecutableElement users, TypeElement root) {
    int count = ours.getParameters().size();
    int declared = users.getParameters().size();
    if (ours.isVarArgs() || (users.isVarArgs() ? count < declared - 1 : count != declared)) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      TypeRef own = TypeRef.of(ours.getParameters().get(i).asType());
      TypeRef theirs = TypeRef.of(users.getParameters().get(Math.min(i, declared - 1)).asType());
      if (users.isVarArgs() && i >= declared - 1) {
        theirs = theirs.parts().get(0);
      }
      boolean takes =
          own.erased().equals(TypeName.INT)
              ? LOSING_TO_INT.contains(theirs.erased())
              : hierarchy.isAssignable(
                  own instanceof TypeRef.Variable ? Declared.self(root) : own, theirs);
      if (!takes) {
        return false;
      }
    }
    return true;
  }

  /** Whether an abstract method, such as {@code Meta meta()}, needs no hand-written body. */
  private boolean isLeftToAComponent(ExecutableElement method, TypeElement heir) {
    return Declarations.isAbstract(method)
        && (Declarations.isAbstractType(heir)
            || isAccessor(method, heir)
            || (hierarchy.isAnnotated(heir)
                && Declarations.instanceFields(heir).stream()
                    .map(component -> Names.copyMethod(component.getSimpleName().toString()))
                    .anyMatch(method.getSimpleName()::contentEquals)));
  }

  private static boolean isAccessor(ExecutableElement method, TypeElement owner) {
    return method.getParameters().isEmpty()
        && owner.getKind() != ElementKind.ENUM
        && Declarations.instanceFields(owner).stream()
            .anyMatch(component -> component.getSimpleName().contentEquals(method.getSimpleName()));
  }

  void checkComponents(
      TypeElement record,
      Product product,
      TypeElement root,
      TypeName nodeType,
      boolean isPlain,
      List<Problem> problems) {
    Map<List<Object>, String> copyMethods = new HashMap<>();
    boolean hasMeta = false;
    for (int i = 0; i < product.components().size(); i++) {
      Product.Component component = product.components().get(i);
      String name = component.name();
      Element element = Declarations.placeOf(record, name);
      boolean isOurMeta = component.erased().equals(Names.META);
      String copy = Names.copyMethod(name);
      String rival =
          copyMethods.putIfAbsent(List.of(copy, component.erased()), "the one for " + name);
      if (!isOurMeta && isReserved(copy, List.of(component.erased()), root)) {
        rival = "TreeNode." + copy;
      }
      boolean allowed =
          (name.equals("meta") && isOurMeta)
              || (name.equals("children") && isAllChildren(element, product, nodeType));
      if (!isPlain
          && !allowed
          && component.reader().equals(name + "()")
          && isReserved(name, List.of(), root)) {
        problems.add(Message.OVERRIDES.at(element, element, name, trees(root)));
      } else if (isOurMeta && hasMeta) {
        problems.add(Message.TWO_METAS.at(element, element));
      } else if (!isPlain && rival != null && hierarchy.isAnnotated(record)) {
        problems.add(Message.COPY_CLASH.at(element, copy, element, rival));
      }
      hasMeta |= isOurMeta;
    }
  }

  /** Whether a component is exactly what {@code children()} would return. */
  private static boolean isAllChildren(Element element, Product product, TypeName nodeType) {
    List<String> slots =
        product.components().stream()
            .filter(each -> each.shape().hasChildren())
            .map(Product.Component::name)
            .toList();
    return slots.equals(List.of("children"))
        && TypeRef.of(State.declaredType(element))
            .typeName()
            .equals(Names.parameterized(ClassName.get(List.class), List.of(nodeType)));
  }

  /** Catches a family whose root was never declared, so that each record is a family of one. */
  void checkRootIsDeclared(TypeElement record, List<Problem> problems) {
    if (hierarchy.isClosed(record) || record.getKind() == ElementKind.ENUM) {
      return;
    }
    for (Element component : Declarations.instanceFields(record)) {
      for (TypeRef type : TypeRef.of(component.asType()).mentioned().toList()) {
        if (type instanceof Declared declared
            && looksLikeRootOf(record, declared.element())
            && !hierarchy.state().isMarked(component, Names.NOT_CHILD)) {
          problems.add(Message.NO_ROOT.at(component, component, declared.element()));
          return;
        }
      }
    }
  }

  private boolean looksLikeRootOf(TypeElement record, TypeElement type) {
    return !Declarations.isFromJdk(type)
        && hierarchy.isSubtype(record, type)
        && !hierarchy.isNode(Declared.self(type))
        && (!Declarations.isSealed(type)
            || hierarchy.members(type).stream().filter(hierarchy::isAnnotated).count() > 1);
  }

  private boolean isReserved(String name, List<TypeName> parameters, TypeElement root) {
    List<TypeName> erased =
        parameters.stream()
            .map(type -> type.equals(ClassName.get(root)) ? Names.OBJECT : type)
            .toList();
    for (ExecutableElement method : reserved.getOrDefault(name, List.of())) {
      // Only a parameter of type N is overridden by one of the root's type.
      boolean takesN =
          method.getParameters().stream()
              .anyMatch(parameter -> parameter.asType().getKind() == TypeKind.TYPEVAR);
      List<TypeName> own = Parameters.erasures(method.getParameters());
      if (own.equals(parameters) || (takesN && own.equals(erased))) {
        return true;
      }
    }
    return false;
  }
}
