package dev.treenode.processor.read;

import com.palantir.javapoet.TypeName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Fits a record's copy methods to the methods of the same name that the user declared. */
final class CopyReader {
  private final Hierarchy hierarchy;

  CopyReader(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** A user's method, in a type as the record sees it. */
  private record Rival(Declared owner, ExecutableElement method) {
    TypeRef parameter() {
      return owner.member(method.getParameters().get(0).asType());
    }
  }

  List<Unit.Copy> read(TypeElement record, Product product, List<Problem> problems) {
    List<Unit.Copy> copies = new ArrayList<>();
    for (int i = 0; i < product.components().size(); i++) {
      Product.Component component = product.components().get(i);
      List<Rival> rivals = rivals(record, component);
      // An abstract class leaves its abstract methods to its generated subclass.
      if (rivals.stream()
          .allMatch(
              rival ->
                  Declarations.isAbstract(rival.method())
                      && !Declarations.isAbstractType(record))) {
        Element element = Declarations.placeOf(record, component.name());
        implementing(record, element, rivals, problems)
            .ifPresent(
                interfaces ->
                    copies.add(
                        new Unit.Copy(
                            component,
                            interfaces.stream().map(TypeRef::typeName).toList(),
                            memberTypeNames(interfaces))));
      }
    }
    return copies;
  }

  private List<Rival> rivals(TypeElement record, Product.Component component) {
    String name = Names.copyMethod(component.name());
    List<Rival> rivals = new ArrayList<>();
    for (Declared owner : hierarchy.ancestors(record)) {
      for (ExecutableElement method : hierarchy.usersMethods(owner.element(), record)) {
        if (method.getSimpleName().contentEquals(name) && method.getParameters().size() == 1) {
          rivals.add(new Rival(owner, method));
        }
      }
    }
    rivals.removeIf(rival -> !rival.parameter().erased().equals(component.erased()));
    return rivals;
  }

  /** A default implements an abstract method only if its interface extends that method's. */
  private Optional<List<Declared>> implementing(
      TypeElement record, Element component, List<Rival> rivals, List<Problem> problems) {

    List<Declared> interfaces = new ArrayList<>();
    for (Rival rival : rivals) {
      Optional<Declared> through = hierarchy.extendable(record, rival.owner().element());
      boolean fits = fits(record, component, rival);
      if (!fits || through.isEmpty()) {

        problems.add(
            fits
                ? Message.COPY_SEALED.at(component, record, rival.method(), rival.owner().element())
                : Message.COPY_CLASH.at(
                    component, rival.method().getSimpleName(), component, rival.method()));
        return Optional.empty();
      }
      interfaces.add(through.get());
    }
    return Optional.of(interfaces);
  }

  private boolean fits(TypeElement record, Element component, Rival rival) {
    TypeName parameter = TypeRef.of(State.declaredType(component)).typeName();
    return rival.method().getTypeParameters().isEmpty()
        && rival.parameter().typeName().equals(parameter)
        && rival.owner().member(rival.method().getReturnType()) instanceof Declared returned
        && hierarchy.isSubtype(record, returned.element());
  }

  private List<String> memberTypeNames(List<Declared> interfaces) {
    return interfaces.stream()
        .flatMap(type -> hierarchy.ancestors(type).stream())
        .flatMap(type -> ElementFilter.typesIn(type.element().getEnclosedElements()).stream())
        .map(type -> type.getSimpleName().toString())
        .toList();
  }
}
