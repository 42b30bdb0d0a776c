package dev.treenode.docs;

import static com.google.common.collect.MoreCollectors.onlyElement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fenced blocks, headings and links of a Markdown file. */
public record Page(Path file, List<Block> blocks, List<String> headings, List<String> links) {
  private static final Pattern HEADING = Pattern.compile("#+ +(.*)");
  private static final Pattern LINK = Pattern.compile("\\]\\(([^)\\s]+)[^)]*\\)");

  record Block(String heading, String language, String text) {}

  /** Reads a page, given its path in the repository. */
  public static Page read(String path) throws IOException {
    Path file = Checkout.ROOT.resolve(path);
    return parse(file, Files.readString(file));
  }

  static Page parse(Path file, String markdown) {
    Page page = new Page(file, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    String current = "";
    for (Iterator<String> lines = markdown.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next().strip();
      Matcher heading = HEADING.matcher(line);
      if (line.startsWith("```")) {
        page.blocks.add(new Block(current, line.substring(3).strip(), untilFence(lines, file)));
      } else if (heading.matches()) {
        current = heading.group(1);
        page.headings.add(current);
      } else {
        String prose = line.replaceAll("`[^`]*`", "");
        LINK.matcher(prose).results().forEach(link -> page.links.add(link.group(1)));
      }
    }
    return page;
  }

  private static String untilFence(Iterator<String> lines, Path file) {
    StringBuilder text = new StringBuilder();
    while (lines.hasNext()) {
      String line = lines.next();
      if (line.strip().equals("```")) {
        return text.toString();
      }
      text.append(line).append('\n');
    }
    throw new IllegalArgumentException("A block is not closed in " + file);
  }

  /** Returns the one block in a language under a heading. */
  public String block(String heading, String language) {
    return blocks.stream()
        .filter(block -> block.heading.equals(heading) && block.language.equals(language))
        .map(Block::text)
        .collect(onlyElement());
  }

  List<String> blocksIn(String language) {
    return blocks.stream().filter(each -> each.language.equals(language)).map(Block::text).toList();
  }

  /** Returns what may follow the {@code #} of a link to this page. */
  List<String> anchors() {
    return headings.stream()
        .map(each -> each.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d_ -]", ""))
        .map(each -> each.replace(' ', '-'))
        .toList();
  }
}
