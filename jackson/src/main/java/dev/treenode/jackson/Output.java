package dev.treenode.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** Writes the objects and arrays of a tree, in any encoding, by the generator's own methods. */
class Output {
  /** Takes each value, after a call of {@link #name} or {@link #element}. */
  final JsonGenerator generator;

  Output(JsonGenerator generator) {
    this.generator = generator;
  }

  void startObject(Object value) throws IOException {
    generator.writeStartObject(value);
  }

  /** Starts an object whose first property is its type. */
  void startObject(Object value, Name type) throws IOException {
    generator.writeStartObject(value);
    generator.writeFieldName(Format.TYPE.encoded);
    generator.writeString(type.encoded);
  }

  void name(Name property) throws IOException {
    generator.writeFieldName(property.encoded);
  }

  void name(String property) throws IOException {
    generator.writeFieldName(property);
  }

  final void property(Name name, int value) throws IOException {
    name(name);
    generator.writeNumber(value);
  }

  void endObject() throws IOException {
    generator.writeEndObject();
  }

  void startArray(Object value, int size) throws IOException {
    generator.writeStartArray(value, size);
  }

  /** Comes before each value in an array. */
  void element() throws IOException {}

  void endArray() throws IOException {
    generator.writeEndArray();
  }

  void emptyArray(Object value) throws IOException {
    startArray(value, 0);
    endArray();
  }

  /** Comes after the whole tree. */
  void finish() throws IOException {}
}
