package dev.treenode.jackson;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads files that were saved by version 1. They are never to be written again. */
class StoredFormatTest {
  private static byte[] stored(String name, Encoding encoding) throws IOException {
    String file = "/version1/" + name + "." + encoding.name().toLowerCase(Locale.ROOT);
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
    ObjectMapper mapper = Encoding.JSON.mapper;

    assertThat(mapper.readTree(mapper.writeValueAsBytes(Samples.ordinary())))
        .isEqualTo(mapper.readTree(stored("ordinary", Encoding.JSON)));
    assertThat(mapper.readTree(mapper.writeValueAsBytes(Samples.tabled())))
        .isEqualTo(mapper.readTree(stored("tabled", Encoding.JSON)));
  }
}
