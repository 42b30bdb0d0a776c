package dev.treenode.samples.lineage;

import dev.treenode.samples.lineage.compiled.PlanReader;
import dev.treenode.samples.lineage.model.Plan.Job;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line for compiled plans. */
@Command(
    name = "lineage",
    description = "Prints the source columns of each sink column in a Flink SQL plan.")
public final class Main extends LineageCommand {
  @Parameters(
      paramLabel = "PLAN",
      description =
          "The file that COMPILE PLAN wrote, or - for standard input. At most "
              + PlanReader.MAX_MEBIBYTES
              + " MiB.")
  private String file = "";

  private Main() {}

  Main(InputStream in, OutputStream out, OutputStream err) {
    super(in, out, err);
  }

  public static void main(String[] args) {
    System.exit(new Main().run(args));
  }

  @Override
  protected Job read() throws IOException {
    try (InputStream plan = open(file)) {
      return PlanReader.read(plan);
    }
  }

  @Override
  protected String mainFile() {
    return file;
  }
}
