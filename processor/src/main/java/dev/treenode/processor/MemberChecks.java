package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.TypeRef.Declared;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Refuses what would silently override a structural method, or clash with a generated one. */
final class MemberChecks {
  private static final Set<String> PRINTING_HOOKS =
      Set.of("simpleString", "verboseString", "verboseStringWithSuffix");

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
        if (reserved.containsKey(name)
            && !name.equals("nodeName")
            && isReserved(name, Parameters.erasures(method.getParameters()), root)
            && !isAccessor(method, owner)
            && !isLeftToAComponent(method, type)) {
          problems.add(Message.OVERRIDES.at(method, method, name));
        }
      }
    }
  }

  /** Whether an abstract method, such as {@code Meta meta()}, needs no hand-written body. */
  private boolean isLeftToAComponent(ExecutableElement method, TypeElement heir) {
    return Declarations.isAbstract(method)
        && (Declarations.isInterface(heir)
            || isAccessor(method, heir)
            || (hierarchy.isAnnotated(heir)
                && heir.getRecordComponents().stream()
                    .map(component -> Names.copyMethod(component.getSimpleName().toString()))
                    .anyMatch(method.getSimpleName()::contentEquals)));
  }

  private static boolean isAccessor(ExecutableElement method, TypeElement owner) {
    return method.getParameters().isEmpty()
        && owner.getRecordComponents().stream()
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
      RecordComponentElement element = record.getRecordComponents().get(i);
      String name = component.name();
      String copy = Names.copyMethod(name);
      String rival =
          copyMethods.putIfAbsent(List.of(copy, component.erased()), "the one for " + name);
      if (!component.isMeta() && isReserved(copy, List.of(component.erased()), root)) {
        rival = "TreeNode." + copy;
      }
      boolean allowed =
          (name.equals("meta") && component.isMeta())
              || (name.equals("children") && isAllChildren(element, product, nodeType));
      if (!isPlain && !allowed && isReserved(name, List.of(), root)) {
        problems.add(Message.OVERRIDES.at(Declarations.fieldOf(element), element, name));
      } else if (component.isMeta() && hasMeta) {
        problems.add(Message.TWO_METAS.at(Declarations.fieldOf(element), element));
      } else if (!isPlain && rival != null && hierarchy.isAnnotated(record)) {
        problems.add(Message.COPY_CLASH.at(Declarations.fieldOf(element), copy, element, rival));
      }
      hasMeta |= component.isMeta();
    }
  }

  /** Whether a component is exactly what {@code children()} would return. */
  private static boolean isAllChildren(
      RecordComponentElement element, Product product, TypeName nodeType) {
    List<String> slots =
        product.components().stream()
            .filter(each -> each.shape().hasChildren())
            .map(Product.Component::name)
            .toList();
    return slots.equals(List.of("children"))
        && TypeRef.of(element.asType())
            .typeName()
            .equals(Names.parameterized(ClassName.get(List.class), List.of(nodeType)));
  }

  /** Catches a family whose root was never declared, so that each record is a family of one. */
  void checkRootIsDeclared(TypeElement record, List<Problem> problems) {
    for (RecordComponentElement component : record.getRecordComponents()) {
      for (TypeRef type : TypeRef.of(component.asType()).mentioned().toList()) {
        if (type instanceof Declared declared
            && looksLikeRootOf(record, declared.element())
            && !Declarations.isNotChild(component)) {
          problems.add(
              Message.NO_ROOT.at(Declarations.fieldOf(component), component, declared.element()));
          return;
        }
      }
    }
  }

  private boolean looksLikeRootOf(TypeElement record, TypeElement type) {
    return !Declarations.isFromJdk(type)
        && hierarchy.isSubtype(record, type)
        && !hierarchy.isNode(Declared.self(type))
        && (!Declarations.isSealedInterface(type)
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
