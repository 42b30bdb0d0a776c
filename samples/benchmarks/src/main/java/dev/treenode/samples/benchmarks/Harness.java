package dev.treenode.samples.benchmarks;

import dev.treenode.samples.benchmarks.report.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.CompilerProfiler;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Option;

/** Measures one row with JMH. */
final class Harness {
  /**
   * One collector thread leaves a core to the compiler, and no page is first touched when timed.
   */
  private static final List<String> JVM_ARGUMENTS =
      List.of("-XX:+UseSerialGC", "-Xmn256m", "-Xmx4g", "-XX:+AlwaysPreTouch", "-Xss16m");

  @Option(names = "--forks", description = "JVMs for each row (default: ${DEFAULT-VALUE}).")
  int forks = 1;

  @Option(names = "--iterations", description = "Timed iterations (default: ${DEFAULT-VALUE}).")
  int iterations = 5;

  @Option(names = "--millis", description = "Length of an iteration (default: ${DEFAULT-VALUE}).")
  int millis = 120;

  @Option(names = "--smoke", description = "Only check, in this JVM, that rows run and agree.")
  boolean smoke;

  @Option(names = "--jvm-arg", paramLabel = "ARG", description = "Passed to each fork.")
  List<String> jvmArguments = new ArrayList<>();

  @Option(names = "--profiler", paramLabel = "NAME", description = "A JMH profiler, such as stack.")
  List<String> profilers = new ArrayList<>();

  @Option(names = "--verbose", description = "Show the output of JMH and of the forks.")
  boolean verbose;

  RunResult measure(Row row, @Nullable Path javaHome) throws RunnerException {
    row.prepare();
    List<String> arguments = new ArrayList<>(JVM_ARGUMENTS);
    // A heap that has to grow does so by full collections, which would be timed.
    arguments.add(row.isLarge() ? "-Xms1536m" : "-Xms448m");
    arguments.addAll(jvmArguments);
    int warmUps = row.isLarge() ? 1 : 3;
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(RowBenchmark.class.getName())
            .param("row", row.name())
            .param("section", row.section())
            .param("tier", row.tier().name())
            .param("targets", Target.encode(row.targets()))
            .param("overhead", row.overhead())
            .forks(smoke ? 0 : forks)
            // The real warm-up is in the set-up. This one is for JMH's own code.
            .warmupIterations(smoke ? 0 : warmUps)
            .warmupTime(TimeValue.milliseconds(40))
            .measurementIterations(smoke ? 1 : iterations)
            .measurementTime(TimeValue.milliseconds(smoke ? 20 : millis))
            // Otherwise JMH makes untimed calls, whose nodes would be counted.
            .syncIterations(false)
            .jvmArgs(arguments.toArray(String[]::new))
            .addProfiler(GCProfiler.class)
            .addProfiler(CompilerProfiler.class)
            .shouldFailOnError(true)
            .verbosity(verbose || !profilers.isEmpty() ? VerboseMode.NORMAL : VerboseMode.SILENT);
    for (String profiler : profilers) {
      String[] nameAndOptions = profiler.split(":", 2);
      options.addProfiler(nameAndOptions[0], nameAndOptions.length > 1 ? nameAndOptions[1] : "");
    }
    if (javaHome != null) {
      options.jvm(javaHome.resolve("bin").resolve("java").toString());
    }
    return new Runner(options.build()).runSingle();
  }
}
