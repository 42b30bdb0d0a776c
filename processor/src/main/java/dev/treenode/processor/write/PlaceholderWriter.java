package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.model.VisitorKind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes types that merely exist, so that "cannot find symbol" does not bury an error. */
final class PlaceholderWriter {
  private final Unit unit;

  PlaceholderWriter(Unit unit) {
    this.unit = unit;
  }

  List<TypeSpec> write() {
    List<TypeSpec> types = new ArrayList<>();
    types.add(empty(TypeSpec.interfaceBuilder(Names.ops(unit.type())), unit.variables().size()));
    if (unit.trees() != null) {
      types.add(trees());
    }
    Unit.Visitors visitors = unit.visitors();
    if (visitors != null) {
      ClassName root = unit.type();
      int arity = visitors.variables().size();
      types.add(visitor(VisitorKind.PLAIN, arity + 1));
      types.add(visitor(VisitorKind.WITH_CONTEXT, arity + 2));
      types.add(empty(TypeSpec.classBuilder(unit.free(Names.hooks(root, false))), arity));
      types.add(empty(TypeSpec.classBuilder(unit.free(Names.hooks(root, true))), arity));
      if (visitors.hasFolder()) {
        types.add(empty(TypeSpec.interfaceBuilder(Names.folder(root)), arity + 1));
      }
      if (visitors.hasSlots()) {
        types.add(empty(TypeSpec.classBuilder(Names.slots(root)), 0));
      }
    }
    return types;
  }

  private TypeSpec visitor(VisitorKind kind, int arity) {
    ClassName name = unit.free(kind.nameFor(unit.type()));
    TypeSpec.Builder nested =
        TypeSpec.interfaceBuilder(VisitorWriter.WITH_DEFAULT)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC);
    TypeSpec.Builder visitor = TypeSpec.interfaceBuilder(name);
    List<TypeVariableName> variables = empty(nested, arity).typeVariables();
    return empty(
        visitor.addType(nested.addSuperinterface(Names.parameterized(name, variables)).build()),
        arity);
  }

  /** The code of a family that holds this one calls {@code family()}. */
  private TypeSpec trees() {
    return empty(
        TypeSpec.classBuilder(Names.trees(unit.type()))
            .addMethod(
                Writers.override("family", Names.TREE_FAMILY)
                    .addJavadoc("{@return nothing, since the family has an error}\n")
                    .addModifiers(Modifier.STATIC)
                    .addStatement("return null")
                    .build()),
        0);
  }

  private TypeSpec empty(TypeSpec.Builder type, int arity) {
    for (int i = 0; i < arity; i++) {
      type.addTypeVariable(TypeVariableName.get("T" + i));
    }
    return Writers.generated(type, unit.isPublic()).build();
  }
}
