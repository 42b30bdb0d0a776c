package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Finds what gives the value for one parameter of a constructor, a factory or a setter. */
final class PartReader {
  private final Hierarchy hierarchy;
  private final State state;
  private final Options options;
  private final Nameable nameable;

  PartReader(Hierarchy hierarchy, Options options, Nameable nameable) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.options = options;
    this.nameable = nameable;
  }

  /** Returns a component of a type. {@code method} is how an error names what has the parameter. */
  Part read(
      TypeElement type, String name, int position, Element parameter, TypeRef taken, String method)
      throws Obstacle {
    Declared self = Declared.self(type);
    List<Element> readers = readers(type, name);
    String subject = "the parameter " + name + " of " + method;
    if (readers.isEmpty()) {
      throw name.equals("arg" + position)
          ? new Obstacle(
              Message.NO_REBUILD, "its class file lacks the names of the parameters of " + method)
          : new Obstacle(Message.NO_READER, subject + " names no visible accessor or field");
    }
    for (Element reader : readers) {
      if (hierarchy.takes(taken, state.typeOf(reader, self))) {
        return part(type, name, reader, position, parameter, taken, null);
      }
    }
    Element reader = readers.get(0);
    TypeRef given = state.typeOf(reader, self);
    List<ExecutableElement> converters =
        options.converters().stream()
            .filter(
                each -> hierarchy.takes(TypeRef.of(each.getParameters().get(0).asType()), given))
            .filter(each -> hierarchy.takes(taken, hierarchy.resultOf(each, given)))
            .toList();
    if (converters.size() > 1
        && converters.stream().anyMatch(each -> each.getTypeParameters().isEmpty())) {
      converters = converters.stream().filter(each -> each.getTypeParameters().isEmpty()).toList();
    }
    if (converters.size() != 1) {
      throw new Obstacle(
          Message.MISMATCH,
          subject
              + " takes "
              + Spelling.of(taken.typeName())
              + ", but "
              + Spelling.of(reader)
              + " gives "
              + Spelling.of(given.typeName())
              + (converters.isEmpty() ? "" : ", and more than one @Convert method fits"),
          List.of(taken, given));
    }
    requireCallable(converters.get(0), Spelling.of(converters.get(0)));
    return part(type, name, reader, position, parameter, taken, converters.get(0));
  }

  /** Returns all that could read a component. An adapter's accessor hides the type's own. */
  List<Element> readers(TypeElement type, String name) {
    for (Declared above : hierarchy.ancestors(type)) {
      for (ExecutableElement accessor : options.accessors()) {
        if (State.isFor(accessor, name)
            && TypeRef.of(accessor.getParameters().get(0).asType())
                .erased()
                .equals(above.erased())) {
          return List.of(accessor);
        }
      }
    }
    List<Element> readers = new ArrayList<>();
    type.getRecordComponents().stream()
        .filter(each -> each.getSimpleName().contentEquals(name))
        .forEach(readers::add);
    for (String accessor : State.getterNames(name)) {
      Optional.ofNullable(state.accessors(type).get(accessor))
          .filter(nameable::canUse)
          .ifPresent(readers::add);
    }
    state.of(type).stream()
        .filter(
            each ->
                each.getKind() == ElementKind.FIELD
                    && each.getSimpleName().contentEquals(name)
                    && nameable.canUse(each))
        .forEach(readers::add);
    return readers;
  }

  private Part part(
      TypeElement type,
      String name,
      Element reader,
      int position,
      Element parameter,
      TypeRef taken,
      @Nullable ExecutableElement converter)
      throws Obstacle {
    if (reader instanceof ExecutableElement accessor) {
      requireCallable(accessor, Spelling.of(accessor));
    }
    List<Element> declarations = new ArrayList<>(List.of(reader, parameter));
    state.of(type).stream().filter(member -> State.isFor(member, name)).forEach(declarations::add);
    Optional.ofNullable(state.accessors(type).get(name)).ifPresent(declarations::add);
    return new Part(name, reader, position, parameter, taken, converter, declarations);
  }

  /** Refuses what the generated code cannot see, or could not call without catching. */
  void requireCallable(ExecutableElement executable, String name) throws Obstacle {
    boolean namesOwner =
        Declarations.isStatic(executable) || executable.getKind() == ElementKind.CONSTRUCTOR;
    if (!nameable.canUse(executable)
        || (namesOwner && !nameable.test(Declared.self(Declarations.ownerOf(executable))))) {
      throw new Obstacle(
          Message.NO_REBUILD, name + " is not visible to the generated code", executable);
    }
    Optional<Declared> checked = hierarchy.checkedException(executable);
    if (checked.isPresent()) {
      throw new Obstacle(
          Message.NO_REBUILD,
          name + " throws the checked " + checked.get().element().getSimpleName(),
          executable);
    }
  }
}
