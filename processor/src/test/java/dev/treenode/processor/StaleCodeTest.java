package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Throwables;
import dev.treenode.TreeException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library is compiled again, and the code that was generated from it is not. */
class StaleCodeTest {
  private static final String LIBRARY =
      """
      package lib;
      import java.util.List;
      public interface Term {
        record Sub(Term left, Term right) implements Term {}
        record Leaf(Note note, Key<Term> key, Range range) implements Term {}
        record Key<T>(T low, T high) {}
        record Note(List<String> lines, Kind kind) {}
        sealed interface Kind {}
        record Plain() implements Kind {}
        final class Range {
          public final Term from;
          public final Term to;
          public Range(Term from, Term to) { this.from = from; this.to = to; }
        }
      }
      """;

  private static final String USER =
      """
      import lib.Term;
      public class Check {
        @dev.treenode.TreeNodeClass(of = Term.class) interface Terms {}
        public static void run() { CheckTermsTrees.of(new Term.Sub(null, null)).treeSize(); }
      }
      """;

  private static Build user;

  @BeforeAll
  static void buildAgainstTheFirstVersion() throws Exception {
    user =
        Build.of(Toolchain.JAVAC, Build.save(Map.of("Check.java", USER)), library(LIBRARY)).clean();
    user.run("Check");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Term left, Term right | Term right, Term left | Term$Sub is out of date: its components were [left, right], and are now [right, left]
      T low, T high | T high, T low | Term$Key is out of date: its components were [low, high]
      T low, T high | T low, T high, int step | Term$Key is out of date: its components were [low, high]
      Term from, Term to) | Term to, Term from) | Term$Range is out of date: its parameters were [from, to]
      List<String> lines | List<Term> lines | Term$Note is out of date: it has gained lib.Term
      record Plain() | record Hole(Term term) implements Kind {} record Plain() | Term$Kind is out of date: it has gained lib.Term$Hole
      """)
  void aChangeThatWouldGiveAWrongTreeThrowsOnFirstUse(String before, String after, String error) {
    Throwable thrown =
        Throwables.getRootCause(
            assertThrows(Throwable.class, () -> runWith(LIBRARY.replace(before, after))));

    assertThat(thrown).isInstanceOf(TreeException.class);
    assertThat(thrown).hasMessageThat().contains(error);
  }

  @Test
  void aLoweringRefusesATwinWhoseHelperHasChanged() throws Exception {
    String family =
        "package lib; @dev.treenode.TreeNodeClass public sealed interface %1$s { record Arms(%2$s) {} record Fork(Arms arms) implements %1$s {} }";
    String from = family.formatted("From", "From a, From b");
    Build before =
        Build.of(
            Toolchain.JAVAC,
            Build.save(Map.of("From.java", from, "To.java", family.formatted("To", "To a, To b"))));
    Build after =
        Build.of(
            Toolchain.JAVAC,
            Build.save(Map.of("From.java", from, "To.java", family.formatted("To", "To b, To a"))));
    String lower =
        "@dev.treenode.Lowering(from = lib.From.class, to = lib.To.class) public class Lower extends LowerBase { public static void run() {} }";
    Build lowering =
        Build.of(Toolchain.JAVAC, Build.save(Map.of("Lower.java", lower)), before.classes());
    lowering.run("Lower");

    Build stale = new Build(lowering.directory(), List.of(after.classes()), List.of());

    assertThat(Throwables.getRootCause(assertThrows(Throwable.class, () -> stale.run("Lower"))))
        .hasMessageThat()
        .contains("lib.To$Fork has changed since a @Lowering was compiled");
  }

  @Test
  void moreDataIsNoFault() throws Exception {
    runWith(
        LIBRARY
            .replace("Kind kind)", "Kind kind, int line, Plain plain)")
            .replace(
                "record Plain()", "record Bold(String font) implements Kind {} record Plain()"));
  }

  private static void runWith(String source) throws Exception {
    new Build(user.directory(), List.of(library(source)), List.of()).run("Check");
  }

  private static Path library(String source) throws IOException {
    return Build.library(Build.save(Map.of("Term.java", source)));
  }
}
