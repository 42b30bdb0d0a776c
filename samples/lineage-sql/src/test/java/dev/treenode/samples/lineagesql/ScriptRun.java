package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command line. */
record ScriptRun(int exit, String out, String err) {
  static final Path PLANS = Path.of("../lineage/src/test/resources/plans");

  static ScriptRun of(String script, String... options) {
    return of(script.getBytes(UTF_8), options);
  }

  static ScriptRun of(byte[] script, String... options) {
    return run(script, Stream.concat(Stream.of(options), Stream.of("-")).toArray(String[]::new));
  }

  static ScriptRun ofFiles(String... args) {
    return run(new byte[0], args);
  }

  private static ScriptRun run(byte[] in, String[] args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = new Main(new ByteArrayInputStream(in), out, err).run(args);
    return new ScriptRun(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /**
   * Runs a script after the file of shared tables. Its lines are still counted from its own first.
   */
  static ScriptRun inShop(String script, String... options) {
    Stream<String> tables = Stream.of(PLANS.resolve("shop.sql").toString());
    return of(
        "USE CATALOG shop; " + script,
        Stream.concat(Stream.of(options), tables).toArray(String[]::new));
  }

  String output() {
    assertThat(err).isEmpty();
    assertThat(exit).isEqualTo(0);
    return out;
  }

  /** Returns the output's lines, without the usual catalogs and databases. */
  List<String> lines() {
    output();
    return printed();
  }

  /** Returns the same of a run that may have had notes or errors. */
  List<String> printed() {
    return out.replaceAll("shop\\.db\\.|default_catalog\\.default_database\\.", "")
        .lines()
        .toList();
  }

  /** Returns the one line of a refusal, which comes with no other output. */
  String refusal() {
    assertThat(exit).isEqualTo(1);
    assertThat(out).isEmpty();
    assertThat(err.lines().toList()).hasSize(1);
    assertThat(err).startsWith("lineage: ");
    return err.substring("lineage: ".length()).strip();
  }
}
