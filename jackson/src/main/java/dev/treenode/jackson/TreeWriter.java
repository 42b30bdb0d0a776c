package dev.treenode.jackson;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes one tree: its table of nodes, if it needs one, and then its root. Filling the table takes
 * a pass of its own, and most trees need none. So compact JSON is first written on the guess that
 * there is no table, and held back until that is known.
 */
final class TreeWriter {
  private static final Name VERSION = new Name(Format.VERSION);
  private static final Name ID = new Name(Format.ID);
  private static final Name NODE = new Name(Format.NODE);
  private static final Name REF = new Name(Format.REF);

  final Output output;
  final JsonGenerator generator;
  final SerializerProvider provider;
  final NodeTable table;
  final HashBudget budget = new HashBudget();

  /** The mapper that is writing, which is taken to be like the one that will read. */
  final ObjectMapper mapper;

  final StreamReadConstraints readLimits;

  private final JsonGenerator target;
  private final Codecs codecs;
  private final HeldText text;

  /** While the writer is guessing, the nodes that it has met. */
  private @Nullable SeenHashes guess;

  private TreeWriter(
      NodeTable table, JsonGenerator target, SerializerProvider provider, Codecs codecs)
      throws IOException {
    this.table = table;
    this.target = target;
    this.provider = provider;
    this.codecs = codecs;
    mapper = mapperOf(target, codecs);
    readLimits = table.readLimits;
    text = new HeldText(target, this::checkGuess);
    output = JsonOutput.suits(target, codecs) ? new JsonOutput(target, text) : new Output(target);
    generator = output.generator;
  }

  static void write(
      Object root, Codec codec, JsonGenerator target, SerializerProvider provider, Codecs codecs)
      throws IOException {
    NodeTable table =
        new NodeTable(root, codec, mapperOf(target, codecs).getFactory().streamReadConstraints());
    TreeWriter out = new TreeWriter(table, target, provider, codecs);
    if (!(out.output instanceof JsonOutput)) {
      out.writeWithTable(root, codec);
    } else if (!out.writeOnGuess(root, codec)) {
      new TreeWriter(table, target, provider, codecs).writeWithTable(root, codec);
    }
  }

  private static ObjectMapper mapperOf(JsonGenerator target, Codecs codecs) {
    return target.getCodec() instanceof ObjectMapper live ? live : codecs.mapper();
  }

  /** Returns false if the tree must be written again, and the target has got nothing. */
  private boolean writeOnGuess(Object root, Codec codec) throws IOException {
    guess = new SeenHashes();
    try {
      codec.write(root, this, 0);
    } catch (JacksonException | RuntimeException e) {
      if (guess == null) {
        throw e;
      }
      // With a table, any other error may not arise, or may have another path.
      text.discard();
      output.finish();
      return false;
    }
    text.release();
    output.finish();
    return true;
  }

  /** Ends the guessing, before anything is done that could not be undone. */
  void checkGuess() {
    if (guess != null) {
      if (!table.entries().isEmpty()) {
        throw new Refusal("the tree needs a table");
      }
      guess = null;
      text.release();
    }
  }

  private void writeWithTable(Object root, Codec codec) throws IOException {
    List<NodeTable.Entry> entries = table.entries();
    text.release();
    if (entries.isEmpty()) {
      codec.write(root, this, 0);
    } else {
      output.startObject(root);
      output.property(VERSION, Format.CURRENT_VERSION);
      output.name(Format.NODES);
      output.startArray(entries, entries.size());
      for (NodeTable.Entry entry : entries) {
        try {
          writeEntry(entry);
        } catch (JacksonException | RuntimeException e) {
          throw Refusal.in(Format.NODES, Refusal.at(entry.id - 1, Refusal.in(Format.NODE, e)));
        }
      }
      output.endArray();
      output.name(Format.ROOT);
      codec.write(root, this, 0);
      output.endObject();
    }
    output.finish();
  }

  private void writeEntry(NodeTable.Entry entry) throws IOException {
    output.element();
    output.startObject(entry);
    output.property(ID, entry.id);
    output.name(NODE);
    budget.nodes++;
    entry.variant.write(entry.node, codecs.nameInTable(entry.variant.type), this, 0);
    entry.size = budget.takeSize();
    output.endObject();
  }

  /** Writes a reference if a node is in the table, and returns whether it is. */
  boolean writeReference(Object node, int depth) throws IOException {
    if (guess != null && (depth >= Format.NODE_NESTING || !guess.add(node))) {
      checkGuess();
    }
    NodeTable.Entry entry = table.find(node);
    if (entry == null) {
      budget.nodes++;
      return false;
    }
    budget.nodes += entry.size;
    output.startObject(entry);
    output.property(REF, entry.id);
    output.endObject();
    return true;
  }

  /** Holds saved data to the target's limit on nesting, which raw JSON would get past. */
  void requireRoom(byte[] data, int depth) throws IOException {
    StreamWriteConstraints limits = target.streamWriteConstraints();
    int around = target.getOutputContext().getNestingDepth() + Format.TABLE_NESTING + depth;
    if (output instanceof JsonOutput && around + data.length / 2 > limits.getMaxNestingDepth()) {
      try (JsonParser parser = mapper.createParser(data)) {
        while (parser.nextToken() != null) {
          limits.validateNestingDepth(around + parser.getParsingContext().getNestingDepth());
        }
      }
    }
  }
}
