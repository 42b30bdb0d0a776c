package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.openlineage.client.OpenLineage;
import io.openlineage.client.OpenLineage.ColumnLineageDatasetFacet;
import io.openlineage.client.OpenLineage.InputField;
import io.openlineage.client.OpenLineage.JobEvent;
import io.openlineage.client.OpenLineageClientUtils;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the event to what OpenLineage's own Java client reads and writes. */
class OpenLineageTest {
  @ParameterizedTest
  @MethodSource("dev.treenode.samples.lineage.Fixtures#names")
  void theClientWritesBackAllThatItRead(String name) throws IOException {
    String text = Run.on(Fixtures.plan(name), "openlineage").output();
    ObjectNode ours = (ObjectNode) Fixtures.MAPPER.readTree(text);
    ObjectNode theirs =
        (ObjectNode) Fixtures.MAPPER.readTree(OpenLineageClientUtils.toJson(read(text)));

    assertThat(Instant.parse(theirs.remove("eventTime").asText()))
        .isEqualTo(Instant.parse(ours.remove("eventTime").asText()));
    assertThat(theirs).isEqualTo(ours);
  }

  @Test
  void theSchemasAreTheClientsOwn() throws IOException {
    OpenLineage client = new OpenLineage(URI.create("urn:test"));
    JobEvent event = event("02_projection");

    assertThat(event.getSchemaURL()).isEqualTo(client.newJobEventBuilder().build().getSchemaURL());
    assertThat(facet(event).get_schemaURL())
        .isEqualTo(client.newColumnLineageDatasetFacetBuilder().build().get_schemaURL());
    assertThat(facet(event).getAdditionalProperties()).isEmpty();
  }

  @Test
  void theFacetHasDirectAndIndirectSources() throws IOException {
    JobEvent event = event("60_window_rank", "--namespace", "prod", "--job", "top pages");

    assertThat(event.getJob().getName()).isEqualTo("top pages");
    assertThat(event.getInputs().get(0).getName()).isEqualTo("shop.db.clicks");
    assertThat(event.getOutputs().get(0).getName()).isEqualTo("shop.db.report");
    assertThat(describe(inputs(event, "url")))
        .containsExactly("prod shop.db.clicks url DIRECT IDENTITY");
    assertThat(inputs(event, "closed").get(0).getTransformations().get(0).getDescription())
        .isEqualTo("WINDOW_END(clicks.ts)");
    assertThat(describe(inputs(event, "place")))
        .containsExactly(
            "prod shop.db.clicks dwell INDIRECT WINDOW", "prod shop.db.clicks ts INDIRECT WINDOW");
    assertThat(describe(facet(event).getDataset()))
        .containsExactly(
            "prod shop.db.clicks dwell INDIRECT FILTER", "prod shop.db.clicks ts INDIRECT FILTER");
  }

  @Test
  void aConditionIsAnIndirectSource() throws IOException {
    JobEvent event = event("05_expression");
    String column = List.copyOf(facet(event).getFields().getAdditionalProperties().keySet()).get(3);
    assertThat(describe(inputs(event, column)).stream().map(line -> line.split(" ", 3)[2]).toList())
        .containsExactly("note DIRECT TRANSFORMATION", "qty INDIRECT CONDITIONAL");
  }

  @Test
  void theSchemaHasTypesAndNestedFields() throws IOException {
    var schema = event("108_nested_sink").getInputs().get(0).getFacets().getSchema();
    OpenLineage client = new OpenLineage(URI.create("urn:test"));

    assertThat(schema.get_schemaURL())
        .isEqualTo(client.newSchemaDatasetFacetBuilder().build().get_schemaURL());
    assertThat(schema.getFields().stream().map(field -> field.getName()).toList())
        .containsExactly("zone", "note", "car", "spare", "stops")
        .inOrder();
    var engine = schema.getFields().get(2).getFields().get(1);
    assertThat(engine.getType()).isEqualTo("ROW<`fuel` STRING, `watts` INT>");
    assertThat(engine.getFields().get(1).getName()).isEqualTo("watts");
  }

  @Test
  void aDotInANameDiffersFromANestedField() throws IOException {
    assertThat(inputs(event("25_odd_names"), "sum, total").get(1).getField()).isEqualTo("`p.q`");
    assertThat(inputs(event("108_nested_sink"), "info.detail.make").get(0).getField())
        .isEqualTo("car.make");
  }

  private static JobEvent event(String name, String... options) throws IOException {
    return read(Run.on(Fixtures.plan(name), "openlineage", options).output());
  }

  private static JobEvent read(String text) {
    return OpenLineageClientUtils.fromJson(text, new TypeReference<JobEvent>() {});
  }

  private static ColumnLineageDatasetFacet facet(JobEvent event) {
    return event.getOutputs().get(0).getFacets().getColumnLineage();
  }

  private static List<InputField> inputs(JobEvent event, String column) {
    return facet(event).getFields().getAdditionalProperties().get(column).getInputFields();
  }

  private static List<String> describe(List<InputField> fields) {
    List<String> lines = new ArrayList<>();
    for (InputField field : fields) {
      for (var how : field.getTransformations()) {
        lines.add(
            String.join(
                " ",
                field.getNamespace(),
                field.getName(),
                field.getField(),
                how.getType(),
                how.getSubtype()));
      }
    }
    return lines;
  }
}
