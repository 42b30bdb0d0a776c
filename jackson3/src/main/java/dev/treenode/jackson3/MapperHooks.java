package dev.treenode.jackson3;

import dev.treenode.format.Registry;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.cfg.DeserializationContexts;
import tools.jackson.databind.cfg.MapperBuilder;
import tools.jackson.databind.cfg.SerializationContexts;
import tools.jackson.databind.deser.DeserializerFactory;
import tools.jackson.databind.ser.SerializerFactory;

/**
 * Gives each mapper that a builder makes its own serializers and deserializers. Saving data takes
 * reading it back, and so the whole mapper, which a builder shows only to its factories of
 * contexts.
 */
final class MapperHooks {
  private MapperHooks() {}

  /** Adds a module's registry after any others, so that it wins where they overlap. */
  static void install(MapperBuilder<?, ?> builder, Registry registry) {
    builder.serializationContexts(
        builder.serializationContexts() instanceof Writing earlier
            ? new Writing(earlier.real, plus(earlier.registries, registry))
            : new Writing(builder.serializationContexts(), List.of(registry)));
    builder.deserializationContexts(
        builder.deserializationContexts() instanceof Reading earlier
            ? new Reading(earlier.real, plus(earlier.registries, registry))
            : new Reading(builder.deserializationContexts(), List.of(registry)));
  }

  private static List<Registry> plus(List<Registry> earlier, Registry last) {
    return Stream.concat(earlier.stream(), Stream.of(last)).toList();
  }

  @SuppressWarnings("serial") // The list is the JDK's.
  private static final class Writing extends SerializationContexts.DefaultImpl {
    private static final long serialVersionUID = 1;

    private final SerializationContexts real;
    private final List<Registry> registries;

    Writing(SerializationContexts real, List<Registry> registries) {
      this.real = real;
      this.registries = registries;
    }

    @Override
    public SerializationContexts forMapper(
        Object mapper,
        SerializationConfig config,
        TokenStreamFactory streams,
        SerializerFactory factory) {
      DataMapper data = new DataMapper((ObjectMapper) mapper);
      for (Registry each : registries) {
        factory = factory.withAdditionalSerializers(new TreeSerializer.Finder(each, data));
      }
      return data.writeWith(real.forMapper(mapper, config, streams, factory));
    }
  }

  @SuppressWarnings("serial") // The list is the JDK's.
  private static final class Reading extends DeserializationContexts.DefaultImpl {
    private static final long serialVersionUID = 1;

    private final DeserializationContexts real;
    private final List<Registry> registries;

    Reading(DeserializationContexts real, List<Registry> registries) {
      this.real = real;
      this.registries = registries;
    }

    @Override
    public DeserializationContexts forMapper(
        Object mapper,
        DeserializationConfig config,
        TokenStreamFactory streams,
        DeserializerFactory factory) {
      DataMapper data = new DataMapper((ObjectMapper) mapper);
      for (Registry each : registries) {
        factory = factory.withAdditionalDeserializers(new TreeDeserializer.Finder(each, data));
      }
      return real.forMapper(mapper, config, streams, factory);
    }
  }
}
