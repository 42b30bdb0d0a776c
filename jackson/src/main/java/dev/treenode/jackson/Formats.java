package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.ObjectCodec;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import dev.treenode.format.Registry;
import dev.treenode.format.TreeFormat;
import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a format for each mapper that uses a module. A copy of a mapper has the module without
 * being set up again, so it is recognised when it first saves or loads a tree.
 */
final class Formats implements Serializable {
  private static final long serialVersionUID = 1;

  /** A format with its mapper. One that is not {@code lasting} serves a single call. */
  record Bound(TreeFormat format, DataMapper mapper, boolean lasting) {}

  final Registry registry;
  private final ObjectMapper owner;

  /** A mapper keeps its own entry alive, through the serializers in its cache. */
  private transient @Nullable Map<ObjectMapper, WeakReference<Bound>> known;

  /** This is false once the module has been serialized and read again. */
  private transient boolean isAtHome = true;

  Formats(Registry registry, ObjectMapper owner) {
    this.registry = registry;
    this.owner = owner;
  }

  /** Returns the format for a call, given the codec of its parser or generator. */
  Bound of(DatabindContext call, @Nullable ObjectCodec codec) {
    MapperConfig<?> config = call.getConfig();
    ObjectCodec source =
        codec instanceof ObjectReader reader ? reader.getFactory().getCodec() : codec;
    if (source instanceof ObjectMapper mapper && isOf(config, mapper)) {
      return of(mapper);
    } else if (isOf(config, owner)) {
      return of(owner);
    }
    // This is a copy with someone else's stream, and nothing leads from there to the copy.
    DataMapper standIn = DataMapper.standingIn(owner, call);
    return new Bound(new TreeFormat(registry, standIn), standIn, /* lasting= */ false);
  }

  /** A mapper shares its resolver with its readers and writers, and not with its copies. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isOf(MapperConfig<?> config, ObjectMapper mapper) {
    return config.getSubtypeResolver() == mapper.getSubtypeResolver();
  }

  private synchronized Bound of(ObjectMapper mapper) {
    known = known == null ? new WeakHashMap<>() : known;
    WeakReference<Bound> entry = known.get(mapper);
    Bound bound = entry == null ? null : entry.get();
    if (bound == null) {
      // A mapper that has travelled inside a writer is left with a factory that cannot parse.
      JsonFactory streams =
          isAtHome ? mapper.getFactory() : mapper.getFactory().copy().setCodec(mapper);
      DataMapper data = new DataMapper(mapper, streams, null);
      bound = new Bound(new TreeFormat(registry, data), data, /* lasting= */ true);
      known.put(mapper, new WeakReference<>(bound));
    }
    return bound;
  }
}
