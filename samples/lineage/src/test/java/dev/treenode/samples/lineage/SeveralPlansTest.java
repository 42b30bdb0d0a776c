package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiled plans whose tables have options. */
class SeveralPlansTest {
  @TempDir Path folder;

  @Test
  void aColumnIsFollowedThroughATopicAndPastABrokenPlan() throws IOException {
    Files.writeString(folder.resolve("one.json"), copy("a", "b").toString());
    Files.writeString(folder.resolve("two.json"), copy("b", "c").toString());
    Files.writeString(folder.resolve("zero.json"), "{}");
    InputStream none = InputStream.nullInputStream();

    assertThat(Run.with(none, folder.toString()).refusal()).contains("zero.json: not a Flink plan");
    Run partial = Run.with(none, folder.toString(), "--keep-going", "--upstream", "c.x");
    assertThat(partial.exit()).isEqualTo(3);
    assertThat(partial.out())
        .isEqualTo(
            """
            kafka://k:1/c.x <= kafka://k:1/a.x
              kafka://k:1/c.x <- kafka://k:1/b.x  [two]
              kafka://k:1/b.x <- kafka://k:1/a.x  [one]
            """);
  }

  @Test
  void aPasswordReachesNoOutputOrError() {
    PlanBuilder plan = copy("a", "b");
    for (Printer.Format format : Printer.Format.values()) {
      assertThat(Run.on(plan, format.name()).output()).doesNotContain("sesame");
    }
    assertThat(Run.on(plan.toString().replace("\"sesame\"", "sesame")).refusal())
        .doesNotContain("sesame");
  }

  private static PlanBuilder copy(String from, String to) {
    PlanBuilder plan = new PlanBuilder();
    ObjectNode scan = plan.scan("source", "x");
    scan.put("description", "Scan(hints=[[[OPTIONS options:{password=]]]sesame}]]])");
    onKafka(scan.withObject("/scanTableSource"), from);
    onKafka(plan.sink("sink", "x", scan).withObject("/dynamicTableSink"), to);
    return plan;
  }

  private static void onKafka(ObjectNode spec, String topic) {
    spec.withObject("/table/resolvedTable/options")
        .put("connector", "kafka")
        .put("topic", topic)
        .put("properties.bootstrap.servers", "k:1")
        .put("password", "sesame");
  }
}
