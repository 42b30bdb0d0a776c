package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes a sealed root's {@code Slots} class, with a constant for each component that holds nodes.
 */
final class SlotsWriter {
  private static final ClassName SLOT = ClassName.get("dev.treenode", "Slot");

  /** No more constants than this fit in one class's initializer. */
  private static final int MAX_CONSTANTS = 4000;

  private final Unit unit;
  private final NameAllocator names = new NameAllocator();
  private final List<FieldSpec> constants = new ArrayList<>();

  SlotsWriter(Unit unit) {
    this.unit = unit;
  }

  /** Returns the class, unless it would be empty or too large. */
  Optional<TypeSpec> write() {
    for (Case each : unit.cases()) {
      if (each.nameable() && Names.raw(each.visit().parameter()).equals(each.type())) {
        addWithin(each, each.product(), "", new HashSet<>());
      }
    }
    return constants.isEmpty() || constants.size() > MAX_CONSTANTS
        ? Optional.empty()
        : Optional.of(
            Writers.generated(
                    TypeSpec.classBuilder(Names.slots(unit.type())),
                    unit.isPublic(),
                    "unchecked",
                    "exports")
                .addJavadoc(
                    "The components of {@code $L} that hold nodes, for walks, folds and cursors.\n",
                    unit.type().simpleName())
                .addModifiers(Modifier.FINAL)
                .addFields(constants)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
                .build());
  }

  private void addWithin(Case owner, Product product, String prefix, Set<String> seen) {
    for (Product.Component component : product.components()) {
      if (!(component.shape() instanceof Shape.Data)) {
        String path = prefix + component.name();
        // Two alternatives of a sealed helper may have components of one name.
        if (seen.add(path)) {
          constants.add(constant(owner, path));
        }
        addHelpers(owner, component.shape(), path + ".", seen);
      }
    }
  }

  private void addHelpers(Case owner, Shape shape, String prefix, Set<String> seen) {
    if (shape instanceof Shape.Helper helper) {
      addWithin(owner, helper.product(), prefix, seen);
    } else if (shape instanceof Shape.Container container) {
      List<Shape> parts = container.parts();
      boolean isEntry = container.kind() == Shape.Container.Kind.ENTRY;
      boolean hasKey = parts.size() == 2 && container.kind() != Shape.Container.Kind.ONE_OF;
      for (int i = 0; i < parts.size(); i++) {
        String step = hasKey && i == 0 ? "key." : isEntry ? "value." : "";
        addHelpers(owner, parts.get(i), prefix + step, seen);
      }
    }
  }

  private FieldSpec constant(Case owner, String path) {
    return FieldSpec.builder(
            ParameterizedTypeName.get(SLOT, owner.pattern()),
            names.newName(upperCase(owner.visit().suffix() + "." + path)),
            Modifier.PUBLIC,
            Modifier.STATIC,
            Modifier.FINAL)
        .addJavadoc("The slot {@code $L.$L}.\n", owner.type().simpleName(), path)
        .initializer("new $T($T.class, $S)", SLOT, owner.type(), path)
        .build();
  }

  /** Turns {@code MethodCall.typeArguments} into {@code METHOD_CALL_TYPE_ARGUMENTS}. */
  private static String upperCase(String dotted) {
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < dotted.length(); i++) {
      char c = dotted.charAt(i);
      if (i > 0 && Character.isUpperCase(c) && Character.isLowerCase(dotted.charAt(i - 1))) {
        name.append('_');
      }
      name.append(c == '.' ? '_' : c);
    }
    return name.toString().toUpperCase(Locale.ROOT);
  }
}
