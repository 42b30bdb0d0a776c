package dev.treenode.jackson;

import java.io.IOException;

/**
 * One of the classes that a value can have, written as an object with a {@code "@type"}. A record's
 * components are the other properties, and any other value is in {@code "@value"}.
 */
final class Variant {
  final Class<?> type;
  final Name name;

  /** Whether this is a node whose identity is kept, which a constant's is anyway. */
  final boolean isShareable;

  private final RecordCodec properties;

  Variant(Class<?> type, String name, boolean isShareable, Codec codec) {
    this.type = type;
    this.name = new Name(name);
    this.isShareable = isShareable;
    properties =
        codec instanceof RecordCodec record
            ? record
            : RecordCodec.around(type, Format.VALUE, codec);
  }

  void scanInside(Object value, NodeTable table, int depth) {
    properties.scan(value, table, depth);
  }

  void write(Object value, Name spelling, TreeWriter out, int depth) throws IOException {
    out.output.startObject(value, spelling);
    properties.writeProperties(value, out, depth);
    out.output.endObject();
  }

  RecordCodec properties() {
    return properties;
  }
}
