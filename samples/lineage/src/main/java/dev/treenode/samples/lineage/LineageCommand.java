package dev.treenode.samples.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.format.Details;
import dev.treenode.samples.lineage.format.DotFormat;
import dev.treenode.samples.lineage.format.JsonFormat;
import dev.treenode.samples.lineage.format.OpenLineageFormat;
import dev.treenode.samples.lineage.format.TextFormat;
import dev.treenode.samples.lineage.format.TreeFormat;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.PlanException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options and output of a command that prints lineage. A subclass reads the job. */
public abstract class LineageCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    DOT,
    TREE,
    OPENLINEAGE
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, dot, tree or openlineage.")
  private Format format = Format.TEXT;

  @Option(names = "--indirect", description = "Adds the filter, join, group, sort and window keys.")
  private boolean indirect;

  @Option(names = "--expressions", description = "Adds each column's kind and expression.")
  private boolean expressions;

  @Option(
      names = "--namespace",
      paramLabel = "NAME",
      description = "The OpenLineage namespace of the job and its tables. The default is flink.")
  private String namespace = "flink";

  @Option(
      names = "--job",
      paramLabel = "NAME",
      description = "The OpenLineage name of the job. The default is the file's name.")
  private @Nullable String jobName;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Prints this help.")
  boolean help;

  private final InputStream in;
  private final OutputStream out;
  private final PrintWriter err;

  protected LineageCommand(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.out = out;
    this.err = new PrintWriter(err, true, UTF_8);
  }

  /** Uses the process's own streams. {@code System.out} would hide a failed write. */
  protected LineageCommand() {
    this(System.in, new FileOutputStream(FileDescriptor.out), System.err);
  }

  /** Throws a {@link PlanException} for input that is refused. */
  protected abstract Job read() throws IOException;

  /** Returns the file that the job is named after. */
  protected abstract String mainFile();

  protected final InputStream open(String file) throws IOException {
    return file.equals("-") ? in : new FileInputStream(file);
  }

  /** Returns the exit status: 1 for input that is refused, and 2 for wrong arguments. */
  public final int run(String... args) {
    return new CommandLine(this)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(err)
        .execute(args);
  }

  @Override
  public final Integer call() {
    try {
      out.write(render(read()).getBytes(UTF_8));
      return ExitCode.OK;
    } catch (PlanException | IOException e) {
      err.println("lineage: " + TextFormat.oneLine(String.valueOf(e.getMessage())));
      return ExitCode.SOFTWARE;
    }
  }

  private String render(Job job) {
    // The tree needs no lineage, but a faulty plan is refused in every format.
    Lineage lineage = Lineage.of(job);
    Details details = new Details(indirect, expressions);
    return switch (format) {
      case TEXT -> TextFormat.render(lineage, details);
      case JSON -> JsonFormat.render(lineage, details);
      case DOT -> DotFormat.render(lineage, details);
      case TREE -> TreeFormat.render(job);
      case OPENLINEAGE -> OpenLineageFormat.render(lineage, namespace, jobName(), Instant.now());
    };
  }

  private String jobName() {
    if (jobName != null) {
      return jobName;
    }
    String file = new File(mainFile()).getName();
    return file.equals("-") ? "stdin" : file.replaceFirst("(?<=.)\\.\\w+$", "");
  }
}
