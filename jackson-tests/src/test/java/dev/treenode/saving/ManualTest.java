package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.treenode.Meta;
import dev.treenode.Tag;
import dev.treenode.jackson.TreeModule;
import dev.treenode.saving.DataTest.Money;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Lit;
import dev.treenode.saving.WholeDataTest.Regex;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of the manual, on Jackson 2's own classes. */
class ManualTest {
  @Test
  void aTreeIsSavedAndLoaded() throws IOException {
    Expr expr = new Call("max", List.of(new Add(new Lit(1), new Lit(2))));

    ObjectMapper mapper = new ObjectMapper().registerModule(new TreeModule(ExprTrees.family()));
    String json = mapper.writeValueAsString(expr);
    Expr back = mapper.readValue(json, Expr.class);

    assertThat(back).isEqualTo(expr);
    assertThat(mapper.treeToValue(mapper.valueToTree(expr), Expr.class)).isEqualTo(expr);
  }

  @Test
  void aModuleIsToldWhatTheFamilyDoesNotSay() throws IOException {
    Tag<Long> cost = new Tag<>("cost", Long.class);
    TreeModule module =
        new TreeModule(ExprTrees.family())
            .withNodes(Plan.Scan.class, Plan.Filter.class)
            .withTags(cost)
            .withDataTypes(Money.class)
            .withConversion(
                Pattern.class,
                Regex.class,
                pattern -> new Regex(pattern.pattern(), pattern.flags()),
                regex -> Pattern.compile(regex.text(), regex.flags()));
    ObjectMapper mapper = new ObjectMapper().registerModule(module);
    List<Object> data =
        List.of(
            new Plan.Scan("t"),
            new Expr.Var("x", Meta.NONE.withTag(cost, 2L)),
            new Money(5, Optional.empty()),
            Pattern.compile("a", Pattern.DOTALL));

    String saved = mapper.writeValueAsString(new Expr.Any(data));

    assertThat(saved).contains(json("{'text':'a','flags':32}"));
    assertThat(mapper.writeValueAsString(mapper.readValue(saved, Expr.class))).isEqualTo(saved);
  }

  @Test
  void anOldFileOpens() throws IOException {
    TreeModule module =
        new TreeModule(ExprTrees.family())
            .withFormerName(Add.class, "Plus")
            .withFormerName(Call.class, "name", "function")
            .withAddedComponent(Call.class, "args", List.of())
            .withRemovedComponent(Add.class, "checked");
    String old = "{'@type':'Plus','left':{'@type':'Call','function':'f'},'right':null,'checked':1}";

    assertThat(new ObjectMapper().registerModule(module).readValue(json(old), Expr.class))
        .isEqualTo(new Add(new Call("f", List.of()), null));
  }
}
