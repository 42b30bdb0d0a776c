package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.List;

/** Writes one tree: its table of nodes, if it needs one, and then its root. */
final class TreeWriter {
  final JsonGenerator generator;
  final SerializerProvider provider;
  final NodeTable table = new NodeTable();
  final HashBudget budget = new HashBudget();

  /** The mapper that is writing, which is taken to be like the one that will read. */
  final ObjectMapper mapper;

  final StreamReadConstraints readLimits;

  private final Codecs codecs;

  TreeWriter(JsonGenerator generator, SerializerProvider provider, Codecs codecs) {
    this.generator = generator;
    this.provider = provider;
    this.codecs = codecs;
    mapper = generator.getCodec() instanceof ObjectMapper live ? live : codecs.mapper();
    readLimits = mapper.getFactory().streamReadConstraints();
  }

  void writeTree(Object root, Codec codec) throws IOException {
    List<NodeTable.Entry> entries = table.fill(root, codec);
    if (entries.isEmpty()) {
      codec.write(root, this, 0);
      return;
    }
    generator.writeStartObject(root);
    generator.writeNumberField(Format.VERSION, Format.CURRENT_VERSION);
    generator.writeArrayFieldStart(Format.NODES);
    for (NodeTable.Entry entry : entries) {
      try {
        writeEntry(entry);
      } catch (JacksonException | RuntimeException e) {
        throw Refusal.in(Format.NODES, Refusal.at(entry.id - 1, Refusal.in(Format.NODE, e)));
      }
    }
    generator.writeEndArray();
    generator.writeFieldName(Format.ROOT);
    codec.write(root, this, 0);
    generator.writeEndObject();
  }

  private void writeEntry(NodeTable.Entry entry) throws IOException {
    generator.writeStartObject();
    generator.writeNumberField(Format.ID, entry.id);
    generator.writeFieldName(Format.NODE);
    budget.nodes++;
    entry.variant.write(entry.node, codecs.nameInTable(entry.variant.type), this, 0);
    entry.size = budget.takeSize();
    generator.writeEndObject();
  }

  /** Writes a reference if a node is in the table, and returns whether it is. */
  boolean writeReference(Object node) throws IOException {
    NodeTable.Entry entry = table.find(node);
    if (entry == null) {
      budget.nodes++;
      return false;
    }
    budget.nodes += entry.size;
    generator.writeStartObject();
    generator.writeNumberField(Format.REF, entry.id);
    generator.writeEndObject();
    return true;
  }
}
