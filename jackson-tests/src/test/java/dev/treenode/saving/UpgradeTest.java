package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.saving.Encoding.json;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.treenode.TreeNodeClass;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Add;
import dev.treenode.saving.Expr.Call;
import dev.treenode.saving.Expr.Lit;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("SameNameButDifferent") // Two releases of one family stand side by side.
class UpgradeTest {
  /** An earlier release of {@link Bill}. */
  @TreeNodeClass(visitors = false)
  sealed interface Invoice {
    record Amount(BigDecimal value, Instant due, Currency currency, Note note) implements Invoice {}

    record Plus(Invoice left, Invoice right, Map<String, Invoice> drafts) implements Invoice {}

    record Lines(List<Line> lines) implements Invoice {}

    record Line(Invoice item) {}

    record Note(String text) {}

    enum Currency {
      EURO
    }

    enum Blank implements Invoice {
      NIL
    }
  }

  @TreeNodeClass(visitors = false)
  sealed interface Bill {
    record Amount(BigDecimal value, Instant due, Currency currency, Note note) implements Bill {}

    record Sum(Bill first, Bill right) implements Bill {}

    record Lines(List<Line> lines) implements Bill {}

    record Line(Bill item, int count) {}

    record Note(String words, String author) {}

    enum Currency {
      EUR
    }

    enum Blank implements Bill {
      NONE
    }
  }

  private static final TreeOptions<?> UPGRADING =
      Jackson.module(UpgradeTestBillTrees.family())
          .withFormerName(Bill.class, "Invoice")
          .withFormerName(Bill.Sum.class, "Plus")
          .withFormerName(Bill.Sum.class, "first", "left")
          .withRemovedComponent(Bill.Sum.class, "drafts")
          .withAddedComponent(Bill.Line.class, "count", 1)
          .withFormerName(Bill.Note.class, "words", "text")
          .withAddedComponent(Bill.Note.class, "author", null)
          .withFormerName(Bill.Currency.EUR, "EURO")
          .withFormerName(Bill.Blank.NONE, "NIL");

  @ParameterizedTest
  @EnumSource
  void aFileOfAnEarlierReleaseOpensWithItsDataExact(Encoding encoding) throws IOException {
    Saver bare = Jackson.CURRENT.newMapper(encoding.extension()).with(Setting.TIMES);
    Instant due = Instant.parse("2031-05-06T07:08:09.123456789Z");
    for (String digits : List.of("19.90", "100", "12345678901234567.890123456789")) {
      BigDecimal price = new BigDecimal(digits);
      Invoice old = new Invoice.Amount(price, due, Invoice.Currency.EURO, new Invoice.Note("n"));
      Bill now = new Bill.Amount(price, due, Bill.Currency.EUR, new Bill.Note("n", null));
      for (int i = 0; i < 100; i++) {
        Invoice lines = new Invoice.Lines(List.of(new Invoice.Line(Invoice.Blank.NIL)));
        old = new Invoice.Plus(old, lines, Map.of("shared", old, "own", Invoice.Blank.NIL));
        now = new Bill.Sum(now, new Bill.Lines(List.of(new Bill.Line(Bill.Blank.NONE, 1))));
      }
      byte[] saved =
          bare.with(Jackson.module(UpgradeTestInvoiceTrees.family())).writeValueAsBytes(old);

      assertThat(bare.with(UPGRADING).readValue(saved, Bill.class)).isEqualTo(now);
    }
  }

  @Test
  void upgradesChangeNothingThatIsWrittenNorHowANewFileIsRead() throws IOException {
    Bill bill = new Bill.Sum(new Bill.Lines(List.of(new Bill.Line(Bill.Blank.NONE, 7))), null);
    Saver mapper = Jackson.mapper(UPGRADING);

    assertThat(mapper.writeValueAsString(bill))
        .isEqualTo(
            Jackson.mapper(Jackson.module(UpgradeTestBillTrees.family())).writeValueAsString(bill));
    assertThat(mapper.roundTrip(bill, Bill.class)).isEqualTo(bill);
  }

  @Test
  void theyApplyWhereverTheTypeStands() throws IOException {
    String saved =
        "{'drafts':[{'@type':'Gone','x':[{}]}],'left':{'@value':'NIL','@type':'Blank'},"
            + "'right':null,'@type':'Plus'}";

    assertThat(Jackson.mapper(UPGRADING).readValue(json(saved), Bill.class))
        .isEqualTo(new Bill.Sum(Bill.Blank.NONE, null));
  }

  @Test
  void aComponentUnderBothItsNamesOrCutShortIsRefused() {
    Saver mapper = Jackson.mapper(UPGRADING);

    assertThat(mapper.readError("{'@type':'Sum','left':null,'first':null}", Bill.class))
        .endsWith("'first' is given twice");
    assertThat(mapper.readError("{'@type':'Sum','drafts':[[", Bill.class))
        .endsWith("the input ends too soon");
  }

  @Test
  void aClassMayHaveMovedAndHadSeveralNames() throws IOException {
    Saver mapper =
        Jackson.mapper(
            Samples.MODULE
                .withFormerName(Lit.class, "org.old.Term.Num")
                .withFormerName(Lit.class, "Int"));

    for (String name : List.of("Num", "Term.Num", "org.old.Term.Num", "Int", "Expr.Int", "Lit")) {
      assertThat(mapper.readValue(json("{'@type':'%s','value':1}".formatted(name)), Expr.class))
          .isEqualTo(new Lit(1));
    }
    assertThat(mapper.readError("{'@type':'Stmt.Int'}", Expr.class)).contains("unknown type");
  }

  @Test
  void aFormerNameThatAnotherClassInTheSlotNowHasIsNotGuessed() throws IOException {
    Saver mapper = Jackson.mapper(Samples.MODULE.withFormerName(Add.class, "Old.Lit"));

    assertThat(mapper.readError("{'@type':'Lit','value':1}", Expr.class)).contains("could be");
    assertThat(mapper.roundTrip(new Lit(1), Expr.class)).isEqualTo(new Lit(1));
  }

  @Test
  void anUpgradeThatCannotApplyIsRefusedWithTheMapper() {
    TreeOptions<?> module = Samples.MODULE;
    Map.of(
            module.withFormerName(Add.class, "Lit"),
            "saving.Expr.Lit also stands for",
            module.withFormerName(Add.class, "Plus").withFormerName(Call.class, "Plus"),
            "Expr.Plus also stands for",
            module.withFormerName(Add.class, "lhs", "left"),
            "left stands for another component",
            module.withFormerName(Add.class, "lhs", "a"),
            "it has no component lhs",
            module.withFormerName(Add.class, "left", "a").withRemovedComponent(Add.class, "a"),
            "a stands for another component",
            module.withAddedComponent(Lit.class, "size", 1),
            "it has no component size",
            module.withAddedComponent(Lit.class, "value", 1L),
            "the value for value is no int",
            module.withAddedComponent(Lit.class, "value", null),
            "the value for value is no int",
            module.withRemovedComponent(String.class, "a"),
            "it is no record",
            module.withFormerName(Expr.Bool.TRUE, "FALSE"),
            "FALSE stands for another constant")
        .forEach(
            (wrong, problem) ->
                assertThat(
                        assertThrows(IllegalArgumentException.class, () -> Jackson.mapper(wrong)))
                    .hasMessageThat()
                    .contains(problem));
  }

  record Annotated(@JsonProperty("n") int number) {}

  @Test
  void anUpgradeOfWhatTheMapperReadsIsNotIgnored() {
    Saver mapper =
        Jackson.mapper(
            Samples.MODULE
                .withDataTypes(Annotated.class)
                .withFormerName(Annotated.class, "number", "count"));

    assertThat(mapper.readError("{'@type':'Any','value':1}", Expr.class)).contains("@JsonAlias");
  }
}
