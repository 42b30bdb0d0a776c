package dev.treenode.saving;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.treenode.saving.Encoding.json;

import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import dev.treenode.Meta;
import dev.treenode.format.TreeOptions;
import dev.treenode.saving.Expr.Any;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Data comes back whole, or saving it fails. */
class WholeDataTest {
  /** Has no equals, and a field that the mapper cannot see. */
  static final class Column {
    public String name;
    private boolean isNullable;
    private transient int uses;

    static Column of(boolean isNullable) {
      Column column = new Column();
      column.name = "id";
      column.isNullable = isNullable;
      column.uses++;
      return column;
    }

    @Override
    public String toString() {
      return name + (isNullable ? "?" : "") + uses;
    }
  }

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  static final class Ring {
    public Ring next = this;
  }

  static final class Bean {
    public List<Column> columns = List.of();
    public Map<String, Column> byName = Map.of();
    public Set<Pattern> patterns = Set.of();
    public ArrayDeque<Column> queue = new ArrayDeque<>();
    public PriorityQueue<String> heap = new PriorityQueue<>();
    public Date day;
    private Expr hidden = new Expr.Var("x", Meta.NONE);

    @Override
    public String toString() {
      return hidden.toString();
    }
  }

  record Dated(@JsonProperty("d") Date day) {}

  record Regex(String text, int flags) {}

  record Keyed(Map<String, Integer> map) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Numbers(float single, double real, BigDecimal exact, float[] many, Object any) {}

  private static final TreeOptions<?> MODULE =
      Samples.MODULE.withDataTypes(
          Pattern.class,
          Column.class,
          Ring.class,
          Bean.class,
          Dated.class,
          Date.class,
          AtomicLong.class,
          StringBuffer.class,
          Keyed.class,
          Numbers.class);

  private final Saver mapper = Jackson.mapper(MODULE);

  private Object roundTrip(Object value) throws IOException {
    return mapper.roundTrip(new Any(value), Any.class).value();
  }

  private static Bean bean(Consumer<Bean> change) {
    Bean bean = new Bean();
    change.accept(bean);
    return bean;
  }

  @Test
  void whatWouldLoseAnyOfItsStateIsRefused() {
    Pattern flagged = Pattern.compile("abc", Pattern.CASE_INSENSITIVE);
    Date day = java.sql.Date.valueOf("2020-01-01");
    for (Object lossy :
        List.of(
            flagged,
            Column.of(true),
            day,
            Timestamp.valueOf("2020-01-01 00:00:00.000000001"),
            new Dated(day),
            bean(each -> each.day = day),
            bean(each -> each.columns = List.of(Column.of(false), Column.of(true))),
            bean(each -> each.byName = Map.of("a", Column.of(true))),
            bean(each -> each.patterns = Set.of(flagged)),
            bean(each -> each.queue.add(Column.of(true))),
            bean(each -> each.heap = new PriorityQueue<>(Comparator.reverseOrder())),
            bean(each -> each.hidden = new Expr.Var("x", Samples.meta())))) {
      assertThat(mapper.writeError(new Any(lossy)))
          .contains(
              lossy.getClass().getName()
                  + " back as a different value. Save it with TreeModule.withConversion");
    }
  }

  @Test
  @SuppressWarnings("JdkObsolete") // Its spare capacity is in its serialized form.
  void aValueWithoutEqualsIsSavedIfNothingIsLost() throws IOException {
    for (Object whole :
        List.of(Pattern.compile("(?i)a"), new AtomicLong(4), new StringBuffer(99))) {
      assertThat(roundTrip(whole).toString()).isEqualTo(whole.toString());
    }
    assertThat(((Column) roundTrip(Column.of(false))).name).isEqualTo("id");
    Ring ring = (Ring) roundTrip(new Ring());
    assertThat(ring.next).isSameInstanceAs(ring);
    Bean bean =
        bean(
            each -> {
              each.columns = List.of(Column.of(false));
              each.byName = Map.of("a", Column.of(false), "b", Column.of(false));
              each.patterns = Set.of(Pattern.compile("a"));
              each.queue.add(Column.of(false));
            });
    assertThat(((Bean) roundTrip(bean)).byName).hasSize(2);
  }

  @Test
  void aConversionSavesWhatTheMapperWouldNot() throws IOException {
    TreeOptions<?> module =
        MODULE.withConversion(
            Pattern.class,
            Regex.class,
            pattern -> new Regex(pattern.pattern(), pattern.flags()),
            regex -> Pattern.compile(regex.text(), regex.flags()));
    Any tree = new Any(Pattern.compile("abc", Pattern.CASE_INSENSITIVE));

    Pattern back = (Pattern) Jackson.mapper(module).roundTrip(tree, Any.class).value();

    assertThat(back.matcher("ABC").matches()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void anyTextIsReadBackOrNotWritten(Encoding encoding) throws IOException {
    Saver own = encoding.mapper.with(MODULE);
    String[] pieces = {"a", "\0", "\"", "\u00e9", "\uffff", "\ud83d", "\ude00", "\ud83d\ude00"};
    Random random = new Random(5);
    for (int i = 0; i < 300; i++) {
      StringBuilder built = new StringBuilder("x".repeat(i % 50 == 0 ? 7_990 + i / 50 : 0));
      random.ints(random.nextInt(5), 0, pieces.length).forEach(j -> built.append(pieces[j]));
      String text = built.toString();
      for (Any tree : List.of(new Any(text), new Any(new Keyed(Map.of(text, 1))))) {
        byte[] saved;
        try {
          saved = own.writeValueAsBytes(tree);
        } catch (IOException | RuntimeException e) {
          assertThat(own.problemOfWriting(e)).ignoringCase().contains("surrogate");
          assertThat(encoding).isNotEqualTo(Encoding.JSON);
          assertThat(text).containsMatch("[\\x{d800}-\\x{dfff}]");
          continue;
        }
        assertWithMessage("%s", text.chars().boxed().toList())
            .that(own.readValue(saved, Any.class))
            .isEqualTo(tree);
      }
    }
  }

  @Test
  void aNumberThatTheMapperWouldNotReadIsRefused() throws IOException {
    for (Object number : List.of(Double.NaN, Float.NEGATIVE_INFINITY)) {
      assertThat(roundTrip(number)).isEqualTo(number);
      assertThat(mapper.withWriter(Setting.BARE_NAN).writeError(new Any(number)))
          .contains("could not read this");
    }
  }

  @Test
  void aNumberDoesNotDependOnWhereTheTypeStands() throws IOException {
    // The first is just past halfway between two floats, and as a double it is exactly halfway.
    List<String> numbers =
        new ArrayList<>(
            List.of("1.00000005960464477539062500001", "7.038531E-26", "-0.0", "19.90"));
    Collections.addAll(numbers, "1E+400", "100", "12345678901234567890", "0.123456789012345678");
    for (String number : numbers) {
      String parts = "'single':N,'real':N,'exact':N,'many':[N],'any':N".replace("N", number);
      Numbers first = numbers("{'@type':'Numbers'," + parts + "}");
      Numbers last = numbers("{" + parts + ",'@type':'Numbers'}");

      assertThat(List.of(last.single(), last.real(), last.exact(), last.many()[0], last.any()))
          .isEqualTo(
              List.of(first.single(), first.real(), first.exact(), first.many()[0], first.any()));
      assertThat(last.single()).isEqualTo(Float.parseFloat(number));
    }
  }

  private Numbers numbers(String value) throws IOException {
    return (Numbers)
        mapper.readValue(json("{'@type':'Any','value':" + value + "}"), Any.class).value();
  }
}
