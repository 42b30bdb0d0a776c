package dev.treenode.processor.read;

import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Refuses a way to rebuild a class that would lose a field, and a class that can change. */
final class FieldChecks {
  private final Hierarchy hierarchy;
  private final State state;
  private final Options options;

  FieldChecks(Hierarchy hierarchy, Options options) {
    this.hierarchy = hierarchy;
    state = hierarchy.state();
    this.options = options;
  }

  /** Checks a way, which an error calls {@code method}. */
  void requireAllRestored(TypeElement type, Way way, String method) throws Obstacle {
    List<Element> kept = new ArrayList<>();
    Map<Part, Element> fields = new HashMap<>();
    for (Element member : state.of(type)) {
      String lost = Spelling.of(member);
      if (!way.restores(member)) {
        throw new Obstacle(
            Message.LOST_FIELD,
            lost
                + (way.isBuilder() ? ", which has no setter in " : ", which is no parameter of ")
                + method,
            member);
      }
      for (Part part :
          way.parts().stream().filter(each -> State.isFor(member, each.name())).toList()) {
        kept.add(member);
        // A superclass may have another field of the same name, with another value.
        Element rival =
            member.getKind() == ElementKind.FIELD ? fields.putIfAbsent(part, member) : null;
        if (rival != null && !way.derived().test(member)) {
          throw new Obstacle(
              Message.LOST_FIELD,
              lost + ", as the parameter " + part.name() + " is for " + Spelling.of(rival),
              member);
        }
      }
    }
    Optional<TypeElement> base = jdkSuperclass(type);
    if (base.isPresent() && !way.derived().test(base.get())) {
      throw new Obstacle(Message.LOST_FIELD, "what it inherits from " + base.get().getSimpleName());
    }
    requireImmutable(type, kept);
  }

  /** Returns a superclass from the JDK that has fields, which the compiler does not show. */
  Optional<TypeElement> jdkSuperclass(TypeElement type) {
    return hierarchy.ancestors(type).stream()
        .map(Declared::element)
        .filter(
            each ->
                Declarations.isFromJdk(each)
                    && !Declarations.isAbstractType(each)
                    && !Declarations.is(each, Names.OBJECT))
        .findFirst();
  }

  /** Refuses a class with a field that others can set, whichever way it would be rebuilt. */
  void requireNoOpenFields(TypeElement type) throws Obstacle {
    requireImmutable(
        type,
        state.of(type).stream()
            .filter(FieldChecks::isOpenToChange)
            .filter(member -> !options.derived().has(member, type, hierarchy))
            .toList());
  }

  /** A private field without a setter passes, as older code often leaves out {@code final}. */
  private void requireImmutable(TypeElement type, List<Element> members) throws Obstacle {
    for (Element member : members) {
      String setter = "set" + Names.capitalized(member.getSimpleName().toString());
      boolean canBeSet =
          isOpenToChange(member)
              || (isAssignable(member)
                  && state
                      .methods(type)
                      .anyMatch(method -> method.getSimpleName().contentEquals(setter)));
      if (canBeSet && !options.effectivelyFinal().has(member, type, hierarchy)) {
        throw new Obstacle(Message.MUTABLE, Spelling.of(member), member);
      }
    }
  }

  private static boolean isOpenToChange(Element member) {
    return isAssignable(member) && !Declarations.isPrivate(member);
  }

  private static boolean isAssignable(Element member) {
    return member.getKind() == ElementKind.FIELD
        && !member.getModifiers().contains(Modifier.FINAL)
        && !Declarations.isRecord(Declarations.ownerOf(member));
  }
}
