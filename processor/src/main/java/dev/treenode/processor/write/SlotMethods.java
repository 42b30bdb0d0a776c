package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javax.lang.model.element.Modifier;

/** The static methods of one generated recursion: one for each slot type, written on first use. */
final class SlotMethods {
  private final Unit unit;
  private final TypeClasses classes;
  private final String prefix;
  private final BiFunction<MethodSpec.Builder, ChildSlot, MethodSpec> definition;
  private final NameAllocator allocator = new NameAllocator();
  private final Map<ChildSlot, String> names = new HashMap<>();
  private final List<MethodSpec> methods = new ArrayList<>();

  SlotMethods(
      Unit unit,
      TypeClasses classes,
      String prefix,
      BiFunction<MethodSpec.Builder, ChildSlot, MethodSpec> definition) {
    this.unit = unit;
    this.classes = classes;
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

  /** Returns the name of the method for one element of a slot. */
  String nameForElement(ChildSlot slot) {
    return nameFor(new ChildSlot(ChildSlot.Form.SINGLE, slot.type()));
  }

  /** Returns code that finds the type of a slot's node, and returns what a call on that gives. */
  CodeBlock dispatch(ClassName slot, String node, String call) {
    return dispatch(slot, node, call, "$L." + call);
  }

  /** The same, where a type that no test has found is put into another form of the call. */
  CodeBlock dispatch(ClassName slot, String node, String call, String otherwise) {
    List<Case> cases =
        unit.listed().stream().filter(each -> each.supertypes().contains(slot)).toList();
    List<Case> tested = DispatchOrder.worthTesting(cases);
    return Writers.chain(
            node, tested, each -> CodeBlock.of("$T.INSTANCE.$L", classes.of(each.product()), call))
        .toBuilder()
        .add(
            "return " + otherwise + ";\n",
            CodeBlock.of("FAMILY.$L($L)", tested.size() < cases.size() ? "lookUp" : "typeOf", node))
        .build();
  }

  List<MethodSpec> all() {
    return methods;
  }
}
