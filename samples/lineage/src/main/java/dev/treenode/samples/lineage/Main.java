package dev.treenode.samples.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.Plan.Job;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
@Command(
    name = "lineage",
    description = "Prints the source columns of each sink column in a Flink SQL plan.")
public final class Main implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    DOT,
    TREE
  }

  @Parameters(
      paramLabel = "PLAN",
      description =
          "The file that COMPILE PLAN wrote, or - for standard input. At most "
              + Json.MAX_MEBIBYTES
              + " MiB.")
  private String file = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, dot or tree.")
  private Format format = Format.TEXT;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Prints this help.")
  boolean help;

  private final InputStream in;
  private final OutputStream out;
  private final PrintWriter err;

  private Main(InputStream in, OutputStream out, PrintWriter err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  /** Exits with 1 for a plan that is refused, and with 2 for wrong arguments. */
  public static void main(String[] args) {
    // System.out would hide a failed write.
    System.exit(run(args, System.in, new FileOutputStream(FileDescriptor.out), System.err));
  }

  static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
    PrintWriter errors = new PrintWriter(err, true, UTF_8);
    return new CommandLine(new Main(in, out, errors))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(errors)
        .execute(args);
  }

  @Override
  public Integer call() {
    try (InputStream plan = file.equals("-") ? in : new FileInputStream(file)) {
      out.write(render(PlanReader.read(Json.read(plan))).getBytes(UTF_8));
      return ExitCode.OK;
    } catch (PlanException | IOException e) {
      err.println("lineage: " + TextFormat.oneLine(String.valueOf(e.getMessage())));
      return ExitCode.SOFTWARE;
    }
  }

  private String render(Job job) {
    // The tree needs no lineage, but a faulty plan is refused in every format.
    Lineage lineage = Lineage.of(job);
    return switch (format) {
      case TEXT -> TextFormat.render(lineage);
      case JSON -> JsonFormat.render(lineage);
      case DOT -> DotFormat.render(lineage);
      case TREE -> TreeFormat.render(job);
    };
  }
}
