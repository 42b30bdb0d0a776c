package dev.treenode.testing;

import dev.treenode.grammar.ValueShape;
import dev.treenode.grammar.ValueShape.Kind;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A declared type as the kit sees it. Where the grammar has a shape, that takes values apart and
 * builds them. Where it says only "data", reflection goes on in the same terms: a record of data is
 * a helper, and a sealed type a choice. So each tool treats nodes and data alike.
 */
final class Form {
  /**
   * A component, or the elements of a container.
   *
   * @param generator the one that was given for this component
   */
  record Part(
      String name, Form form, boolean isMetadata, @Nullable Function<Random, ?> generator) {}

  final Kind kind;
  final @Nullable ValueShape shape;
  final JavaType type;

  /** The generator that was given for this type. */
  final @Nullable Function<Random, ?> generator;

  private final Forms forms;
  private final boolean isWhole;
  private final Map<Class<?>, Form> byClass = new HashMap<>();
  private @Nullable List<Part> parts;
  private @Nullable DataAccess data;
  private boolean isNullable;

  Form(
      Forms forms,
      Kind kind,
      @Nullable ValueShape shape,
      JavaType type,
      @Nullable Function<Random, ?> generator) {
    this.forms = forms;
    this.kind = kind;
    this.shape = shape;
    this.type = type;
    this.generator = generator;
    isWhole = kind == Kind.DATA || (shape != null && (shape.isOpaque() || type.raw().isEnum()));
  }

  /** Returns the form of a {@code @Nullable} component: an optional, in which null is empty. */
  private Form orNull() {
    Form optional = new Form(forms, Kind.OPTIONAL, null, type, null);
    optional.isNullable = true;
    optional.parts = List.of(new Part("", this, false, null));
    return optional;
  }

  /** Returns a form of this type whose values are not opened. */
  Form asWhole() {
    return new Form(forms, Kind.DATA, null, type, null);
  }

  boolean isNullable() {
    return isNullable;
  }

  boolean isChoice() {
    return kind == Kind.SLOT || kind == Kind.CHOICE;
  }

  /** Returns whether values differ in their number of parts. */
  boolean isContainer() {
    return kind == Kind.LIST || kind == Kind.SET || kind == Kind.MAP || kind == Kind.OPTIONAL;
  }

  /** Returns whether values are never opened: plain data, enums and opaque leaves. */
  boolean isWhole() {
    return isWhole;
  }

  Part part(int index) {
    return parts().get(isContainer() ? 0 : index);
  }

  /** Returns each component, or the one part that stands for all of a container's. */
  List<Part> parts() {
    if (parts == null) {
      parts =
          switch (kind) {
            case NODE, HELPER -> components();
            case ENTRY -> List.of(element(0, type.argument(0)), element(1, type.argument(1)));
            case MAP -> List.of(element(0, new JavaType(Map.Entry.class, type.arguments())));
            case LIST, SET, OPTIONAL -> List.of(element(0, type.argument(0)));
            case ADAPTED -> List.of(element(0, adaptedType()));
            default -> List.of();
          };
    }
    return parts;
  }

  /** An adapter's form is taken to have its container's type arguments, if it has as many. */
  private JavaType adaptedType() {
    Class<?> form = Objects.requireNonNull(shape).partShape(0).type();
    return form.getTypeParameters().length == type.arguments().size()
        ? new JavaType(form, type.arguments())
        : JavaType.of(form);
  }

  private Part element(int index, JavaType element) {
    return new Part(
        "", forms.of(shape == null ? null : shape.partShape(index), element), false, null);
  }

  private List<Part> components() {
    return shape == null
        ? Stream.of(type.raw().getRecordComponents())
            .map(RecordComponent::getName)
            .map(name -> component(name, null))
            .toList()
        : shape.components().stream().map(each -> component(each.name(), each.shape())).toList();
  }

  private Part component(String name, @Nullable ValueShape inside) {
    List<AccessibleObject> members = Members.of(type.raw(), name);
    Form form =
        forms.of(
            inside,
            members.isEmpty() ? JavaType.ANY : type.resolve(Members.typeOf(members.get(0))));
    boolean mayBeNull =
        !form.type.raw().isPrimitive()
            && members.stream().anyMatch(each -> Members.isMarked(each, "Nullable"));
    return new Part(
        name,
        mayBeNull ? form.orNull() : form,
        inside != null && inside.kind() == Kind.METADATA,
        forms.generatorFor(type.raw(), name));
  }

  /** Returns the classes that fit a slot or a choice, among those listed and some further nodes. */
  List<Form> options(List<ValueShape> furtherNodes) {
    Map<Class<?>, Form> options = new LinkedHashMap<>();
    if (shape != null) {
      addOptions(shape, furtherNodes, options);
    }
    if (kind == Kind.CHOICE) {
      addDataOptions(type.raw(), options);
    }
    return List.copyOf(options.values());
  }

  private void addOptions(ValueShape from, List<ValueShape> further, Map<Class<?>, Form> options) {
    if (from.kind() == Kind.SLOT || from.kind() == Kind.CHOICE) {
      Stream.concat(
              from.choices().stream(), further.stream().filter(node -> from.takes(node.type())))
          .forEach(
              each -> addOptions(each, each.kind() == Kind.NODE ? List.of() : further, options));
    } else if (type.raw().isAssignableFrom(from.type())) {
      JavaType narrowed = type.narrowTo(from.type());
      if (narrowed != null) {
        options.putIfAbsent(from.type(), forms.of(from, narrowed));
      }
    }
  }

  /** A choice's shape has only the alternatives that hold nodes. */
  private void addDataOptions(Class<?> sealed, Map<Class<?>, Form> options) {
    List<Class<?>> permitted =
        new ArrayList<>(sealed.isSealed() ? List.of(sealed.getPermittedSubclasses()) : List.of());
    permitted.sort((a, b) -> a.getName().compareTo(b.getName()));
    for (Class<?> each : permitted) {
      JavaType narrowed = type.narrowTo(each);
      if (narrowed != null && forms.of(null, narrowed).kind == Kind.CHOICE) {
        addDataOptions(each, options);
      } else if (narrowed != null && options.keySet().stream().noneMatch(each::isAssignableFrom)) {
        options.put(each, forms.of(null, narrowed));
      }
    }
  }

  /** Returns the form of one value, where the declared type leaves that open. */
  Form of(Object value) {
    if (!isChoice() && kind != Kind.DATA) {
      return this;
    }
    Form form = byClass.get(value.getClass());
    if (form == null) {
      ValueShape actual = shape == null ? null : shape.of(value);
      boolean isData = actual == null || actual.kind() == Kind.DATA;
      Class<?> raw = actual == null || isData ? Forms.classOf(value) : actual.type();
      form =
          forms.of(
              isData ? null : actual,
              Objects.requireNonNullElse(type.narrowTo(raw), JavaType.of(raw)));
      byClass.put(value.getClass(), form);
    }
    return form;
  }

  /** Returns whether a value, whose form is known, may stand in this slot or choice. */
  boolean takes(Form actual, @Nullable Object value) {
    if (value == null || actual.isNullable || !takes(value)) {
      return false;
    }
    JavaType needed = type.narrowTo(actual.type.raw());
    return needed != null
        && IntStream.range(0, needed.arguments().size())
            .allMatch(
                i ->
                    needed.argument(i).isOpen()
                        || needed.argument(i).equals(actual.type.argument(i)));
  }

  /** Returns whether a value's class fits this slot or choice. */
  boolean takes(Object value) {
    return type.raw().isInstance(value) && (shape == null || shape.takes(value.getClass()));
  }

  List<?> partsOf(Object value) {
    return isWhole()
        ? List.of()
        : isNullable ? List.of(value) : shape == null ? data().parts(value) : shape.parts(value);
  }

  /** Builds a value. Of a map's entries with one key, the first is kept. */
  @Nullable Object build(@Nullable Object old, List<?> values) {
    if (isNullable) {
      return values.isEmpty() ? null : values.get(0);
    }
    List<?> distinct = values;
    if (kind == Kind.MAP) {
      Map<Object, Object> byKey = new LinkedHashMap<>();
      values.forEach(entry -> byKey.putIfAbsent(((Map.Entry<?, ?>) entry).getKey(), entry));
      distinct = new ArrayList<>(byKey.values());
    }
    return shape == null ? data().build(old, distinct) : shape.rebuild(old, distinct);
  }

  private DataAccess data() {
    if (data == null) {
      data = new DataAccess(kind, type);
    }
    return data;
  }

  @Override
  public String toString() {
    return type.raw().getTypeName().replaceAll(".*\\.", "").replace('$', '.');
  }
}
