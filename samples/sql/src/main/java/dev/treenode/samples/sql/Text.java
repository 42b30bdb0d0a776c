package dev.treenode.samples.sql;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * SQL under construction. It is a tree too, so a writer describes one level and leaves the rest for
 * {@link Later}: {@code transformDown} does the descent, at any depth and in linear time.
 */
@TreeNodeClass(visitors = false)
sealed interface Text extends TextOps {
  Text NONE = word("");

  record Word(String text) implements Text {}

  record Sequence(List<Text> parts) implements Text {}

  record Later(@NotChild Supplier<Text> text) implements Text {}

  static Text word(Object text) {
    return new Word(text.toString());
  }

  /** Puts one part in place of each {@code _} of a template. */
  static Text format(String template, Text... parts) {
    String[] words = template.split("_", -1);
    List<Text> all = new ArrayList<>(List.of(word(words[0])));
    for (int i = 1; i < words.length; i++) {
      all.add(parts[i - 1]);
      all.add(word(words[i]));
    }
    return new Sequence(all);
  }

  static Text optional(String template, Optional<Text> part) {
    return part.map(present -> format(template, present)).orElse(NONE);
  }

  static <T> Text join(String separator, List<T> elements, Function<? super T, Text> writer) {
    List<Text> all = new ArrayList<>();
    for (T element : elements) {
      all.add(all.isEmpty() ? NONE : word(separator));
      all.add(writer.apply(element));
    }
    return new Sequence(all);
  }

  default String render() {
    Text written = transformDown(Later.class, later -> new Sequence(List.of(later.text().get())));
    return String.join("", written.collect(Word.class, Word::text));
  }
}
