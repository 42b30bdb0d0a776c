package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.treenode.TreeNodeClass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Pins the saved form of data, which is the same on both Jacksons. */
@SuppressWarnings("ArrayRecordComponent")
class DataFormTest {
  record Blob(byte[] bytes, String[] names) {}

  record Tagged(@JsonProperty("n") int[] numbers) {}

  sealed interface Either<L, R> {
    record Left<A, B>(A value) implements Either<A, B> {}

    record Rights<A, B>(B[] values, List<? extends B> more) implements Either<A, List<B>> {}
  }

  enum Operator {
    PLUS;

    @Override
    public String toString() {
      return "+";
    }
  }

  enum Sign {
    MINUS;

    @JsonValue
    @Override
    public String toString() {
      return "-";
    }
  }

  @TreeNodeClass(visitors = false)
  sealed interface Node {
    record Arrays(
        Blob blob,
        Tagged tagged,
        Optional<Blob> optional,
        Collection<Blob> all,
        HashMap<Integer, Blob> byNumber,
        Map<Blob, Node> keys)
        implements Node {}

    record Generic(List<Either<Long, List<Long>>> sides) implements Node {}

    record Bounded<T extends Number & Comparable<T>>(List<T> numbers) implements Node {}

    record Enums(Operator operator, EnumSet<Operator> set, ArrayList<Operator> list, Sign sign)
        implements Node {}
  }

  private final Saver mapper = Jackson.mapper(Jackson.module(DataFormTestNodeTrees.family()));

  private void assertForm(Node node, String form) throws IOException {
    assertThat(mapper.writeValueAsString(node)).isEqualTo(json(form));
    assertThat(mapper.writeValueAsString(mapper.readValue(json(form), Node.class)))
        .isEqualTo(json(form));
  }

  @Test
  void aRecordThatHoldsArraysIsDataLikeAnyOther() throws IOException {
    Blob blob = new Blob(new byte[] {1}, new String[] {"a"});
    Map<Blob, Node> keys = new HashMap<>();
    keys.put(blob, null);

    assertForm(
        new Node.Arrays(
            blob,
            new Tagged(new int[] {2}),
            Optional.of(blob),
            List.of(blob),
            new HashMap<>(Map.of(3, blob)),
            keys),
        ("{'@type':'Arrays','blob':#,'tagged':{'n':[2]},'optional':#,'all':[#],"
                + "'byNumber':{'3':#},'keys':[[#,null]]}")
            .replace("#", "{'bytes':'AQ==','names':['a']}"));
  }

  @Test
  void typeArgumentsReachTheCasesOfASealedType() throws IOException {
    assertForm(
        new Node.Generic(
            List.of(new Either.Left<>(1L), new Either.Rights<>(new Long[] {2L}, List.of(3L)))),
        "{'@type':'Generic','sides':[{'@type':'Left','value':1},"
            + "{'@type':'Rights','values':[2],'more':[3]}]}");
    assertForm(
        new Node.Bounded<>(List.of(1L)),
        "{'@type':'Bounded','numbers':[{'@type':'Long','@value':1}]}");
  }

  @Test
  void aConstantIsSavedByItsNameUnlessItsEnumSaysOtherwise() throws IOException {
    assertForm(
        new Node.Enums(
            Operator.PLUS,
            EnumSet.of(Operator.PLUS),
            new ArrayList<>(List.of(Operator.PLUS)),
            Sign.MINUS),
        "{'@type':'Enums','operator':'PLUS','set':['PLUS'],'list':['PLUS'],'sign':'-'}");
  }
}
