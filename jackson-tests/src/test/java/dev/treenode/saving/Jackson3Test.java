package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;

import dev.treenode.jackson3.TreeModule;
import dev.treenode.saving.DataFormTest.Operator;
import dev.treenode.saving.Expr.Any;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** What only Jackson 3 has. */
class Jackson3Test {
  private final TreeModule module =
      new TreeModule(ExprTrees.family()).withDataTypes(Samples.Point.class, Operator.class);

  @Test
  void aTreeIsSavedAndLoaded() {
    JsonMapper mapper = JsonMapper.builder().addModule(new TreeModule(ExprTrees.family())).build();
    Expr expr = Samples.doubled(2);

    assertThat(mapper.readValue(mapper.writeValueAsString(expr), Expr.class)).isEqualTo(expr);
    assertThat(mapper.convertValue(mapper.valueToTree(expr), Expr.class)).isEqualTo(expr);
  }

  @Test
  void eachMapperOfOneBuilderHasItsOwnSettings() {
    JsonMapper.Builder builder = JsonMapper.builder().addModule(module);
    JsonMapper first = builder.build();
    JsonMapper second = builder.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE).build();
    Expr tree = new Any(new Samples.Point(1, 2));

    assertThat(second.writeValueAsString(tree)).contains(json("'@value':{'from_left':1"));
    assertThat(first.writeValueAsString(tree)).contains(json("'Point','fromLeft':1"));
  }

  @Test
  void aRootsWrapperIsNotPutAroundItsData() {
    JsonMapper mapper =
        JsonMapper.builder().addModule(module).enable(SerializationFeature.WRAP_ROOT_VALUE).build();

    assertThat(mapper.writeValueAsString(new Any(Operator.PLUS)))
        .isEqualTo(json("{'Any':{'@type':'Any','value':{'@type':'Operator','@value':'PLUS'}}}"));
  }

  @Test
  void aConstantThatJackson2SavedAsItsToStringOpens() {
    String saved = json("{'@type':'Any','value':{'@type':'Operator','@value':'+'}}");

    assertThat(JsonMapper.builder().addModule(module).build().readValue(saved, Expr.class))
        .isEqualTo(new Any(Operator.PLUS));
  }
}
