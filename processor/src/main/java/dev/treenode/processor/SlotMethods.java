package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javax.lang.model.element.Modifier;

/** The static methods of one generated recursion: one for each slot type, written on first use. */
final class SlotMethods {
  private final Unit unit;
  private final String prefix;
  private final BiFunction<MethodSpec.Builder, ChildSlot, MethodSpec> definition;
  private final NameAllocator allocator = new NameAllocator();
  private final Map<ChildSlot, String> names = new HashMap<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  SlotMethods(
      Unit unit, String prefix, BiFunction<MethodSpec.Builder, ChildSlot, MethodSpec> definition) {
    this.unit = unit;
    this.prefix = prefix;
    this.definition = definition;
  }

  String nameFor(ChildSlot wanted) {
    // Where every node describes itself, the slot's type makes no difference.
    ChildSlot slot = unit.cases().isEmpty() ? new ChildSlot(wanted.form(), unit.root()) : wanted;
    String name = names.get(slot);
    if (name == null) {
      name =
          allocator.newName(
              prefix + Names.capitalized(slot.type().simpleName()) + slot.form().suffix);
      names.put(slot, name);
      methods.add(
          definition.apply(MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC), slot));
    }
    return name;
  }

  /** Returns the cases that a slot's method tests for, before it asks the family. */
  List<Case> casesOf(ClassName slot) {
    return Writers.worthTesting(
        unit.listed().stream().filter(each -> each.supertypes().contains(slot)).toList());
  }

  List<MethodSpec> all() {
    return methods;
  }
}
