package dev.treenode.samples.sql;

import dev.treenode.TreeNode;
import dev.treenode.print.PrintOptions;
import dev.treenode.rules.RuleChange;
import dev.treenode.rules.RuleExecutor;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
    name = "sql",
    description = "Optimises a SQL query or a bare condition. It needs no schema.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  /** Per-line indentation makes a drawing of a deep tree large. */
  private static final PrintOptions DRAWING = PrintOptions.DEFAULT.withMaxLength(1_000_000);

  enum Format {
    TREE,
    SQL,
    JSON,
    DOT
  }

  @Option(
      names = "--format",
      paramLabel = "tree|sql|json|dot",
      description = "The trees before and after (the default), or the result alone.")
  private Format format = Format.TREE;

  @Option(names = "--file", paramLabel = "FILE", description = "Read the text from a file.")
  private @Nullable File file;

  @Option(
      names = "--table",
      paramLabel = "TABLE=COLUMN,...",
      description = "All the columns of a table, so that bare names can be resolved.")
  private Map<String, String> tables = new HashMap<>();

  @Option(
      names = "--rows",
      paramLabel = "TABLE=COUNT",
      split = ",",
      description = "The sizes of tables, so that their inner joins can be ordered.")
  private Map<String, Long> rows = new HashMap<>();

  @Option(names = "--trace", description = "Show each rule's change on standard error.")
  private boolean trace;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean help;

  @Parameters(
      arity = "0..1",
      paramLabel = "SQL",
      description = "The text, or - to read standard input.")
  private String sql = "";

  private final InputStream in;
  private final PrintWriter out;
  private final PrintWriter err;

  private Main(InputStream in, PrintWriter out, PrintWriter err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  public static void main(String[] args) {
    System.exit(run(System.in, utf8(System.out), utf8(System.err), args));
  }

  private static PrintWriter utf8(OutputStream stream) {
    return new PrintWriter(stream, true, StandardCharsets.UTF_8);
  }

  static int run(InputStream in, PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main(in, out, err))
        .setOut(out)
        .setErr(err)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setUnmatchedOptionsArePositionalParams(Stream.of(args).anyMatch(Main::isSqlWithDash))
        .setPosixClusteredShortOptionsAllowed(false)
        .execute(args);
  }

  /** SQL may start with a minus or a comment, which must not pass for a mistyped option. */
  private static boolean isSqlWithDash(String argument) {
    return argument.startsWith("-") && !argument.matches("[A-Za-z=-]+");
  }

  @Override
  public Integer call() {
    if (sql.isEmpty() == (file == null)) {
      err.println("error: give either the text of a query or --file; see --help");
      return 2;
    }
    // As SQL, queries/top.sql would be a valid division.
    if (new File(sql).isFile() || sql.matches("(?i)\\S+\\.sql")) {
      err.printf("error: '%s' looks like a path; to read a file, use --file%n", sql);
      return 2;
    }
    if (rows.values().stream().anyMatch(count -> count < 0)) {
      err.println("error: a count in --rows is negative");
      return 2;
    }
    try {
      TreeNode<?> tree = Sql.parse(text());
      if (tree instanceof Plan plan) {
        Plan optimised = traced(Optimiser.QUERIES).execute(resolved(plan));
        show(plan, ordered(optimised), Outline::of, Sql::write);
      } else {
        show(
            (Expr) tree,
            traced(Optimiser.CONDITIONS).execute((Expr) tree),
            expr -> expr,
            Sql::write);
      }
      return 0;
    } catch (SqlException e) {
      err.println("error: " + e.getMessage());
    } catch (CharacterCodingException e) {
      err.println("error: the input is not UTF-8");
    } catch (IOException e) {
      err.println("error: cannot read " + e.getMessage());
    }
    return 1;
  }

  private String text() throws IOException {
    if (file != null) {
      try (InputStream stream = new FileInputStream(file)) {
        return read(stream);
      }
    }
    if (sql.equals("-")) {
      return read(in);
    }
    // The JVM puts this character for the bytes of an argument that the locale cannot decode.
    int lost = sql.indexOf('\uFFFD');
    if (lost >= 0) {
      throw new SqlException(
          new Source(sql).origin(lost, lost + 1),
          "the locale cannot decode this character; pass the text in a file");
    }
    return sql;
  }

  private static String read(InputStream stream) throws IOException {
    Reader reader = new InputStreamReader(stream, StandardCharsets.UTF_8.newDecoder());
    CharBuffer text = CharBuffer.allocate(Source.MAX_LENGTH + 2);
    while (text.position() <= Source.MAX_LENGTH && reader.read(text) >= 0) {
      // Stops once the text is known to be too long, as the input may have no end.
    }
    return text.flip().toString();
  }

  private Plan resolved(Plan query) {
    Map<String, List<String>> columns = new HashMap<>();
    tables.forEach(
        (table, names) -> columns.put(table.strip(), List.of(names.strip().split("\\s*,\\s*"))));
    return tables.isEmpty()
        ? query
        : traced(Optimiser.RESOLVER).execute(query, new Scopes(new Schema(columns)));
  }

  private Plan ordered(Plan query) {
    Map<String, Long> counts = new HashMap<>();
    rows.forEach((table, count) -> counts.put(table.strip(), count));
    return rows.isEmpty()
        ? query
        : traced(Optimiser.JOIN_ORDERER).execute(query, new RowCounts(counts));
  }

  private <N> RuleExecutor<N> traced(RuleExecutor<N> executor) {
    return trace ? executor.withTrace(this::trace) : executor;
  }

  private <N extends TreeNode<N>> void show(
      N before, N after, Function<N, TreeNode<?>> drawn, Function<N, String> writer) {
    String output =
        switch (format) {
          case TREE ->
              "== Before ==\n%s\n== After ==\n%s\n== SQL ==\n%s"
                  .formatted(
                      drawn.apply(before).treeString(DRAWING),
                      drawn.apply(after).treeString(DRAWING),
                      writer.apply(after));
          case SQL -> writer.apply(after);
          case JSON -> after.prettyJson();
          case DOT -> after.toDot();
        };
    out.println(output.stripTrailing());
  }

  private void trace(RuleChange change) {
    err.println(change);
    err.println();
  }
}
