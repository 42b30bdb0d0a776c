package dev.treenode.samples.lineage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.format.TextFormat;
import dev.treenode.samples.lineage.model.Credentials;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that prints lineage: its streams, messages and exit status. A subclass reads jobs. */
public abstract class LineageCommand implements Callable<Integer> {
  private static final int PARTIAL = 3;

  @Spec private CommandSpec command = CommandSpec.create();
  @Mixin private Printer printer = new Printer();

  @Option(
      names = "--job",
      paramLabel = "NAME",
      description = "The name of a single job. The default is the file's name.")
  private @Nullable String jobName;

  @Option(
      names = "--keep-going",
      description = "Reports what is faulty, prints the rest, and then exits with status 3.")
  private boolean keepGoing;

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

  /**
   * Returns the jobs that can be read, and reports what cannot. A {@link PlanException} ends the
   * whole run.
   */
  protected abstract List<NamedJob> read(Report report) throws IOException;

  /** Tells whether the arguments ask for several jobs, however many are then found. */
  protected abstract boolean severalJobs();

  /** Tells whether the output names datasets, and not only tables. */
  protected final boolean needsDatasets() {
    return printer.needsDatasets(severalJobs());
  }

  protected final InputStream open(String file) throws IOException {
    if (file.matches("(?s)[\\w.:-]+=.*") && !new File(file).exists()) {
      throw new PlanException(withoutValues(file) + " is no file; is an option missing before it?");
    }
    return file.equals("-") ? in : new FileInputStream(file);
  }

  /**
   * Returns the exit status: 1 for refused input, 2 for wrong arguments, 3 for a partial result.
   */
  public final int run(String... args) {
    return new CommandLine(this)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(err)
        .setParameterExceptionHandler((wrong, all) -> refuseArguments(wrong))
        .execute(args);
  }

  private int refuseArguments(ParameterException wrong) {
    say(withoutValues(String.valueOf(wrong.getMessage())));
    wrong.getCommandLine().usage(err);
    return ExitCode.USAGE;
  }

  /** A misplaced {@code name=value} may be a password. */
  private static String withoutValues(String text) {
    return text.replaceFirst("(?s)=.*", "=...");
  }

  @Override
  public final Integer call() {
    if (printer.hasQuestions() && !printer.formatHasAnswers()) {
      throw wrongArguments("--upstream and --downstream are answered as text, json or dot");
    }
    if (jobName != null && severalJobs()) {
      throw wrongArguments("--job names a single job; several take the names of their files");
    }
    try {
      Report report = new Report();
      return print(read(report), report);
    } catch (PlanException | IOException e) {
      say(String.valueOf(e.getMessage()));
      return ExitCode.SOFTWARE;
    }
  }

  protected final ParameterException wrongArguments(String problem) {
    return new ParameterException(command.commandLine(), problem);
  }

  private int print(List<NamedJob> jobs, Report report) throws IOException {
    List<String> errors = report.errors();
    if (!errors.isEmpty() && !keepGoing) {
      throw new PlanException(errors.get(0));
    }
    errors.forEach(this::say);
    if (jobs.isEmpty()) {
      return ExitCode.SOFTWARE;
    }
    String name = jobName;
    List<NamedJob> named =
        name == null
            ? jobs
            : List.of(new NamedJob(name, jobs.get(0).plan(), jobs.get(0).lineage()));
    String result = printer.render(named, severalJobs());
    report.notes().forEach(note -> say("note: " + note));
    out.write(result.getBytes(UTF_8));
    return errors.isEmpty() ? ExitCode.OK : PARTIAL;
  }

  private void say(String message) {
    err.println("lineage: " + TextFormat.oneLine(Credentials.hide(message)));
  }
}
