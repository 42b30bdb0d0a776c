package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import dev.treenode.processor.model.FamilyRef;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Compilers;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * Finds the records of data that may have an array in them, at any depth. A record's implicit
 * {@code equals} takes an array by identity, so the runtime opens these itself.
 */
final class DataRecordReader {
  private final Hierarchy hierarchy;
  private final Reach reach;
  private final SlotReader slots;
  private final Nameable nameable;

  DataRecordReader(Hierarchy hierarchy, Reach reach, SlotReader slots, Nameable nameable) {
    this.hierarchy = hierarchy;
    this.reach = reach;
    this.slots = slots;
    this.nameable = nameable;
  }

  /** Returns those records among some types of data and inside them, by name. */
  List<Unit.DataRecord> read(Collection<TypeRef> data) {
    return records(data.stream()).stream().filter(this::mayHoldArray).map(this::describe).toList();
  }

  private Set<TypeElement> records(Stream<TypeRef> types) {
    Set<TypeElement> found = new TreeSet<>(Declarations.byName());
    Deque<TypeRef> open = types.collect(Collectors.toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      for (TypeRef type : open.remove().mentioned().toList()) {
        if (type instanceof Declared declared
            && isEntered(declared)
            && found.add(declared.element())) {
          Declarations.permitted(declared.element()).forEach(each -> open.add(Declared.self(each)));
          componentTypes(declared.element()).forEach(open::add);
        }
      }
    }
    found.removeIf(type -> !Declarations.isRecord(type));
    return found;
  }

  /** A record with an equality of its own keeps it. */
  private boolean isEntered(Declared type) {
    TypeElement element = type.element();
    if (Declarations.isFromJdk(element) || hierarchy.isNode(type)) {
      return false;
    }
    return Declarations.isRecord(element)
        ? nameable.test(type)
            && !Compilers.isWrittenIn(element, "equals", List.of(Names.OBJECT))
            && !Compilers.isWrittenIn(element, "hashCode", List.of())
        : Declarations.isSealed(element);
  }

  private boolean mayHoldArray(TypeElement record) {
    return records(Stream.of(Declared.self(record))).stream()
        .flatMap(this::componentTypes)
        .flatMap(TypeRef::mentioned)
        .anyMatch(type -> type instanceof TypeRef.Array || type.erased().equals(Names.OBJECT));
  }

  private Stream<TypeRef> componentTypes(TypeElement record) {
    return record.getRecordComponents().stream()
        .filter(each -> !isMetadata(each))
        .map(each -> TypeRef.of(each.asType()));
  }

  private boolean isMetadata(RecordComponentElement component) {
    return reach.isMetadata(
        Declarations.placeOf(
            Declarations.ownerOf(component), component.getSimpleName().toString()));
  }

  private Unit.DataRecord describe(TypeElement record) {
    List<Product.Component> components = new ArrayList<>();
    for (RecordComponentElement each : record.getRecordComponents()) {
      String name = each.getSimpleName().toString();
      FamilyRef family =
          slots.plainFamilyOf(
              reach.find(TypeRef.of(each.asType())).map(Reach.Found::type).orElse(null));
      components.add(
          new Product.Component(
              name,
              name + "()",
              null,
              ParameterSpec.builder(Names.OBJECT, name).build(),
              false,
              false,
              Names.OBJECT,
              Names.OBJECT,
              isMetadata(each),
              new Shape.Data(Names.OBJECT, false, family)));
    }
    return new Unit.DataRecord(
        new Product(ClassName.get(record), Product.Extent.FINAL, null, false, components),
        Compilers.isWrittenIn(record, "toString", List.of()));
  }
}
