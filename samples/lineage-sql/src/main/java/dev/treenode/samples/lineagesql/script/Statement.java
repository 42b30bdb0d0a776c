package dev.treenode.samples.lineagesql.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.script.Token.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** One statement of a script, without its semicolon, and the place where it starts. */
public record Statement(String file, int line, int column, String sql) {
  public static final int MAX_MEBIBYTES = 16;

  private static final Pattern OPENS_A_SET =
      Pattern.compile(
          "(EXPLAIN ((?!SELECT |INSERT )\\S+ ){0,20}|COMPILE (AND EXECUTE )?PLAN [^;]* FOR )?"
              + "(EXECUTE )?STATEMENT SET BEGIN");

  public static List<Statement> readAll(String file, InputStream in) throws IOException {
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

  /**
   * Splits at the semicolons that are outside quotes and comments. The inserts of a statement set
   * become statements of their own, so that a fault in one costs no other.
   */
  public static List<Statement> split(String file, String text) {
    List<Statement> statements = new ArrayList<>();
    List<Statement> ofSet = new ArrayList<>();
    List<Token> tokens = new ArrayList<>();
    List<String> words = new ArrayList<>();
    List<Statement> opening = List.of();
    for (Token token : Token.scan(text.replace("\r\n", "\n").replace('\r', '\n') + "\n;", 1, 1)) {
      boolean blank = token.kind() == Kind.BLANK || token.kind() == Kind.HINT;
      if (!token.is(";") && !(blank && words.isEmpty())) {
        tokens.add(token);
        words.addAll(blank ? List.of() : List.of(token.upperCase()));
      }
      if (opening.isEmpty()
          && token.is("BEGIN")
          && OPENS_A_SET.matcher(String.join(" ", words)).matches()) {
        opening = of(file, tokens);
      } else if (!token.is(";") && token.kind() != Kind.UNCLOSED) {
        continue;
      } else if (!opening.isEmpty() && words.equals(List.of("END"))) {
        statements.addAll(
            opening.get(0).sql.matches("(?is)EXPLAIN\\b.*") ? explained(ofSet) : ofSet);
        ofSet.clear();
        opening = List.of();
      } else {
        (opening.isEmpty() ? statements : ofSet).addAll(of(file, tokens));
      }
      tokens.clear();
      words.clear();
    }
    // Flink refuses the opening of a set that never ends.
    statements.addAll(ofSet);
    statements.addAll(opening);
    return statements;
  }

  private static List<Statement> explained(List<Statement> inserts) {
    String word = "EXPLAIN ";
    return inserts.stream()
        .map(
            each ->
                new Statement(each.file, each.line, each.column - word.length(), word + each.sql))
        .toList();
  }

  private static List<Statement> of(String file, List<Token> tokens) {
    int end = tokens.size();
    while (end > 0 && tokens.get(end - 1).kind() == Kind.BLANK) {
      end--;
    }
    StringBuilder sql = new StringBuilder();
    tokens.subList(0, end).forEach(token -> sql.append(token.text()));
    return end == 0
        ? List.of()
        : List.of(
            new Statement(file, tokens.get(0).line(), tokens.get(0).column(), sql.toString()));
  }

  /** Returns a text that no other statement of the run has. */
  public String id() {
    return file + ":" + line + ":" + column;
  }

  PlanException error(Token at, String problem) {
    return new PlanException(file + ":" + at.line() + ": " + problem);
  }
}
