package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RealPlansTest {
  static List<Arguments> plans() throws IOException {
    List<Arguments> plans = new ArrayList<>();
    for (String name : Fixtures.names()) {
      plans.add(Arguments.of("2.3", name));
      if (Files.exists(Fixtures.file("1.20", name))) {
        plans.add(Arguments.of("1.20", name));
      }
    }
    return plans;
  }

  @ParameterizedTest
  @MethodSource("plans")
  void printsTheLabels(String version, String name) throws IOException {
    Run run = Run.with(InputStream.nullInputStream(), Fixtures.file(version, name).toString());
    assertThat(run.output()).isEqualTo(Fixtures.expected(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void readsAFileSavedOnWindows(Charset charset) throws IOException {
    String text = "\uFEFF" + Fixtures.plan("25_odd_names").toPrettyString().replace("\n", "\r\n");
    Run run = Run.with(new ByteArrayInputStream(text.getBytes(charset)), "-");
    assertThat(run.output()).isEqualTo(Fixtures.expected("25_odd_names"));
  }

  @Test
  void theOrderOfTheNodesDoesNotMatter() throws IOException {
    ObjectNode plan = Fixtures.plan("10_three_way_join");
    List<JsonNode> nodes = new ArrayList<>(plan.get("nodes").valueStream().toList());
    Collections.reverse(nodes);
    plan.putArray("nodes").addAll(nodes);
    assertThat(Run.on(plan).output()).isEqualTo(Fixtures.expected("10_three_way_join"));
  }

  @Test
  void anAnonymousSinkGoesByItsLabel() throws IOException {
    ObjectNode plan = Fixtures.plan("109_constant_filter");
    plan.withObject("/nodes/2/dynamicTableSink/table").remove("identifier");
    plan.withObject("/nodes/2").put("description", "Sink(table=[*anonymous_stub$1*], fields=[id])");
    assertThat(Run.on(plan).output())
        .isEqualTo("*anonymous_stub$1*.id <- shop.db.users.id\n*anonymous_stub$1*.city <-\n");
  }
}
