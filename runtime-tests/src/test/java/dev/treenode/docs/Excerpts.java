package dev.treenode.docs;

import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a page's snippets in source files. */
final class Excerpts {
  private static final Pattern SKIP = Pattern.compile("(?m)^\\s*// \\.\\.\\.\\s*$");

  private Excerpts() {}

  /** Returns the lines without their indentation, leaving out blank ones. */
  static List<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** Whether a snippet is a run of a file's lines, in which a line of three dots skips ahead. */
  static boolean isIn(String snippet, List<String> file) {
    List<String> rest = file;
    for (String part : Splitter.on(SKIP).split(snippet)) {
      List<String> run = lines(part);
      int start = Collections.indexOfSubList(rest, run);
      if (start < 0) {
        return false;
      }
      rest = rest.subList(start + run.size(), rest.size());
    }
    return true;
  }
}
