package dev.treenode.samples.lineage.compiled;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.treenode.samples.lineage.model.Type;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class JsonTypeTest {
  @Test
  void fieldCommentsAndNestedTypesAreNoColumns() throws IOException {
    Type type =
        type(
            "\"ROW<`a` INT 'it''s, `x` <', `b``>` MAP<INT, `c`.`d`.`e`>, `f` DECIMAL(9, 2)> NOT NULL\"");
    assertThat(type.fieldNames()).containsExactly("a", "b`>", "f").inOrder();
    assertThat(type.fields().get(2).type().sql()).isEqualTo("DECIMAL(9, 2)");
  }

  @Test
  void anArrayHasTheFieldsOfItsRowsInEitherForm() throws IOException {
    assertThat(type("\"ARRAY<ROW<`a` INT>>\"").fieldNames()).containsExactly("a");
    assertThat(type("{\"type\": \"ARRAY\", \"elementType\": \"ROW<`a` INT>\"}").fieldNames())
        .containsExactly("a");
    assertThat(type("\"ARRAY<ARRAY<ROW<`a` INT>>>\"").fieldNames()).isEmpty();
  }

  private static Type type(String json) throws IOException {
    return new JsonType(Json.read(new ByteArrayInputStream(json.getBytes(UTF_8))));
  }
}
