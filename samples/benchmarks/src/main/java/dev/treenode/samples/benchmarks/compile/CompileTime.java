package dev.treenode.samples.benchmarks.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of the compile-time benchmark. */
@Command(
    name = "compile-time",
    description = "Times javac with no processor, with treenode's and with record-builder's.")
public final class CompileTime implements Callable<Integer> {
  @Option(
      names = "--rounds",
      description = "Report the median of this many runs (default: ${DEFAULT-VALUE}).")
  int rounds = 3;

  @Option(
      names = "--jars",
      paramLabel = "DIR",
      description = "Where the build put the processors (default: ${DEFAULT-VALUE}).")
  Path jars = Path.of("samples", "benchmarks", "target", "processors");

  @Option(names = "--core", description = "Only the sealed family of 100 records.")
  boolean core;

  @Option(names = "--help", usageHelp = true, description = "Show this text.")
  boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new CompileTime()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (rounds < 1) {
      System.err.println("--rounds must be at least 1.");
      return CommandLine.ExitCode.USAGE;
    }
    Timings timings = new Timings();
    // Taking turns spreads any drift in the machine's speed over all the subjects.
    for (int round = 0; round < rounds; round++) {
      for (Compilation compilation : compilations()) {
        if (core && (compilation.form() != Form.SEALED || compilation.records() != Timings.SMALL)) {
          continue;
        }
        double seconds = compilation.time(jars);
        System.err.printf(Locale.ROOT, "%6.2f s  %s%n", seconds, compilation);
        timings.add(compilation, seconds);
      }
    }
    System.out.print(timings.table());
    return CommandLine.ExitCode.OK;
  }

  static Set<Compilation> compilations() {
    Set<Compilation> compilations = new LinkedHashSet<>();
    for (int records : Timings.SIZES) {
      for (Form form : Form.values()) {
        for (Tool tool : Tool.values()) {
          compilations.add(new Compilation(form, records, tool));
        }
      }
    }
    return compilations;
  }
}
