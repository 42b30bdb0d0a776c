package dev.treenode.samples.lineage;

import dev.treenode.samples.lineage.compiled.PlanReader;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line for compiled plans. */
@Command(
    name = "lineage",
    description = "Prints the source columns of each sink column in a Flink SQL plan.")
public final class Main extends LineageCommand {
  @Parameters(
      paramLabel = "PLAN",
      arity = "1..*",
      description =
          "A file that COMPILE PLAN wrote, a folder of them, or - for standard input. Each is a job, of at most "
              + PlanReader.MAX_MEBIBYTES
              + " MiB.")
  private List<String> files = new ArrayList<>();

  private Main() {}

  Main(InputStream in, OutputStream out, OutputStream err) {
    super(in, out, err);
  }

  public static void main(String[] args) {
    System.exit(new Main().run(args));
  }

  @Override
  protected List<NamedJob> read(Report report) throws IOException {
    List<NamedJob> jobs = new ArrayList<>();
    for (JobFile job : JobFile.find(files, ".json", List.of())) {
      try (InputStream plan = open(job.file())) {
        jobs.add(NamedJob.of(job.name(), PlanReader.read(plan)));
      } catch (PlanException e) {
        report.error((severalJobs() ? job.file() + ": " : "") + e.getMessage());
      } catch (IOException e) {
        report.error(String.valueOf(e.getMessage()));
      }
    }
    return jobs;
  }

  @Override
  protected boolean severalJobs() {
    return files.size() > 1 || JobFile.isFolder(files.get(0));
  }
}
