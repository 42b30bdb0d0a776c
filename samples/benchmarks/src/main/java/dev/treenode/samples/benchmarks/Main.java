package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.report.Report;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
    name = "benchmarks",
    sortOptions = false,
    description = "Measures rows, saves JMH's results, and reports on them.")
public final class Main implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ROWS",
      description =
          "core, headline, quick, full, all, or a regular expression over the rows' names.")
  @Nullable String selection;

  @Option(names = "--list", description = "Print the rows' names, and run nothing.")
  boolean list;

  @Option(
      names = "--from",
      paramLabel = "JSON",
      description = "Saved results to report on. A later file, or a row run now, replaces a row.")
  List<Path> saved = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "For results.json, report.md and chart.svg (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("target", "benchmarks");

  @Option(
      names = "--second-jvm",
      paramLabel = "JAVA_HOME",
      description = "Run the core and headline rows among those chosen on this JVM too.")
  @Nullable Path secondJvm;

  @Mixin Harness harness = new Harness();

  @Option(names = "--help", usageHelp = true, description = "Show this text.")
  boolean help;

  private final List<RunResult> results = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main())
            .setExecutionExceptionHandler(
                (exception, command, parsed) -> {
                  if (!(exception instanceof IllegalArgumentException)) {
                    throw exception;
                  }
                  command.getErr().println(exception.getMessage());
                  return CommandLine.ExitCode.USAGE;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    if (selection == null && (list || saved.isEmpty())) {
      throw new IllegalArgumentException("Name the rows to run, such as quick. See --help.");
    }
    if (secondJvm != null && !Files.isDirectory(secondJvm.resolve("bin"))) {
      throw new IllegalArgumentException(secondJvm + " is not the home directory of a JVM.");
    }
    Catalog catalog = Catalog.standard();
    List<Row> rows = selection == null ? List.of() : select(catalog, selection);
    if (list) {
      rows.forEach(row -> System.out.println(row.name()));
      return 0;
    }
    // Read first, since the new results may be saved over one of these files.
    Report report = new Report();
    saved.forEach(report::read);
    if (harness.smoke) {
      // Its times mean nothing, and must not replace real ones.
      out = out.resolve("smoke");
    }
    Files.createDirectories(out);
    measure(rows, null);
    if (secondJvm != null) {
      List<Row> again = new ArrayList<>(catalog.in(Tier.HEADLINE));
      again.addAll(catalog.core());
      measure(rows.stream().filter(again::contains).toList(), secondJvm);
    }
    if (!results.isEmpty()) {
      report.read(resultsFile());
    }
    if (harness.smoke) {
      System.out.println(results.size() + " rows ran.");
    } else {
      report.saveIn(out);
      System.out.print(report.markdown());
    }
    failures.addAll(report.disagreements());
    failures.forEach(System.err::println);
    return failures.isEmpty() ? 0 : 1;
  }

  private static List<Row> select(Catalog catalog, String selection) {
    if (selection.equalsIgnoreCase("core")) {
      return catalog.core();
    }
    List<Row> rows =
        Arrays.stream(Tier.values())
            .filter(tier -> tier.name().equalsIgnoreCase(selection))
            .findFirst()
            .map(catalog::in)
            .orElseGet(() -> catalog.matching(Pattern.compile(selection)));
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("No row matches " + selection + ". Try: all --list");
    }
    return rows;
  }

  /** Measures each row, going on past one that fails, and saves the results so far after each. */
  private void measure(List<Row> rows, @Nullable Path javaHome) throws IOException {
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      System.err.printf(Locale.ROOT, "[%d/%d] %s", i + 1, rows.size(), row.name());
      long start = System.nanoTime();
      try {
        results.add(harness.measure(row, javaHome));
        saveResults();
      } catch (RunnerException e) {
        e.printStackTrace(System.err);
        failures.add("Failed: " + row.name());
      }
      System.err.printf(Locale.ROOT, " (%.1f s)%n", (System.nanoTime() - start) / 1e9);
    }
  }

  private void saveResults() throws IOException {
    try (var json = new PrintStream(resultsFile().toFile(), StandardCharsets.UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, json).writeOut(results);
    }
  }

  private Path resultsFile() {
    return out.resolve(Report.RESULTS_FILE);
  }
}
