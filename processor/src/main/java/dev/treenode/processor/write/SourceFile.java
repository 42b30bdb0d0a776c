package dev.treenode.processor.write;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A generated top-level type, and its source. */
public record SourceFile(ClassName name, String text) {
  /** Escapes all but ASCII, so that the bytes do not depend on the compiler's encoding. */
  public SourceFile {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 128) {
        escaped.append(c);
      } else {
        escaped.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      }
    }
    text = escaped.toString();
  }

  /** Returns this file with some lines of comment at its end. */
  public SourceFile withNotes(List<String> notes) {
    return new SourceFile(
        name,
        text
            + notes.stream()
                .map(note -> "// " + note.replaceAll("[\\\\\\r\\n]", " ") + "\n")
                .collect(Collectors.joining()));
  }
}
