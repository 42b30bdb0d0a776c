package dev.treenode.samples.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String TARGETS = "spark|up/x/spark|5.0|7.0;visitor|up/x/visitor|1.0|1.3";

  @TempDir Path directory;
  private final Report report = new Report();

  @Test
  void aLineHasTimeBytesAndARatioToEachPeer() throws IOException {
    read(ours(10), peer("spark", 70, 7), peer("visitor", 8, 7));
    assertThat(report.markdown())
        .contains(
            "| up/x/treenode | 10.0 ns | 4.0 | 7.00x (70.0 ns, 4.0 B) | **0.80x** (8.0 ns, 4.0 B) |");
    assertThat(report.disagreements()).isEmpty();
  }

  @Test
  void targetsAreRankedWorstFirst() throws IOException {
    read(ours(10), peer("spark", 70, 7), peer("visitor", 8, 7));
    assertThat(report.markdown()).contains("1 of 2 missed");
    assertThat(report.markdown())
        .endsWith(
            """
            | up/x/treenode | visitor | **0.80x** | 1.00x | 1.30x | no |
            | up/x/treenode | spark | 7.00x | 5.00x | 7.00x | yes |
            """);
  }

  @Test
  void aLaterResultReplacesAnEarlierOne() throws IOException {
    read(ours(10), peer("spark", 70, 7));
    read(ours(20));
    assertThat(report.markdown()).contains("**3.50x**");
    assertThat(report.markdown()).doesNotContain("| 7.00x (");
  }

  @Test
  void ratiosAreNotTakenAcrossJvms() throws IOException {
    read(ours(10), peer("spark", 70, 7).replace("17.0.1", "25"));
    assertThat(report.markdown()).contains("## JDK 25");
    assertThat(report.markdown()).doesNotContain("7.00x");
  }

  @Test
  void anOverheadIsTakenOff() throws IOException {
    read(
        entry("treenode", "Rewrites", TARGETS, "up/x/plain", 10, 7),
        entry("spark", "", "", "up/x/plain", 70, 7),
        peer("plain", 4, 7));
    assertThat(report.markdown()).contains("| 6.0 ns | 4.0 | 11.0x (66.0 ns, 4.0 B) |");
  }

  @Test
  void resultsThatDifferAreNamed() throws IOException {
    read(ours(10), peer("spark", 70, 8));
    assertThat(report.disagreements())
        .containsExactly("Results differ on up/x: treenode 7, spark 8");
  }

  @Test
  void aTimeTakenWhileTheCompilerWasBusyIsMarked() throws IOException {
    read(
        ours(10)
            .replace(
                "\"compiler.time.profiled\": {\"score\": 0}",
                "\"compiler.time.profiled\": {\"score\": 50}"));
    assertThat(report.markdown()).contains("| ~10.0 ns |");
  }

  @Test
  void theSavedResultsGiveTheSameReportAgain() throws IOException {
    read(ours(10), peer("spark", 70, 7));
    report.saveIn(directory);
    Path again = Files.createDirectory(directory.resolve("again"));
    var second = new Report();
    second.read(directory.resolve(Report.RESULTS_FILE));
    second.saveIn(again);
    assertThat(second.markdown()).isEqualTo(report.markdown());
    assertThat(Files.mismatch(directory.resolve("chart.svg"), again.resolve("chart.svg")))
        .isEqualTo(-1);
    assertThat(Files.readString(again.resolve("chart.svg"))).contains("70.0 ns, 4.0 B");
  }

  @Test
  void aFileOfOtherResultsIsRefusedByName() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> read("{}")))
        .hasMessageThat()
        .contains("saved.json");
  }

  private void read(String... entries) throws IOException {
    report.read(
        Files.writeString(directory.resolve("saved.json"), "[" + String.join(",", entries) + "]"));
  }

  private static String ours(int nanos) {
    return entry("treenode", "Rewrites", TARGETS, "", nanos, 7);
  }

  private static String peer(String subject, int nanos, int fingerprint) {
    return entry(subject, "", "", "", nanos, fingerprint);
  }

  /** Steps of 1,000 nodes that allocate 4,000 bytes. */
  private static String entry(
      String subject, String section, String targets, String overhead, int nanos, int fingerprint) {
    return """
        {"jdkVersion": "17.0.1", "measurementTime": "100 ms",
         "params": {"row": "up/x/%s", "section": "%s", "tier": "FULL", "targets": "%s", "overhead": "%s"},
         "primaryMetric": {"score": %5$s000},
         "secondaryMetrics": {
           "nodes": {"score": %5$s, "rawData": [[%5$s]]},
           "gc.alloc.rate.norm": {"score": 4000},
           "compiler.time.profiled": {"score": 0},
           "external": {"score": 0},
           "fingerprint": {"rawData": [[%6$s]]}}}
        """
        .formatted(subject, section, targets, overhead, nanos, fingerprint);
  }
}
