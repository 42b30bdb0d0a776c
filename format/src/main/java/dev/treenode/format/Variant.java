package dev.treenode.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One of the classes that a value can have, written as an object with a {@code "@type"}. A record's
 * components are the other properties, and any other value is in {@code "@value"}.
 */
final class Variant {
  final Class<?> type;
  final Name name;

  /** Whether this is a node whose identity is kept, which a constant's is anyway. */
  final boolean isShareable;

  final RecordCodec properties;

  /** Reads a node that was saved by its components, although it has a conversion. */
  final @Nullable RecordCodec unconverted;

  Variant(Class<?> type, String name, boolean isShareable, Codec codec, Codecs codecs) {
    this(type, name, isShareable, codec, null, codecs);
  }

  Variant(
      Class<?> type,
      String name,
      boolean isShareable,
      Codec codec,
      @Nullable RecordCodec unconverted,
      Codecs codecs) {
    this.type = type;
    this.name = codecs.name(name);
    this.isShareable = isShareable;
    this.unconverted = unconverted;
    properties =
        codec instanceof RecordCodec record ? record : RecordCodec.around(type, codec, codecs);
  }

  void scanInside(Object value, NodeTable table, int depth) {
    properties.scan(value, table, depth);
  }

  void write(Object value, Name spelling, TreeWriter out, int depth) throws IOException {
    out.output.startObject(value);
    out.output.name(out.codecs.typeProperty);
    out.output.text(spelling);
    properties.writeProperties(value, out, depth);
    out.output.endObject();
  }
}
