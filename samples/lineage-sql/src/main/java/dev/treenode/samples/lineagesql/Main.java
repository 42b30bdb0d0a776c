package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.LineageCommand;
import dev.treenode.samples.lineage.model.Plan.Job;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line for scripts. */
@Command(
    name = "lineage-sql/run",
    description = "Prints the source columns of each sink column in a Flink SQL script.")
public final class Main extends LineageCommand {
  @Parameters(
      paramLabel = "SCRIPT",
      arity = "1..*",
      description =
          "A file of at most "
              + Statement.MAX_MEBIBYTES
              + " MiB, or - for standard input. Several are read as one, in order.")
  private List<String> files = new ArrayList<>();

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
  protected Job read() throws IOException {
    List<Statement> statements = new ArrayList<>();
    for (String file : files) {
      try (InputStream script = open(file)) {
        statements.addAll(Statement.readAll(file.equals("-") ? "stdin" : file, script));
      }
    }
    try (URLClassLoader functions = FunctionJars.open(jars)) {
      ScriptReader reader = new ScriptReader(functions);
      statements.forEach(reader::read);
      return reader.job();
    }
  }

  @Override
  protected String mainFile() {
    return files.get(files.size() - 1);
  }
}
