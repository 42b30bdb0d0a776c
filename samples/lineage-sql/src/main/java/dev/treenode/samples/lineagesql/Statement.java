package dev.treenode.samples.lineagesql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.model.PlanException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** One statement of a script, without its semicolon, and the line that it starts on. */
public record Statement(String file, int line, String sql) {
  static final int MAX_MEBIBYTES = 16;

  // A mark may also stand where two files were joined. Right after a colon, // belongs to a URL.
  private static final String BLANK = "[\\s\\uFEFF]++|(?:--|(?<!\\S)//)[^\\n]*+|/\\*.*?\\*/";
  private static final String QUOTED = "'[^']*+'|`[^`]*+`|\"[^\"]*+\"";
  private static final String UNCLOSED = "(?<unclosed>['`\"]|/\\*)";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<blank>" + BLANK + ")|" + QUOTED + "|" + UNCLOSED + "|\\w++|.", Pattern.DOTALL);
  private static final List<String> OPENS_A_SET = List.of("STATEMENT", "SET", "BEGIN");

  static List<Statement> readAll(String file, InputStream in) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : UTF_8;
    byte[] bytes = text.readNBytes((MAX_MEBIBYTES << 20) + 1);
    if (bytes.length > MAX_MEBIBYTES << 20) {
      throw new PlanException(file + " is larger than the limit of " + MAX_MEBIBYTES + " MiB");
    }
    return split(file, new String(bytes, charset));
  }

  /** Splits at the semicolons that are outside quotes, comments and statement sets. */
  public static List<Statement> split(String file, String text) {
    String script = text.replace("\r\n", "\n").replace('\r', '\n');
    List<Statement> statements = new ArrayList<>();
    List<String> words = new ArrayList<>();
    boolean inSet = false;
    int line = 1;
    int firstLine = 1;
    int start = 0;
    int end = 0;
    for (Matcher token = TOKEN.matcher(script); token.find(); ) {
      String word = token.group();
      if (token.group("blank") == null) {
        check(token, file + ":" + line);
        if (word.equals(";") && (!inSet || endsWith(words, List.of(";", "END")))) {
          if (!words.isEmpty()) {
            statements.add(new Statement(file, firstLine, script.substring(start, end)));
          }
          words.clear();
          inSet = false;
        } else {
          if (words.isEmpty()) {
            start = token.start();
            firstLine = line;
          }
          end = token.end();
          words.add(word.toUpperCase(Locale.ROOT));
          inSet |= endsWith(words, OPENS_A_SET);
        }
      }
      line += lineBreaks(word);
    }
    if (!words.isEmpty()) {
      statements.add(new Statement(file, firstLine, script.substring(start, end)));
    }
    return statements;
  }

  private static void check(Matcher token, String place) {
    if (token.group("unclosed") != null) {
      throw new PlanException(place + ": this " + token.group() + " is never closed");
    }
    if (token.group().indexOf('\uFFFD') >= 0 || token.group().indexOf('\0') >= 0) {
      throw new PlanException(place + ": this is not UTF-8 text; save the script as UTF-8");
    }
  }

  private static boolean endsWith(List<String> words, List<String> last) {
    return words.subList(Math.max(0, words.size() - last.size()), words.size()).equals(last);
  }

  private static int lineBreaks(String text) {
    return (int) text.chars().filter(character -> character == '\n').count();
  }

  /** Returns {@code file:line} for a line that is counted from this statement's first. */
  String place(int ownLine) {
    return file + ":" + (line + Math.min(Math.max(0, ownLine - 1), lineBreaks(sql)));
  }
}
