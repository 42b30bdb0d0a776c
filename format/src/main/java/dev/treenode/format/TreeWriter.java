package dev.treenode.format;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one tree: its table of nodes, if it needs one, and then its root. */
final class TreeWriter {
  final Output output;
  final Codecs codecs;
  final Trials trials;
  final NodeTable table;
  final HashBudget budget = new HashBudget();

  private final int longestText;

  TreeWriter(Output output, Codecs codecs, Trials trials) {
    this.output = output;
    this.codecs = codecs;
    this.trials = trials;
    table = new NodeTable();
    longestText = codecs.mapper.longestText();
  }

  void writeTree(Object root, Codec codec) throws IOException {
    List<NodeTable.Entry> entries = table.fill(root, codec);
    if (entries.isEmpty()) {
      codec.write(root, this, 0);
      return;
    }
    output.startObject(root);
    output.name(Format.VERSION);
    output.number(Format.CURRENT_VERSION);
    output.name(Format.NODES);
    output.startArray(entries, entries.size());
    for (NodeTable.Entry entry : entries) {
      try {
        writeEntry(entry);
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(Format.NODES, Refusal.at(entry.id - 1, Refusal.in(Format.NODE, e)));
      }
    }
    output.endArray();
    output.name(Format.ROOT);
    codec.write(root, this, 0);
    output.endObject();
  }

  private void writeEntry(NodeTable.Entry entry) throws IOException {
    output.startObject(entry);
    output.name(Format.ID);
    output.number(entry.id);
    output.name(Format.NODE);
    budget.nodes++;
    entry.variant.write(entry.node, codecs.nameInTable(entry.variant.type), this, 0);
    entry.size = budget.takeSize();
    output.endObject();
  }

  /**
   * Writes a part of a value. As all parts share this one call, the JIT does not inline the
   * recursion into itself, which made saving up to a sixth slower.
   */
  void write(Codec codec, @Nullable Object part, int depth) throws IOException {
    if (part == null) {
      codec.writeNull(output);
    } else {
      codec.write(part, this, depth);
    }
  }

  /** Writes a reference if a node is in the table, and returns whether it is. */
  boolean writeReference(Object node) throws IOException {
    NodeTable.Entry entry = table.find(node);
    if (entry == null) {
      budget.nodes++;
      return false;
    }
    budget.nodes += entry.size;
    output.startObject(entry);
    output.name(Format.REF);
    output.number(entry.id);
    output.endObject();
    return true;
  }

  /** Writes a string, unless the mapper would refuse to read it. */
  void writeText(String text) throws IOException {
    if (text.length() > longestText) {
      throw new Refusal(
          "the length of this string (%d) exceeds the maximum allowed by the mapper's StreamReadConstraints (%d)"
              .formatted(text.length(), longestText));
    }
    output.text(text);
  }
}
