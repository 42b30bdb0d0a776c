package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads files that were saved by version 1. They are never to be written again. */
class StoredFormatTest {
  private static byte[] stored(String name, Encoding encoding) throws IOException {
    String file = "/version1/" + name + "." + encoding.extension();
    try (InputStream in = StoredFormatTest.class.getResourceAsStream(file)) {
      return in.readAllBytes();
    }
  }

  @ParameterizedTest
  @EnumSource
  void anOrdinaryTreeOpens(Encoding encoding) throws IOException {
    Stmt tree = encoding.mapper.readValue(stored("ordinary", encoding), Stmt.class);

    Samples.assertSame(tree, Samples.ordinary());
    Expr call = ((Stmt.Call) ((Stmt.Block) tree).body().get(0)).callee();
    assertThat(call.collect(Expr.Var.class).get(0).meta().sameAs(Samples.meta())).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aTreeWithATableOpens(Encoding encoding) throws IOException {
    Stmt tree = encoding.mapper.readValue(stored("tabled", encoding), Stmt.class);

    Samples.assertSame(tree, Samples.tabled());
    Expr.Add doubled = (Expr.Add) ((Expr.Add) ((Stmt.Call) tree).callee()).left();
    assertThat(doubled.left()).isSameInstanceAs(doubled.right());
  }

  @Test
  void whatIsWrittenIsStillVersionOne() throws IOException {
    Saver mapper = Encoding.JSON.mapper;
    ObjectMapper plain = new ObjectMapper();

    assertThat(plain.readTree(mapper.writeValueAsBytes(Samples.ordinary())))
        .isEqualTo(plain.readTree(stored("ordinary", Encoding.JSON)));
    assertThat(plain.readTree(mapper.writeValueAsBytes(Samples.tabled())))
        .isEqualTo(plain.readTree(stored("tabled", Encoding.JSON)));
  }

  @ParameterizedTest
  @EnumSource
  void whatOneJacksonSavesTheOtherOpens(Encoding encoding) throws IOException {
    Saver other =
        encoding
            .mapperOf(Jackson.CURRENT == Jackson.TWO ? Jackson.THREE : Jackson.TWO)
            .with(Setting.TIMES);
    Saver own = encoding.mapper.with(Setting.TIMES);
    Stmt times =
        new Stmt.Call(
            new Expr.Any(
                List.of(
                    Instant.ofEpochSecond(1_900_000_000, 123_456_789),
                    Duration.ofNanos(1_500_000_001),
                    LocalDate.of(2030, 1, 2),
                    LocalTime.of(3, 4, 5, 6),
                    LocalDateTime.of(2030, 1, 2, 3, 4, 5, 6))));
    for (Stmt tree : List.of(Samples.ordinary(), Samples.tabled(), times)) {
      Samples.assertSame(other.readValue(own.writeValueAsBytes(tree), Stmt.class), tree);
    }
  }
}
