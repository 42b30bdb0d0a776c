package dev.treenode.format;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads a {@code Meta}, as an object with the known parts of its origin, and its tags by
 * name.
 */
final class MetaCodec extends Codec {
  private static final String SOURCE = "source";
  private static final String TAGS = "tags";

  /** The numbers of an origin, which come in pairs. */
  private static final List<String> NUMBERS = List.of("line", "position", "start", "end");

  private final Name sourceName;
  private final Name[] numberNames;
  private final Map<String, Tag<?>> tags;
  private final Map<String, Codec> values = new HashMap<>();

  MetaCodec(Map<String, Tag<?>> tags, Codecs codecs) {
    sourceName = codecs.name(SOURCE);
    numberNames = NUMBERS.stream().map(codecs::name).toArray(Name[]::new);
    this.tags = tags;
    tags.forEach((name, tag) -> values.put(name, new LazyCodec(() -> codecs.root(tag.type()))));
  }

  private @Nullable Codec codecOf(Tag<?> tag) {
    return tag.equals(tags.get(tag.name())) ? values.get(tag.name()) : null;
  }

  @Override
  boolean holdsNodes() {
    return !tags.isEmpty();
  }

  @Override
  void scan(Object meta, NodeTable table, int depth) {
    for (Map.Entry<Tag<?>, Object> tag : ((Meta) meta).tags().entrySet()) {
      Codec codec = codecOf(tag.getKey());
      if (codec != null) {
        codec.scan(tag.getValue(), table, Format.inside(depth + 1));
      }
    }
  }

  @Override
  void write(Object value, TreeWriter out, int depth) throws IOException {
    Output output = out.output;
    Meta meta = (Meta) value;
    Origin origin = meta.origin();
    output.startObject(meta);
    if (origin.sourceName().isPresent()) {
      output.name(sourceName);
      out.writeText(origin.sourceName().get());
    }
    OptionalInt[] numbers = {
      origin.line(), origin.startPosition(), origin.startOffset(), origin.endOffset()
    };
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i].isPresent()) {
        output.name(numberNames[i]);
        output.number(numbers[i].getAsInt());
      }
    }
    if (!meta.tags().isEmpty()) {
      output.name(TAGS);
      output.startObject(meta.tags());
      for (Map.Entry<Tag<?>, Object> tag : meta.tags().entrySet()) {
        writeTag(tag.getKey(), tag.getValue(), out, Format.inside(depth + 1));
      }
      output.endObject();
    }
    output.endObject();
  }

  private void writeTag(Tag<?> tag, Object value, TreeWriter out, int depth) throws IOException {
    try {
      Codec codec = codecOf(tag);
      if (codec == null) {
        throw unregistered();
      }
      out.output.name(tag.name());
      out.write(codec, value, depth);
    } catch (IOException | RuntimeException e) {
      throw Refusal.in(TAGS, Refusal.in(tag.name(), e));
    }
  }

  private static Refusal unregistered() {
    return new Refusal("this tag is not registered. Add it with TreeModule.withTags.");
  }

  @Override
  @Nullable Object read(TreeReader in, int depth) throws IOException {
    Origin origin = Origin.NONE;
    Meta tagged = null;
    int[] numbers = {-1, -1, -1, -1};
    for (String name = in.firstName(); name != null; name = in.nextName()) {
      int number = NUMBERS.indexOf(name);
      try {
        in.next();
        if (number >= 0) {
          TreeReader.requireNew(numbers[number] < 0, name);
          numbers[number] = in.readInt();
          if (numbers[number] < 0) {
            throw new Refusal("the number cannot be negative");
          }
        } else if (name.equals(SOURCE)) {
          TreeReader.requireNew(origin.sourceName().isEmpty(), name);
          String source = in.readText();
          in.sourceName = source.equals(in.sourceName) ? in.sourceName : source;
          origin = origin.withSourceName(in.sourceName);
        } else if (name.equals(TAGS)) {
          TreeReader.requireNew(tagged == null, name);
          tagged = readTags(in, Format.insideInput(depth + 1));
        } else {
          throw new Refusal("only source, line, position, start, end and tags belong here");
        }
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    origin = hasPair(numbers, 0) ? origin.withPosition(numbers[0], numbers[1]) : origin;
    origin = hasPair(numbers, 2) ? origin.withOffsets(numbers[2], numbers[3]) : origin;
    return (tagged == null ? Meta.NONE : tagged).withOrigin(origin);
  }

  private static boolean hasPair(int[] numbers, int first) {
    if ((numbers[first] < 0) != (numbers[first + 1] < 0)) {
      throw new Refusal(
          "give both \"%s\" and \"%s\", or neither"
              .formatted(NUMBERS.get(first), NUMBERS.get(first + 1)));
    }
    return numbers[first] >= 0;
  }

  private Meta readTags(TreeReader in, int depth) throws IOException {
    Meta meta = Meta.NONE;
    for (String name = in.firstName(); name != null; name = in.nextName()) {
      try {
        Tag<?> tag = tags.get(name);
        if (tag == null) {
          throw unregistered();
        }
        TreeReader.requireNew(meta.tag(tag).isEmpty(), name);
        in.next();
        Object value = in.read(Objects.requireNonNull(values.get(name)), depth);
        if (value == null) {
          throw in.unexpected("a value");
        }
        meta = withTag(meta, tag, value);
      } catch (IOException | RuntimeException e) {
        throw Refusal.in(name, e);
      }
    }
    return meta;
  }

  private static <T> Meta withTag(Meta meta, Tag<T> tag, Object value) {
    return meta.withTag(tag, tag.type().cast(value));
  }
}
