package dev.treenode.jackson;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.Module;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.TypeResolverBuilder;
import com.fasterxml.jackson.databind.jsontype.impl.StdTypeResolverBuilder;
import com.fasterxml.jackson.databind.ser.Serializers;
import dev.treenode.Tag;
import dev.treenode.TreeFamily;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets a Jackson mapper save and load trees of any depth, with no annotations.
 *
 * <pre>{@code
 * ObjectMapper mapper = new ObjectMapper().registerModule(new TreeModule(ExprTrees.family()));
 * Expr back = mapper.readValue(mapper.writeValueAsBytes(expr), Expr.class);
 * }</pre>
 *
 * <p>A module is immutable: each {@code with} method returns a new one. Only the classes that it
 * knows are ever built, whatever the input names.
 */
public final class TreeModule extends Module {
  private final Registry registry;

  /** Covers some sealed families, and every sealed family that they hold. */
  public TreeModule(TreeFamily<?>... families) {
    this(
        Registry.EMPTY.withNodes(
            Stream.of(families).flatMap(family -> family.description().types().stream()).toList()));
  }

  private TreeModule(Registry registry) {
    this.registry = registry;
  }

  /**
   * Returns a module that also covers these records of an open family, or of a non-sealed branch. A
   * sealed interface stands for all its records.
   *
   * @throws IllegalArgumentException if a class is not a node that has generated code
   */
  public TreeModule withNodes(Class<?>... classes) {
    return new TreeModule(
        registry.withNodes(Stream.of(classes).flatMap(GeneratedTypes::of).toList()));
  }

  /**
   * Returns a module that also saves these tags. Writing any other tag is an error.
   *
   * @throws IllegalArgumentException if two different tags have one name
   */
  public TreeModule withTags(Tag<?>... tags) {
    return new TreeModule(registry.withTags(List.of(tags)));
  }

  /**
   * Returns a module that also saves the sorted sets and maps which have a comparator, or its
   * reverse. The file has only the name. The natural order and {@link
   * String#CASE_INSENSITIVE_ORDER} are built in.
   *
   * @throws IllegalArgumentException if another comparator has the name
   */
  public TreeModule withComparator(String name, Comparator<?> comparator) {
    return new TreeModule(
        registry.withComparator(
            Objects.requireNonNull(name, "name"),
            Objects.requireNonNull(comparator, "comparator")));
  }

  /**
   * Returns a module that also accepts these classes where the declared type does not tell the
   * class: in an {@code Object}, a type variable or an interface that is not sealed.
   */
  public TreeModule withDataTypes(Class<?>... classes) {
    return new TreeModule(registry.withDataTypes(List.of(classes)));
  }

  /**
   * Returns a module that saves the values of one class as those of another. This is for a node
   * that is never opened, as it has no way to be rebuilt, and for data that the mapper cannot save.
   *
   * @throws IllegalArgumentException if the two classes are the same
   */
  public <T, S> TreeModule withConversion(
      Class<T> type, Class<S> saved, Function<T, S> toSaved, Function<S, T> fromSaved) {
    if (type == saved) {
      throw new IllegalArgumentException(type.getName() + " cannot be saved as itself");
    }
    return new TreeModule(
        registry.withConversion(
            type,
            new Registry.Conversion(
                saved,
                value -> toSaved.apply(type.cast(value)),
                read -> fromSaved.apply(saved.cast(read)))));
  }

  /**
   * Returns a module that reads with this container in place of the old one, where an adapter's
   * {@code wrap} takes the old one. It serves each declared type that it is an instance of.
   */
  public TreeModule withEmpty(Object container) {
    return new TreeModule(registry.withEmpty(container));
  }

  @Override
  public String getModuleName() {
    return "treenode";
  }

  @Override
  public Version version() {
    return Version.unknownVersion();
  }

  /** Returns null, since a mapper would ignore a second module with the same id. */
  @Override
  public @Nullable Object getTypeId() {
    return null;
  }

  @Override
  public void setupModule(SetupContext context) {
    Codecs codecs = new Codecs(registry, context.getOwner());
    context.addSerializers(
        new Serializers.Base() {
          @Override
          public @Nullable JsonSerializer<?> findSerializer(
              SerializationConfig config, JavaType type, BeanDescription description) {
            return registry.covers(type.getRawClass())
                ? new TreeSerializer(type.getRawClass(), codecs)
                : null;
          }
        });
    context.addDeserializers(
        new Deserializers.Base() {
          @Override
          public @Nullable JsonDeserializer<?> findBeanDeserializer(
              JavaType type, DeserializationConfig config, BeanDescription description) {
            return findEnumDeserializer(type.getRawClass(), config, description);
          }

          @Override
          public @Nullable JsonDeserializer<?> findEnumDeserializer(
              Class<?> type, DeserializationConfig config, BeanDescription description) {
            return registry.covers(type) ? new TreeDeserializer(type, codecs) : null;
          }
        });
    context.insertAnnotationIntrospector(new OwnTypeNames(registry));
  }

  /** Stops Jackson from naming a node's type a second time, if a family has its annotations. */
  private static final class OwnTypeNames extends NopAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    private final transient Registry registry;

    OwnTypeNames(Registry registry) {
      this.registry = registry;
    }

    @Override
    public @Nullable TypeResolverBuilder<?> findTypeResolver(
        MapperConfig<?> config, AnnotatedClass annotated, JavaType type) {
      return registry.covers(annotated.getRawType())
          ? StdTypeResolverBuilder.noTypeInfoBuilder()
          : null;
    }
  }
}
