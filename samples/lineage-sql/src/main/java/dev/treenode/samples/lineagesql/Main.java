package dev.treenode.samples.lineagesql;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.samples.lineage.JobFile;
import dev.treenode.samples.lineage.LineageCommand;
import dev.treenode.samples.lineage.Report;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import dev.treenode.samples.lineagesql.JobsReader.Script;
import dev.treenode.samples.lineagesql.functions.FunctionJars;
import dev.treenode.samples.lineagesql.script.Statement;
import dev.treenode.samples.lineagesql.script.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line for scripts. */
@Command(
    name = "lineage-sql/run",
    description = "Prints the source columns of each sink column in Flink SQL scripts.")
public final class Main extends LineageCommand {
  @Parameters(
      paramLabel = "SCRIPT",
      arity = "1..*",
      description =
          "A file of at most "
              + Statement.MAX_MEBIBYTES
              + " MiB, or - for standard input. Several are read as one script, in order. With a folder, each .sql file in and below it is a job.")
  private List<String> files = new ArrayList<>();

  @Option(names = "--jobs", description = "Takes each SCRIPT for a job of its own.")
  private boolean jobs;

  @Option(
      names = "--setup",
      paramLabel = "SCRIPT",
      description = "A script that is read before each job. May be repeated.")
  private List<String> setup = new ArrayList<>();

  // As a map, picocli would print a malformed value, which may be a password.
  @Option(
      names = "--var",
      paramLabel = "NAME=VALUE",
      description = "The value of $${NAME}. May be repeated.")
  private List<String> assignments = new ArrayList<>();

  @Option(
      names = "--jar",
      paramLabel = "JAR",
      description = "A jar with the classes of user functions. May be repeated.")
  private List<Path> jars = new ArrayList<>();

  private Main() {}

  Main(InputStream in, OutputStream out, OutputStream err) {
    super(in, out, err);
  }

  public static void main(String[] args) {
    Main main = new Main();
    // What a user's function prints must not end up among the results.
    System.setOut(System.err);
    System.exit(main.run(args));
  }

  @Override
  protected List<NamedJob> read(Report report) throws IOException {
    Variables variables = variables();
    List<Statement> first = statements(setup, report);
    List<Script> scripts = new ArrayList<>();
    if (severalJobs()) {
      if (!setup.isEmpty()) {
        // What the set-up script writes itself is counted once, and not for each job.
        scripts.add(new Script(setup.get(setup.size() - 1), List.of(), first));
      }
      for (JobFile job : JobFile.find(files, ".sql", setup)) {
        scripts.add(new Script(job.name(), first, statements(List.of(job.file()), report)));
      }
    } else {
      String name = JobFile.of(files.get(files.size() - 1)).name();
      scripts.add(new Script(name, List.of(), concat(first, statements(files, report))));
    }
    try (URLClassLoader functions = FunctionJars.open(jars)) {
      RunState run = new RunState(functions, variables, needsDatasets());
      List<NamedJob> read = new JobsReader(run).read(scripts, report);
      if (read.isEmpty() && !report.hasErrors()) {
        report.error("the script writes to no table; it needs an INSERT or a CREATE TABLE AS");
      }
      return read;
    }
  }

  @Override
  protected boolean severalJobs() {
    return jobs || files.stream().anyMatch(JobFile::isFolder);
  }

  private Variables variables() {
    Map<String, String> values = new HashMap<>();
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      if (parts.length < 2 || parts[0].isEmpty()) {
        throw wrongArguments(
            "--var takes a name, an equals sign and a value, with no spaces between");
      }
      values.put(parts[0], parts[1]);
    }
    return new Variables(values);
  }

  private List<Statement> statements(List<String> from, Report report) {
    List<Statement> statements = new ArrayList<>();
    for (String file : from) {
      try (InputStream script = open(file)) {
        statements.addAll(Statement.readAll(file.equals("-") ? "stdin" : file, script));
      } catch (PlanException | IOException e) {
        report.error(String.valueOf(e.getMessage()));
      }
    }
    return statements;
  }
}
